//! New variants, and their sheets.

use itertools::Itertools;
use whydoku::board::ClueKind;
use whydoku::generate::{Generator, Recipe};
use whydoku::rating::Rater;
use whydoku::trace::{Level, Technique};
use whydoku::{Geometry, Puzzle, Solver, Verdict};

use crate::common::run;

fn make(size: usize, kinds: &str, change: impl FnOnce(&mut Recipe)) -> Puzzle {
    let mut recipe = Recipe::default();
    (recipe.geometry, recipe.variant) =
        (Geometry::standard(size).unwrap(), Some(kinds.parse().unwrap()));
    change(&mut recipe);
    let puzzle =
        Generator::new(recipe, Solver::new(), 1).unwrap().puzzles(0..1).remove(0).expect(kinds);
    let bare = puzzle.clone().with_geometry(puzzle.geometry().with_clues([]).unwrap()).unwrap();
    assert_eq!(
        [&puzzle, &bare].map(|it| Solver::new().verdict(it)),
        [Verdict::Unique, Verdict::Multiple]
    );
    puzzle
}

#[test]
fn every_kind_can_be_asked_for() {
    for kind in ClueKind::ALL {
        let puzzle = make(6, kind.name(), |_| {});
        assert!(puzzle.geometry().clues().iter().any(|clue| clue.kind() == *kind), "{kind}");
    }
}

#[test]
fn the_lines_and_cages_of_a_mix_keep_apart() {
    let puzzle = make(9, "cage,thermo,arrow,whisper,renban,odd,even,anti-king", |it| {
        it.level = Some(Level::Easy)
    });
    let clues = puzzle.geometry().clues();
    assert!(clues.iter().flat_map(|clue| clue.cells()).all_unique());
    assert_eq!(clues.iter().map(|clue| clue.kind()).dedup().count(), 8);
}

#[test]
fn a_killer_is_all_cages_at_the_level_asked_for() {
    for level in [Level::Easy, Level::Medium] {
        let killer = make(9, "killer", |it| it.level = Some(level));
        let cells = killer.geometry().clues().iter().flat_map(|cage| cage.cells().iter().copied());
        assert!(
            cells.sorted().eq(killer.geometry().cells()) && killer.givens().entries().count() == 0
        );
        assert_eq!(Rater::default().grade(&killer).unwrap().level, level);
    }
}

#[test]
fn a_new_technique_can_be_needed() {
    let killer = make(6, "killer", |it| it.needs = Some(Technique::RuleOf45));
    assert_eq!(Rater::default().grade(&killer).unwrap().hardest, Some(Technique::RuleOf45));
}

#[test]
fn one_command_prints_a_killer_worksheet_with_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sums.html");
    let printed = run(&[
        "print",
        "-n",
        "2",
        "--size",
        "6",
        "--variant",
        "killer",
        "--answers",
        "-o",
        file.to_str().unwrap(),
    ]);
    assert_eq!(printed.status, 0, "{printed:?}");
    let page = crate::common::read(file);
    assert!(
        page.contains("stroke-dasharray")
            && page.contains("The digits in a cage")
            && page.contains("answers")
    );
}
