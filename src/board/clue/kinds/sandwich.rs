//! Sandwich sums.

use itertools::{Itertools, iproduct};

use crate::board::DigitSet;
use crate::board::clue::facts::Whole;
use crate::board::clue::{Case, Clue, Form, Places};

pub const WHOLE: Whole = Whole { holds, gist, form };

fn holds(clue: &Clue, size: usize, digits: &[usize]) -> bool {
    let crusts = digits.iter().positions(|&digit| digit == 1 || digit == size).collect_array();
    crusts.is_some_and(|[first, last]| {
        Some(digits[first + 1..last].iter().sum::<usize>() as u32) == clue.value()
    })
}

fn gist(_: &Clue, size: usize, digits: &[usize]) -> Vec<usize> {
    let pieces: Vec<_> = digits.split(|&digit| digit == 1 || digit == size).collect();
    vec![pieces.len(), pieces.get(1).map_or(0, |filling| filling.iter().sum())]
}

fn form(clue: &Clue, size: usize) -> Form {
    let total = clue.value().unwrap_or_default() as usize;
    let case = |(lowest, highest): (usize, usize)| {
        let filling = lowest.min(highest) + 1..lowest.max(highest);
        let (least, most) = ((2..).take(filling.len()), (2..size).rev().take(filling.len()));
        (lowest != highest && (least.sum()..=most.sum()).contains(&total)).then(|| {
            let mut limits = vec![DigitSet::range(2, size - 1); size];
            (limits[lowest], limits[highest]) =
                (DigitSet::range(1, 1), DigitSet::range(size, size));
            let crusts =
                Places::range(lowest + 1, lowest + 1) | Places::range(highest + 1, highest + 1);
            Case::splitting(
                limits,
                crusts,
                Places::range(filling.start + 1, filling.end),
                total as i32,
            )
        })
    };
    Form::Cases(iproduct!(0..size, 0..size).filter_map(case).collect())
}
