//! Chains, told link by link.

use itertools::Itertools;

use super::voice::{digits_of, spelled};
use super::{Role, Voice, Wording, wings};
use crate::board::{Candidate, Rule};
use crate::text::list;
use crate::trace::{Chain, Link, Step, Strength, Technique};

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step, chain: &Chain) {
    draw(out, voice, chain);
    if chain.is_loop {
        out.title += " (loop)";
    }
    let all =
        chain.links.iter().flat_map(|link| [&link.from[..], &link.to[..]].concat()).collect_vec();
    if let Some(digit) = digits_of(&all).only() {
        out.about(voice, digit);
    } else if let Some(digit) = digits_of(&step.eliminations).only() {
        out.title += &format!(" on {}", voice.digit(digit));
    }
    if wings::tell(out, voice, step, &chain.links) {
        return;
    }
    introduce_sets(out, voice, step.technique, chain);
    for (link, number) in chain.links.iter().zip(1..) {
        let (premise, result) = (voice.is_not(&link.from), consequence(voice, link));
        let line = if number == 1 {
            format!("Suppose {premise}. Then {result}.")
        } else {
            format!("Then {premise}, so {result}.")
        };
        out.argue(0, Some(number), line);
    }
    let (first, last) = (&chain.links[0].from, &chain.links[chain.links.len() - 1].to);
    let (premise, result) = (voice.is_not(first), voice.is(last));
    let gist = format!(
        "Suppose {premise}. A chain of {} links then shows that {result}.",
        chain.links.len()
    );
    out.gist = Some(gist).filter(|_| chain.links.len() > 3);
    if chain.is_loop {
        out.say(format!("Then {premise}, as supposed, so the chain is a loop: either all of it holds, or the opposite of all of it."));
        out.say(format!("In both cases {}.", certainties(voice, step, chain).join("; ")));
    } else if first == last {
        out.say(format!("That contradicts itself, so {result} after all."));
    } else {
        out.say(format!(
            "So {}. {}",
            either(voice, first, last),
            fallout(voice, step, first, last)
        ));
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
            certain.push(either(voice, &link.to, &next.from));
        }
    }
    certain
}

/// "4 is in r1c1 or r5c5", "r1c1 is 4 or 7", "r1c1 is 4, or r1c5 is 7".
pub(super) fn either(voice: &Voice, a: &[Candidate], b: &[Candidate]) -> String {
    let both = a.iter().chain(b).copied().sorted().dedup().collect_vec();
    match (&both[..], digits_of(&both)) {
        (_, digits) if digits.len() == 1 => voice.is(&both),
        ([a, b], digits) if a.cell == b.cell => {
            format!("{} is {}", a.cell, voice.digits(digits, "or"))
        }
        _ => format!("{}, or {}", voice.is(a), voice.is(b)),
    }
}

/// Why the targets go, when one of two groups is true.
pub(super) fn fallout(voice: &Voice, step: &Step, a: &[Candidate], b: &[Candidate]) -> String {
    if a[0].digit == b[0].digit && digits_of(&step.eliminations) == a[0].digit.into() {
        let them = if a.len() + b.len() == 2 { "both" } else { "all of these" };
        return format!("No cell that sees {them} can be {}.", voice.digit(a[0].digit));
    }
    format!(
        "Either way {}.",
        list(step.eliminations.iter().map(|&gone| voice.is_not(&[gone])), "and")
    )
}

/// What is true if a link's `from` is false, and why.
fn consequence(voice: &Voice, link: &Link) -> String {
    let digit = voice.digit(link.to[0].digit);
    match &link.by {
        Strength::Rule(Rule::Cell(_)) => format!("it is {digit}, its only other candidate"),
        Strength::Rule(Rule::Place(house, _)) => {
            format!("the {digit} of {house} must be in {}", super::voice::cells(&link.to, "or"))
        }
        Strength::Set(cells) => {
            let left = digits_of(&voice.candidates_in(cells)) - link.from[0].digit;
            format!(
                "{} must hold {}, and {}",
                list(cells, "and"),
                voice.digits(left, "and"),
                voice.is(&link.to)
            )
        }
    }
}

fn introduce_sets(out: &mut Wording, voice: &Voice, technique: Technique, chain: &Chain) {
    let sets = chain
        .links
        .iter()
        .filter_map(|link| if let Strength::Set(cells) = &link.by { Some(cells) } else { None });
    let sets = sets.unique().collect_vec();
    if technique == Technique::XyChain {
        out.say("Each cell of this chain has just two candidates.");
    }
    for (index, cells) in sets.iter().enumerate() {
        let digits = voice.digits(digits_of(&voice.candidates_in(cells)), "and");
        let set = format!(
            "the {} cells {} can hold only {digits}",
            spelled(cells.len()),
            list(*cells, "and")
        );
        let meaning = "an almost locked set: if it loses one digit, it must hold all the rest";
        out.argue(
            0,
            None,
            if index == 0 {
                format!("{set}. That is {meaning}.")
            } else {
                format!("Likewise {set}.")
            },
        );
    }
}

fn draw(out: &mut Wording, voice: &Voice, chain: &Chain) {
    let picture = &mut out.picture;
    for link in &chain.links {
        match &link.by {
            Strength::Rule(Rule::Place(house, _)) if chain.links.len() <= 3 => {
                picture.shade(*house)
            }
            Strength::Set(cells) => {
                picture.mark_as(voice.candidates_in(cells), Role::Third, "rest of a set")
            }
            Strength::Rule(_) => {}
        }
    }
    for (index, link) in chain.links.iter().enumerate() {
        picture.mark_as(link.from.iter().copied(), Role::Contrast, "if false");
        picture.mark_as(link.to.iter().copied(), Role::Pattern, "then true");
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
