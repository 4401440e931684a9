//! Bad input gets one error that points at the fault.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::*;

#[track_caller]
fn assert_fault(input: impl AsRef<[u8]>, expected: &str) {
    let message = fault(&input);
    assert!(message.contains(expected), "{message}\n{}", String::from_utf8_lossy(input.as_ref()));
}

const PATTERNS: [(&str, &str); 9] = [
    (COMPACT, "X"),
    (COMPACT, "0"),
    (SPACED, "."),
    (BOXED, "0"),
    (FRAMED, "."),
    (TABLE, " "),
    (CSV, ""),
    (CSV, "0"),
    ("[c,c,c,c,c,c,c,c,c],", "0"),
];

#[test]
fn a_row_that_is_a_cell_short_or_long_is_named() {
    for (pattern, blank) in PATTERNS {
        let cells: Vec<_> = pattern.match_indices('c').map(|(at, _)| at).collect();
        let (before, after) = (&pattern[..cells[0]], &pattern[cells[1]..]);
        let gap = &pattern[cells[0] + 1..cells[1]];
        for (changed, found) in
            [(format!("{before}{after}"), 8), (format!("{before}c{gap}1{gap}{after}"), 10)]
        {
            for row in 0..9 {
                let mut rows = rows_of(LINE, pattern, blank);
                rows[row] = rows_of(LINE, &changed, blank).remove(row);
                let message = fault(rows.join("\n"));
                let number = row + 1;
                assert!(message.starts_with(&format!("line {number},")), "{pattern}: {message}");
                assert!(
                    message.ends_with(&format!("9 cells in row {number}, found {found}")),
                    "{pattern}: {message}"
                );
            }
        }
    }
}

#[test]
fn a_missing_or_surplus_row_is_reported() {
    for (pattern, blank) in PATTERNS {
        let rows = rows_of(LINE, pattern, blank);
        assert_fault(rows[..8].join("\n"), "found 8 rows");
        assert_fault([&rows[..], &rows[2..3]].concat().join("\n"), "found 10 rows");
    }
}

#[test]
fn a_stray_mark_is_pointed_at() {
    assert_fault(
        LINE.replacen('7', "x", 1),
        "line 1, column 5: expected a blank or one of 1 to 9 in r1c5",
    );
    assert_fault(grid(SPACED, "0").replacen('1', "l", 1), "line 2, column 7");
    assert_fault(grid(CSV, "").replacen('7', "10", 1), "found `10`");
    assert_fault(grid(CSV, "").replacen('7', "7.5", 1), "found `7.5`");
    assert_fault(grid(CSV, "").replacen('7', "-7", 1), "found `-7`");
    assert_fault(grid(CSV, "").replacen('7', "17", 1), "expected one symbol in r1c5");
    assert_fault(grid(CSV, "").replacen("5,3", "S,E", 1) + ",,,,,,,,", "line 1");
    assert_fault("1234\n3412\n2143\n4325", "line 4, column 4");
}

#[test]
fn a_line_of_the_wrong_length_is_counted() {
    assert_fault(&LINE[..80], "expected 81 cells for a 9x9 grid, found 80");
    assert_fault(format!("{LINE}."), "found 82");
    assert_fault(format!("{},{SOLUTION}", &LINE[1..]), "found 80");
    assert_fault(format!("{LINE} {}", &JIGSAW[1..]), "map of regions");
    assert_fault(format!("{LINE} B{}", &JIGSAW[1..]), "each needs 9");
}

#[test]
fn input_without_a_puzzle_gives_one_error() {
    assert_fault("", "holds none");
    assert_fault("\n# nothing\n", "holds none");
    assert_fault("\nhello there\nhow are you", "line 2, column 1: expected a puzzle");
    assert_fault("{\"level\": 3}", "expected a grid");
    assert_fault("[[1,2,3,4],\n[3,4", "line 2, column 1: expected a bracket");
    assert_fault(JIGSAW, "map of regions");
    assert_fault("1.3\n.2.\n3..", "sizes run from 4 to 25");
    assert_fault(format!("1{}\n", " 0".repeat(35)).repeat(36), "sizes run from 4 to 25");
}

#[test]
fn files_that_are_not_text_are_named() {
    assert_fault(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "damaged or cut short");
    assert_fault(b"\xff\xd8\xff\xe0\0\x10JFIF\0", "damaged or cut short");
    assert_fault(b"\0\0\0\x18ftypheic", "save it as a JPEG");
    assert_fault(b"%PDF-1.7\n", "PDF");
    assert_fault(b"PK\x03\x04\x14\0\0\0", "save the sheet as CSV");
    assert_fault([0; 100], "binary data");
}

#[test]
fn what_fuzzing_found() {
    assert_fault("SAVEFILE:", "expected a saved game");
}

#[test]
fn errors_hold_no_control_characters() {
    let error = read_all(LINE.replacen('7', "\x07", 1)).remove(0).unwrap_err();
    assert_eq!((error.line(), error.column()), (1, 5));
    assert!(!format!("{error}{}", error.excerpt().unwrap()).contains(char::is_control));
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_files_never_panic(
        format in prop::sample::select(Format::ALL),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[-0-9a-z.,|:\\[\\]{}\"#+ \n\té│❤]{0,3}"), 1..5),
    ) {
        let mut bytes = write(format, &[puzzle(LINE).into()]).unwrap().into_bytes();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        prop_assert!(!read_all(bytes).is_empty());
    }
}
