//! Sends and receives that go on side by side, and calls that are mostly over before they are first polled.
//!
//! A short message usually goes or comes at once. So a call of one step is a plain function, which allocates
//! only for what is left open.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use smallvec::SmallVec;

use super::port::Port;
use super::steps::Steps;
use crate::buffer::Buffer;
use crate::engine::Engine;
use crate::matching::{Envelope, Id, Manner, Pattern};
use crate::{Class, Error, Result};

/// Dropping it takes its buffers back. They are valid until then, by the rule at the top of `steps.rs`.
pub(crate) struct Batch<'a, P: Port = Engine> {
    steps: &'a Steps<'a, P>,
    open: Option<Box<Open<'a, P>>>,
}

struct Open<'a, P: Port> {
    steps: &'a Steps<'a, P>,
    /// Each with the length that it expects, if it is a receive.
    requests: SmallVec<[(Id, Option<usize>); 4]>,
    failure: Option<Error>,
}

/// What is left of a call: `rest`, and then the batch.
#[must_use]
pub(crate) struct Going<'a, P: Port = Engine> {
    rest: Option<Pin<Box<dyn Future<Output = Result<()>> + 'a>>>,
    open: Option<Box<Open<'a, P>>>,
}

impl<'a, P: Port> Batch<'a, P> {
    #[inline(always)]
    pub(super) fn new(steps: &'a Steps<'a, P>) -> Self {
        Self { steps, open: None }
    }

    #[inline(always)]
    fn open(&mut self) -> &mut Open<'a, P> {
        let steps = self.steps;
        self.open.get_or_insert_with(|| Open::new(steps))
    }

    #[inline(always)]
    fn envelope(&self, peer: usize, len: usize) -> Envelope {
        Envelope {
            context: self.steps.context(),
            peer,
            tag: self.steps.tag,
            signature: self.steps.signature,
            len,
        }
    }

    /// Sends to a rank of the job.
    #[inline(always)]
    pub fn send(&mut self, to: usize, buffer: &Buffer) {
        self.send_as(to, buffer, Manner::Busy);
    }

    /// Returns whether the message could go at once. If not, nothing has happened.
    #[inline(always)]
    pub(super) fn send_now(&self, to: usize, buffer: &Buffer) -> bool {
        // SAFETY: see `Batch`.
        unsafe { self.steps.port.send_now(&self.envelope(to, buffer.len()), buffer) }
    }

    #[inline(always)]
    pub(super) fn send_as(&mut self, to: usize, buffer: &Buffer, manner: Manner) {
        // SAFETY: see `Batch`.
        if let Some(id) = unsafe { self.steps.port.send(&self.envelope(to, buffer.len()), buffer, manner) } {
            self.open().add(id, None);
        }
    }

    /// Returns whether the message could be had at once. If not, nothing has happened.
    #[inline(always)]
    pub(super) fn receive_now(&mut self, from: usize, buffer: &Buffer) -> bool {
        let Steps { port, tag, signature, .. } = *self.steps;
        let pattern = Pattern::exact(self.steps.context(), from, tag);
        // SAFETY: see `Batch`.
        let Some((len, _)) = (unsafe { port.receive_now(&pattern, signature, buffer, tag == 0) }) else {
            return false;
        };
        if len as usize != buffer.len() {
            self.open().mismatch(from, len as usize, buffer.len());
        }
        true
    }

    /// Receives from a rank of the job exactly as many bytes as `buffer` holds.
    #[inline(always)]
    pub fn receive(&mut self, from: usize, buffer: &Buffer) {
        if !self.receive_now(from, buffer) {
            let Steps { port, tag, signature, .. } = *self.steps;
            // SAFETY: see `Batch`.
            let id = unsafe {
                port.start_receive(&Pattern::exact(self.steps.context(), from, tag), signature, buffer)
            };
            self.open().add(id, Some(buffer.len()));
        }
    }

    /// Whether everything in it has ended.
    pub fn is_empty(&self) -> bool {
        self.open.as_ref().is_none_or(|open| open.requests.is_empty())
    }

    /// Waits for everything in the batch, which can then be used again.
    #[inline(always)]
    pub fn finish(&mut self) -> impl Future<Output = Result<()>> {
        poll_fn(|_| self.open.as_mut().map_or(Poll::Ready(Ok(())), |open| open.poll()))
    }

    /// The end of a call.
    #[inline(always)]
    pub fn going(self) -> Going<'a, P> {
        Going { rest: None, open: self.open }
    }

    /// The end of a call that has `rest` to do as well.
    #[inline(never)]
    pub fn after(self, rest: impl Future<Output = Result<()>> + 'a) -> Going<'a, P> {
        Going { rest: Some(Box::pin(rest)), open: self.open }
    }
}

impl<'a, P: Port> Open<'a, P> {
    #[inline(never)]
    fn new(steps: &'a Steps<'a, P>) -> Box<Self> {
        Box::new(Self { steps, requests: SmallVec::new(), failure: None })
    }

    #[inline(never)]
    fn add(&mut self, id: Id, expected: Option<usize>) {
        self.requests.push((id, expected));
    }

    #[cold]
    fn mismatch(&mut self, peer: usize, len: usize, expected: usize) {
        let steps = self.steps;
        if !steps.port.mismatch(steps.call, steps.all().ranks.into(), peer) {
            // Nothing ever matches this, so it ends when the verdict comes, and with that as its error.
            let never = Pattern::exact(steps.context(), peer, i32::MIN);
            // SAFETY: there are no bytes.
            self.add(unsafe { steps.port.start_receive(&never, 0, &Buffer::empty()) }, None);
        } else if len > expected {
            let message = format!("rank {peer} sent {len} bytes where this rank expected {expected}");
            self.failure = Some(Error::new(Class::Truncate, message).with_peer(peer));
        }
    }

    #[inline(never)]
    fn poll(&mut self) -> Poll<Result<()>> {
        // Every receive is looked at each time, so that a mismatch is not hidden behind one that never ends.
        let mut index = 0;
        while let Some(&(id, expected)) = self.requests.get(index) {
            let Some(outcome) = self.steps.port.take(id) else {
                index += 1;
                continue;
            };
            self.requests.swap_remove(index);
            if let Some((envelope, expected)) = outcome?.zip(expected)
                && (envelope.len != expected || envelope.signature != self.steps.signature)
            {
                self.mismatch(envelope.peer, envelope.len, expected);
            }
        }
        match self.failure.take() {
            Some(error) => Poll::Ready(Err(error)),
            None if self.requests.is_empty() => Poll::Ready(Ok(())),
            None => Poll::Pending,
        }
    }
}

impl<P: Port> Drop for Open<'_, P> {
    #[inline(never)]
    fn drop(&mut self) {
        self.requests.iter().for_each(|&(id, _)| self.steps.port.abandon(id));
    }
}

impl<P: Port> Future for Going<'_, P> {
    type Output = Result<()>;

    #[inline(always)]
    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<()>> {
        let Self { rest, open } = self.get_mut();
        if let Some(work) = rest {
            let outcome = ready!(work.as_mut().poll(context));
            *rest = None;
            outcome?;
        }
        open.as_mut().map_or(Poll::Ready(Ok(())), |open| open.poll())
    }
}
