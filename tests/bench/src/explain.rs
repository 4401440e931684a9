//! Explaining, on one thread: how long it takes, and how many steps.

use anyhow::{Result, ensure};

use crate::harness::Bench;

/// Of the hardest set, every so many puzzles are timed, each in a process of its own.
const HARDEST_STRIDE: usize = 25;

pub fn run(bench: &Bench) -> Result<()> {
    println!("| Set | `explain`, a puzzle | Times the crate's check | Steps beyond singles |");
    println!("| --- | --- | --- | --- |");
    for name in ["expert-500.txt", "top-200.txt"] {
        let (check, input) = (bench.seconds_to_check(name)?, bench.input(name, 1)?);
        let explained =
            bench.time_once(bench.whydoku(&["explain", "--threads", "1"]).arg(&input.path), 0)?;
        let each = explained.seconds / input.puzzles as f64;
        let steps = steps_beyond_singles(&explained.output) as f64 / input.puzzles as f64;
        println!("| {name} | {:.1} ms | {:.0} | {steps:.2} |", each * 1e3, each / check);
    }

    let (input, mut times) = (bench.input("hardest-375.txt", 1)?, Vec::new());
    for pick in (1..=input.puzzles).step_by(HARDEST_STRIDE) {
        let mut command =
            bench.whydoku(&["explain", "--techniques", "all", "--pick", &pick.to_string()]);
        let explained = bench.time_once(command.arg(&input.path), 0)?;
        ensure!(explained.output.contains(" 0 branches"), "puzzle {pick} took a branch");
        times.push(explained.seconds);
    }
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "\n`--techniques all` on {} of hardest-375.txt: median {median:.2} s, worst {worst:.2} s",
        times.len()
    );
    Ok(())
}

/// Adds up the summaries' lines, such as "2  X-Wing (hard)".
fn steps_beyond_singles(output: &str) -> usize {
    let is_counted = |line: &&str| {
        ["(medium)", "(hard)", "(expert)", "(extreme)"].iter().any(|level| line.ends_with(level))
    };
    output
        .lines()
        .filter(is_counted)
        .filter_map(|line| line.split_whitespace().next()?.parse::<usize>().ok())
        .sum()
}
