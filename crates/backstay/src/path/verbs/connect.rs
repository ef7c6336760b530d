//! Sending and hearing the datagrams by which lanes connect.

use std::sync::Arc;
use std::time::Instant;

use backstay_verbs::{Completion, Connection, Destination, Error, Fabric, Far};
use zerocopy::IntoBytes;

use super::lane::DEPTH;
use super::mend::Fault;
use super::resolver::Resolved;
use super::session::{Note, Stage};
use super::signal::{Ending, Signal};
use super::{Event, Verbs};
use crate::rdma;

impl Verbs {
    pub(super) fn complete_datagram(&mut self, rail: usize, completion: Completion) {
        match self.rails[rail].datagrams.complete(completion) {
            Ok(Ok(None)) => {}
            Ok(Ok(Some(datagram))) => self.hear(rail, &datagram),
            // The way to one peer may be all that is wrong, and then its lane will find that out.
            Ok(Err(_)) => self.restart_datagrams(rail),
            Err(error) => self.lose_rail(rail, &Fault::Refused(error.to_string()), true),
        }
    }

    pub(super) fn restart_datagrams(&mut self, rail: usize) {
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
            (it.far, it.beacon) = (signal.endpoint, (signal.beacon_address.get(), signal.beacon_key.get()));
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
    pub(super) fn signal(&mut self, lane: usize, note: Note) {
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
        let (beacon_address, beacon_key) = self.rails[rail].beacon.remote();
        let signal = Signal {
            from: (self.job.rank as u32).into(),
            to: (it.peer as u32).into(),
            lane: it.place,
            ending: it.ending as u8,
            stage: note.stage as u8,
            wants_answer: note.wants_answer.into(),
            session: note.number.into(),
            connection: connection.into(),
            beacon_address: beacon_address.into(),
            beacon_key: beacon_key.into(),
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
}
