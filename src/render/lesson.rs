//! Lessons as terminal text and as JSON.

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::page::{Ink, Page};
use crate::board::Grid;
use crate::format;
use crate::lesson::Lesson;
use crate::text::label;
use crate::wording::Wording;

impl Page {
    /// Lists lessons by level, each with its id and its idea in a line.
    #[doc(hidden)]
    pub fn catalogue(&mut self, lessons: &[Lesson]) {
        let width = lessons.iter().map(|lesson| lesson.technique.id().len()).max().unwrap_or(0);
        for (level, lessons) in &lessons.iter().chunk_by(|lesson| lesson.technique.level()) {
            self.heading(level.title());
            for lesson in lessons {
                self.hanging(&format!("  {:width$}  ", lesson.technique.id()), lesson.summary);
            }
            self.gap();
        }
    }

    /// Teaches one technique, with its example told and drawn.
    pub fn lesson(&mut self, lesson: &Lesson) {
        self.heading(lesson.technique.name());
        self.paragraph(&self.inked(&lesson.particulars(), Ink::Faint));
        self.gap();
        self.paragraph(&lesson.idea);
        self.section(label("lesson-heading-spot"));
        self.paragraph(&lesson.how_to_spot);
        self.section(label("lesson-heading-example"));
        let (position, step) = lesson.example();
        self.step(&step, &Grid::from(&position), position.puzzle().symbols());
        self.section(label("lesson-heading-practice"));
        self.line(&format!("  whydoku practice {}", lesson.technique.id()));
        lesson.practice().iter().for_each(|command| self.line(&format!("  {command}")));
    }

    fn section(&mut self, heading: &str) {
        self.gap();
        self.heading(heading);
    }
}

/// The object that `learn --json` writes.
pub fn lesson_json(lesson: &Lesson) -> impl Serialize {
    let (technique, (position, step)) = (lesson.technique, lesson.example());
    let wording = Wording::of(&step, &Grid::from(&position), position.puzzle().symbols());
    let mut step = json!(step);
    step["text"] = wording.text().into();
    json!({
        "format": format::version_of(position.puzzle()),
        "id": technique.id(),
        "name": technique.name(),
        "level": technique.level(),
        "family": technique.family(),
        "aliases": technique.aliases(),
        "summary": lesson.summary,
        "idea": lesson.idea,
        "how_to_spot": lesson.how_to_spot,
        "puzzle": format::to_json(&position),
        "step": step,
        "practice": lesson.practice(),
    })
}
