//! The statuses of a verbs work completion, under the names that each stack gives them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An `ibv_wc_status`. It prints as `12 (retry exceeded)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Status(pub u32);

/// Where a status says that the trouble lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Blame {
    /// In the reporter's own request, memory or adapter.
    Local,
    /// The peer answered, and refused.
    Refused,
    /// The peer answered, and had no receive posted.
    NotReady,
    /// Anywhere on the way to the peer, both ends included.
    Path,
    /// In something earlier: the request was never tried.
    Earlier,
}

/// One row of the status table.
#[derive(Debug)]
pub struct StatusInfo {
    /// The name in `verbs.h`.
    pub name: &'static str,
    /// A few words for it.
    pub brief: &'static str,
    /// What `ibv_wc_status_str` returns.
    pub text: &'static str,
    /// The syndrome that mlx4, mlx5 and hns hardware reports for it.
    pub syndrome: Option<u8>,
    /// The uDAPL status that it becomes, as an index into [`Status::DAT_NAMES`].
    pub dat: Option<u8>,
    /// Where the trouble lies.
    pub blame: Blame,
    /// What happened, in a sentence.
    pub meaning: &'static str,
}

macro_rules! statuses {
    ($($name:ident $syndrome:expr, $dat:expr, $blame:ident, $brief:literal, $text:literal, $meaning:literal;)*) => {
        [$(StatusInfo { name: concat!("IBV_WC_", stringify!($name)), brief: $brief, text: $text,
            syndrome: $syndrome, dat: $dat, blame: Blame::$blame, meaning: $meaning }),*]
    };
}

static TABLE: [StatusInfo; 24] = statuses! {
    SUCCESS None, Some(0), Earlier, "success", "success", "The request completed. This is not an error.";
    LOC_LEN_ERR Some(0x01), Some(2), Local, "local length error", "local length error",
        "A message was longer than the receive buffer posted for it, or than the port allows.";
    LOC_QP_OP_ERR Some(0x02), Some(3), Local, "local QP operation error", "local QP operation error",
        "The reporter's adapter found the request inconsistent with its queue pair.";
    LOC_EEC_OP_ERR None, Some(8), Local, "local EE context operation error", "local EE context operation error",
        "The reporter's adapter found the request inconsistent with its end-to-end context (reliable datagram only).";
    LOC_PROT_ERR Some(0x04), Some(4), Local, "local protection error", "local protection error",
        "The request named local memory that is not registered for that use.";
    WR_FLUSH_ERR Some(0x05), Some(1), Earlier, "flushed", "Work Request Flushed Error",
        "The queue pair was already in the error state, so the request was dropped. Look for the error before it.";
    MW_BIND_ERR Some(0x06), Some(11), Local, "memory window bind error", "memory management operation error",
        "Binding a memory window, or another memory management request, failed.";
    BAD_RESP_ERR Some(0x10), Some(5), Refused, "bad response", "bad response error",
        "The peer answered with a packet that does not fit the request.";
    LOC_ACCESS_ERR Some(0x11), Some(4), Local, "local access error", "local access error",
        "An incoming RDMA write with immediate data hit local memory that does not allow it.";
    REM_INV_REQ_ERR Some(0x12), Some(7), Refused, "remote invalid request", "remote invalid request error",
        "The peer refused the request: the operation is not enabled there, or the message is too long for its buffer.";
    REM_ACCESS_ERR Some(0x13), Some(6), Refused, "remote access error", "remote access error",
        "The peer refused the key or address range. A peer that is exiting does this too, as its memory is deregistered.";
    REM_OP_ERR Some(0x14), Some(7), Refused, "remote operation error", "remote operation error",
        "The peer could not carry out a valid request, usually because of a local error of its own.";
    RETRY_EXC_ERR Some(0x15), Some(8), Path, "retry exceeded", "transport retry counter exceeded",
        "No acknowledgement came, however often the packet was resent. A dead peer and a broken path look the same.";
    RNR_RETRY_EXC_ERR Some(0x16), Some(9), NotReady, "receiver not ready", "RNR retry counter exceeded",
        "The peer is reachable, but had no receive posted for as long as the sender would wait.";
    LOC_RDD_VIOL_ERR None, Some(4), Local, "local RDD violation", "local RDD violation error",
        "The queue pair and its end-to-end context are in different domains (reliable datagram only).";
    REM_INV_RD_REQ_ERR None, Some(7), Refused, "remote invalid RD request", "remote invalid RD request",
        "The peer refused a reliable datagram, for instance for a wrong Q_Key.";
    REM_ABORT_ERR Some(0x22), Some(7), Refused, "remote abort", "aborted error",
        "The peer aborted the operation.";
    INV_EECN_ERR None, Some(8), Local, "invalid EE context number", "invalid EE context number",
        "The request named an end-to-end context that does not exist (reliable datagram only).";
    INV_EEC_STATE_ERR None, Some(8), Local, "invalid EE context state", "invalid EE context state",
        "The end-to-end context is in the wrong state for the request (reliable datagram only).";
    FATAL_ERR None, Some(8), Local, "fatal error", "fatal error",
        "The reporter's adapter or its driver failed.";
    RESP_TIMEOUT_ERR None, Some(9), Path, "response timeout", "response timeout error",
        "A response did not come in time.";
    GENERAL_ERR None, Some(8), Local, "general error", "general error",
        "The reporter's driver got an error that it has no other status for.";
    TM_ERR None, None, Local, "tag matching error", "TM error",
        "A change to the adapter's tag-matching list failed.";
    TM_RNDV_INCOMPLETE None, None, Local, "tag matching rendezvous incomplete", "TM software rendezvous",
        "The adapter matched a rendezvous and left it to software to finish.";
};

impl Status {
    /// `IBV_WC_LOC_PROT_ERR`.
    pub const LOCAL_PROTECTION: Self = Self(4);
    /// `IBV_WC_WR_FLUSH_ERR`.
    pub const FLUSHED: Self = Self(5);
    /// `IBV_WC_REM_ACCESS_ERR`.
    pub const REMOTE_ACCESS: Self = Self(10);
    /// `IBV_WC_RETRY_EXC_ERR`.
    pub const RETRY_EXCEEDED: Self = Self(12);
    /// `IBV_WC_RNR_RETRY_EXC_ERR`.
    pub const RECEIVER_NOT_READY: Self = Self(13);

    /// uDAPL's completion statuses, by number.
    pub const DAT_NAMES: [&str; 13] = [
        "DAT_DTO_SUCCESS",
        "DAT_DTO_ERR_FLUSHED",
        "DAT_DTO_ERR_LOCAL_LENGTH",
        "DAT_DTO_ERR_LOCAL_EP",
        "DAT_DTO_ERR_LOCAL_PROTECTION",
        "DAT_DTO_ERR_BAD_RESPONSE",
        "DAT_DTO_ERR_REMOTE_ACCESS",
        "DAT_DTO_ERR_REMOTE_RESPONDER",
        "DAT_DTO_ERR_TRANSPORT",
        "DAT_DTO_ERR_RECEIVER_NOT_READY",
        "DAT_DTO_ERR_PARTIAL_PACKET",
        "DAT_RMR_OPERATION_FAILED",
        "DAT_DTO_ERR_LOCAL_MM_ERROR",
    ];

    /// Every status with its row, success included.
    pub fn all() -> impl Iterator<Item = (Self, &'static StatusInfo)> {
        (0..).map(Self).zip(&TABLE)
    }

    /// Its row, if libibverbs defines it.
    pub fn info(self) -> Option<&'static StatusInfo> {
        TABLE.get(self.0 as usize)
    }

    /// Where the trouble lies. A status that we do not know is the reporter's driver's own.
    pub fn blame(self) -> Blame {
        self.info().map_or(Blame::Local, |info| info.blame)
    }

    /// The status for a hardware syndrome: 0x15 is status 12.
    pub fn from_syndrome(syndrome: u32) -> Option<Self> {
        Self::all().find(|(_, info)| info.syndrome.map(u32::from) == Some(syndrome)).map(|(status, _)| status)
    }

    /// Every status that uDAPL folds into `dat`.
    pub fn from_dat(dat: u32) -> impl Iterator<Item = Self> {
        Self::all().filter(move |(_, info)| info.dat.map(u32::from) == Some(dat)).map(|(status, _)| status)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.0, self.info().map_or("not a known status", |info| info.brief))
    }
}
