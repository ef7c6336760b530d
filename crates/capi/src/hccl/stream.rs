//! Ordered streams: a thread that runs the calls given to it, one after another.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use backstay::Error;

use super::outcome::{Code, Outcome, Refusal, without_panic};
use super::pointer::Out;
use super::registry::{Handle, Held, Registry};
use crate::lock;

static STREAMS: Registry<Stream> = Registry::new("stream");

type Task = Box<dyn FnOnce() -> Outcome + Send>;

pub struct Stream {
    tasks: Sender<Task>,
    progress: Arc<(Mutex<Progress>, Condvar)>,
    worker: JoinHandle<()>,
}

#[derive(Default)]
struct Progress {
    given: u64,
    finished: u64,
    /// The first error that has not been reported.
    refusal: Option<Refusal>,
}

impl Stream {
    pub fn named(handle: Handle) -> Outcome<Held<'static, Self>> {
        STREAMS.get(handle).map_err(|refusal| {
            refusal
                .code
                .because(format!("{}; pass NULL, or a stream from backstay_stream_create", refusal.error))
        })
    }

    fn new() -> Outcome<Self> {
        let (tasks, queue) = mpsc::channel::<Task>();
        let progress: Arc<(Mutex<Progress>, Condvar)> = Arc::default();
        let shared = Arc::clone(&progress);
        let work = move || {
            for task in queue {
                let outcome = without_panic(task);
                let mut progress = lock(&shared.0);
                progress.finished += 1;
                progress.refusal = progress.refusal.take().or(outcome.err());
                shared.1.notify_all();
            }
        };
        let worker = thread::Builder::new().name("backstay-stream".into()).spawn(work);
        Ok(Self {
            tasks,
            progress,
            worker: worker.map_err(|error| Error::system("start a stream's thread", error))?,
        })
    }

    /// Queues the task that `make` gives. Making it under the lock keeps its ticket in the order of the queue.
    pub fn push<T: FnOnce() -> Outcome + Send + 'static>(
        &self,
        make: impl FnOnce() -> Outcome<T>,
    ) -> Outcome {
        let mut progress = lock(&self.progress.0);
        self.tasks
            .send(Box::new(make()?))
            .map_err(|_| Code::INTERNAL.because("the stream's thread has ended"))?;
        progress.given += 1;
        Ok(())
    }

    fn synchronize(&self) -> Outcome {
        let progress = lock(&self.progress.0);
        let given = progress.given;
        let waited = self.progress.1.wait_while(progress, |progress| progress.finished < given);
        waited.unwrap_or_else(PoisonError::into_inner).refusal.take().map_or(Ok(()), Err)
    }
}

export! {
    fn backstay_stream_create(stream: Out<Handle>) {
        stream.required("stream")?.give(STREAMS.insert(Stream::new()?)?)
    }

    fn backstay_stream_synchronize(stream: Handle) {
        STREAMS.get(stream)?.synchronize()
    }

    fn backstay_stream_query(stream: Handle) {
        let stream = STREAMS.get(stream)?;
        let mut progress = lock(&stream.progress.0);
        if progress.finished < progress.given {
            return Err(Code::AGAIN.because(""));
        }
        progress.refusal.take().map_or(Ok(()), Err)
    }

    fn backstay_stream_destroy(stream: Handle) {
        let stream = STREAMS.remove(stream, |_| {})?;
        let outcome = stream.synchronize();
        drop(stream.tasks);
        stream.worker.join().map_err(|_| Code::INTERNAL.because("the stream's thread panicked"))?;
        outcome
    }
}
