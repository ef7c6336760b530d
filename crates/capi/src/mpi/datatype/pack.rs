//! Explicit packing, in the native representation and in external32.

use std::slice;

use backstay::datatype::Datatype;

use super::Type;
use crate::mpi::comm::Communicator;
use crate::mpi::prelude::*;

/// The address and the bytes of `count` items. A null address is `MPI_BOTTOM` only if the data lies elsewhere.
pub fn items(
    Later(base, name): Later<*mut u8>,
    count: Count,
    datatype: &Datatype,
) -> Result<(*mut u8, usize)> {
    let span = datatype.span(count.get()?)?;
    require!(!base.is_null() || !span.contains(&0), MPI_ERR_BUFFER, "{name} is a null pointer");
    require!(base != MPI_IN_PLACE || count.0 == 0, MPI_ERR_BUFFER, "{name} cannot be MPI_IN_PLACE");
    Ok((base, datatype.size() * count.0 as usize))
}

/// Moves `position` past the next `bytes` of a packed buffer of `size`, and returns them.
fn advance<'a>(
    Later(base, name): Later<*mut u8>,
    size: Count,
    position: &CountOut,
    bytes: usize,
) -> Result<&'a mut [u8]> {
    let (size, start) = (size.or(MPI_ERR_ARG)?, position.get().or(MPI_ERR_ARG)?);
    if bytes == 0 {
        return Ok(&mut []);
    }
    require!(!base.is_null(), MPI_ERR_BUFFER, "{name} is a null pointer");
    require!(base != MPI_IN_PLACE, MPI_ERR_BUFFER, "{name} cannot be MPI_IN_PLACE");
    require!(
        start + bytes <= size,
        MPI_ERR_TRUNCATE,
        "{bytes} bytes from position {start} pass the end of {name} at {size}"
    );
    position.set((start + bytes) as i64);
    // SAFETY: the caller gave `size` bytes, which these lie within.
    Ok(unsafe { slice::from_raw_parts_mut(base.add(start), bytes) })
}

pub fn mpi_pack(
    _: Call,
    from: Later<*mut u8>,
    count: Count,
    datatype: &Datatype,
    to: Later<*mut u8>,
    size: Count,
    position: CountOut,
    _: &Communicator,
) -> Result {
    let (base, bytes) = items(from, count, datatype)?;
    // SAFETY: the caller gave `count` items.
    unsafe { datatype.pack(base, 0, advance(to, size, &position, bytes)?) };
    Ok(())
}

pub fn mpi_unpack(
    _: Call,
    from: Later<*mut u8>,
    size: Count,
    position: CountOut,
    to: Later<*mut u8>,
    count: Count,
    datatype: &Datatype,
    _: &Communicator,
) -> Result {
    let (base, bytes) = items(to, count, datatype)?;
    // SAFETY: the caller gave room for `count` items.
    unsafe { datatype.unpack(base, 0, advance(from, size, &position, bytes)?) };
    Ok(())
}

pub fn mpi_pack_size(_: Call, count: Count, of: &Type, _: &Communicator, size: CountOut) -> Result {
    size.set(of.datatype.bytes(count.get()?)? as i64);
    Ok(())
}

fn external_bytes(representation: &CStr, count: Count, datatype: &Datatype) -> Result<usize> {
    let known = representation == c"external32";
    require!(known, MPI_ERR_UNSUPPORTED_DATAREP, "datarep is {representation:?}, and must be \"external32\"");
    datatype.bytes(count.get()?)?;
    Ok(datatype.external_size() * count.get()?)
}

pub fn mpi_pack_external(
    _: Call,
    representation: &CStr,
    from: Later<*mut u8>,
    count: Count,
    datatype: &Datatype,
    to: Later<*mut u8>,
    size: Count,
    position: CountOut,
) -> Result {
    let (base, _) = items(from, count, datatype)?;
    let external = advance(to, size, &position, external_bytes(representation, count, datatype)?)?;
    // SAFETY: the caller gave the `count` items that `external` has room for.
    Ok(unsafe { datatype.pack_external(base, external) }?)
}

pub fn mpi_unpack_external(
    _: Call,
    representation: &CStr,
    from: Later<*mut u8>,
    size: Count,
    position: CountOut,
    to: Later<*mut u8>,
    count: Count,
    datatype: &Datatype,
) -> Result {
    let (base, _) = items(to, count, datatype)?;
    let external = advance(from, size, &position, external_bytes(representation, count, datatype)?)?;
    // SAFETY: the caller gave room for the `count` items that `external` holds.
    unsafe { datatype.unpack_external(base, external) };
    Ok(())
}

pub fn mpi_pack_external_size(
    _: Call,
    representation: &CStr,
    count: Count,
    of: &Type,
    size: CountOut,
) -> Result {
    size.give(external_bytes(representation, count, &of.datatype)? as i64)
}
