//! Cells that must differ, and the sets of digits that they can hold.

use std::sync::LazyLock;

use wide::u16x8;

use crate::board::DigitSet;

const LANES: usize = 8;
/// A slice of this marks the lanes that lie past the last set.
const ENDS: [u16; 2 * LANES] = [0, 0, 0, 0, 0, 0, 0, 0, !0, !0, !0, !0, !0, !0, !0, !0];
/// A set is a 16-bit lane. With more digits there are too many sets to go through anyway.
pub(super) const MOST_DIGITS: usize = 16;
/// A range of totals that has more sets than this rules out little but the highest or lowest digits.
const MOST_SETS: usize = 32;

/// Every set of the digits up to some size, in the order of its number of digits and its total.
pub(super) struct Table {
    sets: Vec<u16>,
    /// Where the sets of each count and total start.
    starts: Vec<u32>,
    totals: usize,
}

impl Table {
    fn new(size: usize) -> Self {
        let totals = size * (size + 1) / 2 + 1;
        let slot = |&set: &u16| {
            let digits = DigitSet::from_bits(set.into());
            digits.len() * totals + digits.iter().map(|digit| digit.get()).sum::<usize>()
        };
        let mut sets: Vec<u16> = (0..=u16::MAX >> (MOST_DIGITS - size)).collect();
        sets.sort_by_cached_key(slot);
        let start = |wanted| sets.partition_point(|set| slot(set) < wanted) as u32;
        let starts = (0..=(size + 1) * totals).map(start).collect();
        sets.extend([0; LANES]);
        Self { starts, sets, totals }
    }

    pub fn for_size(size: usize) -> Option<&'static Self> {
        static SMALL: LazyLock<Table> = LazyLock::new(|| Table::new(9));
        static LARGE: LazyLock<Table> = LazyLock::new(|| Table::new(MOST_DIGITS));
        match size {
            ..=9 => Some(&SMALL),
            10..=MOST_DIGITS => Some(&LARGE),
            _ => None,
        }
    }

    /// The sets of `count` digits that make `total`, if this size has a table and they can.
    pub fn making(count: usize, total: i32, size: usize) -> Option<Sets<'static>> {
        let table = Self::for_size(size).filter(|_| count <= size)?;
        (0..=DigitSet::all(size).total()).contains(&total).then(|| table.sets(count, total, total))
    }

    /// The sets of `count` digits with totals from `low` to `high`, which those must be able to make.
    #[inline]
    pub fn sets(&self, count: usize, low: i32, high: i32) -> Sets<'_> {
        let [start, end] = [low, high + 1].map(|it| self.starts[count * self.totals + it as usize]);
        Sets { padded: &self.sets[start as usize..], len: (end - start) as usize }
    }
}

/// Sets of digits, with room after them to read a whole vector.
#[derive(Clone, Copy)]
pub(super) struct Sets<'a> {
    padded: &'a [u16],
    pub len: usize,
}

impl<'a> Sets<'a> {
    pub fn pad(sets: impl Iterator<Item = DigitSet>) -> Vec<u16> {
        sets.map(|set| set.bits() as u16).chain([0; LANES]).collect()
    }

    pub fn to_padded(self) -> Vec<u16> {
        [&self.padded[..self.len], &[0; LANES]].concat()
    }

    /// Those that [`pad`](Self::pad) gave.
    pub fn of(padded: &'a [u16]) -> Self {
        Self { padded, len: padded.len() - LANES }
    }

    /// Keeps each cell to what it can be in some set that the cells can hold, as far as singles
    /// tell. Gives the digits that are in every such set.
    ///
    /// A lane tries a set, so that there is no branch to mispredict.
    #[inline]
    pub fn narrow(self, cells: &mut [DigitSet]) -> Option<DigitSet> {
        let (zero, one) = (u16x8::splat(0), u16x8::splat(1));
        let is_empty = |digits: u16x8| digits.simd_eq(zero);
        let is_single = |digits: u16x8| is_empty(digits & (digits - one));
        let (mut kept, mut spare, mut any) = ([zero; MOST_DIGITS], zero, zero);
        for start in (0..self.len).step_by(LANES) {
            let lanes =
                |all: &[u16]| u16x8::from(*all.first_chunk::<LANES>().expect("it is padded"));
            let sets = lanes(&self.padded[start..]);
            let mut faults = lanes(&ENDS[LANES.saturating_sub(self.len - start)..]);
            let (mut once, mut twice, mut taken) = (zero, zero, zero);
            for digits in cells.iter() {
                let digits = sets & u16x8::splat(digits.bits() as u16);
                let only = digits & is_single(digits);
                faults |= is_empty(digits) | only & taken;
                twice |= once & digits;
                once |= digits;
                taken |= only;
            }
            let fits = is_empty(faults | once ^ sets);
            for (kept, digits) in kept.iter_mut().zip(cells.iter()) {
                let digits = sets & u16x8::splat(digits.bits() as u16);
                let hidden = digits & !twice;
                let open = digits & (!taken | is_single(digits));
                *kept |= fits & (hidden | open & is_empty(hidden));
            }
            spare |= fits & !sets;
            any |= fits;
        }
        let union = |lanes: u16x8| {
            DigitSet::from_bits(lanes.as_array().iter().fold(0, |all, lane| all | lane).into())
        };
        let all = union(any);
        all.first()?;
        cells.iter_mut().zip(kept).for_each(|(digits, kept)| *digits = union(kept));
        Some(all - union(spare))
    }
}

/// The least and the most that cells can add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub least: i32,
    pub most: i32,
    /// The digits of those two sums.
    lowest: DigitSet,
    highest: DigitSet,
}

impl Span {
    /// Gives `None` if the cells cannot all differ.
    #[inline(always)]
    pub fn of(cells: &[DigitSet]) -> Option<Self> {
        let all = cells.iter().fold(0, |all, digits| all | digits.bits());
        let (mut for_least, mut for_most, mut span) = (all, all, Self::default());
        let mut is_short = false;
        // Each cell takes the first free digit from its own lowest up, which no order betters.
        for digits in cells.iter().map(|digits| digits.bits()) {
            let above = for_least & (digits | digits.wrapping_neg());
            let below = for_most & u32::MAX >> (digits | 1).leading_zeros();
            is_short |= (above == 0) | (below == 0);
            let (low, high) = ((above | 1 << 31).trailing_zeros(), (below | 1).ilog2());
            for_least ^= 1 << low;
            for_most ^= 1 << high;
            span.least += low as i32 + 1;
            span.most += high as i32 + 1;
        }
        (span.lowest, span.highest) =
            (DigitSet::from_bits(all ^ for_least), DigitSet::from_bits(all ^ for_most));
        (!is_short).then_some(span)
    }

    /// Keeps the cells to the digits with which they could add up to between `low` and `high`, which
    /// lie within the span. Gives digits that they must then hold.
    #[inline]
    pub fn narrow(
        &self,
        cells: &mut [DigitSet],
        low: i32,
        high: i32,
        table: Option<&Table>,
    ) -> Option<DigitSet> {
        let sets = table.map(|table| table.sets(cells.len(), low, high));
        if let Some(sets) = sets.filter(|sets| low == high || sets.len <= MOST_SETS) {
            return sets.narrow(cells);
        }
        // Beside one cell, the others make at least the least sum without its highest digit.
        let ceiling = self.lowest.high() + high - self.least;
        let floor = self.highest.low() - (self.most - low);
        let allowed = DigitSet::range(floor.max(1) as usize, ceiling as usize);
        cells.iter_mut().for_each(|digits| *digits &= allowed);
        Some(DigitSet::EMPTY)
    }
}

/// Narrows cells that differ and add up to `total`. Gives digits that they must hold.
#[inline]
pub(super) fn narrow(
    cells: &mut [DigitSet],
    total: i32,
    table: Option<&Table>,
) -> Option<DigitSet> {
    let span = Span::of(cells).filter(|span| (span.least..=span.most).contains(&total))?;
    if cells.is_empty() { Some(DigitSet::EMPTY) } else { span.narrow(cells, total, total, table) }
}
