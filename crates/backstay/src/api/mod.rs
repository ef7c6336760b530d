//! The safe, typed face of the library.

mod calls;
mod data;
mod scope;
mod shared;

pub use calls::Calls;
pub use data::{Input, Output};
pub use scope::{Pending, Scope};
pub use shared::SharedSlice;
