//! Drills, the judging of answers, and what progress suggests.

use itertools::Itertools;
use whydoku::board::Grid;
use whydoku::trace::Technique::{self, *};
use whydoku::tutor::{Claim, Drill, Event, Progress};
use whydoku::verify::Verifier;
use whydoku::{Explainer, Solver, Verdict};

use crate::common::puzzle;

/// An earlier technique of their level finds all that these do.
const WITHIN_EARLIER: &[Technique] =
    &[WxyzWing, SueDeCoq, AlsXz, AlsXyWing, AlsChain, AlignedExclusion];
const DAY: u64 = 24 * 60 * 60;

#[test]
fn every_technique_has_drills_in_which_it_is_the_easiest_way_on() {
    for &technique in Technique::ALL {
        let drills = [1, 2]
            .map(|seed| Drill::new(technique, 9, seed).unwrap_or_else(|| panic!("{technique}")));
        assert_ne!(drills[0].position, drills[1].position, "{technique}");
        let Drill { position, steps, .. } = &drills[0];
        assert_eq!(Solver::new().verdict(position.puzzle()), Verdict::Unique);
        let is_easier = |it: &&Technique| match WITHIN_EARLIER.contains(&technique) {
            true => it.level() < technique.level(),
            false => **it < technique,
        };
        for &easier in Technique::ALL.iter().filter(is_easier) {
            assert_eq!(Explainer::new().find(easier, position), [], "{technique}");
        }
        let (verifier, grid) =
            (Verifier::new(position.puzzle(), Solver::new()), Grid::from(position));
        steps.iter().for_each(|it| {
            assert_eq!((it.technique, verifier.step(&grid, it)), (technique, Ok(())))
        });
    }
}

#[test]
fn each_candidate_is_right_or_is_told_why_not() {
    let drill = Drill::new(Pointing, 9, 3).unwrap();
    let solution = Solver::new().unique_solution(drill.position.puzzle()).unwrap();
    for candidate in Grid::from(&drill.position).all_candidates() {
        let is_shown = drill.steps.iter().any(|step| step.eliminations.contains(&candidate));
        let [removed, placed] =
            [false, true].map(|it| drill.judge(&[Claim::new(candidate, it)], true));
        let (why_not_removed, why_not_placed) = match solution[candidate.cell] == candidate.digit {
            true => ("nothing can remove it", "only removes"),
            false => ("no Pointing shows that", "is not"),
        };
        assert!(
            removed.map_or_else(|why| !is_shown && why.contains(why_not_removed), |_| is_shown)
        );
        assert!(placed.is_err_and(|why| why.contains(why_not_placed)));
    }
}

#[test]
fn an_answer_may_be_written_in_many_ways() {
    let puzzle = puzzle(&".".repeat(36));
    let read = |text| {
        let spelled = |it: &Claim| {
            format!(
                "{}{}{}",
                it.candidate.cell,
                if it.is_placed { '=' } else { '-' },
                it.candidate.digit.get()
            )
        };
        Claim::read(text, &puzzle, false).map(|claims| claims.iter().map(spelled).join(" "))
    };
    for (text, meant) in [
        ("R1C2 = 5", "r1c2=5"),
        ("r1c2 5", "r1c2-5"),
        ("r1c2!=5", "r1c2-5"),
        ("r1c2 ≠ 5, 6", "r1c2-5 r1c2-6"),
        ("r1c2,r3c4<>5", "r1c2-5 r3c4-5"),
        ("r1c2-5; r3c4=6", "r1c2-5 r3c4=6"),
        ("remove 5 from r1c2 and r3c4, and 6 from r2c2", "r1c2-5 r3c4-5 r2c2-6"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(meant));
    }
    for (text, why) in [
        ("", "Name a cell"),
        ("r1c2", "Name a cell"),
        ("r7c1=1", "outside"),
        ("r1c1=7", "no digit 7"),
    ] {
        assert!(read(text).unwrap_err().contains(why), "{text}");
    }
}

#[test]
fn progress_moves_on_and_brings_back_what_was_missed_or_long_unseen() {
    let mut progress = Progress::default();
    assert_eq!(progress.next(), Some(FullHouse));
    (0..3).for_each(|_| progress.note(Pointing, Event::RightAtOnce, 0));
    progress.note(XWing, Event::Hint, DAY);
    assert_eq!((progress.next(), progress.to_review(2 * DAY)), (Some(Claiming), vec![XWing]));
    assert_eq!(progress.to_review(9 * DAY), [XWing, Pointing]);
    assert_eq!(progress.mix(2 * DAY, 1).next(), Some(XWing));
    assert_eq!(Progress::read(&serde_json::to_vec(&progress).unwrap()), Ok(progress));
}
