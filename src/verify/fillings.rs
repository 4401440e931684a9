//! Every way to fill some cells, judged by the definitions of the clues.

use std::collections::HashMap;

use itertools::Itertools;

use super::flaw::{Refusal, ensure};
use super::scene::Scene;
use crate::board::{Candidate, Cell, Clue, Condition, Digit, DigitSet, Geometry, PerCell};
use crate::trace::Bearing;

/// A search that meets more states than this proves nothing.
const MOST_STATES: usize = 300_000;
/// On a wandering line with more open cells, heeding which of them see each other would take too long.
const LONGEST_WANDERING_LINE: usize = 6;

pub(super) struct Fillings<'a> {
    geometry: &'a Geometry,
    cells: &'a [Cell],
    /// What the clues say of these cells alone.
    conditions: Vec<(&'a Clue, &'a Condition)>,
    /// The cells of long lines that wander.
    loose: Vec<Cell>,
    /// Candidates of which one is true.
    needs: Option<Vec<Candidate>>,
}

struct Search<'a> {
    fillings: &'a Fillings<'a>,
    /// Whether each state can be finished.
    known: HashMap<Vec<usize>, bool>,
    possible: PerCell<DigitSet>,
}

impl<'a> Fillings<'a> {
    pub fn new(scene: Scene<'a>, bearing: &'a Bearing) -> Result<Self, Refusal> {
        let (geometry, cells) = (scene.0.geometry(), &bearing.cells[..]);
        cells.iter().try_for_each(|&cell| scene.cell(cell))?;
        ensure(
            cells.iter().all_unique() && bearing.clues.iter().all_unique(),
            "flaw-pattern-repeats",
        )?;
        let mut conditions = Vec::new();
        for clue in &bearing.clues {
            let said = geometry.said_by(clue).ok_or(Refusal::Untrue("flaw-no-such-clue"))?;
            conditions.extend(
                said.filter(|it| it.cells().all(|cell| cells.contains(&cell))).map(|it| (clue, it)),
            );
        }
        let needs = bearing.needs.map(|rule| scene.options(rule)).transpose()?;
        ensure(
            needs.iter().flatten().all(|place| cells.contains(&place.cell)),
            "flaw-place-elsewhere",
        )?;
        let wanders = |line: &&Condition| {
            matches!(line, Condition::Whole(_))
                && line.cells().unique().filter(|&cell| scene.0.digits()[cell].is_none()).count()
                    > LONGEST_WANDERING_LINE
                && line.cells().array_combinations().any(|[a, b]| !geometry.sees(a, b))
        };
        let loose =
            conditions.iter().map(|it| it.1).filter(wanders).flat_map(Condition::cells).collect();
        Ok(Self { geometry, cells, conditions, loose, needs })
    }

    /// At least the digits that each cell has in some filling. It may stop once `targets` are gone.
    pub fn possible(
        &self,
        mut domains: PerCell<DigitSet>,
        targets: &[Candidate],
    ) -> PerCell<DigitSet> {
        if targets.is_empty() {
            return domains;
        }
        self.narrow_pairs(&mut domains);
        if targets.iter().all(|target| !domains[target.cell].contains(target.digit)) {
            return domains;
        }
        self.search(&domains).map_or(domains, |(_, possible)| possible)
    }

    /// False only if there is no filling.
    pub fn may_exist(&self, mut domains: PerCell<DigitSet>) -> bool {
        self.narrow_pairs(&mut domains);
        self.cells.iter().all(|&cell| !domains[cell].is_empty())
            && self.search(&domains).is_none_or(|(exists, _)| exists)
    }

    fn search(&self, domains: &PerCell<DigitSet>) -> Option<(bool, PerCell<DigitSet>)> {
        let possible = PerCell::filled(domains.size(), DigitSet::EMPTY);
        let mut search = Search { fillings: self, known: HashMap::new(), possible };
        let domains = self.cells.iter().map(|&cell| domains[cell]).collect_vec();
        Some((search.can_finish(0, &domains)?, search.possible))
    }

    /// Keeps to the digits that have a partner in each pair.
    fn narrow_pairs(&self, domains: &mut PerCell<DigitSet>) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (_, condition) in &self.conditions {
                let Condition::Pair(pair) = condition else { continue };
                for [own, other] in [pair.cells, [pair.cells[1], pair.cells[0]]] {
                    let fits = |&digit: &Digit| {
                        domains[other]
                            .iter()
                            .any(|it| self.agree(condition, own.with(digit), other.with(it)))
                    };
                    let kept: DigitSet = domains[own].iter().filter(fits).collect();
                    has_changed |= std::mem::replace(&mut domains[own], kept) != kept;
                }
            }
        }
    }

    /// Whether the two cells of a pair may have these digits.
    fn agree(&self, condition: &Condition, a: Candidate, b: Candidate) -> bool {
        let Condition::Pair(pair) = condition else { return true };
        let [first, second] = if pair.cells[0] == a.cell { [a, b] } else { [b, a] };
        pair.allows(first.digit.get(), second.digit.get()) && !self.geometry.conflicts(a, b)
    }

    /// The domains once the cell at this place has this digit.
    fn placing(&self, at: usize, digit: Digit, domains: &[DigitSet]) -> Vec<DigitSet> {
        let (placed, mut domains) = (self.cells[at].with(digit), domains.to_vec());
        domains[at] = digit.into();
        let is_loose = self.loose.contains(&placed.cell);
        for (&cell, left) in self.cells.iter().zip(&mut domains).skip(at + 1) {
            if self.geometry.sees(placed.cell, cell) && !(is_loose && self.loose.contains(&cell)) {
                *left -= digit;
            }
            for (_, condition) in &self.conditions {
                if matches!(condition, Condition::Pair(pair) if pair.cells.contains(&cell) && pair.cells.contains(&placed.cell))
                {
                    *left = left
                        .iter()
                        .filter(|&it| self.agree(condition, placed, cell.with(it)))
                        .collect();
                }
            }
        }
        domains
    }

    /// The digit of a cell, if it is among the first so many.
    fn digit(&self, cell: Cell, filled: usize, domains: &[DigitSet]) -> Option<usize> {
        Some(domains[self.cells[..filled].iter().position(|&it| it == cell)?].first()?.get())
    }

    fn is_need_met(&self, filled: usize, domains: &[DigitSet]) -> bool {
        let is_true =
            |place: &Candidate| self.digit(place.cell, filled, domains) == Some(place.digit.get());
        self.needs.as_ref().is_none_or(|places| places.iter().any(is_true))
    }

    /// All that matters of the first so many cells, or `None` if they break a clue.
    fn state(&self, filled: usize, domains: &[DigitSet]) -> Option<Vec<usize>> {
        let mut state = vec![filled, usize::from(self.is_need_met(filled, domains))];
        state.extend(domains[filled..].iter().map(|digits| digits.bits() as usize));
        let size = self.geometry.size();
        for &(clue, condition) in self
            .conditions
            .iter()
            .filter(|it| !matches!(it.1, Condition::Pair(_) | Condition::Distinct(_)))
        {
            let digits =
                condition.cells().map(|cell| self.digit(cell, filled, domains)).collect_vec();
            let first = digits.iter().map_while(|&digit| digit).collect_vec();
            match condition {
                _ if first.len() == digits.len() => {
                    clue.is_met(condition, size, &first).then_some(())?
                }
                Condition::Sum(sum) => {
                    let terms = sum.terms.iter().zip(&digits);
                    state.push(
                        terms
                            .map(|(&(_, weight), digit)| {
                                weight as isize * digit.unwrap_or(0) as isize
                            })
                            .sum::<isize>() as usize,
                    );
                }
                Condition::Whole(_) => {
                    let gist = clue.gist(size, &first);
                    state.push(gist.len());
                    state.extend(
                        gist.into_iter().chain(digits[first.len()..].iter().flatten().copied()),
                    );
                }
                _ => {}
            }
        }
        Some(state)
    }
}

impl Search<'_> {
    /// Notes the digits of every way to fill the rest. Gives `None` if there are too many states.
    fn can_finish(&mut self, filled: usize, domains: &[DigitSet]) -> Option<bool> {
        let fillings = self.fillings;
        let is_open = domains[filled..].iter().all(|digits| !digits.is_empty());
        let Some(state) = is_open.then(|| fillings.state(filled, domains)).flatten() else {
            return Some(false);
        };
        let Some(&cell) = fillings.cells.get(filled) else {
            return Some(fillings.is_need_met(filled, domains));
        };
        if let Some(&known) = self.known.get(&state) {
            return Some(known);
        }
        (self.known.len() < MOST_STATES).then_some(())?;
        let mut can_finish = false;
        for digit in domains[filled].iter() {
            if self.can_finish(filled + 1, &fillings.placing(filled, digit, domains))? {
                self.possible[cell] |= digit;
                can_finish = true;
            }
        }
        self.known.insert(state, can_finish);
        Some(can_finish)
    }
}
