use std::io::Write;

use rustix::event::{PollFd, PollFlags};

use super::*;
use crate::boot::deadline::Deadline;
use crate::boot::listen::{LOOPBACK, listen_on};

fn open(key: Key, me: usize) -> (Door, SocketAddr) {
    let (listener, addresses) = listen_on(&[LOOPBACK], 0).unwrap();
    (Door::new(listener, key, me).unwrap(), addresses[0])
}

/// Polls the doors, as their contract asks, until `count` arrivals have come.
fn arrivals(doors: &mut [&mut Door], count: usize) -> Vec<Arrival> {
    let (limit, mut arrived) = (Deadline::after(Duration::from_secs(60)), Vec::new());
    while arrived.len() < count {
        assert!(!limit.passed(), "only {arrived:?}");
        let due = doors.iter().filter_map(|door| door.deadline()).min();
        let nap = due.map_or(limit, |due| limit.within(due.saturating_duration_since(Instant::now())));
        nap.wait(&mut doors.iter().map(|door| PollFd::new(&**door, PollFlags::IN)).collect::<Vec<_>>())
            .unwrap();
        for door in doors.iter_mut() {
            arrived.extend(std::iter::from_fn(|| door.poll(Instant::now())));
        }
    }
    arrived
}

#[test]
fn ranks_connect_past_strangers_and_a_silent_address() {
    let key = Key::random().unwrap();
    let ((mut one, _), (mut two, address)) = (open(key, 1), open(key, 2));
    let mut strangers: Vec<_> =
        (0..MOST_STRANGERS + 20).map(|_| TcpStream::connect(address).unwrap()).collect();
    strangers[MOST_STRANGERS].write_all(&[0x5a; 500]).unwrap();
    let (_never_polled, silent) = open(key, 2);
    one.dial(2, &[silent, address]);
    let arrived = arrivals(&mut [&mut one, &mut two], 2);
    assert!(matches!(arrived[0], Arrival::Connected { peer: 2, dialled: true, .. }), "{arrived:?}");
    assert!(matches!(arrived[1], Arrival::Connected { peer: 1, dialled: false, .. }), "{arrived:?}");
    assert!(two.attempts.len() <= MOST_STRANGERS);
    assert_eq!(one.deadline(), None);

    assert!(two.poll(Instant::now() + HANDSHAKE_TIME).is_none());
    assert!(two.attempts.is_empty());
}

#[test]
fn another_job_or_rank_is_unreachable() {
    let key = Key::random().unwrap();
    for (their_key, their_rank) in [(Key::random().unwrap(), 2), (key, 3)] {
        let ((mut one, _), (mut other, address)) = (open(key, 1), open(their_key, their_rank));
        one.dial(2, &[address]);
        let arrived = arrivals(&mut [&mut one, &mut other], 1);
        assert!(matches!(arrived[..], [Arrival::Unreachable { peer: 2, .. }]), "{arrived:?}");
    }
}

#[test]
fn a_port_where_nobody_listens_is_refused() {
    let reserved = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    reserved.bind(&SocketAddr::new(LOOPBACK, 0).into()).unwrap();
    let mut door = Door::outward(Key::random().unwrap(), 1).unwrap();
    door.dial(2, &[reserved.local_addr().unwrap().as_socket().unwrap()]);
    let arrived = arrivals(&mut [&mut door], 1);
    assert!(
        matches!(&arrived[0], Arrival::Unreachable { error, .. } if error.kind() == ErrorKind::ConnectionRefused)
    );
}
