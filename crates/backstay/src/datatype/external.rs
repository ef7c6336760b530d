//! MPI's portable representation, external32: big-endian, with fixed sizes.

use super::{Contents, Datatype, Element};
use crate::error::{Class, Error, Result};

impl Element {
    pub(super) fn external_size(self) -> usize {
        match self {
            Self::Long | Self::UnsignedLong => 4,
            Self::WideChar => 2,
            other => other.size(),
        }
    }

    /// The numbers whose bytes are reversed, and how many of them make one value.
    fn numbers(self) -> (Self, usize) {
        match self {
            Self::ComplexF16 => (Self::F16, 2),
            Self::ComplexF32 => (Self::F32, 2),
            Self::ComplexF64 => (Self::F64, 2),
            Self::ComplexF128 => (Self::F128, 2),
            Self::ComplexLongDouble => (Self::LongDouble, 2),
            other => (other, 1),
        }
    }
}

impl Datatype {
    /// The bytes that one item takes in external32.
    pub fn external_size(&self) -> usize {
        self.inner.external_size
    }

    /// The datatype that lays out the same values in a file in external32, where some are narrower and none padded.
    pub fn in_external32(&self) -> Result<Self> {
        match self.contents() {
            None if self.external_size() as isize == self.extent() => Ok(self.clone()),
            None => Self::contiguous(self.external_size(), Self::of(Element::Byte)),
            Some(contents) => {
                let types = contents.types.iter().map(Self::in_external32).collect::<Result<_>>()?;
                Self::build(Contents { types, ..contents.clone() })
            }
        }
    }

    /// Fills `external` with as many items from `base` as it holds. A value that does not fit there is an error.
    ///
    /// # Safety
    /// Those items must be readable.
    pub unsafe fn pack_external(&self, base: *const u8, external: &mut [u8]) -> Result<()> {
        let (mut packed, chunk) = self.conversion_room(external.len());
        external.chunks_mut(chunk).enumerate().try_for_each(|(index, external)| {
            let (offset, length) =
                (index * packed.len(), external.len() / self.external_size() * self.size());
            // SAFETY: the caller's promise.
            unsafe { self.pack(base, offset, &mut packed[..length]) };
            self.to_external(&packed[..length], external)
        })
    }

    /// Stores the whole items that `external` holds at `base`.
    ///
    /// # Safety
    /// Those items must be writable.
    pub unsafe fn unpack_external(&self, base: *mut u8, external: &[u8]) {
        let (mut packed, chunk) = self.conversion_room(external.len());
        for (index, external) in external.chunks(chunk).enumerate() {
            let (offset, length) =
                (index * packed.len(), external.len() / self.external_size() * self.size());
            self.from_external(external, &mut packed);
            // SAFETY: the caller's promise.
            unsafe { self.unpack(base, offset, &packed[..length]) };
        }
    }

    /// Room for the packed form of a batch of items, and the external bytes of that batch.
    fn conversion_room(&self, external_bytes: usize) -> (Vec<u8>, usize) {
        const BATCH_BYTES: usize = 16 << 10;
        let each = self.external_size().max(1);
        let items = external_bytes.min(BATCH_BYTES).div_ceil(each);
        (vec![0; items * self.size()], items.max(1) * each)
    }

    /// Converts whole items from their `packed` form to external32. A value that does not fit there is an error.
    ///
    /// # Panics
    /// If `external` is too short for them.
    pub fn to_external(&self, mut packed: &[u8], mut external: &mut [u8]) -> Result<()> {
        let mut too_wide = None;
        self.for_each_number(packed.len().checked_div(self.size()), |number| {
            let from = packed.split_off(..number.size()).expect("whole items");
            let to = external.split_off_mut(..number.external_size()).expect("room for the items");
            let mut bytes = [0; 16];
            bytes[..from.len()].copy_from_slice(from);
            let value = u128::from_le_bytes(bytes);
            let portable = if number == Element::LongDouble { long_double::to_quad(value) } else { value };
            to.copy_from_slice(&portable.to_be_bytes()[16 - to.len()..]);
            if to.len() < from.len() && native(number, to)[..from.len()] != *from {
                too_wide = Some(number);
            }
        });
        too_wide.map_or(Ok(()), |number| {
            let (name, size) = (number.name(), number.external_size());
            Err(Error::new(
                Class::Conversion,
                format!("a value of type {name} does not fit external32's {size} bytes"),
            ))
        })
    }

    /// Converts whole items from external32 to their packed form.
    ///
    /// # Panics
    /// If `packed` is too short for them.
    pub fn from_external(&self, mut external: &[u8], mut packed: &mut [u8]) {
        self.for_each_number(external.len().checked_div(self.external_size()), |number| {
            let from = external.split_off(..number.external_size()).expect("whole items");
            let to = packed.split_off_mut(..number.size()).expect("room for the items");
            to.copy_from_slice(&native(number, from)[..to.len()]);
        });
    }

    fn for_each_number(&self, items: Option<usize>, mut visit: impl FnMut(Element)) {
        self.for_each_value(items.unwrap_or(0), &mut |element, values| {
            let (number, each) = element.numbers();
            (0..values * each).for_each(|_| visit(number));
        });
    }
}

fn native(number: Element, external: &[u8]) -> [u8; 16] {
    let mut bytes = [if number == Element::Long && external[0] >= 0x80 { 0xff } else { 0 }; 16];
    bytes[16 - external.len()..].copy_from_slice(external);
    let value = u128::from_be_bytes(bytes);
    if number == Element::LongDouble { long_double::from_quad(value) } else { value }.to_le_bytes()
}

/// The x87 format has binary128's sign and exponent, then 64 bits of which the first is the leading one.
#[cfg(target_arch = "x86_64")]
mod long_double {
    const LEADING_ONE: u64 = 1 << 63;
    const DROPPED_BITS: u32 = 49;
    const INFINITY: u128 = 0x7fff << 112;

    pub fn to_quad(x87: u128) -> u128 {
        x87 >> 64 << 112 | u128::from(x87 as u64 & !LEADING_ONE) << DROPPED_BITS
    }

    pub fn from_quad(quad: u128) -> u128 {
        let (sign, magnitude) = (quad >> 127, quad << 1 >> 1);
        let kept = if magnitude > INFINITY {
            magnitude >> DROPPED_BITS | 1 << 62
        } else {
            // To the nearest, and to the even one in a tie. A carry moves on into the exponent.
            (magnitude + (1 << (DROPPED_BITS - 1)) - 1 + (magnitude >> DROPPED_BITS & 1)) >> DROPPED_BITS
        };
        let exponent = kept >> 63;
        let leading = if exponent == 0 { 0 } else { LEADING_ONE };
        sign << 79 | exponent << 64 | u128::from(kept as u64 & !LEADING_ONE | leading)
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod long_double {
    pub use std::convert::{identity as from_quad, identity as to_quad};
}
