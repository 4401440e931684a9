//! The rules that a draft has, as prose might speak of them.

use itertools::Itertools;

use crate::board::{BoxShape, Cell, diagonals, windows};
use crate::format::draft::stated::{Draft, Partition};

pub struct Applied {
    pub size: usize,
    /// `None` for irregular regions.
    pub boxes: Option<BoxShape>,
    pub has_falling_diagonal: bool,
    pub has_rising_diagonal: bool,
    pub has_windows: bool,
    /// How many houses there are besides rows, columns, regions and diagonals.
    pub extra_regions: usize,
}

impl Applied {
    pub fn of(draft: &Draft) -> Self {
        let size = draft.size();
        let in_order = |house: &Vec<Cell>| house.iter().copied().sorted().collect_vec();
        let caged =
            draft.clues.iter().filter(|clue| draft.is_house(clue)).map(|it| it.cells().to_vec());
        let houses = draft.extra_houses.iter().cloned().chain(caged).map(|house| in_order(&house));
        let houses = houses.sorted().dedup().collect_vec();
        let has = |house: &Vec<Cell>| houses.contains(&in_order(house));
        let [has_falling_diagonal, has_rising_diagonal] = diagonals(size).map(|cells| has(&cells));
        let windows = windows(size);
        Self {
            size,
            boxes: match &draft.partition {
                None => BoxShape::usual(size),
                Some(Partition::Boxes(shape)) => Some(*shape),
                Some(regions) => regions.geometry().ok().and_then(|grid| grid.box_shape()),
            },
            has_falling_diagonal,
            has_rising_diagonal,
            has_windows: !windows.is_empty() && windows.iter().all(has),
            extra_regions: houses.len()
                - usize::from(has_falling_diagonal)
                - usize::from(has_rising_diagonal),
        }
    }

    pub fn is_latin_square(&self) -> bool {
        self.boxes.is_some_and(|shape| shape.height.min(shape.width) == 1)
    }

    pub fn has_a_diagonal(&self) -> bool {
        self.has_falling_diagonal || self.has_rising_diagonal
    }

    pub fn has_both_diagonals(&self) -> bool {
        self.has_falling_diagonal && self.has_rising_diagonal
    }
}
