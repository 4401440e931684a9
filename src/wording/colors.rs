//! Coloring and remote pairs.

use itertools::Itertools;

use super::voice::{cells, digits_of};
use super::{Role, Voice, Wording};
use crate::board::{Candidate, Rule};
use crate::say;
use crate::technique::color_paths::link;
use crate::text::{and, nor, or};
use crate::trace::{Step, Technique};

const COLORS: [(Role, &str); 4] = [
    (Role::Pattern, "mark-color-a"),
    (Role::Contrast, "mark-color-b"),
    (Role::Third, "mark-color-c"),
    (Role::Fourth, "mark-color-d"),
];

/// A coloring of more candidates is not one path, and only its colors are listed.
const MOST_TOLD_LINK_BY_LINK: usize = 20;

pub(super) fn tell(
    out: &mut Wording,
    voice: &Voice,
    step: &Step,
    clusters: &[[Vec<Candidate>; 2]],
) {
    let colors = clusters.iter().flatten().map(Vec::as_slice).collect_vec();
    for (color, (role, meaning)) in colors.iter().zip(COLORS) {
        out.picture.mark_as(color.iter().copied(), role, meaning);
    }
    let digits = digits_of(&colors.concat());
    if step.technique != Technique::Medusa {
        out.about(voice, digits);
    }
    if step.technique == Technique::RemotePair {
        return remote_pair(out, voice, step, colors[0]);
    }
    let name = |color: &[Candidate]| {
        if digits.len() == 1 { and(cells(color)) } else { and(voice.assignments(color)) }
    };
    out.say(match digits.only().map(|digit| voice.digit(digit)) {
        Some(digit) => say!("color-one-digit", digit),
        None => say!("color-all-digits"),
    });
    let (lists, meaning) = match colors[..] {
        [a, b, c, d] => (
            say!("color-four", a = name(a), b = name(b), c = name(c), d = name(d)),
            say!("color-four-meaning"),
        ),
        _ => {
            (say!("color-two", a = name(colors[0]), b = name(colors[1])), say!("color-two-meaning"))
        }
    };
    if colors.concat().len() <= MOST_TOLD_LINK_BY_LINK {
        let letters = [["A", "B"], ["C", "D"]];
        clusters.iter().zip(letters).for_each(|(it, letters)| tell_links(out, voice, it, letters));
        out.gist = Some(lists);
    } else {
        out.say(lists);
    }
    out.say(meaning);

    let geometry = voice.grid.geometry();
    let conflict = |a: &[Candidate], b: &[Candidate]| {
        a.iter()
            .copied()
            .cartesian_product(b.iter().copied())
            .find(|&(a, b)| geometry.conflicts(a, b))
    };
    let clash = |a: &[Candidate], b: &[Candidate]| {
        conflict(a, b)
            .map(|(a, b)| say!("color-clash", candidates = and(voice.assignments(&[a, b]))))
    };
    let is_wrap = step.eliminations.iter().all(|gone| colors[0].contains(gone));
    let survivors = match colors[..] {
        [a, _] if is_wrap => {
            let is_emptied = |&cell: &_| {
                voice.grid.digits()[cell].is_none()
                    && voice
                        .grid
                        .options(Rule::Cell(cell))
                        .all(|option| conflict(&[option], a).is_some())
            };
            let empties =
                || geometry.cells().find(is_emptied).map(|cell| say!("color-wrap-empties", cell));
            let wrap = clash(a, a).map(|clash| say!("color-wrap", clash));
            return out.say(wrap.or_else(empties).unwrap_or_default());
        }
        [a, _, c, d] if is_wrap => {
            let [with_c, with_d] = [c, d].map(|other| clash(a, other).unwrap_or_default());
            return out.say(say!("color-clashes-with-both", with_c, with_d));
        }
        [a, b, c, d] => {
            out.say(say!("color-wing", clash = clash(a, c).unwrap_or_default()));
            [(b, "B"), (d, "D")]
        }
        _ => [(colors[0], "A"), (colors[1], "B")],
    };
    let mut reasons = step.eliminations.iter().map(|&gone| {
        let [(first, first_color), (second, second_color)] = survivors.map(|(color, letter)| {
            let witness = conflict(&[gone], color).map(|(_, witness)| name(&[witness]));
            (witness.unwrap_or_default(), letter)
        });
        let target = name(&[gone]);
        match digits.len() {
            1 => say!("color-sees-both", target, first, first_color, second, second_color),
            _ => {
                say!("color-conflicts-with-both", target, first, first_color, second, second_color)
            }
        }
    });
    out.say(reasons.join("; ") + ".");
}

/// Walks the cluster from one of its ends, a line for each link.
fn tell_links(out: &mut Wording, voice: &Voice, cluster: &[Vec<Candidate>; 2], letters: [&str; 2]) {
    let color = |it: Candidate| usize::from(cluster[1].contains(&it));
    let links = |from: Candidate| {
        let opposites = cluster[1 - color(from)].iter();
        opposites.filter_map(move |&to| Some((from, to, link(from, to, voice.grid)?)))
    };
    let mut told = Vec::from_iter(cluster.concat().into_iter().min_by_key(|&it| links(it).count()));
    while let Some((from, to, rule)) =
        told.iter().rev().flat_map(|&it| links(it)).find(|(_, to, _)| !told.contains(to))
    {
        told.push(to);
        let [first_color, second_color] = [from, to].map(|it| letters[color(it)]);
        let line = match rule {
            Rule::Cell(cell) => {
                let [first, second] = [from, to].map(|it| voice.digit(it.digit));
                say!("color-link-in-cell", cell, first, first_color, second, second_color)
            }
            Rule::Place(house, digit) => {
                let (digit, first, second) = (voice.digit(digit), from.cell, to.cell);
                say!("color-link-in-house", house, digit, first, first_color, second, second_color)
            }
        };
        out.argue(0, None, line);
    }
}

fn remote_pair(out: &mut Wording, voice: &Voice, step: &Step, color: &[Candidate]) {
    let digits = or(voice.digits(digits_of(color)));
    let (first, second): (Vec<_>, Vec<_>) =
        color.iter().partition(|candidate| candidate.digit == color[0].digit);
    out.say(say!("color-remote-pair", cells = and(cells(color)), digits));
    out.say(say!("color-remote-groups", first = and(cells(&first)), second = and(cells(&second))));
    let targets = cells(&step.eliminations).collect_vec();
    out.say(say!(
        "color-remote-so",
        cells = and(&targets),
        count = targets.len(),
        digits = nor(voice.digits(digits_of(color)))
    ));
}
