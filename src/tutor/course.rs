//! A course: for each technique a lesson, patterns to spot, and puzzles that need it.

use itertools::Itertools;

use super::drill::Drill;
use crate::board::{Puzzle, Solution};
use crate::generate::{Generator, Unmet};
use crate::lesson::Lesson;
use crate::rating::{Minutes, Rater};
use crate::search::Solver;
use crate::text::UnknownName;
use crate::trace::Technique;

const DRILLS: u64 = 4;
/// The small puzzles that are looked at, for each that is wanted.
const SMALL_TRIES: u64 = 8;

/// All that a course has on one technique.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Chapter {
    /// The idea, and an example.
    pub lesson: Lesson,
    /// Positions in which to spot it.
    pub drills: Vec<Drill>,
    /// Puzzles that need it, the quickest first. A variant has no minutes.
    pub puzzles: Vec<(Puzzle, Solution, Option<Minutes>)>,
}

/// The techniques from the first that `from` names to the last that `to` does. They are those of
/// variants if either names only such, and otherwise those of the classic game.
pub fn syllabus(from: &str, to: &str) -> Result<Vec<Technique>, UnknownName> {
    let ends = [Technique::named(from)?, Technique::named(to)?];
    let is_variant = ends.iter().any(|named| named.iter().all(|it| it.needs_clues()));
    let range = ends[0].iter().min()..=ends[1].iter().max();
    let is_taught = |it: &&Technique| match is_variant {
        true => it.needs_clues(),
        false => it.is_classic() || ends.contains(&vec![**it]),
    };
    Ok(Technique::ALL
        .iter()
        .filter(|it| range.contains(&Some(it)))
        .filter(is_taught)
        .copied()
        .collect())
}

impl Chapter {
    /// The chapter for this lesson, with so many puzzles. A seed always gives the same.
    pub fn new(lesson: Lesson, count: u64, solver: Solver, seed: u64) -> Result<Self, Unmet> {
        let (technique, size) = (lesson.technique, lesson.size());
        let seed = seed.wrapping_mul(1 << 20).wrapping_add((technique as u64) << 12);
        let drills = |numbers: std::ops::Range<u64>| {
            numbers.filter_map(move |number| Drill::new(technique, size, seed.wrapping_add(number)))
        };
        let (recipe, rater) = (lesson.recipe(), Rater::new(solver));
        let puzzles: Vec<Puzzle> = if size == recipe.geometry.size() {
            Generator::new(recipe, solver, seed)?.puzzles(0..count).into_iter().try_collect()?
        } else {
            // A generator would search a long time for what is rare on a small grid.
            let tried =
                drills(DRILLS..DRILLS + SMALL_TRIES * count).map(|it| it.position.puzzle().clone());
            let is_its_own =
                |it: &Puzzle| rater.grade(it).is_ok_and(|it| it.hardest == Some(technique));
            tried.filter(is_its_own).take(count as usize).collect()
        };
        let solved = |puzzle: Puzzle| {
            let solution = solver.unique_solution(&puzzle).map_err(|_| Unmet::GaveUp)?;
            let minutes = rater.minutes(&puzzle).ok();
            Ok::<_, Unmet>((puzzle, solution, minutes))
        };
        let mut puzzles: Vec<_> = puzzles.into_iter().map(solved).try_collect()?;
        puzzles.sort_by_key(|it| it.2);
        Ok(Self { lesson, drills: drills(0..DRILLS).collect(), puzzles })
    }
}
