//! However a true step is tampered with, `verify` accepts nothing that loses the solution.

#![no_main]

use std::sync::LazyLock;

use serde_json::Value;
use whydoku::trace::Step;
use whydoku::verify::TraceReader;
use whydoku::{Solution, Solver, format};

/// A trace of one step for each technique, and its puzzle's only solution.
static SAMPLES: LazyLock<Vec<(Value, Solution)>> = LazyLock::new(|| {
    let sample = |line| {
        let trace: Value = serde_json::from_str(line).unwrap();
        let position = format::from_json(&trace["puzzle"]).unwrap();
        (trace, Solver::new().unique_solution(position.puzzle()).unwrap())
    };
    include_str!("../fixtures/format-1/steps.jsonl").lines().map(sample).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = bytes.iter().map(|&byte| usize::from(byte));
    let (trace, solution) = &SAMPLES[choices.next().unwrap_or(0) % SAMPLES.len()];
    let mut trace = trace.clone();
    for _ in 0..8 {
        tamper(&mut trace["steps"][0], &mut choices);
    }
    let Some(Ok(saved)) = TraceReader::new(trace.to_string().as_bytes()).next() else { return };
    if saved.verify(Solver::new()).is_ok() {
        let step: Step = serde_json::from_value(trace["steps"][0].take()).unwrap();
        assert!(step.placements.iter().all(|placed| solution[placed.cell] == placed.digit));
        assert!(step.eliminations.iter().all(|gone| solution[gone.cell] != gone.digit));
    }
});

/// Walks down to some part, and changes it, drops it, repeats it or moves it.
fn tamper(value: &mut Value, choices: &mut impl Iterator<Item = usize>) -> Option<()> {
    let choice = choices.next()?;
    match value {
        Value::Number(number) => *number = (choice % 11).into(),
        Value::Bool(flag) => *flag ^= true,
        Value::Object(members) => {
            let index = choice % members.len();
            tamper(members.values_mut().nth(index)?, choices)?;
        }
        Value::Array(items) => {
            let index = choices.next()?.checked_rem(items.len())?;
            match choice % 8 {
                0 => drop(items.remove(index)),
                1 => items.push(items[index].clone()),
                2 => items.swap(0, index),
                _ => tamper(&mut items[index], choices)?,
            }
        }
        _ => {}
    }
    Some(())
}
