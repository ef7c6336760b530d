//! The ways in which ranks that know nothing of each other swap their first cards.

mod detect;
mod meeting;
mod pmi;
mod pmix;
mod presence;
mod threads;

use std::os::fd::BorrowedFd;
use std::str::FromStr;

pub(super) use detect::start;
pub use meeting::Invitation;
pub(super) use meeting::Venue;
pub(super) use threads::Threads;

use super::deadline::Deadline;
use super::{Key, startup_error};
use crate::Result;
use crate::settings::Variables;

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
    /// Mixed into the job's key, where others could read the cards on their way.
    pub secret: Key,
    pub launcher: Box<dyn Launcher>,
}

/// The number in the launcher's variable `name`.
fn number<T: FromStr>(variables: &Variables, name: &str) -> Result<T> {
    let text =
        variables.get(name).ok_or_else(|| startup_error(format!("the launcher did not set {name}")))?;
    text.parse().map_err(|_| startup_error(format!("{name}={} is not a valid number", text.escape_debug())))
}
