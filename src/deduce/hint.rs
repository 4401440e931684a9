//! The least that gets a player moving again.

use super::cut::Bug;
use super::explainer::Explainer;
use super::goal::Goal;
use super::mistakes::{self, Mistake, MistakeKind};
use super::planner::Planner;
use super::route::Ending;
use super::subject::Subject;
use super::{noted, why_not};
use crate::board::{Candidate, Cell, Grid, Position, Solution};
use crate::search::{TimedOut, Verdict};
use crate::trace::{End, Step, TechniqueSet, Trace};

/// What a player wants to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// What is the next digit that I can place?
    Next,
    /// What goes in this cell?
    Cell(Cell),
    /// Why can't this be?
    WhyNot(Candidate),
}

/// The answer to a [`Question`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Just the steps that answer it; none if the grid shows the answer already.
    Steps(Vec<Step>),
    /// The candidate asked about is in a solution, so nothing rules it out.
    Possible,
    /// The techniques allowed do not reach an answer, or there is more than one.
    Stuck,
    /// The puzzle itself has no solution.
    Unsolvable,
    /// A limit came first, or the answer depends on something [unread](crate::Puzzle::unread).
    Unknown,
    /// The steps that were found failed their check, so none is given.
    Bug(Bug),
}

/// A player's mistakes, or else the answer to their question.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What search says of the puzzle, going by its givens alone.
    pub verdict: Verdict,
    /// The causes of all that is wrong. If there are any, the hint is about the first.
    pub mistakes: Vec<Mistake>,
    /// Where the advice starts: the player's position with the mistakes undone, and past any
    /// `noted` steps.
    pub position: Position,
    /// Steps that the advice rests on, and that the player's notes show they have made.
    pub noted: Vec<Step>,
    /// The question that was asked, or the one whose answer shows the first mistake.
    pub question: Question,
    /// The answer.
    pub advice: Advice,
}

impl Hint {
    /// The steps of the advice; none if it is of another kind.
    pub fn steps(&self) -> &[Step] {
        if let Advice::Steps(steps) = &self.advice { steps } else { &[] }
    }

    /// Whether the answer is to try the digit that was asked about, and see it fail.
    pub(crate) fn is_trial(&self) -> bool {
        matches!((self.question, self.steps()), (Question::WhyNot(_), [step]) if why_not::is_short_trial(step))
    }

    /// The bug for which the steps are withheld, if they are.
    pub fn bug(&self) -> Option<Bug> {
        if let Advice::Bug(bug) = self.advice { Some(bug) } else { None }
    }
}

impl Explainer {
    /// Checks the player's work, and answers their question if it is sound. Unless told otherwise
    /// it uses every technique. The steps are verified before they are given: see [`Advice::Bug`].
    ///
    /// # Panics
    /// If the question is about a cell outside the grid.
    pub fn hint(&self, position: &Position, question: Question) -> Hint {
        if let Question::Cell(cell) | Question::WhyNot(Candidate { cell, .. }) = question {
            assert!(cell.is_inside(position.puzzle().size()), "{cell} is outside the grid");
        }
        let this = self.started();
        this.hint_on_subject(&Subject::new(position.puzzle(), &this.solver), position, question)
    }

    pub(super) fn hint_on_subject(
        &self,
        subject: &Subject,
        position: &Position,
        question: Question,
    ) -> Hint {
        let nearest = self.nearest_solution(subject, position);
        let (mistakes, are_all) = self.blame(&nearest, position);
        let question = mistakes.first().map_or(question, |mistake| match mistake.kind {
            MistakeKind::WrongDigit => Question::WhyNot(mistake.candidate),
            MistakeKind::MissingCandidate => Question::Cell(mistake.candidate.cell),
        });
        let mut position = position.without_mistakes(&mistakes);
        let mut advice = match nearest {
            Ok(None) if !position.puzzle().unread().is_empty() => Advice::Unknown,
            Ok(Some(_)) if !are_all => Advice::Unknown,
            Ok(Some(_)) => self.advise(subject, &position, question).unwrap_or(Advice::Unknown),
            Ok(None) => Advice::Unsolvable,
            Err(TimedOut) => Advice::Unknown,
        };
        let noted = match (&mut advice, question) {
            (Advice::Steps(steps), Question::Next | Question::Cell(_)) if mistakes.is_empty() => {
                noted::take(&mut position, steps, &subject.verifier())
            }
            _ => Vec::new(),
        };
        Hint { verdict: subject.verdict, mistakes, position, noted, question, advice }
    }

    /// The causes of all that is wrong in the player's work. There are none if the puzzle has no
    /// solution, or if a limit comes first.
    pub fn mistakes(&self, position: &Position) -> Vec<Mistake> {
        if position.placed().is_none() && position.marks().is_none() {
            return Vec::new();
        }
        let this = self.started();
        let subject = Subject::new(position.puzzle(), &this.solver);
        this.blame(&this.nearest_solution(&subject, position), position).0
    }

    /// The mistakes, and whether they are all. With a rule unread, it may be that rule which
    /// settles which of two moves is the wrong one.
    fn blame(&self, nearest: &Nearest, position: &Position) -> (Vec<Mistake>, bool) {
        let solutions = nearest.iter().flatten();
        let mut found: Vec<_> = solutions.flat_map(|it| mistakes::against(it, position)).collect();
        let count = found.len();
        if !position.puzzle().unread().is_empty() {
            found.retain(|mistake| mistakes::is_certain(&self.solver, position, mistake));
        }
        let are_all = found.len() == count;
        (found, are_all)
    }

    fn nearest_solution(&self, subject: &Subject, position: &Position) -> Nearest {
        match subject.verdict {
            Verdict::Unique | Verdict::None => Ok(subject.finder.solution().cloned()),
            Verdict::Multiple => mistakes::nearest_solution(&self.solver, position),
            Verdict::Unknown => Err(TimedOut),
        }
    }

    fn advise(
        &self,
        subject: &Subject,
        position: &Position,
        question: Question,
    ) -> Result<Advice, TimedOut> {
        let start = Grid::from(position);
        let goal = match question {
            Question::Next if start.is_full() => Goal::Finish,
            Question::Next => Goal::next_digit(&start),
            Question::Cell(cell) => Goal::Fill(cell),
            Question::WhyNot(candidate) if self.is_possible(position, candidate)? => {
                return Ok(Advice::Possible);
            }
            Question::WhyNot(candidate) => Goal::RuleOut(candidate),
        };
        // Among several solutions most candidates cannot be refuted, and nested nets try them all.
        let usual = if subject.verdict == Verdict::Unique {
            TechniqueSet::all()
        } else {
            TechniqueSet::default()
        };
        let mut planner = subject.planner(self.techniques.unwrap_or(usual));
        let mut steps = only_what_is_needed(&mut planner, &start, goal);
        if let Question::WhyNot(candidate) = question
            && let Some(step) = why_not::shortcut(&planner, &start, candidate, steps.as_deref())
        {
            steps = Some(vec![step]);
        }
        let Some(steps) = steps else {
            return Ok(if planner.has_run_out() { Advice::Unknown } else { Advice::Stuck });
        };
        let so_far = Trace { steps, end: End::Limit };
        Ok(match planner.verifier.trace(&start, &so_far) {
            Ok(_) => Advice::Steps(so_far.steps),
            Err(fault) => Advice::Bug(fault.into()),
        })
    }

    fn is_possible(&self, position: &Position, candidate: Candidate) -> Result<bool, TimedOut> {
        let mut domains = Grid::from(position).domains();
        domains[candidate.cell] &= candidate.digit;
        mistakes::solutions_within(&self.solver, position.puzzle(), domains).has_more()
    }
}

/// The solution that keeps most of the player's work, if there is any.
type Nearest = Result<Option<Solution>, TimedOut>;

fn only_what_is_needed(planner: &mut Planner, start: &Grid, goal: Goal) -> Option<Vec<Step>> {
    let mut route = planner.advance(&mut start.clone(), goal);
    route.trim(start, goal, &planner.verifier, planner.deadline());
    if !start.geometry().has_clues() {
        route.widen(start.clone(), planner.finder);
    }
    if planner.deadline().has_passed() {
        return None;
    }
    let mut route = route.spell_out(start.clone(), goal);
    if !matches!(goal, Goal::Beyond(_)) {
        route.trim_singles(start, goal, &planner.verifier, planner.deadline());
    }
    matches!(route.ending, Ending::Met)
        .then(|| route.moves.into_iter().map(|taken| taken.step).collect())
}
