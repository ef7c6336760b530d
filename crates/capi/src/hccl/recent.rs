//! The communicators that a thread has used lately, which it then reaches with no atomic write.
//!
//! Taking the registry's lock would wait for the last call's stores to reach the other ranks, which costs a short
//! collective a tenth of its time. The price is that a destroyed communicator's memory stays until each thread that
//! used it makes a call on another, or ends.

use std::cell::RefCell;
use std::sync::Arc;

use super::communicator::{COMMUNICATORS, Communicator};
use super::outcome::Outcome;
use super::registry::Handle;

const MOST: usize = 16;

thread_local! {
    static RECENT: RefCell<Vec<(Handle, Arc<Communicator>)>> = const { RefCell::new(Vec::new()) };
}

/// Runs `work` on the communicator that `handle` names.
#[inline(always)]
pub fn with_communicator<T>(handle: Handle, work: impl FnOnce(&Communicator) -> Outcome<T>) -> Outcome<T> {
    // Out of its slot meanwhile, which a thread that is ending no longer has.
    let mut recent = RECENT.try_with(RefCell::take).unwrap_or_default();
    let known = recent.iter().position(|(known, _)| *known == handle).filter(|_| COMMUNICATORS.knows(handle));
    let outcome =
        known.map_or_else(|| remember(&mut recent, handle), Ok).and_then(|index| work(&recent[index].1));
    RECENT.try_with(|slot| slot.replace(recent)).ok();
    outcome
}

#[cold]
fn remember(recent: &mut Vec<(Handle, Arc<Communicator>)>, handle: Handle) -> Outcome<usize> {
    recent.retain(|(known, _)| COMMUNICATORS.knows(*known));
    recent.truncate(MOST - 1);
    recent.insert(0, (handle, Arc::clone(&COMMUNICATORS.get(handle)?.communicator)));
    Ok(0)
}

/// Lets go of `handle`'s communicator in this thread.
pub fn forget(handle: Handle) {
    RECENT.try_with(|recent| recent.borrow_mut().retain(|(known, _)| *known != handle)).ok();
}
