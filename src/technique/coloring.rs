//! Coloring: candidates joined by either-or links take two colors, of which exactly one is true.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::found_steps::FoundSteps;
use super::view::View;
use crate::board::CellSet;
use crate::board::{Candidate, Digit, Rule};
use crate::trace::Reason;

pub(super) type Cluster = [Vec<Candidate>; 2];
type Pair = [Candidate; 2];

pub(super) fn simple<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    for digit in view.digits() {
        for cluster in
            clusters(house_pairs(view, digit)).into_iter().filter(|c| c[0].len() + c[1].len() > 2)
        {
            trap(view, &cluster, |target| target.digit == digit, found);
            wrap(view, &cluster, &[], found);
        }
    }
}

/// Like simple coloring, but cells with two candidates join the digits together.
pub(super) fn medusa<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    let in_houses = view.digits().flat_map(|digit| house_pairs(view, digit));
    for cluster in clusters(in_houses.chain(cell_pairs(view, view.bivalue))) {
        if !cluster.iter().flatten().map(|candidate| candidate.digit).all_equal() {
            trap(view, &cluster, |_| true, found);
            wrap(view, &cluster, &view.open.iter().map(Rule::Cell).collect_vec(), found);
        }
    }
}

/// Cells with the same two candidates alternate, wherever they see each other.
pub(super) fn remote_pairs<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    for digits in view.bivalue.iter().map(|cell| view.candidates(cell)).sorted().dedup() {
        let cells = digits.iter().fold(view.bivalue, |cells, digit| cells & view.places(digit));
        let across = cells.iter().array_combinations().filter(|&[a, b]| view.geometry.sees(a, b));
        let across = across.flat_map(|[a, b]| digits.iter().map(move |d| [a.with(d), b.with(d)]));
        for cluster in
            clusters(across.chain(cell_pairs(view, cells))).into_iter().filter(|c| c[0].len() >= 4)
        {
            trap(view, &cluster, |_| true, found);
        }
    }
}

/// Two clusters of one digit, where a color of one sees a color of the other.
pub(super) fn multi<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    for digit in view.digits() {
        let clusters = clusters(house_pairs(view, digit));
        let cells = |color: &[Candidate]| color.iter().map(|c| c.cell).collect::<CellSet<W>>();
        let seen = |color: &[Candidate]| {
            view.places(digit) & color.iter().map(|c| view.peers(c.cell)).collect::<CellSet<W>>()
        };
        for (first, second) in clusters.iter().cartesian_product(&clusters).filter(|(a, b)| a != b)
        {
            for ([a, b], [c, d]) in
                both_ways(first).into_iter().cartesian_product(both_ways(second))
            {
                if !seen(a).meets(cells(c)) {
                    continue;
                }
                let colored = cells(a) | cells(b) | cells(c) | cells(d);
                let targets =
                    if seen(a).meets(cells(d)) { cells(a) } else { (seen(b) & seen(d)) - colored };
                found.add(targets.with(digit), || Reason::Colors {
                    clusters: vec![[a.clone(), b.clone()], [c.clone(), d.clone()]],
                });
            }
        }
    }
}

/// Removes the uncolored candidates that conflict with both colors.
fn trap<const W: usize>(
    view: &View<W>,
    cluster: &Cluster,
    is_wanted: impl Fn(Candidate) -> bool,
    found: &mut FoundSteps,
) {
    let [first, second] = cluster.each_ref().map(|color| Shadow::of(view, color));
    let trapped = view.digits().flat_map(|d| (first.0[d.index()] & second.0[d.index()]).with(d));
    let targets =
        trapped.filter(|&target| is_wanted(target) && !cluster.iter().flatten().contains(&target));
    found.add(targets, || Reason::Colors { clusters: vec![cluster.clone()] });
}

/// Removes a color that conflicts with itself, or would empty one of `rules`. It is listed first.
fn wrap<const W: usize>(view: &View<W>, cluster: &Cluster, rules: &[Rule], found: &mut FoundSteps) {
    for [color, other] in both_ways(cluster) {
        let shadow = Shadow::of(view, color);
        let empties = |&rule: &Rule| view.grid.options(rule).all(|option| shadow.covers(option));
        if color.iter().any(|&own| shadow.covers(own)) || rules.iter().any(empties) {
            found.add(color.iter().copied(), || Reason::Colors {
                clusters: vec![[color.clone(), other.clone()]],
            });
        }
    }
}

/// For each digit, the places that would go if a color were true.
struct Shadow<const W: usize>(Vec<CellSet<W>>);

impl<const W: usize> Shadow<W> {
    fn of(view: &View<W>, color: &[Candidate]) -> Self {
        let mut shadow = vec![CellSet::EMPTY; view.geometry.size()];
        color.iter().flat_map(|&candidate| view.geometry.rivals(candidate)).for_each(|rival| {
            shadow[rival.digit.index()] = shadow[rival.digit.index()] | rival.cell;
        });
        Self(view.digits().zip(shadow).map(|(digit, cells)| cells & view.places(digit)).collect())
    }

    fn covers(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }
}

fn both_ways([a, b]: &Cluster) -> [[&Vec<Candidate>; 2]; 2] {
    [[a, b], [b, a]]
}

fn house_pairs<const W: usize>(view: &View<W>, digit: Digit) -> impl Iterator<Item = Pair> {
    view.houses()
        .filter_map(move |(_, cells)| (cells & view.places(digit)).with(digit).collect_array())
}

fn cell_pairs<const W: usize>(view: &View<W>, cells: CellSet<W>) -> impl Iterator<Item = Pair> {
    cells.iter().filter_map(|cell| view.grid.options(Rule::Cell(cell)).collect_array())
}

/// Colors each connected group of links. In a broken grid a link may join two of one color.
fn clusters(links: impl Iterator<Item = Pair>) -> Vec<Cluster> {
    let mut opposites: BTreeMap<Candidate, Vec<Candidate>> = BTreeMap::new();
    for [a, b] in links {
        opposites.entry(a).or_default().push(b);
        opposites.entry(b).or_default().push(a);
    }
    let (mut clusters, mut colored) = (Vec::new(), BTreeSet::new());
    for &start in opposites.keys() {
        let (mut cluster, mut pending) = (Cluster::default(), vec![(start, 0)]);
        while let Some((candidate, color)) = pending.pop() {
            if colored.insert(candidate) {
                cluster[color].push(candidate);
                pending.extend(opposites[&candidate].iter().map(|&next| (next, 1 - color)));
            }
        }
        cluster.iter_mut().for_each(|color| color.sort());
        clusters.extend(Some(cluster).filter(|cluster| !cluster[0].is_empty()));
    }
    clusters
}
