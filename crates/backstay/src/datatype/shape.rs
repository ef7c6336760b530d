//! A layout with its bounds, and the checked arithmetic that combines them. `None` means overflow.

use std::ops::Range;

use super::layout::Layout;

#[derive(Clone, Debug, Default)]
pub(super) struct Placed {
    pub layout: Layout,
    /// The lower and upper bound. The upper one may be the smaller.
    pub bounds: Range<isize>,
    /// From the lowest byte of data to just past the highest.
    pub data: Range<isize>,
    /// Whether some byte lies at or before one that is packed earlier.
    pub turns_back: bool,
    /// How many runs there are at most.
    pub runs: usize,
}

impl Placed {
    pub fn repeated(&self, count: usize, stride: isize) -> Option<Self> {
        if count == 0 || (self.layout.size == 0 && self.bounds == (0..0)) {
            return Some(Self::default());
        }
        let size = isize::try_from(self.layout.size.checked_mul(count)?).ok()?;
        let data = if size == 0 { 0..0 } else { swept(&self.data, count, stride)? };
        let overtakes = count > 1 && stride < self.data.end.checked_sub(self.data.start)?;
        let layout = self.layout.repeated(count, stride);
        Some(Self {
            bounds: swept(&self.bounds, count, stride)?,
            data,
            turns_back: size > 0 && (self.turns_back || overtakes),
            runs: if layout.is_run() { layout.size.min(1) } else { self.runs * count },
            layout,
        })
    }

    pub fn shifted(self, by: isize) -> Option<Self> {
        let shift = |range: Range<isize>| Some(range.start.checked_add(by)?..range.end.checked_add(by)?);
        let data = if self.layout.size == 0 { 0..0 } else { shift(self.data)? };
        Some(Self { bounds: shift(self.bounds)?, data, layout: self.layout.shifted(by), ..self })
    }

    pub fn joined(parts: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        let (mut bounds, mut data, mut size, mut layouts) = (None, None::<Range<isize>>, 0isize, Vec::new());
        let (mut turns_back, mut runs) = (false, 0);
        for part in parts {
            let part = part?;
            size = size.checked_add_unsigned(part.layout.size)?;
            bounds = hull(bounds, part.bounds);
            if part.layout.size > 0 {
                let end = data.as_ref().map(|data| data.end);
                turns_back |= part.turns_back || end > Some(part.data.start);
                runs += part.runs - usize::from(!turns_back && end == Some(part.data.start));
                data = hull(data, part.data);
            }
            layouts.push(part.layout);
        }
        let (bounds, data) = (bounds.unwrap_or(0..0), data.unwrap_or(0..0));
        Some(Self { layout: Layout::joined(layouts), bounds, data, turns_back, runs })
    }

    /// Passes it on if both of its extents can be expressed.
    pub fn measurable(self) -> Option<Self> {
        self.bounds.end.checked_sub(self.bounds.start)?;
        self.data.end.checked_sub(self.data.start)?;
        Some(self)
    }
}

/// What `range` covers when it is repeated `count` times, at least once.
pub(super) fn swept(range: &Range<isize>, count: usize, stride: isize) -> Option<Range<isize>> {
    let last = stride.checked_mul(isize::try_from(count - 1).ok()?)?;
    Some(range.start.checked_add(last.min(0))?..range.end.checked_add(last.max(0))?)
}

fn hull(so_far: Option<Range<isize>>, next: Range<isize>) -> Option<Range<isize>> {
    Some(so_far.map_or(next.clone(), |so_far| so_far.start.min(next.start)..so_far.end.max(next.end)))
}
