//! From the command line's inputs to a stream of puzzles.

use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;
use whydoku::board::{BoxShape, Geometry, MAX_SIZE, MIN_SIZE, Position, Puzzle};
use whydoku::format::{Entry, Format, MarksKind, ReadOptions, Reader};
use whydoku::search::{Count, Solver};

use crate::diagnostic::Unreadable;

/// A note is not worth a long wait.
const BOX_CHECK_TIME: Duration = Duration::from_millis(500);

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
    #[command(flatten)]
    pub rules: RuleArgs,
    /// What candidate lists are: rules, all or notes [default: by the format]
    #[arg(long, value_name = "KIND")]
    pub marks: Option<MarksKind>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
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
}

/// A puzzle, or the reason that it could not be read.
pub type Item = Result<Entry, Box<Unreadable>>;

impl InputArgs {
    /// The puzzles of all the inputs, in order, read as they are asked for.
    pub fn open(&self) -> anyhow::Result<Box<dyn Iterator<Item = Item>>> {
        let mut options = self.rules.read_options()?;
        (options.from, options.marks) = (self.from, self.marks);
        let standard_input = ["-".to_owned()];
        let inputs = if self.inputs.is_empty() { &standard_input[..] } else { &self.inputs };
        let sources: Vec<_> = inputs.iter().map(|input| source(input)).collect::<Result<_, _>>()?;
        let mut items = sources
            .into_iter()
            .flat_map(move |(source, bytes)| {
                let locate = move |error| Box::new(Unreadable { source: source.clone(), error });
                Reader::new(bytes, options.clone()).map(move |entry| entry.map_err(&locate))
            })
            .map(|item| item.map(with_note_on_tall_boxes));
        let Some(pick) = self.pick else { return Ok(Box::new(items)) };
        let skipped = items.by_ref().take(pick.get() - 1).count();
        let picked =
            items.next().with_context(|| format!("--pick {pick}: the input has only {skipped}"))?;
        Ok(Box::new(std::iter::once(picked)))
    }

    /// The number of puzzles, if every input is a file that can be read a second time.
    pub fn count_in_files(&self) -> Option<usize> {
        let are_files = !self.inputs.is_empty()
            && self
                .inputs
                .iter()
                .all(|input| input != "-" && std::path::Path::new(input).is_file());
        are_files.then(|| self.open().ok()).flatten().map(Iterator::count)
    }
}

impl RuleArgs {
    /// An empty grid with these rules. Unless it is given, the size is whichever they fit.
    pub fn blank_puzzle(&self, size: Option<usize>) -> anyhow::Result<Puzzle> {
        let options = self.read_options()?;
        let blank = |size: usize| {
            let entry = Reader::new(".".repeat(size * size).as_bytes(), options.clone())
                .next()
                .context("the grid has no cells")?;
            Ok(entry
                .map_err(|error| anyhow::anyhow!("{}", error.message()))?
                .position
                .puzzle()
                .clone())
        };
        let others = (MIN_SIZE..=MAX_SIZE).filter(|_| size.is_none());
        blank(size.unwrap_or(9))
            .or_else(|error| others.map(blank).find_map(Result::ok).ok_or(error))
    }

    fn read_options(&self) -> anyhow::Result<ReadOptions> {
        let mut options = ReadOptions::default();
        options.box_shape = self.box_shape;
        options.diagonal = self.diagonal;
        options.windoku = self.windoku;
        options.symbols = self.symbols.clone();
        options.regions = self.regions.as_deref().map(region_map).transpose()?;
        Ok(options)
    }
}

/// The text of `--regions`, which is a file or the map itself.
fn region_map(argument: &str) -> anyhow::Result<String> {
    match fs::read(argument) {
        Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
        Err(_) if !looks_like_path(argument) => Ok(argument.to_owned()),
        Err(error) => {
            Err(error).with_context(|| format!("--regions: cannot read {}", shown(argument)))
        }
    }
}

/// An input's name for messages, and its bytes.
fn source(input: &str) -> anyhow::Result<(String, Box<dyn Read>)> {
    if input == "-" {
        if io::stdin().is_terminal() {
            bail!(
                "no puzzle given: name a file, paste the puzzle in quotes after the command, or type it in with `whydoku play --edit`"
            );
        }
        return Ok(("standard input".to_owned(), Box::new(io::stdin())));
    }
    match File::open(input) {
        Ok(file) => Ok((shown(input), Box::new(file))),
        Err(_) if !looks_like_path(input) || input.parse::<Position>().is_ok() => {
            Ok(("the argument".to_owned(), Box::new(Cursor::new(input.to_owned()))))
        }
        Err(error) => Err(error).with_context(|| format!("cannot read {}", shown(input))),
    }
}

/// Whether an argument that names no file was meant to, and is not a faulty puzzle or a link.
fn looks_like_path(argument: &str) -> bool {
    if argument.contains([':', '?', '\n', '[', '{']) && !argument.contains('\\') {
        return false;
    }
    let is_word = |text: &str| text.len() >= 2 && text.chars().all(|c| c.is_ascii_lowercase());
    let path = Path::new(argument);
    let has_extension = path.extension().and_then(|ending| ending.to_str()).is_some_and(is_word);
    let is_mostly_letters = 2 * argument.matches(char::is_alphabetic).count() > argument.len();
    argument.chars().count() < 16
        || has_extension
        || is_mostly_letters && argument.contains(['/', '\\', '-', '_'])
}

/// A name without the control characters that could steer a terminal.
fn shown(name: &str) -> String {
    name.replace(char::is_control, "\u{fffd}")
}

/// Where the boxes were only assumed to be wide, says so if the puzzle needs tall ones.
#[inline]
fn with_note_on_tall_boxes(mut entry: Entry) -> Entry {
    if entry.boxes_are_assumed {
        entry.notes.extend(note_on_tall_boxes(entry.position.puzzle()));
    }
    entry
}

fn note_on_tall_boxes(wide: &Puzzle) -> Option<String> {
    let solver = Solver::new().with_timeout(BOX_CHECK_TIME);
    let is_quick = wide.size() <= 12 || wide.clash().is_some();
    (is_quick && solver.count(wide, 1) == Count::Exactly(0)).then_some(())?;
    let BoxShape { height, width } = wide.geometry().box_shape()?;
    let extra_houses = wide.geometry().extra_houses().map(|(_, cells)| cells.to_vec());
    let tall = Geometry::boxed(BoxShape { height: width, width: height }).ok()?;
    let tall = wide.clone().with_geometry(tall.with_houses(extra_houses).ok()?).ok()?;
    (solver.count(&tall, 1).found() > 0).then(|| {
        format!(
            "there is no solution with wide boxes ({height}x{width}), but there is with tall ones: \
             try --box {width}x{height}"
        )
    })
}

fn box_shape(text: &str) -> Result<BoxShape, &'static str> {
    let parse = || {
        let (height, width) = text.split_once(['x', 'X', '×'])?;
        Some(BoxShape { height: height.parse().ok()?, width: width.parse().ok()? })
    };
    parse().ok_or("expected rows by columns, such as 2x3")
}
