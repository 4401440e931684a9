//! Region sum lines.

use crate::board::Cell;
use crate::board::clue::{Clue, Condition, Setting, Sum};

/// Each piece is compared with so many after it. The next would do, but the rest tell more at once.
const REACH: usize = 6;

pub fn conditions(clue: &Clue, setting: &Setting) -> Vec<Condition> {
    let pieces = pieces(clue, setting);
    let balances = pieces.iter().enumerate().flat_map(|(at, piece)| {
        pieces[at + 1..].iter().take(REACH).map(|other| Sum::balance(piece, other))
    });
    balances.map(Condition::Sum).collect()
}

/// The line, cut at each border. The two ends of a loop are one piece.
fn pieces(clue: &Clue, setting: &Setting) -> Vec<Vec<Cell>> {
    let are_together = |a: &Cell, b: &Cell| {
        setting.regions[a.index(setting.size)] == setting.regions[b.index(setting.size)]
    };
    let line = clue.open_line();
    let mut pieces: Vec<_> = line.chunk_by(are_together).map(<[Cell]>::to_vec).collect();
    if clue.is_loop() && pieces.len() > 1 && are_together(&line[0], &line[line.len() - 1]) {
        let last = pieces.pop().unwrap_or_default();
        pieces[0].extend(last);
    }
    pieces
}
