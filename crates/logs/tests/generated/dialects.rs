//! How each stack prints a failed completion, and what that gives away.

use backstay_fault::Status;

use crate::job::{Failure, Process};

/// What a stack's lines say of one end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Named {
    Not,
    ByRank,
    ByMachine,
}

pub struct Dialect {
    pub name: &'static str,
    pub reporter: Named,
    pub peer: Named,
    pub status: bool,
    pub vendor: bool,
    pub print: fn(&Failure) -> String,
}

fn words(failure: &Failure) -> &'static str {
    Status(failure.status).info().unwrap().text
}

fn name(failure: &Failure) -> &'static str {
    Status(failure.status).info().unwrap().name
}

pub fn syndrome(failure: &Failure) -> u8 {
    Status(failure.status).info().unwrap().syndrome.unwrap()
}

fn openib(Failure { from, to, status, vendor, id }: &Failure, old: bool) -> String {
    let text = match status {
        5 => "WORK REQUEST FLUSHED",
        13 => "RECEIVER NOT READY RETRY EXCEEDED",
        12 => "RETRY EXCEEDED",
        _ => "LOCAL PROTOCOL",
    };
    let (job, vendor) = if old {
        ("0,1".into(), String::new())
    } else {
        (format!("[{},1]", 4711), format!("  vendor error {vendor} qp_idx 3"))
    };
    format!(
        "[{job},{}][btl_openib_component.c:351:handle_wc] from {} to: {} error polling LP CQ with status {text} ERROR status number {status} for wr_id {id:x} opcode 128{vendor}",
        from.rank, from.long_host, to.host
    )
}

fn ucx(Process { host, pid, .. }: &Process, file: &str) -> String {
    format!("[{host}:{pid:<5}:0:{pid}] {file}:142  ")
}

fn ucx_log(Process { host, pid, .. }: &Process) -> String {
    format!("[1727950739.211952] [{host}:{pid:<5}:0]       rc_verbs_iface.c:309 UCX  ERROR ")
}

fn ucx_mlx5(failure: &Failure, request: String) -> String {
    let prefix = ucx(&failure.from, "ib_mlx5_log.c");
    format!(
        "{prefix}Receive-no-ready retry count exceeded on mlx5_1:1/IB (synd {:#x} vend {:#x} hw_synd 0/0)\n{prefix}{request}",
        syndrome(failure),
        failure.vendor
    )
}

pub fn nccl(Process { host, pid, local, .. }: &Process) -> String {
    format!("{host}:{pid}:{} [{local}]", pid + 140)
}

fn nccl_warn(failure: &Failure, text: String) -> String {
    let prefix = nccl(&failure.from);
    format!(
        "\n{prefix} transport/net_ib.cc:401 NCCL WARN {text}\n{prefix} NCCL INFO proxy.cc:700 -> 6 [Proxy Thread]"
    )
}

fn nccl_text(Failure { from, to, status, vendor, id }: &Failure) -> String {
    format!(
        "NET/IB: Got completion from peer {}<{}> with status={status} opcode={} len=4 vendor err {vendor} (Recv) localGid ::ffff:{} remoteGids::ffff:{} hca mlx5_{}",
        to.address,
        30000 + from.rank * 100 + to.rank,
        id % 30000,
        from.gid,
        to.gid,
        from.local
    )
}

fn torch(failure: &Failure) -> String {
    let (rank, text) = (failure.from.rank, nccl_text(failure));
    let heading =
        format!("[Rank {rank}] watchdog thread terminated with exception: NCCL error: ncclRemoteError");
    format!(
        "[rank{rank}]:[E1113 11:30:20.751790000 ProcessGroupNCCL.cpp:470] {heading}\nLast error:\n{text}\nterminate called after throwing an instance of 'c10::DistBackendError'\n  what():  {heading}\nLast error:\n{text}"
    )
}

fn hccl_console(Failure { from, to, .. }: &Failure) -> String {
    format!(
        "[rank{0}]:[E924 20:14:13.460970000 ProcessGroupHCCL.cpp:304] [Rank {0}] [PID: {1}] 2024-09-24-20:14:13.460.970 Execution_Error_ROCE_CQE(EI0013): An error CQE occurred during operator execution. Local information: server {2}, device ID 3, device IP {3}. Peer information: server {4}, device ID 3, device IP {5}.",
        from.rank, from.pid, from.address, from.gid, to.address, to.gid
    )
}

fn hccl(failure @ Failure { from, to, status, .. }: &Failure) -> String {
    let prefix =
        |part| format!("[ERROR] {part}({},train):2024-10-10-21:35:16.345.257 [a_file.c:467]", from.pid);
    let dump =
        format!("{}dump_err_cqe(557) : CQ(0x22) CQE(0x9) INDEX(0x00000000): 0xa09c46d2\n", prefix("ROCE"))
            .repeat(8);
    format!(
        "{}hns_roce_lite_handle_error_cqe(467) : error cqe status: {:#x}\n{dump}{}[create][ra_hdc_period_poll]failed CQE status[{status}], wr[2]\n{} [27293][TaskExecStage][HeartbeatAbnormal][ROCE CQE ERROR]cqe error status[{status}], time:[2024-10-10 21:35:16.345257],localInfo{{server[{}],deviceId[2],deviceIp[{}]}}, remoteIP{{server[{}],deviceId[2],deviceIp[{}]}}\n{}",
        prefix("ROCE"),
        syndrome(failure),
        prefix("HCCP"),
        prefix("HCCL"),
        from.address,
        from.gid,
        to.address,
        to.gid,
        hccl_console(failure)
    )
}

fn intel(Failure { from, to, status, vendor, .. }: &Failure) -> String {
    let (prefix, dat) =
        (format!("{}:{:x}:", from.long_host, from.pid), Status(*status).info().unwrap().dat.unwrap());
    format!(
        "{prefix}  DTO completion ERROR: {status}: op 0x1\n{prefix} DTO completion ERR: status {status}, op OP_RDMA_WRITE, vendor_err {vendor:#x} - {}\n[{}:{}][dapl_poll_rc.c:284] Intel MPI fatal error: ofa-v2-mlx5_3-1u DTO operation posted for [{}:{}] completed with error. status={dat:#x}. cookie=0x25299",
        to.address, from.rank, from.long_host, to.rank, to.long_host
    )
}

fn mvapich2(f: &Failure) -> String {
    let (prefix, peer) = (format!("[{}:mpi_rank_{}][handle_cqe]", f.from.long_host, f.from.rank), f.to.rank);
    format!(
        "{prefix} Send desc error in msg to {peer}, wc_opcode=0\n{prefix} Msg from {peer}: wc.status={0} ({1}), wc.wr_id=0xd88eefe, wc.opcode=0, vbuf->phead->type=2 = MPIDI_CH3_PKT_FAST_EAGER_SEND\n{prefix} src/mpid/ch3/channels/mrail/src/gen2/ibv_channel_manager.c:892: [] Got completion with error {0}, vendor code={2:#x}, dest rank={peer}\n: Cannot allocate memory (12)",
        f.status,
        words(f),
        f.vendor
    )
}

const fn dialect(
    name: &'static str,
    [reporter, peer]: [Named; 2],
    vendor: bool,
    print: fn(&Failure) -> String,
) -> Dialect {
    Dialect { name, reporter, peer, status: true, vendor, print }
}

use Named::{ByMachine, ByRank, Not};

pub const DIALECTS: &[Dialect] = &[
    dialect("mvapich2", [ByMachine, ByRank], true, mvapich2),
    dialect("mvapich2 1.8", [ByRank, ByRank], true, |f| {
        format!(
            "[0->{0}] send desc error, wc_opcode=0\n[0->{0}] wc.status={1}, wc.wr_id=0x96bdc72, wc.opcode=0, vbuf->phead->type=2 = MPIDI_CH3_PKT_FAST_EAGER_SEND\n[{2}] Abort: [] Got completion with error {1}, vendor code={3:#x}, dest rank={0}\n at line 457 in file ibv_channel_manager.c",
            f.to.rank, f.status, f.from.rank, f.vendor
        )
    }),
    dialect("mvapich2 early", [ByRank, ByRank], true, |f| {
        format!(
            "send desc error\n[{}] Abort: [] Got completion with error {}, vendor code={:x}, dest rank={}\n at line 497 in file ibv_channel_manager.c",
            f.from.rank, f.status, f.vendor, f.to.rank
        )
    }),
    dialect("mvapich 1", [ByMachine, ByRank], false, |f| {
        format!(
            "[{}:{}] Got completion with error {}, code={}, dest rank={}",
            f.from.host,
            f.from.rank,
            name(f),
            f.status,
            f.to.rank
        )
    }),
    dialect("mvapich vapi", [ByMachine, ByMachine], true, |f| {
        format!(
            "[{0}] Abort: [{1}:{0}] Got completion with error, code={2}, vendor code={3:x} dest rank=[{4}:{5}]",
            f.from.rank,
            f.from.long_host,
            name(f).replace("IBV_WC", "VAPI"),
            f.vendor,
            f.to.long_host,
            f.to.rank
        )
    }),
    dialect("openmpi 1.2", [ByMachine, ByMachine], false, |f| openib(f, true)),
    dialect("openmpi", [ByMachine, ByMachine], true, |f| openib(f, false)),
    dialect("ucx dc", [ByMachine, ByMachine], true, |f| {
        ucx_mlx5(
            f,
            format!(
                "DCI QP 0xd768 wqe[807]: SEND s-e [rqpn 0xc7bf rlid {}] [va 0x7fe4c57708d2 len 6486 lkey 0xb9595]",
                f.to.lid
            ),
        )
    }),
    dialect("ucx rc", [ByMachine, ByMachine], true, |f| {
        ucx_mlx5(
            f,
            format!(
                "RC QP 0xe650 wqe[51]: SEND --e [va 0x7fbba27adad2 len 379 lkey 0xda8f7] [rqpn 0x51f5 dlid={} sl=0 port=1 src_path_bits=0]",
                f.to.lid
            ),
        )
    }),
    dialect("ucx roce", [ByMachine, ByMachine], true, |f| {
        ucx_mlx5(
            f,
            format!(
                "DCI QP 0xf13c wqe[898]: SEND s-e [rqpn 0x8f93 rmac {} sgix 3 dgid ::ffff:{} tc 96] [va 0x7f90ca34e5c7 len 265 lkey 0x8657d]",
                f.to.mac, f.to.address
            ),
        )
    }),
    dialect("ucx 1.9", [ByMachine, Not], true, |f| {
        ucx_mlx5(f, "RC QP 0xa671 wqe[521]: SEND --e [va 0x7feb8459dbb6 len 6514 lkey 0xae79d]".into())
    }),
    dialect("ucx 1.3", [ByMachine, Not], true, |f| {
        format!(
            "{}FATAL: Error on QP 0xb3de wqe[422]: Local protection (synd {:#x} vend {:#x}) opcode SEND",
            ucx(&f.from, "ib_mlx5_log.c"),
            syndrome(f),
            f.vendor
        )
    }),
    dialect("ucx verbs", [ByMachine, ByMachine], true, |f| {
        format!(
            "{0}send completion with error: {1} [qpn 0xb03b wrid 0x370 vendor_err {2:#x}]\n{0}[rqpn 0xe8be dlid=0 sl=0 port=1 src_path_bits=0 dgid=::ffff:{3} flow_label=0xffffffff sgid_index=3 traffic_class=96]",
            ucx_log(&f.from),
            words(f),
            f.vendor,
            f.to.address
        )
    }),
    dialect("ucx verbs old", [ByMachine, Not], false, |f| {
        format!("{}FATAL: send completion with error: {}", ucx(&f.from, "rc_verbs_iface.c"), words(f))
    }),
    dialect("ucx dc_verbs", [ByMachine, Not], true, |f| {
        format!(
            "{0}Send completion with error on qp 0xda3c: {1} syndrome {2:#x}\n{0}Error Endpoint timeout was not handled for ep 0xd052f56",
            ucx_log(&f.from),
            words(f),
            f.vendor
        )
    }),
    dialect("ucx ud", [ByMachine, Not], true, |f| {
        format!(
            "[{}:{}:a:7]    ud_verbs.c:503  Fatal: receive completion[0] with error on mlx5_0/0x55b54b29c7ed: {}, vendor_err {:#x} wr_id 0x7facf2f418f1",
            f.from.host,
            f.from.pid,
            words(f),
            f.vendor
        )
    }),
    dialect("nccl 2.7", [ByMachine, Not], true, |f| {
        nccl_warn(
            f,
            format!(
                "NET/IB : Got completion with error {}, opcode 0, len 0, vendor err {}",
                f.status, f.vendor
            ),
        )
    }),
    dialect("nccl 2.12", [ByMachine, ByMachine], true, |f| {
        nccl_warn(
            f,
            format!(
                "NET/IB : Got completion from peer {}<53706> with error {}, opcode 129, len 4, vendor err {}",
                f.to.address, f.status, f.vendor
            ),
        )
    }),
    dialect("nccl 2.26", [ByMachine, ByMachine], true, |f| {
        nccl_warn(f, nccl_text(f)).replacen('\n', "\n[2025-03-16 01:17:26] ", 1)
    }),
    dialect("nccl 2.29", [ByMachine, ByMachine], true, |f| {
        nccl_warn(f, "NET/IB: Got CQE with error (devIndex=0, req=0x7ff05d0c434d, comm=0x7f88e69d5498 (send), wr_id=29, qp_num=2502)".into()) + &nccl_warn(f, format!("NET/IB: Got completion from peer {}<41744> with status={}({}) opcode=IBV_WC_SEND(0) vendor_err={} hca mlx5_2", f.to.address, name(f), f.status, f.vendor))
    }),
    dialect("nccl and torch", [ByMachine, ByMachine], true, |f| {
        nccl_warn(f, nccl_text(f)) + "\n" + &torch(f)
    }),
    dialect("torch", [ByRank, ByMachine], true, torch),
    dialect("intel", [ByMachine, ByMachine], true, intel),
    dialect("hccl", [ByMachine, ByMachine], false, hccl),
    Dialect { status: false, ..dialect("hccl console", [ByMachine, ByMachine], false, hccl_console) },
    dialect("rxm", [Not, Not], false, |f| {
        format!(
            "libfabric:{}:1760575898::ofi_rxm:cq:rxm_handle_comp_error():1341<warn> fi_cq_readerr: err: Input/output error (5), prov_err: {} ({})",
            f.from.pid,
            words(f),
            f.status
        )
    }),
    Dialect {
        status: false,
        ..dialect("efa", [ByMachine, ByMachine], false, |f| {
            format!(
                "libfabric:{}:1761633375::efa:cq:efa_rdm_txe_handle_error():1890<warn> err: 5, message: Unresponsive receiver My EFA addr: fi_addr_efa://[2001:db8::{}]:1:78666 My host id: i-0{1} Peer EFA addr: fi_addr_efa://[2001:db8::{2}]:2:48888 Peer host id: i-0{2} (13)",
                f.from.pid, f.from.lid, f.to.lid
            )
        })
    },
    dialect("psm3", [ByMachine, Not], false, |f| {
        format!(
            "{}.{} failed send on mlx5_0 port 1 epid 0xfef4435851ffb7 status: '{}' ({}) QP 7882",
            f.from.long_host,
            f.from.pid,
            words(f),
            f.status
        )
    }),
    dialect("psm3 recv", [ByMachine, Not], false, |f| {
        format!(
            "{}.{} failed recv '{}' ({}) on mlx5_0 port 1 epid 0xfef4435851ffb7 QP 7882",
            f.from.host,
            f.from.pid,
            words(f),
            f.status
        )
    }),
    dialect("gloo", [Not, Not], false, |f| {
        format!(
            "RuntimeError: [enforce fail at pair.cc:161] wc->status == IBV_WC_SUCCESS. {} vs 0. Memory region send for slot 52: {}",
            f.status,
            words(f)
        )
    }),
    dialect("nvshmem", [Not, Not], false, |f| {
        format!(
            "ibrc.cpp:126: non-zero status: {0} ibv_poll_cq failed, status: {0}\nibrc.cpp:395: non-zero status: 7 progress failed",
            f.status
        )
    }),
    dialect("perftest", [Not, Not], true, |f| {
        format!(
            " Completion with error at client\n Failed status {}: wr_id 7 syndrom {:#x}\nscnt=210, ccnt=82",
            f.status, f.vendor
        )
    }),
    dialect("mooncake", [Not, ByMachine], false, |f| {
        format!(
            "E0411 09:12:34.612101 2451659 worker_pool.cpp:656] Worker: Process failed for slice (opcode: 1, source_addr: 0x7fec11cba16d, length: 32768, dest_addr: 0x7fdb71eeb0e6, local_nic: mlx5_5, peer_nic: {}:16862@mlx5_5, dest_rkey: 770403, retry_cnt: 0): {}",
            f.to.address,
            words(f)
        )
    }),
    dialect("uccl", [ByMachine, Not], true, |f| {
        format!(
            "[WARN {} {1} {1} pollOnce data_channel.cc:130] pollOnce - channel_id: 2, CQE error, wr_id=5, status={2} ({3}), opcode=0, byte_len=0, vendor_err={4:#x}, qp_num=0x354f",
            f.from.host,
            f.from.pid,
            f.status,
            words(f),
            f.vendor
        )
    }),
    dialect("nvme", [Not, Not], false, |f| {
        format!("nvme nvme0: SEND for CQE 0x00000000f73c07a7 failed with status {} ({})", words(f), f.status)
    }),
    dialect("srp", [Not, Not], false, |f| {
        format!(
            "scsi host7: ib_srp: failed FAST REG status {} ({}) for CQE 00000000f73c07a7",
            words(f),
            f.status
        )
    }),
    dialect("nfs", [Not, Not], true, |f| {
        format!("rpcrdma: send: {} ({}/{:#x})", words(f), f.status, f.vendor)
    }),
    dialect("iser", [Not, Not], true, |f| {
        format!("iser: iser_err_comp: command failure: {} ({}) vend_err {:x}", words(f), f.status, f.vendor)
    }),
];
