//! The stream of puzzles in an input.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use super::answers::Earlier;
use super::base::{At, Fault, Format, ReadError, ReadOptions, message};
use super::detect::{Omission, Walk};
use super::draft::{Builder, Draft, Entry, Reading, Settings};
use super::input::{Decoded, Source};
use super::plain_run::PlainRun;
use crate::board::{Position, Puzzle};

/// Reads the puzzles of an input one at a time, in whatever format it has.
///
/// A bad puzzle gives an error and reading goes on. An input with no puzzle gives one error.
pub struct Reader<R: Read> {
    /// Nothing is read until the first puzzle is asked for.
    unopened: Option<(R, ReadOptions)>,
    stream: Option<Stream<R>>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which it buffers.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self { unopened: Some((input, options)), stream: None }
    }

    /// Like `next`, but writes over an entry that is done with, and so needs no new memory.
    /// This works only within a run of plain lines; if it gives false, nothing was read.
    #[doc(hidden)]
    #[inline]
    pub fn read_over(&mut self, entry: &mut Entry) -> bool {
        let run = self.stream.as_mut().and_then(Stream::run);
        run.is_some_and(|(run, source, earlier)| run.read_over(source, earlier, entry))
    }

    /// The notes that no entry has carried, such as that of a puzzle that is commented out on the
    /// last line. Ask when the puzzles have run out.
    pub fn closing_notes(&mut self) -> Vec<String> {
        let notes = self.stream.iter_mut().flat_map(|stream| stream.walk.omissions.take_notes());
        notes.map(|note| note.text()).collect()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some((input, options)) = self.unopened.take() {
            match Stream::open(input, options) {
                Ok(stream) => self.stream = Some(stream),
                Err(fault) => return Some(Err(fault.into())),
            }
        }
        let stream = self.stream.as_mut()?;
        let in_run = stream.run().and_then(|(run, source, earlier)| run.next(source, earlier));
        in_run.map(Ok).or_else(|| Some(stream.next()?.map_err(ReadError::from)))
    }
}

/// An input that has turned out to be text, or a picture.
struct Stream<R> {
    source: Source<Decoded<R>>,
    settings: Settings,
    walk: Walk,
    builder: Builder,
    /// What was found and not yet returned. The last waits in case its map or solution follows.
    queue: VecDeque<Reading>,
    run: Option<PlainRun>,
    earlier: Earlier,
    /// Whether the last grid was the answer to an earlier puzzle.
    is_among_answers: bool,
    has_found: bool,
}

impl<R: Read> Stream<R> {
    fn open(input: R, options: ReadOptions) -> Result<Self, Fault> {
        let settings = Settings::new(options)?;
        let mut input = Decoded::open(input).map_err(|cause| {
            At::START.error(message!("read-failure", cause = cause.to_string()))
        })?;
        let queue = Self::sightings(&mut input)?;
        Ok(Self {
            source: Source::new(input, settings.signs()),
            settings,
            walk: Walk::default(),
            builder: Builder::default(),
            queue,
            run: None,
            earlier: Earlier::default(),
            is_among_answers: false,
            has_found: false,
        })
    }

    /// The puzzles of a picture, after which nothing is left to read. Text has none.
    fn sightings(input: &mut Decoded<R>) -> Result<VecDeque<Reading>, Fault> {
        match input.binary() {
            None => Ok(VecDeque::new()),
            #[cfg(feature = "photo")]
            Some(binary) if binary.is_photo() => {
                Ok(super::picture::read(input)?.into_iter().map(Ok).collect())
            }
            Some(binary) => Err(At::START.error(binary.refusal())),
        }
    }

    /// The run of plain lines, if the next puzzle may come from one.
    #[inline]
    fn run(&mut self) -> Option<(&PlainRun, &mut Source<Decoded<R>>, &mut Earlier)> {
        let run = self.run.as_ref().filter(|_| self.queue.is_empty())?;
        Some((run, &mut self.source, &mut self.earlier))
    }

    fn next(&mut self) -> Option<Result<Entry, Fault>> {
        // Two plain lines in a row start a run, in which no line waits for the next.
        let (has_usual_symbols, has_run) =
            (self.settings.options.symbols.is_none(), self.run.is_some());
        let is_plain =
            |reading: &Reading| has_usual_symbols && reading.as_ref().is_ok_and(PlainRun::suits);
        let waits = |first: &Reading| first.is_ok() && !(has_run && is_plain(first));
        while self.queue.len() <= 1 && self.queue.front().is_none_or(waits) {
            let mut readings = self.walk.next_readings(&mut self.source, &self.settings);
            if readings.is_empty() {
                self.end_with_rules();
                break;
            }
            let nearest = self.queue.back_mut().or(readings.first_mut());
            self.walk.rule_lines.leave_unread(nearest.and_then(|found| found.as_mut().ok()));
            readings.into_iter().for_each(|reading| self.enqueue(reading));
        }
        let Some(reading) = self.queue.pop_front() else { return self.last_fault().map(Err) };
        self.has_found = true;
        let is_in_run =
            is_plain(&reading) && self.queue.front().map_or(self.run.is_some(), is_plain);
        let entry = reading.and_then(|mut draft| {
            draft.notes.extend(self.walk.omissions.take_notes());
            self.builder.build(draft, &self.settings)
        });
        let in_run = entry.as_ref().ok().filter(|_| is_in_run);
        self.run = in_run.map(|entry| PlainRun(entry.position.puzzle().geometry().clone()));
        Some(entry)
    }

    /// Rules at the end of the input belong to its puzzle, if it has just one.
    fn end_with_rules(&mut self) {
        let Some(found) = self.queue.back_mut() else { return };
        match found {
            Ok(draft) if !self.has_found => {
                if let Err(fault) = self.walk.rule_lines.apply(draft) {
                    *found = Err(fault);
                }
            }
            _ => self.walk.rule_lines.leave_unread(found.as_mut().ok()),
        }
    }

    fn last_fault(&mut self) -> Option<Fault> {
        let has_found = std::mem::replace(&mut self.has_found, true);
        let empty = || At::START.error(message!("read-empty"));
        let nothing = || (!has_found).then(|| self.walk.first_skipped.take().unwrap_or_else(empty));
        self.source.take_failure().or_else(nothing)
    }

    /// Adds to the queue, joining a map or a solution to the puzzle that it belongs with.
    fn enqueue(&mut self, found: Reading) {
        let (Some(Ok(last)), Ok(next)) = (self.queue.back_mut(), &found) else {
            return self.push(found);
        };
        if last.size() != next.size() {
            self.push(found);
        } else if next.is_only_a_map && !last.has_regions() {
            last.partition.clone_from(&next.partition);
        } else if last.is_only_a_map && !next.has_regions() {
            if let Ok(next) = found {
                *last = Draft {
                    partition: last.partition.take(),
                    title: last.title.take().or(next.title),
                    ..next
                };
            }
        } else if next.solves(last) {
            last.notes.push(message!("guess-solution"));
        } else {
            self.push(found);
        }
    }

    /// Adds a puzzle of its own to the queue, unless it is the answer to an earlier one.
    fn push(&mut self, mut found: Reading) {
        // What a program has stored as a puzzle is one.
        if let Ok(draft) = &mut found
            && draft.format != Format::Json
        {
            let (size, cells, line) = (draft.size(), draft.givens.values(), draft.at.line);
            if draft.has_blanks() {
                self.earlier.remember(size, cells);
            } else if self.earlier.is_solved_by(size, cells) {
                self.is_among_answers = true;
                return self.walk.omissions.add(Omission::Answer, line);
            } else if self.earlier.is_full(size) && self.is_among_answers {
                return self.walk.omissions.add(Omission::LikelyAnswer, line);
            } else if self.earlier.is_full(size) {
                draft.notes.push(message!("guess-may-be-answer"));
            }
        }
        self.is_among_answers = false;
        self.queue.push_back(found);
    }
}

impl FromStr for Position {
    type Err = ReadError;

    /// Reads exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
        let first =
            reader.next().unwrap_or_else(|| Err(At::START.error(message!("read-empty")).into()))?;
        match reader.next().transpose()? {
            Some(Entry { line, .. }) => {
                Err(At { line, column: 1 }.error(message!("read-second-puzzle")).into())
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
