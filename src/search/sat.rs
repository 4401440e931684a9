//! A sudoku as clauses: learning from conflicts ends searches that backtracking cannot.

use batsat::{BasicCallbacks, BasicSolver, Lit, SolverInterface, SolverOpts, lbool};
use itertools::Itertools;

use super::Domains;
use super::tally::{Deadline, TimedOut};
use crate::board::{Candidate, Geometry, PerCell, Solution};

/// Any one solution. The domains must be at a fixpoint of naked singles.
pub(super) fn solve(
    geometry: &Geometry,
    domains: &Domains,
    deadline: Deadline,
) -> Result<Option<Solution>, TimedOut> {
    let mut callbacks = BasicCallbacks::new();
    callbacks.set_stop(move || deadline.has_passed());
    let mut solver = BasicSolver::new(SolverOpts::default(), callbacks);

    // Only open cells get variables.
    let variables: PerCell<Vec<(Candidate, Lit)>> = PerCell::from_fn(geometry.size(), |cell| {
        let open = domains[cell].iter().filter(|_| domains[cell].len() > 1);
        open.map(|digit| (cell.with(digit), Lit::new(solver.new_var_default(), true))).collect()
    });
    for options in variables.values() {
        exactly_one(&mut solver, options.iter().map(|&(_, literal)| literal).collect());
    }
    for (_, cells) in geometry.houses() {
        let mut places = vec![Vec::new(); geometry.size()];
        for &(candidate, literal) in cells.iter().flat_map(|&cell| &variables[cell]) {
            places[candidate.digit.index()].push(literal);
        }
        places.into_iter().for_each(|literals| exactly_one(&mut solver, literals));
    }

    match solver.solve_limited(&[]) {
        answer if answer == lbool::FALSE => Ok(None),
        answer if answer == lbool::TRUE => Ok(Some(PerCell::from_fn(geometry.size(), |cell| {
            let chosen = variables[cell].iter().find(|&&(_, l)| solver.value_lit(l) == lbool::TRUE);
            let digit = chosen.map(|(candidate, _)| candidate.digit).or(domains[cell].only());
            digit.expect("the model fills every open cell")
        }))),
        _ => Err(TimedOut),
    }
}

/// An empty list is a rule that a filled cell satisfies already.
fn exactly_one(solver: &mut BasicSolver, mut literals: Vec<Lit>) {
    let mut clause = Vec::new();
    for [&a, &b] in literals.iter().array_combinations() {
        clause.clear();
        clause.extend([!a, !b]);
        solver.add_clause_reuse(&mut clause);
    }
    if !literals.is_empty() {
        solver.add_clause_reuse(&mut literals);
    }
}
