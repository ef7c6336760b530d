//! Regenerates the libibverbs bindings. They are committed, so that a build needs neither bindgen nor the headers.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

const HEADER: &str = "/usr/include/infiniband/verbs.h";
const TYPES: &str = "ibv_(access_flags|send_flags|qp_attr_mask|wc_flags|gid_type|port_attr)";
const FUNCTIONS: &str = "_ibv_query_gid_table|ibv_(fork_init|(get|free)_device_list|get_device_name|(open|close)_device|\
    query_(device|port)|(alloc|dealloc)_pd|(reg|dereg)_mr|(create|destroy)_(comp_channel|cq|srq|qp|ah)|modify_qp|\
    get_cq_event|ack_cq_events|(get|ack)_async_event)";

pub fn generate(root: &Path) -> anyhow::Result<()> {
    let target = root.join("crates/verbs/src/sys.rs");
    let mut bindgen = Command::new("bindgen");
    bindgen
        .args([HEADER, "--dynamic-loading", "Library", "--dynamic-link-require-all"])
        .args(["--allowlist-type", TYPES, "--allowlist-function", FUNCTIONS])
        .args(["--allowlist-var", "IBV_LINK_LAYER_.*"])
        // The sizes of these differ between processors. With libc's, one file serves them all.
        .args(["--blocklist-type", "_*pthread_.*|__atomic_wide_counter.*"])
        .args(["--raw-line", "use libc::{pthread_cond_t, pthread_mutex_t};"])
        .args(["--ctypes-prefix", "libc", "--size_t-is-usize", "--with-derive-default", "--no-derive-debug"])
        .args(["--no-layout-tests", "--no-doc-comments", "--no-prepend-enum-name", "--no-rustfmt-bindings"])
        .arg("--output")
        .arg(&target);
    let status = bindgen.status().context("cannot run bindgen (Debian: bindgen and libibverbs-dev)")?;
    ensure!(status.success(), "bindgen failed: {status}");
    let status = Command::new("rustfmt").args(["--edition", "2024"]).arg(&target).status()?;
    ensure!(status.success(), "rustfmt failed: {status}");
    Ok(())
}
