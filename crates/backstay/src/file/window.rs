//! The stretch of the file that one rank reads or writes for all the others in one round of a collective call.

use std::ops::Range;

use memchr::memchr;

use super::storage::{Storage, refusal};
use crate::Result;
use crate::datatype::Comb;

const WRITTEN: u8 = 1;

#[derive(Default)]
pub(super) struct Window {
    origin: u64,
    image: Vec<u8>,
    /// Which bytes of the image some rank has written. Counting would not do, since ranks may overlap.
    marks: Vec<u8>,
    all_written: Vec<u8>,
    used: Range<usize>,
}

impl Window {
    /// Moves it to the file's byte `origin`, from which the displacements of the ascending `combs` count.
    pub fn place(&mut self, origin: u64, combs: &[Comb]) {
        let end = |comb: &Comb| comb.at as usize + comb.stride as usize * (comb.count - 1) + comb.bytes;
        let start = combs.iter().map(|comb| comb.at as usize).min().unwrap_or(0);
        (self.origin, self.used) = (origin, start..combs.iter().map(end).max().unwrap_or(0));
        lengthen(&mut self.image, self.used.end, 0);
    }

    pub fn load(&mut self, storage: &Storage) -> Result<()> {
        let image = &mut self.image[self.used.clone()];
        if storage.read(self.origin + self.used.start as u64, image)? < image.len() {
            return Err(refusal("read", storage.path(), std::io::Error::other("it was shortened meanwhile")));
        }
        Ok(())
    }

    pub fn gather(&self, combs: &[Comb], data: &mut [u8]) {
        combs.iter().fold(0, |done, comb| {
            comb.gather(&self.image, &mut data[done..]);
            done + comb.size()
        });
    }

    pub fn scatter(&mut self, combs: &[Comb], data: &[u8]) {
        combs.iter().fold(0, |done, comb| {
            comb.scatter(&mut self.image, &data[done..]);
            done + comb.size()
        });
    }

    /// Writes the bytes that `combs` cover. The gaps between them belong to someone else.
    pub fn store(&mut self, storage: &Storage, combs: &[Comb]) -> Result<()> {
        let Range { start: mut at, end } = self.used;
        lengthen(&mut self.marks, end, 0);
        self.marks[at..end].fill(0);
        for comb in combs {
            lengthen(&mut self.all_written, comb.size(), WRITTEN);
            comb.scatter(&mut self.marks, &self.all_written);
        }
        let next = |mark, from: usize| memchr(mark, &self.marks[from..end]).map_or(end, |found| from + found);
        while at < end {
            let gap = next(0, at);
            storage.write(self.origin + at as u64, &self.image[at..gap])?;
            at = next(WRITTEN, gap);
        }
        Ok(())
    }
}

pub(super) fn lengthen(bytes: &mut Vec<u8>, least: usize, filler: u8) {
    bytes.resize(bytes.len().max(least), filler);
}
