//! The shape of a puzzle, as its houses and its peers.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::peers::Peers;
use super::shapes::{diagonals, hidden_windows, windows};
use super::{BoardError, BoxShape, Candidate, Cell, DigitSet, House, MAX_SIZE, MIN_SIZE, PerCell};

const MAX_EXTRA_HOUSES: usize = 50;

/// Which cells must differ: rows, columns, boxes or jigsaw regions, and any extra houses.
///
/// A *house* holds each digit once. A cell's *peers* cannot hold its digit. What conflicts is
/// asked of the peers, never worked out from the houses.
///
/// Cloning is cheap.
#[derive(Clone)]
pub struct Geometry(Arc<Tables>);

struct Tables {
    box_shape: Option<BoxShape>,
    regions: PerCell<usize>,
    houses: Vec<(House, Vec<Cell>)>,
    first_row: usize,
    houses_of: PerCell<Vec<House>>,
    /// Bit `i` says that the cell is in `houses[i]`.
    membership: PerCell<u128>,
    extra_pairs: Vec<[Cell; 2]>,
    peers: Peers,
    /// The same with the houses that these imply, if there are any.
    completed: OnceLock<Option<Geometry>>,
}

impl Geometry {
    /// The 9x9 grid with 3x3 boxes.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Geometry> = LazyLock::new(|| {
            let shape = BoxShape { height: 3, width: 3 };
            Geometry::build(Some(shape), shape.labels(), Vec::new(), Vec::new())
        });
        CLASSIC.clone()
    }

    /// A grid of this size with the [usual](BoxShape::usual) boxes.
    pub fn standard(size: usize) -> Result<Self, BoardError> {
        check_size(size)?;
        Self::boxed(BoxShape::usual(size).ok_or(BoardError::NoBoxes(size))?)
    }

    /// A grid of boxes of this shape. Flat boxes make a Latin square.
    pub fn boxed(shape: BoxShape) -> Result<Self, BoardError> {
        check_size(shape.height.saturating_mul(shape.width))?;
        if (shape.height, shape.width) == (3, 3) {
            return Ok(Self::classic());
        }
        Ok(Self::build(Some(shape), shape.labels(), Vec::new(), Vec::new()))
    }

    /// A grid in which cells with equal labels form a region. Regions that are in fact
    /// rectangular boxes give the same geometry as [`boxed`](Self::boxed).
    pub fn jigsaw<Label: PartialEq>(labels: &PerCell<Label>) -> Result<Self, BoardError> {
        let size = labels.size();
        check_size(size)?;
        let mut seen: Vec<&Label> = Vec::new();
        let regions = PerCell::from_fn(size, |cell| {
            seen.iter().position(|&label| *label == labels[cell]).unwrap_or_else(|| {
                seen.push(&labels[cell]);
                seen.len() - 1
            })
        });
        if seen.len() != size {
            return Err(BoardError::RegionCount { size, found: seen.len() });
        }
        for (cell, region) in regions.iter() {
            let found = regions.values().iter().filter(|&other| other == region).count();
            if found != size {
                return Err(BoardError::RegionSize { cell, size, found });
            }
        }
        (1..=size)
            .filter(|&height| size.is_multiple_of(height))
            .map(|height| BoxShape { height, width: size / height })
            .find(|shape| shape.labels() == regions)
            .map_or_else(|| Ok(Self::build(None, regions, Vec::new(), Vec::new())), Self::boxed)
    }

    /// Adds both long diagonals as houses.
    pub fn with_diagonals(&self) -> Result<Self, BoardError> {
        self.with_houses(diagonals(self.size()))
    }

    /// Adds the windows of a Windoku as houses.
    pub fn with_windows(&self) -> Result<Self, BoardError> {
        let windows = windows(self.size());
        if windows.is_empty() {
            return Err(BoardError::NoWindows(self.size()));
        }
        self.with_houses(windows)
    }

    /// Adds houses, each of as many cells as a row. Diagonals and windows are known by their
    /// cells, and a house that is already there is not added again.
    pub fn with_houses(
        &self,
        houses: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Result<Self, BoardError> {
        let size = self.size();
        let (diagonals, windows) = (diagonals(size), windows(size));
        let mut extra: Vec<_> =
            self.extra_houses().map(|(house, cells)| (house, cells.to_vec())).collect();
        for mut cells in houses {
            cells.sort();
            let are_distinct = cells.is_sorted_by(|a, b| a < b);
            if cells.len() != size || !are_distinct || !cells.iter().all(|c| c.is_inside(size)) {
                return Err(BoardError::ExtraHouse(size));
            }
            if self.0.houses.iter().chain(&extra).any(|(_, known)| *known == cells) {
                continue;
            }
            if extra.len() == MAX_EXTRA_HOUSES {
                return Err(BoardError::TooManyHouses(MAX_EXTRA_HOUSES));
            }
            let number_in =
                |list: &[Vec<Cell>]| Some(list.iter().position(|c| *c == cells)? as u8 + 1);
            let unnamed = extra.iter().filter(|(house, _)| matches!(house, House::Extra(_)));
            let house = (number_in(&diagonals).map(House::Diagonal))
                .or(number_in(&windows).map(House::Window))
                .unwrap_or(House::Extra(unnamed.count() as u8 + 1));
            extra.push((house, cells));
        }
        extra.sort();
        Ok(Self::build(self.0.box_shape, self.0.regions.clone(), extra, self.0.extra_pairs.clone()))
    }

    /// The geometry that reasoning works in: these houses, and the hidden windows of a Windoku.
    /// Those follow from the rules, so search has no use for them and they are never stored.
    pub(crate) fn with_implied_houses(&self) -> &Self {
        self.0.completed.get_or_init(|| self.with_hidden_windows()).as_ref().unwrap_or(self)
    }

    fn with_hidden_windows(&self) -> Option<Self> {
        let count = self.extra_houses().filter(|(it, _)| matches!(it, House::Window(_))).count();
        if count == 0 || count < windows(self.size()).len() {
            return None;
        }
        let hidden = hidden_windows(self.size()).into_iter().zip(1..);
        let new = hidden.filter(|(cells, _)| self.houses().all(|(_, known)| known != cells));
        let new = new.map(|(cells, number)| (House::HiddenWindow(number), cells));
        let stated = self.extra_houses().map(|(house, cells)| (house, cells.to_vec()));
        let room = u128::BITS as usize - self.houses().len();
        let extra = stated.chain(new.take(room)).collect();
        Some(Self::build(
            self.0.box_shape,
            self.0.regions.clone(),
            extra,
            self.0.extra_pairs.clone(),
        ))
    }

    /// The same houses, with these as the [`extra_pairs`](Self::extra_pairs).
    pub(crate) fn with_extra_pairs(&self, pairs: Vec<[Cell; 2]>) -> Self {
        let extra = self.extra_houses().map(|(house, cells)| (house, cells.to_vec())).collect();
        Self::build(self.0.box_shape, self.0.regions.clone(), extra, pairs)
    }

    /// The same houses, where cells a knight's move apart must differ.
    #[cfg(test)]
    pub(crate) fn anti_knight(&self) -> Self {
        use itertools::Itertools;
        let is_leap =
            |[a, b]: &[Cell; 2]| a.row().abs_diff(b.row()) * a.col().abs_diff(b.col()) == 2;
        self.with_extra_pairs(self.cells().array_combinations().filter(is_leap).collect())
    }

    /// The same rules, with other regions in place of the boxes or regions.
    pub(crate) fn with_regions(&self, labels: &PerCell<usize>) -> Result<Self, BoardError> {
        let extra = self.extra_houses().map(|(_, cells)| cells.to_vec());
        Ok(Self::jigsaw(labels)?.with_houses(extra)?.with_extra_pairs(self.0.extra_pairs.clone()))
    }

    fn build(
        box_shape: Option<BoxShape>,
        regions: PerCell<usize>,
        extra: Vec<(House, Vec<Cell>)>,
        extra_pairs: Vec<[Cell; 2]>,
    ) -> Self {
        let size = regions.size();
        let partition = |name: fn(u8) -> House, label: &dyn Fn(Cell) -> usize| {
            let mut houses: Vec<_> = (1..=size as u8).map(|n| (name(n), Vec::new())).collect();
            Cell::all(size).for_each(|cell| houses[label(cell)].1.push(cell));
            houses
        };
        let mut houses = match box_shape {
            Some(shape) if shape.is_flat() => Vec::new(),
            Some(_) => partition(House::Box, &|cell| regions[cell]),
            None => partition(House::Region, &|cell| regions[cell]),
        };
        let first_row = houses.len();
        houses.extend(partition(House::Row, &Cell::row));
        houses.extend(partition(House::Column, &Cell::col));
        houses.extend(extra);

        let mut houses_of = PerCell::filled(size, Vec::new());
        let mut membership = PerCell::filled(size, 0u128);
        for (index, (house, cells)) in houses.iter().enumerate() {
            for &cell in cells {
                houses_of[cell].push(*house);
                membership[cell] |= 1 << index;
            }
        }
        let groups = houses.iter().map(|(_, cells)| cells.as_slice());
        let peers = Peers::within(size, groups.chain(extra_pairs.iter().map(|pair| &pair[..])));
        Self(Arc::new(Tables {
            box_shape,
            regions,
            houses,
            first_row,
            houses_of,
            membership,
            extra_pairs,
            peers,
            completed: OnceLock::new(),
        }))
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.regions.size()
    }

    /// Whether this is the plain 9x9 grid.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.box_shape == Some(BoxShape { height: 3, width: 3 }) && !self.has_extra_rules()
    }

    /// Whether there is any rule beyond rows, columns and boxes or regions.
    #[inline]
    pub(crate) fn has_extra_rules(&self) -> bool {
        self.0.houses.len() > self.0.first_row + 2 * self.size() || !self.extra_pairs().is_empty()
    }

    /// The shape of the boxes, or `None` for a jigsaw.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.0.box_shape
    }

    /// Each cell's box or region, numbered from 0 in the order that they first appear.
    pub fn regions(&self) -> &PerCell<usize> {
        &self.0.regions
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    /// Every digit.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::all(self.size())
    }

    /// Every house with its cells in reading order: boxes or regions, rows, columns, the rest.
    #[inline]
    pub fn houses(&self) -> impl ExactSizeIterator<Item = (House, &[Cell])> + Clone {
        self.0.houses.iter().map(|(house, cells)| (*house, cells.as_slice()))
    }

    /// The houses beyond rows, columns and boxes or regions.
    pub fn extra_houses(&self) -> impl ExactSizeIterator<Item = (House, &[Cell])> + Clone {
        self.houses().skip(self.0.first_row + 2 * self.size())
    }

    /// Peers that need not share a house. An engine that works a house at a time must add these.
    #[inline]
    pub(crate) fn extra_pairs(&self) -> &[[Cell; 2]] {
        &self.0.extra_pairs
    }

    /// Where [`houses`](Self::houses) lists this house, if the grid has it.
    #[inline]
    pub(crate) fn house_index(&self, house: House) -> Option<usize> {
        let index = match house {
            House::Box(number) | House::Region(number) => usize::from(number),
            House::Row(number) => self.0.first_row + usize::from(number),
            House::Column(number) => self.0.first_row + self.size() + usize::from(number),
            _ => return self.houses().position(|(known, _)| known == house),
        };
        let index = index.checked_sub(1)?;
        (self.0.houses.get(index)?.0 == house).then_some(index)
    }

    /// The cells of a house in reading order; none if the grid lacks the house.
    #[inline]
    pub fn cells_of(&self, house: House) -> &[Cell] {
        self.house_index(house).map_or(&[], |index| &self.0.houses[index].1)
    }

    /// The houses that hold `cell`.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.0.houses_of[cell]
    }

    /// The first house that holds all of these cells.
    pub(crate) fn common_house(&self, cells: impl IntoIterator<Item = Cell>) -> Option<House> {
        let shared = cells.into_iter().fold(!0, |shared, cell| shared & self.0.membership[cell]);
        self.0.houses.get(shared.trailing_zeros() as usize).map(|(house, _)| *house)
    }

    /// Bit `i` says that the cell is in house `i` of [`houses`](Self::houses).
    #[inline]
    pub(crate) fn membership(&self, cell: Cell) -> u128 {
        self.0.membership[cell]
    }

    /// The cells that `cell` [sees](Self::sees), in reading order.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.0.peers.of(cell)
    }

    /// Whether these are two cells that cannot hold the same digit.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.0.peers.include(a, b)
    }

    /// Every candidate that placing this one removes: the cell's other digits in rising order,
    /// then the same digit in each peer, in reading order.
    #[inline]
    pub fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + Clone {
        let Candidate { cell, digit } = candidate;
        let in_cell = (self.digits() - digit).iter().map(move |other| cell.with(other));
        in_cell.chain(self.peers(cell).iter().map(move |peer| peer.with(digit)))
    }

    /// Takes all of its [rivals](Self::rivals) out of `lists`, those in its own cell at one go.
    #[inline]
    pub(crate) fn remove_rivals(&self, candidate: Candidate, lists: &mut PerCell<DigitSet>) {
        lists[candidate.cell] &= candidate.digit;
        self.peers(candidate.cell).iter().for_each(|&peer| lists[peer] -= candidate.digit);
    }

    /// Whether these are [rivals](Self::rivals): two candidates that cannot both be true.
    #[inline]
    pub fn conflicts(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.sees(a.cell, b.cell) } else { a.cell == b.cell }
    }
}

impl PartialEq for Geometry {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.0.houses == other.0.houses && self.0.extra_pairs == other.0.extra_pairs
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Geometry");
        match &self.0.box_shape {
            Some(shape) => fields.field("box", shape),
            None => fields.field("regions", &self.0.regions.values()),
        };
        fields.field("extra_houses", &self.extra_houses().collect::<Vec<_>>()).finish()
    }
}

fn check_size(size: usize) -> Result<(), BoardError> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) { Ok(()) } else { Err(BoardError::Size(size)) }
}
