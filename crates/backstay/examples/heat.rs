//! Heat spreading over a plate that is cut into strips of columns, with strided, nonblocking halo exchange.
//!
//! `cargo build --example heat && backstay run -n 4 target/debug/examples/heat`

use backstay::datatype::Element;
use backstay::{Calls, Datatype, Input, Op, Result, World};

const ROWS: usize = 32;
const COLUMNS: usize = 16;

fn main() -> Result<()> {
    let world = World::init()?;
    let comm = world.comm();
    let neighbours = [comm.rank().checked_sub(1), Some(comm.rank() + 1).filter(|&rank| rank < comm.size())];
    let column = Datatype::vector(ROWS, 1, COLUMNS as isize, Datatype::of(Element::F64))?;

    let mut plate = vec![0.0; ROWS * COLUMNS];
    if comm.rank() == 0 {
        plate[ROWS / 2 * COLUMNS + COLUMNS - 1] = 1000.0;
    }
    for _ in 0..200 {
        let mut halos = [[0.0; ROWS]; 2];
        comm.scope(|scope| {
            for ((neighbour, edge), halo) in neighbours.into_iter().zip([0, COLUMNS - 1]).zip(&mut halos) {
                if let Some(neighbour) = neighbour {
                    scope.recv(halo, Some(neighbour), Some(0))?;
                    scope.send(Input::strided(&plate[edge..], 1, &column)?, neighbour, 0)?;
                }
            }
            Ok(())
        })?;
        let step = |at: usize| {
            let (row, column) = (at / COLUMNS, at % COLUMNS);
            let left = if column > 0 { Some(plate[at - 1]) } else { neighbours[0].map(|_| halos[0][row]) };
            let right =
                if column + 1 < COLUMNS { Some(plate[at + 1]) } else { neighbours[1].map(|_| halos[1][row]) };
            let around =
                [left, right, at.checked_sub(COLUMNS).map(|up| plate[up]), plate.get(at + COLUMNS).copied()];
            plate[at] + around.into_iter().flatten().map(|other| 0.2 * (other - plate[at])).sum::<f64>()
        };
        plate = (0..plate.len()).map(step).collect();
    }

    let mut heat = [plate.iter().sum::<f64>()];
    comm.reduce_in_place(&mut heat, &Op::Sum, 0)?;
    if comm.rank() == 0 {
        assert!((heat[0] - 1000.0).abs() < 1e-6);
        println!("the plate still holds {:.1} units of heat", heat[0]);
    }
    world.finalize()
}
