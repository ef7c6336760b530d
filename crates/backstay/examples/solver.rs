//! A Jacobi solver that loses a rank, shrinks, and finishes with the same answer.
//!
//! `cargo build --example solver && backstay run -n 4 target/debug/examples/solver 2` kills rank 2 on the way.

use backstay::{Calls, Class, Comm, Op, Result, World};
use rustix::process::{Signal, getpid, kill_process};

const UNKNOWNS: usize = 120;
const TOLERANCE: f64 = 1e-10;

fn matrix(row: usize, column: usize) -> f64 {
    if row == column { 4.0 } else { -1.0 / row.abs_diff(column).pow(2) as f64 }
}

fn answer(row: usize) -> f64 {
    (row as f64).sin()
}

/// Every rank holds the whole estimate and improves a share of its rows, so a rank's death loses nothing.
fn iterate(comm: &Comm, estimate: &mut Vec<f64>, mut between_sweeps: impl FnMut()) -> Result<()> {
    // After a failure, some ranks may be a sweep ahead.
    let mut first = estimate.clone();
    comm.broadcast(&mut first, 0)?;
    *estimate = first;
    loop {
        let mut next = vec![0.0; UNKNOWNS];
        for row in (comm.rank()..UNKNOWNS).step_by(comm.size()) {
            let residual: f64 = (0..UNKNOWNS).map(|at| matrix(row, at) * (answer(at) - estimate[at])).sum();
            next[row] = estimate[row] + residual / matrix(row, row);
        }
        comm.allreduce_in_place(&mut next, &Op::Sum)?;
        let settled = next.iter().zip(&*estimate).all(|(new, old)| (new - old).abs() < TOLERANCE);
        *estimate = next;
        if settled {
            return Ok(());
        }
        between_sweeps();
    }
}

fn main() -> Result<()> {
    let world = World::init()?;
    world.outlive_failures();
    let is_victim = std::env::args().skip(1).any(|rank| rank.parse() == Ok(world.comm().rank()));
    let (mut comm, mut estimate, mut sweeps) = (world.comm().clone(), vec![0.0; UNKNOWNS], 0);
    loop {
        let outcome = iterate(&comm, &mut estimate, || {
            sweeps += 1;
            if is_victim && sweeps == 10 {
                kill_process(getpid(), Signal::KILL).expect("a process may kill itself");
            }
        });
        match &outcome {
            Err(error) if matches!(error.class(), Class::PeerFailed | Class::Revoked) => comm.revoke(),
            other => other.clone()?,
        }
        // Some ranks may have finished and others not, and all must take the same branch.
        let agreed = comm.agree(outcome.is_ok().into())?;
        if agreed.flag == 1 && agreed.failure.is_none() {
            break;
        }
        comm = comm.shrink()?;
    }
    let error =
        estimate.iter().enumerate().map(|(row, value)| (value - answer(row)).abs()).fold(0.0, f64::max);
    assert!(error < 100.0 * TOLERANCE, "the answer is off by {error}");
    if comm.rank() == 0 {
        println!("solved on {} of {} ranks, to within {error:.0e}", comm.size(), world.comm().size());
    }
    world.finalize()
}
