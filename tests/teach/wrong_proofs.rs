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
use crate::entailment::is_entailed;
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
                Explainer::new()
                    .try_find(technique, &position_of(&puzzle, &grid))
                    .unwrap()
                    .into_iter()
                    .take(2)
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

/// Whether the verifier accepts the step's proof. A false name must not hide that.
fn is_proved(verifier: &Verifier, grid: &Grid, step: &Step) -> bool {
    verifier.step(grid, step).err().is_none_or(|flaw| flaw == Flaw::Misnamed(step.technique))
}

#[test]
fn a_corrupted_reason_is_accepted_only_if_it_still_proves_its_step() {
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
            // A few changes leave a proof that holds, such as dropping a cell from a color.
            if is_proved(&verifier, &grid, &changed) {
                accepted += 1;
                assert!(is_entailed(&grid, &changed), "{changed:?} in {puzzle:?}");
                if let (Reason::Deadly(new), Reason::Deadly(old)) = (&changed.reason, &step.reason)
                {
                    assert_eq!(new.pattern, old.pattern, "one change leaves no pattern deadly");
                }
            }
            for &truth in &truths {
                (changed.placements, changed.eliminations) = (Vec::new(), vec![truth]);
                assert!(!is_proved(&verifier, &grid, &changed), "{changed:?}");
            }
        }
    }
    assert!(tried > 2000 && accepted > 20, "{accepted} of {tried}");
}

#[test]
fn a_reason_proves_only_what_its_own_rules_entail() {
    let mut false_but_not_entailed = 0;
    for (puzzle, grid, steps) in samples() {
        let (verifier, solution) = (
            Verifier::new(&puzzle, Solver::new()),
            Solver::new().unique_solution(&puzzle).unwrap(),
        );
        for mut step in steps {
            assert!(is_entailed(&grid, &step), "{step:?} in {puzzle:?}");
            for bystander in
                grid.all_candidates().filter(|c| solution[c.cell] != c.digit).step_by(5)
            {
                (step.placements, step.eliminations) = (Vec::new(), vec![bystander]);
                if !is_entailed(&grid, &step) {
                    false_but_not_entailed += 1;
                    assert!(!is_proved(&verifier, &grid, &step), "{step:?} in {puzzle:?}");
                }
            }
        }
    }
    assert!(false_but_not_entailed > 2000, "{false_but_not_entailed}");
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
