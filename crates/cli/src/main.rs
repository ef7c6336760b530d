//! The `backstay` command.

mod carried;
mod cc;
mod check;
mod explain;
mod info;
mod install;
mod manual;
mod modules;
mod run;
mod status;
mod symbols;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Runs MPI programs on backstay, and explains failed cluster jobs.
#[derive(Parser)]
#[command(name = "backstay", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a program's ranks on backstay, whichever MPICH-ABI library it was linked with
    #[command(version, display_name = "backstay")]
    Run(Box<run::Args>),
    /// Show who waits for whom in a running job
    Status(status::Args),
    /// Say what failed first in a job, and whom to check, from any stack's logs; or what a code means
    Explain(explain::Args),
    /// Run checked collectives and print their speed, or test every pair of hosts on every RDMA rail
    Check(check::Args),
    /// Compile and link against backstay
    Cc(cc::Args),
    /// Install mpiexec, mpicc, the headers and the library under a prefix
    Install(install::Args),
    /// Start one host's ranks, on the orders of `backstay run`
    #[command(hide = true)]
    Agent,
    /// Test one host's rails, on the orders of `backstay check`
    #[command(hide = true)]
    Survey,
    /// Be one rank of `backstay check`
    #[command(hide = true)]
    Exercise(check::exercise::Args),
    /// Show the version, the build, the devices and every setting
    Info(info::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page of backstay, or of one of its commands, for `man -l -`
    Manual { command: Option<String> },
}

/// The exit status when a command could not do its work, as for a mistake in its arguments.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let mut words = install::arguments();
    if words.get(1).is_some_and(|subcommand| subcommand == "run") {
        let flags = words.split_off(2);
        words.extend(run::spelling::respell(&flags));
    }
    let outcome: anyhow::Result<ExitCode> = match Cli::parse_from(words).command {
        Command::Run(args) => run::main(*args),
        Command::Status(args) => status::main(args),
        Command::Explain(args) => explain::main(args),
        Command::Completions { shell } => manual::print_completions(shell),
        Command::Manual { command } => manual::print_page(command.as_deref()),
        Command::Cc(args) => cc::main(args),
        Command::Install(args) => install::main(args),
        Command::Check(args) => check::main(args),
        Command::Exercise(args) => check::exercise::main(args),
        Command::Survey => check::fabric::surveyor::main(),
        Command::Agent => run::agent::main(),
        Command::Info(args) => info::main(args),
    };
    outcome.unwrap_or_else(|error| {
        anstream::eprintln!("backstay: {error:#}");
        ExitCode::from(TROUBLE)
    })
}
