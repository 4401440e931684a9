//! Steps on variants are sound, are checked, and can be told.

use itertools::Itertools;
use whydoku::board::Grid;
use whydoku::deduce::Question;
use whydoku::render::paper::walkthrough_html;
use whydoku::render::{Degree, Detail, Page, Style};
use whydoku::trace::{Level, Technique, TechniqueSet};
use whydoku::wording::Wording;
use whydoku::{Explainer, Position, Verdict};

use crate::common::{in_project, pipe, read};
use crate::mixes::{Mix, mix};

#[test]
fn no_step_removes_a_candidate_that_any_solution_uses() {
    let mut used = Vec::new();
    for Mix { puzzle, solutions } in (0..300).map(mix) {
        let explainer = Explainer::new().with_techniques(TechniqueSet::default());
        let deduction = explainer.explain(puzzle.clone());
        assert_eq!(deduction.bug(), None, "{puzzle:?}");
        assert!(deduction.cut.is_some() || deduction.solutions == solutions, "{puzzle:?}");
        let mut grid = Grid::from(&puzzle);
        for taken in deduction.trace.steps.iter().take(6) {
            let placed = Position::from(puzzle.clone()).with_placed(grid.digits().clone()).unwrap();
            let position =
                placed.with_marks(whydoku::board::Marks::Candidates(grid.domains())).unwrap();
            let wanted = |it: &&Technique| {
                it.needs_clues() || it.assumes_uniqueness() || **it == Technique::ForcingNet
            };
            for &technique in Technique::ALL.iter().filter(wanted) {
                for step in explainer
                    .try_find(technique, &position)
                    .unwrap_or_else(|bug| panic!("{technique} {puzzle:?}: {bug}"))
                {
                    let is_used = |gone: &&whydoku::Candidate| {
                        solutions.iter().any(|it| it[gone.cell] == gone.digit)
                    };
                    assert_eq!(step.eliminations.iter().find(is_used), None, "{puzzle:?} {step:?}");
                    assert!(
                        Wording::of(&step, &Grid::from(&position), puzzle.symbols())
                            .text()
                            .contains("Remove")
                    );
                    used.push(technique);
                }
            }
            taken.apply(&mut grid);
        }
    }
    let unused = Technique::ALL.iter().filter(|it| it.needs_clues() && !used.contains(it));
    assert_eq!(unused.collect_vec(), [&Technique::Bug; 0]);
}

#[test]
fn every_mix_is_told_and_drawn_and_hinted_at() {
    for Mix { puzzle, solutions } in (300..420).map(mix) {
        let (deduction, mut page) =
            (Explainer::new().with_limit(2).explain(puzzle.clone()), Page::new(Style::default()));
        assert_eq!(deduction.bug(), None, "{puzzle:?}");
        page.deduction(&deduction, Detail::default());
        assert!(walkthrough_html(&deduction, Detail::default()).contains("<path"));
        let position = Position::from(puzzle.clone());
        let hint = Explainer::new().hint(&position, Question::Next);
        assert!(
            hint.bug().is_none() && (hint.verdict != Verdict::Unique || !hint.steps().is_empty()),
            "{puzzle:?}"
        );
        [Degree::Nudge, Degree::Pointer, Degree::Full]
            .into_iter()
            .for_each(|it| _ = page.hint(&hint, it));
        if let [solution] = &solutions[..]
            && let Some(wrong) =
                Grid::from(&puzzle).all_candidates().find(|it| solution[it.cell] != it.digit)
        {
            let answer = Explainer::new().hint(&position, Question::WhyNot(wrong));
            assert!(!answer.steps().is_empty(), "{puzzle:?} {answer:?}");
            page.hint(&answer, Degree::Full);
        }
        assert!(!page.finish().contains("{$"));
    }
}

#[test]
fn direct_steps_are_easy_but_are_not_singles() {
    for technique in [Technique::CageCombinations, Technique::SumBounds, Technique::RuleOf45] {
        assert!(technique.level() == Level::Easy && !technique.is_single());
    }
    assert_eq!(TechniqueSet::singles().iter().count(), 3);
}

#[test]
fn a_rule_of_45_shows_its_arithmetic() {
    let cages = "size 9\ncage 12 r1c1 r1c2 r1c3\ncage 9 r2c1 r2c2\ncage 17 r2c3 r3c1 r3c2\n";
    let told = pipe(cages, &["hint", "--find", "rule-of-45"]).prose();
    assert!(
        told.contains("12 + 9 + 17 = 38. Only r3c3 is left over, so r3c3 = 45 - 38 = 7."),
        "{told}"
    );
}

#[test]
fn a_mistake_is_told_by_the_clue_that_it_breaks() {
    let mut game = pipe("size 6\ncage 10 r1c1 r1c2\n", &["convert", "--json"]).json().remove(0);
    game["placed"] = [5, 6].into_iter().pad_using(36, |_| 0).collect();
    let told = pipe(&game.to_string(), &["hint", "--detail", "3"]).prose();
    assert!(told.contains("r1c1=5 and r1c2=6 make 11, and the cage needs 10"), "{told}");
}

#[test]
fn a_variant_has_a_level_but_no_rating() {
    let killer = read(in_project("puzzles/variants/killer.txt"));
    let rated = pipe(&killer, &["rate"]);
    assert!(
        rated.status == 0
            && rated.prose().contains("Level: easy")
            && rated.prose().contains("do not apply")
    );
    let rated = &pipe(&killer, &["rate", "--json"]).json()[0];
    assert!(rated["unrated"] == "variant" && rated["er"].is_null() && rated["minutes"].is_null());
    assert_eq!(pipe(&killer, &["rate", "--se"]).status, 3);
}
