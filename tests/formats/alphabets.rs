//! Sizes, symbols, boxes and pencil marks: what is inferred is said, and options override it.

use whydoku::board::{BoxShape, Cell, Marks};
use whydoku::format::{MarksKind, push_grid, push_line};

use crate::*;

const SIX: &str = "1....6..4.2..5..3..3..6..1.5..6....4";

fn spelled(line: &str, symbols: [&str; 9]) -> String {
    line.chars()
        .map(|c| c.to_digit(10).map_or(c.to_string(), |digit| symbols[digit as usize - 1].into()))
        .collect()
}

#[test]
fn letters_and_emoji_are_symbols() {
    let letters = ["A", "C", "E", "K", "L", "N", "O", "S", "X"];
    let emoji = ["☀️", "☁️", "❤️", "🍇", "🍋", "🍎", "🐍", "👍🏽", "👨‍👩‍👧"];
    let keycaps = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"];
    let greek = ["α", "β", "γ", "δ", "ε", "ζ", "η", "θ", "ι"];
    for symbols in [letters, emoji, keycaps, greek] {
        let spaced = spelled(&grid(SPACED, "."), symbols);
        for text in
            [spelled(LINE, symbols), spaced.replace(' ', ""), spaced.replace(' ', ","), spaced]
        {
            let Entry { position, notes, .. } = entry(&text);
            assert_eq!(position.puzzle().givens(), puzzle(LINE).givens(), "{text}");
            assert_eq!(position.puzzle().symbols().as_slice(), symbols);
            assert!(notes[0].contains("took the alphabet to be"));
        }
    }
}

#[test]
fn missing_symbols_are_named_by_the_option() {
    let text = "W.O..R..........";
    assert!(entry(text).notes[0].contains("only 3 of the 4"));
    assert!(fault("W . O .\n. . . .\n. . . .\n. . . .").contains("only 2 of the 4"));
    let read = |text| {
        read_with(text, |options| options.symbols = Some("WORD".into())).remove(0).unwrap().position
    };
    assert_eq!(read(text).puzzle().givens(), puzzle("1.2..3..........").givens());
    assert_eq!(read("1.2..3.........."), read(text));
}

#[test]
fn zero_is_a_symbol_only_beside_another_blank() {
    let hex = entry(format!("{:.<256}", "0F"));
    assert_eq!(hex.position.puzzle().symbols().as_slice().concat(), "0123456789ABCDEF");
    assert!(hex.notes[0].contains("0 as a symbol"));
    assert_eq!(outline(format!("{:0<256}", "1F")), [format!("{:.<256}", "1F")]);
    assert_eq!(outline(LINE.replacen('.', "0", 3)), [LINE]);
}

#[test]
fn boxes_are_drawn_stated_or_assumed_aloud() {
    let tall = BoxShape { height: 3, width: 2 };
    let assumed = entry(SIX);
    assert!(assumed.boxes_are_assumed && assumed.notes[0].contains("2 high and 3 wide"));
    let stated = read_with(SIX, |options| options.box_shape = Some(tall)).remove(0).unwrap();
    let drawn = entry("1.|..|.6\n..|4.|2.\n.5|..|3.\n--+--+--\n.3|..|6.\n.1|.5|..\n6.|..|.4");
    for entry in [stated, drawn] {
        assert_eq!(entry.position.puzzle().geometry().box_shape(), Some(tall));
        assert!(entry.notes.is_empty());
    }
    assert!(fault(format!("{:.<49}", "1")).contains("needs regions, or is a Latin square"));
}

#[test]
fn a_map_of_regions_may_stand_on_either_side() {
    let expected =
        read_with(LINE, |options| options.regions = Some(JIGSAW.into())).remove(0).unwrap();
    assert_eq!(expected.position.puzzle().geometry().box_shape(), None);
    let (givens, map) = (grid(SPACED, "0"), rows_of(JIGSAW, SPACED, "").join("\n") + "\n");
    for text in [
        format!("{givens}\nRegions:\n{map}"),
        format!("{map}{givens}"),
        format!("{LINE}\n{JIGSAW}"),
        format!("{JIGSAW},{LINE}"),
        format!("{{\"regions\": \"{JIGSAW}\", \"grid\": \"{LINE}\"}}"),
    ] {
        assert_eq!(entry(text).position, expected.position);
    }
}

#[test]
fn lists_mean_what_their_form_suggests_unless_told() {
    let full = "1 23 23 4\n34 234 1 23\n234 1 234 23\n234 234 234 1";
    let partial = "1 23 23 4\n. . 1 .\n. 1 . .\n. . . 1";
    let sukaku = write(Format::Sukaku, &[full.parse().unwrap()]).unwrap();
    let kind = |text: &str, chosen| {
        let entry = read_with(text, |options| options.marks = chosen).remove(0).unwrap();
        assert_eq!(entry.notes.len(), usize::from(chosen.is_none()));
        match (entry.position.marks(), entry.position.puzzle().allowed()) {
            (Some(Marks::Candidates(_)), None) if !entry.givens_are_certain => MarksKind::All,
            (Some(Marks::Notes(_)), None) if !entry.givens_are_certain => MarksKind::Notes,
            (None, Some(_)) if entry.givens_are_certain => MarksKind::Rules,
            other => panic!("{other:?}"),
        }
    };
    for (text, usual) in
        [(full, MarksKind::All), (partial, MarksKind::Notes), (&sukaku, MarksKind::Rules)]
    {
        assert_eq!(kind(text, None), usual);
        MarksKind::ALL.iter().for_each(|&chosen| assert_eq!(kind(text, Some(chosen)), chosen));
    }
    let pointed_out = entry(full.replace("34 234", "*34 #432").replacen("23", "-23", 1)).position;
    assert_eq!(pointed_out, entry(full).position);
    assert!(
        entry(full.replacen('4', "u4", 1)).position.placed().unwrap()[Cell::new(0, 3)].is_some()
    );
}

#[test]
fn solutions_are_laid_out_in_the_puzzles_boxes_and_symbols() {
    let laid_out = |text: &str, push: fn(&mut String, &Puzzle, &_)| {
        let (puzzle, mut out) = (puzzle(text), String::new());
        push(&mut out, &puzzle, &puzzle.givens().map(|given| given.unwrap()));
        out
    };
    assert_eq!(laid_out(SOLUTION, push_line), SOLUTION);
    assert_eq!(
        laid_out("abcdcdabbadcdcba", push_grid),
        "a b | c d\nc d | a b\n---------\nb a | d c\nd c | b a\n"
    );
    let numbers: Vec<_> = (0..144).map(|at| ((at + at / 12) % 12 + 1).to_string()).collect();
    assert_eq!(laid_out(&numbers.join(","), push_line), numbers.join(" "));
    assert!(
        laid_out(&numbers.join(","), push_grid)
            .starts_with(" 1  2  3  4 |  5  6  7  8 |  9 10 11 12\n")
    );
}

#[test]
fn declared_symbols_may_be_punctuation() {
    let symbols = ["!", "@", "#", "$", "%", "<", "&", "*", "("];
    let titled = format!("Monday\n{}", grid(FRAMED, "."));
    for text in [LINE.into(), grid(BOXED, "."), grid(CSV, ""), grid(TABLE, " "), titled] {
        let declare = |options: &mut ReadOptions| options.symbols = Some(symbols.concat());
        let position = read_with(spelled(&text, symbols), declare).remove(0).unwrap().position;
        assert_eq!(position.puzzle().givens(), puzzle(LINE).givens());
        assert_eq!(position.puzzle().symbols().as_slice(), symbols);
        assert_eq!(write(Format::Line, &[position]).unwrap().trim(), LINE);
    }
}

#[test]
fn a_flag_that_overrules_the_input_s_layout_is_noted() {
    let is_noted = |map: &str| {
        let entry =
            read_with(format!("{LINE} {JIGSAW}"), |options| options.regions = Some(map.into()));
        entry[0].as_ref().unwrap().notes.iter().any(|note| note.contains("regions take the place"))
    };
    assert!(is_noted(&JIGSAW.chars().rev().collect::<String>()));
    assert!(!is_noted(&JIGSAW.replace('A', "Z")));
}
