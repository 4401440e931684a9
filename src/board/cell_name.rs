//! Reading a cell's name, such as `r3c7`.

use std::str::FromStr;

use super::{BoardError, Cell};

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let parse = || {
            let (row, col) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Self::counted_from_one(row.parse().ok()?, col.parse().ok()?)
        };
        parse().ok_or_else(|| BoardError::CellName(name.to_owned()))
    }
}
