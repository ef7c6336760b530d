//! Message passing and collectives that mend broken links and name what failed.

mod error;

pub use backstay_fault as fault;
pub use error::{Class, Error, Result};
