//! Contradictions and forks, in words.

use super::Voice;
use crate::board::{Clash, Contradiction, Rule, Symbols};
use crate::text::list;

impl Clash {
    /// "r1c1 and r1c2 are both 1, in row 1"
    pub fn describe(&self, symbols: &Symbols) -> String {
        let [first, second] = self.cells;
        format!("{first} and {second} are both {}, in {}", &symbols[self.digit], self.house)
    }
}

impl Voice<'_> {
    pub fn contradiction(&self, contradiction: Contradiction) -> String {
        match contradiction {
            Contradiction::Clash(clash) => clash.describe(self.symbols),
            Contradiction::Empty(Rule::Cell(cell)) => format!("{cell} has no digit left"),
            Contradiction::Empty(Rule::Place(house, digit)) => {
                format!("{house} has no place left for {}", self.digit(digit))
            }
        }
    }

    /// "r3c7 must be 2 or 4", or "the 4 of row 3 must be in r3c7 or r3c8".
    pub fn options(&self, rule: Rule) -> String {
        match rule {
            Rule::Cell(cell) => {
                format!("{cell} must be {}", self.digits(self.grid.candidates(cell), "or"))
            }
            Rule::Place(house, digit) => {
                let cells = list(self.grid.options(rule).map(|option| option.cell), "or");
                format!("the {} of {house} must be in {cells}", self.digit(digit))
            }
        }
    }
}
