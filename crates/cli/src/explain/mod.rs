//! `backstay explain`: a verdict from any stack's logs, or the meaning of a code.

mod code;
mod jobs;
pub mod page;
mod picture;
mod record;
mod text;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use backstay_fault::text::printable;
use backstay_logs::{Explanation, Log};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use self::jobs::Job;
use crate::run::hosts;

const EXIT_STATUSES: &str = "\
Exit status: 0 if the logs show no failure, 1 if they do, 2 if a file could not be read, and 3 for both.
4 means no failure was found, but some lines look like completion errors and were not understood.";

#[derive(clap::Args)]
#[command(after_help = EXIT_STATUSES)]
pub struct Args {
    /// Logs (plain, gzip or zstd), a backstay job's record, folders of them, or - for standard input, which is the default.
    /// Or a code, such as 12, 0x81, IBV_WC_RETRY_EXC_ERR or DAT_DTO_ERR_TRANSPORT
    #[arg(value_name = "PATH|CODE", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Also write a self-contained page, with pictures, to FILE; - prints only the page
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    html: Option<PathBuf>,
    /// Take each PATH as a job of its own, and rank the hosts that keep being suspected
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    placement: Placement,
}

/// Where the ranks ran, for logs that name only ranks.
#[derive(clap::Args)]
#[command(next_help_heading = "Where the ranks ran")]
struct Placement {
    /// The job's hosts in order, as a:4,b:4 or Slurm's node[01-16]
    #[arg(long, alias = "nodelist", value_name = "LIST", group = "placed", conflicts_with = "each")]
    hosts: Option<String>,
    /// The job's host file, with `a:4`, `a slots=4`, or a line for each rank
    #[arg(long, value_name = "FILE", group = "placed", conflicts_with = "each")]
    hostfile: Option<PathBuf>,
    /// How many ranks each host had
    #[arg(long, value_name = "N", value_parser = hosts::count, requires = "placed")]
    ppn: Option<usize>,
    /// How many ranks the job had
    #[arg(long, short = 'n', value_name = "N", value_parser = hosts::count, requires = "placed")]
    ranks: Option<usize>,
}

impl Placement {
    /// The host of each rank.
    fn hosts(&self) -> Result<Vec<String>> {
        let listed = self.hosts.as_deref().map(|list| hosts::parse_list(list).context("--hosts"));
        let Some(mut entries) =
            listed.or_else(|| self.hostfile.as_deref().map(hosts::read_file)).transpose()?
        else {
            return Ok(Vec::new());
        };
        self.ppn.into_iter().for_each(|ppn| hosts::give_each(&mut entries, ppn));
        let counted = entries.iter().any(|entry| {
            entry.slots.is_some() || entry.name == entries[0].name && !std::ptr::eq(entry, &entries[0])
        });
        // A wrong guess here would accuse the wrong host.
        ensure!(
            counted || self.ranks.is_some(),
            "the hosts do not say how many ranks each had: add --ppn or --ranks"
        );
        let ranks = self.ranks.unwrap_or(hosts::capacity(&entries));
        ensure!(ranks <= hosts::MOST, "the hosts hold more than {} ranks", hosts::MOST);
        Ok(hosts::deal(&entries, ranks).into_iter().map(str::to_owned).collect())
    }
}

pub fn main(mut args: Args) -> Result<ExitCode> {
    if let Some(words) = args
        .paths
        .iter()
        .map(|path| code::word(path))
        .collect::<Option<Vec<_>>>()
        .filter(|words| !words.is_empty())
    {
        ensure!(args.html.is_none(), "--html needs logs, not a code");
        return code::explain(&words, args.json);
    }
    if args.paths.is_empty() {
        ensure!(!io::stdin().is_terminal(), "name a log, a folder or a code, or pipe a log in");
        args.paths.push("-".into());
    }
    let page_only = args.html.as_ref().is_some_and(|path| path.as_os_str() == "-");
    ensure!(!(page_only && args.json), "--json and --html - cannot both have standard output");
    args.html.iter().filter(|_| !page_only).try_for_each(|path| page::check_target(path))?;
    let placement = args.placement.hosts()?;
    let jobs = read(jobs::find(&args.paths, args.each), &placement)?;

    let problems: Vec<_> = jobs.iter().flat_map(|job| &job.explanation.problems).collect();
    for problem in &problems {
        anstream::eprintln!("backstay: {}: {}", printable(&problem.file), printable(&problem.why));
    }
    if let Some(path) = &args.html {
        let page = page::render(&jobs)?;
        if page_only {
            print(|out| out.write_all(page.as_bytes()))?;
        } else {
            std::fs::write(path, page).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    if args.json {
        print(|out| writeln!(out, "{}", jobs::json(&jobs)?))?;
    } else if !page_only {
        print(|out| text::write(out, &jobs))?;
    }
    let any = |test: fn(&Explanation) -> bool| jobs.iter().any(|job| test(&job.explanation));
    let status = u8::from(any(|job| !job.report.verdicts.is_empty())) + 2 * u8::from(!problems.is_empty());
    Ok(if status == 0 && any(|job| job.not_understood > 0) { 4 } else { status }.into())
}

fn read(found: Vec<jobs::Found>, placement: &[String]) -> Result<Vec<Job>> {
    ensure!(
        found.len() == 1 || placement.is_empty(),
        "the hosts are one job's, and the logs are of {} jobs",
        found.len()
    );
    let sizes = found.iter().flat_map(|job| &job.logs).map(|log: &Log| log.size);
    let bar = ProgressBar::with_draw_target(sizes.sum(), ProgressDrawTarget::hidden());
    let template = if bar.length().is_some() {
        "{wide_bar} {bytes} of {total_bytes}, {eta} left"
    } else {
        "{spinner} {bytes}"
    };
    bar.set_style(ProgressStyle::with_template(template)?);
    let shown = std::sync::Once::new();
    let progress = |bytes| {
        bar.inc(bytes);
        if !shown.is_completed() && bar.elapsed() > Duration::from_millis(500) {
            shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    };
    let placement: Vec<&str> = placement.iter().map(String::as_str).collect();
    let several = found.len() > 1;
    let job = |found: jobs::Found| {
        let (records, logs): (Vec<Log>, Vec<Log>) = found.logs.iter().cloned().partition(record::is_one);
        let mut explanation = backstay_logs::explain(&logs, &placement, &progress);
        record::add(&records, &mut explanation);
        explanation.problems.splice(..0, found.problems);
        if several {
            explanation.evidence = Vec::new();
        }
        Job { name: found.name, files: found.logs.len(), explanation }
    };
    let jobs = found.into_iter().map(job).collect();
    bar.finish_and_clear();
    Ok(jobs)
}

/// Writes to standard output, in colour where that is wanted. A reader that has left is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write to standard output")
        }
        _ => Ok(()),
    }
}
