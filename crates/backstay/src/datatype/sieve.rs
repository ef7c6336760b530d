//! Packing with AVX-512: rows of tiny items 64 bytes at a time, and short runs without a branch on their length.
//!
//! Loads and stores are masked, so the gaps between the items are never touched.

use std::arch::x86_64::{
    _mm512_mask_storeu_epi8, _mm512_maskz_compress_epi8, _mm512_maskz_expand_epi8, _mm512_maskz_loadu_epi8,
};

use super::layout::{Layout, Part};
use super::walk::Visitor;

const VECTOR: usize = 64;
/// With fewer runs in a vector, plain moves are as fast.
const FEWEST_RUNS: usize = 4;
/// A shorter row does not pay for working out the mask.
const FEWEST_ITEMS: usize = 32;

pub(super) struct Sieve {
    /// The bytes of a vector that hold data.
    mask: u64,
    items: usize,
    size: usize,
    stride: usize,
}

impl Sieve {
    /// `None` unless the processor has the instructions and they suit this row.
    #[inline]
    pub fn new(item: &Layout, count: usize, stride: isize) -> Option<Self> {
        let stride = stride as usize;
        let suits = count >= FEWEST_ITEMS && (item.size..=VECTOR).contains(&stride);
        if suits && is_x86_feature_detected!("avx512vbmi2") { Self::fit(item, stride) } else { None }
    }

    fn fit(item: &Layout, stride: usize) -> Option<Self> {
        let mut marks = Marks { mask: Some(0), runs: 0, end: 0, stride };
        marks.whole(item, item.first.wrapping_neg());
        let (one, items) = (marks.mask?, VECTOR / stride);
        let mask = (0..items).fold(0, |mask, index| mask | one << (index * stride));
        (marks.runs * items >= FEWEST_RUNS).then_some(Self { mask, items, size: item.size, stride })
    }

    /// # Safety
    /// `count` items must be valid from `memory`, their first byte, and their packed bytes at `packed`.
    #[target_feature(enable = "avx512bw,avx512vbmi2")]
    pub unsafe fn copy<const PACK: bool>(&self, mut memory: *mut u8, mut packed: *mut u8, mut count: usize) {
        let Self { mask, items, size, stride } = *self;
        // SAFETY: the masks select only bytes of the items and of their packed form.
        let vector = |memory: *mut u8, packed: *mut u8, sparse: u64, dense: u64| unsafe {
            if PACK {
                let data = _mm512_maskz_compress_epi8(sparse, _mm512_maskz_loadu_epi8(sparse, memory.cast()));
                _mm512_mask_storeu_epi8(packed.cast(), dense, data);
            } else {
                let data = _mm512_maskz_expand_epi8(sparse, _mm512_maskz_loadu_epi8(dense, packed.cast()));
                _mm512_mask_storeu_epi8(memory.cast(), sparse, data);
            }
        };
        while count > items {
            vector(memory, packed, mask, low_bits(items * size));
            (memory, packed) = (memory.wrapping_add(items * stride), packed.wrapping_add(items * size));
            count -= items;
        }
        vector(memory, packed, mask & low_bits(count * stride), low_bits(count * size));
    }
}

/// Whether the processor has the instructions, and the list is long with short runs on average.
#[inline]
pub(super) fn suits_list(parts: &[Part]) -> bool {
    let short = || parts[parts.len() - 1].start - parts[0].start <= parts.len() * VECTOR;
    parts.len() >= FEWEST_ITEMS && short() && is_x86_feature_detected!("avx512bw")
}

/// Copies `parts` up to the first that is no short run. Gives those that are left, and where they are packed.
///
/// # Safety
/// The parts must be valid from `memory`, and their packed bytes at `packed`.
#[target_feature(enable = "avx512bw")]
pub(super) unsafe fn short_runs<const PACK: bool>(
    mut parts: &[Part],
    memory: *mut u8,
    mut packed: *mut u8,
) -> (&[Part], *mut u8) {
    while let [Part { layout: Layout { size: size @ ..=VECTOR, first, shape: None }, .. }, rest @ ..] = parts
    {
        let (place, mask) = (memory.wrapping_offset(*first), low_bits(*size));
        let (from, to) = if PACK { (place, packed) } else { (packed, place) };
        (parts, packed) = (rest, packed.wrapping_add(*size));
        // SAFETY: the mask selects only the bytes of this run.
        unsafe { _mm512_mask_storeu_epi8(to.cast(), mask, _mm512_maskz_loadu_epi8(mask, from.cast())) };
    }
    (parts, packed)
}

/// For 1 to 64 bits.
#[inline]
fn low_bits(bits: usize) -> u64 {
    u64::MAX >> (VECTOR - bits)
}

/// Collects the mask of one item, which exists if its runs ascend and stay inside the stride.
struct Marks {
    mask: Option<u64>,
    runs: usize,
    end: usize,
    stride: usize,
}

impl Visitor for Marks {
    fn run(&mut self, at: isize, bytes: usize) {
        let at = at as usize;
        let fits = at >= self.end && at <= self.stride - bytes;
        self.mask = self.mask.filter(|_| fits).map(|mask| mask | low_bits(bytes) << at);
        self.end = at.wrapping_add(bytes);
        self.runs += 1;
    }
}
