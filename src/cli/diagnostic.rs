//! Notes and errors on standard error.

use std::fmt;
use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Renderer, Snippet};
use colored::Colorize;
use log::{Level, LevelFilter};
use textwrap::WordSplitter;
use whydoku::format::ReadError;
use whydoku::{say, text};

use crate::session::CommonArgs;
use crate::terminal::{columns, wants_color};

/// For a faulty line, where there is no terminal to ask.
const USUAL_WIDTH: usize = 100;

/// The target of a warning. It is logged as an error, so that `-q` does not hide it.
pub const WARNING: &str = "whydoku::warning";

pub fn start_logging(args: &CommonArgs) {
    let level = match args.verbose {
        _ if args.quiet => LevelFilter::Error,
        0 => LevelFilter::Warn,
        1 => LevelFilter::Info,
        _ => LevelFilter::Debug,
    };
    let color = wants_color(&io::stderr());
    let width = columns(io::stderr()).filter(|_| io::stderr().is_terminal());
    env_logger::Builder::new()
        .filter_module("whydoku", level)
        .parse_default_env()
        .format(move |out, record| {
            let label = match record.level() {
                Level::Error if record.target() == WARNING => {
                    text::label("diagnostic-warning").yellow().bold()
                }
                Level::Error => text::label("diagnostic-error").red().bold(),
                Level::Warn => text::label("diagnostic-note").yellow().bold(),
                Level::Info => "info".dimmed(),
                Level::Debug | Level::Trace => "debug".dimmed(),
            };
            let label = if color { label } else { label.clear() };
            let message = format!("{label}: {}", record.args());
            // Any lines after the first are the user's own text.
            let (prose, excerpt) = message.split_at(message.find('\n').unwrap_or(message.len()));
            let wrap = |width| {
                let words =
                    textwrap::Options::new(width).word_splitter(WordSplitter::NoHyphenation);
                textwrap::fill(prose, words.break_words(false))
            };
            writeln!(out, "{}{excerpt}", width.map_or_else(|| prose.to_owned(), wrap))
        })
        .init();
}

/// Where an input is from.
#[derive(Debug, Clone)]
pub enum Origin {
    StandardInput,
    Argument,
    /// Its name, fit to print.
    File(String),
}

/// A puzzle that could not be read, and the input that it is in.
#[derive(Debug, thiserror::Error)]
pub struct Unreadable {
    pub origin: Origin,
    pub error: ReadError,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fault = self.error.to_string();
        let message = match &self.origin {
            Origin::StandardInput => say!("diagnostic-in-standard-input", fault),
            Origin::Argument => say!("diagnostic-in-argument", fault),
            Origin::File(name) => say!("diagnostic-in-file", name, fault),
        };
        write!(f, "{message}{}", self.pointer().unwrap_or_default())
    }
}

impl Unreadable {
    /// The faulty line with a caret under the fault, to go below the message.
    fn pointer(&self) -> Option<String> {
        // The space gives a caret past the end of a short row something to point at.
        let line = format!("{} ", self.error.excerpt()?);
        let (at, c) = line.char_indices().nth(self.error.column() - 1)?;
        let snippet = Snippet::source(&line)
            .line_start(self.error.line())
            .annotation(AnnotationKind::Primary.span(at..at + c.len_utf8()));
        let report = [Group::with_level(annotate_snippets::Level::ERROR).element(snippet)];
        Some(format!(
            "\n{}",
            Renderer::plain()
                .term_width(columns(io::stderr()).unwrap_or(USUAL_WIDTH))
                .render(&report)
        ))
    }
}
