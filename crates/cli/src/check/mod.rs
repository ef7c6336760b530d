//! `backstay check`: tests that a cluster works.

pub mod fabric;

use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::run::options::{Cluster, Hosts};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    hosts: Hosts,
    #[command(flatten)]
    cluster: Cluster,
    #[command(flatten)]
    fabric: fabric::Args,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let entries = args.hosts.entries()?;
    let hosts: Vec<_> = entries.iter().map(|entry| entry.name.as_str()).collect();
    fabric::check(&args.fabric, &hosts, &args.cluster.reach()?)?.context("no host has an RDMA device")
}
