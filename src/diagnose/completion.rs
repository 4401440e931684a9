//! The fewest clues that single out one solution.
//!
//! Among solutions that can be listed this is a hitting set problem, and is solved exactly. A puzzle
//! with more is first narrowed greedily, and then the answer is seldom proved to be the smallest.

use itertools::Itertools;

use super::classic_shortfall;
use super::domains::{self, with_clues};
use super::estimate::Sampler;
use super::oracle::Oracle;
use crate::board::{Candidate, Cell, DigitSet, Puzzle, Solution};
use crate::search::{Deadline, Domains};

/// Fewer solutions than this are listed. The exact search takes the square of their number.
pub(super) const LISTABLE: u64 = 2000;
/// How far to count when comparing clues by the solutions that they leave.
const NARROW: u64 = 500;
/// Rival solutions that the exact search may look at.
const MOST_LOOKS: usize = 20_000_000;
const SAMPLING_EFFORT: usize = 256;

impl Oracle<'_> {
    /// A bound on the clues that a solvable puzzle needs, from their number and digits alone.
    pub fn fewest_conceivable(&self, puzzle: &Puzzle) -> usize {
        // Two digits that no clue shows can trade places in any solution.
        let shown: DigitSet = puzzle.givens().entries().map(|clue| clue.digit).collect();
        let tells_digits_apart = puzzle.allowed().is_some() || puzzle.geometry().has_clues();
        let unseen = if tells_digits_apart { 0 } else { puzzle.size() - shown.len() };
        unseen.saturating_sub(1).max(classic_shortfall(puzzle))
    }

    /// Clues that leave one solution of `domains`, and whether they are proved to be the fewest.
    /// The caller knows that fewer than `at_least` cannot do it.
    pub fn completion(
        &mut self,
        domains: &Domains,
        mut at_least: usize,
    ) -> Option<(Vec<Candidate>, bool)> {
        let domains = &self.singles.settled(domains.clone())?;
        if let Some(all) = self.all_solutions(domains.clone(), LISTABLE) {
            return distinguish(&all, at_least, self.deadline);
        }
        if at_least == 2 {
            match self.pair(domains) {
                Some(Some(pair)) => return Some((pair, true)),
                Some(None) => at_least = 3,
                None => {}
            }
        }
        let route = self.route(domains)?;
        let clues = self.shortcut(domains, &route).unwrap_or(route);
        self.start_part();
        let groups = clues.into_iter().map(|clue| vec![clue]).collect();
        let (kept, _) = self.strip(domains, groups);
        let is_fewest = kept.len() <= at_least;
        Some((kept, is_fewest))
    }

    /// Two clues that do it, or that there are none, if it is cheap to try them all.
    fn pair(&mut self, domains: &Domains) -> Option<Option<Vec<Candidate>>> {
        let options = domains::candidates(domains).collect_vec();
        self.is_cheap(options.len().pow(2) / 2, 2).then_some(())?;
        for &first in &options {
            let Some(rest) = self.singles.after(domains, first) else { continue };
            let seconds = domains::candidates(&rest).filter(|&clue| clue > first).collect_vec();
            let counts = self.count_each(&seconds, 2, |&second| with_clues(&rest, [second]));
            for (second, count) in seconds.into_iter().zip(counts) {
                if count? == 1 {
                    return Some(Some(vec![first, second]));
                }
            }
        }
        Some(None)
    }

    /// Clues of one solution from which singles fill the grid, each the most telling in its turn.
    fn route(&self, domains: &Domains) -> Option<Vec<Candidate>> {
        let sampled = Sampler::new(self.geometry, self.deadline, SAMPLING_EFFORT).solution(domains);
        let target = sampled.or_else(|| {
            let puzzle = Puzzle::empty(self.geometry.clone()).with_allowed(domains.clone()).ok()?;
            (!self.deadline.has_passed()).then(|| self.solver.solutions(&puzzle).next()?.ok())?
        })?;
        let (mut domains, mut route) = (domains.clone(), Vec::new());
        while !self.deadline.has_passed() {
            let clues = domains::open_cells(&domains).map(|cell| cell.with(target[cell]));
            let outcomes =
                clues.filter_map(|clue| Some((clue, self.singles.after(&domains, clue)?)));
            let Some((clue, next)) =
                outcomes.min_by_key(|(_, next)| domains::candidate_count(next))
            else {
                return Some(route);
            };
            route.push(clue);
            domains = next;
        }
        None
    }

    /// Leaves `route` shortly before its solutions can be listed, for whatever clues leave fewest.
    fn shortcut(&mut self, domains: &Domains, route: &[Candidate]) -> Option<Vec<Candidate>> {
        let after = |clues: &[Candidate]| with_clues(domains, clues.iter().copied());
        let mut is_narrow =
            |taken| self.count(after(&route[..taken]), NARROW).is_some_and(|n| n < NARROW);
        let enough = (1..=route.len()).rev().take_while(|&taken| is_narrow(taken)).last()?;
        let mut clues = route[..enough].to_vec();
        for taken in (enough.saturating_sub(3)..enough).rev() {
            let Some(narrowest) = self.narrowest(after(&route[..taken])) else { break };
            clues = [&route[..taken], &[narrowest]].concat();
        }
        let (rest, _) = distinguish(&self.all_solutions(after(&clues), NARROW)?, 0, self.deadline)?;
        Some([clues, rest].concat())
    }

    /// The clue that leaves the fewest solutions, if it leaves few and is cheap to find.
    fn narrowest(&mut self, domains: Domains) -> Option<Candidate> {
        let domains = self.singles.settled(domains)?;
        let options = domains::candidates(&domains).collect_vec();
        self.is_cheap(options.len(), NARROW).then_some(())?;
        let counts = self.count_each(&options, NARROW, |&clue| with_clues(&domains, [clue]));
        let counted =
            counts.into_iter().zip(options).filter_map(|(count, clue)| Some((count?, clue)));
        counted.filter(|(count, _)| (1..NARROW).contains(count)).min().map(|(_, clue)| clue)
    }
}

/// The fewest clues that just one of `all` has, and whether the search for fewer was finished.
fn distinguish(
    all: &[Solution],
    at_least: usize,
    deadline: Deadline,
) -> Option<(Vec<Candidate>, bool)> {
    let mut best = rarest_first(all)?;
    let mut looks_left = MOST_LOOKS;
    for target in all {
        if best.len() <= at_least.max(1) {
            break;
        }
        let differences = |rival: &&Solution| {
            rival.values().iter().zip(target.values()).map(|(a, b)| u16::from(a != b)).sum::<u16>()
        };
        let rivals = all.iter().sorted_by_cached_key(differences).skip(1).collect_vec();
        while best.len() > at_least.max(1)
            && let Some(cells) =
                rule_out(target, &rivals, &mut vec![], best.len() - 1, &mut looks_left)
        {
            best = cells.into_iter().map(|cell| cell.with(target[cell])).collect();
        }
        if deadline.has_passed() {
            looks_left = 0;
        }
        if looks_left == 0 {
            break;
        }
    }
    best.sort();
    let is_fewest = looks_left > 0 || best.len() <= at_least;
    Some((best, is_fewest))
}

/// Takes the clue that the fewest solutions share, until one is left.
fn rarest_first(all: &[Solution]) -> Option<Vec<Candidate>> {
    let (mut left, mut clues) = (all.iter().collect_vec(), Vec::new());
    while left.len() != 1 {
        let entries = left.iter().flat_map(|grid| grid.iter().map(|(cell, &d)| cell.with(d)));
        let (_, clue) = entries.counts().into_iter().map(|(clue, count)| (count, clue)).min()?;
        left.retain(|solution| solution[clue.cell] == clue.digit);
        clues.push(clue);
    }
    Some(clues)
}

/// Grows `chosen` to at most `most` cells, so that every rival differs from `target` in one of
/// them. The nearest rivals come first, since they leave the fewest cells to try.
fn rule_out(
    target: &Solution,
    rivals: &[&Solution],
    chosen: &mut Vec<Cell>,
    most: usize,
    looks_left: &mut usize,
) -> Option<Vec<Cell>> {
    let survives = |rival: &&Solution| chosen.iter().all(|&cell| rival[cell] == target[cell]);
    let Some(first) = rivals.iter().position(survives) else { return Some(chosen.clone()) };
    *looks_left = looks_left.saturating_sub(first + 1);
    if chosen.len() == most || *looks_left == 0 {
        return None;
    }
    let differing = rivals[first].iter().filter(|&(cell, &digit)| digit != target[cell]);
    differing.map(|(cell, _)| cell).find_map(|cell| {
        chosen.push(cell);
        let found = rule_out(target, &rivals[first + 1..], chosen, most, looks_left);
        chosen.pop();
        found
    })
}
