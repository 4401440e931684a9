//! Seeded puzzles of every sort, in which each step is verified and held against the solutions.
//!
//! `WHYDOKU_STEPS` says how many steps to go on for, and `WHYDOKU_SEED` where to start.

#[path = "../common/mod.rs"]
mod common;
#[path = "../variants/definitions.rs"]
mod definitions;
#[path = "../variants/mixes.rs"]
mod mixes;

use std::collections::{BTreeMap, BTreeSet};

use rand::prelude::*;
use rand_pcg::Pcg64;
use whydoku::board::{ClueKind, Grid};
use whydoku::generate::{Generator, Recipe};
use whydoku::trace::{Event, Level};
use whydoku::verify::Verifier;
use whydoku::{Explainer, Geometry, Puzzle, Solution, Solver, Verdict, format};

use common::{naive, random};

const MOST_SOLUTIONS: usize = 30;

type Sample = (Puzzle, Vec<Solution>);

fn with_solution(puzzle: Puzzle) -> Sample {
    let solution = Solver::new().unique_solution(&puzzle).unwrap();
    (puzzle, vec![solution])
}

fn large(rng: &mut Pcg64) -> Sample {
    let mut recipe = Recipe::default();
    recipe.geometry = Geometry::standard(*[10, 12, 12, 16].choose(rng).unwrap()).unwrap();
    recipe.level = Some(*[Level::Easy, Level::Medium].choose(rng).unwrap());
    let generator = Generator::new(recipe, Solver::new(), rng.random()).unwrap();
    with_solution(generator.puzzles(0..1).remove(0).unwrap())
}

/// Clues of a few kinds that hold in one grid, with some of the givens that they make needless gone.
fn variant(bare: Geometry, rng: &mut Pcg64) -> Sample {
    let solution = random::solution(&bare, rng);
    let kinds: Vec<_> = ClueKind::ALL.sample(rng, 4).copied().collect();
    let mut clues = Vec::new();
    for _ in 0..600 {
        let clue = mixes::any_clue(*kinds.choose(rng).unwrap(), &solution, rng);
        let more = [&clues[..], &[clue]].concat();
        let Ok(geometry) = bare.with_clues(more.clone()) else { continue };
        if definitions::all_hold(geometry.clues(), &geometry, &solution) {
            clues = more;
        }
        if clues.len() == 2 * bare.size() {
            break;
        }
    }
    let geometry = bare.with_clues(clues).unwrap();
    let mut givens = solution.map(|&digit| Some(digit));
    let cells = random::shuffled_cells(bare.size(), rng);
    for &cell in &cells[..cells.len() * 9 / 10] {
        let digit = givens[cell].take();
        let puzzle = Puzzle::new(geometry.clone(), givens.clone()).unwrap();
        if Solver::new().verdict(&puzzle) != Verdict::Unique {
            givens[cell] = digit;
        }
    }
    (Puzzle::new(geometry, givens).unwrap(), vec![solution])
}

fn sample(seed: usize) -> (&'static str, Sample) {
    let rng = &mut random::rng(seed as u64);
    let turn = seed / 20;
    match seed % 20 {
        0 if turn.is_multiple_of(4) => ("classic, 10x10 to 16x16", large(rng)),
        0..8 => ("classic 9x9", with_solution(random::proper(&Geometry::classic(), rng))),
        8..10 => {
            let geometry = random::jigsaw(rng.random_range(5..=9), rng);
            ("jigsaw, 5x5 to 9x9", with_solution(random::proper(&geometry, rng)))
        }
        10..13 => {
            let geometry = random::geometry(rng.random_range(0..9), rng);
            ("other houses, 4x4 to 9x9", with_solution(random::proper(&geometry, rng)))
        }
        13 => {
            let puzzle = random::rough(&random::geometry(turn, rng), rng);
            let solutions = naive::solutions(&puzzle, MOST_SOLUTIONS);
            ("any number of solutions", (puzzle, solutions))
        }
        14..18 => {
            let mix = mixes::mix(rng.random_range(0..1 << 30));
            ("variant, 4x4 and 6x6", (mix.puzzle, mix.solutions))
        }
        18 => ("variant 8x8", variant(random::boxed(2, 4), rng)),
        _ => ("variant 9x9", variant(Geometry::classic(), rng)),
    }
}

#[derive(Default, Debug)]
struct Tally {
    puzzles: usize,
    steps: usize,
    beyond_singles: usize,
}

#[test]
fn no_step_is_unsound() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let wanted = setting("WHYDOKU_STEPS", 5000);
    let (mut tallies, mut techniques) = (BTreeMap::<_, Tally>::new(), BTreeSet::new());
    for seed in setting("WHYDOKU_SEED", 0).. {
        if tallies.values().map(|tally| tally.steps).sum::<usize>() >= wanted {
            break;
        }
        let (sort, (puzzle, solutions)) = sample(seed);
        if solutions.len() >= MOST_SOLUTIONS {
            continue;
        }
        let deduction = Explainer::new().with_limit(0).explain(puzzle.clone());
        let (start, tally) = (Grid::from(&puzzle), tallies.entry(sort).or_default());
        let stored = || serde_json::json!(format::to_json(&puzzle.clone().into()));
        assert_eq!(deduction.bug(), None, "seed {seed}: {}", stored());
        let proved = Verifier::new(&puzzle, Solver::new()).trace(&start, &deduction.trace);
        assert_eq!(proved.as_ref(), Ok(&deduction.solutions), "seed {seed}");
        assert!(deduction.cut.is_some() || deduction.solutions == solutions, "seed {seed}");
        tally.puzzles += 1;
        deduction.trace.walk(&start, |event, grid, _| {
            let Event::Step(number, step) = event else { return };
            for solution in solutions.iter().filter(|solution| grid.admits(solution)) {
                let keeps = step.placements.iter().all(|it| solution[it.cell] == it.digit)
                    && step.eliminations.iter().all(|it| solution[it.cell] != it.digit);
                assert!(keeps, "seed {seed}: step {number} loses a solution");
            }
            tally.steps += 1;
            tally.beyond_singles += usize::from(!step.technique.is_single());
            techniques.insert(step.technique);
        });
    }
    println!("{tallies:#?}\n{} techniques: {techniques:?}", techniques.len());
    assert!(tallies.len() == 8 && techniques.len() > 15, "the puzzles are too much alike");
}
