//! Finds the stored positions for drills, among puzzles that it generates.
//!
//! Usage: find-drills [SIZE...] > puzzles/drills.txt

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use whydoku::format::{Format, Writer};
use whydoku::generate::{Generator, Recipe};
use whydoku::lesson::{Lesson, easiest_first};
use whydoku::trace::{Level, Technique};
use whydoku::{Geometry, Position, Puzzle, Solver};

/// Positions for each technique and size.
const KEPT: usize = 6;
const BATCH: u64 = 256;
/// Puzzles that need nested nets are too rare to generate. These are Arto Inkala's of 2012 and his
/// AI Escargot, and the Easter Monster of the Sudoku Players' Forum.
const HARDEST: [&str; 3] = [
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
];

/// For each technique, the starts that lead to it.
#[derive(Default)]
struct Stock(BTreeMap<Technique, Vec<Position>>);

impl Stock {
    fn count(&self, technique: Technique) -> usize {
        self.0.get(&technique).map_or(0, Vec::len)
    }

    /// Keeps at most one position of a solve for each technique that is wanted.
    fn search(
        &mut self,
        start: &Position,
        order: &[Technique],
        is_wanted: impl Fn(Technique) -> bool,
    ) {
        for (technique, position) in easiest_first(start, order) {
            let kept = self.0.entry(technique).or_default();
            let is_new = kept.iter().all(|it| it.puzzle() != start.puzzle());
            if is_wanted(technique) && is_new && kept.len() < KEPT && position.placed().is_some() {
                // Only a classic position has a short form. The others are quick to reach again.
                let is_classic = start.puzzle().geometry().is_classic();
                kept.push(if is_classic { position } else { start.clone() });
            }
        }
    }
}

fn puzzles(recipe: Recipe, count: u64, seconds: u64) -> impl Iterator<Item = Puzzle> {
    let batch = if recipe.needs.is_some() || recipe.variant.is_some() { 1 } else { BATCH };
    let solver = if batch == 1 {
        Solver::new().with_timeout(Duration::from_secs(seconds))
    } else {
        Solver::new()
    };
    let generator = Generator::new(recipe, solver, 1).ok();
    let starts = (0..count).step_by(batch as usize);
    let batches =
        starts.map_while(move |first| Some(generator.as_ref()?.puzzles(first..first + batch)));
    batches.flatten().map_while(Result::ok)
}

fn up_to(last: Technique) -> Vec<Technique> {
    Technique::ALL.iter().copied().filter(|&it| it <= last).collect()
}

fn stock(size: usize) -> Result<Stock, Box<dyn Error>> {
    let (mut stock, mut plain) = (Stock::default(), Recipe::default());
    plain.geometry = Geometry::standard(size)?;
    let (singles, all) = (up_to(Technique::NakedSingle), up_to(Technique::ForcingNet));
    puzzles(plain.clone(), BATCH, 0).for_each(|it| stock.search(&it.into(), &singles, |_| true));
    let tries = if size == 4 { 2_000 } else { 40_000 };
    puzzles(plain.clone(), tries, 0).for_each(|it| stock.search(&it.into(), &all, |_| true));
    for &technique in Technique::ALL {
        let mut recipe = Lesson::of(technique).recipe();
        recipe.geometry = plain.geometry.clone();
        let is_worth_hunting = match size {
            9 => technique.level() <= Level::Hard || technique.needs_clues(),
            _ => size == 6 && technique.needs_clues() && technique.level() <= Level::Medium,
        };
        let missing = (KEPT - stock.count(technique)) as u64 * u64::from(is_worth_hunting);
        for puzzle in puzzles(recipe.clone(), 2 * missing, if size == 9 { 6 } else { 1 }) {
            stock.search(&puzzle.into(), &up_to(technique), |it| it == technique);
            if stock.count(technique) == KEPT {
                break;
            }
        }
        for text in HARDEST.iter().filter(|_| size == 9 && technique == Technique::NestedForcingNet)
        {
            stock.search(&text.parse()?, &up_to(technique), |it| it == technique);
        }
        if size == 9 && stock.count(technique) == 0 {
            eprintln!("{} is never the easiest of its level", technique.id());
            let lower = up_to(technique).into_iter().filter(|it| it.level() < technique.level());
            let order: Vec<_> = lower.chain([technique]).collect();
            for puzzle in puzzles(plain.clone(), tries, 0) {
                stock.search(&puzzle.into(), &order, |it| it == technique);
                if stock.count(technique) == KEPT {
                    break;
                }
            }
        }
        eprintln!("{size} {} {}", technique.id(), stock.count(technique));
    }
    Ok(stock)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("# For drills: a technique, a size, and a start from which a solve comes to need it.");
    let sizes: Vec<usize> =
        std::env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    for size in if sizes.is_empty() { vec![9, 6, 4] } else { sizes } {
        for (technique, starts) in stock(size)?.0 {
            for start in starts {
                let format = if start.placed().is_some() { Format::Hodoku } else { Format::Rules };
                let mut text = String::new();
                Writer::new(format).push(&mut text, &start)?;
                println!("{} {size} {}", technique.id(), text.trim().replace('\n', ";"));
            }
        }
    }
    Ok(())
}
