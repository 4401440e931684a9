//! `whydoku verify`

use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use encoding_rs::Encoding;
use serde_json::json;
use whydoku::text::counted;
use whydoku::verify::{Fault, TraceReader};

use crate::files;
use crate::output::Output;
use crate::session::{Session, Status};

const EXAMPLES: &str = "\
Examples:
  # Save a trace
  whydoku explain --json puzzle.txt > trace.json
  # Check it
  whydoku verify trace.json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct VerifyArgs {
    /// What `explain --json` wrote, or - for standard input
    #[arg(value_name = "TRACE", default_value = "-")]
    trace: PathBuf,
}

pub fn run(args: &VerifyArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let mut status = Status::Done;
    for trace in TraceReader::new(open(args)?) {
        let outcome = match trace {
            Ok(trace) => trace.verify(session.solver),
            Err(error) => {
                out.error(error)?;
                status = Status::BadInput;
                continue;
            }
        };
        match &outcome {
            Ok(summary) if session.json => {
                out.json(json!({ "valid": true, "steps": summary.steps() }))?
            }
            Ok(summary) => {
                let (steps, branches) =
                    (counted(summary.steps(), "step"), counted(summary.branches, "branch"));
                out.line(format!("valid: {steps}, {branches}"))
            }
            Err(fault) if session.json => {
                let step = if let Fault::Step(number, _) = fault { Some(number) } else { None };
                out.json(json!({ "valid": false, "step": step, "error": fault.to_string() }))?;
            }
            Err(fault) => out.line(format!("wrong: {fault}")),
        }
        status = status.max(if outcome.is_ok() { Status::Done } else { Status::No });
        out.flush()?;
    }
    Ok(status)
}

fn open(args: &VerifyArgs) -> anyhow::Result<Box<dyn BufRead>> {
    let input: Box<dyn Read> = if args.trace.as_os_str() == "-" {
        ensure!(
            !io::stdin().is_terminal(),
            "no trace given: name a file that `explain --json` wrote"
        );
        Box::new(io::stdin())
    } else {
        Box::new(files::open(&args.trace)?)
    };
    let mut input = BufReader::new(input);
    // PowerShell's `>` writes UTF-16, with a byte order mark.
    let Some((encoding, _)) = Encoding::for_bom(input.fill_buf().context("cannot read the trace")?)
    else {
        return Ok(Box::new(input));
    };
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).context("cannot read the trace")?;
    Ok(Box::new(Cursor::new(encoding.decode(&bytes).0.into_owned())))
}
