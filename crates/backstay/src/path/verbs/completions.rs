//! Turning completions into events.

use backstay_verbs::{Completion, Datagrams, Done};

use super::lane::request_of;
use super::mend::Fault;
use super::session::Stage;
use super::{Event, Parcel, Verbs};

impl Verbs {
    /// The next thing that has happened. When nothing has, it costs one look at each rail's queue.
    #[inline]
    pub fn poll(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.events.pop_front() {
                return Some(event);
            }
            if let Some((rail, completion)) = self.completions.pop_front() {
                self.complete(rail, completion);
            } else if let Some(resolved) = self.resolver.poll() {
                self.take_route(resolved);
            } else if !(0..self.rails.len())
                .fold(false, |busy, rail| busy | (self.fetch(rail) > 0 || self.feed(rail)))
                && self.events.is_empty()
            {
                return None;
            }
        }
    }

    /// Makes the descriptor readable at the next completion. Poll once more before sleeping on it.
    pub fn arm(&mut self) {
        for rail in 0..self.rails.len() {
            if let Err(error) = self.rails[rail].queue.arm() {
                self.lose_rail(rail, &Fault::Refused(error.to_string()), true);
            }
        }
    }

    #[inline]
    pub fn bytes(&self, parcel: &Parcel) -> &[u8] {
        // SAFETY: a parcel is made from a receive's completion, and is given up when its slot is posted again.
        unsafe { self.rails[parcel.rail].receives.arrived(parcel.slot, parcel.len) }
    }

    #[inline]
    pub fn release(&mut self, parcel: Parcel) {
        // SAFETY: the adapter gave the slot back with the completion that the parcel was made from.
        if let Err(error) = unsafe { self.rails[parcel.rail].receives.post(parcel.slot) } {
            self.lose_rail(parcel.rail, &Fault::Refused(error.to_string()), true);
        }
    }

    /// Moves some of a rail's completions into our own queue, and says how many.
    #[inline]
    pub(super) fn fetch(&mut self, rail: usize) -> usize {
        if let Err(error) = self.rails[rail].queue.poll(&mut self.batch) {
            self.lose_rail(rail, &Fault::Refused(error.to_string()), true);
        }
        let count = self.batch.len();
        self.completions.extend(self.batch.drain(..).map(|completion| (rail, completion)));
        count
    }

    #[inline]
    fn complete(&mut self, rail: usize, mut completion: Completion) {
        let (id, queue_pair) =
            completion.map_or_else(|it| (it.id, it.queue_pair), |it| (it.id, it.queue_pair));
        if Datagrams::owns(id) {
            return self.complete_datagram(rail, completion);
        }
        if let Some(injection) = &mut self.injection {
            completion = injection.apply(completion);
        }
        if let Some((lane, serial)) = request_of(id) {
            let it = &self.lanes[lane];
            let later = it.serial.wrapping_sub(serial).wrapping_sub(1) as usize;
            match completion {
                // It was posted before the last reset.
                _ if later >= it.posted.len() => {}
                Ok(_) => self.retire(lane, later),
                Err(failed) => self.fail(lane, Fault::Completion(failed)),
            }
            return;
        }
        let lane = self.rails[rail].lanes.get(&queue_pair).copied();
        let parcel = |len| Parcel { rail, slot: id as usize, len };
        match (lane.filter(|&lane| self.lanes[lane].session.stage() >= Stage::Ready), completion) {
            (Some(lane), Ok(Done { stamp, bytes, .. }))
                if stamp == Some(self.lanes[lane].session.number()) =>
            {
                if !self.is_up(lane) {
                    self.confirm(lane);
                }
                self.events.push_back(Event::Arrived { lane, parcel: parcel(bytes as usize) });
            }
            (Some(lane), Err(failed)) => {
                self.release(parcel(0));
                self.fail(lane, Fault::Completion(failed));
            }
            // It belongs to a session that is over.
            _ => self.release(parcel(0)),
        }
    }

    /// A request has succeeded, and with it all but the `later` newest.
    #[inline]
    fn retire(&mut self, lane: usize, later: usize) {
        let it = &mut self.lanes[lane];
        let rail = &mut self.rails[it.rail];
        for posted in it.posted.drain(..it.posted.len() - later) {
            rail.room += 1;
            if let Some(slot) = posted.slot {
                if let Some((target, len)) = posted.copy_to {
                    // SAFETY: the promise made to `Verbs::read`; the slot is ours again.
                    unsafe {
                        (target as *mut u8)
                            .copy_from_nonoverlapping(rail.outbox.get(slot.into()).as_ptr(), len)
                    };
                }
                rail.free.push(slot);
                it.slots -= 1;
            }
            if posted.is_read {
                it.reads -= 1;
                self.events.push_back(Event::Read { lane });
            }
        }
        it.progressed = true;
        self.feed(self.lanes[lane].rail);
        self.reopen(lane);
    }

    #[inline]
    fn reopen(&mut self, lane: usize) {
        if std::mem::take(&mut self.lanes[lane].full) {
            self.events.push_back(Event::Open { lane });
        }
    }

    /// Gives one of a rail's starved lanes its turn, if there is room. Returns whether it did.
    #[inline]
    fn feed(&mut self, rail: usize) -> bool {
        let rail = &mut self.rails[rail];
        let turn = if rail.is_exhausted() { None } else { rail.starved.pop_front() };
        turn.inspect(|&lane| self.reopen(lane)).is_some()
    }
}
