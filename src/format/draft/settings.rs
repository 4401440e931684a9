//! The caller's options, in the form that readers use.

use super::stated::Partition;
use super::{alphabet, regions};
use crate::board::{BoardError, Symbols};
use crate::format::base::{At, Fault, Message, ReadOptions, message};
use crate::format::input::Signs;

pub struct Settings {
    pub options: ReadOptions,
    symbols: Option<Symbols>,
    pub partition: Option<Partition>,
}

impl Settings {
    pub fn new(options: ReadOptions) -> Result<Self, Fault> {
        let symbols = options.symbols.as_deref().map(alphabet::declared).transpose();
        let symbols = symbols.map_err(|fault| At::START.error(in_symbols(fault)))?;
        let partition = match &options.regions {
            Some(map) => Some(Partition::Regions(regions::declared_map(map)?)),
            None => options.box_shape.map(Partition::Boxes),
        };
        Ok(Self { options, symbols, partition })
    }

    pub fn signs(&self) -> Signs {
        Signs::with_symbols(self.symbols.as_ref().map_or(&[], Symbols::as_slice))
    }

    /// The size of grid that the caller's boxes, regions or symbols are for.
    pub fn size(&self) -> Option<usize> {
        match &self.partition {
            Some(Partition::Boxes(shape)) => shape.height.checked_mul(shape.width),
            Some(Partition::Regions(labels)) => Some(labels.size()),
            None => self.symbols.as_ref().map(|symbols| symbols.as_slice().len()),
        }
    }

    /// The declared alphabet, which must suit a grid of this size.
    pub fn symbols_for(&self, size: usize, at: At) -> Result<Option<&Symbols>, Fault> {
        match self.symbols.as_ref().map(|symbols| symbols.as_slice().len()) {
            Some(found) if found != size => {
                Err(at.error(in_symbols(BoardError::SymbolCount { size, found })))
            }
            _ => Ok(self.symbols.as_ref()),
        }
    }
}

fn in_symbols(fault: BoardError) -> Message {
    message!("read-declared-symbols", fault)
}
