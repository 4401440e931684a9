//! Clues that are judged as a whole: renbans, sandwiches, quadruples and the like.

use itertools::Itertools;

use super::scene::Scene;
use crate::board::{Clue, ClueKind, DigitSet};
use crate::say;
use crate::technique::clues::digit_sets;
use crate::text::{and, or};
use crate::wording::rules::meaning;
use crate::wording::voice::spelled;
use crate::wording::{Wording, clue_name};

/// The places of a sandwich's crusts, or the first digits of an X-sum, that a sentence lists.
const MOST_CASES: usize = 4;

pub(super) fn tell(out: &mut Wording, scene: &Scene, clue: &Clue) {
    let size = scene.voice.grid.geometry().size();
    out.say(say!("reason-look-at", name = clue_name(clue), meaning = meaning(clue, size)));
    out.picture.cells.clone_from(&scene.scope.cells);
    let mut told = scene.before.clone();
    match clue.kind() {
        _ if scene.is_impasse() => {}
        ClueKind::Odd | ClueKind::Even => return,
        ClueKind::Renban => renban(out, scene, &mut told),
        ClueKind::Sandwich => sandwich(out, scene, clue, &mut told),
        ClueKind::XSum => x_sum(out, scene, clue, &mut told),
        ClueKind::Between => between(out, scene, &mut told),
        ClueKind::Quadruple => quadruple(out, scene, clue),
        ClueKind::Entropic | ClueKind::Modular => thirds(out, scene, clue, &mut told),
        ClueKind::Skyscraper => skyscraper(out, scene, clue, &mut told),
        _ => group(out, scene),
    }
    scene.tell_rest(out, &told);
}

fn renban(out: &mut Wording, scene: &Scene, told: &mut [DigitSet]) {
    let (length, size) = (told.len(), scene.voice.grid.geometry().size());
    let runs = (length..=size).map(|top| DigitSet::range(top + 1 - length, top));
    let fits = |&run: &DigitSet| {
        digit_sets(&told.iter().map(|&digits| digits & run).collect_vec())
            .is_none_or(|sets| !sets.is_empty())
    };
    let runs = runs.filter(fits).collect_vec();
    let named = runs
        .iter()
        .map(|run| say!("reason-run-of", low = run.low() as u32, high = run.high() as u32));
    out.say(say!(
        "reason-renban",
        cells = spelled(length),
        runs = or(named),
        are_all = runs.len() + length == size + 1
    ));
    told.iter_mut().for_each(|digits| *digits &= runs.iter().copied().collect::<DigitSet>());
}

fn sandwich(out: &mut Wording, scene: &Scene, clue: &Clue, told: &mut [DigitSet]) {
    let size = told.len();
    let [lowest, highest] = [1, size].map(|digit| DigitSet::range(digit, digit));
    let fits = |[first, last]: [usize; 2]| {
        let mut trial =
            scene.scope.placing(&scene.scope.placing(&scene.before, first, lowest), last, highest);
        let are_there = !(scene.before[first] & lowest).is_empty()
            && !(scene.before[last] & highest).is_empty();
        are_there && scene.scope.sift(&mut trial).is_some()
    };
    let crusts =
        (0..size).array_combinations().filter(|&[a, b]| fits([a, b]) || fits([b, a])).collect_vec();
    let lengths = crusts.iter().map(|[a, b]| b - a - 1).sorted().dedup().collect_vec();
    let total = clue.value().unwrap_or_default();
    out.say(say!(
        "reason-sandwich",
        total,
        lengths = or(lengths.iter().map(|&it| spelled(it))),
        count = lengths.last().copied().unwrap_or(0)
    ));
    if crusts.len() <= MOST_CASES {
        let places = crusts.iter().map(|pair| and(pair.map(|at| scene.scope.cells[at]))).join("; ");
        out.say(say!("reason-crusts", size, places, count = crusts.len()));
    }
    for (at, digits) in told.iter_mut().enumerate() {
        if crusts.iter().all(|pair| pair.contains(&at)) {
            *digits &= lowest | highest;
        }
        if !crusts.iter().any(|pair| pair.contains(&at)) {
            *digits -= lowest | highest;
        }
    }
    if let [[first, last]] = crusts[..]
        && last > first + 1
    {
        let rest = (DigitSet::range(2, size - 1).total() as u32).saturating_sub(total);
        out.say(say!(
            "reason-filling",
            cells = scene.scope.cells[first + 1..last].iter().map(|cell| cell.name()).join(" + "),
            total,
            rest
        ));
    }
}

fn x_sum(out: &mut Wording, scene: &Scene, clue: &Clue, told: &mut [DigitSet]) {
    let (total, firsts) = (clue.value().unwrap_or_default() as usize, scene.after[0]);
    out.say(say!("reason-x-sum", total, claim = scene.is_one_of(0, firsts)));
    let case = |first: usize| {
        say!(
            "reason-x-sum-case",
            first,
            count = first - 1,
            cells = spelled(first - 1),
            rest = total.saturating_sub(first)
        )
    };
    if firsts.len() <= MOST_CASES && total > 1 {
        out.say(say!(
            "reason-x-sum-cases",
            cases = firsts.iter().map(|it| case(it.get())).join("; ")
        ));
    }
    told[0] = firsts;
}

fn between(out: &mut Wording, scene: &Scene, told: &mut [DigitSet]) {
    let [first, inner @ .., last] = told else { return };
    let ends = scene.after[0] | scene.after[scene.after.len() - 1];
    let room = DigitSet::range(ends.low() as usize + 1, ends.high() as usize - 1);
    if inner.iter().any(|&digits| !(digits - room).is_empty()) {
        out.say(say!("reason-between-inner", low = ends.low() as u32, high = ends.high() as u32));
        inner.iter_mut().for_each(|digits| *digits &= room);
    }
    if [*first, *last] != [scene.after[0], scene.after[scene.after.len() - 1]] {
        out.say(say!("reason-between-ends"));
    }
}

fn quadruple(out: &mut Wording, scene: &Scene, clue: &Clue) {
    let places = |&digit: &_| {
        let cells = scene
            .scope
            .cells
            .iter()
            .zip(&scene.before)
            .filter(|(_, digits)| digits.contains(digit));
        scene.voice.is(&cells.map(|(cell, _)| cell.with(digit)).collect_vec())
    };
    let is_confined = |digit: &&_| scene.before.iter().any(|digits| !digits.contains(**digit));
    let claims = clue.digits().iter().dedup().filter(is_confined).map(places).join("; ");
    if !claims.is_empty() {
        out.say(say!("reason-quadruple", claims));
    }
}

fn thirds(out: &mut Wording, scene: &Scene, clue: &Clue, told: &mut [DigitSet]) {
    let groups = clue.thirds(scene.voice.grid.geometry().size());
    let claim = |turn: usize| {
        let cells = clue.cells().iter().skip(turn).step_by(3).unique().collect_vec();
        let places = scene.scope.cells.iter().positions(|cell| cells.contains(&cell)).collect_vec();
        let left: DigitSet = places.iter().map(|&at| scene.after[at]).collect();
        let own = groups.into_iter().filter(|&group| !(group & left).is_empty()).collect_vec();
        places.iter().for_each(|&at| told[at] &= own.iter().copied().collect::<DigitSet>());
        let named = or(own.iter().map(|group| group.iter().map(|it| it.get()).join("-")));
        (!cells.is_empty() && own.len() < 3).then(|| {
            say!("reason-thirds-claim", count = cells.len(), cells = and(cells), groups = named)
        })
    };
    out.say(say!("reason-thirds", claims = (0..3).filter_map(claim).join("; ")));
}

fn skyscraper(out: &mut Wording, scene: &Scene, clue: &Clue, told: &mut [DigitSet]) {
    let (size, count) = (told.len(), clue.value().unwrap_or_default() as usize);
    let room = |at: usize| DigitSet::all((size + 1 + at).saturating_sub(count));
    if (0..size).any(|at| !(told[at] - room(at)).is_empty()) {
        out.say(say!(
            "reason-skyscraper",
            count,
            cell = scene.scope.cells[0],
            most = room(0).len()
        ));
        (0..size).for_each(|at| told[at] &= room(at));
    }
}

fn group(out: &mut Wording, scene: &Scene) {
    let open = scene.open();
    let digits: DigitSet = open.iter().map(|&at| scene.before[at]).collect();
    out.say(say!(
        "reason-group",
        cells = spelled(open.len()),
        count = open.len(),
        digits = and(scene.voice.digits(digits))
    ));
}
