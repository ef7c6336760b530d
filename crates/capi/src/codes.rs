//! Error codes: the class and the text behind each number that the program holds.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering};

use backstay::fault::text::printable;

use crate::abi::*;
use crate::failure::{Failure, Result, require};
use crate::lock;

/// A code of ours has its class in the low bits, as in MPICH, and a serial number above.
const CLASS_BITS: u32 = 7;
const SERIALS: u32 = MPI_ERR_LASTCODE as u32 >> CLASS_BITS;
/// So many of the latest codes keep their own text. Older ones have their class's.
const REMEMBERED: usize = 256;

static ISSUED: AtomicU32 = AtomicU32::new(0);
static RECENT: Mutex<VecDeque<(i32, String)>> = Mutex::new(VecDeque::new());
static ADDED: Mutex<BTreeMap<i32, Added>> = Mutex::new(BTreeMap::new());
/// The value of the attribute `MPI_LASTUSEDCODE`.
pub static LAST_USED: AtomicI32 = AtomicI32::new(MPI_ERR_LASTCODE);

/// A class or code that the program added.
struct Added {
    class: i32,
    text: Option<String>,
}

/// The code by which the program knows `failure`, which happened in `call`.
pub fn issue(failure: &Failure, call: &'static str) -> i32 {
    let details = failure.details();
    if details.exact {
        return details.code;
    }
    let mut text = format!("{} ({})", failure.error_in(call), class_name(details.code).unwrap_or_default());
    text.extend(
        details
            .error
            .verdict()
            .into_iter()
            .flat_map(|verdict| &verdict.details)
            .map(|line| format!("\n  {}", printable(line))),
    );
    let mut recent = lock(&RECENT);
    if recent.len() == REMEMBERED {
        recent.pop_front();
    }
    let serial = (ISSUED.fetch_add(1, Ordering::Relaxed) % SERIALS) as i32 + 1;
    // The standard lets programs compare with this class without asking for the class of the code.
    let code =
        if details.code == MPI_ERR_IN_STATUS { details.code } else { serial << CLASS_BITS | details.code };
    recent.push_back((code, text));
    code
}

pub fn class_of(code: i32) -> Result<i32> {
    let class = match code {
        MPI_ERR_LASTCODE => Some(code),
        0..MPI_ERR_LASTCODE => Some(code % (1 << CLASS_BITS)).filter(|&class| class_name(class).is_some()),
        _ => lock(&ADDED).get(&code).map(|added| added.class),
    };
    class.ok_or_else(|| Failure::new(MPI_ERR_ARG, format!("{code} is not an error code")))
}

pub fn text_of(code: i32) -> Result<String> {
    let class = class_of(code)?;
    if let Some(added) = lock(&ADDED).get(&code) {
        return Ok(added.text.clone().unwrap_or_default());
    }
    let own = lock(&RECENT).iter().rfind(|(recent, _)| *recent == code).map(|(_, text)| text.clone());
    Ok(own.unwrap_or_else(|| class_name(class).unwrap_or_default().to_owned()))
}

fn class_name(class: i32) -> Option<&'static str> {
    ERROR_CLASSES.iter().find(|(number, _)| *number == class).map(|(_, name)| *name)
}

/// Adds a code of `class`, or else a new class.
pub fn add(class: Option<i32>) -> Result<i32> {
    if let Some(class) = class {
        require!(class_of(class)? == class, MPI_ERR_ARG, "{class} is an error code, not a class");
    }
    let mut added = lock(&ADDED);
    let code = added.last_key_value().map_or(MPI_ERR_LASTCODE, |(last, _)| *last) + 1;
    added.insert(code, Added { class: class.unwrap_or(code), text: None });
    publish_last_class(&added);
    Ok(code)
}

/// Sets or removes the text of an added class or code.
pub fn set_text(code: i32, text: Option<String>) -> Result {
    let mut added = lock(&ADDED);
    let entry = added.get_mut(&code).ok_or_else(|| not_added(code))?;
    require!(text.is_some() || entry.text.is_some(), MPI_ERR_ARG, "the error code {code} has no string");
    entry.text = text;
    Ok(())
}

pub fn remove(code: i32, is_class: bool) -> Result {
    let mut added = lock(&ADDED);
    let entry =
        added.get(&code).filter(|entry| (entry.class == code) == is_class).ok_or_else(|| not_added(code))?;
    require!(entry.text.is_none(), MPI_ERR_ARG, "{code} still has a string");
    let has_codes = added.iter().any(|(&other, entry)| other != code && entry.class == code);
    require!(!has_codes, MPI_ERR_ARG, "the error class {code} still has codes");
    added.remove(&code);
    publish_last_class(&added);
    Ok(())
}

fn publish_last_class(added: &BTreeMap<i32, Added>) {
    let last = added.iter().rfind(|(code, entry)| entry.class == **code);
    LAST_USED.store(last.map_or(MPI_ERR_LASTCODE, |(class, _)| *class), Ordering::Relaxed);
}

fn not_added(code: i32) -> Failure {
    Failure::new(MPI_ERR_ARG, format!("{code} is not one that the program added"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_keeps_its_class_after_its_text_is_forgotten() {
        let failure = Failure::new(MPIX_ERR_REVOKED, "gone");
        let code = issue(&failure, "MPI_Send");
        assert_eq!(text_of(code).unwrap(), "MPI_Send: gone (MPIX_ERR_REVOKED)");
        for _ in 0..REMEMBERED {
            issue(&failure, "MPI_Recv");
        }
        assert_eq!(class_of(code).unwrap(), MPIX_ERR_REVOKED);
        assert_eq!(text_of(code).unwrap(), "MPIX_ERR_REVOKED");
    }
}
