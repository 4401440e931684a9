//! The boxes or regions that a grid's thick lines make.

use itertools::Itertools;

use super::grid::Mesh;
use super::picture::Picture;
use super::plane::{mean, quantile};
use super::sets::Sets;
use crate::board::{BoxShape, Cell, Geometry, PerCell};

/// Walls weigh at least this many times what other lines do.
const THICK: f32 = 1.35;
/// The samples across a line, which reach a sixth of a cell to each side.
const ACROSS: usize = 17;

/// The line between two neighbours.
struct Edge {
    cells: [Cell; 2],
    weight: f32,
}

/// The regions, and false if there are thick lines that they do not account for.
pub fn geometry(picture: &Picture, mesh: &Mesh, usual: Geometry) -> (Geometry, bool) {
    let size = mesh.size();
    let edges = Cell::all(size)
        .flat_map(|cell| [[0, 1], [1, 0]].map(|way| Edge::after(cell, way, picture, mesh)));
    let edges = edges.flatten().sorted_by(|a, b| a.weight.total_cmp(&b.weight)).collect_vec();
    let standing_out = |geometry: &Geometry| {
        let weight = |of_walls| {
            mean(
                edges
                    .iter()
                    .filter(|edge| edge.is_wall(geometry) == of_walls)
                    .map(|edge| edge.weight),
            )
        };
        weight(true) / weight(false).max(1.0)
    };
    let tall = usual
        .box_shape()
        .and_then(|it| Geometry::boxed(BoxShape { height: it.width, width: it.height }).ok());
    let mut best = usual;
    for other in tall.into_iter().chain(Geometry::jigsaw(&lightest_joined(&edges, size)).ok()) {
        if standing_out(&other) > THICK.max(1.1 * standing_out(&best)) {
            best = other;
        }
    }
    let [thin, thick] =
        [0.3, 0.85].map(|share| quantile(edges.iter().map(|edge| edge.weight), share));
    let is_astray = |edge: &&Edge| edge.is_wall(&best) != (edge.weight > (thin + thick) / 2.0);
    let are_accounted_for = thick < 2.0 * thin
        || standing_out(&best) > THICK * THICK
        || 5 * edges.iter().filter(is_astray).count() < edges.len();
    (best, are_accounted_for)
}

/// Joins cells across the lightest lines first, into regions of no more than the right size.
fn lightest_joined(edges: &[Edge], size: usize) -> PerCell<usize> {
    let mut sets = Sets::new(size * size);
    for edge in edges {
        let [one, other] = edge.cells.map(|cell| sets.first(cell.index(size)));
        if (0..size * size).filter(|&cell| [one, other].contains(&sets.first(cell))).count() <= size
        {
            sets.join(one, other);
        }
    }
    PerCell::from_fn(size, |cell| sets.first(cell.index(size)))
}

impl Edge {
    fn after(
        cell: Cell,
        [down, right]: [isize; 2],
        picture: &Picture,
        mesh: &Mesh,
    ) -> Option<Self> {
        let (next, layer) = (
            cell.ray([down, right], mesh.size()).nth(1)?,
            picture.layer_for(mesh.cell_side() / 48.0),
        );
        let grey = |at: usize| {
            let across = 1.0 + (at as f32 / (ACROSS - 1) as f32 - 0.5) / 3.0;
            let point = |along| {
                if down == 0 {
                    mesh.point(cell, across, along)
                } else {
                    mesh.point(cell, along, across)
                }
            };
            mean([0.15, 0.22, 0.29, 0.71, 0.78, 0.85].map(|along| layer.grey(point(along))))
        };
        let greys: [f32; ACROSS] = std::array::from_fn(grey);
        // The cells on the two sides may be shaded differently.
        let (low, high) = (greys[0].min(greys[ACROSS - 1]), greys[0].max(greys[ACROSS - 1]));
        let weight = greys.iter().map(|grey| (grey - grey.clamp(low, high)).abs()).sum();
        Some(Self { cells: [cell, next], weight })
    }

    fn is_wall(&self, geometry: &Geometry) -> bool {
        geometry.regions()[self.cells[0]] != geometry.regions()[self.cells[1]]
    }
}
