//! Looking over the nodes after propagation: where to guess, and where there is no need to.

use super::ALL_DIGITS;
use super::lanes::{LaneSet, Lanes, unrolled};
use super::node::FIELDS;
use super::propagate::OTHERS;

/// The least key is the cell to guess in. From the top, a key has 6 bits of candidates less two, so
/// that a filled cell wraps round to the greatest; 6 bits of quiet; and 4 bits of column.
const CANDIDATE: u16 = 1 << 10;
const QUIET: u16 = 1 << 4;

/// Quiet is never below -16.
const FIRST_KEY: u16 = (16 * QUIET).wrapping_sub(2 * CANDIDATE);

/// The number of candidates in each cell, and the cell to guess in.
pub(super) struct Census<V> {
    /// In steps of `CANDIDATE`.
    counts: [[V; 9]; 9],
    /// The filled cells of each row's triads, in steps of `QUIET`.
    across: [[V; 3]; 9],
    /// The same for each band's three cells of a column.
    down: [[V; 9]; 3],
    filled: V,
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
        let zero = V::zero();
        let (counts, across, down) = ([[zero; 9]; 9], [[zero; 3]; 9], [[zero; 9]; 3]);
        Self { counts, across, down, filled: zero, rows: zero, keys: zero }
    }

    #[inline(always)]
    pub fn take(&mut self, grid: &[V; FIELDS]) {
        self.count(grid);
        self.choose();
    }

    #[inline(always)]
    fn count(&mut self, grid: &[V; FIELDS]) {
        for band in 0..3 {
            unrolled!(block, {
                let mut down = [V::zero(); 3];
                unrolled!(line, {
                    let (row, mut across) = (3 * band + line, V::zero());
                    unrolled!(offset, {
                        let col = 3 * block + offset;
                        let count = grid[9 * row + col].count();
                        let count = count.shift_left((CANDIDATE / V::UNIT).ilog2());
                        self.counts[row][col] = count;
                        let filled = V::splat(CANDIDATE + QUIET).saturating_sub(count);
                        across = across.add(filled);
                        down[offset] = down[offset].add(filled);
                    });
                    self.across[row][block] = across;
                });
                unrolled!(offset, { self.down[band][3 * block + offset] = down[offset] });
            });
        }
    }

    /// Picks the open cell with the fewest candidates, and among those the least quiet, where a
    /// guess has the most effect. A filled cell counts 1 for the quiet of its row and its column,
    /// 3 for its box, and -5 for its triads. The weights were fitted to the hardest puzzles, and
    /// save guesses on every other set too.
    #[inline(always)]
    fn choose(&mut self) {
        let mut column_keys = [V::zero(); 9];
        self.filled = V::zero();
        for (col, key) in column_keys.iter_mut().enumerate() {
            let filled = self.down[0][col].add(self.down[1][col]).add(self.down[2][col]);
            self.filled = self.filled.add(filled);
            *key = V::splat(FIRST_KEY + col as u16).add(filled);
        }
        self.keys = V::splat(u16::MAX);
        for band in 0..3 {
            let mut best = [V::splat(u16::MAX); 3];
            unrolled!(block, {
                let (mut keys, mut in_box) = ([V::zero(); 3], V::zero());
                unrolled!(offset, {
                    let triad = self.down[band][3 * block + offset];
                    keys[offset] =
                        column_keys[3 * block + offset].sub(triad.shift_left(2).add(triad));
                    in_box = in_box.add(triad);
                });
                let for_box = in_box.add(in_box).add(in_box);
                unrolled!(line, {
                    let (row, mut least) = (3 * band + line, V::splat(u16::MAX));
                    unrolled!(offset, {
                        least = least.min(self.counts[row][3 * block + offset].add(keys[offset]));
                    });
                    let (across, (b1, b2)) = (&self.across[row], OTHERS[block]);
                    let for_row = across[b1].add(across[b2]).sub(across[block].shift_left(2));
                    best[line] = best[line].min(least.add(for_box).add(for_row));
                });
            });
            unrolled!(line, {
                self.keys = self.keys.min(best[line]);
                let row = V::splat((3 * band + line) as u16);
                self.rows = self.keys.if_equal(best[line], row, self.rows);
            });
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
                        let is_pair = count.if_equal(V::splat(2 * CANDIDATE), yes, V::zero());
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
        let only_pairs =
            pairs.shift_left(QUIET.ilog2()).add(self.filled).equal_lanes(V::splat(81 * QUIET));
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
