//! Coloring and remote pairs.

use itertools::Itertools;

use super::voice::{cells, digits_of};
use super::{Role, Voice, Wording};
use crate::board::{Candidate, Rule};
use crate::text::agreeing;
use crate::trace::{Step, Technique};

const COLORS: [(&str, Role, &str); 4] = [
    ("A", Role::Pattern, "color A"),
    ("B", Role::Contrast, "color B"),
    ("C", Role::Third, "color C"),
    ("D", Role::Fourth, "color D"),
];

pub(super) fn tell(
    out: &mut Wording,
    voice: &Voice,
    step: &Step,
    clusters: &[[Vec<Candidate>; 2]],
) {
    let colors = clusters.iter().flatten().map(Vec::as_slice).collect_vec();
    for (color, (_, role, meaning)) in colors.iter().zip(COLORS) {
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
        if digits.len() == 1 { cells(color, "and") } else { voice.assignments(color, "and") }
    };
    out.say(match digits.only().map(|digit| voice.digit(digit)) {
        Some(digit) => format!("Wherever a house has just two places for {digit}, give them opposite colors."),
        None => "Wherever a house has just two places for a digit, or a cell just two candidates, give them opposite colors.".to_owned(),
    });
    let mut listed = colors
        .iter()
        .zip(COLORS)
        .map(|(color, (letter, ..))| format!("{letter} is {}", name(color)));
    out.say(format!("Color {}.", listed.join("; ")));
    out.say(if colors.len() == 2 {
        "One color is all true, and the other all false."
    } else {
        "Of A and B one is all true and the other all false, and the same goes for C and D."
    });

    let geometry = voice.grid.geometry();
    let conflict = |a: &[Candidate], b: &[Candidate]| {
        a.iter()
            .copied()
            .cartesian_product(b.iter().copied())
            .find(|&(a, b)| geometry.conflicts(a, b))
    };
    let clash = |a: &[Candidate], b: &[Candidate]| {
        conflict(a, b)
            .map(|(a, b)| format!("{} cannot both be true", voice.assignments(&[a, b], "and")))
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
            let emptied = || {
                geometry
                    .cells()
                    .find(is_emptied)
                    .map(|cell| format!("together they would leave {cell} with no digit"))
            };
            return out.say(format!(
                "A must be the false one: {}.",
                clash(a, a).or_else(emptied).unwrap_or_default()
            ));
        }
        [a, _, c, d] if is_wrap => {
            let [with_c, with_d] = [c, d].map(|other| clash(a, other).unwrap_or_default());
            return out.say(format!(
                "A must be false, because it clashes with both C ({with_c}) and D ({with_d})."
            ));
        }
        [a, b, c, d] => {
            out.say(format!(
                "A and C clash ({}), so B or D is true.",
                clash(a, c).unwrap_or_default()
            ));
            [(b, "B"), (d, "D")]
        }
        _ => [(colors[0], "A"), (colors[1], "B")],
    };
    let mut reasons = step.eliminations.iter().map(|&gone| {
        let [first, second] = survivors.map(|(color, letter)| {
            let witness = conflict(&[gone], color).map(|(_, witness)| name(&[witness]));
            format!("{} ({letter})", witness.unwrap_or_default())
        });
        let verb = if digits.len() == 1 { "sees" } else { "clashes with" };
        format!("{} {verb} both {first} and {second}", name(&[gone]))
    });
    out.say(reasons.join("; ") + ".");
}

fn remote_pair(out: &mut Wording, voice: &Voice, step: &Step, color: &[Candidate]) {
    let pair = voice.digits(digits_of(color), "or");
    let (first, second): (Vec<_>, Vec<_>) =
        color.iter().partition(|candidate| candidate.digit == color[0].digit);
    out.say(format!(
        "{} can each be only {pair}, and those that see each other must differ.",
        cells(color, "and")
    ));
    out.say(format!(
        "So one digit is in {}, and the other in {}.",
        cells(&first, "and"),
        cells(&second, "and")
    ));
    let see =
        agreeing(step.eliminations.iter().map(|gone| gone.cell).dedup().count(), "sees", "see");
    out.say(format!(
        "{} {see} a cell of each group, and so cannot be {pair}.",
        cells(&step.eliminations, "and")
    ));
}
