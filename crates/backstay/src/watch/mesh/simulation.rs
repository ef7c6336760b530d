//! The real protocol between simulated hosts, with faults drawn from a seed.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use fastrand::Rng;

use super::*;
use crate::fault::{Ending, Exit, Fact};

/// The shortest timeout at which the protocol runs at its usual pace.
const TIMEOUT: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    RankDies,
    /// Their processes end and their kernels say so.
    HostsDie,
    HostsFreeze,
    Partition,
    /// These three are no failure.
    BriefFreeze,
    BriefPartition,
    NeighboursCut,
    /// It heals at about the timeout, so it may end either way.
    LateHeal,
}

const FAILURES: [Fault; 4] = [Fault::RankDies, Fault::HostsDie, Fault::HostsFreeze, Fault::Partition];
const SCARES: [Fault; 4] = [Fault::BriefFreeze, Fault::BriefPartition, Fault::NeighboursCut, Fault::LateHeal];

enum Event {
    Timer,
    Message(usize, Message),
    Gone(usize),
}

struct Host {
    mesh: Mesh,
    timer: Option<Instant>,
    is_up: bool,
    side: bool,
    /// How far its clock is behind, for the time that it was frozen.
    behind: Duration,
    /// When it first named a silent host, and when it last learned of a failure.
    named: Option<Instant>,
    learned: Option<Instant>,
}

struct World {
    random: Rng,
    roster: Arc<Roster>,
    hosts: Vec<Host>,
    now: Instant,
    queue: BinaryHeap<Reverse<(Instant, usize, usize)>>,
    events: Vec<Option<Event>>,
    cut: BTreeSet<(usize, usize)>,
    loss: f32,
    sent: usize,
}

/// From the fault on.
#[derive(Clone, Copy, Default)]
struct Cost {
    named: Duration,
    learned: Duration,
    messages_a_host: f64,
}

impl World {
    fn new(roster: &Arc<Roster>, seed: u64) -> Self {
        let (now, mut random) = (Instant::now(), Rng::with_seed(seed));
        let host = |me| {
            let start = now + Duration::from_millis(random.u64(..400));
            let mesh = Mesh::new(start, me, roster.clone(), Pace::new(TIMEOUT));
            Host {
                mesh,
                timer: None,
                is_up: true,
                side: false,
                behind: Duration::ZERO,
                named: None,
                learned: None,
            }
        };
        let hosts = (0..roster.hosts()).map(host).collect();
        let (roster, queue, events, cut) = (roster.clone(), BinaryHeap::new(), Vec::new(), BTreeSet::new());
        let mut world = Self { random, roster, hosts, now, queue, events, cut, loss: 0.0, sent: 0 };
        (0..world.hosts.len()).for_each(|host| world.schedule(now, host, Event::Timer));
        world.run(Duration::from_secs(1));
        world
    }

    fn schedule(&mut self, at: Instant, host: usize, event: Event) {
        self.queue.push(Reverse((at, self.events.len(), host)));
        self.events.push(Some(event));
    }

    fn latency(&mut self) -> Instant {
        self.now + Duration::from_micros(self.random.u64(50..1000))
    }

    fn run(&mut self, time: Duration) {
        let end = self.now + time;
        while let Some(&Reverse((at, event, me))) = self.queue.peek().filter(|next| next.0.0 <= end) {
            self.queue.pop();
            self.now = at;
            let (event, host) = (self.events[event].take().unwrap(), &mut self.hosts[me]);
            host.timer.take_if(|due| *due <= at);
            if host.is_up {
                match event {
                    Event::Timer => {}
                    Event::Message(from, message) => {
                        host.mesh.handle_message(at - host.behind, from, message)
                    }
                    Event::Gone(other) => host.mesh.handle_gone(other),
                }
                self.advance(me);
            }
        }
        self.now = end;
    }

    fn advance(&mut self, me: usize) {
        let (now, behind) = (self.now, self.hosts[me].behind);
        self.hosts[me].mesh.advance(now - behind);
        while let Some(output) = self.hosts[me].mesh.poll() {
            match output {
                Output::Send(to, message) => {
                    self.sent += 1;
                    let is_cut = self.hosts[me].side != self.hosts[to].side || self.cut.contains(&(me, to));
                    if !is_cut && self.random.f32() >= self.loss {
                        let at = self.latency();
                        self.schedule(at, to, Event::Message(me, message));
                    }
                }
                Output::Learned(_) => self.hosts[me].learned = Some(now),
                Output::Silent(_) => _ = self.hosts[me].named.get_or_insert(now),
                _ => {}
            }
        }
        if let Some(due) = self.hosts[me].mesh.deadline().map(|due| due + behind)
            && self.hosts[me].timer.is_none_or(|timer| due < timer)
        {
            assert!(due > now, "host {me} would spin");
            self.hosts[me].timer = Some(due);
            self.schedule(due, me, Event::Timer);
        }
    }

    /// Fewer than half of the hosts, or the one of two: a few here and there, or a rack; often with host 0.
    fn victims(&mut self) -> BTreeSet<usize> {
        let hosts = self.hosts.len();
        let most = ((hosts - 1) / 2).max(1);
        let count = if self.random.u8(..4) == 0 {
            self.random.usize(1..=most)
        } else {
            self.random.usize(1..=most.min(3))
        };
        let first = if self.random.bool() { 0 } else { self.random.usize(..hosts) };
        match self.random.bool() {
            true => (first..first + count).map(|host| host % hosts).collect(),
            false => (1..count).map(|_| self.random.usize(..hosts)).chain([first]).collect(),
        }
    }

    /// Applies `fault` and lets it play out. Returns the ranks that are at fault.
    fn suffer(&mut self, fault: Fault) -> BTreeSet<usize> {
        // Of two hosts that are cut apart, the first goes on.
        let is_tie = self.hosts.len() == 2 && matches!(fault, Fault::Partition | Fault::LateHeal);
        let victims = if is_tie { BTreeSet::from([1]) } else { self.victims() };
        let mut guilty: BTreeSet<usize> =
            victims.iter().flat_map(|&it| self.roster.ranks_on(it)).copied().collect();
        for &victim in &victims {
            match fault {
                Fault::RankDies => {}
                Fault::HostsDie | Fault::HostsFreeze | Fault::BriefFreeze => self.hosts[victim].is_up = false,
                Fault::Partition | Fault::BriefPartition | Fault::LateHeal => self.hosts[victim].side = true,
                Fault::NeighboursCut => {
                    let next = (victim + 1) % self.hosts.len();
                    self.cut.extend(
                        [(victim, next), (next, victim)].into_iter().filter(|_| self.hosts.len() > 8),
                    );
                }
            }
            for other in 0..self.hosts.len() {
                if fault == Fault::HostsDie && self.hosts[other].mesh.is_neighbour(victim) {
                    let at = self.latency();
                    self.schedule(at, other, Event::Gone(victim));
                }
            }
        }
        if fault == Fault::RankDies {
            guilty = victims.iter().map(|&host| self.roster.ranks_on(host)[0]).take(3).collect();
            for &rank in &guilty {
                let (host, fact) = (self.roster.host_of(rank), Fact::Exit(Exit::new(Ending::Signal(9))));
                self.hosts[host].mesh.publish(Arc::new(verdicts::rank_lost(
                    &self.roster,
                    rank,
                    fact,
                    Vec::new(),
                )));
                self.advance(host);
            }
        }
        let lasting = match fault {
            Fault::BriefFreeze | Fault::BriefPartition => Duration::from_millis(self.random.u64(500..2500)),
            Fault::LateHeal => Duration::from_millis(self.random.u64(3000..6000)),
            _ => return guilty,
        };
        self.run(lasting);
        for victim in victims {
            let host = &mut self.hosts[victim];
            host.behind =
                if host.is_up { Duration::ZERO } else { lasting.saturating_sub(Duration::from_millis(800)) };
            (host.is_up, host.side) = (true, false);
            self.advance(victim);
        }
        if fault == Fault::LateHeal { guilty } else { BTreeSet::new() }
    }

    fn goes_on(&self, host: usize) -> bool {
        let Host { mesh, is_up, .. } = &self.hosts[host];
        *is_up && !mesh.ledger.in_minority && mesh.remaining[host] > 0
    }

    /// Whether each host has stopped, or knows of every host that has and of every `dead` rank.
    fn has_ended(&self, dead: &BTreeSet<usize>) -> bool {
        let (going, stopped): (Vec<usize>, Vec<usize>) =
            (0..self.hosts.len()).partition(|&it| self.goes_on(it));
        going.iter().map(|&host| &self.hosts[host]).all(|host| {
            !host.side
                && stopped.iter().all(|&other| host.mesh.remaining[other] == 0)
                && dead.iter().take(3).all(|&rank| host.mesh.ledger.has_failed(rank))
        })
    }
}

fn simulate(roster: &Arc<Roster>, fault: Fault, seed: u64, loss: f32) -> Cost {
    let mut world = World::new(roster, seed);
    let case = format!("{fault:?} on {} hosts, seed {seed}, loss {loss}", roster.hosts());
    (world.loss, world.sent) = (loss, 0);
    let began = world.now;
    let guilty = world.suffer(fault);
    let dead = if FAILURES.contains(&fault) { guilty.clone() } else { BTreeSet::new() };
    if SCARES.contains(&fault) {
        world.run(2 * TIMEOUT);
    }
    while !world.has_ended(&dead) {
        assert!(world.now < began + 8 * TIMEOUT, "{case}: a survivor still waits");
        world.run(Duration::from_millis(50));
    }
    let mut cost = Cost { messages_a_host: world.sent as f64 / roster.hosts() as f64, ..Cost::default() };
    for (me, host) in world.hosts.iter().enumerate().filter(|(_, host)| host.is_up) {
        let is_innocent = !guilty.contains(roster.ranks_on(me).last().unwrap());
        // Of two hosts neither can tell which is at fault, and the verdict says so.
        assert!(!is_innocent || world.goes_on(me) || roster.hosts() == 2, "{case}: host {me} stopped");
        for failure in host.mesh.ledger.failures().filter(|_| roster.hosts() > 2) {
            let suspect = failure.verdict.suspect.iter().flat_map(|party| {
                let host: usize = party.host.as_ref().unwrap()["host".len()..].parse().unwrap();
                party.rank.or(roster.ranks_on(host).last().copied())
            });
            let mut named: Vec<usize> = suspect.collect();
            if let crate::watch::Scope::Ranks(ranks) = &failure.scope {
                named.extend(ranks.iter());
            }
            assert!(named.iter().all(|rank| guilty.contains(rank)), "{case}: host {me}: {}", failure.verdict);
        }
        if is_innocent {
            cost.named = cost.named.max(host.named.map_or(Duration::ZERO, |at| at - began));
            cost.learned = cost.learned.max(host.learned.map_or(Duration::ZERO, |at| at - began));
        }
    }
    if fault == Fault::HostsFreeze && loss == 0.0 {
        assert!(!cost.named.is_zero() && cost.named < Duration::from_millis(2500), "{case}: named late");
    } else if fault == Fault::RankDies && loss == 0.0 {
        assert!(cost.learned < Duration::from_millis(100), "{case}: spread in {:?}", cost.learned);
    }
    cost
}

#[test]
fn small_jobs_end_and_blame_no_innocent_host() {
    for hosts in [2, 3, 4, 5, 9, 17] {
        let roster = Arc::new(Roster::pretend(hosts, 2));
        for (seed, fault) in (0..).zip(FAILURES.iter().chain(&SCARES).cycle().take(96)) {
            simulate(&roster, *fault, seed, if seed % 3 == 0 && hosts > 3 { 0.05 } else { 0.0 });
        }
    }
}

#[test]
fn a_job_of_16384_ranks_ends_and_blames_no_innocent_host() {
    let roster = Arc::new(Roster::pretend(128, 128));
    (0..).zip(FAILURES).for_each(|(seed, fault)| _ = simulate(&roster, fault, seed, 0.0));
}

#[test]
fn a_quiet_host_beats_only_to_a_logarithm_of_the_others() {
    let mut world = World::new(&Arc::new(Roster::pretend(256, 1)), 0);
    world.sent = 0;
    world.run(Duration::from_secs(2));
    assert_eq!(world.sent, 256 * 15 * 5);
}

#[test]
#[ignore = "takes minutes; it prints the table in docs/failures.md"]
fn a_thousand_failures() {
    println!("| Hosts | Ranks | Fault | Runs | Named | Known to all | Messages a host |");
    for (hosts, ranks_a_host, runs) in [(4, 16, 250), (32, 16, 250), (256, 64, 250), (1024, 16, 10)] {
        let roster = Arc::new(Roster::pretend(hosts, ranks_a_host));
        for fault in FAILURES {
            let costs: Vec<Cost> = (0..runs).map(|seed| simulate(&roster, fault, seed, 0.0)).collect();
            let spread = |figure: fn(&Cost) -> f64| {
                let mut all: Vec<f64> = costs.iter().map(figure).collect();
                all.sort_by(f64::total_cmp);
                format!("{:.0} / {:.0}", all[all.len() / 2], all[all.len() - 1])
            };
            let named = spread(|cost| 1e3 * cost.named.as_secs_f64());
            let learned = spread(|cost| 1e3 * cost.learned.as_secs_f64());
            let (ranks, messages) = (hosts * ranks_a_host, spread(|cost| cost.messages_a_host));
            println!("| {hosts} | {ranks} | {fault:?} | {runs} | {named} | {learned} | {messages} |");
        }
        (0..runs / 5).for_each(|seed| _ = simulate(&roster, SCARES[seed as usize % 4], seed, 0.02));
    }
}
