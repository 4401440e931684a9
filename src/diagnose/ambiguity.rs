//! Where several solutions differ, found without listing them.

use itertools::Itertools;

use super::fix::{Edit, Fix, typos};
use super::oracle::Oracle;
use super::part::Part;
use super::{Ambiguity, Fixes, Tangle, classic_shortfall, domains};
use crate::board::{Cell, Condition, DigitSet, Geometry, PerCell, Solution};
use crate::search::{Count, Domains};

impl Oracle<'_> {
    /// `seen` holds some of the solutions, or all that `count` promises.
    pub fn ambiguity(&mut self, count: Count, seen: &[Solution], limit: u64) -> Ambiguity {
        (self.announce)(Part::Ambiguity);
        let has_all = count == Count::Exactly(seen.len() as u64);
        let mut possible = PerCell::filled(self.puzzle.size(), DigitSet::EMPTY);
        seen.iter().for_each(|solution| admit(&mut possible, solution));
        let ambiguous_is_complete = has_all || self.survey(&mut possible, &seen[0]);
        let tangles = match ambiguous_is_complete {
            true => self.tangles(&possible, &seen[0], count, limit),
            false => Vec::new(),
        };

        // A sure bound on the digits, even if the survey was cut.
        let domains = self.puzzle.domains();
        let bound = if ambiguous_is_complete { possible.clone() } else { domains };
        self.start_part();
        (self.announce)(Part::Fixes);
        let mut fixes = self.additions(&bound, has_all.then_some(seen));
        let needs_more = fixes.list.is_empty();
        let at_least =
            self.fewest_conceivable(self.puzzle).max(1 + usize::from(fixes.are_complete));

        if classic_shortfall(self.puzzle) == 0 {
            let clues = self.puzzle.givens().entries().collect_vec();
            let typos = self.try_edits(typos(self.puzzle, &clues, &clues));
            fixes.list.extend(typos.list);
            fixes.are_complete &= typos.are_complete;
        }
        self.start_part();
        let completion = needs_more.then(|| self.completion(&bound, at_least)).flatten();
        Ambiguity {
            estimate: None,
            ambiguous: domains::open_cells(&possible).collect(),
            possible,
            ambiguous_is_complete,
            tangles,
            fixes,
            completion: completion.map(|(add, is_fewest)| Fix {
                proved_minimal: Some(is_fewest),
                ..Fix::new(Edit::Several, Vec::new(), add)
            }),
        }
    }

    /// Asks of each cell for a solution with a digit not yet seen there, until there is none.
    /// Returns whether every cell was settled.
    fn survey(&mut self, possible: &mut Domains, known: &Solution) -> bool {
        let original = self.puzzle.domains();
        let mut domains = original.clone();
        let mut is_complete = true;
        admit_with_neighbours(self.geometry, &original, possible, known);
        for cell in self.geometry.cells() {
            while domains[cell] != possible[cell] {
                let mut question = domains.clone();
                question[cell] -= possible[cell];
                match self.solutions(question, 1).as_deref() {
                    Some([new, ..]) => {
                        admit_with_neighbours(self.geometry, &original, possible, new)
                    }
                    Some([]) => domains[cell] = possible[cell],
                    None => {
                        is_complete = false;
                        break;
                    }
                }
            }
        }
        is_complete
    }

    /// Two cells depend on each other just when they see each other and can hold the same digit, or
    /// when a clue binds them.
    fn tangles(
        &mut self,
        possible: &Domains,
        one: &Solution,
        all: Count,
        limit: u64,
    ) -> Vec<Tangle> {
        let bonds = bonds(self.geometry, possible);
        let ties = |cell: Cell| {
            let peers = self.geometry.peers(cell).iter();
            let peers = peers.filter(move |&&peer| !(possible[cell] & possible[peer]).is_empty());
            peers.chain(&bonds[cell]).copied()
        };
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for cell in domains::open_cells(possible) {
            if !groups.iter().any(|group| group.contains(&cell)) {
                groups.push(connected(cell, ties));
            }
        }
        if let [cells] = &mut groups[..] {
            let ways = all.is_exact().then_some(all.found());
            return vec![Tangle { cells: std::mem::take(cells), ways }];
        }
        let ways = self.count_each(&groups, limit, |cells| {
            let mut alone = one.map(|&digit| DigitSet::from(digit));
            cells.iter().for_each(|&cell| alone[cell] = possible[cell]);
            alone
        });
        let tangle =
            |(cells, ways): (_, Option<u64>)| Tangle { cells, ways: ways.filter(|&w| w < limit) };
        groups.into_iter().zip(ways).map(tangle).collect()
    }

    /// The clues that just one solution has.
    fn additions(&mut self, bound: &Domains, all: Option<&[Solution]>) -> Fixes {
        let edits = domains::candidates(bound).map(|clue| Fix::new(Edit::Add, vec![], vec![clue]));
        let Some(all) = all else {
            let is_hopeless = classic_shortfall(self.puzzle) > 1;
            return self.try_edits(edits.filter(|_| !is_hopeless));
        };
        let is_in_one = |Fix { add, .. }: &Fix| {
            all.iter()
                .filter(|solution| solution[add[0].cell] == add[0].digit)
                .exactly_one()
                .is_ok()
        };
        Fixes { list: edits.filter(is_in_one).collect(), are_complete: true }
    }
}

fn admit(possible: &mut Domains, solution: &Solution) {
    solution.iter().for_each(|(cell, &digit)| possible[cell] |= digit);
}

/// Two digits can trade places along a chain of cells that see each other, if the domains let
/// them. In a sparse grid these trades show nearly every possible digit with no search at all.
fn admit_with_neighbours(
    geometry: &Geometry,
    domains: &Domains,
    possible: &mut Domains,
    solution: &Solution,
) {
    admit(possible, solution);
    // A clue may tell any two digits apart.
    if geometry.has_clues() {
        return;
    }
    for (start, &own) in solution.iter() {
        for other in (domains[start] - possible[start]).iter() {
            let pair = DigitSet::from(own) | other;
            let holds_one = |&peer: &Cell| pair.contains(solution[peer]);
            let chain =
                connected(start, |cell| geometry.peers(cell).iter().copied().filter(holds_one));
            if chain.iter().all(|&cell| (pair - domains[cell]).is_empty()) {
                chain.into_iter().for_each(|cell| possible[cell] |= pair);
            }
        }
    }
}

/// For each open cell, open cells that a clue binds it to.
fn bonds(geometry: &Geometry, possible: &Domains) -> PerCell<Vec<Cell>> {
    let mut bonds = PerCell::filled(geometry.size(), Vec::new());
    let binds = |condition: &&Condition| match condition {
        Condition::Distinct(_) => false,
        Condition::Pair(pair) => {
            let [first, second] = pair.cells.map(|cell| possible[cell].iter());
            first.cartesian_product(second).any(|(a, b)| !pair.allows(a.get(), b.get()))
        }
        _ => true,
    };
    for condition in geometry.conditions().iter().map(|(_, condition)| condition).filter(binds) {
        for (a, b) in condition.cells().filter(|&cell| possible[cell].has_several()).tuple_windows()
        {
            bonds[a].push(b);
            bonds[b].push(a);
        }
    }
    bonds
}

/// The cells that can be reached from `start` along ties, in reading order.
fn connected<Tied: Iterator<Item = Cell>>(start: Cell, ties: impl Fn(Cell) -> Tied) -> Vec<Cell> {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for other in ties(cell) {
            if !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached.sort();
    reached
}
