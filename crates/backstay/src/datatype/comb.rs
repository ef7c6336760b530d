//! Evenly spaced runs: a flat description of a piece of any datatype that stays short for the regular ones.

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Datatype;
use super::copy::Copier;
use super::layout::Layout;
use super::walk::{Visitor, step};

/// `count` runs of `bytes` bytes. The first starts at `at`, and each next one `stride` further on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
#[allow(missing_docs, reason = "the fields are described together")]
pub struct Comb {
    pub at: isize,
    pub bytes: usize,
    pub stride: isize,
    pub count: usize,
}

impl Comb {
    /// Where each run starts.
    pub fn teeth(self) -> impl Iterator<Item = isize> {
        (0..self.count).map(move |index| step(self.at, index, self.stride))
    }

    /// The bytes in all of its runs.
    pub fn size(self) -> usize {
        self.bytes * self.count
    }

    /// Copies its runs of `memory` to the start of `packed`.
    ///
    /// # Panics
    /// If either is too short.
    pub fn gather(self, memory: &[u8], packed: &mut [u8]) {
        self.assert_inside(memory, packed);
        // SAFETY: just checked. Packing only reads `memory`.
        let mut copier = unsafe { Copier::<true>::new(memory.as_ptr().cast_mut(), packed.as_mut_ptr()) };
        self.visit(&mut copier);
    }

    /// Copies the start of `packed` to its runs of `memory`.
    ///
    /// # Panics
    /// If either is too short.
    pub fn scatter(self, memory: &mut [u8], packed: &[u8]) {
        self.assert_inside(memory, packed);
        // SAFETY: just checked. Unpacking only reads `packed`.
        let mut copier = unsafe { Copier::<false>::new(memory.as_mut_ptr(), packed.as_ptr().cast_mut()) };
        self.visit(&mut copier);
    }

    fn visit(self, visitor: &mut impl Visitor) {
        match self.count {
            1 => visitor.run(self.at, self.bytes),
            _ => visitor.repeat(&Layout::run(0, self.bytes), self.at, self.count, self.stride),
        }
    }

    fn assert_inside(self, memory: &[u8], packed: &[u8]) {
        let last = self.at as i128 + self.stride as i128 * (self.count as i128 - 1);
        let holds = |at: i128| at >= 0 && at + self.bytes as i128 <= memory.len() as i128;
        let size = self.bytes.saturating_mul(self.count);
        assert!(
            (1..=packed.len()).contains(&size) && holds(self.at as i128) && holds(last),
            "{self:?} is out of bounds"
        );
    }
}

impl Datatype {
    /// Like [`for_each_run`](Self::for_each_run), but reports evenly spaced runs of one length together.
    pub fn for_each_comb(&self, offset: usize, bytes: usize, report: impl FnMut(Comb)) {
        let mut combs = Combs { report, open: Comb::default() };
        self.visit(&mut combs, offset, bytes);
        combs.open_next(Comb::default());
    }
}

struct Combs<F> {
    report: F,
    /// The comb that may still grow.
    open: Comb,
}

impl<F: FnMut(Comb)> Combs<F> {
    fn open_next(&mut self, next: Comb) {
        if self.open.count > 0 {
            (self.report)(self.open);
        }
        self.open = next;
    }
}

impl<F: FnMut(Comb)> Visitor for Combs<F> {
    fn run(&mut self, at: isize, bytes: usize) {
        let open = &mut self.open;
        let distance = at.wrapping_sub(open.at);
        match open.count {
            1 if distance == open.bytes as isize => open.bytes += bytes,
            1 if bytes == open.bytes => (open.stride, open.count) = (distance, 2),
            2.. if bytes == open.bytes && at == step(open.at, open.count, open.stride) => open.count += 1,
            _ => self.open_next(Comb { at, bytes, stride: 0, count: 1 }),
        }
    }

    fn repeat(&mut self, item: &Layout, at: isize, count: usize, stride: isize) {
        if item.is_run() && count > 1 {
            self.open_next(Comb { at: at.wrapping_add(item.first), bytes: item.size, stride, count });
        } else {
            (0..count).for_each(|index| self.whole(item, step(at, index, stride)));
        }
    }
}
