//! `verify`, on what `explain` writes and on what has been tampered with.

use serde_json::{Value, json};

use crate::common::{pipe, run, verdict_cases};

fn trace(args: &[&str]) -> Value {
    run(&[&["explain", "--json"], args].concat()).json().remove(0)
}

#[test]
fn whatever_explain_writes_is_valid() {
    let empty_16x16 = ".".repeat(256);
    let inputs: [&[&str]; 4] = [
        &["tests/cases/verdicts.txt"],
        &["tests/cases/learner.txt"],
        &["--limit", "2", &empty_16x16],
        &["--diagonal", "--symbols", "♠♥♦♣", "♠..............♥"],
    ];
    for input in inputs {
        let traces = run(&[&["explain", "--json"], input].concat()).stdout;
        let verified = pipe(&traces, &["verify"]);
        assert_eq!(
            (verified.status, verified.stdout.lines().count()),
            (0, traces.lines().count()),
            "{verified:?}"
        );
    }
}

#[test]
fn traces_stored_in_format_1_still_verify() {
    let verified = run(&["verify", "tests/fixtures/trace-format-1.jsonl"]);
    assert_eq!((verified.status, verified.stdout.matches("valid").count()), (0, 4));
}

#[test]
fn every_claim_is_checked() {
    let honest = trace(&[&verdict_cases()[4].0]);
    type Change = fn(&mut Value);
    let changes: [(Change, &str); 8] = [
        (|t| t["steps"][1]["placements"][0]["row"] = json!(25), "step 2: r25c"),
        (
            |t| drop(t["end"]["branches"].as_array_mut().unwrap().pop()),
            "not exactly the candidates",
        ),
        (|t| t["end"] = json!({"kind": "solved"}), "not solved"),
        (|t| t["end"] = json!({"kind": "contradiction"}), "names no cause"),
        (
            |t| {
                t["end"] = json!({"kind": "contradiction", "empty": {"cell": {"row": 1, "col": 2}}})
            },
            "not there",
        ),
        (|t| t["solutions"].as_array_mut().unwrap().reverse(), "in order"),
        (
            |t| (t["end"], t["solutions"]) = (json!({"kind": "limit"}), json!([])),
            "claims to be complete",
        ),
        (|t| t["verdict"] = json!("unique"), "verdict"),
    ];
    for (change, complaint) in changes {
        let mut changed = honest.clone();
        change(&mut changed);
        let verified = pipe(&changed.to_string(), &["verify"]);
        assert!(
            verified.status == 1 && verified.stdout.contains(complaint),
            "{complaint}: {verified:?}"
        );
    }
}

#[test]
fn what_is_not_a_trace_is_bad_input() {
    for text in ["", "{}", "1234", &"[".repeat(100_000), r#"{"format":1,"steps":["#] {
        let verified = pipe(text, &["verify"]);
        assert!(
            verified.status == 2
                && verified.stdout.is_empty()
                && verified.stderr.contains("not a trace")
        );
    }
}
