//! What a failure is: evidence, verdicts and the reasoning between them. No I/O.
//!
//! ```
//! use backstay_fault::{Cause, Ending, Evidence, Exit, Party, Status, diagnose};
//!
//! let (victim, witness) = (Party::rank(7).on("node12"), Party::rank(32).on("node29"));
//! let verdicts = diagnose(&[
//!     Evidence::completion(Status::RETRY_EXCEEDED, 0x81).seen_by(witness).about(victim.clone()),
//!     Evidence::exit(victim.clone(), Exit::new(Ending::Signal(11))),
//! ]);
//! assert_eq!(verdicts[0].cause, Cause::ProcessDied);
//! assert_eq!(verdicts[0].suspect, Some(victim));
//! ```

mod counter;
mod diagnose;
mod event;
mod evidence;
mod party;
mod status;
pub mod text;
mod time;
mod vendor;
mod verdict;

pub use counter::Symptom;
pub use diagnose::diagnose;
pub use event::Event;
pub use evidence::{Blocked, Ending, Evidence, Exit, Fact, LastCall, Source};
pub use party::Party;
pub use status::{Blame, Status, StatusInfo};
pub use time::Time;
pub use vendor::VendorCode;
pub use verdict::{Cause, Confidence, Report, Verdict};
