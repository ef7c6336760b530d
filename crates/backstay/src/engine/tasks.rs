//! Futures that go on whenever the program makes progress: nonblocking collectives and their like.

use std::pin::Pin;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::task::{self, Poll, Waker};

use super::Engine;

pub(super) type Task = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Where a task leaves its result.
pub(crate) type Outcome<T> = Arc<OnceLock<T>>;

/// Nothing here needs a waker, since whoever waits polls again after each step of progress.
#[inline(always)]
pub(crate) fn poll_once<F: Future + ?Sized>(future: Pin<&mut F>) -> Option<F::Output> {
    match future.poll(&mut task::Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    }
}

impl Engine {
    /// Starts `future`, and gives its result at once if it has one.
    pub(crate) fn spawn<T: Send + Sync + 'static>(
        &self,
        future: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, Outcome<T>> {
        let mut future = Box::pin(future);
        if let Some(output) = poll_once(future.as_mut()) {
            return Ok(output);
        }
        let outcome = Outcome::default();
        let slot = outcome.clone();
        let task = Box::pin(async move {
            let output = future.await;
            slot.get_or_init(|| output);
        });
        // SAFETY: nothing in here takes the lock again.
        unsafe {
            self.state.with(|state| {
                state.tasks.push(task);
                self.task_count.store(self.task_count.load(Relaxed) + 1, Relaxed);
            });
        }
        Err(outcome)
    }

    /// Tasks run outside the lock, since they take it themselves and may call the program's operations.
    #[inline(never)]
    pub(super) fn run_tasks(&self) -> u64 {
        // SAFETY: nothing in here takes the lock again.
        let mut tasks = unsafe { self.state.with(|state| std::mem::take(&mut state.tasks)) };
        let before = tasks.len();
        tasks.retain_mut(|task| poll_once(task.as_mut()).is_none());
        let finished = (before - tasks.len()) as u64;
        // SAFETY: as above.
        unsafe {
            self.state.with(|state| {
                tasks.append(&mut state.tasks);
                state.tasks = tasks;
                if finished > 0 {
                    self.task_count.store(self.task_count.load(Relaxed) - finished, Relaxed);
                    state.matcher.note_move();
                }
                state.matcher.moves()
            })
        }
    }

    /// Drops unfinished tasks, which hold the engine and so would keep it alive.
    pub(crate) fn drop_tasks(&self) {
        // SAFETY: nothing in here takes the lock again; the tasks are dropped outside.
        drop(unsafe { self.state.with(|state| std::mem::take(&mut state.tasks)) });
    }
}
