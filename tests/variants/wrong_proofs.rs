//! Tampered steps of each shape that rests on clues.

use whydoku::board::Grid;
use whydoku::lesson::Lesson;
use whydoku::trace::{Reason, Step, Technique};
use whydoku::verify::Verifier;
use whydoku::{Explainer, Solver};

/// Each way to spoil a reason, of which none leaves a proof.
fn spoilt(reason: &Reason) -> Vec<Reason> {
    let mut all = Vec::new();
    let mut spoil = |change: &dyn Fn(&mut Reason)| {
        all.push(reason.clone());
        all.last_mut().into_iter().for_each(change);
    };
    match reason {
        Reason::Sum(_) => {
            spoil(&|it| {
                if let Reason::Sum(sum) = it {
                    sum.parts.pop();
                }
            });
            spoil(&|it| {
                if let Reason::Sum(sum) = it {
                    sum.parts[0].is_subtracted ^= true;
                    sum.houses.push(whydoku::board::House::Row(1));
                }
            });
            spoil(&|it| {
                if let Reason::Sum(sum) = it {
                    sum.parts[0].clue = sum.parts[0].clue.clone().with_value(44);
                }
            });
            spoil(&|it| {
                if let Reason::Sum(sum) = it {
                    sum.groups[0].pop();
                }
            });
        }
        Reason::Clues(_) => {
            spoil(&|it| {
                if let Reason::Clues(bearing) = it {
                    bearing.cells.clear();
                }
            });
            spoil(&|it| {
                if let Reason::Clues(bearing) = it {
                    bearing.clues[0] = bearing.clues[0].clone().with_value(44);
                }
            });
            spoil(&|it| {
                if let Reason::Clues(bearing) = it {
                    (bearing.clues, bearing.needs) = (Vec::new(), None);
                }
            });
        }
        Reason::Chain(_) => {
            spoil(&|it| {
                if let Reason::Chain(chain) = it {
                    chain.joints.clear();
                }
            });
            spoil(&|it| {
                if let Reason::Chain(chain) = it {
                    chain.joints[0].by = spoilt(&chain.joints[0].by).remove(0);
                }
            });
        }
        _ => unreachable!("no other shape rests on clues"),
    }
    all
}

#[test]
fn a_spoilt_proof_is_refused_and_so_is_a_true_target() {
    for &technique in Technique::ALL.iter().filter(|it| it.needs_clues()) {
        let (position, step) = Lesson::of(technique).example();
        let (grid, verifier) =
            (Grid::from(&position), Verifier::new(position.puzzle(), Solver::new()));
        assert_eq!(verifier.step(&grid, &step), Ok(()));
        for reason in spoilt(&step.reason) {
            let tampered = Step::removing(technique, step.eliminations.clone(), reason);
            assert!(verifier.step(&grid, &tampered).is_err(), "{tampered:?}");
        }
        let solution = Solver::new().unique_solution(position.puzzle()).unwrap();
        for truth in grid.all_candidates().filter(|it| solution[it.cell] == it.digit) {
            let tampered = Step::removing(technique, vec![truth], step.reason.clone());
            assert!(verifier.step(&grid, &tampered).is_err(), "{tampered:?}");
        }
    }
}

#[test]
fn a_net_must_reach_the_impasse_that_it_names() {
    let position = Lesson::of(Technique::CageCombinations).example().0;
    let (grid, verifier) = (Grid::from(&position), Verifier::new(position.puzzle(), Solver::new()));
    let solution = Solver::new().unique_solution(position.puzzle()).unwrap();
    let mut tampered = 0;
    for mut step in Explainer::new().find(Technique::ForcingNet, &position) {
        let Reason::Refutation(arm) = &mut step.reason else { continue };
        if arm.impasse.is_some() {
            arm.assume.digit = solution[arm.assume.cell];
            arm.steps.clear();
            step.eliminations = vec![arm.assume];
            assert!(verifier.step(&grid, &step).is_err(), "{step:?}");
            tampered += 1;
        }
    }
    assert!(tampered > 0);
}
