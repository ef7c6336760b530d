//! What befalls a whole rail: its port's events, and its return to use.

use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use backstay_fault::Event as PortEvent;
use backstay_verbs::{Completion, Scope};

use super::mend::Fault;
use super::rail::{Outage, Rail};
use super::session::Stage;
use super::{Event, Verbs, budget};
use crate::rdma;

const OUTAGE_POLL: Duration = Duration::from_millis(100);

impl Verbs {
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

    pub(super) fn read_events(&mut self, rail: usize) {
        loop {
            let event = match self.rails[rail].port.event() {
                Ok(Some(event)) => event,
                Ok(None) => return,
                Err(error) => {
                    self.stop_listening(rail);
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
    pub(super) fn review(&mut self, rail: usize, now: Instant) {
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
        self.stop_listening(rail);
        self.lanes.iter_mut().filter(|lane| lane.rail == rail).for_each(|lane| lane.connection = None);
        self.completions.retain(|(on, _)| *on != rail);
        self.events.retain(|event| !matches!(event, Event::Arrived { parcel, .. } if parcel.rail == rail));
        self.rails[rail] = fresh;
        Some(())
    }

    /// Once resets have stranded a good part of a rail's receive buffers, resets all its lanes and takes them back.
    pub(super) fn reclaim(&mut self, rail: usize) {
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
