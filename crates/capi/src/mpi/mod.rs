//! The functions behind the entry points. Each has the name of its row in mpi.table, in lower case.
#![allow(clippy::too_many_arguments, reason = "the standard gives the parameters")]

pub mod bindings;
pub mod collective;
pub mod comm;
pub mod datatype;
pub mod environment;
pub mod errors;
pub mod file;
pub mod group;
pub mod info;
pub mod op;
pub mod p2p;
pub mod request;
pub mod session;
pub mod status;
pub mod topology;
pub mod window;

/// What nearly every file here needs.
mod prelude {
    pub use std::ffi::CStr;

    pub use crate::abi::*;
    pub use crate::arg::*;
    pub use crate::call::Call;
    pub(crate) use crate::failure::require;
    pub use crate::failure::{Culprit, Failure, Result};
    pub use crate::handles::Object;
    pub(crate) use crate::handles::object;
    pub(crate) use crate::lock;
}
