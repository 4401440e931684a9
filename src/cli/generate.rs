//! `whydoku generate`

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::Args;
use rayon::prelude::*;
use whydoku::board::{BoxShape, MAX_SIZE, MIN_SIZE};
use whydoku::format::{Format, Writer};
use whydoku::generate::{Generator, Recipe, Unmet};
use whydoku::rating::Difficulty;
use whydoku::symmetry::Symmetry;
use whydoku::trace::{Level, Technique, TechniqueSet};
use whydoku::{Explainer, Puzzle};

use crate::input::{InputArgs, RuleArgs};
use crate::output::Output;
use crate::output::progress::Progress;
use crate::session::{Session, Status};

/// Enough puzzles at once to keep the vector engine's lanes full.
const BRISK_CHUNK: u64 = 256;

const EXAMPLES: &str = "\
Examples:
  whydoku generate -n 10 --level hard --symmetry half-turn
  whydoku generate -n 12 --needs x-wing --seed 7    The same twelve on any machine
  whydoku generate --size 4 --clues 8 --to grid     For a small child
  whydoku generate --jigsaw --size 7 --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    /// The format to write [default: line, or json if there are rules that a line cannot carry]
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Format>,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "New puzzles")]
pub struct RecipeArgs {
    /// How many to make [default: 1]
    #[arg(short = 'n', long, value_name = "COUNT")]
    count: Option<u64>,
    /// The side of the grid, 4 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(MIN_SIZE as i64..=MAX_SIZE as i64))]
    size: Option<u8>,
    /// Give each puzzle jigsaw regions of its own
    #[arg(long, conflicts_with = "regions")]
    jigsaw: bool,
    /// easy, medium, hard, expert or extreme [default: any; easy above 9x9]
    #[arg(long)]
    level: Option<Level>,
    /// A technique that the puzzle cannot be finished without, and can be with
    #[arg(long, value_name = "ID")]
    needs: Option<Technique>,
    /// The techniques that must be enough: ids, families or levels, with commas between
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    techniques: Option<TechniqueSet>,
    /// The range of the Sudoku Explainer rating; either end may be left out
    #[arg(long, value_name = "MIN..MAX", value_parser = se_range)]
    se: Option<RangeInclusive<Difficulty>>,
    /// The pattern of the clues, such as half-turn, quarter-turn, mirror or diagonal [default: none]
    #[arg(long, value_name = "S")]
    symmetry: Option<Symmetry>,
    /// Leave no clue to spare
    #[arg(long, conflicts_with = "clues")]
    minimal: bool,
    /// Keep at least this many clues
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    /// Make the same puzzles again [default: random; -v shows it]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &GenerateArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let mut writer = args.to.or(session.json.then_some(Format::Json)).map(Writer::new);
    let status = args.recipe.make(&args.rules, session, out, |out, puzzle| {
        let position = &puzzle.into();
        let writer = writer.get_or_insert_with(|| {
            let fits_a_line = Writer::new(Format::Line).push(&mut String::new(), position).is_ok();
            Writer::new(if fits_a_line { Format::Line } else { Format::Json })
        });
        Ok(writer.push(&mut out.text, position)?)
    })?;
    writer.into_iter().for_each(|writer| writer.finish(&mut out.text));
    Ok(status)
}

impl RecipeArgs {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn needs(&self) -> Option<Technique> {
        self.needs
    }

    /// An explainer that keeps to the techniques asked for.
    pub fn explainer(&self, session: &Session) -> Explainer {
        let mut recipe = Recipe::default();
        (recipe.needs, recipe.techniques) = (self.needs, self.techniques);
        Explainer::new().with_solver(session.solver).with_techniques(recipe.toolkit())
    }

    /// The puzzles asked for, or as many as were found.
    pub fn puzzles(
        &self,
        input: &InputArgs,
        session: &Session,
        out: &mut Output,
    ) -> anyhow::Result<(Vec<Puzzle>, Status)> {
        let mut puzzles = Vec::new();
        let status = self.make(&input.rules, session, out, |_, puzzle| {
            puzzles.push(puzzle);
            Ok(())
        })?;
        Ok((puzzles, status))
    }

    fn recipe(&self, rules: &RuleArgs) -> anyhow::Result<Recipe> {
        let (mut rules, size) = (rules.clone(), self.size.map(usize::from));
        let is_layout_free = rules.regions.is_none() && rules.box_shape.is_none();
        // A prime size has no boxes, so its rows are bent into regions.
        let is_prime = is_layout_free && size.is_some_and(|size| BoxShape::usual(size).is_none());
        if is_prime {
            rules.box_shape = size.map(|width| BoxShape { height: 1, width });
        }
        let blank = rules.blank_puzzle(size)?;
        let mut recipe = Recipe::default();
        recipe.jigsaw = self.jigsaw
            || is_prime
            || is_layout_free && self.needs == Some(Technique::LawOfLeftovers);
        recipe.geometry = blank.geometry().clone();
        recipe.symbols = Some(blank.symbols().clone());
        (recipe.level, recipe.needs, recipe.techniques) = (self.level, self.needs, self.techniques);
        (recipe.se, recipe.symmetry) = (self.se.clone(), self.symmetry.unwrap_or(Symmetry::None));
        (recipe.minimal, recipe.least_clues) = (self.minimal, self.clues.unwrap_or(0));
        Ok(recipe)
    }

    /// Hands the puzzles to `keep` in order, until they are all made or one cannot be.
    fn make(
        &self,
        rules: &RuleArgs,
        session: &Session,
        out: &mut Output,
        mut keep: impl FnMut(&mut Output, Puzzle) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        let (count, seed) =
            (self.count.unwrap_or(1), self.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        log::info!("generating with --seed {seed}");
        let generator = match Generator::new(self.recipe(rules)?, session.solver, seed) {
            Ok(generator) => generator,
            Err(unmet) => return give_up(out, &unmet, 0, count),
        };
        let chunk = if generator.is_brisk() { BRISK_CHUNK } else { 1 };
        let threads = (session.threads() as u64).min(count.div_ceil(chunk)).max(1);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build()?;
        let (mut made, progress) = (0, Progress::start(move || count.try_into().ok()));
        while made < count {
            let starts: Vec<u64> =
                (0..threads).map(|turn| made.saturating_add(turn * chunk).min(count)).collect();
            let part =
                |&start: &u64| generator.puzzles(start..start.saturating_add(chunk).min(count));
            for puzzle in pool.install(|| starts.par_iter().flat_map_iter(part).collect::<Vec<_>>())
            {
                match puzzle {
                    Ok(puzzle) => keep(out, puzzle)?,
                    Err(unmet) => return give_up(out, &unmet, made, count),
                }
                made += 1;
                progress.advance(1);
            }
            out.flush()?;
        }
        Ok(Status::Done)
    }
}

fn give_up(out: &mut Output, unmet: &Unmet, made: u64, count: u64) -> anyhow::Result<Status> {
    out.flush()?;
    log::error!("made {made} of {count}: {unmet}");
    Ok(Status::Unknown)
}

fn se_range(text: &str) -> Result<RangeInclusive<Difficulty>, String> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    Ok(end(least, Difficulty::default())?..=end(most.trim_start_matches('='), Difficulty::MAX)?)
}
