//! Names for base rules that use up as many cover rules.

use itertools::Itertools;

use crate::board::{Cell, Grid, House, Rule};
use crate::trace::{Reason, Step};

pub(super) struct Cover<'a> {
    grid: &'a Grid,
    base: &'a [Rule],
    cover: &'a [Rule],
}

impl<'a> Cover<'a> {
    pub fn of(step: &'a Step, grid: &'a Grid) -> Option<Self> {
        let Reason::Cover { base, cover } = &step.reason else { return None };
        let is_balanced = base.len() == cover.len() && base.iter().chain(cover).all_unique();
        is_balanced.then_some(Self { grid, base, cover })
    }

    /// A house that is not a line keeps a digit within another house.
    pub fn is_pointing(&self) -> bool {
        self.locking_house().is_some_and(|house| !house.is_line())
    }

    /// A line keeps a digit within another house.
    pub fn is_claiming(&self) -> bool {
        self.locking_house().is_some_and(House::is_line)
    }

    /// So many cells of a house have only as many digits.
    pub fn is_naked_subset(&self, size: usize) -> bool {
        self.base.len() == size
            && cells(self.base).is_some()
            && are_in_one_house(self.cover)
            && self.is_exact()
    }

    /// So many digits have only as many cells of a house.
    pub fn is_hidden_subset(&self, size: usize) -> bool {
        self.base.len() == size
            && are_in_one_house(self.base)
            && cells(self.cover).is_some()
            && self.is_exact()
    }

    /// So many parallel lines keep a digit within as many crossing lines.
    pub fn is_plain_fish(&self, size: usize) -> bool {
        self.is_fish_of_lines(size) && !self.has_fins()
    }

    /// They would, but for some spare places.
    pub fn is_finned_fish(&self, size: usize) -> bool {
        self.is_fish_of_lines(size) && self.has_fins()
    }

    /// A fish that has other houses beside the rows of one side and the columns of the other.
    pub fn is_franken_fish(&self) -> bool {
        self.fish().is_some_and(|fish| fish.keeps_rows_from_columns() && !fish.has_only_lines())
    }

    /// A fish whose rows and columns do not keep to opposite sides.
    pub fn is_mutant_fish(&self) -> bool {
        self.fish().is_some_and(|fish| !fish.keeps_rows_from_columns())
    }

    /// A band of neighbouring lines against as many jigsaw regions, either way round.
    pub fn is_law_of_leftovers(&self) -> bool {
        let are_regions = |houses: &[House]| houses.iter().all(|it| matches!(it, House::Region(_)));
        self.houses_of_one_digit().is_some_and(|Houses { base, cover }| {
            is_band(&base) && are_regions(&cover) || are_regions(&base) && is_band(&cover)
        })
    }

    /// Cells of two houses, several of them where those cross, have only as many digits, and each
    /// digit is confined to one house or the other.
    pub fn is_sue_de_coq(&self) -> bool {
        let (Some(cells), Some(houses)) = (cells(self.base), houses(self.cover)) else {
            return false;
        };
        let Some([a, b]) = houses.into_iter().unique().collect_array() else { return false };
        let is_in = |house, cell| self.grid.geometry().cells_of(house).contains(cell);
        let crossing = cells.iter().filter(|&cell| is_in(a, cell) && is_in(b, cell));
        crossing.count() > 1 && self.is_exact()
    }

    /// The one house that keeps a digit within one other.
    fn locking_house(&self) -> Option<House> {
        let [house] = self.houses_of_one_digit()?.base[..] else { return None };
        self.is_exact().then_some(house)
    }

    fn is_fish_of_lines(&self, size: usize) -> bool {
        self.base.len() == size
            && self.fish().is_some_and(|it| it.has_only_lines() && it.keeps_rows_from_columns())
    }

    /// Several houses that still need a digit, against as many others.
    fn fish(&self) -> Option<Houses> {
        self.houses_of_one_digit().filter(|houses| houses.base.len() > 1 && self.is_open())
    }

    fn houses_of_one_digit(&self) -> Option<Houses> {
        let mut digits = self.base.iter().chain(self.cover).map(|rule| match rule {
            Rule::Place(_, digit) => Some(digit),
            Rule::Cell(_) => None,
        });
        let houses = Houses { base: houses(self.base)?, cover: houses(self.cover)? };
        digits.all_equal().then_some(houses)
    }

    /// Whether the cover takes in all of an open base.
    fn is_exact(&self) -> bool {
        self.is_open() && !self.has_fins()
    }

    /// Whether every base rule is still to be satisfied.
    fn is_open(&self) -> bool {
        !self.base.iter().any(|&rule| self.grid.is_satisfied(rule))
    }

    /// Whether the cover leaves out a candidate of the base.
    fn has_fins(&self) -> bool {
        let candidates = |rules: &'a [Rule]| rules.iter().flat_map(|&rule| self.grid.options(rule));
        candidates(self.base).any(|candidate| !candidates(self.cover).contains(&candidate))
    }
}

struct Houses {
    base: Vec<House>,
    cover: Vec<House>,
}

impl Houses {
    fn has_only_lines(&self) -> bool {
        self.base.iter().chain(&self.cover).all(|house| house.is_line())
    }

    /// Whether any rows are all on one side, and any columns all on the other.
    fn keeps_rows_from_columns(&self) -> bool {
        let are_apart = |with_rows: &[House], with_columns: &[House]| {
            !with_rows.iter().any(|house| matches!(house, House::Column(_)))
                && !with_columns.iter().any(|house| matches!(house, House::Row(_)))
        };
        are_apart(&self.base, &self.cover) || are_apart(&self.cover, &self.base)
    }
}

/// Whether these are parallel lines, side by side.
fn is_band(houses: &[House]) -> bool {
    let are_neighbours = |pair| match pair {
        (&House::Row(a), &House::Row(b)) | (&House::Column(a), &House::Column(b)) => a + 1 == b,
        _ => false,
    };
    houses.iter().all(|house| house.is_line())
        && houses.iter().sorted().tuple_windows().all(are_neighbours)
}

fn are_in_one_house(rules: &[Rule]) -> bool {
    houses(rules).is_some_and(|houses| houses.iter().all_equal())
}

/// The cell of each rule, if all are about cells.
fn cells(rules: &[Rule]) -> Option<Vec<Cell>> {
    rules.iter().map(|&rule| if let Rule::Cell(cell) = rule { Some(cell) } else { None }).collect()
}

/// The house of each rule, if all are about houses.
fn houses(rules: &[Rule]) -> Option<Vec<House>> {
    let house = |&rule| if let Rule::Place(house, _) = rule { Some(house) } else { None };
    rules.iter().map(house).collect()
}
