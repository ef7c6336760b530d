//! Noticing that lanes have failed, reporting that, and having them connected again.

use std::time::{Duration, Instant, SystemTime};

use backstay_fault::{Event as PortEvent, Evidence, Fact, Status, Symptom};
use backstay_verbs::counters::Counters;
use backstay_verbs::{Completion, Failed};

use super::session::{Due, Stage};
use super::signal::Ending;
use super::{Event, Verbs};

/// How many times in a stall time the lanes are looked at.
const LOOKS: u32 = 8;
/// The least time between two mends on one host.
const MEND_SPACING: Duration = Duration::from_micros(200);
const COUNT_EVERY: Duration = Duration::from_millis(100);

/// Why a lane has failed.
#[derive(Clone)]
pub(super) enum Fault {
    Completion(Failed),
    Event(PortEvent),
    Stall(Duration),
    /// A call failed, or the rail is out of use for this reason.
    Refused(String),
}

impl Verbs {
    /// Has the lane connected, and kept so.
    pub fn want(&mut self, lane: usize) {
        if self.lanes[lane].session.is_idle() && !self.lanes[lane].closed {
            let now = Instant::now();
            self.lanes[lane].session.offer_at(now);
            self.attend(lane);
            self.run_timers(lane, now);
        }
    }

    /// Resets a lane that has done no wrong, so that its reads end. It connects again.
    pub fn interrupt(&mut self, lane: usize) {
        if self.lanes[lane].session.stage() >= Stage::Ready {
            self.end_session(lane, Ending::Routine);
            self.want(lane);
        }
    }

    /// Ends all traffic with `peer`, for good.
    pub fn close(&mut self, peer: usize) {
        for lane in self.lanes_to(peer) {
            self.lanes[lane].closed = true;
            self.end_session(lane, Ending::Routine);
        }
    }

    /// Tells the peers that this rank has finished, so that they do not take that for a fault.
    pub fn leave(&mut self) {
        const PATIENCE: Duration = Duration::from_millis(50);
        let start = Instant::now();
        for lane in 0..self.lanes.len() {
            self.lanes[lane].closed = true;
        }
        for lane in 0..self.lanes.len() {
            self.end_session(lane, Ending::Leaving);
            while !self.rails[self.lanes[lane].rail].datagrams.is_idle() && start.elapsed() < PATIENCE {
                if self.poll().is_none() {
                    std::thread::yield_now();
                }
            }
        }
    }

    /// When `tick` is next needed.
    pub fn deadline(&self) -> Option<Instant> {
        let sessions = self.attended.iter().filter_map(|&lane| self.lanes[lane].session.deadline());
        let outages = self.rails.iter().filter_map(|rail| Some(rail.outage.as_ref()?.look_again));
        let untold = (!self.events.is_empty() || !self.completions.is_empty()).then(Instant::now);
        sessions
            .chain(outages)
            .chain(untold)
            .chain((!self.attended.is_empty()).then_some(self.next_look))
            .min()
    }

    /// Runs the timers. Poll first: what has completed meanwhile is no stall. `woken` says that the descriptor was
    /// readable, so that a port may have news.
    pub fn tick(&mut self, now: Instant, woken: bool) {
        let look = now >= self.next_look;
        if look {
            self.next_look = now + self.stall_time / LOOKS;
        }
        for rail in 0..self.rails.len() {
            if look {
                self.reclaim(rail);
            }
            if look || woken {
                self.read_events(rail);
            }
            if self.rails[rail].outage.as_ref().is_some_and(|outage| now >= outage.look_again) {
                self.review(rail, now);
            }
        }
        for lane in std::mem::take(&mut self.attended) {
            let it = &mut self.lanes[lane];
            it.attended = false;
            if look {
                let progressed = std::mem::take(&mut it.progressed);
                if !progressed && it.unsignalled > 0 {
                    self.touch(lane);
                }
                let it = &mut self.lanes[lane];
                it.session.observe(!it.posted.is_empty(), progressed, now);
            }
            self.run_timers(lane, now);
            let it = &self.lanes[lane];
            if !it.posted.is_empty() || it.session.deadline().is_some() {
                self.attend(lane);
            }
        }
    }

    fn run_timers(&mut self, lane: usize, now: Instant) {
        match self.lanes[lane].session.poll(now) {
            None => {}
            Some(Due::Send(note)) => self.signal(lane, note),
            Some(Due::Stalled(_)) if self.lanes[lane].progressed => {
                self.lanes[lane].session.observe(true, true, now)
            }
            Some(Due::Stalled(lasted)) => self.fail(lane, Fault::Stall(lasted)),
            Some(Due::Unanswered(lasted)) => self.report(lane, &Fault::Stall(lasted), 0),
        }
    }

    #[cold]
    pub(super) fn fail(&mut self, lane: usize, mut fault: Fault) {
        let rail = self.lanes[lane].rail;
        let mut flushed = 0;
        if let Fault::Completion(failed) = fault {
            while self.fetch(rail) > 0 {}
            let follows = |(on, next): &&(usize, Completion)| {
                *on == rail && next.is_err_and(|next| next.queue_pair == failed.queue_pair && next.is_flush())
            };
            flushed = self.completions.iter().filter(follows).count() as u64;
            // Where a flush has a cause, it is an event. Without one it is a failure all the same.
            if failed.is_flush() {
                self.read_events(rail);
                if self.lanes[lane].session.stage() == Stage::Down {
                    return;
                }
                if let Err(error) =
                    self.rails[rail].look(&self.rails[rail].port, self.job.settings.rdma_gid_index)
                {
                    (fault, flushed) = (Fault::Refused(error.to_string()), flushed + 1);
                }
            }
        }
        self.report(lane, &fault, flushed);
        self.end_session(lane, Ending::Fault);
        let now = Instant::now();
        let ranks_here = self.job.roster.ranks_on(self.job.roster.host_of(self.job.rank)).len();
        self.next_mend =
            self.next_mend.max(now) + (MEND_SPACING * ranks_here as u32).mul_f32(0.5 + fastrand::f32());
        // With thousands to make, spacing must not become the outage.
        if self.next_mend > now + 4 * self.stall_time {
            self.next_mend = now;
        }
        let it = &mut self.lanes[lane];
        it.session.blame(now);
        it.closed |= !self.job.settings.heal;
        if !it.closed {
            it.session.offer_at(self.next_mend);
            self.attend(lane);
        }
    }

    pub(super) fn report(&mut self, lane: usize, fault: &Fault, flushed: u64) {
        if std::mem::replace(&mut self.lanes[lane].lost, true) {
            return;
        }
        let (why, cause) = match fault {
            &Fault::Completion(Failed { status, vendor_code, .. }) => (
                format!("completion status {}", Status(status)),
                Evidence::completion(Status(status), vendor_code),
            ),
            &Fault::Event(event) => {
                (format!("{event}, {}", event.text()), Evidence::new(Fact::PortEvent { event }))
            }
            &Fault::Stall(lasted) => {
                (format!("no answer for {lasted:.2?}"), Evidence::new(Fact::Stall { lasted }))
            }
            Fault::Refused(why) => {
                (why.clone(), Evidence::new(Fact::PathFailed { path: self.name(lane), why: why.clone() }))
            }
        };
        let [near, far] = self.ends(lane);
        let flushes = (flushed > 0).then(|| Evidence::completion(Status::FLUSHED, 0).times(flushed));
        let facts = [cause].into_iter().chain(flushes).map(|seen| seen.about(far.clone()));
        let facts = facts.chain(self.risen(self.lanes[lane].rail));
        let evidence = facts.map(|seen| seen.seen_by(near.clone()).at(SystemTime::now())).collect();
        self.events.push_back(Event::Lost { lane, why, evidence });
    }

    /// The telling counters that have risen since this was last asked.
    fn risen(&mut self, rail: usize) -> Vec<Evidence> {
        let rail = &mut self.rails[rail];
        // Reading them takes milliseconds, and a port that goes down fails all its lanes at once.
        if rail.counted_at.is_some_and(|time| time.elapsed() < COUNT_EVERY) {
            return Vec::new();
        }
        rail.counted_at = Some(Instant::now());
        let before = std::mem::replace(&mut rail.counters, Counters::of(&rail.port));
        let telling = rail.counters.risen_since(&before).filter(|(name, _)| Symptom::of(name).is_some());
        telling.map(|(name, rise)| Evidence::new(Fact::Counter { name: name.into(), rise })).collect()
    }

    pub(super) fn end_session(&mut self, lane: usize, ending: Ending) {
        let it = &mut self.lanes[lane];
        let connected = it.session.stage() >= Stage::Ready;
        it.session.end();
        it.ending = ending;
        if connected {
            self.reset(lane);
            self.signal(lane, self.lanes[lane].session.note());
        }
    }

    pub(super) fn reset(&mut self, lane: usize) {
        // mlx5 discards the unpolled completions of a queue pair that is reset or destroyed, and each one of a
        // receive stands for a shared buffer.
        while self.fetch(self.lanes[lane].rail) > 0 {}
        let it = &mut self.lanes[lane];
        let rail = &mut self.rails[it.rail];
        // Destroying it ends its requests just as well. One that may be in mid-transfer is not reused: on Soft-RoCE
        // the session after such a reset often fails with status 9.
        let busy = std::mem::take(&mut it.offered) || !it.posted.is_empty();
        if let Some(broken) = it.connection.take_if(|connection| busy || connection.reset().is_err()) {
            rail.lanes.remove(&broken.number());
        }
        rail.room += it.posted.len();
        rail.free.extend(it.posted.drain(..).filter_map(|posted| posted.slot));
        (it.unsignalled, it.slots, it.reads, it.full) = (0, 0, 0, false);
        self.events.retain(|event| !matches!(event, Event::Read { lane: on } if *on == lane));
        self.events.push_back(Event::Down { lane });
    }
}
