//! Laying clues on a full grid, so that they are well shaped and keep out of each other's way.

use itertools::Itertools;
use rand::prelude::*;

use crate::board::ClueKind::{self, *};
use crate::board::{Cell, Clue, DigitSet, Geometry, PerCell, Shape, Side, Solution, square_at};
use crate::generate::Rng;

/// The share of the grid's cells that all the clues take up, in hundredths.
const COVERAGE: usize = 58;
/// Tries for each kind, for each cell of the grid.
const TRIES: usize = 30;
const LONGEST_LINE: usize = 6;
const MOST_MARKS_ON_A_CELL: u8 = 2;
const STEPS: [[isize; 2]; 8] =
    [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
/// The marks that each negative rule needs on every edge that can have one.
const NEGATIVES: [(ClueKind, &[ClueKind]); 3] =
    [(BlackDotNegative, &[BlackDot]), (WhiteDotNegative, &[WhiteDot]), (XvNegative, &[X, V])];

struct Layout<'a> {
    geometry: &'a Geometry,
    solution: &'a Solution,
    clues: Vec<Clue>,
    /// Whether a line, a cage or a shape is in each cell.
    is_taken: PerCell<bool>,
    /// The marks on each cell's edges.
    marks: PerCell<u8>,
    /// The places outside the grid that have a number.
    margin: Vec<[isize; 2]>,
}

/// Clues of every one of these kinds, unless one found no room.
pub(super) fn lay(
    kinds: &[ClueKind],
    geometry: &Geometry,
    solution: &Solution,
    rng: &mut Rng,
) -> Option<Vec<Clue>> {
    let size = geometry.size();
    let (is_taken, marks) = (PerCell::filled(size, false), PerCell::filled(size, 0));
    let mut layout =
        Layout { geometry, solution, clues: Vec::new(), is_taken, marks, margin: Vec::new() };
    let mut drawn = kinds.iter().copied().filter(|kind| kind.is_drawn()).collect_vec();
    for (negative, marks) in NEGATIVES.into_iter().filter(|it| kinds.contains(&it.0)) {
        layout.mark_all(negative, marks);
        drawn.retain(|kind| !marks.contains(kind));
    }
    // Lines need the most room.
    drawn.sort_by_key(|kind| !matches!(kind.shape(), Shape::Line | Shape::Arrow));
    let share = (size * size * COVERAGE / 100 / drawn.len().max(1)).max(1);
    for kind in drawn {
        let mut covered = 0;
        for _ in 0..TRIES * size * size {
            if let Some(clue) = layout.propose(kind, rng).and_then(|clue| layout.fit(clue)) {
                covered += layout.take(clue);
            }
            if covered >= share {
                break;
            }
        }
        (covered > 0).then_some(())?;
    }
    Some(layout.clues)
}

/// Whether the solution decides a rule by itself, so that the grid must be filled under it.
pub(super) fn shapes_the_grid(kind: ClueKind) -> bool {
    !kind.is_drawn() && NEGATIVES.iter().all(|it| it.0 != kind)
}

impl Layout<'_> {
    fn holds(&self, clue: &Clue) -> bool {
        self.geometry.would_hold(clue, self.solution)
    }

    fn beside(&self, cell: Cell, step: [isize; 2]) -> Option<Cell> {
        cell.ray(step, self.geometry.size()).nth(1)
    }

    fn mark_all(&mut self, negative: ClueKind, marks: &[ClueKind]) {
        for (cell, step) in self.geometry.cells().cartesian_product(&STEPS[..2]) {
            let pair = self.beside(cell, *step).map(|other| [cell, other]);
            let fitting = marks
                .iter()
                .filter_map(|&kind| Some(Clue::new(kind, pair?)))
                .filter(|it| self.holds(it));
            // A 1 and a 2 fit either dot, and need only one.
            let is_dot = |clue: &Clue| matches!(clue.kind(), WhiteDot | BlackDot);
            let is_new = |new: &Clue| {
                !is_dot(new) || !self.clues.iter().any(|it| is_dot(it) && it.cells() == new.cells())
            };
            if let Some(clue) = fitting.rev().find(is_new) {
                self.take(clue);
            }
        }
        self.clues.push(Clue::new(negative, []));
    }

    /// A clue in a free place, still without its number.
    fn propose(&self, kind: ClueKind, rng: &mut Rng) -> Option<Clue> {
        let size = self.geometry.size();
        let mut any_cell = || Cell::new(rng.random_range(0..size), rng.random_range(0..size));
        let (start, other) = (any_cell(), any_cell());
        let cells = match kind.shape() {
            Shape::Line | Shape::Arrow => self.line(kind, start, rng)?,
            Shape::Group => {
                let wanted = if kind == Cage { rng.random_range(2..=4) } else { size - 2 };
                Some(self.group(start, wanted, rng)).filter(|cells| cells.len() == wanted)?
            }
            Shape::Edge | Shape::Sign => vec![start, self.beside(start, *STEPS[..4].choose(rng)?)?],
            Shape::Twins => vec![start, other],
            Shape::Corner => square_at(start, size)?.to_vec(),
            Shape::Diagonal => start.ray(*STEPS[4..].choose(rng)?, size).collect(),
            Shape::Lane | Shape::Side => Side::ALL.choose(rng)?.cells(start.row(), size),
            _ => vec![start],
        };
        let shown = if kind == Quadruple { rng.random_range(2..=4) } else { 0 };
        let digits = cells.iter().take(shown).map(|&cell| self.solution[cell]).collect_vec();
        Some(Clue::new(kind, cells).with_digits(digits))
    }

    /// The longest start of a random walk that the kind allows.
    fn line(&self, kind: ClueKind, start: Cell, rng: &mut Rng) -> Option<Vec<Cell>> {
        let (mut cells, longest) =
            (vec![start], rng.random_range(3..=LONGEST_LINE.min(self.geometry.size())));
        while cells.len() < longest && !self.is_taken[start] {
            let last = cells[cells.len() - 1];
            let is_clear = |cell: Cell| !self.is_taken[cell] && !cells.contains(&cell);
            // It never crosses a line at a corner, nor turns back beside itself.
            let is_tidy = |&next: &Cell| {
                let corners =
                    [Cell::new(last.row(), next.col()), Cell::new(next.row(), last.col())];
                let turns_sharply = cells.len() > 1 && cells[cells.len() - 2].distance(next) == 1;
                is_clear(next) && !turns_sharply && corners.into_iter().any(is_clear)
            };
            let next = STEPS.iter().filter_map(|&step| self.beside(last, step)).filter(is_tidy);
            let next = next
                .filter(|&it| self.may_go_on(kind, &[&cells[..], &[it]].concat()))
                .collect_vec();
            let Ok(&next) =
                next.choose_weighted(rng, |next| if last.distance(*next) == 1 { 3 } else { 1 })
            else {
                break;
            };
            cells.push(next);
        }
        let says_something = |line: &[Cell]| {
            kind != RegionSum || !line.iter().map(|&it| self.geometry.regions()[it]).all_equal()
        };
        let mut starts = (3..=cells.len()).rev().map(|length| &cells[..length]);
        starts
            .find(|&line| says_something(line) && self.holds(&Clue::new(kind, line)))
            .map(<[Cell]>::to_vec)
    }

    fn may_go_on(&self, kind: ClueKind, cells: &[Cell]) -> bool {
        let mut digits = cells.iter().map(|&cell| self.solution[cell].get());
        match kind {
            Thermo | Whisper | Entropic | Modular => self.holds(&Clue::new(kind, cells)),
            Arrow => digits.next().is_some_and(|circle| circle >= digits.sum()),
            Renban => {
                digits.clone().all_unique()
                    && digits.clone().max() < digits.min().map(|low| low + LONGEST_LINE - 1)
            }
            _ => true,
        }
    }

    /// Up to so many cells that touch, with different digits.
    fn group(&self, start: Cell, wanted: usize, rng: &mut Rng) -> Vec<Cell> {
        let mut cells = vec![start];
        while cells.len() < wanted {
            let digits: DigitSet = cells.iter().map(|&cell| self.solution[cell]).collect();
            let around = cells
                .iter()
                .cartesian_product(&STEPS[..4])
                .filter_map(|(&cell, &step)| self.beside(cell, step));
            let around = around
                .filter(|&cell| !self.is_taken[cell] && !digits.contains(self.solution[cell]))
                .collect_vec();
            let Some(&next) = around.choose(rng) else { break };
            cells.push(next);
        }
        cells
    }

    /// The place outside the grid where a clue's number stands, if it has one there.
    fn place_outside(&self, clue: &Clue) -> Option<[isize; 2]> {
        let step = match clue.kind().shape() {
            Shape::Diagonal => clue.slant(self.geometry.size())?,
            Shape::Lane | Shape::Side => Side::of(clue.cells())?.0.step(),
            _ => return None,
        };
        Some([clue.cells()[0].row() as isize - step[0], clue.cells()[0].col() as isize - step[1]])
    }

    /// The clue with the number that the solution gives it, if it holds and has room.
    fn fit(&self, clue: Clue) -> Option<Clue> {
        let size = self.geometry.size();
        let has_number = matches!(clue.kind(), Cage | LittleKiller | Sandwich | XSum | Skyscraper);
        let clue = clue.with_value(has_number.then_some(1)).fitted(size).ok()?;
        let cells = clue.cells();
        let is_alike = |other: &Clue| other.cells().iter().sorted().eq(cells.iter().sorted());
        let has_room = match clue.kind().shape() {
            Shape::Diagonal | Shape::Lane | Shape::Side => {
                cells.len() > 1
                    && self.place_outside(&clue).is_some_and(|place| !self.margin.contains(&place))
            }
            Shape::Edge | Shape::Sign => {
                !cells.iter().all(|&it| self.is_taken[it])
                    && cells.iter().all(|&it| self.marks[it] < MOST_MARKS_ON_A_CELL)
            }
            _ => cells.iter().all(|&it| !self.is_taken[it] && self.marks[it] == 0),
        };
        (has_room && !self.clues.iter().any(is_alike)).then_some(())?;
        let values = (u32::from(clue.kind() == Cage)..=(size * size) as u32)
            .map(Some)
            .filter(|_| has_number);
        values
            .chain((!has_number).then_some(None))
            .map(|it| clue.clone().with_value(it))
            .find(|it| self.holds(it))
    }

    /// Gives the cells that it counts for.
    fn take(&mut self, clue: Clue) -> usize {
        let (cells, place) = (clue.cells().to_vec(), self.place_outside(&clue));
        let weight = match clue.kind().shape() {
            _ if place.is_some() => 4,
            Shape::Edge | Shape::Sign => {
                cells.iter().for_each(|&cell| self.marks[cell] += 1);
                2
            }
            _ => {
                cells.iter().for_each(|&cell| self.is_taken[cell] = true);
                cells.len().max(3)
            }
        };
        self.margin.extend(place);
        self.clues.push(clue);
        weight
    }
}
