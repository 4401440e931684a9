//! Hints as terminal text, by degrees.

use super::page::{Ink, Page};
use super::steps::Detail;
use crate::board::{Candidate, Cell, Grid};
use crate::deduce::{Advice, Hint, Mistake, MistakeKind, Question};
use crate::search::Verdict;
use crate::text::{agreeing, counted, list};
use crate::trace::Step;
use crate::wording::{Role, Voice, Whereabouts};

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

impl Hint {
    /// The cells that a [nudge](Degree::Nudge) says to look at, and no more than it says.
    #[doc(hidden)]
    pub fn area(&self) -> Vec<Cell> {
        let Some(step) = self.steps().first().filter(|_| self.mistakes.is_empty()) else {
            return Vec::new();
        };
        let (grid, symbols) = (&Grid::from(&self.position), self.position.puzzle().symbols());
        match (Voice { grid, symbols }).whereabouts(step) {
            Whereabouts::Cells(cells) => cells,
            Whereabouts::Houses(houses) => {
                houses.iter().flat_map(|&house| grid.geometry().cells_of(house)).copied().collect()
            }
        }
    }
}

impl Page {
    /// Tells a hint. Returns whether a higher degree would say more.
    pub fn hint(&mut self, hint: &Hint, degree: Degree) -> bool {
        let has_more = self.hint_without_steps(hint, degree);
        if degree == Degree::Full && !hint.steps().is_empty() {
            self.answer(hint);
        }
        has_more
    }

    /// Tells a [hint](Self::hint) but for the steps of its full degree, for a caller that draws
    /// those itself.
    #[doc(hidden)]
    pub fn hint_without_steps(&mut self, hint: &Hint, degree: Degree) -> bool {
        let grid = Grid::from(&hint.position);
        let voice = Voice { grid: &grid, symbols: hint.position.puzzle().symbols() };
        if hint.verdict == Verdict::Multiple {
            self.paragraph(
                "This puzzle has several solutions, so at some point you will have to choose.",
            );
        }
        if !hint.mistakes.is_empty() {
            self.mistakes(&hint.mistakes, &voice, degree);
            if degree < Degree::Full {
                return true;
            }
        }
        let text = match (&hint.advice, hint.question) {
            (Advice::Steps(steps), question) if steps.is_empty() => already_plain(question, &voice),
            (Advice::Steps(_), _) if degree == Degree::Full => return false,
            (Advice::Steps(steps), _) => {
                self.pointer(steps, &voice, degree);
                return true;
            }
            (Advice::Possible, Question::WhyNot(candidate)) if hint.verdict == Verdict::Unique => {
                format!("It can: {}.", voice.is(&[candidate]))
            }
            (Advice::Possible, _) => "It can: some solutions have it.".to_owned(),
            (Advice::Stuck | Advice::Unknown, _) if !hint.mistakes.is_empty() => {
                "Search shows this; no argument for it was found with the techniques in use.".to_owned()
            }
            (Advice::Stuck, _) if hint.verdict == Verdict::Multiple => "No step was found that settles it.".to_owned(),
            (Advice::Stuck, _) => "There is no mistake so far, but the techniques in use go no further.".to_owned(),
            (Advice::Unsolvable, _) => "This puzzle has no solution as it is given. `whydoku check` looks for the faulty clue.".to_owned(),
            (Advice::Unknown, _) => "Unknown: a limit came before the answer.".to_owned(),
        };
        self.paragraph(&text);
        false
    }

    fn mistakes(&mut self, mistakes: &[Mistake], voice: &Voice, degree: Degree) {
        let count =
            agreeing(mistakes.len(), "is a mistake", &format!("are {} mistakes", mistakes.len()))
                .to_owned();
        let label = |text: &str| self.inked(text, Ink::Role(Role::Eliminated));
        let cells = list(mistakes.iter().map(|mistake| mistake.candidate.cell), "and");
        self.paragraph(&match degree {
            Degree::Nudge => label(&format!("There {count} in your work.")),
            _ => label(&format!("There {count} in your work, in {cells}.")),
        });
        if degree < Degree::Full {
            return;
        }
        for &Mistake { candidate: Candidate { cell, digit }, kind } in mistakes {
            let digit = voice.digit(digit);
            self.paragraph(&match kind {
                MistakeKind::WrongDigit => format!("The {digit} in {cell} is wrong."),
                MistakeKind::MissingCandidate => {
                    format!("The candidate {digit} was rubbed out of {cell}, but it belongs there.")
                }
            });
        }
        let undone = agreeing(
            mistakes.len(),
            "With that undone, here is why:",
            "With those undone, here is why for the first:",
        );
        self.paragraph(undone);
        self.gap();
    }

    fn pointer(&mut self, steps: &[Step], voice: &Voice, degree: Degree) {
        let place = voice.whereabouts(&steps[0]);
        let more = match steps.iter().filter(|step| !step.technique.is_single()).count() {
            0 | 1 => String::new(),
            count => format!(" It is the first of {} that this takes.", counted(count, "step")),
        };
        self.paragraph(&match degree {
            Degree::Nudge => format!("Look at {place}."),
            _ => format!(
                "Look at {place}: {}.{more}",
                self.inked(&voice.quarry(&steps[0]), Ink::Strong)
            ),
        });
    }

    fn answer(&mut self, hint: &Hint) {
        let (steps, symbols) = (hint.steps(), hint.position.puzzle().symbols());
        let mut grid = Grid::from(&hint.position);
        let is_drawn = |index: usize, step: &Step| match hint.question {
            Question::Next => steps.len() == 1 || !step.technique.is_single(),
            _ => steps.len() <= MOST_DRAWN_STEPS || index + 1 == steps.len(),
        };
        for (index, step) in steps.iter().enumerate() {
            let lead = if steps.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
            let detail = Detail { grids: is_drawn(index, step), all_steps: true };
            self.told_step(&lead, None, step, &Voice { grid: &grid, symbols }, detail);
            step.apply(&mut grid);
        }
        if hint.question != Question::Next {
            let end = Voice { grid: &grid, symbols };
            self.paragraph(&format!(
                "So {}",
                self.inked(&already_plain(hint.question, &end), Ink::Strong)
            ));
        }
    }
}

/// The answer to a question that the grid already shows.
fn already_plain(question: Question, voice: &Voice) -> String {
    let entry = |cell| voice.grid.digits()[cell].map(|digit| Cell::with(cell, digit));
    match question {
        Question::Next => "The puzzle is solved, with no mistakes.".to_owned(),
        Question::Cell(cell) => {
            entry(cell).map(|filled| voice.is(&[filled]) + ".").unwrap_or_default()
        }
        Question::WhyNot(candidate) => {
            let geometry = voice.grid.geometry();
            let rival = entry(candidate.cell).or(voice
                .grid
                .digits()
                .entries()
                .find(|&other| geometry.conflicts(other, candidate)));
            let why = match rival {
                Some(rival) if rival.cell == candidate.cell => {
                    format!("it is {}", voice.digit(rival.digit))
                }
                Some(rival) => {
                    let house = list(geometry.common_house([rival.cell, candidate.cell]), "");
                    format!("{house} has its {} in {}", voice.digit(rival.digit), rival.cell)
                }
                None => "that candidate has been ruled out".to_owned(),
            };
            format!("{} cannot be {}: {why}.", candidate.cell, voice.digit(candidate.digit))
        }
    }
}
