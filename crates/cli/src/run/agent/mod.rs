//! `backstay agent`: starts one host's ranks and serves them, on the director's orders.
//!
//! It is a process of its own even on the launcher's host, so that it outlives a killed launcher and kills
//! the ranks, with everything that they started.

mod bind;
mod family;
mod output;
mod pmi;
mod program;
mod spawn;
mod witness;

use std::fs::File;
use std::io::{PipeWriter, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use self::family::Family;
use self::output::Output;
use self::pmi::Pmi;
use self::spawn::Spawner;
use self::witness::Witness;
use super::printer::Patient;
use super::signals;
use super::wire::{self, Down, Event, Up};
use crate::carried::EDITION;

/// How long what the ranks started may outlive them, as a compressor at the end of a pipe has to.
const STRAGGLERS: Duration = Duration::from_secs(5);

struct Agent {
    orders: File,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    family: Family,
    pmi: Pmi,
    output: Output,
    witness: Witness,
    /// A rank's standard input, and what has yet to be written to it.
    input: Option<(PipeWriter, Vec<u8>)>,
    outbox: Vec<Up>,
    /// When to kill whatever is left.
    end_at: Option<Instant>,
}

pub fn main() -> Result<ExitCode> {
    let orders = File::from(std::io::stdin().as_fd().try_clone_to_owned()?);
    Patient(rustix::stdio::stdout()).write_all(format!("{}{EDITION}\n", wire::GREETING).as_bytes())?;
    let (plan, host, job_name, local) = match (wire::receive(&orders)?, wire::receive(&orders)?) {
        (Some(Down::Plan(plan)), Some(Down::Prepare { host, job_name, local })) => {
            (plan, host, job_name, local)
        }
        (_, None) => return Ok(ExitCode::FAILURE),
        _ => bail!("an agent takes its orders from `backstay run`"),
    };
    let (read, write) = UnixStream::pair()?;
    let mut agent = Agent {
        orders,
        signals: SignalDelivery::with_pipe(
            read,
            write,
            SignalOnly,
            signals::forwarded().chain([libc::SIGCHLD]),
        )?,
        family: Family::new()?,
        pmi: Pmi::new(&plan, host, job_name)?,
        output: Output::new(plan.prompts)?,
        witness: Witness::new(&plan, host)?,
        input: None,
        outbox: Vec::new(),
        end_at: None,
    };
    if let Err(error) = Spawner::new(&plan, host, local).and_then(|spawner| agent.start(&spawner)) {
        let status = if error.is::<program::Missing>() { 127 } else { 1 };
        agent.outbox.push(Up::Refused { why: format!("{error:#}"), status });
        agent.end_at = Some(Instant::now());
    }
    match agent.serve() {
        // The launcher has gone, and nobody is left to tell.
        Err(error)
            if error.downcast_ref().map(std::io::Error::kind) == Some(std::io::ErrorKind::BrokenPipe) =>
        {
            Ok(ExitCode::FAILURE)
        }
        served => served.map(|()| ExitCode::SUCCESS),
    }
}

impl Agent {
    fn start(&mut self, spawner: &Spawner) -> Result<()> {
        self.outbox.push(Up::Ready);
        self.flush()?;
        loop {
            match wire::receive(&self.orders)? {
                Some(Down::Start) => break,
                Some(Down::Signal(_)) => {}
                _ => return Ok(()),
            }
        }
        for started in spawner.spawn_all(self.witness.ranks_end.as_raw_fd()) {
            let spawn::Started { rank, pid, pmi, stdin, stdout, stderr } = started?;
            self.family.add(rank, pid);
            self.pmi.add(rank, pmi)?;
            self.output.add(rank, stdout, stderr)?;
            self.outbox.push(Up::Rank(rank, Event::Started { pid }));
            if let Some(pipe) = stdin {
                self.input = Some((pipe, Vec::new()));
                self.outbox.push(Up::WantInput);
            }
        }
        Ok(())
    }

    fn serve(&mut self) -> Result<()> {
        loop {
            self.reap()?;
            let now = Instant::now();
            if !self.family.has_ranks() {
                if !self.family.has_children() {
                    break;
                }
                self.end_at.get_or_insert(now + STRAGGLERS);
            }
            if self.end_at.is_some_and(|at| at <= now) {
                break;
            }
            self.witness.look_for_debugger(now, &mut self.outbox);
            self.output.show_prompts(now, &mut self.outbox);
            self.flush()?;
            self.wait_and_work(now)?;
        }
        self.witness.seal();
        for (rank, event) in self.family.kill_all() {
            self.report(rank, event)?;
        }
        self.output.finish(&mut self.outbox)?;
        self.outbox.push(Up::Done);
        self.flush()
    }

    fn wait_and_work(&mut self, now: Instant) -> Result<()> {
        let when = |wanted: bool, flags| if wanted { flags } else { PollFlags::empty() };
        let mut sources = vec![
            PollFd::new(&self.orders, PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
            PollFd::new(&self.pmi, PollFlags::IN),
            PollFd::new(&self.witness, PollFlags::IN),
            PollFd::new(&self.output, when(self.output.has_room(), PollFlags::IN)),
        ];
        let unwritten = self.input.iter().filter(|(_, bytes)| !bytes.is_empty());
        sources.extend(unwritten.map(|(pipe, _)| PollFd::new(pipe, PollFlags::OUT)));
        let deadline =
            self.end_at.into_iter().chain(self.output.deadline()).chain(self.witness.deadline()).min();
        let timeout = deadline.map(|at| Timespec::try_from(at.saturating_duration_since(now))).transpose()?;
        match poll(&mut sources, timeout.as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let [orders, signals, pmi, witness, output, input] = std::array::from_fn(|index| {
            sources.get(index).is_some_and(|source| !source.revents().is_empty())
        });
        if pmi {
            self.pmi.serve(&mut self.outbox)?;
        }
        if witness {
            self.witness.listen(&mut self.outbox);
        }
        if output {
            self.output.read_ready(&mut self.outbox)?;
        }
        if input {
            self.write_input();
        }
        if signals {
            let caught = self.signals.pending().filter(|&signal| signal != libc::SIGCHLD);
            caught.for_each(|signal| self.signal(signal));
        }
        if orders {
            self.obey(wire::receive(&self.orders)?.unwrap_or(Down::End))?;
        }
        Ok(())
    }

    fn obey(&mut self, order: Down) -> Result<()> {
        match order {
            Down::Release(entries) => self.pmi.release(entries)?,
            Down::Input(bytes) if bytes.is_empty() => self.input = None,
            Down::Input(bytes) => self.input.iter_mut().for_each(|(_, unwritten)| unwritten.extend(&bytes)),
            Down::Printed(bytes) => self.output.printed(bytes),
            Down::Signal(signal) => self.signal(signal),
            Down::Watch(order) => self.witness.obey(*order.0),
            Down::Kill { rank } => self.family.kill(rank),
            Down::End => self.end_at = Some(Instant::now()),
            Down::Plan(_) | Down::Prepare { .. } | Down::Start => bail!("the job has already started"),
        }
        Ok(())
    }

    fn signal(&mut self, signal: i32) {
        if signals::ENDING.contains(&signal) {
            self.witness.seal();
        }
        self.family.signal(signal);
    }

    fn write_input(&mut self) {
        let Some((pipe, unwritten)) = &mut self.input else { return };
        match rustix::io::write(pipe, unwritten) {
            Ok(written) => {
                unwritten.drain(..written);
                self.outbox.extend(unwritten.is_empty().then_some(Up::WantInput));
            }
            Err(Errno::AGAIN | Errno::INTR) => {}
            // The rank has closed its end.
            Err(_) => self.input = None,
        }
    }

    fn reap(&mut self) -> Result<()> {
        while let Some((rank, event)) = self.family.poll() {
            self.report(rank, event)?;
        }
        Ok(())
    }

    /// What a rank said comes before the news of what happened to it.
    fn report(&mut self, rank: usize, event: Event) -> Result<()> {
        self.pmi.drain(rank, &mut self.outbox)?;
        self.output.drain(rank, &mut self.outbox)?;
        self.witness.listen(&mut self.outbox);
        if let Event::Ended { ending, clean_up: false } = event {
            self.witness.ended(rank, ending, &mut self.outbox);
        }
        self.outbox.push(Up::Rank(rank, event));
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let frames: Vec<Vec<u8>> = self.outbox.drain(..).map(|message| wire::frame(&message)).collect();
        Ok(Patient(rustix::stdio::stdout()).write_all(&frames.concat())?)
    }
}

/// The keys of some descriptors of `epoll` that are ready now.
fn ready_keys(epoll: impl AsFd) -> Result<Vec<u64>> {
    let mut events = [std::mem::MaybeUninit::uninit(); 64];
    let (ready, _) = rustix::event::epoll::wait(epoll, &mut events, Some(&Timespec::default()))?;
    Ok(ready.iter().map(|event| event.data.u64()).collect())
}
