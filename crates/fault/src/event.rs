//! An adapter's asynchronous events.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An `ibv_event_type`. It prints as `IBV_EVENT_PORT_ERR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Event(pub u32);

/// Each event's name, and what `ibv_event_type_str` returns.
const TABLE: [(&str, &str); 21] = [
    ("CQ_ERR", "CQ error"),
    ("QP_FATAL", "local work queue catastrophic error"),
    ("QP_REQ_ERR", "invalid request local work queue error"),
    ("QP_ACCESS_ERR", "local access violation work queue error"),
    ("COMM_EST", "communication established"),
    ("SQ_DRAINED", "send queue drained"),
    ("PATH_MIG", "path migrated"),
    ("PATH_MIG_ERR", "path migration request error"),
    ("DEVICE_FATAL", "local catastrophic error"),
    ("PORT_ACTIVE", "port active"),
    ("PORT_ERR", "port error"),
    ("LID_CHANGE", "LID change"),
    ("PKEY_CHANGE", "P_Key change"),
    ("SM_CHANGE", "SM change"),
    ("SRQ_ERR", "SRQ catastrophic error"),
    ("SRQ_LIMIT_REACHED", "SRQ limit reached"),
    ("QP_LAST_WQE_REACHED", "last WQE reached"),
    ("CLIENT_REREGISTER", "client reregistration"),
    ("GID_CHANGE", "GID table change"),
    ("WQ_FATAL", "WQ fatal"),
    ("DEVICE_SPEED_CHANGE", "device speed change"),
];

impl Event {
    /// The adapter has failed.
    pub const DEVICE_FATAL: Self = Self(8);
    /// The port has come up.
    pub const PORT_ACTIVE: Self = Self(9);
    /// The port has gone down.
    pub const PORT_ERROR: Self = Self(10);

    /// Every event.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len() as u32).map(Self)
    }

    /// libibverbs' words for it.
    pub fn text(self) -> &'static str {
        TABLE.get(self.0 as usize).map_or("unknown", |row| row.1)
    }

    /// Whether it takes the whole port out of use.
    pub fn is_outage(self) -> bool {
        matches!(self, Self::DEVICE_FATAL | Self::PORT_ERROR)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match TABLE.get(self.0 as usize) {
            Some((name, _)) => write!(f, "IBV_EVENT_{name}"),
            None => write!(f, "event {}", self.0),
        }
    }
}
