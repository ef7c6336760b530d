//! RDMA, over every usable port.
//!
//! A *rail* is one of this host's ports. A *lane* is the reliable connection to one peer on one rail: it carries
//! messages in order, and reads the peer's memory. A lane may go down at any moment, losing what it had, and then
//! connects itself again. Making up for the loss is the link's job.

mod completions;
mod connect;
mod inject;
mod lane;
mod mend;
mod outage;
mod pinned;
mod rail;
mod resolver;
mod session;
mod signal;

use std::collections::VecDeque;
use std::ops::Range;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::time::{Duration, Instant};

use backstay_fault::{Evidence, Party};
use backstay_verbs::Completion;
use rustc_hash::FxHashMap;
use rustix::event::epoll;
use zerocopy::{FromBytes, IntoBytes};

use self::inject::Injection;
use self::lane::Lane;
pub(crate) use self::pinned::{Pinned, Source};
use self::rail::Rail;
pub(crate) use self::rail::SLOT;
use self::resolver::Resolver;
use self::session::Stage;
use self::signal::Endpoint;
use crate::boot::{Cards, Job, Key};
use crate::{Error, Result, rdma};

/// The most rails that are used between two ranks.
pub(crate) const MOST_LANES: usize = 16;

pub(crate) enum Event {
    /// A message has come. Hand it to [`Verbs::release`] once it has been read.
    Arrived { lane: usize, parcel: Parcel },
    /// The lane's oldest read has finished.
    Read { lane: usize },
    /// The lane has come up, or has room again.
    Open { lane: usize },
    /// The lane has been reset. Its messages in both directions end here, and its reads are void.
    Down { lane: usize },
    /// The lane has failed, as seen from this end.
    Lost { lane: usize, why: String, evidence: Vec<Evidence> },
    /// A lane that was lost is up again.
    Back { lane: usize },
    /// The lane's peer has finished.
    Left { lane: usize },
}

impl Event {
    #[inline]
    pub fn lane(&self) -> usize {
        use Event::{Arrived, Back, Down, Left, Lost, Open, Read};
        let (Arrived { lane, .. }
        | Read { lane }
        | Open { lane }
        | Down { lane }
        | Lost { lane, .. }
        | Back { lane }
        | Left { lane }) = self;
        *lane
    }
}

/// A message in a receive buffer.
pub(crate) struct Parcel {
    rail: usize,
    slot: usize,
    len: usize,
}

pub(crate) struct Verbs {
    job: Arc<Job>,
    key: Key,
    cards: Option<Arc<Cards>>,
    /// Before the rails, so that no connection outlives the buffers that it uses.
    lanes: Vec<Lane>,
    rails: Vec<Rail>,
    lanes_of: FxHashMap<usize, Range<usize>>,
    /// The lanes that have requests outstanding or a timer running.
    attended: Vec<usize>,
    completions: VecDeque<(usize, Completion)>,
    batch: Vec<Completion>,
    events: VecDeque<Event>,
    resolver: Resolver,
    injection: Option<Injection>,
    poller: OwnedFd,
    next_look: Instant,
    /// Mends are spaced out, so that a troubled fabric does not get a storm of them.
    next_mend: Instant,
    stall_time: Duration,
}

impl Verbs {
    /// Opens every usable port. If there is none, gives the reasons: none at all on a host without a device.
    pub fn open(job: &Arc<Job>) -> Result<std::result::Result<Self, Vec<String>>> {
        let settings = &job.settings;
        let injection = settings.inject.as_deref().map(Injection::parse).transpose()?.flatten();
        let (ports, mut problems) = rdma::ports(settings);
        let mut working = Vec::new();
        for port in &ports {
            match port.standing(settings.rdma_gid_index) {
                Ok(standing) => working.push((port, standing)),
                Err(error) => problems.push(format!("{port}: {error}")),
            }
        }
        let (mut rails, mut failures) = (Vec::new(), Vec::new());
        for &(port, standing) in &working {
            match Rail::open(port, standing, budget(working.len())) {
                Ok(rail) => rails.push(rail),
                Err(error) => failures.push(format!("{port}: {error}")),
            }
        }
        if rails.is_empty() {
            return Ok(Err([failures, problems].concat()));
        }
        for failure in failures {
            eprintln!("backstay: {} does without {failure}", job.roster.describe(job.rank));
        }
        let refused = |cause: std::io::Error| Error::system("set up RDMA", cause);
        // Where the first failure is final, an adapter that is about to give its status is the better witness.
        let grace =
            rdma::timers(settings).patience().filter(|&time| !settings.heal && time < Duration::from_secs(1));
        let verbs = Self {
            job: job.clone(),
            key: job.key.derive(b"verbs"),
            cards: None,
            lanes: Vec::new(),
            rails,
            lanes_of: FxHashMap::default(),
            attended: Vec::new(),
            completions: VecDeque::new(),
            batch: Vec::new(),
            events: VecDeque::new(),
            resolver: Resolver::new().map_err(refused)?,
            injection,
            poller: epoll::create(epoll::CreateFlags::CLOEXEC).map_err(|cause| refused(cause.into()))?,
            next_look: Instant::now(),
            next_mend: Instant::now(),
            stall_time: settings.stall_time + grace.unwrap_or_default(),
        };
        verbs.listen_to(&[verbs.resolver.as_fd()]).map_err(refused)?;
        for rail in &verbs.rails {
            verbs.listen_to(&[rail.port.as_fd(), rail.queue.as_fd()]).map_err(refused)?;
        }
        Ok(Ok(verbs))
    }

    fn listen_to(&self, fds: &[BorrowedFd]) -> std::io::Result<()> {
        let add = |fd| epoll::add(&self.poller, fd, epoll::EventData::new_u64(0), epoll::EventFlags::IN);
        Ok(fds.iter().try_for_each(add)?)
    }

    /// The descriptors of a device that has gone stay readable.
    fn stop_listening(&self, rail: usize) {
        for fd in [self.rails[rail].port.as_fd(), self.rails[rail].queue.as_fd()] {
            // It fails only if this has been done before.
            let _ = epoll::delete(&self.poller, fd);
        }
    }

    /// What the other ranks need to reach a rank that has `verbs`. Its card starts with this.
    pub fn card(verbs: Option<&Self>) -> Vec<u8> {
        let endpoints: Vec<_> =
            verbs.iter().flat_map(|it| &it.rails).take(u8::MAX.into()).map(Rail::endpoint).collect();
        [&[endpoints.len() as u8], endpoints.as_bytes()].concat()
    }

    /// What follows that in a card.
    pub fn rest_of(card: &[u8]) -> &[u8] {
        split(card).1
    }

    pub fn introduce(&mut self, cards: Arc<Cards>) {
        self.cards = Some(cards);
    }

    fn endpoints(&self, rank: usize) -> &[Endpoint] {
        self.cards.as_ref().map_or(&[], |cards| split(cards.of(rank)).0)
    }

    /// The lanes to `peer`, best first; none if no rail leads there. They connect only once they are wanted.
    pub fn lanes_to(&mut self, peer: usize) -> Range<usize> {
        if let Some(lanes) = self.lanes_of.get(&peer) {
            return lanes.clone();
        }
        let (ours, theirs) = (self.endpoints(self.job.rank), self.endpoints(peer).to_vec());
        let addresses = |endpoints: &[Endpoint]| endpoints.iter().map(|it| it.address).collect::<Vec<_>>();
        let mut rails = rdma::rails(&addresses(ours), &addresses(&theirs), self.job.rank < peer);
        rails.truncate(MOST_LANES);
        // The pairs of ranks of two hosts take turns at the fastest rails, for what is too small to be spread.
        let speed =
            |&(near, far): &(usize, usize)| ours[near].address.gigabits().min(theirs[far].address.gigabits());
        let fastest = rails.iter().take_while(|rail| speed(rail) == speed(&rails[0])).count();
        let turn = self.job.roster.local_index(self.job.rank) + self.job.roster.local_index(peer);
        rails[..fastest].rotate_left(turn % fastest.max(1));
        let lanes = self.lanes.len()..self.lanes.len() + rails.len();
        for (place, (rail, far)) in rails.into_iter().enumerate() {
            self.lanes.push(Lane::new(peer, place as u8, rail, theirs[far], self.stall_time));
        }
        self.lanes_of.insert(peer, lanes.clone());
        lanes
    }

    #[inline]
    pub fn peer_of(&self, lane: usize) -> usize {
        self.lanes[lane].peer
    }

    #[inline]
    pub fn is_up(&self, lane: usize) -> bool {
        self.lanes[lane].session.stage() == Stage::Up
    }

    /// Whether it is up, and has been for long enough to be trusted again.
    pub fn is_rested(&self, lane: usize, now: Instant) -> bool {
        self.lanes[lane].session.is_rested(now)
    }

    /// Whether its failure has been reported, and it has not come back.
    pub fn is_lost(&self, lane: usize) -> bool {
        self.lanes[lane].lost
    }

    /// The name of its port on this host.
    pub fn name(&self, lane: usize) -> String {
        self.rails[self.lanes[lane].rail].port.to_string()
    }

    /// Its two ends, ours first.
    fn ends(&self, lane: usize) -> [Party; 2] {
        let (Lane { peer, far, rail, .. }, roster) = (&self.lanes[lane], &self.job.roster);
        [(self.job.rank, &self.rails[*rail].endpoint()), (*peer, far)].map(|(rank, endpoint)| {
            let party = Party::rank(rank).on(roster.host_name(roster.host_of(rank)));
            party.with_port(endpoint.name()).with_alias(endpoint.address.to_string())
        })
    }
}

fn split(card: &[u8]) -> (&[Endpoint], &[u8]) {
    let parts =
        card.split_first().map(|(&count, rest)| <[Endpoint]>::ref_from_prefix_with_elems(rest, count.into()));
    parts.and_then(std::result::Result::ok).unwrap_or_default()
}

/// Each rail's share of the memory that may be locked. Half of it all is left for buffers in transfer.
fn budget(rails: usize) -> usize {
    backstay_verbs::memlock_limit().map_or(usize::MAX, |limit| limit as usize / 2 / rails)
}

/// After [`Verbs::arm`], it is readable when `poll` or `tick` has work.
impl AsFd for Verbs {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.poller.as_fd()
    }
}
