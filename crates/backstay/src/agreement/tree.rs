//! The tree over which an agreement runs, which closes over the ranks that have failed.

use std::collections::BTreeSet;

const FAN_OUT: usize = 8;

/// One rank's view of the tree. Views differ until all have heard of the same failures.
pub(super) struct Tree {
    pub me: usize,
    pub size: usize,
    pub failed: BTreeSet<usize>,
}

impl Tree {
    /// The nearest living ancestor, or else the lowest living rank. That one is the root, and has no parent.
    pub fn parent(&self) -> Option<usize> {
        let above = |rank: &usize| Some(rank.checked_sub(1)? / FAN_OUT);
        let ancestors = std::iter::successors(above(&self.me), above);
        ancestors.chain(0..self.me).find(|rank| !self.failed.contains(rank))
    }

    /// The ranks whose parent this one is.
    pub fn children(&self) -> Vec<usize> {
        let mut children = Vec::new();
        let mut pending = vec![if self.parent().is_some() { self.me } else { 0 }];
        while let Some(rank) = pending.pop() {
            if rank == self.me || self.failed.contains(&rank) {
                pending.extend(
                    (1..=FAN_OUT).map(|step| rank * FAN_OUT + step).filter(|&child| child < self.size),
                );
            } else {
                children.push(rank);
            }
        }
        children
    }
}
