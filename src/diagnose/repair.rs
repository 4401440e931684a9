//! What gives a puzzle with no solution exactly one.

use itertools::{Itertools, iproduct};

use super::fix::{Edit, Fix, typos};
use super::oracle::Oracle;
use super::{Fixes, classic_shortfall};
use crate::board::Candidate;

/// Ways to drop clues that are compared, and how far each one's solutions are listed.
const MOST_RELEASES: usize = 200;
const MOST_LISTED: u64 = 500;

impl Oracle<'_> {
    /// Every fix must touch the clash, which leaves few edits to try.
    pub fn repairs(&mut self, clash: &[Candidate], rules: &[usize]) -> Fixes {
        let edited = self.edited();
        let counts = self.count_each(clash, 2, |&clue| edited(&[clue], &[]));
        let those = |wanted: fn(Option<u64>) -> bool| {
            clash
                .iter()
                .zip(&counts)
                .filter(move |(_, count)| wanted(**count))
                .map(|(&clue, _)| clue)
        };
        let removals =
            those(|count| count == Some(1)).map(|c| Fix::new(Edit::Remove, vec![c], vec![]));
        let suspects = those(|count| count != Some(0)).collect_vec();

        self.start_part();
        let is_hopeless = classic_shortfall(self.puzzle) > 0;
        let mut fixes =
            self.try_edits(typos(self.puzzle, &suspects, clash).filter(|_| !is_hopeless));
        fixes.list.extend(removals);
        fixes.are_complete &= !counts.contains(&None);
        if !rules.is_empty() {
            self.start_part();
            let corrections = self.corrections(rules);
            fixes.list.extend(corrections.list);
            fixes.are_complete &= corrections.are_complete;
        }
        if fixes.list.is_empty() && !rules.is_empty() {
            self.start_part();
            fixes.list.extend(self.repair_by_dropping());
        } else if fixes.list.is_empty() && !clash.is_empty() {
            self.start_part();
            let releases = those(|count| count > Some(0)).map(|clue| vec![clue]).collect();
            fixes.list.extend(self.larger_repair(clash, releases, fixes.are_complete));
        }
        fixes
    }

    /// Drops the fewest clues that allow a solution, gives their cells new digits if that is
    /// telling, and then adds what else it takes.
    fn larger_repair(
        &mut self,
        clash: &[Candidate],
        mut releases: Vec<Vec<Candidate>>,
        no_single_edit: bool,
    ) -> Option<Fix> {
        let edited = self.edited();
        if releases.is_empty() {
            releases = self.wider_releases(clash)?;
        }
        let retyped = releases.iter().take(MOST_RELEASES).filter_map(|remove| {
            let all = self.all_solutions(edited(remove, &[]), MOST_LISTED)?;
            let digits = all
                .iter()
                .map(|grid| remove.iter().map(|c| c.cell.with(grid[c.cell])).collect_vec());
            digits.counts().into_iter().map(|(add, count)| (count, remove.clone(), add)).min()
        });
        let (remove, mut add) = match retyped.min() {
            Some((_, remove, add)) => (remove, add),
            None => (releases.into_iter().next()?, Vec::new()),
        };
        self.start_part();
        let (more, _) = self.completion(&edited(&remove, &add), 0)?;
        add.extend(more);
        add.sort();

        let cells_edited = remove.iter().chain(&add).map(|clue| clue.cell).unique().count();
        let proved_minimal = Some(no_single_edit && cells_edited == 2);
        Some(Fix { proved_minimal, ..Fix::new(Edit::Several, remove, add) })
    }

    /// Sets of clues without which there is a solution: every pair, or else one larger set.
    fn wider_releases(&mut self, clash: &[Candidate]) -> Option<Vec<Vec<Candidate>>> {
        let (edited, clues) = (self.edited(), self.puzzle.givens().entries());
        let pairs = iproduct!(clash.iter().copied(), clues.clone())
            .filter(|(a, b)| a < b || !clash.contains(b))
            .map(|(a, b)| vec![a.min(b), a.max(b)])
            .collect_vec();
        let counts = self.count_each(&pairs, 1, |pair| edited(pair, &[]));
        let solvable = counts.iter().positions(|&count| count == Some(1));
        let releases = solvable.map(|index| pairs[index].clone()).collect_vec();
        if !releases.is_empty() {
            return Some(releases);
        }

        // Drop whole clashes, each of which holds a wrong clue, and then take back what fits.
        self.start_part();
        let (mut dropped, blank) = (clash.to_vec(), self.blank.clone());
        while self.count(edited(&dropped, &[]), 1)? == 0 {
            let (cells, _) = self.culprits(&blank, &edited(&dropped, &[]));
            cells.first()?;
            dropped.extend(clues.clone().filter(|clue| cells.contains(&clue.cell)));
        }
        let objections =
            |&a: &Candidate| clues.clone().filter(|&b| self.geometry.conflicts(a, b)).count();
        for clue in dropped.clone().into_iter().sorted_by_key(objections) {
            if self.count(edited(&dropped, &[clue]), 1) == Some(1) {
                dropped.retain(|&other| other != clue);
            }
        }
        dropped.sort();
        Some(vec![dropped])
    }
}
