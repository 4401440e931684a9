//! The puzzles of several inputs, one after another.

use std::collections::VecDeque;

use whydoku::format::{Entry, ReadOptions, Reader};

use super::source::Bytes;
use super::tall_boxes;
use crate::diagnostic::{Origin, Unreadable};

/// A puzzle, or the reason that it could not be read.
pub type Item = Result<Entry, Box<Unreadable>>;

pub struct Items {
    read_ahead: VecDeque<Item>,
    /// The inputs that have not ended.
    readers: VecDeque<(Origin, Reader<Bytes>)>,
    /// What the inputs that have ended had to say after their last puzzles.
    pub closing_notes: Vec<String>,
}

impl Items {
    pub(super) fn new(sources: Vec<(Origin, Bytes)>, options: &ReadOptions) -> Self {
        let reader = |(origin, bytes)| (origin, Reader::new(bytes, options.clone()));
        Self {
            read_ahead: VecDeque::new(),
            readers: sources.into_iter().map(reader).collect(),
            closing_notes: Vec::new(),
        }
    }

    pub(super) fn only(item: Item) -> Self {
        Self { read_ahead: [item].into(), readers: VecDeque::new(), closing_notes: Vec::new() }
    }

    pub fn has_several(&mut self) -> bool {
        self.read_ahead = self.take(2).collect();
        self.read_ahead.len() == 2
    }

    /// Reads the next item into the memory of one that is done with. False at the end.
    #[inline]
    pub fn read_over(&mut self, item: &mut Item) -> bool {
        if let (Ok(entry), Some((_, reader))) = (&mut *item, self.readers.front_mut())
            && self.read_ahead.is_empty()
            && reader.read_over(entry)
        {
            return true;
        }
        self.next().map(|next| *item = next).is_some()
    }
}

impl Iterator for Items {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        if let Some(item) = self.read_ahead.pop_front() {
            return Some(item);
        }
        loop {
            let (origin, reader) = self.readers.front_mut()?;
            let locate = |error| Box::new(Unreadable { origin: origin.clone(), error });
            match reader.next() {
                Some(entry) => return Some(entry.map(tall_boxes::with_note).map_err(locate)),
                None => self.closing_notes.extend(reader.closing_notes()),
            }
            self.readers.pop_front();
        }
    }
}
