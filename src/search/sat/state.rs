//! The current assignment, the clauses that watch it, and unit propagation.

use super::clauses::{ClauseId, Clauses, Lit, PERMANENT};
use super::order::Order;

/// Conflicts over which a clause's idleness counts for less than its quality.
const GRACE: u64 = 300;
/// Its cell, row, column and box. Growing its list of rivals for each would show on 16x16 grids.
const RULES_A_CANDIDATE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Assumed,
    /// This literal, which is false, or the one that it explains: one of them must hold.
    Pair(Lit),
    /// The clause's first literal is the one that it explains.
    Clause(ClauseId),
}

/// A false literal, and the reason that it must be true.
pub(super) type Conflict = (Lit, Reason);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    Open,
    True,
    False,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another of its literals. While that holds, the clause need not be read.
    blocker: Lit,
}

pub(super) struct State {
    pub clauses: Clauses,
    pub order: Order,
    pub trail: Vec<Lit>,
    /// By variable.
    pub levels: Vec<u32>,
    pub reasons: Vec<Reason>,
    /// The number of clauses learnt so far.
    pub clock: u32,
    /// The literals and watches visited so far, which is roughly in proportion to the time.
    pub work: u64,
    /// By literal.
    values: Vec<Value>,
    watches: Vec<Vec<Watch>>,
    /// For each literal, those that cannot hold along with it.
    rivals: Vec<Vec<Lit>>,
    level_starts: Vec<usize>,
    /// How much of the trail has been propagated to rivals, and through clauses.
    excluded: usize,
    propagated: usize,
}

impl State {
    /// Each rule has two literals or more, of which exactly one must hold.
    pub fn new<'a>(variables: usize, rules: impl Iterator<Item = &'a [Lit]>) -> Self {
        let mut state = Self {
            clauses: Clauses::default(),
            order: Order::new(variables),
            trail: Vec::with_capacity(variables),
            levels: vec![0; variables],
            reasons: vec![Reason::Assumed; variables],
            clock: 0,
            work: 0,
            values: vec![Value::Open; 2 * variables],
            watches: vec![Vec::new(); 2 * variables],
            rivals: vec![Vec::new(); 2 * variables],
            level_starts: Vec::new(),
            excluded: 0,
            propagated: 0,
        };
        for rule in rules {
            for &lit in rule {
                let rivals = &mut state.rivals[lit.index()];
                if rivals.is_empty() {
                    rivals.reserve(RULES_A_CANDIDATE * rule.len());
                }
                rivals.extend(rule.iter().filter(|&&other| other != lit));
            }
            if let [a, b] = *rule {
                state.rivals[(!a).index()].push(!b);
                state.rivals[(!b).index()].push(!a);
            } else {
                state.add_clause(rule, PERMANENT, 0);
            }
        }
        state
    }

    /// Adds the rule that these cannot both hold.
    pub fn exclude(&mut self, [a, b]: [Lit; 2]) {
        self.rivals[a.index()].push(b);
        self.rivals[b.index()].push(a);
    }

    /// Adds the rule that one of these two or more literals holds, before the search starts.
    pub fn require(&mut self, literals: &[Lit]) {
        match *literals {
            [a, b] => self.exclude([!a, !b]),
            _ => _ = self.add_clause(literals, PERMANENT, 0),
        }
    }

    /// Adds the clause that one of these holds, where none does.
    pub fn refute(&mut self, mut causes: Vec<Lit>) -> Conflict {
        // A conflict starts with a literal of the current level. At level 0 any will do.
        let is_current = |lit: &Lit| self.levels[lit.variable()] as usize == self.level();
        let own = causes.iter().position(is_current).map(|at| causes.swap_remove(at));
        let last = || !self.decision_at(self.level()).unwrap_or(self.trail[0]);
        let lit = own.unwrap_or_else(last);
        self.conclude(lit, causes).expect_err("the literal is false")
    }

    /// Adds the clause that `lit` or one of `causes` holds, where those are all false.
    pub fn conclude(&mut self, lit: Lit, mut causes: Vec<Lit>) -> Result<(), Conflict> {
        causes.sort_by_key(|cause| std::cmp::Reverse(self.levels[cause.variable()]));
        let clause = [&[lit], &causes[..]].concat();
        let reason = match causes.len() {
            0 => Reason::Assumed,
            glue => Reason::Clause(self.add_clause(&clause, glue as u32, self.clock)),
        };
        match self.values[clause[0].index()] {
            Value::Open => self.assign(clause[0], reason),
            Value::False => return Err((clause[0], reason)),
            Value::True => {}
        }
        Ok(())
    }

    fn add_clause(&mut self, literals: &[Lit], glue: u32, last_use: u32) -> ClauseId {
        let clause = self.clauses.push(literals, glue, last_use);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    #[inline]
    pub fn holds(&self, lit: Lit) -> bool {
        self.values[lit.index()] == Value::True
    }

    /// The number of decisions in force.
    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    /// Level 0 has no decision.
    pub fn decision_at(&self, level: usize) -> Option<Lit> {
        Some(self.trail[self.level_starts[level.checked_sub(1)?]])
    }

    #[inline]
    fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = Value::True;
        self.values[(!lit).index()] = Value::False;
        self.levels[lit.variable()] = self.level() as u32;
        self.reasons[lit.variable()] = reason;
        self.trail.push(lit);
    }

    pub fn assume(&mut self, lit: Lit) {
        self.level_starts.push(self.trail.len());
        self.assign(lit, Reason::Assumed);
    }

    /// Places a digit, which settles far more than ruling one out. Gives `false` if every variable has a value.
    pub fn decide(&mut self) -> bool {
        while self.trail.len() < self.levels.len()
            && let Some(lit) = self.order.pop().map(Lit::positive)
        {
            if self.values[lit.index()] == Value::Open {
                self.assume(lit);
                return true;
            }
        }
        false
    }

    pub fn backtrack(&mut self, level: usize) {
        let Some(&start) = self.level_starts.get(level) else { return };
        for lit in self.trail.drain(start..) {
            self.values[lit.index()] = Value::Open;
            self.values[(!lit).index()] = Value::Open;
            self.order.restore(lit.variable());
        }
        self.level_starts.truncate(level);
        (self.excluded, self.propagated) = (start, start);
    }

    /// Adds a false clause whose first literal alone is of the current level. Then goes back as
    /// far as the clause still forces that literal, but not below `floor`.
    pub fn learn(&mut self, clause: &mut [Lit], glue: u32, floor: usize) {
        self.clock = self.clock.wrapping_add(1);
        let level_at = |index: usize| self.levels[clause[index].variable()] as usize;
        let Some(second) = (1..clause.len()).max_by_key(|&index| level_at(index)) else {
            self.backtrack(floor);
            return self.assign(clause[0], Reason::Assumed);
        };
        self.backtrack(level_at(second).max(floor));
        clause.swap(1, second);
        let id = self.add_clause(clause, glue, self.clock);
        self.assign(clause[0], Reason::Clause(id));
    }

    pub fn propagate(&mut self) -> Option<Conflict> {
        loop {
            // Rivals go first, because they are cheap and make short explanations.
            let conflict = if let Some(&lit) = self.trail.get(self.excluded) {
                self.excluded += 1;
                self.exclude_rivals(lit)
            } else {
                let &lit = self.trail.get(self.propagated)?;
                self.propagated += 1;
                self.visit_watchers(!lit)
            };
            if conflict.is_some() {
                return conflict;
            }
        }
    }

    #[inline]
    fn exclude_rivals(&mut self, lit: Lit) -> Option<Conflict> {
        for index in 0..self.rivals[lit.index()].len() {
            let rival = self.rivals[lit.index()][index];
            match self.values[rival.index()] {
                Value::Open => self.assign(!rival, Reason::Pair(!lit)),
                Value::True => return Some((!rival, Reason::Pair(!lit))),
                Value::False => {}
            }
        }
        None
    }

    /// Has each clause that watches a literal, now false, watch another or force its last one.
    #[inline]
    fn visit_watchers(&mut self, lost: Lit) -> Option<Conflict> {
        let mut watches = std::mem::take(&mut self.watches[lost.index()]);
        self.work += 1 + watches.len() as u64;
        let mut conflict = None;
        let mut index = 0;
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if self.holds(watch.blocker) {
                continue;
            }
            let clause = watch.clause;
            let [first, second, rest @ ..] = self.clauses.literals_mut(clause) else { continue };
            let other = if *first == lost { *second } else { *first };
            watch.blocker = other;
            if self.values[other.index()] == Value::True {
                continue;
            }
            (*first, *second) = (other, lost);
            if let Some(spare) = rest.iter_mut().find(|l| self.values[l.index()] != Value::False) {
                if self.values[spare.index()] == Value::True {
                    watch.blocker = *spare;
                    continue;
                }
                std::mem::swap(second, spare);
                index -= 1;
                self.watches[second.index()].push(watches.swap_remove(index));
            } else if self.values[other.index()] == Value::Open {
                self.assign(other, Reason::Clause(clause));
            } else {
                conflict = Some((other, Reason::Clause(clause)));
                break;
            }
        }
        self.watches[lost.index()] = watches;
        conflict
    }

    /// Forgets the less useful half of the learnt clauses.
    pub fn forget_clauses(&mut self) {
        let old = std::mem::take(&mut self.clauses);
        let cost = |id| {
            let age = u64::from(self.clock.wrapping_sub(old.last_use(id)));
            (age + GRACE) * old.literals(id).len() as u64 * u64::from(old.glue(id))
        };
        let mut costs: Vec<u64> = old.ids().map(cost).filter(|&cost| cost > 0).collect();
        costs.sort_unstable();
        let dearest = costs.get(costs.len() / 2).copied().unwrap_or(0);
        let kept: Vec<_> = old.ids().map(|id| (id, cost(id) <= dearest)).collect();
        self.watches.iter_mut().for_each(Vec::clear);
        for (id, is_useful) in kept {
            let (literals, first) = (old.literals(id), old.literals(id)[0]);
            // Clauses only move down, so a reason that has been moved matches no later clause.
            let is_reason =
                self.holds(first) && self.reasons[first.variable()] == Reason::Clause(id);
            if is_useful || is_reason {
                let moved = self.add_clause(literals, old.glue(id), old.last_use(id));
                if is_reason {
                    self.reasons[first.variable()] = Reason::Clause(moved);
                }
            }
        }
    }
}
