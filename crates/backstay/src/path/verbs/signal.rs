//! What goes in cards and datagrams.

use backstay_verbs::Address;
use zerocopy::little_endian::{U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use super::session::{Note, Stage};
use crate::boot::Key;

/// Where a rank takes datagrams on one rail. Its card is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
pub(super) struct Endpoint {
    pub address: Address,
    pub datagrams: U32,
    /// The port's name, for messages.
    name: [u8; 20],
}

impl Endpoint {
    pub fn new(address: Address, datagrams: u32, port: &str) -> Self {
        let mut name = [0; 20];
        name.iter_mut().zip(port.bytes()).for_each(|(place, byte)| *place = byte);
        Self { address, datagrams: datagrams.into(), name }
    }

    pub fn name(&self) -> String {
        String::from_utf8_lossy(&self.name).trim_end_matches('\0').into()
    }
}

/// Why a session was ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Routine,
    /// It counts against the rail.
    Fault,
    /// The rank has finished, and will offer no other.
    Leaving,
}

/// A session's note, with what the peer needs to act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
pub(super) struct Signal {
    pub from: U32,
    pub to: U32,
    /// Which of the rails between the two.
    pub lane: u8,
    /// The `Ending` of the sender's last session.
    pub ending: u8,
    pub stage: u8,
    pub wants_answer: u8,
    pub session: U32,
    pub connection: U32,
    pub beacon_address: U64,
    pub beacon_key: U32,
    /// As it is now: a port that comes back may have another address than its card says.
    pub endpoint: Endpoint,
}

impl Signal {
    pub const SEALED_SIZE: usize = size_of::<Self>() + 16;

    pub fn note(&self) -> Option<Note> {
        let stage = *[Stage::Down, Stage::Offering, Stage::Ready, Stage::Up].get(usize::from(self.stage))?;
        Some(Note { number: self.session.get(), stage, wants_answer: self.wants_answer != 0 })
    }

    pub fn seal(&self, key: &Key) -> Vec<u8> {
        [self.as_bytes(), &key.mac(self.as_bytes())].concat()
    }

    /// Anyone on the fabric can send a datagram, so nothing is read from one that lacks the job's seal.
    pub fn open(datagram: &[u8], key: &Key) -> Option<Self> {
        let (body, tag) = datagram.split_last_chunk()?;
        key.verifies(body, *tag).then(|| Self::read_from_bytes(body).ok())?
    }
}

#[test]
fn only_a_whole_signal_of_this_job_is_opened() {
    let (key, signal) = (Key::random().unwrap(), Signal::read_from_bytes(&[3; size_of::<Signal>()]).unwrap());
    let sealed = signal.seal(&key);
    assert_eq!(Signal::open(&sealed, &key), Some(signal));
    assert_eq!(Signal::open(&sealed, &key.derive(b"another job")), None);
    for place in 0..sealed.len() {
        let mut damaged = sealed.clone();
        damaged[place] ^= 1;
        assert_eq!((Signal::open(&damaged, &key), Signal::open(&sealed[..place], &key)), (None, None));
    }
}
