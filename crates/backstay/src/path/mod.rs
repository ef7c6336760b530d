//! Paths move bytes between two ranks.

pub(crate) mod shm;
pub(crate) mod tcp;
pub(crate) mod verbs;
