//! `solve`, `count` and `check`, as a user runs them.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;
use whydoku::board::PerCell;
use whydoku::{Geometry, Puzzle};

use crate::common::{command, in_project, naive, pipe, read, run, verdict_cases};

const EMPTY_4X4: &str = "................";

#[test]
fn the_jutge_cases_match_byte_for_byte() {
    for case in 1..=3 {
        let file = |ending: &str| read(in_project(&format!("tests/cases/jutge-{case}.{ending}")));
        let solved = pipe(&file("in"), &["solve"]);
        assert_eq!((solved.status, solved.stdout), (0, file("out")));
    }
}

#[test]
fn a_collection_gets_one_unindented_line_a_puzzle() {
    let solved = pipe(
        "1234341221434...\n11..............\n1234341221......\n12343412........\n",
        &["solve", "--limit", "2"],
    );
    let lines =
        ["1234341221434321", "-1", "1234341221434321", "1234341221434321", "  1234341223414123"];
    assert_eq!(solved.stdout.lines().collect::<Vec<_>>(), lines);
    assert!(solved.stderr.contains("puzzle 2 (line 2): the givens clash: r1c1 and r1c2"));
    assert!(solved.stderr.contains("puzzle 4 (line 4): the list is cut"));
    assert_eq!(solved.status, 0);
}

#[test]
fn a_list_that_just_fits_its_limit_is_complete() {
    let complete = |limit| {
        run(&["solve", "--json", "--limit", limit, EMPTY_4X4]).json()[0]["complete"].clone()
    };
    assert_eq!([complete("287"), complete("288")], [json!(false), json!(true)]);
}

#[test]
fn output_keeps_the_symbols() {
    let solved = run(&["solve", "--symbols", "🍎🍌🍇❤️", "🍎🍌🍇❤️🍇❤️🍎🍌🍌🍎❤️🍇...."]);
    assert_eq!(solved.stdout, "🍎🍌🍇❤️🍇❤️🍎🍌🍌🍎❤️🍇❤️🍇🍌🍎\n");
}

#[test]
fn flags_change_the_rules() {
    let count = |flags: &[&str]| run(&[&["count", EMPTY_4X4], flags].concat()).stdout;
    assert_eq!(count(&[]), "288\n");
    assert_eq!(count(&["--limit", "100"]), "100+\n");
    assert_eq!(count(&["--diagonal"]), "48\n");
    assert_eq!(count(&["--windoku"]), "168\n");
    assert_eq!(count(&["--box", "1x4"]), "576\n");
    let map = "aaababbbcccdcddd";
    let jigsaw = Geometry::jigsaw(&PerCell::new(map.chars().collect()).unwrap()).unwrap();
    let expected = naive::solutions(&Puzzle::empty(jigsaw), usize::MAX).len();
    assert!((1..288).contains(&expected));
    assert_eq!(count(&["--regions", map]), format!("{expected}\n"));
}

#[test]
fn an_endless_list_starts_at_once_and_a_closed_pipe_ends_it_quietly() {
    let mut solve = command();
    solve.args(["solve", &".".repeat(81)]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = solve.spawn().unwrap();
    let lines: Vec<_> = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .take(5000)
        .map(Result::unwrap)
        .collect();
    assert!(lines[0].starts_with("123456789456789123789123456214365897"));
    assert!(lines.len() == 5000 && lines.is_sorted_by(|a, b| a < b));
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn check_gives_a_verdict_and_a_status() {
    for (line, count) in verdict_cases() {
        let checked = run(&["check", "--brief", &line]);
        let verdict = ["none", "unique", "multiple"][count.min(2) as usize];
        assert!(checked.stdout.starts_with(verdict), "{line}: {checked:?}");
        assert_eq!(checked.status, i32::from(count != 1));
    }
    assert!(run(&["check", "1...1..........."]).prose().contains("r1c1 and r2c1 are both 1"));
}

#[test]
fn a_timeout_gives_unknown() {
    let counted = run(&["count", "--limit", "0", "--timeout", "0.05", &".".repeat(81)]);
    assert_eq!((counted.status, counted.stdout.as_str()), (3, "unknown\n"));
}

#[test]
fn a_bad_puzzle_is_located_and_the_rest_are_answered() {
    let counted = pipe("1234341221434...\n1234341221474...\n................\n", &["count"]);
    assert_eq!((counted.status, counted.stdout.as_str()), (2, "1\n288\n"));
    assert!(counted.stderr.contains("line 2, column 12"), "{}", counted.stderr);
}

#[test]
fn a_garbled_small_puzzle_is_never_passed_over() {
    let good = "1234341221434...\n";
    for bad in ["12343412214!4...\n", "12343412214...\n", "123434122143400\n"] {
        let counted = pipe(&[good, bad, good, bad].concat(), &["count"]);
        assert_eq!((counted.status, counted.stdout.as_str()), (2, "1\n1\n"), "{bad}");
        assert!(counted.stderr.contains("line 2,") && counted.stderr.contains("line 4,"), "{bad}");
    }
    assert_eq!(pipe(&["12343412214!4...\n", good].concat(), &["count"]).status, 2);
}

#[test]
fn threads_and_back_ends_change_nothing() {
    let cases = read(in_project("tests/cases/verdicts.txt"));
    let input =
        cases.lines().skip(2).map(|line| format!("{line}\n")).collect::<String>().repeat(40);
    let expected = pipe(&input, &["solve", "--threads", "1"]).stdout;
    assert_eq!(pipe(&input, &["solve", "--threads", "3"]).stdout, expected);
    let mut portable = assert_cmd::Command::from_std(command());
    portable
        .env("WHYDOKU_SIMD", "portable")
        .arg("solve")
        .write_stdin(input)
        .assert()
        .stdout(expected);
    portable.env("WHYDOKU_SIMD", "mmx").assert().code(2);
}
