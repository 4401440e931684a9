//! A variant's rules in words: each clue's name, and all of them in brief or in full.

use itertools::Itertools;

use super::voice::house_kinds;
use crate::board::{Clue, ClueKind, Geometry, House, Puzzle, Shape, Side, disjoint_groups};
use crate::say;
use crate::text::and;

/// "the 10 cage at r1c1"
pub(crate) fn clue_name(clue: &Clue) -> String {
    let (kind, cells) = (clue.kind().name(), clue.cells());
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else {
        return say!("rule-name-of-grid", kind);
    };
    let (has_value, value) = (clue.value().is_some(), clue.value().unwrap_or_default());
    match (clue.kind().shape(), Side::of(cells)) {
        (Shape::Lane | Shape::Side, Some((side, index))) => {
            let house = if side.is_of_row() { House::Row } else { House::Column }(index as u8 + 1);
            say!("rule-name-outside", kind, value, house, side = side.name())
        }
        (Shape::Corner, _) => {
            say!(
                "rule-name-quadruple",
                digits = clue.digits().iter().map(|it| it.get()).join("-"),
                first,
                last
            )
        }
        _ => say!("rule-name", kind, first, last, value, has_value, is_loop = clue.is_loop()),
    }
}

/// "Rules as understood: 12 cages and the anti-knight rule.", if there are any beyond the usual.
pub(crate) fn rules_in_brief(geometry: &Geometry) -> Option<String> {
    let clues =
        geometry.clues().chunk_by(|a, b| a.kind() == b.kind()).map(|same| match same[0].kind() {
            kind if kind.is_drawn() => say!("rule-count", kind = kind.name(), count = same.len()),
            _ => clue_name(&same[0]),
        });
    let houses = extra_houses(geometry)
        .into_iter()
        .map(|(kind, count)| say!("rule-count-of-houses", kind, count));
    let rules = clues.chain(houses).collect_vec();
    let regions = geometry
        .box_shape()
        .map_or("jigsaw", |shape| if shape.is_flat() { "none" } else { "boxes" });
    (!rules.is_empty()).then(|| say!("rule-brief", regions, rules = and(rules)))
}

/// A sentence for each kind of rule beyond rows, columns and regions.
pub fn rules_in_full(geometry: &Geometry) -> Vec<String> {
    let clues = geometry.clues().iter().map(|clue| meaning(clue, geometry.size())).unique();
    house_rules(geometry).chain(clues).collect()
}

/// A sentence for each kind of extra house.
pub(crate) fn house_rules(geometry: &Geometry) -> impl Iterator<Item = String> {
    extra_houses(geometry)
        .into_iter()
        .map(|(kind, count)| say!("rule-meaning-of-houses", kind, count))
}

/// What this clue asks, and any other of its kind.
pub(crate) fn meaning(clue: &Clue, size: usize) -> String {
    let (kind, value) = (clue.kind(), clue.value_in(size).unwrap_or_default());
    let is_usual = clue.value().is_none();
    match kind {
        ClueKind::Entropic | ClueKind::Modular => {
            let groups =
                clue.thirds(size).map(|group| group.iter().map(|digit| digit.get()).join("-"));
            say!("rule-meaning-of-thirds", kind = kind.name(), groups = and(groups))
        }
        _ => say!("rule-meaning", kind = kind.name(), value, is_usual, size),
    }
}

/// Each kind of extra house that there is, with how many.
fn extra_houses(geometry: &Geometry) -> Vec<(&'static str, usize)> {
    let groups = disjoint_groups(geometry.regions());
    let is_disjoint = groups.iter().all(|group| geometry.houses().any(|(_, cells)| cells == group));
    let kinds = geometry.extra_houses().filter_map(|(house, cells)| match house {
        House::HiddenWindow(_) => None,
        _ if is_disjoint && groups.iter().any(|group| group == cells) => Some("disjoint"),
        _ => Some(house.kind_and_number().0),
    });
    kinds.sorted().dedup_with_count().map(|(count, kind)| (kind, count)).collect()
}

/// "Each row, column and box holds 1 to 9 once."
pub(crate) fn plain_rule(puzzle: &Puzzle) -> String {
    let (symbols, houses) = (puzzle.symbols().as_slice(), and(house_kinds(puzzle.geometry())));
    match symbols {
        [.., last] if puzzle.has_standard_symbols() && symbols.len() > 9 => {
            say!("worksheet-rule-letters", houses, last)
        }
        _ if puzzle.symbols().are_numbers() => {
            say!("worksheet-rule-numbers", houses, size = symbols.len())
        }
        _ => say!("worksheet-rule-symbols", houses, symbols = symbols.join(" ")),
    }
}
