//! Vendor codes of Mellanox and NVIDIA adapters. No official table is public, so these are observations.

use crate::Status;

/// What is known about one vendor code.
#[derive(Debug)]
pub struct VendorCode {
    /// The completion's `vendor_err`.
    pub code: u32,
    /// The status that it has been seen with.
    pub status: Option<Status>,
    /// What it has been seen to mean, if anything.
    pub meaning: Option<&'static str>,
}

const fn seen(code: u32, status: u32, meaning: Option<&'static str>) -> VendorCode {
    VendorCode { code, status: if status == 0 { None } else { Some(Status(status)) }, meaning }
}

// Public reports disagree on which of 0x33, 0x52 and 0x53 is which.
const REGISTRATION: Option<&str> = Some("a fault in local memory registration: key, length or access rights");

impl VendorCode {
    /// Every code that has been seen.
    pub const ALL: &[Self] = &[
        seen(0x33, 4, REGISTRATION),
        seen(0x51, 4, Some("seen with GPU-direct memory, where PCIe ACS is the usual suspect")),
        seen(0x52, 4, REGISTRATION),
        seen(0x53, 4, REGISTRATION),
        seen(0x54, 4, None),
        seen(0x68, 2, None),
        seen(0x69, 1, None),
        seen(0x6b, 2, None),
        seen(0x6f, 2, None),
        seen(0x70, 2, None),
        seen(0x78, 6, None),
        seen(
            0x81,
            12,
            Some("no acknowledgement: the peer is dead or in error, or has no route or a wrong GID"),
        ),
        seen(0x86, 7, Some("a malformed read response, by one report")),
        seen(0x87, 13, Some("the peer posted no receive, and the RNR retry count is finite")),
        seen(0x88, 10, Some("a bad remote key or range; a dying peer gives it too")),
        seen(0x89, 11, None),
        seen(0x8a, 9, Some("the operation, such as an atomic, is not enabled on the peer's queue pair")),
        seen(0x93, 0, Some("an on-demand paging fault")),
        seen(0x99, 0, Some("to do with packet sequence numbers")),
        seen(0xf4, 5, None),
        seen(0xf5, 5, Some("a flush after the local queue pair was put into the error state")),
        seen(0xf9, 5, Some("a flush that follows an earlier error")),
    ];

    /// The row for `code`.
    pub fn find(code: u32) -> Option<&'static Self> {
        Self::ALL.iter().find(|row| row.code == code)
    }

    /// What `code` means beside `status`. With another status it is another vendor's code, and unknown.
    pub fn meaning(code: u32, status: Option<Status>) -> Option<&'static str> {
        Self::find(code).filter(|row| row.status.is_none() || row.status == status)?.meaning
    }
}
