//! Bulk frames over RDMA: the sender offers its memory, and the receiver reads it in place over every lane that is up.
//!
//! Reading twice is harmless, so a read that is lost with its lane is simply made again on another.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use backstay_verbs::Access;
use zerocopy::FromBytes;

use super::pieces::{Joiner, Prefix};
use super::protocol::Admission;
use super::stream::{Bytes, Endpoint, Frame, MAX_PAYLOAD};
use crate::frame::{Payload, Sink};
use crate::path::verbs::{Pinned, Source, Verbs};

/// Below this, copying costs less than registering.
const REGISTER_FROM: usize = 128 << 10;
/// So many frames are read at once, so that one is registered while another is on the wire.
const AHEAD: usize = 3;
const SPARE_STAGES: usize = 4;

/// The RDMA path, with the memory that stays registered.
pub(super) struct Rdma {
    pub verbs: Verbs,
    /// What the program got from the library's own allocator, by address.
    kept: BTreeMap<usize, Pinned>,
    stages: Vec<Stage>,
}

/// For a frame that has no place to land. The registration comes first, so that it is dropped first.
struct Stage(Pinned, Vec<u8>);

fn kept_at(kept: &mut BTreeMap<usize, Pinned>, start: *const u8, len: usize) -> Option<&mut Pinned> {
    kept.range_mut(..=start as usize).next_back().map(|(_, it)| it).filter(|it| it.holds(start, len))
}

impl Rdma {
    pub fn new(verbs: Verbs) -> Self {
        Self { verbs, kept: BTreeMap::new(), stages: Vec::new() }
    }

    /// # Safety
    /// The memory stays mapped until `forget`.
    pub unsafe fn keep(&mut self, start: *const u8, len: usize) {
        // SAFETY: the caller's promise.
        self.kept.insert(start as usize, unsafe { Pinned::new(start, len, Access::Both) });
    }

    pub fn forget(&mut self, start: *const u8) {
        self.kept.remove(&(start as usize));
    }

    /// Lets the peer read `frame`, if that is better than sending it. The leave ends with the frame.
    #[inline]
    pub fn offer(&mut self, carrier: usize, frame: &mut Frame) -> Option<Source> {
        let Bytes::Borrowed(start, len) = frame.bytes else { return None };
        let memory = match kept_at(&mut self.kept, start, len) {
            Some(kept) => kept,
            None if len < REGISTER_FROM => return None,
            // SAFETY: borrowed bytes outlive their frame, and a recall drops this along with the borrow.
            None => frame
                .pinned
                .get_or_insert_with(|| Box::new(unsafe { Pinned::new(start, len, Access::Offered) })),
        };
        self.verbs.offer(carrier, memory, start)
    }

    fn stage(&mut self) -> Stage {
        self.stages.pop().unwrap_or_else(|| {
            let bytes = vec![0; MAX_PAYLOAD];
            // SAFETY: the two are kept together, and the vector never grows.
            Stage(unsafe { Pinned::new(bytes.as_ptr(), MAX_PAYLOAD, Access::Landing) }, bytes)
        })
    }
}

enum Place {
    Landing(usize, Pinned),
    Stage(Stage),
}

struct Pull {
    source: Source,
    place: Option<Place>,
    unread: Vec<Range<usize>>,
    missing: usize,
}

enum Body {
    Pull(Box<Pull>),
    /// A piece that came behind a pull.
    Copied(Vec<u8>),
}

/// What comes from one peer over its lanes.
pub(super) struct Intake {
    lanes: Range<usize>,
    joiner: Joiner,
    /// Empty, or a pull and what came after it, all of one epoch and all on `carrier`.
    queue: VecDeque<(Prefix, Body)>,
    carrier: usize,
    /// For each lane, the frame and the range of each read that is outstanding.
    reading: Vec<VecDeque<(u64, Range<usize>)>>,
}

impl Intake {
    pub fn new(lanes: Range<usize>) -> Self {
        let reading = vec![VecDeque::new(); lanes.len()];
        Self { carrier: lanes.start, lanes, joiner: Joiner::default(), queue: VecDeque::new(), reading }
    }

    #[inline]
    pub fn is_pulling(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Takes a message that came on `lane`. Follow it with `advance`. `None` if the lane is broken.
    #[inline]
    pub fn take(
        &mut self,
        lane: usize,
        message: &[u8],
        end: &mut Endpoint,
        sink: &mut impl Sink,
    ) -> Option<()> {
        let (prefix, body) = Prefix::open(message, end)?;
        if end.link.admit(&prefix.stamp) == Admission::Skip {
            return Some(());
        }
        if prefix.offered == 0 && self.queue.is_empty() {
            return self.joiner.join(&prefix, body, end, sink);
        }
        let body = if prefix.offered == 0 {
            Body::Copied(body.into())
        } else {
            let (source, len) = (Source::read_from_bytes(body).ok()?, prefix.len as usize);
            Body::Pull(Box::new(Pull {
                source,
                place: None,
                unread: std::iter::once(0..len).collect(),
                missing: len,
            }))
        };
        self.carrier = lane;
        self.queue.push_back((prefix, body));
        Some(())
    }

    /// The oldest read on `lane` has finished.
    pub fn read_done(&mut self, lane: usize) {
        let (sequence, range) =
            self.reading[lane - self.lanes.start].pop_front().expect("it was started here");
        self.pull(sequence).missing -= range.len();
    }

    /// `lane` has been reset.
    pub fn lane_down(&mut self, lane: usize, verbs: &mut Verbs) {
        for (sequence, range) in std::mem::take(&mut self.reading[lane - self.lanes.start]) {
            self.pull(sequence).unread.push(range);
        }
        if lane == self.carrier {
            self.stop_reading(verbs);
            self.queue.clear();
        }
    }

    /// Ends every write into the program's memory. The sender learns of it, and sends the frames again.
    pub fn withdraw(&mut self, verbs: &mut Verbs) {
        if self.is_pulling() {
            self.stop_reading(verbs);
            verbs.interrupt(self.carrier);
            self.queue.clear();
        }
    }

    fn stop_reading(&mut self, verbs: &mut Verbs) {
        for (lane, reads) in self.lanes.clone().zip(&mut self.reading).filter(|(_, reads)| !reads.is_empty())
        {
            reads.clear();
            verbs.interrupt(lane);
        }
    }

    fn pull(&mut self, sequence: u64) -> &mut Pull {
        let pull = self.queue.iter_mut().find_map(|(prefix, body)| match body {
            Body::Pull(pull) if prefix.stamp.sequence == sequence => Some(pull),
            _ => None,
        });
        pull.expect("a pull stays queued while it has reads")
    }

    /// Drops what the sender has replayed on another path, delivers what is whole, and starts more reads.
    pub fn advance(&mut self, rdma: &mut Rdma, end: &mut Endpoint, sink: &mut impl Sink) {
        while let Some((prefix, body)) = self.queue.front() {
            let sound = match (end.link.admit(&prefix.stamp), body) {
                (Admission::Gap, _) => None,
                (Admission::Skip, _) => {
                    self.stop_reading(&mut rdma.verbs);
                    Some(())
                }
                (Admission::Next, Body::Copied(bytes)) => self.joiner.join(prefix, bytes, end, sink),
                (Admission::Next, Body::Pull(pull)) if pull.missing > 0 => break,
                (Admission::Next, Body::Pull(pull)) => {
                    let len = prefix.len as usize;
                    let staged = if let Some(Place::Stage(stage)) = &pull.place {
                        Some(&stage.1[..len])
                    } else {
                        None
                    };
                    end.link.delivered(len);
                    sink.deliver(
                        end.peer,
                        &prefix.header,
                        staged.map_or(Payload::Landed(len), Payload::Bytes),
                    );
                    Some(())
                }
            };
            if sound.is_none() {
                return self.withdraw(&mut rdma.verbs);
            }
            if let Some((_, Body::Pull(pull))) = self.queue.pop_front()
                && let Some(Place::Stage(stage)) = pull.place
                && rdma.stages.len() < SPARE_STAGES
            {
                rdma.stages.push(stage);
            }
        }
        for (prefix, body) in self.queue.iter_mut().take(AHEAD) {
            let Body::Pull(pull) = body else { return };
            let len = prefix.len as usize;
            let place = pull.place.get_or_insert_with(|| match sink.landing(end.peer, &prefix.header, len) {
                Some(start) => {
                    // SAFETY: it is mapped until its receive ends, which is after delivery or `withdraw`.
                    let pinned = unsafe { Pinned::new(start, len, Access::Landing) };
                    Place::Landing(start as usize, pinned)
                }
                None => Place::Stage(rdma.stage()),
            });
            let (target, memory) = match place {
                Place::Landing(start, own) => {
                    (*start as *mut u8, kept_at(&mut rdma.kept, *start as _, len).unwrap_or(own))
                }
                Place::Stage(Stage(pinned, bytes)) => (bytes.as_mut_ptr(), pinned),
            };
            while let Some(range) = pull.unread.last_mut() {
                let load = |lane| Some((rdma.verbs.reads_on(lane, &pull.source)?, lane));
                let Some((_, lane)) = self.lanes.clone().filter_map(load).min() else { break };
                // SAFETY: the place is left alone until its reads have finished, or their lanes have been reset.
                let taken = unsafe { rdma.verbs.read(lane, &pull.source, range.clone(), memory, target) };
                self.reading[lane - self.lanes.start]
                    .push_back((prefix.stamp.sequence, range.start..range.start + taken));
                range.start += taken;
                pull.unread.pop_if(|range| range.start == range.end);
            }
        }
    }
}
