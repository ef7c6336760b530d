//! Times backstay beside its peers, and writes the figures in the docs.

mod measure;
mod page;
mod suites;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use measure::Bench;
use suites::SUITES;

const MARK: &str = "<!-- table written by cargo xtask bench -->\n";

#[derive(clap::Args)]
pub struct Args {
    /// Which suites to run; all by default
    #[arg(value_parser = PossibleValuesParser::new(SUITES.iter().map(|suite| suite.name)))]
    suites: Vec<String>,
    /// How often each library runs each suite
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Time this binary instead of building one
    #[arg(long)]
    backstay: Option<PathBuf>,
    /// Leave the docs as they are
    #[arg(long)]
    no_docs: bool,
}

/// One call at one size.
#[derive(Clone)]
pub struct Cell {
    suite: String,
    name: String,
    size: u64,
    ours: f64,
    best: f64,
    peer: String,
}

impl Cell {
    fn ratio(&self) -> f64 {
        self.best / self.ours
    }

    fn row(&self) -> String {
        let Self { suite, name, size, ours, best, peer } = self;
        format!("{suite}\t{name}\t{size}\t{ours:.4}\t{best:.4}\t{peer}\t{:.2}\n", self.ratio())
    }

    fn parse(row: &str) -> Option<Self> {
        let [suite, name, size, ours, best, peer, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (size, ours, best) = (size.parse().ok()?, ours.parse().ok()?, best.parse().ok()?);
        Some(Self { suite: suite.into(), name: name.into(), size, ours, best, peer: peer.into() })
    }
}

/// The geometric mean of some cells' ratios, and the worst of them.
fn summary(cells: &[Cell]) -> (f64, &Cell) {
    let mean = (cells.iter().map(|cell| cell.ratio().ln()).sum::<f64>() / cells.len() as f64).exp();
    (mean, cells.iter().min_by(|a, b| a.ratio().total_cmp(&b.ratio())).expect("a suite has cells"))
}

/// Replaces one suite's cells in the docs.
fn record(new: &[Cell]) -> Result<()> {
    let docs = crate::root().join("docs");
    let old = fs::read_to_string(docs.join("speed.tsv"))?;
    let mut cells: Vec<_> =
        old.lines().filter_map(Cell::parse).filter(|it| it.suite != new[0].suite).collect();
    cells.extend_from_slice(new);
    cells.sort_by_key(|cell| SUITES.iter().position(|suite| suite.name == cell.suite));
    let rows: String = cells.iter().map(Cell::row).collect();
    fs::write(
        docs.join("speed.tsv"),
        format!("suite\tcall\tsize\tbackstay\tbest peer\tpeer\tratio\n{rows}"),
    )?;
    fs::write(docs.join("speed.svg"), page::plot(&cells)?)?;
    let text = fs::read_to_string(docs.join("speed.md"))?;
    let (before, rest) = text.split_once(MARK).context("docs/speed.md has no place for the table")?;
    let after = rest.split_once("\n\n").map_or("", |it| it.1);
    Ok(fs::write(docs.join("speed.md"), format!("{before}{MARK}{}\n{after}", page::table(&cells)))?)
}

pub fn main(args: Args) -> Result<()> {
    let run = |command: &mut Command| {
        ensure!(command.current_dir(crate::root()).status()?.success(), "{command:?} failed");
        Ok(())
    };
    run(Command::new(crate::root().join("scripts/peer")).arg("install"))?;
    if args.backstay.is_none() {
        run(Command::new(env!("CARGO")).args(["build", "--release", "--package", "backstay-cli"]))?;
    }
    let backstay = fs::canonicalize(args.backstay.unwrap_or(crate::root().join("target/release/backstay")))?;
    let folder = tempfile::tempdir()?;
    let bench = Bench { backstay, folder: folder.path().into(), rounds: args.rounds };
    for suite in
        SUITES.iter().filter(|it| args.suites.is_empty() || args.suites.iter().any(|name| name == it.name))
    {
        let cells = bench.measure(suite)?;
        let (mean, worst) = summary(&cells);
        print!("{}", cells.iter().map(Cell::row).collect::<String>());
        println!(
            "{}: {mean:.2}x the best peer; worst {:.2}x ({} {})",
            suite.title,
            worst.ratio(),
            worst.name,
            worst.size
        );
        if !args.no_docs {
            record(&cells)?;
        }
    }
    Ok(())
}
