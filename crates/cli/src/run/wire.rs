//! What the director and its agents say to each other, over an agent's standard input and output.

use std::io::{self, Read};

use backstay::watch::judge::{FromJudge, ToJudge};
use backstay_fault::{Ending, Evidence, Verdict};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::plan::Plan;

/// An agent's first line starts with this, and ends with its edition. A login script may print before it.
pub const GREETING: &str = "backstay agent ";

/// How many bytes of output an agent may have on their way. Other messages never wait behind a slow reader.
pub const OUTPUT_WINDOW: usize = 1 << 18;

/// Entries of the PMI store.
pub type Entries = Vec<(String, String)>;

/// From the director to an agent.
#[derive(Debug, Serialize, Deserialize)]
pub enum Down {
    /// Always first, followed by `Prepare`.
    Plan(Plan),
    /// Check that this host's ranks can be started.
    Prepare {
        host: usize,
        job_name: String,
        local: bool,
    },
    /// Every host is ready.
    Start,
    /// Every rank has entered the PMI barrier, having put these entries.
    Release(Entries),
    /// Standard input; empty at its end.
    Input(Vec<u8>),
    /// This many bytes of output have been printed.
    Printed(usize),
    /// For every rank.
    Signal(i32),
    Kill {
        rank: usize,
    },
    Watch(Json<Box<ToWitness>>),
    /// Kill every rank, and exit.
    End,
}

/// From an agent to the director.
#[derive(Debug, Serialize, Deserialize)]
pub enum Up {
    Ready,
    /// The ranks cannot be started.
    Refused {
        why: String,
        status: u8,
    },
    Rank(usize, Event),
    /// Every rank of the host has entered the PMI barrier.
    Barrier(Entries),
    /// Whole lines, but for a prompt, a very long line or the end.
    Output {
        rank: usize,
        stream: Stream,
        bytes: Vec<u8>,
    },
    Watch(Json<Box<Testimony>>),
    /// The last `Input` has been passed on.
    WantInput,
    /// Nothing of the job is left on the host.
    Done,
}

/// What an agent saw of one rank, in the order that it happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Started {
        pid: u32,
    },
    /// It opened PMI, as `MPI_Init` does.
    Initialised,
    Finalised,
    Aborted {
        code: i32,
    },
    Stopped {
        signal: i32,
    },
    Continued,
    /// With `clean_up`, it was killed on the director's order.
    Ended {
        ending: Ending,
        clean_up: bool,
    },
}

/// From a host's witness to the judge.
#[derive(Debug, Serialize, Deserialize)]
pub enum Testimony {
    Heard(ToJudge),
    /// What the record has on a rank whose `Ended` comes next.
    LastWords(usize, Evidence),
    /// A debugger holds this rank, and no other on its host can say so.
    Debugged(usize),
}

/// From the judge to a host's witness.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum ToWitness {
    Ranks(FromJudge),
    /// For the record.
    Verdict(Verdict),
    /// The job is being ended, and nothing has failed.
    Discard,
}

impl From<Testimony> for Up {
    fn from(testimony: Testimony) -> Self {
        Self::Watch(Json(Box::new(testimony)))
    }
}

impl From<ToWitness> for Down {
    fn from(order: ToWitness) -> Self {
        Self::Watch(Json(Box::new(order)))
    }
}

/// Travels as JSON, since evidence leaves out empty fields, which the frames' own encoding cannot.
#[derive(Debug)]
pub struct Json<T>(pub T);

impl<T: Serialize> Serialize for Json<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::to_string(&self.0).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Json<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// A message's bytes: a length, the message, and a newline, since srun holds output back until it sees one.
pub fn frame(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = postcard::to_extend(message, vec![0; 4]).expect("messages are plain data");
    bytes.push(b'\n');
    let length = u32::try_from(bytes.len()).expect("messages are far below 4 GiB");
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    bytes
}

/// Reads one message and no more, or `None` if the other side has gone.
pub fn receive<T: DeserializeOwned>(mut source: impl Read) -> io::Result<Option<T>> {
    let mut length = [0; 4];
    match source.read_exact(&mut length) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
        other => other?,
    }
    let mut bytes = Vec::new();
    source.take(u32::from_le_bytes(length).saturating_sub(4).into()).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map(Some).map_err(io::Error::other)
}
