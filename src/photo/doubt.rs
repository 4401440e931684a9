//! Choosing among close readings, since a published puzzle has one solution, and owning up to the rest.

use itertools::Itertools;

use super::network::Glance;
use crate::board::{Cell, Digit, Geometry, PerCell, Puzzle};
use crate::search::{Solver, Verdict};

/// A reading is close if it has this share of the chance of the best. A clear digit has no close one.
const CLOSE: f32 = 0.01;
/// A sound reading with this share of the chance of the chosen one leaves its cells in doubt.
const RIVAL: f32 = 0.05;
const MOST_OPTIONS: usize = 12;
const MOST_CHANGES: usize = 3;
/// Of a faulty puzzle that looks clear, this many of the least clear cells are still pointed out.
const SUSPECTS: usize = 3;

pub type Digits = PerCell<Option<Digit>>;

pub struct Judge(pub Geometry);

impl Judge {
    pub fn puzzle(&self, givens: &Digits) -> Puzzle {
        Puzzle::new(self.0.clone(), givens.clone()).expect("only the grid's own digits are read")
    }

    pub fn verdict(&self, givens: &Digits) -> Verdict {
        Solver::new().verdict(&self.puzzle(givens))
    }

    /// Makes the givens the likeliest reading with one solution, if any is close. Gives the cells in doubt.
    pub fn settle(
        &self,
        givens: &mut Digits,
        glances: &PerCell<Glance>,
        printed: &[Cell],
    ) -> Vec<Cell> {
        let others = |&cell: &Cell| {
            let (glance, best) = (&glances[cell], givens[cell]);
            glance
                .readings(givens.size())
                .filter(move |&it| it != best)
                .map(move |it| (cell, it, glance.is(it) / glance.is(best)))
        };
        let options = printed.iter().flat_map(others).filter(|option| option.2 > CLOSE);
        let options =
            options.sorted_by(|a, b| b.2.total_cmp(&a.2)).take(MOST_OPTIONS).collect_vec();
        let changed = |changes: Vec<&(Cell, Option<Digit>, f32)>| {
            let mut reading = givens.clone();
            changes.iter().for_each(|&&(cell, content, _)| reading[cell] = content);
            (reading, changes.iter().map(|change| change.2).product::<f32>())
        };
        let readings =
            (0..=MOST_CHANGES).flat_map(|count| options.iter().combinations(count)).map(changed);
        let sound = readings.filter(|(reading, chance)| {
            *chance > CLOSE * RIVAL && self.verdict(reading) == Verdict::Unique
        });
        let sound = sound.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
        let Some((best, chance)) = sound.first() else {
            return self.suspects(givens, glances, printed);
        };
        let first = std::mem::replace(givens, best.clone());
        let rivals = sound
            .iter()
            .filter(|rival| rival.1 > RIVAL * chance)
            .map(|rival| &rival.0)
            .chain([&first]);
        printed
            .iter()
            .copied()
            .filter(|&cell| rivals.clone().any(|rival| rival[cell] != best[cell]))
            .collect()
    }

    fn suspects(&self, givens: &Digits, glances: &PerCell<Glance>, printed: &[Cell]) -> Vec<Cell> {
        let chance = |cell: Cell| glances[cell].is(givens[cell]);
        let mut suspects =
            printed.iter().copied().filter(|&cell| chance(cell) < 1.0 - CLOSE).collect_vec();
        suspects.extend(self.puzzle(givens).clash().into_iter().flat_map(|clash| clash.cells));
        if suspects.is_empty() {
            suspects.extend(
                printed
                    .iter()
                    .copied()
                    .sorted_by(|&a, &b| chance(a).total_cmp(&chance(b)))
                    .take(SUSPECTS),
            );
        }
        suspects
    }
}
