//! Files in version 1 of the stored format must open for ever. Add fixtures; never edit one.

use serde_json::{Value, json};
use whydoku::board::{BoxShape, Cell, House, Marks};
use whydoku::format::{from_json, to_json};

use crate::*;

/// Opens a fixture both ways, and checks that writing it again changes nothing.
fn open(name: &str) -> Position {
    let path = format!("{}/tests/fixtures/format-1/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let value: Value = serde_json::from_str(&text).unwrap();
    let position = from_json(&value).unwrap();
    assert_eq!(entry(&text).position, position);
    assert_eq!(entry(format!("{value:#}")).position, position);
    assert_eq!(json!(to_json(&position)), value);
    position
}

#[test]
fn version_1_opens() {
    let second = Cell::new(0, 1);
    assert_eq!(open("classic"), puzzle(LINE).into());
    assert_eq!(open("sukaku").puzzle().domains()[second].len(), 2);

    let jigsaw = open("jigsaw-diagonal").puzzle().clone();
    assert_eq!((jigsaw.title(), jigsaw.geometry().box_shape()), (Some("Fruit \"X\""), None));
    assert_eq!(jigsaw.geometry().cells_of(House::Diagonal(1)).len(), 4);

    let played = open("candidates");
    assert!(played.placed().unwrap()[second].is_some());
    assert!(matches!(played.marks(), Some(Marks::Candidates(_))));

    let jotted = open("notes-tall-boxes");
    assert_eq!(jotted.puzzle().geometry().box_shape(), Some(BoxShape { height: 3, width: 2 }));
    assert!(matches!(jotted.marks(), Some(Marks::Notes(lists)) if lists[second].len() == 2));
}

#[test]
fn a_faulty_key_is_named() {
    for (key, value, expected) in [
        ("format", json!(3), "newer whydoku"),
        ("size", json!(26), "sizes run from 4 to 25"),
        ("givens", json!([1, 2]), "expected 81 cells, found 2"),
        ("givens", json!(vec![10; 81]), "r1c1 holds a digit above 9"),
        ("box", json!([2, 3]), "a box of 9 cells"),
        ("symbols", json!(["a", "a"]), "listed twice"),
        ("thermometers", json!([[1]]), "does not support"),
    ] {
        let mut object = json!(to_json(&puzzle(LINE).into()));
        object[key] = value;
        for message in [from_json(&object).unwrap_err().to_string(), fault(object.to_string())] {
            assert!(message.contains(key) && message.contains(expected), "{message}");
        }
    }
}
