//! Two links joined by paths that drop, delay, duplicate and break, and then heal.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::protocol::{Admission, Link, Stamp};

const FRAMES: u64 = 300;
const STALL: Duration = Duration::from_millis(40);

/// One direction of one path. What is in it may still arrive long after the sender has left it.
#[derive(Default)]
struct Wire {
    packets: VecDeque<(Instant, Stamp, u64)>,
    cut: bool,
}

struct End {
    link: Link<u64>,
    wires: Vec<Wire>,
    pushed: u64,
    retired: u64,
    delivered: u64,
}

/// How often the rare branches were reached.
#[derive(Default, Debug)]
struct Marks {
    gaps: usize,
    duplicates: usize,
    old_epochs: usize,
    stalls: usize,
    breaks_in_recovery: usize,
}

impl End {
    fn new() -> Self {
        Self { link: Link::new(), wires: vec![Wire::default()], pushed: 0, retired: 0, delivered: 0 }
    }

    fn change_path(&mut self) {
        self.link.replay();
        self.wires.push(Wire::default());
    }

    fn transmit(&mut self, now: Instant, random: &mut Rng, faults: f32, marks: &mut Marks) {
        if self.pushed < FRAMES && random.bool() {
            self.pushed += 1;
            self.link.push(self.pushed);
        }
        if self.link.waited(now) > STALL {
            marks.stalls += 1;
            self.change_path();
        }
        if random.f32() < faults {
            marks.breaks_in_recovery += usize::from(self.link.has_unsent() && self.wires.len() > 1);
            match random.u8(0..3) {
                0 => self.wires.last_mut().unwrap().cut = true,
                1 => self.change_path(),
                _ => {
                    let wire = self.wires.last_mut().unwrap();
                    wire.packets.truncate(random.usize(..=wire.packets.len()));
                    self.change_path();
                }
            }
        }
        for _ in 0..random.u8(0..5) {
            let frame = self.link.next_out().map(|(stamp, value)| (stamp, *value));
            let owed = self.link.ack_urgent() || self.link.ack_due(now);
            let Some((stamp, value)) = frame.or_else(|| owed.then(|| (self.link.bare_ack(), 0))) else {
                break;
            };
            let wire = self.wires.last_mut().unwrap();
            let copies =
                if wire.cut || random.f32() < faults { 0 } else { 1 + usize::from(random.f32() < faults) };
            let longest = if random.f32() < faults { 100 } else { 3 };
            let delay = random.u64(..longest);
            wire.packets
                .extend(std::iter::repeat_n((now + Duration::from_millis(delay), stamp, value), copies));
        }
    }

    fn receive(&mut self, from: &mut End, now: Instant, marks: &mut Marks) {
        for wire in &mut from.wires {
            while let Some((_, stamp, value)) = wire.packets.pop_front_if(|(due, ..)| *due <= now) {
                self.link.handle_stamp(&stamp, |frame| {
                    self.retired += 1;
                    assert_eq!(frame, self.retired);
                    assert!(frame <= from.delivered, "a frame was let go before it arrived");
                });
                match self.link.admit(&stamp) {
                    Admission::Next => {
                        self.delivered += 1;
                        assert_eq!(value, self.delivered);
                        self.link.delivered(8);
                    }
                    Admission::Skip if stamp.sequence > self.delivered => marks.old_epochs += 1,
                    Admission::Skip => marks.duplicates += usize::from(stamp.sequence != 0),
                    Admission::Gap => {
                        marks.gaps += 1;
                        *wire = Wire { cut: true, ..Wire::default() };
                    }
                }
            }
        }
    }
}

#[test]
fn every_frame_arrives_once_and_in_order_whatever_the_paths_do() {
    let mut marks = Marks::default();
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let (rate, heals_at) = (random.f32() * 0.1, random.u64(0..1500));
        let (mut a, mut b, start) = (End::new(), End::new(), Instant::now());
        for millisecond in 0.. {
            let now = start + Duration::from_millis(millisecond);
            let faults = if millisecond < heals_at { rate } else { 0.0 };
            a.transmit(now, &mut random, faults, &mut marks);
            b.transmit(now, &mut random, faults, &mut marks);
            a.receive(&mut b, now, &mut marks);
            b.receive(&mut a, now, &mut marks);
            if millisecond > heals_at {
                // A path that is dead tells its sender so at last, as a closed socket does.
                for end in [&mut a, &mut b].into_iter().filter(|end| end.wires.last().unwrap().cut) {
                    end.change_path();
                }
            }
            if [a.retired, b.retired, a.delivered, b.delivered] == [FRAMES; 4] {
                break;
            }
            assert!(millisecond < heals_at + 3000, "seed {seed} does not finish after the paths heal");
        }
    }
    let Marks { gaps, duplicates, old_epochs, stalls, breaks_in_recovery } = marks;
    assert!([gaps, duplicates, old_epochs, stalls, breaks_in_recovery].iter().all(|&n| n > 20), "{marks:?}");
}
