//! The report as one HTML page, with no script and nothing to fetch.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use askama::Template;
use backstay_fault::text::printable;
use backstay_logs::Log;

use super::jobs::{self, Job, Suspected};
use super::picture::{Flow, Map, PARTS, Timeline};
use super::text;

/// How our pages and JSON reports begin.
const OURS: [&str; 2] = ["<!doctype html><!-- backstay -->", "{\n  \"completion_errors\""];

#[derive(Template)]
#[template(path = "job.html")]
struct One<'a> {
    job: &'a Job,
    flow: Option<Flow>,
    map: Option<Map>,
    timeline: Option<Timeline>,
}

#[derive(Template)]
#[template(path = "jobs.html")]
struct Several<'a> {
    jobs: &'a [Job],
    ranking: Vec<Suspected<'a>>,
}

pub fn render(jobs: &[Job]) -> Result<String> {
    let page = if let [job] = jobs {
        let (evidence, suspect) =
            (&job.explanation.evidence, job.verdict().and_then(|verdict| verdict.suspect.as_ref()));
        One {
            job,
            flow: Flow::new(evidence, suspect),
            map: Map::new(evidence, suspect),
            timeline: Timeline::new(evidence),
        }
        .render()?
    } else {
        Several { jobs, ranking: jobs::suspected(jobs) }.render()?
    };
    Ok(page.lines().map(|line| printable(line) + "\n").collect())
}

/// Whether `log` is an earlier report, which quotes the errors beside it.
pub fn is_ours(log: &Log) -> bool {
    let named_so = log.path.extension().is_some_and(|extension| extension == "html" || extension == "json");
    named_so && log.size.is_some() && starts_with(&log.path, &OURS)
}

fn starts_with(path: &Path, beginnings: &[&str]) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    read.is_ok() && beginnings.iter().any(|beginning| start.starts_with(beginning.as_bytes()))
}

/// `explain --html job.log`, with the page's name forgotten, must not destroy the log.
pub fn check_target(path: &Path) -> Result<()> {
    let holds_something = path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
    let is_page = path.extension().is_some_and(|extension| extension == "html" || extension == "htm")
        || holds_something && starts_with(path, &OURS[..1]);
    ensure!(
        !path.is_dir() && (is_page || !holds_something),
        "--html takes the page to write, and {} is something else; try --html report.html",
        path.display()
    );
    Ok(())
}
