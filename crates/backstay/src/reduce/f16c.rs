//! Half-precision rows through the processor's conversions. Single precision is wide enough to round only once.

use std::arch::x86_64::{__m128i, __m256, _MM_FROUND_TO_NEAREST_INT, _mm256_cvtph_ps, _mm256_cvtps_ph};
use std::mem::transmute;

use super::number::Combine;

/// # Safety
/// As for `Reducer::apply`, on a processor with F16C.
#[target_feature(enable = "f16c")]
pub(super) unsafe fn halves<O: Combine<f32>>(left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
    const VECTOR: usize = size_of::<__m128i>();
    // SAFETY: called below with whole vectors only; a vector and an array of its lanes are the same bits.
    let vector = |left: *const u8, right: *const u8, out: *mut u8| unsafe {
        let widen = |from: *const u8| {
            transmute::<__m256, [f32; 8]>(_mm256_cvtph_ps(from.cast::<__m128i>().read_unaligned()))
        };
        let (mut values, others) = (widen(left), widen(right));
        for lane in 0..8 {
            values[lane] = O::combine(values[lane], others[lane]);
        }
        let narrowed = _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(transmute::<[f32; 8], __m256>(values));
        out.cast::<__m128i>().write_unaligned(narrowed);
    };
    let (whole, rest) = (bytes - bytes % VECTOR, bytes % VECTOR);
    // SAFETY: the caller vouches for `bytes`. The rest goes through padded copies.
    unsafe {
        (0..whole / VECTOR)
            .map(|index| index * VECTOR)
            .for_each(|at| vector(left.add(at), right.add(at), out.add(at)));
        if rest > 0 {
            let mut padded = [[0u8; VECTOR]; 2];
            let [one, other] = padded.each_mut().map(|copy| copy.as_mut_ptr());
            one.copy_from_nonoverlapping(left.add(whole), rest);
            other.copy_from_nonoverlapping(right.add(whole), rest);
            vector(one, other, one);
            out.add(whole).copy_from_nonoverlapping(one, rest);
        }
    }
}
