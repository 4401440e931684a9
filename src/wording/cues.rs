//! Why to look there: what in the grid would draw the eye to a chain or a net.

use super::Voice;
use super::voice::{digits_of, spelled};
use crate::board::{Cell, DigitSet, Rule};
use crate::say;
use crate::text::{and, or};
use crate::trace::{Arm, Link, Reason, Strength, Technique};

pub(super) fn chain(voice: &Voice, technique: Technique, first: &Link) -> String {
    match first.by {
        Strength::Rule(rule) if technique == Technique::XyChain => {
            say!("cue-chain-of-pairs", claim = narrow(voice, rule))
        }
        Strength::Rule(Rule::Place(house, digit)) if first.from.len() + first.to.len() > 2 => {
            say!("cue-groups", house, digit = voice.digit(digit))
        }
        Strength::Rule(rule) => start(voice, rule),
        Strength::Set(ref cells) => {
            let digits = and(voice.digits(digits_of(&voice.candidates_in(cells))));
            say!("cue-set", cells = and(cells), spelled = spelled(cells.len()), digits)
        }
    }
}

pub(super) fn start(voice: &Voice, rule: Rule) -> String {
    say!("cue-start", claim = narrow(voice, rule))
}

pub(super) fn cases(voice: &Voice, rule: Rule) -> String {
    match rule {
        Rule::Cell(_) => say!("cue-try-each", claim = narrow(voice, rule)),
        Rule::Place(..) => {
            let cells = and(voice.grid.options(rule).map(|option| option.cell));
            say!("cue-try-each-place", claim = narrow(voice, rule), cells)
        }
    }
}

/// Either the assumption is one of few, or it settles something at once.
pub(super) fn trial(voice: &Voice, technique: Technique, arm: &Arm) -> String {
    let (cell, digit) = (arm.assume.cell, arm.assume.digit);
    let width = |&rule: &Rule| voice.grid.options(rule).count();
    let of_cell = (technique != Technique::Nishio).then_some(Rule::Cell(cell));
    let houses = voice.grid.geometry().houses_of(cell).iter();
    let own = of_cell.into_iter().chain(houses.map(|&house| Rule::Place(house, digit)));
    let own = own.min_by_key(width).unwrap_or(Rule::Cell(cell));
    match arm.steps.first().map(|step| &step.reason) {
        Some(&Reason::Single { rule }) if width(&rule) < width(&own) => {
            say!("cue-settles", claim = narrow(voice, rule), trial = voice.assignment(arm.assume))
        }
        _ => say!("cue-try-one", claim = narrow(voice, own)),
    }
}

/// The cells of a rectangle or a loop, in which `digits` could be swapped.
pub(super) fn deadly(voice: &Voice, cells: &[Cell], digits: DigitSet) -> String {
    let count = cells.iter().filter(|&&cell| voice.grid.candidates(cell) == digits).count();
    let shape = if cells.len() == 4 { "rectangle" } else { "loop" };
    let (digits, spelled) = (or(voice.digits(digits)), spelled(count));
    say!("cue-deadly", cells = and(cells), shape, count, spelled, digits)
}

/// "r3c7 has only two candidates, 2 and 4", or "row 3 has only two places for 4".
fn narrow(voice: &Voice, rule: Rule) -> String {
    let count = voice.grid.options(rule).count();
    let spelled = spelled(count);
    match rule {
        Rule::Cell(cell) => {
            let digits = and(voice.digits(voice.grid.candidates(cell)));
            say!("cue-few-digits", cell, count, spelled, digits)
        }
        Rule::Place(house, digit) => {
            say!("cue-few-places", house, count, spelled, digit = voice.digit(digit))
        }
    }
}
