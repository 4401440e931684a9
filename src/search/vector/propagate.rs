//! Removing candidates in every lane at once.
//!
//! A *triad* is the three cells that a line shares with a box. In a band of three lines, each digit
//! takes one triad of each line and of each box: a permutation of the 3x3 triads. Keeping only the
//! triads that lie on some permutation does the work of naked singles and locked candidates. A
//! digit that both of a cell's triads must hold is a hidden single.

use std::sync::atomic::{Ordering, compiler_fence};

use super::lanes::{LaneSet, Lanes, unrolled};
use super::stack::FIELDS;
use super::{ALL_DIGITS, CELLS};

/// A set of digits for each triad of a band, by line and then by box.
type Triads<V> = [[V; 3]; 3];

/// More passes waste work on lanes that are already still; fewer pay too often for branching.
const PASSES: usize = 3;

/// The two other lines of a band, or its two other boxes.
const OTHERS: [(usize, usize); 3] = [(1, 2), (2, 0), (0, 1)];

pub(super) struct Outcome {
    pub dead: LaneSet,
    /// Lanes that the last sweep left alone. More sweeps are unlikely to pay.
    pub still: LaneSet,
}

pub(super) struct Sweeper<V> {
    /// For each triad of the rows, the digits that could go elsewhere in its row.
    elsewhere: [Triads<V>; 3],
}

impl<V: Lanes> Sweeper<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { elsewhere: [[[V::zero(); 3]; 3]; 3] }
    }

    /// Each pass sweeps the rows and then the columns.
    #[inline(always)]
    pub fn propagate(&mut self, grid: &mut [V; FIELDS]) -> Outcome {
        let mut placeable = V::splat(ALL_DIGITS);
        let mut before = V::zero();
        for pass in 0..PASSES {
            placeable = placeable.and(self.sweep::<true>(grid));
            if pass == PASSES - 1 {
                (before, _) = sum_and_least(grid);
            }
            placeable = placeable.and(self.sweep::<false>(grid));
        }
        let (after, least) = sum_and_least(grid);
        Outcome {
            dead: least.equal_lanes(V::zero()) | !placeable.equal_lanes(V::splat(ALL_DIGITS)),
            still: after.equal_lanes(before),
        }
    }

    /// Narrows each band of rows, or of columns. Gives the digits that all three have room for.
    #[inline(always)]
    fn sweep<const ROWS: bool>(&mut self, grid: &mut [V; FIELDS]) -> V {
        let mut placeable = V::splat(ALL_DIGITS);
        for band in 0..3 {
            let at = |line: usize, block: usize, offset: usize| {
                let (across, along) = (3 * band + line, 3 * block + offset);
                if ROWS { 9 * across + along } else { 9 * along + across }
            };
            let mut offered = [[V::zero(); 3]; 3];
            unrolled!(line, {
                let mut held = [V::zero(); 3];
                unrolled!(block, {
                    let mut digits = V::zero();
                    unrolled!(offset, {
                        let cell = grid[at(line, block, offset)];
                        digits = digits.or(cell);
                        held[block] = held[block].or(cell.if_single());
                    });
                    offered[line][block] = digits;
                });
                // The permutations then clear a held digit from the rest of its box.
                unrolled!(block, {
                    let (b1, b2) = OTHERS[block];
                    offered[line][block] = offered[line][block].without(held[b1].or(held[b2]));
                });
            });
            unrolled!(line, {
                // Reading the cells again is cheaper than the copies the compiler would keep.
                compiler_fence(Ordering::SeqCst);
                let possible = on_a_permutation(&offered, line);
                if line == 0 {
                    placeable = placeable.and(possible[0].or(possible[1]).or(possible[2]));
                }
                unrolled!(block, {
                    let (b1, b2) = OTHERS[block];
                    let elsewhere = possible[b1].or(possible[b2]);
                    let required = possible[block].without(elsewhere);
                    if ROWS {
                        self.elsewhere[band][line][block] = elsewhere;
                    }
                    unrolled!(offset, {
                        let cell = &mut grid[at(line, block, offset)];
                        *cell = cell.and(possible[block]);
                        if !ROWS {
                            // The rows' sweep cleared such a digit from the triad's other cells,
                            // so this cell has it, or it would not be required.
                            let hidden = required.without(self.elsewhere[block][offset][band]);
                            *cell = hidden.if_equal(V::zero(), *cell, hidden);
                        }
                    });
                });
            });
        }
        placeable
    }
}

/// What a line's triads offer that leaves the other two lines a box each.
#[inline(always)]
fn on_a_permutation<V: Lanes>(offered: &Triads<V>, line: usize) -> [V; 3] {
    let (l1, l2) = OTHERS[line];
    let mut possible = offered[line];
    unrolled!(block, {
        let (b1, b2) = OTHERS[block];
        let rest = offered[l1][b1].and(offered[l2][b2]).or(offered[l1][b2].and(offered[l2][b1]));
        possible[block] = possible[block].and(rest);
    });
    possible
}

/// Candidates only ever go, and 81 cells cannot overflow a lane, so any change lowers the sum.
#[inline(always)]
fn sum_and_least<V: Lanes>(grid: &[V; FIELDS]) -> (V, V) {
    let (mut sum, mut least) = (V::zero(), V::splat(ALL_DIGITS));
    for triad in grid[..CELLS].chunks_exact(3) {
        sum = sum.add(triad[0].add(triad[1]).add(triad[2]));
        least = least.min(triad[0].min(triad[1]).min(triad[2]));
    }
    (sum, least)
}
