//! A geometry's rules as the lines that would read back as them.

use itertools::Itertools;

use crate::board::{Cell, Clue, ClueKind, Geometry, House, Shape, disjoint_groups, windows};

/// Every rule beyond rows, columns and regions.
pub fn spelled_rules(geometry: &Geometry) -> Vec<String> {
    let mut houses: Vec<&[Cell]> = geometry.extra_houses().map(|(_, cells)| cells).collect();
    let mut lines = Vec::new();
    let diagonal = |number| geometry.cells_of(House::Diagonal(number)).to_vec();
    let named = [
        ("diagonal", vec![diagonal(1), diagonal(2)]),
        ("diagonal down", vec![diagonal(1)]),
        ("diagonal up", vec![diagonal(2)]),
        ("windoku", windows(geometry.size())),
        ("disjoint-groups", disjoint_groups(geometry.regions())),
    ];
    for (line, own) in named {
        let is_there = |cells: &Vec<Cell>| geometry.houses().any(|(_, known)| known == cells);
        if own.iter().all(is_there) && own.iter().any(|cells| houses.contains(&&cells[..])) {
            houses.retain(|house| !own.iter().any(|cells| cells == house));
            lines.push(line.to_owned());
        }
    }
    lines.extend(houses.iter().map(|&cells| Clue::new(ClueKind::ExtraRegion, cells).to_string()));
    for (kind, clues) in &geometry.clues().iter().chunk_by(|clue| clue.kind()) {
        match kind.shape() {
            Shape::Cell => lines.push(format!("{kind} {}", clues.flat_map(Clue::cells).join(" "))),
            _ => lines.extend(clues.map(Clue::to_string)),
        }
    }
    lines
}
