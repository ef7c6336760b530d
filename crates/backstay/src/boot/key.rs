//! The job's secret, which every connection must prove that it knows.

use std::fmt;

use rustix::rand::{GetRandomFlags, getrandom};
use siphasher::sip128::SipHasher24;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::{Error, Result};

/// A secret that the ranks of one job share.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct Key([u8; 16]);

impl Key {
    /// The key that everyone knows.
    pub(super) const NONE: Self = Self([0; 16]);

    /// A fresh key.
    pub fn random() -> Result<Self> {
        random_bytes().map(Self).map_err(|error| Error::system("draw the job's key", error))
    }

    /// A tag for `message` that only a holder of the key can make (SipHash-2-4, 128 bits).
    pub fn mac(&self, message: &[u8]) -> [u8; 16] {
        SipHasher24::new_with_key(&self.0).hash(message).as_bytes()
    }

    /// Whether `tag` is that of `message`. The time taken does not tell how much of it is right.
    pub fn verifies(&self, message: &[u8], tag: [u8; 16]) -> bool {
        u128::from_ne_bytes(self.mac(message)) == u128::from_ne_bytes(tag)
    }

    /// A separate key for `purpose`.
    #[must_use]
    pub fn derive(&self, purpose: &[u8]) -> Self {
        Self(self.mac(purpose))
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

pub(super) fn random_bytes() -> rustix::io::Result<[u8; 16]> {
    let mut bytes = [0; 16];
    // The kernel never cuts a request this small short.
    rustix::io::retry_on_intr(|| getrandom(&mut bytes, GetRandomFlags::empty()))?;
    Ok(bytes)
}

/// A short name for `text`, the same everywhere.
pub(super) fn digest(text: &[u8]) -> [u8; 16] {
    Key::NONE.mac(text)
}
