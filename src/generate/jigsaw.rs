//! Jigsaw layouts that are sure to have a solution.
//!
//! Two regions trade a cell each, and the two digits in those cells are dealt out again so that the
//! grid stays solved. A trade that would break a region or the solution is undone.

use itertools::Itertools;
use rand::prelude::*;

use super::Rng;
use crate::board::{Cell, Digit, Geometry, PerCell, Solution, are_joined};
use crate::search::Deadline;

const TRADES_PER_CELL: usize = 20;
/// Rounds of trading go on until every region has changed.
const MOST_ROUNDS: usize = 200;

pub(super) fn bend(
    geometry: &Geometry,
    solution: Solution,
    rng: &mut Rng,
    deadline: Deadline,
) -> Option<(Geometry, Solution)> {
    let size = geometry.size();
    let fixed_rules = geometry.with_regions(&PerCell::from_fn(size, Cell::row)).ok()?;
    let mut map = RegionMap { fixed_rules, regions: geometry.regions().clone(), solution };
    let is_bent = (0..MOST_ROUNDS).take_while(|_| !deadline.has_passed()).any(|round| {
        for _ in 0..TRADES_PER_CELL * size * size {
            map.trade(Cell::new(rng.random_range(0..size), rng.random_range(0..size)), rng);
        }
        let has_moved = |&(cell, region): &(Cell, &usize)| geometry.regions()[cell] != *region;
        let moved = map.regions.iter().filter(has_moved);
        // Small grids and extra houses leave little room, so the aim is lowered as rounds go by.
        let wanted = size - size * round / MOST_ROUNDS;
        let changes_enough_regions =
            moved.clone().map(|(_, region)| region).unique().count() >= wanted;
        let moves_enough_cells = 3 * moved.count() > 4 * wanted;
        changes_enough_regions && moves_enough_cells
    });
    let bent = geometry.with_regions(&map.regions).ok()?;
    (is_bent && bent.box_shape().is_none()).then_some((bent, map.solution))
}

/// Regions that are being redrawn, and a solution that suits them.
struct RegionMap {
    /// The geometry without its regions.
    fixed_rules: Geometry,
    regions: PerCell<usize>,
    solution: Solution,
}

impl RegionMap {
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (row, col, size) = (cell.row(), cell.col(), self.fixed_rules.size());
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
            .fixed_rules
            .cells()
            .filter(|&cell| self.regions[cell] == away && self.touches(cell, home) > 0)
            .collect();
        let &theirs = border.choose(rng)?;

        let cohesion = |map: &Self| {
            [ours, theirs].map(|cell| map.touches(cell, map.regions[cell])).iter().sum::<usize>()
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

    /// Gives the cells that hold these two cells' digits one each, so that no peers are alike.
    fn deal(&mut self, a: Cell, b: Cell, rng: &mut Rng) -> bool {
        let digits: [Digit; 2] = [self.solution[a], self.solution[b]];
        if digits[0] == digits[1] {
            return true;
        }
        let sees = |a, b| self.regions[a] == self.regions[b] || self.fixed_rules.sees(a, b);
        let mut undealt: Vec<Cell> = self
            .fixed_rules
            .cells()
            .filter(|&cell| digits.contains(&self.solution[cell]))
            .collect();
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
