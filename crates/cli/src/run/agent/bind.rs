//! Which processors each of a host's ranks gets.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use rustix::thread::{CpuSet, sched_getaffinity};

use crate::run::plan::Binding;

/// A hardware thread. The order of the fields keeps neighbours together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cpu {
    socket: usize,
    numa: usize,
    /// The core's first thread.
    core: usize,
    number: usize,
}

/// A set for each rank, out of the processors that this process may use. Empty to leave them unbound.
pub fn sets(binding: Binding, ranks: usize) -> Result<Vec<CpuSet>> {
    let allowed = sched_getaffinity(None)?;
    let cpus = (0..CpuSet::MAX_CPU).filter(|&number| allowed.is_set(number)).map(Cpu::read).collect();
    let to_set = |numbers: Vec<usize>| {
        let mut set = CpuSet::new();
        numbers.into_iter().for_each(|number| set.set(number));
        set
    };
    Ok(divide(cpus, binding, ranks).into_iter().map(to_set).collect())
}

pub fn describe(set: Option<&CpuSet>) -> String {
    let Some(set) = set else { return "is not bound".into() };
    let numbers = (0..CpuSet::MAX_CPU).filter(|&number| set.is_set(number)).map(|number| number.to_string());
    format!("is bound to processors {}", numbers.collect::<Vec<_>>().join(","))
}

impl Cpu {
    fn read(number: usize) -> Self {
        let folder = Path::new("/sys/devices/system/cpu").join(format!("cpu{number}"));
        let first_in = |file: &str| {
            let text = std::fs::read_to_string(folder.join("topology").join(file)).ok()?;
            text.split([',', '-', '\n']).next()?.parse().ok()
        };
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        let numa = entries.find_map(|entry| entry.file_name().to_str()?.strip_prefix("node")?.parse().ok());
        Self {
            socket: first_in("physical_package_id").unwrap_or(0),
            numa: numa.unwrap_or(0),
            core: first_in("thread_siblings_list").unwrap_or(number),
            number,
        }
    }
}

fn divide(mut cpus: Vec<Cpu>, binding: Binding, ranks: usize) -> Vec<Vec<usize>> {
    cpus.sort();
    let grouped = |key: fn(&Cpu) -> (usize, usize, usize, usize)| {
        let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        cpus.iter().for_each(|cpu| groups.entry(key(cpu)).or_default().push(cpu.number));
        groups.into_values().collect::<Vec<_>>()
    };
    let cores = grouped(|cpu| (cpu.socket, cpu.numa, cpu.core, 0));
    let units = match binding {
        Binding::None => return Vec::new(),
        // Bound ranks that share a processor could not move to one that is idle.
        _ if ranks > cpus.len() => return Vec::new(),
        Binding::Share | Binding::Core if ranks <= cores.len() => cores,
        Binding::Share | Binding::Core | Binding::Hwthread => {
            cpus.iter().map(|cpu| vec![cpu.number]).collect()
        }
        Binding::Socket => grouped(|cpu| (cpu.socket, 0, 0, 0)),
        Binding::Numa => grouped(|cpu| (cpu.socket, cpu.numa, 0, 0)),
    };
    let each = if binding == Binding::Share { units.len() / ranks } else { 1 };
    (0..ranks).map(|rank| units[rank * units.len() / ranks..][..each].concat()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two sockets of two cores, each with two threads, numbered as Linux does on x86.
    fn on_two_sockets(binding: Binding, ranks: usize) -> Vec<Vec<usize>> {
        let cpu = |number| Cpu { socket: number % 4 / 2, numa: number % 4 / 2, core: number % 4, number };
        divide((0..8).map(cpu).collect(), binding, ranks)
    }

    #[test]
    fn ranks_get_equal_shares_of_whole_cores_while_those_last() {
        assert_eq!(on_two_sockets(Binding::Share, 2), [[0, 4, 1, 5], [2, 6, 3, 7]]);
        assert_eq!(on_two_sockets(Binding::Share, 3), [[0, 4], [1, 5], [2, 6]]);
        assert_eq!(on_two_sockets(Binding::Share, 5), [[0], [4], [5], [2], [3]]);
        assert!(on_two_sockets(Binding::Share, 9).is_empty());
    }

    #[test]
    fn named_units_are_spread_over_the_sockets() {
        assert_eq!(on_two_sockets(Binding::Core, 2), [[0, 4], [2, 6]]);
        assert_eq!(on_two_sockets(Binding::Hwthread, 2), [[0], [2]]);
        assert_eq!(on_two_sockets(Binding::Socket, 3), [[0, 4, 1, 5], [0, 4, 1, 5], [2, 6, 3, 7]]);
        assert!(on_two_sockets(Binding::None, 2).is_empty());
    }
}
