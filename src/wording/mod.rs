//! Steps as sentences and highlights, with no colour or markup.
//!
//! ```
//! use whydoku::board::Grid;
//! use whydoku::wording::Wording;
//! use whydoku::{Explainer, Puzzle};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let first = &Explainer::new().explain(puzzle.clone()).trace.steps[0];
//! let wording = Wording::of(first, &Grid::from(&puzzle), puzzle.symbols());
//! assert!(wording.title.starts_with("Hidden Single") && wording.text().contains("only place"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arms;
mod chains;
mod clues;
mod colors;
mod covers;
mod cues;
mod deadly;
mod effects;
mod exclusion;
mod hidden_windows;
mod picture;
mod pointers;
mod rules;
mod singles;
mod text;
mod voice;
mod wings;

pub use picture::{Arrow, Picture, Role, Sightline};
pub(crate) use pointers::Whereabouts;
#[doc(hidden)]
pub use rules::rules_in_full;
pub(crate) use rules::{clue_name, house_rules, meaning, plain_rule, rules_in_brief};
pub use text::{Line, Wording};
pub(crate) use voice::{Voice, capitalized, house_kinds, houses};

use crate::board::{Grid, Symbols};
use crate::trace::{Reason, Step};

/// An argument of more lines than this is folded, unless it is asked for.
const LONGEST_UNFOLDED: usize = 4;

impl Wording {
    /// Tells `step`.
    ///
    /// # Panics
    /// It may, unless the step is one that was found in `grid`.
    pub fn of(step: &Step, grid: &Grid, symbols: &Symbols) -> Self {
        let voice = &Voice { grid, symbols };
        let mut wording = Self { title: step.technique.name().to_owned(), ..Self::default() };
        let out = &mut wording;
        match &step.reason {
            Reason::Single { rule } => singles::tell(out, voice, step, *rule),
            Reason::Cover { base, cover } => covers::tell(out, voice, step, base, cover),
            Reason::Clues(_) | Reason::Sum(_) => clues::tell(out, voice, step),
            Reason::Chain(chain) if !chain.joints.is_empty() => {
                clues::chain(out, voice, step, chain)
            }
            Reason::Chain(chain) => chains::tell(out, voice, step, chain),
            Reason::Colors { clusters } => colors::tell(out, voice, step, clusters),
            Reason::Exclusion { cells, sets } => exclusion::tell(out, voice, step, cells, sets),
            Reason::Refutation(arm) => arms::refutation(out, voice, step, arm),
            Reason::Cases { rule, arms } => arms::cases(out, voice, step, *rule, arms),
            Reason::Deadly(pattern) => deadly::tell(out, voice, step, pattern),
        }
        effects::tell(out, voice, step);
        hidden_windows::introduce(out, voice, step);
        wording.gist = wording.gist.filter(|_| wording.argument.len() > LONGEST_UNFOLDED);
        wording
    }
}
