//! A coloring cut down to the links that its conclusion uses.

use std::collections::VecDeque;

use itertools::Itertools;

use super::coloring::Cluster;
use crate::board::{Candidate, Grid, Rule};
use crate::trace::{Reason, Step, Technique};

/// For one cluster, lists of which one candidate each must be kept.
type Needs = Vec<Vec<Candidate>>;

/// A step for each conclusion of a coloring, with only the path that leads to it. Any other step is
/// given back as it is.
pub(crate) fn split(step: Step, grid: &Grid) -> Vec<Step> {
    let Reason::Colors { clusters } = &step.reason else { return vec![step] };
    let is_wrap = step.eliminations.iter().all(|gone| clusters[0][0].contains(gone));
    let coloring = Coloring { step: &step, clusters, grid, is_wrap };
    let conclusions = match is_wrap {
        true => vec![coloring.ways_to_refute()],
        false => step.eliminations.iter().map(|&gone| coloring.ways_to_trap(gone)).collect(),
    };
    let paths = conclusions.iter().filter_map(|ways| coloring.shortest(ways)).unique();
    let steps = paths.map(|path| coloring.along(path)).collect_vec();
    if steps.is_empty() { vec![step] } else { steps }
}

/// The rule whose only two candidates these are.
pub(crate) fn link(a: Candidate, b: Candidate, grid: &Grid) -> Option<Rule> {
    let houses = grid.geometry().houses_of(a.cell).iter().filter(|_| a.digit == b.digit);
    let mut rules = houses.map(|&house| Rule::Place(house, a.digit)).chain([Rule::Cell(a.cell)]);
    let has_only_both = |&rule: &Rule| itertools::equal(grid.options(rule), [a.min(b), a.max(b)]);
    grid.geometry().conflicts(a, b).then(|| rules.find(has_only_both))?
}

struct Coloring<'a> {
    step: &'a Step,
    clusters: &'a [Cluster],
    grid: &'a Grid,
    /// Whether it removes its first color, and not what clashes with two.
    is_wrap: bool,
}

impl Coloring<'_> {
    fn ways_to_trap(&self, target: Candidate) -> Vec<Vec<Needs>> {
        let [first, second] = surviving(self.clusters).map(|color| self.rivals(color, target));
        let [[a, _], [c, _]] = self.clusters else { return vec![vec![vec![first, second]]] };
        let way = |[a, c]: [Candidate; 2]| {
            vec![vec![vec![a], first.clone()], vec![vec![c], second.clone()]]
        };
        self.clashes(a, c).into_iter().map(way).collect()
    }

    /// The first color clashes with itself, empties a cell, or clashes with both of another cluster.
    fn ways_to_refute(&self) -> Vec<Vec<Needs>> {
        let each = |candidates: [Candidate; 2]| candidates.map(|it| vec![it]).to_vec();
        let a = &self.clusters[0][0];
        if let [_, [c, d]] = self.clusters {
            let both = self.clashes(a, c).into_iter().cartesian_product(self.clashes(a, d));
            return both.map(|([a, c], [also, d])| vec![each([a, also]), each([c, d])]).collect();
        }
        let in_cell =
            |cell| self.grid.options(Rule::Cell(cell)).map(|it| self.rivals(a, it)).collect_vec();
        let empties = |needs: &Needs| !needs.is_empty() && needs.iter().all(|it| !it.is_empty());
        let emptied = self.grid.geometry().cells().map(in_cell).filter(empties);
        self.clashes(a, a).into_iter().map(each).chain(emptied).map(|needs| vec![needs]).collect()
    }

    fn shortest(&self, ways: &[Vec<Needs>]) -> Option<Vec<Cluster>> {
        let paths = ways.iter().filter_map(|needs| {
            let paths = self.clusters.iter().zip(needs).map(|(it, needs)| self.connect(it, needs));
            paths.collect::<Option<Vec<Cluster>>>()
        });
        let paths = paths.filter(|path| self.keeps_its_name(path));
        paths.min_by_key(|path| path.iter().flatten().flatten().count())
    }

    /// A path that does not is a simpler technique, whose own finder offers it.
    fn keeps_its_name(&self, path: &[Cluster]) -> bool {
        let mut colored = path.iter().flatten().flatten();
        match self.step.technique {
            Technique::Medusa => !colored.map(|it| it.digit).all_equal(),
            Technique::RemotePair => path[0][0].len() >= 4,
            _ => colored.nth(2).is_some(),
        }
    }

    /// The part of the step that these clusters still prove.
    fn along(&self, clusters: Vec<Cluster>) -> Step {
        let is_trapped = |&target: &Candidate| {
            surviving(&clusters).into_iter().all(|color| !self.rivals(color, target).is_empty())
        };
        let targets = match self.is_wrap {
            true => clusters[0][0].clone(),
            false => self.step.eliminations.iter().copied().filter(is_trapped).collect(),
        };
        Step::removing(self.step.technique, targets, Reason::Colors { clusters })
    }

    fn rivals(&self, color: &[Candidate], target: Candidate) -> Vec<Candidate> {
        color.iter().copied().filter(|&it| self.grid.geometry().conflicts(it, target)).collect()
    }

    fn clashes(&self, a: &[Candidate], b: &[Candidate]) -> Vec<[Candidate; 2]> {
        let with = |&one| self.rivals(b, one).into_iter().map(move |other| [one, other]);
        a.iter().flat_map(with).collect()
    }

    /// A remote pair is made of whole cells, any two of which are linked if they see each other.
    fn is_of_cells(&self) -> bool {
        self.step.technique == Technique::RemotePair
    }

    /// A small joined part of the cluster that meets every need, and has both colors.
    fn connect(&self, cluster: &Cluster, needs: &Needs) -> Option<Cluster> {
        let grow = |&start: &Candidate| {
            let mut kept = vec![start];
            for wanted in needs[1..].iter().chain(cluster) {
                kept.extend(self.path(cluster, &kept, wanted)?);
            }
            Some(kept)
        };
        let kept = needs.first()?.iter().filter_map(grow).min_by_key(Vec::len)?;
        let is_kept = |it: &Candidate| {
            kept.iter().any(|kept| kept == it || self.is_of_cells() && kept.cell == it.cell)
        };
        Some(cluster.each_ref().map(|color| color.iter().copied().filter(is_kept).collect()))
    }

    /// The fewest candidates to add to `kept` to reach one that is `wanted`.
    fn path(
        &self,
        [a, b]: &Cluster,
        kept: &[Candidate],
        wanted: &[Candidate],
    ) -> Option<Vec<Candidate>> {
        let are_linked = |one, other| match self.is_of_cells() {
            true => self.grid.geometry().conflicts(one, other),
            false => link(one, other, self.grid).is_some(),
        };
        let mut seen = kept.to_vec();
        let mut pending: VecDeque<_> = kept.iter().map(|&end| (end, Vec::new())).collect();
        while let Some((end, way)) = pending.pop_front() {
            if wanted.contains(&end) {
                return Some(way);
            }
            for &next in if a.contains(&end) { b } else { a } {
                if !seen.contains(&next) && are_linked(end, next) {
                    seen.push(next);
                    pending.push_back((next, [&way[..], &[next]].concat()));
                }
            }
        }
        None
    }
}

/// The two colors of which one is true.
fn surviving(clusters: &[Cluster]) -> [&Vec<Candidate>; 2] {
    match clusters {
        [[_, b], [_, d]] => [b, d],
        _ => clusters[0].each_ref(),
    }
}
