//! The ways in which ranks that know nothing of each other swap their first cards.

mod pmi;
mod threads;

use std::os::fd::BorrowedFd;
use std::str::FromStr;

pub(super) use threads::Threads;

use super::deadline::Deadline;
use super::{Key, startup_error};
use crate::Result;
use crate::settings::{Settings, Variables};

/// Whatever started the job, as a store of cards.
pub(super) trait Launcher: Send + Sync {
    /// Stores this rank's card for `round`, and waits until every rank has. Gives up if `neighbour` hangs up.
    fn publish(
        &self,
        round: u32,
        card: &[u8],
        deadline: Deadline,
        neighbour: Option<BorrowedFd>,
    ) -> Result<()>;

    /// The cards that the first `count` ranks published in `round`.
    fn fetch(&self, round: u32, count: usize, deadline: Deadline) -> Result<Vec<Vec<u8>>>;

    /// A socket that hangs up when the launcher has gone.
    fn lifeline(&self) -> Option<BorrowedFd<'_>> {
        None
    }

    /// No more rounds will follow.
    fn started(&self) {}

    fn finalize(&self) {}

    fn abort(&self, _code: i32) {}
}

/// What a rank knows before it has met any other.
pub(super) struct Start {
    pub rank: usize,
    pub size: usize,
    /// Absent where rank 0 draws it and the launcher carries it.
    pub key: Option<Key>,
    pub launcher: Box<dyn Launcher>,
}

/// Finds out what started this process.
pub(super) fn detect(variables: &Variables, settings: &Settings) -> Result<Start> {
    let deadline = Deadline::after(settings.startup_timeout);
    if variables.get("PMI_FD").or(variables.get("PMI_PORT")).is_some() {
        return pmi::start(variables, deadline);
    }
    Ok(Threads::starts(1)?.remove(0))
}

/// The number in the launcher's variable `name`.
fn number<T: FromStr>(variables: &Variables, name: &str) -> Result<T> {
    let text =
        variables.get(name).ok_or_else(|| startup_error(format!("the launcher did not set {name}")))?;
    text.parse().map_err(|_| startup_error(format!("{name}={} is not a valid number", text.escape_debug())))
}
