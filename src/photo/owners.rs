//! Which digits are the setter's, and which the player's: those in another colour, or by hand.

use itertools::Itertools;

use super::doubt::{Digits, Judge};
use super::inks;
use super::patch::{Colours, colourfulness, difference};
use super::picture::brightness;
use super::plane::{mean, quantile};
use crate::board::{Cell, PerCell};
use crate::search::Verdict;

/// The chance from which a digit is taken for handwriting, and the same where there is plenty.
const BY_HAND: f32 = 0.3;
const BY_THE_SAME_HAND: f32 = 0.01;
const SURELY_BY_HAND: f32 = 0.95;
/// The [difference] beyond which two inks are surely meant to differ.
const OTHER_INK: f32 = 34.0;
/// The difference from the usual paper that makes a cell highlighted.
const HIGHLIGHT: f32 = 22.0;

pub struct Owners<'a> {
    pub judge: &'a Judge,
    pub digits: &'a Digits,
    /// The chance that each digit is handwritten.
    pub hands: &'a PerCell<f32>,
    pub colours: &'a PerCell<Colours>,
}

impl Owners<'_> {
    /// The givens, and the cells whose owner or hand leaves a doubt.
    pub fn givens(&self) -> (Digits, Vec<Cell>) {
        let by_hand = |&cell: &Cell| self.hands[cell];
        let has_plenty =
            self.hands.values().iter().filter(|&&chance| chance > SURELY_BY_HAND).count() > 1;
        let least = if has_plenty { BY_THE_SAME_HAND } else { BY_HAND };
        let (mut written, printed): (Vec<_>, Vec<_>) =
            self.digits.entries().map(|it| it.cell).partition(|cell| by_hand(cell) > least);
        let (mut givens, mut doubtful) = self.by_colour(printed);
        doubtful.extend(&written);
        // With hardly any print, this is a setter's own draft.
        if 2 * givens.len() < self.digits.size() {
            givens.append(&mut written);
        }
        let is_alone = written.len() == 1;
        for cell in written
            .into_iter()
            .filter(|cell| by_hand(cell) < SURELY_BY_HAND)
            .sorted_by(|a, b| by_hand(a).total_cmp(&by_hand(b)))
        {
            // A player seldom stops at one digit, so that is likelier to be smudged print.
            if self.verdict(&givens) == Verdict::Multiple
                || is_alone && self.verdict(&[&givens[..], &[cell]].concat()) == Verdict::Unique
            {
                givens.push(cell);
            }
        }
        (self.only(&givens), doubtful)
    }

    fn by_colour(&self, printed: Vec<Cell>) -> (Vec<Cell>, Vec<Cell>) {
        let (inks, is_screenshot) = (inks::of(self.colours), inks::is_screenshot(self.colours));
        let inked = |cells: &[Cell]| cells.iter().map(|&cell| (cell, inks[cell])).collect_vec();
        let mut groups = inks::groups(inked(&printed))
            .into_iter()
            .map(|group| group.iter().map(|it| it.0).collect_vec())
            .collect_vec();
        groups.sort_by_cached_key(|group| {
            (
                self.verdict(group) != Verdict::Unique,
                self.is_one_digit(group),
                -self.plainness(group) as i32,
            )
        });
        let mut groups = groups.into_iter();
        let (mut givens, mut doubtful) = (groups.next().unwrap_or_default(), Vec::new());
        let ink = inks::average(&inked(&givens));
        let is_close = |group: &[Cell]| difference(ink, inks::average(&inked(group))) < OTHER_INK;
        for group in groups.sorted_by_key(|group| (!is_close(group), !self.is_one_digit(group))) {
            let together = [&givens[..], &group].concat();
            let (before, after) = (self.verdict(&givens), self.verdict(&together));
            // An app picks out the selected cell or digit, whoever it belongs to.
            let is_picked_out =
                self.is_one_digit(&group) && (group.len() > 1 || self.is_highlighted(group[0]));
            let (is_given, is_sure) = match (before, is_close(&group)) {
                // Light and shade have parted the givens.
                (Verdict::Multiple | Verdict::None, true) => (true, true),
                (_, true) => (group.len() < 3 && after != Verdict::None, false),
                // In a photo, a stain may change the colour of a few.
                _ if is_picked_out || !is_screenshot && group.len() < 4 => {
                    (after != Verdict::None, false)
                }
                (Verdict::Multiple, false) if after == Verdict::Unique => (true, false),
                _ => (false, true),
            };
            if is_given {
                givens = together;
            }
            if !is_sure {
                doubtful.extend(group);
            }
        }
        if !is_screenshot
            && self.verdict(&givens) == Verdict::Multiple
            && self.verdict(&printed) == Verdict::Unique
        {
            doubtful.extend(printed.iter().filter(|cell| !givens.contains(cell)));
            givens = printed;
        }
        (givens, doubtful)
    }

    /// Givens have the least colour, and the most contrast.
    fn plainness(&self, group: &[Cell]) -> f32 {
        let plainness = |Colours { paper, ink, .. }| {
            (brightness(ink) - brightness(paper)).abs() - colourfulness(ink)
        };
        mean(group.iter().map(|&cell| plainness(self.colours[cell])))
    }

    fn is_highlighted(&self, cell: Cell) -> bool {
        let usual = [0, 1, 2]
            .map(|channel| quantile(self.colours.values().iter().map(|it| it.paper[channel]), 0.5));
        difference(self.colours[cell].paper, usual) > HIGHLIGHT
    }

    fn is_one_digit(&self, group: &[Cell]) -> bool {
        group.iter().map(|&cell| self.digits[cell]).all_equal()
    }

    fn only(&self, cells: &[Cell]) -> Digits {
        PerCell::from_fn(self.digits.size(), |cell| {
            self.digits[cell].filter(|_| cells.contains(&cell))
        })
    }

    fn verdict(&self, cells: &[Cell]) -> Verdict {
        self.judge.verdict(&self.only(cells))
    }
}
