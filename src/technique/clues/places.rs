//! A digit whose few places in a house all have something in common.

use itertools::Itertools;

use super::addition::digit_sets;
use super::direct;
use super::lookout::Lookout;
use crate::board::{Candidate, Cell, Condition, DigitSet, Grid, Rule};
use crate::technique::found_steps::FoundSteps;
use crate::trace::{Bearing, Reason};

/// The open cells of a clue that is tried with a digit in each place.
const MOST_OPEN: usize = 6;
/// The places of a digit that are each tried against a mark.
const MOST_PLACES: usize = 4;

/// Each digit of a house that has several places, with those.
fn open_places(grid: &Grid) -> impl Iterator<Item = (Rule, Vec<Candidate>)> {
    let rules = grid.rules().filter(|rule| matches!(rule, Rule::Place(..)));
    rules
        .map(|rule| (rule, grid.options(rule).collect_vec()))
        .filter(|(_, places)| places.len() > 1)
}

/// Removes what every place rules out, where a clue has a part in that.
pub fn common_peers(grid: &Grid, found: &mut FoundSteps) {
    let geometry = grid.geometry();
    let pairs = direct::partners(geometry);
    // The clue by which a pair keeps two candidates from both being true.
    let forbidder = |a: Candidate, b: Candidate| {
        let forbids = |condition: &Condition| match condition {
            Condition::Pair(pair) if pair.cells == [a.cell, b.cell] => {
                !pair.allows(a.digit.get(), b.digit.get())
            }
            Condition::Pair(pair) if pair.cells == [b.cell, a.cell] => {
                !pair.allows(b.digit.get(), a.digit.get())
            }
            _ => false,
        };
        let mut clues = pairs[a.cell].iter().filter(|it| it.0 == b.cell).map(|it| it.1);
        clues
            .find(|&clue| geometry.conditions_of(clue).any(forbids))
            .map(|it| &geometry.clues()[it])
    };
    for (rule, places) in open_places(grid) {
        let bound = places
            .iter()
            .flat_map(|place| &pairs[place.cell])
            .filter(|_| places.len() <= MOST_PLACES);
        let bound = bound.map(|it| it.0).unique().flat_map(|cell| grid.options(Rule::Cell(cell)));
        let seen = geometry
            .peers(places[0].cell)
            .iter()
            .map(|peer| peer.with(places[0].digit))
            .filter(|&it| grid.has(it));
        let (mut targets, mut clues) = (Vec::new(), Vec::new());
        let mut cells = places.iter().map(|place| place.cell).collect_vec();
        for target in seen.chain(bound).filter(|it| !places.contains(it)) {
            let is_seen = |place: &&Candidate| geometry.conflicts(**place, target);
            let unseen = places.iter().filter(|place| !is_seen(place));
            let Some(marks) =
                unseen.map(|&place| forbidder(place, target)).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let peers = places
                .iter()
                .filter(is_seen)
                .filter_map(|it| geometry.clue_between(it.cell, target.cell));
            let own = peers.chain(marks.iter().copied()).collect_vec();
            if !own.is_empty() && (marks.is_empty() || places.len() <= MOST_PLACES) {
                targets.push(target);
                clues.extend(own);
                cells.extend((!marks.is_empty()).then_some(target.cell));
            }
        }
        found.add(targets, || {
            let clues = clues.into_iter().sorted().dedup().cloned().collect();
            Reason::Clues(Bearing {
                needs: Some(rule),
                ..Bearing::new(clues, cells.into_iter().unique().collect())
            })
        });
    }
}

/// If a house has a digit only within a clue, the clue must be filled in a way that has it there.
pub fn locked_in_clues(lookout: &Lookout, grid: &Grid, found: &mut FoundSteps) {
    let open = open_places(grid).filter(|(_, places)| places.len() <= MOST_OPEN).collect_vec();
    for scope in lookout.wholes().iter().filter(|it| (2..=MOST_OPEN).contains(&it.open_cells(grid)))
    {
        let Reason::Clues(bearing) = &scope.reason else { continue };
        let place_of = |cell: Cell| scope.cells.iter().position(|&own| own == cell);
        let mut domains = scope.domains(grid);
        let is_countable = grid.geometry().size() <= 9 || digit_sets(&domains).is_some();
        if !is_countable || scope.narrow(&mut domains).is_none() {
            continue;
        }
        for (rule, places) in
            open.iter().filter(|it| it.1.iter().all(|place| place_of(place.cell).is_some()))
        {
            let mut left = vec![DigitSet::EMPTY; domains.len()];
            for (at, digit) in places.iter().filter_map(|it| Some((place_of(it.cell)?, it.digit))) {
                let mut trial = scope.placing(&domains, at, digit.into());
                if scope.narrow(&mut trial).is_some() {
                    left.iter_mut().zip(trial).for_each(|(left, digits)| *left |= digits);
                }
            }
            if left != domains {
                found.add(scope.removals(grid, &left), || {
                    Reason::Clues(Bearing { needs: Some(*rule), ..bearing.clone() })
                });
            }
        }
    }
}
