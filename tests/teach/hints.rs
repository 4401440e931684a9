//! `hint`, as a learner uses it.

use serde_json::{Value, json};

use crate::common::{Run, run};

const ORIGINAL: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn learner(position: &str, flags: &[&str]) -> Run {
    run(&[&["hint", "tests/cases/learner.txt", "--pick", position], flags].concat())
}

fn techniques(hint: &Value) -> Vec<&str> {
    hint["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["technique"].as_str().unwrap())
        .collect()
}

#[test]
fn a_hint_comes_by_degrees() {
    assert_eq!(learner("1", &[]).prose(), "Look at rows 5 and 8. For more, use --detail 2.");
    assert_eq!(
        learner("1", &["--detail", "2"]).prose(),
        "Look at rows 5 and 8: X-Wing on 3. For more, use --detail 3."
    );
    let full = learner("1", &["--detail", "3"]).prose();
    assert!(
        full.contains("Remove 3 from r6c6, r7c6 and r9c6. That leaves r6c6=1.")
            && full.contains("-3-")
    );
    let hint = &learner("1", &["--json"]).json()[0];
    assert_eq!((techniques(hint), &hint["mistakes"]), (vec!["x-wing", "naked-single"], &json!([])));
}

#[test]
fn a_mistake_is_named_at_its_cause_and_by_degrees() {
    let mistakes = |position| learner(position, &["--json"]).json()[0]["mistakes"].clone();
    assert_eq!(mistakes("2"), json!([{"row": 7, "col": 9, "digit": 4, "kind": "wrong-digit"}]));
    assert_eq!(
        mistakes("3"),
        json!([{"row": 9, "col": 9, "digit": 4, "kind": "missing-candidate"}])
    );
    assert_eq!(
        learner("2", &[]).prose(),
        "There is a mistake in your work. For more, use --detail 2."
    );
    assert!(learner("2", &["--detail", "2"]).prose().contains("in r7c9."));
    assert!(learner("3", &["--detail", "3"]).prose().ends_with("So r9c9 is 4."));
}

#[test]
fn jotted_marks_eliminate_nothing() {
    assert_eq!(learner("3", &["--json", "--marks", "notes"]).json()[0]["mistakes"], json!([]));
}

#[test]
fn questions_about_a_cell_get_their_own_answers() {
    assert!(learner("1", &["--cell", "r6c6"]).prose().ends_with("So r6c6 is 1."));
    assert_eq!(
        learner("1", &["--why-not", "r1c1=4"]).prose(),
        "r1c1 cannot be 4: row 1 has its 4 in r1c5."
    );
    assert_eq!(learner("1", &["--why-not", "r6c6=1"]).prose(), "It can: r6c6 is 1.");
    assert_eq!(techniques(&learner("1", &["--why-not", "r7c6=3", "--json"]).json()[0]), ["x-wing"]);
    for bad in
        [["--cell", "r10c1"], ["--why-not", "r1c1=0"], ["--why-not", "r1c1"], ["--find", "x-wong"]]
    {
        assert_eq!(learner("1", &bad).status, 2);
    }
}

#[test]
fn the_original_puzzle_tells_entries_from_givens() {
    let played = ORIGINAL.replacen("53.", "532", 1);
    assert!(run(&["hint", &played]).prose().contains("--givens"));
    let hint = &run(&["hint", &played, "--givens", ORIGINAL, "--json"]).json()[0];
    assert_eq!(hint["mistakes"], json!([{"row": 1, "col": 3, "digit": 2, "kind": "wrong-digit"}]));
    assert_eq!(run(&["hint", &ORIGINAL.replacen('5', "1", 1), "--givens", ORIGINAL]).status, 2);
}

#[test]
fn with_several_solutions_only_the_impossible_is_a_mistake() {
    let mistakes = |played| {
        run(&["hint", played, "--givens", "12..............", "--json"]).json()[0]["mistakes"]
            .clone()
    };
    assert_eq!(mistakes("1243............"), json!([]));
    assert_eq!(
        mistakes("12..2..........."),
        json!([{"row": 2, "col": 1, "digit": 2, "kind": "wrong-digit"}])
    );
}

#[test]
fn too_few_techniques_are_said_to_be_so() {
    assert!(learner("1", &["--techniques", "singles"]).prose().contains("go no further"));
}

#[test]
fn find_tells_the_simplest_few_and_how_to_get_the_rest() {
    let find = |flags: &[&str]| learner("1", &[&["--find", "aic"], flags].concat());
    let all = find(&["--json"]).json()[0]["steps"].as_array().unwrap().len();
    let rest = format!("For the other {}, use --all-steps", all - 3);
    assert!(find(&[]).prose().contains(&rest));
    assert_eq!(find(&["--all-steps"]).stdout.matches("\nAlternating Chain").count(), all);
}
