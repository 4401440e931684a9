//! A planted fault: the finders are told that the puzzle has one solution, and the verifier is not.

use super::explainer::verified_steps;
use super::subject::Subject;
use super::{Advice, Bug, Explainer, Question};
use crate::board::{Grid, Position};
use crate::search::{Solver, Verdict};
use crate::trace::Technique::UniqueRectangle;
use crate::trace::TechniqueSet;
use crate::verify::{Fault, Flaw};

const NEEDS_A_RECTANGLE: &str =
    "6213594787496283158534712...65937...438162..7..7584..3.7481....5.62437.1..279....";

/// That position, an explainer that knows no other way, and the fault.
fn planted() -> (Position, Explainer, Subject) {
    let position: Position = NEEDS_A_RECTANGLE.parse().unwrap();
    let mut subject = Subject::new(position.puzzle(), &Solver::new());
    subject.verdict = Verdict::Multiple;
    let techniques = TechniqueSet::matching(|technique| technique == UniqueRectangle);
    (position, Explainer::new().with_techniques(techniques), subject)
}

#[track_caller]
fn assert_is_reported(bug: Option<Bug>) {
    let bug = bug.unwrap();
    assert!(matches!(bug.fault, Fault::Step(_, Flaw::NotUnique)), "{bug}");
    assert!(bug.to_string().contains("Please report it"), "{bug}");
}

#[test]
fn explain_withholds_a_trace_that_fails_its_check() {
    let (position, explainer, subject) = planted();
    assert_eq!(explainer.explain(position.clone()).cut, None);
    let deduction = explainer.explain_subject(&subject, position);
    assert_is_reported(deduction.bug());
    assert!(deduction.trace.is_unexplored() && deduction.solutions.is_empty());
}

#[test]
fn hint_withholds_steps_that_fail_their_check() {
    let (position, explainer, subject) = planted();
    assert!(matches!(explainer.hint(&position, Question::Next).advice, Advice::Steps(_)));
    let hint = explainer.hint_on_subject(&subject, &position, Question::Next);
    assert_is_reported(hint.bug());
    assert!(hint.steps().is_empty());
}

#[test]
fn find_withholds_steps_that_fail_their_check() {
    let (position, explainer, subject) = planted();
    assert!(!explainer.find(UniqueRectangle, &position).is_empty());
    assert_is_reported(verified_steps(&subject, UniqueRectangle, &Grid::from(&position)).err());
}
