//! Every collective against a plain reference, over random rank counts, layouts, sizes, roots and types.

use std::fmt::Debug;

use backstay::{Calls, Op, Plain, World, bf16, f16};
use fastrand::Rng;

use crate::job;

/// One call's choices, which every rank draws alike.
struct Case<'w, T> {
    world: &'w World,
    random: Rng,
    op: Op,
    combine: fn(T, T) -> T,
    number: fn(usize) -> T,
}

/// Makes the call in its blocking or its nonblocking form.
macro_rules! either {
    ($comm:ident, $blocking:expr, $($call:tt)*) => {
        if $blocking { $comm.$($call)* } else { $comm.scope(|scope| scope.$($call)*.map(drop)) }.unwrap()
    };
}

impl<T: Plain + PartialEq + Debug> Case<'_, T> {
    /// What `rank` gives to `to`.
    fn values(&self, rank: usize, to: usize, len: usize) -> Vec<T> {
        let period: Vec<T> =
            (0..len.min(251)).map(|at| (self.number)(at * 7 + rank * 131 + to * 17)).collect();
        let mut values = period.repeat(len.div_ceil(251));
        values.truncate(len);
        values
    }

    fn reduced(&self, ranks: usize, len: usize) -> Vec<T> {
        let fold = |sum: Vec<T>, next: Vec<T>| {
            sum.into_iter().zip(next).map(|(a, b)| (self.combine)(a, b)).collect()
        };
        let period =
            (0..ranks).map(|rank| self.values(rank, 0, len.min(251))).reduce(fold).unwrap_or_default();
        period.into_iter().cycle().take(len).collect()
    }

    fn check(mut self) {
        let comm = self.world.comm();
        let (rank, size, random) = (comm.rank(), comm.size(), &mut self.random);
        let (kind, root) = (random.usize(..10), random.usize(..size));
        let (blocking, in_place, uneven) = (random.bool(), random.bool(), random.bool());
        let longest = [3, 40, 3000, 40_000, if size < 10 { 700_000 } else { 140_000 }][random.usize(..5)]
            / size_of::<T>();
        let longest = if kind >= 5 && longest > 5000 { longest * 2 / size } else { longest };
        let len = random.usize(..=longest);
        let counts: Vec<usize> = (0..size).map(|_| if uneven { random.usize(..=len) } else { len }).collect();
        // Each rank has either kind of memory for each buffer, or all have the shared kind.
        let shared = (random.u64(..) | if random.bool() { u64::MAX } else { 0 }) >> (2 * rank);
        let pair = |a: usize, b: usize| counts[(a + b) % size];
        let joined = |block: &dyn Fn(usize) -> Vec<T>| (0..size).flat_map(block).collect::<Vec<T>>();
        let all = || joined(&|from| self.values(from, 0, counts[from]));
        let (input, expected) = match kind {
            0 => (self.values(rank, 0, len), self.values(root, 0, len)),
            1 | 2 => (self.values(rank, 0, len), self.reduced(size, len)),
            3 | 4 => (self.values(rank, 0, len), self.reduced(rank + 4 - kind, len)),
            5 => {
                let (start, total) = (counts[..rank].iter().sum::<usize>(), counts.iter().sum());
                (self.values(rank, 0, total), self.reduced(size, total)[start..][..counts[rank]].to_vec())
            }
            6 | 8 => (self.values(rank, 0, counts[rank]), all()),
            7 => (all(), self.values(rank, 0, counts[rank])),
            _ => (
                joined(&|to| self.values(rank, to, pair(rank, to))),
                joined(&|from| self.values(from, rank, pair(rank, from))),
            ),
        };
        let room = if kind <= 4 { len } else { expected.len() };
        let filler = (self.number)(1);
        let mut private = [input.clone(), vec![filler; room]];
        let mut mapped = [input.len(), room].map(|len| self.world.shared_slice(len, filler).unwrap());
        mapped[0].copy_from_slice(&input);
        let ([private_a, private_b], [mapped_a, mapped_b]) = (&mut private, &mut mapped);
        let a: &mut [T] = if shared & 1 == 0 { private_a } else { mapped_a };
        let b: &mut [T] = if shared & 2 == 0 { private_b } else { mapped_b };
        let (op, v, mine) =
            (&self.op, uneven.then_some(&counts[..]), Vec::from_iter((0..size).map(|to| pair(rank, to))));
        if matches!(kind, 6 | 8) && in_place {
            b[counts[..rank].iter().sum()..][..counts[rank]].copy_from_slice(a);
        }
        let at_root = rank == root;
        match (kind, in_place, uneven) {
            (0, ..) => either!(comm, blocking, broadcast(&mut *a, root)),
            (1, true, _) => either!(comm, blocking, reduce_in_place(&mut *a, op, root)),
            (1, ..) => either!(comm, blocking, reduce(&*a, &mut *b, op, root)),
            (2, true, _) => either!(comm, blocking, allreduce_in_place(&mut *a, op)),
            (2, ..) => either!(comm, blocking, allreduce(&*a, &mut *b, op)),
            (3, true, _) => either!(comm, blocking, scan_in_place(&mut *a, op)),
            (3, ..) => either!(comm, blocking, scan(&*a, &mut *b, op)),
            (4, ..) => either!(comm, blocking, exclusive_scan(&*a, &mut *b, op)),
            (5, true, _) => either!(comm, blocking, reduce_scatter_in_place(&mut *a, &counts, op)),
            (5, ..) => either!(comm, blocking, reduce_scatter(&*a, &mut *b, &counts, op)),
            (6, true, _) => {
                either!(comm, blocking, gather_in_place(if at_root { &mut *b } else { &mut *a }, v, root))
            }
            (6, _, true) => either!(comm, blocking, gatherv(&*a, &mut *b, &counts, root)),
            (6, ..) => either!(comm, blocking, gather(&*a, &mut *b, root)),
            (7, true, _) => {
                either!(comm, blocking, scatter_in_place(if at_root { &mut *a } else { &mut *b }, v, root))
            }
            (7, _, true) => either!(comm, blocking, scatterv(&*a, &counts, &mut *b, root)),
            (7, ..) => either!(comm, blocking, scatter(&*a, &mut *b, root)),
            (8, true, _) => either!(comm, blocking, allgather_in_place(&mut *b, v)),
            (8, _, true) => either!(comm, blocking, allgatherv(&*a, &mut *b, &counts)),
            (8, ..) => either!(comm, blocking, allgather(&*a, &mut *b)),
            (_, true, _) => either!(comm, blocking, alltoall_in_place(&mut *a, v.map(|_| &mine[..]))),
            (_, _, true) => either!(comm, blocking, alltoallv(&*a, &mine, &mut *b, &mine)),
            _ => either!(comm, blocking, alltoall(&*a, &mut *b)),
        }
        let case =
            format!("kind {kind}, rank {rank} of {size}, root {root}, {len} long, in place {in_place}");
        let overwritten = kind == 0 || in_place && matches!(kind, 1..=3 | 5 | 9) && (kind != 1 || at_root);
        assert!(overwritten || *a == input, "the input changed: {case}");
        match kind {
            1 | 6 if !at_root => {}
            7 if at_root && in_place => {}
            4 if rank == 0 => assert!(b.iter().all(|&value| value == filler), "{case}"),
            _ => assert!(if overwritten { &a[..expected.len()] } else { &*b } == expected, "{case}"),
        }
    }
}

/// Composes `x -> a * x + b`, with `a` and `b` in the two halves. It is associative, and not commutative.
fn compose(f: u32, g: u32) -> u32 {
    let ([a, b], [c, d]) = ([f >> 16, f & 0xffff], [g >> 16, g & 0xffff]);
    (a * c) << 16 | (b * c + d) & 0xffff
}

fn check_random_call(world: &World, seed: u64) {
    let mut random = Rng::with_seed(seed);
    macro_rules! case {
        ($op:expr, $combine:expr, $number:expr) => {
            Case { world, random, op: $op, combine: $combine, number: $number }.check()
        };
    }
    match random.u8(..8) {
        0 => case!(Op::Sum, u8::wrapping_add, |n| n as u8),
        1 => case!(Op::Min, i16::min, |n| (n * 997) as i16),
        2 => case!(Op::BitXor, |a: u64, b| a ^ b, |n| n as u64 * 0x0123_4567_89ab),
        3 => case!(Op::Sum, |a: f64, b| a + b, |n| n as f64),
        4 => case!(Op::Max, f16::max, |n| f16::from_f32((n % 509) as f32)),
        5 => case!(Op::Sum, |a: bf16, b| a + b, |n| bf16::from_f32((n % 11) as f32)),
        _ => case!(Op::user(false, compose), compose, |n| (n as u32).wrapping_mul(0x9e37_79b9) | 1 << 16),
    }
}

/// `COLLECTIVE_ROUNDS` makes the test longer.
fn check_layouts(seed: u64, layout: impl Fn(&mut Rng) -> Vec<usize>) {
    let rounds = std::env::var("COLLECTIVE_ROUNDS").map_or(4, |rounds| rounds.parse().unwrap());
    for seed in seed..seed + rounds {
        job(&layout(&mut Rng::with_seed(seed)), |world| {
            (0..100).for_each(|call| check_random_call(world, seed * 1000 + call));
            world.comm().barrier().unwrap();
        });
    }
}

#[test]
fn on_one_to_three_ranks() {
    check_layouts(1000, |random| (0..random.usize(1..=3)).map(|_| random.usize(..3) / 2).collect());
}

#[test]
fn within_a_clique() {
    check_layouts(2000, |random| vec![0; random.usize(2..=8)]);
}

#[test]
fn on_a_host_of_several_cliques() {
    check_layouts(3000, |random| vec![0; random.usize(9..=19)]);
}

#[test]
fn on_one_rank_a_host() {
    check_layouts(4000, |random| (0..random.usize(3..=11)).collect());
}

#[test]
fn on_hosts_of_several_ranks_in_any_order() {
    check_layouts(5000, |random| {
        let mut hosts: Vec<usize> = (0..random.usize(4..=13)).map(|_| random.usize(..6)).collect();
        if random.bool() {
            hosts.sort_unstable();
        }
        hosts
    });
}
