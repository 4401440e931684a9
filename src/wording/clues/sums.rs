//! Cages, arrows, equal sums and the rule of 45.

use itertools::Itertools;

use super::scene::Scene;
use crate::board::{Cell, ClueKind, DigitSet, Sum};
use crate::say;
use crate::technique::clues::{digit_sets, equation, span};
use crate::text::{and, or};
use crate::trace::{Balance, Reason, Technique};
use crate::wording::voice::{houses, spelled};
use crate::wording::{Role, Voice, Wording, clue_name};

const MOST_COMBINATIONS: usize = 8;
/// A longer sum is written out only once.
const MOST_TERMS_REPEATED: usize = 6;

type Terms = Vec<(Cell, i32)>;

/// "r1c1 + r1c2", or with a weight "10 x r1c1".
fn added(terms: &[(Cell, i32)]) -> String {
    let term = |&(cell, weight): &(Cell, i32)| match weight.abs() {
        1 => cell.name(),
        times => say!("reason-times", times = times.unsigned_abs(), cell),
    };
    terms.iter().map(term).join(" + ")
}

/// The same for a sum that has been written out before.
fn recalled(terms: &[(Cell, i32)]) -> String {
    match terms.len() {
        ..=MOST_TERMS_REPEATED => added(terms),
        count => format!("{} + ... + {}", added(&terms[..2]), added(&terms[count - 1..])),
    }
}

/// "r1c1 + r1c2 = 9", or "r1c1 + r1c2 = r3c3 + 4".
pub(super) fn written(terms: &[(Cell, i32)], total: i32) -> String {
    equated(terms, total, added)
}

fn equated(terms: &[(Cell, i32)], total: i32, added: fn(&[(Cell, i32)]) -> String) -> String {
    let (plus, minus): (Terms, Terms) = terms.iter().partition(|it| it.1 > 0);
    match total {
        _ if minus.is_empty() => format!("{} = {total}", added(&plus)),
        _ if plus.is_empty() => format!("{} = {}", added(&minus), -total),
        0 => format!("{} = {}", added(&plus), added(&minus)),
        1.. => format!("{} = {} + {total}", added(&plus), added(&minus)),
        _ => format!("{} = {} + {}", added(&minus), added(&plus), -total),
    }
}

/// What a reason of clues rests on, for a line of a longer argument.
pub(in crate::wording) fn source(voice: &Voice, reason: &Reason) -> String {
    match reason {
        Reason::Sum(balance) if !balance.houses.is_empty() => {
            let (geometry, sum) = (voice.grid.geometry(), equation(balance, voice.grid.geometry()));
            let total = geometry.digits().total() as u32;
            say!(
                "reason-source-leftover",
                total,
                houses = houses(&balance.houses),
                sum = written(&sum.terms, sum.total)
            )
        }
        _ => and(reason.clues().into_iter().map(clue_name)),
    }
}

pub(super) fn tell(out: &mut Wording, scene: &Scene, balance: &Balance) {
    let grid = scene.voice.grid;
    let sum = equation(balance, grid.geometry());
    let (filled, open): (Terms, Terms) =
        sum.terms.iter().partition(|it| grid.digits()[it.0].is_some());
    let value = |&(cell, weight): &(Cell, i32)| weight * grid.domain(cell).total();
    let rest = sum.total - filled.iter().map(value).sum::<i32>();
    if balance.houses.is_empty() {
        tell_clue(out, scene, balance, &sum)
    } else {
        tell_houses(out, scene, balance, &sum)
    }
    if !filled.is_empty() {
        let entries =
            filled.iter().filter_map(|it| Some(it.0.with(grid.digits()[it.0]?))).collect_vec();
        out.say(say!(
            "reason-with-filled",
            entries = and(scene.voice.assignments(&entries)),
            sum = equated(&open, rest, recalled)
        ));
        out.picture.mark(entries, Role::Pattern);
    }
    let is_one_group =
        open.iter().array_combinations().all(|[a, b]| a.1 == b.1 && grid.geometry().sees(a.0, b.0));
    let combinations =
        is_one_group && open[0].1.abs() == 1 && scene.step.technique != Technique::SumBounds;
    let told = match open[..] {
        [_] if !scene.is_impasse() => return,
        _ if scene.is_impasse() => scene.before.clone(),
        _ if combinations && let Some(told) = tell_combinations(out, scene, rest * open[0].1) => {
            told
        }
        _ => tell_bounds(out, scene, balance, &open),
    };
    scene.tell_rest(out, &told);
}

fn tell_clue(out: &mut Wording, scene: &Scene, balance: &Balance, sum: &Sum) {
    let clue = &balance.parts[0].clue;
    let (name, cells) = (clue_name(clue), spelled(clue.cells().len()));
    let (total, sum) = (clue.value().unwrap_or_default(), written(&sum.terms, sum.total));
    out.say(match clue.kind() {
        ClueKind::Cage if clue.cells().len() == 1 => say!("reason-cage-of-one", name),
        ClueKind::Cage => say!("reason-cage", first = clue.cells()[0], total, cells),
        ClueKind::Arrow => say!("reason-arrow", name, sum),
        ClueKind::RegionSum => say!("reason-region-sum", name, sum),
        _ => say!("reason-diagonal", name, sum),
    });
    out.picture.cells.clone_from(&scene.scope.cells);
}

fn tell_houses(out: &mut Wording, scene: &Scene, balance: &Balance, sum: &Sum) {
    let geometry = scene.voice.grid.geometry();
    let (each, count, named) =
        (geometry.digits().total() as u32, balance.houses.len(), houses(&balance.houses));
    let whole = each * count as u32;
    if scene.step.technique == Technique::RuleOf45 {
        out.title = say!("reason-title-rule-of", each, houses = named);
    } else {
        out.title = say!("reason-title-in", technique = out.title, houses = named);
    }
    out.say(say!("reason-houses-add-up", houses = named, count, each, whole));
    let total = |part| {
        equation(&Balance { houses: Vec::new(), parts: vec![part], groups: Vec::new() }, geometry)
            .total
    };
    let parts = balance.parts.iter().map(|part| (part, -total(part.clone())));
    let (swapped, taken): (Vec<_>, Vec<_>) =
        parts.partition(|&(part, total)| total <= 0 || !part.is_subtracted);
    let (inside, outside): (Terms, Terms) = sum.terms.iter().partition(|it| it.1 > 0);
    let names = |terms: &Terms| and(terms.iter().map(|it| it.0));
    let made: i32 = taken.iter().map(|it| it.1).sum();
    if !taken.is_empty() {
        let totals = taken.iter().map(|it| it.1).join(" + ");
        let totals = if taken.len() > 1 { format!("{totals} = {made}") } else { totals };
        let are_cages = taken.iter().all(|it| it.0.clue.kind() == ClueKind::Cage);
        let (clues, count) = (and(taken.iter().map(|it| it.0.cells[0])), taken.len());
        out.say(say!("reason-taken-away", are_cages, count, clues, totals));
    }
    if !swapped.is_empty() {
        out.say(say!(
            "reason-swapped",
            names = and(swapped.iter().map(|it| &it.0.clue).dedup().map(clue_name))
        ));
    }
    out.say(match (inside.len(), outside.len()) {
        _ if !swapped.is_empty() => say!("step-so", claim = written(&sum.terms, sum.total)),
        (count, 0) => say!(
            "reason-innies",
            cells = names(&inside),
            count,
            sum = added(&inside),
            whole,
            made = made.to_string(),
            rest = sum.total.to_string()
        ),
        (0, count) => say!(
            "reason-outies",
            cells = names(&outside),
            count,
            sum = added(&outside),
            whole,
            made = made.to_string(),
            rest = (-sum.total).to_string()
        ),
        _ => say!(
            "reason-innies-and-outies",
            inside = names(&inside),
            outside = names(&outside),
            sum = written(&sum.terms, sum.total)
        ),
    });
    balance.houses.iter().for_each(|&house| out.picture.shade(house));
    out.picture.cells.clone_from(&scene.scope.cells);
}

/// Lists the sets of digits that make the total, if they are few, and gives what that alone leaves.
fn tell_combinations(out: &mut Wording, scene: &Scene, total: i32) -> Option<Vec<DigitSet>> {
    let (open, digits) = (scene.open(), scene.voice.grid.geometry().digits());
    let making = |domains: Vec<DigitSet>| {
        digit_sets(&domains)
            .map(|sets| sets.into_iter().filter(|set| set.total() == total).collect_vec())
    };
    let sets = making(open.iter().map(|&at| scene.before[at]).collect())
        .filter(|it| (1..=MOST_COMBINATIONS).contains(&it.len()))?;
    let are_all = making(vec![digits; open.len()]).is_some_and(|all| all.len() == sets.len());
    let sums = sets
        .iter()
        .map(|set| set.iter().map(|it| it.get()).collect_vec())
        .sorted()
        .map(|set| set.iter().join(" + "));
    out.say(say!("reason-combinations", are_all, combinations = or(sums)));
    let used: DigitSet = sets.into_iter().collect();
    Some(
        (0..scene.before.len())
            .map(|at| if scene.is_open(at) { scene.before[at] & used } else { scene.before[at] })
            .collect(),
    )
}

/// Tells what the least and the greatest sums rule out, and gives what that leaves.
fn tell_bounds(out: &mut Wording, scene: &Scene, balance: &Balance, open: &Terms) -> Vec<DigitSet> {
    let (grid, mut left) = (scene.voice.grid, scene.before.clone());
    scene.scope.bound(&mut left);
    // A step in an argument may remove less than it could.
    left.iter_mut().zip(&scene.after).for_each(|(left, &after)| *left |= after);
    if left == scene.before {
        return left;
    }
    let range = |terms: &[(Cell, i32)]| {
        let ends = balance.groups.iter().filter_map(|group| {
            let own = terms.iter().filter(|it| group.contains(&it.0)).collect_vec();
            let weight = own.first()?.1.abs();
            span(&own.iter().map(|it| grid.domain(it.0)).collect_vec())
                .map(|ends| ends.map(|end| weight * end))
        });
        let [least, most] = ends
            .fold([0, 0], |[least, most], [low, high]| [least + low, most + high])
            .map(i32::unsigned_abs);
        say!("reason-range", sum = recalled(terms), least, most, is_fixed = least == most)
    };
    let (plus, minus): (Terms, Terms) = open.iter().partition(|it| it.1 > 0);
    let ranges = [plus, minus].into_iter().filter(|side| !side.is_empty()).map(|side| range(&side));
    out.say(say!("reason-ranges", ranges = ranges.format("; ").to_string()));
    let limits = |limit: fn(DigitSet) -> i32| {
        let moved = (0..left.len()).filter(|&at| limit(left[at]) != limit(scene.before[at]));
        let moved =
            moved.map(|at| (limit(left[at]) as u32, scene.scope.cells[at])).into_group_map();
        moved
            .into_iter()
            .sorted()
            .map(|(limit, cells)| (limit, cells.len(), and(cells)))
            .collect_vec()
    };
    let ceilings = limits(DigitSet::high)
        .into_iter()
        .map(|(limit, count, cells)| say!("reason-at-most", cells, count, limit));
    let floors = limits(DigitSet::low)
        .into_iter()
        .map(|(limit, count, cells)| say!("reason-at-least", cells, count, limit));
    let claims = ceilings.chain(floors).join("; ");
    if !claims.is_empty() {
        out.say(say!("reason-limits", claims));
    }
    let within = |(&before, &left): (&DigitSet, &DigitSet)| {
        before & DigitSet::range(left.low() as usize, left.high() as usize)
    };
    scene.before.iter().zip(&left).map(within).collect()
}
