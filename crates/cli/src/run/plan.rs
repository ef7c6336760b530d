//! What to start where. Every host gets the same plan.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub type Variables = Vec<(OsString, OsString)>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The hosts' names, as the user gave them. Each has at least one rank.
    pub hosts: Vec<String>,
    /// By rank.
    pub places: Vec<Place>,
    pub programs: Vec<Program>,
    /// The launcher's environment.
    pub environment: Variables,
    pub binding: Binding,
    pub show_binding: bool,
    /// The rank that reads the launcher's standard input.
    pub stdin: Option<usize>,
    /// Whether to put the C library under the programs.
    pub swap_library: bool,
    /// Whether to pass on an unfinished line, such as a prompt, after a moment.
    pub prompts: bool,
}

/// Indexes into the plan's hosts and programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub host: usize,
    pub program: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    /// The program, then its arguments.
    pub command: Vec<OsString>,
    /// The working directory, absolute. Not a `PathBuf`, which only serializes as UTF-8.
    pub directory: OsString,
    /// Set over the inherited environment.
    pub variables: Variables,
}

impl Program {
    pub fn directory(&self) -> PathBuf {
        self.directory.clone().into()
    }
}

/// Which processors a rank may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Binding {
    /// An equal share of the host's cores
    #[default]
    Share,
    /// One core
    Core,
    /// One hardware thread
    Hwthread,
    /// One socket
    #[value(alias = "package")]
    Socket,
    /// One NUMA node
    Numa,
    /// Any
    None,
}
