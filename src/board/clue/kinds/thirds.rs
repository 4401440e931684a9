//! Entropic and modular lines, which go round three groups of digits.

use itertools::Itertools;

use crate::board::DigitSet;
use crate::board::clue::facts::Whole;
use crate::board::clue::{Case, Clue, ClueKind, Form};

pub const WHOLE: Whole = Whole { holds, gist, form };

fn group(clue: &Clue, size: usize, digit: usize) -> usize {
    if clue.kind() == ClueKind::Entropic { (digit - 1) * 3 / size } else { (digit - 1) % 3 }
}

/// The groups then repeat in threes, so a loop that comes back to its first cell has wrapped round.
fn holds(clue: &Clue, size: usize, digits: &[usize]) -> bool {
    let groups = digits.iter().map(|&digit| group(clue, size, digit)).collect_vec();
    groups.windows(groups.len().min(3)).all(|window| window.iter().all_unique())
}

fn gist(clue: &Clue, size: usize, digits: &[usize]) -> Vec<usize> {
    let last = digits.iter().rev().take(2).map(|&digit| group(clue, size, digit));
    last.chain([usize::from(digits.is_empty() || holds(clue, size, digits))]).collect()
}

impl Clue {
    /// The three groups of digits that an entropic or a modular line goes round.
    pub(crate) fn thirds(&self, size: usize) -> [DigitSet; 3] {
        [0, 1, 2].map(|it| {
            DigitSet::all(size).iter().filter(|d| group(self, size, d.get()) == it).collect()
        })
    }
}

fn form(clue: &Clue, size: usize) -> Form {
    let case = |order: Vec<DigitSet>| {
        Case::new(order.into_iter().cycle().take(clue.cells().len()).collect())
    };
    Form::Cases(clue.thirds(size).into_iter().permutations(3).map(case).collect())
}
