//! The one way that work is shared: threads take turns to read and to write, and work side by side
//! in between. With one thread, none is started.
//!
//! A job mostly stays on one thread from start to end, and so in one core's cache.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// Does jobs on several threads, and hands over the results in order.
#[derive(Debug, Clone, Copy)]
pub struct Relay {
    threads: usize,
    /// The finished jobs that may wait behind a slow one.
    most_waiting: usize,
}

impl Relay {
    /// So many jobs for each thread may be under way, or be waiting behind a slow one.
    pub const JOBS_PER_THREAD: usize = 4;

    /// This many threads, of which the caller's is one.
    pub fn new(threads: usize) -> Self {
        Self { threads, most_waiting: (Self::JOBS_PER_THREAD - 1) * threads }
    }

    /// For results that are small and few: no thread waits for a slow job.
    pub fn unbounded(self) -> Self {
        Self { most_waiting: usize::MAX, ..self }
    }

    /// Gives `write` what `work` makes of each item. The first error ends the run.
    pub fn map<Item: Send, Made: Send, Error: Send>(
        self,
        mut items: impl Iterator<Item = Item> + Send,
        work: impl Fn(Item) -> Made + Sync,
        mut write: impl FnMut(Made) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        self.run(
            |(item, _): &mut (Option<Item>, Option<Made>)| {
                *item = items.next();
                item.is_some()
            },
            |(item, made)| *made = item.take().map(&work),
            |(_, made)| made.take().map_or(Ok(()), &mut write),
        )
    }

    /// `read` fills a job that is new or done with, and gives false at the end. `write` gets the
    /// jobs in the order of their reading, and its first error ends the run.
    pub fn run<Job: Default + Send, Error: Send>(
        self,
        read: impl FnMut(&mut Job) -> bool + Send,
        work: impl Fn(&mut Job) + Sync,
        write: impl FnMut(&mut Job) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        let inlet = Mutex::new((read, 0..));
        let queue = Queue { due: 0, waiting: BTreeMap::new(), spare: Vec::new(), failure: None };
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
                next = outlet.hand_in(number, job, self.most_waiting);
            }
        };
        thread::scope(|scope| {
            // With fewer threads than were asked for, the work still gets done.
            let _ = (1..self.threads)
                .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, take_part).map(drop));
            take_part();
        });
        match lock(&outlet.queue).failure.take() {
            Some(Failure::Write(error)) => Err(error),
            // The scope has passed any panic on.
            Some(Failure::Panic) | None => Ok(()),
        }
    }
}

enum Failure<Error> {
    Write(Error),
    Panic,
}

struct Outlet<Job, Error, Write> {
    queue: Mutex<Queue<Job, Error>>,
    /// Apart from the queue, so that a long write keeps nobody from handing in.
    write: Mutex<Write>,
    moved: Condvar,
}

struct Queue<Job, Error> {
    /// The job that is being written, or else the next to be.
    due: usize,
    waiting: BTreeMap<usize, Job>,
    spare: Vec<Job>,
    failure: Option<Failure<Error>>,
}

impl<Job: Default, Error, Write: FnMut(&mut Job) -> Result<(), Error>> Outlet<Job, Error, Write> {
    /// Writes all that is due, waits for room, and gives a job to fill unless the run has failed.
    fn hand_in(&self, number: usize, job: Job, most_waiting: usize) -> Option<Job> {
        let mut queue = lock(&self.queue);
        queue.waiting.insert(number, job);
        while let (due, None) = (queue.due, &queue.failure)
            && let Some(mut job) = queue.waiting.remove(&due)
        {
            drop(queue);
            let written = lock(&self.write)(&mut job);
            queue = lock(&self.queue);
            queue.due += 1;
            queue.spare.push(job);
            if let Err(error) = written {
                queue.failure = Some(Failure::Write(error));
            }
            self.moved.notify_all();
        }
        let is_full = |queue: &mut Queue<Job, Error>| {
            queue.waiting.len() > most_waiting && queue.failure.is_none()
        };
        let mut queue =
            self.moved.wait_while(queue, is_full).unwrap_or_else(PoisonError::into_inner);
        queue.failure.is_none().then(|| queue.spare.pop().unwrap_or_default())
    }
}

/// Ends the run if its thread panics. The others would wait for that thread's job for ever.
struct Alarm<'a, Job, Error, Write>(&'a Outlet<Job, Error, Write>);

impl<Job, Error, Write> Drop for Alarm<'_, Job, Error, Write> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).failure = Some(Failure::Panic);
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
                assert!(read.load(SeqCst) <= *job + Relay::JOBS_PER_THREAD * threads + 1);
                written.push(*job);
                Ok::<_, ()>(())
            };
            Relay::new(threads).run(count_to(2000, &read), dawdle, write).unwrap();
            assert_eq!(written, Vec::from_iter(0..2000));
        }
    }

    #[test]
    fn an_error_ends_an_endless_run() {
        let (read, mut last) = (AtomicUsize::new(0), 0);
        let write = |job: &mut usize| {
            last = *job;
            if *job == 100 { Err("full") } else { Ok(()) }
        };
        let error = Relay::new(5).run(count_to(usize::MAX, &read), dawdle, write).unwrap_err();
        assert_eq!((error, last), ("full", 100));
    }

    #[test]
    fn an_unbounded_relay_goes_on_behind_a_slow_job() {
        let (done, mut written) = (AtomicUsize::new(0), Vec::new());
        let work = |item: usize| {
            while item == 0 && done.load(SeqCst) < 99 {
                thread::yield_now();
            }
            done.fetch_add(1, SeqCst);
            item
        };
        let write = |item| {
            written.push(item);
            Ok::<_, ()>(())
        };
        Relay::new(2).unbounded().map(0..100, work, write).unwrap();
        assert_eq!(written, Vec::from_iter(0..100));
    }

    #[test]
    #[should_panic]
    fn a_panic_leaves_no_thread_waiting() {
        let work = |job: &mut usize| assert_ne!(*job, 100);
        let _ = Relay::new(5)
            .run(count_to(usize::MAX, &AtomicUsize::new(0)), work, |_| Ok::<_, ()>(()));
    }
}
