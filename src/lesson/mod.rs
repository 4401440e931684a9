//! A lesson for each technique: the idea, how to spot it, and a position that has it.
//!
//! ```
//! use whydoku::lesson::Lesson;
//! use whydoku::trace::Technique;
//!
//! let lessons = Lesson::named("Y-Wing")?;
//! let (_position, step) = lessons[0].example();
//! assert_eq!(step.technique, Technique::XyWing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod positions;

#[doc(hidden)]
pub use positions::easiest_first;

use crate::board::Position;
use crate::deduce::Explainer;
use crate::generate::{Recipe, Variant};
use crate::say;
use crate::text::{Language, UnknownName, label};
use crate::trace::{Level, Step, Technique, TechniqueSet};

/// On each line, an id and a position.
const EXAMPLES: &str = include_str!("../../puzzles/lessons.txt");

const USUAL_SIZE: usize = 9;

/// What a learner is told about one technique.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// What it teaches.
    pub technique: Technique,
    /// The idea in one line.
    pub summary: &'static str,
    /// Why it works.
    pub idea: String,
    /// Where to look for it.
    pub how_to_spot: String,
    /// The side of its example.
    size: usize,
}

impl Lesson {
    /// The lesson on `technique`.
    pub fn of(technique: Technique) -> Self {
        Self {
            technique,
            summary: label(&format!("lesson-summary-{}", technique.id())),
            idea: say!(&format!("lesson-idea-{}", technique.id())),
            how_to_spot: say!(&format!("lesson-spot-{}", technique.id())),
            size: USUAL_SIZE,
        }
    }

    /// The same with its example on a grid of this size, if the technique has been met on one.
    /// Those are 4x4, 6x6 and 9x9.
    pub fn on_size(self, size: usize) -> Option<Self> {
        (size == USUAL_SIZE || positions::is_known(self.shown_by(size), size))
            .then_some(Self { size, ..self })
    }

    /// A 4x4 has naked singles, but always a hidden one beside them.
    fn shown_by(&self, size: usize) -> Technique {
        if (self.technique, size) == (Technique::NakedSingle, 4) {
            Technique::HiddenSingle
        } else {
            self.technique
        }
    }

    /// The side of its example's grid.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Every lesson, easiest first.
    pub fn all() -> Vec<Self> {
        Technique::ALL.iter().copied().map(Self::of).collect()
    }

    /// The lessons that go by an id, a name, an alias, a family or a level, easiest first. Case,
    /// punctuation and plurals make no difference.
    pub fn named(name: &str) -> Result<Vec<Self>, UnknownName> {
        Ok(Technique::named(name)?.into_iter().map(Self::of).collect())
    }

    /// A position from a real solve, and the simplest step of this technique that is found in it.
    pub fn example(&self) -> (Position, Step) {
        let mut examples = EXAMPLES.lines().filter_map(|line| line.split_once(' '));
        let position = match self.size {
            USUAL_SIZE => {
                examples.find(|it| it.0 == self.technique.id()).and_then(|it| it.1.parse().ok())
            }
            size => positions::drawn(self.shown_by(size), size, 0),
        };
        let example = position.and_then(|position| {
            let step = Explainer::new().find(self.technique, &position).into_iter().next()?;
            Some((position, step))
        });
        example.expect("each technique has an example")
    }

    /// Its level, its family and its other names, in a line.
    #[doc(hidden)]
    pub fn particulars(&self) -> String {
        let (level, family) = (self.technique.level().title(), self.technique.belongs_to().title());
        let particulars = say!("lesson-particulars", level, family);
        match self.technique.aliases() {
            // They are English names.
            all if all.is_empty() || Language::current() != Language::english() => particulars,
            all => [particulars, say!("lesson-aliases", aliases = all.join(", "))].join(" "),
        }
    }

    /// What to ask for, to get 9x9 puzzles that need this technique.
    pub fn recipe(&self) -> Recipe {
        // Puzzles that need nesting are too rare to generate; plain nets are the nearest.
        let technique = self.technique.min(Technique::ForcingNet);
        // These can stand in for each other, so few puzzles need just the one.
        let is_one_of_many = technique.level() == Level::Expert && !technique.needs_clues()
            || technique == Technique::Nishio;
        Recipe {
            needs: Some(technique),
            variant: Variant::for_technique(technique),
            jigsaw: technique == Technique::LawOfLeftovers,
            techniques: is_one_of_many
                .then(|| TechniqueSet::matching(|it| it.level() <= Level::Hard)),
            ..Recipe::default()
        }
    }

    /// The commands that make practice puzzles: as text, and as a worksheet.
    pub fn practice(&self) -> [String; 2] {
        let Recipe { needs, variant, techniques, .. } = self.recipe();
        let id = needs.unwrap_or(self.technique).id();
        let recipe = match (variant, techniques) {
            (Some(variant), _) => format!("--variant {variant} --needs {id}"),
            (_, Some(_)) => format!("--needs {id} --techniques hard"),
            _ => format!("--needs {id}"),
        };
        [
            format!("whydoku generate {recipe}"),
            format!("whydoku print -n 4 {recipe} --answers --steps -o {id}.pdf"),
        ]
    }
}
