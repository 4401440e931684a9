//! From the command line's inputs to a stream of puzzles.

use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, bail};
use clap::Args;
use whydoku::board::BoxShape;
use whydoku::format::{Entry, Format, MarksKind, ReadOptions, Reader};

use crate::diagnostic::Unreadable;

#[derive(Args, Clone)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// A file, the puzzle itself, or - for standard input [default: -]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<String>,
    /// Take only the Nth puzzle, from 1
    #[arg(long, value_name = "N")]
    pub pick: Option<NonZeroUsize>,
    /// The input's format [default: told from the content]
    #[arg(long, value_name = "FORMAT")]
    pub from: Option<Format>,
    /// Boxes H rows high and W wide; 1xN is a Latin square [default: the squarest]
    #[arg(long = "box", value_name = "HxW", value_parser = box_shape)]
    pub box_shape: Option<BoxShape>,
    /// Jigsaw regions: a file, or one label a cell
    #[arg(long, value_name = "MAP", conflicts_with = "box_shape")]
    pub regions: Option<String>,
    /// Both long diagonals hold each digit once too
    #[arg(long)]
    pub diagonal: bool,
    /// The four Windoku windows hold each digit once too
    #[arg(long)]
    pub windoku: bool,
    /// The alphabet in order, such as ABCD [default: inferred]
    #[arg(long, value_name = "CHARS")]
    pub symbols: Option<String>,
    /// What candidate lists are: rules, all or notes [default: by the format]
    #[arg(long, value_name = "KIND")]
    pub marks: Option<MarksKind>,
}

/// A puzzle, or the reason that it could not be read.
pub type Item = Result<Entry, Box<Unreadable>>;

impl InputArgs {
    /// The puzzles of all the inputs, in order, read as they are asked for.
    pub fn open(&self) -> anyhow::Result<Box<dyn Iterator<Item = Item>>> {
        let options = self.read_options()?;
        let standard_input = ["-".to_owned()];
        let inputs = if self.inputs.is_empty() { &standard_input[..] } else { &self.inputs };
        let sources: Vec<_> = inputs.iter().map(|input| source(input)).collect::<Result<_, _>>()?;
        let mut items = sources.into_iter().flat_map(move |(source, bytes)| {
            let locate = move |error| Box::new(Unreadable { source: source.clone(), error });
            Reader::new(bytes, options.clone()).map(move |entry| entry.map_err(&locate))
        });
        let Some(pick) = self.pick else { return Ok(Box::new(items)) };
        let skipped = items.by_ref().take(pick.get() - 1).count();
        let picked =
            items.next().with_context(|| format!("--pick {pick}: the input has only {skipped}"))?;
        Ok(Box::new(std::iter::once(picked)))
    }

    fn read_options(&self) -> anyhow::Result<ReadOptions> {
        let mut options = ReadOptions::default();
        options.from = self.from;
        options.box_shape = self.box_shape;
        options.diagonal = self.diagonal;
        options.windoku = self.windoku;
        options.symbols = self.symbols.clone();
        options.marks = self.marks;
        options.regions = match &self.regions {
            Some(path) if Path::new(path).exists() => {
                Some(fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?)
            }
            map => map.clone(),
        };
        Ok(options)
    }
}

/// An input's name for messages, and its bytes.
fn source(input: &str) -> anyhow::Result<(String, Box<dyn Read>)> {
    if input == "-" {
        if io::stdin().is_terminal() {
            bail!("no puzzle given: name a file, or paste the puzzle in quotes after the command");
        }
        return Ok(("standard input".to_owned(), Box::new(io::stdin())));
    }
    let could_be_cells = input.chars().count() >= 16 && !input.contains('/');
    match File::open(input) {
        Ok(file) => Ok((input.to_owned(), Box::new(file))),
        Err(_) if could_be_cells => {
            Ok(("the argument".to_owned(), Box::new(Cursor::new(input.to_owned()))))
        }
        Err(error) => Err(error).with_context(|| format!("cannot read {input}")),
    }
}

fn box_shape(text: &str) -> Result<BoxShape, &'static str> {
    let parse = || {
        let (height, width) = text.split_once(['x', 'X', '×'])?;
        Some(BoxShape { height: height.parse().ok()?, width: width.parse().ok()? })
    };
    parse().ok_or("expected rows by columns, such as 2x3")
}
