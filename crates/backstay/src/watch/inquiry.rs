//! Turns a suspicion into a verdict, by asking the ranks. The lowest sound host runs it. No I/O.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::call::CollectiveId;
use super::census::Question;
use super::deadlock::{Answers, Knot};
use super::ledger::Ledger;
use super::mismatch::Sides;
use super::notice::{Difference, Notice, Scope, Topic};
use super::verdicts::{party, verdict_on};
use crate::boot::Roster;
use crate::fault::{Cause, Evidence, Fact};

/// Between the censuses of one case.
const PAUSE: Duration = Duration::from_millis(100);
/// How long ranks that have not reached a mismatched collective are waited for.
const LATECOMERS: Duration = Duration::from_millis(1500);
/// How long the other links of a host that was cut off get to report too.
const OTHER_LINKS: Duration = Duration::from_millis(700);

#[derive(Debug, PartialEq)]
pub(super) enum Finding {
    Notice(Notice),
    /// Shown unless its topic has been warned of.
    Warning(Topic, String),
}

enum Case {
    /// Someone has been blocked for long. `earlier` is the last census that counted frames.
    Stuck {
        question: Question,
        earlier: Option<Answers>,
        censuses: u8,
    },
    Mismatch(Difference),
    Link,
}

pub(super) struct Inquiry {
    roster: Arc<Roster>,
    mismatch_is_fatal: bool,
    case: Option<(Case, Instant)>,
    nudges_seen: u64,
    next_question: Instant,
    next_stuck_case: Instant,
    /// When a failed link that still has no verdict was first seen.
    link_down_since: Option<Instant>,
}

impl Inquiry {
    pub fn new(now: Instant, roster: Arc<Roster>, mismatch_is_fatal: bool) -> Self {
        Self {
            roster,
            mismatch_is_fatal,
            case: None,
            nudges_seen: 0,
            next_question: now,
            next_stuck_case: now,
            link_down_since: None,
        }
    }

    /// The question to ask now, whose answers go to [`Self::conclude`]; or else when to look again, if ever.
    pub fn question(
        &mut self,
        now: Instant,
        ledger: &Ledger,
        nudges: u64,
    ) -> Result<Question, Option<Instant>> {
        if ledger.over.is_some() || ledger.in_minority || ledger.has_failure(&Scope::Waits) {
            return Err(None);
        }
        if self.case.is_none() {
            self.case = Some((self.next_case(now, ledger, nudges)?, now));
        }
        match &self.case {
            _ if now < self.next_question => Err(Some(self.next_question)),
            Some((Case::Stuck { question, .. }, _)) => Ok(*question),
            Some((Case::Mismatch(found), _)) => Ok(Question {
                collective: Some(found.call.collective().unwrap_or(CollectiveId::latest(found.call.context))),
                ..Question::default()
            }),
            _ => Ok(Question { links: true, ..Question::default() }),
        }
    }

    fn next_case(&mut self, now: Instant, ledger: &Ledger, nudges: u64) -> Result<Case, Option<Instant>> {
        let is_open = |context| {
            !ledger.has_failure(&Scope::Context(context))
                && !ledger.knows(&Notice::Warned(Topic::Mismatch { context }))
        };
        for notice in ledger.notices() {
            match &**notice {
                Notice::Differed(found) if is_open(found.call.context) => {
                    return Ok(Case::Mismatch((**found).clone()));
                }
                _ => {}
            }
        }
        if failed_links(ledger).next().is_some() {
            let since = *self.link_down_since.get_or_insert(now);
            return if now >= since + OTHER_LINKS { Ok(Case::Link) } else { Err(Some(since + OTHER_LINKS)) };
        }
        self.link_down_since = None;
        if nudges == self.nudges_seen || ledger.closed {
            return Err(None);
        }
        if now < self.next_stuck_case {
            return Err(Some(self.next_stuck_case));
        }
        self.nudges_seen = nudges;
        Ok(Case::Stuck { question: Question::default(), earlier: None, censuses: 0 })
    }

    pub fn conclude(&mut self, now: Instant, ledger: &Ledger, mut answers: Answers) -> Vec<Finding> {
        self.next_question = now + PAUSE;
        answers.retain(|&rank, _| ledger.is_present(rank));
        match self.case.take() {
            Some((Case::Stuck { question, earlier, censuses }, began)) => {
                // A census costs this host a little for every rank, so a large job gets fewer.
                self.next_stuck_case = now + Duration::from_millis(500 + answers.len() as u64);
                let Some(knot) = Knot::find(&answers, ledger.left(), true) else { return Vec::new() };
                let next = Question { frames: true, links: false, collective: knot.collective() };
                if let Some(findings) = earlier.and_then(|earlier| self.untie(ledger, &earlier, &answers)) {
                    return findings;
                }
                if censuses < 4 {
                    let earlier = question.frames.then_some(answers);
                    self.case =
                        Some((Case::Stuck { question: next, earlier, censuses: censuses + 1 }, began));
                }
                Vec::new()
            }
            Some((Case::Mismatch(found), began)) => {
                let sides = Sides::of(&answers, Some(&found));
                let is_complete = sides.unseen(&found.members).iter().all(|rank| !ledger.is_present(rank));
                if !is_complete && now < began + LATECOMERS {
                    self.case = Some((Case::Mismatch(found), began));
                    return Vec::new();
                }
                let context = found.call.context;
                let verdict = sides.verdict(&self.roster, Some(&found));
                vec![match self.mismatch_is_fatal {
                    true => Finding::Notice(Notice::failed(Scope::Context(context), verdict)),
                    false => Finding::Warning(Topic::Mismatch { context }, verdict.to_string()),
                }]
            }
            Some((Case::Link, _)) => {
                self.link_down_since = Some(now);
                self.link(ledger, &answers).map(Finding::Notice).into_iter().collect()
            }
            None => Vec::new(),
        }
    }

    /// What to do about a knot, or `None` while things still move.
    fn untie(&self, ledger: &Ledger, earlier: &Answers, answers: &Answers) -> Option<Vec<Finding>> {
        let still = |ignore_threads| {
            Knot::find(answers, ledger.left(), ignore_threads).filter(|it| it.is_still(earlier))
        };
        let (knot, is_proved) =
            still(false).map(|knot| (knot, true)).or_else(|| Some((still(true)?, false)))?;
        let sides = Sides::of(answers, None);
        if let Some(context) = sides.context().filter(|_| self.mismatch_is_fatal || is_proved) {
            let notice = Notice::failed(Scope::Context(context), sides.verdict(&self.roster, None));
            if !ledger.knows(&notice) {
                return Some(vec![Finding::Notice(notice)]);
            }
        }
        let (cycle, behind) = knot.cycle(&self.roster);
        let mut verdict = verdict_on(&[Evidence::new(Fact::Deadlock { cycle })]);
        if !behind.is_empty() {
            verdict.details.push(format!("stuck behind that: {behind}"));
        }
        if let Some((ranks, wait)) = knot.bufferable() {
            let text = format!(
                "the sends of {ranks} were buffered, or they would have deadlocked; MPI does not promise that, so \
                 post the receives first or use MPI_Sendrecv"
            );
            verdict.headline = text;
            let order = Notice::Buffer { ranks, wait: wait.serial };
            if !ledger.knows(&order) {
                return Some(vec![
                    Finding::Warning(Topic::Buffered, verdict.to_string()),
                    Finding::Notice(order),
                ]);
            }
            verdict.headline = verdict_on(&verdict.evidence).headline;
        }
        if is_proved {
            return Some(vec![Finding::Notice(Notice::failed(Scope::Waits, verdict))]);
        }
        verdict.headline = "these ranks wait for each other, and only another thread could free them".into();
        Some(vec![Finding::Warning(Topic::UnprovedDeadlock, verdict.to_string())])
    }

    /// A failed link is the link's fault only if both its ends live. Otherwise a death or silence will explain it.
    fn link(&self, ledger: &Ledger, answers: &Answers) -> Option<Notice> {
        let lives = |rank| answers.get(&rank).is_some_and(super::Answer::is_own);
        let failed: Vec<_> =
            failed_links(ledger).filter(|&(rank, peer, _)| lives(rank) && lives(peer)).collect();
        let mut evidence: Vec<Evidence> = failed.iter().flat_map(|link| link.2).cloned().collect();
        for seen in answers.values().flat_map(|answer| &answer.unmended) {
            if seen.about.rank.is_none_or(lives) && !evidence.contains(seen) {
                evidence.push(seen.clone());
            }
        }
        let &(rank, peer, _) = failed.first()?;
        let mut verdict = verdict_on(&evidence);
        if verdict.cause == Cause::Unknown {
            verdict.cause = Cause::Link;
        }
        let (ours, theirs) = (party(&self.roster, rank), party(&self.roster, peer));
        verdict
            .details
            .push(format!("{ours} and {theirs} both live and answer, so neither process is at fault"));
        // One end of each link leaves the job, so that the others agree on who is left.
        let suspect = verdict.suspect.as_ref().and_then(|suspect| suspect.host.as_deref());
        let is_suspect = |rank| Some(self.roster.host_name(self.roster.host_of(rank))) == suspect;
        let mut failures_of: BTreeMap<usize, usize> = BTreeMap::new();
        for end in failed.iter().flat_map(|&(rank, peer, _)| [rank, peer]) {
            *failures_of.entry(self.roster.host_of(end)).or_default() += 1;
        }
        let guilt = |end: &usize| (is_suspect(*end), failures_of[&self.roster.host_of(*end)], *end);
        let ends = failed.iter().map(|&(rank, peer, _)| std::cmp::max_by_key(rank, peer, guilt));
        Some(Notice::failed(Scope::Ranks(ends.collect()), verdict))
    }
}

/// The links that have failed between ranks that are both still part of the job.
fn failed_links(ledger: &Ledger) -> impl Iterator<Item = (usize, usize, &[Evidence])> {
    ledger.notices().iter().filter_map(|notice| match &**notice {
        Notice::LinkDown { rank, peer, evidence } if ledger.is_present(*rank) && ledger.is_present(*peer) => {
            Some((*rank, *peer, &evidence[..]))
        }
        _ => None,
    })
}
