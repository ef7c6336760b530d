//! Message passing and collectives that mend broken links and name what failed.

pub mod boot;
pub mod datatype;
mod error;
pub mod rdma;
pub mod reduce;
pub mod settings;
pub mod watch;

pub use backstay_fault as fault;
pub use error::{Class, Error, Result};
