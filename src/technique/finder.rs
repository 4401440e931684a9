//! From a technique's name to the code that finds it.

use super::chain::{self, wings};
use super::clues::{Lookout, Probe};
use super::found_steps::{Depth, FoundSteps};
use super::view::{GeometrySets, View};
use super::{
    clues, coloring, complex_fish, deadly, exclusion, forcing, leftovers, locked, pivot, singles,
    subsets, sue_de_coq,
};
use crate::board::{Candidate, Grid, Puzzle, Solution};
use crate::search::Deadline;
use crate::trace::{Level, Note, Step, Technique};

/// Finds steps in the grids of one puzzle.
pub(crate) struct Finder {
    puzzle: Puzzle,
    /// Present only if it is proved to be the only one.
    solution: Option<Solution>,
    sets: AnyGeometrySets,
    /// Present if the puzzle has clues.
    lookout: Option<Lookout>,
    deadline: Deadline,
}

/// Cell sets are as few words as the grid needs, which keeps 9x9 quick.
enum AnyGeometrySets {
    Small(GeometrySets<2>),
    Medium(GeometrySets<4>),
    Large(GeometrySets<10>),
}

impl Finder {
    /// Uniqueness techniques find nothing without `only_solution`.
    pub fn new(puzzle: &Puzzle, only_solution: Option<Solution>) -> Self {
        let geometry = puzzle.geometry().with_implied_houses();
        let sets = match puzzle.size() {
            ..=11 => AnyGeometrySets::Small(GeometrySets::new(geometry)),
            12..=16 => AnyGeometrySets::Medium(GeometrySets::new(geometry)),
            _ => AnyGeometrySets::Large(GeometrySets::new(geometry)),
        };
        Self {
            puzzle: puzzle.clone(),
            solution: only_solution,
            sets,
            lookout: geometry.has_clues().then(|| Lookout::new(geometry)),
            deadline: Deadline::default(),
        }
    }

    /// Finds nothing once `deadline` has passed. A caller must then not take that to mean that
    /// there is nothing to find.
    pub fn until(self, deadline: Deadline) -> Self {
        Self { deadline, ..self }
    }

    pub fn deadline(&self) -> Deadline {
        self.deadline
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// Prepares to look for any number of techniques in one grid.
    pub fn look<'a>(&'a self, grid: &'a Grid) -> Look<'a> {
        let view = match &self.sets {
            AnyGeometrySets::Small(sets) => AnyView::Small(View::new(sets, grid)),
            AnyGeometrySets::Medium(sets) => AnyView::Medium(Box::new(View::new(sets, grid))),
            AnyGeometrySets::Large(sets) => AnyView::Large(Box::new(View::new(sets, grid))),
        };
        Look { finder: self, view }
    }

    pub fn find(&self, technique: Technique, grid: &Grid) -> Vec<Step> {
        match &self.lookout {
            None if technique.needs_clues() => Vec::new(),
            // These have no use for a view, and are asked for at every step.
            Some(lookout) if technique.needs_clues() && technique.level() == Level::Easy => {
                lookout.steps(technique, grid).filter(|_| !self.deadline.has_passed()).collect()
            }
            _ => self.look(grid).find(technique),
        }
    }

    /// The work so far of following assumptions through clues.
    pub fn spent(&self) -> usize {
        self.lookout.as_ref().map_or(0, Lookout::spent)
    }

    /// The probe that gave a step, by which it can be taken again in another grid.
    pub fn probe_of(&self, step: &Step) -> Option<Probe> {
        self.lookout.as_ref().filter(|_| step.technique.needs_clues())?.probe_of(step)
    }

    /// Takes singles, and what any clues plainly rule out, keeping no steps.
    pub fn settle(&self, grid: &mut Grid) {
        match &self.lookout {
            Some(lookout) => lookout.settle(grid),
            None => _ = singles::exhaust(grid),
        }
    }

    /// The net that removes one candidate, if singles and clues alone refute it.
    pub fn refute(&self, grid: &Grid, candidate: Candidate) -> Option<Step> {
        forcing::refute(grid, self.lookout.as_ref(), candidate)
    }

    /// The only solution, as long as `grid` is on the way to it. It never serves as a reason: it
    /// only saves trying to refute what is true.
    fn solution_within(&self, grid: &Grid) -> Option<&Solution> {
        self.solution.as_ref().filter(|solution| grid.admits(solution))
    }

    /// The first step of the easiest technique that a net may use.
    fn step_inside_net(&self, grid: &Grid) -> Option<Step> {
        let look = self.look(grid);
        let mut allowed = Technique::ALL.iter().filter(|technique| technique.has(Note::InsideNets));
        allowed.find_map(|&technique| look.find(technique).into_iter().next())
    }

    fn dispatch<const W: usize>(&self, view: &View<W>, found: &mut FoundSteps) {
        use Technique::*;
        let (grid, puzzle, lookout) = (view.grid, &self.puzzle, self.lookout.as_ref());
        let solution = || self.solution_within(grid);
        match found.technique {
            technique if technique.assumes_uniqueness() && self.solution.is_none() => {}
            FullHouse => found.steps.extend(singles::full_houses(grid)),
            HiddenSingle => found.steps.extend(singles::hidden(grid)),
            NakedSingle => found.steps.extend(singles::naked(grid)),
            Pointing => locked::find(view, |house| !house.is_line(), found),
            Claiming => locked::find(view, |house| house.is_line(), found),
            NakedPair => subsets::naked(view, 2, found),
            NakedTriple => subsets::naked(view, 3, found),
            NakedQuad => subsets::naked(view, 4, found),
            HiddenPair => subsets::hidden(view, 2, found),
            HiddenTriple => subsets::hidden(view, 3, found),
            HiddenQuad => subsets::hidden(view, 4, found),
            XWing => subsets::fish(view, 2, found),
            Swordfish => subsets::fish(view, 3, found),
            Jellyfish => subsets::fish(view, 4, found),
            FinnedXWing => complex_fish::finned(view, 2, found),
            FinnedSwordfish => complex_fish::finned(view, 3, found),
            FinnedJellyfish => complex_fish::finned(view, 4, found),
            FrankenFish => complex_fish::franken(view, found),
            MutantFish => complex_fish::mutant(view, found),
            Skyscraper | TwoStringKite | TurbotFish => wings::turbot(view, found),
            EmptyRectangle => wings::empty_rectangle(view, found),
            XyWing => pivot::wings(view, 2, found),
            XyzWing => pivot::wings(view, 3, found),
            WxyzWing => wings::wxyz(view, found),
            WWing => wings::w(view, found),
            UniqueRectangle | HiddenRectangle => deadly::rectangles(view, puzzle, found),
            AvoidableRectangle => deadly::avoidable_rectangles(view, puzzle, found),
            UniqueLoop => deadly::loops(view, puzzle, found),
            Bug => deadly::bug(view, puzzle, found),
            LawOfLeftovers => leftovers::find(view, found),
            RemotePair => coloring::remote_pairs(view, found),
            SimpleColoring => coloring::simple(view, found),
            MultiColoring => coloring::multi(view, found),
            Medusa => coloring::medusa(view, found),
            XChain => chain::find(view, chain::X, found),
            XyChain => chain::find(view, chain::XY, found),
            Aic => chain::find(view, chain::ALTERNATING, found),
            GroupedAic => chain::find(view, chain::GROUPED, found),
            AlsXz => chain::find(view, chain::ALS_XZ, found),
            AlsXyWing => chain::find(view, chain::ALS_XY_WING, found),
            AlsChain => chain::find(view, chain::ALS_CHAIN, found),
            SueDeCoq => sue_de_coq::find(view, found),
            DeathBlossom => exclusion::death_blossom(view, found),
            AlignedExclusion => exclusion::aligned(view, found),
            Nishio => forcing::nishio(grid, solution(), found),
            ForcingChain => forcing::chains(grid, solution(), found),
            ForcingNet => {
                forcing::nets(grid, lookout, solution(), &|grid| self.step_inside_net(grid), found)
            }
            NestedForcingNet => forcing::nested_nets(grid, lookout, solution(), found),

            technique => match (technique, lookout) {
                (_, None) => {}
                (CommonPeer, _) => clues::common_peers(grid, found),
                (LockedInClue, Some(lookout)) => clues::locked_in_clues(lookout, grid, found),
                (CombinationConflict, Some(lookout)) => clues::conflicts(lookout, grid, found),
                (ClueChain, Some(lookout)) => clues::chains(lookout, grid, found),
                (_, Some(lookout)) => found.steps.extend(lookout.steps(technique, grid)),
            },
        }
    }
}

pub(crate) struct Look<'a> {
    finder: &'a Finder,
    view: AnyView<'a>,
}

#[allow(clippy::large_enum_variant, reason = "the common size is the one kept off the heap")]
enum AnyView<'a> {
    Small(View<'a, 2>),
    Medium(Box<View<'a, 4>>),
    Large(Box<View<'a, 10>>),
}

impl Look<'_> {
    /// The steps of one technique, the simplest first. Of steps with the same effects, only the
    /// simplest is kept.
    pub fn find(&self, technique: Technique) -> Vec<Step> {
        self.simplest_first(technique, Depth::Usual)
    }

    /// As [`find`](Self::find), with the rare steps that no solve waits for.
    pub fn find_thoroughly(&self, technique: Technique) -> Vec<Step> {
        let is_small = matches!(self.view, AnyView::Small(_));
        self.simplest_first(technique, if is_small { Depth::Thorough } else { Depth::Usual })
    }

    fn simplest_first(&self, technique: Technique, depth: Depth) -> Vec<Step> {
        let mut steps =
            self.search(FoundSteps::new(technique, usize::MAX, depth, self.finder.deadline));
        steps.sort_by_cached_key(|step| step.reason.size());
        steps
    }

    /// A quicker look, for a caller who has found no smaller subset or fish and will take every
    /// step. A technique that comes in sizes uses at most `most_cells`.
    pub fn skim(&self, technique: Technique, most_cells: usize) -> Vec<Step> {
        self.search(FoundSteps::new(technique, most_cells, Depth::Skim, self.finder.deadline))
    }

    fn search(&self, mut found: FoundSteps) -> Vec<Step> {
        match &self.view {
            AnyView::Small(view) => self.finder.dispatch(view, &mut found),
            AnyView::Medium(view) => self.finder.dispatch(view, &mut found),
            AnyView::Large(view) => self.finder.dispatch(view, &mut found),
        }
        if found.deadline.has_passed() { Vec::new() } else { found.steps }
    }
}
