//! Floating-point formats that Rust has no type for: IEEE binary128, and C's `long double`.

use std::arch::asm;
use std::cmp::Ordering;

/// A floating-point format.
pub(super) trait Float: Copy + PartialOrd {
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn negated(self) -> Self;

    #[inline(always)]
    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

/// IEEE binary128, which is Fortran's `REAL*16`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Quad(u128);

/// The x87's 80 bits and padding on x86-64; binary128 on AArch64.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct LongDouble(u128);

// The compiler's own routines. They take their arguments in vector registers, which a Rust signature cannot say.
unsafe extern "C" {
    fn __addtf3();
    fn __multf3();
}

macro_rules! quad_routine {
    ($routine:ident, $left:expr, $right:expr) => {{
        use std::mem::transmute;
        #[cfg(target_arch = "aarch64")]
        use std::arch::aarch64::uint8x16_t as Vector;
        #[cfg(target_arch = "x86_64")]
        use std::arch::x86_64::__m128i as Vector;
        let routine: unsafe extern "C" fn() = $routine;
        let [left, right]: [u128; 2] = [$left, $right];
        // SAFETY: a call by the C convention for two binary128 values, which any bits are.
        unsafe {
            let [mut left, right] = transmute::<[u128; 2], [Vector; 2]>([left, right]);
            #[cfg(target_arch = "aarch64")]
            asm!("blr {}", in(reg) routine, inout("v0") left, in("v1") right, clobber_abi("C"));
            #[cfg(target_arch = "x86_64")]
            asm!("call {}", in(reg) routine, inout("xmm0") left, in("xmm1") right, clobber_abi("C"));
            transmute::<Vector, u128>(left)
        }
    }};
}

#[cfg(target_arch = "x86_64")]
macro_rules! x87 {
    ($instruction:literal, $left:expr, $right:expr) => {{
        let (left, right, low, high): (u128, u128, u64, u64);
        (left, right) = ($left, $right);
        // SAFETY: uses only memory that it has pushed, and leaves both stacks as they were.
        unsafe {
            // The result is loaded in the two parts that it was stored in, since one wider load would stall.
            asm!(
                "push {high}", "push {low}", "fld tbyte ptr [rsp]", "push {1}", "push {0}", "fld tbyte ptr [rsp]",
                $instruction, "fstp tbyte ptr [rsp]",
                "mov {low}, [rsp]", "movzx {high:e}, word ptr [rsp + 8]", "add rsp, 32",
                in(reg) right as u64, in(reg) (right >> 64) as u64,
                low = inout(reg) left as u64 => low, high = inout(reg) (left >> 64) as u64 => high,
                out("st(0)") _, out("st(1)") _, out("st(2)") _, out("st(3)") _,
                out("st(4)") _, out("st(5)") _, out("st(6)") _, out("st(7)") _,
                options(nomem),
            );
        }
        u128::from(high) << 64 | u128::from(low)
    }};
}

/// Both formats are a sign and a magnitude that orders like an integer.
macro_rules! wide {
    ($type:ident, sign $sign:literal, infinity $infinity:expr, $how:ident($plus:tt, $times:tt)) => {
        impl Float for $type {
            #[inline]
            fn plus(self, other: Self) -> Self {
                Self($how!($plus, self.0, other.0))
            }
            #[inline]
            fn times(self, other: Self) -> Self {
                Self($how!($times, self.0, other.0))
            }
            #[inline]
            fn negated(self) -> Self {
                Self(self.0 ^ 1 << $sign)
            }
        }

        impl PartialOrd for $type {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                let signed = |bits: u128| {
                    let magnitude = (bits & ((1 << $sign) - 1)) as i128;
                    (magnitude <= $infinity).then_some(if bits >> $sign & 1 == 1 {
                        -magnitude
                    } else {
                        magnitude
                    })
                };
                Some(signed(self.0)?.cmp(&signed(other.0)?))
            }
        }

        impl PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                self.partial_cmp(other) == Some(Ordering::Equal)
            }
        }
    };
}

wide!(Quad, sign 127, infinity 0x7fff << 112, quad_routine(__addtf3, __multf3));
#[cfg(target_arch = "aarch64")]
wide!(LongDouble, sign 127, infinity 0x7fff << 112, quad_routine(__addtf3, __multf3));
#[cfg(target_arch = "x86_64")]
wide!(LongDouble, sign 79, infinity 0xffff << 63, x87("faddp", "fmulp"));
