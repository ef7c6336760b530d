//! The fields of a status.

use super::prelude::*;

pub fn mpi_status_get_source(_: Call, status: &Status, source: Out<i32>) -> Result {
    source.give(status.source)
}

pub fn mpi_status_get_tag(_: Call, status: &Status, tag: Out<i32>) -> Result {
    tag.give(status.tag)
}

pub fn mpi_status_get_error(_: Call, status: &Status, error: Out<i32>) -> Result {
    error.give(status.error)
}

pub fn mpi_test_cancelled(_: Call, status: &Status, flag: Out<i32>) -> Result {
    flag.give(status.cancelled().into())
}

pub fn mpi_status_set_source(_: Call, status: &mut Status, source: i32) -> Result {
    status.source = source;
    Ok(())
}

pub fn mpi_status_set_tag(_: Call, status: &mut Status, tag: i32) -> Result {
    status.tag = tag;
    Ok(())
}

pub fn mpi_status_set_error(_: Call, status: &mut Status, error: i32) -> Result {
    status.error = error;
    Ok(())
}

pub fn mpi_status_set_cancelled(_: Call, status: &mut Status, cancelled: bool) -> Result {
    status.set_cancelled(cancelled);
    Ok(())
}
