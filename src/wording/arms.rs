//! Forcing chains and nets: an assumption, and each move that it forces.

use itertools::Itertools;

use super::{Role, Voice, Wording};
use crate::board::{Candidate, Contradiction, Grid, Rule};
use crate::text::{counted, list};
use crate::trace::{Arm, Reason, Step, Technique};

pub(super) fn refutation(out: &mut Wording, voice: &Voice, step: &Step, arm: &Arm) {
    if step.technique == Technique::Nishio {
        out.about(voice, arm.assume.digit);
    }
    tell_arm(out, voice, arm, 0, &mut 0);
    let trials = arm.steps.iter().filter(|step| !step.reason.arms().is_empty()).count();
    let moves = counted(arm.steps.len() - trials, "forced move");
    let moves =
        if trials == 0 { moves } else { format!("{moves} and {}", counted(trials, "side trial")) };
    let ending = arm.contradiction.map(|rule| voice.contradiction(Contradiction::Empty(rule)));
    out.gist = Some(format!(
        "Suppose {}. After {moves}, {}.",
        voice.is(&[arm.assume]),
        ending.unwrap_or_default()
    ));
    out.say(format!("So {}.", voice.is_not(&[arm.assume])));
    if let Some(rule) = arm.contradiction {
        out.picture.mark_as(voice.grid.options(rule), Role::Contrast, "all ruled out");
        if let Rule::Place(house, _) = rule {
            out.picture.shade(house);
        }
    }
}

pub(super) fn cases(out: &mut Wording, voice: &Voice, step: &Step, rule: Rule, arms: &[Arm]) {
    out.say(voice.options(rule) + ".");
    let (mut number, mut outcomes) = (0, Vec::new());
    let denied = list(step.eliminations.iter().map(|&gone| voice.is_not(&[gone])), "and");
    for arm in arms {
        tell_arm(out, voice, arm, 0, &mut number);
        let last = placements(arm).last().unwrap_or(arm.assume);
        if let Some(line) = out.argument.last_mut() {
            line.text += &format!(" So {denied}.");
        }
        step.eliminations.iter().for_each(|&gone| out.picture.arrow(last, gone, false));
        outcomes.push(match arm.steps.len() {
            0 => format!("{} does so at once", voice.assignment(last)),
            moves => format!(
                "{} forces {} in {}",
                voice.assignment(arm.assume),
                voice.assignment(last),
                counted(moves, "move")
            ),
        });
    }
    out.gist = Some(format!(
        "Each case rules out {}: {}.",
        voice.assignments(&step.eliminations, "and"),
        outcomes.join("; ")
    ));
    out.say(format!("In every case {denied}."));
    out.picture.mark_as(arms.iter().map(|arm| arm.assume), Role::Contrast, "the cases");
    if let Rule::Place(house, _) = rule {
        out.picture.shade(house);
    }
}

fn placements(arm: &Arm) -> impl Iterator<Item = Candidate> {
    std::iter::once(arm.assume)
        .chain(arm.steps.iter().flat_map(|step| step.placements.iter().copied()))
}

/// Only the outermost arm is numbered and drawn.
fn tell_arm(out: &mut Wording, voice: &Voice, arm: &Arm, depth: usize, count: &mut usize) {
    let mut place =
        |out: &mut Wording, placed: Candidate, causes: &[Candidate], sentence: String| {
            *count += usize::from(depth == 0);
            out.argue(depth, (depth == 0).then_some(*count), sentence);
            if depth == 0 {
                out.picture.mark_as([placed], Role::Pattern, "forced");
                out.picture.number(&[placed], *count);
                causes.iter().for_each(|&cause| out.picture.arrow(cause, placed, true));
            }
        };
    place(
        out,
        arm.assume,
        &[],
        format!(
            "{}uppose {}.",
            if depth == 0 { "S" } else { "On the side, s" },
            voice.is(&[arm.assume])
        ),
    );

    let mut trail =
        Trail { start: voice, grid: voice.grid.assuming(arm.assume), placed: vec![arm.assume] };
    for step in &arm.steps {
        let now = Voice { grid: &trail.grid, ..*voice };
        match &step.reason {
            &Reason::Single { rule } => {
                let (placed, (causes, lead)) =
                    (step.placements[0], trail.causes(rule, &step.placements));
                let (cell, digit) = (placed.cell, voice.digit(placed.digit));
                place(
                    out,
                    placed,
                    &causes,
                    match rule {
                        Rule::Cell(_) => format!("{lead} {cell} can only be {digit}."),
                        Rule::Place(house, _) => {
                            format!("{lead} the {digit} of {house} can only be in {cell}.")
                        }
                    },
                );
            }
            Reason::Refutation(inner) => {
                tell_arm(out, &now, inner, depth + 1, &mut 0);
                out.argue(depth + 1, None, format!("So {}.", voice.is_not(&[inner.assume])));
            }
            _ => {
                let inner = Wording::of(step, &trail.grid, voice.symbols);
                out.argue(depth, None, format!("{}: {}", inner.title, inner.text()));
            }
        }
        step.apply(&mut trail.grid);
        trail.placed.extend(&step.placements);
    }
    if let Some(rule) = arm.contradiction {
        let lead = trail.causes(rule, &[]).1;
        out.argue(
            depth,
            None,
            format!("{lead} {}.", voice.contradiction(Contradiction::Empty(rule))),
        );
    }
}

/// An arm partway through.
struct Trail<'a> {
    start: &'a Voice<'a>,
    grid: Grid,
    placed: Vec<Candidate>,
}

impl Trail<'_> {
    /// The arm's placements that took the other candidates of `rule`, and words that say so.
    fn causes(&self, rule: Rule, kept: &[Candidate]) -> (Vec<Candidate>, String) {
        let cause_of = |lost: Candidate| {
            self.placed
                .iter()
                .rev()
                .copied()
                .find(|&placed| self.grid.geometry().conflicts(placed, lost))
        };
        let causes = self
            .start
            .grid
            .options(rule)
            .filter(|option| !kept.contains(option))
            .map(cause_of)
            .collect_vec();
        let placements = causes.iter().flatten().copied().unique().collect_vec();
        let mut named =
            placements.iter().map(|&placed| self.start.assignment(placed)).collect_vec();
        named.extend(causes.contains(&None).then(|| "what was removed above".to_owned()));
        let follows_directly = named.len() == 1 && placements.last() == self.placed.last();
        let lead = if named.is_empty() || follows_directly {
            "Then".to_owned()
        } else {
            format!("With {},", list(named, "and"))
        };
        (placements, lead)
    }
}
