//! Counts that take short cuts, against lists that take none.

use std::time::Duration;

use whydoku::search::Backend;
use whydoku::{Count, Geometry, Puzzle, Solver};

use crate::SPARSE;
use crate::common::{puzzle, random};

#[test]
fn a_large_count_is_the_length_of_the_sorted_list_on_any_threads() {
    let puzzle = puzzle(SPARSE);
    let list: Vec<_> = Solver::new().solutions(&puzzle).map(Result::unwrap).collect();
    assert!(list.is_sorted_by(|a, b| a < b));
    let total = list.len() as u64;
    assert!(total > 1 << 17, "{total} are too few to be counted in parts");
    for (backend, threads) in Backend::available().zip([3, 1, 2].into_iter().cycle()) {
        let solver = Solver::new().with_backend(backend).with_threads(threads);
        assert_eq!(solver.count(&puzzle, total + 1), Count::Exactly(total));
        assert_eq!(solver.count(&puzzle, total), Count::AtLeast(total));
    }
}

#[test]
fn a_count_stops_at_its_limit_exactly() {
    let puzzle = puzzle(SPARSE);
    for limit in (1..40).chain([1000, 1 << 17, (1 << 17) + 1]) {
        assert_eq!(Solver::new().with_threads(2).count(&puzzle, limit), Count::AtLeast(limit));
    }
}

#[test]
fn digits_that_no_clue_tells_apart_are_counted_together() {
    let count = |geometry, limit| Solver::new().count(&Puzzle::empty(geometry), limit);
    assert_eq!(count(random::boxed(2, 3), u64::MAX), Count::Exactly(28_200_960));
    assert_eq!(count(random::boxed(1, 6), u64::MAX), Count::Exactly(812_851_200));
    assert_eq!(count(Geometry::classic(), 1 << 33), Count::AtLeast(1 << 33));
}

#[test]
fn a_count_without_end_stops_at_the_time_limit() {
    let solver = Solver::new().with_threads(2).with_timeout(Duration::from_millis(200));
    for geometry in [Geometry::classic(), random::boxed(2, 4)] {
        let count = solver.count(&Puzzle::empty(geometry), u64::MAX);
        assert!(matches!(count, Count::Unknown(_)), "{count:?}");
    }
}
