//! Lists of hosts, from the command line, a file or Slurm, and how ranks are dealt to them.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

/// The most ranks or hosts that a job may have.
pub const MOST: usize = 1 << 20;
const LARGEST_FILE: u64 = 64 << 20;

/// A host, and how many ranks it takes in its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub slots: Option<usize>,
}

/// Reads `a,b:4,node[01-16]:8`.
pub fn parse_list(list: &str) -> Result<Vec<Entry>> {
    let mut depth = 0;
    let items = list.split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    });
    let mut entries = Vec::new();
    for item in items {
        parse_item(item.trim(), &mut entries)?;
    }
    Ok(entries)
}

/// Reads the host files of MPICH and MVAPICH (`name:4`) and Open MPI (`name slots=4`).
pub fn read_file(path: &Path) -> Result<Vec<Entry>> {
    let (mut decoder, mut bytes) = (encoding_rs_io::DecodeReaderBytesBuilder::new(), Vec::new());
    decoder.utf8_passthru(true).strip_bom(true);
    std::fs::File::open(path)
        .and_then(|file| decoder.build(file).take(LARGEST_FILE).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read the host file {}", path.display()))?;
    ensure!((bytes.len() as u64) < LARGEST_FILE, "the host file {} is over 64 MiB", path.display());
    let text = String::from_utf8_lossy(&bytes);
    let mut entries = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        parse_line(line, &mut entries).with_context(|| format!("{}, line {number}", path.display()))?;
    }
    ensure!(!entries.is_empty(), "the host file {} names no host", path.display());
    Ok(entries)
}

fn parse_line(line: &str, entries: &mut Vec<Entry>) -> Result<()> {
    let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
    let first = entries.len();
    words.next().into_iter().try_for_each(|item| parse_item(item, entries))?;
    for word in words {
        let (key, value) = word.split_once('=').unwrap_or_default();
        // Hydra's name for the host's interface: every interface is tried here.
        if key == "ifhn" {
            continue;
        }
        ensure!(
            ["slots", "cpu", "max_slots", "max-slots"].contains(&key),
            "{} is not slots=N; a line is `host`, `host:N` or `host slots=N`",
            quoted(word)
        );
        let slots = count(value)?;
        for entry in entries[first..].iter_mut().filter(|entry| entry.slots.is_none() || key == "slots") {
            entry.slots = Some(slots);
        }
    }
    Ok(())
}

fn parse_item(item: &str, entries: &mut Vec<Entry>) -> Result<()> {
    let (pattern, slots) = match item.split_once(':') {
        Some((pattern, slots)) if item.parse::<std::net::Ipv6Addr>().is_err() => {
            // mpirun_rsh's third field names an adapter, and all of a host's are used here.
            (pattern, Some(count(slots.split_once(':').map_or(slots, |it| it.0))?))
        }
        _ => (item, None),
    };
    for name in expand(pattern, MOST - entries.len())? {
        // A name goes on ssh's command line, where it must not pass for an option.
        let fits = |c: char| c.is_ascii_alphanumeric() || "-._:@".contains(c);
        let valid = name.starts_with(|c| c != '-') && name.chars().all(fits) && name.len() <= 255;
        ensure!(valid, "{} is not a host name", quoted(&name));
        entries.push(Entry { name, slots });
    }
    Ok(())
}

/// Expands Slurm's `rack[1-2]node[08-10,15]`, keeping zero padding.
fn expand(pattern: &str, most: usize) -> Result<Vec<String>> {
    let (mut names, mut rest) = (vec![String::new()], pattern);
    while let Some((stem, tail)) = rest.split_once('[') {
        let (ranges, tail) =
            tail.split_once(']').with_context(|| format!("{} lacks a ]", quoted(pattern)))?;
        let mut numbers = Vec::new();
        for range in ranges.split(',') {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let (Ok(from), Ok(to)) = (first.parse::<u32>(), last.parse::<u32>()) else {
                bail!("{} is not a range of numbers", quoted(range));
            };
            ensure!(from <= to, "the range {range} runs backwards");
            ensure!(
                (numbers.len() + (to - from) as usize + 1) * names.len() <= most,
                "more than {MOST} hosts"
            );
            ensure!(names[0].len() + stem.len() + first.len() <= 255, "{} is too long", quoted(pattern));
            numbers.extend((from..=to).map(|number| format!("{number:0width$}", width = first.len())));
        }
        names = names
            .iter()
            .flat_map(|name| numbers.iter().map(move |number| format!("{name}{stem}{number}")))
            .collect();
        rest = tail;
    }
    ensure!(names.len() <= most, "more than {MOST} hosts");
    ensure!(rest.len() <= 255, "{} is too long", quoted(pattern));
    Ok(names.into_iter().map(|name| name + rest).collect())
}

pub fn count(text: &str) -> Result<usize> {
    let count = text.parse().ok().filter(|count| (1..=MOST).contains(count));
    count.with_context(|| format!("{} is not a count from 1 to {MOST}", quoted(text)))
}

fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(80).collect::<String>())
}

/// The Slurm allocation that this process runs in, if any.
pub fn allocation() -> Result<Option<Vec<Entry>>> {
    let variable = |name| std::env::var(name).ok();
    let Some(nodes) = variable("SLURM_JOB_ID").and(variable("SLURM_JOB_NODELIST")) else { return Ok(None) };
    let tasks = variable("SLURM_TASKS_PER_NODE").or_else(|| variable("SLURM_JOB_CPUS_PER_NODE"));
    with_tasks(&nodes, &tasks.unwrap_or_default()).map(Some).context("cannot read the Slurm allocation")
}

/// `tasks` is as `2(x3),1`: two on each of three nodes, then one.
fn with_tasks(nodes: &str, tasks: &str) -> Result<Vec<Entry>> {
    let mut entries = parse_list(nodes)?;
    let mut unfilled = entries.iter_mut();
    for run in tasks.split_terminator(',') {
        let (slots, times) = run.trim_end_matches(')').split_once("(x").unwrap_or((run, "1"));
        let slots = count(slots)?;
        unfilled.by_ref().take(count(times)?).for_each(|entry| entry.slots = Some(slots));
    }
    Ok(entries)
}

/// Lists each host once, with `slots`.
pub fn give_each(entries: &mut Vec<Entry>, slots: usize) {
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(entry.name.clone()));
    entries.iter_mut().for_each(|entry| entry.slots = Some(slots));
}

/// How many ranks fill the hosts once.
pub fn capacity(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| entry.slots.unwrap_or(1)).sum()
}

/// The host of each of `ranks`. Hosts take their slots in turn, round and round. A plain list of different
/// names gets equal blocks, which keeps neighbours on one host.
pub fn deal(entries: &[Entry], ranks: usize) -> Vec<&str> {
    let mut seen = HashSet::new();
    let plain = entries.iter().all(|entry| entry.slots.is_none() && seen.insert(&entry.name));
    let turns = entries.iter().enumerate().flat_map(|(index, entry)| {
        let block = ranks / entries.len() + usize::from(index < ranks % entries.len());
        std::iter::repeat_n(entry.name.as_str(), entry.slots.unwrap_or(if plain { block } else { 1 }))
    });
    turns.cycle().take(ranks).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn dealt(list: &str, ranks: usize) -> String {
        deal(&parse_list(list).unwrap(), ranks).join(" ")
    }

    fn from_file(bytes: &[u8]) -> Result<String> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, bytes)?;
        let entries = read_file(file.path())?;
        Ok(deal(&entries, capacity(&entries)).join(" "))
    }

    #[test]
    fn ranks_are_dealt_in_blocks_or_by_slots() {
        assert_eq!(dealt("a,b", 5), "a a a b b");
        assert_eq!(dealt("a,b,c", 2), "a b");
        assert_eq!(dealt("a:2,b", 5), "a a b a a");
        assert_eq!(dealt("a,b,a", 4), "a b a a");
        assert_eq!(dealt("2001:db8::1,192.0.2.1:2", 3), "2001:db8::1 192.0.2.1 192.0.2.1");
    }

    #[test]
    fn slurm_lists_keep_their_padding() {
        assert_eq!(dealt("r[1-2]n[09-10]x,gpu[7,011]", 6), "r1n09x r1n10x r2n09x r2n10x gpu7 gpu011");
        let entries = with_tasks("n[1-3]", "2(x2),1").unwrap();
        assert_eq!(deal(&entries, capacity(&entries)).join(" "), "n1 n1 n2 n2 n3");
    }

    #[test]
    fn host_files_are_read_as_people_save_them() {
        let text = "\u{feff}# caf\u{e9}\r\na:2\r\n\r\n  b slots=2 max_slots=4 # spare\r\nc";
        assert_eq!(from_file(text.as_bytes()).unwrap(), "a a b b c");
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(from_file(&utf16).unwrap(), "a a b b c");
        assert_eq!(from_file(b"a # caf\xe9\n").unwrap(), "a");
    }

    #[test]
    fn a_bad_host_file_is_reported_with_its_line() {
        for (text, complaint) in [
            ("a\nb:0", "line 2: \"0\" is not a count"),
            ("a\n\nb slot=2", "line 3: \"slot=2\" is not slots=N"),
            ("-oFlag", "line 1: \"-oFlag\" is not a host name"),
            ("n[1-4000000000]", "line 1: more than"),
            ("n[3-1]", "line 1: the range 3-1 runs backwards"),
            ("# nothing", "names no host"),
        ] {
            let error = format!("{:#}", from_file(text.as_bytes()).unwrap_err());
            assert!(error.contains(complaint), "{error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_list_is_refused_or_places_every_rank(list in r"[ab:,\[\]0-3-]{0,10}", ranks in 1..20usize) {
            if let Ok(entries) = parse_list(&list) {
                let hosts = deal(&entries, ranks);
                prop_assert_eq!(hosts.len(), ranks);
                prop_assert!(hosts.iter().all(|name| !name.is_empty() && !name.starts_with('-')));
            }
        }
    }
}
