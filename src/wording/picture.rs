//! What to mark in a drawing of a step, whatever it is drawn on.

use std::collections::BTreeMap;

use crate::board::{Candidate, Cell, Clue, Digit, DigitSet, Grid, House};
use crate::text::label;

/// The part that a candidate, or a digit in the grid, plays in a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Role {
    /// It is placed.
    Placed,
    /// It is removed.
    Eliminated,
    /// It belongs to the pattern, or is the true side of a link.
    Pattern,
    /// It stands against the pattern: a fin, a guardian, the false side of a link, a second color.
    Contrast,
    /// It has the third color.
    Third,
    /// It has the fourth color.
    Fourth,
}

/// The marks that show a step.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// Candidates and placed digits to pick out.
    pub roles: BTreeMap<Candidate, Role>,
    /// The message for each role that does not have its usual [meaning](Self::meaning) here.
    meanings: BTreeMap<Role, &'static str>,
    /// The line of the argument that each candidate comes from.
    pub numbers: BTreeMap<Candidate, usize>,
    /// The inferences of the argument, in order.
    pub arrows: Vec<Arrow>,
    /// The lines along which digits in the grid block the other cells of a house.
    pub sightlines: Vec<Sightline>,
    /// Houses to shade.
    pub houses: Vec<House>,
    /// The clues of a variant that the step uses.
    pub clues: Vec<Clue>,
    /// The cells whose digits those clues weigh.
    pub cells: Vec<Cell>,
    /// The only digit that matters, if the step is about one.
    pub focus: Option<Digit>,
    /// Whether the candidates are shown even if no step has touched them.
    pub(crate) needs_candidates: bool,
}

/// One inference.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrow {
    /// The cause. For a group, its first candidate.
    pub from: Candidate,
    /// The effect. For a group, its first candidate.
    pub to: Candidate,
    /// Whether it makes `to` true, not false.
    pub is_strong: bool,
}

/// A digit in the grid keeps its like out of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sightline {
    /// Where the digit is.
    pub from: Cell,
    /// The cell that it blocks.
    pub to: Cell,
}

impl Sightline {
    /// The sign for this line where it runs along a row or a column through `cell`.
    fn sign_in(self, cell: Cell) -> Option<char> {
        let Self { from, to } = self;
        let is_between = from.distance(cell) + cell.distance(to) == from.distance(to);
        let sign =
            (from.row() == to.row()).then_some('-').or((from.col() == to.col()).then_some('|'));
        sign.filter(|_| is_between)
    }
}

impl Picture {
    /// No marks, on a grid with or without its candidates.
    pub(crate) fn bare(needs_candidates: bool) -> Self {
        Self { needs_candidates, ..Self::default() }
    }

    /// How text draws the sightlines in an empty cell: `x` where one ends, and `-`, `|` or `+` on
    /// the way.
    pub fn sightline_sign(&self, cell: Cell) -> Option<char> {
        if self.sightlines.iter().any(|line| line.to == cell) {
            return Some('x');
        }
        let signs = self.sightlines.iter().filter_map(|line| line.sign_in(cell));
        signs.reduce(|a, b| if a == b { a } else { '+' })
    }

    /// The cells to pick out for a variant's clues: those that the step weighs, or else the clues' own.
    pub fn clued_cells(&self) -> Vec<Cell> {
        match self.cells.is_empty() {
            true => self.clues.iter().flat_map(Clue::cells).copied().collect(),
            false => self.cells.clone(),
        }
    }

    /// Only the marks of an argument's lines up to this one.
    pub fn up_to(&self, line: usize) -> Self {
        let is_told = |it: &Candidate| self.numbers.get(it).is_some_and(|&number| number <= line);
        let mut picture = self.clone();
        picture.roles.retain(|it, _| is_told(it));
        picture.numbers.retain(|it, _| is_told(it));
        picture.arrows.retain(|arrow| is_told(&arrow.from) && is_told(&arrow.to));
        Self { needs_candidates: true, ..picture }
    }

    /// What a role stands for, in a few words for a key.
    pub fn meaning(&self, role: Role) -> &'static str {
        label(self.meanings.get(&role).copied().unwrap_or(match role {
            Role::Placed => "mark-placed",
            Role::Eliminated => "mark-removed",
            _ => "mark-reason",
        }))
    }

    /// The digits whose candidates are shown: none while the filled cells tell the whole story.
    pub(crate) fn pencilled(&self, grid: &Grid) -> DigitSet {
        let geometry = grid.geometry();
        let is_untouched = |cell: Cell| {
            let seen: DigitSet =
                geometry.peers(cell).iter().filter_map(|&p| grid.digits()[p]).collect();
            grid.digits()[cell].is_some() || grid.candidates(cell) | seen == geometry.digits()
        };
        let mut marks = self.roles.iter();
        if !self.needs_candidates
            && marks.all(|(&candidate, &role)| role == Role::Placed || !grid.has(candidate))
            && geometry.cells().all(is_untouched)
        {
            return DigitSet::EMPTY;
        }
        self.focus.map_or(geometry.digits(), DigitSet::from)
    }

    pub(crate) fn mark(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        self.roles.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    pub(crate) fn mark_as(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
        role: Role,
        meaning: &'static str,
    ) {
        self.mark(candidates, role);
        self.meanings.insert(role, meaning);
    }

    pub(crate) fn shade(&mut self, house: House) {
        if !self.houses.contains(&house) {
            self.houses.push(house);
        }
    }

    pub(super) fn number(&mut self, candidates: &[Candidate], number: usize) {
        for &candidate in candidates {
            self.numbers.entry(candidate).or_insert(number);
        }
    }

    pub(super) fn arrow(&mut self, from: Candidate, to: Candidate, is_strong: bool) {
        self.arrows.push(Arrow { from, to, is_strong });
    }
}
