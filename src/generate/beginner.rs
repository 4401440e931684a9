//! Puzzles for a first lesson: scanning boxes and filling a house's last cell are enough.

use itertools::Itertools;

use super::draft::Draft;
use super::recipe::Recipe;
use crate::board::Cell;

/// A bit for each cell.
type Cells = u128;

/// Four cells in nine stay filled, or more.
const NINTHS_KEPT: usize = 4;
/// The moves that there are to be, while so many cells are open.
const SEVERAL: u32 = 3;

/// What a beginner sees in a grid that is on the way to one solution.
struct Scanner {
    houses: Vec<Cells>,
    boxes: Vec<Cells>,
    /// For each digit, the cells that have it in the end.
    digits: Vec<Cells>,
    peers: Vec<Cells>,
}

impl Scanner {
    fn new(draft: &Draft) -> Self {
        let (geometry, size) = (&draft.geometry, draft.geometry.size());
        let set =
            |cells: &[Cell]| cells.iter().fold(0, |set: Cells, cell| set | 1 << cell.index(size));
        let houses = || geometry.houses().take(3 * size);
        let having =
            |digit| set(&geometry.cells().filter(|&it| draft.solution[it] == digit).collect_vec());
        Self {
            houses: houses().map(|(_, cells)| set(cells)).collect(),
            boxes: houses()
                .filter(|(house, _)| !house.is_line())
                .map(|(_, cells)| set(cells))
                .collect(),
            digits: geometry.digits().iter().map(having).collect(),
            peers: geometry.cells().map(|cell| set(geometry.peers(cell))).collect(),
        }
    }

    /// The cells that can be filled now.
    fn moves(&self, open: Cells) -> Cells {
        let lone = |places: Cells| if places & places.wrapping_sub(1) == 0 { places } else { 0 };
        let mut moves = self.houses.iter().fold(0, |moves, house| moves | lone(house & open));
        for &digit in self.digits.iter().filter(|&digit| digit & open != 0) {
            let free = each(digit & !open).fold(open, |free, cell| free & !self.peers[cell]);
            moves = self.boxes.iter().fold(moves, |moves, cells| moves | lone(cells & free));
        }
        moves
    }

    /// Whether there are several moves at each sweep of the grid, and no one of them is needed for
    /// the rest. So there is a choice, in whatever order the cells are filled.
    fn is_gentle(&self, open: Cells) -> bool {
        let finishes = |overlooked: Cells, least: u32| {
            let mut open = open;
            while open != overlooked {
                let moves = self.moves(open) & !overlooked;
                if moves.count_ones() < least.min(open.count_ones()) {
                    return false;
                }
                open &= !moves;
            }
            true
        };
        finishes(0, SEVERAL) && each(open).all(|cell| finishes(1 << cell, 1))
    }
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(first)
    })
}

/// Takes clues out of a full grid for as long as it stays gentle.
pub(super) fn dig(draft: &mut Draft, recipe: &Recipe) {
    let (scanner, size) = (Scanner::new(draft), draft.geometry.size());
    let least_clues = recipe.least_clues.max((NINTHS_KEPT * size * size).div_ceil(9));
    let (recipe, mut open) = (Recipe { least_clues, ..recipe.clone() }, 0);
    while let Some(cells) = draft.take_next(&recipe) {
        let wider = cells.iter().fold(open, |open, cell| open | 1 << cell.index(size));
        if scanner.is_gentle(wider) {
            open = wider;
        } else {
            draft.set(&cells, true);
        }
    }
}
