//! Shorter ways to rule out one candidate than solving up to it.

use super::planner::Planner;
use crate::board::{Candidate, Grid};
use crate::technique::singles;
use crate::trace::{Level, Reason, Step, Technique};

/// Anyone can follow this many moves, counting the assumption.
const LONGEST_TRIAL: usize = 5;

/// One step that is a better answer than the `ordinary` ones, if there is one.
pub(super) fn shortcut(
    planner: &Planner,
    grid: &Grid,
    candidate: Candidate,
    ordinary: Option<&[Step]>,
) -> Option<Step> {
    let is_direct = ordinary.is_some_and(|steps| steps.len() == 1);
    let hardest = ordinary.into_iter().flatten().map(|step| step.technique.level()).max();
    let is_plain = is_direct && hardest <= Some(Level::Medium);
    (grid.has(candidate) && !is_plain).then_some(())?;
    let size = |steps: &[Step]| steps.iter().map(|step| step.reason.size()).sum::<usize>();
    let trial = || {
        let may_be_long = hardest.is_none_or(|level| level == Level::Extreme);
        planner.finder.refute(grid, candidate).filter(|trial| {
            planner.techniques.contains(Technique::ForcingNet)
                && (may_be_long || is_short_trial(trial))
                && ordinary.is_none_or(|steps| trial.reason.size() < size(steps))
        })
    };
    direct(planner, grid, candidate).or_else(trial)
}

/// Whether a step only places a digit and watches it fail within a few moves.
pub(super) fn is_short_trial(step: &Step) -> bool {
    matches!(&step.reason, Reason::Refutation(arm) if arm.steps.len() < LONGEST_TRIAL
        && arm.steps.iter().all(|inner| inner.technique.level() == Level::Easy))
}

/// A step up to the medium level that removes the candidate, unless the puzzle needs less.
fn direct(planner: &Planner, grid: &Grid, candidate: Candidate) -> Option<Step> {
    let mut by_singles = Grid::from(planner.finder.puzzle());
    singles::exhaust(&mut by_singles);
    let techniques = planner.techniques.beyond_singles().filter(|_| !by_singles.is_full());
    let mut by_clues = by_singles.clone();
    planner.finder.settle(&mut by_clues);
    let most = if by_clues.is_full() { Level::Easy } else { Level::Medium };
    let look = planner.finder.look(grid);
    techniques
        .take_while(|technique| technique.level() <= most)
        .flat_map(|technique| look.find(technique))
        .find(|step| step.eliminations.contains(&candidate))
}
