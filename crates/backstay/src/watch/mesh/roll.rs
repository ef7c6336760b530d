//! A roll call: the hosts that can hear each other find out who they are, by merging bit sets.

use std::time::Instant;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::watch) struct HostSet(Vec<u64>);

impl HostSet {
    pub fn contains(&self, host: usize) -> bool {
        self.0[host / 64] >> (host % 64) & 1 == 1
    }
}

pub(super) struct Roll {
    pub present: HostSet,
    pub began: Instant,
    pub grew: Instant,
    /// When the neighbours are next told, if they have not heard the latest.
    pub pass_on: Option<Instant>,
}

impl Roll {
    pub fn new(now: Instant, me: usize, hosts: usize) -> Self {
        let mut present = HostSet(vec![0; hosts.div_ceil(64)]);
        present.0[me / 64] = 1 << (me % 64);
        Self { present, began: now, grew: now, pass_on: Some(now) }
    }

    /// Returns whether `others` had anyone new.
    pub fn merge(&mut self, others: &HostSet) -> bool {
        let mut grew = false;
        for (ours, theirs) in self.present.0.iter_mut().zip(&others.0) {
            grew |= theirs & !*ours != 0;
            *ours |= theirs;
        }
        grew
    }
}
