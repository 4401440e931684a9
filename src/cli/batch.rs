//! Answering a stream of puzzles on several threads, and reporting in the input's order.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use whydoku::format::Entry;
use whydoku::search::Relay;
use whydoku::{Puzzle, say};

use crate::input::{InputArgs, Item, Items};
use crate::output::progress::Progress;
use crate::output::{Caveats, Output, interrupt};
use crate::session::{Session, Status};
use crate::{doubt, unread};

const FIRST_CHUNK: usize = 16;
/// Enough puzzles that the vector engine's lanes are nearly always full.
const LARGEST_CHUNK: usize = 2048;
/// Long enough that handing a chunk over costs nothing, and short enough that threads end together.
const TIME_FOR_A_CHUNK: Duration = Duration::from_millis(4);
/// This bounds the memory, however many threads there are.
const MOST_PUZZLES_IN_FLIGHT: usize = 1 << 16;
/// A note that names a line is never repeated, so the memory of notes needs a bound.
const MOST_REMEMBERED_NOTES: usize = 1000;

/// How long one puzzle is expected to take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Microseconds up to 9x9, so those travel in chunks.
    Quick,
    /// Perhaps seconds, so each travels alone until they prove to be quick.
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
        out.note(self.about(note.to_string()))
    }

    /// Says what was doubtful or unread in the input, and has the answer's JSON repeat it.
    fn own_up(&self, out: &mut Output) -> anyhow::Result<()> {
        let puzzle = self.puzzle();
        if doubt::needs_showing(self.entry) {
            doubt::show(&self.entry.position, out, |text| self.about(text))?;
        }
        out.caveats =
            Caveats { unread: puzzle.unread().to_vec(), doubtful: puzzle.doubtful().to_vec() };
        unread::warning(puzzle).map_or(Ok(()), |warning| out.warning(self.about(warning)))
    }

    fn about(&self, note: String) -> String {
        let (number, line) = (self.number, self.entry.line);
        if self.in_collection { say!("batch-note", number, line, note) } else { note }
    }
}

pub fn puzzles<'a>(entries: &[&'a Entry]) -> Vec<&'a Puzzle> {
    entries.iter().map(|entry| entry.position.puzzle()).collect()
}

pub struct Batch {
    items: Items,
    input: InputArgs,
    is_collection: bool,
    threads: usize,
    chunk_size: usize,
}

impl Batch {
    pub fn open(input: &InputArgs, session: &Session) -> anyhow::Result<Self> {
        let mut items = input.open()?;
        let is_collection = items.has_several();
        Ok(Self {
            items,
            input: input.clone(),
            is_collection,
            threads: if is_collection { session.threads() } else { 1 },
            chunk_size: FIRST_CHUNK,
        })
    }

    pub fn is_collection(&self) -> bool {
        self.is_collection
    }

    /// Runs `work` on chunks of puzzles, on any thread, for an answer to each. Then runs `report`
    /// for each puzzle in turn. Unreadable puzzles are reported in their places.
    pub fn answer<T: Send>(
        mut self,
        pace: Pace,
        out: &mut Output,
        work: impl Fn(&[&Entry]) -> Vec<T> + Sync,
        report: impl FnMut(&mut Output, &Turn, T) -> anyhow::Result<Status> + Send,
    ) -> anyhow::Result<Status> {
        interrupt::watch();
        let work = |chunk: &mut Chunk<T>| {
            let started = Instant::now();
            let mut entries = Vec::with_capacity(chunk.items.len());
            entries.extend(chunk.items.iter().flatten());
            chunk.answers = work(&entries);
            chunk.time = Some(started.elapsed());
        };
        if pace == Pace::Slow {
            self.chunk_size = 1;
        }
        // Reading the input twice is nothing beside slow work, but would be felt in quick work.
        let to_count = (pace == Pace::Slow).then(|| self.input.clone());
        let mut reporter = Reporter {
            out,
            report,
            in_collection: self.is_collection,
            reported: 0,
            notes: HashSet::new(),
            status: Status::Done,
            progress: Progress::start(move || to_count?.count_in_files()),
        };
        Relay::new(self.threads).run(
            |chunk| self.fill(chunk),
            work,
            |chunk| reporter.report(chunk),
        )?;
        reporter.say_once(&self.items.closing_notes)?;
        Ok(reporter.status)
    }

    /// Reads the next puzzles into a chunk's memory, and says whether there were any.
    fn fill<T>(&mut self, Chunk { items, time, .. }: &mut Chunk<T>) -> bool {
        // Chunks start small and grow by steps, so that answers start soon and a short file uses
        // every thread.
        if let Some(time) = *time {
            let fitting = TIME_FOR_A_CHUNK.div_duration_f64(time) * items.len() as f64;
            let share = MOST_PUZZLES_IN_FLIGHT / Relay::JOBS_PER_THREAD / self.threads;
            let most = LARGEST_CHUNK.min(share).min(2 * self.chunk_size);
            self.chunk_size = (fitting as usize).clamp(1, most);
        }
        let is_slow = |entry: &Entry| entry.position.puzzle().size() > 9;
        let mut filled = 0;
        while filled < self.chunk_size {
            let has_read = match items.get_mut(filled) {
                Some(item) => self.items.read_over(item),
                None => self.items.next().map(|item| items.push(item)).is_some(),
            };
            filled += usize::from(has_read);
            if !has_read || items[filled - 1].as_ref().is_ok_and(is_slow) {
                break;
            }
        }
        items.truncate(filled);
        filled > 0
    }
}

struct Chunk<T> {
    items: Vec<Item>,
    /// One for each item that is a puzzle.
    answers: Vec<T>,
    /// What the answers took.
    time: Option<Duration>,
}

impl<T> Default for Chunk<T> {
    fn default() -> Self {
        Self { items: Vec::new(), answers: Vec::new(), time: None }
    }
}

struct Reporter<'a, Report> {
    out: &'a mut Output,
    report: Report,
    in_collection: bool,
    reported: usize,
    notes: HashSet<String>,
    status: Status,
    progress: Progress,
}

impl<Report> Reporter<'_, Report> {
    fn report<T>(&mut self, Chunk { items, answers, .. }: &mut Chunk<T>) -> anyhow::Result<()>
    where
        Report: FnMut(&mut Output, &Turn, T) -> anyhow::Result<Status>,
    {
        // Freed now, their memory would go back to the system and be faulted in again for each chunk.
        let mut answers = answers.drain(..);
        for item in &*items {
            self.reported += 1;
            let status = match item {
                Ok(entry) => {
                    self.say_once(&entry.notes)?;
                    let turn =
                        Turn { entry, number: self.reported, in_collection: self.in_collection };
                    let answer = answers.next().expect("an answer a puzzle");
                    if turn.puzzle().unread().is_empty() && !doubt::needs_showing(entry) {
                        (self.report)(self.out, &turn, answer)?
                    } else {
                        turn.own_up(self.out)?;
                        let status = (self.report)(self.out, &turn, answer)?;
                        self.out.caveats = Caveats::default();
                        status
                    }
                }
                Err(unreadable) => {
                    self.out.error(unreadable)?;
                    Status::BadInput
                }
            };
            self.status = self.status.max(status);
        }
        self.progress.advance(items.len());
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
