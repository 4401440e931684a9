//! Times variants inside one process, on one thread, and prints Markdown. See docs/performance.md.
//!
//! Usage: time-variants FOLDER [count] [check] [explain] [each]

use std::error::Error;
use std::time::Instant;

use serde_json::Value;
use whydoku::diagnose::Checker;
use whydoku::trace::Level;
use whydoku::{Explainer, Puzzle, Solver, Verdict};

/// A count is repeated for at least this many seconds, and its median taken.
const LEAST_TIME: f64 = 0.02;
/// What a hard puzzle takes Interactive Sudoku Solver, in milliseconds.
const HARD: f64 = 50.0;

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64(), result)
}

/// The value below which this share of them lie.
fn quantile(values: &[f64], share: f64) -> f64 {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

fn spread(seconds: &[f64]) -> String {
    let [median, most, worst] = [0.5, 0.9, 1.0].map(|share| 1e3 * quantile(seconds, share));
    format!("median {median:.2} ms, nine in ten within {most:.0} ms, worst {worst:.0} ms")
}

fn read(record: &Value) -> Puzzle {
    record["input"].as_str().and_then(|text| text.parse().ok()).expect("every puzzle is read")
}

fn count(corpus: &[Value], shows_each: bool) {
    let (mut times, mut ratios) = (Vec::new(), Vec::new());
    for (number, record) in corpus.iter().enumerate() {
        let mut runs = Vec::new();
        while runs.iter().sum::<f64>() < LEAST_TIME {
            let (seconds, count) = timed(|| Solver::new().count(&read(record), 2));
            assert_eq!(Some(count.found()), record["count"].as_u64().map(|count| count.min(2)));
            runs.push(seconds);
        }
        let (ours, theirs) = (quantile(&runs, 0.5), record["iss_ms"].as_f64());
        times.push(ours);
        ratios.extend(theirs.map(|theirs| (theirs, theirs / (1e3 * ours))));
        if shows_each {
            let reading = timed(|| read(record)).0;
            println!("count {number} {} {ours:.6} {reading:.6} {theirs:?}", record["format"]);
        }
    }
    println!("| Counting to 2, with reading | {} |", spread(&times));
    for least in [0.0, HARD] {
        let logs: Vec<f64> = ratios.iter().filter(|it| it.0 >= least).map(|it| it.1.ln()).collect();
        let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
        println!(
            "| Over the {} that take ISS {least} ms or more | {mean:.2} times its speed |",
            logs.len()
        );
    }
}

fn check(corpus: &[Value], shows_each: bool) {
    let time = |(number, record)| {
        let (seconds, _) = timed(|| Checker::new().diagnose(&read(record)));
        shows_each.then(|| println!("check {number} {seconds:.4}"));
        seconds
    };
    let times: Vec<f64> = corpus.iter().enumerate().map(time).collect();
    let quick = times.iter().filter(|&&seconds| seconds < 1.0).count();
    println!("| A full `check` | {}; {quick} of {} within 1 s |", spread(&times), times.len());
}

fn explain<'a>(records: impl Iterator<Item = &'a Value>, shows_each: bool) {
    let (mut times, mut unbranched, mut unforced) = (Vec::new(), 0, 0);
    for (number, puzzle) in records.map(read).enumerate() {
        if puzzle.size() != 9 || Solver::new().verdict(&puzzle) != Verdict::Unique {
            continue;
        }
        let (seconds, deduction) = timed(|| Explainer::new().explain(puzzle));
        let summary = deduction.trace.summary();
        let hardest = summary.techniques.keys().last().copied();
        let is_finished = summary.branches == 0 && deduction.cut.is_none();
        unbranched += usize::from(is_finished);
        unforced +=
            usize::from(is_finished && hardest.is_none_or(|it| it.level() < Level::Extreme));
        times.push(seconds);
        if shows_each || deduction.bug().is_some() {
            let (steps, branches, cut) = (summary.steps(), summary.branches, deduction.cut);
            println!("explain {number} {seconds:.3} {steps} {branches} {hardest:?} {cut:?}");
        }
    }
    println!("| `explain` | {} |", spread(&times));
    println!(
        "| Of {} | {unbranched} with no branch, {unforced} with no forcing step either |",
        times.len()
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (folder, words) =
        args.split_first().ok_or("usage: FOLDER [count] [check] [explain] [each]")?;
    let records = |name: &str| -> Result<Vec<Value>, Box<dyn Error>> {
        let text = std::fs::read_to_string(format!("{folder}/{name}.jsonl"))?;
        Ok(text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
    };
    let (corpus, drawn) = (records("corpus")?, records("drawn")?);
    let has = |word: &str| words.iter().any(|it| it == word);
    println!("| Work | Result |\n| --- | --- |");
    if has("count") {
        count(&corpus, has("each"));
    }
    if has("check") {
        check(&corpus, has("each"));
    }
    if has("explain") {
        explain(corpus.iter().chain(&drawn), has("each"));
    }
    Ok(())
}
