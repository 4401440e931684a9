//! From a conflict to a short clause that prevents it.

use super::clauses::Lit;
use super::state::{Conflict, Reason, State};

/// How far to follow reasons to show that a literal is redundant.
const DEEPEST_PROOF: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or false whenever the clause is.
    Covered,
    Uncovered,
}

pub(super) struct Learner {
    /// The last clause learnt. Only its first literal is of the conflict's level.
    pub clause: Vec<Lit>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

/// The false literals that force a variable's value.
#[inline]
fn causes<'a>(state: &'a State, reason: &'a Reason) -> &'a [Lit] {
    match reason {
        Reason::Assumed => &[],
        Reason::Pair(other) => std::slice::from_ref(other),
        Reason::Clause(id) => &state.clauses.literals(*id)[1..],
    }
}

impl Learner {
    pub fn new(variables: usize) -> Self {
        let marks = vec![Mark::Unseen; variables];
        Self { clause: Vec::new(), marks, marked: Vec::new(), has_level: Vec::new() }
    }

    /// Resolves back to the first unique implication point. Gives the clause's glue.
    pub fn analyse(&mut self, state: &mut State, (lit, mut reason): Conflict) -> u32 {
        self.clause.clear();
        self.clause.push(lit);
        let mut unresolved = self.take_in(state, lit);
        let mut place = state.trail.len();
        loop {
            if let Reason::Clause(id) = reason {
                state.clauses.mark_used(id, state.clock);
            }
            for &cause in causes(state, &reason) {
                unresolved += self.take_in(state, cause);
            }
            let is_marked = |lit: &Lit| self.marks[lit.variable()] == Mark::Covered;
            place = state.trail[..place].iter().rposition(is_marked).expect("a cause is left");
            unresolved -= 1;
            if unresolved == 0 {
                break;
            }
            reason = state.reasons[state.trail[place].variable()];
        }
        self.clause[0] = !state.trail[place];
        self.marked.iter().for_each(|&variable| state.order.bump(variable));
        state.order.decay();
        let glue = self.shorten(state);
        self.merge_rivals(state);
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::Unseen);
        glue
    }

    /// Adds a false literal to the clause. Gives 1 if it is new and of the current level.
    #[inline]
    fn take_in(&mut self, state: &State, lit: Lit) -> usize {
        let level = state.levels[lit.variable()] as usize;
        if level == 0 || self.marks[lit.variable()] == Mark::Covered {
            return 0;
        }
        self.mark(lit.variable(), Mark::Covered);
        if level < state.level() {
            self.clause.push(lit);
        }
        usize::from(level == state.level())
    }

    #[inline]
    fn mark(&mut self, variable: usize, mark: Mark) {
        self.marks[variable] = mark;
        self.marked.push(variable);
    }

    /// Drops the literals that the others imply, and counts the levels.
    fn shorten(&mut self, state: &State) -> u32 {
        self.has_level.clear();
        self.has_level.resize(state.level() + 1, false);
        for lit in &self.clause {
            self.has_level[state.levels[lit.variable()] as usize] = true;
        }
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&lit| lit == first || !self.follows(state, lit.variable(), DEEPEST_PROOF));
        self.clause = clause;
        self.has_level.iter().filter(|&&has| has).count() as u32
    }

    /// Where one placed digit rules out several of the clause's candidates, names it instead.
    fn merge_rivals(&mut self, state: &State) {
        let cause = |lit: Lit| match state.reasons[lit.variable()] {
            Reason::Pair(cause) => cause,
            _ => lit,
        };
        let mut rest = self.clause.split_off(1);
        rest.sort_unstable_by_key(|&lit| cause(lit).index());
        let groups = rest.chunk_by(|&a, &b| cause(a) == cause(b));
        self.clause
            .extend(groups.map(|group| if let [lit] = group { *lit } else { cause(group[0]) }));
    }

    /// Whether all the causes of a variable's value are covered by the clause.
    fn follows(&mut self, state: &State, variable: usize, depth: u32) -> bool {
        let reason = &state.reasons[variable];
        *reason != Reason::Assumed
            && causes(state, reason).iter().all(|cause| {
                let (cause, level) = (cause.variable(), state.levels[cause.variable()] as usize);
                if level > 0 && self.marks[cause] == Mark::Unseen {
                    let follows =
                        depth > 0 && self.has_level[level] && self.follows(state, cause, depth - 1);
                    self.mark(cause, if follows { Mark::Covered } else { Mark::Uncovered });
                }
                level == 0 || self.marks[cause] == Mark::Covered
            })
    }
}
