//! Who is where.

use std::fs;
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;

use rustc_hash::{FxHashMap, FxHashSet};
use rustix::thread::{CpuSet, sched_getaffinity};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::cards::Cards;
use super::key::digest;
use super::startup_error;
use crate::{Error, Result};

/// Changes with anything that ranks say to each other, so that unlike builds refuse each other.
const VERSION: &str = concat!("backstay ", env!("CARGO_PKG_VERSION"));

/// Where a rank runs.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(super) struct Place {
    version: [u8; 16],
    /// The running kernel, whose ranks compete for cores.
    machine: [u8; 16],
    /// The machine and network namespace, whose ranks reach each other over loopback.
    pub network: [u8; 16],
    /// The network, process namespace and host name, whose ranks share memory and see each other's process ids.
    pub host: [u8; 16],
    /// A bit for each core that the rank may use.
    cores: [u8; CpuSet::MAX_CPU / 8],
    name: [u8; 64],
    pid: u32,
}

impl Place {
    pub fn here() -> Result<Self> {
        let unknown = |error| Error::system("tell from /proc which host this is", error);
        let boot = fs::read("/proc/sys/kernel/random/boot_id").map_err(unknown)?;
        let namespace = |kind| {
            fs::metadata(format!("/proc/thread-self/ns/{kind}")).map(|link| link.ino()).map_err(unknown)
        };
        let network = digest(&[&boot, namespace("net")?.as_bytes()].concat());
        let host = digest(&[&network, namespace("pid")?.as_bytes()].concat());
        // The call fails on machines with more cores than the set holds.
        let allowed = sched_getaffinity(None).ok();
        let mut cores = [0; CpuSet::MAX_CPU / 8];
        for core in (0..CpuSet::MAX_CPU).filter(|&core| allowed.as_ref().is_none_or(|set| set.is_set(core))) {
            cores[core / 8] |= 1 << (core % 8);
        }
        let (version, machine, pid) = (digest(VERSION.as_bytes()), digest(&boot), std::process::id());
        let place = Self { version, machine, network, host, cores, name: [0; 64], pid };
        Ok(place.named(rustix::system::uname().nodename().to_bytes()))
    }

    /// The same place, on a host of its own called `name`.
    pub fn named(mut self, name: &[u8]) -> Self {
        self.host = digest(&[&self.host, name].concat());
        self.name = std::array::from_fn(|index| name.get(index).copied().unwrap_or(0));
        self
    }

    pub fn from_card(rank: usize, card: &[u8]) -> Result<Self> {
        let place = Self::read_from_prefix(card).ok().map(|(place, _)| place);
        place.filter(|place| place.version == digest(VERSION.as_bytes())).ok_or_else(|| {
            startup_error(format!("rank {rank} runs another version of the library; this one is {VERSION}"))
                .with_peer(rank)
        })
    }
}

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
struct Summary {
    hosts: usize,
    networks: usize,
    ranks_on_machine: usize,
    cores_on_machine: usize,
}

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
struct Seat {
    host: usize,
    local_index: usize,
    pid: usize,
}

// The roster's cards: these two, then for each host its name and its ranks.
const SUMMARY: usize = 0;
const SEATS: usize = 1;
const HOSTS: usize = 2;

/// The host and process of every rank. Hosts are numbered in the order of their lowest ranks.
pub struct Roster(Cards);

impl Roster {
    /// The host that `rank` runs on.
    #[inline]
    pub fn host_of(&self, rank: usize) -> usize {
        self.seat(rank).host
    }

    /// How many hosts the job has.
    #[inline]
    pub fn hosts(&self) -> usize {
        self.summary().hosts
    }

    /// What `host` calls itself.
    pub fn host_name(&self, host: usize) -> &str {
        str::from_utf8(self.0.of(HOSTS + 2 * host)).expect("names are stored as text")
    }

    /// The ranks on `host`, in ascending order.
    #[inline]
    pub fn ranks_on(&self, host: usize) -> &[usize] {
        <[usize]>::ref_from_bytes(self.0.of(HOSTS + 2 * host + 1)).expect("cards are aligned")
    }

    /// Where `rank` stands among the ranks on its host.
    #[inline]
    pub fn local_index(&self, rank: usize) -> usize {
        self.seat(rank).local_index
    }

    /// The process id of `rank`, on its own host.
    #[inline]
    pub fn pid(&self, rank: usize) -> u32 {
        self.seat(rank).pid as u32
    }

    /// Whether this machine's ranks outnumber the cores that they may use.
    pub fn crowded(&self) -> bool {
        self.summary().ranks_on_machine > self.summary().cores_on_machine
    }

    /// Whether all ranks reach each other over loopback.
    pub fn one_network(&self) -> bool {
        self.summary().networks == 1
    }

    /// `rank` and its host, for messages.
    pub fn describe(&self, rank: usize) -> String {
        format!("rank {rank} on {}", self.host_name(self.host_of(rank)).escape_debug())
    }

    #[inline]
    fn summary(&self) -> &Summary {
        Summary::ref_from_bytes(self.0.of(SUMMARY)).expect("cards are aligned")
    }

    #[inline]
    fn seat(&self, rank: usize) -> &Seat {
        &<[Seat]>::ref_from_bytes(self.0.of(SEATS)).expect("cards are aligned")[rank]
    }

    /// Writes the roster for the ranks on the host of `here`.
    pub(super) fn write(places: &[Place], here: &Place) -> Result<OwnedFd> {
        let mut numbers = FxHashMap::default();
        let mut hosts: Vec<Vec<usize>> = Vec::new();
        let mut seats = Vec::with_capacity(places.len());
        for (rank, place) in places.iter().enumerate() {
            let host = *numbers.entry(place.host).or_insert_with(|| {
                hosts.push(Vec::new());
                hosts.len() - 1
            });
            seats.push(Seat { host, local_index: hosts[host].len(), pid: place.pid as usize });
            hosts[host].push(rank);
        }
        let neighbours = || places.iter().filter(|place| place.machine == here.machine);
        let cores_in =
            |byte: usize| neighbours().fold(0, |all, place| all | place.cores[byte]).count_ones() as usize;
        let summary = Summary {
            hosts: hosts.len(),
            networks: places.iter().map(|place| place.network).collect::<FxHashSet<_>>().len(),
            ranks_on_machine: neighbours().count(),
            cores_on_machine: (0..here.cores.len()).map(cores_in).sum(),
        };
        let mut cards = vec![summary.as_bytes().to_vec(), seats.as_bytes().to_vec()];
        for ranks in &hosts {
            let name = String::from_utf8_lossy(&places[ranks[0]].name);
            cards.extend([name.trim_end_matches('\0').into(), ranks.as_bytes().to_vec()]);
        }
        Cards::write(&cards)
    }

    /// A roster of hosts named `host0`, `host1`, ..., with no processes behind it.
    #[cfg(test)]
    pub(crate) fn pretend(hosts: usize, ranks_a_host: usize) -> Self {
        let here = Place::here().unwrap();
        let place = |host| {
            vec![Place { machine: [0; 16], ..here.named(format!("host{host}").as_bytes()) }; ranks_a_host]
        };
        Self::map(&Self::write(&(0..hosts).flat_map(place).collect::<Vec<_>>(), &here).unwrap()).unwrap()
    }

    pub(super) fn map(memory: &OwnedFd) -> Result<Self> {
        Cards::map(memory).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_bound_to_cores_of_their_own_are_not_crowded() {
        let crowded = |masks: &[u8]| {
            let bound = |&mask| Place {
                cores: std::array::from_fn(|byte| if byte == 0 { mask } else { 0 }),
                ..Place::here().unwrap()
            };
            let places: Vec<Place> = masks.iter().map(bound).collect();
            Roster::map(&Roster::write(&places, &places[0]).unwrap()).unwrap().crowded()
        };
        assert!(!crowded(&[0b01, 0b10]));
        assert!(crowded(&[0b01, 0b01]));
        assert!(crowded(&[0b11, 0b11, 0b11]));
    }
}
