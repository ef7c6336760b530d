//! Who took part.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A process, a host or a port, by whichever of its names are known. The default is nobody in particular.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// Its rank in the job.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<usize>,
    /// Its host's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host: Option<String>,
    /// Its process id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pid: Option<u32>,
    /// The adapter port or interface concerned, such as `mlx5_0:1`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port: Option<String>,
    /// Its host's other names: addresses, GIDs, `lid 7`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
}

/// The machine of a party, as well as it can be told from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Node<'a> {
    Named(&'a str),
    OfRank(usize),
}

impl Party {
    /// A rank of the job.
    pub fn rank(rank: usize) -> Self {
        Self { rank: Some(rank), ..Self::default() }
    }

    /// A whole host.
    pub fn host(host: impl Into<String>) -> Self {
        Self::default().on(host)
    }

    /// Adds its host.
    #[must_use]
    pub fn on(self, host: impl Into<String>) -> Self {
        Self { host: Some(host.into()), ..self }
    }

    /// Adds its process id.
    #[must_use]
    pub fn with_pid(self, pid: u32) -> Self {
        Self { pid: Some(pid), ..self }
    }

    /// Adds its port.
    #[must_use]
    pub fn with_port(self, port: impl Into<String>) -> Self {
        Self { port: Some(port.into()), ..self }
    }

    /// Adds another name of its host.
    #[must_use]
    pub fn with_alias(mut self, alias: impl Into<String>) -> Self {
        self.aliases.push(alias.into());
        self
    }

    /// Every name that it is known by: `rank N`, host, then aliases.
    pub fn names(&self) -> Vec<String> {
        let rank = self.rank.map(|rank| format!("rank {rank}"));
        rank.into_iter().chain(self.host.clone()).chain(self.aliases.clone()).collect()
    }

    /// Whether it has a name by which someone could find it.
    pub fn is_named(&self) -> bool {
        self.node().is_some()
    }

    /// The best name of its machine.
    pub fn machine(&self) -> Option<&str> {
        self.host.as_deref().or(self.aliases.first().map(String::as_str))
    }

    pub(crate) fn node(&self) -> Option<Node<'_>> {
        self.machine().map(Node::Named).or(self.rank.map(Node::OfRank))
    }

    /// Whether both are known to be one process.
    pub fn is(&self, other: &Self) -> bool {
        self.may_be(other) && (self.rank.and(other.rank).is_some() || self.pid.and(other.pid).is_some())
    }

    /// Whether both may be one process: they share a rank or a machine, and differ in neither rank nor pid.
    pub fn may_be(&self, other: &Self) -> bool {
        match (self.rank, other.rank, self.pid, other.pid) {
            (Some(ours), Some(theirs), ..) => ours == theirs,
            (.., Some(ours), Some(theirs)) if ours != theirs => false,
            _ => self.is_named() && self.node() == other.node(),
        }
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rank, self.pid, self.machine()) {
            (Some(rank), _, Some(machine)) => write!(f, "rank {rank} on {machine}"),
            (Some(rank), _, None) => write!(f, "rank {rank}"),
            (None, Some(pid), Some(machine)) => write!(f, "process {pid} on {machine}"),
            (None, None, Some(machine)) => f.write_str(machine),
            (None, Some(pid), None) => write!(f, "process {pid}"),
            (None, None, None) => f.write_str("an unnamed process"),
        }?;
        self.port.iter().try_for_each(|port| write!(f, " ({port})"))
    }
}
