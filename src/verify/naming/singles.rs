//! Names for a rule with one candidate left.

use itertools::Itertools;

use crate::board::{Grid, Rule};
use crate::trace::{Reason, Step};

pub(super) struct Single<'a> {
    grid: &'a Grid,
    rule: Rule,
}

impl<'a> Single<'a> {
    pub fn of(step: &Step, grid: &'a Grid) -> Option<Self> {
        let Reason::Single { rule } = step.reason else { return None };
        Some(Self { grid, rule })
    }

    /// A cell has one digit left.
    pub fn is_naked(&self) -> bool {
        matches!(self.rule, Rule::Cell(_))
    }

    /// A digit has one place left in a house.
    pub fn is_hidden(&self) -> bool {
        matches!(self.rule, Rule::Place(..))
    }

    /// That place is the house's last empty cell.
    pub fn is_full_house(&self) -> bool {
        let Rule::Place(house, _) = self.rule else { return false };
        let cells = self.grid.geometry().cells_of(house).iter();
        cells.filter(|&&cell| self.grid.digits()[cell].is_none()).exactly_one().is_ok()
    }
}
