//! A step must be what it is called.

use whydoku::Solver;
use whydoku::board::Grid;
use whydoku::lesson::Lesson;
use whydoku::trace::{Reason, Technique};
use whydoku::verify::{Flaw, Verifier};

/// The other names that are true of each technique's example: the more general ones, and any that
/// a comment explains.
const ALSO_TRUE: &[(&str, &str)] = &[
    ("full-house", "hidden-single"),
    // A variant's steps have few shapes, so they go by the clues that they use.
    ("cage-combinations", "sum-bounds clue-candidates"),
    ("thermometer", "clue-candidates pair-run combination-conflict"),
    ("kropki-dot", "clue-candidates"),
    ("xv-pair", "clue-candidates"),
    ("equal-cells", "clue-candidates"),
    ("negative-constraint", "clue-candidates pair-run combination-conflict"),
    ("whisper", "clue-candidates pair-run combination-conflict"),
    ("renban", "clue-candidates pair-run combination-conflict"),
    ("arrow-sum", "clue-candidates"),
    ("equal-sums", "clue-candidates"),
    ("sum-bounds", "clue-candidates"),
    ("clue-candidates", "pair-run combination-conflict"),
    ("rule-of-45", "innies-outies long-innies-outies"),
    ("required-digit", "cage-combinations sum-bounds clue-candidates"),
    ("common-peer", "required-digit locked-in-clue"),
    ("locked-in-clue", "common-peer"),
    ("pair-run", "combination-conflict clue-overlap"),
    ("innies-outies", "long-innies-outies"),
    ("combination-conflict", "required-digit pair-run clue-overlap"),
    ("skyscraper", "turbot-fish x-chain aic grouped-aic"),
    ("two-string-kite", "turbot-fish x-chain aic grouped-aic"),
    // One of its houses is a box, whose two places make the smallest empty rectangle.
    ("turbot-fish", "empty-rectangle x-chain aic grouped-aic"),
    ("empty-rectangle", "grouped-aic"),
    ("clue-overlap", "pair-run combination-conflict"),
    ("xy-wing", "xy-chain aic grouped-aic als-xy-wing als-chain"),
    ("xyz-wing", "grouped-aic als-xz als-chain"),
    ("w-wing", "aic grouped-aic"),
    ("hidden-rectangle", "unique-rectangle"),
    // Lines against regions are a fish while the digit is placed in none of them.
    ("law-of-leftovers", "franken-fish"),
    ("remote-pair", "3d-medusa"),
    ("x-chain", "aic grouped-aic"),
    ("xy-chain", "aic grouped-aic als-chain"),
    ("aic", "grouped-aic"),
    ("wxyz-wing", "grouped-aic als-xz als-chain"),
    // This one happens to have four cells and four digits.
    ("als-xz", "grouped-aic wxyz-wing als-chain"),
    ("als-xy-wing", "grouped-aic als-chain"),
    ("als-chain", "grouped-aic"),
    // This one happens to pass only through houses with two places.
    ("nishio", "forcing-chain forcing-net nested-forcing-net"),
    ("forcing-chain", "forcing-net nested-forcing-net"),
    ("forcing-net", "nested-forcing-net"),
];

#[test]
fn a_step_of_each_technique_is_refused_under_every_false_name() {
    let mut also_true = Vec::new();
    for &technique in Technique::ALL {
        let (position, mut step) = Lesson::of(technique).example();
        let (verifier, grid) =
            (Verifier::new(position.puzzle(), Solver::new()), Grid::from(&position));
        assert_eq!((step.technique, verifier.step(&grid, &step)), (technique, Ok(())));
        let mut accepted = Vec::new();
        for &name in Technique::ALL.iter().filter(|&&name| name != technique) {
            step.technique = name;
            match verifier.step(&grid, &step) {
                Ok(()) => accepted.push(name.id()),
                Err(flaw) => assert_eq!(flaw, Flaw::Misnamed(name)),
            }
        }
        also_true.extend((!accepted.is_empty()).then(|| (technique.id(), accepted.join(" "))));
    }
    let also_true: Vec<_> = also_true.iter().map(|(id, names)| (*id, names.as_str())).collect();
    assert_eq!(also_true, ALSO_TRUE);
}

#[test]
fn so_is_a_step_inside_a_net() {
    let (position, mut step) = Lesson::of(Technique::Nishio).example();
    let Reason::Refutation(arm) = &mut step.reason else { panic!("{step:?}") };
    arm.steps[0].technique = Technique::NakedSingle;
    assert_eq!(
        Verifier::new(position.puzzle(), Solver::new()).step(&Grid::from(&position), &step),
        Err(Flaw::Misnamed(Technique::NakedSingle))
    );
}

#[test]
fn the_catalogue_is_in_order_and_everything_in_it_has_a_title() {
    assert!(Technique::ALL.is_sorted() && Technique::ALL.is_sorted_by_key(|it| it.level()));
    for &technique in Technique::ALL {
        assert_eq!(technique.name().parse(), Ok(technique));
        assert!(!technique.name().starts_with("technique-"));
        assert!(!technique.belongs_to().title().starts_with("family-"));
        assert!(!technique.level().title().starts_with("level-"));
    }
}
