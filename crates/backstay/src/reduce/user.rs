//! Operations that the program supplies. They see aligned items in their datatype's layout, never packed ones.

use std::fmt;
use std::mem::MaybeUninit;
use std::slice;
use std::sync::Arc;

use smallvec::SmallVec;

use super::Op;
use crate::datatype::{Datatype, Plain};
use crate::error::{Class, Error, Result};

/// Items that must be laid out for the function go through scratch memory of about this size.
const SCRATCH_BYTES: usize = 32 << 10;
/// The widest item that scratch memory is made for.
const WIDEST_SPARSE_ITEM: isize = 1 << 32;
/// The most items in one call, so that C's `int` can count them.
const MOST_ITEMS: usize = i32::MAX as usize;

type Function = dyn Fn(*const u8, *mut u8, usize, &Datatype) + Send + Sync;

/// A reduction function of the program's.
pub struct UserOp {
    pub(super) commutative: bool,
    /// The datatype that a typed function insists on.
    only_for: Option<&'static Datatype>,
    function: Box<Function>,
}

impl fmt::Debug for UserOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("UserOp").field("commutative", &self.commutative).finish_non_exhaustive()
    }
}

impl Op {
    /// An associative operation on values of `T`. The left operand comes from the lower ranks.
    pub fn user<T: Plain>(commutative: bool, combine: impl Fn(T, T) -> T + Send + Sync + 'static) -> Self {
        let function = move |left: *const u8, right: *mut u8, count: usize, _: &Datatype| {
            let (left, right) = (left.cast::<T>(), right.cast::<T>());
            // SAFETY: `only_for` makes these `count` aligned values of `T`.
            (0..count).for_each(|index| unsafe {
                *right.add(index) = combine(*left.add(index), *right.add(index))
            });
        };
        let only_for = Some(Datatype::of(T::ELEMENT));
        Self::User(Arc::new(UserOp { commutative, only_for, function: Box::new(function) }))
    }

    /// An associative operation in MPI's form: `function(left, right, count, datatype)` replaces each of the `count`
    /// items at `right` with `left op right`. It gets at most `i32::MAX` items at a time.
    pub fn user_raw(
        commutative: bool,
        function: impl Fn(*const u8, *mut u8, usize, &Datatype) + Send + Sync + 'static,
    ) -> Self {
        Self::User(Arc::new(UserOp { commutative, only_for: None, function: Box::new(function) }))
    }
}

/// A user operation and the datatype that it is called with.
#[derive(Debug)]
pub(super) struct Bound {
    op: Arc<UserOp>,
    datatype: Datatype,
}

impl Bound {
    pub fn new(op: &Arc<UserOp>, datatype: &Datatype) -> Result<Self> {
        let element = |datatype: &Datatype| datatype.element().map(|element| element.canonical());
        if let Some(expected) = op.only_for.and_then(element)
            && element(datatype) != Some(expected)
        {
            return Err(Error::new(
                Class::Op,
                format!("this user operation applies only to {}", expected.name()),
            ));
        }
        let datatype = op.only_for.unwrap_or(datatype).clone();
        if !datatype.dense(1) && datatype.true_extent() > WIDEST_SPARSE_ITEM {
            let message = format!(
                "a user operation cannot take items that are spread over {} bytes",
                datatype.true_extent()
            );
            return Err(Error::new(Class::Type, message));
        }
        Ok(Self { op: op.clone(), datatype })
    }

    pub fn unit(&self) -> usize {
        self.datatype.size().max(1)
    }

    /// Hands the function items that are already laid out, and says whether it could take them as they are.
    ///
    /// # Safety
    /// As for `Reducer::fold_items`.
    pub unsafe fn fold_in_place(&self, left: *const u8, right: *mut u8, count: usize) -> bool {
        let takes = self.op.only_for.is_none() && count <= MOST_ITEMS;
        if takes {
            (self.op.function)(left, right, count, &self.datatype);
        }
        takes
    }

    /// # Safety
    /// As for `Reducer::apply`.
    pub unsafe fn apply(&self, left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
        let datatype = &self.datatype;
        let (size, count) = (self.unit(), bytes / self.unit());
        let base = |packed: *const u8| packed.wrapping_offset(datatype.true_lb().wrapping_neg()).cast_mut();
        let usable = |packed| datatype.dense(count) && base(packed).addr().is_multiple_of(datatype.align());
        let (left_in_place, out_in_place) = (usable(left) && left != out, usable(out));
        let step = datatype.extent().unsigned_abs();
        let batch = match left_in_place && out_in_place {
            true => MOST_ITEMS,
            // Items that reach into each other are laid out one at a time.
            false if step < datatype.true_extent() as usize => 1,
            false => (SCRATCH_BYTES / step.max(1)).max(1),
        };
        let mut scratch = [Scratch::new(), Scratch::new()];
        for first in (0..count).step_by(batch) {
            let items = batch.min(count - first);
            let (at, length) = (first * size, items * size);
            // SAFETY: `at..at + length` lies within the caller's bytes, and scratch memory is made for `items`.
            unsafe {
                let (left, right, out) = (left.add(at), right.add(at), out.add(at));
                let mut laid_out = |side: usize, packed| {
                    let base = room(&mut scratch[side], datatype, items);
                    datatype.unpack(base, 0, slice::from_raw_parts(packed, length));
                    base
                };
                let input = if left_in_place { base(left) } else { laid_out(0, left) };
                if out_in_place {
                    super::kernels::keep_right(left, right, out, length);
                    (self.op.function)(input, base(out), items, datatype);
                } else {
                    let result = laid_out(1, right);
                    (self.op.function)(input, result, items, datatype);
                    datatype.pack(result, 0, slice::from_raw_parts_mut(out, length));
                }
            }
        }
    }
}

type Scratch = SmallVec<[MaybeUninit<u128>; 16]>;

/// An aligned base address for `items` items. Their whole extents are there, since C assigns structs with padding.
fn room(scratch: &mut Scratch, datatype: &Datatype, items: usize) -> *mut u8 {
    const WORD: isize = size_of::<u128>() as isize;
    let step = datatype.extent();
    let padding = step.saturating_abs().min(SCRATCH_BYTES as isize);
    let others = step * (items as isize - 1);
    let low = (datatype.true_lb() + others.min(0) - padding).div_euclid(WORD);
    let high = (datatype.true_lb() + datatype.true_extent() + others.max(0) + padding).div_euclid(WORD) + 1;
    scratch.reserve((high - low) as usize);
    scratch.as_mut_ptr().wrapping_offset(-low).cast()
}
