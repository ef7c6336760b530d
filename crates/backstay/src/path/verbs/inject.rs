//! Failed completions on cue, for statuses that no cable can be pulled for: `BACKSTAY_INJECT=status=N[,often|,always]`.

use backstay_fault::Status;
use backstay_verbs::{Completion, Failed};

use crate::{Class, Error, Result};

/// How many completions succeed first, so that the fault meets a job in full flow.
const SPARED: u32 = 40;

pub(super) struct Injection {
    status: u32,
    /// How many completions succeed before the next that fails, if any does.
    countdown: Option<u32>,
    next_countdown: fn() -> Option<u32>,
}

impl Injection {
    /// `None` if `text` names a fault of another kind.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let Some(rest) = text.strip_prefix("status=") else { return Ok(None) };
        let forms = "status=N, status=N,often or status=N,always, with N from 1 to 23";
        let refusal =
            || Error::new(Class::Setting, format!("BACKSTAY_INJECT={} is not {forms}", text.escape_debug()));
        let (number, next_countdown): (_, fn() -> _) = match rest.split_once(',') {
            None => (rest, || None),
            Some((number, "often")) => (number, || Some(fastrand::u32(SPARED..5 * SPARED))),
            Some((number, "always")) => (number, || Some(0)),
            Some(_) => return Err(refusal()),
        };
        let status = number.parse().ok().filter(|&status| status != 0 && Status(status).info().is_some());
        Ok(Some(Self { status: status.ok_or_else(refusal)?, countdown: Some(SPARED), next_countdown }))
    }

    pub fn apply(&mut self, completion: Completion) -> Completion {
        let done = completion?;
        if self.countdown != Some(0) {
            self.countdown = self.countdown.map(|left| left - 1);
            return completion;
        }
        self.countdown = (self.next_countdown)();
        Err(Failed { id: done.id, queue_pair: done.queue_pair, status: self.status, vendor_code: 0 })
    }
}

#[test]
fn only_the_error_statuses_can_be_injected() {
    for text in ["status=0", "status=24", "status=", "status=4,twice"] {
        assert!(Injection::parse(text).is_err(), "{text}");
    }
    assert!(Injection::parse("status=23,often").is_ok_and(|injection| injection.is_some()));
    assert!(Injection::parse("reset:9").is_ok_and(|injection| injection.is_none()));
}
