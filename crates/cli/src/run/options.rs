//! The flags of `backstay run`, and the plan that they describe.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;

use super::hosts::{self, Entry};
use super::plan::{Binding, Place, Plan, Program, Variables};
use super::reach::{self, Reach};
use super::spelling;

#[derive(clap::Args)]
#[command(
    after_help = "The spellings of other launchers work too: -np, -hosts, -ppn, -genv NAME VALUE and so on.\n\
                        Start several programs as one job with: -n 1 first : -n 4 second"
)]
pub struct Args {
    #[command(flatten)]
    first: Part,
    #[command(flatten)]
    cluster: Cluster,
    /// Set a variable for every program, or with NAME alone, pass it on
    #[arg(short = 'x', long, value_name = "NAME=VALUE")]
    genv: Vec<OsString>,
    /// Which processors a rank may use, where the ranks fit
    #[arg(long, value_enum, default_value_t, value_name = "UNIT")]
    bind_to: Binding,
    /// Say which processors each rank gets
    #[arg(long)]
    report_bindings: bool,
    /// The one network interface for TCP between hosts
    #[arg(long, value_name = "NAME")]
    iface: Option<String>,
    /// Start each line of output with its rank
    #[arg(short, long, aliases = ["prepend-rank", "tag-output"])]
    pub label: bool,
    /// The rank that reads standard input, or `none`
    #[arg(long, default_value = "0", value_name = "RANK")]
    stdin: String,
    /// Write the verdicts to FILE as JSON
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// Every `:` starts another program, not only one before a flag.
    #[arg(long, hide = true)]
    as_mpiexec: bool,
    /// These ask other launchers for what this one always does.
    #[arg(long, hide = true, action = clap::ArgAction::Count, aliases = [
        "allow-run-as-root", "genvall", "envall", "export", "export-all", "disable-auto-cleanup", "use-hwthread-cpus",
    ])]
    oversubscribe: u8,
}

/// How ranks are dealt to hosts, and how those are reached.
#[derive(clap::Args, Clone, Default)]
pub struct Cluster {
    /// Ranks on each host, in place of its slots
    #[arg(long, short = 'N', aliases = ["npernode", "perhost"], value_name = "N", value_parser = hosts::count)]
    ppn: Option<usize>,
    /// `slot` fills each host in turn, `node` deals ranks one by one, and `ppr:N:node` is --ppn
    #[arg(long, value_name = "HOW")]
    map_by: Option<String>,
    /// How to reach other hosts [default: slurm in an allocation, or else ssh]
    #[arg(long, alias = "bootstrap", value_parser = ["ssh", "slurm"])]
    launcher: Option<String>,
    /// A command to use in place of ssh; it gets a host and a shell command
    #[arg(long, aliases = ["launcher-exec", "bootstrap-exec"], value_name = "COMMAND")]
    rsh: Option<String>,
}

/// The hosts to run on.
#[derive(clap::Args, Clone, Default)]
pub struct Hosts {
    /// Hosts, as a,b or a:4,b:2 or node[01-16] [default: the Slurm allocation, or this host]
    #[arg(long, short = 'H', alias = "host", value_name = "LIST")]
    hosts: Option<String>,
    /// A file with a host on each line, as `a`, `a:4` or `a slots=4`
    #[arg(long, short = 'f', alias = "machinefile", value_name = "FILE", conflicts_with = "hosts")]
    hostfile: Option<PathBuf>,
}

/// One program of the job.
#[derive(Parser)]
#[command(name = "backstay run ... :", no_binary_name = true, about = None, long_about = None)]
struct Part {
    /// How many ranks to start [default: one for each slot of the hosts]
    #[arg(short = 'n', long, aliases = ["np", "n"], value_name = "N", value_parser = hosts::count)]
    ranks: Option<usize>,
    #[command(flatten)]
    hosts: Hosts,
    /// Set a variable for this program
    #[arg(long, value_name = "NAME=VALUE")]
    env: Vec<OsString>,
    /// The working directory [default: this one]
    #[arg(long, alias = "wd", value_name = "DIR")]
    wdir: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM", value_hint = clap::ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

impl Hosts {
    /// The hosts that the user named, if any.
    pub fn named(&self) -> Result<Option<Vec<Entry>>> {
        let listed = self.hosts.as_deref().map(|list| hosts::parse_list(list).context("--hosts"));
        listed.or_else(|| self.hostfile.as_deref().map(hosts::read_file)).transpose()
    }

    /// Those, or else the Slurm allocation, or else this host.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let entries = self.named()?.map_or_else(hosts::allocation, |named| Ok(Some(named)))?;
        Ok(entries.unwrap_or_else(|| vec![Entry { name: reach::own_name(), slots: None }]))
    }
}

impl Cluster {
    pub fn reach(&self) -> Result<Reach> {
        if let Some(command) = &self.rsh {
            let words = shlex::split(command).filter(|words| !words.is_empty());
            return words.map(Reach::Shell).context("--rsh needs a command, with its quotes closed");
        }
        let slurm = self.launcher.as_deref().map_or(hosts::allocation()?.is_some(), |name| name == "slurm");
        Ok(if slurm { Reach::Srun } else { Reach::Ssh })
    }

    /// Gives `entries` the slots that the flags ask for, and returns how many ranks fill them.
    pub fn shape(&self, entries: &mut Vec<Entry>) -> Result<usize> {
        let map_by = self.map_by.as_deref().unwrap_or("slot").to_lowercase();
        let map_by = map_by.trim_end_matches(":oversubscribe").trim_end_matches(":pe=1");
        let per_node = map_by.strip_prefix("ppr:").and_then(|rest| rest.strip_suffix(":node"));
        let per_node = per_node.map(hosts::count).transpose()?;
        ensure!(
            per_node.is_some()
                || ["", "slot", "core", "hwthread", "socket", "package", "numa", "node"].contains(&map_by),
            "--map-by {map_by} is not supported: use slot, node or ppr:N:node, with --bind-to"
        );
        if let Some(slots) = self.ppn.or(per_node) {
            hosts::give_each(entries, slots);
        }
        let capacity = hosts::capacity(entries);
        if map_by == "node" {
            hosts::give_each(entries, 1);
        }
        Ok(capacity)
    }
}

impl Args {
    pub fn reach(&self) -> Result<Reach> {
        self.cluster.reach()
    }

    pub fn plan(&self) -> Result<Plan> {
        let (command, mut rest) = self.split_off_program(&self.first.command);
        ensure!(!command.is_empty(), "there is no program before the `:`");
        let mut others = Vec::new();
        while let Some(words) = rest {
            let mut respelt = spelling::respell(words);
            // After a `:`, Open MPI's `-x` is for that program alone.
            for word in respelt.iter_mut().take_while(|word| word.as_bytes().starts_with(b"--")) {
                if let Some(assignment) = word.as_bytes().strip_prefix(b"--genv=") {
                    *word = OsString::from_iter(["--env=".as_ref(), OsStr::from_bytes(assignment)]);
                }
            }
            let mut part = Part::try_parse_from(respelt).unwrap_or_else(|error| error.exit());
            let (command, after) = self.split_off_program(&words[words.len() - part.command.len()..]);
            (part.command, rest) = (command.to_vec(), after);
            ensure!(!command.is_empty(), "there is no program before the `:`");
            others.push(part);
        }
        let parts = || [&self.first].into_iter().chain(&others);

        let mut shared = self.first.hosts.entries()?;
        let capacity = self.cluster.shape(&mut shared)?;
        let mut shares = Vec::new();
        for (index, part) in parts().enumerate() {
            let mut own = if index == 0 { None } else { part.hosts.named()? };
            let own_capacity = own.as_mut().map(|entries| self.cluster.shape(entries)).transpose()?;
            let default = own_capacity.unwrap_or(if others.is_empty() { capacity } else { 1 });
            shares.push((part.ranks.unwrap_or(default), own));
        }
        let size: usize = shares.iter().map(|(ranks, _)| ranks).sum();
        ensure!(size <= hosts::MOST, "a job has at most {} ranks", hosts::MOST);
        let on_shared = shares.iter().filter(|(_, own)| own.is_none()).map(|(ranks, _)| ranks).sum();
        let mut shared = hosts::deal(&shared, on_shared).into_iter();
        let dealt = shares.iter().enumerate().flat_map(|(program, (ranks, own))| {
            let hosts = own
                .as_ref()
                .map_or_else(|| shared.by_ref().take(*ranks).collect(), |own| hosts::deal(own, *ranks));
            hosts.into_iter().map(move |host| (host, program))
        });

        let iface = self.iface.as_ref().map(|name| OsString::from(format!("BACKSTAY_INTERFACES=={name}")));
        let mut programs = Vec::new();
        for part in parts() {
            let directory = part.wdir.as_ref().or(self.first.wdir.as_ref());
            programs.push(Program {
                command: if programs.is_empty() { command.to_vec() } else { part.command.clone() },
                directory: directory.map_or_else(std::env::current_dir, std::path::absolute)?.into(),
                variables: variables(iface.iter().chain(&self.genv).chain(&part.env))?,
            });
        }
        let stdin = match (self.stdin.as_str(), self.stdin.parse()) {
            ("none", _) => None,
            (_, Ok(rank)) if rank < size => Some(rank),
            (other, _) => bail!("--stdin takes `none` or a rank below {size}, not {other:?}"),
        };
        let prompts = size == 1 || std::io::stdout().is_terminal();
        Ok(Plan {
            binding: self.bind_to,
            show_binding: self.report_bindings,
            stdin,
            swap_library: true,
            prompts,
            ..plan_for(programs, dealt)
        })
    }

    /// Splits at the `:` that starts the next program. Under `run`, a `:` with no flag after it is an argument.
    fn split_off_program<'a>(&self, words: &'a [OsString]) -> (&'a [OsString], Option<&'a [OsString]>) {
        let starts_part =
            |word: &OsString| spelling::is_flag_of(&<Part as clap::CommandFactory>::command(), word);
        let at = (0..words.len())
            .find(|&at| words[at] == ":" && (self.as_mpiexec || words.get(at + 1).is_some_and(starts_part)));
        at.map_or((words, None), |at| (&words[..at], Some(&words[at + 1..])))
    }
}

/// A plain plan that runs `programs`, given each rank's host and program.
pub fn plan_for<'a>(programs: Vec<Program>, ranks: impl IntoIterator<Item = (&'a str, usize)>) -> Plan {
    let (mut hosts, mut indexes, mut this_host) = (Vec::new(), HashMap::new(), None);
    let place = |(name, program): (&'a str, usize)| {
        let mut add = || {
            hosts.push(name.to_string());
            hosts.len() - 1
        };
        // This host may go by several names.
        let new = || if reach::is_local(name) { *this_host.get_or_insert_with(add) } else { add() };
        Place { host: *indexes.entry(name).or_insert_with(new), program }
    };
    let places = ranks.into_iter().map(place).collect();
    Plan {
        hosts,
        places,
        programs,
        environment: std::env::vars_os().collect(),
        binding: Binding::Share,
        show_binding: false,
        stdin: None,
        swap_library: false,
        prompts: false,
    }
}

fn variables<'a>(assignments: impl Iterator<Item = &'a OsString>) -> Result<Variables> {
    let mut variables = Vec::new();
    for assignment in assignments {
        let mut halves = assignment.as_bytes().splitn(2, |byte| *byte == b'=').map(OsStr::from_bytes);
        let name = halves.next().filter(|name| !name.is_empty());
        let name = name.with_context(|| format!("{assignment:?} does not name a variable"))?;
        let value = halves.next().map(OsString::from).or_else(|| std::env::var_os(name));
        variables.extend(value.map(|value| (name.into(), value)));
    }
    Ok(variables)
}
