//! Drills: a position, in which the learner finds what one technique shows.

use itertools::Itertools;

use super::claim::Claim;
use crate::board::{Grid, Position};
use crate::deduce::{Advice, Explainer, Hint, Question};
use crate::lesson::positions;
use crate::say;
use crate::search::{Solver, Verdict};
use crate::trace::{Step, Technique};
use crate::wording::{Picture, Voice, capitalized};

/// A position from a real solve, in which a technique is the easiest way on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// What there is to find.
    pub technique: Technique,
    /// Its puzzle has one solution.
    pub position: Position,
    /// Every right answer, verified, the simplest first.
    pub steps: Vec<Step>,
}

impl Drill {
    /// The drill that this seed gives, unless the technique has not been met on a grid of this size.
    /// Every technique has been on a 9x9.
    pub fn new(technique: Technique, size: usize, seed: u64) -> Option<Self> {
        Self::at(technique, positions::drawn(technique, size, seed)?)
    }

    /// Whether a technique has drills on a grid of this size.
    pub fn exists(technique: Technique, size: usize) -> bool {
        positions::is_known(technique, size)
    }

    /// The drill on a position that [`new`](Self::new) gave, unless the technique is not in it.
    pub fn at(technique: Technique, position: Position) -> Option<Self> {
        let steps = Explainer::new().find(technique, &position);
        (!steps.is_empty()).then_some(Self { technique, position, steps })
    }

    /// What the learner is asked, with the technique's name or without.
    pub fn question(&self, is_named: bool) -> String {
        let (technique, places) = (self.technique.name(), self.technique.is_single());
        if is_named { say!("drill-find", technique, places) } else { say!("drill-find-any") }
    }

    /// How to draw the position. Only scanning is done without candidates.
    pub fn picture(&self) -> Picture {
        Picture::bare(self.technique > Technique::HiddenSingle)
    }

    /// The simplest answer, to be told by degrees.
    pub fn hint(&self) -> Hint {
        self.hint_at(&self.steps[0])
    }

    pub(super) fn hint_at(&self, step: &Step) -> Hint {
        Hint {
            verdict: Verdict::Unique,
            mistakes: Vec::new(),
            position: self.position.clone(),
            noted: Vec::new(),
            question: Question::Next,
            advice: Advice::Steps(vec![step.clone()]),
        }
    }

    /// The step that makes most of these claims, if each is made by some step.
    ///
    /// # Errors
    /// Why the first claim that none makes is wrong.
    pub fn judge(&self, claims: &[Claim], is_named: bool) -> Result<&Step, String> {
        let is_made = |claim: &Claim| self.steps.iter().any(|step| claim.is_made_by(step));
        if let Some(&wrong) = claims.iter().find(|claim| !is_made(claim)) {
            return Err(self.fault(wrong, is_named));
        }
        let missed = |step: &&Step| claims.iter().filter(|claim| !claim.is_made_by(step)).count();
        let step = self.steps.iter().min_by_key(missed).filter(|_| !claims.is_empty());
        step.ok_or_else(|| say!("drill-no-claim"))
    }

    fn fault(&self, Claim { candidate, is_placed }: Claim, is_named: bool) -> String {
        let (puzzle, grid) = (self.position.puzzle(), &Grid::from(&self.position));
        let (cell, digit) = (candidate.cell, &puzzle.symbols()[candidate.digit]);
        let solution = Solver::new().unique_solution(puzzle);
        let is_true = solution.is_ok_and(|it| it[cell] == candidate.digit);
        let technique = self.technique.name();
        match (is_placed, is_true) {
            _ if grid.digits()[cell].is_some() => say!("drill-filled", cell),
            _ if !grid.has(candidate) => say!("drill-no-candidate", cell, digit),
            (true, false) => say!("drill-false", cell, digit),
            (false, true) => say!("drill-true", cell, digit),
            _ if is_named && is_placed != self.technique.is_single() => {
                say!("drill-other-effect", technique, is_placed)
            }
            (true, true) => say!("drill-placed-unshown", cell, digit, technique, is_named),
            (false, false) => say!("drill-removed-unshown", cell, digit, technique, is_named),
        }
    }

    /// What each answer places or removes, in a few words.
    pub fn answers(&self) -> Vec<String> {
        let (grid, symbols) = (&Grid::from(&self.position), self.position.puzzle().symbols());
        let voice = Voice { grid, symbols };
        let effect = |step: &Step| match step.placements.first() {
            Some(&placed) => voice.is(&[placed]) + ".",
            None => capitalized(say!("step-remove", removals = voice.removals(&step.eliminations))),
        };
        self.steps.iter().map(effect).unique().collect()
    }
}
