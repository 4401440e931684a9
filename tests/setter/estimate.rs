//! The sampling estimate, against counts that are known.

use whydoku::diagnose::{Checker, Estimate, Finding};
use whydoku::{Geometry, Puzzle, Solver};

use crate::common::random;
use crate::{clues, edited};

fn covers(estimate: &Estimate, truth: f64) -> bool {
    (estimate.low.log10()..=estimate.high.log10()).contains(&truth.log10())
}

#[test]
fn the_empty_grid_is_within_two_percent() {
    let truth = 6_670_903_752_021_072_936_960_f64;
    let estimate = Checker::new().estimate(&Puzzle::empty(Geometry::classic())).unwrap();
    let printed: f64 = estimate.estimate.to_string().parse().unwrap();
    assert!((printed / truth - 1.0).abs() < 0.02 && covers(&estimate, truth), "{estimate}");
}

#[test]
fn few_solutions_are_counted() {
    let estimate = Checker::new().estimate(&Puzzle::empty(random::boxed(2, 2))).unwrap();
    assert_eq!(estimate.to_string(), "288 (exact)");
}

#[test]
fn intervals_cover_the_true_counts() {
    let (rng, mut tested, mut covered, mut bias) = (&mut random::rng(1), 0, 0, 0.0);
    for turn in 0..36 {
        let geometry = [random::boxed(2, 3), random::jigsaw(6, rng), Geometry::classic()];
        let original = random::proper(&geometry[turn % 3], rng);
        let puzzle = edited(&original, &clues(&original)[..3], &[]);
        let count = Solver::new().count(&puzzle, 100_000);
        let report = Checker::new().with_limit(2).diagnose(&puzzle).finding;
        if let (Finding::Multiple(report), true) = (report, count.is_exact() && count.found() > 150)
        {
            let (estimate, truth) = (report.estimate.unwrap(), count.found() as f64);
            tested += 1;
            covered += usize::from(covers(&estimate, truth));
            bias += 10f64.powf(estimate.estimate.log10()) / truth - 1.0;
        }
    }
    assert!(tested > 15 && covered * 100 >= tested * 85, "{covered} of {tested}");
    assert!((bias / tested as f64).abs() < 0.03, "{bias} over {tested}");
}
