//! The trace, as `explain` prints it.

use serde_json::json;

use crate::common::run;

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const TWO_SOLUTIONS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

#[test]
fn each_single_says_why() {
    let told = run(&["explain", EASY]).prose();
    assert!(told.contains("The only place for 8 in box 2 is r1c6: every other empty cell there sees the 8 in r3c3 or r5c4."), "{told}");
    assert!(told.contains("is the last empty cell of"));
    assert!(told.contains("Summary: 51 steps, 0 branches, depth 0."));
}

#[test]
fn branches_are_indented_and_their_solutions_merged() {
    let told = run(&["explain", TWO_SOLUTIONS]);
    assert!(told.stdout.starts_with("This puzzle has several solutions"));
    assert!(
        told.stdout.contains("\nSuppose r2c7=4") && told.stdout.contains("\n   1. "),
        "{}",
        told.stdout
    );
    assert!(
        told.prose().contains("2 solutions, sorted:")
            && told.prose().contains("2 branches, depth 1.")
    );

    let trace = &run(&["explain", "--json", TWO_SOLUTIONS]).json()[0];
    assert_eq!(trace["solutions"], run(&["solve", "--json", TWO_SOLUTIONS]).json()[0]["solutions"]);
    assert_eq!(trace["end"]["branches"][0]["assume"], json!({"row": 2, "col": 7, "digit": 4}));
    assert_eq!(trace["end"]["branches"][1]["end"]["kind"], "solved");
}

#[test]
fn a_drawing_fits_80_columns_and_needs_no_colour() {
    let plain = run(&["explain", "--grids", EASY]).stdout;
    assert!(plain.lines().all(|line| line.chars().count() <= 80));
    assert!(plain.contains("*8*") && plain.contains("([8])") && !plain.contains('\x1b'));

    let painted = run(&["explain", "--grids", "--color", "always", EASY]).stdout;
    let mut pieces = painted.split('\x1b');
    let unpainted: String = pieces
        .next()
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once('m').unwrap().1))
        .collect();
    assert_ne!(painted, plain);
    assert_eq!(unpainted, plain);
}

#[test]
fn one_step_can_be_drawn_alone() {
    let third = run(&["explain", "--step", "3", EASY]).stdout;
    assert!(third.starts_with("3. ") && third.contains(" r9 |") && !third.contains("Summary"));
    let missing = run(&["explain", "--step", "52", EASY]);
    assert!(missing.status == 2 && missing.stderr.contains("this solve has 51"));
}

#[test]
fn very_many_solutions_stop_at_a_stated_limit() {
    let empty = ".".repeat(81);
    let told = run(&["explain", &empty]);
    assert!(told.status == 0 && told.prose().contains("Stopped at the limit of 100 solutions"));
    let trace = &run(&["explain", "--json", "--limit", "3", &empty]).json()[0];
    assert_eq!(
        (trace["solutions"].as_array().unwrap().len(), &trace["complete"]),
        (3, &json!(false))
    );
}
