//! Ratings as terminal text.

use itertools::Itertools;

use super::page::{Ink, Page};
use crate::board::Puzzle;
use crate::rating::{Difficulty, Grade, Minutes, SeRating};
use crate::say;
use crate::text::{decimal, label};

/// The columns that the name of a fact is given.
const LABEL_WIDTH: usize = 10;
const LONGEST_BAR: usize = 24;

impl Page {
    /// Tells one puzzle's level and rating, and where its hard steps come.
    pub fn rating(&mut self, puzzle: &Puzzle, grade: &Grade, rating: &SeRating) {
        self.rating_with_minutes(puzzle, grade, rating, None);
    }

    /// The same, with the time that it takes if that is known.
    pub fn rating_with_minutes(
        &mut self,
        puzzle: &Puzzle,
        grade: &Grade,
        rating: &SeRating,
        minutes: Option<Minutes>,
    ) {
        puzzle.title().into_iter().for_each(|title| self.heading(title));
        if !puzzle.givens().values().contains(&None) {
            return self.paragraph(label("rating-full-grid"));
        }
        let se = say!("rating-se", rating = self.inked(&decimal(rating), Ink::Strong));
        let time = minutes.map(|minutes| {
            let minutes = self.inked(&decimal(minutes), Ink::Strong);
            (label("rating-time-label"), say!("rating-time", minutes))
        });
        self.grade(grade, [(label("rating-se-label"), se)].into_iter().chain(time));
        self.gap();
        if rating.hurdles.is_empty() {
            return self.paragraph(label("rating-only-singles"));
        }
        self.paragraph(&say!("rating-hurdles", cells = puzzle.size().pow(2)));
        // The bar only repeats the number, so it is what a narrow terminal loses.
        let longest = if self.style.width < 60 { 0 } else { LONGEST_BAR };
        for hurdle in &rating.hurdles {
            let bar = "#".repeat((usize::from(hurdle.difficulty.tenths()) / 5).min(longest));
            let ink = if hurdle.difficulty == rating.er { Ink::Strong } else { Ink::Plain };
            let lead =
                format!("{:5}  {:>4}  {bar:longest$} ", hurdle.filled, decimal(hurdle.difficulty));
            self.hanging(&self.inked(&lead, ink), &self.inked(hurdle.name, ink));
        }
    }

    /// Tells a variant's level, which is all that it has.
    pub fn variant_rating(&mut self, puzzle: &Puzzle, grade: &Grade) {
        puzzle.title().into_iter().for_each(|title| self.heading(title));
        self.rules_as_understood(puzzle);
        self.gap();
        self.grade(grade, []);
        self.gap();
        self.paragraph(label("rating-variant"));
    }

    fn grade(&mut self, grade: &Grade, more: impl IntoIterator<Item = (&'static str, String)>) {
        let hardest = match grade.hardest {
            Some(hardest) => format!("{hardest} ({})", hardest.id()),
            None => say!("rating-hardest-unknown"),
        };
        let facts = [
            (label("rating-level-label"), self.inked(grade.level.title(), Ink::Strong)),
            (label("rating-hardest-label"), hardest),
        ];
        for (name, value) in facts.into_iter().chain(more) {
            self.hanging(&format!("{name:LABEL_WIDTH$} "), &value);
        }
    }

    /// Draws how many of the ratings fall in each whole number.
    #[doc(hidden)]
    pub fn histogram(&mut self, ratings: &[Difficulty]) {
        let counts = ratings.iter().counts_by(|rating| rating.tenths() / 10);
        let (Some((&lowest, &highest)), Some(&most)) =
            (counts.keys().minmax().into_option(), counts.values().max())
        else {
            return;
        };
        for whole in lowest..=highest {
            let count = counts.get(&whole).copied().unwrap_or(0);
            let bar = "#".repeat((count * self.style.width.saturating_sub(24)).div_ceil(most));
            self.line(&format!("SE {whole:2}.x {count:8}  {bar}"));
        }
    }
}
