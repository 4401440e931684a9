//! Reading a cell's name, such as `r3c7`, in any language.

use std::str::FromStr;

use super::{BoardError, Cell};
use crate::text::{names_a_column, names_a_row};

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let parse = || {
            let numbers = name.trim().strip_prefix(names_a_row)?;
            let (row, col) = numbers.split_once(names_a_column)?;
            Self::counted_from_one(row.parse().ok()?, col.parse().ok()?)
        };
        parse().ok_or_else(|| BoardError::CellName(name.to_owned()))
    }
}
