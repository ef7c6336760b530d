//! Posting requests on a lane.

use std::collections::VecDeque;
use std::time::Duration;

use backstay_verbs::{Connection, Span, Work};

use super::Verbs;
use super::mend::Fault;
use super::pinned::{Pinned, Source};
use super::rail::SLOT;
use super::session::Session;
use super::signal::{Ending, Endpoint};

/// How many requests a lane may have outstanding.
pub(super) const DEPTH: usize = 64;
/// Of sends that hold no buffer, one in this many asks for a completion.
const SIGNAL_EVERY: u8 = 16;
/// How many of its rail's buffers a lane may hold, so that a stalled one does not starve the others.
const MOST_SLOTS: u8 = 32;
/// A lane has one read outstanding for each so many Gb/s, which keeps it full for 40 µs. More would only be sent
/// again behind each packet that is lost.
const GIGABITS_PER_READ: u16 = 12;
/// Large transfers are read in pieces of this size, each on whichever rail has room.
const READ_SIZE: usize = 64 << 10;
const LARGEST_INLINE: usize = 256;

pub(super) struct Lane {
    pub peer: usize,
    /// Its place among the lanes to the peer, on which both ends agree.
    pub place: u8,
    pub rail: usize,
    pub far: Endpoint,
    /// The address and key of the peer's beacon.
    pub beacon: (u64, u32),
    pub session: Session,
    /// Made when it is needed.
    pub connection: Option<Connection>,
    pub posted: VecDeque<Posted>,
    /// The serial number of the next request. It runs on through resets, so that old completions can be told.
    pub serial: u32,
    pub unsignalled: u8,
    pub slots: u8,
    pub reads: u8,
    /// Whether the peer has been offered memory in this session.
    pub offered: bool,
    pub progressed: bool,
    /// Whether it has refused a request, so that its owner waits for `Event::Open`.
    pub full: bool,
    pub attended: bool,
    pub lost: bool,
    pub ending: Ending,
    pub closed: bool,
}

#[derive(Default)]
pub(super) struct Posted {
    pub slot: Option<u16>,
    pub is_read: bool,
    /// Where a read into a slot is to be copied, and how much of it.
    pub copy_to: Option<(usize, usize)>,
}

/// A send-queue request's id. Those of receives are smaller, and those of datagrams larger.
pub(super) fn request_id(lane: usize, serial: u32) -> u64 {
    (lane as u64 + 1) << 32 | u64::from(serial)
}

/// The lane and serial number in an id, unless it is a receive's.
pub(super) fn request_of(id: u64) -> Option<(usize, u32)> {
    Some((((id >> 32) as usize).checked_sub(1)?, id as u32))
}

impl Lane {
    pub fn new(peer: usize, place: u8, rail: usize, far: Endpoint, stall_time: Duration) -> Self {
        Self {
            peer,
            place,
            rail,
            far,
            beacon: (0, 0),
            session: Session::new(stall_time),
            connection: None,
            posted: VecDeque::new(),
            serial: 0,
            unsignalled: 0,
            slots: 0,
            reads: 0,
            offered: false,
            progressed: false,
            full: false,
            attended: false,
            lost: false,
            ending: Ending::Routine,
            closed: false,
        }
    }
}

impl Verbs {
    /// Whether `lane` takes another request now. If it is up and does not, `Event::Open` says when it does.
    #[inline]
    pub fn has_room(&mut self, lane: usize) -> bool {
        let up = self.is_up(lane);
        let (it, rail) = (&self.lanes[lane], &mut self.rails[self.lanes[lane].rail]);
        let starved = rail.is_exhausted();
        // The last place is kept for a touch.
        if !up || (!starved && it.posted.len() < DEPTH - 1 && it.slots < MOST_SLOTS) {
            return up;
        }
        if starved && !it.full {
            rail.starved.push_back(lane);
        }
        self.lanes[lane].full = true;
        false
    }

    /// Sends a message of `len` bytes, at most `SLOT`, on a lane that has room. `fill` writes it.
    #[inline]
    pub fn send(&mut self, lane: usize, len: usize, fill: impl FnOnce(&mut [u8])) {
        let (it, rail) = (&self.lanes[lane], &mut self.rails[self.lanes[lane].rail]);
        let (stamp, slot) = (it.session.number(), *rail.free.last().expect("the lane has room"));
        if len <= it.connection.as_ref().map_or(0, Connection::inline_limit).min(LARGEST_INLINE) {
            let bytes = &mut [0; LARGEST_INLINE][..len];
            fill(bytes);
            return self.post(lane, Work::Inline { bytes, stamp }, Posted::default());
        }
        fill(&mut rail.outbox.get_mut(slot.into())[..len]);
        let from = rail.outbox.span(slot.into(), len);
        self.post(lane, Work::Send { from, stamp }, Posted { slot: Some(slot), ..Posted::default() });
    }

    /// How many reads the lane has outstanding, if it takes another of `source`.
    pub fn reads_on(&mut self, lane: usize, source: &Source) -> Option<u8> {
        source.on(&self.lanes[lane], 0)?;
        let most = (self.lanes[lane].far.address.gigabits() / GIGABITS_PER_READ).clamp(2, 16) as u8;
        Some(self.lanes[lane].reads).filter(|&reads| reads < most && self.has_room(lane))
    }

    /// Starts to read the beginning of `range` of `source` on a lane that takes a read, and gives the length of that.
    ///
    /// # Safety
    /// `target` lies in `landing`, has room for all of `source`, and belongs to the adapter until the read has finished
    /// or the lane has gone down.
    pub unsafe fn read(
        &mut self,
        lane: usize,
        source: &Source,
        range: std::ops::Range<usize>,
        landing: &mut Pinned,
        target: *mut u8,
    ) -> usize {
        let (it, rail) = (&self.lanes[lane], &self.rails[self.lanes[lane].rail]);
        let (address, key) = source.on(it, range.start).expect("the caller picks a lane that is offered");
        let target = target.wrapping_add(range.start);
        let (into, len, posted): (Span, _, _) = match landing.region(it.rail, &rail.port) {
            Some(region) => {
                let len = range.len().min(READ_SIZE);
                (region.span(target, len), len, Posted::default())
            }
            None => {
                let (slot, len) = (*rail.free.last().expect("the lane has room"), range.len().min(SLOT));
                let posted =
                    Posted { slot: Some(slot), copy_to: Some((target as usize, len)), is_read: true };
                (rail.outbox.span(slot.into(), len), len, posted)
            }
        };
        self.post(lane, Work::Read { into, address, key }, Posted { is_read: true, ..posted });
        len
    }

    /// Makes sure that a completion is on its way, which tells whether the lane works.
    pub fn touch(&mut self, lane: usize) {
        let it = &self.lanes[lane];
        let worth_it = it.unsignalled > 0 || it.posted.is_empty();
        if worth_it && self.is_up(lane) && it.posted.len() < DEPTH && self.rails[it.rail].room > 0 {
            let (into, (address, key)) = (self.rails[it.rail].beacon.span(1, 1), it.beacon);
            self.post(lane, Work::Read { into, address, key }, Posted::default());
        }
    }

    #[inline]
    fn post(&mut self, lane: usize, work: Work, posted: Posted) {
        let it = &mut self.lanes[lane];
        let rail = &mut self.rails[it.rail];
        // Requests that nobody hears of keep their room, so none is left so when room is short.
        let quiet =
            matches!(work, Work::Inline { .. }) && it.unsignalled + 1 < SIGNAL_EVERY && rail.room > DEPTH;
        let connection = it.connection.as_mut().expect("a lane that is up has a connection");
        // SAFETY: a slot stays off the free list until its request has ended; other memory is promised to `read`.
        if let Err(error) = unsafe { connection.post(request_id(lane, it.serial), work, !quiet) } {
            return self.fail(lane, Fault::Refused(error.to_string()));
        }
        it.serial = it.serial.wrapping_add(1);
        it.unsignalled = if quiet { it.unsignalled + 1 } else { 0 };
        it.reads += u8::from(posted.is_read);
        if posted.slot.is_some() {
            it.slots += 1;
            rail.free.pop();
        }
        rail.room -= 1;
        it.posted.push_back(posted);
        self.attend(lane);
    }

    #[inline]
    pub(super) fn attend(&mut self, lane: usize) {
        if !std::mem::replace(&mut self.lanes[lane].attended, true) {
            self.attended.push(lane);
        }
    }
}
