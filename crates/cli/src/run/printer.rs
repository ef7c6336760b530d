//! Writes the ranks' output so that no line mixes two ranks.

use std::io::{self, Write};
use std::os::fd::BorrowedFd;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;

use super::wire::Stream;

pub struct Printer {
    /// By stream.
    sinks: [Sink; 2],
    label: bool,
}

struct Sink {
    writer: Box<dyn Write + Send>,
    /// The rank whose last line has no newline yet.
    unfinished: Option<usize>,
}

impl Printer {
    /// With `label`, each line starts with its rank.
    pub fn new(
        stdout: impl Write + Send + 'static,
        stderr: impl Write + Send + 'static,
        label: bool,
    ) -> Self {
        let sink = |writer| Sink { writer, unfinished: None };
        Self { sinks: [sink(Box::new(stdout)), sink(Box::new(stderr))], label }
    }

    /// Prints to this process's own standard output and error.
    pub fn standard(label: bool) -> Self {
        Self::new(Patient(rustix::stdio::stdout()), Patient(rustix::stdio::stderr()), label)
    }

    /// Prints what `rank` wrote, or with `None`, whole lines of the launcher's own. A stream reports one
    /// failure, and drops what comes after it.
    pub(super) fn print(&mut self, rank: Option<usize>, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let sink = &mut self.sinks[stream as usize];
        let mut text = Vec::with_capacity(bytes.len());
        if sink.unfinished.take_if(|owner| Some(*owner) != rank).is_some() {
            text.push(b'\n');
        }
        match rank.filter(|_| self.label) {
            None => text.extend_from_slice(bytes),
            Some(rank) => {
                for line in bytes.split_inclusive(|byte| *byte == b'\n') {
                    if sink.unfinished.take().is_none() {
                        write!(text, "[{rank}] ")?;
                    }
                    text.extend_from_slice(line);
                }
            }
        }
        sink.unfinished = rank.filter(|_| !bytes.ends_with(b"\n"));
        sink.writer.write_all(&text).inspect_err(|_| sink.writer = Box::new(io::sink()))
    }
}

/// Waits for room where another program has left a shared descriptor nonblocking.
pub struct Patient(pub BorrowedFd<'static>);

impl Write for Patient {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        loop {
            match rustix::io::write(self.0, bytes) {
                Err(Errno::AGAIN) => poll(&mut [PollFd::new(&self.0, PollFlags::OUT)], None)?,
                written => return Ok(written?),
            };
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
