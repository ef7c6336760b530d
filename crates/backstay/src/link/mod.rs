//! Exactly-once frames to peers on other hosts, over whichever path works.

mod network;
mod protocol;
mod remote;
#[cfg(test)]
mod simulation;
mod stream;

pub(crate) use network::Network;
