//! Decides what went wrong, when the job ends, and its exit status. No I/O.

use std::collections::VecDeque;
use std::time::{Duration, Instant, SystemTime};

use backstay_fault::{Ending, Evidence, Exit, Fact, Party, Report};

use super::plan::Plan;
use super::wire::Event;

/// What the judge has the director do.
#[derive(Debug, PartialEq)]
pub enum Order {
    /// Kill every rank now.
    EndJob,
    #[expect(dead_code, reason = "for a rank that is declared failed while the others go on")]
    Kill(usize),
    /// Print a line on standard error.
    Say(String),
}

/// How a job ended.
pub struct Outcome {
    pub status: u8,
    pub report: Report,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// It has not opened PMI, and may be no MPI program.
    Plain,
    Initialised,
    Finalised,
}

/// How long the others may take to act on a forwarded signal, once it has ended one rank.
const SIGNAL_GRACE: Duration = Duration::from_secs(3);

pub struct Judge {
    parties: Vec<Party>,
    phases: Vec<Phase>,
    evidence: Vec<Evidence>,
    status: u8,
    /// A rank that exited well without opening PMI. That is a failure once another opens it.
    absent: Option<usize>,
    is_mpi: bool,
    interrupted: bool,
    end_at: Option<Instant>,
    orders: VecDeque<Order>,
}

impl Judge {
    pub fn new(plan: &Plan) -> Self {
        let party = |rank: usize| Party::rank(rank).on(&plan.hosts[plan.places[rank].host]);
        Self {
            parties: (0..plan.places.len()).map(party).collect(),
            phases: vec![Phase::Plain; plan.places.len()],
            evidence: Vec::new(),
            status: 0,
            absent: None,
            is_mpi: false,
            interrupted: false,
            end_at: None,
            orders: VecDeque::new(),
        }
    }

    pub fn handle_rank(&mut self, rank: usize, event: Event, now: Instant) {
        match event {
            Event::Started { pid } => self.parties[rank] = self.parties[rank].clone().with_pid(pid),
            Event::Initialised => (self.phases[rank], self.is_mpi) = (Phase::Initialised, true),
            Event::Finalised => self.phases[rank] = Phase::Finalised,
            Event::Aborted { code } => self.fail(rank, Fact::Abort { code, reason: None }, code),
            Event::Ended { ending, clean_up: false } => self.ended(rank, ending, now),
            Event::Ended { .. } | Event::Line(_) | Event::Stopped { .. } | Event::Continued => {}
        }
        if let Some(absent) = self.absent.take_if(|_| self.is_mpi) {
            self.fail(absent, Fact::Exit(Exit::new(Ending::Code(0))), 1);
        }
    }

    /// The agent of `host` is gone, or was never reached. Nothing more will be heard of its ranks.
    pub fn handle_host_lost(&mut self, host: &str, why: &str) {
        self.orders.push_back(Order::Say(format!("backstay: lost {host}: {why}")));
        self.evidence.push(Evidence::exit(Party::host(host), Exit::new(Ending::NodeFailure)));
        self.status = self.status.max(1);
        self.orders.push_back(Order::EndJob);
    }

    /// The launcher got a signal that asks it to end, and has passed it on.
    pub fn handle_interrupt(&mut self) {
        self.interrupted = true;
    }

    /// When `poll` may have an order with no new input.
    pub fn deadline(&self) -> Option<Instant> {
        self.end_at
    }

    pub fn poll(&mut self, now: Instant) -> Option<Order> {
        self.orders.pop_front().or_else(|| self.end_at.take_if(|at| *at <= now).map(|_| Order::EndJob))
    }

    /// Every agent has gone. The director prints the report's first verdict.
    pub fn finish(self) -> Outcome {
        Outcome { status: self.status, report: Report::of(&self.evidence) }
    }

    fn ended(&mut self, rank: usize, ending: Ending, now: Instant) {
        let status = match ending {
            Ending::Code(code) => code,
            Ending::Signal(signal) => 128 + signal,
            _ => 1,
        };
        match (self.phases[rank], ending) {
            (Phase::Plain, Ending::Code(0)) => self.absent = Some(rank),
            (Phase::Finalised, Ending::Code(code)) => self.status = self.status.max(code as u8),
            _ if self.interrupted => {
                self.status = self.status.max(status as u8);
                self.end_at.get_or_insert(now + SIGNAL_GRACE);
            }
            _ => self.fail(rank, Fact::Exit(Exit::new(ending)), status),
        }
    }

    fn fail(&mut self, rank: usize, fact: Fact, status: i32) {
        if self.evidence.is_empty() {
            self.status = (status as u8).max(1);
            self.orders.push_back(Order::EndJob);
        }
        self.evidence.push(Evidence::new(fact).about(self.parties[rank].clone()).at(SystemTime::now()));
    }
}
