//! The caller's options, in the form that readers use.

use itertools::Itertools;

use super::draft::Layout;
use super::error::{At, ReadError};
use super::{Format, ReadOptions, alphabet, cells, tidy};
use crate::board::{BoardError, Cell, PerCell, Symbols};

pub(super) struct Settings {
    pub options: ReadOptions,
    symbols: Option<Symbols>,
    pub layout: Option<Layout>,
}

impl Settings {
    pub fn new(options: ReadOptions) -> Result<Self, ReadError> {
        let symbols = options.symbols.as_deref().map(alphabet::declared).transpose();
        let symbols = symbols.map_err(|error| At::START.error(format!("--symbols: {error}")))?;
        let layout = match &options.regions {
            Some(map) => Some(Layout::Regions(region_labels(map)?)),
            None => options.box_shape.map(Layout::Boxes),
        };
        Ok(Self { options, symbols, layout })
    }

    /// The declared symbols that are punctuation.
    pub fn punctuation(&self) -> Vec<char> {
        let symbols = self.symbols.iter().flat_map(Symbols::as_slice);
        symbols
            .filter_map(|symbol| symbol.parse().ok())
            .filter(char::is_ascii_punctuation)
            .collect()
    }

    /// Whether the caller leaves any of these formats open.
    pub fn allows(&self, formats: &[Format]) -> bool {
        self.options.from.is_none_or(|from| formats.contains(&from))
    }

    /// The declared alphabet, which must suit a grid of this size.
    pub fn symbols_for(&self, size: usize, at: At) -> Result<Option<&Symbols>, ReadError> {
        match self.symbols.as_ref().map(|symbols| symbols.as_slice().len()) {
            Some(found) if found != size => {
                Err(at.error(format!("--symbols: {}", BoardError::SymbolCount { size, found })))
            }
            _ => Ok(self.symbols.as_ref()),
        }
    }
}

/// The map of `--regions`: a word or else a character for each cell, in any frame.
fn region_labels(map: &str) -> Result<PerCell<usize>, ReadError> {
    let lines = map.split(['\n', '\r']).map(tidy::line);
    let text =
        lines.filter(|line| !line.starts_with('#') && line.contains(tidy::is_symbol)).join(" ");
    let words: Vec<_> = cells::words(&text, At::START).collect();
    let letters: Vec<_> = words.iter().flat_map(|w| cells::graphemes(w.text, w.at)).collect();
    let is_by_word = cells::side(words.len()).is_some() && words.iter().all(|w| w.text.len() < 4);
    let labels = if is_by_word { words } else { letters };
    let size = cells::side(labels.len()).ok_or_else(|| {
        let fault = cells::wrong_count(labels.len(), At::START);
        At::START.error(format!("--regions needs one label a cell: {}", fault.message()))
    })?;
    let first_like =
        |cell: Cell| labels.iter().position(|l| l.text == labels[cell.index(size)].text);
    Ok(PerCell::from_fn(size, |cell| first_like(cell).unwrap_or(0)))
}
