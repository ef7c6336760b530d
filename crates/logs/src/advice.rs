//! What is likely to lie behind a verdict, and what to do next, in the terms of the stack that failed.

use backstay_fault::{Cause, Confidence, Ending, Evidence, Fact, Party, Status, Verdict};
use serde::Serialize;

use crate::shape::Knobs;

/// What to make of a verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Advice {
    /// The likely causes, the likeliest first.
    pub causes: Vec<String>,
    /// Commands to run, each with what it shows.
    pub commands: Vec<Command>,
    /// What to set, or not to set, for the next run.
    pub settings: Vec<String>,
}

/// A shell command. It holds nothing from a log but host names, and those only if they are plain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Command {
    /// The command.
    pub run: String,
    /// Why.
    pub shows: &'static str,
}

fn host(party: &Party) -> Option<&str> {
    let plain = |name: &&str| {
        !name.starts_with('-')
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
    };
    party.machine().filter(plain)
}

pub(crate) fn advise(verdict: &Verdict, evidence: &[Evidence], knobs: Knobs) -> Advice {
    let mut advice = Advice::default();
    let Some(first) = verdict.evidence.first() else { return advice };
    let party = verdict.suspect.as_ref().unwrap_or(if first.seen_by.is_named() {
        &first.seen_by
    } else {
        &first.about
    });
    let on = host(party).unwrap_or("HOST");
    advice.causes = causes(verdict, first).iter().map(|&cause| cause.to_owned()).collect();

    let mut run = |run: String, shows| advice.commands.push(Command { run, shows });
    if verdict.suspect.is_some() && party.machine().is_none() {
        run("backstay explain --hosts NODELIST --ppn N LOG".into(), "that rank's host");
    }
    if let (None, Some(lid)) =
        (&party.host, party.aliases.iter().find_map(|name| name.strip_prefix("lid ")?.parse::<u32>().ok()))
    {
        run(format!("smpquery nodedesc {lid}"), "that LID's host");
    }
    let kernel_log = format!("ssh {on} dmesg -T");
    match (verdict.cause, &first.fact) {
        (Cause::ProcessDied, Fact::Exit(exit)) if exit.ending == Ending::NodeFailure => {
            run(format!("scontrol show node {on}"), "why it is down");
            run(format!("ssh {on} journalctl -k -b -1"), "its kernel's last words");
        }
        (Cause::ProcessDied, Fact::Exit(exit))
            if matches!(exit.ending, Ending::OutOfMemory | Ending::Signal(9)) =>
        {
            run(kernel_log, "what the OOM killer chose");
            run("sacct -j JOB -o JobID,State,MaxRSS,ReqMem".into(), "memory used and asked for");
        }
        (Cause::ProcessDied, _) => {
            run(format!("ssh {on} coredumpctl info"), "the crash's backtrace");
            run(kernel_log, "segfaults and hardware errors");
        }
        (Cause::Link, _) | (Cause::Unknown, Fact::Completion { .. }) => {
            run(kernel_log, "crashes, OOM kills and port events");
            run(format!("ssh {on} 'ibstat; perfquery'"), "its port's state and error counters");
            let other =
                [&first.seen_by, &first.about].into_iter().filter_map(host).find(|&other| other != on);
            run(
                format!("backstay check --hosts {on},{}", other.unwrap_or("PEER")),
                "dead, lossy and slow links",
            );
        }
        (Cause::LocalError | Cause::RemoteAccess, _) => {
            run(kernel_log, "driver, IOMMU and PCIe errors");
            if let Some(peer) = host(&first.about).filter(|&peer| peer != on) {
                run(format!("ssh {peer} dmesg -T"), "whether the peer had crashed");
            }
        }
        (Cause::ReceiverNotReady | Cause::Unresponsive, _) => {
            run(format!("ssh {on} top -bn1"), "whether it is stopped, starved or swapping")
        }
        (Cause::Unknown, Fact::CallFailed { what }) if what.contains("reg_mr") => {
            run(format!("ssh {on} ulimit -l"), "the locked-memory limit; check it inside a job too")
        }
        _ => {}
    }
    advice.settings = settings(verdict, evidence, knobs);
    advice
}

fn causes(verdict: &Verdict, first: &Evidence) -> &'static [&'static str] {
    let reporter_suspected = verdict.suspect.as_ref().is_some_and(|suspect| suspect.may_be(&first.seen_by));
    match (verdict.cause, &first.fact) {
        (Cause::ProcessDied, Fact::Exit(exit)) => match exit.ending {
            Ending::NodeFailure => {
                &["the node crashed, hung or lost power", "it lost its management network"]
            }
            Ending::OutOfMemory => &[
                "the job needs more memory than it was given",
                "a leak, or one rank with more than its share",
            ],
            Ending::Signal(9) => &["the out-of-memory killer", "a scheduler's limit, or someone's kill"],
            Ending::Signal(_) => &[
                "a bug in the program or one of its libraries",
                "a stack limit that is too small",
                "bad memory, if it is always this host",
            ],
            _ => &["the program ended early on an error of its own"],
        },
        (Cause::Link, _) if verdict.confidence == Confidence::Low => &[
            "one end crashed or hung, and its own output is missing",
            "a bad cable or port at either end, or a switch between them",
            "congestion, or a routing change that outlasted the timeout",
        ],
        (Cause::Link, _) if reporter_suspected => &[
            "its port, cable or adapter failed",
            "its switch port, or on RoCE its address or flow control settings",
        ],
        (Cause::Link, _) => &[
            "it crashed, hung or was killed, and its own output is missing",
            "its port, cable or switch port failed",
            "congestion towards it",
        ],
        (Cause::LocalError, _) if verdict.vendor_code == Some(0x51) => &[
            "GPU-direct transfers blocked by PCIe ACS or an IOMMU",
            "a buffer freed or unmapped while it was in use",
        ],
        (Cause::LocalError, _) if verdict.status == Some(Status::LOCAL_PROTECTION) => &[
            "a buffer freed, unmapped or overrun while it was in use",
            "a stale entry in the library's registration cache",
            "a fault in the driver or firmware",
        ],
        (Cause::LocalError, _) => &[
            "a bug in the library, or memory corrupted by the program",
            "libraries, drivers or firmware that do not match",
            "a failing adapter",
        ],
        (Cause::RemoteAccess, _) => &[
            "the peer freed or deregistered memory that was still in use",
            "the peer was exiting",
            "a wrong key, address or length from the sender",
        ],
        (Cause::ReceiverNotReady, _) => {
            &["it is stalled, stopped or overloaded", "too many senders for its receive queue"]
        }
        (Cause::Unknown, Fact::Completion { .. }) => &[
            "an earlier error, in output that is missing here",
            "the reporter's own port went down",
            "the job was being torn down",
        ],
        (Cause::Unknown, Fact::Timeout { .. }) => &[
            "one rank never entered the operation, or entered another",
            "a stalled link that no adapter has reported",
        ],
        (Cause::Unknown, Fact::CallFailed { what }) if what.contains("reg_mr") => {
            &["the locked-memory limit is too low", "GPU memory without its peer-memory driver"]
        }
        _ => &[],
    }
}

fn settings(verdict: &Verdict, evidence: &[Evidence], knobs: Knobs) -> Vec<String> {
    let mut settings = Vec::new();
    let mut suggest = |knob: &str, line: String| settings.extend((!knob.is_empty()).then_some(line));
    if verdict.cause == Cause::Link {
        suggest(knobs.timeout, format!("to wait longer for a peer, raise {}", knobs.timeout));
        suggest(
            knobs.retries,
            format!("leave {} at 7: the adapter's field has 3 bits, so 16 or 32 would mean 0", knobs.retries),
        );
    }
    if verdict.cause == Cause::ReceiverNotReady {
        suggest(knobs.not_ready, format!("{} waits for the receiver without limit", knobs.not_ready));
    }
    let mut ports = evidence.iter().filter_map(|seen| seen.seen_by.port.as_deref());
    if let Some(port) = ports.find(|port| port.starts_with("qib") || port.starts_with("ipath")) {
        suggest(
            knobs.psm,
            format!("{port} is a QLogic adapter: use PSM in place of verbs, with {}", knobs.psm),
        );
    } else if verdict.vendor_code == Some(0) {
        suggest(
            knobs.psm,
            format!(
                "QLogic adapters report vendor code 0: on those, use PSM in place of verbs, with {}",
                knobs.psm
            ),
        );
    }
    if verdict.confidence < Confidence::High {
        suggest(knobs.debug, format!("{} makes the next failure say more", knobs.debug));
    }
    settings
}
