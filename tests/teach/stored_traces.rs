//! `verify`, on what `explain` writes and on what has been tampered with.

use serde_json::{Value, json};
use whydoku::verify::TraceReader;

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
    // The second has a step of each technique. Add fixtures; never edit one.
    for (name, traces) in [("traces", 4), ("steps", 51)] {
        let path = format!("tests/fixtures/format-1/{name}.jsonl");
        let verified = run(&["verify", &path]);
        assert_eq!((verified.status, verified.stdout.matches("valid").count()), (0, traces));
        assert_eq!(run(&["convert", "--json", &path]).json().len(), traces);
    }
}

#[test]
fn a_faulty_trace_does_not_hide_those_after_it() {
    let honest = trace(&["puzzles/first.txt"]);
    let verified = pipe(&format!("{honest:#}{{\"format\":\"}}\\\"\"}}\n{honest}"), &["verify"]);
    assert_eq!((verified.status, verified.stdout.matches("valid").count()), (2, 2), "{verified:?}");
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

#[test]
fn the_deepest_trace_is_read_on_a_small_stack() {
    // Three levels of JSON a branch; the lists in a step are read by other code.
    let branch = r#"{"kind":"branch","rule":{"cell":{"row":1,"col":1}},
        "branches":[{"assume":{"row":1,"col":1,"digit":1},"steps":[],"end":"#;
    let branches = format!(r#""end":{}{{}}{}"#, branch.repeat(640), "}]}".repeat(640));
    let arm = r#"[{"technique":"nishio","placements":[],"eliminations":[],"reason":{
        "kind":"refutation","assume":{"row":1,"col":1,"digit":1},"steps":"#;
    let arms = format!(r#""steps":{}[{{}}]{}"#, arm.repeat(640), "}}]".repeat(640));
    for (deep, innermost_fault) in [(branches, "`kind`"), (arms, "`technique`")] {
        let read = move || TraceReader::new(format!("{{{deep}}}").as_bytes()).next().unwrap();
        let reader = std::thread::Builder::new().stack_size(128 << 10).spawn(read).unwrap();
        let error = reader.join().unwrap().unwrap_err().to_string();
        assert!(error.contains(innermost_fault) && !error.contains("--json"), "{error}");
    }
}
