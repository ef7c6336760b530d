//! Reads the ranks' output and cuts it at the ends of lines.

use std::collections::HashMap;
use std::io::PipeReader;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use anyhow::Result;
use rustix::event::epoll;
use rustix::io::Errno;

use crate::run::wire::{OUTPUT_WINDOW, Stream, Up};

/// A line is passed on in pieces once it is this long.
const LONGEST_LINE: usize = 1 << 20;
/// How long an unfinished line waits where someone may be looking.
const PROMPT_DELAY: Duration = Duration::from_millis(200);
const CHUNK: usize = 1 << 16;

struct Pipe {
    reader: PipeReader,
    rank: usize,
    stream: Stream,
    unfinished: Vec<u8>,
    since: Instant,
}

pub struct Output {
    epoll: OwnedFd,
    pipes: HashMap<u64, Pipe>,
    unprinted: usize,
    prompts: bool,
    /// When an unfinished line may be due.
    deadline: Option<Instant>,
}

fn key(rank: usize, stream: Stream) -> u64 {
    2 * rank as u64 + stream as u64
}

impl Output {
    pub fn new(prompts: bool) -> Result<Self> {
        let epoll = epoll::create(epoll::CreateFlags::CLOEXEC)?;
        Ok(Self { epoll, pipes: HashMap::new(), unprinted: 0, prompts, deadline: None })
    }

    pub fn add(&mut self, rank: usize, stdout: PipeReader, stderr: PipeReader) -> Result<()> {
        for (stream, reader) in [(Stream::Stdout, stdout), (Stream::Stderr, stderr)] {
            let key = key(rank, stream);
            rustix::io::ioctl_fionbio(&reader, true)?;
            epoll::add(&self.epoll, &reader, epoll::EventData::new_u64(key), epoll::EventFlags::IN)?;
            self.pipes
                .insert(key, Pipe { reader, rank, stream, unfinished: Vec::new(), since: Instant::now() });
        }
        Ok(())
    }

    /// Whether the director has printed enough for more to be read. Until then the ranks block.
    pub fn has_room(&self) -> bool {
        self.unprinted < OUTPUT_WINDOW
    }

    pub fn printed(&mut self, bytes: usize) {
        self.unprinted -= bytes;
    }

    pub fn read_ready(&mut self, outbox: &mut Vec<Up>) -> Result<()> {
        super::ready_keys(&self.epoll)?.into_iter().try_for_each(|key| self.read(key, outbox))
    }

    /// Reads what `rank` has written so far, room or not.
    pub fn drain(&mut self, rank: usize, outbox: &mut Vec<Up>) -> Result<()> {
        for key in [key(rank, Stream::Stdout), key(rank, Stream::Stderr)] {
            let Some(pipe) = self.pipes.get(&key) else { continue };
            // A child of the rank may go on writing. The extra read finds the end.
            for _ in 0..=(rustix::io::ioctl_fionread(&pipe.reader)? as usize).div_ceil(CHUNK) {
                self.read(key, outbox)?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self, outbox: &mut Vec<Up>) -> Result<()> {
        let ranks: Vec<usize> = self.pipes.values().map(|pipe| pipe.rank).collect();
        ranks.into_iter().try_for_each(|rank| self.drain(rank, outbox))?;
        self.pipes.values_mut().for_each(|pipe| _ = pipe.pass(pipe.unfinished.len(), outbox));
        Ok(())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline.filter(|_| self.has_room())
    }

    pub fn show_prompts(&mut self, now: Instant, outbox: &mut Vec<Up>) {
        if self.deadline().is_none_or(|at| now < at) {
            return;
        }
        for pipe in self.pipes.values_mut().filter(|pipe| pipe.since + PROMPT_DELAY <= now) {
            self.unprinted += pipe.pass(pipe.unfinished.len(), outbox);
        }
        let waiting = self.pipes.values().filter(|pipe| !pipe.unfinished.is_empty());
        self.deadline = waiting.map(|pipe| pipe.since + PROMPT_DELAY).min();
    }

    fn read(&mut self, key: u64, outbox: &mut Vec<Up>) -> Result<()> {
        let Some(pipe) = self.pipes.get_mut(&key) else { return Ok(()) };
        let mut buffer = [MaybeUninit::uninit(); CHUNK];
        let fresh = match rustix::io::read(&pipe.reader, &mut buffer) {
            Ok((fresh, _)) => fresh,
            Err(Errno::AGAIN | Errno::INTR) => return Ok(()),
            Err(error) => return Err(error.into()),
        };
        let held = pipe.unfinished.len();
        pipe.unfinished.extend_from_slice(fresh);
        let cut = match fresh.iter().rposition(|byte| *byte == b'\n') {
            Some(newline) => held + newline + 1,
            None if fresh.is_empty() || pipe.unfinished.len() > LONGEST_LINE => pipe.unfinished.len(),
            None => 0,
        };
        self.unprinted += pipe.pass(cut, outbox);
        if held == 0 || cut > 0 {
            pipe.since = Instant::now();
        }
        if fresh.is_empty() {
            self.pipes.remove(&key);
        } else if self.prompts && !pipe.unfinished.is_empty() {
            self.deadline.get_or_insert(pipe.since + PROMPT_DELAY);
        }
        Ok(())
    }
}

impl Pipe {
    /// Passes on the first `length` bytes that are held.
    fn pass(&mut self, length: usize, outbox: &mut Vec<Up>) -> usize {
        if length > 0 {
            let rest = self.unfinished.split_off(length);
            let bytes = std::mem::replace(&mut self.unfinished, rest);
            outbox.push(Up::Output { rank: self.rank, stream: self.stream, bytes });
        }
        length
    }
}

impl AsFd for Output {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.epoll.as_fd()
    }
}
