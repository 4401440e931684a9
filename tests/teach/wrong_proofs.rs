//! The checker is worth only what it rejects.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::prelude::*;
use serde_json::{Value, json};
use whydoku::board::{DigitSet, Grid};
use whydoku::trace::{PatternCell, Reason, Step, Technique, TechniqueSet};
use whydoku::verify::{Flaw, Verifier};
use whydoku::{Digit, Explainer, Geometry, Puzzle, Solver};

use crate::common::{puzzle, random, verdict_cases};
use crate::position_of;
use crate::soundness::stuck_grids;

/// Real steps of every shape, each with its puzzle and grid.
fn samples() -> Vec<(Puzzle, Grid, Vec<Step>)> {
    let rng = &mut random::rng(20);
    let mut samples: Vec<(Puzzle, Grid, Vec<Step>)> = Vec::new();
    while samples.len() < 14 {
        let puzzle = random::proper(&Geometry::classic(), rng);
        let grid = stuck_grids(&puzzle, TechniqueSet::default())
            .pop()
            .filter(|_| !samples.len().is_multiple_of(7));
        let grid = grid.or(samples.len().is_multiple_of(7).then(|| Grid::from(&puzzle)));
        if let Some(grid) = grid {
            let found = |technique| {
                Explainer::new().find(technique, &position_of(&puzzle, &grid)).into_iter().take(2)
            };
            let steps = TechniqueSet::default().iter().flat_map(found).collect();
            samples.push((puzzle, grid, steps));
        }
    }
    let shapes: HashSet<_> = samples
        .iter()
        .flat_map(|sample| &sample.2)
        .map(|step| discriminant(&step.reason))
        .collect();
    assert_eq!(shapes.len(), 8);
    samples
}

#[test]
fn no_reason_removes_a_true_candidate_or_places_a_false_one() {
    for (puzzle, grid, steps) in samples() {
        let (verifier, solution) = (
            Verifier::new(&puzzle, Solver::new()),
            Solver::new().unique_solution(&puzzle).unwrap(),
        );
        for (step, bystander) in
            steps.iter().flat_map(|step| grid.all_candidates().step_by(3).map(move |c| (step, c)))
        {
            let mut step = step.clone();
            let is_true = solution[bystander.cell] == bystander.digit;
            if is_true { &mut step.eliminations } else { &mut step.placements }.push(bystander);
            assert_eq!(verifier.step(&grid, &step), Err(Flaw::Unjustified(bystander)), "{step:?}");
        }
    }
}

/// Changes one number, or drops one item of a list, somewhere in `value`.
fn corrupt(value: &mut Value, rng: &mut impl Rng) {
    match value {
        Value::Number(number) => {
            *value = json!((number.as_u64().unwrap() + rng.random_range(0..10)) % 11 + 1)
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Array(items) if !items.is_empty() && rng.random_ratio(1, 3) => {
            drop(items.remove(rng.random_range(0..items.len())))
        }
        Value::Array(items) => {
            items.choose_mut(rng).into_iter().for_each(|item| corrupt(item, rng))
        }
        Value::Object(fields) => {
            let parts = fields.values_mut().filter(|field| !field.is_string());
            parts.choose(rng).into_iter().for_each(|part| corrupt(part, rng));
        }
        _ => {}
    }
}

#[test]
fn a_corrupted_reason_is_nearly_always_rejected_and_never_proves_a_falsehood() {
    let rng = &mut random::rng(21);
    let (mut tried, mut accepted) = (0, 0);
    for (puzzle, grid, steps) in samples() {
        let (verifier, solution) = (
            Verifier::new(&puzzle, Solver::new()),
            Solver::new().unique_solution(&puzzle).unwrap(),
        );
        let truths: Vec<_> =
            grid.all_candidates().filter(|c| solution[c.cell] == c.digit).collect();
        for step in steps.iter().flat_map(|step| [step; 8]) {
            let mut stored = json!(step);
            corrupt(&mut stored["reason"], rng);
            let Some(mut changed) =
                serde_json::from_value::<Step>(stored).ok().filter(|changed| changed != step)
            else {
                continue;
            };
            tried += 1;
            accepted += usize::from(verifier.step(&grid, &changed).is_ok());
            for &truth in &truths {
                (changed.placements, changed.eliminations) = (Vec::new(), vec![truth]);
                assert!(verifier.step(&grid, &changed).is_err(), "{changed:?}");
            }
        }
    }
    // A few changes leave a proof that still holds, such as dropping a cell from a color.
    assert!(tried > 2000 && accepted * 10 < tried, "{accepted} of {tried}");
}

#[test]
fn a_step_must_be_what_it_is_called() {
    for (puzzle, grid, steps) in samples() {
        for mut step in steps.into_iter().filter(|step| step.technique != Technique::NakedQuad) {
            step.technique = Technique::NakedQuad;
            assert_eq!(
                Verifier::new(&puzzle, Solver::new()).step(&grid, &step),
                Err(Flaw::Misnamed(Technique::NakedQuad))
            );
        }
    }
}

fn rectangle(cells: [&str; 4], digits: [&[usize]; 4], target: (&str, usize)) -> Step {
    let digit = |value: usize| Digit::new(value).unwrap();
    let part = |(cell, digits): (&str, &[usize])| PatternCell {
        cell: cell.parse().unwrap(),
        digits: digits.iter().copied().map(digit).collect::<DigitSet>(),
    };
    let pattern: Vec<_> = cells.into_iter().zip(digits).map(part).collect();
    let target = target.0.parse::<whydoku::Cell>().unwrap().with(digit(target.1));
    Step::removing(
        Technique::UniqueRectangle,
        vec![target],
        Reason::Deadly(serde_json::from_value(serde_json::json!({ "pattern": pattern })).unwrap()),
    )
}

#[test]
fn four_different_digits_are_no_deadly_pattern() {
    let puzzle = puzzle(&verdict_cases().pop().unwrap().0);
    let (verifier, grid) = (Verifier::new(&puzzle, Solver::new()), Grid::from(&puzzle));
    let cells = ["r1c3", "r1c7", "r2c3", "r2c7"];
    for digits in [[&[2, 4][..], &[4, 9], &[2, 3], &[3, 9]], [&[2, 3, 4, 9][..]; 4]] {
        let flaw = verifier.step(&grid, &rectangle(cells, digits, ("r1c3", 4))).unwrap_err();
        assert!(
            matches!(flaw, Flaw::Untrue(why) if why.contains("twice") || why.contains("two digits")),
            "{flaw}"
        );
    }
}

#[test]
fn a_deadly_pattern_needs_one_solution_two_boxes_and_no_givens() {
    let flaw = |line: &str, step: Step| {
        let puzzle = puzzle(line);
        Verifier::new(&puzzle, Solver::new())
            .step(&Grid::from(&puzzle), &step)
            .unwrap_err()
            .to_string()
    };
    let unique = &verdict_cases().pop().unwrap().0;
    let in_four_boxes = rectangle(["r1c3", "r1c4", "r4c3", "r4c4"], [&[1, 2]; 4], ("r1c3", 2));
    assert!(flaw(&".".repeat(81), in_four_boxes.clone()).contains("not proved"));
    assert!(flaw(unique, in_four_boxes).contains("could not be swapped"));
    assert!(
        flaw(unique, rectangle(["r1c3", "r1c4", "r2c3", "r2c4"], [&[1, 2]; 4], ("r1c3", 2)))
            .contains("setter")
    );
}
