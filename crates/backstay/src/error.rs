//! Errors are values that name the call, the peer and the evidence.

use std::fmt;
use std::sync::Arc;

use crate::Status;
use crate::fault::Verdict;

/// The result of a call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong. Each has the meaning of the MPI error class of like name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Class {
    /// An invalid buffer.
    Buffer,
    /// An invalid count.
    Count,
    /// An invalid datatype.
    Type,
    /// An invalid tag.
    Tag,
    /// An invalid communicator.
    Comm,
    /// A rank outside the communicator.
    Rank,
    /// A root outside the communicator.
    Root,
    /// An invalid group.
    Group,
    /// An operation that does not apply to the datatype.
    Op,
    /// An invalid request.
    Request,
    /// Dimensions that make no grid.
    Dims,
    /// Some other invalid argument.
    Arg,
    /// A message longer than its receive buffer.
    Truncate,
    /// A value that another data representation cannot hold.
    Conversion,
    /// A data representation that is not known.
    Representation,
    /// An access outside a window.
    WindowRange,
    /// A call on a window that the epochs which are open do not allow.
    WindowSync,
    /// Memory that cannot be attached to a window.
    WindowAttach,
    /// A shared window over ranks that cannot share memory.
    WindowShared,
    /// A call that is for another flavor of window.
    WindowFlavor,
    /// Memory ran out.
    NoMemory,
    /// A `BACKSTAY_*` setting that cannot be used.
    Setting,
    /// The job could not be put together.
    Startup,
    /// A rank that the call involves has failed, or cannot be reached.
    PeerFailed,
    /// A wildcard receive is still pending, and a rank that could have matched it has failed.
    PeerFailedPending,
    /// The communicator was revoked.
    Revoked,
    /// The communicator was aborted, on this rank alone.
    Aborted,
    /// The ranks disagree on a collective call.
    Mismatch,
    /// The call can never finish.
    Deadlock,
    /// The call took longer than the program allows.
    Timeout,
    /// A file that does not exist.
    NoSuchFile,
    /// A file that must not exist, and does.
    FileExists,
    /// A path that cannot name a file.
    BadFile,
    /// A file that may not be accessed in this way.
    Access,
    /// A write to a file or a file system that is read-only.
    ReadOnly,
    /// A full disk.
    NoSpace,
    /// A disk quota that is used up.
    Quota,
    /// An invalid mode for opening a file.
    Mode,
    /// A call that does not apply to this file.
    Unsupported,
    /// Some other failure to read or write a file.
    Io,
    /// The operating system refused something.
    System,
}

/// A failed call. It is one pointer wide, so that success stays cheap.
#[derive(Clone, Debug)]
pub struct Error(Arc<Details>);

#[derive(Clone, Debug)]
struct Details {
    class: Class,
    message: String,
    call: Option<&'static str>,
    peer: Option<usize>,
    verdict: Option<Arc<Verdict>>,
    status: Option<Status>,
}

impl Error {
    /// An error of `class`, whose `message` names the cause.
    #[cold]
    pub fn new(class: Class, message: impl Into<String>) -> Self {
        Self(Arc::new(Details {
            class,
            message: message.into(),
            call: None,
            peer: None,
            verdict: None,
            status: None,
        }))
    }

    /// The operating system's refusal of `what`.
    #[cold]
    pub fn system(what: &str, cause: impl Into<std::io::Error>) -> Self {
        Self::new(Class::System, format!("cannot {what}: {}", cause.into()))
    }

    /// Names the call that failed.
    #[cold]
    #[must_use]
    pub fn in_call(mut self, call: &'static str) -> Self {
        Arc::make_mut(&mut self.0).call = Some(call);
        self
    }

    /// Names the other party, by its rank in the job.
    #[cold]
    #[must_use]
    pub fn with_peer(mut self, peer: usize) -> Self {
        Arc::make_mut(&mut self.0).peer = Some(peer);
        self
    }

    /// Adds the verdict on the failure behind this error.
    #[cold]
    #[must_use]
    pub fn with_verdict(mut self, verdict: Arc<Verdict>) -> Self {
        Arc::make_mut(&mut self.0).verdict = Some(verdict);
        self
    }

    /// What failed first, whom to check and the evidence, where a failure of the job is behind this error.
    pub fn verdict(&self) -> Option<&Arc<Verdict>> {
        self.0.verdict.as_ref()
    }

    #[cold]
    pub(crate) fn with_status(mut self, status: Status) -> Self {
        Arc::make_mut(&mut self.0).status = Some(status);
        self
    }

    /// The source and tag of a truncated message, and the bytes that its buffer had room for.
    pub fn status(&self) -> Option<Status> {
        self.0.status
    }

    /// The same failure, as it shows to another kind of call.
    #[cold]
    #[must_use]
    pub fn with_class(mut self, class: Class) -> Self {
        Arc::make_mut(&mut self.0).class = class;
        self
    }

    /// What kind of error this is.
    pub fn class(&self) -> Class {
        self.0.class
    }

    /// The call that failed.
    pub fn call(&self) -> Option<&'static str> {
        self.0.call
    }

    /// The other party's rank in the job, where there is one.
    pub fn peer(&self) -> Option<usize> {
        self.0.peer
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(call) = self.0.call {
            write!(f, "{call}: ")?;
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
