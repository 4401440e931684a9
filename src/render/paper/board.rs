//! A board that is being played on or set, with a player's jottings and colours.

use itertools::Itertools;

use super::canvas::{Canvas, Color, Point, point, square};
use super::diagram::{Diagram, SHADE};
use super::figure::Figure;
use super::gallery::{Drawing, Gallery};
use super::marks::Spot;
use crate::board::{Candidate, Cell, ClueKind, Digit, DigitSet, Grid, PerCell, Puzzle};
use crate::wording::{Picture, Role};

/// A board is drawn in a square of this side.
const SIDE: f32 = 400.0;
/// For the names of the rows and columns.
const MARGIN: f32 = 17.0;
const JOTTING: Color = Color(0x3d5a8a);
const FAULT: Color = Color(0xa8130c);
const DOUBT: Color = Color(0x9a5700);
const DOUBTFUL_CELL: Color = Color(0xffe9a8);

#[derive(Clone)]
pub(crate) struct Board {
    pub puzzle: Puzzle,
    pub digits: PerCell<Option<Digit>>,
    /// Each in its place on a keypad.
    pub candidates: PerCell<DigitSet>,
    pub centre: PerCell<DigitSet>,
    pub corner: PerCell<DigitSet>,
    pub picture: Picture,
    pub tints: Vec<(Cell, Role)>,
    pub shaded: Vec<Cell>,
    pub faulty: Vec<Cell>,
    pub ambiguous: Vec<Cell>,
    /// Regions that are still being drawn, and are not yet the puzzle's.
    pub sketch: Option<PerCell<usize>>,
}

impl Board {
    /// The givens alone.
    pub fn new(puzzle: &Puzzle) -> Self {
        let none = PerCell::filled(puzzle.size(), DigitSet::EMPTY);
        let (picture, tints, shaded, faulty, ambiguous, sketch) = Default::default();
        let (digits, candidates, centre, corner) =
            (puzzle.givens().clone(), none.clone(), none.clone(), none);
        Self {
            puzzle: puzzle.clone(),
            digits,
            candidates,
            centre,
            corner,
            picture,
            tints,
            shaded,
            faulty,
            ambiguous,
            sketch,
        }
    }

    /// A grid with the marks of a step.
    pub fn of(puzzle: &Puzzle, grid: &Grid, picture: Picture) -> Self {
        let shown = picture.pencilled(grid);
        let candidates = PerCell::from_fn(puzzle.size(), |cell| grid.candidates(cell) & shown);
        Self { digits: grid.digits().clone(), candidates, picture, ..Self::new(puzzle) }
    }

    fn diagram(&self) -> Diagram<'_> {
        Diagram::new(&self.puzzle, point(MARGIN, MARGIN), SIDE - MARGIN - 3.0)
    }

    /// Where the cells start and how far they reach, as shares of the drawing's side.
    pub fn frame(&self) -> [f32; 2] {
        let diagram = self.diagram();
        [diagram.crossing(0, 0).x, diagram.cell_side * self.puzzle.size() as f32]
            .map(|it| it / SIDE)
    }

    pub fn draw(&self, gallery: &mut Gallery) -> Drawing {
        let (diagram, canvas) = (self.diagram(), &mut Canvas::default());
        let side = diagram.cell_side;
        let tints = self.tints.iter().map(|&(cell, role)| (cell, Color::of_role(role)));
        let doubts = self.puzzle.doubtful().iter().map(|&it| (it, DOUBTFUL_CELL));
        let fills = tints.chain(doubts).chain(self.shaded.iter().map(|&it| (it, SHADE)));
        for (cell, color) in
            fills.chain(self.faulty.iter().map(|&it| (it, Color::of_role(Role::Eliminated))))
        {
            canvas.path(square(diagram.center(cell), side), Some(color), None);
        }
        diagram.coordinates(canvas, 1.2 * MARGIN);
        let is_jotted =
            |it: &Candidate| (self.centre[it.cell] | self.corner[it.cell]).contains(it.digit);
        let mut picture = self.picture.clone();
        picture.roles.retain(|it, _| self.digits[it.cell].is_some() || !is_jotted(it));
        diagram.marked(canvas, &self.digits, &self.candidates, &picture);
        self.jottings(canvas, &diagram);
        // Each colour has a sign too.
        let corner = |cell, x: f32| Spot {
            center: diagram.center(cell) + point(x, 0.36) * side,
            radius: 0.09 * side,
        };
        self.tints.iter().for_each(|&(cell, role)| canvas.mark("", corner(cell, -0.36), role));
        for &cell in &self.faulty {
            canvas.label(
                "!",
                corner(cell, 0.37).center - point(0.0, 0.06 * side),
                side,
                FAULT.font(0.34 * side).bold(),
            );
        }
        for &cell in self.puzzle.doubtful() {
            canvas.label(
                "?",
                corner(cell, -0.35).center - point(0.0, 0.64 * side),
                side,
                DOUBT.font(0.36 * side).bold(),
            );
        }
        for &cell in &self.ambiguous {
            canvas.label("?", diagram.center(cell), side, DOUBT.font(0.42 * side));
        }
        self.sketch.iter().for_each(|regions| sketch(canvas, &diagram, regions));
        gallery.add(canvas)
    }

    fn jottings(&self, canvas: &mut Canvas, diagram: &Diagram) {
        const CORNERS: [(f32, f32); 8] = [
            (-1.0, -1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (1.0, 1.0),
            (0.0, -1.0),
            (0.0, 1.0),
            (-1.0, 0.0),
            (1.0, 0.0),
        ];
        let (side, cages) = (
            diagram.cell_side,
            self.puzzle.geometry().clues().iter().filter(|it| it.kind() == ClueKind::Cage),
        );
        let totalled = cages.filter_map(|cage| cage.cells().iter().min()).collect_vec();
        for cell in self.puzzle.geometry().cells().filter(|&it| self.digits[it].is_none()) {
            let mut jot = |digit: Digit, offset: Point, radius: f32| {
                let (mark, center) = (cell.with(digit), diagram.center(cell) + offset * side);
                match self.picture.roles.get(&mark) {
                    Some(&role) => canvas.mark(
                        diagram.symbol(mark),
                        Spot { center, radius: radius * side },
                        role,
                    ),
                    None => canvas.label(
                        diagram.symbol(mark),
                        center,
                        1.5 * radius * side,
                        JOTTING.font(1.8 * radius * side),
                    ),
                }
            };
            let count = self.centre[cell].len() as f32;
            let step = (0.86 / count).min(0.2);
            for (digit, place) in self.centre[cell].iter().zip(0_u8..) {
                jot(digit, point((f32::from(place) - 0.5 * (count - 1.0)) * step, 0.0), 0.8 * step);
            }
            let places = CORNERS
                .iter()
                .skip(usize::from(totalled.contains(&&cell)))
                .chain(&[(0.0, 0.0)])
                .cycle();
            self.corner[cell]
                .iter()
                .zip(places)
                .for_each(|(digit, &(x, y))| jot(digit, point(x, y) * 0.31, 0.145));
        }
    }

    /// What the marks of a picture mean: for each, a small drawing 26 by 12, and its words.
    pub fn key(&self, grid: &Grid, gallery: &mut Gallery) -> Vec<(Drawing, String)> {
        let figure = Figure { puzzle: &self.puzzle, grid, picture: &self.picture };
        let entries = figure.key().into_iter().map(|(sample, meaning)| {
            let mut canvas = Canvas::default();
            sample.draw(&mut canvas, point(1.0, 6.0), 9.5);
            (gallery.add(&canvas), meaning)
        });
        entries.collect()
    }
}

/// The walls of regions that are not finished, and the size of each that is wrong.
fn sketch(canvas: &mut Canvas, diagram: &Diagram, regions: &PerCell<usize>) {
    let (size, side) = (regions.size(), diagram.cell_side);
    let sizes = regions.values().iter().counts();
    for (cell, region) in regions.iter() {
        let (row, col) = (cell.row(), cell.col());
        let differs =
            |row: usize, col: usize| row.max(col) < size && regions[Cell::new(row, col)] != *region;
        let below = differs(row + 1, col).then(|| diagram.crossing(row + 1, col));
        let beside = differs(row, col + 1).then(|| diagram.crossing(row, col + 1));
        let walls =
            below.into_iter().chain(beside).map(|from| (from, diagram.crossing(row + 1, col + 1)));
        canvas.lines(walls, Color::INK.pen(2.6));
        if sizes[region] != size {
            let center = diagram.center(cell) + point(0.28, 0.3) * side;
            canvas.label(&sizes[region].to_string(), center, 0.4 * side, FAULT.font(0.26 * side));
        }
    }
}
