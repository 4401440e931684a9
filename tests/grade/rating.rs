//! Levels and Sudoku Explainer ratings.

use itertools::Itertools;
use whydoku::format::{ReadOptions, Reader};
use whydoku::rating::{Difficulty, Rater, Unrated};
use whydoku::symmetry::Shuffle;
use whydoku::trace::{Level, Technique};
use whydoku::{Geometry, Puzzle};

use crate::common::{in_project, puzzle, random, read, shared, verdict_cases};

fn stored(name: &str) -> Vec<Puzzle> {
    let text = read(in_project(&format!("puzzles/{name}")));
    let entries = Reader::new(text.as_bytes(), ReadOptions::default());
    entries.map(|entry| entry.unwrap().position.puzzle().clone()).collect()
}

#[test]
fn a_shuffled_puzzle_gets_the_same_answers() {
    let rater = Rater::default();
    for name in ["medium.txt", "hard.txt", "expert.txt"] {
        for (puzzle, seed) in stored(name).iter().take(6).zip(1..) {
            let disguised = Shuffle::seeded(puzzle.geometry(), seed).puzzle(puzzle);
            assert_eq!(rater.grade(&disguised), rater.grade(puzzle));
            assert_eq!(rater.rate(&disguised).unwrap(), rater.rate(puzzle).unwrap());
        }
    }
}

#[test]
fn the_sample_sets_are_at_their_levels() {
    for level in Level::ALL {
        for puzzle in stored(&format!("{level}.txt")).iter().take(4) {
            assert_eq!(Rater::default().grade(puzzle).unwrap().level, level);
        }
    }
}

#[test]
fn each_sample_up_to_hard_is_graded_by_its_own_technique() {
    let techniques =
        Technique::ALL.iter().filter(|it| it.level() <= Level::Hard && !it.needs_clues());
    let grades =
        stored("techniques.txt").into_iter().map(|it| Rater::default().grade(&it).unwrap());
    let grades = grades.take_while(|grade| grade.level <= Level::Hard);
    for (grade, &technique) in grades.zip_eq(techniques) {
        assert_eq!(grade.hardest, Some(technique));
    }
}

#[test]
fn the_easiest_puzzles_have_the_lowest_values() {
    let rate = |line: &str| Rater::default().rate(&puzzle(line)).unwrap().to_string();
    assert_eq!(rate("123434122143432."), "1.0/1.0/1.0");
    assert_eq!(rate("1234341221434321"), "0.0/0.0/0.0");
    assert_eq!(rate(&verdict_cases().pop().unwrap().0), "1.2/1.2/1.2");
}

#[test]
fn only_a_proper_puzzle_is_rated() {
    for (line, count) in verdict_cases() {
        let expected =
            [Some(Unrated::NoSolution), None, Some(Unrated::Multiple)][count.min(2) as usize];
        assert_eq!(Rater::default().rate(&puzzle(&line)).err(), expected);
        assert_eq!(Rater::default().grade(&puzzle(&line)).err(), expected);
    }
}

#[test]
fn every_geometry_is_on_the_same_scale() {
    let rng = &mut random::rng(40);
    for turn in 0..24 {
        let geometry: Geometry = random::geometry(turn, rng);
        let puzzle = random::proper(&geometry, rng);
        let (grade, rating) =
            (Rater::default().grade(&puzzle).unwrap(), Rater::default().rate(&puzzle).unwrap());
        let tenths = rating.er.tenths();
        assert!(
            if grade.level == Level::Easy { tenths <= 23 } else { tenths >= 17 },
            "{grade:?} {rating}"
        );
    }
}

/// Each published ER, with how many tenths ours is from it.
fn errors(name: &str, count: usize) -> Vec<(u8, u8)> {
    let error = |line: &str| {
        let (cells, published) = line.split_once(' ').unwrap();
        let published =
            published.split('/').next().unwrap().parse::<Difficulty>().unwrap().tenths();
        (published, published.abs_diff(Rater::default().rate(&puzzle(cells)).unwrap().er.tenths()))
    };
    read(shared(&format!("puzzles/{name}"))).lines().take(count).map(error).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn ratings_agree_with_published_ones() {
    let (patterns, chains): (Vec<_>, Vec<_>) =
        errors("rated.txt", usize::MAX).into_iter().partition(|&(er, _)| er <= 62);
    let within = |errors: &[(u8, u8)], tenths| {
        errors.iter().filter(|error| error.1 <= tenths).count() as f64 / errors.len() as f64
    };
    assert!(within(&patterns, 0) >= 0.99 && within(&chains, 1) >= 0.97);
}

#[test]
#[ignore = "needs ../shared"]
fn nested_ratings_are_close_to_published_ones() {
    assert!(errors("rated-hard.txt", 8).iter().all(|&(er, error)| er > 100 && error <= 3));
}
