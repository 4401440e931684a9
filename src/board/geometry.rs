//! The rules of a puzzle, as its houses, its clues and its peers.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::clue::{Clue, Condition, Setting};
use super::clues::Clues;
use super::peers::Peers;
use super::shapes::{diagonals, hidden_windows, windows};
use super::{
    BoardError, BoxShape, Candidate, Cell, Digit, DigitSet, House, MAX_SIZE, MIN_SIZE, PerCell,
};

const MAX_EXTRA_HOUSES: usize = 50;

/// All the rules but the givens: rows, columns, boxes or jigsaw regions, any extra houses, and the
/// [clues](Clue) of a variant.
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
    houses: Arc<[(House, Vec<Cell>)]>,
    first_row: usize,
    houses_of: Arc<PerCell<Vec<House>>>,
    /// Bit `i` says that the cell is in `houses[i]`.
    membership: PerCell<u128>,
    clues: Clues,
    extra_pairs: Vec<[Cell; 2]>,
    peers: Arc<Peers>,
    /// The same without its clues, if it has any.
    bare: Option<Geometry>,
    /// The same with the houses that these imply, if there are any.
    completed: OnceLock<Option<Geometry>>,
}

impl Geometry {
    /// The 9x9 grid with 3x3 boxes.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Geometry> = LazyLock::new(|| {
            let shape = BoxShape { height: 3, width: 3 };
            Geometry::build(Some(shape), shape.labels(), Vec::new())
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
        Ok(Self::build(Some(shape), shape.labels(), Vec::new()))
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
        let mut counts = [0; MAX_SIZE];
        regions.values().iter().for_each(|&region| counts[region] += 1);
        for (cell, &region) in regions.iter() {
            let found = counts[region];
            if found != size {
                return Err(BoardError::RegionSize { cell, size, found });
            }
        }
        (1..=size)
            .filter(|&height| size.is_multiple_of(height))
            .map(|height| BoxShape { height, width: size / height })
            .find(|shape| shape.labels() == regions)
            .map_or_else(|| Ok(Self::build(None, regions, Vec::new())), Self::boxed)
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
        Ok(Self::build(self.0.box_shape, self.0.regions.clone(), extra)
            .having(self.0.clues.clone()))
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
        Some(
            Self::build(self.0.box_shape, self.0.regions.clone(), extra)
                .having(self.0.clues.clone()),
        )
    }

    /// The same houses, with these clues in place of any others. Their order does not matter.
    pub fn with_clues(&self, clues: impl IntoIterator<Item = Clue>) -> Result<Self, BoardError> {
        Ok(self.without_clues().having(Clues::new(clues, self.regions())?))
    }

    /// The same with only the clues at these places of [`clues`](Self::clues). Each keeps the meaning
    /// that it had beside the rest: a negative rule still passes over a dot that has gone.
    pub(crate) fn keeping_clues(&self, kept: &[usize]) -> Self {
        self.without_clues().having(self.0.clues.only(kept))
    }

    pub(crate) fn without_clues(&self) -> Self {
        if !self.has_clues() {
            return self.clone();
        }
        self.0.bare.clone().expect("clues are added to a geometry that has none")
    }

    /// Adds clues to a geometry that has none.
    fn having(self, clues: Clues) -> Self {
        if clues.list().is_empty() {
            return self;
        }
        let groups = || clues.conditions().iter().filter_map(|(_, condition)| condition.peers());
        let peers = match groups().next() {
            Some(_) => Arc::new(self.0.peers.and_within(groups())),
            None => self.0.peers.clone(),
        };
        let pairs = self.cells().flat_map(|cell| peers.of(cell).iter().map(move |&it| [cell, it]));
        let extra_pairs = pairs.filter(|&[a, b]| a < b && !self.sees(a, b)).collect();
        Self(Arc::new(Tables {
            box_shape: self.0.box_shape,
            regions: self.0.regions.clone(),
            houses: self.0.houses.clone(),
            first_row: self.0.first_row,
            houses_of: self.0.houses_of.clone(),
            membership: self.0.membership.clone(),
            clues,
            extra_pairs,
            peers,
            bare: Some(self),
            completed: OnceLock::new(),
        }))
    }

    /// The same houses, where cells a knight's move apart must differ.
    #[cfg(test)]
    pub(crate) fn anti_knight(&self) -> Self {
        self.with_clues([Clue::new(super::ClueKind::AntiKnight, [])]).unwrap()
    }

    /// The same rules, with other regions in place of the boxes or regions.
    pub(crate) fn with_regions(&self, labels: &PerCell<usize>) -> Result<Self, BoardError> {
        let extra = self.extra_houses().map(|(_, cells)| cells.to_vec());
        Self::jigsaw(labels)?.with_houses(extra)?.with_clues(self.clues().to_vec())
    }

    fn build(
        box_shape: Option<BoxShape>,
        regions: PerCell<usize>,
        extra: Vec<(House, Vec<Cell>)>,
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
        let peers = Peers::within(size, houses.iter().map(|(_, cells)| cells.as_slice()));
        Self(Arc::new(Tables {
            box_shape,
            regions,
            houses: houses.into(),
            first_row,
            houses_of: houses_of.into(),
            membership,
            clues: Clues::default(),
            extra_pairs: Vec::new(),
            peers: peers.into(),
            bare: None,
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
        self.0.houses.len() > self.0.first_row + 2 * self.size() || self.has_clues()
    }

    /// The clues of a variant, sorted by kind and then by cells.
    #[inline]
    pub fn clues(&self) -> &[Clue] {
        self.0.clues.list()
    }

    /// Whether it has any [`clues`](Self::clues).
    #[inline]
    pub fn has_clues(&self) -> bool {
        !self.clues().is_empty()
    }

    /// All that the clues say, each with its clue's place in [`clues`](Self::clues).
    #[inline]
    pub(crate) fn conditions(&self) -> &[(usize, Condition)] {
        self.0.clues.conditions()
    }

    /// What the clue at this place in [`clues`](Self::clues) says.
    pub(crate) fn conditions_of(&self, clue: usize) -> impl Iterator<Item = &Condition> + Clone {
        let first = self.conditions().partition_point(|&(own, _)| own < clue);
        self.conditions()[first..].iter().map_while(move |(own, it)| (*own == clue).then_some(it))
    }

    /// What a clue says, if it is one of these.
    pub(crate) fn said_by(
        &self,
        clue: &Clue,
    ) -> Option<impl Iterator<Item = &Condition> + Clone + use<'_>> {
        Some(self.conditions_of(self.clues().binary_search(clue).ok()?))
    }

    /// Whether a full grid would satisfy one more clue, by itself.
    pub(crate) fn would_hold(&self, clue: &Clue, solution: &PerCell<Digit>) -> bool {
        let setting = Setting {
            size: self.size(),
            regions: self.regions().values(),
            clues: std::slice::from_ref(clue),
        };
        clue.conditions(&setting)
            .iter()
            .all(|it| !clue.is_broken(it, self.size(), |cell| Some(solution[cell])))
    }

    /// Whether some clue says something of this cell.
    pub(crate) fn is_clued(&self, cell: Cell) -> bool {
        self.conditions().iter().any(|(_, condition)| condition.cells().any(|own| own == cell))
    }

    /// The clue by which two cells that share no house see each other.
    pub(crate) fn clue_between(&self, a: Cell, b: Cell) -> Option<&Clue> {
        let joins = |it: &&(usize, Condition)| {
            it.1.peers().is_some_and(|cells| cells.contains(&a) && cells.contains(&b))
        };
        self.common_house([a, b]).is_none().then_some(())?;
        self.conditions().iter().find(joins).map(|&(clue, _)| &self.clues()[clue])
    }

    /// The place in [`conditions`](Self::conditions) of the first that these digits break outright.
    pub(crate) fn broken_condition(&self, digits: &PerCell<Option<Digit>>) -> Option<usize> {
        self.conditions().iter().position(|(clue, condition)| {
            self.clues()[*clue].is_broken(condition, self.size(), |cell| digits[cell])
        })
    }

    /// Whether a full grid satisfies every clue. It says nothing of the houses.
    pub fn clues_hold(&self, solution: &PerCell<Digit>) -> bool {
        self.broken_condition(&solution.map(|&digit| Some(digit))).is_none()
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

    /// The cells of the house at this place in [`houses`](Self::houses).
    #[inline]
    pub(crate) fn cells_of_nth(&self, index: usize) -> &[Cell] {
        &self.0.houses[index].1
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
            || self.0.houses == other.0.houses && self.0.clues == other.0.clues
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
        fields.field("extra_houses", &self.extra_houses().collect::<Vec<_>>());
        if self.has_clues() {
            fields.field("clues", &self.clues().iter().map(Clue::to_string).collect::<Vec<_>>());
        }
        fields.finish()
    }
}

fn check_size(size: usize) -> Result<(), BoardError> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) { Ok(()) } else { Err(BoardError::Size(size)) }
}
