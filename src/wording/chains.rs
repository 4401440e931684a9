//! Chains, told link by link.

use itertools::Itertools;

use super::voice::{cells, digits_of, spelled};
use super::{Role, Voice, Wording, cues, wings};
use crate::board::{Candidate, Rule};
use crate::say;
use crate::text::{and, or};
use crate::trace::{Chain, Link, Step, Strength};

/// Up to this many links are never folded, and have their houses shaded.
pub(super) const SHORT_CHAIN: usize = 3;

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step, chain: &Chain) {
    draw(out, voice, chain);
    if chain.is_loop {
        out.title = say!("step-title-loop", technique = out.title);
    }
    let all =
        chain.links.iter().flat_map(|link| [&link.from[..], &link.to[..]].concat()).collect_vec();
    if let Some(digit) = digits_of(&all).only() {
        out.about(voice, digit);
    } else if let Some(digit) = digits_of(&step.eliminations).only() {
        out.name_in_title(voice, digit.into());
    }
    let (first, last) = (&chain.links[0].from, &chain.links[chain.links.len() - 1].to);
    if wings::tell(out, voice, step, &chain.links) {
        out.say(say!("step-so", claim = voice.either(first, last)));
        return out.say(fallout(voice, step, first, last));
    }
    out.say(cues::chain(voice, step.technique, &chain.links[0]));
    introduce_sets(out, voice, chain);
    for (link, number) in chain.links.iter().zip(1..) {
        let (premise, result) = (voice.is_not(&link.from), consequence(voice, link, first));
        let line = if number == 1 {
            say!("chain-first-link", premise, result)
        } else {
            say!("chain-next-link", premise, result)
        };
        out.argue(0, Some(number), line);
    }
    let (premise, count) = (voice.is_not(first), chain.links.len());
    let result = voice.is(&still_open(last, first));
    out.gist = (count > SHORT_CHAIN).then(|| say!("chain-gist", premise, count, result));
    if chain.is_loop {
        out.say(say!("chain-loop", premise));
        out.say(say!("chain-loop-so", claims = certainties(voice, step, chain).join("; ")));
    } else if last.iter().all(|it| first.contains(it)) {
        out.say(say!("chain-contradiction", claim = voice.is(first)));
        if first.len() > 1 {
            out.say(fallout(voice, step, first, last));
        }
    } else {
        let so = say!("step-so", claim = voice.either(first, last));
        out.say([so, fallout(voice, step, first, last)].join(" "));
    }
}

/// What a loop makes sure of, as far as it removes anything.
fn certainties(voice: &Voice, step: &Step, chain: &Chain) -> Vec<String> {
    let removes = |group: &[Candidate]| {
        step.eliminations
            .iter()
            .any(|&gone| group.iter().all(|&c| voice.grid.geometry().conflicts(gone, c)))
    };
    let mut certain = Vec::new();
    for (link, next) in chain.links.iter().circular_tuple_windows() {
        if let Strength::Set(cells) = &link.by {
            let candidates = voice.candidates_in(cells);
            let others = digits_of(&candidates) - link.from[0].digit - link.to[0].digit;
            let places =
                |digit| candidates.iter().copied().filter(|c| c.digit == digit).collect_vec();
            certain.extend(
                others
                    .iter()
                    .map(places)
                    .filter(|group| removes(group))
                    .map(|group| voice.is(&group)),
            );
        }
        if removes(&[&link.to[..], &next.from].concat()) {
            certain.push(voice.either(&link.to, &next.from));
        }
    }
    certain
}

/// Why the targets go, when one of two groups is true.
fn fallout(voice: &Voice, step: &Step, a: &[Candidate], b: &[Candidate]) -> String {
    if a[0].digit == b[0].digit && digits_of(&step.eliminations) == a[0].digit.into() {
        let digit = voice.digit(a[0].digit);
        return say!("step-none-that-sees", count = a.iter().chain(b).unique().count(), digit);
    }
    say!("step-either-way", claims = voice.denials(&step.eliminations))
}

/// A group without what is supposed false. If that is all of it, the chain has met a contradiction,
/// and the group is told whole.
fn still_open(group: &[Candidate], supposed_false: &[Candidate]) -> Vec<Candidate> {
    let open = group.iter().copied().filter(|it| !supposed_false.contains(it)).collect_vec();
    if open.is_empty() { group.to_vec() } else { open }
}

/// What is true if a link's `from` is false, and why.
fn consequence(voice: &Voice, link: &Link, supposed_false: &[Candidate]) -> String {
    let (digit, to) = (voice.digit(link.to[0].digit), still_open(&link.to, supposed_false));
    match &link.by {
        Strength::Rule(Rule::Cell(_)) => say!("chain-other-candidate", digit),
        Strength::Rule(Rule::Place(house, _)) => {
            say!("claim-house-options", digit, house, cells = or(cells(&to)))
        }
        Strength::Set(cells) => {
            let left = digits_of(&voice.candidates_in(cells)) - link.from[0].digit;
            let (digits, claim) = (and(voice.digits(left)), voice.is(&to));
            say!("chain-set-locks", cells = and(cells), digits, claim)
        }
    }
}

fn introduce_sets(out: &mut Wording, voice: &Voice, chain: &Chain) {
    let sets = chain
        .links
        .iter()
        .filter_map(|link| if let Strength::Set(cells) = &link.by { Some(cells) } else { None });
    let sets = sets.unique().collect_vec();
    for (index, cells) in sets.iter().enumerate() {
        let digits = and(voice.digits(digits_of(&voice.candidates_in(cells))));
        let (spelled, cells) = (spelled(cells.len()), and(*cells));
        let line = match index {
            // The opening has named it.
            0 if matches!(chain.links[0].by, Strength::Set(_)) => say!("chain-almost-locked"),
            0 => say!("chain-first-set", spelled, cells, digits),
            _ => say!("chain-other-set", spelled, cells, digits),
        };
        out.argue(0, None, line);
    }
}

pub(super) fn draw(out: &mut Wording, voice: &Voice, chain: &Chain) {
    let picture = &mut out.picture;
    for link in &chain.links {
        match &link.by {
            Strength::Rule(Rule::Place(house, _)) if chain.links.len() <= SHORT_CHAIN => {
                picture.shade(*house)
            }
            Strength::Set(cells) => {
                picture.mark_as(voice.candidates_in(cells), Role::Third, "mark-rest-of-set")
            }
            Strength::Rule(_) => {}
        }
    }
    for (index, link) in chain.links.iter().enumerate() {
        picture.mark_as(link.from.iter().copied(), Role::Contrast, "mark-if-false");
        picture.mark_as(link.to.iter().copied(), Role::Pattern, "mark-then-true");
        picture.number(&link.from, index + 1);
        picture.number(&link.to, index + 1);
        picture.arrow(link.from[0], link.to[0], true);
        if let Some(next) =
            chain.links.get(index + 1).or(chain.links.first().filter(|_| chain.is_loop))
        {
            picture.arrow(link.to[0], next.from[0], false);
        }
    }
}
