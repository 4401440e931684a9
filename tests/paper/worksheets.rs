//! `print`, read back from SVG, which has the same pages as the other formats.

use whydoku::trace::Technique;

use crate::common::{random, run};
use crate::{MARKUP, SMALL, Scratch, json_of, puzzle_needing, svg_pages, written};

fn pages(stdin: &str, flags: &[&str]) -> Vec<Vec<String>> {
    svg_pages(&written("sheet.svg", stdin, &[&["print"], flags, &["-o"]].concat()).text())
}

/// What is written in the cells, in reading order.
fn digits(page: &[String]) -> String {
    page.iter().filter(|text| text.chars().count() == 1).cloned().collect()
}

#[test]
fn the_puzzle_the_answer_and_the_key_step_each_have_a_page() {
    let (puzzle, solution) = puzzle_needing(Technique::XWing);
    let [sheet, key, steps] = &pages(&puzzle, &["--answers", "--steps"])[..] else { panic!() };
    let line = run(&["convert", "--to", "line", &puzzle]).stdout;
    assert_eq!(digits(sheet), line.trim().replace('.', ""));
    assert!(["Name", "Puzzle 1", "hard"].iter().all(|text| sheet.contains(&text.to_string())));
    assert_eq!((key[0].as_str(), digits(key)), ("Sudoku: answers", solution));
    let hardest = run(&["rate", "--json", &puzzle]).json()[0]["hardest"].clone();
    let hardest: Technique = serde_json::from_value(hardest).unwrap();
    assert!(steps.iter().any(|text| text.starts_with(hardest.name())), "{steps:?}");
}

#[test]
fn new_puzzles_are_those_of_generate_and_show_the_step_that_they_practise() {
    let recipe = ["-n", "2", "--needs", "pointing", "--seed", "3"];
    let pages = pages("", &[&recipe[..], &["--steps"]].concat());
    let generated = run(&[&["generate"], &recipe[..]].concat()).stdout;
    assert_eq!(digits(&pages[0]), generated.replace(['.', '\n'], ""));
    assert_eq!(pages[1].iter().filter(|text| text.starts_with("Pointing on")).count(), 2);
}

#[test]
fn pages_hold_as_many_puzzles_as_are_asked_for() {
    let seven = format!("{SMALL}\n").repeat(7);
    for (per_page, count) in [("1", 7), ("2", 4), ("4", 2), ("6", 2)] {
        let pages = pages(&seven, &["--per-page", per_page]);
        let captions = pages[0].iter().filter(|text| text.starts_with("Puzzle")).count();
        assert_eq!((pages.len(), captions.to_string().as_str()), (count, per_page));
    }
    let letter = written("sheet.html", SMALL, &["print", "--paper", "Letter", "-o"]);
    assert!(letter.text().contains("size: 612pt 792pt"));
}

#[test]
fn pencil_marks_come_on_request() {
    let candidates = whydoku::board::Grid::from(&crate::common::puzzle(SMALL)).candidate_count();
    let count = |flags| digits(&pages(SMALL, flags)[0]).len();
    assert_eq!(count(&["--pencil-marks"]), count(&[]) + candidates);
}

#[test]
fn every_kind_of_grid_prints_with_its_rule() {
    let rng = &mut random::rng(7);
    for turn in 0..9 {
        let geometry = random::geometry(turn, rng);
        let puzzle = whydoku::Puzzle::empty(geometry.clone());
        let page = &pages(&json_of(&puzzle.into()), &[])[0];
        let rule = page.iter().find(|text| text.starts_with("Each row")).unwrap();
        assert!(geometry.houses().all(|(house, _)| rule.contains(house.kind_and_number().0)));
    }
}

#[test]
fn titles_and_symbols_stay_text() {
    let puzzle = serde_json::json!({
        "size": 4,
        "title": format!("{MARKUP}\u{1b}\u{ffff}"),
        "symbols": ["<", "&", ">", "\""],
        "givens": [0, 3, 0, 2, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 2, 0],
    })
    .to_string();
    let flags = ["--title", MARKUP, "--answers", "--steps"];
    let pages = pages(&puzzle, &flags);
    assert!(pages[0].join(" ").starts_with(&format!("Name {MARKUP} 1. {MARKUP}")), "{pages:?}");
    assert_eq!(digits(&pages[0]), ">&\"<>&");
    let sheet = written("a.html", &puzzle, &[&["print"], &flags[..], &["-o"]].concat()).text();
    let walkthrough = written("b.html", &puzzle, &["explain", "--html"]).text();
    for page in [sheet, walkthrough] {
        assert!(page.contains("&lt;script&gt;alert") && !page.contains("<script>alert"));
    }
}

#[test]
fn a_refusal_says_why_and_leaves_the_old_file() {
    let ambiguous = "1234............";
    let file = Scratch::new("sheet.svg");
    std::fs::write(&file.path, "old").unwrap();
    for (stdin, flags, status, reason) in [
        (ambiguous, &["--answers"][..], 1, "puzzle 1 has several solutions"),
        ("11..............", &["--steps"], 1, "puzzle 1 has no solution"),
        (&format!("{SMALL}\n{SMALL}\n.3.2..4..1..3.2\n"), &[], 2, "was not written"),
        ("", &[SMALL, "-n", "2"], 2, "not both"),
        (SMALL, &["--per-page", "3"], 2, "1, 2, 4, 6"),
        (SMALL, &["--font", "Cargo.toml"], 2, "--font is for a PDF"),
    ] {
        let run = file.attempt(stdin, &[&["print"], flags, &["-o"]].concat());
        assert!(run.status == status && run.stderr.contains(reason), "{run:?}");
        assert_eq!(file.text(), "old");
    }
    assert!(run(&["print", SMALL, "-o", "sheet.doc"]).stderr.contains(".pdf, .html or .svg"));
}
