//! `backstay check` across hosts: tests every pair of them on every RDMA rail.

mod findings;
mod gauge;
mod results;
pub mod surveyor;
mod view;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use backstay_fault::Report;
use indicatif::ProgressBar;

use self::results::{Line, Survey};
use super::job;
use crate::explain;
use crate::run::options::plan_for;
use crate::run::reach::Reach;

#[derive(clap::Args)]
#[group(id = "fabric")]
pub struct Args {
    /// Write the test of the rails between hosts as a page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the test of the rails between hosts as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn is_asked_for(&self) -> bool {
        self.html.is_some() || self.json
    }
}

#[derive(serde::Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(flatten)]
    survey: &'a Survey,
}

/// The status with which `check` ends, or `None` if no host has an RDMA device.
pub fn check(args: &Args, hosts: &[&str], reach: &Reach) -> Result<Option<ExitCode>> {
    let unwritable = || format!("cannot write the page {}", args.html.clone().unwrap_or_default().display());
    args.html.as_deref().map(explain::page::check_target).transpose()?;
    let survey = survey(hosts, reach)?;
    let any_device = survey.hosts.iter().any(|host| !host.ports.is_empty() || !host.problems.is_empty());
    if !any_device && !args.is_asked_for() {
        return Ok(None);
    }
    let failed = |link: &&results::Link| matches!(link.reads, Err(results::Failure::Completion { .. }));
    let completion_errors = survey.links.iter().filter(failed).count() as u64;
    let report = Report { completion_errors, verdicts: findings::verdicts(&survey) };
    let text = if args.json {
        serde_json::to_string_pretty(&Json { report: &report, survey: &survey })? + "\n"
    } else {
        view::text(&survey, &report.verdicts)
    };
    explain::print(|out| out.write_all(text.as_bytes()))?;
    if let Some(path) = &args.html {
        let page = view::page(&survey, &report.verdicts)?;
        std::fs::write(path, page).with_context(unwritable)?;
    }
    Ok(Some(if report.verdicts.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }))
}

fn survey(hosts: &[&str], reach: &Reach) -> Result<Survey> {
    let program = job::program("survey")?;
    let mut plan = plan_for(vec![program], hosts.iter().map(|&host| (host, 0)));
    // One process a host, however often and under whichever names the list has it.
    plan.places.sort_by_key(|place| place.host);
    plan.places.dedup_by_key(|place| place.host);
    let count = plan.places.len();
    ensure!(count > 1, "the test of the rails needs two hosts or more");
    let (mut survey, mut reports) = (Survey::default(), vec![None; count]);
    let progress = ProgressBar::new(count as u64);
    let outcome = job::run(&plan, reach, &progress, |line| match line {
        Line::Host(rank, host) => reports[rank] = Some(host),
        Line::Link(link) => survey.links.push(link),
        Line::RoundDone => progress.inc(1),
    })?;
    ensure!(outcome.status == 0, "the test of the rails did not finish");
    survey.hosts = reports.into_iter().collect::<Option<_>>().context("a host gave no report")?;
    survey.links.sort_by_key(|link| (link.to, link.from));
    Ok(survey)
}
