//! A failed call, on its way to an error handler.

use backstay::{Class, Error};

use crate::abi::*;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// Returns a failure of the MPI class `$class`, with a formatted message, unless `$condition` holds.
macro_rules! require {
    ($condition:expr, $class:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::failure::Failure::formatted($class, format_args!($($message)+)));
        }
    };
}
pub(crate) use require;

/// It is one pointer wide, so that success stays cheap.
#[derive(Clone, Debug)]
pub struct Failure(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    /// An error class, or a code that the program or one of its callbacks gave.
    pub code: i32,
    /// Whether `code` must reach the program as it is.
    pub exact: bool,
    pub error: Error,
    /// Whose handler hears of it, where the call's arguments do not tell.
    pub culprit: Option<Culprit>,
    /// Whether a handler has heard of it already.
    pub handled: bool,
}

/// An object that has an error handler.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Culprit {
    Comm(CommHandle),
    Win(WinHandle),
    File(FileHandle),
    Session(SessionHandle),
}

impl Failure {
    /// A failure of the MPI error class `class`.
    #[cold]
    pub fn new(class: i32, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            code: class,
            exact: false,
            error: Error::new(Class::Arg, message),
            culprit: None,
            handled: false,
        }))
    }

    #[cold]
    pub fn formatted(class: i32, message: std::fmt::Arguments) -> Self {
        Self::new(class, message.to_string())
    }

    /// A failure that the program sees as exactly `code`.
    #[cold]
    pub fn exactly(code: i32, message: impl Into<String>) -> Self {
        let mut failure = Self::new(code, message);
        failure.0.exact = true;
        failure
    }

    /// A failure that was raised, with the result `code`, while its object still existed.
    #[cold]
    pub fn handled(code: i32) -> Self {
        let mut failure = Self::exactly(code, "");
        failure.0.handled = true;
        failure
    }

    /// The outcome of the program's `callback`, which returned `code`.
    pub fn check(code: i32, callback: &str) -> Result {
        match code {
            MPI_SUCCESS => Ok(()),
            _ => Err(Self::exactly(code, format!("the {callback} callback returned error {code}"))),
        }
    }

    #[cold]
    #[must_use]
    pub fn on(mut self, culprit: Culprit) -> Self {
        self.0.culprit = Some(culprit);
        self
    }

    /// This failure of one request, as the failure of a call that completes several.
    #[cold]
    #[must_use]
    pub fn in_status(mut self) -> Self {
        (self.0.code, self.0.exact) = (MPI_ERR_IN_STATUS, false);
        self
    }

    pub fn details(&self) -> &Details {
        &self.0
    }

    /// A bad argument to a collective call, as the error that the library shares with the other ranks.
    #[cold]
    pub fn into_refusal(self) -> Error {
        let class = match self.0.code {
            MPI_ERR_BUFFER => Class::Buffer,
            MPI_ERR_COUNT => Class::Count,
            MPI_ERR_TYPE => Class::Type,
            MPI_ERR_UNSUPPORTED_DATAREP => Class::Representation,
            _ => self.0.error.class(),
        };
        self.0.error.with_class(class)
    }

    /// The library's error, naming `call` unless it names an earlier one.
    pub fn error_in(&self, call: &'static str) -> Error {
        let error = self.0.error.clone();
        if error.call().is_some() { error } else { error.in_call(call) }
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let code = match error.class() {
            Class::Buffer => MPI_ERR_BUFFER,
            Class::Count => MPI_ERR_COUNT,
            Class::Type => MPI_ERR_TYPE,
            Class::Tag => MPI_ERR_TAG,
            Class::Comm => MPI_ERR_COMM,
            Class::Rank => MPI_ERR_RANK,
            Class::Root => MPI_ERR_ROOT,
            Class::Group => MPI_ERR_GROUP,
            Class::Op => MPI_ERR_OP,
            Class::Request => MPI_ERR_REQUEST,
            Class::Arg => MPI_ERR_ARG,
            Class::Dims => MPI_ERR_DIMS,
            Class::Truncate => MPI_ERR_TRUNCATE,
            Class::Conversion => MPI_ERR_CONVERSION,
            Class::Representation => MPI_ERR_UNSUPPORTED_DATAREP,
            Class::NoSuchFile => MPI_ERR_NO_SUCH_FILE,
            Class::FileExists => MPI_ERR_FILE_EXISTS,
            Class::BadFile => MPI_ERR_BAD_FILE,
            Class::Access => MPI_ERR_ACCESS,
            Class::ReadOnly => MPI_ERR_READ_ONLY,
            Class::NoSpace => MPI_ERR_NO_SPACE,
            Class::Quota => MPI_ERR_QUOTA,
            Class::Mode => MPI_ERR_AMODE,
            Class::Unsupported => MPI_ERR_UNSUPPORTED_OPERATION,
            Class::Io => MPI_ERR_IO,
            Class::WindowRange => MPI_ERR_RMA_RANGE,
            Class::WindowSync => MPI_ERR_RMA_SYNC,
            Class::WindowAttach => MPI_ERR_RMA_ATTACH,
            Class::WindowShared => MPI_ERR_RMA_SHARED,
            Class::WindowFlavor => MPI_ERR_RMA_FLAVOR,
            Class::NoMemory => MPI_ERR_NO_MEM,
            Class::PeerFailed => MPIX_ERR_PROC_FAILED,
            Class::PeerFailedPending => MPIX_ERR_PROC_FAILED_PENDING,
            Class::Revoked | Class::Aborted => MPIX_ERR_REVOKED,
            Class::Mismatch => MPI_ERR_NOT_SAME,
            _ => MPI_ERR_OTHER,
        };
        Self(Box::new(Details { code, exact: false, error, culprit: None, handled: false }))
    }
}
