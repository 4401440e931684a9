//! The tutor's answers, and a whole solve to watch.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use super::playing::Work;
use super::sheet::{Sheet, check_inside};
use super::showing::{Reply, Studio};
use crate::board::{Grid, Position};
use crate::deduce::Explainer;
use crate::narration::{Detail, Narrator, Scene};
use crate::render::paper::Board;
use crate::say;
use crate::tutor::{Summary, Task, Tutor};

/// Each has a drawing, and nobody steps through more.
const MOST_FRAMES: usize = 500;
const MOST_SOLUTIONS: usize = 4;

#[derive(Deserialize)]
pub(super) struct Ask {
    sheet: Sheet,
    task: Task,
    #[serde(default)]
    summary: Summary,
    /// Whether only the whereabouts of mistakes may be told.
    #[serde(default)]
    is_terse: bool,
}

impl Ask {
    pub fn answer(mut self, studio: &mut Studio) -> Reply {
        if let Task::WhyNot(candidate) = self.task {
            check_inside(self.sheet.puzzle(), &[], &[candidate])?;
        }
        let slides = Tutor::with_solver(studio.solver).slides(self.task, &self.sheet.noted());
        let (own, counted) = (self.sheet.board(), self.summary.hints.len());
        self.summary.count(self.task, &slides);
        let is_automatic = self.sheet.game().has_automatic_marks();
        let shown = slides.iter().take(if self.is_terse { 1 } else { MOST_FRAMES }).map(|slide| {
            let mut shown = studio.slide(&own, slide);
            let work = |grid: &Grid| {
                let only_removes = !slide.mends && *grid.digits() == own.digits;
                let is_known = matches!(self.task, Task::Know(_)) && slide.needs_candidates;
                Work::of(grid, is_automatic || only_removes || is_known)
            };
            (shown["work"], shown["mends"]) =
                (json!(slide.outcome.as_ref().map(work)), json!(slide.mends));
            shown
        });
        Ok(
            json!({ "slides": shown.collect_vec(), "teaches": self.summary.hints.get(counted), "summary": self.summary }),
        )
    }
}

#[derive(Deserialize)]
pub(super) struct Watch {
    sheet: Sheet,
    /// Whether to start from the givens, and not from the player's work.
    #[serde(default)]
    is_from_start: bool,
}

impl Watch {
    pub fn answer(self, studio: &mut Studio) -> Reply {
        let (puzzle, explainer) =
            (self.sheet.puzzle(), Explainer::new().with_solver(studio.solver));
        let start = if self.is_from_start {
            Position::from(puzzle.clone())
        } else {
            self.sheet.position.clone()
        };
        let mistakes = explainer.mistakes(&start);
        let deduction =
            explainer.with_limit(MOST_SOLUTIONS).explain(start.without_mistakes(&mistakes));
        let summary = deduction.trace.summary();
        let first = Board { digits: deduction.position.digits(), ..Board::new(puzzle) };
        let opening = [say!("web-watch", count = summary.steps())].into_iter();
        let opening = opening
            .chain((!mistakes.is_empty()).then(|| say!("tutor-starts-undone")))
            .collect_vec();
        let view = studio.view(&first);
        let mut slides = vec![
            json!({ "heading": say!("walkthrough-puzzle"), "paragraphs": opening, "drawing": view["drawing"] }),
        ];
        let mut has_removed = false;
        Narrator::from(&deduction).tell(Detail::default(), |frame| {
            if slides.len() >= MOST_FRAMES
                || matches!(frame.scene, Scene::Suppose { is_explored: false, .. })
            {
                return;
            }
            let frame = match frame.scene {
                Scene::Singles(mut run) if run.len() == 1 => run.remove(0),
                _ => frame,
            };
            let mut wording = frame.wording();
            wording.opening.splice(..0, frame.premise().map(|premise| premise + "."));
            let mut slide = studio.told(
                &Board::of(puzzle, &frame.grid, wording.picture.clone()),
                &frame.grid,
                &wording,
            );
            slide["work"] =
                json!(frame.assumptions.is_empty().then(|| Work::of(&frame.grid, has_removed)));
            has_removed |=
                matches!(frame.scene, Scene::Step(_, step) if !step.eliminations.is_empty());
            slides.push(slide);
        });
        if deduction.cut.is_some() || slides.len() >= MOST_FRAMES {
            let why =
                deduction.bug().map_or_else(|| say!("tutor-stops-why"), |bug| bug.to_string());
            let drawing = slides[slides.len() - 1]["drawing"].clone();
            slides.push(
                json!({ "heading": say!("tutor-stops"), "paragraphs": [why], "drawing": drawing }),
            );
        }
        Ok(json!({ "view": view, "slides": slides }))
    }
}
