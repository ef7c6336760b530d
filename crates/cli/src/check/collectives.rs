//! Runs the ranks of `exercise`, shows their progress and speed, and judges an injected fault's outcome.

use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use backstay_fault::text::{counted, printable};
use backstay_fault::{Cause, Verdict};
use indicatif::{BinaryBytes, HumanCount, ProgressBar, ProgressStyle};

use super::exercise::{COLLECTIVES, Line, SIZES, Totals};
use super::job;
use crate::explain::print;
use crate::run::plan::Plan;
use crate::run::reach::Reach;

/// Any rank sends more than this in one batch of each cell, but not so much more that the mends fill the screen.
const FRAMES_BETWEEN_RESETS: u32 = 300;

#[derive(Clone)]
pub enum Fault {
    Link,
    Kill,
    /// As `BACKSTAY_INJECT` takes it.
    Completion(String),
}

impl FromStr for Fault {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text {
            "link" => Self::Link,
            "kill" => Self::Kill,
            _ if text.starts_with("status=") => Self::Completion(text.into()),
            _ => bail!("the faults are link, kill and status=N"),
        })
    }
}

pub fn check(mut plan: Plan, reach: &Reach, fault: Option<Fault>) -> Result<ExitCode> {
    let (ranks, victim) = (plan.places.len(), plan.places.len() - 1);
    ensure!(fault.is_none() || ranks > 1, "a fault needs two ranks or more");
    let intent = fault.as_ref().map_or(String::new(), |fault| arrange(fault, &mut plan, victim));
    let (who, hosts) = (counted(ranks as u64, "rank"), counted(plan.hosts.len() as u64, "host"));
    print(|out| writeln!(out, "Checked collectives on {who} on {hosts}{intent}."))?;

    let progress = ProgressBar::new((COLLECTIVES.len() * SIZES.len()) as u64)
        .with_style(ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}")?);
    let (mut cells, mut totals) = (Vec::new(), None);
    let outcome = job::run(&plan, reach, &progress, |line| match line {
        Line::Cell(time) => {
            cells.push(time);
            COLLECTIVES
                .get(cells.len() / SIZES.len())
                .inspect(|next| progress.set_message(format!("{next:?}")));
            progress.inc(1);
        }
        Line::Done(sums) => totals = Some(sums),
    })?;
    // The user has interrupted it.
    if outcome.status >= 128 && outcome.report.verdicts.is_empty() {
        return Ok(outcome.status.into());
    }

    let finding =
        judge(fault.as_ref(), victim, totals.filter(|_| outcome.status == 0), &outcome.report.verdicts);
    print(|out| {
        write_table(out, &cells)?;
        match &finding {
            Ok(how) => writeln!(out, "\nok: {how}."),
            Err(why) => writeln!(out, "\nFAILED: {why}."),
        }
    })?;
    Ok(if finding.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Changes the plan so that `fault` strikes `victim`, and says how.
fn arrange(fault: &Fault, plan: &mut Plan, victim: usize) -> String {
    if let Fault::Link = fault {
        plan.programs[0].variables.push(("BACKSTAY_PATHS".into(), "tcp".into()));
        plan.programs[0].command.push("--brief".into());
    }
    plan.programs.push(plan.programs[0].clone());
    plan.places[victim].program = 1;
    let program = &mut plan.programs[1];
    let mut inject = |what: &str| program.variables.push(("BACKSTAY_INJECT".into(), what.into()));
    match fault {
        Fault::Link => {
            inject(&format!("reset:{FRAMES_BETWEEN_RESETS}"));
            format!(", over TCP. Rank {victim} resets a connection every {FRAMES_BETWEEN_RESETS} frames")
        }
        Fault::Completion(status) => {
            inject(status);
            format!(". An RDMA completion of rank {victim} will fail with {}", printable(status))
        }
        Fault::Kill => {
            program.command.push("--die".into());
            format!(". Rank {victim} will be killed half way")
        }
    }
}

/// Whether backstay did what it promises, in words. `totals` are those of a job that ended well.
fn judge(
    fault: Option<&Fault>,
    victim: usize,
    totals: Option<Totals>,
    verdicts: &[Verdict],
) -> Result<String, String> {
    let names_victim = |verdict: &Verdict| {
        verdict.cause == Cause::ProcessDied
            && verdict.suspect.as_ref().is_some_and(|party| party.rank == Some(victim))
    };
    match (fault, totals) {
        (Some(Fault::Kill), None) if verdicts.first().is_some_and(names_victim) => {
            Ok(format!("the job ended, and the verdict names rank {victim}"))
        }
        (Some(Fault::Kill), _) => Err(format!("rank {victim} was not named")),
        (_, None) => Err("the job did not finish".into()),
        (Some(_), Some(Totals { paths_lost: 0, .. })) => {
            Err("the fault never struck: no link used that path".into())
        }
        (_, Some(Totals { values_checked, paths_lost })) => {
            let mends = (paths_lost > 0).then_some(", and every broken link was mended");
            Ok(format!(
                "all {} values arrived right{}",
                HumanCount(values_checked),
                mends.unwrap_or_default()
            ))
        }
    }
}

fn write_table(out: &mut dyn Write, cells: &[Duration]) -> io::Result<()> {
    let size_name = |bytes: usize| BinaryBytes(bytes as u64).to_string().replace(".00", "");
    if !cells.is_empty() {
        let headings = SIZES.map(|bytes| format!("{:>10}", size_name(bytes))).concat();
        writeln!(out, "\nµs a call{headings}   GB/s at {}", size_name(SIZES[SIZES.len() - 1]))?;
    }
    for (collective, row) in COLLECTIVES.iter().zip(cells.chunks(SIZES.len())) {
        write!(out, "{:9}", format!("{collective:?}"))?;
        row.iter().try_for_each(|time| write!(out, "{:10.1}", time.as_secs_f64() * 1e6))?;
        if let Some((time, bytes)) = row.iter().zip(SIZES).nth(SIZES.len() - 1) {
            write!(out, "{:16.2}", bytes as f64 / time.as_secs_f64() / 1e9)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
