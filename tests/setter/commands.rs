//! `check` and `count --estimate`, as a user runs them.

use serde_json::json;
use whydoku::symmetry::{Shuffle, Symmetry};
use whydoku::{Geometry, Puzzle, Solver, Verdict};

use crate::common::{pipe, puzzle, read, run, shared, verdict_cases};
use crate::{WIKIPEDIA, clues};

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const MISTYPED: &str =
    "53..7....6..195....91....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const TWO_RECTANGLES: &str = ".3.4.4.3.2.1.1.2";

fn disguised(line: &str, seed: u64) -> String {
    let shuffled: Puzzle = Shuffle::seeded(&Geometry::classic(), seed).puzzle(&puzzle(line));
    let spell = |digit: &Option<_>| digit.map_or(".", |digit| &shuffled.symbols()[digit]);
    shuffled.givens().values().iter().map(spell).collect()
}

#[test]
fn reports_start_with_the_verdict_and_fit_80_columns() {
    for (line, count) in verdict_cases() {
        let report = run(&["check", &line]);
        let verdict = ["none", "unique", "multiple"][count.min(2) as usize];
        assert!(report.stdout.starts_with(verdict), "{report:?}");
        assert_eq!(report.status, i32::from(count != 1));
        assert!(report.stdout.lines().all(|line| line.chars().count() <= 80), "{report:?}");
        assert!(report.stdout.lines().count() < 80 && !report.stdout.contains('\x1b'));
    }
}

#[test]
fn a_unique_puzzle_keeps_its_solution_until_asked() {
    let report = run(&["check", WIKIPEDIA]).prose();
    for fact in ["Clues 30", "half turn", "Level easy", "22 clues", "cannot all go together"] {
        assert!(report.contains(fact), "{fact}: {report}");
    }
    let first_row = "5 3 4 | 6 7 8 | 9 1 2";
    assert!(!report.contains(first_row));
    assert!(run(&["check", "--show-solution", WIKIPEDIA]).prose().contains(first_row));
    let brief = run(&["check", "--brief", "--show-solution", WIKIPEDIA]);
    assert_eq!(brief.stdout, format!("unique: {SOLUTION}\n"));
}

#[test]
fn a_fault_is_drawn_argued_and_mended() {
    let report = run(&["check", MISTYPED]).prose();
    for part in
        ["cannot stand together", "From those alone", "Change r3c3 from 1 to 8. It is then easy"]
    {
        assert!(report.contains(part), "{part}: {report}");
    }
    let report = run(&["check", TWO_RECTANGLES]).prose();
    for part in ["4 solutions", "{12}", "2 independent groups", "Adding 2 clues", "is proved"] {
        assert!(report.contains(part), "{part}: {report}");
    }
    let report = run(&["check", &".".repeat(81)]).prose();
    for part in ["at least 100000 solutions", "e21", "fewer than 17 clues", "not proved"] {
        assert!(report.contains(part), "{part}: {report}");
    }
}

#[test]
fn json_has_the_fields_of_its_verdict() {
    let input = format!("{WIKIPEDIA}\n{MISTYPED}\n{}\n", ".".repeat(16));
    let reports = [WIKIPEDIA, MISTYPED, &".".repeat(16)]
        .map(|p| run(&["check", "--json", p]).json().remove(0));
    let [unique, none, multiple] = &reports;
    assert_eq!((&unique["format"], &unique["verdict"]), (&json!(1), &json!("unique")));
    assert_eq!((&unique["solution"][2], &unique["level"]), (&json!(4), &json!("easy")));
    assert_eq!(unique["redundant"].as_array().unwrap().len(), 22);

    let clue = |digit| json!({"row": 3, "col": 3, "digit": digit});
    assert!(none["clash"].as_array().unwrap().contains(&clue(1)));
    assert_eq!(
        [&none["fixes"][1]["remove"], &none["fixes"][1]["add"]],
        [&json!([clue(1)]), &json!([clue(8)])]
    );

    assert_eq!((&multiple["count"], &multiple["count_is_exact"]), (&json!(288), &json!(true)));
    assert_eq!(multiple["ambiguous"][1], json!({"row": 1, "col": 2}));
    assert_eq!(multiple["fixes"][0]["proved_minimal"], true);

    let two = input.rsplit_once("\n.").unwrap().0;
    assert_eq!(pipe(two, &["check", "--json", "--details", "--threads", "2"]).json(), reports[..2]);
    let brief = json!({"format": 1, "verdict": "none", "count": 0, "count_is_exact": true});
    assert_eq!(pipe(two, &["check", "--json"]).json()[1], brief);
}

#[test]
fn a_collection_gets_a_line_each_and_a_summary() {
    let book = format!("{WIKIPEDIA}\n{MISTYPED}\n{}\n", disguised(WIKIPEDIA, 1));
    let checked = pipe(&book, &["check"]);
    assert_eq!(
        (checked.status, checked.stdout.as_str()),
        (1, "unique\nnone: no solution\nunique\n")
    );
    assert!(checked.stderr.contains("3 puzzles: 2 unique, 1 with none; look at 2"), "{checked:?}");
    assert_eq!(pipe(&format!("{book}{}\n", &WIKIPEDIA[1..]), &["check"]).status, 2);

    let repeats = book.replace(&format!("{MISTYPED}\n"), "");
    assert_eq!(pipe(&repeats, &["check"]).status, 0);
    let checked = pipe(&repeats, &["check", "--duplicates"]);
    assert_eq!(
        (checked.status, checked.stdout.as_str()),
        (1, "unique\nunique; duplicate of puzzle 1\n")
    );
    assert_eq!(pipe(&repeats, &["check", "--duplicates", "--json"]).json()[1]["duplicate_of"], 1);
}

#[test]
fn minimize_prints_a_puzzle() {
    let minimized = |flags: &[&str]| {
        puzzle(&run(&[&["check", "--minimize", WIKIPEDIA], flags].concat()).stdout)
    };
    let (free, symmetric) = (minimized(&[]), minimized(&["--keep-symmetry"]));
    assert_eq!(Symmetry::of(&symmetric), Symmetry::HalfTurn);
    for result in [free, symmetric] {
        assert!(clues(&result).len() < 30);
        assert_eq!(Solver::new().verdict(&result), Verdict::Unique);
    }
    assert_eq!(run(&["check", "--minimize", MISTYPED]).status, 1);
    let diagonal = run(&["check", "--minimize", "--diagonal", "1234341243212143"]);
    assert_eq!(pipe(&diagonal.stdout, &["check", "--brief"]).stdout, "unique\n");
}

#[test]
fn a_timeout_cuts_the_report_and_says_so() {
    let empty = ".".repeat(81);
    let report =
        run(&["check", "--json", "--limit", "0", "--timeout", "0.3", &empty]).json().remove(0);
    assert_eq!((&report["timed_out"], &report["fixes"]), (&json!(true), &json!([])));
    let estimate = run(&["count", "--estimate", "--timeout", "0.001", &empty]);
    assert_eq!((estimate.status, estimate.stdout.as_str()), (3, "unknown\n"));
}

#[test]
fn an_estimate_is_three_strings() {
    let report = run(&["count", "--estimate", "--json", &".".repeat(36)]).json().remove(0);
    let [low, estimate, high] = ["low", "estimate", "high"]
        .map(|key| report[key].as_str().unwrap().parse::<f64>().unwrap());
    assert!(low < estimate && estimate < high && (low..high).contains(&28_200_960.0), "{report}");
}

#[test]
#[ignore = "needs ../shared"]
fn only_the_planted_copies_are_duplicates_among_the_17_clue_puzzles() {
    let mut book = read(shared("puzzles/17-clue.txt"));
    let planted: Vec<_> = book.lines().map(str::to_owned).zip(1..).step_by(500).collect();
    let mut expected = "unique\n".repeat(49_158);
    for (line, number) in planted {
        book += &format!("{}\n", disguised(&line, number));
        expected += &format!("unique; duplicate of puzzle {number}\n");
    }
    assert!(pipe(&book, &["check", "--duplicates"]).stdout == expected);
}
