//! Exchanges between neighbours.

use backstay::Class;
use backstay::topology::{Axis, Grid};

use crate::job;

#[test]
fn halos_cross_to_the_facing_side_and_edges_stay_untouched() {
    job(&[0, 0, 1, 1], |world| {
        let (comm, rank) = (world.comm(), world.comm().rank());
        let grid = Grid::new([true, false].map(|periodic| Axis { len: 2, periodic }).to_vec()).unwrap();
        let neighbours = grid.neighbours(rank);
        let send = [0, 1, 2, 3].map(|side| 10 * rank + side);
        let mut recv = [99; 4];
        comm.exchange_with_neighbours(&neighbours, &send, &mut recv).unwrap();
        let expected = [[21, 20, 99, 12], [31, 30, 3, 99], [1, 0, 99, 32], [11, 10, 23, 99]];
        assert_eq!(recv, expected[rank]);

        let uneven = comm.exchange_with_neighbours(&neighbours, &send[..3], &mut recv);
        assert_eq!(uneven.unwrap_err().class(), Class::Count);
    });
}
