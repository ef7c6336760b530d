//! The types and numbers of the MPICH ABI.

#[allow(non_camel_case_types)]
#[rustfmt::skip]
mod generated;

pub use generated::*;

/// The number by which C knows an object.
pub trait Handle: Copy + PartialEq + 'static {
    /// The handle of no object.
    const NULL: Self;
    /// The error class for a handle that names nothing.
    const CLASS: i32;
    /// The object's kind, for messages.
    const NOUN: &'static str;
    /// Bits 26 to 29 of every handle of this kind.
    const TAG: u32;

    fn from_number(number: i32) -> Self;
    /// The handle as Fortran knows it.
    fn number(self) -> i32;
}

macro_rules! handles {
    ($($name:ident($inner:ty): $noun:literal, $tag:literal, $null:expr, $class:ident;)*) => {$(
        #[doc = concat!("The handle of one ", $noun, ".")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(pub $inner);

        impl Handle for $name {
            const NULL: Self = $null;
            const CLASS: i32 = $class;
            const NOUN: &'static str = $noun;
            const TAG: u32 = $tag;

            #[inline]
            fn from_number(number: i32) -> Self {
                Self(number as u32 as $inner)
            }

            #[inline]
            fn number(self) -> i32 {
                self.0 as i32
            }
        }
    )*};
}

handles! {
    CommHandle(i32): "communicator", 1, MPI_COMM_NULL, MPI_ERR_COMM;
    GroupHandle(i32): "group", 2, MPI_GROUP_NULL, MPI_ERR_GROUP;
    DatatypeHandle(i32): "datatype", 3, MPI_DATATYPE_NULL, MPI_ERR_TYPE;
    FileHandle(usize): "file", 4, MPI_FILE_NULL, MPI_ERR_FILE;
    ErrhandlerHandle(i32): "error handler", 5, MPI_ERRHANDLER_NULL, MPI_ERR_ERRHANDLER;
    OpHandle(i32): "operation", 6, MPI_OP_NULL, MPI_ERR_OP;
    InfoHandle(i32): "info object", 7, MPI_INFO_NULL, MPI_ERR_INFO;
    WinHandle(i32): "window", 8, MPI_WIN_NULL, MPI_ERR_WIN;
    KeyvalHandle(i32): "attribute key", 9, KeyvalHandle(MPI_KEYVAL_INVALID), MPI_ERR_KEYVAL;
    MessageHandle(i32): "message", 10, MPI_MESSAGE_NULL, MPI_ERR_REQUEST;
    RequestHandle(i32): "request", 11, MPI_REQUEST_NULL, MPI_ERR_REQUEST;
    SessionHandle(i32): "session", 14, MPI_SESSION_NULL, MPI_ERR_SESSION;
}

/// `MPI_Status`, and `MPI_F08_status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Status {
    bytes_low: u32,
    /// The lowest bit says whether the request was cancelled.
    bytes_high: u32,
    pub source: i32,
    pub tag: i32,
    pub error: i32,
}

impl Status {
    /// The status of a request that is null or not active.
    pub const EMPTY: Self = Self::new(MPI_ANY_SOURCE, MPI_ANY_TAG, 0);
    /// The status of a receive from `MPI_PROC_NULL`.
    pub const NOBODY: Self = Self::new(MPI_PROC_NULL, MPI_ANY_TAG, 0);

    #[inline]
    pub const fn new(source: i32, tag: i32, bytes: usize) -> Self {
        Self {
            bytes_low: bytes as u32,
            bytes_high: ((bytes >> 32) as u32) << 1,
            source,
            tag,
            error: MPI_SUCCESS,
        }
    }

    pub fn bytes(&self) -> usize {
        (self.bytes_high as usize >> 1) << 32 | self.bytes_low as usize
    }

    pub fn set_bytes(&mut self, bytes: usize) {
        let counted = Self::new(0, 0, bytes);
        self.bytes_low = counted.bytes_low;
        self.bytes_high = counted.bytes_high | (self.bytes_high & 1);
    }

    pub fn cancelled(&self) -> bool {
        self.bytes_high & 1 == 1
    }

    #[inline]
    pub fn set_cancelled(&mut self, cancelled: bool) {
        self.bytes_high = (self.bytes_high & !1) | u32::from(cancelled);
    }
}

/// A pointer that stands for something and is never followed.
const fn address(value: isize) -> *mut u8 {
    std::ptr::without_provenance_mut(value as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_keeps_a_large_count_apart_from_cancellation() {
        let mut status = Status::new(1, 2, 7);
        status.set_cancelled(true);
        status.set_bytes(5 << 32 | 3);
        assert_eq!((status.bytes(), status.cancelled()), (5 << 32 | 3, true));
        status.set_cancelled(false);
        assert_eq!((status.bytes(), status.cancelled()), (5 << 32 | 3, false));
    }
}
