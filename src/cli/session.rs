//! The flags that every command takes, and what they and the environment settle for a whole run.

use std::env;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{ArgAction, Args, ColorChoice};
use whydoku::render::{Page, Style};
use whydoku::search::Backend;
use whydoku::{Language, Solver, say};

use crate::terminal::{columns, wants_color};
use crate::values;

/// Prose is hard to read in longer lines, however wide the terminal is.
const WIDEST_PROSE: usize = 80;
/// More threads than this only use up memory.
const MOST_THREADS: usize = 256;

#[derive(Args)]
#[command(next_help_heading = "General")]
pub struct CommonArgs {
    /// Write one JSON object a puzzle, a line each
    #[arg(long, global = true)]
    pub json: bool,
    /// When to use colour; `auto` follows the terminal, NO_COLOR, CLICOLOR and CLICOLOR_FORCE
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    /// The language: en, es or ca [default: WHYDOKU_LANG, or on a terminal the locale]
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<String>,
    /// Threads to use; the output is the same for any number [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = values::from_one)]
    pub threads: Option<NonZeroUsize>,
    /// Answer "unknown" for a puzzle that takes longer than this
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::seconds)]
    pub timeout: Option<Duration>,
    /// Say more on standard error
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
    /// Print only errors on standard error
    #[arg(short, long, global = true, conflicts_with = "verbose")]
    pub quiet: bool,
}

pub struct Session {
    pub solver: Solver,
    pub json: bool,
    pub style: Style,
    pub on_terminal: bool,
    /// The language, if it was asked for by name.
    #[cfg_attr(
        not(feature = "serve"),
        expect(dead_code, reason = "only the page has another default")
    )]
    pub language: Option<Language>,
    threads: usize,
}

/// How a run went. Of several outcomes, the greatest is the exit status.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    No,
    Unknown,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::No => 1,
            Status::BadInput => 2,
            Status::Unknown => 3,
        })
    }
}

impl Session {
    pub fn new(args: &CommonArgs, language: Option<Language>) -> anyhow::Result<Self> {
        let backend = match env::var_os("WHYDOKU_SIMD").filter(|name| !name.is_empty()) {
            Some(name) => name.to_string_lossy().parse().context("WHYDOKU_SIMD")?,
            None => Backend::default(),
        };
        log::info!("searching with the {backend} back end");
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = args.threads.map_or_else(cores, usize::from).min(MOST_THREADS);
        let solver = Solver::new().with_backend(backend).with_threads(threads).sharing_threads();

        // Each stream decides for itself whether to paint, so `colored` must not.
        colored::control::set_override(true);
        let mut style = Style::default();
        style.columns = columns(io::stdout());
        style.width = style.columns.map_or(WIDEST_PROSE, |columns| WIDEST_PROSE.min(columns));
        style.color = wants_color(&io::stdout());
        Ok(Self {
            solver: args.timeout.map_or(solver, |timeout| solver.with_timeout(timeout)),
            json: args.json,
            style,
            on_terminal: io::stdout().is_terminal(),
            language,
            threads,
        })
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Refuses `--json` beside a `--to` that asks for something else.
    pub fn check_format(&self, wants_other: bool) -> anyhow::Result<()> {
        ensure!(!(self.json && wants_other), say!("usage-two-formats"));
        Ok(())
    }

    pub fn page(&self) -> Page {
        Page::new(self.style)
    }
}
