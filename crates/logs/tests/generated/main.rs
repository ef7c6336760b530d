//! Invented jobs of every stack, situation, prefix and damage, whose right answer is known by construction.
//! `JOBS=100000 cargo test --release -p backstay-logs --test generated` tries more of them.

mod damage;
mod dialects;
mod job;

use std::collections::BTreeMap;

use backstay_logs::Log;
use fastrand::Rng;

use crate::dialects::{DIALECTS, Named};
use crate::job::{Job, SITUATIONS, Situation, has_suspect};

/// What is wrong with the explanation of job `seed`, if anything.
fn judge(seed: usize) -> Option<String> {
    let mut rng = Rng::with_seed(seed as u64);
    let (dialect, situation) =
        (&DIALECTS[seed % DIALECTS.len()], SITUATIONS[seed / DIALECTS.len() % SITUATIONS.len()]);
    let job = Job::new(situation, &mut rng);
    if !dialect.status && job.failures.iter().any(|failure| failure.status != 12) {
        return None;
    }
    let (dumps, interleaved, split) =
        (dialect.status && rng.u8(..3) == 0, rng.u8(..3) == 0, rng.u8(..5) == 0);
    let errors = job.errors(dialect, dumps);
    let mut lines = damage::lines(job.beginning(dialect, &mut rng));
    lines.extend(if interleaved { damage::interleave(errors, &mut rng) } else { damage::lines(errors) });
    lines.extend(damage::lines(job.ending(situation, &mut rng)));

    let (labelled, label) =
        damage::LABELS[if rng.u8(..4) == 0 { 0 } else { rng.usize(..damage::LABELS.len()) }];
    let stamp = damage::STAMPS.get(rng.usize(..3 * damage::STAMPS.len()));
    let mut files: BTreeMap<Option<String>, Vec<String>> = BTreeMap::new();
    for (writer, line) in lines {
        let file =
            files.entry(writer.as_ref().filter(|_| split).map(|process| process.host.clone())).or_default();
        let stamp = stamp.map(|stamp| stamp(file.len())).unwrap_or_default();
        file.push(stamp + &writer.as_ref().map(label).unwrap_or_default() + &line);
    }
    let folder = tempfile::tempdir().unwrap();
    let [glued, coloured, wrapped, quoted, crlf] = [(); 5].map(|()| rng.u8(..4) == 0);
    let mut shown = String::new();
    for (number, lines) in files.into_values().enumerate() {
        let mut text = lines.join("\n");
        text = if coloured {
            damage::each_line(
                &text.replace("error", "\x1b[01;31m\x1b[Kerror\x1b[m\x1b[K"),
                "\x1b[31m",
                "\x1b[0m",
            )
        } else {
            text
        };
        text = if glued { damage::glue(&text, &mut rng) } else { text };
        text = if wrapped { damage::wrap(&text, rng.usize(68..=76)) } else { text };
        text = damage::each_line(
            &text,
            if quoted { ["> ", "> > ", ">>"][seed % 3] } else { "" },
            if crlf { "\r" } else { "" },
        );
        std::fs::write(folder.path().join(format!("{number}.log")), &text).unwrap();
        shown += &format!("--\n{text}");
    }
    let logs: Vec<Log> = Log::under(folder.path()).into_iter().map(Result::unwrap).collect();
    let found = backstay_logs::explain(&logs, &[], &|_| {});

    let main = found.report.verdicts.first();
    let first = job.failures.iter().min_by_key(|failure| failure.status == 5);
    let dumped = first.is_some_and(|first| dumps && ![5, 12].contains(&first.status));
    let numbers = (
        job.failures.len() as u64,
        first.filter(|_| dialect.status).map(|first| first.status),
        first.filter(|_| dialect.vendor || dumped).map(|first| first.vendor),
        0,
    );
    let got = (
        found.report.completion_errors,
        main.and_then(|main| Some(main.status?.0)),
        main.and_then(|main| main.vendor_code),
        found.not_understood,
    );

    let reporter = [dialect.reporter, labelled, if dumped { Named::ByMachine } else { Named::Not }]
        .into_iter()
        .max()
        .unwrap();
    // Which rank an echo without any prefix came from is lost when two ranks' lines are mixed.
    let lost = dialect.name == "torch" && interleaved && situation == Situation::Local;
    let wanted = has_suspect(situation, reporter, dialect.peer).filter(|_| !lost);
    let names =
        main.and_then(|main| main.suspect.as_ref()).map(|suspect| suspect.names()).unwrap_or_default();
    let fault = if wanted == Some(false) && !names.is_empty()
        || names.iter().any(|name| !job.culprit().contains(name))
    {
        format!("accuses {names:?}")
    } else if wanted == Some(true) && names.is_empty() {
        "names nobody".into()
    } else if got != numbers {
        format!("gives {got:?}, not {numbers:?}")
    } else {
        return None;
    };
    Some(format!("job {seed}, {} {situation:?}: {fault}\n{shown}", dialect.name))
}

#[test]
fn every_invented_job_is_explained_rightly() {
    let jobs = std::env::var("JOBS").map_or(DIALECTS.len() * SITUATIONS.len(), |jobs| jobs.parse().unwrap());
    let wrong: Vec<String> = (0..jobs).filter_map(judge).collect();
    assert!(wrong.is_empty(), "{}\n{} of {jobs} are wrong", wrong.join("\n"), wrong.len());
}
