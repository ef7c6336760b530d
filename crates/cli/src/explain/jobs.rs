//! Which logs belong to which job, and which hosts keep being suspected across jobs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use backstay_fault::{Confidence, Verdict};
use backstay_logs::{Explanation, Log, Problem};
use serde::Serialize;

/// One job's files.
#[derive(Default)]
pub struct Found {
    pub name: String,
    pub logs: Vec<Log>,
    pub problems: Vec<Problem>,
}

#[derive(Serialize)]
pub struct Job {
    pub name: String,
    pub files: usize,
    #[serde(flatten)]
    pub explanation: Explanation,
}

impl Job {
    pub fn verdict(&self) -> Option<&Verdict> {
        self.explanation.report.verdicts.first()
    }
}

/// All of `paths` are one job's, unless `each` is set or Slurm's file names show several.
pub fn find(paths: &[PathBuf], each: bool) -> Vec<Found> {
    let mut seen = BTreeSet::new();
    let mut gather = |paths: &[PathBuf]| {
        let mut found = Found {
            name: backstay_fault::text::listed(paths.iter().map(|path| path.display()), 3),
            ..Found::default()
        };
        for path in paths {
            let under = Log::under(path);
            if under.is_empty() {
                found
                    .problems
                    .push(Problem { file: path.display().to_string(), why: "it holds no files".into() });
            }
            for log in under {
                match log {
                    // A file that is named twice, or linked to, has its errors only once.
                    Ok(log) if !seen.insert(log.path.canonicalize().unwrap_or_else(|_| log.path.clone())) => {
                    }
                    Ok(log) if super::page::is_ours(&log) => {}
                    Ok(log) => found.logs.push(log),
                    Err(problem) => found.problems.push(problem),
                }
            }
        }
        found
    };
    if each { paths.chunks(1).map(gather).collect() } else { by_slurm_job(gather(paths)) }
}

/// The job number in `slurm-123.out`, `slurm-123_4.err` or `slurm-123.node7.out`.
fn slurm_job(path: &Path) -> Option<&str> {
    let rest = path.file_name()?.to_str()?.strip_prefix("slurm-")?;
    let id = &rest[..rest.find(|c: char| !c.is_ascii_digit() && c != '_')?];
    (!id.is_empty()).then_some(id)
}

/// Other files go with the one job whose output lies in a folder above them, and the rest stay together.
fn by_slurm_job(all: Found) -> Vec<Found> {
    let mut in_folder: BTreeMap<&Path, BTreeSet<&str>> = BTreeMap::new();
    for log in &all.logs {
        log.path
            .parent()
            .zip(slurm_job(&log.path))
            .into_iter()
            .for_each(|(folder, id)| _ = in_folder.entry(folder).or_default().insert(id));
    }
    if in_folder.values().flatten().collect::<BTreeSet<_>>().len() < 2 {
        return vec![all];
    }
    let mut jobs: BTreeMap<Option<&str>, Found> = BTreeMap::new();
    for log in &all.logs {
        let beside =
            log.path.ancestors().find_map(|folder| in_folder.get(folder)).filter(|ids| ids.len() == 1);
        jobs.entry(slurm_job(&log.path).or(beside.and_then(|ids| ids.first().copied())))
            .or_default()
            .logs
            .push(log.clone());
    }
    if !all.problems.is_empty() {
        jobs.entry(None).or_default().problems = all.problems.clone();
    }
    jobs.into_iter()
        .map(|(id, job)| Found { name: id.map_or("other files".into(), |id| format!("job {id}")), ..job })
        .collect()
}

/// A machine that is the suspect of at least one job.
#[derive(Serialize)]
pub struct Suspected<'a> {
    pub host: &'a str,
    pub jobs: Vec<&'a str>,
    /// In how many of those the confidence is more than low.
    pub firmly: usize,
}

/// The most often suspected first. A host is recognised by an address that another job's logs tie to it.
pub fn suspected(jobs: &[Job]) -> Vec<Suspected<'_>> {
    let suspects = || {
        jobs.iter().filter_map(|job| Some((job, job.verdict()?.confidence, job.verdict()?.suspect.as_ref()?)))
    };
    let mut hosts_of: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (alias, host) in suspects()
        .flat_map(|(.., party)| party.aliases.iter().filter_map(|alias| Some((alias, party.host.as_ref()?))))
    {
        hosts_of.entry(alias).or_default().insert(host);
    }
    let mut ranking: BTreeMap<&str, Suspected> = BTreeMap::new();
    for (job, confidence, party) in suspects() {
        let Some(name) = party.machine() else { continue };
        let host = hosts_of
            .get(name)
            .filter(|hosts| hosts.len() == 1)
            .and_then(|hosts| hosts.first().copied())
            .unwrap_or(name);
        let entry = ranking.entry(host).or_insert(Suspected { host, jobs: Vec::new(), firmly: 0 });
        entry.jobs.push(&job.name);
        entry.firmly += usize::from(confidence > Confidence::Low);
    }
    let mut ranking: Vec<_> = ranking.into_values().collect();
    ranking.sort_by_key(|entry| Reverse((entry.jobs.len(), entry.firmly)));
    ranking
}

/// One job's report, or for several, each job's main verdict with their reports and the ranking.
pub fn json(jobs: &[Job]) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Several<'a> {
        completion_errors: u64,
        verdicts: Vec<&'a Verdict>,
        suspected_hosts: Vec<Suspected<'a>>,
        jobs: &'a [Job],
    }
    if let [job] = jobs {
        return serde_json::to_string_pretty(&job.explanation);
    }
    serde_json::to_string_pretty(&Several {
        completion_errors: jobs.iter().map(|job| job.explanation.report.completion_errors).sum(),
        verdicts: jobs.iter().filter_map(Job::verdict).collect(),
        suspected_hosts: suspected(jobs),
        jobs,
    })
}
