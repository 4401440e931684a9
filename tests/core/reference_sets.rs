//! Published puzzle sets, and their known answers.

use itertools::Itertools;

use crate::common::{read, run, shared};

#[test]
#[ignore = "needs ../shared"]
fn project_euler_96() {
    let file = shared("puzzles/euler96.txt");
    assert_eq!(run(&["solve", "--euler-sum", &file]).stdout, "24702\n");
    let (traces, solved) =
        (run(&["explain", "--json", &file]).json(), run(&["solve", "--json", &file]).json());
    assert_eq!(traces.len(), 50);
    assert!(
        traces
            .iter()
            .zip_eq(&solved)
            .all(|(trace, solved)| trace["solutions"] == solved["solutions"])
    );
}

#[test]
#[ignore = "needs ../shared"]
fn tdoku_counts() {
    let file = shared("puzzles/tdoku-counts.txt");
    let text = read(&file);
    let expected: Vec<_> = text.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert_eq!(run(&["count", &file]).stdout.lines().collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "needs ../shared"]
fn ambiguous_puzzles_add_up() {
    let counts = run(&["count", &shared("puzzles/ambiguous-4000.txt")]).stdout;
    assert_eq!(counts.lines().map(|count| count.parse::<u64>().unwrap()).sum::<u64>(), 6_006_221);
}

#[test]
#[ignore = "needs ../shared"]
fn hard_and_large_puzzles_are_unique() {
    for name in ["17-clue.txt", "top1465.txt", "hardest-375.txt"] {
        assert_eq!(run(&["check", &shared(&format!("puzzles/{name}"))]).status, 0, "{name}");
    }
    let file = shared("puzzles/16x16.txt");
    let text = read(&file);
    let expected: Vec<_> = text.lines().map(|line| line.split_once(' ').unwrap().1).collect();
    assert_eq!(run(&["solve", &file]).stdout.lines().collect::<Vec<_>>(), expected);
}
