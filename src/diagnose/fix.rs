//! Edits to the clues: every single one that leaves one solution, and their ranking.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};
use serde::Serialize;

use super::oracle::Oracle;
use crate::board::{Candidate, Cell, Clue, Puzzle};
use crate::rating::Grade;
use crate::search::Domains;
use crate::symmetry::Symmetry;

/// The additions, and the other fixes, that are rated.
const MOST_RATED: usize = 4;

/// A change to the clues that leaves exactly one solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// What kind of change it is.
    pub kind: Edit,
    /// The clues to put in.
    pub add: Vec<Candidate>,
    /// The clues to take out first.
    pub remove: Vec<Candidate>,
    /// The rules of a variant to put in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub add_rules: Vec<Clue>,
    /// The rules to take out first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remove_rules: Vec<Clue>,
    /// For [`Edit::Several`], whether it is proved that no smaller fix of its sort exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved_minimal: Option<bool>,
    /// The symmetry of the mended puzzle.
    pub symmetry: Symmetry,
    /// How hard the mended puzzle is. Only the best few fixes are rated.
    #[serde(flatten)]
    pub grade: Option<Grade>,
    /// For those few, further clues that would restore the symmetry that an addition breaks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub partners: Vec<Candidate>,
}

/// The kinds of [`Fix`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edit {
    /// A clue goes in an empty cell.
    Add,
    /// A clue or a rule goes.
    Remove,
    /// A clue gets another digit, or a rule is corrected.
    Change,
    /// A clue goes to an empty cell.
    Move,
    /// Two clues trade digits.
    Swap,
    /// More than one edit.
    Several,
}

/// The ways to mend a puzzle.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fixes {
    /// Every single edit that does, the best first. Failing that, one larger fix if there is any.
    #[serde(rename = "fixes")]
    pub list: Vec<Fix>,
    /// False if a limit came before every single edit was tried.
    #[serde(rename = "fixes_are_complete")]
    pub are_complete: bool,
}

impl Fixes {
    /// Where the list has the best few additions, and the best few other fixes. No two of either
    /// do the same kind of thing to the same cell.
    pub(crate) fn shortlist(&self) -> (Vec<usize>, Vec<usize>) {
        let best = |are_additions: bool| {
            let fixes = self.list.iter().enumerate();
            fixes
                .filter(|(_, fix)| (fix.kind == Edit::Add) == are_additions)
                .unique_by(|(_, fix)| {
                    (
                        fix.kind,
                        fix.remove.iter().chain(&fix.add).next().map(|c| c.cell),
                        &fix.remove_rules,
                    )
                })
                .take(MOST_RATED)
                .map(|(index, _)| index)
                .collect()
        };
        (best(true), best(false))
    }
}

impl Fix {
    pub(super) fn new(kind: Edit, remove: Vec<Candidate>, add: Vec<Candidate>) -> Self {
        let (symmetry, partners) = (Symmetry::None, Vec::new());
        let (add_rules, remove_rules) = (Vec::new(), Vec::new());
        Self {
            kind,
            add,
            remove,
            add_rules,
            remove_rules,
            proved_minimal: None,
            symmetry,
            grade: None,
            partners,
        }
    }

    /// Puts `new` in the place of a rule, or takes the rule out.
    pub(super) fn of_rule(old: &Clue, new: Option<Clue>) -> Self {
        let kind = if new.is_some() { Edit::Change } else { Edit::Remove };
        Self {
            remove_rules: vec![old.clone()],
            add_rules: Vec::from_iter(new),
            ..Self::new(kind, Vec::new(), Vec::new())
        }
    }

    /// The mended puzzle.
    ///
    /// # Panics
    /// If the fix is for a larger puzzle.
    pub fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let mut givens = puzzle.givens().clone();
        self.remove.iter().for_each(|clue| givens[clue.cell] = None);
        self.add.iter().for_each(|clue| givens[clue.cell] = Some(clue.digit));
        let mut mended = puzzle.clone().with_givens(givens);
        if !self.remove_rules.is_empty() {
            let kept =
                puzzle.geometry().clues().iter().filter(|rule| !self.remove_rules.contains(rule));
            let geometry = puzzle.geometry().with_clues(kept.chain(&self.add_rules).cloned());
            mended = mended.and_then(|mended| mended.with_geometry(geometry?));
        }
        mended.expect("the fix is for this puzzle")
    }

    /// How unlikely the slip is that this undoes. A hand seldom strays far.
    fn oddness(&self) -> usize {
        match self.kind {
            Edit::Add | Edit::Several => 0,
            Edit::Change => 1,
            Edit::Remove => 3,
            Edit::Move => 2 * self.remove[0].cell.distance(self.add[0].cell),
            Edit::Swap => 2 * self.remove[0].cell.distance(self.remove[1].cell),
        }
    }

    /// Whether the new clues avoid repeating a digit of those that stay: most edits fail here.
    fn fits(&self, puzzle: &Puzzle) -> bool {
        self.add.iter().all(|new| {
            let repeats = |&peer: &Cell| {
                puzzle.givens()[peer] == Some(new.digit)
                    && !self.remove.contains(&peer.with(new.digit))
            };
            !puzzle.geometry().peers(new.cell).iter().any(repeats)
        })
    }
}

impl Oracle<'_> {
    /// The puzzle's domains after an edit.
    pub fn edited(&self) -> impl Fn(&[Candidate], &[Candidate]) -> Domains + use<> {
        let (domains, blank) = (self.puzzle.domains(), self.blank.clone());
        move |remove, add| {
            let mut domains = domains.clone();
            remove.iter().for_each(|clue| domains[clue.cell] = blank[clue.cell]);
            add.iter().for_each(|clue| domains[clue.cell] &= clue.digit);
            domains
        }
    }

    /// The edits that leave one solution. The likeliest are tried first, in case work runs out.
    pub fn try_edits(&mut self, edits: impl IntoIterator<Item = Fix>) -> Fixes {
        let edits = edits.into_iter().filter(|edit| edit.fits(self.puzzle));
        let edits = edits.sorted_by_key(Fix::oddness).collect_vec();
        let edited = self.edited();
        let counts = self.count_each(&edits, 2, |edit| edited(&edit.remove, &edit.add));
        let are_complete = !counts.contains(&None);
        let mending = edits.into_iter().zip(counts).filter(|&(_, count)| count == Some(1));
        Fixes { list: mending.map(|(edit, _)| edit).collect(), are_complete }
    }
}

/// Every way to change or move one of `suspects`, and every swap that has one of `swapped`.
pub(super) fn typos<'a>(
    puzzle: &'a Puzzle,
    suspects: &'a [Candidate],
    swapped: &'a [Candidate],
) -> impl Iterator<Item = Fix> {
    let (geometry, givens) = (puzzle.geometry(), puzzle.givens());
    let changes = iproduct!(suspects, geometry.digits().iter())
        .filter(|(clue, digit)| clue.digit != *digit)
        .map(|(&clue, digit)| Fix::new(Edit::Change, vec![clue], vec![clue.cell.with(digit)]));
    let moves = iproduct!(suspects, geometry.cells().filter(|&cell| givens[cell].is_none()))
        .map(|(&clue, cell)| Fix::new(Edit::Move, vec![clue], vec![cell.with(clue.digit)]));
    let swaps = (givens.entries().array_combinations())
        .filter(|[a, b]| a.digit != b.digit && (swapped.contains(a) || swapped.contains(b)))
        .map(|[a, b]| {
            Fix::new(Edit::Swap, vec![a, b], vec![a.cell.with(b.digit), b.cell.with(a.digit)])
        });
    changes.chain(moves).chain(swaps)
}

/// Puts the most symmetric results first, and among those the likeliest slips.
pub(super) fn rank(puzzle: &Puzzle, fixes: &mut [Fix]) {
    for fix in fixes.iter_mut() {
        fix.symmetry = Symmetry::of(&fix.apply(puzzle));
    }
    // No turn or reflection leaves this cell where it is.
    let images = |symmetry: Symmetry| symmetry.orbit(Cell::new(0, 1), puzzle.size()).len();
    fixes.sort_by_cached_key(|fix| {
        (Reverse(images(fix.symmetry)), fix.oddness(), fix.remove.clone(), fix.add.clone())
    });
}
