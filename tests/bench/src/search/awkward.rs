//! Start-up, long lists, large grids and worst cases, all on one thread.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::harness::{Bench, Timing};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SPARSE: &str =
    "53..7.......1......9.....6.........3...8.........2.....6..........4.............9";
const WORST: &str = include_str!("../../../speed/worst.txt");

pub fn run(bench: &Bench) -> Result<()> {
    println!("| Work | Time |\n| --- | --- |");
    small_grids(bench)?;
    large_grids(bench)?;
    impossible_jigsaws(bench)
}

fn alone(bench: &Bench, args: &[&str]) -> Command {
    let mut command = bench.whydoku(args);
    command.args(["--threads", "1"]);
    command
}

fn median(bench: &Bench, command: Command) -> Result<Timing> {
    bench.race(&mut [command])?.pop().context("no timing")
}

fn row(work: &str, seconds: f64) {
    match seconds {
        ..1.0 => println!("| {work} | {:.1} ms |", seconds * 1e3),
        _ => println!("| {work} | {seconds:.2} s |"),
    }
}

fn small_grids(bench: &Bench) -> Result<()> {
    for job in ["solve", "explain"] {
        let timing = median(bench, bench.whydoku(&[job, EASY]))?;
        row(&format!("`{job}` on one easy puzzle, from start to exit"), timing.seconds);
    }

    let list = median(bench, alone(bench, &["solve", "--limit", "1000000", SPARSE]))?;
    let lines: Vec<&str> = list.output.lines().collect();
    ensure!(lines.len() == 1_000_000 && lines.is_sorted_by(|a, b| a < b), "a faulty list");
    row("A million sorted solutions of a sparse 9x9", list.seconds);

    let count = median(bench, alone(bench, &["count", &".".repeat(36)]))?;
    ensure!(count.output == "28200960\n", "the empty 6x6 has {}", count.output);
    row("`count` on the empty 6x6: 28,200,960", count.seconds);

    let grids = WORST.lines().filter(|line| !line.starts_with('#'));
    let mut checks: Vec<_> =
        grids.map(|line| alone(bench, &["check", "--brief", &line[..81]])).collect();
    let slowest = bench.race(&mut checks)?.iter().map(|timing| timing.seconds).fold(0.0, f64::max);
    row(&format!("`check --brief` on the slowest of {} hill-climbed grids", checks.len()), slowest);
    Ok(())
}

fn large_grids(bench: &Bench) -> Result<()> {
    let mut sparse = String::new();
    for name in ["16x16.txt", "25x25.txt"] {
        let input = bench.input(name, 1)?;
        let text = fs::read_to_string(&input.path)?;
        let solutions: Vec<_> = text.lines().filter_map(|line| line.split(' ').nth(1)).collect();
        let timing =
            bench.time_once(alone(bench, &["solve", "--limit", "2"]).arg(&input.path), 0)?;
        ensure!(timing.output.lines().eq(solutions.iter().copied()), "{name}: wrong solutions");
        let work = format!("Solving and proving uniqueness on {name}, for one puzzle");
        row(&work, timing.seconds / input.puzzles as f64);
        if sparse.is_empty() {
            let thin = |(index, mark)| if index % 5 == 0 { mark } else { '.' };
            sparse = solutions[0].chars().enumerate().map(thin).collect();
        }
    }
    for (name, grid) in [("a 16x16 with 52 clues", sparse), ("the empty 25x25", ".".repeat(625))] {
        let timing = bench.time_once(&mut alone(bench, &["solve", "--limit", "10", &grid]), 0)?;
        ensure!(timing.output.lines().count() == 10, "{name}: solutions are missing");
        row(&format!("The first ten solutions in order of {name}"), timing.seconds);
    }
    Ok(())
}

/// Regions tile the upper and the lower rows apart, but two cells of one column trade regions
/// across the divide, and so would have to hold the same digit. To see that takes counting.
fn impossible_jigsaws(bench: &Bench) -> Result<()> {
    for (size, status, answer) in [(9, 0, "0"), (25, 3, "unknown")] {
        let half = size / 2;
        let region = |row: usize, col: usize| match row.checked_sub(half) {
            None => (col * half + row) / size,
            Some(row) => half + (col * (size - half) + row) / size,
        };
        let label = |cell: usize| b'a' + region(cell / size, cell % size) as u8;
        let mut map: Vec<u8> = (0..size * size).map(label).collect();
        map.swap((half - 1) * size + half, half * size + half);
        let args = ["count", "--regions", str::from_utf8(&map)?, &".".repeat(size * size)];
        let timing = bench.time_once(&mut alone(bench, &args), status)?;
        ensure!(timing.output.trim() == answer, "the jigsaw has {}", timing.output);
        row(
            &format!("`count` on a {size}x{size} jigsaw with no solution: {answer}"),
            timing.seconds,
        );
    }
    Ok(())
}
