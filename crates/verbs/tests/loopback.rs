//! Each port talks to itself. These need a device: the lab runs them with `--ignored`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use backstay_verbs::*;

const TIMERS: Timers = Timers { ack_timeout: 14, retry_count: 3, rnr_retry: 7, rnr_timer: 12 };

struct Bench {
    port: Port,
    queue: CompletionQueue,
    route: Route,
    receives: Receives,
    ends: [Connection; 2],
}

impl Bench {
    fn new() -> Self {
        let port = Port::open_all().unwrap().remove(0).unwrap();
        let from = port.standing(None).unwrap();
        let route = Route { from, to: from.address, service_level: 0, traffic_class: 0 };
        let (queue, receives) =
            (CompletionQueue::new(&port, 64).unwrap(), Receives::new(&port, 8, 4096).unwrap());
        let ends = [(); 2].map(|()| Connection::new(&queue, &receives, 8).unwrap());
        let mut bench = Self { port, queue, route, receives, ends };
        bench.connect(1);
        bench
    }

    fn connect(&mut self, first_packet: u32) {
        for end in 0..2 {
            let far = Far { queue_pair: self.ends[1 - end].number(), first_packet };
            self.ends[end].reset().unwrap();
            self.ends[end].connect(&self.route, far, TIMERS).unwrap();
        }
    }

    fn wait(&self, count: usize) -> Vec<Completion> {
        let (mut completions, start) = (Vec::new(), Instant::now());
        while completions.len() < count {
            assert!(start.elapsed() < Duration::from_secs(60), "only {completions:?} came");
            self.queue.poll(&mut completions).unwrap();
            std::thread::yield_now();
        }
        completions
    }

    fn ask(&mut self, work: Work, signalled: bool) -> Completion {
        // SAFETY: the request has ended before this returns.
        unsafe { self.ends[0].post(100, work, signalled) }.unwrap();
        self.wait(1)[0]
    }
}

#[test]
#[ignore = "needs an RDMA device"]
fn a_send_arrives_with_its_stamp() {
    let mut bench = Bench::new();
    let done = bench.ask(Work::Inline { bytes: b"hello", stamp: 77 }, false).unwrap();
    assert_eq!((done.queue_pair, done.stamp), (bench.ends[1].number(), Some(77)));
    // SAFETY: its receive has completed.
    assert_eq!(unsafe { bench.receives.arrived(done.id as usize, done.bytes as usize) }, b"hello");
}

#[test]
#[ignore = "needs an RDMA device"]
fn memory_can_be_read_only_while_it_is_offered() {
    let mut bench = Bench::new();
    let (offered, landing) = (vec![7u8; 5000], Slots::new(&bench.port, 1, 5000).unwrap());
    // SAFETY: the vector outlives the region.
    let region = unsafe { Region::new(&bench.port, offered.as_ptr(), 5000, Access::Offered) }.unwrap();
    let read = Work::Read {
        into: landing.span(0, 5000),
        address: offered.as_ptr() as u64,
        key: region.remote_key(),
    };
    bench.ask(read, true).unwrap();
    assert_eq!(landing.get(0), offered);
    drop(region);
    assert_eq!(bench.ask(read, true).unwrap_err().status, 10);
}

#[test]
#[ignore = "needs an RDMA device"]
fn a_silent_peer_is_reported_and_the_connection_can_be_made_again() {
    let mut bench = Bench::new();
    let slots = Slots::with_access(&bench.port, 2, 1, Access::Both).unwrap();
    let read = Work::Read { into: slots.span(1, 1), address: slots.remote().0, key: slots.remote().1 };
    bench.ends[1].reset().unwrap();
    assert_eq!(bench.ask(read, true).unwrap_err().status, 12);
    bench.connect(5000);
    assert_eq!(bench.ask(read, true).unwrap().id, 100);
}

#[test]
#[ignore = "needs an RDMA device"]
fn datagrams_keep_their_number_across_a_restart() {
    let bench = Bench::new();
    let mut endpoint = Datagrams::new(&bench.queue, 4, 256).unwrap();
    let (to, number) =
        (Arc::new(Destination::resolve(&bench.port, &bench.route).unwrap()), endpoint.number());
    for text in [b"one", b"two"] {
        assert!(endpoint.send(&to, number, text).unwrap());
        let got = bench
            .wait(2)
            .into_iter()
            .filter_map(|completion| endpoint.complete(completion).unwrap().unwrap());
        assert_eq!(got.collect::<Vec<_>>(), [text]);
        endpoint.restart().unwrap();
    }
}
