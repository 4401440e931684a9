//! `print` to a PDF.

use std::process::Command;

use whydoku::trace::Technique;

use crate::{SMALL, Scratch, puzzle_needing, written};

const TITLE: &str = "Žluťoučký kůň, Łódź, Győr";

/// What one of poppler's tools says of `file`, which it must find nothing wrong with.
fn inspect(tool: &str, before: &[&str], file: &Scratch, after: &[&str]) -> String {
    let output = Command::new(tool).args(before).arg(&file.path).args(after).output().expect(tool);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn pages(file: &Scratch) -> Vec<String> {
    let text = inspect("pdftotext", &["-layout"], file, &["-"]);
    text.split_terminator('\u{c}').map(str::to_owned).collect()
}

#[test]
fn the_same_sheet_gives_the_same_small_file() {
    let bytes = || std::fs::read(written("a.PDF", SMALL, &["print", "--title", TITLE, "-o"]).path);
    let first = bytes().unwrap();
    assert!(first.starts_with(b"%PDF-") && first.len() < 50_000);
    assert_eq!(first, bytes().unwrap());
}

#[test]
fn what_cannot_be_set_is_refused_with_a_way_out() {
    let file = Scratch::new("sheet.pdf");
    std::fs::write(&file.path, "old").unwrap();
    for (flags, reasons) in [
        (["--title", "数独"], &["U+6570", "--font", ".html"][..]),
        (["--title", "סודוקו"], &[".html"]),
        (["--font", "Cargo.toml"], &["not a TrueType"]),
        (["--font", "absent.ttf"], &["absent.ttf"]),
    ] {
        let run = file.attempt(SMALL, &["print", flags[0], flags[1], "-o"]);
        assert!(run.status == 2 && reasons.iter().all(|r| run.stderr.contains(r)), "{run:?}");
        assert_eq!(file.text(), "old");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_text_reads_back() {
    let (puzzle, solution) = puzzle_needing(Technique::XWing);
    let file =
        written("a.pdf", &puzzle, &["print", "--title", TITLE, "--answers", "--steps", "-o"]);
    let [sheet, key, steps] = &pages(&file)[..] else { panic!("not three pages") };
    assert!([TITLE, "Name", "Puzzle 1", "hard"].iter().all(|text| sheet.contains(text)), "{sheet}");
    assert!(key.replace(char::is_whitespace, "").contains(&solution), "{key}");
    assert!(steps.contains("key steps") && steps.contains("Remove"), "{steps}");
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_pack_has_twelve_puzzles_with_their_answers_and_steps() {
    let flags = "print -n 12 --needs x-wing --seed 1 --answers --steps -o";
    let text = pages(&written("pack.pdf", "", &flags.split(' ').collect::<Vec<_>>())).concat();
    assert_eq!((text.matches("Puzzle 12").count(), text.matches("X-Wing on").count()), (3, 12));
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_supplied_font_adds_its_characters() {
    // An APL symbol, which the monospaced DejaVu has and the usual one lacks.
    let (title, font) = ("\u{2349} club", Scratch::new("mono.ttf"));
    assert_eq!(Scratch::new("a.pdf").attempt(SMALL, &["print", "--title", title, "-o"]).status, 2);
    std::fs::write(&font.path, dejavu::sans_mono::regular()).unwrap();
    let file = written("a.pdf", SMALL, &["print", "--title", title, "--font", &font.path, "-o"]);
    assert!(pages(&file)[0].contains(title));
    assert!(inspect("pdffonts", &[], &file, &[]).contains("Supplied"));
}
