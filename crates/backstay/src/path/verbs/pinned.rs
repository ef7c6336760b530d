//! Memory that adapters read or write in place.
//!
//! A registration is never looked up by address once its owner may have let the memory go, so none can be stale.

use backstay_verbs::{Access, Port, Region};
use smallvec::SmallVec;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::lane::Lane;
use super::{MOST_LANES, Verbs};

/// A run of memory, registered on each rail when it is first used there. Dropping it takes all access away.
pub(crate) struct Pinned {
    start: usize,
    len: usize,
    access: Access,
    rails: SmallVec<[Registration; 2]>,
}

#[derive(Default)]
enum Registration {
    #[default]
    Untried,
    Made(Region),
    /// As under a low memlock limit. The data then goes through the rail's own buffers.
    Refused,
}

/// What a peer needs to read some memory.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(crate) struct Source {
    address: u64,
    /// For each lane, the session in which it may be read, or 0. The owner takes the memory back by ending those
    /// sessions, so a key that has been reused for other memory is never tried.
    sessions: [u32; MOST_LANES],
    keys: [u32; MOST_LANES],
}

impl Source {
    /// The address at `offset`, and the key for `lane`, if it may be read there.
    pub(super) fn on(&self, lane: &Lane, offset: usize) -> Option<(u64, u32)> {
        let place = usize::from(lane.place);
        (self.sessions[place] == lane.session.number())
            .then(|| (self.address + offset as u64, self.keys[place]))
    }
}

impl Pinned {
    /// # Safety
    /// The memory must stay mapped for as long as the result lives.
    pub unsafe fn new(start: *const u8, len: usize, access: Access) -> Self {
        Self { start: start as usize, len, access, rails: SmallVec::new() }
    }

    pub fn holds(&self, start: *const u8, len: usize) -> bool {
        self.start <= start as usize && start as usize + len <= self.start + self.len
    }

    pub(super) fn region(&mut self, rail: usize, port: &Port) -> Option<&Region> {
        if self.rails.len() <= rail {
            self.rails.resize_with(rail + 1, Registration::default);
        }
        let registration = &mut self.rails[rail];
        let wanted = match &*registration {
            Registration::Untried => true,
            Registration::Made(region) => !region.is_on(port),
            Registration::Refused => false,
        };
        if wanted {
            // SAFETY: the promise made to `new`.
            let region = unsafe { Region::new(port, self.start as *const u8, self.len, self.access) };
            *registration = region.map_or_else(|error| refused(port, &error), Registration::Made);
        }
        if let Registration::Made(region) = registration { Some(region) } else { None }
    }
}

#[cold]
fn refused(port: &Port, error: &backstay_verbs::Error) -> Registration {
    static SAID: std::sync::Once = std::sync::Once::new();
    SAID.call_once(|| eprintln!("backstay: {port}: {error}; such messages are copied, which is slower"));
    Registration::Refused
}

impl Verbs {
    /// Lets the peer of `carrier` read `memory` from `start` on, over each of its lanes that is up. The others are
    /// asked to connect, for next time. There is no offer unless the carrier is among the lanes.
    pub fn offer(&mut self, carrier: usize, memory: &mut Pinned, start: *const u8) -> Option<Source> {
        let mut source = Source { address: start as u64, sessions: [0; MOST_LANES], keys: [0; MOST_LANES] };
        for (place, lane) in self.lanes_to(self.peer_of(carrier)).enumerate() {
            let rail = self.lanes[lane].rail;
            if !self.is_up(lane) {
                self.want(lane);
            } else if let Some(region) = memory.region(rail, &self.rails[rail].port) {
                source.sessions[place] = self.lanes[lane].session.number();
                source.keys[place] = region.remote_key();
                self.lanes[lane].offered = true;
            }
        }
        source.on(&self.lanes[carrier], 0).and(Some(source))
    }
}
