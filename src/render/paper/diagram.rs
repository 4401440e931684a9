//! A grid on a canvas: its walls, digits and candidates, and the marks of a step.

use itertools::Itertools;

use super::canvas::{Canvas, Color, Point, point, square};
use super::clues::{self, Easel};
use super::marks::Spot;
use crate::board::{Candidate, Cell, ClueKind, Digit, DigitSet, Grid, House, PerCell, Puzzle};
use crate::board::{Walls, are_joined};
use crate::text::{column_name, row_name};
use crate::wording::{Picture, Role};

/// Dark enough to show in black and white.
pub(super) const SHADE: Color = Color(0xfbe9a6);
pub(super) const CELL_OF_STEP: Color = Color(0xffd76e);
const EXTRA_HOUSE: Color = Color(0xe2e4e8);
const SHADED_EXTRA_HOUSE: Color = Color(0xe0d194);
const ENTRY: Color = Color(0x3d5a8a);

/// Where a puzzle's grid stands.
pub(super) struct Diagram<'a> {
    puzzle: &'a Puzzle,
    corner: Point,
    pub cell_side: f32,
}

impl<'a> Diagram<'a> {
    pub fn new(puzzle: &'a Puzzle, corner: Point, side: f32) -> Self {
        let margin = clues::margin(puzzle.geometry());
        let cell_side = side / (puzzle.size() as f32 + 2.0 * margin);
        Self { puzzle, corner: corner + point(margin, margin) * cell_side, cell_side }
    }

    /// Draws the givens in bold, and the other digits lighter.
    pub fn digits(&self, canvas: &mut Canvas, digits: &PerCell<Option<Digit>>) {
        self.frame(canvas, &Picture::default());
        digits.entries().for_each(|entry| self.entry(canvas, entry));
    }

    /// Draws the digits of `grid`, the candidates among `pencilled`, and the marks of `picture`.
    pub fn grid(&self, canvas: &mut Canvas, grid: &Grid, pencilled: DigitSet, picture: &Picture) {
        let marks = PerCell::from_fn(self.puzzle.size(), |cell| grid.candidates(cell) & pencilled);
        self.marked(canvas, grid.digits(), &marks, picture);
    }

    /// The same, for digits and candidates that need not agree with each other.
    pub fn marked(
        &self,
        canvas: &mut Canvas,
        digits: &PerCell<Option<Digit>>,
        marks: &PerCell<DigitSet>,
        picture: &Picture,
    ) {
        self.frame(canvas, picture);
        // The longest first, so that no line covers a cross.
        for line in picture.sightlines.iter().sorted_by_key(|it| it.from.distance(it.to)).rev() {
            let spot =
                |cell, radius| Spot { center: self.center(cell), radius: radius * self.cell_side };
            canvas.sightline(spot(line.from, 0.39), spot(line.to, 0.13));
        }
        let is_plain = |candidate: &Candidate| !picture.roles.contains_key(candidate);
        digits.entries().filter(is_plain).for_each(|entry| self.entry(canvas, entry));

        // A digit that is there, or is all that happens to its cell, is drawn at full size.
        let mut is_full = digits.map(Option::is_some);
        for (cell, marks) in &picture.roles.iter().chunk_by(|(candidate, _)| candidate.cell) {
            is_full[cell] |= marks.map(|(_, &role)| role).eq([Role::Placed]);
        }
        let spot = |candidate: Candidate| {
            let center = self.center(candidate.cell);
            if is_full[candidate.cell] {
                Spot { center, radius: 0.39 * self.cell_side }
            } else if picture.focus == Some(candidate.digit) {
                Spot { center, radius: 0.23 * self.cell_side }
            } else {
                self.pencil_spot(candidate)
            }
        };
        let mut taken = picture.roles.keys().map(|&candidate| spot(candidate).center).collect_vec();
        let candidates =
            marks.iter().flat_map(|(cell, list)| list.iter().map(move |it| cell.with(it)));
        for candidate in candidates.filter(is_plain).filter(|it| !is_full[it.cell]) {
            let Spot { center, radius } = spot(candidate);
            let font = Color::GRAY.font(1.55 * radius);
            canvas.label(self.symbol(candidate), center, 1.9 * radius, font);
            taken.push(center);
        }
        for arrow in picture.arrows.iter().filter(|arrow| arrow.from != arrow.to) {
            taken.extend(self.arrow(canvas, spot(arrow.from), spot(arrow.to), arrow.is_strong));
        }
        for (&candidate, &role) in &picture.roles {
            canvas.mark(self.symbol(candidate), spot(candidate), role);
        }
        for (&candidate, &number) in
            picture.numbers.iter().unique_by(|&(c, number)| (c.cell, number))
        {
            let tag = self.clearest_corner(spot(candidate), &taken);
            canvas.tag(number, tag);
            taken.push(tag.center);
        }
    }

    fn arrow(&self, canvas: &mut Canvas, from: Spot, to: Spot, is_strong: bool) -> [Point; 2] {
        let cells_apart = (to.center - from.center).length() / self.cell_side;
        // Marks that nearly touch need a loop, to leave room for a head.
        let bow = if cells_apart < 0.75 { 0.55 } else { 0.2 + 0.09 * cells_apart };
        canvas.arrow(from, to, bow * self.cell_side, (0.036 * self.cell_side).min(1.8), is_strong)
    }

    /// Where a tag on `mark` hides least.
    fn clearest_corner(&self, mark: Spot, taken: &[Point]) -> Spot {
        let clearance = |corner: Point| {
            let others = taken.iter().filter(|&&other| other != mark.center);
            others.map(|&other| (other - corner).length()).fold(2.0 * mark.radius, f32::min)
        };
        // As large as a candidate, so that it can be read on a phone.
        let radius = mark.radius.min(0.16 * self.cell_side);
        let corners = [(-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
            .map(|(x, y)| mark.center + point(x, y) * (0.64 * (mark.radius + radius)));
        let clearest = corners.into_iter().max_by(|&a, &b| clearance(a).total_cmp(&clearance(b)));
        Spot { center: clearest.unwrap_or(mark.center), radius }
    }

    /// Names the rows and columns, in a margin this wide to the left and above.
    pub fn coordinates(&self, canvas: &mut Canvas, margin: f32) {
        let font = Color::GRAY.font((0.5 * margin).min(0.4 * self.cell_side));
        for index in 0..self.puzzle.size() {
            let (along, out) = (
                (index as f32 + 0.5) * self.cell_side,
                -0.55 * margin - clues::margin(self.puzzle.geometry()) * self.cell_side,
            );
            for (name, offset) in
                [(row_name(index), point(out, along)), (column_name(index), point(along, out))]
            {
                canvas.label(&name, self.corner + offset, 0.85 * margin, font);
            }
        }
    }

    fn frame(&self, canvas: &mut Canvas, picture: &Picture) {
        let (geometry, size) = (self.puzzle.geometry(), self.puzzle.size());
        for cell in geometry.cells() {
            self.backdrop(canvas, cell, &picture.houses);
        }
        for cell in picture.clued_cells().into_iter().unique() {
            canvas.path(square(self.center(cell), self.cell_side), Some(CELL_OF_STEP), None);
        }
        let easel = Easel { geometry, corner: self.corner, unit: self.cell_side };
        easel.under(canvas);
        for (house, _) in geometry.extra_houses() {
            if let House::Diagonal(number) = house {
                let (left, right) = if number == 1 { (0, size) } else { (size, 0) };
                let pen = Color(0xc3c7ce).pen(0.05 * self.cell_side);
                canvas.lines([(self.crossing(left, 0), self.crossing(right, size))], pen);
            }
        }
        let rules = (1..size).flat_map(|line| {
            let ends = [((line, 0), (line, size)), ((0, line), (size, line))];
            ends.map(|(from, to)| (self.crossing(from.0, from.1), self.crossing(to.0, to.1)))
        });
        let wall = (0.065 * self.cell_side).clamp(1.9, 3.2);
        canvas.lines(rules, Color(0x858b94).pen(0.27 * wall));
        canvas.lines(self.walls(), Color::INK.pen(wall));
        easel.over(canvas);
    }

    fn backdrop(&self, canvas: &mut Canvas, cell: Cell, shaded: &[House]) {
        let geometry = self.puzzle.geometry().with_implied_houses();
        let houses = geometry.houses_of(cell);
        let is_extra = houses.iter().any(|h| matches!(h, House::Window(_) | House::Extra(_)));
        let tint = match (houses.iter().any(|house| shaded.contains(house)), is_extra) {
            (true, true) => Some(SHADED_EXTRA_HOUSE),
            (true, false) => Some(SHADE),
            (false, true) => Some(EXTRA_HOUSE),
            (false, false) => None,
        };
        if tint.is_some() {
            canvas.path(square(self.center(cell), self.cell_side), tint, None);
        }
        // Walls and tints cannot show which scattered cells belong together.
        let names = houses.iter().filter_map(|&house| match house {
            House::Extra(number) => Some(format!("H{number}")),
            House::Region(number) if !are_joined(geometry.cells_of(house).to_vec()) => {
                Some(format!("R{number}"))
            }
            _ => None,
        });
        let names = names.format(" ").to_string();
        if !names.is_empty() {
            let center = self.center(cell) + point(-0.28, -0.39) * self.cell_side;
            let font = Color::GRAY.font(0.15 * self.cell_side);
            canvas.label(&names, center, 0.36 * self.cell_side, font);
        }
    }

    /// The edges between two regions, and those around the grid.
    fn walls(&self) -> Vec<(Point, Point)> {
        let (walls, size) = (Walls(self.puzzle.geometry()), self.puzzle.size());
        let mut edges = Vec::new();
        for (line, along) in (0..=size).cartesian_product(0..size) {
            if walls.above(line, along) {
                edges.push((self.crossing(line, along), self.crossing(line, along + 1)));
            }
            if walls.left_of(along, line) {
                edges.push((self.crossing(along, line), self.crossing(along + 1, line)));
            }
        }
        edges
    }

    fn entry(&self, canvas: &mut Canvas, entry: Candidate) {
        let size = 0.6 * self.cell_side;
        let is_given = self.puzzle.givens()[entry.cell].is_some();
        let font = if is_given { Color::INK.font(size).bold() } else { ENTRY.font(size) };
        canvas.label(self.symbol(entry), self.center(entry.cell), 0.8 * self.cell_side, font);
    }

    /// Each digit has its own place in a cell, as on a keypad.
    fn pencil_spot(&self, Candidate { cell, digit }: Candidate) -> Spot {
        let across = (self.puzzle.size() - 1).isqrt() + 1;
        let down = self.puzzle.size().div_ceil(across);
        let offset = |place: usize, places: usize| (place as f32 + 0.5) / places as f32 - 0.5;
        let index = digit.index();
        let offset = point(offset(index % across, across), offset(index / across, down));
        // The outlines and totals of cages need the rim of a cell.
        let has_cages =
            self.puzzle.geometry().clues().iter().any(|clue| clue.kind() == ClueKind::Cage);
        let (inside, drop) = if has_cages { (0.69, 0.075) } else { (0.9, 0.0) };
        let (inside, center) =
            (inside * self.cell_side, self.center(cell) + point(0.0, drop * self.cell_side));
        let radius = 0.5 * inside / across.max(3) as f32;
        Spot { center: center + offset * inside, radius }
    }

    pub fn symbol(&self, candidate: Candidate) -> &str {
        &self.puzzle.symbols()[candidate.digit]
    }

    pub fn crossing(&self, row: usize, col: usize) -> Point {
        self.corner + point(col as f32, row as f32) * self.cell_side
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.crossing(cell.row(), cell.col()) + point(0.5, 0.5) * self.cell_side
    }
}
