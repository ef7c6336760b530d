//! Ranks that are threads of one process, and so also a job of one rank.

use std::os::fd::BorrowedFd;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::{Launcher, Start};
use crate::Result;
use crate::boot::deadline::Deadline;
use crate::boot::{Key, startup_error};

pub(in crate::boot) struct Threads {
    rank: usize,
    size: usize,
    shared: Arc<(Mutex<Store>, Condvar)>,
}

#[derive(Default)]
struct Store {
    /// By round, then by rank.
    cards: Vec<Vec<Option<Vec<u8>>>>,
    gone: Vec<usize>,
}

impl Threads {
    pub fn starts(size: usize) -> Vec<Start> {
        let shared = Arc::default();
        let launcher = |rank| Box::new(Self { rank, size, shared: Arc::clone(&shared) });
        (0..size).map(|rank| Start { rank, size, secret: Key::NONE, launcher: launcher(rank) }).collect()
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Launcher for Threads {
    fn publish(&self, round: u32, card: &[u8], deadline: Deadline, _: Option<BorrowedFd>) -> Result<()> {
        let (round, mut store) = (round as usize, self.store());
        while store.cards.len() <= round {
            store.cards.push(vec![None; self.size]);
        }
        store.cards[round][self.rank] = Some(card.to_vec());
        loop {
            let absent: Vec<usize> =
                (0..self.size).filter(|&rank| store.cards[round][rank].is_none()).collect();
            if absent.is_empty() {
                self.shared.1.notify_all();
                return Ok(());
            } else if let Some(&gone) = store.gone.iter().find(|rank| absent.contains(rank)) {
                return Err(startup_error(format!("rank {gone} ended during start-up")).with_peer(gone));
            } else if deadline.passed() {
                return Err(deadline.never_arrived(&absent));
            }
            store =
                self.shared.1.wait_timeout(store, deadline.left()).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn fetch(&self, round: u32, count: usize, _: Deadline) -> Result<Vec<Vec<u8>>> {
        Ok(self.store().cards[round as usize].iter().take(count).flatten().cloned().collect())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.store().gone.push(self.rank);
        self.shared.1.notify_all();
    }
}
