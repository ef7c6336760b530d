//! What the evidence amounts to, for people and as JSON.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::text::printable;
use crate::{Evidence, Fact, Party, Status, diagnose};

/// The kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// A process or its node died.
    ProcessDied,
    /// The program ended the job.
    Abort,
    /// A process or host stopped answering.
    Unresponsive,
    /// Packets did not get through.
    Link,
    /// An adapter refused its own process's request.
    LocalError,
    /// A peer refused a request.
    RemoteAccess,
    /// A peer posted no receive.
    ReceiverNotReady,
    /// Ranks disagreed on a collective call.
    Mismatch,
    /// Ranks wait for each other.
    Deadlock,
    /// Only consequences were seen.
    Unknown,
}

/// How firmly the evidence points at the suspect, or without one, at the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Confidence {
    /// Another explanation fits about as well.
    Low,
    /// The best explanation, from few witnesses.
    Medium,
    /// Seen directly, or by several independent witnesses.
    High,
}

/// One failure. It prints as its headline and then its details, indented, with no final newline; the caller
/// puts `backstay: job failed: ` or the like before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The kind of failure.
    pub cause: Cause,
    /// The status of the first real error completion.
    pub status: Option<Status>,
    /// That completion's vendor code.
    pub vendor_code: Option<u32>,
    /// The one party to check first, where the evidence supports one.
    #[serde(serialize_with = "with_names")]
    pub suspect: Option<Party>,
    /// How sure that is.
    pub confidence: Confidence,
    /// What failed first, in one line.
    pub headline: String,
    /// Why the suspect is that one, or why there is none, where the headline does not say.
    #[serde(default)]
    pub reason: Option<String>,
    /// Circumstances and consequences, a line each.
    pub details: Vec<String>,
    /// The few observations that show it best, the first failure first.
    pub evidence: Vec<Evidence>,
}

fn with_names<S: Serializer>(suspect: &Option<Party>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Named<'a> {
        names: Vec<String>,
        #[serde(flatten)]
        party: &'a Party,
    }
    suspect.as_ref().map(|party| Named { names: party.names(), party }).serialize(serializer)
}

impl Verdict {
    /// A verdict of high confidence that has no suspect or details yet.
    pub fn new(cause: Cause, headline: impl Into<String>) -> Self {
        Self {
            cause,
            status: None,
            vendor_code: None,
            suspect: None,
            confidence: Confidence::High,
            headline: headline.into(),
            reason: None,
            details: Vec::new(),
            evidence: Vec::new(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.headline))?;
        let whom = match &self.suspect {
            Some(party) => format!("check {party} first ({} confidence)", self.confidence),
            None => "no single suspect".into(),
        };
        let reason = self.reason.as_ref().map(|reason| format!("{whom}: {reason}"));
        reason.iter().chain(&self.details).try_for_each(|line| write!(f, "\n  {}", printable(line)))
    }
}

impl fmt::Display for Confidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        })
    }
}

/// The JSON report of `run` and `explain`. Add fields by flattening it into a struct of your own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// How many completions failed, flushes included.
    pub completion_errors: u64,
    /// The main verdict first. Empty when nothing failed.
    pub verdicts: Vec<Verdict>,
}

impl Report {
    /// Counts and diagnoses `evidence`.
    pub fn of(evidence: &[Evidence]) -> Self {
        Self { completion_errors: completion_errors(evidence), verdicts: diagnose(evidence) }
    }

    /// The report on `verdicts` that were reached elsewhere, of whose evidence only what they quote is at hand.
    pub fn quoting(verdicts: Vec<Verdict>) -> Self {
        Self { completion_errors: verdicts.iter().map(|it| completion_errors(&it.evidence)).sum(), verdicts }
    }
}

fn completion_errors(evidence: &[Evidence]) -> u64 {
    evidence.iter().filter(|seen| matches!(seen.fact, Fact::Completion { .. })).map(|seen| seen.count).sum()
}
