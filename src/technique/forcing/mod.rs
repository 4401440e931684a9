//! Forcing: assume a candidate, and follow it through the grid.
//!
//! A `solution` is never a reason: it only saves trying to refute what is true.

mod moves;
mod net;
mod passages;
mod proof;

use itertools::Itertools;

use super::clues::Lookout;
use super::found_steps::FoundSteps;
use super::index::{Id, Index};
use crate::board::{Candidate, Grid, Rule, Solution};
use crate::search::Deadline;
use crate::trace::{Reason, Step, Technique};
use net::{Net, Reach};

/// Nets that need more than singles are slow to find, so the search ends once it has this many.
const ENOUGH_SLOW_NETS: usize = 12;
/// So does the search for nets through clues.
const ENOUGH_NETS_WITH_CLUES: usize = 48;
const ENOUGH_NESTED_NETS_WITH_CLUES: usize = 6;
/// Trial assumptions allowed in one search for nested nets.
const MOST_TRIALS: usize = 3_000_000;
/// No known 9x9 needs assumptions within an assumption more than two deep.
const DEEPEST_NESTING: usize = 2;

/// Finds a step for a net to take, once singles are not enough.
type BasicStep<'a> = &'a dyn Fn(&Grid) -> Option<Step>;

/// Follows one digit alone.
pub(super) fn nishio(grid: &Grid, solution: Option<&Solution>, found: &mut FoundSteps) {
    let index = Index::new(grid);
    let mut net = Net::new(grid, &index, Reach::OneDigit);
    refute_each(solution, &mut net, usize::MAX, found, &mut |_| {});
}

/// Follows only links that are there before the assumption is made.
pub(super) fn chains(grid: &Grid, solution: Option<&Solution>, found: &mut FoundSteps) {
    let index = Index::new(grid);
    let mut net = Net::new(grid, &index, Reach::Links);
    by_cases(&mut net, found);
    if found.len() == 0 {
        refute_each(solution, &mut net, usize::MAX, found, &mut |_| {});
    }
}

/// Follows every single that the assumption leads to, and then basic techniques.
pub(super) fn nets(
    grid: &Grid,
    lookout: Option<&Lookout>,
    solution: Option<&Solution>,
    basic_step: BasicStep,
    found: &mut FoundSteps,
) {
    let index = Index::new(grid);
    let mut net = Net::full(grid, &index, lookout);
    if let Some(is_suspect) = lookout.map(|it| it.suspects(grid, false)) {
        refute_some(&is_suspect, &mut net, ENOUGH_NETS_WITH_CLUES, found, &mut |_| {});
    }
    if found.len() == 0 {
        let enough = if lookout.is_some() { ENOUGH_SLOW_NETS } else { usize::MAX };
        refute_each(solution, &mut net, enough, found, &mut |_| {});
    }
    // Through clues, cases are slow to find and long to tell.
    if lookout.is_none() || found.len() == 0 {
        by_cases(&mut net, found);
    }
    if found.len() == 0 {
        refute_each(solution, &mut net, ENOUGH_SLOW_NETS, found, &mut |net| {
            apply_basics(basic_step, net)
        });
    }
}

/// Within the assumption, removes each candidate that a further assumption refutes.
pub(super) fn nested_nets(
    grid: &Grid,
    lookout: Option<&Lookout>,
    solution: Option<&Solution>,
    found: &mut FoundSteps,
) {
    let index = Index::new(grid);
    let mut net = Net::full(grid, &index, lookout);
    let (mut trials_left, deadline) = (MOST_TRIALS, found.deadline);
    if let Some(is_suspect) = lookout.map(|it| it.suspects(grid, true)) {
        let is_doubtful = |it: Candidate| may_be_false(it, solution) && is_suspect(it);
        let go_further = &mut |net: &mut Net| apply_trials(net, 1, &mut trials_left, deadline);
        return refute_some(
            &is_doubtful,
            &mut net,
            ENOUGH_NESTED_NETS_WITH_CLUES,
            found,
            go_further,
        );
    }
    for depth in 1..=DEEPEST_NESTING {
        if found.len() == 0 {
            let enough = if depth == 1 { ENOUGH_SLOW_NETS } else { 1 };
            refute_each(solution, &mut net, enough, found, &mut |net| {
                apply_trials(net, depth, &mut trials_left, deadline)
            });
        }
    }
}

/// The net that removes one candidate, if singles and clues alone refute it.
pub(super) fn refute(grid: &Grid, lookout: Option<&Lookout>, candidate: Candidate) -> Option<Step> {
    let index = Index::new(grid);
    let mut net = Net::full(grid, &index, lookout);
    let mark = net.assume(index.id_of(candidate)?);
    let arm = net.arm(&net.refutation(mark)?);
    Some(Step::removing(Technique::ForcingNet, vec![candidate], Reason::Refutation(arm)))
}

/// Tries each candidate that may be false; `go_further` goes on where singles stop.
fn refute_each(
    solution: Option<&Solution>,
    net: &mut Net,
    enough: usize,
    found: &mut FoundSteps,
    go_further: &mut dyn FnMut(&mut Net),
) {
    refute_some(&|it| may_be_false(it, solution), net, enough, found, go_further);
}

fn may_be_false(Candidate { cell, digit }: Candidate, solution: Option<&Solution>) -> bool {
    solution.is_none_or(|solution| solution[cell] != digit)
}

fn refute_some(
    is_doubtful: &dyn Fn(Candidate) -> bool,
    net: &mut Net,
    enough: usize,
    found: &mut FoundSteps,
    go_further: &mut dyn FnMut(&mut Net),
) {
    // Candidates of narrow rules go first: removing one of those places a digit.
    for id in net.ids().sorted_by_key(|&id| net.narrowest_rule(id)) {
        if found.len() >= enough || found.deadline.has_passed() {
            return;
        }
        if !is_doubtful(net.candidate(id)) {
            continue;
        }
        let mark = net.assume(id);
        go_further(net);
        if let Some(proof) = net.refutation(mark) {
            found.add([net.candidate(id)], || Reason::Refutation(net.arm(&proof)));
        }
        net.undo(mark);
    }
}

fn apply_basics(basic_step: BasicStep, net: &mut Net) {
    while !net.is_broken()
        && let Some(step) = basic_step(&net.current_grid())
    {
        net.apply_cover(step);
    }
}

fn apply_trials(net: &mut Net, depth: usize, trials_left: &mut usize, deadline: Deadline) {
    if depth > 1 {
        apply_trials(net, depth - 1, trials_left, deadline);
    }
    let mut fruitless = 0;
    for id in net.ids().cycle() {
        if net.is_broken() || fruitless == net.ids().len() || *trials_left == 0 {
            return;
        }
        fruitless += 1;
        if net.is_open(id) {
            *trials_left = if deadline.has_passed() { 0 } else { *trials_left - 1 };
            let mark = net.assume(id);
            if depth > 1 {
                apply_trials(net, depth - 1, trials_left, deadline);
            }
            let proof = net.refutation(mark);
            net.undo(mark);
            if let Some(proof) = proof {
                net.apply_refutation(proof);
                fruitless = 0;
            }
        }
    }
}

/// Removes what every candidate of some rule would remove, using the rule that does so soonest.
fn by_cases(net: &mut Net, found: &mut FoundSteps) {
    const NEVER: u16 = u16::MAX;
    let deadline = found.deadline;
    let delays = net.ids().take_while(|_| !deadline.has_passed()).map(|id| {
        let mark = net.assume(id);
        let mut delays = vec![NEVER; net.ids().len()];
        net.removals().for_each(|(removed, depth)| delays[removed] = depth);
        net.undo(mark);
        delays
    });
    let delays = delays.collect_vec();
    let mut best: Vec<Option<(usize, Rule, Vec<Id>)>> = vec![None; delays.len()];
    let rules =
        net.index.rules.iter().enumerate().map(|(number, &rule)| (rule, net.index.options(number)));
    for (rule, options) in rules.filter(|(_, options)| options.len() > 1) {
        if deadline.has_passed() {
            return;
        }
        for target in net
            .ids()
            .filter(|&target| options.iter().all(|&option| delays[option][target] != NEVER))
        {
            let total = options.iter().map(|&option| usize::from(delays[option][target])).sum();
            if !options.contains(&target) && best[target].as_ref().is_none_or(|best| total < best.0)
            {
                best[target] = Some((total, rule, options.to_vec()));
            }
        }
    }
    for (target, (_, rule, options)) in
        best.into_iter().enumerate().filter_map(|(id, best)| Some((id, best?)))
    {
        if deadline.has_passed() {
            return;
        }
        let arms = options.into_iter().map(|option| {
            let mark = net.assume(option);
            let arm = net.arm(&net.removal(mark, target));
            net.undo(mark);
            arm
        });
        let arms = arms.collect();
        found.add([net.candidate(target)], || Reason::Cases { rule, arms });
    }
}
