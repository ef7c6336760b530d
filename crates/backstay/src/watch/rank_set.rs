//! Sets of ranks as runs, so that "any rank of the job" costs two numbers.

use serde::{Deserialize, Serialize};

/// Ranks of a job.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RankSet(Vec<(usize, usize)>);

impl RankSet {
    /// The ranks, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.0.iter().flat_map(|&(first, last)| first..=last)
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `rank` is one of them.
    pub fn contains(&self, rank: usize) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&rank))
    }

    /// The ranks that are in any of `sets`.
    pub fn union<'a>(sets: impl Iterator<Item = &'a Self>) -> Self {
        let mut runs: Vec<(usize, usize)> = sets.flat_map(|set| &set.0).copied().collect();
        runs.sort_unstable();
        runs.dedup_by(|next, run| {
            let joins = next.0 <= run.1 + 1;
            run.1 = if joins { run.1.max(next.1) } else { run.1 };
            joins
        });
        Self(runs)
    }

    /// The rank, if there is exactly one.
    pub fn only(&self) -> Option<usize> {
        match self.0[..] {
            [(first, last)] if first == last => Some(first),
            _ => None,
        }
    }
}

impl FromIterator<usize> for RankSet {
    fn from_iter<I: IntoIterator<Item = usize>>(ranks: I) -> Self {
        let mut ranks: Vec<usize> = ranks.into_iter().collect();
        ranks.sort_unstable();
        Self(ranks.chunk_by(|a, b| a + 1 >= *b).map(|run| (run[0], run[run.len() - 1])).collect())
    }
}

impl std::fmt::Display for RankSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&crate::fault::text::ranks(self.iter()))
    }
}
