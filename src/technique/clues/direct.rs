//! The probes that each clue brings, and those of runs of pairs.

use itertools::Itertools;

use super::leftovers;
use super::probe::Probe;
use super::scope::Scope;
use crate::board::{Cell, ClueKind, Condition, Geometry, PerCell};
use crate::trace::Technique::*;
use crate::trace::{Bearing, Reason, Technique};

/// The cells of a run within one house.
const LONGEST_RUN: usize = 6;
/// The pairs of cells by which two clues that share none must see each other.
const FEWEST_SIGHTS: usize = 3;
/// Each clue is compared with each other, so a puzzle with more has only its first compared.
const MOST_OVERLAPPING: usize = 150;

fn technique_of(kind: ClueKind) -> Technique {
    match kind {
        ClueKind::Cage => CageCombinations,
        ClueKind::Thermo => Thermometer,
        ClueKind::Arrow => ArrowSum,
        ClueKind::Whisper => Whisper,
        ClueKind::Renban => Renban,
        ClueKind::RegionSum => EqualSums,
        ClueKind::Palindrome | ClueKind::Clone => EqualCells,
        ClueKind::WhiteDot | ClueKind::BlackDot => KropkiDot,
        ClueKind::X | ClueKind::V => XvPair,
        _ => ClueCandidates,
    }
}

/// One for each clue, or for each of its sums or its equal pairs; and one for each cell under a
/// negative rule.
pub(super) fn probes(geometry: &Geometry) -> Vec<Probe> {
    let mut probes = Vec::new();
    for (index, clue) in
        geometry.clues().iter().enumerate().filter(|(_, clue)| clue.kind().is_drawn())
    {
        let (technique, conditions) = (technique_of(clue.kind()), geometry.conditions_of(index));
        let sums = conditions.clone().filter_map(|it| match it {
            Condition::Sum(sum) => Some(sum),
            _ => None,
        });
        let scopes = match technique {
            _ if sums.clone().next().is_some() => {
                let sums = sums
                    .filter(|sum| !sum.terms.is_empty())
                    .unique_by(|sum| sum.terms.iter().map(|it| it.0).collect_vec());
                sums.map(|sum| Scope::new(leftovers::stated(clue, sum, geometry), geometry))
                    .collect()
            }
            EqualCells => {
                conditions.map(|pair| among(&[index], pair.cells().collect(), geometry)).collect()
            }
            _ => vec![Scope::of_clue(index, geometry)],
        };
        probes.extend(scopes.into_iter().map(|scope| Probe::new(technique, scope, geometry)));
    }
    let pairs = partners(geometry);
    for (cell, partners) in pairs.iter() {
        let negatives =
            partners.iter().filter(|&&(_, clue)| !geometry.clues()[clue].kind().is_drawn());
        let (others, clues): (Vec<Cell>, Vec<usize>) = negatives.copied().unzip();
        if !others.is_empty() {
            let scope =
                among(&clues, [cell].into_iter().chain(others).unique().collect(), geometry);
            probes.push(Probe::new(NegativeConstraint, scope.outward(), geometry));
        }
    }
    probes
}

/// Three cells in a row of pairs whose ends see each other, and longer runs of marks in a house.
pub(super) fn runs(geometry: &Geometry) -> Vec<Probe> {
    let (pairs, mut runs) = (partners(geometry), Vec::new());
    for (middle, partners) in pairs.iter() {
        let ends = partners.iter().map(|it| it.0).unique().array_combinations();
        runs.extend(ends.filter(|&[a, b]| geometry.sees(a, b)).map(|[a, b]| vec![a, middle, b]));
    }
    let is_drawn = |clue: usize| geometry.clues()[clue].kind().is_drawn();
    for (_, house) in geometry.houses() {
        let mut left = house.to_vec();
        while !left.is_empty() {
            let (mut run, mut next) = (vec![left.remove(0)], 0);
            while let Some(&cell) = run.get(next) {
                run.extend(left.extract_if(.., |other| {
                    pairs[cell].iter().any(|&(it, clue)| it == *other && is_drawn(clue))
                }));
                next += 1;
            }
            runs.extend(
                (4..=LONGEST_RUN).contains(&run.len()).then(|| run.into_iter().sorted().collect()),
            );
        }
    }
    let probe = |cells: Vec<Cell>| {
        let inside = cells.iter().flat_map(|&cell| &pairs[cell]).filter(|it| cells.contains(&it.0));
        let clues = inside.map(|it| it.1).collect_vec();
        Probe::new(PairRun, among(&clues, cells, geometry), geometry)
    };
    runs.into_iter().unique().map(probe).collect()
}

/// Each two clues that share a cell, or whose cells see each other in several ways.
pub(super) fn overlaps(geometry: &Geometry) -> Vec<Probe> {
    let cells_of =
        |index| geometry.conditions_of(index).flat_map(Condition::cells).unique().collect_vec();
    let clues = (0..geometry.clues().len())
        .filter(|&it| geometry.clues()[it].kind().is_drawn())
        .map(|it| (it, cells_of(it)));
    let clues = clues
        .filter(|(_, cells)| (2..=LONGEST_RUN).contains(&cells.len()))
        .take(MOST_OVERLAPPING)
        .collect_vec();
    let overlap = |[(a, own), (b, others)]: [&(usize, Vec<Cell>); 2]| {
        let sights =
            own.iter().cartesian_product(others).filter(|&(&a, &b)| geometry.sees(a, b)).count();
        let is_close = own.iter().any(|cell| others.contains(cell)) || sights >= FEWEST_SIGHTS;
        let cells = || own.iter().chain(others).copied().unique().collect();
        is_close.then(|| Probe::new(ClueOverlap, among(&[*a, *b], cells(), geometry), geometry))
    };
    clues.iter().array_combinations().filter_map(overlap).collect()
}

/// For each cell, those that a pair binds it to other than as peers, with the place of the clue.
pub(super) fn partners(geometry: &Geometry) -> PerCell<Vec<(Cell, usize)>> {
    let mut partners = PerCell::filled(geometry.size(), Vec::new());
    for (clue, condition) in geometry.conditions().iter().filter(|(_, it)| it.peers().is_none()) {
        if let Condition::Pair(pair) = condition {
            partners[pair.cells[0]].push((pair.cells[1], *clue));
            partners[pair.cells[1]].push((pair.cells[0], *clue));
        }
    }
    partners
}

fn among(clues: &[usize], cells: Vec<Cell>, geometry: &Geometry) -> Scope {
    let clues = clues.iter().sorted().dedup().map(|&index| geometry.clues()[index].clone());
    Scope::new(Reason::Clues(Bearing::new(clues.collect(), cells)), geometry)
}
