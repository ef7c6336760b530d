//! Checks a constructor's arguments and works out the datatype. Rust, C and the wire format all come through here.

use std::sync::Arc;

use super::constructors::{BLOCK, CYCLIC, DEFAULT_BLOCK, Order, WHOLE};
use super::layout::Layout;
use super::shape::Placed;
use super::{Datatype, Element, Inner};
use crate::error::{Class, Error, Result};

/// How deep derived datatypes may be nested. It bounds the stack that packing needs.
pub const MAX_NESTING: usize = 1000;

/// A constructor, with the numbers that it takes. The values are those of `MPI_COMBINER_*` in the MPICH ABI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Combiner {
    /// No numbers.
    Dup = 2,
    /// Count.
    Contiguous = 3,
    /// Count, block length, stride in items.
    Vector = 4,
    /// Count, block length, stride in bytes.
    Hvector = 6,
    /// Count, block lengths, displacements in items.
    Indexed = 7,
    /// Count, block lengths, displacements in bytes.
    Hindexed = 9,
    /// Count, block length, displacements in items.
    IndexedBlock = 10,
    /// Count, block lengths, displacements in bytes; and a datatype for each block.
    Struct = 12,
    /// Dimensions, sizes, subsizes, starts, order.
    Subarray = 13,
    /// Ranks, rank, dimensions, sizes, distributions, their block lengths, ranks per dimension, order.
    Darray = 14,
    /// Lower bound, extent.
    Resized = 18,
    /// Count, block length, displacements in bytes.
    HindexedBlock = 19,
}

impl Combiner {
    pub(super) const ALL: [Self; 12] = {
        use Combiner::*;
        [
            Dup,
            Contiguous,
            Vector,
            Hvector,
            Indexed,
            Hindexed,
            IndexedBlock,
            Struct,
            Subarray,
            Darray,
            Resized,
            HindexedBlock,
        ]
    };
}

/// A constructor's arguments, in the order in which MPI's constructor takes them.
#[derive(Clone, Debug)]
pub struct Contents {
    /// The constructor.
    pub combiner: Combiner,
    /// Its counts, lengths and displacements.
    pub numbers: Vec<isize>,
    /// The datatypes that it builds on.
    pub types: Vec<Datatype>,
}

impl Datatype {
    /// The datatype that `contents` describe.
    pub fn build(contents: Contents) -> Result<Self> {
        let nesting = 1 + contents.types.iter().map(|old| old.inner.nesting).max().unwrap_or(0);
        if nesting > MAX_NESTING {
            return Err(Error::new(
                Class::Type,
                format!("datatypes may be nested at most {MAX_NESTING} deep"),
            ));
        }
        let placed = place(&contents)?.and_then(Placed::measurable).ok_or_else(overflow)?;
        let mut inner = Inner::new(placed, nesting);
        for (index, (old, items)) in contents.blocks(inner.placed.layout.size).enumerate() {
            inner.element = old.element().filter(|element| index == 0 || inner.element == Some(*element));
            inner.basic_values += items * old.inner.basic_values;
            inner.external_size += items * old.inner.external_size;
            inner.align = inner.align.max(old.align());
            inner.padding = inner.padding.max(old.inner.padding);
        }
        let is_mark =
            |old: &Datatype| matches!(old.element(), Some(Element::LowerBound | Element::UpperBound));
        if contents.combiner == Combiner::Resized || contents.types.iter().any(is_mark) {
            inner.padding = 1;
        }
        inner.contents = Some(contents);
        Ok(Self { inner: Arc::new(inner), label: 0 })
    }

    pub(super) fn predefined(element: Element) -> Self {
        let (layout, end) = match element.halves() {
            None => (Layout::run(0, element.size()), element.size()),
            Some([value, index]) => {
                let second = value.size().next_multiple_of(index.align());
                let runs = vec![Layout::run(0, value.size()), Layout::run(second as isize, index.size())];
                (Layout::joined(runs), second + index.size())
            }
        };
        let bounds = 0..end.next_multiple_of(element.align()) as isize;
        let runs = if layout.is_run() { layout.size.min(1) } else { 2 };
        let inner = Inner {
            element: Some(element),
            basic_values: element.basic_values().count(),
            external_size: element.basic_values().map(Element::external_size).sum(),
            align: element.align(),
            padding: element.align(),
            ..Inner::new(Placed { layout, bounds, data: 0..end as isize, turns_back: false, runs }, 0)
        };
        Self { inner: Arc::new(inner), label: 0 }
    }

    fn row(&self, count: isize) -> Option<Placed> {
        self.inner.placed.repeated(count as usize, self.extent())
    }
}

impl Inner {
    fn new(placed: Placed, nesting: usize) -> Self {
        let Layout { size, .. } = placed.layout;
        let dense_up_to = match placed.layout.is_run() {
            true if size == 0 || size as isize == placed.bounds.end - placed.bounds.start => usize::MAX,
            is_run => usize::from(is_run),
        };
        Self {
            placed,
            dense_up_to,
            element: None,
            basic_values: 0,
            external_size: 0,
            align: 1,
            padding: 1,
            nesting,
            contents: None,
        }
    }
}

impl Contents {
    /// The older datatypes that hold data, in packed order, each with its number of items. `size` is the whole's.
    pub(super) fn blocks(&self, size: usize) -> impl Iterator<Item = (&Datatype, usize)> {
        let items = move |index: usize, old: &Datatype| match self.combiner {
            Combiner::Struct => self.numbers[1 + index] as usize,
            _ => size / old.size(),
        };
        let holding_data = self.types.iter().enumerate().filter(|(_, old)| old.size() > 0);
        holding_data.map(move |(index, old)| (old, items(index, old))).filter(|(_, items)| *items > 0)
    }
}

/// `Ok(None)` means overflow.
fn place(Contents { combiner, numbers, types }: &Contents) -> Result<Option<Placed>> {
    use Combiner::*;
    let unit =
        |old: &Datatype| if matches!(combiner, Vector | Indexed | IndexedBlock) { old.extent() } else { 1 };
    Ok(match (combiner, &numbers[..], &types[..]) {
        (Dup, [], [old]) => Some(old.inner.placed.clone()),
        (Resized, &[lb, extent], [old]) => {
            lb.checked_add(extent).map(|ub| Placed { bounds: lb..ub, ..old.inner.placed.clone() })
        }
        (Contiguous, &[count], [old]) => old.row(counted(count)? as isize),
        (Vector | Hvector, &[count, length, stride], [old]) => {
            let count = counted(count)?;
            check_lengths(&[length])?;
            let count = if length == 0 { 0 } else { count };
            let stride = if count > 1 { stride.checked_mul(unit(old)) } else { Some(0) };
            old.row(length).zip(stride).and_then(|(block, stride)| block.repeated(count, stride))
        }
        (Indexed | Hindexed, [count, rest @ ..], [old]) => {
            let [lengths, places] = arrays(counted(*count)?, rest)?;
            check_lengths(lengths)?;
            let blocks = lengths.iter().zip(places).filter(|(length, _)| **length > 0);
            Placed::joined(
                blocks.map(|(length, place)| old.row(*length)?.shifted(place.checked_mul(unit(old))?)),
            )
        }
        (IndexedBlock | HindexedBlock, [count, length, rest @ ..], [old]) => {
            let [places] = arrays(counted(*count)?, rest)?;
            check_lengths(&[*length])?;
            let (block, places) = (old.row(*length), if *length == 0 { &[] } else { places });
            Placed::joined(places.iter().map(|place| block.clone()?.shifted(place.checked_mul(unit(old))?)))
        }
        (Struct, [count, rest @ ..], types) if counted(*count)? == types.len() => {
            let [lengths, places] = arrays(types.len(), rest)?;
            check_lengths(lengths)?;
            structure(lengths, places, types)
        }
        (Subarray, [dimensions, rest @ .., order], [old]) => {
            subarray(arrays(ranked(*dimensions)?, rest)?, *order, old)?
        }
        (Darray, [ranks, rank, dimensions, rest @ .., order], [old]) => {
            darray(*ranks, *rank, arrays(ranked(*dimensions)?, rest)?, *order, old)?
        }
        _ => return Err(malformed()),
    })
}

fn structure(lengths: &[isize], places: &[isize], types: &[Datatype]) -> Option<Placed> {
    let fields = || (0..types.len()).filter(|field| lengths[*field] > 0);
    let mut whole =
        Placed::joined(fields().map(|field| types[field].row(lengths[field])?.shifted(places[field])))?;
    let marks =
        |mark| fields().filter(move |field| types[*field].element() == Some(mark)).map(|field| places[field]);
    let (lower, upper) = (marks(Element::LowerBound).min(), marks(Element::UpperBound).max());
    whole.bounds = lower.unwrap_or(whole.bounds.start)..upper.unwrap_or(whole.bounds.end);
    let extent = whole.bounds.end.checked_sub(whole.bounds.start)?;
    if lower.is_none() && upper.is_none() && extent > 0 {
        // C pads a struct to the alignment of its strictest field.
        let align = fields().map(|field| types[field].inner.padding).max().unwrap_or(1);
        whole.bounds.end =
            whole.bounds.start.checked_add_unsigned((extent as usize).next_multiple_of(align))?;
    }
    Some(whole)
}

/// Builds an array from its fastest dimension outwards. `select(dimension, item, stride)` picks from one dimension.
fn array(
    sizes: &[isize],
    order: isize,
    old: &Datatype,
    select: impl Fn(usize, &Placed, isize) -> Option<Placed>,
) -> Result<Option<Placed>> {
    let row_major = order == Order::RowMajor as isize;
    require(row_major || order == Order::ColumnMajor as isize, || format!("{order} is not an array order"))?;
    let mut dimensions = (0..sizes.len()).map(|step| if row_major { sizes.len() - 1 - step } else { step });
    let built = dimensions.try_fold((old.inner.placed.clone(), old.extent()), |(item, stride), dimension| {
        Some((select(dimension, &item, stride)?, stride.checked_mul(sizes[dimension])?))
    });
    Ok(built.map(|(placed, extent)| Placed { bounds: 0..extent, ..placed }))
}

fn subarray([sizes, lengths, starts]: [&[isize]; 3], order: isize, old: &Datatype) -> Result<Option<Placed>> {
    for (dimension, ((&size, &length), &start)) in sizes.iter().zip(lengths).zip(starts).enumerate() {
        require((0..=size).contains(&length) && (0..=size - length).contains(&start), || {
            format!("dimension {dimension}: a subsize of {length} from {start} does not fit a size of {size}")
        })?;
    }
    array(sizes, order, old, |dimension, item, stride| {
        item.repeated(lengths[dimension] as usize, stride)?.shifted(starts[dimension].checked_mul(stride)?)
    })
}

fn darray(
    ranks: isize,
    rank: isize,
    arrays: [&[isize]; 4],
    order: isize,
    old: &Datatype,
) -> Result<Option<Placed>> {
    let [sizes, distributions, lengths, grid] = arrays;
    require((0..ranks).contains(&rank), || format!("rank {rank} is not one of {ranks}"))?;
    let in_grid =
        grid.iter().try_fold(1isize, |product, side| product.checked_mul(*side).filter(|_| *side > 0));
    require(in_grid == Some(ranks), || format!("the process grid {grid:?} does not hold {ranks} ranks"))?;
    // Every distribution deals out blocks in turn; they differ in the length of a block.
    let mut shares = Vec::new();
    let mut ranks_per_step = ranks;
    for (dimension, (&size, &side)) in sizes.iter().zip(grid).enumerate() {
        require(size >= 0, || format!("dimension {dimension} has the negative size {size}"))?;
        let even = (size as usize).div_ceil(side as usize).max(1) as isize;
        let block = match (distributions[dimension], lengths[dimension]) {
            (WHOLE, _) | (BLOCK, DEFAULT_BLOCK) => even,
            (CYCLIC, DEFAULT_BLOCK) => 1,
            (BLOCK, length) if length >= even => length,
            (CYCLIC, length) if length > 0 => length,
            (BLOCK | CYCLIC, length) => {
                let message =
                    format!("dimension {dimension}: {side} ranks cannot share {size} in blocks of {length}");
                return Err(Error::new(Class::Arg, message));
            }
            (other, _) => return Err(Error::new(Class::Arg, format!("{other} is not a distribution"))),
        };
        ranks_per_step /= side;
        shares.push((block, rank / ranks_per_step % side));
    }
    array(sizes, order, old, |dimension, item, stride| {
        let (size, (block, coordinate)) = (sizes[dimension], shares[dimension]);
        let (start, cycle) =
            (block.saturating_mul(coordinate).min(size), block.saturating_mul(grid[dimension]));
        let (cycles, rest) = ((size - start) / cycle, ((size - start) % cycle).min(block));
        let (cycles, rest) = if rest == block { (cycles + 1, 0) } else { (cycles, rest) };
        let blocks = item.repeated(block.min(size) as usize, stride)?;
        let blocks = blocks.repeated(cycles as usize, cycle.min(size).checked_mul(stride)?);
        let last = item
            .repeated(rest as usize, stride)?
            .shifted(cycles.saturating_mul(cycle).min(size).checked_mul(stride)?);
        Placed::joined([blocks, last].into_iter())?.shifted(start.checked_mul(stride)?)
    })
}

/// Splits `numbers` into `N` arrays of `length`.
fn arrays<const N: usize>(length: usize, numbers: &[isize]) -> Result<[&[isize]; N]> {
    if length.checked_mul(N) != Some(numbers.len()) {
        return Err(malformed());
    }
    Ok(std::array::from_fn(|index| &numbers[index * length..][..length]))
}

fn counted(count: isize) -> Result<usize> {
    usize::try_from(count).map_err(|_| Error::new(Class::Count, format!("the count {count} is negative")))
}

fn ranked(dimensions: isize) -> Result<usize> {
    let allowed = (1..=MAX_NESTING as isize).contains(&dimensions);
    require(allowed, || format!("an array has 1 to {MAX_NESTING} dimensions, not {dimensions}"))?;
    Ok(dimensions as usize)
}

fn check_lengths(lengths: &[isize]) -> Result<()> {
    lengths
        .iter()
        .try_for_each(|length| require(*length >= 0, || format!("the block length {length} is negative")))
}

fn require(holds: bool, message: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(Class::Arg, message())) }
}

fn malformed() -> Error {
    Error::new(Class::Arg, "the numbers and datatypes do not fit the constructor")
}

fn overflow() -> Error {
    Error::new(Class::Arg, "the datatype's size or extent overflows 64 bits")
}
