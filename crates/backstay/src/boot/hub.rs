//! The ranks of one host, joined by local sockets to whichever came first: their leader.

use std::io::{IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::thread;
use std::time::Duration;

use rustc_hash::FxHashSet;
use rustix::event::{PollFd, PollFlags};
use rustix::io::{Errno, retry_on_intr};
use rustix::net::{
    self, AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, ReturnFlags,
    SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketAddrUnix, SocketFlags, SocketType, sockopt,
};
use rustix::process::{Pid, PidfdFlags, Resource, Rlimit, geteuid, getrlimit, pidfd_open, setrlimit};
use zerocopy::{FromBytes, IntoBytes};

use super::deadline::Deadline;
use super::{Key, Roster, startup_error};
use crate::{Error, Result};

/// How often a leader looks whether a rank that has yet to connect is dead.
const LIVENESS_INTERVAL: Duration = Duration::from_millis(200);
/// Starts every message, since an empty one reads like a closed socket.
const MARK: u8 = b'b';
const MOST_SHARED: usize = 16;

pub(super) enum Hub {
    Leader(Vec<Follower>),
    Follower { leader: OwnedFd },
}

pub(super) struct Follower {
    rank: usize,
    socket: OwnedFd,
}

fn failed(error: Errno) -> Error {
    Error::system("reach the other ranks on this host", error)
}

impl Hub {
    /// Meets the other ranks that hold `host_key`. Only the leader calls `write_roster`; all get its result.
    pub fn meet(
        rank: usize,
        host_key: Key,
        deadline: Deadline,
        write_roster: impl FnOnce() -> Result<OwnedFd>,
    ) -> Result<(Self, Roster)> {
        let name = format!("backstay-{}", hex::encode(host_key.mac(b"hub")));
        let address = SocketAddrUnix::new_abstract_name(name.as_bytes()).map_err(failed)?;
        loop {
            let flags = SocketFlags::CLOEXEC | SocketFlags::NONBLOCK;
            let socket =
                net::socket_with(AddressFamily::UNIX, SocketType::SEQPACKET, flags, None).map_err(failed)?;
            match net::bind(&socket, &address) {
                Ok(()) => return Self::lead(rank, host_key, &socket, deadline, write_roster),
                Err(Errno::ADDRINUSE) => {}
                Err(error) => return Err(failed(error)),
            }
            match net::connect(&socket, &address) {
                Ok(()) => return Self::follow(rank, host_key, socket, deadline),
                // The leader has its name but does not listen yet, or its queue is full.
                Err(Errno::CONNREFUSED | Errno::AGAIN) if !deadline.passed() => {
                    thread::sleep(Duration::from_millis(1))
                }
                Err(error) => return Err(failed(error)),
            }
        }
    }

    fn follow(rank: usize, host_key: Key, leader: OwnedFd, deadline: Deadline) -> Result<(Self, Roster)> {
        if sockopt::socket_peercred(&leader).map_err(failed)?.uid != geteuid() {
            return Err(startup_error("another user's process holds this job's socket on this host"));
        }
        // If the leader has gone, the wait for the roster says why.
        send(&leader, &[&host_key.mac(rank.as_bytes()), rank.as_bytes()].concat(), &[]).ok();
        let roster = Roster::map(&receive_share(&leader, deadline)?[0])?;
        Ok((Self::Follower { leader }, roster))
    }

    fn lead(
        rank: usize,
        host_key: Key,
        listener: &OwnedFd,
        deadline: Deadline,
        write_roster: impl FnOnce() -> Result<OwnedFd>,
    ) -> Result<(Self, Roster)> {
        net::listen(listener, i32::MAX).map_err(failed)?;
        let memory = write_roster()?;
        let roster = Roster::map(&memory)?;
        let mut followers = Vec::new();
        let admitted = admit(rank, host_key, listener, &roster, deadline, &mut followers);
        followers.sort_by_key(|follower| follower.rank);
        let hub = Self::Leader(followers);
        hub.share(&roster, deadline, || admitted.map(|()| vec![memory]))?;
        Ok((hub, roster))
    }

    /// The leader calls `make`, and every rank gets what it made, or its error.
    pub fn share(
        &self,
        roster: &Roster,
        deadline: Deadline,
        make: impl FnOnce() -> Result<Vec<OwnedFd>>,
    ) -> Result<Vec<OwnedFd>> {
        let followers = match self {
            Self::Leader(followers) => followers,
            Self::Follower { leader } => return receive_share(leader, deadline),
        };
        let mut made = make();
        for follower in followers {
            let sent = match &made {
                Ok(shared) => send_shared(&follower.socket, shared, deadline),
                Err(error) => send(&follower.socket, error.to_string().as_bytes(), &[]),
            };
            match sent {
                Err(Errno::PIPE | Errno::CONNRESET) if made.is_ok() => {
                    made = Err(left(roster, follower.rank))
                }
                Err(error) if made.is_ok() => made = Err(failed(error)),
                _ => {}
            }
        }
        made
    }

    /// Shares what the leader makes of the cards of all the host's ranks, in their order.
    pub fn gather_and_share(
        &self,
        rank: usize,
        card: &[u8],
        roster: &Roster,
        deadline: Deadline,
        make: impl FnOnce(Vec<Vec<u8>>) -> Result<Vec<OwnedFd>>,
    ) -> Result<Vec<OwnedFd>> {
        match self {
            Self::Leader(followers) => self.share(roster, deadline, || {
                let mut cards = gather(followers, roster, deadline)?;
                cards.insert(roster.local_index(rank), card.to_vec());
                make(cards)
            }),
            Self::Follower { leader } => match send(leader, card, &[]) {
                // A leader that has gone may have said why.
                Ok(()) | Err(Errno::PIPE | Errno::CONNRESET) => receive_share(leader, deadline),
                Err(error) => Err(failed(error)),
            },
        }
    }

    /// A follower's socket, which hangs up if its leader dies.
    pub fn leader(&self) -> Option<BorrowedFd<'_>> {
        match self {
            Self::Leader(_) => None,
            Self::Follower { leader } => Some(leader.as_fd()),
        }
    }
}

/// Accepts the host's other ranks. Strangers are known by their process id and dropped unread.
fn admit(
    me: usize,
    host_key: Key,
    listener: &OwnedFd,
    roster: &Roster,
    deadline: Deadline,
    followers: &mut Vec<Follower>,
) -> Result<()> {
    let ranks = roster.ranks_on(roster.host_of(me));
    make_room_for_sockets(ranks.len());
    let pids: FxHashSet<u32> = ranks.iter().map(|&rank| roster.pid(rank)).collect();
    let mut awaited: FxHashSet<usize> = ranks.iter().copied().filter(|&rank| rank != me).collect();
    while !awaited.is_empty() {
        let mut absent = ranks.iter().copied().filter(|rank| awaited.contains(rank));
        if deadline.passed() {
            return Err(deadline.never_arrived(&absent.collect::<Vec<_>>()));
        }
        if !deadline.within(LIVENESS_INTERVAL).wait(&mut [PollFd::new(listener, PollFlags::IN)])? {
            match absent.find(|&rank| has_exited(roster.pid(rank))) {
                Some(dead) => return Err(left(roster, dead)),
                None => continue,
            }
        }
        let socket =
            net::accept_with(listener, SocketFlags::CLOEXEC | SocketFlags::NONBLOCK).map_err(failed)?;
        let is_ours = sockopt::socket_peercred(&socket)
            .is_ok_and(|peer| pids.contains(&(peer.pid.as_raw_pid() as u32)));
        if is_ours
            && let Received::Message(hello, _) = receive(&socket, deadline)?
            && let Some((tag, rank)) = hello.split_first_chunk()
            && host_key.verifies(rank, *tag)
            && let Ok(rank) = usize::read_from_bytes(rank)
            && awaited.remove(&rank)
        {
            followers.push(Follower { rank, socket });
        }
    }
    Ok(())
}

fn gather(followers: &[Follower], roster: &Roster, deadline: Deadline) -> Result<Vec<Vec<u8>>> {
    let (mut cards, mut absent) = (Vec::new(), Vec::new());
    for follower in followers {
        loop {
            match receive(&follower.socket, deadline.within(LIVENESS_INTERVAL))? {
                Received::Message(card, _) => cards.push(card),
                Received::Closed => return Err(left(roster, follower.rank)),
                Received::Nothing if deadline.passed() => absent.push(follower.rank),
                Received::Nothing => {
                    match followers.iter().find(|other| is_ready(other.socket.as_fd(), PollFlags::RDHUP)) {
                        Some(gone) => return Err(left(roster, gone.rank)),
                        None => continue,
                    }
                }
            }
            break;
        }
    }
    if absent.is_empty() { Ok(cards) } else { Err(deadline.never_arrived(&absent)) }
}

fn left(roster: &Roster, rank: usize) -> Error {
    startup_error(format!("{} ended during start-up", roster.describe(rank))).with_peer(rank)
}

fn is_ready(fd: BorrowedFd, flags: PollFlags) -> bool {
    Deadline::after(Duration::ZERO).wait(&mut [PollFd::new(&fd, flags)]).unwrap_or(false)
}

fn has_exited(pid: u32) -> bool {
    match Pid::from_raw(pid as i32).map(|pid| pidfd_open(pid, PidfdFlags::empty())) {
        Some(Ok(process)) => is_ready(process.as_fd(), PollFlags::IN),
        gone => matches!(gone, Some(Err(Errno::SRCH))),
    }
}

/// Raises the soft limit on open files where `count` sockets would take over a quarter of it.
pub(super) fn make_room_for_sockets(count: usize) {
    let Rlimit { current: Some(current), maximum } = getrlimit(Resource::Nofile) else { return };
    if count as u64 > current / 4 {
        let wanted = (current + count as u64).min(maximum.unwrap_or(u64::MAX));
        // If this fails, so will an accept, with the error that names the limit.
        setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).ok();
    }
}

fn send_shared(socket: &OwnedFd, shared: &[OwnedFd], deadline: Deadline) -> rustix::io::Result<()> {
    let shared: Vec<BorrowedFd> = shared.iter().map(AsFd::as_fd).collect();
    loop {
        match send(socket, &[], &shared) {
            // A user may have only so many descriptors on their way at once.
            Err(Errno::TOOMANYREFS) if !deadline.passed() => thread::sleep(Duration::from_millis(1)),
            sent => return sent,
        }
    }
}

fn send(socket: &OwnedFd, message: &[u8], shared: &[BorrowedFd]) -> rustix::io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_SHARED))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    if !shared.is_empty() && !control.push(SendAncillaryMessage::ScmRights(shared)) {
        return Err(Errno::TOOBIG);
    }
    let parts = [IoSlice::new(&[MARK]), IoSlice::new(message)];
    retry_on_intr(|| net::sendmsg(socket, &parts, &mut control, SendFlags::NOSIGNAL)).map(drop)
}

enum Received {
    Message(Vec<u8>, Vec<OwnedFd>),
    Closed,
    Nothing,
}

fn receive(socket: &OwnedFd, deadline: Deadline) -> Result<Received> {
    let length = loop {
        match net::recv(socket, &mut [0; 0], RecvFlags::PEEK | RecvFlags::TRUNC) {
            Ok((_, 0)) => return Ok(Received::Closed),
            Ok((_, length)) => break length,
            Err(Errno::AGAIN) if !deadline.wait(&mut [PollFd::new(socket, PollFlags::IN)])? => {
                return Ok(Received::Nothing);
            }
            // A reset is reported once, ahead of the messages that came before it.
            Err(Errno::AGAIN | Errno::CONNRESET) => {}
            Err(error) => return Err(failed(error)),
        }
    };
    let mut message = vec![0; length - 1];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_SHARED))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let mut mark = [0];
    let mut parts = [IoSliceMut::new(&mut mark), IoSliceMut::new(&mut message)];
    loop {
        match net::recvmsg(socket, &mut parts, &mut control, RecvFlags::CMSG_CLOEXEC) {
            // The kernel drops descriptors that the receiver has no room for.
            Ok(received) if received.flags.contains(ReturnFlags::CTRUNC) => return Err(failed(Errno::MFILE)),
            Ok(_) => break,
            Err(Errno::CONNRESET) => {}
            Err(error) => return Err(failed(error)),
        }
    }
    let shared = control.drain().find_map(|item| match item {
        RecvAncillaryMessage::ScmRights(fds) => Some(fds.collect()),
        _ => None,
    });
    Ok(Received::Message(message, shared.unwrap_or_default()))
}

fn receive_share(leader: &OwnedFd, deadline: Deadline) -> Result<Vec<OwnedFd>> {
    let leader_name = || match sockopt::socket_peercred(leader) {
        Ok(peer) => format!("the rank with process id {} on this host", peer.pid.as_raw_pid()),
        Err(_) => "a rank on this host".into(),
    };
    match receive(leader, deadline.with_grace())? {
        Received::Message(reason, shared) if reason.is_empty() => Ok(shared),
        Received::Message(reason, _) => Err(startup_error(String::from_utf8_lossy(&reason))),
        Received::Closed => Err(startup_error(format!("{} ended during start-up", leader_name()))),
        Received::Nothing => Err(deadline.missed(&format!("{} does not answer", leader_name()))),
    }
}
