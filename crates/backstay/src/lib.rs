//! Message passing and collectives that mend broken links and name what failed.

mod agreement;
pub mod boot;
mod buffer;
mod collective;
mod comm;
pub mod datatype;
mod engine;
mod error;
pub mod file;
mod frame;
mod link;
mod matching;
mod path;
pub mod rdma;
pub mod reduce;
pub mod settings;
mod sync;
pub mod topology;
pub mod watch;

pub use backstay_fault as fault;
pub use comm::{Agreed, Comm, Group, Status, World};
pub use error::{Class, Error, Result};

/// Calls on untyped memory, for language bindings. They are `unsafe` methods of [`Comm`] that take these.
pub mod raw {
    pub use crate::buffer::Buffer;
    pub use crate::collective::{
        Across, Allgather, Allreduce, Alltoall, Barrier, Blocks, Broadcast, Collective, Exchange, Gather,
        Reduce, ReduceScatter, Root, Scan, Scatter, Sides, Signature, Sizes, Steps,
    };
    pub use crate::comm::{Intercomm, Message, Mode, Outbox, Persistent, Request, Status};
}
