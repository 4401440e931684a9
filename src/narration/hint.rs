//! A hint, by degrees.

use itertools::Itertools;

use super::frame::{Frame, Scene};
use crate::board::{Candidate, Cell, Grid, Puzzle};
use crate::deduce::{Advice, Hint, Mistake, MistakeKind, Question};
use crate::say;
use crate::search::Verdict;
use crate::text::and;
use crate::trace::Step;
use crate::wording::{Voice, Whereabouts, clue_name};

/// Longer answers draw only their last step.
const MOST_DRAWN_STEPS: usize = 3;

/// How much a hint gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Degree {
    /// Where to look, or only that there is a mistake.
    Nudge,
    /// Which technique and digit, or where the mistake is.
    Pointer,
    /// Every step, drawn.
    Full,
}

/// All that a hint says at one degree, in order.
pub(crate) struct HintStory<'a> {
    pub remarks: Vec<Remark>,
    pub frames: Vec<Frame<'a>>,
    pub conclusion: Option<Remark>,
    /// The cells that the remarks say to look at, and no more than they say.
    pub area: Vec<Cell>,
    /// Whether a higher degree would say more.
    pub has_more: bool,
}

/// A paragraph that needs no picture.
pub(crate) struct Remark {
    pub text: String,
    pub tone: Tone,
}

pub(crate) enum Tone {
    Plain,
    /// Something is wrong.
    Alarm,
    /// This part of the text is the answer.
    Stressing(String),
    /// It introduces what comes next.
    Leading,
}

impl From<String> for Remark {
    fn from(text: String) -> Self {
        Self { text, tone: Tone::Plain }
    }
}

impl<'a> HintStory<'a> {
    pub fn new(hint: &'a Hint, degree: Degree) -> Self {
        let (grid, steps) = (Grid::from(&hint.position), hint.steps());
        let voice = Voice { grid: &grid, symbols: hint.position.puzzle().symbols() };
        let has_more = degree < Degree::Full && !(hint.mistakes.is_empty() && steps.is_empty());
        let (remarks, frames, area) = (Vec::new(), Vec::new(), Vec::new());
        let mut story = Self { remarks, frames, conclusion: None, area, has_more };
        let is_in_doubt = is_in_doubt(hint.position.puzzle(), hint.verdict);
        if is_in_doubt {
            story.remarks.push(say!("advice-unread").into());
        } else if hint.verdict == Verdict::Multiple {
            story.remarks.push(say!("advice-several").into());
        }
        if !hint.mistakes.is_empty() {
            story.mistakes(&hint.mistakes, &voice, degree);
            if has_more {
                return story;
            }
        }
        if !hint.noted.is_empty() && degree == Degree::Full {
            let gone = hint.noted.iter().flat_map(|step| &step.eliminations).copied().collect_vec();
            story.remarks.push(say!("advice-noted", claims = voice.denials(&gone)).into());
        }
        if let (Question::WhyNot(Candidate { cell, digit }), [_, _, ..]) = (hint.question, steps)
            && hint.mistakes.is_empty()
        {
            let (digit, count) = (voice.digit(digit), steps.len());
            let text = say!("advice-not-yet", cell, digit, count);
            story.remarks.push(Remark { text, tone: Tone::Leading });
        }
        match degree {
            _ if is_in_doubt && hint.advice == Advice::Unknown => {}
            _ if steps.is_empty() => story.remarks.push(without_steps(hint, &voice).into()),
            Degree::Full => story.answer(hint),
            Degree::Pointer if hint.is_trial() => story.remarks.push(say!("advice-try-it").into()),
            _ => story.point(steps, &voice, degree),
        }
        story
    }

    fn mistakes(&mut self, mistakes: &[Mistake], voice: &Voice, degree: Degree) {
        let (count, cells) = (mistakes.len(), and(mistakes.iter().map(|it| it.candidate.cell)));
        let text = match degree {
            Degree::Nudge => say!("advice-mistakes", count),
            _ => say!("advice-mistakes-in", count, cells),
        };
        self.remarks.push(Remark { text, tone: Tone::Alarm });
        if degree < Degree::Full {
            return;
        }
        let mut grid = voice.grid.clone();
        mistakes
            .iter()
            .filter(|it| it.kind == MistakeKind::WrongDigit)
            .for_each(|it| grid.place(it.candidate));
        let played = Voice { grid: &grid, ..*voice };
        for &Mistake { candidate: Candidate { cell, digit }, kind } in mistakes {
            let digit = voice.digit(digit);
            self.remarks.push(Remark::from(match kind {
                MistakeKind::WrongDigit => say!("advice-wrong-digit", digit, cell),
                MistakeKind::MissingCandidate => say!("advice-missing-candidate", digit, cell),
            }));
            let breach = played.breach_at(cell).filter(|_| kind == MistakeKind::WrongDigit);
            let breach = breach.map(|claim| say!("advice-breach", claim));
            let is_new = |text: &String| self.remarks.iter().all(|remark| remark.text != *text);
            self.remarks.extend(breach.filter(is_new).map(Remark::from));
        }
        self.remarks.push(Remark { text: say!("advice-undone", count), tone: Tone::Leading });
    }

    fn point(&mut self, steps: &[Step], voice: &Voice, degree: Degree) {
        let whereabouts = voice.whereabouts(&steps[0]);
        let place = whereabouts.to_string();
        self.area = match whereabouts {
            Whereabouts::Cells(cells) => cells,
            Whereabouts::Clue(clue) => clue.cells().to_vec(),
            Whereabouts::Houses(houses) => {
                let geometry = voice.grid.geometry();
                houses.iter().flat_map(|&house| geometry.cells_of(house)).copied().collect()
            }
        };
        if degree == Degree::Nudge {
            return self.remarks.push(say!("advice-look-at", place).into());
        }
        let title = voice.what_to_look_for(&steps[0]);
        let text = match steps.iter().filter(|step| !step.technique.is_single()).count() {
            0 | 1 => say!("advice-look-for", place, title),
            count => say!("advice-look-for-first", place, title, count),
        };
        self.remarks.push(Remark { text, tone: Tone::Stressing(title) });
    }

    fn answer(&mut self, hint: &'a Hint) {
        let (steps, symbols) = (hint.steps(), hint.position.puzzle().symbols());
        let mut grid = Grid::from(&hint.position);
        for (step, number) in steps.iter().zip(1..) {
            let is_drawn = match hint.question {
                Question::Next => steps.len() == 1 || !step.technique.is_single(),
                _ => steps.len() <= MOST_DRAWN_STEPS || number == steps.len(),
            };
            let scene = Scene::Step((steps.len() > 1).then_some(number), step);
            let frame = Frame::of_step(step, &grid, symbols);
            self.frames.push(Frame { scene, is_drawn, is_trial: hint.is_trial(), ..frame });
            step.apply(&mut grid);
        }
        if hint.question != Question::Next {
            let answer = already_plain(hint.question, &Voice { grid: &grid, symbols });
            let text = say!("advice-so", answer);
            self.conclusion = Some(Remark { text, tone: Tone::Stressing(answer) });
        }
    }
}

/// Whether the verdict may be only for want of a rule that was not understood.
pub(crate) fn is_in_doubt(puzzle: &Puzzle, verdict: Verdict) -> bool {
    !puzzle.unread().is_empty() && matches!(verdict, Verdict::Multiple | Verdict::None)
}

fn without_steps(hint: &Hint, voice: &Voice) -> String {
    match (&hint.advice, hint.question) {
        (Advice::Steps(_), question) => already_plain(question, voice),
        (Advice::Possible, Question::WhyNot(candidate)) if hint.verdict == Verdict::Unique => {
            say!("advice-possible", claim = voice.is(&[candidate]))
        }
        (Advice::Possible, _) => say!("advice-possible-in-some"),
        (Advice::Stuck | Advice::Unknown, _) if !hint.mistakes.is_empty() => {
            say!("advice-only-search")
        }
        (Advice::Stuck, _) if hint.verdict == Verdict::Multiple => say!("advice-unsettled"),
        (Advice::Stuck, _) => say!("advice-stuck"),
        (Advice::Unsolvable, _) => say!("advice-unsolvable"),
        (Advice::Unknown, _) => say!("advice-unknown"),
        (Advice::Bug(bug), _) => bug.to_string(),
    }
}

/// The answer to a question that the grid already shows.
fn already_plain(question: Question, voice: &Voice) -> String {
    let (digits, geometry) = (voice.grid.digits(), voice.grid.geometry());
    match question {
        Question::Next => say!("advice-solved"),
        Question::Cell(cell) => {
            digits[cell].map(|digit| voice.is(&[cell.with(digit)]) + ".").unwrap_or_default()
        }
        Question::WhyNot(candidate) => {
            let (cell, digit) = (candidate.cell, voice.digit(candidate.digit));
            let rival = digits.entries().find(|&other| geometry.conflicts(other, candidate));
            match (digits[cell], rival) {
                (Some(other), _) => say!("advice-filled", cell, digit, other = voice.digit(other)),
                (_, Some(rival)) if let Some(clue) = geometry.clue_between(rival.cell, cell) => {
                    say!(
                        "advice-taken-by-clue",
                        cell,
                        digit,
                        name = clue_name(clue),
                        other = rival.cell
                    )
                }
                (_, Some(rival)) => {
                    let house = and(geometry.common_house([rival.cell, cell]));
                    say!("advice-taken", cell, digit, house, other = rival.cell)
                }
                _ => say!("advice-ruled-out", cell, digit),
            }
        }
    }
}
