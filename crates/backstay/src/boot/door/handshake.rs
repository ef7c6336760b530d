//! Three messages of one fixed size, by which two ranks prove to each other that they hold the job's key.
//!
//! The dialler greets with a nonce, the answerer replies with its own, and the dialler confirms. Each tag covers both
//! ranks and every nonce so far, so a recorded handshake opens nothing.

use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::boot::Key;

#[derive(Clone, Copy, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(super) struct Message {
    claim: Claim,
    tag: [u8; 16],
}

#[derive(Clone, Copy, Default, PartialEq, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
struct Claim {
    step: [u8; 8],
    dialler: U32,
    answerer: U32,
    dialler_nonce: [u8; 16],
    answerer_nonce: [u8; 16],
}

const GREETING: [u8; 8] = *b"bkstay-1";
const REPLY: [u8; 8] = *b"bkstay-2";
const CONFIRMATION: [u8; 8] = *b"bkstay-3";

impl Claim {
    fn signed(self, key: &Key) -> Message {
        Message { claim: self, tag: key.mac(self.as_bytes()) }
    }
}

impl Message {
    pub fn greeting(key: &Key, me: usize, peer: usize, nonce: [u8; 16]) -> Self {
        let (dialler, answerer) = ((me as u32).into(), (peer as u32).into());
        Claim { step: GREETING, dialler, answerer, dialler_nonce: nonce, answerer_nonce: [0; 16] }.signed(key)
    }

    pub fn dialler(&self) -> usize {
        self.claim.dialler.get() as usize
    }

    fn proves(&self, key: &Key, claim: Claim) -> bool {
        key.verifies(self.claim.as_bytes(), self.tag) && self.claim == claim
    }

    /// The reply, if this is a true greeting to `me`.
    pub fn reply(&self, key: &Key, me: usize, nonce: [u8; 16]) -> Option<Self> {
        self.proves(key, Claim { step: GREETING, answerer: (me as u32).into(), ..self.claim })
            .then(|| Claim { step: REPLY, answerer_nonce: nonce, ..self.claim }.signed(key))
    }

    /// The confirmation, if this is a true reply to `greeting`.
    pub fn confirmation(&self, key: &Key, greeting: &Self) -> Option<Self> {
        self.proves(key, Claim { step: REPLY, answerer_nonce: self.claim.answerer_nonce, ..greeting.claim })
            .then(|| Claim { step: CONFIRMATION, ..self.claim }.signed(key))
    }

    pub fn confirms(&self, key: &Key, reply: &Self) -> bool {
        self.proves(key, Claim { step: CONFIRMATION, ..reply.claim })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recorded_handshake_opens_nothing() {
        let key = Key::random().unwrap();
        let greeting = Message::greeting(&key, 1, 2, [1; 16]);
        let reply = greeting.reply(&key, 2, [2; 16]).unwrap();
        let confirmation = reply.confirmation(&key, &greeting).unwrap();
        assert!(confirmation.confirms(&key, &reply));

        assert!(!confirmation.confirms(&key, &greeting.reply(&key, 2, [3; 16]).unwrap()));
        assert!(reply.confirmation(&key, &Message::greeting(&key, 1, 2, [4; 16])).is_none());
        assert!(!reply.confirms(&key, &reply));
        assert!(greeting.reply(&key, 3, [2; 16]).is_none());
        assert!(greeting.reply(&Key::random().unwrap(), 2, [2; 16]).is_none());
    }
}
