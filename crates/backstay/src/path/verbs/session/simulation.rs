//! Two ends over a rail that loses, doubles and delays notes, with time that jumps.

use super::*;

const STALL: Duration = Duration::from_millis(250);
const STEP: Duration = Duration::from_millis(1);

struct Rail {
    now: Instant,
    ends: [Session; 2],
    /// The session for which each end's queue pair is connected.
    connected: [Option<u32>; 2],
    /// The last session for which it ever was.
    last_connected: [u32; 2],
    in_flight: Vec<(Instant, usize, Note)>,
    loss: f32,
    longest_delay: u64,
    random: fastrand::Rng,
    reports: Vec<Due>,
    notes: usize,
}

impl Rail {
    fn new(seed: u64) -> Self {
        let now = Instant::now();
        let mut ends = [Session::new(STALL), Session::new(STALL)];
        ends[0].offer_at(now);
        let (connected, last_connected, random) = ([None; 2], [0; 2], fastrand::Rng::with_seed(seed));
        let (in_flight, reports) = (Vec::new(), Vec::new());
        Self {
            now,
            ends,
            connected,
            last_connected,
            in_flight,
            loss: 0.0,
            longest_delay: 1,
            random,
            reports,
            notes: 0,
        }
    }

    fn up() -> Self {
        let mut rail = Self::new(0);
        rail.run(STALL);
        assert!(rail.is_up());
        rail
    }

    fn is_up(&self) -> bool {
        self.ends.iter().all(|end| end.stage() == Stage::Up) && self.connected[0] == self.connected[1]
    }

    fn send(&mut self, from: usize, note: Note) {
        self.notes += 1;
        let doubled = self.loss > 0.0 && self.random.f32() < 0.1;
        for _ in 0..=usize::from(doubled) {
            if self.random.f32() >= self.loss {
                let delay = Duration::from_millis(self.random.u64(..=self.longest_delay));
                self.in_flight.push((self.now + delay, 1 - from, note));
            }
        }
    }

    fn fail(&mut self, end: usize) {
        self.ends[end].end();
        self.ends[end].blame(self.now);
        self.ends[end].offer_at(self.now + STEP);
        self.connected[end] = None;
        self.send(end, self.ends[end].note());
    }

    fn deliver(&mut self, end: usize, note: Note) {
        let heard = self.ends[end].handle_note(note, self.now);
        let number = self.ends[end].number();
        if heard.reset {
            self.connected[end] = None;
        }
        if heard.connect {
            assert_eq!(self.connected[end], None, "connected without a reset");
            assert!(number > self.last_connected[end], "a session's packet numbers were used twice");
            (self.connected[end], self.last_connected[end]) = (Some(number), number);
        }
        if heard.answer {
            self.send(end, self.ends[end].note());
        }
        let stage = self.ends[end].stage();
        assert_eq!(self.connected[end], (stage >= Stage::Ready).then_some(number));
        assert!(
            stage != Stage::Up || self.last_connected[1 - end] >= number,
            "up before the peer had connected"
        );
    }

    fn run(&mut self, time: Duration) {
        for _ in 0..time.as_millis() {
            self.now += STEP;
            let now = self.now;
            for (_, end, note) in self.in_flight.extract_if(.., |flight| flight.0 <= now).collect::<Vec<_>>()
            {
                self.deliver(end, note);
            }
            for end in 0..2 {
                match self.ends[end].poll(now) {
                    Some(Due::Send(note)) => self.send(end, note),
                    Some(stall @ Due::Stalled(_)) => {
                        self.reports.push(stall);
                        self.fail(end);
                    }
                    other => self.reports.extend(other),
                }
            }
        }
    }
}

#[test]
fn the_ends_agree_soon_after_any_storm_and_then_fall_quiet() {
    for seed in 0..300 {
        let mut rail = Rail::new(seed);
        for _ in 0..20 {
            (rail.loss, rail.longest_delay) = (rail.random.f32() * 1.2, rail.random.u64(1..100));
            let (end, time) = (rail.random.usize(..2), rail.random.u64(..60));
            if rail.random.bool() && rail.ends[end].stage() >= Stage::Ready {
                rail.fail(end);
            }
            rail.run(Duration::from_millis(time));
        }
        (rail.loss, rail.longest_delay) = (0.0, 1);
        rail.run(Duration::from_millis(500));
        assert!(rail.is_up(), "seed {seed}");
        let notes = rail.notes;
        rail.run(STALL);
        assert_eq!(rail.notes, notes, "seed {seed}");
    }
}

#[test]
fn a_cut_is_a_stall_after_the_stall_time() {
    let mut rail = Rail::up();
    rail.loss = 1.0;
    rail.ends[0].observe(true, false, rail.now);
    rail.run(STALL + 9 * STEP);
    assert_eq!(rail.reports, [Due::Stalled(STALL)]);
}

#[test]
fn a_slow_or_lossy_rail_is_no_stall_until_it_is_hopeless() {
    let mut rail = Rail::up();
    (rail.loss, rail.longest_delay) = (0.05, 50);
    rail.ends[0].observe(true, false, rail.now);
    rail.run(STALL * (STUCK - 1));
    assert_eq!(rail.reports, []);
    rail.run(2 * STALL);
    assert!(matches!(rail.reports[..], [Due::Stalled(_)]));
}

#[test]
fn a_pause_of_our_own_is_no_stall() {
    let mut rail = Rail::up();
    rail.ends[0].observe(true, false, rail.now);
    rail.now += Duration::from_secs(3600);
    rail.run(STEP);
    rail.ends[0].observe(false, true, rail.now);
    rail.run(2 * STALL);
    assert_eq!(rail.reports, []);
}

#[test]
fn a_rail_that_never_answers_is_reported_once_and_still_tried() {
    let mut rail = Rail::new(0);
    rail.loss = 1.0;
    rail.run(STALL * 30);
    assert!(matches!(rail.reports[..], [Due::Unanswered(_)]));
    rail.loss = 0.0;
    rail.run(STALL);
    assert!(rail.is_up());
}

#[test]
fn a_flapping_rail_rests_longer_each_time_and_good_service_is_remembered() {
    let mut rail = Rail::up();
    let mut rest_after = |service: Duration| {
        rail.run(service);
        rail.fail(0);
        let failed = rail.now;
        while !rail.ends[0].is_rested(rail.now) {
            rail.run(STEP);
        }
        (rail.now - failed).div_duration_f32(STALL).round() as u32
    };
    assert_eq!([STEP, STEP, STEP, STEP, STALL * 200].map(&mut rest_after), [1, 2, 4, 8, 1]);
}
