//! Looks for many four-byte words at once, 64 places at a time, on processors with AVX-512 VBMI. For this many
//! words it is several times as fast as aho-corasick's AVX2 search, whose tables hold only half a byte.

use std::arch::x86_64::{
    __m512i, _mm512_and_si512, _mm512_loadu_si512, _mm512_permutex2var_epi8, _mm512_set1_epi8,
    _mm512_test_epi8_mask,
};

const LANES: usize = 64;

/// The words are dealt into eight groups. For each of the four positions and each ASCII character, a bit says
/// whether some word of that group has it there.
type Tables = [[u8; 128]; 4];

/// A place must pass two different dealings, which hardly any mix of the words' letters does. A sieve exists only
/// where the processor can run it.
pub(super) struct Sieve {
    tables: [Tables; 2],
    words: Vec<u32>,
}

impl Sieve {
    pub fn new(words: &[[u8; 4]]) -> Option<Self> {
        let mut tables = [[[0; 128]; 4]; 2];
        for (index, word) in words.iter().enumerate() {
            for (position, &byte) in word.iter().enumerate() {
                tables[0][position][usize::from(byte & 127)] |= 1 << (index * 8 / words.len());
                tables[1][position][usize::from(byte & 127)] |= 1 << (index % 8);
            }
        }
        let words = words.iter().copied().map(u32::from_ne_bytes).collect();
        (is_x86_feature_detected!("avx512vbmi") && is_x86_feature_detected!("avx512bw"))
            .then_some(Self { tables, words })
    }

    /// The first place where a word starts, or else how many places were ruled out: all but a short tail.
    pub fn find(&self, bytes: &[u8]) -> Result<usize, usize> {
        // SAFETY: `new` has checked that the processor has these features.
        unsafe { self.sift(bytes) }
    }

    #[target_feature(enable = "avx512vbmi,avx512bw")]
    fn sift(&self, bytes: &[u8]) -> Result<usize, usize> {
        let mut at = 0;
        while let Some(window) = bytes.get(at..at + LANES + 3) {
            let mut places = u64::MAX;
            for tables in &self.tables {
                let mut groups = _mm512_set1_epi8(-1);
                for (position, table) in tables.iter().enumerate() {
                    let allowed = _mm512_permutex2var_epi8(
                        load(table),
                        load(&window[position..]),
                        load(&table[LANES..]),
                    );
                    groups = _mm512_and_si512(groups, allowed);
                }
                places &= _mm512_test_epi8_mask(groups, groups);
            }
            while places != 0 {
                let place = places.trailing_zeros() as usize;
                if window[place..]
                    .first_chunk()
                    .is_some_and(|&word| self.words.contains(&u32::from_ne_bytes(word)))
                {
                    return Ok(at + place);
                }
                places &= places - 1;
            }
            at += LANES;
        }
        Err(at)
    }
}

#[target_feature(enable = "avx512f")]
fn load(bytes: &[u8]) -> __m512i {
    // SAFETY: the slice has the 64 bytes that are read, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(bytes[..LANES].as_ptr().cast()) }
}
