//! A link's frames as RDMA messages, each with one piece of one frame. No I/O.
//!
//! Every piece has the whole prefix, so it can be judged alone, whichever lane it comes on. There is no checksum: the
//! adapters have their own, from end to end.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::protocol::{Admission, Link, Stamp};
use super::stream::{Endpoint, Frame, MAX_PAYLOAD};
use crate::frame::{Header, Payload, Sink};
use crate::path::verbs::SLOT;

pub(super) const PREFIX: usize = size_of::<Prefix>();
const MOST_BYTES: usize = SLOT - PREFIX;

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(super) struct Prefix {
    pub stamp: Stamp,
    pub header: Header,
    /// Of the whole payload.
    pub len: u32,
    offset: u32,
    pub departing: u32,
    /// In place of the payload there is a `Source`, from which the receiver reads it.
    pub offered: u32,
}

impl Prefix {
    pub fn acknowledgement(link: &mut Link<Frame>, departing: bool) -> Self {
        let (stamp, header) = (link.bare_ack(), Header::default());
        Self { stamp, header, len: 0, offset: 0, departing: departing.into(), offered: 0 }
    }

    pub fn offering(self) -> Self {
        Self { offered: 1, ..self }
    }

    pub fn is_first(&self) -> bool {
        self.offset == 0
    }

    /// Splits a message, and takes note of what its prefix says. `None` if it makes no sense.
    #[inline]
    pub fn open<'a>(message: &'a [u8], end: &mut Endpoint) -> Option<(Self, &'a [u8])> {
        let (prefix, body) =
            Self::read_from_prefix(message).ok().filter(|it| it.0.len as usize <= MAX_PAYLOAD)?;
        end.handle_stamp(&prefix.stamp);
        end.departing |= prefix.departing != 0;
        Some((prefix, body))
    }
}

/// Cuts a link's frames into pieces, for one epoch.
#[derive(Default)]
pub(super) struct Cutter {
    rest: Option<Prefix>,
}

impl Cutter {
    pub fn is_idle(&self) -> bool {
        self.rest.is_none()
    }

    /// The next piece's prefix, and its frame. Follow it with `cut`, unless the frame is offered whole.
    #[inline]
    pub fn next<'a>(
        &mut self,
        link: &'a mut Link<Frame>,
        departing: bool,
    ) -> Option<(Prefix, &'a mut Frame)> {
        // A frame that is acknowledged while half sent came by another path.
        let prefix = match self.rest.take().filter(|rest| link.frame(rest.stamp.sequence).is_some()) {
            Some(rest) => rest,
            None => {
                let (stamp, Frame { header, bytes, .. }) = link.next_out()?;
                let len = bytes.as_slice().len() as u32;
                Prefix { stamp, header: *header, len, offset: 0, departing: departing.into(), offered: 0 }
            }
        };
        Some((prefix, link.frame_mut(prefix.stamp.sequence)?))
    }

    /// The bytes that go with `prefix`.
    #[inline]
    pub fn cut<'a>(&mut self, prefix: &Prefix, frame: &'a Frame) -> &'a [u8] {
        let left = &frame.bytes.as_slice()[prefix.offset as usize..];
        if left.len() > MOST_BYTES {
            self.rest = Some(Prefix { offset: prefix.offset + MOST_BYTES as u32, ..*prefix });
        }
        &left[..left.len().min(MOST_BYTES)]
    }
}

/// Puts pieces together again. Only a link's next frame is ever being joined, so one serves all its lanes.
#[derive(Default)]
pub(super) struct Joiner {
    got: usize,
    /// For a payload that has no place to land.
    spill: Option<Vec<u8>>,
}

impl Joiner {
    /// Delivers the frame if this was its last piece. `None` if a piece is missing, so that the lane is broken.
    #[inline]
    pub fn join(
        &mut self,
        prefix: &Prefix,
        bytes: &[u8],
        end: &mut Endpoint,
        sink: &mut impl Sink,
    ) -> Option<()> {
        match end.link.admit(&prefix.stamp) {
            Admission::Next => {}
            Admission::Skip => return Some(()),
            Admission::Gap => return None,
        }
        let len = prefix.len as usize;
        if bytes.len() == len {
            end.link.delivered(len);
            sink.deliver(end.peer, &prefix.header, Payload::Bytes(bytes));
            return Some(());
        }
        // Asked for each piece, since the receive may have been withdrawn. Then the rest goes nowhere.
        let landing = sink.landing(end.peer, &prefix.header, len);
        if prefix.is_first() {
            *self = Self { got: 0, spill: landing.is_none().then(|| Vec::with_capacity(len)) };
        }
        (prefix.offset as usize == self.got && self.got + bytes.len() <= len).then_some(())?;
        match (&mut self.spill, landing) {
            (Some(spill), _) => spill.extend_from_slice(bytes),
            // SAFETY: the place holds the whole payload, and the piece lies within that.
            (None, Some(start)) => unsafe {
                start.add(self.got).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len())
            },
            (None, None) => {}
        }
        self.got += bytes.len();
        if self.got == len {
            end.link.delivered(len);
            sink.deliver(
                end.peer,
                &prefix.header,
                self.spill.take().as_deref().map_or(Payload::Landed(len), Payload::Bytes),
            );
        }
        Some(())
    }
}
