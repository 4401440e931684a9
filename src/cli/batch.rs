//! Answering a stream of puzzles on several threads, and reporting in the input's order.

use std::collections::{HashSet, VecDeque};
use std::sync::mpsc;

use whydoku::Puzzle;
use whydoku::format::Entry;

use crate::input::{InputArgs, Item};
use crate::output::Output;
use crate::session::{Session, Status};

/// Enough puzzles that the vector engine's lanes are nearly always full.
const LARGEST_CHUNK: usize = 1024;
/// A note that names a line is never repeated, so the memory of notes needs a bound.
const MOST_REMEMBERED_NOTES: usize = 1000;

/// How long one puzzle is expected to take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Microseconds for a classic puzzle, so these travel in chunks.
    Brisk,
    /// Long enough to travel alone.
    Slow,
}

/// A puzzle whose answer is due.
pub struct Turn<'a> {
    pub entry: &'a Entry,
    /// Its place in the input, from 1.
    pub number: usize,
    pub in_collection: bool,
}

impl Turn<'_> {
    pub fn puzzle(&self) -> &Puzzle {
        self.entry.position.puzzle()
    }

    /// Says something about this puzzle on standard error.
    pub fn note(&self, out: &mut Output, note: impl std::fmt::Display) -> anyhow::Result<()> {
        if self.in_collection {
            return out
                .note(format_args!("puzzle {} (line {}): {note}", self.number, self.entry.line));
        }
        out.note(note)
    }
}

pub fn puzzles<'a>(entries: &[&'a Entry]) -> Vec<&'a Puzzle> {
    entries.iter().map(|entry| entry.position.puzzle()).collect()
}

pub struct Batch {
    items: Box<dyn Iterator<Item = Item>>,
    is_collection: bool,
    threads: usize,
    chunk_size: usize,
}

impl Batch {
    pub fn open(input: &InputArgs, session: &Session) -> anyhow::Result<Self> {
        let mut items = input.open()?.fuse();
        let first_two: Vec<Item> = items.by_ref().take(2).collect();
        let is_collection = first_two.len() == 2;
        let threads = if is_collection { session.threads() } else { 1 };
        let items = Box::new(first_two.into_iter().chain(items));
        Ok(Self { items, is_collection, threads, chunk_size: 16 })
    }

    pub fn is_collection(&self) -> bool {
        self.is_collection
    }

    /// Runs `work` on chunks of puzzles, on any thread, for an answer to each. Then runs `report`
    /// on this thread for each puzzle in turn. Unreadable puzzles are reported in their places.
    pub fn answer<T: Send>(
        mut self,
        pace: Pace,
        out: &mut Output,
        work: impl Fn(&[&Entry]) -> Vec<T> + Sync,
        report: impl FnMut(&mut Output, &Turn, T) -> anyhow::Result<Status>,
    ) -> anyhow::Result<Status> {
        let work = &|chunk: Vec<Item>| {
            let answers = work(&chunk.iter().flatten().collect::<Vec<_>>());
            (chunk, answers)
        };
        let mut reporter = Reporter {
            out,
            report,
            in_collection: self.is_collection,
            reported: 0,
            notes: HashSet::new(),
            status: Status::Done,
        };
        if self.threads == 1 {
            while let Some(chunk) = self.next_chunk(pace) {
                reporter.report(work(chunk))?;
            }
            return Ok(reporter.status);
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        pool.in_place_scope_fifo(|scope| {
            let mut in_flight = VecDeque::new();
            loop {
                while in_flight.len() < 4 * self.threads
                    && let Some(chunk) = self.next_chunk(pace)
                {
                    let (sender, receiver) = mpsc::sync_channel(1);
                    scope.spawn_fifo(move |_| drop(sender.send(work(chunk))));
                    in_flight.push_back(receiver);
                }
                let Some(oldest) = in_flight.pop_front() else { return Ok(reporter.status) };
                reporter.report(oldest.recv()?)?;
            }
        })
    }

    /// Chunks start small, so that answers start soon and a short file uses every thread.
    fn next_chunk(&mut self, pace: Pace) -> Option<Vec<Item>> {
        let is_slow =
            |entry: &Entry| pace == Pace::Slow || !entry.position.puzzle().geometry().is_classic();
        let mut chunk = Vec::with_capacity(if pace == Pace::Slow { 1 } else { self.chunk_size });
        for item in self.items.by_ref().take(self.chunk_size) {
            let ends_chunk = item.as_ref().is_ok_and(is_slow);
            chunk.push(item);
            if ends_chunk {
                break;
            }
        }
        self.chunk_size = LARGEST_CHUNK.min(self.chunk_size + chunk.len() / 4);
        (!chunk.is_empty()).then_some(chunk)
    }
}

struct Reporter<'a, Report> {
    out: &'a mut Output,
    report: Report,
    in_collection: bool,
    reported: usize,
    notes: HashSet<String>,
    status: Status,
}

impl<Report> Reporter<'_, Report> {
    fn report<T>(&mut self, (chunk, answers): (Vec<Item>, Vec<T>)) -> anyhow::Result<()>
    where
        Report: FnMut(&mut Output, &Turn, T) -> anyhow::Result<Status>,
    {
        let mut answers = answers.into_iter();
        for item in &chunk {
            self.reported += 1;
            let status = match item {
                Ok(entry) => {
                    self.say_once(&entry.notes)?;
                    let turn =
                        Turn { entry, number: self.reported, in_collection: self.in_collection };
                    (self.report)(self.out, &turn, answers.next().expect("an answer a puzzle"))?
                }
                Err(unreadable) => {
                    self.out.flush()?;
                    unreadable.report();
                    Status::BadInput
                }
            };
            self.status = self.status.max(status);
        }
        self.out.flush()
    }

    fn say_once(&mut self, notes: &[String]) -> anyhow::Result<()> {
        for note in notes {
            if !self.notes.contains(note) {
                self.out.note(note)?;
                if self.notes.len() < MOST_REMEMBERED_NOTES {
                    self.notes.insert(note.clone());
                }
            }
        }
        Ok(())
    }
}
