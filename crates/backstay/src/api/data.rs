//! Borrowed values to send, and borrowed room to receive into.

use std::marker::PhantomData;

use crate::buffer::Buffer;
use crate::collective::Blocks;
use crate::datatype::{Datatype, Plain};
use crate::{Class, Error, Result};

/// Values to send. A reference to a slice, an array or a vector converts into it.
pub struct Input<'a, T>(pub(super) Buffer, PhantomData<&'a [T]>);

/// Room to receive into. A mutable reference to a slice, an array or a vector converts into it.
pub struct Output<'a, T>(pub(super) Buffer, PhantomData<&'a mut [T]>);

fn laid_out<T: Plain>(memory: &Buffer, count: usize, datatype: &Datatype) -> Result<Buffer> {
    if datatype.size() > 0 && datatype.element() != Some(T::ELEMENT) {
        return Err(Error::new(
            Class::Type,
            format!("the datatype is not made of {} alone", T::ELEMENT.name()),
        ));
    }
    datatype.check_inside(memory.len(), count)?;
    Buffer::new(memory.start(), count, datatype)
}

/// Blocks of these counts of `T`, one after another, which must fill `all`.
pub(super) fn counted<T>(all: &Buffer, counts: &[usize]) -> Result<Blocks> {
    let total = counts.iter().try_fold(0usize, |sum, &count| sum.checked_add(count));
    if total != Some(all.len() / size_of::<T>()) {
        let message =
            format!("the counts do not add up to the buffer's {} values", all.len() / size_of::<T>());
        return Err(Error::new(Class::Count, message));
    }
    let mut end = 0;
    let block = |count| {
        end += count * size_of::<T>();
        all.slice(end - count * size_of::<T>()..end)
    };
    Ok(Blocks::each(counts.iter().copied().map(block).collect()))
}

impl<'a, T: Plain> Input<'a, T> {
    /// The values that `count` items of `datatype` pick from `memory`, such as a matrix's column.
    pub fn strided(memory: &'a [T], count: usize, datatype: &Datatype) -> Result<Self> {
        Ok(Self(laid_out::<T>(&Buffer::of(memory), count, datatype)?, PhantomData))
    }
}

impl<'a, T: Plain> Output<'a, T> {
    /// The places that `count` items of `datatype` pick from `memory`.
    pub fn strided(memory: &'a mut [T], count: usize, datatype: &Datatype) -> Result<Self> {
        Ok(Self(laid_out::<T>(&Buffer::of_mut(memory), count, datatype)?, PhantomData))
    }
}

impl<'a, T: Plain, S: AsRef<[T]> + ?Sized> From<&'a S> for Input<'a, T> {
    #[inline]
    fn from(values: &'a S) -> Self {
        Self(Buffer::of(values.as_ref()), PhantomData)
    }
}

impl<'a, T: Plain, S: AsMut<[T]> + ?Sized> From<&'a mut S> for Output<'a, T> {
    #[inline]
    fn from(values: &'a mut S) -> Self {
        Self(Buffer::of_mut(values.as_mut()), PhantomData)
    }
}
