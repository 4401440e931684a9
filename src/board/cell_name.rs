//! Reading a cell's name, such as `r3c7`, in any language.

use std::str::FromStr;

use super::{BoardError, Cell};
use crate::text::{names_a_column, names_a_row};

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let parse = || {
            let digits = name.trim().strip_prefix(char::is_alphabetic)?;
            let (row, col) = digits
                .split_once(char::is_alphabetic)
                .filter(|it| it.0.parse::<usize>().is_ok())?;
            (name.trim().starts_with(names_a_row)
                && digits[row.len()..].starts_with(names_a_column))
            .then_some(())?;
            Self::counted_from_one(row.parse().ok()?, col.parse().ok()?)
        };
        parse().ok_or_else(|| BoardError::CellName(name.to_owned()))
    }
}
