//! `backstay check`: tests that a machine or a cluster works.

mod collectives;
pub mod exercise;
pub mod fabric;
mod job;

use std::process::ExitCode;

use anyhow::Result;

use self::collectives::Fault;
use crate::run::hosts;
use crate::run::options::{Cluster, Hosts, plan_for};

/// Enough to show a collective's shape, and few enough for a laptop.
const RANKS_ON_ONE_HOST: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Run checked collectives on this many ranks [default: 4 on one host; on several, test the rails]
    #[arg(short = 'n', long, value_name = "N", value_parser = hosts::count, conflicts_with = "fabric")]
    ranks: Option<usize>,
    /// Cause a fault: `link` resets connections, `kill` kills a rank, `status=N` fails an RDMA completion
    #[arg(long, value_name = "FAULT", num_args = 0..=1, default_missing_value = "link", conflicts_with = "fabric")]
    inject: Option<Fault>,
    #[command(flatten)]
    hosts: Hosts,
    #[command(flatten)]
    cluster: Cluster,
    #[command(flatten)]
    fabric: fabric::Args,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let (mut entries, reach) = (args.hosts.entries()?, args.cluster.reach()?);
    let capacity = args.cluster.shape(&mut entries)?;
    let names: Vec<_> = entries.iter().map(|entry| entry.name.as_str()).collect();
    let several = names.iter().any(|name| *name != names[0]);
    if args.fabric.is_asked_for() || (several && args.ranks.is_none() && args.inject.is_none()) {
        if let Some(status) = fabric::check(&args.fabric, &names, &reach)? {
            return Ok(status);
        }
        anstream::eprintln!("backstay: no host has an RDMA device, so there are no rails to test");
    }
    let ranks = args.ranks.unwrap_or(if capacity > 1 { capacity } else { RANKS_ON_ONE_HOST });
    let places = hosts::deal(&entries, ranks).into_iter().map(|host| (host, 0));
    collectives::check(plan_for(vec![job::program("exercise")?], places), &reach, args.inject)
}
