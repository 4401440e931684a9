//! Choosing the cell to guess in, in every lane at once.

use super::ALL_DIGITS;
use super::lanes::{LaneSet, Lanes};
use super::stack::FIELDS;

pub(super) struct Choice<V> {
    /// Lanes with no open cell.
    pub full: LaneSet,
    rows: V,
    keys: V,
}

impl<V: Lanes> Choice<V> {
    #[inline(always)]
    pub fn cell(&self, lane: usize) -> usize {
        usize::from(9 * self.rows.lanes()[lane] + (self.keys.lanes()[lane] & 0xf))
    }
}

/// Picks the open cell with the fewest candidates. Ties go to the one whose houses have the most,
/// where a guess has the most effect.
#[inline(always)]
pub(super) fn choose<V: Lanes>(grid: &[V; FIELDS]) -> Choice<V> {
    let mut counts = [[V::zero(); 9]; 9];
    let (mut in_row, mut in_column, mut in_box) = ([V::zero(); 9], [V::zero(); 9], [V::zero(); 9]);
    for row in 0..9 {
        for col in 0..9 {
            let count = grid[9 * row + col].count();
            counts[row][col] = count;
            in_row[row] = in_row[row].add(count);
            in_column[col] = in_column[col].add(count);
            in_box[row / 3 * 3 + col / 3] = in_box[row / 3 * 3 + col / 3].add(count);
        }
    }
    // A key is 4 bits of (candidates - 2), 8 bits of (255 - crowd), and 4 bits of column, so the
    // least key wins and a filled cell wraps round to the top.
    for (col, crowd) in in_column.iter_mut().enumerate() {
        *crowd = V::splat(0xeff0 + col as u16).sub(crowd.shift_left(4));
    }
    let (mut keys, mut rows) = (V::splat(u16::MAX), V::zero());
    for row in 0..9 {
        let mut best = V::splat(u16::MAX);
        for col in 0..9 {
            let crowd = in_row[row].add(in_box[row / 3 * 3 + col / 3]).shift_left(4);
            best = best.min(counts[row][col].shift_left(12).add(in_column[col]).sub(crowd));
        }
        keys = keys.min(best);
        rows = keys.if_equal(best, V::splat(row as u16), rows);
    }
    let filled = V::splat(0xf000);
    Choice { full: keys.and(filled).equal_lanes(filled), rows, keys }
}

/// The lanes in which every house has every digit. A full grid is a solution only if it passes:
/// propagation may have stopped before it saw a clash.
#[inline(always)]
pub(super) fn complete_lanes<V: Lanes>(grid: &[V; FIELDS]) -> LaneSet {
    let mut in_every_house = V::splat(ALL_DIGITS);
    for house in 0..9 {
        let (mut row, mut column, mut block) = (V::zero(), V::zero(), V::zero());
        for i in 0..9 {
            row = row.or(grid[9 * house + i]);
            column = column.or(grid[9 * i + house]);
            block = block.or(grid[house / 3 * 27 + house % 3 * 3 + i / 3 * 9 + i % 3]);
        }
        in_every_house = in_every_house.and(row).and(column).and(block);
    }
    in_every_house.equal_lanes(V::splat(ALL_DIGITS))
}
