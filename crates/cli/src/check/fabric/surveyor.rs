//! The process that runs on each host. It meets every other host once, in rounds in which all hosts are paired at once.
//!
//! The rounds keep step through the launcher, not over the rails, so dead links cannot hold them up.

use std::process::ExitCode;

use anyhow::Context;
use backstay::boot::Job;
use backstay::rdma;
use backstay_verbs::counters::Counters;
use zerocopy::{FromBytes, IntoBytes};

use super::gauge::{Card, Gauge};
use super::results::{End, Host, Line, Link, Port, Setup};

/// A round-robin tournament: whom `host` meets in `round`, of as many rounds as there are hosts.
fn partner(host: usize, round: usize, hosts: usize) -> Option<usize> {
    Some((round + hosts - host) % hosts).filter(|&partner| partner != host)
}

fn print(line: &Line) -> anyhow::Result<()> {
    println!("{}", serde_json::to_string(line)?);
    Ok(())
}

pub fn main() -> anyhow::Result<ExitCode> {
    let job = Job::from_env()?;
    let (opened, problems) = rdma::ports(&job.settings);
    let before: Vec<_> = opened.iter().map(Counters::of).collect();
    let (mut gauges, mut ports) = (Vec::new(), Vec::new());
    for (place, port) in opened.iter().enumerate() {
        let setup = port.standing(job.settings.rdma_gid_index).and_then(|standing| {
            gauges.push(Gauge::new(port, place, standing)?);
            let it = standing.address;
            Ok(Setup {
                address: it.to_string(),
                gid_type: it.fabric().to_string(),
                mtu: it.mtu(),
                gigabits: it.gigabits(),
            })
        });
        ports.push(Port {
            name: port.to_string(),
            setup: setup.map_err(|error| error.to_string()),
            risen: Vec::new(),
        });
    }
    let ours: Vec<Card> = gauges.iter().map(|gauge| gauge.card).collect();
    let cards = job.exchange(ours.as_bytes())?;
    for round in 0..job.size {
        let peer = partner(job.rank, round, job.size);
        let theirs =
            <[Card]>::ref_from_bytes(peer.map_or(&[], |peer| cards.of(peer))).ok().context("a bad card")?;
        meet(&job, &mut gauges, peer.unwrap_or(job.rank), theirs, round as u32)?;
        if job.rank == 0 {
            print(&Line::RoundDone)?;
        }
    }
    for ((port, opened), before) in ports.iter_mut().zip(&opened).zip(&before) {
        port.risen =
            Counters::of(opened).risen_since(before).map(|(name, rise)| (name.into(), rise)).collect();
    }
    let name = job.roster.host_name(job.roster.host_of(job.rank)).into();
    print(&Line::Host(job.rank, Host { name, memlock: backstay_verbs::memlock_limit(), ports, problems }))?;
    job.finalize();
    Ok(ExitCode::SUCCESS)
}

fn meet(job: &Job, gauges: &mut [Gauge], peer: usize, theirs: &[Card], round: u32) -> anyhow::Result<()> {
    let ours: Vec<_> = gauges.iter().map(|gauge| gauge.card.address).collect();
    let rails =
        rdma::rails(&ours, &theirs.iter().map(|card| card.address).collect::<Vec<_>>(), job.rank < peer);
    let approach = |&(near, far): &(usize, usize)| gauges[near].approach(&job.settings, &theirs[far], round);
    let approaches: Vec<_> = rails.iter().map(approach).collect();
    job.exchange(&[])?;
    for (&(near, far), approach) in rails.iter().zip(approaches) {
        let (gauge, far) = (&mut gauges[near], &theirs[far]);
        let reads = approach.and_then(|()| gauge.read(far));
        let end = |host, card: &Card| End { host, port: card.place.get() as usize };
        print(&Line::Link(Link {
            from: end(peer, far),
            to: end(job.rank, &gauge.card),
            lost: gauge.lost(),
            reads,
        }))?;
    }
    job.exchange(&[])?;
    Ok(())
}

#[test]
fn every_pair_meets_once() {
    for hosts in 1..12 {
        for host in 0..hosts {
            let met = (0..hosts).filter_map(|round| Some((partner(host, round, hosts)?, round)));
            let mut met: Vec<_> = met.collect();
            met.sort();
            assert!(met.iter().map(|meeting| meeting.0).eq((0..hosts).filter(|&other| other != host)));
            assert!(met.iter().all(|&(other, round)| partner(other, round, hosts) == Some(host)));
        }
    }
}
