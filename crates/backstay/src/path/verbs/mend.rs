//! Connecting lanes, noticing that they have failed, and connecting them again.

use std::os::fd::AsFd;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use backstay_fault::{Event as PortEvent, Evidence, Fact, Status, Symptom};
use backstay_verbs::counters::Counters;
use backstay_verbs::{Completion, Connection, Destination, Error, Fabric, Failed, Far, Scope};
use zerocopy::IntoBytes;

use super::lane::DEPTH;
use super::rail::{Outage, Rail};
use super::resolver::Resolved;
use super::session::{Due, Note, Stage};
use super::signal::{Ending, Signal};
use super::{Event, Verbs, budget};
use crate::rdma;

/// How many times in a stall time the lanes are looked at.
const LOOKS: u32 = 8;
/// The least time between two mends on one host.
const MEND_SPACING: Duration = Duration::from_micros(200);
const OUTAGE_POLL: Duration = Duration::from_millis(100);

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

    pub(super) fn complete_datagram(&mut self, rail: usize, completion: Completion) {
        match self.rails[rail].datagrams.complete(completion) {
            Ok(Ok(None)) => {}
            Ok(Ok(Some(datagram))) => self.hear(rail, &datagram),
            // The way to one peer may be all that is wrong, and then its lane will find that out.
            Ok(Err(_)) => self.restart_datagrams(rail),
            Err(error) => self.lose_rail(rail, &Fault::Refused(error.to_string()), true),
        }
    }

    fn restart_datagrams(&mut self, rail: usize) {
        if let Err(error) = self.rails[rail].datagrams.restart() {
            self.lose_rail(rail, &Fault::Refused(error.to_string()), true);
        }
    }

    fn hear(&mut self, rail: usize, datagram: &[u8]) {
        let Some(signal) = Signal::open(datagram, &self.key) else { return };
        let (peer, now) = (signal.from.get() as usize, Instant::now());
        let Some(note) = signal.note().filter(|_| signal.to.get() as usize == self.job.rank) else { return };
        let Some(lane) = self.lanes_to(peer).nth(signal.lane.into()) else { return };
        let it = &mut self.lanes[lane];
        if it.closed || it.rail != rail || self.rails[rail].outage.is_some() {
            return;
        }
        if signal.ending == Ending::Leaving as u8 {
            it.closed = true;
            self.end_session(lane, Ending::Routine);
            return self.events.push_back(Event::Left { lane });
        }
        if note.number >= it.session.number() {
            it.far = signal.endpoint;
        }
        let was_up = it.session.stage() == Stage::Up;
        let heard = it.session.handle_note(note, now);
        if heard.reset {
            if signal.ending == Ending::Fault as u8 {
                it.session.blame(now);
            }
            self.reset(lane);
        }
        self.attend(lane);
        if heard.connect
            && let Err(error) = self.connect(lane, signal.connection.get())
        {
            return self.fail(lane, Fault::Refused(error.to_string()));
        }
        if heard.answer {
            self.signal(lane, self.lanes[lane].session.note());
        }
        if self.is_up(lane) && (heard.reset || !was_up) {
            self.came_up(lane);
        }
    }

    fn connection(&mut self, lane: usize) -> Result<&mut Connection, Error> {
        let it = &mut self.lanes[lane];
        let rail = &mut self.rails[it.rail];
        if let Some(connection) = it.connection.take() {
            return Ok(it.connection.insert(connection));
        }
        let connection = Connection::new(&rail.queue, &rail.receives, DEPTH)?;
        rail.lanes.insert(connection.number(), lane);
        Ok(it.connection.insert(connection))
    }

    fn connect(&mut self, lane: usize, queue_pair: u32) -> Result<(), Error> {
        let (it, settings) = (&self.lanes[lane], &self.job.settings);
        let (route, timers) =
            (rdma::route(settings, self.rails[it.rail].standing, it.far.address), rdma::timers(settings));
        let session = [it.session.number(), (it.peer + self.job.rank) as u32, it.place.into()];
        let first_packet = u128::from_le_bytes(self.key.mac(session.as_bytes())) as u32;
        self.connection(lane)?.connect(&route, Far { queue_pair, first_packet }, timers)
    }

    /// The peer's data has overtaken its note.
    #[cold]
    pub(super) fn confirm(&mut self, lane: usize) {
        self.lanes[lane].session.confirm(Instant::now());
        self.came_up(lane);
    }

    fn came_up(&mut self, lane: usize) {
        if std::mem::take(&mut self.lanes[lane].lost) {
            self.events.push_back(Event::Back { lane });
        }
        self.events.push_back(Event::Open { lane });
    }

    /// Sends `note`, if that can be done now. Whatever needs an answer is repeated.
    fn signal(&mut self, lane: usize, note: Note) {
        let rail = self.lanes[lane].rail;
        if self.rails[rail].outage.is_some() {
            return;
        }
        let connection = match self.connection(lane) {
            Ok(connection) => connection.number(),
            Err(error) => return self.report(lane, &Fault::Refused(error.to_string()), 0),
        };
        let Some(destination) = self.destination(lane) else { return };
        let it = &self.lanes[lane];
        let signal = Signal {
            from: (self.job.rank as u32).into(),
            to: (it.peer as u32).into(),
            lane: it.place,
            ending: it.ending as u8,
            stage: note.stage as u8,
            wants_answer: note.wants_answer.into(),
            session: note.number.into(),
            connection: connection.into(),
            endpoint: self.rails[rail].endpoint(),
        };
        if self.rails[rail]
            .datagrams
            .send(&destination, it.far.datagrams.get(), &signal.seal(&self.key))
            .is_err()
        {
            self.restart_datagrams(rail);
        }
    }

    fn destination(&mut self, lane: usize) -> Option<Arc<Destination>> {
        let (index, to) = (self.lanes[lane].rail, self.lanes[lane].far.address);
        let rail = &mut self.rails[index];
        if !rail.destinations.contains_key(&to) {
            let route = rdma::route(&self.job.settings, rail.standing, to);
            if to.fabric() == Fabric::InfiniBand {
                rail.destinations.insert(to, Some(Arc::new(Destination::resolve(&rail.port, &route).ok()?)));
            } else if self.resolver.start(index, &rail.port, route) {
                rail.destinations.insert(to, None);
            }
        }
        rail.destinations.get(&to)?.clone()
    }

    /// A route that cannot be resolved leaves offers unanswered, and is reported as that.
    #[cold]
    pub(super) fn take_route(&mut self, Resolved { rail, route, destination }: Resolved) {
        let it = &mut self.rails[rail];
        match destination {
            Ok(found) if it.outage.is_none() && route.from == it.standing && found.is_on(&it.port) => {
                it.destinations.insert(route.to, Some(Arc::new(found)));
            }
            _ => return drop(it.destinations.remove(&route.to)),
        }
        for lane in self.attended.clone() {
            let (it, note) = (&self.lanes[lane], self.lanes[lane].session.note());
            if it.rail == rail && it.far.address == route.to && note.wants_answer {
                self.signal(lane, note);
            }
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
        let it = &mut self.lanes[lane];
        it.session.blame(now);
        it.closed |= !self.job.settings.heal;
        if !it.closed {
            it.session.offer_at(self.next_mend);
            self.attend(lane);
        }
    }

    fn report(&mut self, lane: usize, fault: &Fault, flushed: u64) {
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
        let before = std::mem::replace(&mut rail.counters, Counters::of(&rail.port));
        let telling = rail.counters.risen_since(&before).filter(|(name, _)| Symptom::of(name).is_some());
        telling.map(|(name, rise)| Evidence::new(Fact::Counter { name: name.into(), rise })).collect()
    }

    fn end_session(&mut self, lane: usize, ending: Ending) {
        let it = &mut self.lanes[lane];
        let connected = it.session.stage() >= Stage::Ready;
        it.session.end();
        it.ending = ending;
        if connected {
            self.reset(lane);
            self.signal(lane, self.lanes[lane].session.note());
        }
    }

    fn reset(&mut self, lane: usize) {
        let it = &mut self.lanes[lane];
        let rail = &mut self.rails[it.rail];
        // One that cannot be reset is destroyed, which ends its requests just as well.
        if let Some(broken) = it.connection.take_if(|connection| connection.reset().is_err()) {
            rail.lanes.remove(&broken.number());
        }
        rail.room += it.posted.len();
        rail.free.extend(it.posted.drain(..).filter_map(|posted| posted.slot));
        (it.unsignalled, it.slots, it.reads, it.full) = (0, 0, 0, false);
        self.events.retain(|event| !matches!(event, Event::Read { lane: on } if *on == lane));
        self.events.push_back(Event::Down { lane });
        self.reopen(lane);
    }

    fn lanes_on(&self, rail: usize) -> Vec<usize> {
        let connected = |&lane: &usize| self.lanes[lane].session.stage() >= Stage::Ready;
        self.rails[rail].lanes.values().copied().filter(connected).collect()
    }

    /// Takes the rail out of use until `review` finds it working.
    #[cold]
    pub(super) fn lose_rail(&mut self, rail: usize, fault: &Fault, fatal: bool) {
        let outage =
            self.rails[rail].outage.get_or_insert(Outage { fatal, look_again: Instant::now() + OUTAGE_POLL });
        outage.fatal |= fatal;
        self.rails[rail].destinations.clear();
        for lane in self.lanes_on(rail) {
            self.fail(lane, fault.clone());
        }
    }

    fn read_events(&mut self, rail: usize) {
        loop {
            let event = match self.rails[rail].port.event() {
                Ok(Some(event)) => event,
                Ok(None) => return,
                Err(error) => {
                    // The descriptor of a device that has gone stays readable. It may have been taken out already.
                    let _ = rustix::event::epoll::delete(&self.poller, &self.rails[rail].port);
                    return self.lose_rail(rail, &Fault::Refused(error.to_string()), true);
                }
            };
            let fault = Fault::Event(PortEvent(event.code));
            match event.scope {
                Scope::QueuePairFailed(number) => match self.rails[rail].lanes.get(&number) {
                    Some(&lane) if self.lanes[lane].session.stage() >= Stage::Ready => self.fail(lane, fault),
                    None if number == self.rails[rail].datagrams.number() => self.restart_datagrams(rail),
                    _ => {}
                },
                Scope::PortDown => self.lose_rail(rail, &fault, false),
                Scope::Fatal => self.lose_rail(rail, &fault, true),
                Scope::PortChanged => {
                    let it = &self.rails[rail];
                    if it.look(&it.port, self.job.settings.rdma_gid_index).ok() != Some(it.standing) {
                        self.lose_rail(rail, &fault, false);
                    }
                }
                Scope::Routine => {}
            }
        }
    }

    /// Takes a rail back into use if its port works.
    fn review(&mut self, rail: usize, now: Instant) {
        let Some(Outage { fatal, .. }) = self.rails[rail].outage else { return };
        let (it, gid_index) = (&mut self.rails[rail], self.job.settings.rdma_gid_index);
        it.outage = Some(Outage { fatal, look_again: now + OUTAGE_POLL * if fatal { 10 } else { 1 } });
        if fatal {
            self.reopen_rail(rail);
        } else if let Ok(standing) = it.look(&it.port, gid_index) {
            (it.standing, it.outage) = (standing, None);
            self.restart_datagrams(rail);
        }
    }

    /// Replaces all that a rail is made of. The loss has been reported; if this fails, it is tried again.
    fn reopen_rail(&mut self, rail: usize) -> Option<()> {
        let (old, settings) = (&self.rails[rail], &self.job.settings);
        let port =
            rdma::ports(settings).0.into_iter().find(|port| port.to_string() == old.port.to_string())?;
        let fresh =
            Rail::open(&port, old.look(&port, settings.rdma_gid_index).ok()?, budget(self.rails.len()))
                .ok()?;
        self.listen_to(&[fresh.port.as_fd(), fresh.queue.as_fd()]).ok()?;
        let _ = rustix::event::epoll::delete(&self.poller, &old.port);
        self.lanes.iter_mut().filter(|lane| lane.rail == rail).for_each(|lane| lane.connection = None);
        self.completions.retain(|(on, _)| *on != rail);
        self.events.retain(|event| !matches!(event, Event::Arrived { parcel, .. } if parcel.rail == rail));
        self.rails[rail] = fresh;
        Some(())
    }

    /// Once resets have stranded a good part of a rail's receive buffers, resets all its lanes and takes them back.
    fn reclaim(&mut self, rail: usize) {
        let receives = &self.rails[rail].receives;
        // An event may hold a buffer.
        if !self.events.is_empty() || receives.stranded().count() * 4 < receives.count() {
            return;
        }
        self.lanes_on(rail).into_iter().for_each(|lane| self.interrupt(lane));
        while self.fetch(rail) > 0 {}
        let id = |completion: &Completion| completion.map_or_else(|it| it.id, |it| it.id);
        let on_its_way =
            |slot: &usize| self.completions.iter().any(|(on, it)| *on == rail && id(it) == *slot as u64);
        let stranded: Vec<_> =
            self.rails[rail].receives.stranded().filter(|slot| !on_its_way(slot)).collect();
        stranded.into_iter().for_each(|slot| self.release(super::Parcel { rail, slot, len: 0 }));
    }
}
