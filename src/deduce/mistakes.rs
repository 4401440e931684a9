//! Where a player has gone wrong: the causes, not the places where the damage shows.

use serde::Serialize;

use crate::board::{Candidate, Cell, DigitSet, Grid, Marks, PerCell, Position, Puzzle, Solution};
use crate::search::{Solutions, Solver, TimedOut};

/// One wrong move of a player's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Mistake {
    /// The digit that was placed, or the candidate that was rubbed out.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Which of the two.
    pub kind: MistakeKind,
}

/// The ways to go wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// A placed digit is not the cell's own.
    WrongDigit,
    /// The cell's own digit is missing from its candidates.
    MissingCandidate,
}

/// Where `position` departs from `solution`.
pub(super) fn against(solution: &Solution, position: &Position) -> Vec<Mistake> {
    let placed = position.placed().into_iter().flat_map(PerCell::entries);
    let wrong: Vec<Candidate> =
        placed.filter(|entry| solution[entry.cell] != entry.digit).collect();
    let grid = Grid::from(position);
    let geometry = grid.geometry();
    // A candidate that a wrong digit took away is that digit's fault.
    let missing = (solution.iter().map(|(cell, &digit)| cell.with(digit))).filter(|&truth| {
        !grid.allows(truth) && !wrong.iter().any(|&entry| geometry.conflicts(entry, truth))
    });
    let of_kind = |kind| move |candidate| Mistake { candidate, kind };
    let wrong_digits = wrong.iter().copied().map(of_kind(MistakeKind::WrongDigit));
    wrong_digits.chain(missing.map(of_kind(MistakeKind::MissingCandidate))).collect()
}

/// Whether a mistake is one in every solution, and so whatever rules there are besides.
pub(super) fn is_certain(solver: &Solver, position: &Position, mistake: &Mistake) -> bool {
    let (puzzle, Candidate { cell, digit }) = (position.puzzle(), mistake.candidate);
    let mut domains = puzzle.domains();
    domains[cell] &= match (mistake.kind, position.marks()) {
        (MistakeKind::MissingCandidate, Some(marks)) => marks.lists()[cell],
        _ => digit.into(),
    };
    solutions_within(solver, puzzle, domains).has_more() == Ok(false)
}

/// The solutions that keep each cell to its domain.
pub(super) fn solutions_within(
    solver: &Solver,
    puzzle: &Puzzle,
    domains: PerCell<DigitSet>,
) -> Solutions {
    solver.solutions(&puzzle.clone().with_allowed(domains).expect("domains fit their puzzle"))
}

/// Of a puzzle's several solutions, one that keeps as much of the player's work as it can: their
/// digits in reading order, and then their candidates.
pub(super) fn nearest_solution(
    solver: &Solver,
    position: &Position,
) -> Result<Option<Solution>, TimedOut> {
    let puzzle = position.puzzle();

    let is_solvable =
        |domains: &PerCell<DigitSet>| solutions_within(solver, puzzle, domains.clone()).has_more();
    let mut domains = Grid::from(position).domains();
    if !is_solvable(&domains)? {
        let placed = position.placed().into_iter().flat_map(PerCell::entries);
        let mut claims: Vec<(Cell, DigitSet)> =
            placed.map(|entry| (entry.cell, entry.digit.into())).collect();
        if let Some(Marks::Candidates(lists)) = position.marks() {
            let digits = position.digits();
            claims.extend(
                lists
                    .iter()
                    .filter(|&(cell, _)| digits[cell].is_none())
                    .map(|(cell, &list)| (cell, list)),
            );
        }
        domains = puzzle.domains();
        for (cell, digits) in claims {
            let before = domains[cell];
            domains[cell] &= digits;
            if !is_solvable(&domains)? {
                domains[cell] = before;
            }
        }
    }
    solutions_within(solver, puzzle, domains).next().transpose()
}

impl Position {
    /// The position with these mistakes undone, and the candidates that they cost put back.
    pub fn without_mistakes(&self, mistakes: &[Mistake]) -> Self {
        let geometry = self.puzzle().geometry();
        let (mut digits, mut marks) = (self.digits(), self.marks().cloned());
        for &Mistake { candidate, kind } in mistakes {
            let is_placed = kind == MistakeKind::WrongDigit;
            digits[candidate.cell].take_if(|_| is_placed);
            if let Some(Marks::Candidates(lists)) = &mut marks {
                let removed = geometry.rivals(candidate).filter(|_| is_placed);
                removed.chain([candidate]).for_each(|lost| lists[lost.cell] |= lost.digit);
            }
        }
        let mended = Self::from(self.puzzle().clone()).with_placed(digits);
        marks
            .into_iter()
            .fold(mended, |position, marks| position?.with_marks(marks))
            .unwrap_or_else(|_| self.clone())
    }
}
