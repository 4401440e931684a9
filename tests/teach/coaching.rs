//! A solve reads as a coach would tell it.

use itertools::Itertools;
use whydoku::board::{Grid, House, Marks, Rule};
use whydoku::deduce::Question;
use whydoku::rating::Rater;
use whydoku::render::{Detail, Page};
use whydoku::trace::{Event, Level, Reason, Step, Technique};
use whydoku::wording::Wording;
use whydoku::{Cell, Deduction, Explainer, Geometry, Position, Puzzle, Solver};

use crate::common::{puzzle, random, read, shared};
use crate::position_of;

const EASY: &str =
    "54..7.9.6..2..6..8..6.2..4.8.1....93..7...8..49....6.2.6..3.1..2..6..3..1.9.8..67";
const WITH_COLORS: &str =
    "59..68.2......45.7..1..2...68........15...86........41...3..6..3.98......6.21..35";

fn up_to(level: Level, seed: u64) -> impl Iterator<Item = (Puzzle, Level)> {
    let mut rng = random::rng(seed);
    std::iter::repeat_with(move || random::proper(&Geometry::classic(), &mut rng))
        .map(|puzzle| (Rater::default().grade(&puzzle).unwrap().level, puzzle))
        .filter_map(move |(own, puzzle)| (own <= level).then_some((puzzle, own)))
}

/// Each step beyond singles, with the grid before it and its text.
fn told(deduction: &Deduction) -> Vec<(&Step, Grid, String)> {
    let (mut steps, symbols) = (Vec::new(), deduction.position.puzzle().symbols());
    deduction.trace.walk(&Grid::from(&deduction.position), |event, grid, _| match event {
        Event::Step(_, step) if !step.technique.is_single() => {
            steps.push((step, grid.clone(), Wording::of(step, grid, symbols).text()));
        }
        _ => {}
    });
    steps
}

fn cells_named(text: &str) -> Vec<Cell> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter_map(|word| word.parse().ok()).unique().collect()
}

fn page(deduction: &Deduction) -> String {
    let mut page = Page::default();
    page.deduction(deduction, Detail::default());
    page.finish().split_whitespace().join(" ")
}

#[test]
fn why_not_keeps_to_the_puzzles_level_or_to_a_short_trial() {
    let (mut asked, mut trials) = (0, 0);
    for (puzzle, level) in up_to(Level::Medium, 1).take(20).chain([(puzzle(EASY), Level::Easy)]) {
        let (grid, position) = (Grid::from(&puzzle), Position::from(puzzle.clone()));
        let options = puzzle.geometry().cells().flat_map(|cell| grid.options(Rule::Cell(cell)));
        for candidate in options.step_by(5) {
            let hint = Explainer::new().hint(&position, Question::WhyNot(candidate));
            asked += 1;
            for step in hint.steps().iter().filter(|step| step.technique.level() > level) {
                let Reason::Refutation(trial) = &step.reason else { panic!("{step:?}") };
                assert!(trial.steps.len() < 5, "{candidate:?} in {puzzle:?}");
                assert!(trial.steps.iter().all(|inner| inner.technique.is_single()));
                trials += 1;
            }
        }
    }
    assert!(asked > 500 && trials > 0);
}

#[test]
fn a_coloring_is_cut_to_the_path_that_is_used() {
    let deduction = Explainer::new().explain(puzzle(WITH_COLORS));
    let most = told(&deduction).iter().map(|(_, _, text)| cells_named(text).len()).max();
    assert!(most.is_some_and(|most| most <= 10), "{most:?}");
}

#[test]
fn a_chain_opens_with_something_true_that_draws_the_eye() {
    let mut chains = 0;
    for (puzzle, _) in up_to(Level::Expert, 2).filter(|it| it.1 == Level::Expert).take(15) {
        for (step, grid, text) in told(&Explainer::new().explain(puzzle)) {
            if ![Technique::XChain, Technique::XyChain, Technique::Aic].contains(&step.technique) {
                continue;
            }
            let words = text.split([' ', ',']).collect_vec();
            let rule = match words[..] {
                [cell, "has", "only", "two", "candidates", ..] => Rule::Cell(cell.parse().unwrap()),
                [kind, number, "has", "only", "two", "places", "for", digit, ..] => {
                    let name = format!("{} {number}", kind.to_lowercase());
                    let mut houses = grid.geometry().houses().map(|(house, _)| house);
                    let house: House = houses.find(|house| house.to_string() == name).unwrap();
                    Rule::Place(house, whydoku::Digit::new(digit.parse().unwrap()).unwrap())
                }
                _ => panic!("{text}"),
            };
            assert_eq!(grid.options(rule).count(), 2, "{text}");
            chains += 1;
        }
    }
    assert!(chains > 10);
}

#[test]
fn a_solve_by_singles_stays_with_its_digit() {
    let (mut chances, mut strays) = (0, 0);
    for (puzzle, _) in up_to(Level::Easy, 3).take(40) {
        let mut grid = Grid::from(&puzzle);
        for (step, next) in Explainer::new().explain(puzzle).trace.steps.iter().tuple_windows() {
            step.apply(&mut grid);
            let digit = step.placements[0].digit;
            let mut boxes = grid.geometry().houses().filter(|(house, _)| house.is_block());
            let has_single = boxes.any(|(house, cells)| {
                cells.iter().filter(|cell| grid.has(cell.with(digit))).count() == 1
                    && grid.options(Rule::Place(house, digit)).count() == 1
            });
            chances += usize::from(has_single);
            let is_left =
                next.placements[0].digit != digit && next.technique != Technique::FullHouse;
            strays += usize::from(has_single && is_left);
        }
    }
    println!("{strays} of {chances}");
    assert!(chances > 500 && 20 * strays < chances);
}

#[test]
fn a_hidden_single_is_drawn_with_a_line_to_each_other_empty_cell() {
    let puzzle = puzzle(EASY);
    let hint = Explainer::new().hint(&puzzle.clone().into(), Question::Next);
    let picture = Wording::of(&hint.steps()[0], &Grid::from(&puzzle), puzzle.symbols()).picture;
    let lines = picture.sightlines.iter().map(|line| format!("{}-{}", line.from, line.to));
    assert_eq!(lines.sorted().join(" "), "r2c3-r2c7 r2c3-r2c8 r3c5-r3c7 r3c5-r3c9");
}

#[test]
fn the_key_step_is_named_drawn_and_never_folded() {
    for (puzzle, _) in up_to(Level::Expert, 4).filter(|it| it.1 >= Level::Hard).take(12) {
        let deduction = Explainer::new().explain(puzzle);
        let key = deduction.trace.key_step().unwrap();
        assert!(deduction.trace.steps[key.number - 1].technique.level() >= Level::Hard);
        let page = page(&deduction);
        let (_, rest) = page.split_once(&format!("Step {} cracks the puzzle", key.number)).unwrap();
        assert!(rest.split_once("(the key step)").unwrap().0.contains("+--"), "{page}");
        assert!(!page.contains(&format!("--step {} ", key.number)), "{page}");
    }
    assert_eq!(Explainer::new().explain(puzzle(EASY)).trace.key_step(), None);
}

#[test]
fn a_hint_passes_over_what_the_players_notes_show() {
    let (puzzle, _) = up_to(Level::Medium, 5).find(|it| it.1 == Level::Medium).unwrap();
    let deduction = Explainer::new().explain(puzzle.clone());
    let stuck = position_of(&puzzle, &told(&deduction)[0].1);
    let plain = Explainer::new().hint(&stuck, Question::Next);
    let mut grid = Grid::from(&stuck);
    plain.steps()[0].apply(&mut grid);
    let noted = stuck.with_marks(Marks::Notes(grid.domains())).unwrap();
    let hint = Explainer::new().hint(&noted, Question::Next);
    assert_eq!((&hint.noted[..], hint.steps()), plain.steps().split_at(1));
    assert!(Solver::new().verdict(hint.position.puzzle()) == hint.verdict);
}

/// Of the solves, the share with a step of over 14 cells, then the mean steps and cells named.
fn load(set: &str) -> [f64; 3] {
    let text = read(shared(&format!("puzzles/{set}")));
    let mut totals = [0; 3];
    for line in text.lines() {
        let deduction = Explainer::new().explain(puzzle(line));
        let sizes = told(&deduction).iter().map(|it| cells_named(&it.2).len()).collect_vec();
        totals[0] += usize::from(sizes.iter().any(|&size| size > 14));
        totals[1] += sizes.len();
        totals[2] += sizes.iter().sum::<usize>();
    }
    let load = totals.map(|total| total as f64 / text.lines().count() as f64);
    println!("{set}: {load:.3?}");
    load
}

#[test]
#[ignore = "needs ../shared"]
fn hard_solves_ask_little_of_the_reader() {
    for (set, most) in [("expert-500.txt", [0.01, 4.3, 22.0]), ("top-200.txt", [0.2, 11.5, 76.7])] {
        assert!(load(set).iter().zip(most).all(|(&found, most)| found <= most));
    }
}
