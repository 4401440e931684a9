//! The `sudoku` crate as a process of its own, to measure against.

use std::io::{BufWriter, Write};

use anyhow::{Result, anyhow, bail};
use sudoku::Sudoku;

pub const FLAG: &str = "--yardstick";

pub fn run(args: &[String]) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    match args {
        [job, limit, file] if job == "count" => {
            let limit = limit.parse()?;
            for line in std::fs::read_to_string(file)?.lines() {
                let puzzle = Sudoku::from_str_line(line).map_err(|error| anyhow!("{error}"))?;
                writeln!(out, "{}", puzzle.solutions_count_up_to(limit))?;
            }
        }
        _ => bail!("unknown job {args:?}"),
    }
    Ok(out.flush()?)
}
