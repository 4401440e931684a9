//! Naked and hidden singles, a house at a time.

use crate::board::{Digit, DigitSet, Geometry};

/// A set of houses: bit `i` is the geometry's house `i`.
pub(in crate::search) type HouseSet = u128;

/// A geometry's houses, in the form that singles are quickest to find in.
pub(in crate::search) struct Houses {
    pub size: usize,
    digits: DigitSet,
    /// The cells of one house after another, each as its place in reading order.
    members: Vec<u16>,
    pub of_cell: Vec<HouseSet>,
}

impl Houses {
    pub fn new(geometry: &Geometry) -> Self {
        let size = geometry.size();
        let mut members = Vec::with_capacity(geometry.houses().len() * size);
        let mut of_cell = vec![0; size * size];
        for (house, (_, cells)) in geometry.houses().enumerate() {
            members.extend(cells.iter().map(|cell| cell.index(size) as u16));
            cells.iter().for_each(|cell| of_cell[cell.index(size)] |= 1 << house);
        }
        Self { size, digits: geometry.digits(), members, of_cell }
    }

    pub fn all(&self) -> HouseSet {
        HouseSet::MAX >> (HouseSet::BITS as usize - self.members.len() / self.size)
    }

    #[inline]
    pub fn cells(&self, house: usize) -> &[u16] {
        &self.members[house * self.size..][..self.size]
    }

    /// Applies singles to a fixpoint. The error is a house that cannot be filled.
    #[inline]
    pub fn settle(&self, node: &mut [DigitSet], mut changed: HouseSet) -> Result<(), usize> {
        let mut house = 0;
        while changed != 0 {
            // Taking houses in rotation lets changes pile up between visits.
            let ahead = changed >> house << house;
            house = if ahead == 0 { changed } else { ahead }.trailing_zeros() as usize;
            changed ^= 1 << house;
            changed |= self.apply_singles(node, self.cells(house)).ok_or(house)?;
            house += 1;
        }
        Ok(())
    }

    /// The digits that have a place, that have two, and that are placed; unless one has none.
    #[inline(always)]
    fn tally(&self, node: &[DigitSet], cells: &[u16]) -> Option<[DigitSet; 3]> {
        let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
        for &cell in cells {
            let digits = node[usize::from(cell)];
            twice |= once & digits;
            once |= digits;
            placed |= if digits.has_several() { DigitSet::EMPTY } else { digits };
        }
        (once == self.digits).then_some([once, twice, placed])
    }

    /// Tells `visit` of each digit that has just two places in a house, and of those.
    #[inline]
    pub fn each_pair_of_places(&self, node: &[DigitSet], mut visit: impl FnMut(Digit, [usize; 2])) {
        for cells in self.members.chunks_exact(self.size) {
            let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
            for &cell in cells {
                let digits = node[usize::from(cell)];
                (once, twice, thrice) =
                    (once | digits, twice | once & digits, thrice | twice & digits);
            }
            for digit in (twice - thrice).iter() {
                let has_digit = |&cell: &u16| u32::from(node[usize::from(cell)].contains(digit));
                let places =
                    cells.iter().rev().fold(0, |places, cell| places << 1 | has_digit(cell));
                visit(
                    digit,
                    [places.trailing_zeros(), (places | 1).ilog2()]
                        .map(|at| cells[at as usize].into()),
                );
            }
        }
    }

    /// Places the hidden singles of a house, and says whether there were any.
    #[inline]
    pub fn place_hidden(&self, node: &mut [DigitSet], house: usize) -> Option<bool> {
        let cells = self.cells(house);
        let [once, twice, placed] = self.tally(node, cells)?;
        let hidden = once - twice - placed;
        if hidden.is_empty() {
            return Some(false);
        }
        let mut is_crowded = false;
        for &cell in cells {
            let (digits, forced) = (node[usize::from(cell)], node[usize::from(cell)] & hidden);
            is_crowded |= forced.has_several();
            node[usize::from(cell)] = if forced.is_empty() { digits } else { forced };
        }
        (!is_crowded).then_some(true)
    }

    /// Gives the houses in which this changed a cell.
    #[inline]
    fn apply_singles(&self, node: &mut [DigitSet], cells: &[u16]) -> Option<HouseSet> {
        let [once, twice, placed] = self.tally(node, cells)?;
        let hidden = once - twice - placed;
        if (hidden | placed & twice).is_empty() {
            return Some(0);
        }
        let (mut changed, mut seen) = (0, DigitSet::EMPTY);
        for &cell in cells {
            let digits = node[usize::from(cell)];
            if !digits.has_several() {
                (digits - seen).first()?;
                seen |= digits;
            } else if !(digits & (hidden | placed)).is_empty() {
                let forced = digits & hidden;
                let left = if forced.is_empty() { digits - placed } else { forced.only()?.into() };
                left.first()?;
                node[usize::from(cell)] = left;
                changed |= self.of_cell[usize::from(cell)];
            }
        }
        Some(changed)
    }
}
