//! HCCL's limit on how long one call may take, for programs that ask for one.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use backstay::{Class, Error};

use super::outcome::Outcome;
use crate::lock;

/// The calls under way, oldest first.
type Calls = Mutex<BTreeMap<u64, (Instant, &'static str)>>;

pub struct Timer {
    pub limit: Duration,
    calls: Arc<Calls>,
    /// Dropping it ends the thread.
    _running: Sender<()>,
}

impl Timer {
    /// Calls `expire` once, when a call has lasted for `limit`.
    pub fn new(limit: Duration, expire: impl FnOnce(Error) + Send + 'static) -> Outcome<Self> {
        let (calls, (running, stopped)) = (Arc::<Calls>::default(), mpsc::channel());
        let watched = Arc::clone(&calls);
        let watch = move || loop {
            let oldest = lock(&watched).values().next().copied();
            let left = oldest.map_or(limit, |(since, _)| limit.saturating_sub(since.elapsed()));
            if let Some((_, name)) = oldest.filter(|_| left.is_zero()) {
                let message = format!("the other ranks did not answer within {limit:?} (HCCL_EXEC_TIMEOUT)");
                return expire(Error::new(Class::Timeout, message).in_call(name));
            } else if stopped.recv_timeout(left) != Err(RecvTimeoutError::Timeout) {
                return;
            }
        };
        let spawned = thread::Builder::new().name("backstay-timer".into()).spawn(watch);
        spawned.map_err(|error| Error::system("start a timer's thread", error))?;
        Ok(Self { limit, calls, _running: running })
    }

    /// Times the call `name` for as long as the result lives.
    pub fn time(&self, name: &'static str) -> Timed<'_> {
        let mut calls = lock(&self.calls);
        let number = calls.last_key_value().map_or(0, |(last, _)| last + 1);
        calls.insert(number, (Instant::now(), name));
        Timed { calls: &self.calls, number }
    }
}

pub struct Timed<'a> {
    calls: &'a Calls,
    number: u64,
}

impl Drop for Timed<'_> {
    fn drop(&mut self) {
        lock(self.calls).remove(&self.number);
    }
}
