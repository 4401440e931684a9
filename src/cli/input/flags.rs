//! The inputs, and the flags that say how to read them.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, ensure};
use clap::{Args, ValueHint};
use whydoku::format::{Format, MarksKind};
use whydoku::say;

use super::items::Items;
use super::rules::RuleArgs;
use super::source;
use crate::doubt::{self, Correction};
use crate::values;

#[derive(Args, Clone)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// A file, the puzzle itself, or - for standard input [default: -]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    /// Take only the Nth puzzle, from 1
    #[arg(long, value_name = "N", value_parser = values::from_one)]
    pub pick: Option<NonZeroUsize>,
    /// The input's format, as `convert` names them [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = values::readable_format(), hide_possible_values = true)]
    pub from: Option<Format>,
    /// What candidate lists are [default: by the format]
    #[arg(long, value_name = "KIND", value_parser = values::marks())]
    pub marks: Option<MarksKind>,
    /// Take the rules that were understood to be all the rules
    #[arg(long)]
    ignore_unread: bool,
    /// Put right a cell that was misread from a picture: r3c7=4, or r3c7=0 for a blank
    #[arg(long, value_name = "CELL=DIGIT", value_delimiter = ',', value_parser = doubt::correction)]
    correct: Vec<Correction>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl InputArgs {
    /// The puzzles of all the inputs, in order, read as they are asked for.
    pub fn open(&self) -> anyhow::Result<Items> {
        let mut items = self.open_as_read()?;
        if self.correct.is_empty() {
            return Ok(items);
        }
        ensure!(!items.has_several(), say!("doubt-several"));
        let Some(item) = items.next() else { return Ok(items) };
        let mut entry = item?;
        for &(cell, digit) in &self.correct {
            entry.position = entry.position.corrected(cell, digit).context("--correct")?;
        }
        Ok(Items::only(Ok(entry)))
    }

    fn open_as_read(&self) -> anyhow::Result<Items> {
        let mut options = self.rules.read_options()?;
        (options.from, options.marks) = (self.from, self.marks);
        options.ignore_unread = self.ignore_unread;
        let lone =
            if self.inputs.is_empty() { Some("-".into()) } else { source::joined(&self.inputs) };
        let inputs = if lone.is_some() { lone.as_slice() } else { &self.inputs };
        let sources: Vec<_> =
            inputs.iter().map(|input| source::open(input)).collect::<Result<_, _>>()?;
        let mut items = Items::new(sources, &options);
        let Some(pick) = self.pick else { return Ok(items) };
        let skipped = items.by_ref().take(pick.get() - 1).count();
        let picked = items
            .next()
            .with_context(|| say!("input-pick-beyond", pick = pick.to_string(), found = skipped))?;
        Ok(Items::only(picked))
    }

    /// The same flags, for another input.
    pub fn instead(&self, input: impl Into<OsString>) -> Self {
        Self {
            inputs: vec![input.into()],
            pick: None,
            from: None,
            correct: Vec::new(),
            ..self.clone()
        }
    }

    /// The number of puzzles, if every input is a file that can be read a second time.
    pub fn count_in_files(&self) -> Option<usize> {
        let are_files = !self.inputs.is_empty()
            && self.inputs.iter().all(|input| input != "-" && Path::new(input).is_file());
        are_files.then(|| self.open().ok()).flatten().map(Iterator::count)
    }
}
