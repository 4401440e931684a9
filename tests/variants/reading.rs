//! Rule files, the stored format, and the formats of other programs.

use whydoku::board::{Clue, ClueKind};
use whydoku::format::{Format, Writer};
use whydoku::{Position, Solver};

use crate::common::{in_project, pipe, puzzle, read, run};
use crate::mixes::{Mix, mix};

#[test]
fn every_mix_survives_each_format_that_can_hold_it() {
    let mut as_links = 0;
    for Mix { puzzle: original, solutions } in (0..400).map(mix) {
        for format in [Format::Json, Format::Rules, Format::Fpuzzles] {
            let mut text = String::new();
            if Writer::new(format).push(&mut text, &original.clone().into()).is_err() {
                assert_eq!(format, Format::Fpuzzles);
                continue;
            }
            let back = puzzle(&text);
            assert_eq!(back.unread(), [""; 0], "{text}");
            assert_eq!(
                Solver::new().solutions(&back).map(Result::unwrap).collect::<Vec<_>>(),
                solutions,
                "{original:?} {text}"
            );
            // An extra region as large as a house is read as one.
            let is_house =
                |it: &Clue| it.kind() == ClueKind::ExtraRegion && it.cells().len() == back.size();
            let is_restated = original.geometry().clues().iter().any(is_house);
            assert!(format != Format::Json || is_restated || back == original, "{text}");
            as_links += usize::from(format == Format::Fpuzzles);
        }
    }
    assert!(as_links > 350);
}

#[test]
fn a_format_that_would_lose_a_rule_refuses() {
    let refused = pipe("size 4\nthermo r1c1 r1c2\n", &["convert", "--to", "line"]);
    assert!(refused.status == 2 && refused.stderr.contains("thermo r1c1 r1c2"), "{refused:?}");
}

#[test]
fn a_bad_rule_is_an_error_at_its_line() {
    for (rule, complaint) in [
        ("cage 10 r1c1 r1c7", "r1c7 is outside the 6x6 grid"),
        ("white-dot r1c1 r2c2", "do not touch"),
        ("termo r1c1 r1c2", "thermo"),
        ("cage 5 r1c1 r1c1", "named twice"),
        ("sandwich r3", "takes a total"),
        ("x-sum 9 r3 top", "its side"),
        ("cage 99999999999 r1c1", "at most"),
        ("windoku", "6x6"),
    ] {
        let refused = pipe(&format!("size 6\nanti-king\n{rule}\n"), &["solve"]);
        let said = refused.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            refused.status == 2 && said.contains(complaint) && said.contains("line 3"),
            "{rule}: {said}"
        );
    }
}

#[test]
fn too_many_rules_are_refused() {
    let refused = pipe(&format!("size 9\n{}", "odd r1c1\n".repeat(6000)), &["solve"]);
    assert!(refused.status == 2 && refused.stderr.contains("5000"), "{refused:?}");
}

#[test]
fn rules_read_alike_however_they_are_typed() {
    let clean = puzzle("size 4\nanti-king\ncage 3 r1c1 r1c2\n");
    for typed in [
        "\u{feff}size 4\r\n\r\nAnti King\r\nCage 3: R1C2, R1C1 # the corner\r\n",
        "....\n....\n....\n....\ncage\t3 r1c1 r1c2\nantiking",
        ".Shape~4x4\n.AntiKing\n.Cage~3~R1C1~R1C2\n",
    ] {
        assert_eq!(puzzle(typed), clean, "{typed}");
    }
    let flagged = run(&[
        "convert",
        "--to",
        "rules",
        &".".repeat(16),
        "--rule",
        "cage 3 r1c1 r1c2",
        "--rule",
        "anti-king",
    ]);
    assert_eq!(puzzle(&flagged.stdout), clean);
}

/// A 4x4 in SudokuPad's notation, with these drawings and these words.
fn drawn(drawings: &str, rules: &str) -> whydoku::Puzzle {
    let regions = "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
    let cells = ["[{},{},{},{}]"; 4].join(",");
    puzzle(&format!(
        r#"{{"cells":[{cells}],"regions":{regions},{drawings},"metadata":{{"rules":"{rules}"}}}}"#
    ))
}

fn lines_of(puzzle: &whydoku::Puzzle) -> Vec<String> {
    puzzle.geometry().clues().iter().map(ToString::to_string).collect()
}

const BLUE_LINE: &str = r##"{"wayPoints":[[0.5,0.5],[0.5,2.5]],"color":"#34BBE6","thickness":10}"##;
const A_V: &str = r#""overlays":[{"center":[0.5,1],"width":0.3,"height":0.3,"text":"V"}]"#;

#[test]
fn the_words_say_what_a_drawing_means() {
    let line = format!(r#""lines":[{BLUE_LINE}]"#);
    let renban =
        drawn(&line, "Digits on a blue line form a set of consecutive digits in any order.");
    assert_eq!(
        (lines_of(&renban), renban.unread().len()),
        (vec!["renban r1c1 r1c2 r1c3".into()], 0)
    );
    assert!(
        !drawn(&line, "Digits on a blue line multiply to a square number.").unread().is_empty()
    );
}

#[test]
fn a_line_that_is_drawn_twice_is_one_line() {
    let twice = drawn(
        &format!(r#""lines":[{BLUE_LINE},{BLUE_LINE}]"#),
        "Normal region sum line rules apply.",
    );
    assert_eq!(lines_of(&twice), ["region-sum r1c1 r1c2 r1c3"]);
}

#[test]
fn only_the_words_say_whether_all_marks_are_given() {
    let rules =
        |more: &str| lines_of(&drawn(A_V, &format!("Cells joined by a V sum to 5. {more}")));
    assert_eq!(rules("All Xs and Vs are given."), ["xv-negative", "v r1c1 r1c2"]);
    assert_eq!(rules("Not all Vs are given."), ["v r1c1 r1c2"]);
    assert!(!drawn(A_V, "Cells joined by a V sum to 5. All Vs are given.").unread().is_empty());
}

#[test]
fn a_rule_about_totals_is_not_taken_for_one_about_digits() {
    let cage = r#""cages":[{"cells":[[0,0],[0,1]],"value":""}]"#;
    for rule in ["All cage totals are unique.", "Digits in cages are different and nonconsecutive."]
    {
        assert!(!drawn(cage, rule).unread().is_empty(), "{rule}");
    }
}

#[test]
fn only_a_puzzle_with_clues_is_stored_as_format_2() {
    let version = |rule| {
        pipe(&format!("size 4\n{rule}\n"), &["convert", "--json"]).json()[0]["format"].clone()
    };
    assert_eq!([version("diagonal"), version("anti-king")], [1, 2]);
}

#[test]
fn what_format_2_stored_opens_whole() {
    let fixture = |name: &str| in_project(&format!("tests/fixtures/format-2/{name}"));
    for name in ["every-rule.json", "killer-game.json"] {
        let text = read(fixture(name));
        let position: Position = text.parse().unwrap();
        let stored: serde_json::Value = serde_json::from_str(&text).unwrap();
        assert_eq!(serde_json::json!(whydoku::format::to_json(&position)), stored);
    }
    let verified = run(&["verify", fixture("traces.jsonl").to_str().unwrap()]);
    assert_eq!(verified.status, 0, "{verified:?}");
}

#[test]
fn rules_with_no_drawing_are_read_from_the_words() {
    for (prose, rule) in [
        ("No cages, anti-knight applies.", "anti-knight"),
        ("Cells separated by a king's move cannot contain the same digit.", "anti-king"),
    ] {
        let read = drawn(r#""lines":[]"#, prose);
        assert_eq!((lines_of(&read), read.unread().len()), (vec![rule.into()], 0));
    }
}
