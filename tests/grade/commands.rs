//! `rate`, `generate` and `convert --canonical`, as a user runs them.

use serde_json::json;

use crate::common::{pipe, run, verdict_cases};

#[test]
fn a_seed_means_the_same_on_every_machine() {
    let first = "9........1....4.6...8.....2..5...7..8...3.1...1.7.8...3...5..2.6....9.1...938....";
    let puzzles =
        |threads| run(&["generate", "-n", "300", "--seed", "7", "--threads", threads]).stdout;
    assert!(puzzles("1").starts_with(first));
    assert_eq!(puzzles("3"), puzzles("1"));
}

#[test]
fn what_is_generated_reads_back_with_its_rules() {
    let requests: [&[&str]; 5] = [
        &["--size", "7"],
        &["--jigsaw", "--diagonal"],
        &["--windoku"],
        &["--symbols", "WORD"],
        &["--box", "3x2"],
    ];
    for flags in requests {
        let made = run(&[&["generate", "-n", "3", "--seed", "1"], flags].concat());
        assert_eq!(pipe(&made.stdout, &["count"]).stdout, "1\n1\n1\n", "{flags:?}: {made:?}");
    }
}

#[test]
fn a_request_that_cannot_be_met_ends_with_status_3() {
    let requests: [&[&str]; 2] = [
        &["--size", "4", "--needs", "jellyfish", "--timeout", "0.3"],
        &["--size", "25", "--minimal"],
    ];
    for flags in requests {
        let made = run(&[&["generate"], flags].concat());
        assert!(
            made.status == 3 && made.stdout.is_empty() && made.stderr.starts_with("error: no "),
            "{made:?}"
        );
    }
}

#[test]
fn rate_tells_one_puzzle_in_full_and_a_collection_by_the_line() {
    let made = run(&["generate", "--needs", "x-wing", "--seed", "1"]).stdout;
    let told = pipe(&made, &["rate"]).prose();
    assert!(
        told.contains("Level: hard Hardest: X-Wing (x-wing)")
            && told.contains("Where singles run out"),
        "{told}"
    );
    // It also takes a hidden pair, which that scale puts above the X-Wing.
    let rated = &pipe(&made, &["rate", "--json"]).json()[0];
    assert_eq!(
        (&rated["level"], &rated["hardest"], &rated["er"]),
        (&json!("hard"), &json!("x-wing"), &json!(3.4))
    );

    let rated = pipe(&format!("{made}{}\n", verdict_cases()[4].0), &["rate", "--se"]);
    let lines: Vec<_> = rated.stdout.lines().collect();
    assert!(lines[0].starts_with("3.4/") && lines[1] == "multiple");
    assert_eq!(rated.status, 1);
}

#[test]
fn a_canonical_form_is_shared_by_relabelled_copies() {
    let original = verdict_cases().pop().unwrap().0;
    let disguised: String = original
        .chars()
        .rev()
        .map(|c| match c {
            '1' => '2',
            '2' => '1',
            other => other,
        })
        .collect();
    let forms = pipe(&format!("{original}\n{disguised}\n"), &["convert", "--canonical"]).stdout;
    assert_eq!(forms[..82], forms[82..]);
    assert_eq!(run(&["convert", "--canonical", "1..............."]).status, 2);
}
