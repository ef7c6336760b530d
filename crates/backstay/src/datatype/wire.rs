//! Sends a datatype to another rank, as the constructor calls that make it.
//!
//! The encoding is a row of 64-bit words. Each derived datatype appears once, after those that it builds on:
//! combiner, count and numbers, count and references. A last reference names the result. References count the
//! predefined datatypes first, then the derived ones.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Combiner, Contents, Datatype, Element, Inner};
use crate::error::{Class, Error, Result};

impl Datatype {
    /// Appends a description from which [`decode`](Self::decode) makes an equal datatype, without its labels.
    pub fn encode(&self, out: &mut Vec<u8>) {
        let reference = self.encode_once(&mut FxHashMap::default(), out);
        out.extend(reference.to_le_bytes());
    }

    fn encode_once(&self, seen: &mut FxHashMap<*const Inner, isize>, out: &mut Vec<u8>) -> isize {
        let Some(Contents { combiner, numbers, types }) = self.contents() else {
            return self.element().unwrap_or(Element::Byte) as isize;
        };
        if let Some(reference) = seen.get(&Arc::as_ptr(&self.inner)) {
            return *reference;
        }
        let references: Vec<isize> = types.iter().map(|old| old.encode_once(seen, out)).collect();
        let words = [
            &[*combiner as isize, numbers.len() as isize],
            &numbers[..],
            &[types.len() as isize],
            &references,
        ];
        out.extend(words.into_iter().flatten().flat_map(|word| word.to_le_bytes()));
        let reference = (Element::ALL.len() + seen.len()) as isize;
        seen.insert(Arc::as_ptr(&self.inner), reference);
        reference
    }

    /// Reads exactly what one call of [`encode`](Self::encode) wrote. It is checked like any constructor's arguments.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let broken = || Error::new(Class::Type, "the description of a datatype is damaged");
        let (mut words, []) = bytes.as_chunks::<8>() else { return Err(broken()) };
        let mut built = Vec::new();
        loop {
            let first = isize::from_le_bytes(*words.split_off_first().ok_or_else(broken)?);
            if words.is_empty() {
                return referred(first, &built).ok_or_else(broken);
            }
            built.push(Self::build(read_contents(first, &mut words, &built).ok_or_else(broken)?)?);
        }
    }
}

fn read_contents(combiner: isize, words: &mut &[[u8; 8]], built: &[Datatype]) -> Option<Contents> {
    let mut list = || {
        let length = usize::from_le_bytes(*words.split_off_first()?);
        Some(words.split_off(..length)?.iter().map(|word| isize::from_le_bytes(*word)))
    };
    Some(Contents {
        combiner: Combiner::ALL.into_iter().find(|known| *known as isize == combiner)?,
        numbers: list()?.collect(),
        types: list()?.map(|reference| referred(reference, built)).collect::<Option<_>>()?,
    })
}

fn referred(reference: isize, built: &[Datatype]) -> Option<Datatype> {
    match Element::ALL.get(reference as usize) {
        Some(element) => Some(Datatype::of(*element).clone()),
        None => built.get(reference as usize - Element::ALL.len()).cloned(),
    }
}
