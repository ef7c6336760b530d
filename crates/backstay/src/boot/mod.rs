//! Putting a job together: who am I, who else is there, and how do we trust each other.
//!
//! Ranks swap one small card each through whatever launched them. One rank a host fetches the cards and the others map
//! its copy, so that the work on a host grows with the job's size and not with its square.

mod cards;
mod deadline;
pub mod door;
mod hub;
mod job;
mod key;
mod launcher;
mod listen;
mod rank_table;
mod roster;
mod secret;
#[cfg(test)]
mod tests;

pub use cards::Cards;
pub use door::{Arrival, Door};
pub use job::Job;
pub use key::Key;
pub use launcher::Invitation;
pub use rank_table::RankTable;
pub use roster::Roster;

use crate::{Class, Error};

fn startup_error(message: impl Into<String>) -> Error {
    Error::new(Class::Startup, message)
}
