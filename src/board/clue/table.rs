//! The table of clues, and what a clue answers from its row.

use std::fmt;

use itertools::Itertools;

use super::cases::Form;
use super::condition::Condition;
use super::data::{Clue, ClueKind};
use super::facts::Value::{Always, Never, Usually};
use super::facts::{Facts, Setting, Shape, Value, Whole};
use super::kinds::*;
use crate::board::{Cell, Digit, DigitSet};

macro_rules! table {
    (@) => { None };
    (@ $whole:expr) => { Some($whole) };
    ($($Kind:ident $name:literal $Shape:ident, $value:expr, $conditions:path $(, $whole:path)?;)*) => {
        impl ClueKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$Kind),*];

            pub(crate) fn facts(self) -> &'static Facts {
                match self {
                    $(Self::$Kind => &const { Facts {
                        name: $name,
                        shape: Shape::$Shape,
                        value: $value,
                        conditions: $conditions,
                        whole: table!(@ $($whole)?),
                    } },)*
                }
            }
        }
    };
}

table! {
    AntiKnight       "anti-knight"        Grid,     Never, chess::knight;
    AntiKing         "anti-king"          Grid,     Never, chess::king;
    NonConsecutive   "non-consecutive"    Grid,     Never, negative::consecutive;
    WhiteDotNegative "white-dot-negative" Grid,     Never, negative::white;
    BlackDotNegative "black-dot-negative" Grid,     Never, negative::black;
    XvNegative       "xv-negative"        Grid,     Never, negative::xv;
    Cage             "cage"               Group,    Usually(|_| 0), cage::conditions;
    ExtraRegion      "extra-region"       Group,    Never, cage::conditions;
    Odd              "odd"                Cell,     Never, parity::odd;
    Even             "even"               Cell,     Never, parity::even;
    Min              "min"                Cell,     Never, extreme::conditions;
    Max              "max"                Cell,     Never, extreme::conditions;
    Thermo           "thermo"             Line,     Never, thermo::conditions;
    Arrow            "arrow"              Arrow,    Usually(|_| 1), arrow::conditions;
    Whisper          "whisper"            Line,     Usually(whisper::german), whisper::conditions;
    Renban           "renban"             Line,     Never, renban::conditions, renban::WHOLE;
    Palindrome       "palindrome"         Line,     Never, palindrome::conditions;
    RegionSum        "region-sum"         Line,     Never, region_sum::conditions;
    Between          "between"            Line,     Never, as_a_whole, between::WHOLE;
    Entropic         "entropic"           Line,     Never, as_a_whole, thirds::WHOLE;
    Modular          "modular"            Line,     Never, as_a_whole, thirds::WHOLE;
    WhiteDot         "white-dot"          Edge,     Usually(|_| edge::DIFFERENCE), edge::white;
    BlackDot         "black-dot"          Edge,     Usually(|_| edge::RATIO), edge::black;
    X                "x"                  Edge,     Never, edge::x;
    V                "v"                  Edge,     Never, edge::v;
    GreaterThan      "greater-than"       Sign,     Never, edge::greater;
    Clone            "clone"              Twins,    Never, palindrome::conditions;
    Quadruple        "quadruple"          Corner,   Never, as_a_whole, quadruple::WHOLE;
    LittleKiller     "little-killer"      Diagonal, Always, little_killer::conditions;
    Sandwich         "sandwich"           Lane,     Always, as_a_whole, sandwich::WHOLE;
    XSum             "x-sum"              Side,     Always, as_a_whole, x_sum::WHOLE;
    Skyscraper       "skyscraper"         Side,     Always, as_a_whole, skyscraper::WHOLE;
}

fn as_a_whole(clue: &Clue, _: &Setting) -> Vec<Condition> {
    vec![Condition::Whole(clue.cells.clone())]
}

impl ClueKind {
    /// The name in a rule file and in JSON.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// Whether it has cells, and is no rule of the whole grid.
    pub(crate) fn is_drawn(self) -> bool {
        self.shape() != Shape::Grid
    }

    pub(crate) fn shape(self) -> Shape {
        self.facts().shape
    }
}

impl fmt::Display for ClueKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Clue {
    /// Its number, or the usual one in a grid of this size.
    pub(crate) fn value_in(&self, size: usize) -> Option<u32> {
        match self.kind.facts().value {
            Value::Usually(usual) => self.value.or(Some(usual(size))),
            _ => self.value,
        }
    }

    /// Whether all that it says is that its cells differ.
    pub(crate) fn is_only_a_group(&self) -> bool {
        self.kind.shape() == Shape::Group && self.value.is_none()
    }

    pub(crate) fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        (self.kind.facts().conditions)(self, setting)
    }

    /// The definition: whether these digits, one for each of its cells, meet one of the clue's
    /// conditions.
    pub(crate) fn is_met(&self, condition: &Condition, size: usize, digits: &[usize]) -> bool {
        match condition {
            Condition::Within(_, allowed) => allowed.iter().any(|it| it.get() == digits[0]),
            Condition::Distinct(_) => digits.iter().all_unique(),
            Condition::Pair(pair) => pair.allows(digits[0], digits[1]),
            Condition::Sum(sum) => {
                let terms = sum.terms.iter().zip(digits);
                terms.map(|(&(_, weight), &digit)| weight * digit as i32).sum::<i32>() == sum.total
            }
            Condition::Whole(_) => (self.whole().holds)(self, size, digits),
        }
    }

    /// Whether the digits that are known break one of the clue's conditions outright.
    pub(crate) fn is_broken(
        &self,
        condition: &Condition,
        size: usize,
        digit_in: impl Fn(Cell) -> Option<Digit>,
    ) -> bool {
        if let Condition::Pair(pair) = condition {
            let [first, second] = pair.cells.map(digit_in);
            return first.zip(second).is_some_and(|(a, b)| !pair.allows(a.get(), b.get()));
        }
        let digits = condition.cells().map(|cell| digit_in(cell).map(Digit::get));
        match condition {
            Condition::Distinct(cells) => {
                cells.iter().filter_map(|&cell| digit_in(cell)).collect::<DigitSet>().len()
                    < digits.flatten().count()
            }
            _ => {
                digits.clone().all(|digit| digit.is_some())
                    && !self.is_met(condition, size, &digits.flatten().collect_vec())
            }
        }
    }

    /// The [gist](Whole::gist) of the first digits of its [`Condition::Whole`].
    pub(crate) fn gist(&self, size: usize, digits: &[usize]) -> Vec<usize> {
        (self.whole().gist)(self, size, digits)
    }

    /// The fast form of its [`Condition::Whole`].
    pub(crate) fn form(&self, size: usize) -> Form {
        (self.whole().form)(self, size)
    }

    fn whole(&self) -> &'static Whole {
        self.kind.facts().whole.as_ref().expect("a kind that is judged as a whole has a test")
    }
}
