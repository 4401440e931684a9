//! The `sudoku` crate as a process of its own, to measure against.

use std::io::{BufWriter, Write};

use anyhow::{Result, anyhow, bail};
use sudoku::{Sudoku, Symmetry};

use crate::harness::Bench;

pub const FLAG: &str = "--yardstick";

impl Bench {
    /// The seconds that the crate takes to prove one puzzle of a set unique.
    pub fn seconds_to_check(&self, name: &str) -> Result<f64> {
        let (input, mut command) = (self.input(name, 50)?, self.yardstick(&["count", "2"])?);
        command.arg(&input.path);
        Ok(self.race(&mut [command])?[0].seconds / input.puzzles as f64)
    }
}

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
        [job, count] if job == "generate" => {
            for _ in 0..count.parse()? {
                writeln!(out, "{}", Sudoku::generate_with_symmetry(Symmetry::None).to_str_line())?;
            }
        }
        _ => bail!("unknown job {args:?}"),
    }
    Ok(out.flush()?)
}
