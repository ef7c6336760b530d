//! One block of memory, or one size, for each rank.

use std::ops::Range;

use crate::buffer::Buffer;
use crate::datatype::Datatype;
use crate::{Class, Error, Result};

/// A buffer for each rank of a communicator.
#[derive(Clone)]
pub struct Blocks(Form);

#[derive(Clone)]
enum Form {
    Even { all: Buffer, block: usize },
    Each(Vec<Buffer>),
}

/// How many bytes each rank has.
#[derive(Clone, Debug)]
pub enum Sizes {
    /// The same for all.
    Even(usize),
    /// By rank.
    Each(Vec<usize>),
}

impl Blocks {
    /// `count` items for each of `ranks` ranks, one block after another.
    #[inline]
    pub fn even(base: *mut u8, count: usize, datatype: &Datatype, ranks: usize) -> Result<Self> {
        let overflow =
            || Error::new(Class::Count, format!("{count} items for each of {ranks} ranks overflow"));
        let all = Buffer::new(base, count.checked_mul(ranks).ok_or_else(overflow)?, datatype)?;
        Ok(Self(Form::Even { all, block: count * datatype.size() }))
    }

    /// `all`, cut into a block for each of `ranks` ranks.
    #[inline]
    pub fn split(all: Buffer, ranks: usize) -> Result<Self> {
        if !all.len().is_multiple_of(ranks) {
            return Err(Error::new(
                Class::Count,
                format!("{} bytes do not divide among {ranks} ranks", all.len()),
            ));
        }
        Ok(Self(Form::Even { block: all.len() / ranks, all }))
    }

    /// The v and w forms. Ranks other than the root pass no buffers.
    pub fn each(buffers: Vec<Buffer>) -> Self {
        Self(Form::Each(buffers))
    }

    /// What ranks other than the root pass in the plain forms.
    #[inline]
    pub fn none() -> Self {
        Self(Form::Even { all: Buffer::empty(), block: 0 })
    }

    /// The block of `rank`.
    #[inline(always)]
    pub fn get(&self, rank: usize) -> Buffer {
        match &self.0 {
            Form::Even { all, block } => all.slice(rank * block..(rank + 1) * block),
            Form::Each(buffers) => buffers[rank].clone(),
        }
    }

    #[inline]
    pub(crate) fn even_size(&self) -> Option<usize> {
        if let Form::Even { block, .. } = self.0 { Some(block) } else { None }
    }

    /// All blocks as one buffer, if they are even.
    #[inline]
    pub(crate) fn joined(&self) -> Option<&Buffer> {
        if let Form::Even { all, .. } = &self.0 { Some(all) } else { None }
    }

    #[inline]
    pub(crate) fn longest(&self) -> usize {
        match &self.0 {
            Form::Even { block, .. } => *block,
            Form::Each(buffers) => buffers.iter().map(Buffer::len).max().unwrap_or(0),
        }
    }

    pub(crate) fn sizes(&self) -> Sizes {
        match &self.0 {
            Form::Even { block, .. } => Sizes::Even(*block),
            Form::Each(buffers) => Sizes::Each(buffers.iter().map(Buffer::len).collect()),
        }
    }

    /// Checks that there is a block for each of `ranks` ranks.
    #[inline]
    pub(crate) fn check(&self, ranks: usize) -> Result<()> {
        match &self.0 {
            Form::Even { all, block } if block.checked_mul(ranks) == Some(all.len()) => Ok(()),
            Form::Each(buffers) if buffers.len() == ranks => Ok(()),
            _ => Err(Error::new(
                Class::Count,
                format!("there must be one block for each of the {ranks} ranks"),
            )),
        }
    }
}

impl Sizes {
    /// Where the block of `rank` lies when all follow one another.
    #[inline]
    pub(crate) fn range(&self, rank: usize) -> Range<usize> {
        let (start, len) = match self {
            Self::Even(size) => (rank * size, *size),
            Self::Each(sizes) => (sizes[..rank].iter().sum(), sizes[rank]),
        };
        start..start + len
    }

    /// Where each of `ranks` blocks starts, and last where they end.
    pub(crate) fn starts(&self, ranks: usize) -> Vec<usize> {
        let mut starts = vec![0; ranks + 1];
        for rank in 0..ranks {
            starts[rank + 1] =
                starts[rank] + if let Self::Each(sizes) = self { sizes[rank] } else { self.range(0).len() };
        }
        starts
    }

    #[inline]
    pub(crate) fn digest(&self) -> u64 {
        let Self::Each(sizes) = self else { return 0 };
        sizes.iter().fold(1, |digest: u64, &size| {
            (digest.rotate_left(29) ^ size as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
        })
    }

    /// The sum for `ranks` ranks, if there is a size for each and it does not overflow.
    #[inline]
    pub(crate) fn total(&self, ranks: usize) -> Option<usize> {
        match self {
            Self::Even(size) => size.checked_mul(ranks),
            Self::Each(sizes) if sizes.len() == ranks => {
                sizes.iter().try_fold(0usize, |sum, size| sum.checked_add(*size))
            }
            Self::Each(_) => None,
        }
    }
}
