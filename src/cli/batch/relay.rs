//! Threads that take turns to read and to write, and work side by side in between.
//!
//! A job mostly stays on one thread from start to end, and so in one core's cache.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// So many jobs for each thread may be under way, or be waiting behind a slow one.
pub const JOBS_PER_THREAD: usize = 4;

/// `read` fills a job that is new or done with, and gives false at the end. `write` gets the jobs
/// in the order of their reading, and its first error ends the run.
pub fn run<Job: Default + Send>(
    threads: usize,
    read: impl FnMut(&mut Job) -> bool + Send,
    work: impl Fn(&mut Job) + Sync,
    write: impl FnMut(&mut Job) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    let inlet = Mutex::new((read, 0..));
    let queue = Queue { due: 0, waiting: BTreeMap::new(), spare: Vec::new(), outcome: Ok(()) };
    let outlet =
        Outlet { queue: Mutex::new(queue), write: Mutex::new(write), moved: Condvar::new() };
    let take_part = || {
        let _alarm = Alarm(&outlet);
        let mut next = Some(Job::default());
        while let Some(mut job) = next {
            let number = {
                let (read, numbers) = &mut *lock(&inlet);
                read(&mut job).then(|| numbers.next()).flatten()
            };
            let Some(number) = number else { break };
            work(&mut job);
            next = outlet.hand_in(number, job, (JOBS_PER_THREAD - 1) * threads);
        }
    };
    thread::scope(|scope| {
        // With fewer threads than were asked for, the work still gets done.
        let _ = (1..threads)
            .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, take_part).map(drop));
        take_part();
    });
    std::mem::replace(&mut lock(&outlet.queue).outcome, Ok(()))
}

struct Outlet<Job, Write> {
    queue: Mutex<Queue<Job>>,
    /// Apart from the queue, so that a long write keeps nobody from handing in.
    write: Mutex<Write>,
    moved: Condvar,
}

struct Queue<Job> {
    /// The job that is being written, or else the next to be.
    due: usize,
    waiting: BTreeMap<usize, Job>,
    spare: Vec<Job>,
    outcome: anyhow::Result<()>,
}

impl<Job: Default, Write: FnMut(&mut Job) -> anyhow::Result<()>> Outlet<Job, Write> {
    /// Writes all that is due, waits for room, and gives a job to fill unless the run has failed.
    fn hand_in(&self, number: usize, job: Job, most_waiting: usize) -> Option<Job> {
        let mut queue = lock(&self.queue);
        queue.waiting.insert(number, job);
        while let (due, Ok(())) = (queue.due, &queue.outcome)
            && let Some(mut job) = queue.waiting.remove(&due)
        {
            drop(queue);
            let written = lock(&self.write)(&mut job);
            queue = lock(&self.queue);
            queue.due += 1;
            queue.spare.push(job);
            if written.is_err() {
                queue.outcome = written;
            }
            self.moved.notify_all();
        }
        let is_full =
            |queue: &mut Queue<Job>| queue.waiting.len() > most_waiting && queue.outcome.is_ok();
        let mut queue =
            self.moved.wait_while(queue, is_full).unwrap_or_else(PoisonError::into_inner);
        queue.outcome.is_ok().then(|| queue.spare.pop().unwrap_or_default())
    }
}

/// Ends the run if its thread panics. The others would wait for that thread's job for ever.
struct Alarm<'a, Job, Write>(&'a Outlet<Job, Write>);

impl<Job, Write> Drop for Alarm<'_, Job, Write> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).outcome = Err(anyhow::anyhow!("a thread failed"));
            self.0.moved.notify_all();
        }
    }
}

/// The scope passes a panic on, so poison has nothing to add.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    /// Fills jobs with the numbers below `end`.
    fn count_to(end: usize, read: &AtomicUsize) -> impl FnMut(&mut usize) -> bool {
        move |job| {
            *job = read.fetch_add(1, SeqCst);
            *job < end
        }
    }

    fn dawdle(job: &mut usize) {
        (0..*job * 7919 % 23).for_each(|_| thread::yield_now());
    }

    #[test]
    fn jobs_are_written_in_order_and_few_are_read_ahead() {
        for threads in [1, 2, 7] {
            let (read, mut written) = (AtomicUsize::new(0), Vec::new());
            let write = |job: &mut usize| {
                assert!(read.load(SeqCst) <= *job + JOBS_PER_THREAD * threads + 1);
                written.push(*job);
                Ok(())
            };
            run(threads, count_to(2000, &read), dawdle, write).unwrap();
            assert_eq!(written, Vec::from_iter(0..2000));
        }
    }

    #[test]
    fn an_error_ends_an_endless_run() {
        let (read, mut last) = (AtomicUsize::new(0), 0);
        let write = |job: &mut usize| {
            last = *job;
            anyhow::ensure!(*job != 100, "full");
            Ok(())
        };
        let error = run(5, count_to(usize::MAX, &read), dawdle, write).unwrap_err();
        assert_eq!((error.to_string().as_str(), last), ("full", 100));
    }

    #[test]
    #[should_panic]
    fn a_panic_leaves_no_thread_waiting() {
        let work = |job: &mut usize| assert_ne!(*job, 100);
        let _ = run(5, count_to(usize::MAX, &AtomicUsize::new(0)), work, |_| Ok(()));
    }
}
