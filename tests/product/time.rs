//! A time limit gives "unknown" and never a wrong answer, and a verdict does not wait for its report.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common;

const JIGSAW: &str = "tests/faults/timeout-jigsaw.json";
const TYPO: &str = "tests/faults/25x25-typo.txt";
const HARDEST: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const NO_TIME: &str = "0.000000001";

#[test]
fn long_work_ends_as_unknown() {
    let [empty, large] = [81, 625].map(|cells| ".".repeat(cells));
    for args in [
        &["explain", JIGSAW, "--techniques", "all"][..],
        &["rate", HARDEST],
        &["explain", &empty, "--limit", "0"],
        &["solve", &empty, "--euler-sum"],
        &["hint", &large, "--find", "nested-forcing-net"],
        &["hint", &large, "--find", "forcing-chain"],
        &["hint", &large, "--find", "mutant-fish"],
        &["generate", "--size", "25", "--jigsaw", "--level", "extreme", "--seed", "1"],
    ] {
        let run = common::run(&[args, &["--timeout", "0.05"]].concat());
        assert_eq!(run.status, 3, "{args:?}: {run:?}");
    }
}

#[test]
fn a_finder_that_is_cut_short_is_not_taken_to_have_found_nothing() {
    let late = |args: &[&str]| {
        let input = ["puzzles/hard.txt", "--pick", "1", "--json", "--timeout", NO_TIME];
        let run = common::run(&[args, &input].concat());
        assert_eq!(run.status, 3, "{args:?}: {run:?}");
        run.json().remove(0)
    };
    assert_eq!(late(&["hint"])["outcome"], "unknown");
    assert_eq!(late(&["hint", "--find", "x-wing"])["outcome"], "unknown");
    assert_eq!(late(&["explain"])["complete"], false);
    let rating = late(&["rate"]);
    assert!(rating["unrated"] == "unknown" && rating["level"].is_null(), "{rating}");
}

#[test]
fn a_trace_that_was_not_checked_is_neither_valid_nor_wrong() {
    let trace = common::run(&["explain", "--json", "puzzles/first.txt"]).stdout;
    let run = common::pipe(&trace, &["verify", "--timeout", NO_TIME]);
    assert!(run.status == 3 && run.stdout.starts_with("unknown"), "{run:?}");
    assert_eq!(common::pipe(&trace, &["verify", "--timeout", "600"]).status, 0);
}

#[test]
fn a_verdict_comes_before_the_rest_of_its_report() {
    // The rest would take hours, and the timeout only ends a test that fails.
    let args = ["check", TYPO, "--exhaustive", "--limit", "2", "--timeout", "200"];
    let mut child = common::command().args(args).stdout(Stdio::piped()).spawn().unwrap();
    let (mut pipe, mut verdict) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    pipe.read_line(&mut verdict).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((verdict.as_str(), pipe.lines().count()), ("multiple: at least 2 solutions\n", 0));
}
