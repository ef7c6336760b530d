//! How a call ends: an `HcclResult`, with the reason kept beside it.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use backstay::{Class, Error};

use crate::entry::panicked;

/// An `HcclResult`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Code(pub u32);

impl Code {
    pub const SUCCESS: Self = Self(0);
    pub const PARA: Self = Self(1);
    pub const PTR: Self = Self(2);
    pub const INTERNAL: Self = Self(4);
    pub const NOT_SUPPORT: Self = Self(5);
    pub const NOT_FOUND: Self = Self(6);
    pub const UNAVAIL: Self = Self(7);
    pub const SYSCALL: Self = Self(8);
    pub const TIMEOUT: Self = Self(9);
    pub const OPEN_FILE_FAILURE: Self = Self(10);
    pub const TCP_CONNECT: Self = Self(11);
    pub const AGAIN: Self = Self(20);
    pub const REMOTE: Self = Self(21);
    pub const OOM: Self = Self(24);

    #[inline]
    pub fn of(error: &Error) -> Self {
        match error.class() {
            Class::PeerFailed | Class::PeerFailedPending | Class::Revoked => Self::REMOTE,
            Class::Deadlock | Class::Timeout => Self::TIMEOUT,
            Class::Aborted => Self::UNAVAIL,
            Class::Startup => Self::TCP_CONNECT,
            Class::NoMemory => Self::OOM,
            Class::System => Self::SYSCALL,
            _ => Self::PARA,
        }
    }

    #[cold]
    pub fn because(self, reason: impl Into<String>) -> Refusal {
        Refusal { code: self, error: Error::new(Class::Arg, reason) }
    }
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub code: Code,
    pub error: Error,
}

pub type Outcome<T = ()> = Result<T, Refusal>;

impl From<Error> for Refusal {
    #[cold]
    fn from(error: Error) -> Self {
        Self { code: Code::of(&error), error }
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the call `name`. No panic gets past it.
#[inline(always)]
pub fn guard(name: &'static str, body: impl FnOnce() -> Outcome) -> Code {
    match without_panic(body) {
        Ok(()) => Code::SUCCESS,
        Err(refusal) => report(name, refusal),
    }
}

#[inline(always)]
pub fn without_panic(body: impl FnOnce() -> Outcome) -> Outcome {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        Err(Refusal { code: Code::INTERNAL, error: panicked(&*panic).details().error.clone() })
    })
}

/// A bare code says little, so the reason is printed, unless it is a verdict: the job prints that once.
#[cold]
#[inline(never)]
fn report(name: &'static str, Refusal { code, error }: Refusal) -> Code {
    if code == Code::AGAIN {
        return code;
    }
    let error = if error.call().is_some() { error } else { error.in_call(name) };
    let text = CString::new(error.to_string().replace('\0', "")).unwrap_or_default();
    // During a thread's exit the slot may be gone.
    let repeated = LAST_ERROR.try_with(|last| last.replace(text.clone()) == text);
    if repeated != Ok(true) && error.verdict().is_none() && code != Code::REMOTE && code != Code::UNAVAIL {
        io::stderr().write_all(format!("backstay: {error}\n").as_bytes()).ok();
    }
    code
}

#[unsafe(no_mangle)]
extern "C" fn backstay_hccl_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

const MEANINGS: [&CStr; 25] = [
    c"success",
    c"a wrong argument, or calls that do not match between ranks",
    c"a null pointer",
    c"a memory error",
    c"an internal error",
    c"not supported",
    c"not found",
    c"not available: the communicator was aborted, or a resource ran out",
    c"a system call failed",
    c"timed out, or deadlocked",
    c"a file could not be opened",
    c"the ranks could not connect",
    c"an RDMA connection could not be made",
    c"a TCP transfer failed",
    c"an RDMA transfer failed",
    c"the device runtime failed",
    c"the device driver failed",
    c"profiling failed",
    c"a device kernel failed",
    c"a network error",
    c"not finished yet: try again",
    c"a peer or the link to it failed",
    c"the communicator is suspended",
    c"an operation failed again when it was retried",
    c"out of memory",
];

#[unsafe(export_name = "HcclGetErrorString")]
extern "C" fn error_string(code: Code) -> *const c_char {
    let other = if code.0 == 1041 { c"not allowed in this state" } else { c"an unknown error code" };
    MEANINGS.get(code.0 as usize).copied().unwrap_or(other).as_ptr()
}
