//! Every setting, one row each: help, field, variable, default, kind, and other stacks' names for it.

use std::net::IpAddr;
use std::time::Duration;

use super::kinds::{
    Address, Choice, Integer, InterfaceList, Interfaces, Optional, PathList, Paths, Secret, SecretText, Span,
    Switch, Text,
};

/// What to do when the ranks disagree on a collective call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// The call fails.
    Fail,
    /// One warning is printed and the call goes on.
    Warn,
}

settings! {
    /// Which paths may carry data.
    paths: Paths = "BACKSTAY_PATHS", "shm,verbs,tcp", PathList;

    /// Whether a broken link is mended. With `off`, the first failed completion or stall is final.
    heal: bool = "BACKSTAY_HEAL", "on", Switch;

    /// How long a rank may be silent, or a link without any path, before that is a failure.
    peer_timeout: Duration = "BACKSTAY_PEER_TIMEOUT", "30s", Span("100ms", "720h");

    /// How long a link may go without progress before its path is probed and, if need be, replaced.
    stall_time: Duration = "BACKSTAY_STALL_TIME", "250ms", Span("10ms", "1h");

    /// How long a rank waits for the others at each step of start-up, before it names those that never arrived.
    startup_timeout: Duration = "BACKSTAY_STARTUP_TIMEOUT", "5m", Span("100ms", "720h"), also "HCCL_CONNECT_TIMEOUT";

    /// How long one HCCL call may take before it fails with `HCCL_E_TIMEOUT`. 0 means no limit.
    hccl_timeout: Duration = "BACKSTAY_HCCL_TIMEOUT", "0", Span("0", "600000h"), also "HCCL_EXEC_TIMEOUT";

    /// What happens when the ranks disagree on a collective call.
    mismatch: Mismatch = "BACKSTAY_MISMATCH", "fail", Choice(&[("fail", Mismatch::Fail), ("warn", Mismatch::Warn)]);

    /// Whether the kernel may copy into and out of a window in the private memory of another rank of the host.
    single_copy: bool = "BACKSTAY_SINGLE_COPY", "on", Switch;

    /// Whether a rank that crashes records a backtrace, where the program has no handler of its own.
    backtrace: bool = "BACKSTAY_BACKTRACE", "on", Switch, also "MV2_DEBUG_SHOW_BACKTRACE";

    /// The folder in which a job keeps its record, if it is on a local file system. Otherwise `TMPDIR`, or else `/tmp`.
    record_dir: Option<String> = "BACKSTAY_RECORD_DIR", "", Optional(Text);

    /// The network interfaces for TCP between hosts, best first. Unset, all are tried, container bridges last.
    interfaces: Option<Interfaces> = "BACKSTAY_INTERFACES", "", Optional(InterfaceList), also "HCCL_SOCKET_IFNAME";

    /// This host's one address for TCP between hosts. It overrides the choice of interfaces.
    address: Option<IpAddr> = "BACKSTAY_ADDRESS", "", Optional(Address), also "HCCL_IF_IP";

    /// The RDMA devices (`mlx5_0`) or ports (`mlx5_0:1`) to use. Unset, every active port is a rail.
    rdma_devices: Option<Interfaces> = "BACKSTAY_RDMA_DEVICES", "", Optional(InterfaceList);

    /// The entry of each port's GID table to use. Unset, RoCE v2 goes before v1 and IPv4 before IPv6.
    rdma_gid_index: Option<u8> = "BACKSTAY_RDMA_GID_INDEX", "", Optional(Integer(0, 255)), also "MV2_DEFAULT_GID_INDEX";

    /// Runs the program as a job of one rank, whatever launcher it was started under.
    alone: bool = "BACKSTAY_ALONE", "off", Switch;

    /// The first of the 32 ports on rank 0's host at which ranks meet, with a rank table or under torchrun.
    port: u16 = "BACKSTAY_PORT", "60000", Integer(1024, 65520), also "HCCL_IF_BASE_PORT";

    /// The secret that ranks show each other with a rank table or under torchrun. It overrides the key file.
    key: Option<Secret> = "BACKSTAY_KEY", "", Optional(SecretText);

    /// A private file that holds that secret, made if it is missing. Unset, it is `~/.config/backstay/key`.
    key_file: Option<String> = "BACKSTAY_KEY_FILE", "", Optional(Text);

    /// An RDMA adapter waits 4.096 µs times 2 to this power for an acknowledgement before it resends; for ever at 0.
    rdma_timeout: u8 = "BACKSTAY_RDMA_TIMEOUT", "14", Integer(0, 31), also "HCCL_RDMA_TIMEOUT" "MV2_DEFAULT_TIME_OUT";

    /// How often an RDMA adapter resends before it reports status 12. The field has 3 bits, so 16 or 32 would mean 0.
    rdma_retry_count: u8 = "BACKSTAY_RDMA_RETRY_COUNT", "6", Integer(0, 7),
        also "HCCL_RDMA_RETRY_CNT" "MV2_DEFAULT_RETRY_COUNT";

    /// How often an RDMA adapter resends to a receiver that was not ready before it reports status 13; without end at 7.
    rdma_rnr_retry: u8 = "BACKSTAY_RDMA_RNR_RETRY", "7", Integer(0, 7), also "MV2_DEFAULT_RNR_RETRY";

    /// The code for how long it waits before each of those resends: 1 is 10 µs, 12 is 0.64 ms, 31 is 492 ms, 0 is 655 ms.
    rdma_rnr_timer: u8 = "BACKSTAY_RDMA_RNR_TIMER", "12", Integer(0, 31), also "MV2_DEFAULT_MIN_RNR_TIMER";

    /// The traffic class of RoCE packets. Their DSCP is a quarter of it.
    rdma_traffic_class: u8 = "BACKSTAY_RDMA_TRAFFIC_CLASS", "0", Integer(0, 255), also "HCCL_RDMA_TC";

    /// The service level of RDMA packets. On RoCE it should match the priority that has flow control.
    rdma_service_level: u8 = "BACKSTAY_RDMA_SERVICE_LEVEL", "0", Integer(0, 15),
        also "HCCL_RDMA_SL" "MV2_DEFAULT_SERVICE_LEVEL";

    /// A fault to cause on purpose, as `backstay check --inject` does.
    inject: Option<String> = "BACKSTAY_INJECT", "", Optional(Text);
}
