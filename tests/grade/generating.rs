//! Every puzzle made is unique, and is what was asked for.

use whydoku::generate::{Generator, Recipe, Unmet};
use whydoku::rating::Rater;
use whydoku::search::Backend;
use whydoku::symmetry::Symmetry;
use whydoku::trace::{Level, Technique, TechniqueSet};
use whydoku::{Cell, Explainer, Geometry, Puzzle, Solver, Verdict};

use crate::common::{naive, random};

fn make(count: u64, change: impl FnOnce(&mut Recipe)) -> Vec<Puzzle> {
    let mut recipe = Recipe::default();
    change(&mut recipe);
    let puzzles = Generator::new(recipe, Solver::new(), 1).unwrap().puzzles(0..count);
    let puzzles: Vec<_> = puzzles.into_iter().map(Result::unwrap).collect();
    assert!(puzzles.iter().all(|puzzle| Solver::new().verdict(puzzle) == Verdict::Unique));
    puzzles
}

fn is_minimal(puzzle: &Puzzle) -> bool {
    puzzle.givens().entries().all(|clue| {
        let mut givens = puzzle.givens().clone();
        givens[clue.cell] = None;
        Solver::new().verdict(&puzzle.clone().with_givens(givens).unwrap()) == Verdict::Multiple
    })
}

fn branches(puzzle: &Puzzle, techniques: TechniqueSet) -> usize {
    Explainer::new().with_techniques(techniques).explain(puzzle.clone()).trace.summary().branches
}

#[test]
fn plain_puzzles_are_minimal_in_every_geometry() {
    let rng = &mut random::rng(50);
    for turn in 0..10 {
        let geometry = random::geometry(turn, rng);
        for puzzle in make(2, |recipe| recipe.geometry = geometry.clone()) {
            assert!(is_minimal(&puzzle) && *puzzle.geometry() == geometry);
            assert!(puzzle.size() > 6 || naive::solutions(&puzzle, 2).len() == 1);
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_however_they_are_asked_for() {
    for needs in [None, Some(Technique::XyWing)] {
        let expected = make(5, |recipe| recipe.needs = needs);
        for backend in Backend::available() {
            let mut recipe = Recipe::default();
            recipe.needs = needs;
            let generator = Generator::new(recipe, Solver::new().with_backend(backend), 1).unwrap();
            let parts = [generator.puzzles(0..2), generator.puzzles(2..5)].concat();
            assert_eq!(parts.into_iter().map(Result::unwrap).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn a_needed_technique_is_needed_and_is_enough() {
    use Technique::*;
    for needed in
        [Pointing, HiddenTriple, XWing, Swordfish, WWing, UniqueRectangle, Bug, Jellyfish, Aic]
    {
        let puzzle = make(1, |recipe| recipe.needs = Some(needed)).remove(0);
        assert!(
            branches(&puzzle, TechniqueSet::matching(|technique| technique < needed)) > 0,
            "{needed}"
        );
        assert!(
            Explainer::new()
                .explain(puzzle.clone())
                .trace
                .summary()
                .techniques
                .contains_key(&needed),
            "{needed}"
        );
        assert_eq!(branches(&puzzle, TechniqueSet::matching(|technique| technique <= needed)), 0);
    }
}

#[test]
fn a_pupils_own_techniques_can_be_the_base() {
    let puzzle = make(1, |recipe| {
        (recipe.techniques, recipe.needs) = ("locked".parse().ok(), Some(Technique::XyWing))
    })
    .remove(0);
    assert!(branches(&puzzle, "locked".parse().unwrap()) > 0);
    assert_eq!(branches(&puzzle, "locked,xy-wing".parse().unwrap()), 0);
}

#[test]
fn levels_and_ratings_are_those_that_rate_gives() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let puzzles = make(2, |recipe| recipe.level = Some(level));
        assert!(
            puzzles.iter().all(|puzzle| Rater::default().grade(puzzle).unwrap().level == level)
        );
    }
    for [least, most] in [["1.2", "1.2"], ["4.2", "4.4"], ["7.2", "7.3"]] {
        let range = least.parse().unwrap()..=most.parse().unwrap();
        let puzzle = make(1, |recipe| recipe.se = Some(range.clone())).remove(0);
        assert!(range.contains(&Rater::default().rate(&puzzle).unwrap().er));
    }
}

#[test]
fn symmetry_goes_with_minimal_or_with_more_clues() {
    let minimal = make(2, |recipe| (recipe.symmetry, recipe.minimal) = (Symmetry::HalfTurn, true));
    assert!(minimal.iter().all(|puzzle| Symmetry::HalfTurn.fits(puzzle) && is_minimal(puzzle)));
    for puzzle in
        make(3, |recipe| (recipe.symmetry, recipe.least_clues) = (Symmetry::QuarterTurn, 48))
    {
        assert!(
            Symmetry::QuarterTurn.fits(&puzzle)
                && (48..52).contains(&puzzle.givens().entries().count())
        );
    }
}

#[test]
fn jigsaw_regions_are_connected_and_new_each_time() {
    for start in [random::boxed(1, 7), Geometry::classic(), random::boxed(3, 4)] {
        let puzzles = make(2, |recipe| (recipe.geometry, recipe.jigsaw) = (start.clone(), true));
        assert_ne!(puzzles[0].geometry(), puzzles[1].geometry());
        let regions = puzzles[0].geometry().houses().filter(|(house, _)| house.is_block());
        let unchanged =
            regions.filter(|(_, cells)| start.houses().any(|(_, before)| before == *cells));
        assert!(unchanged.count() <= 2, "{:?}", puzzles[0].geometry());
        for (_, cells) in puzzles[0].geometry().houses().filter(|(house, _)| house.is_block()) {
            let touches =
                |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
            let mut reached = vec![cells[0]];
            while let Some(&next) = cells
                .iter()
                .find(|&&c| !reached.contains(&c) && reached.iter().any(|&r| touches(r, c)))
            {
                reached.push(next);
            }
            assert_eq!(reached.len(), cells.len());
        }
    }
}

#[test]
fn large_grids_are_mostly_empty() {
    for size in [16, 25] {
        let puzzle =
            make(1, |recipe| recipe.geometry = Geometry::standard(size).unwrap()).remove(0);
        assert!(puzzle.givens().entries().count() < size * size * 55 / 100);
    }
}

#[test]
fn a_request_that_contradicts_itself_is_refused() {
    let mut recipe = Recipe::default();
    (recipe.level, recipe.needs) = (Some(Level::Easy), Some(Technique::XWing));
    assert!(
        matches!(Generator::new(recipe, Solver::new(), 1), Err(Unmet::Impossible(why)) if why.contains("hard, not easy"))
    );
}
