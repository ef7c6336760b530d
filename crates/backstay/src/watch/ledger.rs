//! The notices that one watcher knows, and what follows from them.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::notice::{Failure, Notice, Scope};

#[derive(Clone, Default)]
pub(super) struct Ledger {
    notices: Vec<Arc<Notice>>,
    ids: FxHashSet<u64>,
    digest: u64,
    failed: FxHashSet<usize>,
    left: FxHashSet<usize>,
    pub closed: bool,
    pub over: Option<i32>,
    pub in_minority: bool,
}

impl Ledger {
    /// Takes `notice` in. If it is news, returns the ranks that it newly removes from the job.
    pub fn add(&mut self, notice: &Arc<Notice>) -> Option<Vec<usize>> {
        let id = notice.id();
        if !self.ids.insert(id) {
            return None;
        }
        self.digest ^= id;
        self.notices.push(notice.clone());
        let mut removed = Vec::new();
        match &**notice {
            Notice::Failed(failure) => match &failure.scope {
                Scope::Ranks(ranks) => {
                    removed.extend(ranks.iter().filter(|&rank| self.is_present(rank)));
                    self.failed.extend(ranks.iter());
                }
                Scope::Minority => self.in_minority = true,
                _ => {}
            },
            Notice::Left(ranks) => {
                removed.extend(ranks.iter().filter(|&rank| self.is_present(rank)));
                self.left.extend(ranks.iter());
            }
            Notice::Closed => self.closed = true,
            Notice::Over { code } => self.over = Some(*code),
            _ => {}
        }
        Some(removed)
    }

    pub fn notices(&self) -> &[Arc<Notice>] {
        &self.notices
    }

    pub fn knows(&self, notice: &Notice) -> bool {
        self.ids.contains(&notice.id())
    }

    /// Equal for ledgers that know the same.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub fn has_failed(&self, rank: usize) -> bool {
        self.failed.contains(&rank)
    }

    pub fn left(&self) -> &FxHashSet<usize> {
        &self.left
    }

    pub fn is_present(&self, rank: usize) -> bool {
        !self.failed.contains(&rank) && !self.left.contains(&rank)
    }

    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.notices.iter().filter_map(|notice| match &**notice {
            Notice::Failed(failure) => Some(&**failure),
            _ => None,
        })
    }

    pub fn has_failure(&self, scope: &Scope) -> bool {
        self.failures().any(|failure| failure.scope == *scope)
    }

    /// The failures that the user has not been shown.
    pub fn untold(&self) -> impl Iterator<Item = &Failure> {
        self.failures().filter(|failure| !self.knows(&Notice::Told(failure.id())))
    }
}
