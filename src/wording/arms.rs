//! Forcing chains and nets: an assumption, and each move that it forces.

use itertools::Itertools;

use super::{Role, Voice, Wording, clues, cues};
use crate::board::{Candidate, Grid, Rule};
use crate::say;
use crate::text::{and, nor};
use crate::trace::{Arm, Reason, Step, Technique};

pub(super) fn refutation(out: &mut Wording, voice: &Voice, step: &Step, arm: &Arm) {
    if step.technique == Technique::Nishio {
        out.about(voice, arm.assume.digit);
    }
    out.say(cues::trial(voice, step.technique, arm));
    tell_arm(out, voice, arm, 0, &mut 0);
    let trials = arm.steps.iter().filter(|step| !step.reason.arms().is_empty()).count();
    let (claim, moves) = (voice.is(&[arm.assume]), arm.steps.len() - trials);
    let ending = arm.contradiction.map(|rule| voice.emptied(rule)).or_else(|| impasse(voice, arm));
    let contradiction = ending.unwrap_or_default();
    out.gist = Some(say!("arm-refutation-gist", claim, moves, trials, contradiction));
    out.say(say!("step-so", claim = voice.is_not(&[arm.assume])));
    if let Some(rule) = arm.contradiction {
        out.picture.mark_as(voice.grid.options(rule), Role::Contrast, "mark-ruled-out");
        if let Rule::Place(house, _) = rule {
            out.picture.shade(house);
        }
    }
}

pub(super) fn cases(out: &mut Wording, voice: &Voice, step: &Step, rule: Rule, arms: &[Arm]) {
    out.say(cues::cases(voice, rule));
    let (mut number, mut outcomes) = (0, Vec::new());
    let denied = voice.denials(&step.eliminations);
    for arm in arms {
        tell_arm(out, voice, arm, 0, &mut number);
        let last = placements(arm).last().unwrap_or(arm.assume);
        if let Some(line) = out.argument.last_mut() {
            line.text.extend([" ", &say!("step-so", claim = denied)]);
        }
        step.eliminations.iter().for_each(|&gone| out.picture.arrow(last, gone, false));
        let [assumed, last] = [arm.assume, last].map(|placed| voice.assignment(placed));
        outcomes.push(say!("arm-outcome", assumed, last, moves = arm.steps.len()));
    }
    let targets = and(voice.assignments(&step.eliminations));
    out.gist = Some(say!("arm-cases-gist", targets, outcomes = outcomes.join("; ")));
    out.say(say!("arm-every-case", claims = denied));
    out.picture.mark_as(arms.iter().map(|arm| arm.assume), Role::Contrast, "mark-cases");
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
                out.picture.mark_as([placed], Role::Pattern, "mark-forced");
                out.picture.number(&[placed], *count);
                causes.iter().for_each(|&cause| out.picture.arrow(cause, placed, true));
            }
        };
    let claim = voice.is(&[arm.assume]);
    let opening =
        if depth == 0 { say!("arm-suppose", claim) } else { say!("arm-suppose-aside", claim) };
    place(out, arm.assume, &[], opening);

    let mut trail =
        Trail { start: voice, grid: voice.grid.assuming(arm.assume), placed: vec![arm.assume] };
    for step in &arm.steps {
        let now = Voice { grid: &trail.grid, ..*voice };
        match &step.reason {
            &Reason::Single { rule } => {
                let placed = step.placements[0];
                let (cell, digit) = (placed.cell, voice.digit(placed.digit));
                let claim = match rule {
                    Rule::Cell(_) => say!("arm-only-digit", cell, digit),
                    Rule::Place(house, _) => say!("arm-only-place", digit, house, cell),
                };
                let (causes, sentence) = trail.because(rule, &step.placements, claim);
                place(out, placed, &causes, sentence);
            }
            Reason::Refutation(inner) => {
                tell_arm(out, &now, inner, depth + 1, &mut 0);
                out.argue(depth + 1, None, say!("step-so", claim = voice.is_not(&[inner.assume])));
            }
            Reason::Clues(_) | Reason::Sum(_) => {
                let by_cell = step.eliminations.chunk_by(|a, b| a.cell == b.cell).map(|gone| {
                    say!(
                        "reason-is-none-of",
                        cell = gone[0].cell,
                        digits = nor(gone.iter().map(|it| voice.digit(it.digit)))
                    )
                });
                let (source, claims) =
                    (clues::source(voice, &step.reason), by_cell.format("; ").to_string());
                out.argue(depth, None, say!("reason-in-arm", source, claims));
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
        let claim = voice.emptied(rule);
        out.argue(depth, None, trail.because(rule, &[], claim).1);
    }
    if let Some(claim) = impasse(voice, arm) {
        out.argue(depth, None, say!("arm-then", claim));
    }
    out.picture
        .cells
        .extend(arm.impasse.iter().flat_map(|reason| reason.clued_cells()).filter(|_| depth == 0));
}

fn impasse(voice: &Voice, arm: &Arm) -> Option<String> {
    arm.impasse.as_ref().map(|reason| say!("reason-impasse", source = clues::source(voice, reason)))
}

/// An arm partway through.
struct Trail<'a> {
    start: &'a Voice<'a>,
    grid: Grid,
    placed: Vec<Candidate>,
}

impl Trail<'_> {
    /// The arm's placements that took the other candidates of `rule`, and a sentence that leads
    /// from them to `claim`.
    fn because(&self, rule: Rule, kept: &[Candidate], claim: String) -> (Vec<Candidate>, String) {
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
        named.extend(causes.contains(&None).then(|| say!("arm-earlier-removals")));
        let follows_directly = named.len() == 1 && placements.last() == self.placed.last();
        let sentence = if named.is_empty() || follows_directly {
            say!("arm-then", claim)
        } else {
            say!("arm-with", causes = and(named), claim)
        };
        (placements, sentence)
    }
}
