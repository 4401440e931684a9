//! From strokes to the cells that they pass through.

use itertools::Itertools;

use super::colour::Colour;
use super::sketch::{Point, Stroke};
use crate::board::Cell;

/// A stroke that runs from cell to cell.
#[derive(Clone)]
pub struct Path {
    pub cells: Vec<Cell>,
    pub colour: Colour,
    pub thickness: f64,
    /// Where exactly it starts and ends.
    pub ends: [Point; 2],
}

impl Path {
    /// Gives `None` for one that runs along an edge, leaves the grid or stays in one cell.
    pub fn of(stroke: &Stroke, size: usize) -> Option<Self> {
        let is_on_edge = |x: f64| (x - x.round()).abs() < 0.03;
        let ends = [*stroke.points.first()?, *stroke.points.last()?];
        // A bend may lie on an edge or a corner, and is then in no cell.
        let points =
            stroke.points.iter().copied().filter(|it| !is_on_edge(it.0) && !is_on_edge(it.1));
        let mut cells = vec![points.clone().next()?.cell(size)?];
        for (from, to) in points.tuple_windows() {
            let (start, end) = (from.cell(size)?, to.cell(size)?);
            let steps = start.row().abs_diff(end.row()).max(start.col().abs_diff(end.col()));
            let between =
                |step| Point::middle(start).towards(Point::middle(end), step as f64 / steps as f64);
            cells.extend((1..=steps).filter_map(|step| between(step).cell(size)));
        }
        (cells.len() > 1).then_some(Self {
            cells,
            colour: stroke.colour?,
            thickness: stroke.thickness,
            ends,
        })
    }

    pub fn reversed(mut self) -> Self {
        self.cells.reverse();
        self.ends.reverse();
        self
    }

    pub fn first(&self) -> Cell {
        self.cells[0]
    }

    pub fn last(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// Whether one of its ends lies on the other, so that the two look like one.
    pub fn ends_on(&self, other: &Self) -> bool {
        [(self.ends[0], self.first()), (self.ends[1], self.last())].into_iter().any(
            |(end, cell)| {
                other.ends.iter().any(|&it| meet(it, end))
                    || meet(end, Point::middle(cell)) && other.cells.contains(&cell)
            },
        )
    }
}

fn meet(a: Point, b: Point) -> bool {
    a.distance(b) < 0.08
}

/// Joins each two that meet end to end where no third does, unless they meet in a cell that `stops`.
pub fn joined(mut paths: Vec<Path>, stops: impl Fn(Cell) -> bool) -> Vec<Path> {
    let mut lines = Vec::new();
    let all_ends = paths.iter().flat_map(|path| path.ends).collect_vec();
    let is_joint = |point| all_ends.iter().filter(|&&end| meet(end, point)).count() == 2;
    while let Some(mut line) = paths.pop() {
        for _ in 0..2 {
            while is_joint(line.ends[1])
                && !stops(line.last())
                && let Some(at) =
                    paths.iter().position(|it| it.ends.iter().any(|&end| meet(end, line.ends[1])))
            {
                let next = paths.swap_remove(at);
                let next = if meet(next.ends[0], line.ends[1]) { next } else { next.reversed() };
                line.cells.extend(&next.cells[1..]);
                line.ends[1] = next.ends[1];
            }
            line = line.reversed();
        }
        lines.push(line);
    }
    lines
}

/// The cells of each figure that paths make where one ends on another.
pub fn figures(mut paths: Vec<Path>) -> Vec<Vec<Cell>> {
    let mut figures = Vec::new();
    while let Some(first) = paths.pop() {
        let (mut cells, mut open) = (Vec::new(), vec![first]);
        while let Some(path) = open.pop() {
            open.extend(paths.extract_if(.., |other| other.ends_on(&path) || path.ends_on(other)));
            cells.extend(path.cells);
        }
        figures.push(cells.into_iter().dedup().collect());
    }
    figures
}

/// Takes out each path that starts on one of `trunks`, with the part of that trunk that leads to it.
/// It becomes a trunk in its turn.
pub fn graft(trunks: &mut Vec<Vec<Cell>>, paths: &mut Vec<Path>, may_turn: bool) {
    loop {
        let count = trunks.len();
        paths.retain(|path| {
            let ways = [Some(path.clone()), may_turn.then(|| path.clone().reversed())];
            let grown = ways.into_iter().flatten().find_map(|path| {
                let fork = |trunk: &Vec<Cell>| {
                    let at = trunk.iter().position(|&cell| cell == path.first())?;
                    Some([&trunk[..at], &path.cells].concat())
                        .filter(|cells| cells.iter().all_unique())
                };
                trunks.iter().filter_map(fork).min_by_key(Vec::len)
            });
            grown.map(|cells| trunks.push(cells)).is_none()
        });
        if trunks.len() == count {
            return;
        }
    }
}
