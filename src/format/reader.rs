//! The stream of puzzles in an input.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use super::Found;
use super::builder::Builder;
use super::draft::Draft;
use super::error::{At, ReadError};
use super::scan::Scanner;
use super::settings::Settings;
use super::source::Source;
use super::{Format, ReadOptions, line};
use crate::board::{Geometry, Position, Puzzle};

/// One puzzle of an input, and how it was read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, with the player's work if the format has any.
    pub position: Position,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The format that it was found in.
    pub format: Format,
    /// What was inferred, for the user to check. A collection may repeat a note.
    pub notes: Vec<String>,
    /// False where the format shows givens and the player's digits alike.
    pub givens_are_certain: bool,
    /// True where the boxes are not square and nothing said which way they lie.
    pub boxes_are_assumed: bool,
}

/// Reads the puzzles of an input one at a time, in whatever format it has.
///
/// A bad puzzle gives an error and reading goes on. An input with no puzzle gives one error.
pub struct Reader<R: Read> {
    source: Source<R>,
    /// An error here is the only item.
    settings: Result<Settings, Option<ReadError>>,
    scanner: Scanner,
    builder: Builder,
    /// What was found and not yet returned. The last waits in case its map or solution follows.
    queue: VecDeque<Found>,
    /// The geometry that the puzzles share, while the input is a run of plain 9x9 lines.
    run: Option<Geometry>,
    has_started: bool,
    has_found: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which it buffers.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self {
            source: Source::new(input),
            settings: Settings::new(options).map_err(Some),
            scanner: Scanner::default(),
            builder: Builder::default(),
            queue: VecDeque::new(),
            run: None,
            has_started: false,
            has_found: false,
        }
    }

    /// Like `next`, but writes over an entry that is done with, and so needs no new memory.
    /// This works only within a run of plain lines; if it gives false, nothing was read.
    #[doc(hidden)]
    #[inline]
    pub fn read_over(&mut self, entry: &mut Entry) -> bool {
        let Some(geometry) = self.run.as_ref().filter(|_| self.queue.is_empty()) else {
            return false;
        };
        let Entry { position, line, format, notes, givens_are_certain, boxes_are_assumed } = entry;
        let Some(givens) = position.bare_givens_mut(geometry) else { return false };
        let read = self.source.take_bytes(line::CLASSIC, |bytes, number| {
            line::fill_classic(givens, line::classic_cells(bytes)?);
            notes.clear();
            (*line, *format) = (number, Format::Line);
            (*givens_are_certain, *boxes_are_assumed) = (true, false);
            Some(())
        });
        read.is_some()
    }

    /// The next puzzle of a run of plain lines.
    fn next_in_run(&mut self) -> Option<Entry> {
        let mut entry = Entry {
            position: Puzzle::empty(self.run.clone()?).into(),
            line: 0,
            format: Format::Line,
            notes: Vec::new(),
            givens_are_certain: true,
            boxes_are_assumed: false,
        };
        self.read_over(&mut entry).then_some(entry)
    }

    fn next_by_scanning(&mut self) -> Option<Result<Entry, ReadError>> {
        let settings = match &mut self.settings {
            Ok(settings) => &*settings,
            Err(error) => return error.take().map(Err),
        };
        if !std::mem::replace(&mut self.has_started, true) {
            self.source.disguised = settings.punctuation();
            self.queue.extend(self.source.open().err().map(Err));
        }
        // Two plain lines in a row start a run, in which no line waits for the next.
        let is_plain = |found: &Found| {
            found
                .as_ref()
                .is_ok_and(|draft| is_plain_line(draft) && settings.options.symbols.is_none())
        };
        let waits = |queue: &VecDeque<Found>| queue.len() == 1 && queue[0].is_ok();
        while self.queue.is_empty()
            || waits(&self.queue) && !(self.run.is_some() && is_plain(&self.queue[0]))
        {
            let found = self.scanner.scan(&mut self.source, settings);
            if found.is_empty() {
                break;
            }
            found.into_iter().for_each(|found| enqueue(&mut self.queue, found));
        }
        let Some(found) = self.queue.pop_front() else { return self.last_error().map(Err) };
        self.has_found = true;
        let is_in_run = is_plain(&found) && self.queue.front().map_or(self.run.is_some(), is_plain);
        let entry = found.and_then(|draft| self.builder.build(draft, settings));
        self.run = entry
            .as_ref()
            .ok()
            .filter(|_| is_in_run)
            .map(|entry| entry.position.puzzle().geometry().clone());
        Some(entry)
    }

    fn last_error(&mut self) -> Option<ReadError> {
        let has_found = std::mem::replace(&mut self.has_found, true);
        let empty = || At::START.error("expected a puzzle, but the input holds none");
        let nothing =
            || (!has_found).then(|| self.scanner.first_skipped.take().unwrap_or_else(empty));
        self.source.take_failure().or_else(nothing)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_in_run().map(Ok).or_else(|| self.next_by_scanning())
    }
}

fn is_plain_line(draft: &Draft) -> bool {
    draft.format == Format::Line
        && draft.size() == 9
        && draft.layout.is_none()
        && draft.extra_houses.is_empty()
        && draft.has_blanks()
        && draft.notes.is_empty()
}

/// Adds to the queue, joining a map or a solution to the puzzle that it belongs with.
pub(super) fn enqueue(queue: &mut VecDeque<Found>, found: Found) {
    let (Some(Ok(last)), Ok(next)) = (queue.back_mut(), &found) else {
        return queue.push_back(found);
    };
    if last.size() != next.size() {
        queue.push_back(found);
    } else if next.is_only_a_map && !last.has_regions() {
        last.layout.clone_from(&next.layout);
    } else if last.is_only_a_map && !next.has_regions() {
        if let Ok(next) = found {
            *last = Draft {
                layout: last.layout.take(),
                title: last.title.take().or(next.title),
                ..next
            };
        }
    } else if next.solves(last) {
        last.notes
            .push("took a full grid after a puzzle to be its solution, and skipped it".into());
    } else {
        queue.push_back(found);
    }
}

impl FromStr for Position {
    type Err = ReadError;

    /// Reads exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
        let first = reader.next().unwrap_or_else(|| Err(At::START.error("expected a puzzle")))?;
        match reader.next().transpose()? {
            Some(Entry { line, .. }) => {
                Err(At { line, column: 1 }.error("expected one puzzle, found a second"))
            }
            None => Ok(first.position),
        }
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads exactly one puzzle, in any format, and leaves out the player's work.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|position: Position| position.puzzle().clone())
    }
}
