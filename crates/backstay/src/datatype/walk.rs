//! Cuts a byte range of the packed stream into whole pieces of a layout, without visiting what lies before it.

use std::ops::Range;

use super::layout::{Layout, Part, Shape};

/// Receives pieces in the order of the packed stream. `at` is where the piece's displacements count from.
pub(super) trait Visitor: Sized {
    fn run(&mut self, at: isize, bytes: usize);

    fn repeat(&mut self, item: &Layout, at: isize, count: usize, stride: isize) {
        (0..count).for_each(|index| self.whole(item, step(at, index, stride)));
    }

    fn scatter(&mut self, item: &Layout, at: isize, places: &[isize]) {
        places.iter().for_each(|place| self.whole(item, at.wrapping_add(*place)));
    }

    fn list(&mut self, parts: &[Part], at: isize) {
        parts.iter().for_each(|part| self.whole(&part.layout, at));
    }

    #[inline]
    fn whole(&mut self, layout: &Layout, at: isize) {
        let at = at.wrapping_add(layout.first);
        match layout.shape.as_deref() {
            None => self.run(at, layout.size),
            Some(Shape::Repeat { item, count, stride }) => self.repeat(item, at, *count, *stride),
            Some(Shape::Scatter { item, places }) => self.scatter(item, at, places),
            Some(Shape::List(parts)) => self.list(parts, at),
        }
    }
}

#[inline]
pub(super) fn step(at: isize, index: usize, stride: isize) -> isize {
    at.wrapping_add(stride.wrapping_mul(index as isize))
}

/// Visits `bytes`, which is not empty, of an endless row of items.
pub(super) fn row(visitor: &mut impl Visitor, item: &Layout, at: isize, stride: isize, bytes: Range<usize>) {
    if bytes.end <= item.size {
        return within(visitor, item, at, bytes);
    }
    let cut = Cut::new(item.size, bytes);
    if let Some((index, head)) = cut.head {
        within(visitor, item, step(at, index, stride), head);
    }
    visitor.repeat(item, step(at, cut.whole.start, stride), cut.whole.len(), stride);
    if cut.tail > 0 {
        within(visitor, item, step(at, cut.whole.end, stride), 0..cut.tail);
    }
}

fn within(visitor: &mut impl Visitor, layout: &Layout, at: isize, bytes: Range<usize>) {
    if bytes.len() == layout.size {
        return visitor.whole(layout, at);
    }
    let at = at.wrapping_add(layout.first);
    match layout.shape.as_deref() {
        None => visitor.run(at.wrapping_add_unsigned(bytes.start), bytes.len()),
        Some(Shape::Repeat { item, stride, .. }) => row(visitor, item, at, *stride, bytes),
        Some(Shape::Scatter { item, places }) => {
            let cut = Cut::new(item.size, bytes);
            if let Some((index, head)) = cut.head {
                within(visitor, item, at.wrapping_add(places[index]), head);
            }
            visitor.scatter(item, at, &places[cut.whole.clone()]);
            if cut.tail > 0 {
                within(visitor, item, at.wrapping_add(places[cut.whole.end]), 0..cut.tail);
            }
        }
        Some(Shape::List(parts)) => {
            let holding = |byte| parts.partition_point(|part| part.start <= byte) - 1;
            let (first, last) = (holding(bytes.start), holding(bytes.end - 1));
            let (head, tail) = (&parts[first], &parts[last]);
            within(
                visitor,
                &head.layout,
                at,
                bytes.start - head.start..head.layout.size.min(bytes.end - head.start),
            );
            if last > first {
                visitor.list(&parts[first + 1..last], at);
                within(visitor, &tail.layout, at, 0..bytes.end - tail.start);
            }
        }
    }
}

/// A byte range over items of one size: the end of one item, whole items, and the start of one more.
struct Cut {
    head: Option<(usize, Range<usize>)>,
    whole: Range<usize>,
    tail: usize,
}

impl Cut {
    #[inline]
    fn new(size: usize, bytes: Range<usize>) -> Self {
        let (first, skipped) = (bytes.start / size, bytes.start % size);
        let (last, tail) = (bytes.end / size, bytes.end % size);
        match skipped {
            0 => Self { head: None, whole: first..last, tail },
            _ if first == last => Self { head: Some((first, skipped..tail)), whole: first..first, tail: 0 },
            _ => Self { head: Some((first, skipped..size)), whole: first + 1..last, tail },
        }
    }
}

/// Joins runs that touch, and reports each when it can grow no more.
pub(super) struct Runs<F> {
    pub report: F,
    pub at: isize,
    pub bytes: usize,
}

impl<F: FnMut(isize, usize)> Visitor for Runs<F> {
    #[inline]
    fn run(&mut self, at: isize, bytes: usize) {
        if self.at.wrapping_add_unsigned(self.bytes) != at {
            if self.bytes > 0 {
                (self.report)(self.at, self.bytes);
            }
            (self.at, self.bytes) = (at, 0);
        }
        self.bytes += bytes;
    }
}
