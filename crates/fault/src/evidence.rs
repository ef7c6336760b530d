//! What was seen, by whom, about whom, and when.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::{counted, signal_name};
use crate::{Blame, Event, Party, Status, Symptom, Time};

/// One observation. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// What was seen.
    pub fact: Fact,
    /// Who saw it: the owner of the completion, port or counter.
    #[serde(default)]
    pub seen_by: Party,
    /// Whom it concerns: the peer of a link, or the one who exited, fell silent or made the call.
    #[serde(default)]
    pub about: Party,
    /// When it was first seen, by the observer's clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Time>,
    /// How often it was seen.
    pub count: u64,
    /// The log line that first showed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// A line of a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The file's name.
    pub file: String,
    /// The line's number, from 1.
    pub line: u64,
    /// What it says.
    pub text: String,
}

/// The kinds of thing that can be seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fact {
    /// A work request failed. Some stacks print neither its status nor its vendor code.
    Completion { status: Option<Status>, vendor_code: Option<u32> },
    /// An adapter raised an asynchronous event.
    PortEvent { event: Event },
    /// A link made no progress, and probes on it failed too.
    Stall { lasted: Duration },
    /// A path failed without a completion: a reset connection, a refused post, a failed probe.
    PathFailed { path: String, why: String },
    /// A process ended without finalizing.
    Exit(Exit),
    /// The program called `MPI_Abort`, or with a `reason`, met an error that its handler makes fatal.
    Abort { code: i32, reason: Option<String> },
    /// A process or host stopped answering.
    Silence { lasted: Duration },
    /// A port counter rose.
    Counter { name: String, rise: u64 },
    /// A rank's side of a collective on which the ranks disagree. Ranks that agree have equal `call`s.
    Mismatch { call: String },
    /// Each of these waits for the next, and the last for the first or for a rank that has finalized.
    Deadlock { cycle: Vec<Blocked> },
    /// A process gave up waiting for an operation, without knowing why it was slow.
    Timeout { operation: String },
    /// A call failed with something other than a completion, such as `ibv_reg_mr` with an errno.
    CallFailed { what: String },
    /// A log says that a process ended, in a way that may only follow from something else: a plain exit, an
    /// abort, or a signal that launchers send. It never makes a suspect.
    Ended { ending: Ending },
}

/// How a process ended, and what it was doing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit {
    /// What ended it.
    pub ending: Ending,
    /// Whether the launcher ended it, or may have. Such an exit never makes a suspect.
    pub clean_up: bool,
    /// Its last call into the library.
    pub last_call: Option<LastCall>,
    /// Its stack, innermost frame first, one printable line each.
    pub backtrace: Vec<String>,
}

/// What ended a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// A signal.
    Signal(i32),
    /// It exited with this code.
    Code(i32),
    /// The kernel's out-of-memory killer.
    OutOfMemory,
    /// Its whole node failed.
    NodeFailure,
    /// It is gone, and nobody saw how.
    Unknown,
}

/// A process's last call into the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastCall {
    /// Such as `MPI_Allreduce`.
    pub name: String,
    /// How many calls the process had made, this one included.
    pub number: u64,
    /// Whether the call had returned, so that the program was computing.
    pub returned: bool,
}

/// One step of a deadlock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blocked {
    /// Who is blocked.
    pub party: Party,
    /// In what, with peer and tag: `MPI_Recv from rank 2, tag 7`.
    pub call: String,
}

impl Ending {
    /// Whether the process fell over by itself: no launcher or library ends one this way.
    pub fn is_crash(self) -> bool {
        matches!(self, Self::Signal(4 | 7 | 8 | 11) | Self::OutOfMemory | Self::NodeFailure)
    }
}

impl Exit {
    /// An exit of which nothing else is known.
    pub fn new(ending: Ending) -> Self {
        Self { ending, clean_up: false, last_call: None, backtrace: Vec::new() }
    }
}

impl Evidence {
    /// `fact`, seen once, by and about nobody in particular.
    pub fn new(fact: Fact) -> Self {
        Self { fact, seen_by: Party::default(), about: Party::default(), at: None, count: 1, source: None }
    }

    /// A failed completion.
    pub fn completion(status: Status, vendor_code: u32) -> Self {
        Self::new(Fact::Completion { status: Some(status), vendor_code: Some(vendor_code) })
    }

    /// The end of `party`.
    pub fn exit(party: Party, exit: Exit) -> Self {
        Self::new(Fact::Exit(exit)).about(party)
    }

    /// Says who saw it.
    #[must_use]
    pub fn seen_by(self, seen_by: Party) -> Self {
        Self { seen_by, ..self }
    }

    /// Says whom it concerns.
    #[must_use]
    pub fn about(self, about: Party) -> Self {
        Self { about, ..self }
    }

    /// Says when.
    #[must_use]
    pub fn at(self, time: impl Into<Time>) -> Self {
        Self { at: Some(time.into()), ..self }
    }

    /// Says how often.
    #[must_use]
    pub fn times(self, count: u64) -> Self {
        Self { count, ..self }
    }

    /// Where the trouble lies, if this is the failure of a request or a link.
    pub fn blame(&self) -> Option<Blame> {
        match self.fact {
            Fact::Completion { status, .. } => Some(status.map_or(Blame::Path, Status::blame)),
            Fact::Stall { .. } | Fact::PathFailed { .. } => Some(Blame::Path),
            _ => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Signal(signal) => write!(f, "died ({})", signal_name(*signal)),
            Self::Code(code) => write!(f, "exited with code {code} without finalizing"),
            Self::OutOfMemory => f.write_str("died (out of memory)"),
            Self::NodeFailure => f.write_str("died (node failure)"),
            Self::Unknown => f.write_str("died"),
        }
    }
}

impl fmt::Display for LastCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = if self.returned { "it was computing; its last call was" } else { "it was in" };
        write!(f, "{state} {} #{}", self.name, self.number)
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seen_by, about, .. } = self;
        let towards = if about.is_named() { format!(" towards {about}") } else { String::new() };
        match &self.fact {
            Fact::Completion { status: Some(Status::FLUSHED), .. } => {
                write!(f, "{seen_by} had {} flushed{towards}", counted(self.count, "request"))
            }
            Fact::Completion { status: Some(status), .. } => {
                write!(f, "{seen_by} got completion status {status}{towards}")
            }
            Fact::Completion { status: None, .. } => write!(f, "{seen_by} got an error completion{towards}"),
            Fact::PortEvent { event } => write!(f, "{seen_by} got {event} ({})", event.text()),
            Fact::Stall { lasted } => write!(f, "{seen_by} made no progress{towards} for {lasted:.1?}"),
            Fact::PathFailed { path, why } => write!(f, "{seen_by} lost {path}{towards} ({why})"),
            Fact::Exit(exit) => write!(f, "{about} {}", exit.ending),
            Fact::Abort { code, reason: None } => write!(f, "{about} aborted the job with code {code}"),
            Fact::Abort { reason: Some(reason), .. } => write!(f, "{about} met a fatal error ({reason})"),
            Fact::Silence { lasted } => write!(f, "{about} has not answered for {lasted:.1?}"),
            Fact::Counter { name, rise } => {
                write!(f, "{name} rose by {rise} on {seen_by}")?;
                Symptom::of(name)
                    .iter()
                    .try_for_each(|symptom| write!(f, ", which points to {}", symptom.points_to))
            }
            Fact::Mismatch { call } => write!(f, "{about} called {call}"),
            Fact::Deadlock { cycle } => write!(f, "deadlock of {}", counted(cycle.len() as u64, "rank")),
            Fact::Timeout { operation } => write!(f, "{seen_by} timed out in {operation}"),
            Fact::CallFailed { what } => write!(f, "{seen_by} reported \"{what}\""),
            Fact::Ended { ending: Ending::Code(code) } => write!(f, "{about} exited with code {code}"),
            Fact::Ended { ending } => write!(f, "{about} {ending}"),
        }?;
        self.at.iter().try_for_each(|time| write!(f, " at {time}"))
    }
}
