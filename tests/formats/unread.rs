//! What may be a rule is applied, refused by name or left unread, and what is harmless passes.

use serde_json::{Value, json};
use whydoku::board::{BoxShape, Cell, Digit, Geometry};
use whydoku::format::to_json;

use crate::*;

fn with(mut object: Value, extra: Value) -> String {
    object.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    object.to_string()
}

fn empty_cells() -> Value {
    json!(vec![vec![json!({}); 9]; 9])
}

fn fpuzzles(extra: Value) -> String {
    with(json!({ "size": 9, "grid": empty_cells() }), extra)
}

/// The 3x3 square at this corner, as rows and columns from 0.
fn square(top: usize, left: usize) -> Vec<[usize; 2]> {
    (0..9).map(|at| [top + at / 3, left + at % 3]).collect()
}

fn boxes() -> Vec<Vec<[usize; 2]>> {
    (0..9).map(|at| square(at / 3 * 3, at % 3 * 3)).collect()
}

fn windows() -> Vec<Vec<[usize; 2]>> {
    vec![square(1, 1), square(1, 5), square(5, 1), square(5, 5)]
}

fn sudokupad(extra: Value) -> String {
    with(json!({ "cellSize": 50, "cells": empty_cells(), "regions": boxes() }), extra)
}

fn stored(extra: Value) -> String {
    with(json!(to_json(&puzzle(LINE).into())), extra)
}

fn foreign(extra: Value) -> String {
    with(json!({ "board": LINE }), extra)
}

fn rows(line: &str) -> Vec<Vec<u32>> {
    let digits: Vec<_> = line.chars().map(|c| c.to_digit(10).unwrap_or(0)).collect();
    digits.chunks(9).map(<[_]>::to_vec).collect()
}

fn ipuz(kind: &str, extra: Value) -> String {
    let kind = format!("http://ipuz.org/sudoku{kind}#1");
    with(json!({ "version": "http://ipuz.org/v2", "kind": [kind], "puzzle": rows(LINE) }), extra)
}

#[track_caller]
fn unread(text: &str) -> Vec<String> {
    entry(text).position.puzzle().unread().to_vec()
}

#[track_caller]
fn geometry(text: &str) -> Geometry {
    assert_eq!(unread(text), [""; 0]);
    puzzle(text).geometry().clone()
}

/// Checks each line of the two texts as the rules of a puzzle with this data.
#[track_caller]
fn assert_sorted(data: Value, harmless: &str, rules: &str) {
    let is_unread = |prose: &&str| {
        let data = with(data.clone(), json!({ "ruleset": prose.trim() }));
        !unread(&fpuzzles(data.parse().unwrap())).is_empty()
    };
    let warned: Vec<_> = harmless.lines().filter(is_unread).collect();
    let dropped: Vec<_> = rules.lines().filter(|prose| !is_unread(prose)).collect();
    assert!(warned.is_empty() && dropped.is_empty(), "warned {warned:#?}\ndropped {dropped:#?}");
}

#[test]
fn prose_is_unread_unless_every_word_is_harmless() {
    let harmless = "Normal sudoku rules apply. And that's it!
        Standard 9x9 Sudoku.
        The usual rules hold.
        Classic sudoku, nothing more.
        Just a plain classic today, no tricks.
        Rules: normal.
        Fill the grid so that every row, column and 3×3 box contains the digits 1 to 9.
        Place the digits 1 - 9 once each in every row/column/box.
        Normal sudoku rules apply (i.e. place 1-9, once each, into every row, column and region).
        Each of the nine 3 x 3 blocks, each row and each column holds the numbers one to nine.
        No digit may appear more than once in any row, column, or box.
        The same number can't appear twice in the same row, column or box.
        Digits cannot repeat in a row. Digits cannot repeat in a column. Each box has 1–9.
        Enter a number between 1 and 9 in each empty cell, without repeats in rows, columns or boxes.
        1. Normal sudoku rules apply. 2. Have fun!
        Normal sudoku rules apply. No cages or arrows today.
        No thermos, arrows or killer cages.
        There are no other constraints.
        This is not a killer sudoku.
        Anti-knight does not apply.
        Classic sudoku with no extra rules; no guessing is required.
        Normal rules apply, good luck and enjoy!
        Set by Ada Quill. Thanks to Bo and Cy for testing.
        Watch the video: https://example.org/watch?v=1
        Happy birthday, Marta!
        Congratulations, you solved it!
        The puzzle has a unique solution.
        Difficulty: 3 stars
        Se aplican las reglas normales del sudoku.
        S'apliquen les regles normals del sudoku.
        Les règles classiques du sudoku s'appliquent.
        Es gelten die üblichen Sudoku-Regeln. Viel Spaß!
        Si applicano le normali regole del sudoku.
        Обычные правила судоку.";
    let rules = "Normal sudoku rules do not apply.
        Normal sudoku rules apply to rows and columns only.
        Place 1-9 once in every row and column.
        Digits may repeat in boxes.
        Digits may repeat in a box, not in a row.
        Boxes need not contain every digit.
        Digits in the same cell of each box cannot repeat.
        Place the digits 0-8 in every row, column and box.
        Place 1-8 in every row, column and box.
        Each box is a magic square.
        Normal sudoku. Row 1 contains 9 in column 2.
        Normal sudoku rules apply and both diagonals contain 1-9.
        Each of the two long corner-to-corner lines also has 1 to 9 once.
        No digit repeats in the four 3x3 areas that lie one cell in from each corner.
        The four 3x3 areas also contain 1-9.
        Every 2x2 square contains different digits.
        Shaded cells contain 1-9.
        Irregular sudoku rules apply.
        Normal killer sudoku rules apply.
        Sudoku X
        No consecutive digits.
        No knight's move.
        No even digits in box 5.
        No boxes.
        No cages, just thermos.
        No cages but the diagonals count.
        Cages are not shown.
        Have fun, and mind that neighbours differ by 2 or more.
        Set by Ada, with odd digits in the corners.
        Thanks to the knight, equal digits keep apart.
        r1c1 > r1c2
        See the rules at https://example.org/rules
        Las diagonales también contienen del 1 al 9.
        Die Regeln gelten nicht.
        对角线上的数字不能重复";
    assert_sorted(json!({}), harmless, rules);
}

#[test]
fn prose_is_sorted_as_setters_write_it() {
    let harmless = "Normal Sudoku rules apply: place the digits 1-9 once each in every row, column and 3x3 box.
        Normal 9x9 sudoku rules apply
        NORMAL SUDOKU RULES APPLY!!!
        Standard sudoku rules.
        Fill each row, column, and 3x3 box with the digits 1 to 9 such that no digit repeats.
        Every row, column and box must contain a complete set of the digits 1-9.
        Insert a digit from 1 to 9 into each cell so that no digit repeats in any row, column, or bold region.
        Each row, column and box contains each of the numbers 1 through 9 exactly one time.
        Write a single number from 1 to 9 in each cell such that each number appears exactly once in every row, column, and bolded 3×3 region.
        Digits may not repeat within a row, column or box.
        It's just a classic sudoku :)
        Classic. No variants, no cages, no thermos.
        There are no cages in this puzzle.
        No additional rules.
        No special rules today!
        This one is on the harder side, good luck!
        Solution checking is enabled.
        This is my first puzzle, feedback welcome.
        I hope you enjoy this one as much as I enjoyed setting it.
        You may need an X-Wing or a swordfish.
        No bifurcation needed, it can be solved with logic alone.
        Solve video: https://youtu.be/abc123
        A walkthrough is available on my YouTube channel.
        Estimated solving time: 15 minutes.
        Well done! You have solved the puzzle.
        Thanks for solving!
        Puzzle by J. Doe, 2024.
        © 2024 Quill Puzzles. All rights reserved.
        Part 3 of my Tuesday series.
        Have fun 😀
        Find more puzzles like this at example.com
        Normal rules (ie each row, column and box has 1, 2, 3, 4, 5, 6, 7, 8 and 9).
        <b>Normal sudoku rules apply.</b><br>Enjoy!
        Normal sudoku rules apply. Given digits are in black.";
    let rules = "Digits along a thermometer increase from the bulb.
        Normal sudoku rules apply, and the main diagonals may not repeat digits.
        Normal sudoku rules apply, except in box 5.
        Normal sudoku rules almost apply.
        One of the given digits is wrong.
        One given is a liar.
        All the givens are correct but one.
        The centre cells of the boxes contain 1-9.
        Digits in a row may not be in the same column as their value.
        No digit may be in its own row number.
        Every row contains 1-9 in order.
        The first row is the same as the first column.
        Each row and column and box contains one digit twice.
        Rows and columns contain 1-9, boxes do not.
        The grid wraps around.
        A box has one digit from 1, 2, 3, one digit from 4, 5, 6 and one digit from 7, 8, 9.
        The solution is symmetric.
        The set of corners is prime.
        The solution is made of dominoes that are all different.
        Opposite cells add to 10.
        5 is never next to 6.
        No 1 is next to a 9.
        Good luck finding the hidden killer cages!
        There are no given regions: find them yourself.
        Cages have no repeats.
        No repeats on diagonals.
        No diagonal repeats.
        Colour the grid so that no 2x2 is one colour.
        Two digits share a cell in each row, column and box.
        Place each digit twice in every row, column and box.";
    assert_sorted(json!({}), harmless, rules);
}

#[test]
fn a_caption_is_prose_and_a_title_is_not() {
    let drawn =
        |text| unread(&fpuzzles(json!({ "text": [{ "cells": ["R10C5"], "value": text }] })));
    let grid = rows(LINE).iter().map(|row| format!("{row:?}\n")).collect::<String>();
    let above = |text| format!("{text}\n{}", grid.replace(['[', ']', ','], ""));
    let rule = "Both diagonals also contain the digits 1 to 9.";
    assert_eq!([drawn(rule), unread(&above(rule))], [[rule]; 2]);
    assert_eq!(drawn("Normal sudoku rules apply"), [""; 0]);
    assert_eq!(drawn("1 2"), ["marks drawn on the grid"]);
    for title in ["A Knight at the Opera", "Why can't I choose between these two cells?"] {
        assert_eq!(unread(&above(title)), [""; 0]);
    }
    let asked = read_with(above(rule), |options| options.diagonal = true).remove(0);
    assert!(asked.unwrap().position.puzzle().unread().is_empty());
}

#[test]
fn an_fpuzzles_link_carries_every_kind_of_unread() {
    let mut shaded = empty_cells();
    shaded[0][0] = json!({ "c": "#A8A8A8" });
    for text in [
        fpuzzles(json!({ "grid": shaded })),
        fpuzzles(json!({ "circle": [{ "cells": ["R1C1"] }], "line": [{ "lines": [] }] })),
        stored(json!({ "wrap": true })),
        ipuz("/greaterthansudoku", json!({})),
    ] {
        let link = write(Format::Fpuzzles, &[entry(&text).position]).unwrap();
        assert!(!unread(&text).is_empty() && unread(&link) == unread(&text), "{text}");
    }
}

#[test]
fn prose_may_state_the_rules_that_the_data_has() {
    let both = "Digits cannot repeat along the two main diagonals.
        Each of the two long corner-to-corner lines also has 1 to 9 once.
        Sudoku X";
    let others = "Digits may repeat along the marked diagonals.
        Digits cannot repeat on any diagonal.
        Each diagonal contains only three different digits.";
    assert_sorted(json!({ "diagonal+": true, "diagonal-": true }), both, others);
    let one = "Digits do not repeat on the marked diagonal (in blue).
        The positive diagonal contains 1-9.";
    assert_sorted(json!({ "diagonal+": true }), one, both);
    let name = |[row, col]: [usize; 2]| Cell::new(row, col).to_string();
    let region = |cells: Vec<_>| json!({ "cells": Vec::from_iter(cells.into_iter().map(name)) });
    assert_sorted(
        json!({ "extraregion": Vec::from_iter(windows().into_iter().map(region)) }),
        "Windoku\nThe four grey 3x3 regions also contain the digits 1 through 9.",
        "Grey cells are even.\nThe five grey regions contain 1-9.",
    );
}

#[test]
fn what_is_unread_is_quoted_bounded_and_kept() {
    let rule = "Cells a camel's leap apart differ.";
    let prose = json!(["Normal sudoku rules apply.", rule]);
    for text in [
        fpuzzles(json!({ "ruleset": format!("Normal sudoku rules apply. {rule} Enjoy!") })),
        fpuzzles(json!({ "cage": [{ "value": format!("rules: {rule}") }] })),
        sudokupad(json!({ "metadata": { "rules": prose } })),
        stored(json!({ "rules": prose })),
        foreign(json!({ "meta": { "description": format!("From Monday's paper. {rule}") } })),
        ipuz("", json!({ "intro": rule })),
    ] {
        assert_eq!(unread(&text), [rule], "{text}");
        for format in [Format::Json, Format::Fpuzzles] {
            assert_eq!(unread(&write(format, &[entry(&text).position]).unwrap()), [rule]);
        }
        let ignored = read_with(&text, |options| options.ignore_unread = true).remove(0);
        assert!(ignored.unwrap().position.puzzle().unread().is_empty());
    }
    let many: String = (0..100).map(|n| format!("Zig {n} \u{1b}{}. ", "zag".repeat(300))).collect();
    let kept = unread(&stored(json!({ "rules": many })));
    assert_eq!(kept.len(), 32);
    assert!(kept.iter().all(|text| text.len() == 500 && !text.contains('\u{1b}')));
}

#[test]
fn keys_are_metadata_or_unread() {
    let metadata = json!({
        "author": "Ada", "createdAt": "2024-05-01", "puzzle_id": 7, "difficulty": "hard",
        "source": "https://example.org", "videos": [{ "url": "x" }], "tags": ["daily"],
        "description": "A gentle one for the train.", "settings": { "dark": true },
        "type": "classic", "xv": [], "disjoint": false,
    });
    for make in [stored, foreign, fpuzzles, sudokupad, |extra| ipuz("", extra)] {
        assert_eq!(unread(&make(metadata.clone())), [""; 0]);
        for (key, value) in [
            ("constraints", json!([{ "type": "sum", "cells": [[1, 1], [1, 2]] }])),
            ("parity", json!([{ "row": 1, "col": 1 }])),
            ("stripes", json!(["r1c1", "r2c2"])),
            ("ponds", json!([[0, 1], [0, 2], [3, 3], [4, 4]])),
            ("toroidal", json!(true)),
            ("edgeClues", json!([{ "cells": ["r1c1", "r1c2"], "value": 5 }])),
            ("extraRegions", json!([square(1, 1)])),
            ("shaded", json!(rows(&"100".repeat(27)))),
        ] {
            let found = unread(&make(json!({ key: value })));
            assert!(found.len() == 1 && found[0].contains(key), "{key}: {found:?}");
        }
    }
    let of_an_app = json!({ "ok": true, "mode": "zen", "lives": 3, "locked": vec![true; 81] });
    assert_eq!(unread(&foreign(of_an_app)), [""; 0]);
    assert_eq!(unread(&stored(json!({ "wrap": true }))), ["\"wrap\": true"]);
    let listed = stored(json!({ "rules": ["classic", "diagonal"] }));
    assert_eq!(geometry(&listed), Geometry::classic().with_diagonals().unwrap());
}

#[test]
fn shading_and_drawings_are_unread_unless_they_show_houses() {
    let shaded = |cells: &[[usize; 2]], colour: &str| {
        let mut grid = empty_cells();
        cells.iter().for_each(|&[row, col]| grid[row][col] = json!({ "c": colour }));
        unread(&fpuzzles(json!({ "grid": grid })))
    };
    assert_eq!(shaded(&[[0, 0], [4, 5]], "#A8A8A8"), ["shading in r1c1 r5c6"]);
    assert_eq!(shaded(&square(1, 1), "#A8A8A8").len(), 1);
    assert!(shaded(&square(3, 3), "#A8A8A8").is_empty() && shaded(&[[0, 0]], "#FFFFFF").is_empty());

    let underlay = |[row, col]: [usize; 2]| {
        let center = [row as f64 + 0.5, col as f64 + 0.5];
        json!({ "center": center, "width": 1, "height": 1, "backgroundColor": "#ccc" })
    };
    let underlays = square(1, 1).into_iter().map(underlay).collect::<Value>();
    let cages = json!([{ "cells": square(1, 1), "unique": true }]);
    let walls = json!([{ "wayPoints": [[0, 3], [3, 3], [3, 0]] }]);
    let shown = json!({ "underlays": underlays, "cages": cages, "lines": walls });
    assert_eq!(geometry(&sudokupad(shown)).extra_houses().len(), 1);
    for text in [
        sudokupad(json!({ "underlays": underlays })),
        sudokupad(json!({ "overlays": [{ "center": [1, 0.5], "text": "?" }] })),
        sudokupad(json!({ "lines": [{ "wayPoints": [[0.5, 0.5], [2.5, 0.5]] }] })),
        sudokupad(json!({ "lines": [{ "wayPoints": [[0, 1], [2, 1]], "thickness": 6 }] })),
        fpuzzles(json!({ "circle": [{ "cells": ["R1C1"] }] })),
        fpuzzles(json!({ "cage": [{ "cells": ["R1C1"], "value": "A" }] })),
    ] {
        assert_eq!(unread(&text).len(), 1, "{text}");
    }
}

#[test]
fn sudokupad_and_fpuzzles_are_read_as_they_mean_it() {
    let (classic, windoku) = (Geometry::classic(), Geometry::classic().with_windows().unwrap());
    let latin = Geometry::boxed(BoxShape { height: 1, width: 9 }).unwrap();
    let house = |cells| json!({ "cells": cells, "sum": 45, "unique": true });
    let message = json!({
        "cells": ["R1C1"], "value": "msgcorrect: Odd one!", "fontC": "#0000", "outlineC": "#00000000",
    });
    let unboxed = |rules| {
        json!({ "cellSize": 50, "cells": empty_cells(), "metadata": { "rules": rules } })
            .to_string()
    };
    for (text, expected) in [
        (sudokupad(json!({ "cages": [{ "cells": square(1, 1), "unique": false }] })), &classic),
        (
            sudokupad(json!({ "cages": Value::from_iter(windows().into_iter().map(house)) })),
            &windoku,
        ),
        (sudokupad(json!({ "regions": ([boxes(), windows()].concat()) })), &windoku),
        (sudokupad(json!({ "regions": ([windows(), boxes()].concat()) })), &windoku),
        (sudokupad(json!({ "regions": [] })), &latin),
        (unboxed("Place 1-9 once in every row and column. There are no boxes."), &latin),
        (unboxed("Normal sudoku rules apply."), &classic),
        (fpuzzles(json!({ "cage": [message] })), &classic),
    ] {
        assert_eq!(geometry(&text), *expected, "{text}");
    }
    let summed = json!({ "cages": [{ "cells": square(1, 1), "value": "45", "unique": false }] });
    assert!(fault(sudokupad(summed)).contains("may repeat"));

    let mut cells = empty_cells();
    (cells[0][0], cells[0][1]) = (json!({ "value": 1 }), json!({ "value": 2, "given": false }));
    let position = entry(sudokupad(json!({ "cells": cells }))).position;
    assert_eq!(position.puzzle().givens().entries().count(), 1);
    assert_eq!(position.placed().unwrap()[Cell::new(0, 1)], Digit::new(2));

    let link = write(Format::Fpuzzles, &[puzzle(LINE).into()]).unwrap();
    let payload = link.split_once('=').unwrap().1;
    assert_eq!(outline(format!("https://example.org/sudocle/fpuzzles{payload}")), [LINE]);
}

#[test]
fn sudokupads_short_notation_has_bare_colours_and_single_quotes() {
    let short = |rest: &str| {
        let rows = ["[,,,,,,,,]"; 9].join(",");
        format!("{{cs:50,ce:[{rows}],re:{},{rest}}}", json!(boxes()))
    };
    let margins = "u:[{class:'board-position',c2:'#FFFFFF00',ct:[4.5,4.5],w:9,h:9}]";
    assert_eq!(geometry(&short(&format!("{margins},vd:[{{t:'Wow',d:9}}]"))), Geometry::classic());
    let dot = short("o:[{ct:[4.5,3],c1:#0,c2:#F,r:t}],ca:[{v:'rules: Mind the dot\\'s sides.'}]");
    assert_eq!(unread(&dot), ["Mind the dot's sides."]);
}

#[test]
fn ipuz_has_the_houses_of_its_kinds_and_zones() {
    let (classic, windoku) = (Geometry::classic(), Geometry::classic().with_windows().unwrap());
    let latin = Geometry::boxed(BoxShape { height: 1, width: 9 }).unwrap();
    let rects = |first: usize| {
        let rect = |(col, row)| json!({ "rect": [col, row, col + 2, row + 2] });
        let (near, far) = (first + 1, first + 5);
        json!({ "zones": ([(near, near), (far, near), (near, far), (far, far)].map(rect)) })
    };
    let jigsaw = |first: usize| {
        let cells =
            |label| JIGSAW.match_indices(label).map(|(at, _)| [at % 9 + first, at / 9 + first]);
        let zone = |label| json!({ "cells": Vec::from_iter(cells(label)) });
        json!({ "zones": Value::from_iter(('A'..='I').map(zone)) })
    };
    let irregular = puzzle(&format!("{LINE} {JIGSAW}")).geometry().clone();
    for (text, expected) in [
        (format!("ipuz({})", ipuz("", json!({}))), &classic),
        (ipuz("/diagonalsudoku", json!({})), &classic.with_diagonals().unwrap()),
        (ipuz("/hypersudoku", json!({})), &windoku),
        (ipuz("/hypersudoku", rects(1)), &windoku),
        (ipuz("", rects(0)), &windoku),
        (ipuz("/latinsquare", json!({})), &latin),
        (ipuz("", json!({ "boxes": false })), &latin),
        (ipuz("/jigsawsudoku", jigsaw(0)), &irregular),
        (ipuz("/jigsawsudoku", jigsaw(1)), &irregular),
    ] {
        assert_eq!(geometry(&text), *expected, "{text}");
        assert_eq!(outline(text), [LINE]);
    }
    assert!(unread(&ipuz("/greaterthansudoku", json!({})))[0].contains("greaterthan"));
    assert!(unread(&ipuz("", json!({ "zones": [{ "rect": [3, 3, 5, 5] }] })))[0].contains("zones"));
    assert!(fault(ipuz("/killersudoku", json!({}))).contains("killer cages"));
    assert!(fault(ipuz("", json!({ "cages": [{ "value": 3 }] }))).contains("cells"));
    assert!(fault(ipuz("/jigsawsudoku", json!({}))).contains("zones"));
    assert!(
        fault(ipuz("", json!({ "kind": ["http://ipuz.org/crossword#1"] }))).contains("crossword")
    );
}

#[test]
fn ipuz_keeps_its_symbols_and_the_players_work() {
    let row = |text: &str| Value::from_iter(text.chars().map(String::from));
    let mut saved = json!(["WO##", "####", "####", "####"].map(row));
    saved[0][2] = json!(["R", "D"]);
    let givens = ["W###", "###O", "####", "####"].map(row);
    let extra = json!({ "charset": "WORD", "empty": "#", "puzzle": givens, "saved": saved });
    let position = entry(ipuz("/wordoku", extra)).position;
    assert_eq!(position.puzzle().symbols().as_slice().concat(), "WORD");
    assert_eq!(position.puzzle().givens().entries().count(), 2);
    assert_eq!(position.placed().unwrap()[Cell::new(0, 1)], Digit::new(2));
    assert_eq!(position.marks().unwrap().lists()[Cell::new(0, 2)].len(), 2);
}

#[cfg(feature = "cli")]
#[test]
fn the_commands_own_json_reads_back_with_nothing_unread() {
    let (loose, broken) = (LINE.replace('6', "."), LINE.replacen('.', "1", 1));
    for arguments in [
        &["explain", LINE][..],
        &["explain", &broken],
        &["solve", LINE],
        &["check", LINE],
        &["check", &loose],
        &["check", "--minimize", LINE],
        &["learn", "x-wing"],
    ] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_whydoku"));
        let output = command.args(arguments).arg("--json").output().unwrap().stdout;
        assert_eq!(unread(str::from_utf8(&output).unwrap()), [""; 0], "{arguments:?}");
    }
}

fn shared(path: &str) -> std::path::PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../shared", path].iter().collect()
}

#[test]
#[ignore = "needs ../shared"]
fn a_published_puzzle_with_an_unknown_rule_is_refused_or_has_it_unread() {
    let text = std::fs::read_to_string(shared("variants/traps.jsonl")).unwrap();
    assert_eq!(text.lines().count(), 104);
    for case in text.lines().map(|line| line.parse::<Value>().unwrap()) {
        let results = read_all(case["input"].as_str().unwrap());
        let owns_up = match &results[..] {
            [Ok(entry)] => !entry.position.puzzle().unread().is_empty(),
            refusals => !refusals.is_empty() && refusals.iter().all(Result::is_err),
        };
        assert!(owns_up, "{}", case["name"]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn no_sample_of_a_format_has_anything_unread() {
    let files: Vec<_> = std::fs::read_dir(shared("formats/files")).unwrap().flatten().collect();
    assert_eq!(files.len(), 71);
    for file in files {
        for entry in read_all(std::fs::read(file.path()).unwrap()).into_iter().flatten() {
            assert_eq!(entry.position.puzzle().unread(), [""; 0], "{file:?}");
        }
    }
}

#[test]
fn a_control_character_leaves_no_space_at_the_edge_of_what_is_quoted() {
    let stored = serde_json::json!({"format": 1, "size": 4, "givens": ([0; 16]), "unread": ["\u{1} Odd\u{1}"]});
    let puzzle: whydoku::Puzzle = stored.to_string().parse().unwrap();
    assert_eq!(puzzle.unread(), ["Odd"]);
}
