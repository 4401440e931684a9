//! The slides that answer each question, in the order that the player turns them.

use itertools::Itertools;

use super::slide::Slide;
use crate::board::Grid;
use crate::deduce::{Advice, Deduction, Hint};
use crate::narration::{Degree, Detail, Frame, HintStory, Narrator, Scene};
use crate::say;
use crate::search::Verdict;
use crate::trace::Level;

/// Nobody steps through more, and each holds a grid.
const MOST_SLIDES: usize = 3000;

/// Where to look, what to look for, and then each step.
pub(super) fn hint(hint: &Hint) -> Vec<Slide> {
    let mut slides = vec![remarks(say!("tutor-hint"), hint, Degree::Nudge)];
    if !hint.mistakes.is_empty() {
        slides.extend(mistakes(hint));
    } else if !hint.steps().is_empty() {
        slides.push(remarks(say!("tutor-hint"), hint, Degree::Pointer));
        slides.extend(steps(hint));
        slides[0].teaches = hint.steps().iter().map(|step| step.technique).max();
    }
    slides
}

/// Why a cell cannot be a digit, in full. A mistake elsewhere comes first.
pub(super) fn why_not(hint: &Hint) -> Vec<Slide> {
    if !hint.mistakes.is_empty() {
        return mistakes(hint);
    }
    let opening = Some(remarks(say!("tutor-why-not"), hint, Degree::Full));
    let mut slides =
        opening.into_iter().filter(|it| !it.paragraphs.is_empty()).chain(steps(hint)).collect_vec();
    let conclusion = HintStory::new(hint, Degree::Full).conclusion;
    if let Some(last) = slides.last_mut() {
        let conclusion = conclusion.map(|remark| remark.text);
        last.wording.iter_mut().for_each(|it| it.closing.extend(conclusion.clone()));
        last.paragraphs.extend(conclusion);
        slides[0].teaches = hint.steps().iter().map(|step| step.technique).max();
    }
    slides
}

/// What the steps up to a level come to, which the player's board is to take over.
pub(super) fn known(start: &Grid, end: Grid, level: Level) -> Vec<Slide> {
    let placed = end.filled_count() - start.filled_count();
    let level_name = level.title();
    let text = match end == *start {
        true => say!("tutor-known-none", level = level_name),
        false => say!("tutor-known", level = level_name, placed),
    };
    let needs_candidates = !end.is_full() && (level > Level::Easy || end.geometry().has_clues());
    let outcome = Some(end).filter(|end| end != start);
    vec![Slide { outcome, needs_candidates, ..Slide::saying(say!("tutor-know"), vec![text]) }]
}

/// Where the mistakes are, what they are, and why the first is one.
pub(super) fn mistakes(hint: &Hint) -> Vec<Slide> {
    let faulty = hint.mistakes.iter().map(|mistake| mistake.candidate.cell).collect_vec();
    if faulty.is_empty() {
        return vec![match (&hint.advice, hint.verdict) {
            (Advice::Unsolvable, _) | (Advice::Unknown, Verdict::Multiple | Verdict::Unknown) => {
                remarks(say!("tutor-unchecked"), hint, Degree::Nudge)
            }
            _ => Slide::saying(say!("tutor-no-mistakes"), vec![say!("tutor-can-finish")]),
        }];
    }
    let mended = Some(Grid::from(&hint.position));
    let slide = |degree| Slide {
        faulty: faulty.clone(),
        focus: faulty.first().copied(),
        ..remarks(say!("tutor-mistakes"), hint, degree)
    };
    let slides = [slide(Degree::Pointer), slide(Degree::Full)].into_iter().chain(steps(hint));
    slides.map(|slide| Slide { outcome: mended.clone(), mends: true, ..slide }).collect()
}

/// The whole solve, from the player's position less the mistakes that `check` found in it.
pub(super) fn explanation(check: &Hint, deduction: &Deduction) -> Vec<Slide> {
    let summary = deduction.trace.summary();
    let needs_candidates = summary.branches > 0 || !summary.is_all_singles();
    let mut slides = Vec::new();
    if !check.mistakes.is_empty() {
        slides.push(mistakes(check).swap_remove(0));
        slides[0].paragraphs.push(say!("tutor-starts-undone"));
    }
    Narrator::from(deduction).tell(Detail::UNFOLDED, |frame| {
        let is_unexplored = matches!(frame.scene, Scene::Suppose { is_explored: false, .. });
        if slides.len() < MOST_SLIDES && !is_unexplored {
            slides.push(numbered(frame, summary.steps(), needs_candidates));
        }
    });
    let is_cut = deduction.solutions.is_empty() && deduction.cut.is_some();
    if is_cut || slides.len() >= MOST_SLIDES || slides.is_empty() {
        let why = deduction.bug().map_or_else(|| say!("tutor-stops-why"), |bug| bug.to_string());
        slides.push(Slide::saying(say!("tutor-stops"), vec![why]));
    }
    slides
}

fn remarks(heading: String, hint: &Hint, degree: Degree) -> Slide {
    let story = HintStory::new(hint, degree);
    let paragraphs = story.remarks.into_iter().map(|remark| remark.text).collect();
    Slide { shaded: story.area, ..Slide::saying(heading, paragraphs) }
}

fn steps(hint: &Hint) -> Vec<Slide> {
    let needs_candidates =
        hint.steps().iter().chain(&hint.noted).any(|step| !step.technique.is_single());
    let frames = HintStory::new(hint, Degree::Full).frames.into_iter();
    frames.map(|frame| numbered(frame, hint.steps().len(), needs_candidates)).collect()
}

/// The frame's slide. A step's heading says which of `count` it is.
fn numbered(frame: Frame, count: usize, needs_candidates: bool) -> Slide {
    let (numbers, is_on_trial) = (frame.numbers(), !frame.assumptions.is_empty());
    let mut slide = Slide::of(frame, needs_candidates);
    let title = slide.heading;
    slide.heading = match numbers {
        Some((number, _)) if is_on_trial => say!("tutor-step-on-trial", number, count, title),
        Some((number, _)) => say!("tutor-step", number, count, title),
        None => title,
    };
    slide
}
