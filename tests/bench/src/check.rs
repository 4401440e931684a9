//! The setter's tools: full reports, the estimate, and whole collections.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::harness::Bench;

const CLASSIC_GRIDS: f64 = 6_670_903_752_021_072_936_960.0;

pub fn run(bench: &Bench) -> Result<()> {
    let time = |args: &[&str]| -> Result<_> {
        let mut command = bench.whydoku(args);
        command.args(["--threads", "1"]);
        Ok(bench.race(&mut [command])?.remove(0))
    };
    let cases =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases/verdicts.txt"))?;
    let cases = cases.lines().filter(|line| !line.starts_with('#'));
    let empty = ".".repeat(81);

    println!("| Full report on | Verdict | Time |\n| --- | --- | --- |");
    for puzzle in cases.filter_map(|line| line.split(' ').next()).chain([empty.as_str()]) {
        let timing = time(&["check", puzzle])?;
        let verdict = timing.output.lines().next().context("the report is empty")?;
        println!("| `{}…` | {verdict} | {:.0} ms |", &puzzle[..27], timing.seconds * 1e3);
    }

    println!("\n| Work | Result | Time |\n| --- | --- | --- |");
    let timing = time(&["count", "--estimate", &empty])?;
    let estimate: f64 = timing.output.split(' ').next().unwrap_or_default().parse()?;
    println!(
        "| `count --estimate` on the empty grid | {}, off by {:.1}% | {:.2} s |",
        timing.output.trim(),
        (estimate / CLASSIC_GRIDS - 1.0).abs() * 100.0,
        timing.seconds
    );
    for name in ["17-clue.txt", "hardest-11.txt"] {
        let input = bench.input(name, 1)?;
        let path = input.path.display().to_string();
        for args in [&["check"][..], &["check", "--duplicates"]] {
            let timing = time(&[args, &[&path]].concat())?;
            let unique = timing.output.lines().filter(|line| line.starts_with("unique")).count();
            ensure!(unique == input.puzzles, "{name}: not every puzzle is unique");
            let duplicates = timing.output.matches("duplicate").count();
            let found =
                if args.len() > 1 { format!(", {duplicates} duplicates") } else { String::new() };
            let each = timing.seconds * 1e6 / input.puzzles as f64;
            println!(
                "| `{}` on {name} | {unique} unique{found} | {each:.2} µs each |",
                args.join(" ")
            );
        }
    }
    Ok(())
}
