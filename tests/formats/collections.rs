//! Many puzzles in one input.

use std::io::Read;

use crate::*;

fn reversed() -> String {
    LINE.chars().rev().collect()
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_read() {
    for bad in [&LINE[..70], "12345", "not a puzzle", &LINE.replacen('5', "z", 1)] {
        for before in 1..5 {
            let found = outline(format!("{}{bad}\n{LINE}\n", format!("{LINE}\n").repeat(before)));
            assert_eq!(found.len(), before + 2, "{found:#?}");
            assert!(found[before].starts_with(&format!("line {},", before + 1)), "{found:#?}");
            assert_eq!(found[before + 1], LINE);
        }
    }
}

#[test]
fn short_lines_that_add_up_to_a_puzzle_do_not_hide_in_a_run() {
    let found =
        outline(format!("{LINE}\n{LINE}\n{LINE}\n{}\n{}\n{LINE}\n", &LINE[..40], &LINE[41..]));
    assert!(found[3].starts_with("line 4,"), "{found:#?}");
    assert_eq!(found.iter().filter(|&line| line == LINE).count(), 4, "{found:#?}");
}

#[test]
fn reading_over_an_old_entry_leaves_nothing_of_it() {
    let text = format!("{LINE}\n{LINE}\n{LINE}\n{}\n", reversed());
    let expected = format!("{:?}", read_all(&text)[3].as_ref().unwrap());
    let puzzle = || LINE.parse::<Puzzle>().unwrap();
    let with = |position: Position| {
        let mut entry = entry(grid(COMPACT, "0"));
        entry.notes.push("a note".into());
        (entry.position, entry.givens_are_certain, entry.boxes_are_assumed) =
            (position, false, true);
        entry
    };
    let diagonal = puzzle().geometry().clone().with_diagonals().unwrap();
    let olds = [
        (puzzle().into(), true),
        (puzzle().with_title("Old").into(), false),
        (puzzle().with_allowed(puzzle().domains()).unwrap().into(), false),
        (puzzle().with_geometry(diagonal).unwrap().into(), false),
        (LINE.replacen('.', "+4", 1).parse().unwrap(), false),
        ("1...............".parse().unwrap(), false),
    ];
    for (old, is_reused) in olds {
        let (mut entry, mut reader) = (with(old), Reader::new(text.as_bytes(), Default::default()));
        reader.nth(2).unwrap().unwrap();
        assert_eq!(reader.read_over(&mut entry), is_reused, "{entry:?}");
        let read = if is_reused { entry } else { reader.next().unwrap().unwrap() };
        assert_eq!(format!("{read:?}"), expected);
        assert!(reader.next().is_none());
    }
}

#[test]
fn a_bad_grid_is_reported_and_the_rest_are_read() {
    let good = grid(COMPACT, "0");
    for bad in [good.replacen("195", "19", 1), good[10..].to_owned(), good[70..].to_owned()] {
        for gap in ["\n", "Grid 02\n"] {
            let found = outline([&*good, &bad, &good].join(gap));
            assert!(
                matches!(&found[..], [a, error, b] if a == LINE && b == LINE && error.starts_with("line 1")),
                "{found:#?}"
            );
        }
    }
    let found = outline(format!("{{\"p\":\"{LINE}\"}}\n{{\"p\":\"53\n{{\"p\":\"{LINE}\"}}\n"));
    assert!(
        matches!(&found[..], [_, error, b] if b == LINE && error.starts_with("line 2")),
        "{found:#?}"
    );
}

#[test]
fn grids_follow_each_other_with_or_without_a_gap() {
    for (pattern, blank, gap) in [
        (COMPACT, "0", ""),
        (BOXED, ".", "\n"),
        (CSV, "", ""),
        (CSV, "", "\n"),
        (CSV, "", ",,,,,,,,\n"),
        (TABLE, " ", "\n"),
        (SPACED, "0", "=====\n"),
    ] {
        let lines = [LINE.to_owned(), reversed()].into_iter().cycle().take(30).collect::<Vec<_>>();
        let grids: Vec<_> =
            lines.iter().map(|line| rows_of(line, pattern, blank).join("\n") + "\n").collect();
        assert_eq!(outline(grids.join(gap)), lines, "{pattern} {gap}");
    }
}

#[test]
fn titles_and_line_numbers_stay_with_their_puzzles() {
    let text: String = (1..=4).map(|number| format!("Puzzle {number}\n{LINE}\n")).collect();
    for (number, entry) in (1..).zip(read_all(text)) {
        let entry = entry.unwrap();
        assert_eq!(
            (entry.line, entry.position.puzzle().title()),
            (2 * number, Some(&*format!("Puzzle {number}")))
        );
    }
}

#[test]
fn a_solution_after_its_puzzle_is_not_another_puzzle() {
    assert_eq!(outline(format!("{LINE}\n{SOLUTION}\n").repeat(3)), [LINE; 3]);
    assert_eq!(outline(format!("{SOLUTION}\n").repeat(3)), [SOLUTION; 3]);
}

#[test]
fn a_long_run_of_lines_misses_no_rule() {
    let run = format!("{LINE} 1.2\r\n").repeat(5);
    let entries = read_all(format!("{run}{LINE} {JIGSAW}\n{run}"));
    let is_classic = |entry: &Result<Entry, _>| {
        entry.as_ref().unwrap().position.puzzle().geometry().is_classic()
    };
    assert_eq!(
        entries.iter().map(is_classic).collect::<Vec<_>>(),
        (0..11).map(|at| at != 5).collect::<Vec<_>>()
    );
    let diagonal = read_with(run, |options| options.diagonal = true);
    assert!(!diagonal.iter().any(is_classic));
}

#[test]
fn lines_of_sixteen_are_small_puzzles_or_one_large_one() {
    assert_eq!(outline("1..4.4....1.2..3\n".repeat(16)).len(), 16);
    assert_eq!(outline("1..4.4....1.2..3 2.5\n".repeat(20)), ["1..4.4....1.2..3"; 20]);
    assert_eq!(
        outline(format!("{:?}", [[1, 0, 0, 4, 0, 4, 0, 0, 0, 0, 1, 0, 2, 0, 0, 3]; 16])).len(),
        16
    );
    let large: String =
        (0..16).map(|row| format!("{:.<16}\n", &"123456789ABCDEFG"[row..=row])).collect();
    assert_eq!(entry(large).position.puzzle().size(), 16);
}

#[test]
fn endless_input_streams() {
    struct Endless(std::iter::Cycle<std::vec::IntoIter<u8>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            // Short reads split line endings and characters.
            Ok(buffer.iter_mut().take(7).zip(&mut self.0).map(|(slot, byte)| *slot = byte).count())
        }
    }
    for text in [format!("{LINE}\r\n"), grid(BOXED, "·"), format!("{{“p”: “{LINE}”}}\n")] {
        let reader =
            Reader::new(Endless(text.into_bytes().into_iter().cycle()), ReadOptions::default());
        assert!(
            reader
                .take(200)
                .all(|entry| *entry.unwrap().position.puzzle().givens() == *puzzle(LINE).givens())
        );
    }
}

#[test]
fn a_large_array_keeps_its_order() {
    let flat = |line: &str| {
        format!("{:?}", line.bytes().map(|byte| byte.saturating_sub(b'0')).collect::<Vec<_>>())
    };
    let lines: Vec<_> =
        [LINE.to_owned(), reversed(), reversed()].into_iter().cycle().take(2600).collect();
    let items: Vec<_> = lines.iter().map(|line| flat(line)).collect();
    assert_eq!(outline(format!("{{\"puzzles\": [{}]}}", items.join(","))), lines);
}

#[test]
fn every_format_can_be_pasted_among_other_text() {
    let played: Position = format!(":0000:x:53+4{}:::", &LINE[3..]).parse().unwrap();
    for &format in Format::ALL {
        let text = write(format, std::slice::from_ref(&played)).unwrap();
        let pasted = format!("```\n{text}```\nThanks!\n\n{}", text.replace('\n', "\n\n"));
        let expected = outline(text).remove(0);
        assert_eq!(outline(pasted), [&*expected; 2], "{format}");
    }
}
