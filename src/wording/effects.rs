//! What a step changes, and what that leaves.

use itertools::Itertools;

use super::voice::{cells, digits_of};
use super::{Role, Voice, Wording};
use crate::board::{Candidate, Rule};
use crate::say;
use crate::technique::singles;
use crate::text::and;
use crate::trace::{Reason, Step};

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step) {
    out.picture.mark(step.placements.iter().copied(), Role::Placed);
    out.picture.mark(step.eliminations.iter().copied(), Role::Eliminated);
    if step.eliminations.is_empty() {
        return;
    }
    out.closing.push(say!("step-remove", removals = voice.removals(&step.eliminations)));

    let mut after = voice.grid.clone();
    step.apply(&mut after);
    if let Some(Step { reason: Reason::Single { rule }, placements, .. }) =
        singles::left_by(step, &after)
    {
        let (cell, digit) = (placements[0].cell, voice.digit(placements[0].digit));
        out.closing.push(match rule {
            Rule::Cell(_) => say!("step-leaves-digit", placement = voice.assignment(placements[0])),
            Rule::Place(house, _) => say!("step-leaves-place", cell, digit, house),
        });
    }
}

impl Voice<'_> {
    /// "3 from r6c6 and r7c6; 4 and 5 from r1c1", in as few parts as it takes.
    pub(crate) fn removals(&self, gone: &[Candidate]) -> String {
        let gather = |parts: Vec<Vec<Candidate>>, alike: &dyn Fn(&[Candidate]) -> String| {
            let keys = parts.iter().map(|part| alike(part)).unique().collect_vec();
            let merged = |key: &String| {
                parts.iter().filter(|part| alike(part) == *key).flatten().copied().collect_vec()
            };
            keys.iter().map(merged).collect_vec()
        };
        let of_digit = |digit| gone.iter().copied().filter(|c| c.digit == digit).collect_vec();
        let by_digit =
            gather(digits_of(gone).iter().map(of_digit).collect(), &|part| cells(part).join(" "));
        let of_cell = gone.chunk_by(|a, b| a.cell == b.cell).map(<[_]>::to_vec).collect();
        let by_cell = gather(of_cell, &|part| self.digits(digits_of(part)).join(" "));
        let parts = if by_cell.len() < by_digit.len() { by_cell } else { by_digit };
        let phrase = |part: &Vec<Candidate>| {
            say!(
                "step-removal",
                count = digits_of(part).len(),
                digits = and(self.digits(digits_of(part))),
                cells = and(cells(part))
            )
        };
        match &parts[..] {
            [a, b] if a.len() + b.len() == 2 => and([phrase(a), phrase(b)]),
            _ => parts.iter().map(phrase).join("; "),
        }
    }
}
