//! Nonblocking TCP connections between ranks, each end having proved that it holds the job's key.

mod handshake;
#[cfg(test)]
mod tests;

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, ErrorKind, Read};
use std::mem::MaybeUninit;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use handshake::Message;
use rustc_hash::FxHashMap;
use rustix::event::Timespec;
use rustix::event::epoll::{self, EventData, EventFlags};
use rustix::net::SendFlags;
use socket2::{Domain, Socket, Type};
use zerocopy::IntoBytes;

use super::Key;
use super::key::random_bytes;
use crate::{Error, Result};

/// How long an address has to itself before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(250);
/// Long enough for the kernel to repeat a lost SYN once.
const CONNECT_TIME: Duration = Duration::from_millis(2500);
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
/// How long the listener rests when the process is out of descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// How many connections may wait without having shown the key. The oldest makes room.
const MOST_STRANGERS: usize = 128;
/// How often a dial starts over when its peer hangs up on it, as it does to make room.
const REDIALS: u8 = 3;
const LISTENER: u64 = 0;

/// What [`Door::poll`] has to report.
#[derive(Debug)]
pub enum Arrival {
    /// A connection whose other end is `peer`. It is nonblocking, and sends without delay.
    Connected {
        /// The rank at the other end.
        peer: usize,
        /// The connection.
        stream: TcpStream,
        /// Whether this end asked for it.
        dialled: bool,
    },
    /// A dial has failed at every address.
    Unreachable {
        /// The rank that was dialled.
        peer: usize,
        /// Why. Its kind is `ConnectionRefused` only if every address refused.
        error: io::Error,
    },
}

/// Makes and accepts connections. Call [`Door::poll`] until it gives `None` whenever the door's descriptor is readable
/// or its deadline has come.
pub struct Door {
    listener: Option<TcpListener>,
    epoll: OwnedFd,
    key: Key,
    me: usize,
    /// By token. Tokens only grow, so the oldest comes first.
    attempts: BTreeMap<u64, Attempt>,
    last_token: u64,
    strangers: BTreeSet<u64>,
    dials: FxHashMap<usize, Dial>,
    accept_at: Option<Instant>,
    /// No timer is due before this.
    due: Option<Instant>,
    arrivals: VecDeque<Arrival>,
}

struct Dial {
    untried: VecDeque<SocketAddr>,
    next_at: Instant,
    attempts: Vec<u64>,
    redials: u8,
    error: Option<io::Error>,
}

impl Dial {
    fn note(&mut self, error: io::Error) {
        if self.error.as_ref().is_none_or(|earlier| earlier.kind() == ErrorKind::ConnectionRefused) {
            self.error = Some(error);
        }
    }
}

struct Attempt {
    stream: TcpStream,
    stage: Stage,
    /// The peer and address, where this end dials.
    target: Option<(usize, SocketAddr)>,
    incoming: Message,
    filled: usize,
    expires: Instant,
}

#[derive(Clone, Copy)]
enum Stage {
    Connecting,
    Greeted(Message),
    Accepted,
    Replied(Message),
}

impl Door {
    /// The door of rank `me`, which answers on `listener`.
    pub fn new(listener: TcpListener, key: Key, me: usize) -> Result<Self> {
        let mut door = Self::outward(key, me)?;
        listener.set_nonblocking(true).and_then(|()| door.register(&listener, LISTENER)).map_err(unusable)?;
        door.listener = Some(listener);
        Ok(door)
    }

    /// A door that only dials.
    pub fn outward(key: Key, me: usize) -> Result<Self> {
        Ok(Self {
            listener: None,
            epoll: epoll::create(epoll::CreateFlags::CLOEXEC).map_err(unusable)?,
            key: key.derive(b"door"),
            me,
            attempts: BTreeMap::new(),
            last_token: LISTENER,
            strangers: BTreeSet::new(),
            dials: FxHashMap::default(),
            accept_at: None,
            due: None,
            arrivals: VecDeque::new(),
        })
    }

    /// Starts to connect to `peer`, unless that is under way. Exactly one dialled [`Arrival`] follows.
    pub fn dial(&mut self, peer: usize, addresses: &[SocketAddr]) {
        if let Entry::Vacant(dial) = self.dials.entry(peer) {
            let (now, untried) = (Instant::now(), addresses.iter().copied().collect());
            dial.insert(Dial { untried, next_at: now, attempts: Vec::new(), redials: REDIALS, error: None });
            self.try_next_address(peer, now);
        }
    }

    /// Gives up a dial that is under way.
    pub fn cancel(&mut self, peer: usize) {
        for token in self.dials.remove(&peer).into_iter().flat_map(|dial| dial.attempts) {
            self.remove(token);
        }
    }

    /// Moves every handshake on, and gives the next result.
    pub fn poll(&mut self, now: Instant) -> Option<Arrival> {
        if self.arrivals.is_empty() {
            let mut events = [MaybeUninit::uninit(); 256];
            // An interrupted wait leaves the descriptor readable, so the caller comes back.
            if let Ok((ready, _)) = epoll::wait(&self.epoll, &mut events, Some(&Timespec::default())) {
                for event in ready {
                    match event.data.u64() {
                        LISTENER => self.accept(now),
                        token => self.advance(token, now),
                    }
                }
            }
            if self.due.is_some_and(|due| due <= now) {
                self.run_timers(now);
            }
        }
        self.arrivals.pop_front()
    }

    /// When [`Door::poll`] is next due even if the descriptor stays quiet.
    pub fn deadline(&self) -> Option<Instant> {
        if !self.arrivals.is_empty() {
            return Some(Instant::now());
        }
        self.due.filter(|_| !self.attempts.is_empty() || self.accept_at.is_some())
    }

    fn wake_at(&mut self, time: Instant) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    /// Edge-triggered, so that neither an idle writable socket nor a listener that cannot accept keeps the door readable.
    fn register(&self, socket: impl AsFd, token: u64) -> io::Result<()> {
        let flags = EventFlags::IN | EventFlags::OUT | EventFlags::ET;
        Ok(epoll::add(&self.epoll, socket, EventData::new_u64(token), flags)?)
    }

    fn add(
        &mut self,
        stream: TcpStream,
        target: Option<(usize, SocketAddr)>,
        now: Instant,
    ) -> io::Result<u64> {
        stream.set_nodelay(true)?;
        self.last_token += 1;
        self.register(&stream, self.last_token)?;
        let (stage, time) = if target.is_some() {
            (Stage::Connecting, CONNECT_TIME)
        } else {
            (Stage::Accepted, HANDSHAKE_TIME)
        };
        let attempt =
            Attempt { stream, stage, target, incoming: Message::default(), filled: 0, expires: now + time };
        self.attempts.insert(self.last_token, attempt);
        self.wake_at(now + time);
        Ok(self.last_token)
    }

    fn remove(&mut self, token: u64) -> Option<Attempt> {
        self.strangers.remove(&token);
        let attempt = self.attempts.remove(&token)?;
        // It is registered, so this cannot fail.
        epoll::delete(&self.epoll, &attempt.stream).ok();
        Some(attempt)
    }

    fn accept(&mut self, now: Instant) {
        self.accept_at = None;
        // Bounded, so that a flood cannot keep the caller here.
        for _ in 0..MOST_STRANGERS {
            let Some(listener) = &self.listener else { return };
            let accepted =
                listener.accept().and_then(|(stream, _)| stream.set_nonblocking(true).map(|()| stream));
            match accepted.and_then(|stream| self.add(stream, None, now)) {
                Ok(token) => {
                    self.strangers.insert(token);
                    self.advance(token, now);
                    if self.strangers.len() > MOST_STRANGERS {
                        self.strangers.pop_first().map(|oldest| self.remove(oldest));
                    }
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(_) => return self.accept_again_at(now + ACCEPT_PAUSE),
            }
        }
        self.accept_again_at(now);
    }

    fn accept_again_at(&mut self, time: Instant) {
        self.accept_at = Some(time);
        self.wake_at(time);
    }

    fn try_next_address(&mut self, peer: usize, now: Instant) {
        let Some(mut dial) = self.dials.remove(&peer) else { return };
        while let Some(address) = dial.untried.pop_front() {
            match start_connecting(address).and_then(|stream| self.add(stream, Some((peer, address)), now)) {
                Ok(token) => {
                    dial.attempts.push(token);
                    dial.next_at = now + HEAD_START;
                    break;
                }
                Err(error) => dial.note(error),
            }
        }
        if dial.attempts.is_empty() {
            let error = dial.error.unwrap_or_else(|| ErrorKind::AddrNotAvailable.into());
            return self.arrivals.push_back(Arrival::Unreachable { peer, error });
        }
        if !dial.untried.is_empty() {
            self.wake_at(dial.next_at);
        }
        self.dials.insert(peer, dial);
    }

    fn advance(&mut self, token: u64, now: Instant) {
        let Some(attempt) = self.attempts.get_mut(&token) else { return };
        match attempt.advance(&self.key, self.me, now) {
            Ok(None) if matches!(attempt.stage, Stage::Replied(_)) => drop(self.strangers.remove(&token)),
            Ok(None) => {}
            Ok(Some(peer)) => {
                let Some(Attempt { stream, target, .. }) = self.remove(token) else { return };
                if target.is_some() {
                    self.cancel(peer);
                }
                self.arrivals.push_back(Arrival::Connected { peer, stream, dialled: target.is_some() });
            }
            Err(error) => self.fail(token, error, now),
        }
    }

    fn fail(&mut self, token: u64, error: io::Error, now: Instant) {
        let Some((peer, address)) = self.remove(token).and_then(|attempt| attempt.target) else { return };
        let Some(dial) = self.dials.get_mut(&peer) else { return };
        dial.attempts.retain(|&other| other != token);
        let hung_up = matches!(
            error.kind(),
            ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe
        );
        if hung_up && dial.redials > 0 {
            dial.redials -= 1;
            dial.untried.push_back(address);
        } else {
            dial.note(error);
        }
        self.try_next_address(peer, now);
    }

    fn run_timers(&mut self, now: Instant) {
        if self.accept_at.is_some_and(|time| time <= now) {
            self.accept(now);
        }
        let expired = |attempt: &Attempt| attempt.expires <= now;
        let overdue: Vec<u64> =
            self.attempts.iter().filter(|(_, attempt)| expired(attempt)).map(|(&token, _)| token).collect();
        for token in overdue {
            // It may be this end that was away.
            self.advance(token, now);
            if self.attempts.get(&token).is_some_and(expired) {
                self.fail(token, ErrorKind::TimedOut.into(), now);
            }
        }
        let waiting = |dials: &FxHashMap<usize, Dial>| -> Vec<(usize, Instant)> {
            dials
                .iter()
                .filter(|(_, dial)| !dial.untried.is_empty())
                .map(|(&peer, dial)| (peer, dial.next_at))
                .collect()
        };
        for (peer, _) in waiting(&self.dials).into_iter().filter(|&(_, time)| time <= now) {
            self.try_next_address(peer, now);
        }
        let expiries = self.attempts.values().map(|attempt| attempt.expires);
        self.due = expiries
            .chain(waiting(&self.dials).into_iter().map(|(_, time)| time))
            .chain(self.accept_at)
            .min();
    }
}

impl AsFd for Door {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.epoll.as_fd()
    }
}

impl Attempt {
    /// Goes as far as the socket allows, and gives the peer once it is proved.
    fn advance(&mut self, key: &Key, me: usize, now: Instant) -> io::Result<Option<usize>> {
        let refused =
            || io::Error::new(ErrorKind::PermissionDenied, "what answers there is not that rank of this job");
        if let (Stage::Connecting, Some((peer, _))) = (self.stage, self.target) {
            let greeting = Message::greeting(key, me, peer, random_bytes()?);
            match self.send(&greeting) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
                sent => sent?,
            }
            (self.stage, self.expires) = (Stage::Greeted(greeting), now + HANDSHAKE_TIME);
        }
        while let Some(message) = self.receive()? {
            match self.stage {
                Stage::Greeted(greeting) => {
                    self.send(&message.confirmation(key, &greeting).ok_or_else(refused)?)?;
                    return Ok(self.target.map(|(peer, _)| peer));
                }
                Stage::Replied(reply) if message.confirms(key, &reply) => return Ok(Some(reply.dialler())),
                Stage::Accepted => {
                    let reply = message.reply(key, me, random_bytes()?).ok_or_else(refused)?;
                    self.send(&reply)?;
                    self.stage = Stage::Replied(reply);
                }
                Stage::Connecting | Stage::Replied(_) => return Err(refused()),
            }
        }
        Ok(None)
    }

    /// A fresh connection's buffer takes a message whole.
    fn send(&self, message: &Message) -> io::Result<()> {
        let sent = rustix::net::send(&self.stream, message.as_bytes(), SendFlags::NOSIGNAL)?;
        if sent == size_of::<Message>() { Ok(()) } else { Err(ErrorKind::WriteZero.into()) }
    }

    /// Reads no further than the message, since what follows the handshake is the caller's.
    fn receive(&mut self) -> io::Result<Option<Message>> {
        while self.filled < size_of::<Message>() {
            match self.stream.read(&mut self.incoming.as_mut_bytes()[self.filled..]) {
                Ok(0) => {
                    return Err(io::Error::new(ErrorKind::UnexpectedEof, "it hung up during the handshake"));
                }
                Ok(length) => self.filled += length,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        self.filled = 0;
        Ok(Some(self.incoming))
    }
}

fn start_connecting(address: SocketAddr) -> io::Result<TcpStream> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM.nonblocking(), None)?;
    match socket.connect(&address.into()) {
        Err(error) if error.raw_os_error() != Some(libc::EINPROGRESS) => Err(error),
        _ => Ok(socket.into()),
    }
}

fn unusable(error: impl Into<io::Error>) -> Error {
    Error::system("watch for connections", error)
}
