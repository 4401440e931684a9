//! The rules that a new variant is to have.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::board::ClueKind::{self, *};
use crate::text::{UnknownName, Vocabulary};
use crate::trace::Technique;

/// Names for several kinds at once.
const GROUPS: [(&str, &[ClueKind]); 5] = [
    ("kropki", &[WhiteDot, BlackDot]),
    ("dots", &[WhiteDot, BlackDot]),
    ("xv", &[X, V]),
    ("odd-even", &[Odd, Even]),
    ("thermometer", &[Thermo]),
];
const KILLER: &str = "killer";

/// The kinds of clue to lay on each new puzzle. It parses from their names with commas between, such
/// as `thermo,anti-knight`, or `killer`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// Each is in every puzzle.
    pub kinds: Vec<ClueKind>,
    /// Whether cages cover the grid, in place of givens.
    pub is_killer: bool,
}

impl Variant {
    /// The variant in which a technique that needs clues is most at home.
    pub fn for_technique(technique: Technique) -> Option<Self> {
        let kinds: &[ClueKind] = match technique {
            _ if !technique.needs_clues() => return None,
            Technique::Thermometer => &[Thermo],
            Technique::ArrowSum | Technique::ClueChain => &[Arrow],
            Technique::Whisper => &[Whisper],
            Technique::Renban => &[Renban],
            Technique::EqualSums => &[RegionSum],
            Technique::EqualCells => &[Palindrome],
            Technique::KropkiDot | Technique::PairRun => &[WhiteDot, BlackDot],
            Technique::XvPair => &[X, V],
            Technique::NegativeConstraint => &[NonConsecutive],
            Technique::SumBounds => &[LittleKiller],
            Technique::ClueCandidates => &[Sandwich],
            Technique::CommonPeer => &[AntiKnight],
            Technique::LockedInClue
            | Technique::CombinationConflict
            | Technique::LongInniesOuties => &[Cage],
            Technique::ClueOverlap => &[Arrow, BlackDot],
            _ => &[],
        };
        Some(Self { kinds: kinds.to_vec(), is_killer: kinds.is_empty() })
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(list: &str) -> Result<Self, UnknownName> {
        let kinds = ClueKind::ALL.iter().map(|kind| (kind.name(), std::slice::from_ref(kind)));
        let names = Vocabulary::new("rule", kinds.chain(GROUPS).chain([(KILLER, &[][..])]));
        let named: Vec<&[ClueKind]> =
            list.split(',').map(|name| names.one(name.trim())).try_collect()?;
        let is_killer = named.iter().any(|kinds| kinds.is_empty());
        let kinds = named.concat().into_iter().filter(|&kind| !is_killer || kind != Cage);
        Ok(Self { kinds: kinds.sorted().dedup().collect(), is_killer })
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = self
            .is_killer
            .then_some(KILLER)
            .into_iter()
            .chain(self.kinds.iter().map(|kind| kind.name()));
        names.format(",").fmt(f)
    }
}
