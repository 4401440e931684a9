//! `whydoku verify`

use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use serde_json::json;
use whydoku::format::Decoded;
use whydoku::say;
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
            Ok(trace) => trace.verify_in_time(session.solver),
            Err(error) => {
                out.error(error)?;
                status = Status::BadInput;
                continue;
            }
        };
        let Some(outcome) = outcome else {
            match session.json {
                true => out.json(json!({ "valid": null }))?,
                false => out.line(say!("verify-unknown")),
            }
            status = status.max(Status::Unknown);
            out.flush()?;
            continue;
        };
        match &outcome {
            Ok(summary) if session.json => {
                out.json(json!({ "valid": true, "steps": summary.steps() }))?
            }
            Ok(summary) => {
                out.line(say!("verify-valid", steps = summary.steps(), branches = summary.branches))
            }
            Err(fault) if session.json => {
                let step = if let Fault::Step(number, _) = fault { Some(number) } else { None };
                out.json(json!({ "valid": false, "step": step, "error": fault.to_string() }))?;
            }
            Err(fault) => out.line(say!("verify-wrong", fault = fault.to_string())),
        }
        status = status.max(if outcome.is_ok() { Status::Done } else { Status::No });
        out.flush()?;
    }
    Ok(status)
}

fn open(args: &VerifyArgs) -> anyhow::Result<impl BufRead> {
    let input: Box<dyn Read> = if args.trace.as_os_str() == "-" {
        ensure!(!io::stdin().is_terminal(), say!("verify-no-trace"));
        Box::new(files::standard_input()?)
    } else {
        Box::new(files::open(&args.trace)?)
    };
    // PowerShell's `>` writes UTF-16.
    Ok(BufReader::new(Decoded::open(input).with_context(|| say!("verify-unreadable"))?))
}
