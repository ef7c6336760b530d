//! One rank's view of its job.

use std::net::{SocketAddr, TcpListener};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use zerocopy::IntoBytes;

use super::deadline::Deadline;
use super::hub::Hub;
use super::launcher::{self, Launcher, Start, Threads};
use super::listen::{LOOPBACK, listen_on, outside_addresses};
use super::roster::Place;
use super::{Cards, Invitation, Key, RankTable, Roster, startup_error};
use crate::settings::{Settings, Variables};
use crate::{Class, Error, Result};

/// The most ranks that a job can have.
const MOST_RANKS: usize = 1 << 24;

/// A rank's place in its job, and the means to set up the rest of the library with the others.
pub struct Job {
    /// This rank.
    pub rank: usize,
    /// How many ranks there are.
    pub size: usize,
    /// The secret that they share.
    pub key: Key,
    /// This rank's settings.
    pub settings: Settings,
    /// Who is where.
    pub roster: Arc<Roster>,
    /// Set this before joining, and a failure never ends this process, not even during start-up.
    pub outlives_failures: bool,
    launcher: Box<dyn Launcher>,
    /// Absent once start-up is over.
    startup: Mutex<Option<Startup>>,
}

struct Startup {
    hub: Hub,
    round: u32,
}

impl Job {
    /// Joins the job that this process was started in. Without a launcher that is a job of one rank.
    pub fn from_env() -> Result<Self> {
        let variables = Variables::from_env();
        let settings = variables.settings()?;
        let start = launcher::start(&variables, &settings)?;
        if start.rank == 0 {
            for caveat in variables.readings().filter_map(|reading| reading.caveat()) {
                eprintln!("backstay: {caveat}");
            }
        }
        Self::assemble(start, Place::here()?, settings)
    }

    /// Joins, as `rank` of `size`, the job that `invitation` is for. It needs no launcher.
    pub fn from_invitation(
        invitation: &Invitation,
        rank: usize,
        size: usize,
        settings: Settings,
    ) -> Result<Self> {
        check_rank(rank, size)?;
        Self::assemble(invitation.start(rank, size, &settings)?, Place::here()?, settings)
    }

    /// Joins, as `rank`, the job that `table` describes. It needs no launcher.
    pub fn from_rank_table(table: &RankTable, rank: usize, settings: Settings) -> Result<Self> {
        check_rank(rank, table.size())?;
        Self::assemble(table.venue().start(rank, table.size(), &settings)?, Place::here()?, settings)
    }

    /// A job whose ranks are threads of this process, each on the pretend host that `host_of` gives it.
    ///
    /// # Panics
    /// If the operating system refuses; [`Job::try_in_threads`] returns that as an error.
    pub fn in_threads(host_of: &[usize], settings: Settings) -> Vec<Self> {
        Self::try_in_threads(host_of, settings).expect("a job of threads can be put together")
    }

    /// Like [`Job::in_threads`], with errors as values.
    pub fn try_in_threads(host_of: &[usize], settings: Settings) -> Result<Vec<Self>> {
        let (here, pretend) = (Place::here()?, host_of.iter().any(|&host| host != 0));
        let assemble = |start: Start| {
            let place =
                if pretend { here.named(format!("host{}", host_of[start.rank]).as_bytes()) } else { here };
            Self::assemble(start, place, settings.clone())
        };
        let starts = Threads::starts(host_of.len());
        thread::scope(|scope| {
            let threads: Vec<_> = starts.into_iter().map(|start| scope.spawn(|| assemble(start))).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    pub(super) fn assemble(start: Start, here: Place, settings: Settings) -> Result<Self> {
        let Start { rank, size, secret, launcher } = start;
        check_rank(rank, size)?;
        let deadline = || Deadline::after(settings.startup_timeout);
        let salt = (rank == 0).then(Key::random).transpose()?;
        launcher.publish(0, &[here.as_bytes(), salt.as_slice().as_bytes()].concat(), deadline(), None)?;
        let first_card = launcher.fetch(0, 1, deadline())?.concat();
        Place::from_card(0, &first_card)?;
        let key = secret.derive(&first_card);
        let (hub, roster) = Hub::meet(rank, key.derive(&here.host), deadline(), || {
            let cards = launcher.fetch(0, size, deadline())?;
            let places = cards.iter().enumerate().map(|(rank, card)| Place::from_card(rank, card));
            Roster::write(&places.collect::<Result<Vec<_>>>()?, &here)
        })?;
        let startup = Mutex::new(Some(Startup { hub, round: 0 }));
        Ok(Self {
            rank,
            size,
            key,
            settings,
            roster: Arc::new(roster),
            outlives_failures: false,
            launcher,
            startup,
        })
    }

    /// Collective over this host: one of its ranks calls `make`, and all get the result.
    pub fn share_on_host(&self, make: impl FnOnce() -> Result<OwnedFd>) -> Result<OwnedFd> {
        Ok(self.share_all_on_host(|| Ok(vec![make()?]))?.remove(0))
    }

    /// Like [`Job::share_on_host`], for up to 16 descriptors.
    pub fn share_all_on_host(&self, make: impl FnOnce() -> Result<Vec<OwnedFd>>) -> Result<Vec<OwnedFd>> {
        let startup = self.startup();
        startup.as_ref().ok_or_else(already_started)?.hub.share(&self.roster, self.deadline(), make)
    }

    /// Collective over the job: every rank gives a card, and gets them all.
    pub fn exchange(&self, card: &[u8]) -> Result<Cards> {
        let mut startup = self.startup();
        let Startup { hub, round } = startup.as_mut().ok_or_else(already_started)?;
        let deadline = self.deadline();
        let memory = if self.roster.hosts() == 1 {
            hub.gather_and_share(self.rank, card, &self.roster, deadline, |cards| {
                Ok(vec![Cards::write(&cards)?])
            })?
        } else {
            *round += 1;
            let published = self.launcher.publish(*round, card, deadline, hub.leader());
            if hub.leader().is_some() {
                published.clone()?;
            }
            let fetch = || published.and_then(|()| self.launcher.fetch(*round, self.size, self.deadline()));
            hub.share(&self.roster, self.deadline(), || Ok(vec![Cards::write(&fetch()?)?]))?
        };
        Cards::map(&memory[0])
    }

    /// A nonblocking listener and the addresses that lead to it, best first. A job on one host listens on loopback alone.
    pub fn listen(&self) -> Result<(TcpListener, Vec<SocketAddr>)> {
        listen_on(
            &if self.roster.one_network() { vec![LOOPBACK] } else { outside_addresses(&self.settings)? },
            0,
        )
    }

    /// Closes the sockets of start-up. After it there is no more sharing or exchanging.
    pub fn started(&self) {
        self.startup().take();
        self.launcher.started();
    }

    /// A socket to poll for a hang-up, which means that the launcher has gone. It must not be read.
    pub fn lifeline(&self) -> Option<BorrowedFd<'_>> {
        self.launcher.lifeline()
    }

    /// Tells the launcher that this rank has finished well.
    pub fn finalize(&self) {
        self.launcher.finalize();
    }

    /// Asks the launcher to end the job with `code`.
    pub fn abort(&self, code: i32) {
        self.launcher.abort(code);
    }

    fn startup(&self) -> MutexGuard<'_, Option<Startup>> {
        self.startup.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn deadline(&self) -> Deadline {
        Deadline::after(self.settings.startup_timeout)
    }
}

pub(super) fn check_rank(rank: usize, size: usize) -> Result<()> {
    if !(1..=MOST_RANKS).contains(&size) {
        return Err(Error::new(Class::Arg, format!("a job has 1 to {MOST_RANKS} ranks, not {size}")));
    } else if rank >= size {
        return Err(Error::new(Class::Rank, format!("there is no rank {rank} in a job of {size}")));
    }
    Ok(())
}

fn already_started() -> Error {
    startup_error("start-up is over")
}
