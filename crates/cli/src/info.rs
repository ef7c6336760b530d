//! `backstay info`: what this installation is and how it is set up.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use backstay::settings::{Settings, Variables};
use backstay_fault::text::printable;
use backstay_verbs::Port;

use crate::{carried, install};

#[derive(clap::Args)]
pub struct Args {
    /// Show what each setting does, and the values that it takes
    #[arg(short, long)]
    verbose: bool,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let variables = Variables::from_env();
    crate::explain::print(|out| write_info(out, &variables, args.verbose))?;
    variables.settings()?;
    Ok(ExitCode::SUCCESS)
}

fn write_info(out: &mut dyn Write, variables: &Variables, verbose: bool) -> std::io::Result<()> {
    writeln!(out, "backstay {}", env!("CARGO_PKG_VERSION"))?;
    writeln!(
        out,
        "  build    {}, {}, for {}",
        carried::EDITION,
        env!("BUILD_PROFILE"),
        env!("BUILD_TARGET")
    )?;
    match install::prefix() {
        Ok(prefix) => writeln!(out, "  library  {}", prefix.join("lib").join(carried::LIBRARY).display()),
        Err(error) => writeln!(out, "  library  {error:#}"),
    }?;

    writeln!(out, "\nRDMA devices")?;
    for line in devices(&variables.settings().unwrap_or_default()) {
        writeln!(out, "  {line}")?;
    }

    writeln!(out, "\nSettings")?;
    let width = variables.readings().map(|reading| reading.row.name.len()).max().unwrap_or(0);
    for reading in variables.readings() {
        let value = if reading.value.is_empty() { "(unset)".into() } else { printable(reading.value) };
        let source = reading.source.map_or("default".into(), |name| format!("from {name}"));
        writeln!(out, "  {:width$}  {value:14} {source}", reading.row.name)?;
        let help = verbose.then(|| format!("{} It takes {}.", reading.row.help, reading.row.range()));
        help.into_iter().chain(reading.caveat()).try_for_each(|line| writeln!(out, "      {line}"))?;
    }
    variables.unknown().try_for_each(|name| writeln!(out, "  {} is not a setting", printable(name)))
}

fn devices(settings: &Settings) -> Vec<String> {
    if !Port::any_present() {
        return vec!["none: hosts will talk over TCP".into()];
    }
    let describe = |port: Port| {
        let state = port.standing(settings.rdma_gid_index).map(|standing| {
            let (at, index) = (standing.address, standing.gid_index);
            let (fabric, gid, lid) = (at.fabric(), at.gid().to_canonical(), at.lid());
            format!("{fabric}, {} Gb/s, MTU {}, GID {index} is {gid}, LID {lid}", at.gigabits(), at.mtu())
        });
        format!("{}:{}  {}", port.device(), port.number(), state.unwrap_or_else(|error| error.to_string()))
    };
    let ports = Port::open_all().unwrap_or_else(|error| vec![Err(error)]);
    let limit =
        backstay_verbs::memlock_limit().map_or("unlimited".into(), |bytes| format!("{} KiB", bytes >> 10));
    let lines = ports.into_iter().map(|port| port.map_or_else(|error| error.to_string(), describe));
    let (power, retries) = (settings.rdma_timeout, settings.rdma_retry_count);
    let patience = match backstay::rdma::timers(settings).patience() {
        Some(time) => format!("after at least {time:.2?} ({} tries of 4.096 µs x 2^{power})", retries + 1),
        None => "never".into(),
    };
    let stall_time = settings.stall_time;
    let silence = format!("a silent rail is left after {stall_time:?}; an adapter reports it {patience}");
    lines.chain([format!("locked memory (ulimit -l): {limit}"), silence]).collect()
}
