//! A sketch that is being read, beside the words that explain it.

use std::collections::BTreeSet;

use super::sketch::{Mark, Sketch};
use crate::board::{Cell, Clue, ClueKind};
use crate::format::base::message;
use crate::format::draft::Draft;
use crate::format::draft::rules::{Prose, Statement};

pub struct Scene<'a> {
    /// What is yet to be read.
    pub sketch: Sketch,
    pub prose: &'a Prose<'a>,
    pub draft: &'a mut Draft,
    pub size: usize,
    /// The cells whose circles are part of some clue. Several may share one, so they stay in the sketch.
    pub used_circles: BTreeSet<Cell>,
    /// Those of them whose paint is accounted for too.
    pub bulbs: BTreeSet<Cell>,
}

impl<'a> Scene<'a> {
    pub fn new(mut sketch: Sketch, prose: &'a Prose<'a>, draft: &'a mut Draft) -> Self {
        for strokes in [&mut sketch.strokes, &mut sketch.arrows] {
            strokes.iter_mut().for_each(|stroke| stroke.points.dedup());
            strokes.retain(|it| it.points.len() > 1 && it.colour.is_some_and(|it| !it.is_white()));
        }
        sketch.marks.retain(|mark| mark.has_shape() || !mark.text.is_empty());
        Self {
            sketch,
            prose,
            size: draft.size(),
            draft,
            used_circles: BTreeSet::new(),
            bulbs: BTreeSet::new(),
        }
    }

    pub fn statement(&self, kind: ClueKind) -> Option<&'a Statement> {
        self.prose.statements().find(|statement| statement.is_of(kind))
    }

    pub fn is_stated(&self, kind: ClueKind) -> bool {
        self.statement(kind).is_some()
    }

    /// Whether the words state this rule, or say nothing of it.
    pub fn allows(&self, kind: ClueKind) -> bool {
        self.is_stated(kind) || !self.prose.is_obscure_on(kind)
    }

    /// Adds a clue if the words allow it and it is well formed, and says whether it did.
    pub fn add(&mut self, clue: Clue) -> bool {
        let kind = clue.kind();
        let is_in_data = self.draft.has(kind);
        let is_added = self.allows(kind) && self.draft.add_clue(clue).is_ok();
        if is_added && !is_in_data && !self.is_stated(kind) {
            self.draft.leave_unread(&message!("unread-by-custom", rule = kind.name()).as_data());
        }
        is_added
    }

    /// Takes out of the sketch each mark for which `read` gives a clue that can be added.
    pub fn take_marks(&mut self, read: impl Fn(&Self, &Mark) -> Option<Clue>) {
        let mut marks = std::mem::take(&mut self.sketch.marks);
        marks.retain(|mark| !read(self, mark).is_some_and(|clue| self.add(clue)));
        self.sketch.marks = marks;
    }
}
