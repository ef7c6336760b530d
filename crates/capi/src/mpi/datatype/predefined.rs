//! The datatypes that exist from the start, and those that stand for a Fortran kind.

use std::sync::{LazyLock, Mutex};

use backstay::datatype::{Datatype, Element};

use super::{Type, handle_of};
use crate::mpi::prelude::*;

macro_rules! named {
    ($($element:ident: $($handle:ident)+;)*) => {
        const NAMED: &[(DatatypeHandle, &str, Element)] = &[$($(($handle, stringify!($handle), Element::$element),)+)*];
    };
}

named! {
    Byte: MPI_BYTE MPI_PACKED;
    I8: MPI_CHAR MPI_SIGNED_CHAR MPI_INT8_T MPI_INTEGER1 MPI_CHARACTER;
    I16: MPI_SHORT MPI_INT16_T MPI_INTEGER2;
    I32: MPI_INT MPI_INT32_T MPI_INTEGER MPI_INTEGER4;
    I64: MPI_LONG_LONG_INT MPI_INT64_T MPI_INTEGER8 MPI_AINT MPI_OFFSET MPI_COUNT;
    I128: MPI_INTEGER16;
    U8: MPI_UNSIGNED_CHAR MPI_UINT8_T;
    U16: MPI_UNSIGNED_SHORT MPI_UINT16_T;
    U32: MPI_UNSIGNED MPI_UINT32_T;
    U64: MPI_UNSIGNED_LONG_LONG MPI_UINT64_T;
    Long: MPI_LONG;
    UnsignedLong: MPI_UNSIGNED_LONG;
    WideChar: MPI_WCHAR;
    F16: MPI_REAL2 MPIX_C_FLOAT16;
    Bf16: MPIX_BFLOAT16;
    F32: MPI_FLOAT MPI_REAL MPI_REAL4;
    F64: MPI_DOUBLE MPI_DOUBLE_PRECISION MPI_REAL8;
    F128: MPI_REAL16;
    LongDouble: MPI_LONG_DOUBLE;
    ComplexF16: MPI_COMPLEX4;
    ComplexF32: MPI_C_FLOAT_COMPLEX MPI_CXX_FLOAT_COMPLEX MPI_COMPLEX MPI_COMPLEX8;
    ComplexF64: MPI_C_DOUBLE_COMPLEX MPI_CXX_DOUBLE_COMPLEX MPI_DOUBLE_COMPLEX MPI_COMPLEX16;
    ComplexF128: MPI_COMPLEX32;
    ComplexLongDouble: MPI_C_LONG_DOUBLE_COMPLEX MPI_CXX_LONG_DOUBLE_COMPLEX;
    Bool: MPI_C_BOOL MPI_CXX_BOOL MPI_LOGICAL1;
    Logical16: MPI_LOGICAL2;
    Logical32: MPI_LOGICAL MPI_LOGICAL4;
    Logical64: MPI_LOGICAL8;
    Logical128: MPI_LOGICAL16;
    ShortInt: MPI_SHORT_INT;
    TwoInt: MPI_2INT MPI_2INTEGER;
    LongInt: MPI_LONG_INT;
    FloatInt: MPI_FLOAT_INT;
    DoubleInt: MPI_DOUBLE_INT;
    LongDoubleInt: MPI_LONG_DOUBLE_INT;
    TwoF32: MPI_2REAL;
    TwoF64: MPI_2DOUBLE_PRECISION;
    LowerBound: MPI_LB;
    UpperBound: MPI_UB;
}

const PLACES: usize = 128;

static TYPES: LazyLock<[Option<Type>; PLACES]> = LazyLock::new(|| {
    let mut types = [const { None }; PLACES];
    for &(handle, name, element) in NAMED {
        types[place(handle)] = Some(Type::new(Datatype::of(element).clone(), handle, name, true));
    }
    types
});

/// Handles count up in their low byte. Those of the padded pairs, which are negative, start again from 0.
#[inline]
fn place(handle: DatatypeHandle) -> usize {
    (handle.0 ^ handle.0 >> 31) as usize % PLACES
}

#[inline]
pub(super) fn find(handle: DatatypeHandle) -> Option<&'static Type> {
    TYPES[place(handle)].as_ref().filter(|found| handle_of(&found.datatype) == handle)
}

pub fn mpi_type_match_size(_: Call, class: i32, size: i32, datatype: Out<DatatypeHandle>) -> Result {
    let candidates: &[DatatypeHandle] = match class {
        MPI_TYPECLASS_INTEGER => &[MPI_INTEGER1, MPI_INTEGER2, MPI_INTEGER4, MPI_INTEGER8, MPI_INTEGER16],
        MPI_TYPECLASS_REAL => &[MPI_REAL2, MPI_REAL4, MPI_REAL8, MPI_REAL16],
        MPI_TYPECLASS_COMPLEX => &[MPI_COMPLEX4, MPI_COMPLEX8, MPI_COMPLEX16, MPI_COMPLEX32],
        _ => {
            return Err(Failure::new(
                MPI_ERR_ARG,
                format!("typeclass ({class}) is not one of MPI_TYPECLASS_*"),
            ));
        }
    };
    let matching =
        candidates.iter().find(|handle| find(**handle).is_some_and(|of| of.datatype.size() as i32 == size));
    datatype.give(
        *matching
            .ok_or_else(|| Failure::new(MPI_ERR_ARG, format!("no type of this class has size {size}")))?,
    )
}

pub fn mpi_type_get_value_index(_: Call, value: &Type, index: &Type, pair: Out<DatatypeHandle>) -> Result {
    pair.give(match (handle_of(&value.datatype), handle_of(&index.datatype)) {
        (MPI_SHORT, MPI_INT) => MPI_SHORT_INT,
        (MPI_INT, MPI_INT) => MPI_2INT,
        (MPI_LONG, MPI_INT) => MPI_LONG_INT,
        (MPI_FLOAT, MPI_INT) => MPI_FLOAT_INT,
        (MPI_DOUBLE, MPI_INT) => MPI_DOUBLE_INT,
        (MPI_LONG_DOUBLE, MPI_INT) => MPI_LONG_DOUBLE_INT,
        (MPI_INTEGER, MPI_INTEGER) => MPI_2INTEGER,
        (MPI_REAL, MPI_REAL) => MPI_2REAL,
        (MPI_DOUBLE_PRECISION, MPI_DOUBLE_PRECISION) => MPI_2DOUBLE_PRECISION,
        _ => MPI_DATATYPE_NULL,
    })
}

/// A datatype that was asked for by precision and range. The same question gets the same handle.
#[derive(Clone)]
pub(super) struct FortranKind {
    pub combiner: i32,
    pub arguments: Vec<i32>,
    handle: DatatypeHandle,
}

static KINDS: Mutex<Vec<FortranKind>> = Mutex::new(Vec::new());

pub(super) fn fortran_kind(handle: DatatypeHandle) -> Option<FortranKind> {
    lock(&KINDS).iter().find(|kind| kind.handle == handle).cloned()
}

/// Decimal precision and exponent range, with the real and the complex element that has them.
const REALS: [([i32; 2], Element, Element); 4] = [
    ([6, 37], Element::F32, Element::ComplexF32),
    ([15, 307], Element::F64, Element::ComplexF64),
    ([18, 4931], Element::LongDouble, Element::ComplexLongDouble),
    ([33, 4931], Element::F128, Element::ComplexF128),
];

pub fn mpi_type_create_f90_real(_: Call, precision: i32, range: i32, new: Out<DatatypeHandle>) -> Result {
    new.give(kind(MPI_COMBINER_F90_REAL, [precision, range], REALS.map(|(most, real, _)| (most, real)))?)
}

pub fn mpi_type_create_f90_complex(_: Call, precision: i32, range: i32, new: Out<DatatypeHandle>) -> Result {
    new.give(kind(
        MPI_COMBINER_F90_COMPLEX,
        [precision, range],
        REALS.map(|(most, _, complex)| (most, complex)),
    )?)
}

pub fn mpi_type_create_f90_integer(_: Call, range: i32, new: Out<DatatypeHandle>) -> Result {
    use Element::*;
    new.give(kind(
        MPI_COMBINER_F90_INTEGER,
        [range],
        [([2], I8), ([4], I16), ([9], I32), ([18], I64), ([38], I128)],
    )?)
}

/// The first of the `offers` that has all that is `wanted`. `MPI_UNDEFINED` is negative, and so asks for nothing.
fn kind<const N: usize>(
    combiner: i32,
    wanted: [i32; N],
    offers: impl IntoIterator<Item = ([i32; N], Element)>,
) -> Result<DatatypeHandle> {
    require!(wanted != [MPI_UNDEFINED; N], MPI_ERR_ARG, "neither a precision nor a range is given");
    let mut kinds = lock(&KINDS);
    if let Some(known) = kinds.iter().find(|kind| kind.combiner == combiner && kind.arguments == wanted) {
        return Ok(known.handle);
    }
    let enough =
        offers.into_iter().find(|(most, _)| wanted.iter().zip(most).all(|(wanted, most)| wanted <= most));
    let refusal =
        || Failure::new(MPI_ERR_ARG, format!("no Fortran kind has the precision or range {wanted:?}"));
    let handle = Type::add(Datatype::of(enough.ok_or_else(refusal)?.1).clone(), true)?;
    kinds.push(FortranKind { combiner, arguments: wanted.into(), handle });
    Ok(handle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_handle_finds_its_element_with_the_size_that_the_handle_spells() {
        for &(handle, name, element) in NAMED {
            assert_eq!(find(handle).unwrap().datatype.element(), Some(element), "{name}");
            assert!(handle.0 < 0 || element.size() as i32 == handle.0 >> 8 & 0xff, "{name}");
        }
        assert!(find(MPI_DATATYPE_NULL).is_none() && find(DatatypeHandle(MPI_INT.0 ^ 0x100)).is_none());
    }
}
