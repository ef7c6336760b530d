//! The report for a terminal, on one screen. Its sentences serve the page too.

use std::io::{Result, Write};

use backstay_fault::text::{counted, listed, printable};
use backstay_fault::{Source, VendorCode, Verdict};
use backstay_logs::Explanation;
use clap::builder::styling::{AnsiColor, Style};

use super::jobs::{self, Job};

const BOLD: Style = Style::new().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();
/// How many log lines of each kind are shown.
const LINES: usize = 3;

/// What was read, and how many completions failed.
pub fn extent(job: &Job) -> String {
    let Explanation { report, stacks, lines, .. } = &job.explanation;
    let files = counted(job.files as u64, "file");
    let read = if *lines == 0 {
        format!("in {files}")
    } else {
        format!("in {} of {files}", counted(*lines, "line"))
    };
    match (report.completion_errors, stacks.is_empty()) {
        (0, _) => format!("no completion error {read}"),
        (errors, true) => format!("{} {read}", counted(errors, "completion error")),
        (errors, false) => format!("{} ({}) {read}", counted(errors, "completion error"), stacks.join(", ")),
    }
}

/// The suspect with all its names, how sure that is, and why.
pub fn suspect(verdict: &Verdict) -> String {
    let reason = verdict.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
    let Some(party) = &verdict.suspect else { return format!("no single suspect{reason}") };
    let others: Vec<_> =
        party.aliases.iter().filter(|alias| Some(alias.as_str()) != party.machine()).collect();
    let others =
        if others.is_empty() { String::new() } else { format!(", also known as {}", listed(others, 8)) };
    format!("{party}{others} ({} confidence){reason}", verdict.confidence)
}

/// What the verdict's status and vendor code mean.
pub fn codes(verdict: &Verdict) -> Vec<String> {
    let status = verdict.status.and_then(|status| Some((status.0, status.info()?)));
    let status = status.map(|(number, info)| format!("status {number}, {}: {}", info.name, info.meaning));
    let vendor = verdict.vendor_code.map(|code| {
        let meaning = VendorCode::meaning(code, verdict.status).unwrap_or("its meaning is not known");
        format!("vendor code {code:#x} ({code}): {meaning}")
    });
    status.into_iter().chain(vendor).collect()
}

pub fn write(out: &mut dyn Write, jobs: &[Job]) -> Result<()> {
    let [job] = jobs else { return several(out, jobs) };
    let Explanation { report, advice, notes, not_understood, not_understood_lines, .. } = &job.explanation;
    let sources = |sources: &mut dyn Iterator<Item = &Source>| -> Vec<String> {
        sources.take(LINES).map(|Source { file, line, text }| format!("{file}:{line}: {text}")).collect()
    };
    match job.verdict() {
        Some(verdict) => {
            writeln!(out, "{ALARM}job failed:{ALARM:#} {}", printable(&verdict.headline))?;
            section(
                out,
                "Check first",
                [suspect(verdict)].into_iter().chain(verdict.details.iter().cloned()),
            )?;
            section(out, "Seen", [extent(job)].into_iter().chain(codes(verdict)))?;
            section(
                out,
                "Shown by",
                sources(&mut verdict.evidence.iter().filter_map(|seen| seen.source.as_ref())),
            )?;
            section(
                out,
                "Also",
                report.verdicts[1..].iter().map(|other| other.headline.clone()).take(LINES),
            )?;
        }
        None if job.explanation.lines == 0 && !job.explanation.problems.is_empty() => {
            writeln!(out, "nothing could be read")?
        }
        None => writeln!(out, "{BOLD}{}{BOLD:#}, and no sign that a process died", extent(job))?,
    }
    section(out, "Note", notes.iter().cloned())?;
    if *not_understood > 0 {
        let heading =
            format!("{} like completion errors, and not counted:", counted(*not_understood, "message"));
        section(out, "Unclear", [heading].into_iter().chain(sources(&mut not_understood_lines.iter())))?;
    }
    section(out, "Likely", (1..).zip(&advice.causes).map(|(place, cause)| format!("{place}. {cause}")))?;
    let width = advice.commands.iter().map(|command| command.run.len()).max().unwrap_or(0);
    section(
        out,
        "Run next",
        advice.commands.iter().map(|command| format!("{:width$}  # {}", command.run, command.shows)),
    )?;
    section(out, "Settings", advice.settings.iter().cloned())
}

fn section(out: &mut dyn Write, mut title: &str, lines: impl IntoIterator<Item = String>) -> Result<()> {
    lines.into_iter().try_for_each(|line| {
        writeln!(out, "{BOLD}{:12}{BOLD:#} {}", std::mem::take(&mut title), printable(&line))
    })
}

/// A job among several, in one line.
pub fn outcome(job: &Job) -> String {
    match (job.verdict(), job.explanation.not_understood) {
        (Some(Verdict { suspect: Some(party), confidence, headline, .. }), _) => {
            format!("check {party} ({confidence} confidence): {headline}")
        }
        (Some(verdict), _) => format!("no single suspect: {}", verdict.headline),
        (None, 0) => "no failure found".into(),
        (None, unclear) => format!("no failure found, but {} not understood", counted(unclear, "message")),
    }
}

fn several(out: &mut dyn Write, jobs: &[Job]) -> Result<()> {
    for job in jobs {
        writeln!(out, "{BOLD}{}{BOLD:#}: {}", printable(&job.name), printable(&outcome(job)))?;
    }
    let failed = jobs.iter().filter_map(Job::verdict).count();
    let ranking = jobs::suspected(jobs);
    let ending =
        if ranking.is_empty() { "none points at one host" } else { "the hosts most often suspected are:" };
    writeln!(out, "\n{BOLD}{failed} of {} jobs failed; {ending}{BOLD:#}", jobs.len())?;
    let width = ranking.iter().take(10).map(|entry| entry.host.len()).max().unwrap_or(0);
    ranking.iter().take(10).try_for_each(|entry| {
        let (host, times) = (printable(entry.host), counted(entry.jobs.len() as u64, "job"));
        writeln!(
            out,
            "  {host:width$}  {times}, {} firmly: {}",
            entry.firmly,
            printable(&listed(&entry.jobs, 4))
        )
    })
}
