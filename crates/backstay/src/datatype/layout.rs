//! Where a datatype's bytes lie, reduced to the few shapes that can be copied quickly.
//!
//! Displacements wrap here: the constructors of `Datatype` have checked that the true ones fit.

use std::sync::Arc;

/// Lists up to this long are spliced into the list that holds them, so that their runs can merge.
const SPLICED_PARTS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub size: usize,
    /// The displacement of the first packed byte. Displacements inside `shape` count from it.
    pub first: isize,
    /// `None` for a single run.
    pub shape: Option<Arc<Shape>>,
}

#[derive(Debug)]
pub(super) enum Shape {
    Repeat { item: Layout, count: usize, stride: isize },
    Scatter { item: Layout, places: Box<[isize]> },
    List(Box<[Part]>),
}

#[derive(Debug)]
pub(super) struct Part {
    /// The packed bytes of the parts before this one.
    pub start: usize,
    pub layout: Layout,
}

impl Layout {
    pub fn run(first: isize, size: usize) -> Self {
        Self { size, first, shape: None }
    }

    #[inline]
    pub fn is_run(&self) -> bool {
        self.shape.is_none()
    }

    pub fn shifted(mut self, by: isize) -> Self {
        self.first = self.first.wrapping_add(by);
        self
    }

    pub fn repeated(&self, count: usize, stride: isize) -> Self {
        let size = self.size * count;
        if size == 0 {
            return Self::default();
        }
        let shape = match self.shape.as_deref() {
            _ if count == 1 => return self.clone(),
            None if stride == self.size as isize => return Self::run(self.first, size),
            Some(Shape::Repeat { item, count: inner, stride: step })
                if step.checked_mul(*inner as isize) == Some(stride) =>
            {
                Shape::Repeat { item: item.clone(), count: count * inner, stride: *step }
            }
            _ => Shape::Repeat { item: self.at_origin(), count, stride },
        };
        Self { size, first: self.first, shape: Some(Arc::new(shape)) }
    }

    /// The layouts one after another in the packed stream.
    pub fn joined(mut layouts: Vec<Self>) -> Self {
        layouts.retain(|layout| layout.size > 0);
        let merged = merge_runs(&layouts);
        // Equal blocks copy several times faster than unequal ones, which a few merges do not make up for.
        if merged.len() * 4 > layouts.len() && alike(&layouts) {
            return Self::scattered(&layouts);
        }
        if alike(&merged) {
            return Self::scattered(&merged);
        }
        let Some(first) = merged.first().map(|layout| layout.first) else { return Self::default() };
        let mut size = 0;
        let parts = merged.into_iter().map(|layout| {
            let start = size;
            size += layout.size;
            Part { start, layout: layout.shifted(first.wrapping_neg()) }
        });
        let shape = Some(Arc::new(Shape::List(parts.collect())));
        Self { size, first, shape }
    }

    fn scattered(layouts: &[Self]) -> Self {
        let item = &layouts[0];
        let places: Box<[isize]> =
            layouts.iter().map(|layout| layout.first.wrapping_sub(item.first)).collect();
        let stride = places.get(1).copied().unwrap_or(0);
        if places.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) == stride) {
            return item.repeated(places.len(), stride);
        }
        let shape = Shape::Scatter { item: item.at_origin(), places };
        Self { size: item.size * layouts.len(), first: item.first, shape: Some(Arc::new(shape)) }
    }

    fn at_origin(&self) -> Self {
        Self { first: 0, ..self.clone() }
    }
}

/// Whether there are layouts, and they differ only in where they start.
fn alike(layouts: &[Layout]) -> bool {
    let identity = |layout: &Layout| (layout.size, layout.shape.as_ref().map(Arc::as_ptr));
    layouts.first().is_some_and(|first| layouts.iter().all(|layout| identity(layout) == identity(first)))
}

fn merge_runs(layouts: &[Layout]) -> Vec<Layout> {
    let mut merged: Vec<Layout> = Vec::new();
    let mut push = |next: Layout| match merged.last_mut() {
        Some(last)
            if last.is_run()
                && next.is_run()
                && last.first.wrapping_add_unsigned(last.size) == next.first =>
        {
            last.size += next.size;
        }
        _ => merged.push(next),
    };
    for layout in layouts {
        match layout.shape.as_deref() {
            Some(Shape::List(parts)) if parts.len() <= SPLICED_PARTS => {
                parts.iter().for_each(|part| push(part.layout.clone().shifted(layout.first)));
            }
            _ => push(layout.clone()),
        }
    }
    merged
}
