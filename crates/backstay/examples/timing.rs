//! Times two calls through the Rust interface, by the method and in the format of `bench/calls.c`.

use std::time::Instant;

use backstay::{Calls, Comm, Op, Result, World};

const SHORT: usize = 4096;

/// The slowest rank's mean seconds for `call`, whose results must be `factor` times its inputs.
fn time(
    comm: &Comm,
    bytes: usize,
    factor: usize,
    call: impl Fn(&[f32], &mut [f32]) -> Result<()>,
) -> Result<f64> {
    let (mut data, mut result) = (vec![1.0; bytes / 4], vec![1.0; bytes / 4]);
    let rounds = ((64 << 20) / bytes).clamp(4, 2000);
    let mut best = f64::MAX;
    for _ in 0..4 {
        comm.barrier()?;
        let (mut total, mut start) = (0.0, Instant::now());
        for round in 0..rounds {
            data.fill((round % 1000) as f32);
            if bytes > SHORT {
                comm.barrier()?;
                start = Instant::now();
            }
            call(&data, &mut result)?;
            if bytes > SHORT || round + 1 == rounds {
                total += start.elapsed().as_secs_f64();
            }
            assert!(result.iter().step_by(16).all(|&value| value == (round % 1000 * factor) as f32));
        }
        let mut mean = [total / rounds as f64];
        comm.allreduce_in_place(&mut mean, &Op::Max)?;
        best = best.min(mean[0]);
    }
    Ok(best)
}

fn main() -> Result<()> {
    let world = World::init()?;
    let comm = world.comm();
    let (rank, size) = (comm.rank(), comm.size());
    for bytes in [8, 1 << 10, 1 << 16, 1 << 20, 1 << 24] {
        let (next, last) = ((rank + 1) % size, (rank + size - 1) % size);
        let sendrecv =
            time(comm, bytes, 1, |data, room| comm.sendrecv((data, next), (room, last), 0).map(drop))?;
        let allreduce = time(comm, bytes, size, |data, sums| comm.allreduce(data, sums, &Op::Sum))?;
        if rank == 0 {
            println!("Sendrecv {bytes} {:.3}\nAllreduce {bytes} {:.3}", sendrecv * 1e6, allreduce * 1e6);
        }
    }
    world.finalize()
}
