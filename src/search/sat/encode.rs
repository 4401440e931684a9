//! A sudoku as rules that each say "exactly one of these", and pairs that cannot both hold.

use super::clauses::Lit;
use crate::board::{Candidate, Cell, Digit, DigitSet, Geometry, Solution};
use crate::search::Domains;

#[derive(Default)]
pub(super) struct Encoding {
    /// The candidates of open cells. Each is a variable.
    pub candidates: Vec<Candidate>,
    /// For each cell, the digits that have a variable, and the first of those.
    variables_of: Vec<(DigitSet, usize)>,
    /// The literals of one rule after another, and where each rule ends.
    literals: Vec<Lit>,
    ends: Vec<usize>,
    /// The rivals that need not share a rule.
    pub exclusions: Vec<[Lit; 2]>,
}

impl Encoding {
    /// `root` must be at a fixpoint of singles, so that every rule has two literals or more.
    pub fn new(geometry: &Geometry, root: &Domains) -> Self {
        let mut this = Self::default();
        let open = root.map(|&digits| if digits.has_several() { digits } else { DigitSet::EMPTY });
        let mut variables_of = Vec::new();
        for (cell, &digits) in open.iter() {
            let first = this.candidates.len();
            this.candidates.extend(digits.iter().map(|digit| cell.with(digit)));
            this.add_rule((first..this.candidates.len()).map(Lit::positive));
            variables_of.push((digits, first));
        }
        let literal = |cell: Cell, digit| literal(variables_of[cell.index(root.size())], digit);
        for (_, cells) in geometry.houses() {
            for digit in cells.iter().map(|&cell| open[cell]).collect::<DigitSet>().iter() {
                this.add_rule(cells.iter().filter_map(|&cell| literal(cell, digit)));
            }
        }
        for &[a, b] in geometry.extra_pairs() {
            let exclusion = |digit| Some([literal(a, digit)?, literal(b, digit)?]);
            this.exclusions.extend(open[a].iter().filter_map(exclusion));
        }
        Self { variables_of, ..this }
    }

    /// The literals of those of these digits that are open in the cell at this place.
    pub fn literals(&self, cell: usize, digits: DigitSet) -> impl Iterator<Item = Lit> {
        digits.iter().filter_map(move |digit| literal(self.variables_of[cell], digit))
    }

    /// An empty rule is one that a filled cell satisfies already.
    fn add_rule(&mut self, literals: impl Iterator<Item = Lit>) {
        let start = self.literals.len();
        self.literals.extend(literals);
        self.ends.extend(Some(self.literals.len()).filter(|&end| end > start));
    }

    pub fn variables(&self) -> usize {
        self.candidates.len()
    }

    pub fn rules(&self) -> impl Iterator<Item = &[Lit]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.literals[start..end])
    }

    pub fn solution(&self, root: &Domains, holds: impl Fn(Lit) -> bool) -> Solution {
        let mut grid = root.map(|digits| digits.first().expect("no cell is empty"));
        for (variable, candidate) in self.candidates.iter().enumerate() {
            if holds(Lit::positive(variable)) {
                grid[candidate.cell] = candidate.digit;
            }
        }
        grid
    }
}

fn literal((open, first): (DigitSet, usize), digit: Digit) -> Option<Lit> {
    open.contains(digit).then(|| Lit::positive(first + (open & DigitSet::all(digit.index())).len()))
}
