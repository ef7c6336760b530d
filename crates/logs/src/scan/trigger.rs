//! Finds the stacks' trigger phrases in raw bytes. This is the only work done on most of a log.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use rustc_hash::FxHashMap;

use crate::stacks::STACKS;

/// A phrase is looked for by its first bytes.
type Start = [u8; 4];

pub(super) struct Triggers {
    phrases: FxHashMap<Start, Vec<&'static str>>,
    starts: AhoCorasick,
    #[cfg(target_arch = "x86_64")]
    sieve: Option<super::sieve::Sieve>,
}

pub(super) static TRIGGERS: LazyLock<Triggers> = LazyLock::new(|| {
    let mut phrases: FxHashMap<Start, Vec<&str>> = FxHashMap::default();
    for phrase in STACKS.iter().flat_map(|stack| stack.triggers) {
        let alike =
            phrases.entry(*phrase.as_bytes().first_chunk().expect("a trigger has four bytes")).or_default();
        alike.extend((!alike.contains(phrase)).then_some(phrase));
    }
    let mut starts: Vec<Start> = phrases.keys().copied().collect();
    starts.sort_unstable();
    Triggers {
        #[cfg(target_arch = "x86_64")]
        sieve: super::sieve::Sieve::new(&starts),
        starts: AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostFirst)
            .build(starts)
            .expect("they are few and short"),
        phrases,
    }
});

impl Triggers {
    /// Where the first phrase that starts in `from..to` starts.
    pub fn find(&self, bytes: &[u8], mut from: usize, to: usize) -> Option<usize> {
        while from < to {
            let at = from + self.candidate(&bytes[from..to])?;
            let phrases = bytes[at..].first_chunk().and_then(|start| self.phrases.get(start));
            if phrases.is_some_and(|phrases| phrases.iter().any(|phrase| starts_with(&bytes[at..], phrase))) {
                return Some(at);
            }
            from = at + 1;
        }
        None
    }

    /// No phrase starts before this place.
    fn candidate(&self, bytes: &[u8]) -> Option<usize> {
        #[cfg(target_arch = "x86_64")]
        let sifted = match self.sieve.as_ref().map_or(Err(0), |sieve| sieve.find(bytes)) {
            Ok(at) => return Some(at),
            Err(sifted) => sifted,
        };
        #[cfg(not(target_arch = "x86_64"))]
        let sifted = 0;
        self.starts.find(&bytes[sifted..]).map(|found| sifted + found.start())
    }
}

/// Past the first four bytes, a space in `phrase` stands for whatever wrapping, quoting and colours make of one.
fn starts_with(bytes: &[u8], phrase: &str) -> bool {
    let mut rest = bytes.iter().copied().skip(size_of::<Start>()).take(256).peekable();
    phrase.bytes().skip(size_of::<Start>()).all(|wanted| {
        if wanted != b' ' {
            return rest.next() == Some(wanted);
        }
        while let Some(byte) = rest.next_if(|byte| !byte.is_ascii_alphanumeric()) {
            if byte == 0x1b {
                rest.find(u8::is_ascii_alphabetic);
            }
        }
        true
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_is_found_at_every_offset() {
        for phrase in STACKS.iter().flat_map(|stack| stack.triggers) {
            let (start, rest) = phrase.split_at(4);
            let damaged = start.to_owned() + &rest.replace(' ', "\x1b[0m\r\n> ");
            for before in 0..140 {
                let text = "é".repeat(before / 2)
                    + &".".repeat(before % 2)
                    + &damaged
                    + &".".repeat(before % 3 * 40);
                assert_eq!(TRIGGERS.find(text.as_bytes(), 0, text.len()), Some(before), "{phrase}");
            }
        }
        let other = b"POST /v1/chat/completions: the async signal handler exited".repeat(9);
        assert_eq!(TRIGGERS.find(&other, 0, other.len()), None);
    }
}
