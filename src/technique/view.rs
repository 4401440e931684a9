//! A grid as sets of cells, which is how finders look at it.

use crate::board::CellSet;
use crate::board::{Candidate, Cell, Digit, DigitSet, Geometry, Grid, House, MAX_SIZE};

/// A house with its cells.
pub(super) type Area<const W: usize> = (House, CellSet<W>);

/// A geometry as sets of cells.
pub(super) struct GeometrySets<const W: usize> {
    houses: Vec<Area<W>>,
    /// For each house, the others that share two or more cells with it.
    overlaps: Vec<Vec<Area<W>>>,
    peers: Vec<CellSet<W>>,
}

impl<const W: usize> GeometrySets<W> {
    pub fn new(geometry: &Geometry) -> Self {
        let houses: Vec<Area<W>> = geometry
            .houses()
            .map(|(house, cells)| (house, cells.iter().copied().collect()))
            .collect();
        let mut peers = vec![CellSet::EMPTY; 64 * W];
        for cell in geometry.cells() {
            peers[CellSet::<W>::bit(cell)] = geometry.peers(cell).iter().copied().collect();
        }
        let overlaps_of = |&(house, cells): &Area<W>| {
            let overlaps =
                |&(other, theirs): &Area<W>| other != house && (cells & theirs).len() > 1;
            houses.iter().copied().filter(overlaps).collect()
        };
        Self { overlaps: houses.iter().map(overlaps_of).collect(), houses, peers }
    }
}

pub(super) struct View<'a, const W: usize> {
    pub grid: &'a Grid,
    pub geometry: &'a Geometry,
    /// Cells that have candidates.
    pub open: CellSet<W>,
    /// Cells with exactly two candidates.
    pub bivalue: CellSet<W>,
    places: [CellSet<W>; MAX_SIZE],
    sets: &'a GeometrySets<W>,
}

impl<'a, const W: usize> View<'a, W> {
    pub fn new(sets: &'a GeometrySets<W>, grid: &'a Grid) -> Self {
        let mut places = [CellSet::EMPTY; MAX_SIZE];
        for cell in grid.geometry().cells() {
            let set = CellSet::from(cell);
            for digit in grid.candidates(cell).iter() {
                places[digit.index()] = places[digit.index()] | set;
            }
        }
        let [mut once, mut twice, mut thrice] = [CellSet::EMPTY; 3];
        for &cells in &places[..grid.geometry().size()] {
            (once, twice, thrice) = (once | cells, twice | once & cells, thrice | twice & cells);
        }
        Self { grid, geometry: grid.geometry(), open: once, bivalue: twice - thrice, places, sets }
    }

    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<W> {
        self.geometry.digits().iter()
    }

    /// The digits whose places pass the test.
    #[inline]
    pub fn digits_where(&self, test: impl Fn(CellSet<W>) -> bool) -> DigitSet {
        let places = self.places[..self.geometry.size()].iter().enumerate();
        let if_passing = |(index, &places)| {
            std::hint::select_unpredictable(
                test(places),
                Digit::from_index(index).into(),
                DigitSet::EMPTY,
            )
        };
        places.map(if_passing).collect()
    }

    #[inline]
    pub fn houses(&self) -> impl Iterator<Item = Area<W>> + Clone + use<'a, W> {
        self.sets.houses.iter().copied()
    }

    /// The cells of the house with this bit in a [membership](Geometry::membership).
    #[inline]
    pub fn house(&self, bit: u32) -> CellSet<W> {
        self.sets.houses[bit as usize].1
    }

    /// Each house, with the others that share two or more cells with it.
    #[inline]
    pub fn overlapping_houses(
        &self,
    ) -> impl Iterator<Item = (Area<W>, &'a [Area<W>])> + use<'a, W> {
        self.houses().zip(self.sets.overlaps.iter().map(Vec::as_slice))
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub fn houses_around(&self, cells: CellSet<W>) -> impl Iterator<Item = Area<W>> + use<'a, W> {
        self.houses().filter(move |&(_, house)| cells.is_within(house))
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.grid.candidates(cell)
    }

    #[inline]
    pub fn candidates_in(&self, cells: CellSet<W>) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.sets.peers[CellSet::<W>::bit(cell)]
    }

    /// The places of `digit` that see every one of `cells`.
    #[inline]
    pub fn seeing_all(&self, cells: CellSet<W>, digit: Digit) -> CellSet<W> {
        cells.iter().fold(self.places(digit), |seen, cell| seen & self.peers(cell))
    }

    /// What must go if each of `digits` is sure to be somewhere in `cells`.
    pub fn locked_out(
        &self,
        cells: CellSet<W>,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(move |d| self.seeing_all(cells & self.places(d), d).with(d))
    }

    /// Visits each set of up to `most_cells` of `cells` that has at most `most_digits` candidates.
    pub fn each_subset(
        &self,
        cells: CellSet<W>,
        most_cells: usize,
        most_digits: usize,
        visit: &mut impl FnMut(CellSet<W>, DigitSet),
    ) {
        let mut pending = vec![(CellSet::EMPTY, DigitSet::EMPTY, cells & self.open)];
        while let Some((chosen, digits, mut rest)) = pending.pop() {
            for cell in rest.iter() {
                rest = rest - cell;
                let (chosen, digits) = (chosen | cell, digits | self.candidates(cell));
                if digits.len() <= most_digits {
                    visit(chosen, digits);
                    if chosen.len() < most_cells && !rest.is_empty() {
                        pending.push((chosen, digits, rest));
                    }
                }
            }
        }
    }
}
