//! Dots, thermometers, whispers and the other clues that bind cells two by two.

use itertools::Itertools;

use super::scene::Scene;
use crate::board::{Clue, DigitSet};
use crate::say;
use crate::text::{and, nor, or};
use crate::trace::Technique;
use crate::wording::rules::meaning;
use crate::wording::{Wording, clue_name};

/// The links that are told one by one, and the candidates of a cell that a sentence lists.
const MOST_LINKS: usize = 5;
const MOST_LISTED: usize = 4;

pub(super) fn tell(out: &mut Wording, scene: &Scene, clues: &[Clue]) {
    let size = scene.voice.grid.geometry().size();
    let meanings = clues.iter().map(|clue| meaning(clue, size)).unique().join(" ");
    out.picture.cells.clone_from(&scene.scope.cells);
    match scene.step.technique {
        Technique::PairRun => return together(out, scene, clues),
        _ if clues[0].cells().is_empty() => out.say(meanings),
        _ => out.say(say!("reason-look-at", name = clue_name(&clues[0]), meaning = meanings)),
    }
    let told = match scene.step.technique {
        _ if scene.is_impasse() => scene.before.clone(),
        Technique::RequiredDigit => {
            scene.tell_ways(out);
            return;
        }
        Technique::NegativeConstraint => tell_neighbours(out, scene),
        Technique::Thermometer => tell_rise(out, scene),
        Technique::Whisper => {
            let told = tell_whisper(out, scene, &clues[0]);
            tell_links(out, scene, told)
        }
        Technique::KropkiDot | Technique::XvPair if scene.tell_ways(out) => return,
        _ => tell_links(out, scene, scene.before.clone()),
    };
    scene.tell_rest(out, &told);
}

/// Several clues, or several pairs of one, that must all fit at once.
pub(super) fn together(out: &mut Wording, scene: &Scene, clues: &[Clue]) {
    let size = scene.voice.grid.geometry().size();
    out.say(match scene.step.technique {
        Technique::PairRun => say!("reason-run", cells = and(&scene.scope.cells)),
        _ => say!("reason-overlap", names = and(clues.iter().map(clue_name))),
    });
    out.say(clues.iter().map(|clue| meaning(clue, size)).unique().join(" "));
    out.picture.cells.clone_from(&scene.scope.cells);
    let mut told = scene.before.clone();
    if !scene.is_impasse() && !scene.scope.links.is_empty() {
        if scene.tell_ways(out) {
            return;
        }
        told = tell_links(out, scene, told);
        tell_trials(out, scene, &mut told);
        told = tell_links(out, scene, told);
    }
    scene.tell_rest(out, &told);
}

/// Tells of digits whose partners would leave cells that see each other short of digits.
fn tell_trials(out: &mut Wording, scene: &Scene, told: &mut [DigitSet]) {
    let (scope, geometry) = (&scene.scope, scene.voice.grid.geometry());
    let shortage = |mut left: Vec<DigitSet>| {
        let groups = (1..=3).flat_map(|count| (0..scope.cells.len()).combinations(count));
        let groups = groups.filter(|group| {
            group
                .iter()
                .array_combinations()
                .all(|[&a, &b]| geometry.sees(scope.cells[a], scope.cells[b]))
        });
        let groups = groups.collect_vec();
        (0..scope.cells.len()).find_map(|_| {
            let before = left.clone();
            scope.links.iter().for_each(|link| left[link.to] &= link.partners(before[link.from]));
            let with_digits = groups
                .iter()
                .map(|group| (group, group.iter().map(|&at| left[at]).collect::<DigitSet>()));
            with_digits
                .filter(|(group, digits)| digits.len() < group.len())
                .map(|(group, digits)| (group.clone(), digits))
                .next()
        })
    };
    let gone =
        (0..told.len()).flat_map(|at| (told[at] - scene.after[at]).iter().map(move |it| (at, it)));
    let trials = gone.filter_map(|(at, digit)| {
        Some((at, digit, shortage(scope.placing(told, at, digit.into()))?))
    });
    let trials =
        trials.filter(|(at, _, (group, _))| !group.contains(at)).take(MOST_LINKS).collect_vec();
    for (at, digit, (group, digits)) in trials {
        out.say(say!(
            "reason-trial-short",
            entry = and(scene.voice.assignments(&[scope.cells[at].with(digit)])),
            count = group.len(),
            cells = and(group.iter().map(|&at| scope.cells[at])),
            digits = and(scene.voice.digits(digits))
        ));
        told[at] -= digit;
    }
}

fn tell_neighbours(out: &mut Wording, scene: &Scene) -> Vec<DigitSet> {
    let gone: DigitSet = scene.step.eliminations.iter().map(|it| it.digit).collect();
    let (claim, digits) = (scene.is_one_of(0, scene.before[0]), nor(scene.voice.digits(gone)));
    out.say(say!("reason-neighbours", claim, digits, is_sure = scene.before[0].len() == 1));
    scene.after.clone()
}

/// The lowest and the highest digits that rise along the line.
fn tell_rise(out: &mut Wording, scene: &Scene) -> Vec<DigitSet> {
    let ends = [(DigitSet::low as fn(DigitSet) -> i32, "lowest"), (DigitSet::high, "highest")];
    for (limit, end) in ends {
        if scene
            .before
            .iter()
            .zip(&scene.after)
            .any(|(&before, &after)| limit(before) != limit(after))
        {
            out.say(say!(
                "reason-rise",
                end,
                digits = scene.after.iter().map(|&it| limit(it)).join(" < ")
            ));
        }
    }
    scene.after.clone()
}

/// The digits that have no partner, and which cells are low and which high.
fn tell_whisper(out: &mut Wording, scene: &Scene, clue: &Clue) -> Vec<DigitSet> {
    let (size, mut told) = (scene.voice.grid.geometry().size(), scene.before.clone());
    let gap = clue.value_in(size).unwrap_or_default() as usize;
    let (low, high) = (DigitSet::all(size.saturating_sub(gap)), DigitSet::range(gap + 1, size));
    let lonely = told.iter().copied().collect::<DigitSet>() - low - high;
    if !lonely.is_empty() {
        out.say(say!("reason-whisper-middle", digits = or(scene.voice.digits(lonely)), gap));
        told.iter_mut().for_each(|digits| *digits -= lonely);
    }
    let is_within = |digits: DigitSet, half: DigitSet| (digits - half).is_empty();
    let is_split = |&digits: &DigitSet| !is_within(digits, low) && !is_within(digits, high);
    let known = told.iter().position(|digits| !is_split(digits));
    if let Some(known) = known.filter(|_| (low & high).is_empty() && told.iter().any(is_split)) {
        let places = |half| scene.after.iter().positions(move |&it| is_within(it, half));
        let [lows, highs] =
            [low, high].map(|half| and(places(half).map(|at| scene.scope.cells[at])));
        let (cell, is_low) = (scene.scope.cells[known], is_within(told[known], low));
        out.say(say!(
            "reason-whisper-sides",
            cell,
            is_low,
            lows,
            highs,
            top = low.len(),
            bottom = gap + 1
        ));
        [low, high].into_iter().for_each(|half| places(half).for_each(|at| told[at] &= half));
    }
    told
}

/// Follows the links one at a time, and gives what those leave.
fn tell_links(out: &mut Wording, scene: &Scene, mut told: Vec<DigitSet>) -> Vec<DigitSet> {
    for _ in 0..MOST_LINKS {
        let losses = scene.scope.links.iter().map(|link| {
            (link, told[link.to] - link.partners(told[link.from]) - scene.after[link.to])
        });
        let telling = losses
            .filter(|(_, lost)| !lost.is_empty())
            .min_by_key(|(link, _)| told[link.from].len());
        let Some((link, lost)) = telling else { break };
        let (from, cell, digits) = (
            scene.scope.cells[link.from],
            scene.scope.cells[link.to],
            nor(scene.voice.digits(lost)),
        );
        told[link.to] -= lost;
        out.say(match told[link.from].len() {
            ..=MOST_LISTED if told[link.to].len() <= lost.len() => {
                say!(
                    "reason-link-leaves",
                    claim = scene.is_one_of(link.from, told[link.from]),
                    result = scene.is_one_of(link.to, told[link.to])
                )
            }
            ..=MOST_LISTED => say!(
                "reason-link",
                claim = scene.is_one_of(link.from, told[link.from]),
                cell,
                digits
            ),
            _ => say!("reason-no-partner", from, cell, digits),
        });
    }
    told
}
