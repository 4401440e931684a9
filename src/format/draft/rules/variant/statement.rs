//! What a clause says.

use crate::board::{Clue, ClueKind};
use crate::format::draft::stated::Draft;

/// What a clause may be about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Clue(ClueKind),
    /// White and black dots, by their name alone.
    Kropki,
    DisjointGroups,
    /// All the marks of some kind are given.
    AllGiven,
    NotAllGiven,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Statement {
    pub topic: Topic,
    /// A total, a gap, a difference or a ratio.
    pub value: Option<u32>,
    /// The colours that it names, as places in [`COLOURS`](super::COLOURS).
    pub colours: Vec<usize>,
    /// Whether it speaks of squares and not of circles, if it speaks of either.
    pub is_of_squares: Option<bool>,
}

impl Statement {
    pub fn is_of(&self, kind: ClueKind) -> bool {
        use ClueKind::{BlackDot, WhiteDot};
        self.topic == Topic::Clue(kind)
            || self.topic == Topic::Kropki && matches!(kind, WhiteDot | BlackDot)
    }

    /// Whether the draft has what it speaks of. Marks come in pairs, of which one may be unused.
    pub fn is_borne_out(&self, draft: &Draft) -> bool {
        use ClueKind::*;
        let has_any = |kinds: &[ClueKind]| kinds.iter().any(|&kind| draft.has(kind));
        let values = |kind| {
            let clues = draft.clues.iter().filter(move |clue| clue.kind() == kind);
            clues.map(|clue: &Clue| clue.value_in(draft.size()))
        };
        match self.topic {
            Topic::Clue(kind @ (Cage | WhiteDot | BlackDot)) if self.value.is_some() => {
                values(kind).all(|value| value == self.value) && draft.has(kind)
            }
            Topic::Clue(Whisper) if self.value.is_some() => {
                values(Whisper).any(|it| it == self.value)
            }
            Topic::Clue(Cage | ExtraRegion) => {
                has_any(&[Cage, ExtraRegion]) || !draft.extra_houses.is_empty() || draft.is_jigsaw()
            }
            Topic::Clue(WhiteDot | BlackDot) | Topic::Kropki => {
                has_any(&[WhiteDot, BlackDot, WhiteDotNegative, BlackDotNegative, NonConsecutive])
            }
            Topic::Clue(X | V) => has_any(&[X, V, XvNegative]),
            Topic::Clue(Odd | Even) => has_any(&[Odd, Even]),
            Topic::Clue(Min | Max) => has_any(&[Min, Max]),
            Topic::Clue(GreaterThan) => has_any(&[GreaterThan, Thermo]),
            Topic::Clue(NonConsecutive | WhiteDotNegative) => {
                has_any(&[NonConsecutive, WhiteDotNegative])
            }
            Topic::Clue(kind) => draft.has(kind),
            Topic::DisjointGroups => draft.has_disjoint_groups,
            Topic::AllGiven => false,
            Topic::NotAllGiven => true,
        }
    }
}
