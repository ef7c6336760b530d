//! The collectives as values, with the checks of their arguments. A `send` of `None` means in place.

use super::batch::Going;
use super::{Blocks, Collective, Kind, Signature, Sizes, Steps};
use crate::buffer::Buffer;
use crate::reduce::Reducer;
use crate::{Class, Error, Result};

/// Returns once every rank has called it.
pub struct Barrier;

/// Copies the root's `buffer` into every other rank's.
pub struct Broadcast {
    pub buffer: Buffer,
    pub root: usize,
}

/// Combines all ranks' `send` into the root's `recv`, which is ignored elsewhere.
pub struct Reduce {
    pub send: Option<Buffer>,
    pub recv: Buffer,
    pub reducer: Reducer,
    pub root: usize,
}

/// Combines all ranks' `send` into every rank's `recv`.
pub struct Allreduce {
    pub send: Option<Buffer>,
    pub recv: Buffer,
    pub reducer: Reducer,
}

/// Combines into each rank's `recv` the `send` of those before it and, unless `exclusive`, its own.
pub struct Scan {
    pub send: Option<Buffer>,
    pub recv: Buffer,
    pub reducer: Reducer,
    pub exclusive: bool,
}

/// Combines all ranks' `send`, and gives each rank its block. In place, `recv` is the whole input.
pub struct ReduceScatter {
    pub send: Option<Buffer>,
    pub recv: Buffer,
    pub sizes: Sizes,
    pub reducer: Reducer,
}

/// Puts each rank's `send` into its block on the root.
pub struct Gather {
    pub send: Option<Buffer>,
    pub recv: Blocks,
    pub root: usize,
}

/// Gives each rank its block of the root's `send`. A root with no `recv` leaves its own where it is.
pub struct Scatter {
    pub send: Blocks,
    pub recv: Option<Buffer>,
    pub root: usize,
}

/// Puts each rank's `send` into its block on every rank.
pub struct Allgather {
    pub send: Option<Buffer>,
    pub recv: Blocks,
}

/// Puts block j of rank i into block i of rank j.
pub struct Alltoall {
    pub send: Option<Blocks>,
    pub recv: Blocks,
}

#[inline(always)]
fn rooted(kind: Kind, root: usize, size: usize) -> Result<Signature> {
    if root >= size {
        return Err(Error::new(
            Class::Root,
            format!("root {root} is not among the communicator's {size} ranks"),
        ));
    }
    Ok(Signature { root: Some(root), ..Signature::of(kind) })
}

/// Checks what a rank passes to itself, as a message between two would be.
#[inline(always)]
fn same_length(sent: usize, expected: usize) -> Result<()> {
    if sent == expected {
        return Ok(());
    }
    let class = if sent > expected { Class::Truncate } else { Class::Count };
    Err(Error::new(class, format!("this rank sends {sent} bytes where it expects {expected}")))
}

#[inline(always)]
fn reducing(
    signature: Signature,
    reducer: &Reducer,
    send: &Option<Buffer>,
    recv: &Buffer,
) -> Result<Signature> {
    send.as_ref().map_or(Ok(()), |send| same_length(send.len(), recv.len()))?;
    Ok(Signature {
        operation: (reducer.op_code(), reducer.element_code()),
        bytes: Some(recv.len()),
        ..signature
    })
}

fn in_place_off_root() -> Error {
    Error::new(Class::Buffer, "only the root may work in place")
}

/// Checks a rank's own block against the set that it is gathered into or scattered from.
#[inline(always)]
fn with_blocks(
    signature: Signature,
    own: Option<&Buffer>,
    blocks: &Blocks,
    rank: usize,
    size: usize,
) -> Result<Signature> {
    if signature.root.is_none_or(|root| root == rank) {
        blocks.check(size)?;
        own.map_or(Ok(()), |own| same_length(own.len(), blocks.get(rank).len()))?;
    } else {
        own.ok_or_else(in_place_off_root)?;
    }
    Ok(Signature { bytes: blocks.even_size().map(|block| own.map_or(block, Buffer::len)), ..signature })
}

/// A reduction's way with dense buffers.
trait Dense {
    fn reduce<'a>(&'a self, steps: &'a Steps<'a>, input: &'a Buffer, output: &'a Buffer) -> Going<'a>;

    /// Packs into scratch the buffers that are not dense. `keep` says whether the output counts.
    #[inline(always)]
    fn packed<'a>(
        &'a self,
        steps: &'a Steps<'a>,
        input: &'a Buffer,
        output: &'a Buffer,
        keep: bool,
    ) -> Going<'a> {
        if input.dense().is_some() && output.dense().is_some() {
            return self.reduce(steps, input, output);
        }
        steps.later(async move {
            let mut scratch = steps.scratch(input.len() + output.len())?;
            let both = scratch.buffer();
            let (packed_input, packed_output) =
                (both.slice(0..input.len()), both.slice(input.len()..both.len()));
            steps.copy(input, &packed_input);
            self.reduce(steps, &packed_input, &packed_output).await?;
            if keep {
                steps.copy(&packed_output, output);
            }
            Ok(())
        })
    }
}

impl Dense for Reduce {
    #[inline(always)]
    fn reduce<'a>(&'a self, steps: &'a Steps<'a>, input: &'a Buffer, output: &'a Buffer) -> Going<'a> {
        steps.reduce((input, output, &self.reducer), self.root)
    }
}

impl Dense for Allreduce {
    #[inline(always)]
    fn reduce<'a>(&'a self, steps: &'a Steps<'a>, input: &'a Buffer, output: &'a Buffer) -> Going<'a> {
        steps.allreduce((input, output, &self.reducer))
    }
}

impl Dense for Scan {
    fn reduce<'a>(&'a self, steps: &'a Steps<'a>, input: &'a Buffer, output: &'a Buffer) -> Going<'a> {
        steps.later(steps.scan((input, output, &self.reducer), self.exclusive))
    }
}

impl Dense for ReduceScatter {
    #[inline(always)]
    fn reduce<'a>(&'a self, steps: &'a Steps<'a>, input: &'a Buffer, output: &'a Buffer) -> Going<'a> {
        steps.reduce_scatter((input, output, &self.reducer), &self.sizes)
    }
}

impl Collective for Barrier {
    #[inline(always)]
    fn signature(&self, _: usize, _: usize) -> Result<Signature> {
        Ok(Signature::of(Kind::Barrier))
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        steps.barrier()
    }
}

impl Collective for Broadcast {
    #[inline(always)]
    fn signature(&self, _: usize, size: usize) -> Result<Signature> {
        Ok(Signature { bytes: Some(self.buffer.len()), ..rooted(Kind::Broadcast, self.root, size)? })
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        steps.broadcast(&self.buffer, self.root)
    }
}

impl Collective for Reduce {
    #[inline(always)]
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        let signature = rooted(Kind::Reduce, self.root, size)?;
        let like =
            if rank == self.root { &self.recv } else { self.send.as_ref().ok_or_else(in_place_off_root)? };
        reducing(signature, &self.reducer, &self.send, like)
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        static NOTHING: Buffer = Buffer::empty();
        let output = if steps.all().me == self.root { &self.recv } else { &NOTHING };
        self.packed(steps, self.send.as_ref().unwrap_or(output), output, true)
    }
}

impl Collective for Allreduce {
    #[inline(always)]
    fn signature(&self, _: usize, _: usize) -> Result<Signature> {
        reducing(Signature::of(Kind::Allreduce), &self.reducer, &self.send, &self.recv)
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        self.packed(steps, self.send.as_ref().unwrap_or(&self.recv), &self.recv, true)
    }
}

impl Collective for Scan {
    #[inline(always)]
    fn signature(&self, _: usize, _: usize) -> Result<Signature> {
        let kind = if self.exclusive { Kind::Exscan } else { Kind::Scan };
        reducing(Signature::of(kind), &self.reducer, &self.send, &self.recv)
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        let keep = !self.exclusive || steps.all().me > 0;
        self.packed(steps, self.send.as_ref().unwrap_or(&self.recv), &self.recv, keep)
    }
}

impl Collective for ReduceScatter {
    #[inline(always)]
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        let total = self
            .sizes
            .total(size)
            .ok_or_else(|| Error::new(Class::Count, "there must be one size for each rank"))?;
        let input = self.send.as_ref().unwrap_or(&self.recv);
        same_length(input.len(), total)?;
        if self.send.is_some() {
            same_length(self.sizes.range(rank).len(), self.recv.len())?;
        }
        let signature = Signature { layout: self.sizes.digest(), ..Signature::of(Kind::ReduceScatter) };
        reducing(signature, &self.reducer, &None, input)
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        match &self.send {
            Some(send) => self.packed(steps, send, &self.recv, true),
            None => steps.later(async move {
                let output = self.recv.slice(0..self.sizes.range(steps.all().me).len());
                self.packed(steps, &self.recv, &output, true).await
            }),
        }
    }
}

impl Collective for Gather {
    #[inline(always)]
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        with_blocks(rooted(Kind::Gather, self.root, size)?, self.send.as_ref(), &self.recv, rank, size)
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        steps.gather(self.send.as_ref(), &self.recv, self.root)
    }
}

impl Collective for Scatter {
    #[inline(always)]
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        with_blocks(rooted(Kind::Scatter, self.root, size)?, self.recv.as_ref(), &self.send, rank, size)
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        steps.scatter(&self.send, self.recv.as_ref(), self.root)
    }
}

impl Collective for Allgather {
    #[inline(always)]
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        let signature =
            with_blocks(Signature::of(Kind::Allgather), self.send.as_ref(), &self.recv, rank, size)?;
        Ok(Signature {
            layout: if signature.bytes.is_none() { self.recv.sizes().digest() } else { 0 },
            ..signature
        })
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        steps.allgather(self.send.as_ref(), &self.recv)
    }
}

impl Collective for Alltoall {
    #[inline(always)]
    fn signature(&self, rank: usize, size: usize) -> Result<Signature> {
        self.send.as_ref().map_or(Ok(()), |send| send.check(size))?;
        let own = self.send.as_ref().map(|send| send.get(rank));
        with_blocks(Signature::of(Kind::Alltoall), own.as_ref(), &self.recv, rank, size)
    }

    #[inline(always)]
    fn run<'a>(&'a self, steps: &'a Steps<'a>) -> impl Future<Output = Result<()>> {
        steps.alltoall(self.send.as_ref(), &self.recv)
    }
}
