//! Some cells, and what a reason says of them.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::{addition, leftovers};
use crate::board::{Candidate, Cell, Condition, DigitSet, Geometry, Grid, Pair};
use crate::search::Sieve;
use crate::trace::{Bearing, Reason};

/// In a larger grid, a clue is judged as a whole only once its cells have few sets of digits.
const LARGEST_SURE: usize = 9;

pub(crate) struct Scope {
    pub reason: Reason,
    pub cells: Vec<Cell>,
    limits: Vec<(usize, DigitSet)>,
    pub links: Vec<Link>,
    parts: Vec<Part>,
    /// For each cell, the places of those among the cells that it sees.
    peers: Vec<Vec<usize>>,
}

/// What one cell leaves to another. Both are places among the cells.
pub(crate) struct Link {
    pub from: usize,
    pub to: usize,
    /// For each digit of the one, what the other may be.
    partners: Vec<DigitSet>,
}

/// A sum, or a clue that is judged as a whole.
struct Part {
    sieve: Sieve,
    /// Those of its cells.
    places: Vec<usize>,
    total: i32,
    /// Whether its cells differ, and may have more sets of digits than can be checked.
    is_vast: bool,
}

impl Link {
    fn both_ways(pair: &Pair, [first, second]: [usize; 2], geometry: &Geometry) -> [Self; 2] {
        let (digits, differ) = (geometry.digits(), geometry.sees(pair.cells[0], pair.cells[1]));
        let table = |allows: &dyn Fn(usize, usize) -> bool| {
            let partners = |own: usize| {
                digits
                    .iter()
                    .filter(|it| allows(own, it.get()) && !(differ && own == it.get()))
                    .collect()
            };
            (1..=geometry.size()).map(partners).collect()
        };
        [
            Self { from: first, to: second, partners: table(&|a, b| pair.allows(a, b)) },
            Self { from: second, to: first, partners: table(&|a, b| pair.allows(b, a)) },
        ]
    }

    /// What the far cell may be while the near one has these digits.
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.partners[digit.index()]).collect()
    }
}

impl Scope {
    /// `reason` is of the kind `Clues` or `Sum`.
    pub fn new(reason: Reason, geometry: &Geometry) -> Self {
        let cells = reason.clued_cells();
        let sees =
            |&cell: &Cell| cells.iter().positions(|&other| geometry.sees(cell, other)).collect();
        let peers = cells.iter().map(sees).collect();
        let (mut limits, mut links, mut parts) = (Vec::new(), Vec::new(), Vec::new());
        let place =
            |cell: Cell| cells.iter().position(|&it| it == cell).expect("it is one of the cells");
        let mut add = |sieve: Sieve, total| {
            let places = sieve.cells.iter().map(|&cell| place(cell)).collect();
            let differ =
                || sieve.cells.iter().array_combinations().any(|[&a, &b]| geometry.sees(a, b));
            let is_vast = sieve.groups.is_empty() && geometry.size() > LARGEST_SURE && differ();
            parts.push(Part { sieve, places, total, is_vast });
        };
        if let Reason::Sum(balance) = &reason {
            let sum = leftovers::equation(balance, geometry);
            add(Sieve::sum(&sum, geometry), sum.total);
        }
        for clue in reason.clues().into_iter().filter(|_| matches!(reason, Reason::Clues(_))) {
            let conditions = geometry.said_by(clue).into_iter().flatten();
            for condition in conditions.filter(|it| it.cells().all(|cell| cells.contains(&cell))) {
                match condition {
                    Condition::Within(cell, digits) => limits.push((place(*cell), *digits)),
                    Condition::Pair(pair) => {
                        links.extend(Link::both_ways(pair, pair.cells.map(place), geometry))
                    }
                    Condition::Distinct(cells)
                        if clue.is_only_a_group() && cells.len() <= geometry.size() =>
                    {
                        add(Sieve::distinct(cells, geometry), 0)
                    }
                    Condition::Distinct(_) => {}
                    Condition::Sum(sum) => add(Sieve::sum(sum, geometry), sum.total),
                    Condition::Whole(cells) => {
                        add(Sieve::whole(cells, clue.form(geometry.size()), geometry), 0)
                    }
                }
            }
        }
        Self { reason, cells, limits, links, parts, peers }
    }

    /// All that the clue at this place says.
    pub fn of_clue(index: usize, geometry: &Geometry) -> Self {
        let cells = geometry.conditions_of(index).flat_map(Condition::cells).unique().collect();
        Self::new(
            Reason::Clues(Bearing::new(vec![geometry.clues()[index].clone()], cells)),
            geometry,
        )
    }

    /// The same, where only the first cell narrows the others.
    pub fn outward(mut self) -> Self {
        self.links.retain(|link| link.from == 0);
        self
    }

    pub fn domains(&self, grid: &Grid) -> Vec<DigitSet> {
        self.cells.iter().map(|&cell| grid.domain(cell)).collect()
    }

    pub fn open_cells(&self, grid: &Grid) -> usize {
        self.cells.iter().filter(|&&cell| grid.digits()[cell].is_none()).count()
    }

    /// The candidates that are not in `left`.
    pub fn removals(&self, grid: &Grid, left: &[DigitSet]) -> Vec<Candidate> {
        let gone = |(&cell, &left): (&Cell, &DigitSet)| {
            (grid.candidates(cell) - left).iter().map(move |it| cell.with(it))
        };
        self.cells.iter().zip(left).flat_map(gone).collect()
    }

    /// Takes out most of what cannot be, quickly. Gives `None` if nothing can.
    pub fn sift(&self, domains: &mut [DigitSet]) -> Option<()> {
        self.limits.iter().for_each(|&(at, digits)| domains[at] &= digits);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for link in &self.links {
                let left = domains[link.to] & link.partners(domains[link.from]);
                has_changed |= std::mem::replace(&mut domains[link.to], left) != left;
            }
        }
        has_digits(domains)?;
        for part in &self.parts {
            if !part.is_vast || addition::digit_sets(&part.own(domains)).is_some() {
                part.sieve.narrow(domains, &part.places)?;
            }
        }
        Some(())
    }

    /// The same, with every way of making each sum tried.
    pub fn narrow(&self, domains: &mut [DigitSet]) -> Option<()> {
        self.sift(domains)?;
        // The sieve is all but exact for one small group.
        let is_loose = |part: &Part| {
            part.sieve.groups.len() > 1
                || part.places.len() > 3
                || part.sieve.groups.iter().any(|it| it.1 == 0)
        };
        if self.parts.iter().any(is_loose) {
            self.in_each_sum(domains, addition::narrow)
        } else {
            Some(())
        }
    }

    /// Takes out only what the bounds of its sums do.
    pub fn bound(&self, domains: &mut [DigitSet]) -> Option<()> {
        self.in_each_sum(domains, addition::narrow_by_bounds)
    }

    fn in_each_sum(
        &self,
        domains: &mut [DigitSet],
        narrow: fn(&mut [DigitSet], &addition::Groups, i32),
    ) -> Option<()> {
        for part in self.parts.iter().filter(|part| !part.sieve.groups.is_empty()) {
            let mut own = part.own(domains);
            narrow(&mut own, &part.sieve.groups, part.total);
            part.places.iter().zip(own).for_each(|(&at, digits)| domains[at] = digits);
        }
        has_digits(domains)
    }

    /// The domains with one digit put in, and taken from the cells that see it.
    pub fn placing(&self, domains: &[DigitSet], at: usize, digit: DigitSet) -> Vec<DigitSet> {
        let mut domains = domains.to_vec();
        self.peers[at].iter().for_each(|&peer| domains[peer] -= digit);
        domains[at] = digit;
        domains
    }

    /// Visits each way to fill the cells at these places, with what it leaves to all the cells.
    pub fn each_way(
        &self,
        mut domains: Vec<DigitSet>,
        places: &[usize],
        visit: &mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.sift(&mut domains).is_none() {
            return ControlFlow::Continue(());
        }
        let Some((&at, rest)) = places.split_first() else { return visit(&domains) };
        domains[at].iter().try_for_each(|digit| {
            self.each_way(self.placing(&domains, at, digit.into()), rest, visit)
        })
    }

    /// Keeps just the digits that some whole filling has. It is for a few cells.
    pub fn narrow_by_trial(&self, domains: &mut [DigitSet]) -> Option<()> {
        let (places, mut seen) =
            ((0..domains.len()).collect_vec(), vec![DigitSet::EMPTY; domains.len()]);
        for at in 0..domains.len() {
            while let Some(digit) = (domains[at] - seen[at]).first() {
                let found =
                    self.each_way(self.placing(domains, at, digit.into()), &places, &mut |way| {
                        seen.iter_mut().zip(way).for_each(|(seen, &digit)| *seen |= digit);
                        ControlFlow::Break(())
                    });
                if found.is_continue() {
                    domains[at] -= digit;
                }
            }
        }
        has_digits(domains)
    }
}

impl Part {
    fn own(&self, domains: &[DigitSet]) -> Vec<DigitSet> {
        self.places.iter().map(|&at| domains[at]).collect()
    }
}

fn has_digits(domains: &[DigitSet]) -> Option<()> {
    domains.iter().try_for_each(|digits| digits.first().map(drop))
}
