//! Collectives between the two groups of an intercommunicator.
//!
//! Each has up to three stages: a group reduces onto its first rank, data crosses over, and that rank spreads what
//! it got. Ranks are those of the communicator that holds both groups.

use std::ops::Range;

use super::plan::Team;
use super::tree::Tree;
use super::{Collective, Exchange, Kind, Signature, Sizes, Steps};
use crate::buffer::Buffer;
use crate::reduce::Reducer;
use crate::{Class, Error, Result};

/// Where the root of a collective between two groups is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// It is this rank.
    Here,
    /// It is another rank of this group, so this one has no part.
    Local,
    /// It has this rank in the other group.
    Remote(usize),
}

/// The ranks of this rank's group and of the other, in the communicator that holds both. It makes their collectives.
#[derive(Clone, Debug)]
pub struct Sides {
    /// This rank's group.
    pub local: Range<usize>,
    /// The other group.
    pub remote: Range<usize>,
}

/// A collective between two groups.
pub struct Across {
    local: Range<usize>,
    /// What this group reduces, and the rank that gets the result.
    reduction: Option<(Buffer, Reducer, usize)>,
    crossing: Exchange,
    /// The rank from which this group's first gets data, and where that goes.
    spread: Option<(usize, Spread)>,
}

enum Spread {
    Whole(Buffer),
    /// This rank's block, and the sizes of all.
    Blocks(Buffer, Sizes),
}

impl Sides {
    fn crossing(&self, kind: Kind, sends: Vec<(usize, Buffer)>, receives: Vec<(usize, Buffer)>) -> Across {
        let crossing = Exchange::new(kind, sends, receives);
        Across { local: self.local.clone(), reduction: None, crossing, spread: None }
    }

    fn idle(&self, kind: Kind) -> Across {
        self.crossing(kind, Vec::new(), Vec::new())
    }

    /// Pairs `blocks` with the other group's ranks, from its rank `first` on.
    fn paired(&self, first: usize, blocks: Vec<Buffer>) -> Vec<(usize, Buffer)> {
        (self.remote.start + first..).zip(blocks).collect()
    }

    /// Copies the root's `buffer` into those of the other group.
    pub fn broadcast(&self, buffer: Buffer, root: Root) -> Across {
        match root {
            Root::Here => self.crossing(Kind::Broadcast, self.paired(0, vec![buffer]), Vec::new()),
            Root::Local => self.idle(Kind::Broadcast),
            Root::Remote(root) => Across {
                spread: Some((self.remote.start + root, Spread::Whole(buffer))),
                ..self.idle(Kind::Broadcast)
            },
        }
    }

    /// The root gives a block for each rank of the other group, and each of those gives its one.
    pub fn gather(&self, blocks: Vec<Buffer>, root: Root) -> Across {
        match root {
            Root::Remote(root) => self.crossing(Kind::Gather, self.paired(root, blocks), Vec::new()),
            Root::Here | Root::Local => self.crossing(Kind::Gather, Vec::new(), self.paired(0, blocks)),
        }
    }

    /// The reverse of [`gather`](Self::gather).
    pub fn scatter(&self, blocks: Vec<Buffer>, root: Root) -> Across {
        let Exchange { sends, receives, .. } = self.gather(blocks, root).crossing;
        self.crossing(Kind::Scatter, receives, sends)
    }

    /// Every rank gets the `send` of each rank of the other group.
    pub fn allgather(&self, send: Buffer, recv: Vec<Buffer>) -> Across {
        self.crossing(Kind::Allgather, self.paired(0, vec![send; self.remote.len()]), self.paired(0, recv))
    }

    /// Every rank swaps a block with each rank of the other group.
    pub fn alltoall(&self, send: Vec<Buffer>, recv: Vec<Buffer>) -> Across {
        self.crossing(Kind::Alltoall, self.paired(0, send), self.paired(0, recv))
    }

    /// The side of a reduce that gives the data.
    pub fn reduce_to(&self, root: usize, send: Buffer, reducer: Reducer) -> Across {
        Across { reduction: Some((send, reducer, self.remote.start + root)), ..self.idle(Kind::Reduce) }
    }

    /// The side of a reduce that holds the root, which alone has a `recv`.
    pub fn receive_reduction(&self, recv: Option<Buffer>) -> Across {
        self.crossing(Kind::Reduce, Vec::new(), self.paired(0, Vec::from_iter(recv)))
    }

    fn swap_reductions(&self, kind: Kind, send: Buffer, reducer: Reducer, spread: Spread) -> Across {
        let other = self.remote.start;
        Across { reduction: Some((send, reducer, other)), spread: Some((other, spread)), ..self.idle(kind) }
    }

    /// Every rank gets the reduction of the other group.
    pub fn allreduce(&self, send: Buffer, recv: Buffer, reducer: Reducer) -> Across {
        self.swap_reductions(Kind::Allreduce, send, reducer, Spread::Whole(recv))
    }

    /// Every rank gets its block of the reduction of the other group.
    pub fn reduce_scatter(&self, send: Buffer, recv: Buffer, sizes: Sizes, reducer: Reducer) -> Across {
        self.swap_reductions(Kind::ReduceScatter, send, reducer, Spread::Blocks(recv, sizes))
    }
}

impl Collective for Across {
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        let mut signature = self.crossing.signature(rank, size)?;
        let roots =
            self.reduction.iter().map(|(_, _, to)| *to).chain(self.spread.iter().map(|(from, _)| *from));
        if !self.local.contains(&rank) || roots.chain([self.local.end - 1]).any(|root| root >= size) {
            return Err(Error::new(Class::Root, "the root is not in the other group"));
        }
        if let Some((_, Spread::Blocks(own, sizes))) = &self.spread
            && sizes
                .total(self.local.len())
                .is_none_or(|_| sizes.range(rank - self.local.start).len() != own.len())
        {
            return Err(Error::new(
                Class::Count,
                "there must be one size for each rank, and room for this rank's",
            ));
        }
        // In a rooted call some ranks know nothing but its kind.
        if let (Some((send, reducer, _)), Some(_)) = (&self.reduction, &self.spread) {
            (signature.operation, signature.bytes) =
                ((reducer.op_code(), reducer.element_code()), Some(send.len()));
        }
        Ok(signature)
    }

    async fn run<'a>(&'a self, steps: &'a Steps<'a>) -> Result<()> {
        let all = steps.all();
        let team = Team { ranks: &all.ranks[self.local.clone()], me: all.me - self.local.start };
        let leads = team.me == 0;

        let mut sum = steps.scratch(self.reduction.as_ref().map_or(0, |(send, ..)| send.len()))?;
        let sum = sum.buffer();
        if let Some((send, reducer, _)) = &self.reduction {
            steps.copy(send, &sum);
            steps.tree_reduce(team, (&sum, &sum, reducer), 0).await?;
        }

        let tree = Tree::new(team, 0);
        let starts = if let Some((_, Spread::Blocks(_, sizes))) = &self.spread {
            sizes.starts(team.size())
        } else {
            Vec::new()
        };
        let start = starts.get(tree.run.start).copied().unwrap_or(0);
        let mut blocks = steps.scratch(starts.get(tree.run.end).map_or(0, |end| end - start))?;
        let blocks = blocks.buffer();
        let part = |run: &Range<usize>| match &self.spread {
            Some((_, Spread::Whole(buffer))) => buffer.clone(),
            _ => blocks.slice(starts[run.start] - start..starts[run.end] - start),
        };

        let mut batch = self.crossing.post(steps);
        if leads {
            self.reduction.iter().for_each(|(_, _, to)| batch.send(all.ranks[*to], &sum));
            self.spread.iter().for_each(|(from, _)| batch.receive(all.ranks[*from], &part(&tree.run)));
        }
        batch.finish().await?;

        if let Some((_, spread)) = &self.spread {
            steps.down_tree(team, &tree, part).await?;
            if let Spread::Blocks(own, _) = spread {
                steps.copy(&part(&(team.me..team.me + 1)), own);
            }
        }
        Ok(())
    }
}
