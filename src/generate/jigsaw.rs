//! Jigsaw layouts that are sure to have a solution.
//!
//! Two regions trade a cell each, and the two digits in those cells are dealt out again so that the
//! grid stays solved. A trade that would break a region or the solution is undone.

use itertools::Itertools;
use rand::prelude::*;

use super::Rng;
use crate::board::are_joined;
use crate::board::{Cell, Digit, Geometry, PerCell, Solution};

const TRADES_PER_CELL: usize = 20;
/// Rounds of trading go on until every region has changed.
const MOST_ROUNDS: usize = 200;

pub(super) fn bend(
    geometry: &Geometry,
    solution: Solution,
    rng: &mut Rng,
) -> Option<(Geometry, Solution)> {
    let size = geometry.size();
    let mut layout = Layout { geometry, regions: geometry.regions().clone(), solution };
    let is_bent = (0..MOST_ROUNDS).any(|round| {
        for _ in 0..TRADES_PER_CELL * size * size {
            layout.trade(Cell::new(rng.random_range(0..size), rng.random_range(0..size)), rng);
        }
        let has_moved = |&(cell, region): &(Cell, &usize)| geometry.regions()[cell] != *region;
        let moved = layout.regions.iter().filter(has_moved);
        // Small grids and extra houses leave little room, so the aim is lowered as rounds go by.
        let wanted = size - size * round / MOST_ROUNDS;
        moved.clone().map(|(_, region)| region).unique().count() >= wanted
            && 3 * moved.count() > 4 * wanted
    });
    let extra = geometry.extra_houses().map(|(_, cells)| cells.to_vec());
    let bent = Geometry::jigsaw(&layout.regions).ok()?.with_houses(extra).ok()?;
    (is_bent && bent.box_shape().is_none()).then_some((bent, layout.solution))
}

struct Layout<'a> {
    geometry: &'a Geometry,
    regions: PerCell<usize>,
    solution: Solution,
}

impl Layout<'_> {
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (row, col, size) = (cell.row(), cell.col(), self.geometry.size());
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        around
            .into_iter()
            .filter(move |&(row, col)| row < size && col < size)
            .map(|(row, col)| Cell::new(row, col))
    }

    fn touches(&self, cell: Cell, region: usize) -> usize {
        self.neighbours(cell).filter(|&next| self.regions[next] == region).count()
    }

    fn trade(&mut self, ours: Cell, rng: &mut Rng) -> Option<()> {
        let home = self.regions[ours];
        let across: Vec<usize> = self
            .neighbours(ours)
            .map(|next| self.regions[next])
            .filter(|&region| region != home)
            .collect();
        let &away = across.choose(rng)?;
        let border: Vec<Cell> = self
            .geometry
            .cells()
            .filter(|&cell| self.regions[cell] == away && self.touches(cell, home) > 0)
            .collect();
        let &theirs = border.choose(rng)?;

        let cohesion = |layout: &Self| {
            [ours, theirs]
                .map(|cell| layout.touches(cell, layout.regions[cell]))
                .iter()
                .sum::<usize>()
        };
        let before = cohesion(self);
        (self.regions[ours], self.regions[theirs]) = (away, home);
        // Trades that make regions stringier are mostly turned down, so that shapes stay legible.
        let is_welcome =
            rng.random_ratio(1, 2u32.pow(before.saturating_sub(cohesion(self)) as u32));
        if !(is_welcome
            && self.is_connected(ours)
            && self.is_connected(theirs)
            && self.deal(ours, theirs, rng))
        {
            (self.regions[ours], self.regions[theirs]) = (home, away);
        }
        Some(())
    }

    fn is_connected(&self, start: Cell) -> bool {
        let cells = self.regions.iter().filter(|&(_, &region)| region == self.regions[start]);
        are_joined(cells.map(|(cell, _)| cell).collect())
    }

    /// Gives the cells that hold these two cells' digits one each, so that no house repeats.
    fn deal(&mut self, a: Cell, b: Cell, rng: &mut Rng) -> bool {
        let digits: [Digit; 2] = [self.solution[a], self.solution[b]];
        if digits[0] == digits[1] {
            return true;
        }
        let sees = |a: Cell, b: Cell| {
            let shares = |house: &_| self.geometry.houses_of(b).contains(house);
            self.regions[a] == self.regions[b]
                || self.geometry.houses_of(a).iter().filter(|house| !house.is_block()).any(shares)
        };
        let mut undealt: Vec<Cell> =
            self.geometry.cells().filter(|&cell| digits.contains(&self.solution[cell])).collect();
        let (mut dealt, mut next): (Vec<(Cell, bool)>, usize) = (Vec::new(), 0);
        while next < dealt.len()
            || undealt.pop().map(|cell| dealt.push((cell, rng.random()))).is_some()
        {
            let (cell, side) = dealt[next];
            if dealt[..next].iter().any(|&(other, theirs)| theirs == side && sees(cell, other)) {
                return false;
            }
            dealt.extend(
                undealt.extract_if(.., |&mut other| sees(cell, other)).map(|other| (other, !side)),
            );
            next += 1;
        }
        dealt.into_iter().for_each(|(cell, side)| self.solution[cell] = digits[usize::from(side)]);
        true
    }
}
