//! Files from other programs and from bug reports, and what each must give.

use serde_json::{Value, json};

use crate::common::{Run, in_project, pipe, read, run, shared};

/// Each file that holds a rule outside its data, with a word of that rule and its count without it.
const UNREAD: [(&str, &str, u64); 7] = [
    ("fpuzzles-ruleset-diagonals.txt", "corner-to-corner", 59),
    ("fpuzzles-shaded-cells.txt", "shad", 46),
    ("sudokupad-metadata-rules.txt", "", 48),
    ("sudokupad-rules-array.json", "cage", 32),
    ("json-constraints.json", "constraints", 17),
    ("json-xv.json", "xv", 13),
    ("json-even.json", "even", 30),
];

fn on(file: &str, args: &[&str]) -> Run {
    run(&[args, &[&format!("tests/faults/{file}")]].concat())
}

fn as_line(grid: &Value) -> String {
    let symbol = |digit: &Value| if digit == 0 { ".".to_owned() } else { digit.to_string() };
    grid.as_array().map_or(String::new(), |digits| digits.iter().map(symbol).collect())
}

#[test]
fn a_rule_that_is_not_understood_is_owned_up_to() {
    for (file, word, count) in UNREAD {
        let counted = on(file, &["count", "-q"]);
        assert_eq!((counted.status, counted.stdout.trim()), (0, &*count.to_string()), "{file}");
        assert!(counted.stderr.starts_with("warning:"), "{file}: {counted:?}");
        assert!(counted.stderr.to_lowercase().contains(word), "{file}: {counted:?}");
        let checked = on(file, &["check"]);
        assert_eq!(checked.status, 3, "{file}");
        assert!(checked.prose().starts_with("unknown: "), "{file}: {checked:?}");
        assert!(checked.prose().ends_with(&format!("there are {count} solutions")), "{checked:?}");
        let ignoring = on(file, &["check", "--ignore-unread", "--brief"]);
        assert_eq!((ignoring.status, &*ignoring.stderr), (1, ""), "{file}");
    }
}

#[test]
fn every_json_answer_says_what_is_unread() {
    let stored = on("json-xv.json", &["convert", "--to", "json"]);
    let unread = stored.json()[0]["unread"].clone();
    assert!(unread[0].is_string(), "{stored:?}");
    for command in [
        "solve",
        "count",
        "count --estimate",
        "check",
        "check --brief",
        "check --minimize",
        "rate",
        "explain",
        "hint",
        "hint --find pointing",
        "convert",
    ] {
        let args: Vec<_> = command.split(' ').chain(["--json"]).collect();
        let answer = pipe(&stored.stdout, &args);
        assert_eq!(answer.json()[0]["unread"], unread, "{command}");
        assert!(answer.stderr.contains("warning: "), "{command}");
    }
    let verdict = &pipe(&stored.stdout, &["check", "--json"]).json()[0];
    assert_eq!((&verdict["verdict"], &verdict["fixes"]), (&json!("unknown"), &Value::Null));
}

/// A 4x4 whose source has a rule that was not understood.
fn with_unread(givens: &str, placed: &str) -> String {
    let grid = |text: &str| Vec::from_iter(text.chars().map(|c| c.to_digit(10).unwrap_or(0)));
    let (givens, placed) = (grid(givens), grid(placed));
    json!({"format": 1, "size": 4, "givens": givens, "placed": placed, "unread": ["Be kind"]})
        .to_string()
}

#[test]
fn one_solution_stands_with_a_warning_of_one_line() {
    let checked = pipe(&with_unread(".3.2..4..1..3.2.", "................"), &["check", "-q"]);
    assert_eq!((checked.status, checked.stderr.lines().count()), (0, 1), "{checked:?}");
    assert!(checked.stdout.starts_with("unique") && checked.stderr.contains("Be kind"));
}

#[test]
fn a_hint_blames_only_what_is_wrong_whatever_the_missing_rule() {
    let mistakes = |givens, placed, more: &[&str]| {
        let args = [&["hint", "--json"], more].concat();
        let hint = &pipe(&with_unread(givens, placed), &args).json()[0];
        (hint["outcome"].as_str().unwrap().to_owned(), hint["mistakes"].as_array().unwrap().len())
    };
    // Either 2 could be the wrong one.
    let (givens, either) = ("1...............", ".22.............");
    assert_eq!(mistakes(givens, either, &[]), ("unknown".to_owned(), 0));
    assert_eq!(mistakes(givens, either, &["--ignore-unread"]), ("mistake".to_owned(), 1));
    assert_eq!(mistakes(givens, ".1..............", &[]), ("mistake".to_owned(), 1));
    assert_eq!(mistakes("11..............", "................", &[]), ("unknown".to_owned(), 0));
}

#[test]
fn a_windoku_is_rated_and_explained_with_its_hidden_windows() {
    let file = "windoku-implied-houses.txt";
    assert_eq!(on(file, &["rate", "--se", "--windoku"]).stdout, "7.3/1.2/1.2\n");
    let trace = on(file, &["explain", "--windoku", "--json"]);
    assert_eq!(pipe(&trace.stdout, &["verify"]).status, 0);
    let trace = &trace.json()[0];
    assert_eq!(trace["puzzle"]["extra_houses"].as_array().unwrap().len(), 4);
    let steps = trace["steps"].as_array().unwrap().iter();
    let users: Vec<_> =
        steps.filter(|it| it["reason"].to_string().contains("hidden-window")).collect();
    assert!(!users.is_empty());
    assert!(users.iter().all(|step| step["text"].as_str().unwrap().contains("is a house too")));
}

#[test]
fn a_windoku_trace_that_does_without_hidden_windows_is_still_valid() {
    let verified = run(&["verify", "tests/fixtures/format-1/windoku-trace.json"]);
    assert_eq!(verified.status, 0, "{verified:?}");
}

#[test]
fn deleted_candidates_stay_deleted() {
    let text = read(in_project("tests/faults/deleted-candidates.txt"));
    let wrapped = pipe(&format!(":0000:x:{}::", text.trim()), &["convert", "--to", "json"]);
    assert_eq!(on("deleted-candidates.txt", &["convert", "--to", "json"]).json(), wrapped.json());
    let hint = on("deleted-candidates.txt", &["hint", "--detail", "3"]);
    assert!(hint.prose().contains("The candidate 2 was rubbed out of r1c7"), "{hint:?}");
}

#[test]
fn solo_walls_count_z_as_solo_reads_it() {
    let id = on("solo-writer-long-run.json", &["convert", "--to", "solo"]).stdout;
    assert!(id.ends_with(&format!(",zzt{}\n", "_".repeat(72))), "{id}");
}

/// The entries that say what is right in words have tests of their own.
#[test]
#[ignore = "needs ../shared"]
fn every_entry_of_the_manifest_is_right() {
    let manifest: Vec<Value> = serde_json::from_str(&read(shared("faults/manifest.json"))).unwrap();
    let is_right = |entry: &&Value| {
        let file = entry["file"].as_str().unwrap();
        let puzzles = on(file, &["convert", "--to", "json"]).json();
        let counts = on(file, &["count"]).stdout;
        if entry["unread"].is_string() {
            return puzzles.len() == 1 && (puzzles[0]["unread"].is_array() || counts == "1\n");
        }
        json!(Vec::from_iter(puzzles.iter().map(|it| as_line(&it["givens"])))) == entry["givens"]
            && as_line(&puzzles[0]["placed"]) == entry["placed"].as_str().unwrap_or_default()
            && puzzles.iter().all(|it| it["unread"].is_null())
            && counts == format!("{}\n", entry["count"]).repeat(puzzles.len())
    };
    let checked: Vec<_> = manifest.iter().filter(|entry| entry["right"].is_null()).collect();
    let wrong = checked.iter().filter(|entry| !is_right(entry)).map(|entry| &entry["file"]);
    assert_eq!((checked.len(), wrong.collect::<Vec<_>>()), (39, vec![]));
}
