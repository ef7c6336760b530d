//! libfabric's rxm, EFA and PSM3 providers, and MPICH's report of them.

use crate::shape::{Knobs, MAIN, Role, Shape, Stack};

macro_rules! prefix {
    () => {
        r"libfabric:({pid}:({#}::)?|{#}::)?[a-z]\S*<\w+> "
    };
}

const PREFIX: &[&str] = &[prefix!()];

pub(super) const STACK: Stack = Stack {
    name: "libfabric",
    triggers: &["_readerr", "_efa:", "poll failed"],
    shapes: &[
        // The first number is an errno: 5 there is EIO, not a flush.
        Shape::new(MAIN, r"fi_cq_readerr: err: [^,]*, prov_err: {status_text} \({status}\)").after(PREFIX),
        Shape::new(Role::CallFailed, r"fi_[ce]q_readerr: err: [^,]*, prov_err: [^(),]*\(-?{#}\)").after(PREFIX),
        Shape::new(Role::CompletionOrEcho, r"My EFA addr: fi_addr_efa://\[{gid}\]\S* My host id: (N/A|{host}) Peer EFA addr: fi_addr_efa://\[{peer_gid}\]\S* Peer host id: (N/A|{peer_host})")
            .after(&[concat!(prefix!(), r"[^<]*")]),
        Shape::new(Role::CallFailed, r"OFI poll failed \([^()]*\)?"),
    ],
    knobs: Knobs { debug: "FI_LOG_LEVEL=warn", ..Knobs::NONE },
};

const PROCESS: &[&str] = &[r"{host}\.{pid}:? ?", r"{host}:(rank{rank}|pid{pid})(\.\S*|:) "];

pub(super) const PSM3: Stack = Stack {
    name: "PSM3",
    triggers: &["epid"],
    shapes: &[
        Shape::new(MAIN, r"failed [\w\s>]{1,24}? on {device} port {#} epid {_} status: '[^']*' \({status}\)")
            .after(PROCESS),
        Shape::new(MAIN, r"failed recv '[^']*' \({status}\) on {device} port {#} epid").after(PROCESS),
        // Without a port it is the sockets path, and the number is an errno.
        Shape::new(Role::CallFailed, r"failed recv '[^']*' \({#}\) on {_} epid").after(PROCESS),
    ],
    knobs: Knobs { timeout: "PSM3_QP_TIMEOUT (microseconds)", retries: "PSM3_QP_RETRY", ..Knobs::NONE },
};
