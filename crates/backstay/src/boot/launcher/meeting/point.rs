//! The meeting point: a thread that holds the cards while a job without a launcher starts.

use std::collections::BTreeMap;
use std::io;
use std::mem::{self, MaybeUninit};
use std::net::TcpListener;
use std::os::fd::{AsFd, OwnedFd};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::Timespec;
use rustix::event::epoll::{self, EventData, EventFlags};
use rustix::io::Errno;

use super::wire::{Answer, Card, Line, MEETING_POINT, Request};
use crate::boot::deadline::Deadline;
use crate::boot::hub::make_room_for_sockets;
use crate::boot::{Arrival, Door, Key, startup_error};
use crate::{Class, Error, Result};

struct MeetingPoint {
    /// Closed once all ranks have come, which frees its port.
    entrance: Option<Entrance>,
    epoll: OwnedFd,
    timeout: Duration,
    ranks: BTreeMap<usize, Line>,
    /// The job's size, and the rank that said so first.
    size: Option<(usize, usize)>,
    /// Runs from the first arrival of the round under way.
    deadline: Option<Deadline>,
    arrived: BTreeMap<usize, Card>,
    last_round: Vec<Card>,
    /// The first rank to have hung up, which is a failure only if another round follows.
    gone: Option<usize>,
}

struct Entrance {
    door: Door,
    listener: TcpListener,
}

impl Drop for Entrance {
    /// Closing is not enough where ranks were forked from this process, and so hold the socket too.
    fn drop(&mut self) {
        rustix::net::shutdown(&self.listener, rustix::net::Shutdown::Both).ok();
    }
}

fn broken(error: impl Into<io::Error>) -> Error {
    Error::system("hold the job's meeting point", error)
}

/// Serves one job on `listener`, in a thread that ends with the job's start-up.
pub(super) fn open(listener: TcpListener, key: Key, timeout: Duration) -> Result<()> {
    let mut point = MeetingPoint {
        entrance: Some(Entrance {
            listener: listener.try_clone().map_err(broken)?,
            door: Door::new(listener, key, MEETING_POINT)?,
        }),
        epoll: epoll::create(epoll::CreateFlags::CLOEXEC).map_err(broken)?,
        timeout,
        ranks: BTreeMap::new(),
        size: None,
        deadline: None,
        arrived: BTreeMap::new(),
        last_round: Vec::new(),
        gone: None,
    };
    point.entrance.iter().try_for_each(|it| point.register(&it.door, MEETING_POINT))?;
    let serve = move || {
        if let Err(error) = point.serve() {
            point.tell_all(&Answer::Failed {
                reason: error.to_string(),
                peer: error.peer(),
                timed_out: error.class() == Class::Timeout,
            });
        }
    };
    thread::Builder::new().name("backstay-meet".into()).spawn(serve).map(drop).map_err(broken)
}

impl MeetingPoint {
    fn register(&self, socket: impl AsFd, rank: usize) -> Result<()> {
        epoll::add(&self.epoll, socket, EventData::new_u64(rank as u64), EventFlags::IN).map_err(broken)
    }

    fn serve(&mut self) -> Result<()> {
        while self.entrance.is_some() || !self.ranks.is_empty() {
            let door_due = self.entrance.as_ref().and_then(|it| it.door.deadline());
            let nap = door_due.map(|due| due.saturating_duration_since(Instant::now()));
            let nap = nap.into_iter().chain(self.deadline.map(|deadline| deadline.left())).min();
            let mut events = [MaybeUninit::uninit(); 64];
            match epoll::wait(
                &self.epoll,
                &mut events,
                nap.and_then(|nap| Timespec::try_from(nap).ok()).as_ref(),
            ) {
                Ok((ready, _)) => ready.iter().try_for_each(|event| self.hear(event.data.u64() as usize))?,
                Err(Errno::INTR) => {}
                Err(error) => return Err(broken(error)),
            }
            self.admit()?;
            if let Some(gone) = self.gone.filter(|_| self.deadline.is_some()) {
                return Err(startup_error(format!("rank {gone} ended during start-up")).with_peer(gone));
            }
            if let Some(deadline) = self.deadline.filter(Deadline::passed) {
                let ranks = 0..self.size.map_or(0, |(size, _)| size);
                return Err(deadline.never_arrived(
                    &ranks.filter(|rank| !self.arrived.contains_key(rank)).collect::<Vec<_>>(),
                ));
            }
        }
        Ok(())
    }

    fn admit(&mut self) -> Result<()> {
        while let Some(arrival) = self.entrance.as_mut().and_then(|it| it.door.poll(Instant::now())) {
            let Arrival::Connected { peer, stream, .. } = arrival else { continue };
            self.register(&stream, peer)?;
            if let Some(first) = self.ranks.insert(peer, Line(stream)) {
                self.ranks.insert(MEETING_POINT, first);
                return Err(
                    startup_error(format!("two processes both claim to be rank {peer}")).with_peer(peer)
                );
            }
        }
        Ok(())
    }

    fn hear(&mut self, rank: usize) -> Result<()> {
        let (Some(line), patience) = (self.ranks.get(&rank), Deadline::after(self.timeout)) else {
            return Ok(());
        };
        let served = match line.receive(patience) {
            Ok(Request::Publish { size, card }) => return self.take_card(rank, size, card),
            Ok(Request::Fetch { count }) => {
                line.send(&Answer::Cards(self.last_round.iter().take(count).cloned().collect()), patience)
            }
            Err(error) => Err(error),
        };
        if served.is_err() {
            // A forked child may hold the socket open, and with it its registration.
            epoll::delete(&self.epoll, &line.0).map_err(broken)?;
            self.ranks.remove(&rank);
            self.gone.get_or_insert(rank);
        }
        Ok(())
    }

    fn take_card(&mut self, rank: usize, size: usize, card: Card) -> Result<()> {
        let (agreed, first) = *self.size.get_or_insert_with(|| {
            make_room_for_sockets(size);
            (size, rank)
        });
        if size != agreed {
            return Err(startup_error(format!(
                "rank {first} takes the job to have {agreed} ranks, and rank {rank} {size}"
            )));
        }
        self.deadline.get_or_insert_with(|| Deadline::after(self.timeout));
        self.arrived.insert(rank, card);
        if self.arrived.len() == size {
            self.last_round = mem::take(&mut self.arrived).into_values().collect();
            (self.deadline, self.entrance) = (None, None);
            self.tell_all(&Answer::AllArrived);
        }
        Ok(())
    }

    fn tell_all(&self, answer: &Answer) {
        for line in self.ranks.values() {
            // A rank that cannot be told has hung up, which `hear` notices.
            line.send(answer, Deadline::after(self.timeout)).ok();
        }
    }
}
