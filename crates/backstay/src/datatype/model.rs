//! For tests: random nested datatypes, each beside its type map written out as the standard defines it.

use fastrand::Rng;

use super::{Datatype, Dimension, Distribution, Element, Order};

pub(crate) struct Model {
    pub datatype: Datatype,
    pub map: Vec<(isize, Element)>,
    pub lb: isize,
    pub ub: isize,
    /// The strictest alignment among the elements that no `resized` has wrapped.
    padding: isize,
}

impl Model {
    pub fn random(rng: &mut Rng, depth: usize) -> Self {
        loop {
            let model = if depth == 0 { Self::basic(rng) } else { Self::derived(rng, depth) };
            if model.map.len() <= 600 && (model.ub - model.lb).abs() + model.datatype.true_extent() < 50_000 {
                return model;
            }
        }
    }

    /// The displacement of each byte in the packed stream of `count` items.
    pub fn bytes(&self, count: usize) -> Vec<isize> {
        let item = self.map.iter().flat_map(|(at, element)| *at..at + element.size() as isize);
        (0..count as isize)
            .flat_map(|index| item.clone().map(move |at| at + index * (self.ub - self.lb)))
            .collect()
    }

    fn basic(rng: &mut Rng) -> Self {
        use Element::*;
        let element = rng.choice([U8, U8, I16, I32, F64, F64, ComplexF64, ShortInt, DoubleInt]).unwrap();
        let (map, ub) = match element {
            ShortInt => (vec![(0, I16), (4, I32)], 8),
            DoubleInt => (vec![(0, F64), (8, I32)], 16),
            _ => (vec![(0, element)], element.size() as isize),
        };
        Self { datatype: Datatype::of(element).clone(), map, lb: 0, ub, padding: element.align() as isize }
    }

    /// Blocks of `(length, displacement in bytes, item)`.
    fn blocks<'a>(
        datatype: crate::Result<Datatype>,
        blocks: impl Iterator<Item = (usize, isize, &'a Self)>,
    ) -> Self {
        let items: Vec<(isize, &Self)> = blocks
            .flat_map(|(length, at, old)| {
                (0..length as isize).map(move |index| (at + index * (old.ub - old.lb), old))
            })
            .collect();
        Self {
            datatype: datatype.unwrap(),
            map: items
                .iter()
                .flat_map(|(at, old)| old.map.iter().map(move |entry| (at + entry.0, entry.1)))
                .collect(),
            padding: items
                .iter()
                .filter(|(_, old)| !old.map.is_empty())
                .map(|(_, old)| old.padding)
                .max()
                .unwrap_or(1),
            lb: items.iter().map(|(at, old)| at + old.lb).min().unwrap_or(0),
            ub: items.iter().map(|(at, old)| at + old.ub).max().unwrap_or(0),
        }
    }

    fn derived(rng: &mut Rng, depth: usize) -> Self {
        let below = rng.usize(depth.saturating_sub(2)..depth);
        let old = Self::random(rng, below);
        let (item, extent) = (&old.datatype, old.ub - old.lb);
        let count = if rng.u8(..4) == 0 { rng.usize(..80) } else { rng.usize(1..5) };
        let length = if rng.u8(..8) == 0 { rng.usize(..20) } else { rng.usize(1..3) };
        let stride = rng.isize(-4..7);
        let places: Vec<isize> = (0..count).map(|_| rng.isize(-5..40)).collect();
        let blocks: Vec<(usize, isize)> = places.iter().map(|place| (rng.usize(..4), *place)).collect();
        let strided = |unit| (0..count as isize).map(move |index| (length, index * stride * unit));
        let even = |unit| places.iter().map(move |place| (length, place * unit));
        let uneven = |unit| blocks.iter().map(move |(length, place)| (*length, place * unit));
        let of_old = |datatype, blocks: Vec<(usize, isize)>| {
            Self::blocks(datatype, blocks.into_iter().map(|(length, at)| (length, at, &old)))
        };
        match rng.u8(..13) {
            0 => of_old(Datatype::contiguous(count, item), vec![(count, 0)]),
            1..=3 if old.map.is_empty() => old,
            1 | 2 => of_old(Datatype::vector(count, length, stride, item), strided(extent).collect()),
            3 => of_old(Datatype::hvector(count, length, stride * 5, item), strided(5).collect()),
            4 => of_old(Datatype::indexed(&blocks, item), uneven(extent).collect()),
            5 => of_old(Datatype::hindexed(&blocks, item), uneven(1).collect()),
            6 => of_old(Datatype::indexed_block(length, &places, item), even(extent).collect()),
            7 => of_old(Datatype::hindexed_block(length, &places, item), even(1).collect()),
            8 => {
                let extent = extent + rng.isize(-3..9);
                Self {
                    datatype: item.resized(stride, extent).unwrap(),
                    lb: stride,
                    ub: stride + extent,
                    padding: 1,
                    ..old
                }
            }
            9 => Self::array(rng, &old),
            10 => Self { datatype: item.dup().unwrap(), ..old },
            _ => Self::structure(rng, depth),
        }
    }

    fn structure(rng: &mut Rng, depth: usize) -> Self {
        let mut end = 0;
        let fields: Vec<(usize, isize, Self)> = (0..rng.usize(1..5))
            .map(|_| {
                let below = rng.usize(..depth);
                let (length, at, old) = (rng.usize(1..3), end + rng.isize(0..3), Self::random(rng, below));
                end = at + length as isize * (old.ub - old.lb);
                (length, at, old)
            })
            .collect();
        let described: Vec<_> =
            fields.iter().map(|(length, at, old)| (*length, *at, &old.datatype)).collect();
        let mut whole = Self::blocks(
            Datatype::structure(&described),
            fields.iter().map(|field| (field.0, field.1, &field.2)),
        );

        while whole.ub > whole.lb && (whole.ub - whole.lb) % whole.padding != 0 {
            whole.ub += 1;
        }
        whole
    }

    /// A subarray or a distributed array: every index is asked whether it belongs.
    fn array(rng: &mut Rng, old: &Self) -> Self {
        let order = if rng.bool() { Order::RowMajor } else { Order::ColumnMajor };
        let sizes: Vec<usize> = (0..rng.usize(1..4)).map(|_| rng.usize(1..9)).collect();
        let mut belongs: Vec<Vec<bool>> = Vec::new();
        let datatype = if rng.bool() {
            let boxed = sizes.iter().map(|&size| {
                let start = rng.usize(..size);
                let taken = start..rng.usize(start + 1..=size);
                belongs.push((0..size).map(|index| taken.contains(&index)).collect());
                (size, taken)
            });
            Datatype::subarray(&boxed.collect::<Vec<_>>(), order, &old.datatype)
        } else {
            let mut rank = 0;
            let shared = sizes.iter().map(|&size| {
                let (ranks, extra) = (rng.usize(1..4), rng.usize(..3));
                let (coordinate, even) = (rng.usize(..ranks), size.div_ceil(ranks));
                let (distribution, block) = match rng.u8(..3) {
                    0 => (Distribution::Block(None), even),
                    1 => (Distribution::Block(Some(even + extra)), even + extra),
                    _ => (Distribution::Cyclic(1 + extra), 1 + extra),
                };
                rank = rank * ranks + coordinate;
                belongs.push((0..size).map(|index| index / block % ranks == coordinate).collect());
                Dimension { size, ranks, distribution }
            });
            let dimensions: Vec<_> = shared.collect();
            Datatype::darray(rank, &dimensions, order, &old.datatype)
        };
        if order == Order::RowMajor {
            belongs.reverse();
        }
        let (cells, extent) = (sizes.iter().product::<usize>(), old.ub - old.lb);
        let taken = (0..cells).filter(|&(mut cell)| {
            belongs.iter().all(|dimension| {
                let index = cell % dimension.len();
                cell /= dimension.len();
                dimension[index]
            })
        });
        let whole = Self::blocks(datatype, taken.map(|cell| (1, cell as isize * extent, old)));
        Self { lb: 0, ub: cells as isize * extent, ..whole }
    }
}
