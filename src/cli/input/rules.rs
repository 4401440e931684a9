//! The flags that add rules to a puzzle.

use std::ffi::OsString;

use anyhow::Context;
use clap::{Args, ValueHint};
use whydoku::board::{BoxShape, MAX_SIZE, MIN_SIZE};
use whydoku::format::{ReadOptions, Reader};
use whydoku::{Puzzle, say};

use super::source;
use crate::values;

const USUAL_SIZE: usize = 9;

#[derive(Args, Clone)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// Boxes H rows high and W wide; 1xN is a Latin square [default: the squarest]
    #[arg(long = "box", value_name = "HxW", value_parser = values::box_shape)]
    pub box_shape: Option<BoxShape>,
    /// Jigsaw regions: a file, or one label a cell
    #[arg(long, value_name = "MAP", conflicts_with = "box_shape", value_hint = ValueHint::FilePath)]
    pub regions: Option<OsString>,
    /// Both long diagonals hold each digit once too
    #[arg(long)]
    pub diagonal: bool,
    /// The Windoku windows hold each digit once too
    #[arg(long)]
    pub windoku: bool,
    /// One more rule, such as "cage 10 r1c1 r1c2" or anti-knight; may be repeated
    #[arg(long = "rule", value_name = "LINE")]
    pub rules: Vec<String>,
    /// The alphabet in order, such as ABCD [default: inferred]
    #[arg(long, value_name = "CHARS")]
    pub symbols: Option<String>,
}

impl RuleArgs {
    /// An empty grid with these rules. Unless it is given, the size is whichever they fit.
    pub fn blank_puzzle(&self, size: Option<usize>) -> anyhow::Result<Puzzle> {
        let options = self.read_options()?;
        let blank = |size: usize| {
            let entry = Reader::new(".".repeat(size * size).as_bytes(), options.clone())
                .next()
                .with_context(|| say!("input-no-cells"))?;
            Ok(entry
                .map_err(|error| anyhow::anyhow!("{}", error.message()))?
                .position
                .puzzle()
                .clone())
        };
        let others = (MIN_SIZE..=MAX_SIZE).filter(|_| size.is_none());
        blank(size.unwrap_or(USUAL_SIZE))
            .or_else(|error| others.map(blank).find_map(Result::ok).ok_or(error))
    }

    pub(super) fn read_options(&self) -> anyhow::Result<ReadOptions> {
        let mut options = ReadOptions::default();
        options.box_shape = self.box_shape;
        options.diagonal = self.diagonal;
        options.windoku = self.windoku;
        options.rules = self.rules.clone();
        options.symbols = self.symbols.clone();
        options.regions =
            self.regions.as_deref().map(source::text).transpose().context("--regions")?;
        Ok(options)
    }
}
