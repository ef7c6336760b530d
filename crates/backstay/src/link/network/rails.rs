//! The part of the network that runs links over RDMA lanes, and moves them between lanes and TCP.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use smallvec::SmallVec;
use zerocopy::IntoBytes;

use super::Network;
use crate::boot::Job;
use crate::fault::Evidence;
use crate::frame::Sink;
use crate::link::pieces::{Cutter, PREFIX, Prefix};
use crate::link::pulls::{Intake, Rdma};
use crate::link::remote::Remote;
use crate::link::steering::{LaneState, Steering, View, Way};
use crate::link::stream::{Bytes, Endpoint};
use crate::path::verbs::{Event, MOST_LANES, Verbs};
use crate::settings::Settings;
use crate::watch::LinkEvent;
use crate::{Class, Error, Result};

/// Bounded, so that a fast sender does not keep the engine from its other work.
const BURST: usize = 256;

/// Sockets and timers are seen to once in so many polls, unless the sockets are busy.
const SOCKETS_EVERY: u32 = 32;

/// Opens this host's ports, if it has any and may use them. One that cannot use those that it has says why.
pub(super) fn open(job: &Arc<Job>) -> Result<Option<Verbs>> {
    let (paths, host) = (job.settings.paths, job.roster.host_name(job.roster.host_of(job.rank)));
    if !paths.verbs {
        return Ok(None);
    }
    let problems = match Verbs::open(job)? {
        Ok(verbs) => return Ok(Some(verbs)),
        Err(problems) => problems.join("; "),
    };
    if !paths.tcp {
        let why = if problems.is_empty() { "it has no RDMA device" } else { &problems };
        return Err(Error::new(
            Class::Setting,
            format!("BACKSTAY_PATHS rules out tcp, but {host} cannot use verbs: {why}"),
        ));
    }
    if !problems.is_empty() && job.roster.local_index(job.rank) == 0 {
        eprintln!("backstay: {host} uses TCP, not RDMA: {problems}");
    }
    Ok(None)
}

/// What a link has if a rail leads to its peer.
pub(in crate::link) struct Rails {
    lanes: Range<usize>,
    pub steering: Steering,
    intake: Intake,
    cutter: Cutter,
    /// How many frames had got through at the last tick, and since when that has been so.
    progress: (u64, Option<Instant>),
    /// How many of them were ours.
    acknowledged: u64,
    /// Why each lane failed last, since a frame last got through.
    evidence: Vec<(usize, Vec<Evidence>)>,
}

impl Rails {
    pub fn to(peer: usize, verbs: &mut Verbs, settings: &Settings) -> Option<Box<Self>> {
        let lanes = Some(verbs.lanes_to(peer)).filter(|lanes| !lanes.is_empty())?;
        let (steering, intake) = (Steering::new(settings.stall_time), Intake::new(lanes.clone()));
        Some(Box::new(Self {
            lanes,
            steering,
            intake,
            cutter: Cutter::default(),
            progress: (0, None),
            acknowledged: 0,
            evidence: Vec::new(),
        }))
    }

    /// The lane that it sends on.
    #[inline]
    pub fn carrier(&self) -> Option<usize> {
        if let Way::Lane(place) = self.steering.way { Some(self.lanes.start + place) } else { None }
    }

    /// Whether a timer will have something to do.
    pub fn restless(&self, end: &Endpoint) -> bool {
        self.progress != (end.link.progress(), None)
    }

    fn note_progress(&mut self, end: &Endpoint, now: Instant) {
        if self.progress.0 != end.link.progress() {
            self.progress = (end.link.progress(), Some(now));
            // While our own frames are stuck, those that arrive do not show that the trouble is over.
            let before = std::mem::replace(&mut self.acknowledged, end.link.acknowledged());
            if self.acknowledged != before || end.link.settled() {
                self.steering.progressed();
                self.evidence.clear();
            }
        }
    }

    pub fn evidence(&self) -> impl Iterator<Item = Evidence> {
        self.evidence.iter().flat_map(|(_, evidence)| evidence.clone())
    }
}

#[inline]
fn send(verbs: &mut Verbs, lane: usize, prefix: &Prefix, body: &[u8]) {
    verbs.send(lane, PREFIX + body.len(), |message| {
        message[..PREFIX].copy_from_slice(prefix.as_bytes());
        message[PREFIX..].copy_from_slice(body);
    });
}

fn state(verbs: &Verbs, lane: usize, now: Instant) -> LaneState {
    match (verbs.is_up(lane), verbs.is_rested(lane, now), verbs.is_lost(lane)) {
        (true, true, _) => LaneState::Good,
        (true, false, _) => LaneState::Resting,
        (false, _, true) => LaneState::Lost,
        (false, _, false) => LaneState::Untried,
    }
}

impl Network {
    #[inline]
    fn over_rails(&mut self, peer: usize) -> Option<(&mut Rdma, &mut Rails, &mut Endpoint)> {
        let Remote { rails, end, .. } = self.remotes[peer].as_deref_mut()?;
        Some((self.rdma.as_mut()?, rails.as_deref_mut()?, end))
    }

    /// Sends what is queued for a peer whose link is not on TCP.
    pub(super) fn write_to_rails(&mut self, peer: usize, acknowledge: bool) {
        let (departing, mut moves) = (self.departing, 0);
        let Some((rdma, rails, end)) = self.over_rails(peer) else { return };
        let Some(lane) = rails.carrier() else {
            return self.steer(peer, Instant::now());
        };
        while (end.link.has_unsent() || !rails.cutter.is_idle()) && rdma.verbs.has_room(lane) {
            let Some((prefix, frame)) = rails.cutter.next(&mut end.link, departing) else { break };
            match prefix.is_first().then(|| rdma.offer(lane, frame)).flatten() {
                Some(source) => send(&mut rdma.verbs, lane, &Prefix::offering(prefix), source.as_bytes()),
                None => send(&mut rdma.verbs, lane, &prefix, rails.cutter.cut(&prefix, frame)),
            }
            moves += 1;
        }
        if acknowledge && (end.link.owes_ack() || departing && moves == 0) && rdma.verbs.has_room(lane) {
            send(&mut rdma.verbs, lane, &Prefix::acknowledgement(&mut end.link, departing), &[]);
        }
        self.moves += moves;
    }

    #[inline]
    pub(super) fn poll_with_rails(&mut self, sink: &mut impl Sink, thorough: bool) {
        // A thorough poll comes before a sleep.
        if let Some(rdma) = self.rdma.as_mut().filter(|_| thorough) {
            rdma.verbs.arm();
        }
        self.poll_rails(sink);
        if thorough || self.polls.is_multiple_of(SOCKETS_EVERY) {
            self.rdma.iter_mut().for_each(|rdma| rdma.verbs.tick(Instant::now(), thorough));
            let before = self.moves;
            self.poll_all(sink);
            if self.moves != before {
                self.polls = SOCKETS_EVERY - 1;
            }
            self.poll_rails(sink);
        }
    }

    #[inline]
    pub(super) fn poll_rails(&mut self, sink: &mut impl Sink) {
        for _ in 0..BURST {
            let Some(event) = self.rdma.as_mut().and_then(|rdma| rdma.verbs.poll()) else { return };
            self.moves += 1;
            self.handle(event, sink);
        }
    }

    fn handle(&mut self, event: Event, sink: &mut impl Sink) {
        let (lane, departing) = (event.lane(), self.departing);
        let Some(peer) = self.rdma.as_ref().map(|rdma| rdma.verbs.peer_of(lane)) else { return };
        self.remote(peer);
        let Some((rdma, rails, end)) = self.over_rails(peer) else {
            if let (Event::Arrived { parcel, .. }, Some(rdma)) = (event, &mut self.rdma) {
                rdma.verbs.release(parcel);
            }
            return;
        };
        let mut writable = false;
        match event {
            Event::Arrived { parcel, .. } => {
                let sound = rails.intake.take(lane, rdma.verbs.bytes(&parcel), end, sink);
                rdma.verbs.release(parcel);
                if sound.is_none() {
                    rdma.verbs.interrupt(lane);
                }
            }
            Event::Read { .. } => rails.intake.read_done(lane),
            Event::Open { .. } => writable = true,
            Event::Down { .. } => {
                rails.intake.lane_down(lane, &mut rdma.verbs);
                if rails.carrier() == Some(lane) {
                    end.link.replay();
                    (rails.steering.way, writable) = (Way::Nowhere, true);
                }
            }
            Event::Lost { why, evidence, .. } => return self.lose_lane(peer, lane, why, evidence),
            Event::Back { .. } => {
                let path = rdma.verbs.name(lane);
                return self.events.push((peer, LinkEvent::Back { path }));
            }
            Event::Left { .. } => return self.close(peer),
        }
        if rails.intake.is_pulling() {
            rails.intake.advance(rdma, end, sink);
        }
        let acknowledge = end.link.ack_urgent() || departing && end.link.owes_ack();
        if writable || acknowledge {
            self.write(peer, acknowledge);
        }
    }

    /// Frames have come over TCP. If they are replays of some that are being read, those reads must end.
    pub(super) fn review_pulls(&mut self, peer: usize, sink: &mut impl Sink) {
        if let Some((rdma, rails, end)) = self.over_rails(peer) {
            rails.intake.advance(rdma, end, sink);
        }
    }

    /// Ends every adapter's writes into buffers that receive from `peer`.
    pub fn withdraw(&mut self, peer: usize) {
        if let Some((rdma, rails, _)) = self.over_rails(peer) {
            rails.intake.withdraw(&mut rdma.verbs);
        }
    }

    /// Ends `peer`'s reads of our memory. Whatever it had been offered is offered again, if it is still kept.
    pub(super) fn interrupt_lanes(&mut self, peer: usize) {
        if let Some((rdma, rails, _)) = self.over_rails(peer) {
            rails.intake.withdraw(&mut rdma.verbs);
            rails.lanes.clone().for_each(|lane| rdma.verbs.interrupt(lane));
        }
    }

    /// Has memory from the library's allocator stay registered, once it has been used.
    ///
    /// # Safety
    /// It stays mapped until `forget`.
    pub unsafe fn keep(&mut self, start: *const u8, len: usize) {
        // SAFETY: the caller's promise.
        self.rdma.iter_mut().for_each(|rdma| unsafe { rdma.keep(start, len) });
    }

    /// Tells the peers that this rank has gone.
    pub fn leave(&mut self) {
        self.rdma.iter_mut().for_each(|rdma| rdma.verbs.leave());
    }

    pub(super) fn health_on_rails(&self, remote: &Remote) -> String {
        let (Some(Rdma { verbs, .. }), Some(rails)) = (&self.rdma, &remote.rails) else {
            return String::new();
        };
        let lost = rails
            .lanes
            .clone()
            .filter(|&lane| verbs.is_lost(lane))
            .map(|lane| format!(", {} is down", verbs.name(lane)));
        let state = rails.carrier().map_or("connecting".into(), |lane| format!("up on {}", verbs.name(lane)));
        state + &lost.collect::<String>()
    }

    pub fn forget(&mut self, start: *const u8) {
        self.rdma.iter_mut().for_each(|rdma| rdma.forget(start));
    }

    #[cold]
    fn lose_lane(&mut self, peer: usize, lane: usize, why: String, evidence: Vec<Evidence>) {
        let (now, heal) = (Instant::now(), self.job.settings.heal);
        let Some((rdma, rails, end)) = self.over_rails(peer) else { return };
        rails.note_progress(end, now);
        let hopeless = rails.steering.strike(evidence[0].blame(), now);
        rails.evidence.retain(|(other, _)| *other != lane);
        rails.evidence.push((lane, evidence.clone()));
        let path = rdma.verbs.name(lane);
        if end.departing && !hopeless {
            // The peer has most likely left. If so the dial is refused, and that closes the link quietly.
            self.dial(peer);
        } else if hopeless || !heal {
            self.close(peer);
            self.events.push((peer, LinkEvent::Failed { evidence }));
        } else {
            self.events.push((peer, LinkEvent::Lost { path, why, evidence }));
        }
    }

    /// Moves the link to the best way that there is, and asks for lanes if it has none.
    fn steer(&mut self, peer: usize, now: Instant) {
        let may_use_tcp = self.job.settings.paths.tcp;
        let (Some(Rdma { verbs, .. }), Some(remote)) = (&mut self.rdma, self.remotes[peer].as_deref_mut())
        else {
            return;
        };
        let (Some(rails), link) = (remote.rails.as_deref_mut(), &mut remote.end.link) else { return };
        let before = rails.steering.way;
        // TCP is left between frames, as the peer may go on sending on that connection.
        let mid_frame = remote.outage.is_none() && remote.current.as_ref().is_some_and(|it| it.is_full());
        let needless = link.settled() && !link.owes_ack();
        if before == Way::Tcp && mid_frame || before == Way::Nowhere && needless {
            return;
        }
        let lanes: SmallVec<[_; MOST_LANES]> =
            rails.lanes.clone().map(|lane| state(verbs, lane, now)).collect();
        let being_read = rails.carrier().is_some()
            && link.kept_mut().any(|(_, frame)| matches!(frame.bytes, Bytes::Borrowed(..)));
        let tcp = may_use_tcp.then_some(remote.outage.as_ref().is_none_or(|outage| !outage.announced));
        let way = rails.steering.choose(&View { lanes: &lanes, tcp, being_read }, now);
        if rails.carrier().is_none() && !matches!(way, Way::Lane(_)) {
            let wanted = if way == Way::Tcp || rails.steering.wants_all(now) { MOST_LANES } else { 1 };
            rails.lanes.clone().take(wanted).for_each(|lane| verbs.want(lane));
        }
        if way != before {
            (rails.steering.way, rails.cutter) = (way, Cutter::default());
            link.replay();
            if before == Way::Tcp {
                remote.current.take_if(|connection| connection.is_full());
                remote.outage = None;
            }
            self.write(peer, true);
        }
    }

    pub(super) fn tick_rails(&mut self, peer: usize, now: Instant, away: Duration) {
        let (stall_time, peer_timeout) = (self.job.settings.stall_time, self.job.settings.peer_timeout);
        let Some((rdma, rails, end)) = self.over_rails(peer) else { return };
        rails.note_progress(end, now);
        let settled = end.link.settled();
        // When traffic stops, every lane is tested, so that both ends learn of a cut at once, and of all rails.
        // While frames wait for an answer that goes on, since only a request can find that a lane is dead.
        let quiet_since = if settled { rails.progress.1 } else { Some(*rails.progress.1.get_or_insert(now)) };
        if quiet_since.is_some_and(|since| now - since >= stall_time / 4) {
            rails.progress.1 = None;
            rails.lanes.clone().for_each(|lane| rdma.verbs.touch(lane));
        }
        // The count goes on over TCP, or a link that moves between two dead ways would never time out.
        if settled {
            rails.steering.rest();
        } else if rails.steering.timed_out(peer_timeout, away, now) {
            // The watcher may know better, as of a debugger, so the mending goes on until it closes the link.
            let (evidence, departing) = (rails.evidence().collect(), end.departing);
            self.events.push((peer, LinkEvent::Failed { evidence }));
            if departing {
                self.dial(peer);
            }
        }
        self.steer(peer, now);
    }
}
