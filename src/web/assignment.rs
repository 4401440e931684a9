//! Homework: a link that holds it all, a report to send back, and the same on paper.

use data_encoding::{BASE64, BASE64URL_NOPAD};
use itertools::Itertools;
use miniz_oxide::{deflate, inflate};
use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bringing::{MOST_PUZZLES, Make, Read, in_brief};
use super::learning::drill_at;
use super::sheet::Sheet;
use super::showing::{Refusal, Reply, Studio};
use crate::board::{Candidate, Position};
use crate::rating::Rater;
use crate::render::paper::{Exercise, Worksheet};
use crate::say;
use crate::search::Verdict;
use crate::text::printable;
use crate::trace::Technique;
use crate::tutor::Drill;

/// A code is this, a dot, and then an [`Assignment`] as JSON, deflated and in base 64.
const VERSION: &str = "1";
const LARGEST_UNPACKED: usize = 1 << 20;
const LONGEST_TITLE: usize = 200;

#[derive(Serialize, Deserialize)]
struct Assignment {
    title: String,
    help: Help,
    /// If there is one, each item is a drill on it.
    technique: Option<Technique>,
    /// Each in any format that is read.
    items: Vec<String>,
}

/// What a pupil may ask for.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Help {
    None,
    Mistakes,
    Hints,
}

impl Assignment {
    fn pack(&self) -> Result<String, Refusal> {
        let packed = deflate::compress_to_vec(&serde_json::to_vec(self)?, 9);
        Ok(format!("{VERSION}.{}", BASE64URL_NOPAD.encode(&packed)))
    }

    fn unpack(code: &str) -> Result<(Self, Vec<Sheet>), Refusal> {
        let (version, packed) = code.split_once('.').unwrap_or_default();
        if version != VERSION && version.parse::<u32>().is_ok() {
            return Err(say!("web-newer-link").into());
        }
        let bytes = BASE64URL_NOPAD.decode(packed.as_bytes()).ok().filter(|_| version == VERSION);
        let json =
            bytes.and_then(|it| inflate::decompress_to_vec_with_limit(&it, LARGEST_UNPACKED).ok());
        let this = json.and_then(|it| serde_json::from_slice::<Self>(&it).ok());
        let this = this
            .filter(|it| (1..=MOST_PUZZLES).contains(&it.items.len()))
            .ok_or_else(|| say!("web-bad-link"))?;
        let sheets = this
            .items
            .iter()
            .map(|text| text.parse::<Position>().map(Sheet::from))
            .try_collect()?;
        Ok((this, sheets))
    }
}

#[derive(Deserialize)]
pub(super) struct Assign {
    title: String,
    help: Help,
    source: Source,
    count: usize,
    /// The address of the app, which the code follows.
    base: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Source {
    New(Make),
    Drills(Technique, u64),
    Own(Read),
}

impl Assign {
    pub fn answer(self, studio: &Studio) -> Reply {
        let check = |count| {
            Some(count)
                .filter(|it| (1..=MOST_PUZZLES).contains(it))
                .ok_or_else(|| say!("web-count", most = MOST_PUZZLES))
        };
        let positions: Vec<Position> = match &self.source {
            Source::New(make) => {
                make.puzzles(check(self.count)?, studio.solver)?.into_iter().map_into().collect()
            }
            Source::Drills(technique, seed) => {
                let seeds = (0..check(self.count)? as u64).map(|number| seed.wrapping_add(number));
                seeds
                    .filter_map(|seed| Drill::new(*technique, 9, seed))
                    .map(|it| it.position)
                    .collect()
            }
            Source::Own(read) => {
                read.entries()?.into_iter().map(|it| it.position.puzzle().clone().into()).collect()
            }
        };
        check(positions.len())?;
        if let Some(at) =
            positions.iter().position(|it| studio.solver.verdict(it.puzzle()) != Verdict::Unique)
        {
            return Err(say!("web-improper", number = at + 1).into());
        }
        let technique =
            if let Source::Drills(technique, _) = self.source { Some(technique) } else { None };
        let (title, items) = (
            self.title.trim().chars().take(LONGEST_TITLE).collect(),
            positions.iter().map(in_brief).collect(),
        );
        let code = Assignment { title, help: self.help, technique, items }.pack()?;
        Ok(json!({ "qr": qr(&format!("{}{code}", self.base)), "code": code }))
    }
}

/// The side and the SVG path of a code to scan, unless the link is too long for one.
fn qr(link: &str) -> Option<Value> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let (side, modules) = (code.width(), code.to_colors());
    let dark = modules.iter().positions(|&it| it == Color::Dark);
    Some(
        json!({ "side": side, "path": dark.map(|at| format!("M{} {}h1v1h-1z", at % side, at / side)).join("") }),
    )
}

#[derive(Deserialize)]
pub(super) struct Open {
    code: String,
}

impl Open {
    pub fn answer(self) -> Reply {
        let (Assignment { title, help, technique, .. }, sheets) = Assignment::unpack(&self.code)?;
        let names = (1..=sheets.len()).map(|number| item_name(technique, number)).collect_vec();
        Ok(
            json!({ "title": title, "help": help, "technique": technique, "sheets": sheets, "names": names }),
        )
    }
}

fn item_name(technique: Option<Technique>, number: usize) -> String {
    match technique {
        Some(technique) => say!("web-drill-name", number, technique = technique.name()),
        None => say!("worksheet-puzzle", number),
    }
}

#[derive(Deserialize)]
pub(super) struct Report {
    code: String,
    name: String,
    /// For each item, what the pupil has done with it, if anything.
    efforts: Vec<Option<Effort>>,
}

#[derive(Deserialize)]
struct Effort {
    is_done: bool,
    seconds: u32,
    hints: u32,
    /// A drill's wrong answers.
    misses: u32,
    /// Each digit that was written in a puzzle.
    entered: Vec<Candidate>,
}

impl Report {
    pub fn answer(self, studio: &Studio) -> Reply {
        let (assignment, sheets) = Assignment::unpack(&self.code)?;
        let efforts = || (0..sheets.len()).map(|at| self.efforts.get(at).and_then(Option::as_ref));
        let line = |((number, sheet), effort): ((usize, &Sheet), Option<&Effort>)| {
            let name = item_name(assignment.technique, number);
            let Some(effort) = effort else { return say!("web-report-unopened", name) };
            let solution = studio.solver.unique_solution(sheet.puzzle()).ok();
            let is_wrong = |it: &&Candidate| {
                solution
                    .as_ref()
                    .is_some_and(|all| it.cell.is_inside(all.size()) && all[it.cell] != it.digit)
            };
            let mistakes = effort
                .entered
                .iter()
                .unique()
                .filter(is_wrong)
                .count()
                .saturating_add(effort.misses as usize);
            let time = format!("{}:{:02}", effort.seconds / 60, effort.seconds % 60);
            say!(
                "web-report-item",
                name,
                is_done = effort.is_done,
                time,
                hints = effort.hints,
                mistakes
            )
        };
        let (done, count) = (efforts().flatten().filter(|it| it.is_done).count(), sheets.len());
        let heading = [&assignment.title, &self.name]
            .map(|it| printable(it.trim()))
            .into_iter()
            .filter(|it| !it.is_empty());
        let lines = heading
            .chain([say!("web-report-done", done, count)])
            .chain((1..).zip(&sheets).zip(efforts()).map(line));
        Ok(json!({ "text": lines.chain([say!("web-report-trust")]).join("\n") }))
    }
}

#[derive(Deserialize)]
pub(super) struct Print {
    code: String,
    /// In base 64, where the library has none of its own.
    font: Option<String>,
}

impl Print {
    /// A PDF in base 64, with the key on pages of its own.
    pub fn answer(self, studio: &Studio) -> Reply {
        let (assignment, sheets) = Assignment::unpack(&self.code)?;
        let worksheet = Worksheet { title: assignment.title, ..Worksheet::default() };
        let document = match assignment.technique {
            Some(technique) => {
                let drills: Vec<_> =
                    sheets.iter().map(|sheet| drill_at(technique, sheet)).try_collect()?;
                worksheet.lay_out_drills(&drills)
            }
            None => {
                let exercise = |sheet: &Sheet| {
                    let mut exercise = Exercise::new(sheet.puzzle().clone());
                    exercise.level =
                        Rater::new(studio.solver).grade(sheet.puzzle()).ok().map(|it| it.level);
                    exercise.answer = studio.solver.unique_solution(sheet.puzzle()).ok();
                    exercise
                };
                worksheet.lay_out(&sheets.iter().map(exercise).collect_vec())
            }
        };
        let font = self.font.map(|it| BASE64.decode(it.as_bytes())).transpose()?;
        Ok(json!({ "pdf": BASE64.encode(&document.pdf(font.as_deref())?) }))
    }
}
