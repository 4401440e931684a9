//! Lessons, drills and progress.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::sheet::{Sheet, check_inside};
use super::showing::{Refusal, Reply, Studio};
use crate::board::Grid;
use crate::lesson::Lesson;
use crate::render::paper::Board;
use crate::say;
use crate::trace::Technique;
use crate::tutor::{Attempt, BadRecord, Claim, Drill, Event, Progress};
use crate::wording::Wording;

#[derive(Deserialize)]
pub(super) struct Teach {
    technique: Technique,
}

impl Teach {
    pub fn answer(self, studio: &mut Studio) -> Reply {
        let lesson = Lesson::of(self.technique);
        let (position, step) = lesson.example();
        let (puzzle, grid) = (position.puzzle(), &Grid::from(&position));
        let wording = Wording::of(&step, grid, puzzle.symbols());
        let board = Board::of(puzzle, grid, wording.picture.clone());
        Ok(json!({
            "particulars": lesson.particulars(),
            "idea": lesson.idea,
            "howToSpot": lesson.how_to_spot,
            "view": studio.view(&board),
            "slide": studio.told(&board, grid, &wording),
        }))
    }
}

/// The learner's record as it is stored, and the time in seconds.
#[derive(Deserialize)]
pub(super) struct Review {
    record: Option<String>,
    now: u64,
    /// Something to add to it first.
    note: Option<(Technique, Event)>,
}

impl Review {
    fn read(&self) -> Result<Progress, BadRecord> {
        self.record.as_ref().map_or(Ok(Progress::default()), |it| Progress::read(it.as_bytes()))
    }

    /// A damaged record gives a new one, and the page sets the old aside.
    pub fn answer(self) -> Reply {
        let (mut progress, is_damaged) = match self.read() {
            Err(BadRecord::Damaged(_)) => (Progress::default(), true),
            read => {
                (read.map_err(|fault| say!("web-bad-progress", fault = fault.to_string()))?, false)
            }
        };
        self.note
            .into_iter()
            .for_each(|(technique, event)| progress.note(technique, event, self.now));
        let scores = progress.scores().map(|(technique, score)| {
            let (standing, last) = (
                score.standing(self.now).title(),
                say!("progress-days-ago", days = score.days_ago(self.now)),
            );
            let text = say!(
                "web-score",
                standing,
                successes = score.successes,
                tries = score.tries,
                hints = score.hints,
                last
            );
            (technique.id().to_owned(), Value::from(text))
        });
        Ok(json!({
            "scores": scores.collect::<Value>(),
            "advice": progress.advice(self.now),
            "next": progress.suggestion(self.now),
            "record": serde_json::to_string(&progress)?,
            "isDamaged": is_damaged,
        }))
    }
}

#[derive(Deserialize)]
pub(super) struct Deal {
    /// With none, the drill is one of a mix that follows the record.
    technique: Option<Technique>,
    progress: Review,
    seed: u64,
}

impl Deal {
    pub fn answer(self) -> Reply {
        let mut mix = self.progress.read().unwrap_or_default().mix(self.progress.now, self.seed);
        let technique = self.technique.or(mix.nth((self.seed % 2) as usize));
        let drill = technique
            .and_then(|it| Drill::new(it, 9, self.seed))
            .ok_or_else(|| say!("web-no-drill"))?;
        Ok(json!({ "technique": drill.technique, "sheet": Sheet::from(drill.position) }))
    }
}

/// A drill, and all that the learner has said about it.
#[derive(Deserialize)]
pub(super) struct Answer {
    technique: Technique,
    sheet: Sheet,
    is_named: bool,
    said: Vec<Saying>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Saying {
    Claims(Vec<Claim>),
    Help,
    Show,
}

pub(super) fn drill_at(technique: Technique, sheet: &Sheet) -> Result<Drill, Refusal> {
    Ok(Drill::at(technique, sheet.position.clone()).ok_or_else(|| say!("web-no-drill"))?)
}

impl Answer {
    pub fn answer(self, studio: &mut Studio) -> Reply {
        /// Nobody says more, and each may take a search.
        const MOST_SAID: usize = 200;
        let drill = drill_at(self.technique, &self.sheet)?;
        let board = Board::of(self.sheet.puzzle(), &Grid::from(&drill.position), drill.picture());
        let (question, mut attempt, mut last) =
            (drill.question(self.is_named), Attempt::new(drill, self.is_named), None);
        for saying in &self.said[self.said.len().saturating_sub(MOST_SAID)..] {
            last = Some(match saying {
                Saying::Claims(claims) => {
                    check_inside(
                        self.sheet.puzzle(),
                        &[],
                        &claims.iter().map(|it| it.candidate).collect_vec(),
                    )?;
                    attempt.answer(claims)
                }
                Saying::Help => attempt.help(),
                Saying::Show => attempt.give_up(),
            });
        }
        Ok(json!({
            "view": studio.view(&board),
            "question": question,
            "places": self.is_named.then_some(self.technique.is_single()),
            "remark": last.as_ref().map(|it| &it.remark),
            "event": last.as_ref().map(|it| it.event),
            "isFinal": last.as_ref().is_some_and(|it| it.is_final()),
            "slide": last.as_ref().and_then(|it| it.slide()).map(|it| studio.slide(&board, &it)),
        }))
    }
}
