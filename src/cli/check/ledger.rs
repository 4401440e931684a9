//! What is remembered across a collection: the verdicts, and which puzzles were seen.

use std::collections::HashMap;

use itertools::Itertools;
use whydoku::board::PerCell;
use whydoku::symmetry::canonical;
use whydoku::{Digit, Puzzle, Verdict, say};

/// The failures that the summary names.
const MOST_NAMED: usize = 10;

/// Equal for puzzles that are shuffles of each other, and for no others.
pub type Fingerprint = PerCell<Option<Digit>>;

pub fn fingerprint(puzzle: &Puzzle) -> Option<Fingerprint> {
    Some(canonical(puzzle)?.givens().clone())
}

#[derive(Default)]
pub struct Ledger {
    /// In the order of [`VERDICTS`].
    verdicts: [usize; 4],
    /// The first puzzle with each fingerprint, if duplicates are sought.
    firsts: Option<HashMap<Fingerprint, usize>>,
    duplicates: usize,
    uncompared: usize,
    /// The first few puzzles that need a look, and one more if there are others.
    failures: Vec<usize>,
}

/// Each with its key in the message `check-verdict-total`.
const VERDICTS: [(Verdict, &str); 4] = [
    (Verdict::Unique, "unique"),
    (Verdict::Multiple, "multiple"),
    (Verdict::None, "none"),
    (Verdict::Unknown, "unknown"),
];

impl Ledger {
    pub fn new(seeks_duplicates: bool) -> Self {
        Self { firsts: seeks_duplicates.then(HashMap::new), ..Self::default() }
    }

    /// Records a puzzle, and returns the number of an earlier one that it repeats.
    pub fn enter(
        &mut self,
        number: usize,
        verdict: Verdict,
        fingerprint: Option<Fingerprint>,
    ) -> Option<usize> {
        for (total, (kind, _)) in self.verdicts.iter_mut().zip(VERDICTS) {
            *total += usize::from(kind == verdict);
        }
        self.uncompared += usize::from(fingerprint.is_none());
        let first = self.firsts.as_mut().zip(fingerprint);
        let original = first.map(|(firsts, key)| *firsts.entry(key).or_insert(number));
        let original = original.filter(|&first| first != number);
        self.duplicates += usize::from(original.is_some());
        if (verdict != Verdict::Unique || original.is_some()) && self.failures.len() <= MOST_NAMED {
            self.failures.push(number);
        }
        original
    }

    /// "3 puzzles: 2 unique, 1 with none; look at puzzle 2"
    pub fn summary(&self, has_unreadable: bool) -> String {
        let total: usize = self.verdicts.iter().sum();
        let verdicts = self.verdicts.iter().zip(VERDICTS).filter(|&(&count, _)| count > 0);
        let mut verdicts =
            verdicts.map(|(count, (_, verdict))| say!("check-verdict-total", count, verdict));
        let mut parts = Vec::new();
        if total > 0 {
            parts.push(say!("check-verdicts", count = total, verdicts = verdicts.join(", ")));
        }
        parts.extend(has_unreadable.then(|| say!("check-unreadable")));
        if self.firsts.is_some() {
            parts.push(say!("check-duplicates", count = self.duplicates));
            if self.uncompared > 0 {
                parts.push(say!("check-uncompared", count = self.uncompared));
            }
        }
        if let Some(first) = self.failures.first() {
            let numbers = self.failures.iter().take(MOST_NAMED).join(", ");
            let has_more = self.failures.len() > MOST_NAMED;
            parts.push(say!("check-look-at", numbers, has_more, first));
        }
        parts.join("; ")
    }
}
