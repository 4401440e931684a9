//! The scale's own order of techniques, and the solve that follows it.
//!
//! A step that is no harder than the rating so far cannot change it. So each round takes all such
//! steps of a row at once, which is many times quicker than taking the easiest alone.

use std::cell::{Cell, OnceCell};

use super::conclusions::{Bounds, Conclusion, Conclusions, State};
use super::nets::{Depth, Nets};
use super::scale::{Difficulty, Hurdle, SeRating};
use super::{links, patterns};
use crate::board::{Candidate, Grid, Rule};
use crate::technique::index::Index;
use crate::technique::{Finder, Look, singles};
use crate::trace::{Reason, Step, Technique, Technique::*};

/// Facts followed before giving up. The hardest 9x9s known stay within the first.
const WORK_FOR_SMALL_GRIDS: u64 = 20_000_000_000;
const WORK_FOR_LARGE_GRIDS: u64 = 1_000_000_000;

#[derive(Clone, Copy)]
enum Method {
    Plain(Technique),
    HiddenSingle { in_line: bool },
    Direct(Technique),
    Deadly(&'static [Technique]),
    Aligned(usize),
    Chains,
    Cases,
    Nets(Depth),
}

struct Row {
    least: Difficulty,
    /// The id of a message.
    name: &'static str,
    method: Method,
    /// Seldom useful for its cost, so it waits until the rating might have to rise.
    is_rare: bool,
}

const fn row(tenths: u8, name: &'static str, method: Method) -> Row {
    Row { least: Difficulty(tenths), name, method, is_rare: false }
}

const fn rare(tenths: u8, name: &'static str, method: Method) -> Row {
    Row { is_rare: true, ..row(tenths, name, method) }
}

const fn nets(name: &'static str, depth: Depth) -> Row {
    Row {
        is_rare: !matches!(depth, Depth::Singles),
        ..row(depth.base().0, name, Method::Nets(depth))
    }
}

const HARDEST_PATTERN: Difficulty = Difficulty(62);

#[rustfmt::skip]
const ROWS: &[Row] = &[
    rare(10, "scale-last-cell-of-a-house", Method::Plain(FullHouse)),
    rare(12, "scale-hidden-single-in-a-box", Method::HiddenSingle { in_line: false }),
    rare(Difficulty::HIDDEN_SINGLE_IN_A_LINE.0, "scale-hidden-single-in-a-line", Method::HiddenSingle { in_line: true }),
    rare(17, "scale-direct-pointing", Method::Direct(Pointing)),
    rare(19, "scale-direct-claiming", Method::Direct(Claiming)),
    rare(20, "scale-direct-hidden-pair", Method::Direct(HiddenPair)),
    rare(Difficulty::NAKED_SINGLE.0, "scale-naked-single", Method::Plain(NakedSingle)),
    rare(25, "scale-direct-hidden-triple", Method::Direct(HiddenTriple)),
    row(26, "scale-pointing", Method::Plain(Pointing)),
    row(28, "scale-claiming", Method::Plain(Claiming)),
    row(30, "scale-naked-pair", Method::Plain(NakedPair)),
    rare(32, "scale-x-wing", Method::Plain(XWing)),
    row(34, "scale-hidden-pair", Method::Plain(HiddenPair)),
    rare(36, "scale-naked-triple", Method::Plain(NakedTriple)),
    rare(38, "scale-swordfish", Method::Plain(Swordfish)),
    rare(40, "scale-hidden-triple", Method::Plain(HiddenTriple)),
    rare(42, "scale-xy-wing", Method::Plain(XyWing)),
    rare(44, "scale-xyz-wing", Method::Plain(XyzWing)),
    row(45, "scale-unique-rectangle-or-loop", Method::Deadly(&[UniqueRectangle, UniqueLoop])),
    rare(50, "scale-naked-quad", Method::Plain(NakedQuad)),
    rare(52, "scale-jellyfish", Method::Plain(Jellyfish)),
    rare(54, "scale-hidden-quad", Method::Plain(HiddenQuad)),
    row(56, "scale-bivalue-universal-grave", Method::Deadly(&[Bug])),
    rare(62, "scale-aligned-pair-exclusion", Method::Aligned(2)),
    row(65, "scale-chain-or-cycle", Method::Chains),
    rare(75, "scale-aligned-triple-exclusion", Method::Aligned(3)),
    nets("scale-nishio", Depth::OneDigit),
    row(80, "scale-cell-or-house-forcing-chains", Method::Cases),
    nets("scale-dynamic-forcing-chains", Depth::Singles),
    nets("scale-dynamic-chains-with-patterns-inside", Depth::Patterns),
    nets("scale-nested-chains", Depth::Chains),
    nets("scale-nested-forcing-chains", Depth::Cases),
    nets("scale-nested-dynamic-chains", Depth::Nets),
    nets("scale-nested-dynamic-chains-with-patterns-inside", Depth::NetsWithPatterns),
];

fn is_single(value: Difficulty) -> bool {
    value <= Difficulty::HIDDEN_SINGLE_IN_A_LINE || value == Difficulty::NAKED_SINGLE
}

/// One thing that a row would do.
struct Effect {
    candidate: Candidate,
    places: bool,
    difficulty: Difficulty,
}

/// Rates the puzzle of `finder`, which has one solution. It stops early, with what it has, once
/// the rating is above `most`; it gives `None` if a limit comes first. A hurdle's name is left as
/// the id of its message.
pub(super) fn rate(finder: &Finder, most: Difficulty) -> Option<SeRating> {
    let (mut grid, mut rating) = (Grid::from(finder.puzzle()), SeRating::default());
    let is_small = finder.puzzle().size() <= 9;
    let work_left = Cell::new(if is_small { WORK_FOR_SMALL_GRIDS } else { WORK_FOR_LARGE_GRIDS });
    let clues = grid.filled_count();
    while !grid.is_full() && rating.er <= most {
        let round = Round {
            finder,
            grid: &grid,
            look: OnceCell::new(),
            index: OnceCell::new(),
            work_left: &work_left,
        };
        let (row, effects) = round
            .next(rating.er)
            .filter(|_| work_left.get() > 0 && !finder.deadline().has_passed())?;
        let (filled, difficulty) =
            (grid.filled_count(), effects.iter().map(|effect| effect.difficulty).max()?);
        if rating.er == Difficulty::default() {
            rating.ed = difficulty;
        }
        rating.er = rating.er.max(difficulty);
        if filled == clues {
            rating.ep = rating.er;
        }
        let hurdle = Hurdle { filled, difficulty, name: row.name };
        match rating.hurdles.last_mut().filter(|last| last.filled == filled) {
            Some(last) if last.difficulty < difficulty => *last = hurdle,
            None if !is_single(difficulty) => rating.hurdles.push(hurdle),
            _ => {}
        }
        for Effect { candidate, places, .. } in effects {
            if places { grid.place(candidate) } else { grid.eliminate(candidate) }
        }
        if rating.er >= Difficulty::NAKED_SINGLE {
            singles::exhaust(&mut grid);
        }
    }
    Some(rating)
}

struct Round<'a> {
    finder: &'a Finder,
    grid: &'a Grid,
    look: OnceCell<Look<'a>>,
    index: OnceCell<(Index, State)>,
    work_left: &'a Cell<u64>,
}

impl Round<'_> {
    fn next(&self, so_far: Difficulty) -> Option<(&'static Row, Vec<Effect>)> {
        let attempt = |row: &'static Row, ceiling| {
            if self.finder.deadline().has_passed() {
                return None;
            }
            let effects = self.effects(row, Bounds { floor: so_far, ceiling });
            (!effects.is_empty()).then_some((row, effects))
        };
        let is_routine = |row: &Row| !row.is_rare && row.least <= so_far;
        let is_covered = |row: &Row| match row.method {
            // Singles have been exhausted, and the full pattern does all that the direct one does.
            _ if is_single(row.least) => so_far >= Difficulty::NAKED_SINGLE,
            Method::Direct(technique) => ROWS.iter().any(|full| {
                matches!(full.method, Method::Plain(t) if t == technique) && full.least <= so_far
            }),
            Method::Plain(_) => is_routine(row),
            Method::Deadly(_) => so_far >= HARDEST_PATTERN,
            _ => false,
        };
        (ROWS.iter().filter(|row| is_routine(row)).find_map(|row| attempt(row, so_far))).or_else(
            || {
                ROWS.iter()
                    .filter(|row| !is_covered(row))
                    .find_map(|row| attempt(row, Difficulty::MAX))
            },
        )
    }

    fn effects(&self, row: &Row, mut bounds: Bounds) -> Vec<Effect> {
        let (grid, look) = (self.grid, || self.look.get_or_init(|| self.finder.look(self.grid)));
        let mut effects = Vec::new();
        let mut take = |step: &Step, difficulty| {
            let placed = step.placements.iter().map(|&candidate| (candidate, true));
            let all = placed.chain(step.eliminations.iter().map(|&candidate| (candidate, false)));
            effects.extend(all.map(|(candidate, places)| Effect { candidate, places, difficulty }));
        };
        match row.method {
            Method::Plain(FullHouse) => {
                singles::full_houses(grid).for_each(|step| take(&step, row.least))
            }
            Method::Plain(technique) => {
                look().skim(technique, usize::MAX).iter().for_each(|step| take(step, row.least))
            }
            Method::Aligned(size) => {
                look().skim(AlignedExclusion, size).iter().for_each(|step| take(step, row.least))
            }
            Method::HiddenSingle { in_line } => {
                let is_wanted = |step: &Step| matches!(step.reason, Reason::Single { rule: Rule::Place(house, _) } if house.is_block() != in_line);
                singles::hidden(grid).filter(is_wanted).for_each(|step| take(&step, row.least));
            }
            Method::Direct(technique) => {
                let placements = look()
                    .find(technique)
                    .into_iter()
                    .flat_map(|step| patterns::direct_placements(&step, grid));
                effects.extend(placements.map(|candidate| Effect {
                    candidate,
                    places: true,
                    difficulty: row.least,
                }));
            }
            Method::Deadly(techniques) => {
                for step in
                    techniques.iter().flat_map(|&technique| look().skim(technique, usize::MAX))
                {
                    if let Some(difficulty) = patterns::deadly_value(&step, grid) {
                        bounds.lower_to(difficulty);
                        take(&step, difficulty);
                    }
                }
                effects.retain(|effect| effect.difficulty <= bounds.ceiling);
            }
            Method::Chains | Method::Cases | Method::Nets(_) => {
                return self.chain_effects(row.method, bounds);
            }
        }
        effects
    }

    fn chain_effects(&self, method: Method, bounds: Bounds) -> Vec<Effect> {
        let (index, state) = self.index.get_or_init(|| {
            let index = Index::new(self.grid);
            let state = State::new(&index);
            (index, state)
        });
        let (&Round { finder, grid, work_left, .. }, mut found) =
            (self, Conclusions::within(index, bounds));
        match method {
            Method::Nets(depth) => {
                Nets { finder, grid, index, work_left }.search(state, depth, &mut found)
            }
            Method::Cases => links::cases(index, state, &mut found),
            _ => links::chains(index, state, &mut found),
        }
        let effect = |found: Conclusion| Effect {
            candidate: index.candidates[found.fact.id()],
            places: found.fact.holds(),
            difficulty: found.difficulty,
        };
        found.finish().into_iter().map(effect).collect()
    }
}
