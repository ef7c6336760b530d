//! Passes a token round the ranks, and adds up what each saw.
//!
//! `cargo build --example ring && backstay run -n 4 target/debug/examples/ring`

use backstay::{Calls, Op, Result, World};

fn main() -> Result<()> {
    let world = World::init()?;
    let comm = world.comm();
    let (rank, size) = (comm.rank(), comm.size());

    let mut token = [0usize];
    comm.sendrecv((&[rank], (rank + 1) % size), (&mut token, (rank + size - 1) % size), 0)?;
    comm.allreduce_in_place(&mut token, &Op::Sum)?;

    assert_eq!(token, [size * (size - 1) / 2]);
    if rank == 0 {
        println!("the tokens of {size} ranks add up to {}", token[0]);
    }
    world.finalize()
}
