//! The life of one connection on one rail: agreeing on it, noticing that it has stalled, and resting it. No I/O.
//!
//! Each incarnation of the connection is a numbered session. The two ends tell each other their session and stage in
//! datagrams on the rail itself, which may be lost, doubled or late. The higher session always wins.

#[cfg(test)]
mod simulation;

use std::time::{Duration, Instant};

/// Probes that must go unanswered for a stall. They are counted, not timed, so that a pause of our own is no stall.
const PROBES: u32 = 5;
/// Stall times after which a connection is given up although its probes pass, as when only large packets are lost.
const STUCK: u32 = 40;
/// Stall times after which a rail that has never answered is reported.
const NEVER_ANSWERED: u32 = 8;
/// The longest rest, in stall times.
const LONGEST_REST: u32 = 128;
const FIRST_REPEAT: Duration = Duration::from_millis(4);
const LAST_REPEAT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The session is over, or there has been none.
    Down,
    /// Our queue pair is reset, and waits to learn the peer's.
    Offering,
    /// Ours is connected and may receive. The peer's may not be yet.
    Ready,
    /// Both are connected.
    Up,
}

/// What one end tells the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub number: u32,
    pub stage: Stage,
    pub wants_answer: bool,
}

/// What the owner must do after a note, in this order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Heard {
    /// The peer has left the session that our queue pair is connected for: reset it.
    pub reset: bool,
    pub connect: bool,
    pub answer: bool,
}

/// What the owner must do because time has passed.
#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    Send(Note),
    /// Nothing has completed for this long: end the session.
    Stalled(Duration),
    /// Offers have gone unanswered for this long. They go on, and this is not said again.
    Unanswered(Duration),
}

pub struct Session {
    number: u32,
    stage: Stage,
    stall_time: Duration,
    /// When to offer, repeat an offer, or probe.
    next_note: Option<Instant>,
    /// Notes sent since the stage began or the peer last answered.
    unanswered: u32,
    /// Since when requests have been outstanding with none completing.
    waiting_since: Option<Instant>,
    heard_at: Option<Instant>,
    /// Since when it has been offered, unless that has been reported.
    offered_since: Option<Instant>,
    has_worked: bool,
    rest: Duration,
    rested_at: Option<Instant>,
}

impl Session {
    pub fn new(stall_time: Duration) -> Self {
        Self {
            number: 0,
            stage: Stage::Down,
            stall_time,
            next_note: None,
            unanswered: 0,
            waiting_since: None,
            heard_at: None,
            offered_since: None,
            has_worked: false,
            rest: Duration::ZERO,
            rested_at: None,
        }
    }

    #[inline]
    pub fn number(&self) -> u32 {
        self.number
    }

    #[inline]
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether it is up, and has stayed up for the rest that its past failures have earned it.
    pub fn is_rested(&self, now: Instant) -> bool {
        self.stage == Stage::Up && self.rested_at.is_some_and(|rested| now >= rested)
    }

    pub fn note(&self) -> Note {
        let wants_answer = matches!(self.stage, Stage::Offering | Stage::Ready);
        Note { number: self.number, stage: self.stage, wants_answer }
    }

    /// Whether it is down and nobody has asked for it.
    pub fn is_idle(&self) -> bool {
        self.stage == Stage::Down && self.next_note.is_none()
    }

    /// Has a new session offered at `time`, if this one is over.
    pub fn offer_at(&mut self, time: Instant) {
        if self.stage == Stage::Down {
            self.next_note = Some(time);
        }
    }

    /// Ends the session. The owner resets the queue pair, sends the note, and says when to offer again.
    pub fn end(&mut self) {
        self.enter(Stage::Down, None);
    }

    /// Counts a failure against the rail: it rests twice as long, unless it had served well since the last one.
    pub fn blame(&mut self, now: Instant) {
        let served =
            self.rested_at.take().map_or(Duration::ZERO, |rested| now.saturating_duration_since(rested));
        let forgiven = served.div_duration_f32(self.rest.max(self.stall_time) * 8) as u32;
        self.rest = (self.rest * 2 / 4u32.pow(forgiven.min(8)))
            .clamp(self.stall_time, self.stall_time * LONGEST_REST);
    }

    pub fn handle_note(&mut self, note: Note, now: Instant) -> Heard {
        let mut heard = Heard { answer: note.wants_answer, ..Heard::default() };
        if note.number > self.number || (note.number == self.number && note.stage == Stage::Down) {
            heard.reset = self.stage >= Stage::Ready;
            self.number = note.number;
            match note.stage {
                Stage::Down if self.stage == Stage::Down => {}
                Stage::Down => self.enter(Stage::Down, Some(now + FIRST_REPEAT)),
                _ => self.offer(now),
            }
        }
        if note.number == self.number && self.stage != Stage::Down {
            if self.stage == Stage::Offering {
                self.enter(Stage::Ready, Some(now + FIRST_REPEAT));
                (heard.connect, heard.answer) = (true, true);
            }
            if note.stage >= Stage::Ready {
                self.confirm(now);
                (self.heard_at, self.unanswered) = (Some(now), 0);
            }
        }
        heard
    }

    /// The peer is known to be connected: it has said so, or its data has arrived.
    pub fn confirm(&mut self, now: Instant) {
        if self.stage == Stage::Ready {
            self.enter(Stage::Up, None);
            self.has_worked = true;
            self.rested_at.get_or_insert(now + self.rest);
        }
    }

    /// Says, from time to time, whether requests are outstanding, and whether any has completed since the last call.
    pub fn observe(&mut self, outstanding: bool, progressed: bool, now: Instant) {
        if self.stage == Stage::Up && (progressed || !outstanding || self.waiting_since.is_none()) {
            self.waiting_since = outstanding.then_some(now);
            self.next_note = outstanding.then(|| now + self.stall_time / 2);
            self.unanswered = 0;
        }
    }

    /// When `poll` next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        self.next_note
    }

    pub fn poll(&mut self, now: Instant) -> Option<Due> {
        self.next_note.filter(|&time| now >= time)?;
        match self.stage {
            Stage::Up => return Some(self.probe(now)),
            Stage::Down => {
                self.number += 1;
                self.offer(now);
            }
            Stage::Offering | Stage::Ready => {}
        }
        // At the start of a job the peer may be slow, and flooded with offers.
        let (offers, stalls) = if self.has_worked { (PROBES, 1) } else { (2 * PROBES, NEVER_ANSWERED) };
        let overdue =
            |since: &mut Instant| self.unanswered >= offers && now - *since >= self.stall_time * stalls;
        if let Some(since) = self.offered_since.take_if(overdue) {
            return Some(Due::Unanswered(now - since));
        }
        self.next_note = Some(now + LAST_REPEAT.min(FIRST_REPEAT * (1 << self.unanswered.min(8))));
        self.unanswered = self.unanswered.saturating_add(1);
        Some(Due::Send(self.note()))
    }

    /// Congestion and a slow receiver hold requests up too, but then probes are answered.
    fn probe(&mut self, now: Instant) -> Due {
        let since = self.waiting_since.unwrap_or(now);
        let silent_for = now - self.heard_at.map_or(since, |heard| heard.max(since));
        let stuck = now - since >= self.stall_time * STUCK && silent_for < self.stall_time;
        if stuck || (self.unanswered >= PROBES && silent_for >= self.stall_time) {
            return Due::Stalled(now - since);
        }
        self.unanswered += 1;
        self.next_note = Some(now + self.stall_time / (2 * PROBES));
        Due::Send(Note { wants_answer: true, ..self.note() })
    }

    fn offer(&mut self, now: Instant) {
        self.enter(Stage::Offering, Some(now));
        self.offered_since = Some(now);
    }

    fn enter(&mut self, stage: Stage, next_note: Option<Instant>) {
        (self.stage, self.next_note, self.unanswered, self.waiting_since) = (stage, next_note, 0, None);
    }
}
