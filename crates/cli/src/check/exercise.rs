//! What each rank of `backstay check` does: times collectives, and compares every value that they deliver.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use backstay::reduce::Op;
use backstay::{Calls, Comm, World};
use serde::{Deserialize, Serialize};

pub const COLLECTIVES: [Collective; 4] =
    [Collective::Allreduce, Collective::Broadcast, Collective::Allgather, Collective::Alltoall];
/// The bytes of each rank's result, rounded up to at least one value from every rank.
pub const SIZES: [usize; 4] = [8, 1 << 10, 64 << 10, 1 << 20];

const TIME_PER_CELL: Duration = Duration::from_millis(80);
/// Calls are timed in batches, each call with buffers of its own, and checked afterwards.
const BATCH_CALLS: usize = 64;
const BATCH_BYTES: usize = 2 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Be killed half way
    #[arg(long)]
    die: bool,
    /// Run one batch of each collective and size
    #[arg(long)]
    brief: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Collective {
    Allreduce,
    Broadcast,
    Allgather,
    Alltoall,
}

/// What rank 0 prints, as a line of JSON.
#[derive(Serialize, Deserialize)]
pub enum Line {
    /// The median time of a call on the slowest rank, for the next collective and size.
    Cell(Duration),
    Done(Totals),
}

/// Over all ranks.
#[derive(Serialize, Deserialize)]
pub struct Totals {
    pub values_checked: u64,
    pub paths_lost: u64,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let world = World::init()?;
    if let Err(error) = exercise(&world, &args) {
        let wrong_data =
            |error: anyhow::Error| backstay::Error::new(backstay::Class::System, error.to_string());
        world.watch().fatal(&error.downcast().unwrap_or_else(wrong_data));
    }
    Ok(ExitCode::SUCCESS)
}

fn exercise(world: &World, args: &Args) -> Result<()> {
    let comm = world.comm();
    let tell = |line: Line| -> Result<()> {
        if comm.rank() == 0 {
            println!("{}", serde_json::to_string(&line)?);
        }
        Ok(())
    };
    let time_per_cell = if args.brief { Duration::ZERO } else { TIME_PER_CELL };
    let mut rank = Rank { comm, time_per_cell, calls: 0, values_checked: 0 };
    for (row, collective) in COLLECTIVES.into_iter().enumerate() {
        if args.die && row == COLLECTIVES.len() / 2 {
            signal_hook::low_level::raise(libc::SIGKILL)?;
        }
        SIZES.into_iter().try_for_each(|bytes| tell(Line::Cell(rank.measure(collective, bytes)?)))?;
    }
    let mut totals = [rank.values_checked, world.watch().mends().lost];
    comm.allreduce_in_place(&mut totals, &Op::Sum)?;
    let [values_checked, paths_lost] = totals;
    tell(Line::Done(Totals { values_checked, paths_lost }))?;
    Ok(world.finalize()?)
}

struct Rank<'a> {
    comm: &'a Comm,
    time_per_cell: Duration,
    /// Goes into every value, so that an earlier call's data cannot pass for a later one's.
    calls: u64,
    values_checked: u64,
}

impl Rank<'_> {
    fn measure(&mut self, collective: Collective, bytes: usize) -> Result<Duration> {
        let (comm, ranks) = (self.comm, self.comm.size());
        let block = (bytes / 8).div_ceil(ranks);
        let (sent, received) = match collective {
            Collective::Allreduce | Collective::Broadcast => (bytes / 8, bytes / 8),
            Collective::Allgather => (block, block * ranks),
            Collective::Alltoall => (block * ranks, block * ranks),
        };
        let batch = (BATCH_BYTES / (8 * received)).clamp(1, BATCH_CALLS);
        let (mut send, mut recv) = (vec![0; batch * sent], vec![0; batch * received]);
        let (start, mut times) = (Instant::now(), Vec::new());
        loop {
            for (call, values) in (self.calls..).zip(send.chunks_mut(sent)) {
                values.iter_mut().enumerate().for_each(|(at, slot)| *slot = value(call, comm.rank(), at));
            }
            if matches!(collective, Collective::Broadcast) && comm.rank() == 0 {
                recv.copy_from_slice(&send);
            }
            comm.barrier()?;
            let timer = Instant::now();
            for (send, recv) in send.chunks(sent).zip(recv.chunks_mut(received)) {
                match collective {
                    Collective::Allreduce => comm.allreduce(send, recv, &Op::Sum),
                    Collective::Broadcast => comm.broadcast(recv, 0),
                    Collective::Allgather => comm.allgather(send, recv),
                    Collective::Alltoall => comm.alltoall(send, recv),
                }?;
            }
            let mut spans = [timer.elapsed(), start.elapsed()].map(|span| span.as_nanos() as u64);
            recv.chunks(received).try_for_each(|result| self.verify(collective, block, result))?;

            comm.allreduce_in_place(&mut spans, &Op::Max)?;
            let [took, so_far] = spans.map(Duration::from_nanos);
            times.push(took / batch as u32);
            if so_far >= self.time_per_cell {
                times.sort();
                return Ok(times[(times.len() - 1) / 2]);
            }
        }
    }

    fn verify(&mut self, collective: Collective, block: usize, result: &[u64]) -> Result<()> {
        let (call, rank, ranks) = (self.calls, self.comm.rank(), self.comm.size());
        let expected = |at: usize| match collective {
            Collective::Allreduce => value(call, 0, at).wrapping_mul((ranks * (ranks + 1) / 2) as u64),
            Collective::Broadcast => value(call, 0, at),
            Collective::Allgather => value(call, at / block, at % block),
            Collective::Alltoall => value(call, at / block, rank * block + at % block),
        };
        if let Some(at) = (0..result.len()).find(|&at| result[at] != expected(at)) {
            let (count, got, wanted) = (result.len(), result[at], expected(at));
            bail!(
                "wrong data: value {at} of {count} in an {collective:?} is {got:#x}, and should be {wanted:#x}"
            );
        }
        self.calls += 1;
        self.values_checked += result.len() as u64;
        Ok(())
    }
}

/// What `rank` sends at index `at`. It is never 0, and the sum over the ranks has a closed form.
fn value(call: u64, rank: usize, at: usize) -> u64 {
    ((call << 32 | at as u64) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_mul(rank as u64 + 1)
}
