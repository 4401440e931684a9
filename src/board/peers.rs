//! Which cells cannot hold the same digit.

use super::{Cell, DigitSet, MAX_SIZE, PerCell};

/// For each row, a mask of columns.
type Rows = [u32; MAX_SIZE];

/// Each cell's peers, as a list to walk and as masks to ask.
pub(super) struct Peers {
    lists: PerCell<Vec<Cell>>,
    masks: PerCell<Rows>,
}

impl Peers {
    /// Makes peers of the cells of each group. A group need not be a house: two cells will do.
    pub fn within<'a>(size: usize, groups: impl Iterator<Item = &'a [Cell]>) -> Self {
        Self::from_masks(PerCell::filled(size, Rows::default()), groups)
    }

    /// These peers, and those of some more groups.
    pub fn and_within<'a>(&self, groups: impl Iterator<Item = &'a [Cell]>) -> Self {
        Self::from_masks(self.masks.clone(), groups)
    }

    fn from_masks<'a>(mut masks: PerCell<Rows>, groups: impl Iterator<Item = &'a [Cell]>) -> Self {
        for group in groups {
            for &cell in group {
                for peer in group.iter().filter(|&&other| other != cell) {
                    masks[cell][peer.row()] |= 1 << peer.col();
                }
            }
        }
        let size = masks.size();
        let lists = masks.map(|rows| {
            let mut list = Vec::with_capacity(4 * size);
            for (row, &columns) in rows[..size].iter().enumerate() {
                // Here a "digit" stands for a column.
                list.extend(
                    DigitSet::from_bits(columns).iter().map(|it| Cell::new(row, it.index())),
                );
            }
            list
        });
        Self { lists, masks }
    }

    /// In reading order.
    #[inline]
    pub fn of(&self, cell: Cell) -> &[Cell] {
        &self.lists[cell]
    }

    #[inline]
    pub fn include(&self, a: Cell, b: Cell) -> bool {
        self.masks[a][b.row()] >> b.col() & 1 == 1
    }
}
