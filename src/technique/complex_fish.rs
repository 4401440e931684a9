//! Fish with fins, and fish made of any houses.
//!
//! The search starts from the target. If it were true, k base houses would have to find their k
//! digits among the cells that it does not see; if k - 1 houses cover those cells, they cannot.

use super::found_steps::FoundSteps;
use super::view::{Area, View};
use crate::board::CellSet;
use crate::board::{Cell, Digit, House, Rule};
use crate::search::Deadline;
use crate::trace::Reason;

/// Base sets tried for one digit and size. A 9x9 never has this many.
const MOST_BASES: usize = 20_000;
/// Placements tried in clearing one candidate of suspicion.
const MOST_PLACEMENTS: usize = 2_000;

type Kind = fn(House) -> bool;
const ROW: Kind = |house| matches!(house, House::Row(_));
const COLUMN: Kind = |house| matches!(house, House::Column(_));
const NOT_ROW: Kind = |house| !ROW(house);
const NOT_COLUMN: Kind = |house| !COLUMN(house);

/// The houses that base and cover may use, and a test that the fish is of the kind wanted.
struct Species {
    pools: &'static [(Kind, Kind)],
    accepts: fn(base: &[House], cover: &[House], has_fins: bool) -> bool,
}

pub(super) fn finned<const W: usize>(view: &View<W>, size: usize, found: &mut FoundSteps) {
    let species =
        Species { pools: &[(ROW, COLUMN), (COLUMN, ROW)], accepts: |_, _, has_fins| has_fins };
    search(view, &species, size..=size, found);
}

pub(super) fn franken<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    let species = Species {
        pools: &[(NOT_COLUMN, NOT_ROW), (NOT_ROW, NOT_COLUMN)],
        accepts: |base, cover, _| !base.iter().chain(cover).all(|house| house.is_line()),
    };
    search(view, &species, 2..=4, found);
}

pub(super) fn mutant<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    fn mixes_lines(houses: &[House]) -> bool {
        houses.iter().copied().any(ROW) && houses.iter().copied().any(COLUMN)
    }
    let species = Species {
        pools: &[(|_| true, |_| true)],
        accepts: |base, cover, _| mixes_lines(base) || mixes_lines(cover),
    };
    search(view, &species, 2..=4, found);
}

fn search<const W: usize>(
    view: &View<W>,
    species: &Species,
    sizes: std::ops::RangeInclusive<usize>,
    found: &mut FoundSteps,
) {
    for digit in view.digits() {
        let places = view.places(digit);
        let mut houses: Vec<Area<W>> =
            view.houses().map(|(house, cells)| (house, cells & places)).collect();
        houses.retain(|(_, cells)| !cells.is_empty());
        let suspects = suspects(view, digit, &houses, found.deadline);
        for size in sizes.clone().filter(|_| !suspects.is_empty()) {
            for &(is_base, is_cover) in species.pools {
                let pool =
                    |kind: Kind| houses.iter().copied().filter(move |&(house, _)| kind(house));
                let mut bases: Vec<_> =
                    pool(is_base).filter(|(_, cells)| cells.len() > 1).collect();
                bases.sort_by_key(|(_, cells)| cells.len());
                let covers = pool(is_cover).collect();
                let mut fishing = FishSearch {
                    view,
                    species,
                    digit,
                    size,
                    covers,
                    base: Vec::new(),
                    cover: Vec::new(),
                    bases_tried: 0,
                    found,
                };
                fishing.extend_base(&bases, CellSet::EMPTY, suspects);
            }
        }
    }
}

/// The places that may be in no full layout of the digit. No fish can remove any other.
fn suspects<const W: usize>(
    view: &View<W>,
    digit: Digit,
    houses: &[Area<W>],
    deadline: Deadline,
) -> CellSet<W> {
    fn complete<const W: usize>(
        view: &View<W>,
        houses: &[Area<W>],
        chosen: CellSet<W>,
        free: CellSet<W>,
        budget: &mut usize,
    ) -> Option<CellSet<W>> {
        *budget = budget.checked_sub(1)?;
        let unserved =
            houses.iter().filter(|(_, cells)| !cells.meets(chosen)).map(|&(_, cells)| cells & free);
        let Some(options) = unserved.min_by_key(|options| options.len()) else {
            return Some(chosen);
        };
        options
            .iter()
            .find_map(|cell| complete(view, houses, chosen | cell, free - view.peers(cell), budget))
    }
    let mut suspects = view.places(digit);
    for cell in suspects.iter() {
        if suspects.contains(cell) && !deadline.has_passed() {
            let free = view.places(digit) - view.peers(cell);
            let layout = complete(view, houses, cell.into(), free, &mut MOST_PLACEMENTS.clone());
            suspects = suspects - layout.unwrap_or(CellSet::EMPTY);
        }
    }
    suspects
}

/// Houses here hold only their places for the digit.
struct FishSearch<'a, const W: usize> {
    view: &'a View<'a, W>,
    species: &'a Species,
    digit: Digit,
    size: usize,
    covers: Vec<Area<W>>,
    base: Vec<Area<W>>,
    cover: Vec<Area<W>>,
    bases_tried: usize,
    found: &'a mut FoundSteps,
}

impl<const W: usize> FishSearch<'_, W> {
    fn extend_base(&mut self, pool: &[Area<W>], body: CellSet<W>, targets: CellSet<W>) {
        if self.found.deadline.has_passed() {
            return;
        }
        if self.base.len() == self.size {
            self.bases_tried += 1;
            return targets
                .iter()
                .for_each(|t| self.extend_cover(t, body, body - self.view.peers(t)));
        }
        for (index, &(house, cells)) in pool.iter().enumerate() {
            // A cell in two base houses would serve both, so the target must see it.
            let targets = (targets & self.view.seeing_all(body & cells, self.digit)) - cells;
            if !targets.is_empty() && self.bases_tried < MOST_BASES {
                self.base.push((house, cells));
                self.extend_base(&pool[index + 1..], body | cells, targets);
                self.base.pop();
            }
        }
    }

    fn extend_cover(&mut self, target: Cell, body: CellSet<W>, unseen: CellSet<W>) {
        let spare = self.size - 1 - self.cover.len();
        if spare == 0 {
            return if unseen.is_empty() {
                self.close(target, body)
            };
        }
        let Some(next) = unseen.first().filter(|_| self.may_be_covered(unseen, spare)) else {
            return;
        };
        for index in 0..self.covers.len() {
            let area = self.covers[index];
            if area.1.contains(next) && !self.base.contains(&area) {
                self.cover.push(area);
                self.extend_cover(target, body, unseen - area.1);
                self.cover.pop();
            }
        }
    }

    /// Cells that do not see each other need a house each.
    fn may_be_covered(&self, mut cells: CellSet<W>, houses: usize) -> bool {
        for _ in 0..houses {
            cells = cells.first().map_or(cells, |cell| cells - cell - self.view.peers(cell));
        }
        cells.is_empty()
    }

    /// Adds the cover house that runs through the target.
    fn close(&mut self, target: Cell, body: CellSet<W>) {
        let (uncovered, overlaps) = (body - union(&self.cover), overlaps(&self.base));
        for &last in
            self.covers.iter().filter(|(_, cells)| cells.contains(target) && cells.meets(uncovered))
        {
            let cover = [&self.cover[..], &[last]].concat();
            let fins = (uncovered - last.1) | overlaps;
            let names = |areas: &[Area<W>]| {
                let mut names: Vec<House> = areas.iter().map(|&(house, _)| house).collect();
                names.sort();
                names
            };
            let (base, covering) = (names(&self.base), names(&cover));
            if (self.species.accepts)(&base, &covering, !fins.is_empty()) {
                let surplus = (union(&cover) - body) | (self::overlaps(&cover) - overlaps);
                let rules =
                    |houses: &[House]| houses.iter().map(|&h| Rule::Place(h, self.digit)).collect();
                let targets = surplus & self.view.seeing_all(fins, self.digit);
                self.found.add(targets.with(self.digit), || Reason::Cover {
                    base: rules(&base),
                    cover: rules(&covering),
                });
            }
        }
    }
}

fn union<const W: usize>(areas: &[Area<W>]) -> CellSet<W> {
    areas.iter().map(|&(_, cells)| cells).collect()
}

/// The cells that are in two or more of the areas.
fn overlaps<const W: usize>(areas: &[Area<W>]) -> CellSet<W> {
    (1..areas.len()).map(|index| areas[index].1 & union(&areas[..index])).collect()
}
