//! A clue as a line of a rule file.

use std::fmt;

use itertools::Itertools;

use super::data::{Clue, ClueKind};
use super::facts::{Shape, Value};
use super::fault::ClueFault;
use super::places::{Side, square_at};
use crate::board::{Cell, Digit};
use crate::text::{names_a_column, names_a_row};

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let facts = self.kind.facts();
        let mut words = vec![facts.name.to_owned()];
        words.extend(self.value.filter(|_| facts.shape != Shape::Arrow).map(|it| it.to_string()));
        match (facts.shape, Side::of(&self.cells)) {
            (Shape::Arrow, _) => {
                let (pill, shaft) = self.pill_and_shaft();
                words.push(pill.iter().join("+"));
                words.extend(shaft.iter().map(Cell::to_string));
            }
            (Shape::Corner, _) => {
                words.push(self.digits.iter().map(|digit| digit.get()).join(","));
                words.extend(self.cells.first().map(Cell::to_string));
            }
            (Shape::Lane | Shape::Side, Some((side, index))) => {
                words.push(format!("{}{}", if side.is_of_row() { 'r' } else { 'c' }, index + 1));
                words.extend((facts.shape == Shape::Side).then(|| side.name().to_owned()));
            }
            _ => words.extend(self.cells.iter().map(Cell::to_string)),
        }
        f.pad(&words.join(" "))
    }
}

impl ClueKind {
    /// The clues that the words after this kind's name stand for. A kind that marks single cells
    /// may list several.
    pub(crate) fn read(self, words: &[&str], size: usize) -> Result<Vec<Clue>, ClueFault> {
        let facts = self.facts();
        let layout = || ClueFault::Layout(facts.name);
        let cells = |words: &[&str]| -> Result<Vec<Cell>, _> {
            words.iter().map(|word| word.parse().map_err(|_| layout())).collect()
        };
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let (value, words) = match (words, facts.value, facts.shape) {
            (_, Value::Never, _) | (_, _, Shape::Arrow) => (None, words),
            ([first, rest @ ..], ..) if is_number(first) => {
                (Some(first.parse().unwrap_or(u32::MAX)), rest)
            }
            _ => (None, words),
        };
        let clue = |cells: Vec<Cell>| Clue::new(self, cells).with_value(value);
        let clues = match (facts.shape, words) {
            (Shape::Cell, [_, ..]) => cells(words)?.into_iter().map(|it| clue(vec![it])).collect(),
            (Shape::Arrow, [pill, shaft @ ..]) => {
                let pill = cells(&pill.split('+').collect_vec())?;
                let length = pill.len() as u32;
                vec![clue([pill, cells(shaft)?].concat()).with_value(length)]
            }
            (Shape::Corner, [digits @ .., corner]) => {
                let digit = |word: &&str| word.parse().ok().and_then(Digit::new).ok_or_else(layout);
                let corner = cells(&[corner])?[0];
                let square = square_at(corner, size).ok_or_else(layout)?;
                vec![
                    clue(square.into())
                        .with_digits(digits.iter().map(digit).try_collect::<_, Vec<_>, _>()?),
                ]
            }
            (Shape::Lane, [lane]) => vec![clue(self::lane(lane, None, size).ok_or_else(layout)?)],
            (Shape::Side, [lane, side]) => {
                vec![clue(self::lane(lane, Some(side), size).ok_or_else(layout)?)]
            }
            _ => vec![clue(cells(words)?)],
        };
        clues.into_iter().map(|clue| clue.fitted(size)).collect()
    }
}

/// The cells of `r3` or `c5`, from the side that is named.
fn lane(name: &str, side: Option<&str>, size: usize) -> Option<Vec<Cell>> {
    let is_row = name.starts_with(names_a_row);
    let number: usize = name.strip_prefix(|it| is_row || names_a_column(it))?.parse().ok()?;
    let is_named = |it: &Side| side.is_none_or(|side| side.eq_ignore_ascii_case(it.name()));
    let side = Side::ALL.into_iter().filter(is_named).find(|side| side.is_of_row() == is_row)?;
    (1..=size).contains(&number).then(|| side.cells(number - 1, size))
}
