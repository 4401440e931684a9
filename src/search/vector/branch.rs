//! Looking over the nodes after propagation: where to guess, and where there is no need to.

use super::ALL_DIGITS;
use super::lanes::{LaneSet, Lanes, unrolled};
use super::node::FIELDS;

/// The number of candidates in each cell, and the cell to guess in.
pub(super) struct Census<V> {
    counts: [[V; 9]; 9],
    total: V,
    rows: V,
    keys: V,
}

/// What the cells with two candidates say about the number of solutions.
#[derive(Default)]
pub(super) struct Pairs {
    /// Lanes in which giving each such cell its other digit turns a solution into another, so that
    /// both arms of a guess have the same count.
    pub mirrored: LaneSet,
    /// Those among them with at most six open cells, all pairs. So few can only be one ring, which
    /// can be filled in two ways, if every house has every digit.
    pub last_ring: LaneSet,
}

impl<V: Lanes> Census<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { counts: [[V::zero(); 9]; 9], total: V::zero(), rows: V::zero(), keys: V::zero() }
    }

    /// Picks the open cell with the fewest candidates. Ties go to the one whose houses have the
    /// most, where a guess has the most effect.
    #[inline(always)]
    pub fn take(&mut self, grid: &[V; FIELDS]) {
        let (mut in_row, mut in_column) = ([V::zero(); 9], [V::zero(); 9]);
        let mut in_box = [[V::zero(); 3]; 3];
        self.total = V::zero();
        for row in 0..9 {
            let mut sum = V::zero();
            unrolled!(block, {
                let mut in_triad = V::zero();
                unrolled!(offset, {
                    let col = 3 * block + offset;
                    let count = grid[9 * row + col].count();
                    self.counts[row][col] = count;
                    in_triad = in_triad.add(count);
                    in_column[col] = in_column[col].add(count);
                });
                in_box[row / 3][block] = in_box[row / 3][block].add(in_triad);
                sum = sum.add(in_triad);
            });
            in_row[row] = sum;
            self.total = self.total.add(sum);
        }
        // A key is 4 bits of (candidates - 2), 8 bits of (255 - crowd), and 4 bits of column, so
        // the least key wins and a filled cell wraps round to the top.
        for (col, crowd) in in_column.iter_mut().enumerate() {
            *crowd = V::splat(0xeff0 + col as u16).sub(crowd.shift_left(4));
        }
        self.keys = V::splat(u16::MAX);
        for row in 0..9 {
            let mut best = V::splat(u16::MAX);
            unrolled!(block, {
                let mut in_triad = V::splat(u16::MAX);
                unrolled!(offset, {
                    let col = 3 * block + offset;
                    in_triad =
                        in_triad.min(self.counts[row][col].shift_left(12).add(in_column[col]));
                });
                best =
                    best.min(in_triad.sub(in_row[row].add(in_box[row / 3][block]).shift_left(4)));
            });
            self.keys = self.keys.min(best);
            self.rows = self.keys.if_equal(best, V::splat(row as u16), self.rows);
        }
    }

    /// The cell to guess in.
    #[inline(always)]
    pub fn cell(&self, lane: usize) -> usize {
        usize::from(9 * self.rows.lanes()[lane] + (self.keys.lanes()[lane] & 0xf))
    }

    /// If each digit is in an even number of a house's k pairs, then those have at most k digits.
    /// In a solution they must have k, each in two cells, so swapping them all suits the house.
    #[inline(always)]
    pub fn pairs(&self, grid: &[V; FIELDS]) -> Pairs {
        let (mut odd, mut pairs) = (V::zero(), V::zero());
        let mut in_column = [V::zero(); 9];
        for band in 0..3 {
            let mut in_box = [V::zero(); 3];
            unrolled!(line, {
                let (row, mut in_row) = (3 * band + line, V::zero());
                unrolled!(block, {
                    let mut in_triad = V::zero();
                    unrolled!(offset, {
                        let col = 3 * block + offset;
                        let (count, yes) = (self.counts[row][col], V::splat(u16::MAX));
                        let is_pair = count.if_equal(V::splat(2), yes, V::zero());
                        pairs = pairs.sub(is_pair);
                        let digits = grid[9 * row + col].and(is_pair);
                        in_triad = in_triad.xor(digits);
                        in_column[col] = in_column[col].xor(digits);
                    });
                    in_box[block] = in_box[block].xor(in_triad);
                    in_row = in_row.xor(in_triad);
                });
                odd = odd.or(in_row);
            });
            unrolled!(block, { odd = odd.or(in_box[block]) });
        }
        for column in in_column {
            odd = odd.or(column);
        }
        let mirrored = odd.equal_lanes(V::zero()) & !pairs.equal_lanes(V::zero());
        let only_pairs = self.total.equal_lanes(pairs.add(V::splat(81)));
        let few = pairs.equal_lanes(pairs.min(V::splat(6)));
        Pairs { mirrored, last_ring: mirrored & only_pairs & few }
    }
}

/// The lanes in which every column has every digit. Propagation ends along the rows, so it vouches
/// for those and the boxes, but may have stopped before it saw a clash in a column.
#[inline(always)]
pub(super) fn complete_lanes<V: Lanes>(grid: &[V; FIELDS]) -> LaneSet {
    let mut in_every_column = V::splat(ALL_DIGITS);
    for col in 0..9 {
        let mut in_column = V::zero();
        unrolled!(row, { in_column = in_column.or(grid[9 * row + col]) }, 0 1 2 3 4 5 6 7 8);
        in_every_column = in_every_column.and(in_column);
    }
    in_every_column.equal_lanes(V::splat(ALL_DIGITS))
}
