//! Predicted solving times.

use whydoku::Geometry;
use whydoku::rating::Rater;
use whydoku::symmetry::Shuffle;

use crate::common::{puzzle, random, read, shared};
use crate::ranks;

#[test]
fn every_shuffle_of_a_puzzle_takes_the_same_time() {
    let (rater, mut rng) = (Rater::default(), random::rng(6));
    for seed in 0..60 {
        let puzzle = random::proper(&Geometry::classic(), &mut rng);
        let shuffled = Shuffle::seeded(puzzle.geometry(), seed).puzzle(&puzzle);
        assert_eq!(rater.minutes(&shuffled).unwrap(), rater.minutes(&puzzle).unwrap());
    }
}

#[test]
#[cfg(feature = "cli")]
fn puzzles_are_made_for_a_range_of_minutes() {
    use crate::common::{pipe, run};

    for (range, low, high) in [("..2", 0.0, 2.0), ("5..7.5", 5.0, 7.5), ("15..", 15.0, f64::MAX)] {
        let made = run(&["generate", "-n", "4", "--seed", "1", "--minutes", range]).stdout;
        let lines = pipe(&made, &["rate", "--minutes"]).stdout;
        let minutes: Vec<f64> = lines.lines().map(|line| line.parse().unwrap()).collect();
        assert!(
            minutes.len() == 4 && minutes.iter().all(|it| (low..=high).contains(it)),
            "{lines}"
        );
        assert_eq!(pipe(&made, &["rate", "--json"]).json()[0]["minutes"], minutes[0]);
    }
    let several = run(&["rate", "--minutes", "................"]);
    assert_eq!((several.status, several.stdout.trim()), (1, "multiple"));
}

#[test]
#[ignore = "needs ../shared"]
fn minutes_follow_peoples_times() {
    let (predicted, seconds): (Vec<f64>, Vec<f64>) = read(shared("puzzles/human-times.tsv"))
        .lines()
        .skip(1)
        .map(|line| {
            let fields: Vec<&str> = line.split('\t').collect();
            let minutes = Rater::default().minutes(&puzzle(fields[0])).unwrap();
            (f64::from(minutes), fields[1].parse::<f64>().unwrap())
        })
        .unzip();
    assert!(ranks::correlation(&predicted, &seconds) >= 0.68);
}
