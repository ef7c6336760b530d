//! A job whose ranks are backstay's own hidden subcommands, which report in lines of JSON.

use std::io::{self, BufRead, BufReader, Write};

use anyhow::{Context, Result};
use backstay_fault::text::printable;
use indicatif::ProgressBar;
use serde::de::DeserializeOwned;

use crate::run::plan::{Plan, Program};
use crate::run::printer::Printer;
use crate::run::reach::Reach;
use crate::run::{Outcome, check_settings, launch};

pub fn program(subcommand: &str) -> Result<Program> {
    let own_path = std::env::current_exe().context("cannot find backstay's own file")?;
    Ok(Program {
        command: vec![own_path.into(), subcommand.into()],
        directory: "/".into(),
        variables: Vec::new(),
    })
}

/// Runs the job, and hands each line to `take`. Whatever else is printed goes above the progress bar.
pub fn run<Line: DeserializeOwned>(
    plan: &Plan,
    reach: &Reach,
    progress: &ProgressBar,
    mut take: impl FnMut(Line) + Send,
) -> Result<Outcome> {
    check_settings(plan)?;
    let (lines, output) = io::pipe()?;
    let outcome = std::thread::scope(|scope| {
        scope.spawn(move || {
            for line in BufReader::new(lines).split(b'\n').map_while(Result::ok) {
                match serde_json::from_slice(&line) {
                    Ok(line) => take(line),
                    // A driver may print too.
                    Err(_) => {
                        progress.suspend(|| eprintln!("{}", printable(&String::from_utf8_lossy(&line))))
                    }
                }
            }
        });
        launch(plan, reach, Printer::new(output, AboveBar(progress.clone()), false), |_| Ok(()))
    });
    progress.finish_and_clear();
    outcome
}

struct AboveBar(ProgressBar);

impl Write for AboveBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.suspend(|| io::stderr().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
