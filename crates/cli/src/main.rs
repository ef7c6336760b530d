//! The `backstay` command.

mod info;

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
    /// Show the version, the build, the devices and every setting
    Info,
}

/// The exit status when a command could not do its work, as for a mistake in its arguments.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let outcome: anyhow::Result<ExitCode> = match Cli::parse().command {
        Command::Info => info::main(),
    };
    outcome.unwrap_or_else(|error| {
        anstream::eprintln!("backstay: {error:#}");
        ExitCode::from(TROUBLE)
    })
}
