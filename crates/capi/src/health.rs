//! `backstay_health`: a communicator's error with its whole verdict, for MPI and HCCL alike.

use backstay::{Class, Comm, Error};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Health {
    error: i32,
    suspect: i32,
    status: i32,
    vendor_code: u32,
    link_faults: u64,
    completion_errors: u64,
    cause: [u8; 32],
    host: [u8; 80],
    verdict: [u8; 2048],
}

impl Health {
    /// `code_of` numbers an error in the caller's interface.
    pub fn of(comm: &Comm, code_of: impl FnOnce(&Error) -> i32) -> Self {
        let (error, mends) = (comm.error(), comm.mends());
        let verdict = error.and_then(Error::verdict);
        let suspect = verdict.and_then(|verdict| verdict.suspect.as_ref());
        let rank = suspect.and_then(|party| party.rank).or(error.and_then(Error::peer));
        let cause = match (verdict, error.map(Error::class)) {
            (Some(verdict), _) => serde_json::to_string(&verdict.cause).unwrap_or_default().replace('"', ""),
            (None, class) => {
                class.map(|class: Class| format!("{class:?}").to_lowercase()).unwrap_or_default()
            }
        };
        Self {
            error: error.map_or(0, code_of),
            suspect: rank.and_then(|rank| comm.group().rank_of(rank)).map_or(-1, |rank| rank as i32),
            status: verdict.and_then(|verdict| verdict.status).map_or(-1, |status| status.0 as i32),
            vendor_code: verdict.and_then(|verdict| verdict.vendor_code).unwrap_or(0),
            link_faults: mends.lost,
            completion_errors: mends.completion_errors,
            cause: c_text(&cause),
            host: c_text(suspect.and_then(|party| party.host.as_deref()).unwrap_or_default()),
            verdict: c_text(
                &verdict.map(ToString::to_string).or(error.map(ToString::to_string)).unwrap_or_default(),
            ),
        }
    }
}

/// As much of `text` as fits before a zero byte, in whole characters.
fn c_text<const ROOM: usize>(text: &str) -> [u8; ROOM] {
    let (mut bytes, length) = ([0; ROOM], text.floor_char_boundary(ROOM - 1));
    bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
    bytes
}
