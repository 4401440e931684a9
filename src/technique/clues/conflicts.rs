//! Clues and cells of one house that compete for its digits.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::lookout::Lookout;
use super::scope::Scope;
use crate::board::{Candidate, Cell, DigitSet, Grid, House, Rule};
use crate::technique::found_steps::FoundSteps;
use crate::trace::{Bearing, Reason};

/// What a person can weigh of one clue: its open cells, those outside the house, and its combinations.
const MOST_OPEN: usize = 5;
const MOST_OUTSIDE: usize = 1;
const MOST_COMBINATIONS: usize = 6;
/// The candidates of a lone cell that takes part.
const MOST_CANDIDATES: usize = 3;

/// A clue or a lone cell.
struct Rival<'a> {
    scope: Option<&'a Scope>,
    /// Its open cells in the house.
    cells: Vec<Cell>,
    /// Each set of digits that those can hold, with the candidates that it would rule out.
    combinations: Vec<(DigitSet, Vec<Candidate>)>,
}

/// The sets of digits that a clue's open cells in a house can hold, if they are few, each with
/// what it leaves to all the clue's cells.
pub(crate) fn combinations_in(
    scope: &Scope,
    house: &[Cell],
    grid: &Grid,
) -> Option<BTreeMap<DigitSet, Vec<DigitSet>>> {
    let is_inside = |&cell: &Cell| house.contains(&cell) && grid.digits()[cell].is_none();
    let (places, mut sets) =
        (scope.cells.iter().positions(is_inside).collect_vec(), BTreeMap::new());
    let end = scope.each_way(scope.domains(grid), &places, &mut |way| {
        let left =
            sets.entry(places.iter().map(|&at| way[at]).collect()).or_insert_with(|| way.to_vec());
        left.iter_mut().zip(way).for_each(|(left, &digits)| *left |= digits);
        if sets.len() > MOST_COMBINATIONS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    end.is_continue().then_some(sets)
}

pub fn find(lookout: &Lookout, grid: &Grid, found: &mut FoundSteps) {
    let houses = grid
        .geometry()
        .houses()
        .map(|(house, cells)| (house, rivals(lookout, cells, grid)))
        .collect_vec();
    for count in [2, 3] {
        let is_needed = found.len() == 0;
        for (house, rivals) in houses.iter().filter(|_| is_needed) {
            // The clues come first, so a group with any starts with one.
            let groups =
                rivals.iter().combinations(count).take_while(|group| group[0].scope.is_some());
            for group in groups.filter(|group| group.iter().flat_map(|it| &it.cells).all_unique()) {
                found.add(removals(&group, *house, grid), || reason(&group, *house));
            }
        }
    }
}

fn rivals<'a>(lookout: &'a Lookout, house: &[Cell], grid: &Grid) -> Vec<Rival<'a>> {
    let clue = |scope: &'a Scope| {
        let is_inside = |&cell: &Cell| house.contains(&cell) && grid.digits()[cell].is_none();
        let (cells, open) =
            (scope.cells.iter().copied().filter(is_inside).collect_vec(), scope.open_cells(grid));
        (cells.len() > 1 && open <= MOST_OPEN && open - cells.len() <= MOST_OUTSIDE)
            .then_some(())?;
        let sets = combinations_in(scope, house, grid).filter(|sets| sets.len() > 1)?;
        let combinations =
            sets.into_iter().map(|(set, left)| (set, scope.removals(grid, &left))).collect();
        Some(Rival { scope: Some(scope), cells, combinations })
    };
    let lone = |&cell: &Cell| {
        let options = grid.options(Rule::Cell(cell));
        let combinations = options
            .clone()
            .map(|own| (own.digit.into(), options.clone().filter(|&it| it != own).collect()));
        (2..=MOST_CANDIDATES).contains(&grid.candidates(cell).len()).then(|| Rival {
            scope: None,
            cells: vec![cell],
            combinations: combinations.collect(),
        })
    };
    lookout.wholes().iter().filter_map(clue).chain(house.iter().filter_map(lone)).collect()
}

/// What goes however the rivals share out the digits.
fn removals(group: &[&Rival], house: House, grid: &Grid) -> Vec<Candidate> {
    let is_own = |cell: &Cell| group.iter().any(|rival| rival.cells.contains(cell));
    let rest = grid.geometry().cells_of(house).iter().filter(|cell| !is_own(cell));
    let mut sure: Option<Vec<Candidate>> = None;
    for choice in group.iter().map(|rival| &rival.combinations).multi_cartesian_product() {
        let used: DigitSet = choice.iter().map(|it| it.0).collect();
        if used.len() == choice.iter().map(|it| it.0.len()).sum::<usize>() {
            let taken = rest.clone().flat_map(|&cell| {
                (grid.candidates(cell) & used).iter().map(move |it| cell.with(it))
            });
            let gone = choice.iter().flat_map(|it| &it.1).copied().chain(taken).collect_vec();
            let sure = sure.get_or_insert_with(|| gone.clone());
            sure.retain(|candidate| gone.contains(candidate));
            if sure.is_empty() {
                break;
            }
        }
    }
    // What a clue rules out by itself is a plainer step.
    let is_plain = |gone: &Candidate| {
        group.iter().any(|rival| rival.combinations.iter().all(|it| it.1.contains(gone)))
    };
    sure.into_iter().flatten().filter(|gone| !is_plain(gone)).collect()
}

fn reason(group: &[&Rival], house: House) -> Reason {
    let clues = group
        .iter()
        .filter_map(|rival| rival.scope)
        .flat_map(|scope| scope.reason.clues())
        .cloned();
    let cells =
        group.iter().flat_map(|rival| rival.scope.map_or(&rival.cells, |scope| &scope.cells));
    Reason::Clues(Bearing {
        house: Some(house),
        ..Bearing::new(clues.collect(), cells.copied().unique().collect())
    })
}
