//! Carrying the packets of agreements.

use super::{Books, Matcher};
use crate::agreement::Agreements;
use crate::frame::{Header, Kind};

/// Small enough for one frame on any path.
const PIECE: usize = 1024;

impl Books {
    /// Runs `work` on the agreements, and queues what they then have to say.
    pub(super) fn agree<R>(&mut self, work: impl FnOnce(&mut Agreements) -> R) -> R {
        let result = work(&mut self.agreements);
        for (peer, packet) in self.agreements.poll_packets() {
            let pieces = packet.chunks(PIECE);
            for (to_come, piece) in (0..pieces.len() as u64).rev().zip(pieces) {
                self.peers.say(peer, Header::new(Kind::Agreement, 0, to_come), piece);
            }
        }
        result
    }
}

impl Matcher {
    /// Runs `work` on the agreements, and sends what they then have to say.
    pub fn agree<R>(&mut self, work: impl FnOnce(&mut Agreements) -> R) -> R {
        let result = self.books.agree(work);
        self.do_chores();
        result
    }

    /// Lets agreements go on without `rank`, which has failed or left.
    pub fn agree_without(&mut self, rank: usize) {
        self.agree(|agreements| agreements.handle_absence(rank));
        self.note_move();
    }
}
