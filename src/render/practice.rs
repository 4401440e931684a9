//! Drills and progress, as terminal text and as JSON.

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::json::found_json;
use super::page::{Ink, Page};
use crate::board::Grid;
use crate::tutor::{Drill, Progress, Score};
use crate::wording::rules_in_full;
use crate::{format, say};

impl Page {
    /// Draws a drill's position, and asks its question.
    pub fn drill(&mut self, drill: &Drill, is_named: bool) {
        let puzzle = drill.position.puzzle();
        self.board(&Grid::from(&drill.position), puzzle.symbols(), &drill.picture());
        if puzzle.geometry().has_clues() {
            self.paragraph(&rules_in_full(puzzle.geometry()).join(" "));
        }
        self.gap();
        self.paragraph(&drill.question(is_named));
    }

    /// A table of what has been practised, and what to do next.
    pub fn progress(&mut self, progress: &Progress, now: u64) {
        let heads = [
            say!("progress-technique"),
            say!("progress-tries"),
            say!("progress-successes"),
            say!("progress-hints"),
            say!("progress-last"),
            String::new(),
        ];
        let rows = progress.scores().map(|(technique, score)| {
            let [tries, successes, hints] =
                [score.tries, score.successes, score.hints].map(|it| it.to_string());
            let last = say!("progress-days-ago", days = score.days_ago(now));
            [
                technique.name().to_owned(),
                tries,
                successes,
                hints,
                last,
                score.standing(now).title(),
            ]
        });
        let rows = [heads].into_iter().chain(rows).collect_vec();
        let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        for (number, row) in rows.iter().enumerate().filter(|_| rows.len() > 1) {
            let cell = |(column, text): (usize, &String)| match (column, width(column)) {
                (1..=3, width) => format!("{text:>width$}"),
                (_, width) => format!("{text:width$}"),
            };
            let line = row.iter().enumerate().map(cell).join("  ");
            self.paragraph(
                &self.inked(line.trim_end(), if number == 0 { Ink::Strong } else { Ink::Plain }),
            );
        }
        if rows.len() == 1 {
            self.paragraph(&say!("progress-empty"));
        }
        self.gap();
        progress.advice(now).iter().for_each(|sentence| self.paragraph(sentence));
    }
}

/// The object that `practice --json` writes.
pub fn drill_json(drill: &Drill) -> impl Serialize {
    let found = json!(found_json(&drill.position, &[], &drill.steps));
    json!({
        "format": found["format"],
        "technique": drill.technique,
        "puzzle": format::to_json(&drill.position),
        "steps": found["steps"],
    })
}

/// The object that `progress --json` writes.
pub fn progress_json(progress: &Progress, now: u64) -> impl Serialize {
    let entry = |(technique, score): (_, Score)| {
        let mut entry = json!(score);
        (entry["id"], entry["standing"]) = (json!(technique), json!(score.standing(now)));
        entry
    };
    json!({
        "format": 1,
        "techniques": progress.scores().map(entry).collect_vec(),
        "review": progress.to_review(now),
        "next": progress.next(),
    })
}
