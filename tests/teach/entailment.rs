//! A second opinion on a proof, by brute force: do the rules that it names leave any way out?

use whydoku::board::{Grid, Rule};
use whydoku::trace::{Reason, Step, Strength};
use whydoku::{Candidate, Cell};

/// Candidates of which at least one is true.
type Demand = Vec<Candidate>;

/// Whether the step's changes follow from its reason's own rules, whatever the rest of the grid
/// holds. A deadly pattern is taken to be deadly.
pub fn is_entailed(grid: &Grid, step: &Step) -> bool {
    let demands = demands(grid, &step.reason);
    let is_impossible = |candidate| !can_meet(grid, &assuming(grid, &demands, candidate));
    let is_forced = |placed: &Candidate| {
        let others = |demand: &Demand| demand.iter().copied().filter(|it| it != placed).collect();
        !can_meet(grid, &demands.iter().map(others).collect::<Vec<_>>())
    };
    step.eliminations.iter().copied().all(is_impossible) && step.placements.iter().all(is_forced)
}

fn can_meet(grid: &Grid, demands: &[Demand]) -> bool {
    let Some(narrowest) = demands.iter().min_by_key(|demand| demand.len()) else { return true };
    narrowest.iter().any(|&choice| can_meet(grid, &assuming(grid, demands, choice)))
}

/// The demands that are left once `truth` is placed.
fn assuming(grid: &Grid, demands: &[Demand], truth: Candidate) -> Vec<Demand> {
    let survives = |other: &Candidate| !grid.geometry().conflicts(truth, *other);
    let unmet = demands.iter().filter(|demand| !demand.contains(&truth));
    unmet.map(|demand| demand.iter().copied().filter(survives).collect()).collect()
}

fn demands(grid: &Grid, reason: &Reason) -> Vec<Demand> {
    // The grids are sound, so a rule with no candidates is one that is satisfied.
    let options =
        rules(grid, reason).into_iter().map(|rule| grid.options(rule).collect::<Demand>());
    let mut demands: Vec<_> = options.filter(|demand| !demand.is_empty()).collect();
    if let Reason::Deadly(deadly) = reason {
        let guardians = deadly.pattern.iter().flat_map(|part| {
            (grid.candidates(part.cell) - part.digits).iter().map(|digit| part.cell.with(digit))
        });
        demands.push(guardians.collect());
    }
    demands
}

fn rules(grid: &Grid, reason: &Reason) -> Vec<Rule> {
    let of_cells = |cells: &[Cell]| cells.iter().copied().map(Rule::Cell).collect::<Vec<_>>();
    let mut rules = match reason {
        Reason::Single { rule } | Reason::Cases { rule, .. } => vec![*rule],
        Reason::Cover { base, .. } => base.clone(),
        Reason::Chain(chain) => (chain.links.iter())
            .flat_map(|link| match &link.by {
                Strength::Rule(rule) => vec![*rule],
                Strength::Set(cells) => of_cells(cells),
                other => panic!("{other:?}"),
            })
            .collect(),
        Reason::Colors { clusters } => {
            let colors = || clusters.iter().flatten();
            let is_colored = |option| colors().any(|color| color.contains(&option));
            let is_emptied_by = |rule, color: &Demand| {
                grid.options(rule)
                    .all(|it| color.iter().any(|&own| grid.geometry().conflicts(own, it)))
            };
            let is_used = |&rule: &Rule| {
                grid.options(rule).all(is_colored)
                    || colors().any(|color| is_emptied_by(rule, color))
            };
            grid.rules().filter(is_used).collect()
        }
        Reason::Exclusion { cells, sets } => [of_cells(cells), of_cells(&sets.concat())].concat(),
        Reason::Deadly(deadly) => [deadly.links.clone(), of_cells(&deadly.subset)].concat(),
        Reason::Refutation(_) => Vec::new(),
        other => panic!("{other:?}"),
    };
    for arm in reason.arms() {
        rules.extend(arm.steps.iter().flat_map(|step| self::rules(grid, &step.reason)));
        rules.extend(arm.contradiction);
    }
    rules
}
