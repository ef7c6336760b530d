//! One completion is often printed as several lines, in any order and even in different files. This matches
//! each further line with a completion that lacks one of its kind, and what is left over counts by itself.

use std::collections::{BTreeMap, VecDeque};

use backstay_fault::Status;
use rustc_hash::FxHashMap;

use crate::names::{Directory, Name, Who};
use crate::shape::Line;
use crate::tally::{Completion, Key, Row, Said};

/// How many completions are tried for one line, which keeps the work linear.
const TRIES: usize = 256;

/// What two lines can have in common, from the most telling to the least.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bond {
    Rank(u32),
    Pid(u32),
    Machine(Name),
    PeerRank(u32),
    PeerMachine(Name),
    Nothing,
}

const BONDS: [fn(&Key) -> Option<Bond>; 6] = [
    |key| key.who.rank.map(Bond::Rank),
    |key| key.who.pid.map(Bond::Pid),
    |key| key.who.machine.map(Bond::Machine),
    |key| key.peer.rank.map(Bond::PeerRank),
    |key| key.peer.machine.map(Bond::PeerMachine),
    |_| Some(Bond::Nothing),
];

pub(crate) fn codes(row: &Row) -> Option<Completion> {
    match row.key.said {
        Said::Completion(completion) => Some(completion),
        _ => None,
    }
}

fn status(row: &Row) -> Option<Status> {
    codes(row)?.status
}

/// Joins rows that are lines of completions into rows that are completions.
pub(crate) fn merge(rows: Vec<Row>, directory: &mut Directory) -> Vec<Row> {
    let mut lines: BTreeMap<Line, Vec<Row>> = BTreeMap::new();
    for row in rows {
        lines.entry(codes(&row).map_or(Line::Main, |codes| codes.line)).or_default().push(row);
    }
    let mut whole = lines.remove(&Line::Main).unwrap_or_default();
    for (line, mut rows) in lines {
        if line == Line::Echo {
            rows = distinct_echoes(rows, directory);
        }
        let mut matching = Matching { taken: vec![false; whole.len()], whole: &mut whole, directory };
        for bond in BONDS {
            for by_status in [true, false] {
                matching.pass(&mut rows, bond, by_status);
            }
        }
        if line != Line::Hint || whole.is_empty() {
            whole.extend(rows);
        }
    }
    whole.sort_by_key(|row| (row.first.log, row.first.line));
    whole
}

/// A process prints its echo several times, not always with the same prefixes.
fn distinct_echoes(rows: Vec<Row>, directory: &Directory) -> Vec<Row> {
    let mut distinct: Vec<Row> = Vec::new();
    let mut alike: FxHashMap<(Option<Completion>, Who, Option<Name>), Vec<usize>> = FxHashMap::default();
    for row in rows {
        // Where the text does not tell completions apart, the reporter's own names in it do.
        let machine = row.key.who.machine.filter(|_| codes(&row).is_some_and(|codes| codes.wording == 0));
        let alike = alike.entry((codes(&row), row.key.peer, machine)).or_default();
        match alike
            .iter()
            .rev()
            .take(TRIES)
            .find(|&&known| !directory.differ(distinct[known].key.who, row.key.who))
        {
            Some(&known) => distinct[known].key.who = distinct[known].key.who.or(row.key.who),
            None => {
                alike.push(distinct.len());
                distinct.push(Row { count: 1, ..row });
            }
        }
    }
    distinct
}

/// Matches the lines of one kind.
struct Matching<'a> {
    whole: &'a mut Vec<Row>,
    /// Which of `whole` already have a line of this kind.
    taken: Vec<bool>,
    directory: &'a mut Directory,
}

impl Matching<'_> {
    /// Removes from `rows` those that find a completion with the same `bond`.
    fn pass(&mut self, rows: &mut Vec<Row>, bond: fn(&Key) -> Option<Bond>, by_status: bool) {
        let key = |row: &Row| Some((bond(&row.key)?, if by_status { Some(status(row)?) } else { None }));
        let mut candidates: FxHashMap<_, VecDeque<usize>> =
            rows.iter().filter_map(key).map(|key| (key, VecDeque::new())).collect();
        for (index, row) in self.whole.iter().enumerate().filter(|(index, _)| !self.taken[*index]) {
            if let Some(list) = key(row).and_then(|key| candidates.get_mut(&key)) {
                list.push_back(index);
            }
        }
        rows.retain_mut(|row| {
            let Some(list) = key(row).and_then(|key| candidates.get_mut(&key)) else { return true };
            while row.count > 0 {
                let Some(at) = list.iter().take(TRIES).position(|&index| self.fits(&self.whole[index], row))
                else {
                    break;
                };
                let only = list.len() == 1;
                self.join(list[at], row, only);
                if self.taken[list[at]] {
                    list.remove(at);
                }
            }
            row.count > 0
        });
    }

    fn fits(&self, whole: &Row, line: &Row) -> bool {
        let Some((ours, theirs)) = codes(whole).zip(codes(line)) else { return false };
        let agree =
            |one: Option<u32>, other: Option<u32>| one.zip(other).is_none_or(|(one, other)| one == other);
        let number = |codes: Completion| codes.status.filter(|_| !codes.inferred).map(|status| status.0);
        (whole.key.stack == line.key.stack || theirs.line >= Line::Driver)
            && agree(number(ours), number(theirs))
            && agree(ours.vendor_code, theirs.vendor_code)
            && !self.directory.differ(whole.key.who, line.key.who)
            && !self.directory.differ(whole.key.peer, line.key.peer)
    }

    /// Gives as many of the completions at `index` as it can what `line` knows of them.
    fn join(&mut self, mut index: usize, line: &mut Row, only: bool) {
        let count = line.count.min(self.whole[index].count);
        line.count -= count;
        if count < self.whole[index].count {
            self.whole[index].count -= count;
            self.whole.push(Row { count, ..self.whole[index].clone() });
            self.taken.push(false);
            index = self.whole.len() - 1;
        }
        self.taken[index] = true;
        let whole = &mut self.whole[index];
        let (Said::Completion(ours), Said::Completion(theirs)) = (&mut whole.key.said, &line.key.said) else {
            return;
        };
        if theirs.status.is_some() && (ours.inferred || ours.status.is_none()) {
            (ours.status, ours.inferred) = (theirs.status, theirs.inferred);
        }
        ours.vendor_code = ours.vendor_code.or(theirs.vendor_code);
        if let (true, Some(one), Some(other)) = (only, whole.key.peer.machine, line.key.peer.machine) {
            self.directory.join(one, other);
        }
        // An echo that merely says the same could be any of several processes'.
        if only || theirs.line != Line::Echo {
            whole.key.who = whole.key.who.or(line.key.who);
        }
        whole.key.peer = whole.key.peer.or(line.key.peer);
        whole.first.time = whole.first.time.or(line.first.time);
        whole.first.device = whole.first.device.take().or_else(|| line.first.device.clone());
    }
}
