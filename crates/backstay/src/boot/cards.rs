//! A list of byte strings in sealed memory, written once a host and mapped by all its ranks.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::os::fd::OwnedFd;

use memmap2::Mmap;
use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, fcntl_get_seals, memfd_create};
use zerocopy::{FromBytes, IntoBytes};

use crate::{Error, Result};

const WORD: usize = size_of::<usize>();
const FROZEN: SealFlags = SealFlags::WRITE.union(SealFlags::SHRINK).union(SealFlags::GROW);

/// What each rank gave to [`Job::exchange`](super::Job::exchange).
///
/// The memory holds a start and an end for each card, then the cards, each aligned to a word.
pub struct Cards(Mmap);

impl Cards {
    /// The card of `rank`.
    #[inline]
    pub fn of(&self, rank: usize) -> &[u8] {
        let ([start, end], _) =
            <[usize; 2]>::read_from_prefix(&self.0[2 * WORD * rank..]).expect("a rank of the job");
        &self.0[start..end]
    }

    pub(super) fn write(cards: &[impl AsRef<[u8]>]) -> Result<OwnedFd> {
        let write = || -> io::Result<OwnedFd> {
            let memory = memfd_create("backstay-cards", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?;
            let mut out = BufWriter::new(File::from(memory));
            let mut start = 2 * WORD * cards.len();
            for card in cards.iter().map(AsRef::as_ref) {
                out.write_all([start, start + card.len()].as_bytes())?;
                start += card.len().next_multiple_of(WORD);
            }
            for card in cards.iter().map(AsRef::as_ref) {
                out.write_all(card)?;
                out.write_all(&[0; WORD][..card.len().wrapping_neg() % WORD])?;
            }
            let memory = out.into_inner()?;
            fcntl_add_seals(&memory, FROZEN)?;
            Ok(memory.into())
        };
        write().map_err(|error| Error::system("write the job's table of ranks", error))
    }

    pub(super) fn map(memory: &OwnedFd) -> Result<Self> {
        let map = || -> io::Result<Mmap> {
            if !fcntl_get_seals(memory)?.contains(FROZEN) {
                return Err(io::Error::other("it is not sealed"));
            }
            // SAFETY: the seals keep every process from changing or shrinking the memory.
            unsafe { memmap2::MmapOptions::new().map_copy_read_only(memory) }
        };
        map().map(Self).map_err(|error| Error::system("map the job's table of ranks", error))
    }
}
