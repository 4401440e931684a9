//! Other people's files, read where they lie.

use serde_json::{Value, json};
use whydoku::board::{Geometry, PerCell};
use whydoku::format::{Entry, to_json};
use whydoku::search::Solver;

use crate::read_all;

fn shared(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../shared/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The first way in which a file's reading differs from the manifest's.
fn compare(expected: &Value) -> Result<(), String> {
    let results =
        read_all(shared(&format!("formats/files/{}", expected["file"].as_str().unwrap())));
    let entries: Vec<Entry> =
        results.into_iter().collect::<Result<_, _>>().map_err(|e| e.to_string())?;
    let position = &entries[0].position;
    let (puzzle, stored) = (position.puzzle(), json!(to_json(position)));
    let lists =
        ["candidates", "allowed"].map(|key| &stored[key]).into_iter().find(|l| !l.is_null());
    if let Some(labels) = expected["regions"].as_array() {
        let geometry = Geometry::jigsaw(&PerCell::new(labels.clone()).unwrap()).unwrap();
        assert_eq!(*puzzle.geometry(), geometry, "{}", expected["file"]);
    }
    let found = [
        ("solution_count", json!(Solver::new().count(puzzle, 1000).found())),
        ("puzzles", json!(entries.len())),
        ("size", stored["size"].clone()),
        ("first_givens", stored["givens"].clone()),
        ("placed", stored["placed"].clone()),
        ("box_rows_cols", stored["box"].clone()),
        ("candidates", json!(lists)),
        ("symbols", json!(puzzle.symbols().as_slice().concat())),
        ("diagonals", json!(puzzle.geometry().extra_houses().len() == 2)),
    ];
    match found.iter().find(|(key, value)| !expected[key].is_null() && expected[key] != *value) {
        Some((key, value)) => Err(format!("{key} is {value}, not {}", expected[key])),
        None => Ok(()),
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_file_reads_as_the_manifest_says() {
    let manifest: Vec<Value> = serde_json::from_slice(&shared("formats/manifest.json")).unwrap();
    let fault =
        |file: &Value| compare(file).err().map(|fault| format!("{}: {fault}", file["file"]));
    let faults: Vec<_> = manifest.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(manifest.len(), 71);
}

#[test]
#[ignore = "needs ../shared"]
fn every_collection_reads_in_full() {
    for (path, count) in [
        ("cases/jutge-1.in", 1),
        ("cases/jutge-2.out", 2),
        ("cases/verdicts.txt", 13),
        ("puzzles/16x16.txt", 40),
        ("puzzles/17-clue.txt", 49_158),
        ("puzzles/25x25.txt", 5),
        ("puzzles/euler96.txt", 50),
        ("puzzles/rated.txt", 5_232),
        ("puzzles/tdoku-counts.txt", 43),
        ("puzzles/top1465.txt", 1_465),
        ("cases/learner.txt", 3),
        ("puzzles/reglib-1.3.txt", 1_112),
    ] {
        let entries: Result<Vec<_>, _> = read_all(shared(path)).into_iter().collect();
        assert_eq!(entries.map(|entries| entries.len()), Ok(count), "{path}");
    }
}
