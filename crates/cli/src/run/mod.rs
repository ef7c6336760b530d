//! `backstay run`: starts a job's ranks on backstay's library and sees the job to its end.
//!
//! The director, in the user's process, starts an agent on each host. Agents start the ranks, serve them PMI
//! and report what happens. The judge decides what that means.

pub mod agent;
mod director;
pub mod hosts;
mod judge;
pub mod options;
pub mod plan;
pub mod printer;
pub mod reach;
mod signals;
pub mod spelling;
mod wire;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use backstay::settings::{Settings, Variables};

pub use self::director::launch;
pub use self::judge::Outcome;
pub use self::options::Args;
use self::plan::Plan;
use self::printer::Printer;

pub fn main(args: Args) -> Result<ExitCode> {
    let (plan, reach) = (args.plan()?, args.reach()?);
    check_settings(&plan)?;
    let unwritable =
        || format!("cannot write the report {}", args.report.clone().unwrap_or_default().display());
    // Opened first, so that a bad path costs no job.
    let report = args.report.as_ref().map(File::create).transpose().with_context(unwritable)?;
    let outcome = launch(&plan, &reach, Printer::standard(args.label), |outcome| {
        let Some(mut file) = report else { return Ok(()) };
        file.write_all((serde_json::to_string_pretty(&outcome.report)? + "\n").as_bytes())
            .with_context(unwritable)
    })?;
    Ok(outcome.status.into())
}

/// Refuses a bad setting once, before every rank would. Returns the last program's settings.
pub fn check_settings(plan: &Plan) -> Result<Settings> {
    let mut settings = Settings::default();
    for program in &plan.programs {
        // As a map, so that a program's empty value unsets the inherited one.
        let pairs: BTreeMap<_, _> = plan.environment.iter().chain(&program.variables).cloned().collect();
        let pairs = pairs.iter().map(|(name, value)| (name.to_string_lossy(), value.to_string_lossy()));
        settings = pairs.collect::<Variables>().settings()?;
    }
    Ok(settings)
}
