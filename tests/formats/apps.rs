//! The formats of particular programs, and the rules in them that must not be dropped.

use serde_json::{Value, json};
use whydoku::board::{Cell, Digit, DigitSet};

use crate::*;

fn digits(values: &[usize]) -> DigitSet {
    values.iter().filter_map(|&value| Digit::new(value)).collect()
}

fn fpuzzles(extra: Value) -> String {
    let mut object = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    object["grid"][0][0] = json!({ "value": 3, "given": true });
    object.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&object.to_string()))
}

fn sudokupad(extra: &str) -> String {
    let text = format!("{{cs:50,ce:[[{{v:3}},,,],[,,,],[,,,],[,,,{{v:'1'}}]],{extra}}}");
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

#[test]
fn unsupported_rules_are_refused_by_name() {
    for (text, rule) in [
        (fpuzzles(json!({ "nabner": [1] })), "nabner"),
        (sudokupad("ca:[{ce:[[0,0],[0,1]],v:'5',unique:f}]"), "may repeat"),
        (format!("{{\"grid\": \"{LINE}\", \"cages\": [[1, 2]]}}"), "killer cages"),
        (format!("https://www.sudokuwiki.org/killersudoku.htm?bd={LINE}"), "killer"),
    ] {
        assert!(fault(&text).contains(rule), "{}", fault(&text));
    }
    assert!(entry(format!("Killer 12\n{LINE}")).notes[0].contains("not applied"));
}

#[test]
fn diagonals_are_kept() {
    for (text, houses) in [
        (fpuzzles(json!({ "diagonal+": true, "antiking": false, "arrow": [] })), 1),
        (sudokupad("l:[{wp:[[0,0],[4,4]]},{wp:[[0,4],[4,0]]}]"), 2),
        ("2x2x:3o".into(), 2),
        ("https://example.org/js/solo.html#2x2xdb%3A3o".into(), 2),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={LINE}"), 2),
    ] {
        assert_eq!(puzzle(&text).geometry().extra_houses().len(), houses, "{text}");
    }
}

#[test]
fn links_survive_escaping_and_say_when_they_hold_nothing() {
    let link = write(Format::Fpuzzles, &[puzzle(LINE).into()]).unwrap();
    let (address, payload) = link.trim().split_once('=').unwrap();
    assert!(payload.starts_with("N4Ig") && payload.contains('+'));
    for text in [
        format!("{address}={}", payload.replace('+', "%2B").replace('/', "%2F")),
        format!("{address}={}", payload.replace('+', " ")),
        format!("See [this](https://sudokupad.app/fpuzzles{payload}) please"),
        format!("https://sudokupad.app/?puzzleid=fpuz{payload}"),
        payload.into(),
    ] {
        assert_eq!(outline(text), [LINE]);
    }
    assert!(fault(&link[..200]).contains("cut short"));
    assert!(fault("https://sudokupad.app/a1b2c3d4").contains("offline"));
    assert!(fault("https://f-puzzles.com/?id=abcd").contains("offline"));
    assert!(fault("3x3#123456").contains("seed"));
    assert_eq!(
        outline(format!("https://sudokuexchange.com/play/?s={}U1", "o".repeat(12) + "U")),
        [format!("{:.>81}", "1")]
    );
}

#[test]
fn a_saved_solo_game_is_its_puzzle() {
    let text = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :3:2x2\nDESC    :4:a3m1\nNSTATES :1:1\n";
    assert_eq!(outline(text), [".3.............1"]);
}

#[test]
fn a_hodoku_line_keeps_givens_digits_and_candidates_apart() {
    let position = entry(format!(":0000:x:53+4{}:214::", &LINE[3..])).position;
    assert_eq!(*position.puzzle(), puzzle(LINE));
    assert_eq!(position.placed().unwrap().entries().count(), 1);
    let lists = position.marks().unwrap().lists();
    assert_eq!(
        [lists[Cell::new(0, 3)], lists[Cell::new(0, 5)]],
        [digits(&[6]), digits(&[2, 6, 8])]
    );
    assert!(fault(format!(":0000:x:{LINE}:21::")).contains("column 91"));
}

#[test]
fn opensudoku_notes_may_be_lists() {
    let cells = format!("7|-|0|0|1,4,|1|2|-|1|{}", "0|-|1|".repeat(78));
    let position = entry(format!("<opensudoku version='2'><folder name='A &amp; B'><game data='version: 1&#10;{cells}'/></folder></opensudoku>")).position;
    assert_eq!(position.puzzle().title(), Some("A & B"));
    assert_eq!(position.marks().unwrap().lists()[Cell::new(0, 1)], digits(&[1, 4]));
    assert_eq!(position.placed().unwrap()[Cell::new(0, 2)], Digit::new(2));
}

#[test]
fn from_leaves_other_formats_unread() {
    let reads = |format| read_with(LINE, |options| options.from = Some(format))[0].is_ok();
    assert_eq!(
        [Format::Line, Format::Solo, Format::Json, Format::Grid].map(reads),
        [true, false, false, false]
    );
}
