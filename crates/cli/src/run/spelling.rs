//! Rewrites the flags of other launchers, such as `-np 4` and `-genv NAME VALUE`, in clap's spelling.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Args as _, Command};

/// Flags that tune another launcher, and how many words they take. They are dropped with a warning.
const FOREIGN: [(&str, usize); 10] = [
    ("mca", 2),
    ("gmca", 2),
    ("prtemca", 2),
    ("pmixmca", 2),
    ("with-ft", 1),
    ("prefix", 1),
    ("rank-by", 1),
    ("genvlist", 1),
    ("envlist", 1),
    ("print-rank-map", 0),
];

/// Respells the flags at the start of `words`. From the program on, nothing changes.
pub fn respell(words: &[OsString]) -> Vec<OsString> {
    let command = super::Args::augment_args(Command::new("run"));
    let (mut words, mut respelt) = (words.iter().cloned(), Vec::new());
    while let Some(word) = words.next() {
        let Some((name, attached)) = split_flag(&word) else {
            respelt.push(word);
            break;
        };
        if let Some((_, values)) = FOREIGN.iter().find(|(foreign, _)| *foreign == name) {
            let values: Vec<_> =
                words.by_ref().take(values.saturating_sub(attached.is_some().into())).collect();
            let (word, values) = (word.display(), values.join(OsStr::new(" ")));
            anstream::eprintln!(
                "backstay: ignoring {word} {}, which is for another launcher",
                values.display()
            );
            continue;
        }
        let Some((flag, long)) = find(&command, name).and_then(|flag| Some((flag, flag.get_long()?))) else {
            // Clap has a suggestion for a misspelt long flag, and reads `-n4` itself.
            let is_long = name.len() > 1 && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
            respelt.push(if is_long { format!("--{name}").into() } else { word });
            continue;
        };
        let mut value = attached.map(OsString::from);
        value = value.or_else(|| flag.get_action().takes_values().then(|| words.next()).flatten());
        if let Some(assignment) = value.as_mut().filter(|_| word == "-env" || word == "-genv")
            && !assignment.as_encoded_bytes().contains(&b'=')
        {
            assignment.extend([OsString::from("="), words.next().unwrap_or_default()]);
        }
        if long == "bind-to" {
            // Ranks are bound only where they fit, so Open MPI's qualifiers ask for nothing more.
            value = value.map(|unit| unit.to_string_lossy().split(':').next().unwrap_or_default().into());
        }
        let parts: Vec<OsString> = [format!("--{long}").into()].into_iter().chain(value).collect();
        respelt.push(parts.join(OsStr::new("=")));
    }
    respelt.extend(words);
    respelt
}

pub fn is_flag_of(command: &Command, word: &OsStr) -> bool {
    split_flag(word).is_some_and(|(name, _)| find(command, name).is_some())
}

/// The name of `-name`, `--name` or `--name=value`, and that value.
fn split_flag(word: &OsStr) -> Option<(&str, Option<&str>)> {
    let flag = word.to_str()?.strip_prefix('-')?;
    let flag = Some(flag.strip_prefix('-').unwrap_or(flag)).filter(|flag| !flag.is_empty())?;
    Some(flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value))))
}

fn find<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|flag| {
        let mut longs = flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default());
        longs.any(|long| long == name) || flag.get_short().is_some_and(|short| name.chars().eq([short]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn respelt(line: &str) -> OsString {
        respell(&line.split(' ').map(OsString::from).collect::<Vec<_>>()).join(OsStr::new(" "))
    }

    #[test]
    fn flags_are_respelt_up_to_the_program() {
        assert_eq!(respelt("-np 4 -f hosts -l prog -np 2"), "--ranks=4 --hostfile=hosts --label prog -np 2");
        assert_eq!(respelt("-genv A -1 -env B=2 -x C prog"), "--genv=A=-1 --env=B=2 --genv=C prog");
        assert_eq!(respelt("-n4 --bind-to=core -- -prog"), "-n4 --bind-to=core -- -prog");
        assert_eq!(respelt("--bind-to core:overload-allowed -print-rank-map prog"), "--bind-to=core prog");
        assert_eq!(respelt("--mca btl self -hostfil x"), "--hostfil x");
    }
}
