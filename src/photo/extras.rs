//! Signs that a picture has rules beyond the classic ones. They are owned up to, and not read.

use itertools::Itertools;

use super::grid::Mesh;
use super::network::Glance;
use super::patch::{self, Colours, difference};
use super::picture::Picture;
use super::plane::quantile;
use crate::board::{Cell, PerCell, diagonals, windows};

/// The chance from which a cell shows a clue.
const CLUE: f32 = 0.9;
/// The [difference] from the other cells' paper that makes a cell shaded.
const SHADE: f32 = 6.0;

/// Cages, lines or dots, past mistaking. The outer cells are left out, since a frame may look like one.
pub fn has_clues(glances: &PerCell<Glance>) -> bool {
    let is_inner =
        |cell: Cell| [cell.row(), cell.col()].iter().all(|at| (1..glances.size() - 1).contains(at));
    glances.iter().filter(|&(cell, glance)| is_inner(cell) && glance.has_clue > CLUE).count() >= 4
}

/// So few of them that they may be smudges.
pub fn has_traces_of_clues(glances: &PerCell<Glance>) -> bool {
    glances.values().iter().filter(|glance| glance.has_clue > CLUE).count() >= 2
}

/// Shaded diagonals or windows. Other shading is an app's highlight, or is there to tell boxes apart.
pub fn has_shaded_houses(colours: &PerCell<Colours>) -> bool {
    let is_shaded = |houses: &Vec<Cell>| {
        let others = colours.iter().filter(|(cell, _)| !houses.contains(cell));
        let plain =
            [0, 1, 2].map(|channel| quantile(others.clone().map(|(_, it)| it.paper[channel]), 0.5));
        let is_astray = |&(cell, it): &(Cell, &Colours)| {
            houses.contains(&cell) != (difference(it.paper, plain) > SHADE)
        };
        4 * colours.iter().filter(is_astray).count() < houses.len()
    };
    [diagonals(colours.size()).concat(), windows(colours.size()).concat()].iter().any(is_shaded)
}

/// Numbers just outside the top or the left, as sandwiches and skyscrapers have.
pub fn has_numbers_outside(picture: &Picture, mesh: &Mesh) -> bool {
    let places = (0..mesh.size())
        .flat_map(|at| [(Cell::new(0, at), [0.0, -1.0]), (Cell::new(at, 0), [-1.0, 0.0])]);
    let glances = places
        .map(|(cell, beyond)| Glance::at(patch::tones(picture, mesh, cell, beyond)))
        .collect_vec();
    glances.iter().filter(|glance| glance.is(None) < 0.1).count() >= 3
}
