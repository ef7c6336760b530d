//! The file pointer that all ranks share.
//!
//! One rank moves it without the others' help, so between collective calls it lives in a small locked file, which
//! exists only once that has happened. Collective calls never touch that file: the pointer only rises between them,
//! so it is the highest value that any rank has seen. Each starts a new epoch, which makes the stored value stale.

use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;

use zerocopy::IntoBytes;

use super::storage::{Storage, refusal};
use crate::Result;

pub(super) struct SharedPointer {
    /// `None` where there is only one rank.
    path: Option<PathBuf>,
    store: Option<Storage>,
    epoch: u64,
    /// The highest value that this rank knows of.
    pub seen: u64,
}

impl SharedPointer {
    pub fn new(path: Option<PathBuf>, value: u64) -> Self {
        Self { path, store: None, epoch: 1, seen: value }
    }

    /// Every rank calls this with the same value, after all have stopped using the old one.
    pub fn restart(&mut self, value: u64) {
        (self.epoch, self.seen) = (self.epoch + 1, value);
    }

    /// Moves the pointer on, and says where it was.
    pub fn advance(&mut self, by: u64, patience: impl Fn() -> Result<()>) -> Result<u64> {
        let store = match (&mut self.store, &self.path) {
            (Some(store), _) => store,
            (store, Some(path)) if by > 0 || path.exists() => {
                let mut options = OpenOptions::new();
                options.read(true).write(true).create(true).mode(0o600);
                store.insert(Storage::open(path, &mut options, libc::O_NOFOLLOW)?)
            }
            _ => {
                let before = self.seen;
                self.seen = before.saturating_add(by);
                return Ok(before);
            }
        };
        let mut record = [0u64; 2];
        let locked = store.lock(0..size_of_val(&record) as u64, true, patience)?;
        let before = locked.release(store.read(0, record.as_mut_bytes()).and_then(|_| {
            let before = if record[0] == self.epoch { record[1] } else { self.seen };
            store.write(0, [self.epoch, before.saturating_add(by)].as_bytes()).map(|()| before)
        }))?;
        self.seen = before.saturating_add(by);
        Ok(before)
    }

    /// Removes the small file, after all ranks have stopped using it.
    pub fn discard(&mut self) -> Result<()> {
        let Some(store) = self.store.take() else { return Ok(()) };
        match fs::remove_file(store.path()) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(refusal("delete", store.path(), cause)),
            _ => Ok(()),
        }
    }
}
