//! Rating and generating, on one thread.

use anyhow::Result;

use crate::harness::Bench;

const MINIMAL_PUZZLES: usize = 5000;

const TECHNIQUES: &str = "pointing claiming naked-pair hidden-pair naked-triple hidden-triple \
    x-wing swordfish skyscraper two-string-kite turbot-fish empty-rectangle xy-wing xyz-wing w-wing \
    unique-rectangle hidden-rectangle avoidable-rectangle unique-loop bug naked-quad hidden-quad \
    jellyfish finned-x-wing law-of-leftovers remote-pair simple-coloring";

pub fn rate(bench: &Bench) -> Result<()> {
    println!("| Set | `rate --se`, a puzzle | Times the crate's check |");
    println!("| --- | --- | --- |");
    for name in ["expert-500.txt", "top-200.txt"] {
        let (check, input) = (bench.seconds_to_check(name)?, bench.input(name, 1)?);
        let mut command = bench.whydoku(&["rate", "--se", "--threads", "1"]);
        command.arg(&input.path);
        let each = bench.race(&mut [command])?[0].seconds / input.puzzles as f64;
        println!("| {name} | {:.2} ms | {:.0} |", each * 1e3, each / check);
    }
    Ok(())
}

pub fn generate(bench: &Bench) -> Result<()> {
    let generate = |flags: &[&str]| {
        bench.whydoku(&[&["generate", "--threads", "1", "--seed", "1"], flags].concat())
    };
    let count = MINIMAL_PUZZLES.to_string();
    let timings = bench.race(&mut [
        bench.yardstick(&["generate", &count])?,
        generate(&["--minimal", "-n", &count]),
    ])?;
    let [theirs, ours] = [0, 1].map(|side| timings[side].seconds * 1e6 / MINIMAL_PUZZLES as f64);
    println!("| Request | Time |");
    println!("| --- | --- |");
    println!(
        "| A minimal 9x9 | {ours:.0} µs, **{:.1}x** the crate's rate ({theirs:.0} µs) |",
        theirs / ours
    );
    let requests: [&[&str]; 3] =
        [&["-n", "12", "--needs", "x-wing"], &["--size", "16"], &["--size", "25"]];
    for flags in requests {
        println!(
            "| `{}` | {:.2} s |",
            flags.join(" "),
            bench.time_once(&mut generate(flags), 0)?.seconds
        );
    }
    let mut slowest = (0.0, "");
    for id in TECHNIQUES.split_whitespace() {
        let seconds = bench.time_once(&mut generate(&["--needs", id]), 0)?.seconds;
        slowest = if seconds > slowest.0 { (seconds, id) } else { slowest };
    }
    println!(
        "| The slowest `--needs` of a medium or hard technique ({}) | {:.2} s |",
        slowest.1, slowest.0
    );
    Ok(())
}
