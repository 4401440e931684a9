//! What a learner says that a step does.

use itertools::Itertools;

use crate::board::{Candidate, Cell, Digit, Puzzle};
use crate::say;
use crate::text::{Language, label};
use crate::trace::Step;

/// One digit that is said to be placed, or removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[non_exhaustive]
pub struct Claim {
    /// The cell and the digit.
    pub candidate: Candidate,
    /// Whether the cell is said to be that digit.
    pub is_placed: bool,
}

/// Cells and digits that are written together, with a sign between them or none.
#[derive(Default)]
struct Group {
    cells: Vec<Cell>,
    digits: Vec<Digit>,
    is_placed: Option<bool>,
    starts_with_cell: bool,
}

impl Claim {
    /// That the candidate is placed, or else that it is removed.
    pub fn new(candidate: Candidate, is_placed: bool) -> Self {
        Self { candidate, is_placed }
    }

    /// Reads an answer such as `r1c2=5`, `r1c2 r3c4 <> 5`, `r1c2-57` or `remove 5 from r1c2`, on a
    /// grid of at most 9x9. With no sign, it `places` or else removes.
    ///
    /// # Errors
    /// What is wrong with it, in a sentence.
    pub fn read(text: &str, puzzle: &Puzzle, places: bool) -> Result<Vec<Self>, String> {
        let (text, mut groups) = (text.to_lowercase(), vec![Group::default()]);
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            let cell = rest.get(..4).and_then(|name| name.parse::<Cell>().ok());
            let cell = cell.filter(|_| first.is_alphabetic());
            let sign = sign_at(rest);
            rest = &rest[if cell.is_some() { 4 } else { first.len_utf8() }..];
            let open = groups.last().filter(|it| !it.cells.is_empty() && !it.digits.is_empty());
            let is_leader = |group: &Group| match group.starts_with_cell {
                true => cell.is_some(),
                false => first.is_ascii_digit() || sign.is_some(),
            };
            groups.extend(open.is_some_and(is_leader).then(Group::default));
            let Some(group) = groups.last_mut() else { break };
            if let Some(cell) = cell {
                let size = puzzle.size();
                group.starts_with_cell |= group.digits.is_empty();
                group.cells.push(
                    Some(cell)
                        .filter(|it| it.is_inside(size))
                        .ok_or_else(|| say!("drill-outside", cell, size))?,
                );
            } else if first.is_ascii_digit() {
                let digit = first.to_string();
                group.digits.push(
                    puzzle.symbols().digit(&digit).ok_or_else(|| say!("drill-no-digit", digit))?,
                );
            } else if group.is_placed != Some(false) {
                // So `!=` removes.
                group.is_placed = sign.or(group.is_placed);
            }
        }
        if groups.iter().any(|it| it.cells.is_empty() || it.digits.is_empty()) {
            return Err(say!("drill-no-claim"));
        }
        let claims = groups.iter().flat_map(|group| {
            let pairs = group.cells.iter().cartesian_product(&group.digits);
            pairs.map(|(cell, &digit)| {
                Self::new(cell.with(digit), group.is_placed.unwrap_or(places))
            })
        });
        Ok(claims.collect())
    }

    pub(super) fn is_made_by(self, step: &Step) -> bool {
        if self.is_placed { &step.placements } else { &step.eliminations }.contains(&self.candidate)
    }
}

/// Whether the text starts with a sign that places, or with one that removes.
fn sign_at(text: &str) -> Option<bool> {
    let words = Language::all()
        .into_iter()
        .flat_map(|it| it.speak(|| label("drill-removal-words")).split(' '));
    let removes = words.chain(["-", "<>", "!", "≠", "/="]).any(|it| text.starts_with(it));
    if removes { Some(false) } else { text.starts_with('=').then_some(true) }
}
