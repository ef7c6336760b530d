//! The sequence of basic values in a datatype, wherever they lie.

use super::{Datatype, Element};

impl Element {
    /// Itself, the halves of a pair, or nothing for a bound.
    pub(super) fn basic_values(self) -> impl Iterator<Item = Self> {
        let count = if self.halves().is_some() { 2 } else { self.size().min(1) };
        self.halves().unwrap_or([self; 2]).into_iter().take(count)
    }
}

/// An amount of the packed stream.
#[derive(Clone, Copy)]
struct Amount {
    bytes: usize,
    values: usize,
}

impl Datatype {
    /// The basic values in the first `bytes` bytes of the packed stream, unless those end inside one.
    pub fn elements_in(&self, bytes: usize) -> Option<usize> {
        self.prefix(bytes, |amount| amount.bytes).map(|amount| amount.values)
    }

    /// The bytes that the first `elements` basic values take in the packed stream, if it can have so many.
    pub fn bytes_of_elements(&self, elements: usize) -> Option<usize> {
        self.prefix(elements, |amount| amount.values).map(|amount| amount.bytes)
    }

    /// The start of the stream that ends with a basic value and whose `measure` is `wanted`.
    fn prefix(&self, wanted: usize, measure: fn(Amount) -> usize) -> Option<Amount> {
        let mut taken = Amount { bytes: 0, values: 0 };
        // Takes up to `most` items, and says whether it took them all.
        let take = |taken: &mut Amount, item: &Self, most: usize| {
            let each = Amount { bytes: item.size(), values: item.inner.basic_values };
            let items = (wanted - measure(*taken)).checked_div(measure(each)).unwrap_or(0).min(most);
            taken.bytes = taken.bytes.checked_add(each.bytes.checked_mul(items)?)?;
            taken.values += each.values * items;
            Some(items == most)
        };
        let mut cut = self;
        take(&mut taken, cut, usize::MAX)?;
        while measure(taken) < wanted {
            let Some(contents) = cut.contents() else {
                take(&mut taken, Self::of(cut.element()?.halves()?[0]), 1)?;
                return (measure(taken) == wanted).then_some(taken);
            };
            let mut blocks = contents.blocks(cut.size());
            cut = blocks.find(|(old, items)| take(&mut taken, old, *items) != Some(true))?.0;
        }
        Some(taken)
    }

    /// Calls `visit(element, how many)` for the basic values of `count` items, in packed order.
    pub(super) fn for_each_value(&self, count: usize, visit: &mut dyn FnMut(Element, usize)) {
        match (self.element(), self.contents()) {
            (Some(element), _) => {
                let elements = (self.size() * count).checked_div(element.size()).unwrap_or(0);
                match element.halves() {
                    None => visit(element, elements),
                    Some(halves) => (0..elements).flat_map(|_| halves).for_each(|half| visit(half, 1)),
                }
            }
            (None, Some(contents)) if self.size() > 0 => {
                for (old, items) in (0..count).flat_map(|_| contents.blocks(self.size())) {
                    old.for_each_value(items, visit);
                }
            }
            (None, _) => {}
        }
    }
}
