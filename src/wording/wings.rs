//! Short chains that are spotted as shapes, and told as shapes.

use itertools::Itertools;

use super::covers::rooms;
use super::voice::cells;
use super::{Role, Voice, Wording};
use crate::board::{Cell, DigitSet, House, Rule};
use crate::say;
use crate::text::{and, or};
use crate::trace::{Link, Step, Strength, Technique};

/// Tells the shape, if the technique is one of these, and says whether it is.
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
    let inner = out.picture.roles.keys().copied().collect_vec();
    out.picture.mark_as(inner, Role::Contrast, "mark-rest-of-pattern");
    out.picture.mark_as(first.iter().chain(last).copied(), Role::Pattern, "mark-one-is-true");
    out.picture.numbers.clear();
    true
}

fn house(link: &Link) -> House {
    let Strength::Rule(Rule::Place(house, _)) = link.by else {
        unreachable!("this link is within a house")
    };
    house
}

fn two_strings(out: &mut Wording, voice: &Voice, a: &Link, b: &Link) {
    let near = [a.to[0], b.from[0]];
    out.say(rooms(voice, &[house(a), house(b)], near[0].digit));
    let (digit, cells) = (voice.digit(near[0].digit), and(cells(&near)));
    out.say(match voice.grid.geometry().common_house(near.map(|it| it.cell)) {
        Some(house) => say!("wing-strings-meet", cells, house, digit),
        None => say!("wing-strings-see", cells, digit),
    });
}

fn empty_rectangle(out: &mut Wording, voice: &Voice, line: &Link, block: &Link) {
    let (digit, claim) = (line.to[0].digit, voice.is(&line.to));
    out.say(rooms(voice, &[house(line), house(block)], digit));
    let (blocked, left, digit) =
        (and(cells(&block.from)), or(cells(&block.to)), voice.digit(digit));
    out.say(say!("wing-empty-rectangle", claim, blocked, digit, house = house(block), left));
}

fn introduce_pivot(out: &mut Wording, voice: &Voice, cells: [Cell; 3]) {
    let [pivot, first, second] = cells.map(|cell| voice.cell_with_candidates(cell));
    out.say(say!("wing-pivot", pivot, first, second));
}

fn xy(out: &mut Wording, voice: &Voice, a: &Link, pivot: &Link, b: &Link) {
    let [first, second] = [a, b].map(|link| link.to[0].cell);
    let [x, y, z] =
        [pivot.from[0], pivot.to[0], a.from[0]].map(|candidate| voice.digit(candidate.digit));
    introduce_pivot(out, voice, [pivot.to[0].cell, first, second]);
    out.say(say!("wing-xy", x, y, z, first, second));
}

fn xyz(out: &mut Wording, voice: &Voice, wing: &Link, set: &Link) {
    let (pivot, first) = (set.from[0].cell, wing.to[0].cell);
    let second = cells(&set.to).find(|&cell| cell != pivot).unwrap_or(pivot);
    let (x, z) = (set.from[0].digit, set.to[0].digit);
    let y = or(voice.digits(voice.grid.candidates(pivot) - (DigitSet::from(x) | z)));
    introduce_pivot(out, voice, [pivot, first, second]);
    out.say(say!("wing-xyz", x = voice.digit(x), y, z = voice.digit(z), first, second));
}

fn w(out: &mut Wording, voice: &Voice, a: &Link, bridge: &Link, b: &Link) {
    let [first, near_first, near_second, second] =
        [a.to[0], bridge.from[0], bridge.to[0], b.from[0]].map(|candidate| candidate.cell);
    out.say(say!("wing-w", first, second, digits = or(voice.digits(voice.grid.candidates(first)))));
    let (digit, house) = (voice.digit(a.to[0].digit), house(bridge));
    out.say(say!("wing-w-bridge", digit, house, near_first, first, near_second, second));
}
