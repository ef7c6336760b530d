//! The launcher's loop: starts an agent on each host, joins their barriers, prints, and obeys the judge.
//!
//! Whatever may block (a host's pipe, standard input, the terminal) has a thread, so the loop never does.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::process::{Child, ChildStdout};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use backstay::watch::judge::{FromJudge, ToJudge};
use backstay_fault::text::{listed, printable};
use backstay_fault::{Cause, Party, Verdict};
use libc::{SIGCONT, SIGPIPE, SIGSTOP, SIGTSTP};
use rustix::process::{Pid, Signal};

use super::judge::{Judge, Order, Outcome};
use super::plan::Plan;
use super::printer::Printer;
use super::reach::{self, Reach};
use super::signals;
use super::wire::{self, Down, Entries, Json, Stream, Testimony, ToWitness, Up};
use crate::carried::EDITION;
use crate::status::desk::Desk;

/// How long a host may take to answer at first. ssh gives up sooner on one that is down.
const START_LIMIT: Duration = Duration::from_secs(120);
/// How long other hosts may stay silent after the order to end.
const END_LIMIT: Duration = Duration::from_secs(2);
/// The same for this host. Giving back a large memory takes a while.
const LOCAL_END_LIMIT: Duration = Duration::from_secs(60);
/// How long ssh or srun may take to exit after that.
const RETIRE_LIMIT: Duration = Duration::from_secs(1);
/// A second request to end kills the job, unless it comes this soon: `timeout` sends each signal twice.
const SAME_SIGNAL: Duration = Duration::from_millis(500);

enum Input {
    Agent(usize, Up),
    Gone(usize, Result<()>),
    Signal(i32),
    Stdin(Vec<u8>),
    Status(UnixStream),
    PrintFailed(Stream, io::Error),
    AllPrinted,
}

type Outbox = Sender<Arc<[u8]>>;

struct Text {
    /// Who wrote it, and whom to tell that it is printed.
    from: Option<(usize, Outbox)>,
    stream: Stream,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Starting,
    Ready,
    Gone,
}

struct Host {
    process: Child,
    outbox: Outbox,
    local: bool,
    state: State,
    /// Whether its agent has finished of its own accord.
    done: bool,
}

struct Director<'a> {
    plan: &'a Plan,
    judge: Judge,
    desk: Desk,
    hosts: Vec<Host>,
    texts: Sender<Text>,
    want_input: Sender<()>,
    /// How many hosts are in the PMI barrier, and what their ranks have put.
    barrier: (usize, Entries),
    started: bool,
    ending: bool,
    /// Whether only this host is still waited for.
    overdue: bool,
    /// When to stop waiting for hosts to start, or to end.
    give_up_at: Option<Instant>,
    interrupt: Option<(i32, Instant)>,
    /// Why the job could not be started.
    refusal: Option<Verdict>,
    /// The exit status, where it is the launcher that failed or ended the job.
    own_status: Option<u8>,
}

/// Runs the job to its end. `conclude` gets the outcome once no rank is left, while output may still be on
/// its way to a slow reader.
pub fn launch(
    plan: &Plan,
    reach: &Reach,
    printer: Printer,
    conclude: impl FnOnce(&Outcome) -> Result<()>,
) -> Result<Outcome> {
    let (inputs, inbox) = channel();
    let mut caught = signal_hook::iterator::Signals::new(signals::forwarded().chain([SIGTSTP]))?;
    let stop_catching = caught.handle();
    spawn(&inputs, move |inputs| caught.forever().for_each(|signal| _ = inputs.send(Input::Signal(signal))))?;
    let (texts, to_print) = channel();
    spawn(&inputs, move |inputs| print(printer, &to_print, &inputs))?;
    let (want_input, wanted) = channel();
    spawn(&inputs, move |inputs| read_stdin(&wanted, &inputs))?;
    let (desk, callers) = Desk::open().context("cannot open a socket for `backstay status`")?;
    spawn(&inputs, move |inputs| callers.for_each(|caller| _ = inputs.send(Input::Status(caller))))?;
    let places = plan.places.iter().map(|place| (place.host, plan.hosts[place.host].as_str()));

    let mut director = Director {
        plan,
        judge: Judge::new(places, &super::check_settings(plan)?),
        desk,
        hosts: Vec::new(),
        texts,
        want_input,
        barrier: (0, Vec::new()),
        started: false,
        ending: false,
        overdue: false,
        give_up_at: Some(Instant::now() + START_LIMIT),
        interrupt: None,
        refusal: None,
        own_status: None,
    };
    director.start_agents(reach, &inputs)?;
    director.run(&inbox);
    let mut outcome = director.finish();
    let concluded = conclude(&outcome);
    for input in inbox {
        let status = match input {
            Input::AllPrinted => break,
            Input::Signal(signal) if signals::ENDING.contains(&signal) => {
                outcome.status = 128 + signal as u8;
                break;
            }
            Input::PrintFailed(_, error) => status_for(&error),
            _ => continue,
        };
        outcome.status = outcome.status.max(status);
    }
    stop_catching.close();
    concluded.map(|()| outcome)
}

impl Director<'_> {
    fn start_agents(&mut self, reach: &Reach, inputs: &Sender<Input>) -> Result<()> {
        rustix::process::setrlimit(rustix::process::Resource::Nofile, self.file_limit())?;
        let plan: Arc<[u8]> = wire::frame(&Down::Plan(self.plan.clone())).into();
        let job_name = format!("backstay_{}_{:08x}", std::process::id(), fastrand::u32(..));
        for (host, name) in self.plan.hosts.iter().enumerate() {
            let local = reach::is_local(name);
            let mut command = reach.agent_command(name, local)?;
            let mut process = command
                .spawn()
                .with_context(|| format!("cannot run {} to reach {name}", command.get_program().display()))?;
            let (mut stdin, stdout) =
                process.stdin.take().zip(process.stdout.take()).expect("both are piped");
            let (outbox, frames) = channel::<Arc<[u8]>>();
            // A failed write means that the agent has gone, which its reader reports.
            spawn(inputs, move |_| _ = frames.iter().try_for_each(|frame| stdin.write_all(&frame)))?;
            spawn(inputs, move |inputs| _ = inputs.send(Input::Gone(host, listen(host, stdout, &inputs))))?;
            _ = outbox.send(plan.clone());
            send(&outbox, &Down::Prepare { host, job_name: job_name.clone(), local });
            self.hosts.push(Host { process, outbox, local, state: State::Starting, done: false });
        }
        Ok(())
    }

    /// Room for two pipes a host. Local ranks inherit the limit, so it is raised no more than that.
    fn file_limit(&self) -> rustix::process::Rlimit {
        let mut limit = rustix::process::getrlimit(rustix::process::Resource::Nofile);
        let needed = (2 * self.plan.hosts.len() as u64 + 32).min(limit.maximum.unwrap_or(u64::MAX));
        limit.current = limit.current.map(|current| current.max(needed));
        limit
    }

    fn run(&mut self, inbox: &Receiver<Input>) {
        while self.hosts.iter().any(|host| host.state != State::Gone) {
            let deadline = self.judge.deadline().into_iter().chain(self.give_up_at).min();
            let wait = deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            match inbox.recv_timeout(wait) {
                Ok(input) => self.handle(input),
                Err(_) if self.give_up_at.take_if(|at| *at <= Instant::now()).is_some() => self.give_up(),
                Err(_) => {}
            }
            while let Some(order) = self.judge.poll(Instant::now()) {
                match order {
                    Order::EndJob => self.end(),
                    Order::Kill(rank) => send(self.outbox_of(rank), &Down::Kill { rank }),
                    Order::Say(line) => self.say(line),
                    Order::Tell(order) => _ = self.broadcast(&order.into()),
                }
            }
        }
    }

    fn handle(&mut self, input: Input) {
        match input {
            Input::Agent(host, message) if self.hosts[host].state != State::Gone => {
                if self.ending {
                    (self.give_up_at, self.overdue) = (Some(Instant::now() + END_LIMIT), false);
                }
                self.handle_agent(host, message);
            }
            Input::Gone(host, how) if self.hosts[host].state != State::Gone => self.handle_gone(host, how),
            Input::Signal(signal) => self.handle_signal(signal),
            Input::Stdin(bytes) => {
                self.plan.stdin.inspect(|&rank| send(self.outbox_of(rank), &Down::Input(bytes)));
            }
            Input::Status(caller) if self.started => {
                let host = self.desk.handle_caller(caller, self.hosts.len());
                send(&self.hosts[host].outbox, &ToWitness::Ranks(FromJudge::Status).into());
            }
            Input::PrintFailed(stream, error) => {
                self.own_status.get_or_insert(status_for(&error));
                if stream == Stream::Stdout && error.kind() == io::ErrorKind::BrokenPipe {
                    self.end();
                }
            }
            Input::Agent(..) | Input::Gone(..) | Input::Status(_) | Input::AllPrinted => {}
        }
    }

    fn handle_agent(&mut self, host: usize, message: Up) {
        match message {
            Up::Ready => {
                self.hosts[host].state = State::Ready;
                if !self.ending && self.hosts.iter().all(|host| host.state == State::Ready) {
                    (self.started, self.give_up_at) = (true, None);
                    self.broadcast(&Down::Start);
                }
            }
            Up::Refused { why, status } => {
                let headline = format!("{why} (on {})", self.plan.hosts[host]);
                self.refuse(Verdict::new(Cause::Unknown, headline), status);
            }
            Up::Rank(rank, event) => self.judge.handle_rank(rank, event, Instant::now()),
            Up::Watch(Json(testimony)) => match *testimony {
                Testimony::Heard(ToJudge::Status { part, is_last }) => {
                    self.desk.handle_part(host, part, is_last)
                }
                other => self.judge.handle_testimony(host, other, Instant::now()),
            },
            Up::Barrier(entries) => {
                self.barrier.0 += 1;
                self.barrier.1.extend(entries);
                if self.barrier.0 == self.hosts.len() {
                    let (_, entries) = std::mem::take(&mut self.barrier);
                    self.broadcast(&Down::Release(entries));
                }
            }
            Up::Output { rank, stream, bytes } => {
                _ = self.texts.send(Text {
                    from: Some((rank, self.hosts[host].outbox.clone())),
                    stream,
                    bytes,
                });
            }
            Up::WantInput => _ = self.want_input.send(()),
            Up::Done => (self.hosts[host].state, self.hosts[host].done) = (State::Gone, true),
        }
    }

    /// An agent's output ended before it said `Done`.
    fn handle_gone(&mut self, host: usize, how: Result<()>) {
        let gone = &mut self.hosts[host];
        gone.state = State::Gone;
        let why = match how {
            Err(error) => format!("{error:#}"),
            Ok(()) if gone.local => "backstay's agent there was killed".into(),
            Ok(()) => "the connection to it closed".into(),
        };
        if self.ending {
            // It was about to go.
        } else if self.started {
            self.judge.handle_host_lost(host, &why, Instant::now());
        } else {
            self.refuse_hosts(&[host], &why);
        }
    }

    fn handle_signal(&mut self, signal: i32) {
        if signal == SIGTSTP {
            // The writer threads stop with this one, so let them finish with the order first.
            let (order, start) = (self.broadcast(&Down::Signal(SIGSTOP)), Instant::now());
            while order.strong_count() > 0 && start.elapsed() < END_LIMIT {
                thread::sleep(Duration::from_millis(1));
            }
            _ = signal_hook::low_level::raise(SIGSTOP);
            self.broadcast(&Down::Signal(SIGCONT));
            return;
        }
        if signals::ENDING.contains(&signal) {
            match self.interrupt {
                Some((_, first)) if first.elapsed() < SAME_SIGNAL => return,
                None if self.started => {
                    self.judge.handle_interrupt(signal);
                    self.discard_idle_record();
                }
                _ => {
                    self.own_status.get_or_insert(128 + signal as u8);
                    return self.end();
                }
            }
            self.interrupt = Some((signal, Instant::now()));
        }
        self.broadcast(&Down::Signal(signal));
    }

    fn give_up(&mut self) {
        if self.ending {
            // An agent that was only slow kills its ranks when its input closes.
            self.hosts.iter_mut().filter(|host| !host.local).for_each(|host| host.state = State::Gone);
            if !std::mem::replace(&mut self.overdue, true) {
                self.give_up_at = Some(Instant::now() + LOCAL_END_LIMIT);
            } else if let Some(host) = self.hosts.iter_mut().find(|host| host.state != State::Gone) {
                host.state = State::Gone;
                self.say("backstay: a rank on this host was killed but has not ended; it may be stuck in the kernel".into());
            }
        } else {
            let late = (0..self.hosts.len()).filter(|&host| self.hosts[host].state == State::Starting);
            self.refuse_hosts(&late.collect::<Vec<_>>(), &format!("no answer in {START_LIMIT:?}"));
        }
    }

    fn refuse_hosts(&mut self, hosts: &[usize], why: &str) {
        let names = listed(hosts.iter().map(|&host| &self.plan.hosts[host]), 8);
        let mut verdict = Verdict::new(Cause::Unresponsive, format!("cannot start on {names}: {why}"));
        verdict.suspect = Some(Party::host(&self.plan.hosts[hosts[0]]));
        self.refuse(verdict, 1);
    }

    fn refuse(&mut self, verdict: Verdict, status: u8) {
        self.refusal.get_or_insert(verdict);
        self.own_status.get_or_insert(status);
        self.end();
    }

    fn end(&mut self) {
        if !std::mem::replace(&mut self.ending, true) {
            self.discard_idle_record();
            self.broadcast(&Down::End);
            self.give_up_at = Some(Instant::now() + END_LIMIT);
        }
        if !self.started {
            self.hosts.iter_mut().for_each(|host| host.state = State::Gone);
        }
    }

    fn discard_idle_record(&self) {
        if self.started && !self.judge.keeps_record() {
            self.broadcast(&ToWitness::Discard.into());
        }
    }

    fn finish(mut self) -> Outcome {
        let mut outcome = self.judge.finish(Instant::now());
        let refusal = self.refusal.as_ref().map(|verdict| format!("backstay: {verdict}"));
        if let Some(text) = refusal.or(outcome.last_word.take()) {
            _ = self.texts.send(Text::own(text));
        }
        outcome.report.verdicts.splice(..0, self.refusal);
        outcome.status = self.own_status.unwrap_or(outcome.status);
        retire(&mut self.hosts);
        outcome
    }

    fn outbox_of(&self, rank: usize) -> &Outbox {
        &self.hosts[self.plan.places[rank].host].outbox
    }

    /// Returns the frame, which lives until every host's writer has sent it.
    fn broadcast(&self, message: &Down) -> Weak<[u8]> {
        let frame: Arc<[u8]> = wire::frame(message).into();
        self.hosts.iter().for_each(|host| _ = host.outbox.send(frame.clone()));
        Arc::downgrade(&frame)
    }

    fn say(&self, line: String) {
        _ = self.texts.send(Text::own(line));
    }
}

impl Text {
    fn own(line: String) -> Self {
        Self { from: None, stream: Stream::Stderr, bytes: (line + "\n").into() }
    }
}

/// Waits for the processes that stood for the hosts. srun has to close its step, so it is asked first.
fn retire(hosts: &mut [Host]) {
    for host in hosts.iter().filter(|host| !host.done) {
        _ = rustix::process::kill_process(Pid::from_child(&host.process), Signal::TERM);
    }
    let deadline = Instant::now() + RETIRE_LIMIT;
    for Host { process, .. } in hosts {
        while Instant::now() < deadline && matches!(process.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_micros(500));
        }
        _ = process.kill();
        _ = process.wait();
    }
}

fn send(outbox: &Outbox, message: &Down) {
    _ = outbox.send(wire::frame(message).into());
}

fn spawn(inputs: &Sender<Input>, work: impl FnOnce(Sender<Input>) + Send + 'static) -> Result<()> {
    let inputs = inputs.clone();
    thread::Builder::new().spawn(|| work(inputs)).map(drop).context("cannot start a thread")
}

/// Passes on an agent's messages until its output ends.
fn listen(host: usize, stdout: ChildStdout, inputs: &Sender<Input>) -> Result<()> {
    let mut reader = BufReader::new(stdout);
    let mut before_greeting = reader.by_ref().take(1 << 20).split(b'\n');
    loop {
        let Some(line) = before_greeting.next() else { bail!("backstay did not start there") };
        if let Some((_, edition)) = String::from_utf8_lossy(&line?).split_once(wire::GREETING) {
            ensure!(edition == EDITION, "it has backstay {}, and this is {EDITION}", printable(edition));
            break;
        }
    }
    while let Some(message) = wire::receive(&mut reader).context("its agent's messages are damaged")? {
        _ = inputs.send(Input::Agent(host, message));
    }
    Ok(())
}

fn print(mut printer: Printer, texts: &Receiver<Text>, inputs: &Sender<Input>) {
    for Text { from, stream, bytes } in texts {
        if let Err(error) = printer.print(from.as_ref().map(|(rank, _)| *rank), stream, &bytes) {
            if error.kind() != io::ErrorKind::BrokenPipe {
                let line = format!("backstay: the job's output is being lost: {error}\n");
                _ = printer.print(None, Stream::Stderr, line.as_bytes());
            }
            _ = inputs.send(Input::PrintFailed(stream, error));
        }
        from.inspect(|(_, outbox)| send(outbox, &Down::Printed(bytes.len())));
    }
    _ = inputs.send(Input::AllPrinted);
}

fn status_for(print_error: &io::Error) -> u8 {
    if print_error.kind() == io::ErrorKind::BrokenPipe { 128 + SIGPIPE as u8 } else { 1 }
}

/// Reads a piece of standard input each time one is wanted.
fn read_stdin(wanted: &Receiver<()>, inputs: &Sender<Input>) {
    use rustix::io::Errno;
    signals::block_terminal_stop();
    let stdin = rustix::stdio::stdin();
    for () in wanted {
        let mut bytes = vec![0; 1 << 16];
        let length = loop {
            match rustix::io::read(stdin, &mut bytes) {
                // A job in the background may yet be brought forward.
                Err(Errno::IO) if io::IsTerminal::is_terminal(&stdin) => thread::sleep(SAME_SIGNAL),
                Err(Errno::AGAIN | Errno::INTR) => thread::sleep(Duration::from_millis(10)),
                read => break read.unwrap_or(0),
            }
        };
        bytes.truncate(length);
        _ = inputs.send(Input::Stdin(bytes));
    }
}
