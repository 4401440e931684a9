//! Removing candidates in every lane at once.
//!
//! A *triad* is the three cells that a line shares with a box. In a band of three lines, each digit
//! takes one triad of each line and of each box: a permutation of the 3x3 triads. Keeping only the
//! triads that lie on some permutation does the work of naked singles and locked candidates. A
//! digit that both of a cell's triads must hold is a hidden single.

use super::lanes::{LaneSet, Lanes};
use super::stack::FIELDS;
use super::{ALL_DIGITS, CELLS};

/// A set of digits for each triad of a band, by line and then by box.
type Triads<V> = [[V; 3]; 3];

/// More passes waste work on lanes that are already still; fewer pay too often for branching.
const PASSES: usize = 3;

/// The two other lines of a band, or its two other boxes.
const OTHERS: [(usize, usize); 3] = [(1, 2), (2, 0), (0, 1)];

/// Repeats a block for all nine triads. Left to itself the compiler keeps the loops, and with them
/// the triads in memory.
macro_rules! each_triad {
    (|$line:ident, $block:ident| $body:block) => {
        each_triad!($line $block $body (0 0) (0 1) (0 2) (1 0) (1 1) (1 2) (2 0) (2 1) (2 2))
    };
    ($line:ident $block:ident $body:block $(($l:literal $b:literal))*) => {
        $({
            let ($line, $block): (usize, usize) = ($l, $b);
            $body
        })*
    };
}

pub(super) struct Outcome {
    pub dead: LaneSet,
    /// Lanes that the last sweep left alone. More sweeps are unlikely to pay.
    pub still: LaneSet,
}

/// Sweeps the rows and then the columns, a few times.
#[inline(always)]
pub(super) fn propagate<V: Lanes>(grid: &mut [V; FIELDS]) -> Outcome {
    let mut required = [[[V::zero(); 3]; 3]; 3];
    let mut placeable = V::splat(ALL_DIGITS);
    let mut before = V::zero();
    for pass in 1..=PASSES {
        for (band, required) in required.iter_mut().enumerate() {
            let triads = Band::<true>(band).narrow(grid);
            placeable = placeable.and(triads.placeable);
            *required = triads.required;
            Band::<true>(band).apply(grid, &triads, None);
        }
        if pass == PASSES {
            before = checksum(grid);
        }
        for band in 0..3 {
            let triads = Band::<false>(band).narrow(grid);
            placeable = placeable.and(triads.placeable);
            Band::<false>(band).apply(grid, &triads, Some(&required));
        }
    }
    let mut least = grid[0];
    for cell in &grid[1..CELLS] {
        least = least.min(*cell);
    }
    Outcome {
        dead: least.equal_lanes(V::zero()) | !placeable.equal_lanes(V::splat(ALL_DIGITS)),
        still: checksum(grid).equal_lanes(before),
    }
}

/// Candidates only ever go, and 81 cells cannot overflow a lane, so any change lowers the sum.
#[inline(always)]
fn checksum<V: Lanes>(grid: &[V; FIELDS]) -> V {
    let mut sum = V::zero();
    for cell in &grid[..CELLS] {
        sum = sum.add(*cell);
    }
    sum
}

/// Three rows, or three columns.
#[derive(Clone, Copy)]
struct Band<const ROWS: bool>(usize);

struct Narrowed<V> {
    possible: Triads<V>,
    required: Triads<V>,
    /// The digits that have a permutation left.
    placeable: V,
}

impl<const ROWS: bool> Band<ROWS> {
    #[inline(always)]
    fn cell(self, line: usize, block: usize, offset: usize) -> usize {
        let (across, along) = (3 * self.0 + line, 3 * block + offset);
        if ROWS { 9 * across + along } else { 9 * along + across }
    }

    #[inline(always)]
    fn narrow<V: Lanes>(self, grid: &[V; FIELDS]) -> Narrowed<V> {
        let nothing = [[V::zero(); 3]; 3];
        let (mut offered, mut held) = (nothing, nothing);
        each_triad!(|line, block| {
            for offset in 0..3 {
                let cell = grid[self.cell(line, block, offset)];
                offered[line][block] = offered[line][block].or(cell);
                held[line][block] = held[line][block].or(cell.if_at_most::<1>(cell, V::zero()));
            }
            // Three cells with three digits between them hold all three.
            let digits = offered[line][block];
            held[line][block] = digits.if_at_most::<3>(digits, held[line][block]);
        });
        each_triad!(|line, block| {
            let ((l1, l2), (b1, b2)) = (OTHERS[line], OTHERS[block]);
            let elsewhere =
                held[line][b1].or(held[line][b2]).or(held[l1][block]).or(held[l2][block]);
            offered[line][block] = offered[line][block].without(elsewhere);
        });
        let (mut possible, mut required) = (nothing, nothing);
        each_triad!(|line, block| {
            let ((l1, l2), (b1, b2)) = (OTHERS[line], OTHERS[block]);
            let rest =
                offered[l1][b1].and(offered[l2][b2]).or(offered[l1][b2].and(offered[l2][b1]));
            possible[line][block] = offered[line][block].and(rest);
        });
        each_triad!(|line, block| {
            let (b1, b2) = OTHERS[block];
            required[line][block] =
                possible[line][block].without(possible[line][b1].or(possible[line][b2]));
        });
        Narrowed {
            possible,
            required,
            placeable: possible[0][0].or(possible[0][1]).or(possible[0][2]),
        }
    }

    /// `crossing` is what the triads of the other direction require.
    #[inline(always)]
    fn apply<V: Lanes>(
        self,
        grid: &mut [V; FIELDS],
        triads: &Narrowed<V>,
        crossing: Option<&[Triads<V>; 3]>,
    ) {
        each_triad!(|line, block| {
            let required = triads.required[line][block];
            // A triad that must hold three digits has room for no other.
            let kept = required.if_at_most::<2>(triads.possible[line][block], required);
            for offset in 0..3 {
                let cell = &mut grid[self.cell(line, block, offset)];
                *cell = cell.and(kept);
                if let Some(crossing) = crossing {
                    let hidden = required.and(crossing[block][offset][self.0]);
                    *cell = hidden.if_equal(V::zero(), *cell, cell.and(hidden));
                }
            }
        });
    }
}
