//! The fast forms of the clues that are judged as a whole.

use crate::board::DigitSet;

/// What search and finders use in place of a kind's test.
pub(crate) enum Form {
    /// The cells differ, and hold one of these sets.
    Sets(Vec<DigitSet>),
    /// The clue holds just when one of these does.
    Cases(Vec<Case>),
    /// So many digits are larger than all before them.
    Records(usize),
}

/// Some of a clue's cells. Here a "digit" stands for the cell at that place, counted from 1.
pub(crate) type Places = DigitSet;

/// One way for a clue to hold.
pub(crate) struct Case {
    /// What each of its cells may then be.
    pub limits: Vec<DigitSet>,
    /// Cells that then differ, with what they add up to.
    pub runs: [Option<(Places, i32)>; 2],
}

impl Case {
    pub fn new(limits: Vec<DigitSet>) -> Self {
        Self { limits, runs: [None; 2] }
    }

    /// The cells hold just these digits.
    pub fn holding(set: DigitSet) -> Self {
        let run = (Places::all(set.len()), set.total());
        Self { limits: vec![set; set.len()], runs: [Some(run), None] }
    }

    /// In a house where the cells at `pinned` have one digit each, those at `places` add up to
    /// `total`. The rest then add up to what is left.
    pub fn splitting(limits: Vec<DigitSet>, pinned: Places, places: Places, total: i32) -> Self {
        let all = DigitSet::all(limits.len());
        let taken: DigitSet = pinned.iter().map(|place| limits[place.index()]).collect();
        let rest = (all - pinned - places, (all - taken).total() - total);
        Self { limits, runs: [Some((places, total)), Some(rest)] }
    }
}
