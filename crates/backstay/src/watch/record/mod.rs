//! The record that outlives a job: one mapped file a host, with each rank's last calls and the job's verdicts.

mod layout;
mod place;
#[cfg(test)]
mod tests;
mod write;

use std::io;

use serde::{Deserialize, Serialize};

pub use self::layout::Stage;
use self::layout::{MAGIC, header, load_lines, slot, slot_start};
pub use self::write::LiveRecord;
pub(crate) use self::write::Slot;
use super::{Failure, SeenCall};
use crate::fault::{Ending, Exit, LastCall, Report, Time};

/// What the record has on one host.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HostRecord {
    /// Its name.
    pub host: String,
    /// How many ranks the job had, on all hosts.
    pub job_size: usize,
    /// What its watchers learned, in order.
    pub journal: Vec<Entry>,
    /// Its ranks.
    pub ranks: Vec<RankRecord>,
    /// Whether the file was cut off.
    pub is_cut: bool,
}

/// A line of the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// A warning, or a link that was lost or mended.
    Note {
        /// When.
        at: Time,
        /// As it was, or would have been, printed.
        text: String,
    },
    /// A failure, as the ranks saw it.
    Failure(Box<Failure>),
    /// The launcher's last word.
    Report(Report),
}

/// What the record has on one rank.
#[derive(Clone, Debug, PartialEq)]
pub struct RankRecord {
    /// Who it is.
    pub rank: usize,
    /// Its process.
    pub pid: u32,
    /// How far it got.
    pub stage: Stage,
    /// What ended it, if it had the time to say.
    pub ending: Option<Ending>,
    /// Its last calls, oldest first.
    pub calls: Vec<SeenCall>,
    /// The last of them.
    pub last_call: Option<LastCall>,
    /// After a crash: its stack, innermost first, as `symbol (file+0xoffset)` or `(file+0xoffset)`.
    pub backtrace: Vec<String>,
}

impl HostRecord {
    /// Whether a file that starts with `start` is a record.
    pub fn is_one(start: &[u8]) -> bool {
        start.starts_with(MAGIC)
    }

    /// Reads as much as `bytes` hold.
    pub fn parse(bytes: &[u8]) -> io::Result<Self> {
        let invalid = |why: String| Err(io::Error::new(io::ErrorKind::InvalidData, why));
        let words: Vec<u64> = bytes.as_chunks().0.iter().map(|word| u64::from_ne_bytes(*word)).collect();
        if !Self::is_one(bytes) {
            return invalid("it is not a backstay record".into());
        } else if words.len() < header::JOURNAL.start {
            return invalid("the record is cut off inside its header".into());
        } else if words[header::VERSION] != layout::VERSION {
            let (theirs, ours) = (words[header::VERSION], layout::VERSION);
            return invalid(format!(
                "the record is of version {theirs}, and this backstay reads version {ours}"
            ));
        }
        let (head, slots) = words.split_at(slot_start(0).min(words.len()));
        let lines = load_lines(&head[header::JOURNAL.start..]);
        Ok(Self {
            host: load_lines(&words[header::HOST]).concat(),
            job_size: words[header::JOB_SIZE] as usize,
            // A line that a death or the cut left unfinished does not parse.
            journal: lines.iter().filter_map(|line| serde_json::from_str(line).ok()).collect(),
            ranks: slots.chunks(slot::WORDS).filter_map(RankRecord::decode).collect(),
            is_cut: ((slots.len() / slot::WORDS) as u64) < words[header::SLOTS],
        })
    }
}

impl RankRecord {
    fn decode(words: &[u64]) -> Option<Self> {
        let (head, backtrace) = words.split_at_checked(slot::BACKTRACE.start)?;
        let name = |id: u64| {
            let entry = head[slot::NAMES..].chunks(slot::NAME_WORDS).find(|entry| entry[0] == id);
            entry.map_or_else(|| "a call".into(), |entry| load_lines(&entry[1..]).concat())
        };
        let number = head[slot::CALLS];
        let calls: Vec<SeenCall> = (number.saturating_sub(slot::RING_CALLS as u64)..number)
            .map(|index| &head[slot::RING + index as usize % slot::RING_CALLS * slot::CALL_WORDS..])
            .map(|call| SeenCall {
                name: name(call[0]),
                context: call[1],
                what: layout::decode_what([call[2], call[3], call[4]]),
            })
            .collect();
        let returned = head[slot::RETURNED] != 0;
        Some(Self {
            rank: head[slot::RANK].checked_sub(1)? as usize,
            pid: head[slot::PID] as u32,
            stage: Stage::decode(head[slot::STAGE]),
            ending: layout::decode_ending(head[slot::ENDING]),
            last_call: calls.last().map(|call| LastCall { name: call.name.clone(), number, returned }),
            calls,
            backtrace: load_lines(backtrace),
        })
    }

    /// Its exit. What it said itself counts before what was `seen` from outside, perhaps through a wrapper.
    pub fn exit(&self, seen: Ending) -> Exit {
        let ending = self.ending.filter(|&ending| ending != Ending::Unknown).unwrap_or(seen);
        Exit { last_call: self.last_call.clone(), backtrace: self.backtrace.clone(), ..Exit::new(ending) }
    }
}
