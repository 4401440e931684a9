//! Removing candidates in every lane at once.
//!
//! A *triad* is the three cells that a line shares with a box. In a band of three lines, each digit
//! takes one triad of each line and of each box: a permutation of the 3x3 triads. Keeping only the
//! triads that lie on some permutation does the work of locked candidates, and spreads the singles.
//! A triad that offers just three digits must hold them all, and a digit that both of a cell's
//! triads must hold is a hidden single.

use std::sync::atomic::{Ordering, compiler_fence};

use super::ALL_DIGITS;
use super::lanes::{LaneSet, Lanes, unrolled};
use super::node::FIELDS;

/// A set of digits for each triad of a band, by line and then by box.
type Triads<V> = [[V; 3]; 3];

/// More passes waste work on lanes that are already still; fewer pay too often for refilling.
const PASSES: usize = 2;

/// The two other lines of a band, its two other boxes, or the two other cells of a triad.
pub(super) const OTHERS: [(usize, usize); 3] = [(1, 2), (2, 0), (0, 1)];

/// The kinds of sweep. A constant parameter cannot be an enum.
type Sweep = u8;
/// Along the rows, from naked singles. These are costly to find, so a round does it only once.
const FIRST_ROWS: Sweep = 0;
/// Down the columns, filling in hidden singles.
const COLUMNS: Sweep = 1;
const ROWS: Sweep = 2;
/// Along the rows, watching for changes and empty cells. Looking for held digits does not pay here.
const LAST_ROWS: Sweep = 3;

pub(super) struct Outcome {
    /// In the other lanes no cell is empty, and each row and each box has every digit.
    pub dead: LaneSet,
    /// Lanes that the last sweep left alone. More sweeps are unlikely to pay.
    pub still: LaneSet,
    /// Of the lanes that are not dead, those that have one solution at most.
    pub full: LaneSet,
}

/// What a round has seen so far.
struct Signs<V> {
    /// The digits that every band has room for.
    placeable: V,
    removed: V,
    least_cell: V,
    /// What is left of `u16::MAX` when every cell is taken from it.
    less_the_cells: V,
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

    /// Each pass sweeps the columns and then the rows.
    #[inline(always)]
    pub fn propagate(&mut self, grid: &mut [V; FIELDS]) -> Outcome {
        let all = V::splat(ALL_DIGITS);
        let mut signs = Signs {
            placeable: all,
            removed: V::zero(),
            least_cell: all,
            less_the_cells: V::splat(u16::MAX),
        };
        self.sweep::<FIRST_ROWS>(grid, &mut signs);
        for pass in 1.. {
            self.sweep::<COLUMNS>(grid, &mut signs);
            if pass == PASSES {
                break;
            }
            self.sweep::<ROWS>(grid, &mut signs);
        }
        self.sweep::<LAST_ROWS>(grid, &mut signs);
        Outcome {
            dead: signs.least_cell.equal_lanes(V::zero()) | !signs.placeable.equal_lanes(all),
            still: signs.removed.equal_lanes(V::zero()),
            // Each row has every digit, so its sum is least when it has each just once.
            full: signs.less_the_cells.equal_lanes(V::splat(u16::MAX - 9 * ALL_DIGITS)),
        }
    }

    /// Narrows each band of rows, or of columns.
    #[inline(always)]
    fn sweep<const KIND: Sweep>(&mut self, grid: &mut [V; FIELDS], signs: &mut Signs<V>) {
        for band in 0..3 {
            let triad = |line: usize, block: usize| {
                let (across, along) = (3 * band + line, 3 * block);
                let (first, step) =
                    if KIND == COLUMNS { (9 * along + across, 9) } else { (9 * across + along, 1) };
                [first, first + step, first + 2 * step]
            };
            let mut present = [[V::zero(); 3]; 3];
            let mut offered = present;
            unrolled!(line, {
                let mut held = [V::zero(); 3];
                unrolled!(block, {
                    let cells = triad(line, block);
                    let digits = grid[cells[0]].or(grid[cells[1]]).or(grid[cells[2]]);
                    present[line][block] = digits;
                    held[block] = match KIND {
                        FIRST_ROWS => settle_singles(grid, cells),
                        LAST_ROWS => V::zero(),
                        _ => digits.count().if_equal(V::splat(3 * V::UNIT), digits, V::zero()),
                    };
                });
                // The permutations then clear a held digit from the rest of its box.
                unrolled!(block, {
                    let (b1, b2) = OTHERS[block];
                    offered[line][block] = present[line][block].without(held[b1].or(held[b2]));
                });
            });
            unrolled!(line, {
                // With few registers, reading the cells again is cheaper than keeping copies.
                if V::WIDTH < 32 {
                    compiler_fence(Ordering::SeqCst);
                }
                let possible = on_a_permutation(&offered, line);
                if line == 0 && matches!(KIND, COLUMNS | LAST_ROWS) {
                    let placeable = possible[0].or(possible[1]).or(possible[2]);
                    signs.placeable = signs.placeable.and(placeable);
                }
                unrolled!(block, {
                    let (b1, b2) = OTHERS[block];
                    let elsewhere = possible[b1].or(possible[b2]);
                    let required = possible[block].without(elsewhere);
                    match KIND {
                        COLUMNS => {}
                        LAST_ROWS => {
                            let removed = present[line][block].without(possible[block]);
                            signs.removed = signs.removed.or(removed);
                        }
                        _ => self.elsewhere[band][line][block] = elsewhere,
                    }
                    unrolled!(offset, {
                        let cell = &mut grid[triad(line, block)[offset]];
                        *cell = cell.and(possible[block]);
                        if KIND == COLUMNS {
                            // The rows' sweep cleared such a digit from the triad's other cells,
                            // so this cell has it, or it would not be required.
                            let hidden = required.without(self.elsewhere[block][offset][band]);
                            *cell = hidden.if_equal(V::zero(), *cell, hidden);
                        } else if KIND == LAST_ROWS {
                            signs.least_cell = signs.least_cell.min(*cell);
                            signs.less_the_cells = signs.less_the_cells.saturating_sub(*cell);
                        }
                    });
                });
            });
        }
    }
}

/// Gives the digits of a triad's filled cells, and clears each from the triad's other two.
#[inline(always)]
fn settle_singles<V: Lanes>(grid: &mut [V; FIELDS], cells: [usize; 3]) -> V {
    let mut singles = [V::zero(); 3];
    unrolled!(offset, { singles[offset] = grid[cells[offset]].if_single() });
    unrolled!(offset, {
        let (c1, c2) = OTHERS[offset];
        grid[cells[offset]] = grid[cells[offset]].without(singles[c1].or(singles[c2]));
    });
    singles[0].or(singles[1]).or(singles[2])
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
