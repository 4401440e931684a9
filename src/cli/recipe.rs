//! The flags that ask for new puzzles, and the making of them.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::Args;
use whydoku::board::{BoxShape, MAX_SIZE, MIN_SIZE};
use whydoku::generate::{Generator, Recipe, Unmet, Variant};
use whydoku::rating::{Difficulty, Minutes};
use whydoku::search::Relay;
use whydoku::symmetry::Symmetry;
use whydoku::trace::{Level, Technique};
use whydoku::{Explainer, Puzzle, Solver, say};

use crate::args::seed_or_random;
use crate::input::RuleArgs;
use crate::output::Output;
use crate::output::progress::Progress;
use crate::session::{Session, Status};
use crate::values::{self, TechniqueList};

/// Enough puzzles at once to keep the vector engine's lanes full.
const CHUNK_OF_PLAIN_PUZZLES: u64 = 256;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "New puzzles")]
pub struct RecipeArgs {
    /// How many to make [default: 1]
    #[arg(short = 'n', long, value_name = "COUNT")]
    pub count: Option<u64>,
    /// The side of the grid, 4 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = values::size())]
    pub size: Option<usize>,
    /// Give each puzzle jigsaw regions of its own
    #[arg(long, conflicts_with = "regions")]
    jigsaw: bool,
    #[command(flatten)]
    pub wish: WishArgs,
    /// The techniques that must be enough: ids, families or levels, with commas between
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, value_parser = values::techniques(), hide_possible_values = true)]
    techniques: Option<TechniqueList>,
    /// The pattern of the clues [default: none]
    #[arg(long, value_name = "S", value_parser = values::symmetry())]
    symmetry: Option<Symmetry>,
    /// Leave no clue to spare
    #[arg(long, conflicts_with = "clues")]
    minimal: bool,
    /// Keep at least this many clues
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
}

// What a player may ask of a new puzzle. A doc comment would replace the command's summary.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "New puzzles")]
pub struct WishArgs {
    /// Give each puzzle clues of these kinds, such as killer, cage or thermo,anti-knight
    #[arg(long, value_name = "KINDS", value_parser = str::parse::<Variant>)]
    variant: Option<Variant>,
    /// How hard [default: any; easy above 9x9; up to medium for a variant]
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,
    /// For a first lesson: plenty of clues, and scanning boxes is enough
    #[arg(long)]
    pub beginner: bool,
    /// A technique that the puzzle cannot be finished without, and can be with
    #[arg(long, value_name = "ID", value_parser = values::technique(), hide_possible_values = true)]
    needs: Option<Technique>,
    /// The range of the Sudoku Explainer rating; either end may be left out
    #[arg(long, value_name = "MIN..MAX", value_parser = values::se_range)]
    se: Option<RangeInclusive<Difficulty>>,
    /// The range of the predicted solving time; either end may be left out
    #[arg(long, value_name = "MIN..MAX", value_parser = values::minutes_range)]
    minutes: Option<RangeInclusive<Minutes>>,
    /// Make the same puzzles again [default: random; -v shows it]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl RecipeArgs {
    /// One puzzle, as a player asks for it.
    #[cfg(feature = "play")]
    pub fn one(wish: WishArgs, size: Option<usize>) -> Self {
        Self { wish, size, ..Self::default() }
    }

    /// Whether it asks for nothing but a beginner's puzzle, which beside an input means only the sheet.
    pub fn is_only_beginner(&self) -> bool {
        *self
            == Self { wish: WishArgs { beginner: true, ..WishArgs::default() }, ..Self::default() }
    }

    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn count(&self) -> u64 {
        self.count.unwrap_or(1)
    }

    pub fn needs(&self) -> Option<Technique> {
        self.wish.needs
    }

    /// An explainer that keeps to the techniques asked for.
    pub fn explainer(&self, solver: Solver) -> Explainer {
        let mut recipe = Recipe::default();
        (recipe.needs, recipe.techniques) = (self.wish.needs, self.techniques.map(|list| list.set));
        Explainer::new().with_solver(solver).with_techniques(recipe.toolkit())
    }

    fn recipe(&self, rules: &RuleArgs) -> anyhow::Result<Recipe> {
        let is_layout_free = rules.regions.is_none() && rules.box_shape.is_none();
        // A prime size has no boxes, so its rows are bent into regions.
        let in_rows = |size| {
            let box_shape = Some(BoxShape { height: 1, width: size });
            RuleArgs { box_shape, ..rules.clone() }.blank_puzzle(Some(size))
        };
        let is_prime = |size| is_layout_free && BoxShape::usual(size).is_none();
        let blank = match self.size {
            Some(size) if is_prime(size) => in_rows(size),
            Some(_) => rules.blank_puzzle(self.size),
            None => rules.blank_puzzle(None).or_else(|error| {
                let primes = (MIN_SIZE..=MAX_SIZE).filter(|&size| is_prime(size));
                primes.map(in_rows).find_map(Result::ok).ok_or(error)
            }),
        }?;
        let mut recipe = Recipe::default();
        recipe.jigsaw = self.jigsaw
            || is_prime(blank.size())
            || is_layout_free && self.wish.needs == Some(Technique::LawOfLeftovers);
        recipe.geometry = blank.geometry().clone();
        let at_home = self
            .wish
            .needs
            .and_then(Variant::for_technique)
            .filter(|_| !recipe.geometry.has_clues());
        recipe.variant = self.wish.variant.clone().or(at_home);
        recipe.symbols = Some(blank.symbols().clone());
        (recipe.level, recipe.needs, recipe.techniques) =
            (self.wish.level, self.wish.needs, self.techniques.map(|list| list.set));
        (recipe.se, recipe.symmetry) =
            (self.wish.se.clone(), self.symmetry.unwrap_or(Symmetry::None));
        (recipe.minimal, recipe.least_clues) = (self.minimal, self.clues.unwrap_or(0));
        recipe.minutes.clone_from(&self.wish.minutes);
        recipe.beginner = self.wish.beginner;
        Ok(recipe)
    }

    /// Hands the puzzles to `keep` in order, until they are all made or one cannot be.
    pub fn make(
        &self,
        rules: &RuleArgs,
        session: &Session,
        out: &mut Output,
        mut keep: impl FnMut(&mut Output, Puzzle) -> anyhow::Result<()> + Send,
    ) -> anyhow::Result<Status> {
        let (count, seed) = (self.count(), seed_or_random(self.wish.seed));
        self.techniques.inspect(|list| list.note_singles());
        let generator = match Generator::new(self.recipe(rules)?, session.solver, seed) {
            Ok(generator) => generator,
            Err(unmet) => return give_up(out, &unmet, 0, count),
        };
        let chunk = if generator.digs_together() { CHUNK_OF_PLAIN_PUZZLES } else { 1 };
        let threads = (session.threads() as u64).min(count.div_ceil(chunk)).max(1);
        let (mut made, progress) = (0, Progress::start(move || count.try_into().ok()));
        // Nothing after a failure is kept, and the next puzzle may take as long to fail.
        let has_failed = AtomicBool::new(false);
        let starts = (0..count).step_by(chunk as usize).take_while(|_| !has_failed.load(Relaxed));
        let generate = |start: u64| {
            let puzzles = generator.puzzles(start..start.saturating_add(chunk).min(count));
            has_failed.fetch_or(puzzles.iter().any(Result::is_err), Relaxed);
            puzzles
        };
        let outcome = Relay::new(threads as usize).map(starts, generate, |puzzles| {
            for puzzle in puzzles {
                keep(out, puzzle?)?;
                made += 1;
                progress.advance(1);
            }
            out.flush()
        });
        match outcome {
            Ok(()) => Ok(Status::Done),
            Err(error) => give_up(out, &error.downcast()?, made, count),
        }
    }
}

fn give_up(out: &mut Output, unmet: &Unmet, made: u64, count: u64) -> anyhow::Result<Status> {
    // A message's own numbers are exact only up to 2^53.
    let (why, count) = (unmet.to_string(), count.to_string());
    out.error(if made > 0 { say!("generate-stopped", made, count, why) } else { why })?;
    Ok(Status::Unknown)
}
