//! The speaker's part in censuses: gathering its host's answers, and all hosts' for the questions that it asked.

use std::collections::BTreeSet;
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use super::census::{Activity, Answer, CensusId, JobStatus, Question};
use super::deadlock::Answers;
use super::host::Bulletin;
use super::judge::ToJudge;
use super::ledger::Ledger;
use super::mesh::Mesh;
use super::process::ThreadState;
use super::rank::Rank;
use super::record::RankRecord;
use super::rounds::{Rounds, watcher_state};

/// How long a rank has to answer, before its host answers for it.
const RANK_TIME: Duration = Duration::from_millis(600);
const HOST_TIME: Duration = Duration::from_millis(1200);
/// How many collectives back a mismatch is looked for.
const HISTORY: usize = 8;
/// Keeps a message within what a packet to the launcher holds.
const ANSWERS_A_PACKET: usize = 8;

/// Who wants the answers.
pub(super) enum Asker {
    Inquiry,
    Status(UnixStream),
    Judge,
}

/// Answers that are coming in, from the ranks of this host or from the hosts of the job.
struct Gathering {
    id: CensusId,
    awaited: BTreeSet<usize>,
    answers: Answers,
    deadline: Instant,
}

#[derive(Default)]
pub(super) struct Pollster {
    from_ranks: Vec<(Gathering, Question)>,
    from_hosts: Vec<(Gathering, Asker)>,
}

/// As much of an answer as the record gives.
pub(super) fn answer_from(rank: usize, record: Option<RankRecord>, question: Question) -> Answer {
    let Some(RankRecord { calls, last_call, .. }) = record else {
        return Answer { rank, ..Answer::default() };
    };
    let asked = calls.into_iter().rev().filter(|call| question.covers(call)).take(HISTORY).collect();
    Answer { rank, last_call, asked, ..Answer::default() }
}

impl Pollster {
    pub fn is_asking(&self, test: impl Fn(&Asker) -> bool) -> bool {
        self.from_hosts.iter().any(|(_, asker)| test(asker))
    }

    pub fn ask(&mut self, now: Instant, host: usize, mesh: &mut Mesh, question: Question, asker: Asker) {
        let id = CensusId { host, number: fastrand::u64(..) };
        let awaited = mesh.sound_hosts().collect();
        self.from_hosts
            .push((Gathering { id, awaited, answers: Answers::new(), deadline: now + HOST_TIME }, asker));
        mesh.ask(id, question);
    }

    pub fn ask_ranks(
        &mut self,
        now: Instant,
        rank: &Rank,
        rounds: &Rounds,
        id: CensusId,
        question: Question,
    ) {
        let places = rank.neighbours().iter().enumerate();
        let awaited = places.filter(|(index, _)| !rounds.is_silent(*index)).map(|(_, &rank)| rank).collect();
        self.from_ranks
            .push((Gathering { id, awaited, answers: Answers::new(), deadline: now + RANK_TIME }, question));
        rank.host.bulletin.post(&Bulletin::Ask(id, question));
    }

    pub fn handle_rank(&mut self, id: CensusId, answer: Answer) {
        if let Some((gathering, _)) = self.from_ranks.iter_mut().find(|(gathering, _)| gathering.id == id) {
            gathering.awaited.remove(&answer.rank);
            gathering.answers.insert(answer.rank, answer);
        }
    }

    pub fn handle_host(&mut self, id: CensusId, host: usize, answers: Vec<Answer>) {
        if let Some((gathering, _)) = self.from_hosts.iter_mut().find(|(gathering, _)| gathering.id == id) {
            gathering.awaited.remove(&host);
            gathering.answers.extend(answers.into_iter().map(|answer| (answer.rank, answer)));
        }
    }

    /// Passes on this host's answers that are complete or overdue.
    pub fn answer(&mut self, now: Instant, rank: &Rank, mesh: &mut Mesh) {
        let is_done = |ledger: &Ledger, gathering: &Gathering| {
            now >= gathering.deadline || gathering.awaited.iter().all(|&other| !ledger.is_present(other))
        };
        while let Some(done) = self.from_ranks.iter().position(|(it, _)| is_done(mesh.ledger(), it)) {
            let (Gathering { id, mut answers, .. }, question) = self.from_ranks.swap_remove(done);
            let present =
                rank.neighbours().iter().enumerate().filter(|(_, it)| mesh.ledger().is_present(**it));
            let answers = present.map(|(index, &other)| {
                answers.remove(&other).unwrap_or_else(|| Answer {
                    activity: match watcher_state(rank, index) {
                        ThreadState::Debugged => Activity::Debugged,
                        _ => Activity::Silent,
                    },
                    ..answer_from(other, rank.host.record.slot(index).read(), question)
                })
            });
            mesh.answer(id, answers.collect());
        }
    }

    /// Serves the censuses of the job that are complete or overdue, and returns the inquiry's if that is one.
    pub fn deliver(&mut self, now: Instant, rank: &Rank, ledger: &Ledger) -> Option<Answers> {
        let mut for_inquiry = None;
        for (Gathering { answers, .. }, asker) in
            self.from_hosts.extract_if(.., |(it, _)| it.awaited.is_empty() || now >= it.deadline)
        {
            match asker {
                Asker::Inquiry => for_inquiry = Some(answers),
                Asker::Status(stream) => send_status(stream, status(rank, ledger, answers)),
                Asker::Judge => send_in_parts(rank, status(rank, ledger, answers)),
            }
        }
        for_inquiry
    }

    pub fn deadline(&self) -> Option<Instant> {
        let deadlines = self.from_ranks.iter().map(|(gathering, _)| gathering.deadline);
        deadlines.chain(self.from_hosts.iter().map(|(gathering, _)| gathering.deadline)).min()
    }
}

fn status(rank: &Rank, ledger: &Ledger, answers: Answers) -> JobStatus {
    let roster = &rank.job.roster;
    let host = |host| (roster.host_name(host).into(), roster.ranks_on(host).iter().copied().collect());
    JobStatus {
        hosts: (0..roster.hosts()).map(host).collect(),
        answers: answers.into_values().collect(),
        left: ledger.left().iter().copied().collect(),
        failures: ledger.failures().cloned().collect(),
    }
}

/// From a thread of its own, so that a reader that stalls costs the job nothing. It sees a failure as a short answer.
fn send_status(mut stream: UnixStream, status: JobStatus) {
    let send = move || {
        stream.set_write_timeout(Some(Duration::from_secs(5)))?;
        stream.write_all(&serde_json::to_vec(&status)?)
    };
    std::thread::Builder::new().spawn(send).ok();
}

fn send_in_parts(rank: &Rank, mut status: JobStatus) {
    let (answers, hosts) = (std::mem::take(&mut status.answers), std::mem::take(&mut status.hosts));
    let answers =
        answers.chunks(ANSWERS_A_PACKET).map(|it| JobStatus { answers: it.into(), ..JobStatus::default() });
    let hosts = hosts.chunks(256).map(|it| JobStatus { hosts: it.into(), ..JobStatus::default() });
    if answers.chain(hosts).all(|part| rank.tell_judge(&ToJudge::Status { part, is_last: false })) {
        rank.tell_judge(&ToJudge::Status { part: status, is_last: true });
    }
}
