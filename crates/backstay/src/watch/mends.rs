//! What a rank says about the links that it mends: a line when a path is lost, one when it is back, and a summary.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use crate::fault::text::counted;
use crate::fault::{Evidence, Fact, Symptom};

/// A path that flaps would otherwise drown the program's output.
const LINES: u32 = 8;
/// A line waits this long, since a peer's death breaks its links before it is known, and is no fault of theirs.
const HOLD: Duration = Duration::from_millis(200);

/// How many faults a rank has mended, or is mending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MendCounts {
    /// How often a link lost a path.
    pub lost: u64,
    /// How often it got one back.
    pub back: u64,
    /// How many completions failed on the way, flushes included.
    pub completion_errors: u64,
}

#[derive(Default)]
struct Path {
    /// The peers that it does not reach now, each with what went wrong.
    down: BTreeMap<usize, Vec<Evidence>>,
    losses: u64,
    lines: u32,
}

#[derive(Default)]
pub(super) struct Mends {
    paths: BTreeMap<String, Path>,
    counters: BTreeMap<String, u64>,
    pub counts: MendCounts,
    /// Each with when it is due, and its peer.
    held: VecDeque<(Instant, usize, String)>,
}

impl Mends {
    /// Returns whether this deserves a line: the first peer that a path loses speaks for the others.
    pub fn lost(&mut self, peer: usize, path: &str, evidence: Vec<Evidence>) -> bool {
        self.counts.lost += 1;
        for seen in &evidence {
            match &seen.fact {
                Fact::Completion { .. } => self.counts.completion_errors += seen.count,
                Fact::Counter { name, rise } => *self.counters.entry(name.clone()).or_default() += rise,
                _ => {}
            }
        }
        let path = self.paths.entry(path.into()).or_default();
        path.losses += 1;
        let is_first = path.down.is_empty();
        path.down.insert(peer, evidence);
        path.lines += u32::from(is_first);
        is_first && path.lines <= LINES
    }

    /// Returns whether this deserves a line.
    pub fn back(&mut self, peer: usize, path: &str) -> bool {
        let Some(path) = self.paths.get_mut(path) else { return false };
        let was_down = path.down.remove(&peer).is_some();
        self.counts.back += u64::from(was_down);
        was_down && path.down.is_empty() && path.lines <= LINES
    }

    pub fn hold(&mut self, peer: usize, line: String) {
        self.held.push_back((Instant::now() + HOLD, peer, line));
    }

    pub fn next_line_due(&self) -> Option<Instant> {
        self.held.front().map(|line| line.0)
    }

    /// The lines that are due, or `all` of them.
    pub fn take_lines(&mut self, all: bool) -> Vec<String> {
        let due = self.held.partition_point(|line| all || line.0 <= Instant::now());
        self.held.drain(..due).map(|line| line.2).collect()
    }

    /// A peer that has failed will not be back, and must not hide later losses of its paths.
    pub fn forget(&mut self, peer: usize) {
        self.held.retain(|line| line.1 != peer);
        for path in self.paths.values_mut() {
            path.losses -= u64::from(path.down.remove(&peer).is_some());
        }
    }

    pub fn unmended(&self) -> Vec<Evidence> {
        self.paths.values().flat_map(|path| path.down.values().flatten()).cloned().collect()
    }

    pub fn summary(&self) -> Option<String> {
        let paths = self.paths.iter().filter(|(_, path)| path.losses > 0).map(|(name, path)| {
            let state = if path.down.is_empty() { "" } else { ", still down" };
            format!("{} on {name}{state}", counted(path.losses, "fault"))
        });
        let mut text = paths.reduce(|all, next| format!("{all}; {next}"))?;
        for (name, rise) in &self.counters {
            text += &format!("\n  {name} rose by {rise}");
            text.extend(Symptom::of(name).map(|symptom| format!(", which points to {}", symptom.points_to)));
        }
        Some(text)
    }
}
