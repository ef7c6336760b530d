//! The page's pictures, laid out so that they stay readable however many hosts there are.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use backstay_fault::text::{counted, listed, printable};
use backstay_fault::{Blame, Evidence, Fact, Party, Time};

/// How many boxes each side of the flow has at most.
const BOXES: usize = 8;
const ROW: usize = 52;
/// How many squares the map has at most.
const SQUARES: usize = 4096;
const BINS: i64 = 120;

/// A machine, by the best name that there is for it.
fn machine(party: &Party) -> String {
    let name = party.machine().map(|name| printable(name).into_owned());
    name.or(party.rank.map(|rank| format!("rank {rank}"))).unwrap_or_else(|| "not named".into())
}

fn is_flush(seen: &Evidence) -> bool {
    seen.blame() == Some(Blame::Earlier)
}

/// Who reported whom. Reporters that name the same peers share a box.
pub struct Flow {
    pub height: usize,
    pub boxes: Vec<Group>,
    pub arrows: Vec<Arrow>,
}

pub struct Group {
    pub x: usize,
    pub y: usize,
    pub label: String,
    pub detail: String,
    pub members: String,
    pub suspect: bool,
}

pub struct Arrow {
    pub from: usize,
    pub to: usize,
    pub width: String,
    pub flush: bool,
    pub title: String,
}

/// Real errors, then flushes.
type Counts = [u64; 2];

/// One side of the flow: the machines in each box.
struct Side<'a>(Vec<Vec<&'a str>>);

impl<'a> Side<'a> {
    /// Keeps the weightiest groups apart, the suspect's first, and puts the rest together.
    fn new(mut groups: Vec<Vec<&'a str>>, counts: &BTreeMap<&str, Counts>, suspect: Option<&str>) -> Self {
        groups.sort_by_cached_key(|group| Reverse((Some(group[0]) == suspect, sum(group, counts))));
        if groups.len() > BOXES {
            let rest = groups.split_off(BOXES - 1).concat();
            groups.push(rest);
        }
        Self(groups)
    }

    fn places(&self) -> BTreeMap<&'a str, usize> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(place, group)| group.iter().map(move |&name| (name, place)))
            .collect()
    }

    fn top(&self, place: usize, rows: usize) -> usize {
        (rows - self.0.len()) * ROW / 2 + place * ROW + 28
    }
}

fn sum(group: &[&str], counts: &BTreeMap<&str, Counts>) -> Counts {
    [0, 1].map(|kind| group.iter().map(|name| counts[name][kind]).sum())
}

fn in_words([errors, flushes]: Counts) -> String {
    let parts = [(errors, counted(errors, "error")), (flushes, format!("{flushes} flushed"))];
    parts.into_iter().filter(|part| part.0 > 0).map(|part| part.1).collect::<Vec<_>>().join(", ")
}

impl Flow {
    pub fn new(evidence: &[Evidence], suspect: Option<&Party>) -> Option<Self> {
        let mut pairs: BTreeMap<(String, String), Counts> = BTreeMap::new();
        for seen in evidence.iter().filter(|seen| seen.blame().is_some()) {
            pairs.entry((machine(&seen.seen_by), machine(&seen.about))).or_default()
                [usize::from(is_flush(seen))] += seen.count;
        }
        if pairs.is_empty() {
            return None;
        }
        let suspect = suspect.map(machine);
        let suspect = suspect.as_deref();
        let (mut sent, mut got) = (BTreeMap::<&str, Counts>::new(), BTreeMap::<&str, Counts>::new());
        for ((from, to), counts) in &pairs {
            for (totals, name) in [(&mut sent, from), (&mut got, to)] {
                let total = totals.entry(name).or_default();
                *total = [total[0] + counts[0], total[1] + counts[1]];
            }
        }
        let right = Side::new(got.keys().map(|&name| vec![name]).collect(), &got, suspect);
        let targets = right.places();
        let mut named: BTreeMap<&str, BTreeSet<(bool, usize)>> = BTreeMap::new();
        // Where a reporter's flushes went matters only if it has no real error.
        for ((from, to), counts) in
            pairs.iter().filter(|((from, _), counts)| counts[0] > 0 || sent[from.as_str()][0] == 0)
        {
            named.entry(from).or_default().insert((counts[0] > 0, targets[to.as_str()]));
        }
        let mut alike: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for (name, places) in named {
            let alone = (sent.len() <= BOXES || Some(name) == suspect).then_some(name);
            alike.entry((alone, places)).or_default().push(name);
        }
        let left = Side::new(alike.into_values().collect(), &sent, suspect);
        let (reporters, rows) = (left.places(), left.0.len().max(right.0.len()));

        let mut joined: BTreeMap<(usize, usize, usize), u64> = BTreeMap::new();
        for ((from, to), counts) in &pairs {
            for kind in (0..2).filter(|&kind| counts[kind] > 0) {
                *joined.entry((1 - kind, reporters[from.as_str()], targets[to.as_str()])).or_default() +=
                    counts[kind];
            }
        }
        let most = [0, 1].map(|real| {
            joined.iter().filter(|(key, _)| key.0 == real).map(|(_, &count)| count).max().unwrap_or(1) as f64
        });
        let arrow = |((real, from, to), count): ((usize, usize, usize), u64)| Arrow {
            from: left.top(from, rows) + 30 - 16 * real,
            to: right.top(to, rows) + 30 - 16 * real,
            width: format!("{:.1}", 1.0 + (most[real].min(12.0) - 1.0) * (count as f64 / most[real])),
            flush: real == 0,
            title: format!("{} to {}: {count}", listed(&left.0[from], 2), listed(&right.0[to], 2)),
        };
        let boxes = [(0, &left, &sent), (620, &right, &got)].into_iter().flat_map(|(x, side, counts)| {
            side.0.iter().enumerate().map(move |(place, group)| Group {
                x,
                y: side.top(place, rows),
                label: match group.len() - 1 {
                    0 => shortened(group[0], 30),
                    more => format!("{} and {more} more", shortened(group[0], 16)),
                },
                detail: in_words(sum(group, counts)),
                members: listed(group, 40),
                suspect: Some(group[0]) == suspect,
            })
        });
        Some(Self {
            height: rows * ROW + 28,
            boxes: boxes.collect(),
            arrows: joined.into_iter().map(arrow).collect(),
        })
    }
}

fn shortened(name: &str, most: usize) -> String {
    if name.chars().count() <= most {
        name.into()
    } else {
        name.chars().take(most - 1).chain(['…']).collect()
    }
}

/// The parts that a machine can have, the gravest first, as a style and in words.
pub const PARTS: [(&str, &str); 5] = [
    ("suspect", "the suspect"),
    ("named", "named in an error, or died"),
    ("error", "reported an error"),
    ("flush", "only flushes"),
    ("other", "only ended, or other messages"),
];

/// A square for every machine in the evidence, in the order of their names, so that a rack shows as a run.
pub struct Map {
    pub squares: Vec<(String, (&'static str, &'static str))>,
    pub left_out: usize,
}

impl Map {
    pub fn new(evidence: &[Evidence], suspect: Option<&Party>) -> Option<Self> {
        let mut parts: BTreeMap<(usize, String), usize> = BTreeMap::new();
        let mut note = |party: &Party, part: usize| {
            if party.is_named() {
                let name = machine(party);
                let known = parts.entry((name.len(), name)).or_insert(part);
                *known = part.min(*known);
            }
        };
        suspect.into_iter().for_each(|party| note(party, 0));
        for seen in evidence {
            let (reporter, subject) = match (seen.blame(), &seen.fact) {
                (Some(Blame::Earlier), _) => (3, 3),
                (Some(_), _) | (_, Fact::Exit(_) | Fact::Silence { .. }) => (2, 1),
                _ => (4, 4),
            };
            note(&seen.seen_by, reporter);
            note(&seen.about, subject);
        }
        let mut squares = Vec::from_iter(parts);
        squares.sort_by_key(|(_, part)| *part);
        let left_out = squares.drain(SQUARES.min(squares.len())..).count();
        squares.sort();
        let squares: Vec<_> = squares.into_iter().map(|((_, name), part)| (name, PARTS[part])).collect();
        (squares.len() > 2 * BOXES).then_some(Self { squares, left_out })
    }
}

/// When each kind of thing was first seen, in bins.
pub struct Timeline {
    pub lanes: Vec<Lane>,
    pub ticks: Vec<(i64, Time)>,
}

pub struct Lane {
    pub name: &'static str,
    pub style: &'static str,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub x: i64,
    pub height: u64,
    pub title: String,
}

impl Timeline {
    pub fn new(evidence: &[Evidence]) -> Option<Self> {
        const LANES: [(&str, &str); 5] = [
            ("deaths", "suspect"),
            ("port events", "named"),
            ("errors", "error"),
            ("flushes", "flush"),
            ("exits, other", "other"),
        ];
        let timed = || evidence.iter().filter_map(|seen| Some((seen.at?.0, seen)));
        let (start, end) = (timed().map(|(at, _)| at).min()?, timed().map(|(at, _)| at).max()?);
        let span = (end - start).max(1000);
        let mut bins: BTreeMap<usize, BTreeMap<i64, (u64, &Evidence)>> = BTreeMap::new();
        for (at, seen) in timed() {
            let lane = match (&seen.fact, seen.blame()) {
                (Fact::Exit(_) | Fact::Silence { .. } | Fact::Abort { .. }, _) => 0,
                (Fact::PortEvent { .. }, _) => 1,
                (_, Some(_)) => 2 + usize::from(is_flush(seen)),
                _ => 4,
            };
            let bin = ((at - start) as f64 / span as f64 * (BINS - 1) as f64) as i64;
            bins.entry(lane).or_default().entry(bin).or_insert((0, seen)).0 += 1;
        }
        let lane = |(lane, bins): (usize, BTreeMap<i64, (u64, &Evidence)>)| {
            let most = bins.values().map(|bin| bin.0).max().unwrap_or(1);
            let bar = |(bin, (count, first)): (i64, (u64, &Evidence))| Bar {
                x: 130 + bin * 6,
                height: 6 + 26 * count / most,
                title: format!("{}, such as: {}", counted(count, "report"), printable(&first.to_string())),
            };
            Lane { name: LANES[lane].0, style: LANES[lane].1, bars: bins.into_iter().map(bar).collect() }
        };
        let ticks =
            (0..=4).map(|tick| (132 + tick * (BINS - 1) * 6 / 4, Time(start + span / 4 * tick))).collect();
        Some(Self { lanes: bins.into_iter().map(lane).collect(), ticks })
    }
}
