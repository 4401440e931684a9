//! Solving and counting: beside the `sudoku` crate, at scale, and on awkward grids.

mod awkward;
mod scale;

use anyhow::{Result, ensure};

use crate::harness::Bench;

const SOLVE: &[&str] = &["solve", "--limit", "1"];
const COUNT: &[&str] = &["count"];

/// A set, its copies, our command, and how far the crate counts.
const JOBS: [(&str, usize, &[&str], &str); 4] = [
    ("17-clue.txt", 20, SOLVE, "2"),
    ("top1465.txt", 100, SOLVE, "2"),
    ("hardest-11.txt", 1, SOLVE, "2"),
    ("ambiguous-4000.txt", 1, COUNT, "100000000"),
];

pub fn run(bench: &Bench) -> Result<()> {
    for table in [beside_the_crate, scale::threads, scale::streaming, awkward::run] {
        table(bench)?;
        println!();
    }
    Ok(())
}

fn beside_the_crate(bench: &Bench) -> Result<()> {
    let on = |backend: &str, args: &[&str]| {
        let mut command = bench.whydoku(args);
        command.env("WHYDOKU_SIMD", backend).args(["--threads", "1"]);
        command
    };
    let mut backends = vec!["avx512", "avx2", "portable"];
    backends.retain(|backend| {
        on(backend, &["count", "................"]).output().is_ok_and(|run| run.status.success())
    });

    if !backends.contains(&"avx512") {
        println!("This processor has no AVX-512.\n");
    }
    println!("| Work | `sudoku` crate | {} |", backends.join(" | "));
    println!("| --- | --- |{}", " --- |".repeat(backends.len()));
    for (name, copies, args, limit) in JOBS {
        let input = bench.input(name, copies)?;
        let mut commands = vec![bench.yardstick(&["count", limit])?];
        commands.extend(backends.iter().map(|backend| on(backend, args)));
        for command in &mut commands {
            command.arg(&input.path);
        }
        let timings = bench.race(&mut commands)?;
        let (theirs, ours) = (&timings[0], &timings[1..]);
        let each = |seconds: f64| seconds * 1e6 / input.puzzles as f64;
        print!("| `{}` on {name} | {:.2} µs |", args.join(" "), each(theirs.seconds));
        for timing in ours {
            let expected = if args == COUNT { theirs } else { &ours[0] };
            ensure!(timing.output.lines().count() == input.puzzles, "{name}: answers are missing");
            ensure!(timing.output == expected.output, "{name}: the answers differ");
            print!(
                " {:.2} µs, **{:.1}x** |",
                each(timing.seconds),
                theirs.seconds / timing.seconds
            );
        }
        println!();
    }
    Ok(())
}
