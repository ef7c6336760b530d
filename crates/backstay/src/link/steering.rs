//! Which path a link sends on, when it has RDMA lanes. No I/O, and time is an argument.

use std::time::{Duration, Instant};

use crate::fault::Blame;

/// So many failures in a row, with no frame getting through between them, are one error that repeats.
const STRIKES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Nowhere,
    /// By its place among the link's lanes.
    Lane(usize),
    Tcp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LaneState {
    /// Not wanted so far, or connecting.
    Untried,
    Lost,
    /// Up, but it has failed too recently to be preferred to anything that works.
    Resting,
    Good,
}

/// What the link's owner knows at one moment.
pub(super) struct View<'a> {
    /// Best first.
    pub lanes: &'a [LaneState],
    /// `None` if TCP may not be used; otherwise whether it is free of trouble.
    pub tcp: Option<bool>,
    /// Whether the peer may be reading our memory. A move would then make it reset the lanes that it reads on.
    pub being_read: bool,
}

pub(super) struct Steering {
    pub way: Way,
    stall_time: Duration,
    nowhere_since: Option<Instant>,
    /// Since when no frame has got through although the link has had a failure.
    troubled_since: Option<Instant>,
    strikes: u32,
    /// What the last of them blamed, and how many in a row did so.
    repeats: (Option<Blame>, u32),
}

impl Steering {
    pub fn new(stall_time: Duration) -> Self {
        Self {
            way: Way::Nowhere,
            stall_time,
            nowhere_since: None,
            troubled_since: None,
            strikes: 0,
            repeats: (None, 0),
        }
    }

    /// The way that the link should take now.
    pub fn choose(&mut self, view: &View, now: Instant) -> Way {
        let first = |state| view.lanes.iter().position(|&lane| lane == state).map(Way::Lane);
        let makeshift =
            first(LaneState::Resting).filter(|_| self.strikes < STRIKES || view.tcp != Some(true));
        let way = match self.way {
            Way::Lane(_) if view.being_read => self.way,
            Way::Tcp if view.tcp == Some(true) => first(LaneState::Good).unwrap_or(Way::Tcp),
            Way::Tcp => first(LaneState::Good).or(makeshift).unwrap_or(Way::Tcp),
            Way::Lane(_) => first(LaneState::Good).unwrap_or(self.way),
            Way::Nowhere => first(LaneState::Good).or(makeshift).unwrap_or(Way::Nowhere),
        };
        if way != Way::Nowhere {
            self.nowhere_since = None;
            return way;
        }
        self.troubled_since.get_or_insert(now);
        // A reset usually takes a millisecond, and is no reason to spill onto the management network.
        let waited = now - *self.nowhere_since.get_or_insert(now) >= self.stall_time / 4;
        let failed = view.lanes.iter().any(|&lane| lane != LaneState::Untried);
        if view.tcp.is_some() && waited && failed { Way::Tcp } else { Way::Nowhere }
    }

    /// Whether more lanes than the first should be connected.
    pub fn wants_all(&self, now: Instant) -> bool {
        self.strikes > 0 || self.nowhere_since.is_some_and(|since| now - since >= self.stall_time / 2)
    }

    /// A frame of ours has got through, or one of the peer's while none of ours waits.
    pub fn progressed(&mut self) {
        (self.troubled_since, self.strikes, self.repeats) = (None, 0, (None, 0));
    }

    /// A lane has failed. Returns whether no mend can help: the error repeats, and lies in no path.
    pub fn strike(&mut self, blame: Option<Blame>, now: Instant) -> bool {
        self.troubled_since.get_or_insert(now);
        self.strikes += 1;
        self.repeats = (blame, if self.repeats.0 == blame { self.repeats.1 + 1 } else { 1 });
        self.repeats.1 >= STRIKES && blame.is_some_and(|blame| blame != Blame::Path)
    }

    /// Whether the trouble has lasted for `timeout`, not counting the time that we were `away`. The count starts again.
    pub fn timed_out(&mut self, timeout: Duration, away: Duration, now: Instant) -> bool {
        let Some(since) = &mut self.troubled_since else { return false };
        *since = now.min(*since + away);
        let over = now - *since > timeout;
        if over {
            *since = now;
        }
        over
    }

    /// There is nothing to send, so nothing is overdue.
    pub fn rest(&mut self) {
        self.troubled_since = None;
    }
}

#[cfg(test)]
mod tests {
    use LaneState::{Good, Lost, Resting, Untried};

    use super::*;

    const STALL: Duration = Duration::from_millis(200);

    /// The way that is taken from `way` at once, and after a stall time.
    fn taken(way: Way, lanes: &[LaneState], tcp: Option<bool>, strikes: u32) -> [Way; 2] {
        let (mut steering, now) = (Steering { way, strikes, ..Steering::new(STALL) }, Instant::now());
        [now, now + STALL].map(|time| steering.choose(&View { lanes, tcp, being_read: false }, time))
    }

    #[test]
    fn a_link_takes_another_rail_then_a_resting_one_then_tcp() {
        assert_eq!(taken(Way::Nowhere, &[Resting, Good], Some(true), 1), [Way::Lane(1); 2]);
        assert_eq!(taken(Way::Nowhere, &[Resting, Lost], Some(true), 1), [Way::Lane(0); 2]);
        assert_eq!(taken(Way::Nowhere, &[Lost, Lost], Some(true), 1), [Way::Nowhere, Way::Tcp]);
        assert_eq!(taken(Way::Nowhere, &[Lost, Lost], None, 1), [Way::Nowhere; 2]);
    }

    #[test]
    fn a_slow_first_connection_does_not_spill() {
        assert_eq!(taken(Way::Nowhere, &[Untried, Untried], Some(true), 0), [Way::Nowhere; 2]);
    }

    #[test]
    fn it_moves_back_once_the_rail_has_rested_or_tcp_fails() {
        assert_eq!(taken(Way::Tcp, &[Resting], Some(true), 0), [Way::Tcp; 2]);
        assert_eq!(taken(Way::Tcp, &[Resting], Some(false), 0), [Way::Lane(0); 2]);
        assert_eq!(taken(Way::Tcp, &[Good], Some(true), 0), [Way::Lane(0); 2]);
        assert_eq!(taken(Way::Lane(1), &[Resting, Good], Some(true), 0), [Way::Lane(1); 2]);
        assert_eq!(taken(Way::Lane(1), &[Good, Good], Some(true), 0), [Way::Lane(0); 2]);
    }

    #[test]
    fn a_rail_that_connects_and_carries_nothing_is_left() {
        assert_eq!(taken(Way::Nowhere, &[Resting], Some(true), STRIKES), [Way::Nowhere, Way::Tcp]);
    }

    #[test]
    fn only_an_error_that_repeats_and_lies_in_no_path_is_final() {
        let last_of = |blame, progress| {
            let mut steering = Steering::new(STALL);
            let mut strike = || {
                if progress {
                    steering.progressed();
                }
                steering.strike(Some(blame), Instant::now())
            };
            (0..20).position(|_| strike())
        };
        assert_eq!(
            [last_of(Blame::Local, false), last_of(Blame::Local, true)],
            [Some(STRIKES as usize - 1), None]
        );
        assert_eq!(last_of(Blame::Path, false), None);
        let (mut steering, mixed) =
            (Steering::new(STALL), [Blame::Path, Blame::Path, Blame::Refused].repeat(9));
        assert!(!mixed.into_iter().any(|blame| steering.strike(Some(blame), Instant::now())));
    }
}
