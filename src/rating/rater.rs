//! Grading a puzzle so that all of its disguises get the same answer.

use serde::Serialize;

use super::minutes::Minutes;
use super::scale::{Difficulty, SeRating};
use super::schedule;
use super::workload::Workload;
use crate::board::{Grid, Puzzle};
use crate::deduce::{Stage, Survey, survey, survey_watching};
use crate::search::{Solver, Verdict};
use crate::symmetry::canonical;
use crate::technique::{Finder, singles};
use crate::trace::{Level, Technique, TechniqueSet};
use crate::{say, text};

/// Grades and rates puzzles. A classic puzzle is rated in its canonical form, so turning,
/// shuffling or relabelling it changes nothing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rater {
    solver: Solver,
}

/// A puzzle's level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The level of the hardest technique.
    pub level: Level,
    /// The hardest technique in a solve that always uses the easiest that applies. It is `None`
    /// for an extreme puzzle that the catalogue did not finish within the limits, and may be
    /// for a full grid.
    pub hardest: Option<Technique>,
}

/// Why a puzzle has no rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum Unrated {
    #[error("{}", say!("scale-multiple"))]
    Multiple,
    #[error("{}", say!("scale-no-solution"))]
    NoSolution,
    #[error("{}", say!("scale-unknown"))]
    Unknown,
    #[error("{}", say!("scale-variant"))]
    Variant,
}
impl Rater {
    /// Uses this solver to prove uniqueness, and its timeout for each answer.
    pub fn new(solver: Solver) -> Self {
        Self { solver }
    }

    /// The puzzle's level and hardest technique.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Grade, Unrated> {
        let finder = self.finder(puzzle)?;
        grade_of(&finder, &survey(&finder, TechniqueSet::all(), Grid::from(finder.puzzle())))
    }

    /// How long the puzzle takes a practised player, on average.
    pub fn minutes(&self, puzzle: &Puzzle) -> Result<Minutes, Unrated> {
        Ok(Minutes::from(&self.workload(puzzle)?))
    }

    /// What the minutes are predicted from.
    #[doc(hidden)]
    pub fn workload(&self, puzzle: &Puzzle) -> Result<Workload, Unrated> {
        on_the_scales(puzzle)?;
        self.grade_with_workload(puzzle)?.1.ok_or(Unrated::Unknown)
    }

    /// Both from one solve. There is no workload unless that reached the end, nor for a variant.
    #[doc(hidden)]
    pub fn grade_with_workload(
        &self,
        puzzle: &Puzzle,
    ) -> Result<(Grade, Option<Workload>), Unrated> {
        let finder = self.finder(puzzle)?;
        let start = Grid::from(finder.puzzle());
        let mut workload = Workload::starting_at(&start);
        let solve =
            survey_watching(&finder, TechniqueSet::all(), start, &mut |grid, stage| match stage {
                Stage::Singles => workload.add_singles(grid),
                Stage::Round(technique) => workload.add_hurdle(grid, technique),
            });
        Ok((
            grade_of(&finder, &solve)?,
            (solve.meets_goal && on_the_scales(puzzle).is_ok()).then_some(workload),
        ))
    }

    /// The puzzle's rating on the Sudoku Explainer scale. A full grid rates 0.0.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<SeRating, Unrated> {
        let mut rating = self.follow_schedule(puzzle, Difficulty::MAX)?;
        rating.hurdles.iter_mut().for_each(|hurdle| hurdle.name = text::label(hurdle.name));
        Ok(rating)
    }

    /// The rating without its hurdles, whose names are messages. It stops as soon as the rating is
    /// above `most`.
    #[doc(hidden)]
    pub fn rate_up_to(&self, puzzle: &Puzzle, most: Difficulty) -> Result<SeRating, Unrated> {
        Ok(SeRating { hurdles: Vec::new(), ..self.follow_schedule(puzzle, most)? })
    }

    fn follow_schedule(&self, puzzle: &Puzzle, most: Difficulty) -> Result<SeRating, Unrated> {
        on_the_scales(puzzle)?;
        schedule::rate(&self.finder(puzzle)?, most).ok_or(Unrated::Unknown)
    }

    fn finder(&self, puzzle: &Puzzle) -> Result<Finder, Unrated> {
        let (solver, canonical) = (self.solver.started(), canonical(puzzle));
        let puzzle = canonical.as_ref().unwrap_or(puzzle);
        match solver.unique_solution(puzzle) {
            Ok(solution) => Ok(Finder::new(puzzle, Some(solution)).until(solver.deadline())),
            Err(Verdict::Multiple) => Err(Unrated::Multiple),
            Err(Verdict::None) => Err(Unrated::NoSolution),
            Err(_) => Err(Unrated::Unknown),
        }
    }
}

fn grade_of(finder: &Finder, solve: &Survey) -> Result<Grade, Unrated> {
    let hardest_single = || singles::hardest(Grid::from(finder.puzzle()));
    let hardest = solve.meets_goal.then(|| solve.hardest.unwrap_or_else(hardest_single));
    let level =
        hardest.or(solve.hardest.filter(|t| t.level() == Level::Extreme)).map(Technique::level);
    let level = level.or((!solve.has_run_out).then_some(Level::Extreme)).ok_or(Unrated::Unknown)?;
    Ok(Grade { level, hardest })
}

/// The SE scale and the minutes were both made for puzzles without clues.
fn on_the_scales(puzzle: &Puzzle) -> Result<(), Unrated> {
    if puzzle.geometry().has_clues() { Err(Unrated::Variant) } else { Ok(()) }
}
