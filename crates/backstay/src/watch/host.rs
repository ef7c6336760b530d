//! What the watchers of one host share. None of it takes a lock, since any of them may die or freeze at any point.

use std::fs::File;
use std::io::{self, Write};
use std::marker::PhantomData;
use std::net::TcpListener;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::FileExt;
use std::os::unix::net::{SocketAddr, UnixListener};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use std::time::Duration;

use rustix::event::{EventfdFlags, eventfd};
use rustix::fs::{FallocateFlags, OFlags, fallocate, fcntl_setfl};
use rustix::net::sockopt::socket_peercred;
use rustix::process::geteuid;
use rustix::time::{ClockId, clock_gettime};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::census::{Answer, CensusId, Question};
use super::mesh::Message;
use super::notice::Notice;
use super::record::LiveRecord;
use super::stay::Stay;
use super::words::{Words, memory};
use crate::boot::{Cards, Job};
use crate::{Error, Result};

/// The start of the name of the memory by which `backstay status` finds a job, and of the socket that it asks.
pub const STATUS_NAME: &str = "backstay-status-";

/// Whether the process at the other end of `caller` may see this one's job.
pub fn is_own_user(caller: impl AsFd) -> bool {
    socket_peercred(caller).is_ok_and(|caller| caller.uid == geteuid() || caller.uid.is_root())
}

/// For every rank of the host.
#[derive(Serialize, Deserialize)]
pub(super) enum Bulletin {
    Notice(Arc<Notice>),
    Ask(CensusId, Question),
}

/// For the rank that speaks for the host.
#[derive(Serialize, Deserialize)]
pub(super) enum Letter {
    Answer(CensusId, Box<Answer>),
    /// A rank has been blocked for long.
    Stuck,
    /// A message from another host, which came over the rails.
    Carried(usize, Message),
}

/// An eventfd that is never read. Those who wait for it do so edge-triggered, so one ring wakes them all.
pub(super) struct Bell(OwnedFd);

impl Bell {
    pub fn new() -> io::Result<Self> {
        Ok(Self(eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?))
    }

    pub fn ring(&self) {
        // It fails only after 2^64 rings.
        rustix::io::write(&self.0, &1u64.to_ne_bytes()).ok();
    }
}

impl AsFd for Bell {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// Lines in memory that the kernel appends whole. Each reader keeps its own place.
pub(super) struct Log<T> {
    file: File,
    pub bell: Bell,
    entries: PhantomData<fn(T) -> T>,
}

impl<T: Serialize + DeserializeOwned> Log<T> {
    fn create(name: &str) -> io::Result<[OwnedFd; 2]> {
        let file = memory(name, 0)?;
        fcntl_setfl(&file, OFlags::APPEND)?;
        Ok([file, Bell::new()?.0])
    }

    pub fn post(&self, entry: &T) {
        // The first newline ends a line that a death cut short.
        let mut line = vec![b'\n'];
        serde_json::to_writer(&mut line, entry).expect("entries are plain data");
        line.push(b'\n');
        if let Err(error) = (&self.file).write_all(&line) {
            super::say(&format!("cannot reach the other ranks of this host: {error}"));
        }
        self.bell.ring();
    }

    /// The whole entries from `offset` on, which it moves past them.
    pub fn read(&self, offset: &mut u64) -> Vec<T> {
        let (mut bytes, mut piece) = (Vec::new(), [0; 4096]);
        while let Ok(length @ 1..) = self.file.read_at(&mut piece, *offset + bytes.len() as u64) {
            bytes.extend(&piece[..length]);
        }
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        *offset += whole as u64;
        bytes[..whole]
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect()
    }

    /// Frees the memory of all before `offset`.
    pub fn forget(&self, offset: u64) {
        fallocate(&self.file, FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE, 0, offset).ok();
    }
}

// The board: these words, then a pulse for each rank.
const SPEAKER: usize = 0;
const INBOX_READ: usize = 1;
const FINISHED: usize = 2;
const ERRORS_RETURNED: usize = 3;
const PRINTED: std::ops::Range<usize> = 4..68;
const BOARD_WORDS: usize = PRINTED.end;

pub(super) struct Host {
    pub number: usize,
    board: Words,
    pub record: LiveRecord,
    pub bulletin: Log<Bulletin>,
    pub inbox: Log<Letter>,
    pub status: UnixListener,
    pub stay: Stay,
    /// The host's one listener, and every rank's card, of which each host's first has the addresses. It refuses
    /// connections only when all the host's ranks are gone.
    pub outside: Option<(TcpListener, Cards)>,
}

/// One watcher's sign of life.
pub(super) struct Pulse<'a> {
    time: &'a AtomicU64,
    pub thread: &'a AtomicU64,
    /// Set while it is at work, and so may be held up by the engine's lock or a full pipe.
    pub busy: &'a AtomicU64,
    pub bulletin_read: &'a AtomicU64,
}

fn monotonic_millis() -> u64 {
    Duration::try_from(clock_gettime(ClockId::Monotonic)).map_or(0, |time| time.as_millis() as u64)
}

impl Pulse<'_> {
    const WORDS: usize = 4;

    pub fn beat(&self) {
        self.time.store(monotonic_millis(), Release);
    }

    pub fn age(&self) -> Duration {
        Duration::from_millis(monotonic_millis().saturating_sub(self.time.load(Acquire)))
    }
}

impl Host {
    /// Collective over the job. `is_judged` says whether `backstay run` started it.
    pub fn join(job: &Job, is_judged: bool) -> Result<Self> {
        let failed = |error: io::Error| Error::system("set up the watcher", error);
        let number = job.roster.host_of(job.rank);
        let board_words = BOARD_WORDS + Pulse::WORDS * job.roster.ranks_on(number).len();
        let mut card = Vec::new();
        let shared = job.share_all_on_host(|| {
            let mut shared = Self::create(job, board_words).map_err(failed)?;
            if job.roster.hosts() > 1 {
                let (listener, addresses) = job.listen()?;
                card = serde_json::to_vec(&addresses).expect("addresses are plain data");
                shared.push(listener.into());
            }
            Ok(shared)
        })?;
        let mut shared = shared.into_iter();
        let mut next = || shared.next().ok_or_else(|| failed(io::ErrorKind::UnexpectedEof.into()));
        let record = LiveRecord::map(next()?).map_err(failed)?;
        record.slot(job.roster.local_index(job.rank)).claim(job.rank);
        let (stay, entrance) = (Stay(next()?), next()?);
        let host = Self {
            number,
            stay,
            record,
            board: Words::map(next()?, board_words).map_err(failed)?,
            status: next()?.into(),
            bulletin: Log { file: next()?.into(), bell: Bell(next()?), entries: PhantomData },
            inbox: Log { file: next()?.into(), bell: Bell(next()?), entries: PhantomData },
            outside: if job.roster.hosts() > 1 { Some((next()?.into(), job.exchange(&card)?)) } else { None },
        };
        // Not before the exchange, during which only the launcher can notice a death.
        job.lifeline()
            .filter(|_| !is_judged)
            .inspect(|&lifeline| Stay::park(&entrance, lifeline, job.roster.ranks_on(number).len()));
        Ok(host)
    }

    fn create(job: &Job, board_words: usize) -> io::Result<Vec<OwnedFd>> {
        // Jobs that take their key from a file may share it.
        let job_id = hex::encode(&job.key.mac(&job.roster.pid(0).to_le_bytes())[..5]);
        let unique = job.key.mac(&[fastrand::u64(..), job.rank as u64].map(u64::to_le_bytes).concat());
        let name = format!("{STATUS_NAME}{}", hex::encode(unique));
        let status = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name)?)?;
        status.set_nonblocking(true)?;
        let mut shared = vec![LiveRecord::create(job, &job_id)?];
        shared.extend(Stay::create()?);
        shared.extend([memory("backstay-board", board_words)?, status.into()]);
        shared.extend(Log::<Bulletin>::create(&name)?);
        shared.extend(Log::<Letter>::create("backstay-inbox")?);
        Ok(shared)
    }

    pub fn pulse(&self, index: usize) -> Pulse<'_> {
        let words = &self.board[BOARD_WORDS + index * Pulse::WORDS..];
        Pulse { time: &words[0], thread: &words[1], busy: &words[2], bulletin_read: &words[3] }
    }

    /// Which of the host's ranks speaks for it.
    pub fn speaker(&self) -> usize {
        self.board[SPEAKER].load(Acquire) as usize
    }

    /// Of several that try this at once, one succeeds.
    pub fn replace_speaker(&self, old: usize, new: usize) {
        self.board[SPEAKER].compare_exchange(old as u64, new as u64, AcqRel, Acquire).ok();
    }

    /// The letters that no speaker has read.
    pub fn take_letters(&self) -> Vec<Letter> {
        let before = self.board[INBOX_READ].load(Acquire);
        let mut offset = before;
        let letters = self.inbox.read(&mut offset);
        self.board[INBOX_READ].fetch_max(offset, AcqRel);
        if offset >> 16 != before >> 16 {
            self.inbox.forget(offset);
        }
        letters
    }

    /// Whether this watcher is the one to print the failure `id`. A speaker and its successor may both try.
    pub fn claim_printing(&self, id: u64) -> bool {
        self.board[PRINTED.start + id as usize % PRINTED.len()].swap(id, AcqRel) != id
    }

    /// Counts a rank as finished, and returns how many had finished before.
    pub fn count_finished(&self) -> usize {
        self.board[FINISHED].fetch_add(1, AcqRel) as usize
    }

    pub fn errors_are_returned(&self) -> bool {
        self.board[ERRORS_RETURNED].load(Acquire) != 0
    }

    pub fn set_errors_returned(&self) {
        self.board[ERRORS_RETURNED].store(1, Release);
    }

    pub fn post(&self, notice: Notice) {
        self.bulletin.post(&Bulletin::Notice(Arc::new(notice)));
    }
}
