//! What the page starts with, and puzzles that come in and go out.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::sheet::Sheet;
use super::showing::{Refusal, Reply, Studio};
use crate::board::{Geometry, Position, Puzzle};
use crate::format::{self, Entry, ReadOptions, Reader};
use crate::generate::{Generator, Recipe};
use crate::lesson::Lesson;
use crate::rating::Minutes;
use crate::say;
use crate::search::{Solver, Verdict};
use crate::text::{self, Language, messages_from};
use crate::trace::{Level, Technique};
use crate::wording::capitalized;

/// The puzzles that are read of a collection.
pub(super) const MOST_PUZZLES: usize = 50;

/// The page's own words, and the names that it offers.
pub(super) fn words() -> Value {
    let technique = |it: &Technique| json!({ "id": it, "name": it.name(), "level": it.level(), "isClassic": it.is_classic(), "summary": Lesson::of(*it).summary });
    json!({
        "language": Language::current().code(),
        "languages": Language::all().iter().map(|it| [it.code(), it.name()]).collect_vec(),
        "words": messages_from("page-").collect::<BTreeMap<_, _>>(),
        "levels": Level::ALL.map(|it| json!({ "id": it, "name": capitalized(it.title().to_owned()) })),
        "techniques": Technique::ALL.iter().map(technique).collect_vec(),
    })
}

/// Typed or pasted text, or a file in base 64.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Read {
    Text(String),
    File(String),
}

impl Read {
    /// One more than the most, if there are more.
    pub fn entries(&self) -> Result<Vec<Entry>, Refusal> {
        let bytes = match self {
            Self::Text(text) => text.clone().into_bytes(),
            Self::File(encoded) => BASE64.decode(encoded.as_bytes())?,
        };
        let entries: Vec<_> =
            Reader::new(&bytes[..], ReadOptions::default()).take(MOST_PUZZLES + 1).try_collect()?;
        if entries.is_empty() { Err(say!("web-no-puzzle").into()) } else { Ok(entries) }
    }

    pub fn answer(self, studio: &Studio) -> Reply {
        let entries = self.entries()?;
        let notes = entries[0].notes.iter().map(|note| say!("web-note", note)).collect();
        Ok(new_game(&entries[0].position, notes, entries.len() > 1, studio.solver))
    }
}

pub(super) fn new_game(
    position: &Position,
    mut notes: Vec<String>,
    has_others: bool,
    solver: Solver,
) -> Value {
    notes.extend(has_others.then(|| say!("web-first-of-several")));
    notes.extend(match solver.verdict(position.puzzle()) {
        Verdict::Multiple => Some(say!("web-several-solutions")),
        Verdict::None => Some(say!("web-no-solution")),
        _ => None,
    });
    json!({ "sheet": Sheet::from(position.clone()), "notes": notes })
}

/// What is asked of new puzzles.
#[derive(Deserialize)]
pub(super) struct Make {
    size: usize,
    level: Option<Level>,
    #[serde(default)]
    beginner: bool,
    /// The least and the most.
    minutes: Option<[String; 2]>,
    variant: Option<String>,
    pub seed: u64,
}

impl Make {
    pub fn puzzles(&self, count: usize, solver: Solver) -> Result<Vec<Puzzle>, Refusal> {
        let mut recipe = Recipe {
            geometry: Geometry::standard(self.size)?,
            level: self.level,
            beginner: self.beginner,
            ..Recipe::default()
        };
        if let Some([least, most]) = &self.minutes {
            recipe.minutes = Some(least.parse::<Minutes>()?..=most.parse()?);
        }
        match self.variant.as_deref() {
            Some("jigsaw") => recipe.jigsaw = true,
            Some("diagonal") => recipe.geometry = recipe.geometry.with_diagonals()?,
            kinds => recipe.variant = kinds.map(str::parse).transpose()?,
        }
        let generator = Generator::new(recipe, solver, self.seed)?;
        let puzzles = (0..count as u64).flat_map(|number| generator.puzzles(number..number + 1));
        Ok(puzzles.try_collect()?)
    }

    pub fn answer(self, studio: &Studio) -> Reply {
        let puzzle = self.puzzles(1, studio.solver)?.remove(0);
        Ok(json!({ "sheet": Sheet::from(Position::from(puzzle)), "notes": [] }))
    }
}

#[derive(Deserialize)]
pub(super) struct Save {
    sheet: Sheet,
}

impl Save {
    /// The game as the command line's file, and the puzzle alone as text for a link.
    pub fn answer(self) -> Reply {
        let file = text::json(&format::to_json(&self.sheet.noted()))? + "\n";
        Ok(json!({ "file": file, "puzzle": in_brief(&self.sheet.puzzle().clone().into()) }))
    }
}

/// The shortest text that reads back as this position.
pub(super) fn in_brief(position: &Position) -> String {
    let whole = text::json(&format::to_json(position)).unwrap_or_default();
    let written =
        [format::Format::Line, format::Format::Hodoku, format::Format::Rules].map(|format| {
            let mut text = String::new();
            format::Writer::new(format).push(&mut text, position).map(|()| text.trim().to_owned())
        });
    let is_true = |text: &String| text.parse::<Position>().is_ok_and(|back| back == *position);
    written.into_iter().flatten().find(is_true).unwrap_or(whole)
}
