//! Reduction operations.

use backstay::datatype::Datatype;
use backstay::reduce::{Op, Reducer};

use super::datatype::pack::items;
use super::datatype::{Type, hand_out, handle_of};
use super::prelude::*;

object!(
    Op,
    OpHandle,
    #[inline]
    fn find(handle: OpHandle) -> Option<&'static Self> {
        // The low byte of a predefined handle is the operation's code.
        if handle.0 >> 8 == MPI_SUM.0 >> 8 {
            Op::from_code(handle.0 as u8)
        } else {
            Self::table().get(handle)
        }
    }
);

/// The operation that an argument names, as a reduction on `datatype`.
#[inline(always)]
pub fn reducer(Later(handle, name): Later<OpHandle>, datatype: &Datatype) -> Result<Reducer> {
    let reduces = handle != MPI_REPLACE && handle != MPI_NO_OP;
    require!(reduces, MPI_ERR_OP, "{name} is MPI_REPLACE or MPI_NO_OP, which are only for one-sided calls");
    Ok(Reducer::new(Op::named(handle, name)?, datatype)?)
}

type UserFunction<Len> = unsafe extern "C" fn(*mut u8, *mut u8, *mut Len, *mut DatatypeHandle);

pub fn mpi_op_create<Len: From<i32> + 'static>(
    _: Call,
    function: Callback<UserFunction<Len>>,
    commutative: bool,
    op: Out<OpHandle>,
) -> Result {
    let function = function.required()?;
    let call = move |left: *const u8, right: *mut u8, count: usize, datatype: &Datatype| {
        // The program may free a datatype while a nonblocking call still uses it.
        let freed = Type::find(handle_of(datatype)).is_none();
        let stand_in = freed.then(|| hand_out(datatype).ok()).flatten();
        let (mut len, mut handle) = (Len::from(count as i32), stand_in.unwrap_or(handle_of(datatype)));
        // SAFETY: the program gave the function for this use, and both pointers are to `count` items.
        unsafe { function(left.cast_mut(), right, &mut len, &mut handle) };
        drop(stand_in.map(|handle| Type::table().remove(handle)));
    };
    op.give(Op::user_raw(commutative, call).register()?)
}

pub fn mpi_op_free(_: Call, op: Out<OpHandle>) -> Result {
    op.free::<Op>().map(drop)
}

pub fn mpi_op_commutative(_: Call, op: &Op, commutative: Out<i32>) -> Result {
    commutative.give(op.commutative().into())
}

pub fn mpi_reduce_local(
    _: Call,
    left: Later<*mut u8>,
    right: Later<*mut u8>,
    count: Count,
    datatype: &Datatype,
    op: Later<OpHandle>,
) -> Result {
    let reducer = reducer(op, datatype)?;
    let ((left, bytes), (right, _)) = (items(left, count, datatype)?, items(right, count, datatype)?);
    require!(
        left != MPI_IN_PLACE && right != MPI_IN_PLACE,
        MPI_ERR_BUFFER,
        "MPI_IN_PLACE is not allowed here"
    );
    require!(left != right || bytes == 0, MPI_ERR_BUFFER, "inbuf and inoutbuf are the same buffer");
    // SAFETY: the caller gave two separate rows of `count` items.
    unsafe { reducer.fold_items(datatype, left, right, count.get()?) };
    Ok(())
}
