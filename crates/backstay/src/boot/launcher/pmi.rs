//! The PMI-1.1 text protocol, which `backstay run`, Hydra and `srun --mpi=pmi2` serve.

use std::net::TcpStream;
use std::os::fd::{AsFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::fs::FileTypeExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use rustix::event::{PollFd, PollFlags};
use rustix::io::{Errno, FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{self, RecvFlags, SendFlags};

use super::presence::{PARTING_TIME, Presence, await_barrier, barrier_missed};
use super::{Launcher, Start, number};
use crate::boot::deadline::Deadline;
use crate::boot::{Key, startup_error};
use crate::settings::Variables;
use crate::{Error, Result};

/// Slurm reads a request into 1,024 bytes, whatever length of value it offers.
const LONGEST_VALUE: usize = 640;
const LONGEST_LINE: usize = 64 << 10;

struct Pmi {
    socket: OwnedFd,
    unread: Mutex<Vec<u8>>,
    rank: usize,
    size: usize,
    store: String,
    bytes_per_value: usize,
    presence: Presence,
}

/// One line from the launcher.
struct Reply(String);

impl Reply {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.split_ascii_whitespace().find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }

    fn succeeded(&self) -> bool {
        self.get("rc").is_none_or(|code| code == "0")
    }

    fn unexpected(&self) -> Error {
        startup_error(format!("the launcher answered {:?}", self.0))
    }

    fn number(&self, key: &str) -> Result<usize> {
        self.get(key).and_then(|text| text.parse().ok()).ok_or_else(|| self.unexpected())
    }
}

pub(super) fn start(variables: &Variables, deadline: Deadline) -> Result<Start> {
    static TAKEN: AtomicBool = AtomicBool::new(false);
    if TAKEN.swap(true, Ordering::Relaxed) {
        return Err(startup_error("this process has already joined its launcher's job"));
    }
    let pmi = match number(variables, "PMI_FD").ok().filter(|&fd| is_socket(fd)) {
        Some(fd) => {
            // SAFETY: the descriptor is open, the launcher left it for us, and it is taken only once.
            let socket = unsafe { OwnedFd::from_raw_fd(fd) };
            fcntl_setfd(&socket, FdFlags::CLOEXEC).map_err(lost)?;
            Pmi::new(socket, number(variables, "PMI_RANK")?, number(variables, "PMI_SIZE")?)
        }
        None => Pmi::over_port(
            variables.get("PMI_PORT").unwrap_or_default(),
            number(variables, "PMI_ID")?,
            deadline,
        )?,
    };
    if variables.get("HYDI_CONTROL_FD").is_some() {
        survive_death_notices();
    }
    pmi.greet(deadline)
}

pub(super) fn is_socket(fd: RawFd) -> bool {
    std::fs::metadata(format!("/proc/self/fd/{fd}")).is_ok_and(|file| file.file_type().is_socket())
}

/// Hydra tells survivors of a death with SIGUSR1, which would kill those that have no handler.
fn survive_death_notices() {
    extern "C" fn ignore(_: libc::c_int) {}
    // SAFETY: a zeroed action is valid, and the handler does nothing. Unlike SIG_IGN, child programs do not inherit it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        if libc::sigaction(libc::SIGUSR1, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_DFL
        {
            (action.sa_sigaction, action.sa_flags) = (ignore as *const () as usize, libc::SA_RESTART);
            libc::sigaction(libc::SIGUSR1, &action, std::ptr::null_mut());
        }
    }
}

fn lost(error: impl Into<std::io::Error>) -> Error {
    startup_error(format!("lost the launcher: {}", error.into()))
}

impl Pmi {
    fn new(socket: OwnedFd, rank: usize, size: usize) -> Self {
        Self {
            socket,
            unread: Mutex::default(),
            rank,
            size,
            store: String::new(),
            bytes_per_value: 0,
            presence: Presence::default(),
        }
    }

    /// Connects to a launcher that gave an address, as Hydra does with `-pmi-port`.
    fn over_port(address: &str, id: usize, deadline: Deadline) -> Result<Self> {
        let unreachable = |error| {
            Error::system(&format!("reach the launcher at PMI_PORT={}", address.escape_debug()), error)
        };
        let stream = TcpStream::connect(address).map_err(unreachable)?;
        stream.set_nodelay(true).map_err(unreachable)?;
        let mut pmi = Self::new(stream.into(), 0, 0);
        pmi.ask(&format!("initack pmiid={id}"), "initack", deadline)?;
        pmi.size = pmi.expect("set", deadline)?.number("size")?;
        pmi.rank = pmi.expect("set", deadline)?.number("rank")?;
        pmi.expect("set", deadline)?.number("debug")?;
        Ok(pmi)
    }

    fn greet(mut self, deadline: Deadline) -> Result<Start> {
        self.ask("init pmi_version=1 pmi_subversion=1", "response_to_init", deadline)?;
        let longest = self.ask("get_maxes", "maxes", deadline)?.number("vallen_max")?;
        self.bytes_per_value = (longest.clamp(4, LONGEST_VALUE) - 2) / 2;
        let reply = self.ask("get_my_kvsname", "my_kvsname", deadline)?;
        self.store = reply.get("kvsname").ok_or_else(|| reply.unexpected())?.into();
        self.presence = Presence::announce(self.store.as_bytes(), self.rank);
        Ok(Start { rank: self.rank, size: self.size, secret: Key::NONE, launcher: Box::new(self) })
    }

    fn send(&self, request: &str) -> Result<()> {
        let line = format!("cmd={request}\n");
        // Every request waits for its answer, so the socket's buffer is empty and takes the line whole.
        let flags = SendFlags::NOSIGNAL | SendFlags::DONTWAIT;
        let sent = retry_on_intr(|| net::send(&self.socket, line.as_bytes(), flags)).map_err(lost)?;
        if sent == line.len() { Ok(()) } else { Err(lost(Errno::NOBUFS)) }
    }

    /// The next line, or `None` when the time has run out.
    fn read(&self, deadline: Deadline) -> Result<Option<Reply>> {
        let mut unread = self.unread.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            if let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = unread.drain(..=end).collect();
                return Ok(Some(Reply(String::from_utf8_lossy(&line).trim_end().into())));
            } else if unread.len() > LONGEST_LINE {
                return Err(startup_error("the launcher does not speak PMI-1"));
            } else if !deadline.wait(&mut [PollFd::new(&self.socket, PollFlags::IN)])? {
                return Ok(None);
            }
            let mut piece = [0; 2048];
            match net::recv(&self.socket, &mut piece, RecvFlags::DONTWAIT) {
                Ok((0, _)) => {
                    return Err(startup_error("the launcher closed its connection during start-up"));
                }
                Ok((length, _)) => unread.extend(&piece[..length]),
                Err(Errno::AGAIN | Errno::INTR) => {}
                Err(error) => return Err(lost(error)),
            }
        }
    }

    fn next(&self, deadline: Deadline) -> Result<Reply> {
        self.read(deadline)?.ok_or_else(|| deadline.missed("the launcher does not answer"))
    }

    fn expect(&self, command: &str, deadline: Deadline) -> Result<Reply> {
        let reply = self.next(deadline)?;
        if reply.get("cmd") == Some(command) && reply.succeeded() {
            Ok(reply)
        } else {
            Err(reply.unexpected())
        }
    }

    fn ask(&self, request: &str, answer: &str, deadline: Deadline) -> Result<Reply> {
        self.send(request)?;
        self.expect(answer, deadline)
    }

    fn get_request(&self, round: u32, rank: usize, part: usize) -> String {
        format!("get kvsname={} key={}", self.store, card_key(round, rank, part))
    }

    fn card_of(&self, round: u32, rank: usize, deadline: Deadline) -> Result<Vec<u8>> {
        let mut card = Vec::new();
        for part in 0.. {
            let reply = self.ask(&self.get_request(round, rank, part), "get_result", deadline)?;
            let (mark, digits) =
                reply.get("value").and_then(|value| value.split_at_checked(1)).unwrap_or(("", "?"));
            card.extend(hex::decode(digits).map_err(|_| reply.unexpected())?);
            if mark != MORE {
                break;
            }
        }
        Ok(card)
    }

    /// The ranks of which neither this host nor the launcher shows a sign.
    fn unheard(&self, round: u32) -> Result<Vec<usize>> {
        let (deadline, mut unheard) = (Deadline::after(PARTING_TIME), Vec::new());
        for rank in (0..self.size).filter(|&rank| rank != self.rank) {
            if round > 0 || !self.presence.shows(rank) {
                self.send(&self.get_request(round, rank, 0))?;
                if !self.next(deadline)?.succeeded() {
                    unheard.push(rank);
                }
            }
        }
        Ok(unheard)
    }
}

// A value's first character says whether another part of the card follows.
const MORE: &str = "m";
const LAST: &str = "l";

fn card_key(round: u32, rank: usize, part: usize) -> String {
    format!("backstay-{round}-{rank}-{part}")
}

impl Launcher for Pmi {
    fn publish(
        &self,
        round: u32,
        card: &[u8],
        deadline: Deadline,
        neighbour: Option<BorrowedFd>,
    ) -> Result<()> {
        let parts = card.len().div_ceil(self.bytes_per_value).max(1);
        for part in 0..parts {
            let digits = hex::encode(card.chunks(self.bytes_per_value).nth(part).unwrap_or_default());
            let (key, mark) = (card_key(round, self.rank, part), if part + 1 < parts { MORE } else { LAST });
            self.ask(
                &format!("put kvsname={} key={key} value={mark}{digits}", self.store),
                "put_result",
                deadline,
            )?;
        }
        self.send("barrier_in")?;
        if !await_barrier(self.socket.as_fd(), neighbour, deadline)? {
            return Err(barrier_missed(&self.unheard(round).unwrap_or_default(), deadline));
        }
        self.expect("barrier_out", deadline).map(drop)
    }

    fn fetch(&self, round: u32, count: usize, deadline: Deadline) -> Result<Vec<Vec<u8>>> {
        (0..count).map(|rank| self.card_of(round, rank, deadline)).collect()
    }

    fn lifeline(&self) -> Option<BorrowedFd<'_>> {
        Some(self.socket.as_fd())
    }

    fn finalize(&self) {
        // The job's work is done, so a launcher that has gone costs it nothing.
        self.ask("finalize", "finalize_ack", Deadline::after(PARTING_TIME)).ok();
    }

    fn abort(&self, code: i32) {
        // A launcher that misses this still sees the process exit.
        self.send(&format!("abort exitcode={code}")).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::net::UnixStream;
    use std::sync::Barrier;
    use std::time::Duration;

    use super::*;
    use crate::boot::Job;
    use crate::boot::roster::Place;
    use crate::boot::tests::{assert_cards_go_round, on_each};
    use crate::settings::Settings;

    /// A launcher with short values, whose barrier lets `passing` ranks through, or never any.
    fn serve(
        socket: &UnixStream,
        name: &str,
        store: &Mutex<HashMap<String, String>>,
        passing: Option<&Barrier>,
    ) {
        for request in BufReader::new(socket).lines().map_while(std::io::Result::ok).map(Reply) {
            let field = |name| request.get(name).unwrap().to_owned();
            let answer = match field("cmd").as_str() {
                "init" => "response_to_init pmi_version=1 pmi_subversion=1 rc=0".into(),
                "get_maxes" => "maxes kvsname_max=256 keylen_max=64 vallen_max=100".into(),
                "get_my_kvsname" => format!("my_kvsname kvsname={name}-{}", std::process::id()),
                "put" => {
                    assert!(
                        field("value").len() < 100
                            && store.lock().unwrap().insert(field("key"), field("value")).is_none()
                    );
                    "put_result rc=0".into()
                }
                "get" => match store.lock().unwrap().get(&field("key")) {
                    Some(value) => format!("get_result rc=0 value={value}"),
                    None => "get_result rc=-1 msg=unknown".into(),
                },
                "barrier_in" if passing.map(Barrier::wait).is_some() => "barrier_out".into(),
                _ => continue,
            };
            writeln!(&mut &*socket, "cmd={answer}").unwrap();
        }
    }

    fn greet(socket: UnixStream, rank: usize, size: usize) -> Start {
        Pmi::new(socket.into(), rank, size).greet(Deadline::after(Duration::from_secs(60))).unwrap()
    }

    #[test]
    fn cards_longer_than_a_value_cross_hosts() {
        let (store, barrier) = (Mutex::default(), Barrier::new(3));
        on_each(vec![0, 1, 2], |rank| {
            let (ours, theirs) = UnixStream::pair().unwrap();
            std::thread::scope(|scope| {
                scope.spawn(|| serve(&theirs, "long", &store, Some(&barrier)));
                let place = Place::here().unwrap().named(&[rank as u8 % 2]);
                assert_cards_go_round(
                    &Job::assemble(greet(ours, rank, 3), place, Settings::default()).unwrap(),
                );
            });
        });
    }

    #[test]
    fn the_rank_that_is_missing_from_a_barrier_is_named() {
        let (ours, theirs) = UnixStream::pair().unwrap();
        let store = Mutex::new(HashMap::from([(card_key(0, 1, 0), "l".into())]));
        let _slow_but_here = Presence::announce(format!("late-{}", std::process::id()).as_bytes(), 2);
        std::thread::scope(|scope| {
            scope.spawn(|| serve(&theirs, "late", &store, None));
            let start = greet(ours, 0, 4);
            let error =
                start.launcher.publish(0, b"", Deadline::after(Duration::from_secs(1)), None).unwrap_err();
            assert!(error.to_string().ends_with("rank 3 never arrived"), "{error}");
        });
    }
}
