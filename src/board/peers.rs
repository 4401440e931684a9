//! Which cells cannot hold the same digit.

use super::{Cell, MAX_SIZE, PerCell};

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
        let mut masks = PerCell::filled(size, Rows::default());
        for group in groups {
            for &cell in group {
                for peer in group.iter().filter(|&&other| other != cell) {
                    masks[cell][peer.row()] |= 1 << peer.col();
                }
            }
        }
        let lists = masks.map(|rows| {
            let mut list = Vec::with_capacity(3 * size);
            Cell::all(size).filter(|&other| has(rows, other)).for_each(|peer| list.push(peer));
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
        has(&self.masks[a], b)
    }
}

#[inline]
fn has(rows: &Rows, cell: Cell) -> bool {
    rows[cell.row()] >> cell.col() & 1 == 1
}
