//! Choosing where to branch.

use std::cmp::Reverse;

use crate::board::{Candidate, Grid, Rule};
use crate::technique::Finder;

/// How many of the narrowest rules are tried out. It bounds the work on large grids.
const SHORTLIST: usize = 64;
const SHORTLIST_WITH_CLUES: usize = 16;

/// A rule with the fewest candidates, whose branches end soonest. Looking ahead keeps the trace
/// short, and finds a small contradiction in a sparse grid before wandering among free choices.
pub(super) fn best_rule(grid: &Grid, finder: &Finder) -> Option<Rule> {
    let open: Vec<(usize, Rule)> = (grid.rules().map(|rule| (grid.options(rule).count(), rule)))
        .filter(|&(options, _)| options > 0)
        .collect();
    let fewest = open.iter().map(|&(options, _)| options).min()?;
    let narrowest = open.iter().filter(|&&(options, _)| options == fewest).map(|&(_, rule)| rule);
    let shortlist = if grid.geometry().has_clues() { SHORTLIST_WITH_CLUES } else { SHORTLIST };
    narrowest.take(if fewest > 3 { 1 } else { shortlist }).min_by_key(|&rule| {
        let outlooks: Vec<_> =
            grid.options(rule).map(|option| outlook(grid, option, finder)).collect();
        let unfinished = outlooks.iter().filter(|outlook| !outlook.ends).count();
        let steps =
            |ends: bool| outlooks.iter().filter(|o| o.ends == ends).map(|o| o.steps).sum::<usize>();
        (unfinished, Reverse(steps(false)), steps(true))
    })
}

struct Outlook {
    /// Whether singles and clues alone reach a solution or a contradiction.
    ends: bool,
    steps: usize,
}

fn outlook(grid: &Grid, assume: Candidate, finder: &Finder) -> Outlook {
    let mut grid = grid.assuming(assume);
    let before = grid.filled_count();
    finder.settle(&mut grid);
    let steps = grid.filled_count() - before;
    Outlook { ends: grid.is_full() || grid.contradiction().is_some(), steps }
}
