//! Two ranks, as threads on pretend hosts, with nothing but RDMA between them. The lab runs these with `--ignored`.

use std::thread;
use std::time::Duration;

use backstay::boot::Job;
use backstay::datatype::{Datatype, Element};
use backstay::raw::{Allreduce, Barrier, Buffer, Mode, Request};
use backstay::reduce::{Op, Reducer};
use backstay::settings::Variables;
use backstay::{Comm, World};

const LARGE: usize = (3 << 20) + 40;

/// Returns how many lanes the two ranks lost.
fn on_two_ranks(inject: &str, program: impl Fn(&World, &Comm) + Sync) -> u64 {
    let variables =
        [("BACKSTAY_PATHS", "verbs"), ("BACKSTAY_STALL_TIME", "5s"), ("BACKSTAY_RDMA_TIMEOUT", "20")];
    let settings =
        variables.into_iter().chain([("BACKSTAY_INJECT", inject)]).collect::<Variables>().settings().unwrap();
    let rank = |job| {
        let world = World::join(job).unwrap();
        program(&world, world.comm());
        world.finalize().unwrap();
        world.watch().mends().lost
    };
    thread::scope(|scope| {
        let ranks: Vec<_> =
            Job::in_threads(&[0, 1], settings).into_iter().map(|job| scope.spawn(|| rank(job))).collect();
        ranks.into_iter().map(|rank| rank.join().unwrap()).sum()
    })
}

fn pattern(seed: usize, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(seed as u64).fill(&mut bytes);
    bytes
}

/// # Safety
/// Both buffers outlive the requests.
unsafe fn start_swap(comm: &Comm, out: &Buffer, into: &Buffer) -> [Request; 2] {
    let peer = 1 - comm.rank();
    // SAFETY: the caller's promise.
    unsafe {
        let receive = comm.start_recv_raw("receive", into, Some(peer), Some(0)).unwrap();
        [receive, comm.start_send_raw("send", out, peer, 0, Mode::Standard).unwrap()]
    }
}

fn swap(comm: &Comm, out: &Buffer, into: &Buffer) {
    // SAFETY: the callers' memory outlives this call.
    for mut request in unsafe { start_swap(comm, out, into) } {
        request.wait("wait").unwrap();
    }
}

fn swap_pattern(comm: &Comm, len: usize) {
    let (out, mut into) = (pattern(len + comm.rank(), len), vec![0u8; len]);
    swap(comm, &Buffer::of(&out), &Buffer::of_mut(&mut into));
    assert!(into == pattern(len + 1 - comm.rank(), len), "{len} bytes");
}

fn barrier(comm: &Comm) {
    // SAFETY: it has no buffers.
    unsafe { comm.run("barrier", Barrier) }.unwrap();
}

#[test]
#[ignore = "needs an RDMA device"]
fn sizes_on_both_sides_of_every_threshold_arrive() {
    let edges = [1, 156, 8 << 10, 16 << 10, 256 << 10, 1 << 20];
    let sizes = || edges.into_iter().flat_map(|edge| edge - 1..=edge + 1).chain([LARGE]);
    assert_eq!(on_two_ranks("", |_, comm| sizes().for_each(|len| swap_pattern(comm, len))), 0);
}

#[test]
#[ignore = "needs an RDMA device"]
fn allocated_memory_gives_fresh_data_when_it_is_reused_or_freed() {
    let lost = on_two_ranks("", |world, comm| {
        let len = 400_000;
        for round in 0..2 {
            let start = world.alloc(2 * len).unwrap().as_ptr();
            for seed in [10 * round, 10 * round + 2] {
                // SAFETY: the memory is ours until it is freed, and twice `len` long.
                unsafe {
                    start.copy_from(pattern(seed + comm.rank(), len).as_ptr(), len);
                    swap(comm, &Buffer::bytes(start, len), &Buffer::bytes(start.add(len), len));
                    assert!(
                        std::slice::from_raw_parts(start.add(len), len)
                            == pattern(seed + 1 - comm.rank(), len)
                    );
                }
            }
            // SAFETY: its transfers have ended.
            unsafe { world.free(start) }.unwrap();
        }
    });
    assert_eq!(lost, 0);
}

#[test]
#[ignore = "needs an RDMA device"]
fn a_reduction_reads_through_a_stage() {
    on_two_ranks("", |_, comm| {
        let terms: Vec<u64> = (0..300_000).map(|index| index + comm.rank() as u64).collect();
        let mut sums = vec![0u64; terms.len()];
        let reducer = Reducer::new(&Op::Sum, Datatype::of(Element::U64)).unwrap();
        let call = Allreduce { send: Some(Buffer::of(&terms)), recv: Buffer::of_mut(&mut sums), reducer };
        // SAFETY: the vectors outlive the call.
        unsafe { comm.run("allreduce", call) }.unwrap();
        assert!((0..).zip(sums).all(|(index, sum)| sum == 2 * index + 1));
    });
}

#[test]
#[ignore = "needs an RDMA device"]
fn a_failure_in_a_large_transfer_is_mended_while_both_programs_are_away() {
    let lost = on_two_ranks("status=12", |_, comm| {
        let (out, mut into) = (pattern(comm.rank(), LARGE), vec![0u8; LARGE]);
        // SAFETY: the requests end before the vectors are used again.
        let requests = unsafe { start_swap(comm, &Buffer::of(&out), &Buffer::of_mut(&mut into)) };
        while !requests.iter().all(Request::is_done) {
            thread::sleep(Duration::from_millis(50));
        }
        assert!(into == pattern(1 - comm.rank(), LARGE));
    });
    assert!(lost > 0);
}

#[test]
#[ignore = "needs an RDMA device"]
fn a_buffer_that_is_given_back_in_mid_transfer_is_left_alone() {
    let lost = on_two_ranks("", |world, comm| {
        for quitter in 0..2 {
            let (comm, sent) = (comm.dup().unwrap(), pattern(0, 2 * LARGE));
            let mut memory = if comm.rank() == 0 { sent.clone() } else { vec![0; sent.len()] };
            let buffer = Buffer::of_mut(&mut memory);
            // SAFETY: the request ends or is abandoned before the vector is used again.
            let mut request = unsafe {
                match comm.rank() {
                    0 => comm.start_send_raw("send", &buffer, 1, 0, Mode::Standard),
                    _ => comm.start_recv_raw("receive", &buffer, Some(0), Some(0)),
                }
            }
            .unwrap();
            barrier(world.comm());
            if comm.rank() == 1 {
                // SAFETY: the byte is only looked at, to learn that the adapter has begun.
                while unsafe { memory.as_ptr().read_volatile() } != sent[0] {
                    world.progress();
                }
            } else {
                thread::sleep(Duration::from_millis(30));
            }
            if comm.rank() == quitter {
                request.abandon();
                memory.fill(7);
            } else if comm.rank() == 1 {
                assert!(request.wait("wait").is_err() || memory == sent, "changed bytes were delivered");
            }
            swap_pattern(world.comm(), 300_000);
            request.abandon();
            assert!(comm.rank() != quitter || memory.iter().all(|&byte| byte == 7), "bytes landed late");
        }
    });
    assert_eq!(lost, 0);
}
