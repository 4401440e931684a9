//! Short chains that are spotted as shapes, and told as shapes.

use itertools::Itertools;

use super::chains::{either, fallout};
use super::voice::cells;
use super::{Role, Voice, Wording};
use crate::board::{Candidate, DigitSet, House, Rule};
use crate::trace::{Link, Step, Strength, Technique};

/// Says whether the technique is one of these.
pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step, links: &[Link]) -> bool {
    use Technique::*;
    match (step.technique, links) {
        (Skyscraper | TwoStringKite | TurbotFish, [a, b]) => two_strings(out, voice, a, b),
        (EmptyRectangle, [line, block]) => empty_rectangle(out, voice, line, block),
        (XyWing, [a, pivot, b]) => xy(out, voice, a, pivot, b),
        (XyzWing, [wing, set]) => xyz(out, voice, wing, set),
        (WWing, [a, bridge, b]) => w(out, voice, a, bridge, b),
        _ => return false,
    }
    let (first, last) = (&links[0].from, &links[links.len() - 1].to);
    out.say(format!("So {}.", either(voice, first, last)));
    out.say(fallout(voice, step, first, last));

    let inner = out.picture.roles.keys().copied().collect_vec();
    out.picture.mark_as(inner, Role::Contrast, "the rest of the pattern");
    out.picture.mark_as(first.iter().chain(last).copied(), Role::Pattern, "one of these is true");
    out.picture.numbers.clear();
    true
}

fn house(link: &Link) -> House {
    let Strength::Rule(Rule::Place(house, _)) = link.by else {
        unreachable!("this link is within a house")
    };
    house
}

fn places(link: &Link) -> String {
    cells(&link.from.iter().chain(&link.to).copied().sorted().collect_vec(), "and")
}

/// "share row 3"
fn sharing(voice: &Voice, a: Candidate, b: Candidate) -> String {
    let shared = voice.grid.geometry().common_house([a.cell, b.cell]);
    shared.map_or("see each other".to_owned(), |house| format!("share {house}"))
}

fn two_strings(out: &mut Wording, voice: &Voice, a: &Link, b: &Link) {
    let (digit, near) = (voice.digit(a.to[0].digit), [a.to[0], b.from[0]]);
    out.say(format!(
        "{} has room for {digit} only in {}, and {} only in {}.",
        house(a),
        places(a),
        house(b),
        places(b)
    ));
    out.say(format!(
        "{} {}, so at most one of them is {digit}.",
        cells(&near, "and"),
        sharing(voice, near[0], near[1])
    ));
}

fn empty_rectangle(out: &mut Wording, voice: &Voice, line: &Link, block: &Link) {
    let digit = voice.digit(line.to[0].digit);
    out.say(format!(
        "{} has room for {digit} only in {}, and {} only in {}.",
        house(line),
        places(line),
        house(block),
        places(block)
    ));
    let (cause, blocked, left) =
        (voice.is(&line.to), cells(&block.from, "and"), cells(&block.to, "or"));
    out.say(format!(
        "If {cause}, that rules out {blocked}, and the {digit} of {} is in {left}.",
        house(block)
    ));
}

fn xy(out: &mut Wording, voice: &Voice, a: &Link, pivot: &Link, b: &Link) {
    let [wing_a, wing_b] = [a, b].map(|link| link.to[0].cell);
    let [x, y, z] =
        [pivot.from[0], pivot.to[0], a.from[0]].map(|candidate| voice.digit(candidate.digit));
    let [pivot, with_a, with_b] =
        [pivot.to[0].cell, wing_a, wing_b].map(|cell| voice.cell_with_candidates(cell));
    out.say(format!("The pivot {pivot} sees two wings, {with_a} and {with_b}."));
    out.say(format!(
        "If the pivot is {x}, then {wing_a} is {z}; if it is {y}, then {wing_b} is {z}."
    ));
}

fn xyz(out: &mut Wording, voice: &Voice, wing: &Link, set: &Link) {
    let (pivot, wing_a) = (set.from[0].cell, wing.to[0].cell);
    let wing_b =
        set.to.iter().map(|candidate| candidate.cell).find(|&cell| cell != pivot).unwrap_or(pivot);
    let (x, z) = (set.from[0].digit, set.to[0].digit);
    let y = voice.digits(voice.grid.candidates(pivot) - (DigitSet::from(x) | z), "or");
    let [pivot, with_a, with_b] =
        [pivot, wing_a, wing_b].map(|cell| voice.cell_with_candidates(cell));
    let (x, z) = (voice.digit(x), voice.digit(z));
    out.say(format!("The pivot {pivot} sees two wings, {with_a} and {with_b}."));
    out.say(format!("If the pivot is {x}, then {wing_a} is {z}; if it is {y}, then {wing_b} is {z}; or else it is {z} itself."));
}

fn w(out: &mut Wording, voice: &Voice, a: &Link, bridge: &Link, b: &Link) {
    let [wing_a, near_a, near_b, wing_b] =
        [a.to[0], bridge.from[0], bridge.to[0], b.from[0]].map(|candidate| candidate.cell);
    let (pair, digit) =
        (voice.digits(voice.grid.candidates(wing_a), "or"), voice.digit(a.to[0].digit));
    out.say(format!("{wing_a} and {wing_b} can each be only {pair}."));
    out.say(format!("They cannot both be {digit}: {} has room for {digit} only in {near_a}, which sees {wing_a}, and in {near_b}, which sees {wing_b}.", house(bridge)));
}
