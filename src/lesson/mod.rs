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

use crate::board::Position;
use crate::deduce::Explainer;
use crate::generate::Variant;
use crate::say;
use crate::text::{UnknownName, label};
use crate::trace::{Level, Step, Technique};

/// On each line, an id and a position.
const EXAMPLES: &str = include_str!("../../puzzles/lessons.txt");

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
}

impl Lesson {
    /// The lesson on `technique`.
    pub fn of(technique: Technique) -> Self {
        Self {
            technique,
            summary: label(&format!("lesson-summary-{}", technique.id())),
            idea: say!(&format!("lesson-idea-{}", technique.id())),
            how_to_spot: say!(&format!("lesson-spot-{}", technique.id())),
        }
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
        let example = examples.find(|&(id, _)| id == self.technique.id()).and_then(|(_, text)| {
            let position = text.parse().ok()?;
            let step = Explainer::new().find(self.technique, &position).into_iter().next()?;
            Some((position, step))
        });
        example.expect("each technique has an example")
    }

    /// Its level, its family and its other names, in a line.
    #[doc(hidden)]
    pub fn particulars(&self) -> String {
        let (level, family) = (self.technique.level().to_string(), self.technique.family());
        let particulars = say!("lesson-particulars", level, family);
        match self.technique.aliases() {
            [] => particulars,
            all => [particulars, say!("lesson-aliases", aliases = all.join(", "))].join(" "),
        }
    }

    /// The commands that make practice puzzles: as text, and as a worksheet.
    pub fn practice(&self) -> [String; 2] {
        // Puzzles that need nesting are too rare to generate; plain nets are the nearest.
        let technique = self.technique.min(Technique::ForcingNet);
        let id = technique.id();
        let recipe = match technique {
            technique if let Some(variant) = Variant::for_technique(technique) => {
                format!("--variant {variant} --needs {id}")
            }
            // These can stand in for each other, so few puzzles need just the one.
            technique if technique.level() == Level::Expert || technique == Technique::Nishio => {
                format!("--needs {id} --techniques hard")
            }
            _ => format!("--needs {id}"),
        };
        [
            format!("whydoku generate {recipe}"),
            format!("whydoku print -n 4 {recipe} --answers --steps -o {id}.pdf"),
        ]
    }
}
