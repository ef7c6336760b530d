//! The basic values that datatypes are made of.

use half::{bf16, f16};

macro_rules! elements {
    ($($(#[$doc:meta])* $variant:ident $name:literal $size:literal $align:literal,)*) => {
        /// A basic value, or one of the pairs that `MinLoc` and `MaxLoc` work on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Element {
            $(#[doc = concat!("`", $name, "`")] $(#[$doc])* $variant,)*
        }

        impl Element {
            /// Every element, in the order of their codes.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The bytes that it takes in a message.
            #[inline]
            pub const fn size(self) -> usize {
                const SIZES: &[u8] = &[$($size,)*];
                SIZES[self as usize] as usize
            }

            /// The alignment that C gives it.
            pub const fn align(self) -> usize {
                const ALIGNMENTS: &[u8] = &[$($align,)*];
                ALIGNMENTS[self as usize] as usize
            }

            /// Its name in messages.
            pub const fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

elements! {
    /// : uninterpreted.
    Byte "byte" 1 1,
    I8 "int8" 1 1,
    I16 "int16" 2 2,
    I32 "int32" 4 4,
    I64 "int64" 8 8,
    I128 "int128" 16 16,
    U8 "uint8" 1 1,
    U16 "uint16" 2 2,
    U32 "uint32" 4 4,
    U64 "uint64" 8 8,
    U128 "uint128" 16 16,
    /// : an `I64` that external32 narrows to four bytes.
    Long "long" 8 8,
    /// : a `U64` that external32 narrows to four bytes.
    UnsignedLong "unsigned long" 8 8,
    WideChar "wchar_t" 4 4,
    F16 "float16" 2 2,
    Bf16 "bfloat16" 2 2,
    F32 "float32" 4 4,
    F64 "float64" 8 8,
    F128 "float128" 16 16,
    LongDouble "long double" 16 16,
    ComplexF16 "complex float16" 4 2,
    ComplexF32 "complex float32" 8 4,
    ComplexF64 "complex float64" 16 8,
    ComplexF128 "complex float128" 32 16,
    ComplexLongDouble "complex long double" 32 16,
    Bool "bool" 1 1,
    Logical16 "logical16" 2 2,
    Logical32 "logical32" 4 4,
    Logical64 "logical64" 8 8,
    Logical128 "logical128" 16 16,
    ShortInt "(int16, int32)" 6 4,
    TwoInt "(int32, int32)" 8 4,
    LongInt "(long, int32)" 12 8,
    FloatInt "(float32, int32)" 8 4,
    DoubleInt "(float64, int32)" 12 8,
    LongDoubleInt "(long double, int32)" 20 16,
    TwoF32 "(float32, float32)" 8 4,
    TwoF64 "(float64, float64)" 16 8,
    /// : holds nothing, and sets the lower bound of the struct that it is a field of.
    LowerBound "lower bound" 0 1,
    /// : holds nothing, and sets the upper bound of the struct that it is a field of.
    UpperBound "upper bound" 0 1,
}

impl Element {
    /// The name of the element whose code (`element as u8`) is `code`.
    pub fn name_of_code(code: u8) -> &'static str {
        Self::ALL.get(usize::from(code)).map_or("a derived type", |element| element.name())
    }

    /// The value and the index of a pair.
    pub const fn halves(self) -> Option<[Self; 2]> {
        Some(match self {
            Self::ShortInt => [Self::I16, Self::I32],
            Self::TwoInt => [Self::I32, Self::I32],
            Self::LongInt => [Self::Long, Self::I32],
            Self::FloatInt => [Self::F32, Self::I32],
            Self::DoubleInt => [Self::F64, Self::I32],
            Self::LongDoubleInt => [Self::LongDouble, Self::I32],
            Self::TwoF32 => [Self::F32, Self::F32],
            Self::TwoF64 => [Self::F64, Self::F64],
            _ => return None,
        })
    }

    /// One name for elements that are the same thing in memory.
    #[inline]
    pub const fn canonical(self) -> Self {
        match self {
            Self::Long => Self::I64,
            Self::UnsignedLong => Self::U64,
            other => other,
        }
    }
}

/// A Rust type that travels as it is.
///
/// # Safety
/// The type must have the size of `ELEMENT`, no padding and no invalid bit pattern.
pub unsafe trait Plain: Copy + Send + Sync + 'static {
    /// What the type is in a message.
    const ELEMENT: Element;
}

macro_rules! plain {
    ($($rust:ty => $element:ident),*) => {$(
        const _: () = assert!(size_of::<$rust>() == Element::$element.size());
        // SAFETY: a number has neither padding nor invalid values, and its size is asserted above.
        unsafe impl Plain for $rust {
            const ELEMENT: Element = Element::$element;
        }
    )*};
}

plain!(i8 => I8, i16 => I16, i32 => I32, i64 => I64, i128 => I128, isize => I64);
plain!(u8 => U8, u16 => U16, u32 => U32, u64 => U64, u128 => U128, usize => U64);
plain!(f16 => F16, bf16 => Bf16, f32 => F32, f64 => F64);
