//! The app's requests, damaged at random: each gets an answer or an error.
//!
//! `WHYDOKU_ROUNDS` makes a longer run.

use std::panic::catch_unwind;
use std::time::Duration;

use rand::prelude::*;
use serde_json::{Value, json};
use whydoku::{Solver, web};

use crate::common::{in_project, random, read};

fn call(request: &Value, patience: Duration) -> Value {
    let reply = web::call(&request.to_string(), Solver::new().with_timeout(patience));
    serde_json::from_str(&reply).unwrap()
}

fn answer(request: &Value) -> Value {
    let mut reply = call(request, Duration::from_secs(600));
    assert!(reply["error"].is_null(), "{request}: {reply}");
    reply["answer"].take()
}

fn sound_requests() -> Vec<Value> {
    let cells = json!([{ "row": 1, "col": 1 }, { "row": 2, "col": 1 }]);
    let candidate = json!({ "row": 1, "col": 1, "digit": 2 });
    let make = json!({ "size": 4, "seed": 1, "variant": "killer" });
    let progress = json!({ "now": 1_000_000, "note": ["x-wing", "wrong"] });
    let deal = json!({ "drill": { "technique": "pointing", "progress": progress, "seed": 1 } });
    let source = json!({ "new": make });
    let assign = json!({ "assign": { "title": "a", "help": "hints", "source": source, "count": 2, "base": "" } });
    let code = &answer(&assign)["code"];
    let effort =
        json!({ "is_done": true, "seconds": 5, "hints": 1, "misses": 0, "entered": [candidate] });
    let said =
        json!(["help", { "claims": [{ "candidate": candidate, "is_placed": false }] }, "show"]);
    let mut requests = vec![
        json!({ "answer": { "technique": "pointing", "sheet": answer(&deal)["sheet"], "is_named": true, "said": said } }),
        json!({ "report": { "code": code, "name": "b", "efforts": [effort, null] } }),
        json!({ "worksheet": { "code": code } }),
        json!({ "lesson": { "technique": "x-wing" } }),
        json!({ "make": make }),
        json!({ "progress": progress }),
        deal,
        assign,
    ];
    let texts = [".3.2..4..1..3.2.".to_owned(), read(in_project("puzzles/first.txt"))];
    let sources = texts.map(|text| json!({ "read": { "text": text } }));
    for source in sources.into_iter().chain([json!({ "make": make })]) {
        let sheet = &answer(&source)["sheet"];
        let moves = json!([{ "pen": 1 }, { "centre": 2 }, "automatic", "erase", "colour"]);
        let edits = json!([{ "give": 1 }, { "draw": ["cage", 5] }, { "blank": 6 }, "region"]);
        let tasks = json!(["hint", "find-mistakes", { "why-not": candidate }, { "know": "easy" }]);
        for (kind, actions) in [("move", moves), ("edit", edits)] {
            for action in actions.as_array().unwrap() {
                let request = json!({ kind: { "sheet": sheet, "cells": cells, "action": action } });
                requests.push(json!({ "save": { "sheet": answer(&request)["sheet"] } }));
                requests.push(request);
            }
        }
        let ask = |task| json!({ "ask": { "sheet": sheet, "task": task } });
        requests.extend(tasks.as_array().unwrap().iter().map(ask));
        requests.push(json!({ "watch": { "sheet": sheet } }));
        requests.push(json!({ "check": { "sheet": sheet, "is_in_full": true } }));
    }
    requests
}

/// A value somewhere inside another, most often a leaf.
fn part<'a>(value: &'a mut Value, rng: &mut impl Rng) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|it| it.len()));
    if count.unwrap_or(0) == 0 || rng.random_ratio(1, 12) {
        return value;
    }
    let child = match value {
        Value::Array(items) => items.choose_mut(rng),
        _ => value.as_object_mut().unwrap().values_mut().choose(rng),
    };
    part(child.unwrap(), rng)
}

#[test]
fn a_damaged_request_never_panics() {
    let rounds = std::env::var("WHYDOKU_ROUNDS").map_or(500, |it| it.parse().unwrap());
    let (requests, mut rng) = (sound_requests(), random::rng(1));
    requests.iter().for_each(|request| drop(answer(request)));
    let numbers = [0, 1, 2, 3, 4, 5, 9, 10, 26, 255, u32::MAX.into(), u64::MAX];
    let (mut answered, mut panics) = (0, Vec::new());
    for _ in 0..rounds {
        let [mut request, mut donor] = [(); 2].map(|()| requests.choose(&mut rng).unwrap().clone());
        for _ in 0..rng.random_range(1..4) {
            let place = part(&mut request, &mut rng);
            *place = match (&*place, rng.random_range(0..8)) {
                (Value::Number(_), 1..) => json!(numbers.choose(&mut rng)),
                (Value::Array(items), 1..) => {
                    json!(items.iter().cycle().take(rng.random_range(0..90)).collect::<Vec<_>>())
                }
                _ => part(&mut donor, &mut rng).clone(),
            };
        }
        match catch_unwind(|| call(&request, Duration::from_millis(200))) {
            Ok(reply) => answered += usize::from(reply["error"].is_null()),
            Err(_) => panics.push(request.to_string()),
        }
    }
    assert!(panics.is_empty(), "{}", panics.join("\n"));
    assert!(answered > rounds / 20, "the damage is too crude to reach the library");
}
