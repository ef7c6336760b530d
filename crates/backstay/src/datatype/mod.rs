//! Datatypes: which bytes of memory make up a message, and in what order.
//!
//! ```
//! use backstay::datatype::{Datatype, Element};
//!
//! // The first column of a matrix with three rows of two numbers.
//! let column = Datatype::vector(3, 1, 2, Datatype::of(Element::U8))?;
//! assert_eq!(column.packed(&[1u8, 2, 3, 4, 5, 6], 1)?, [1, 3, 5]);
//! # Ok::<(), backstay::Error>(())
//! ```

mod build;
mod comb;
mod constructors;
mod copy;
mod element;
mod external;
mod layout;
#[cfg(test)]
pub(crate) mod model;
mod shape;
#[cfg(target_arch = "x86_64")]
mod sieve;
mod signature;
#[cfg(test)]
mod tests;
mod walk;
mod wire;

use std::ops::Range;
use std::sync::{Arc, LazyLock};

pub use build::{Combiner, Contents, MAX_NESTING};
pub use comb::Comb;
pub use constructors::{Dimension, Distribution, Order};
pub use element::{Element, Plain};

use crate::error::{Class, Error, Result};
use copy::Copier;
use shape::Placed;

/// The layout of one item. Items follow each other at the distance of the [extent](Self::extent).
///
/// A datatype never changes, and its clones share it.
#[derive(Clone, Debug)]
pub struct Datatype {
    inner: Arc<Inner>,
    label: u64,
}

#[derive(Debug)]
struct Inner {
    placed: Placed,
    /// The most items that make one run.
    dense_up_to: usize,
    /// What all of it is made of, if that is one thing.
    element: Option<Element>,
    basic_values: usize,
    external_size: usize,
    align: usize,
    /// What a struct that holds it is padded to: `align`, or 1 if the program has set its bounds.
    padding: usize,
    nesting: usize,
    contents: Option<Contents>,
}

static PREDEFINED: LazyLock<[Datatype; Element::ALL.len()]> =
    LazyLock::new(|| std::array::from_fn(|code| Datatype::predefined(Element::ALL[code])));

impl Datatype {
    /// The datatype of one `element`.
    #[inline]
    pub fn of(element: Element) -> &'static Self {
        &PREDEFINED[element as usize]
    }

    /// The bytes of data in one item.
    #[inline]
    pub fn size(&self) -> usize {
        self.inner.placed.layout.size
    }

    /// The distance from one item to the next.
    #[inline]
    pub fn extent(&self) -> isize {
        self.inner.placed.bounds.end - self.lb()
    }

    /// The lower bound: where the extent starts.
    #[inline]
    pub fn lb(&self) -> isize {
        self.inner.placed.bounds.start
    }

    /// The displacement of the lowest byte of data.
    #[inline]
    pub fn true_lb(&self) -> isize {
        self.inner.placed.data.start
    }

    /// The distance from the lowest byte of data to just past the highest.
    #[inline]
    pub fn true_extent(&self) -> isize {
        self.inner.placed.data.end - self.true_lb()
    }

    /// Whether `count` items are one run of bytes, which starts at [`true_lb`](Self::true_lb).
    #[inline]
    pub fn dense(&self, count: usize) -> bool {
        count <= self.inner.dense_up_to
    }

    /// Whether each byte of `count` items lies after all those that are packed before it.
    pub fn ascends(&self, count: usize) -> bool {
        !self.inner.placed.turns_back && (count <= 1 || self.extent() >= self.true_extent())
    }

    /// About how many runs of memory lie behind `bytes` bytes of the packed stream.
    pub fn runs_in(&self, bytes: usize) -> usize {
        if self.dense(usize::MAX) {
            bytes.min(1)
        } else {
            bytes.div_ceil(self.size() / self.inner.placed.runs)
        }
    }

    /// The element that all of the data consists of, if there is only one.
    #[inline]
    pub fn element(&self) -> Option<Element> {
        self.inner.element
    }

    /// The strictest alignment among its elements.
    pub fn align(&self) -> usize {
        self.inner.align
    }

    /// The arguments that it was built from; `None` for a predefined datatype.
    pub fn contents(&self) -> Option<&Contents> {
        self.inner.contents.as_ref()
    }

    /// Whether the two are clones of one datatype.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.inner, &other.inner)
    }

    /// A number for a language binding's own use, such as its handle. It is 0 at first.
    #[inline]
    pub fn label(&self) -> u64 {
        self.label
    }

    /// The same datatype under another [label](Self::label).
    #[must_use]
    pub fn labelled(self, label: u64) -> Self {
        Self { label, ..self }
    }

    /// The bytes of data in `count` items.
    #[inline]
    pub fn bytes(&self, count: usize) -> Result<usize> {
        self.size()
            .checked_mul(count)
            .filter(|bytes| isize::try_from(*bytes).is_ok())
            .ok_or_else(|| too_many(count))
    }

    /// The displacements from the lowest byte of `count` items to just past the highest.
    pub fn span(&self, count: usize) -> Result<Range<isize>> {
        if self.bytes(count)? == 0 {
            return Ok(0..0);
        }
        shape::swept(&self.inner.placed.data, count, self.extent()).ok_or_else(|| too_many(count))
    }

    /// Fills `out` with the packed stream of the items at `base`, from its byte `offset` on.
    ///
    /// # Safety
    /// The items that this range of the stream belongs to must be readable, and apart from `out`.
    pub unsafe fn pack(&self, base: *const u8, offset: usize, out: &mut [u8]) {
        // SAFETY: the caller's promise. Packing only reads through `base`.
        let mut copier = unsafe { Copier::<true>::new(base.cast_mut(), out.as_mut_ptr()) };
        self.visit(&mut copier, offset, out.len());
    }

    /// Stores `bytes`, which start at byte `offset` of the packed stream, into the items at `base`.
    ///
    /// # Safety
    /// The items that this range of the stream belongs to must be writable, and apart from `bytes`.
    pub unsafe fn unpack(&self, base: *mut u8, offset: usize, bytes: &[u8]) {
        // SAFETY: the caller's promise. Unpacking only reads the packed side.
        let mut copier = unsafe { Copier::<false>::new(base, bytes.as_ptr().cast_mut()) };
        self.visit(&mut copier, offset, bytes.len());
    }

    /// The packed form of `count` items that start where `memory` does.
    pub fn packed<T: Plain>(&self, memory: &[T], count: usize) -> Result<Vec<u8>> {
        self.check_inside(size_of_val(memory), count)?;
        let mut out = vec![0; self.bytes(count)?];
        // SAFETY: the items were just found to lie inside `memory`.
        unsafe { self.pack(memory.as_ptr().cast(), 0, &mut out) };
        Ok(out)
    }

    /// Stores `packed` into items that start where `memory` does.
    pub fn unpack_into<T: Plain>(&self, memory: &mut [T], packed: &[u8]) -> Result<()> {
        self.check_inside(size_of_val(memory), packed.len().div_ceil(self.size().max(1)))?;
        // SAFETY: the items were just found to lie inside `memory`, for which any bytes are valid.
        unsafe { self.unpack(memory.as_mut_ptr().cast(), 0, packed) };
        Ok(())
    }

    /// Checks that `count` items lie within the first `bytes` bytes.
    pub fn check_inside(&self, bytes: usize, count: usize) -> Result<()> {
        let Range { start, end } = self.span(count)?;
        if start < 0 || end as usize > bytes {
            let message =
                format!("{count} items of this datatype cover bytes {start} to {end} of a buffer of {bytes}");
            return Err(Error::new(Class::Buffer, message));
        }
        Ok(())
    }

    /// Calls `report(displacement, length)` for each run of memory behind `bytes` bytes of the packed stream from
    /// `offset` on, in the stream's order. Runs that touch are reported as one.
    pub fn for_each_run(&self, offset: usize, bytes: usize, report: impl FnMut(isize, usize)) {
        let mut runs = walk::Runs { report, at: 0, bytes: 0 };
        self.visit(&mut runs, offset, bytes);
        if runs.bytes > 0 {
            (runs.report)(runs.at, runs.bytes);
        }
    }

    /// Where byte `offset` of the packed stream lies in memory.
    pub fn displacement_of(&self, offset: usize) -> isize {
        let mut found = 0;
        self.for_each_run(offset, 1, |at, _| found = at);
        found
    }

    #[inline]
    fn visit(&self, visitor: &mut impl walk::Visitor, offset: usize, bytes: usize) {
        if bytes == 0 || self.size() == 0 {
            return;
        }
        if self.dense(usize::MAX) {
            return visitor.run(self.true_lb().wrapping_add_unsigned(offset), bytes);
        }
        walk::row(visitor, &self.inner.placed.layout, 0, self.extent(), offset..offset + bytes);
    }
}

#[cold]
fn too_many(count: usize) -> Error {
    Error::new(Class::Count, format!("{count} items of this datatype overflow the address space"))
}
