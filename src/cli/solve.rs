//! `whydoku solve`

use anyhow::ensure;
use clap::{Args, ValueEnum};
use whydoku::format::{push_grid, push_line};
use whydoku::search::{Prepared, Solutions, TimedOut};
use whydoku::{Count, Solution, Solver, say};

use crate::args::limit;
use crate::batch::{Batch, Pace, Turn, puzzles};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

const LIMIT_ON_A_TERMINAL: u64 = 100;

const EXAMPLES: &str = "\
Examples:
  # Every solution
  whydoku solve puzzle.txt
  # One line for each puzzle
  whydoku solve --limit 1 --to line book.txt
  # A puzzle as the argument
  whydoku solve --diagonal 1...............";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArgs {
    /// The layout of a solution [default: line for a file of lines, else grid]
    #[arg(long, value_name = "LAYOUT")]
    to: Option<SolutionLayout>,
    /// Print only the first N solutions of each puzzle; 0 for all [default: 100 on a terminal]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Print only the sum of the solutions' top-left three-digit numbers
    #[arg(long, conflicts_with = "to")]
    euler_sum: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SolutionLayout {
    /// Rows with box borders, and an empty line after each solution
    Grid,
    /// One solution a line
    Line,
}

pub fn run(args: &SolveArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    session.check_format(args.to.is_some())?;
    let is_cut_by_default = session.on_terminal && !args.euler_sum;
    let limit = limit(args.limit, if is_cut_by_default { LIMIT_ON_A_TERMINAL } else { u64::MAX });
    let mut corner_sum = 0;
    let status = Batch::open(&args.input, session)?.answer(
        Pace::Quick,
        out,
        |entries| Prepared::each(&session.solver, &puzzles(entries)),
        |out, turn, prepared| {
            let is_for_reading = session.on_terminal && !turn.in_collection;
            let as_lines = turn.entry.format.is_one_per_line() && !is_for_reading;
            let layout = args.to.unwrap_or(if as_lines {
                SolutionLayout::Line
            } else {
                SolutionLayout::Grid
            });
            let wants_lines = layout == SolutionLayout::Line && !args.euler_sum && !session.json;
            if wants_lines && prepared.write_only_line(&mut out.text, turn.puzzle()) {
                return Ok(Status::Done);
            }
            let listing = Listing {
                turn,
                solutions: prepared.into_solutions(),
                limit,
                clock: session.solver.started(),
            };
            let count = if args.euler_sum {
                listing.add_corners(out, &mut corner_sum)?
            } else if session.json {
                listing.write_json(out)?
            } else {
                listing.write_text(out, layout)?
            };
            remark(out, turn, count)
        },
    )?;
    if args.euler_sum {
        let sum = (status != Status::Unknown).then_some(corner_sum);
        match sum {
            _ if status == Status::BadInput && corner_sum == 0 => {}
            _ if session.json => out.json(serde_json::json!({ "euler_sum": sum }))?,
            Some(sum) => out.line(sum),
            None => out.line("unknown"),
        }
    }
    Ok(status)
}

fn remark(out: &mut Output, turn: &Turn, count: Count) -> anyhow::Result<Status> {
    match count {
        Count::Exactly(0) => {
            if let Some(clash) = turn.puzzle().clash() {
                turn.note(
                    out,
                    say!("solve-clash", clash = clash.describe(turn.puzzle().symbols())),
                )?;
            }
        }
        Count::Exactly(_) => {}
        Count::AtLeast(listed) => {
            turn.note(out, say!("solve-cut", listed))?;
        }
        Count::Unknown(_) => {
            turn.note(out, say!("solve-unknown"))?;
            return Ok(Status::Unknown);
        }
    }
    Ok(Status::Done)
}

/// One puzzle's solutions on their way out.
struct Listing<'a> {
    turn: &'a Turn<'a>,
    solutions: Solutions,
    limit: u64,
    /// The search times only itself, and writing takes longer.
    clock: Solver,
}

impl Listing<'_> {
    /// Gives `write` each solution, and whether it is the first.
    fn stream(
        mut self,
        out: &mut Output,
        mut write: impl FnMut(&mut String, &Solution, bool),
    ) -> anyhow::Result<Count> {
        let mut listed = 0;
        while listed < self.limit {
            let is_about_to_search = self.solutions.size_hint() == (0, None);
            if is_about_to_search && listed > 0 {
                if self.clock.is_out_of_time() {
                    return Ok(Count::Unknown(listed));
                }
                out.flush()?
            } else {
                out.spill()?
            }
            match self.solutions.next() {
                Some(Ok(solution)) => write(&mut out.text, &solution, listed == 0),
                Some(Err(TimedOut)) => return Ok(Count::Unknown(listed)),
                None => return Ok(Count::Exactly(listed)),
            }
            listed += 1;
        }
        Ok(match self.solutions.has_more() {
            Ok(true) => Count::AtLeast(listed),
            Ok(false) => Count::Exactly(listed),
            Err(TimedOut) => Count::Unknown(listed),
        })
    }

    fn write_text(self, out: &mut Output, layout: SolutionLayout) -> anyhow::Result<Count> {
        let turn = self.turn;
        let indent = |is_first: bool| if turn.in_collection && !is_first { "  " } else { "" };
        let count = self.stream(out, |text, solution, is_first| {
            if layout == SolutionLayout::Line {
                text.push_str(indent(is_first));
                push_line(text, turn.puzzle(), solution);
            } else {
                push_grid(text, turn.puzzle(), solution);
            }
            text.push('\n');
        })?;
        match count {
            Count::Exactly(0) => out.line("-1"),
            Count::Unknown(listed) => out.line(format!("{}unknown", indent(listed == 0))),
            _ => {}
        }
        Ok(count)
    }

    /// Written by hand, because the list may be too long to hold.
    fn write_json(self, out: &mut Output) -> anyhow::Result<Count> {
        // The solutions are streamed into an object that is left open.
        out.json(())?;
        out.text.truncate(out.text.len() - "}\n".len());
        out.text.push(',');
        out.text.push_str(r#""solutions":["#);
        out.rest_of_line = r#"],"complete":false}"#;
        let count = self.stream(out, |text, solution, is_first| {
            text.push_str(if is_first { "" } else { "," });
            text.push_str(&serde_json::to_string(solution).expect("digits are plain numbers"));
        })?;
        out.line(format!(r#"],"complete":{}}}"#, count.is_exact()));
        Ok(count)
    }

    fn add_corners(self, out: &mut Output, sum: &mut u64) -> anyhow::Result<Count> {
        let turn = self.turn;
        ensure!(turn.puzzle().size() <= 9, say!("solve-sum-needs-decimals"));
        let count = self.stream(out, |_, solution, _| {
            *sum += solution.values()[..3]
                .iter()
                .fold(0, |number, digit| 10 * number + digit.get() as u64);
        })?;
        if let Count::Exactly(found @ (0 | 2..)) = count {
            turn.note(out, say!("solve-sum-takes-in", found))?;
        }
        Ok(count)
    }
}
