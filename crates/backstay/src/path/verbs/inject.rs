//! Failed completions on cue, for statuses that no cable can be pulled for: `BACKSTAY_INJECT=status=N[,always]`.

use backstay_fault::Status;
use backstay_verbs::{Completion, Failed};

use crate::{Class, Error, Result};

/// How many completions succeed first, so that the fault meets a job in full flow.
const SPARED: u32 = 40;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Injection {
    status: u32,
    always: bool,
    seen: u32,
}

impl Injection {
    /// `None` if `text` names a fault of another kind.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let Some(rest) = text.strip_prefix("status=") else { return Ok(None) };
        let (number, always) = rest.strip_suffix(",always").map_or((rest, false), |number| (number, true));
        let status = number.parse().ok().filter(|&status| status != 0 && Status(status).info().is_some());
        let range = "status=N or status=N,always, with N from 1 to 23";
        let refusal =
            || Error::new(Class::Setting, format!("BACKSTAY_INJECT={} is not {range}", text.escape_debug()));
        Ok(Some(Self { status: status.ok_or_else(refusal)?, always, seen: 0 }))
    }

    pub fn apply(&mut self, completion: Completion) -> Completion {
        let done = completion?;
        self.seen = self.seen.saturating_add(1);
        if self.seen == SPARED + 1 || (self.always && self.seen > SPARED) {
            return Err(Failed {
                id: done.id,
                queue_pair: done.queue_pair,
                status: self.status,
                vendor_code: 0,
            });
        }
        completion
    }
}
