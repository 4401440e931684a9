//! More threads, and more puzzles.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::harness::{Bench, peak_megabytes};

/// It has a clue for every digit, so that none can be counted together.
const MANY_SOLUTIONS: &str =
    "53..7....6..195.....8....6.........34.............2....6..........41...........7.";

pub fn threads(bench: &Bench) -> Result<()> {
    let path = |name, copies| Ok::<_, anyhow::Error>(bench.input(name, copies)?.path.into());
    let jobs: [(_, _, std::ffi::OsString); 4] = [
        ("check", "hardest-11.txt", path("hardest-11.txt", 1)?),
        ("check", "17-clue.txt", path("17-clue.txt", 10)?),
        ("count", "ambiguous-4000.txt", path("ambiguous-4000.txt", 1)?),
        ("count", "one puzzle with millions of solutions", MANY_SOLUTIONS.into()),
    ];
    println!("| Work | One thread | Two threads |\n| --- | --- | --- |");
    for (job, name, input) in jobs {
        let mut commands = ["1", "2"].map(|threads| bench.whydoku(&[job, "--threads", threads]));
        commands.iter_mut().for_each(|command| _ = command.arg(&input));
        let timings = bench.race(&mut commands)?;
        ensure!(timings[0].output == timings[1].output, "{name}: the answers differ");
        let (one, two) = (timings[0].seconds, timings[1].seconds);
        println!("| `{job}` on {name} | {one:.3} s | {two:.3} s, **{:.2}x** |", one / two);
    }
    Ok(())
}

pub fn streaming(bench: &Bench) -> Result<()> {
    let set = bench.input("17-clue.txt", 1)?;
    let text = fs::read(&set.path)?;
    println!("| Puzzles piped through `check` | Time | Each | Peak memory |");
    println!("| --- | --- | --- | --- |");
    for copies in [1_000_000, 10_000_000].map(|wanted: usize| wanted.div_ceil(set.puzzles)) {
        let (mut check, puzzles) = (bench.whydoku(&["check"]), copies * set.puzzles);
        let time = |command: &mut Command| pipe(command, &text, copies, puzzles);
        if let Some(release) = &bench.release {
            let work = format!("{puzzles} puzzles piped through `check`");
            release.race_by(&work, &check, |command| Ok(time(command)?.0))?;
        }
        let (seconds, peak) = time(&mut check)?;
        let peak = peak.map_or("unknown".into(), |mb| format!("{mb:.1} MB"));
        let each = seconds * 1e6 / puzzles as f64;
        println!("| {puzzles} | {seconds:.2} s | {each:.2} µs | {peak} |");
    }
    Ok(())
}

/// The seconds and the peak megabytes that `check` takes for so many copies of a text.
fn pipe(
    check: &mut Command,
    text: &[u8],
    copies: usize,
    puzzles: usize,
) -> Result<(f64, Option<f64>)> {
    let started = Instant::now();
    let mut child =
        check.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let reader = std::thread::spawn(|| {
        let (mut output, mut line, mut unique) = (BufReader::new(output), String::new(), 0);
        while output.read_line(&mut line).is_ok_and(|length| length > 0) {
            unique += usize::from(line.starts_with("unique"));
            line.clear();
        }
        unique
    });
    (0..copies).try_for_each(|_| input.write_all(text))?;
    // The process is alive for as long as its input is open.
    let peak = peak_megabytes(child.id());
    drop(input);
    ensure!(child.wait()?.success(), "check failed");
    let seconds = started.elapsed().as_secs_f64();
    ensure!(reader.join().ok() == Some(puzzles), "answers are missing");
    Ok((seconds, peak))
}
