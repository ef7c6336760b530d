//! Resolves RoCE routes on threads of their own: on a dead rail that takes seconds, and the engine must not wait.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use backstay_verbs::{Destination, Port, Route};
use rustix::event::{EventfdFlags, eventfd};

const MOST_AT_ONCE: usize = 32;

pub(super) struct Resolved {
    pub rail: usize,
    pub route: Route,
    pub destination: backstay_verbs::Result<Destination>,
}

pub(super) struct Resolver {
    sender: mpsc::Sender<Resolved>,
    receiver: mpsc::Receiver<Resolved>,
    bell: Arc<OwnedFd>,
    running: usize,
}

impl Resolver {
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let bell =
            Arc::new(eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK | EventfdFlags::SEMAPHORE)?);
        Ok(Self { sender, receiver, bell, running: 0 })
    }

    /// Returns whether it has started. If not, ask again later.
    pub fn start(&mut self, rail: usize, port: &Port, route: Route) -> bool {
        let (sender, bell, port) = (self.sender.clone(), self.bell.clone(), port.clone());
        let resolve = move || {
            let destination = Destination::resolve(&port, &route);
            // The bell goes first, so that it is rung once for each result that can be taken. It cannot overflow, and
            // the receiver is gone only if the job is over.
            let _ = rustix::io::write(&*bell, &1u64.to_ne_bytes());
            let _ = sender.send(Resolved { rail, route, destination });
        };
        let started = self.running < MOST_AT_ONCE
            && thread::Builder::new().name("backstay-route".into()).spawn(resolve).is_ok();
        self.running += usize::from(started);
        started
    }

    #[inline]
    pub fn poll(&mut self) -> Option<Resolved> {
        let resolved = (self.running > 0).then(|| self.receiver.try_recv().ok())??;
        self.running -= 1;
        rustix::io::read(&*self.bell, &mut [0; 8]).expect("the bell was rung before the result was sent");
        Some(resolved)
    }
}

impl AsFd for Resolver {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.bell.as_fd()
    }
}
