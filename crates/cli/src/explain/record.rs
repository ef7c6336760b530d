//! The verdict from the record that a backstay job left.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};

use backstay::watch::record::{Entry, HostRecord, RankRecord, Stage};
use backstay::watch::verdict_on;
use backstay_fault::text::ranks;
use backstay_fault::{Cause, Confidence, Ending, Evidence, Fact, Party, Report, Verdict};
use backstay_logs::{Explanation, Log, Problem};

use crate::symbols;

/// How many lines of each kind are shown.
const LINES: usize = 8;

pub fn is_one(log: &Log) -> bool {
    let mut start = [0; 16];
    log.size.is_some()
        && File::open(&log.path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && HostRecord::is_one(&start)
}

/// Puts what the `files` of a record show before what the job's logs did.
pub fn add(files: &[Log], logs: &mut Explanation) {
    let mut hosts = Vec::new();
    for file in files {
        match read(file) {
            Ok(host) => hosts.push(host),
            Err(error) => {
                logs.problems.push(Problem { file: file.path.display().to_string(), why: error.to_string() })
            }
        }
    }
    if hosts.is_empty() {
        return;
    }
    let mut verdicts = verdicts(&hosts);
    let is_unfinished = |rank: &RankRecord| rank.stage != Stage::Finished;
    let may_be_unfinished = hosts.iter().any(|host| host.is_cut || host.ranks.iter().any(is_unfinished));
    if verdicts.is_empty() && logs.report.verdicts.is_empty() && may_be_unfinished {
        let mut verdict =
            Verdict::new(Cause::Unknown, "the job ended, or still runs, and no rank saw a failure");
        verdict
            .details
            .push("if it is gone, all its ranks were killed at once, as at a scheduler's time limit".into());
        verdict.confidence = Confidence::Low;
        verdicts.push(verdict);
    }
    if !verdicts.is_empty() {
        let evidence = verdicts.iter().flat_map(|verdict| verdict.evidence.clone()).collect();
        let Explanation { report, advice, evidence, .. } =
            Explanation::of(Report::quoting(verdicts), evidence);
        (logs.report, logs.advice, logs.evidence) = (report, advice, evidence);
    }
    logs.notes.extend(notes(&hosts));
}

fn read(file: &Log) -> io::Result<HostRecord> {
    let (mut host, written) =
        (HostRecord::parse(&fs::read(&file.path)?)?, fs::metadata(&file.path)?.modified()?);
    let crashed = host.ranks.iter_mut().filter(|rank| !rank.backtrace.is_empty());
    crashed.take(LINES).for_each(|rank| rank.backtrace = symbols::resolve(&rank.backtrace, written));
    Ok(host)
}

/// The launcher's verdicts; without those the ranks'; without those, what the dying wrote down.
fn verdicts(hosts: &[HostRecord]) -> Vec<Verdict> {
    let entries = || hosts.iter().flat_map(|host| &host.journal);
    let judged =
        entries().filter_map(|entry| if let Entry::Report(report) = entry { Some(report) } else { None });
    let mut verdicts: Vec<Verdict> = judged.flat_map(|report| report.verdicts.clone()).collect();
    let last_words = |rank: Option<usize>| {
        let mut all = hosts.iter().flat_map(|host| host.ranks.iter().map(move |rank| (host, rank)));
        all.find(|(_, words)| Some(words.rank) == rank)
    };
    if verdicts.is_empty() {
        for entry in entries() {
            let Entry::Failure(failure) = entry else { continue };
            let mut evidence = failure.verdict.evidence.clone();
            // The dead rank's own host has its last call, and only here are its addresses resolved.
            if let [Evidence { fact: Fact::Exit(exit), about, .. }] = &mut evidence[..]
                && let Some((_, words)) = last_words(about.rank)
                && words.exit(exit.ending) != *exit
            {
                *exit = words.exit(exit.ending);
                verdicts.push(verdict_on(&evidence));
            } else {
                verdicts.push(failure.verdict.clone());
            }
        }
    }
    if verdicts.is_empty() {
        let ended = hosts.iter().flat_map(|host| host.ranks.iter().map(move |rank| (host, rank)));
        let ended = ended.filter(|(_, rank)| rank.ending.is_some() && !rank.stage.is_over());
        let exit = |(host, rank): (&HostRecord, &RankRecord)| {
            Evidence::exit(
                Party::rank(rank.rank).on(&host.host).with_pid(rank.pid),
                rank.exit(Ending::Unknown),
            )
        };
        verdicts = Report::of(&ended.map(exit).collect::<Vec<_>>()).verdicts;
    }
    // Every host has its own copy.
    let mut distinct: Vec<Verdict> = Vec::new();
    for verdict in verdicts {
        let is_copy = |known: &Verdict| {
            known.cause == verdict.cause
                && known.suspect == verdict.suspect
                && (known.suspect.is_some() || known.headline == verdict.headline)
        };
        if !distinct.iter().any(is_copy) {
            distinct.push(verdict);
        }
    }
    distinct
}

fn notes(hosts: &[HostRecord]) -> Vec<String> {
    let mut by_call: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for rank in hosts.iter().flat_map(|host| &host.ranks) {
        let doing = match (rank.stage, rank.calls.last().zip(rank.last_call.as_ref())) {
            (Stage::Finished, _) => "had finalized".into(),
            (Stage::Finalizing, _) => "finalizing".into(),
            (_, Some((call, last))) if last.returned => format!("last returned from {call}"),
            (_, Some((call, _))) => format!("last in {call}"),
            (_, None) => "had made no call".into(),
        };
        by_call.entry(doing).or_default().push(rank.rank);
    }
    // The odd ones out come first.
    let mut by_call: Vec<_> = by_call.into_iter().collect();
    by_call.sort_by_key(|(_, callers)| (callers.len(), callers[0]));
    let mut notes: Vec<String> =
        by_call.iter().take(LINES).map(|(doing, it)| format!("{}: {doing}", ranks(it.clone()))).collect();
    notes.extend((by_call.len() > LINES).then(|| format!("and {} more such groups", by_call.len() - LINES)));
    let mut events: Vec<_> = hosts.iter().flat_map(|host| &host.journal).collect();
    events.retain(|entry| matches!(entry, Entry::Note { .. }));
    for entry in &events[events.len().saturating_sub(LINES)..] {
        let Entry::Note { at, text } = entry else { continue };
        notes.push(format!("{at} {}", text.lines().next().unwrap_or_default()));
    }
    let (held, size) = (hosts.iter().map(|host| host.ranks.len()).sum::<usize>(), hosts[0].job_size);
    if hosts.iter().any(|host| host.is_cut) {
        notes.push(format!("the record is cut off, and has the calls of {held} of {size} ranks"));
    } else if held < size {
        notes.push(format!("this has the calls of {held} of {size} ranks; each host keeps those of its own"));
    }
    notes
}
