//! The PMI-1.1 server: lines of `key=value` words on a socket that each rank inherits.
//!
//! Each host keeps the whole store. Only a barrier goes to the director, with what was put since the last.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use anyhow::Result;
use rustix::event::epoll::{self, EventData, EventFlags};
use rustix::io::Errno;

use crate::run::plan::Plan;
use crate::run::wire::{Entries, Event, Up};

/// Hydra's limits, which clients have been built around.
const LONGEST_KEY: usize = 64;
const LONGEST_VALUE: usize = 1024;
/// A rank that sends a longer line is not speaking PMI, and its socket is closed.
const LONGEST_LINE: usize = 1 << 20;

/// The protocol, without I/O.
struct Store {
    name: String,
    /// By rank.
    programs: Vec<usize>,
    local_ranks: usize,
    entries: HashMap<String, String>,
    fresh: Entries,
    in_barrier: HashSet<usize>,
}

impl Store {
    fn new(plan: &Plan, host: usize, name: String) -> Self {
        let hosts: Vec<usize> = plan.places.iter().map(|place| place.host).collect();
        let mapping = Some(process_mapping(&hosts)).filter(|text| text.len() < LONGEST_VALUE);
        Self {
            name,
            programs: plan.places.iter().map(|place| place.program).collect(),
            local_ranks: hosts.iter().filter(|&&of_rank| of_rank == host).count(),
            entries: mapping.map(|text| ("PMI_process_mapping".into(), text)).into_iter().collect(),
            fresh: Vec::new(),
            in_barrier: HashSet::new(),
        }
    }

    /// The reply to `line`, if it has one yet.
    fn answer(&mut self, rank: usize, line: &str, outbox: &mut Vec<Up>) -> Option<String> {
        let field = |name: &str| line.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
        let mut tell = |event| outbox.push(Up::Rank(rank, event));
        // A request to spawn takes many lines, of which only the last is answered.
        let command = if line == "endcmd" { "spawn" } else { field("cmd")? };
        Some(match command {
            "init" => {
                let known = field("pmi_version") == Some("1");
                known.then(|| tell(Event::Initialised));
                format!("response_to_init pmi_version=1 pmi_subversion=1 rc={}", if known { 0 } else { -1 })
            }
            "get_maxes" => {
                format!("maxes kvsname_max=256 keylen_max={LONGEST_KEY} vallen_max={LONGEST_VALUE} rc=0")
            }
            "get_appnum" => format!("appnum appnum={} rc=0", self.programs[rank]),
            "get_universe_size" => format!("universe_size size={} rc=0", self.programs.len()),
            "get_my_kvsname" => format!("my_kvsname kvsname={} rc=0", self.name),
            "put" => match field("key").zip(field("value")) {
                Some((key, value)) if key.len() <= LONGEST_KEY && value.len() <= LONGEST_VALUE => {
                    self.entries.insert(key.into(), value.into());
                    self.fresh.push((key.into(), value.into()));
                    "put_result rc=0 msg=success".into()
                }
                _ => "put_result rc=-1 msg=missing_or_overlong_key_or_value".into(),
            },
            "get" => match field("key").and_then(|key| self.entries.get(key)) {
                Some(value) => format!("get_result rc=0 msg=success value={value}"),
                None => "get_result rc=-1 msg=key_not_found value=unknown".into(),
            },
            "barrier_in" => {
                if self.in_barrier.insert(rank) && self.in_barrier.len() == self.local_ranks {
                    outbox.push(Up::Barrier(std::mem::take(&mut self.fresh)));
                }
                return None;
            }
            "finalize" => {
                tell(Event::Finalised);
                "finalize_ack rc=0".into()
            }
            "abort" => {
                tell(Event::Aborted {
                    code: field("exitcode").and_then(|code| code.parse().ok()).unwrap_or(1),
                });
                return None;
            }
            _ => format!("{}_result rc=-1 msg=not_supported", command.trim_end_matches("_name")),
        })
    }
}

/// Each rank's host in MPICH's notation: runs of (first host, hosts, ranks on each).
fn process_mapping(hosts: &[usize]) -> String {
    let runs: Vec<(usize, usize)> = hosts.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
    let blocks = runs.chunk_by(|a, b| a.0 + 1 == b.0 && a.1 == b.1);
    blocks.fold(String::from("(vector"), |mut text, block| {
        _ = write!(text, ",({},{},{})", block[0].0, block.len(), block[0].1);
        text
    }) + ")"
}

struct Client {
    socket: UnixStream,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    /// Whether it is slow to read. No more of its requests are taken until it has.
    behind: bool,
}

pub struct Pmi {
    store: Store,
    epoll: OwnedFd,
    clients: HashMap<usize, Client>,
}

impl Pmi {
    pub fn new(plan: &Plan, host: usize, name: String) -> Result<Self> {
        let epoll = epoll::create(epoll::CreateFlags::CLOEXEC)?;
        Ok(Self { store: Store::new(plan, host, name), epoll, clients: HashMap::new() })
    }

    pub fn add(&mut self, rank: usize, socket: UnixStream) -> Result<()> {
        socket.set_nonblocking(true)?;
        epoll::add(&self.epoll, &socket, EventData::new_u64(rank as u64), EventFlags::IN)?;
        self.clients.insert(rank, Client { socket, unread: Vec::new(), unsent: Vec::new(), behind: false });
        Ok(())
    }

    pub fn serve(&mut self, outbox: &mut Vec<Up>) -> Result<()> {
        for rank in super::ready_keys(&self.epoll)?.into_iter().map(|key| key as usize) {
            if self.clients.get(&rank).is_some_and(|client| !client.behind) {
                self.read(rank, outbox);
            }
            self.write(rank)?;
        }
        Ok(())
    }

    /// Takes in all that `rank` has sent.
    pub fn drain(&mut self, rank: usize, outbox: &mut Vec<Up>) -> Result<()> {
        while self.read(rank, outbox) {}
        self.write(rank)
    }

    /// Ends the barrier.
    pub fn release(&mut self, entries: Entries) -> Result<()> {
        self.store.entries.extend(entries);
        for rank in std::mem::take(&mut self.store.in_barrier) {
            self.clients.entry(rank).and_modify(|client| client.unsent.extend(b"cmd=barrier_out rc=0\n"));
            self.write(rank)?;
        }
        Ok(())
    }

    /// Reads once and answers. Returns whether there may be more.
    fn read(&mut self, rank: usize, outbox: &mut Vec<Up>) -> bool {
        let Some(client) = self.clients.get_mut(&rank) else { return false };
        let mut buffer = [MaybeUninit::uninit(); 1 << 14];
        match rustix::io::read(&client.socket, &mut buffer) {
            Err(Errno::AGAIN) => return false,
            Ok((fresh, _)) if !fresh.is_empty() && client.unread.len() <= LONGEST_LINE => {
                for piece in fresh.split_inclusive(|byte| *byte == b'\n') {
                    client.unread.extend_from_slice(piece);
                    if piece.ends_with(b"\n") {
                        let line = String::from_utf8_lossy(&client.unread);
                        let reply = self.store.answer(rank, line.trim_end(), outbox);
                        client
                            .unsent
                            .extend(reply.map(|reply| format!("cmd={reply}\n")).unwrap_or_default().bytes());
                        client.unread.clear();
                    }
                }
            }
            _ => _ = self.clients.remove(&rank),
        }
        true
    }

    fn write(&mut self, rank: usize) -> Result<()> {
        let Some(client) = self.clients.get_mut(&rank).filter(|client| !client.unsent.is_empty()) else {
            return Ok(());
        };
        match rustix::io::write(&client.socket, &client.unsent) {
            Ok(sent) => _ = client.unsent.drain(..sent),
            Err(Errno::AGAIN) => {}
            // The rank has gone, but its last lines are still to be read.
            Err(_) => client.unsent.clear(),
        }
        let behind = !client.unsent.is_empty();
        if std::mem::replace(&mut client.behind, behind) != behind {
            let interest = if behind { EventFlags::OUT } else { EventFlags::IN };
            epoll::modify(&self.epoll, &client.socket, EventData::new_u64(rank as u64), interest)?;
        }
        Ok(())
    }
}

impl AsFd for Pmi {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.epoll.as_fd()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mapping_folds_like_hosts() {
        assert_eq!(process_mapping(&[0, 0, 0]), "(vector,(0,1,3))");
        assert_eq!(process_mapping(&[0, 0, 1, 1, 2]), "(vector,(0,2,2),(2,1,1))");
        assert_eq!(process_mapping(&[0, 1, 0, 1]), "(vector,(0,2,1),(0,2,1))");
    }
}
