//! `whydoku verify`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use serde_json::json;
use whydoku::verify::{Fault, SavedTrace};

use crate::output::Output;
use crate::session::{Session, Status};

const EXAMPLES: &str = "\
Examples:
  whydoku explain --json puzzles/first.txt > trace.json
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
    for trace in SavedTrace::read_all(&read(args)?) {
        let outcome = match trace {
            Ok(trace) => trace.verify(session.solver),
            Err(error) => {
                out.flush()?;
                log::error!("{error}");
                status = Status::BadInput;
                continue;
            }
        };
        match &outcome {
            Ok(summary) if session.json => {
                out.json(json!({ "valid": true, "steps": summary.steps() }))?
            }
            Ok(summary) => {
                out.line(format!("valid: steps {}, branches {}", summary.steps(), summary.branches))
            }
            Err(fault) if session.json => {
                let step = if let Fault::Step(number, _) = fault { Some(number) } else { None };
                out.json(json!({ "valid": false, "step": step, "error": fault.to_string() }))?;
            }
            Err(fault) => out.line(format!("wrong: {fault}")),
        }
        status = status.max(if outcome.is_ok() { Status::Done } else { Status::No });
    }
    Ok(status)
}

fn read(args: &VerifyArgs) -> anyhow::Result<String> {
    let bytes = if args.trace.as_os_str() == "-" {
        ensure!(
            !io::stdin().is_terminal(),
            "no trace given: name a file that `explain --json` wrote"
        );
        let mut bytes = Vec::new();
        io::Read::read_to_end(&mut io::stdin(), &mut bytes)
            .context("cannot read standard input")?;
        bytes
    } else {
        std::fs::read(&args.trace)
            .with_context(|| format!("cannot read {}", args.trace.display()))?
    };
    // PowerShell's `>` writes UTF-16, with a byte order mark.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
