//! Measures one port's link to one other port: datagrams for loss, and RDMA reads for data and speed. Nothing is mended.

use std::sync::Arc;
use std::time::{Duration, Instant};

use backstay::rdma;
use backstay::settings::Settings;
use backstay_verbs::{
    Access, Address, CompletionQueue, Connection, Datagrams, Destination, Far, Port, Receives, Region, Slots,
    Standing, Work,
};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use zerocopy::little_endian::{U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use super::results::{DATAGRAMS, Failure, Speed};

const BLOCK: usize = 128 << 10;
const DEPTH: usize = 16;
const ROUND_TRIPS: usize = 15;
/// Speed is that of the best burst, so that a busy host does not make a link look slow.
const BURSTS: usize = 6;
const BURST_TIME: Duration = Duration::from_millis(15);
const SPIN: Duration = Duration::from_micros(100);
const NAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };
const PATIENCE: Duration = Duration::from_secs(3);

/// What a peer needs to know of a port.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
pub struct Card {
    pub address: Address,
    /// Its place among all of its host's ports.
    pub place: U32,
    datagrams: U32,
    connection: U32,
    pattern_key: U32,
    pattern_address: U64,
}

impl From<backstay_verbs::Error> for Failure {
    fn from(error: backstay_verbs::Error) -> Self {
        Self::Other(error.to_string())
    }
}

pub struct Gauge {
    pub card: Card,
    standing: Standing,
    queue: CompletionQueue,
    connection: Connection,
    datagrams: Datagrams,
    landing: Slots,
    /// The region goes first, so that it is dropped before its memory.
    _pattern: (Region, Vec<u8>),
    /// The round in which each datagram that has arrived was sent.
    arrivals: Vec<u32>,
    round: u32,
}

fn pattern(card: &Card) -> Vec<u8> {
    let mut bytes = vec![0; BLOCK];
    fastrand::Rng::with_seed(card.address.gid().to_bits() as u64).fill(&mut bytes);
    bytes
}

impl Gauge {
    pub fn new(port: &Port, place: usize, standing: Standing) -> backstay_verbs::Result<Self> {
        let queue = CompletionQueue::new(port, 2 * (DATAGRAMS as usize + DEPTH))?;
        let datagrams = Datagrams::new(&queue, DATAGRAMS as usize, size_of::<u32>())?;
        let connection = Connection::new(&queue, &Receives::new(port, 1, 64)?, DEPTH)?;
        let mut card = Card {
            address: standing.address,
            place: (place as u32).into(),
            datagrams: datagrams.number().into(),
            connection: connection.number().into(),
            pattern_key: 0.into(),
            pattern_address: 0.into(),
        };
        let bytes = pattern(&card);
        // SAFETY: the two are kept together, and the vector never grows.
        let region = unsafe { Region::new(port, bytes.as_ptr(), BLOCK, Access::Offered) }?;
        (card.pattern_key, card.pattern_address) =
            (region.remote_key().into(), (bytes.as_ptr() as u64).into());
        let (landing, _pattern) = (Slots::new(port, 1, BLOCK)?, (region, bytes));
        Ok(Self {
            card,
            standing,
            queue,
            connection,
            datagrams,
            landing,
            _pattern,
            arrivals: Vec::new(),
            round: 0,
        })
    }

    /// The first half of a round: connects to `peer`, and sends it the datagrams.
    pub fn approach(&mut self, settings: &Settings, peer: &Card, round: u32) -> Result<(), Failure> {
        self.round = round;
        let route = rdma::route(settings, self.standing, peer.address);
        let far = Far { queue_pair: peer.connection.get(), first_packet: round.wrapping_mul(0x9e37_79b9) };
        self.connection.reset()?;
        let destination = Arc::new(Destination::resolve(self.queue.port(), &route)?);
        self.connection.connect(&route, far, rdma::timers(settings))?;
        for sent in 1..=DATAGRAMS {
            if !self.datagrams.send(&destination, peer.datagrams.get(), round.as_bytes())? {
                return Err(Failure::Other("datagrams do not leave the port".into()));
            }
            // A burst could overflow a queue on the way, which says nothing about the link.
            if sent % 20 == 0 {
                std::thread::sleep(Duration::from_millis(1));
                self.drain()?;
            }
        }
        Ok(())
    }

    /// The second half, once the peer has done the first: reads its memory.
    pub fn read(&mut self, peer: &Card) -> Result<Speed, Failure> {
        let expected = pattern(peer);
        let mut round_trips = Vec::new();
        for _ in 0..ROUND_TRIPS {
            round_trips.push(self.burst(peer, &expected[..8], 1)?);
        }
        round_trips.sort();
        let (mut reads, mut bursts, mut best) = (1, 0, 0f64);
        while bursts < BURSTS {
            let time = self.burst(peer, &expected, reads)?;
            best = best.max((reads * BLOCK) as f64 / time.as_secs_f64());
            if time < BURST_TIME { reads *= 2 } else { bursts += 1 }
        }
        Ok(Speed { round_trip_us: round_trips[ROUND_TRIPS / 2].as_secs_f64() * 1e6, bytes_per_second: best })
    }

    /// How many of this round's datagrams have not arrived.
    pub fn lost(&mut self) -> u32 {
        // Whatever has failed by now was reported by `read`, and leaves datagrams uncounted.
        while self.drain().is_err_and(|failure| matches!(failure, Failure::Completion { .. })) {}
        let arrived = self.arrivals.drain(..).filter(|&round| round == self.round).count();
        DATAGRAMS.saturating_sub(arrived as u32)
    }

    /// Times `count` reads of the start of the peer's pattern, and checks what they leave.
    fn burst(&mut self, peer: &Card, expected: &[u8], count: usize) -> Result<Duration, Failure> {
        self.landing.get_mut(0)[..expected.len()].fill(0);
        let (address, key) = (peer.pattern_address.get(), peer.pattern_key.get());
        let read = Work::Read { into: self.landing.span(0, expected.len()), address, key };
        let (start, mut posted, mut done) = (Instant::now(), 0, 0);
        let (mut last_progress, mut armed) = (start, false);
        while done < count {
            while posted < count.min(done + DEPTH) {
                // SAFETY: the slot is looked at only when all reads have ended, or after the next round's reset.
                unsafe { self.connection.post(self.round.into(), read, true) }?;
                posted += 1;
            }
            match self.drain()? {
                0 if last_progress.elapsed() > PATIENCE => {
                    return Err(Failure::Other(format!("no answer in {PATIENCE:?}")));
                }
                0 if last_progress.elapsed() < SPIN => {}
                // A software device needs the processor for itself.
                0 if !armed => armed = self.queue.arm().map(|()| true)?,
                0 => {
                    // Whatever ends the sleep, the queue is looked at again.
                    let _ = poll(&mut [PollFd::new(&self.queue, PollFlags::IN)], Some(&NAP));
                    armed = false;
                }
                ended => (done, last_progress) = (done + ended, Instant::now()),
            }
        }
        let time = start.elapsed();
        if self.landing.get(0).starts_with(expected) { Ok(time) } else { Err(Failure::WrongData) }
    }

    /// Takes all waiting completions, and gives the number of this round's reads among them.
    fn drain(&mut self) -> Result<usize, Failure> {
        let (mut completions, mut before) = (Vec::new(), usize::MAX);
        while completions.len() != before {
            before = completions.len();
            self.queue.poll(&mut completions)?;
        }
        let (mut reads, mut failure) = (0, None);
        for completion in completions {
            let id = completion.map_or_else(|failed| failed.id, |done| done.id);
            if Datagrams::owns(id) {
                match self.datagrams.complete(completion)? {
                    Ok(datagram) => {
                        self.arrivals.extend(datagram.and_then(|bytes| u32::read_from_bytes(&bytes).ok()))
                    }
                    Err(failed) => {
                        failure.get_or_insert(failed);
                        self.datagrams.restart()?;
                    }
                }
            } else if id == u64::from(self.round) {
                match completion {
                    Ok(_) => reads += 1,
                    Err(failed) => _ = failure.get_or_insert(failed),
                }
            }
        }
        failure.map_or(Ok(reads), |failed| {
            Err(Failure::Completion { status: failed.status, vendor_code: failed.vendor_code })
        })
    }
}
