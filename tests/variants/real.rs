//! Puzzles that setters have published.

use itertools::Itertools;
use serde_json::Value;
use whydoku::board::Grid;
use whydoku::trace::Level;
use whydoku::{Count, Explainer, Puzzle, Solver};

use crate::common::{puzzle, read, shared};

fn records(name: &str) -> Vec<Value> {
    let text = read(shared(&format!("variants/{name}.jsonl")));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn input(record: &Value) -> &str {
    record["input"].as_str().unwrap()
}

fn has_its_solution(puzzle: &Puzzle, record: &Value) -> bool {
    let value = |sign: char| {
        if puzzle.size() > 9 {
            sign as usize - 'A' as usize + 1
        } else {
            sign as usize - '0' as usize
        }
    };
    let expected = record["solution"].as_str().unwrap().chars().map(value);
    Solver::new()
        .unique_solution(puzzle)
        .is_ok_and(|it| it.values().iter().map(|digit| digit.get()).eq(expected))
}

#[test]
#[ignore = "needs the puzzles in ../shared"]
fn the_corpus_has_its_counts_and_its_solutions() {
    for record in records("corpus") {
        let (puzzle, count) = (puzzle(input(&record)), record["count"].as_u64().unwrap());
        let is_right = match count {
            1 => has_its_solution(&puzzle, &record),
            _ => Solver::new().count(&puzzle, u64::MAX) == Count::Exactly(count),
        };
        assert!(is_right, "{}", record["name"]);
    }
}

#[test]
#[ignore = "needs the puzzles in ../shared"]
fn a_drawn_puzzle_is_read_rightly_or_owned_up_to() {
    let mut right = 0;
    for record in records("drawn") {
        let Ok(puzzle) = input(&record).parse::<Puzzle>() else { continue };
        let is_right = has_its_solution(&puzzle, &record);
        assert!(is_right || !puzzle.unread().is_empty(), "{}", record["name"]);
        right += usize::from(is_right);
    }
    assert!(right >= 300, "{right}");
}

#[test]
#[ignore = "needs the puzzles in ../shared"]
fn solos_killers_need_no_forcing() {
    let killers = records("corpus").into_iter().filter(|it| it["format"] == "solo");
    let hardest =
        killers.map(|it| Explainer::new().hardest_technique(&puzzle(input(&it))).unwrap().level());
    assert_eq!(hardest.filter(|&level| level < Level::Extreme).count(), 20);
}

#[test]
#[ignore = "needs the puzzles in ../shared"]
fn explanations_verify_and_keep_the_solution() {
    let is_quick = |record: &Value| {
        record["count"] == 1 && record["iss_ms"].as_f64().is_some_and(|it| it < 5.0)
    };
    for record in records("corpus")
        .into_iter()
        .chain(records("drawn"))
        .filter(is_quick)
        .step_by(6)
        .collect_vec()
    {
        let puzzle = puzzle(input(&record));
        let Ok(solution) = Solver::new().unique_solution(&puzzle) else { continue };
        let (deduction, mut grid) = (Explainer::new().explain(puzzle.clone()), Grid::from(&puzzle));
        deduction.trace.steps.iter().for_each(|step| step.apply(&mut grid));
        assert!(deduction.bug().is_none() && grid.admits(&solution), "{}", record["name"]);
    }
}
