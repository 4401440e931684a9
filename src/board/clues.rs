//! The clues of one puzzle, with what they say.

use itertools::Itertools;

use super::PerCell;
use super::clue::{Clue, ClueFault, Condition, MAX_CLUE_CELLS, MAX_CLUES, Setting};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Clues {
    /// Sorted, with none twice.
    list: Vec<Clue>,
    /// Each with its clue's place in the list.
    conditions: Vec<(usize, Condition)>,
}

impl Clues {
    pub fn new(
        clues: impl IntoIterator<Item = Clue>,
        regions: &PerCell<usize>,
    ) -> Result<Self, ClueFault> {
        let size = regions.size();
        let mut list: Vec<Clue> = clues.into_iter().map(|clue| clue.fitted(size)).try_collect()?;
        let cells: usize = list.iter().map(|clue| clue.cells().len()).sum();
        if list.len() > MAX_CLUES || cells > MAX_CLUE_CELLS {
            return Err(ClueFault::TooMany { clues: MAX_CLUES, cells: MAX_CLUE_CELLS });
        }
        list.sort_unstable();
        list.dedup();
        let setting = Setting { size, regions: regions.values(), clues: &list };
        let conditions = list.iter().enumerate().flat_map(|(index, clue)| {
            clue.conditions(&setting).into_iter().map(move |condition| (index, condition))
        });
        Ok(Self { conditions: conditions.collect(), list })
    }

    /// Those at these places, which are in rising order.
    pub fn only(&self, kept: &[usize]) -> Self {
        let conditions = self.conditions.iter().filter_map(|(clue, condition)| {
            Some((kept.binary_search(clue).ok()?, condition.clone()))
        });
        let list = kept.iter().map(|&index| self.list[index].clone()).collect();
        Self { list, conditions: conditions.collect() }
    }

    #[inline]
    pub fn list(&self) -> &[Clue] {
        &self.list
    }

    #[inline]
    pub fn conditions(&self) -> &[(usize, Condition)] {
        &self.conditions
    }
}
