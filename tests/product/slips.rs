//! The slips that users make, and inputs that could be misread.

use crate::Folder;

const FIRST: &str =
    ".9.7.......69..7....56....426.1....8.1.....7.4....7.251....85....2..63.......3.1.";

#[test]
fn a_map_of_bare_letters_is_read_on_either_side_of_its_puzzle() {
    let folder = Folder::new();
    for (size, seed) in [(5, 1), (6, 2), (7, 3), (9, 4), (9, 5), (11, 6)] {
        let line = folder.ok(&format!("whydoku generate --jigsaw --size {size} --seed {seed}"));
        let (givens, map) = line.trim().split_once(' ').unwrap();
        let lower = map.to_lowercase();
        for grids in [format!("{givens} {map}"), format!("{lower} '' {givens}")] {
            let read =
                format!("printf '%s\\n' {grids} | fold -w{size} | whydoku convert --to line");
            assert_eq!(folder.ok(&read), line, "{grids}");
        }
        let short = format!(
            "printf '%s\\n' {givens} '' {map} | fold -w{size} | sed '$s/.$//' | whydoku count"
        );
        folder.refuses(&short, &format!("expected {size} cells in row {size}"));
    }
}

#[test]
fn what_generate_writes_reads_back_whatever_the_symbols() {
    for symbols in ["0123", "012345678", "xoXO", "+-×÷", "□■○●", "ABCDE", "★♥●▲"]
    {
        let script =
            format!("whydoku generate --symbols '{symbols}' -n 40 --seed 1 | whydoku -q check");
        assert_eq!(Folder::new().ok(&script), "unique\n".repeat(40), "{symbols}");
    }
}

#[test]
fn a_doubtful_reading_or_a_loss_is_noted() {
    let folder = Folder::new();
    assert!(folder.ok("whydoku count 03.2..4..1..3.2.").contains("both . and 0 as blanks"));
    for row in ["1,8,,,6,,,,", "1,8,0,0,6,0,0,,"] {
        let apart = format!(
            "(echo {row}; echo Report; whydoku convert --to csv puzzles/first.txt) | whydoku count"
        );
        assert!(folder.ok(&apart).contains("passed over line 1"), "{row}");
    }
    assert!(folder.ok("whydoku generate --symbols ABCD --to sdm").contains("standard symbols"));
}

#[test]
fn a_slip_in_a_pasted_puzzle_is_pointed_out() {
    let folder = Folder::new();
    folder.refuses("whydoku check .3.2..4..1..3.5.", "r4c3 of a 4x4 grid, found `5`");
    folder.refuses(
        &format!("whydoku check '{} {}'", &FIRST[..40], &FIRST[40..]),
        "column 42: expected 81",
    );
    folder.refuses("whydoku check 1...2...3", "the argument");
    folder.refuses("whydoku puzzles/first.txt", "put a command before");
    folder.refuses("yes | whydoku solve", "10000 lines with no puzzle");
    let (_, said) = folder.run("printf '%s\\n' .x..O.o.....X..x ..Xo....O.x..o.. | whydoku check");
    assert!(said.contains("line 1,") && said.contains("line 2,"), "{said}");
    assert_eq!(folder.ok(&format!("whydoku count $(echo {FIRST} | fold -w9)")), "1\n");
    assert_eq!(folder.ok(&format!("whydoku count {}", FIRST.replace('.', "-"))), "1\n");
}

#[test]
fn a_mistake_is_never_passed_over() {
    let (folder, wrong) = (Folder::new(), format!("3{} --givens {FIRST}", &FIRST[1..]));
    assert!(
        folder.ok(&format!("whydoku hint {wrong} --find naked-single")).contains("may be false")
    );
    assert!(
        folder.ok(&format!("whydoku hint {wrong} --find x-wing --json")).contains("wrong-digit")
    );
    assert!(
        folder
            .ok(&format!("whydoku hint {wrong} --why-not r1c1=3"))
            .contains("The 3 in r1c1 is wrong")
    );
    assert!(!folder.ok(&format!("whydoku hint {wrong} --cell r9c9")).contains("r1c1"));
    assert!(folder.ok(&format!("whydoku explain {wrong}")).contains("has a mistake"));
}

#[test]
fn an_output_does_not_land_on_the_wrong_file() {
    let folder = Folder::new();
    folder.ok("cp puzzles/easy.txt book.txt; ln -s real.pdf link.pdf");
    folder.refuses("whydoku explain --html book.txt puzzles/first.txt", "ends in .html");
    folder.refuses("whydoku learn x-wing --svg book.txt", "ends in .svg");
    folder.ok(
        "cmp book.txt puzzles/easy.txt && whydoku print book.txt -o link.pdf && test -s real.pdf",
    );
}

#[test]
fn json_and_another_format_are_refused_together() {
    for command in ["solve puzzles/first.txt", "convert puzzles/first.txt", "generate"] {
        Folder::new().refuses(&format!("whydoku --json {command} --to grid"), "not both");
    }
}

#[test]
fn a_sheet_that_a_limit_left_unchecked_is_written_with_status_3() {
    let folder = Folder::new();
    let (status, _) =
        folder.run(&format!("whydoku print --timeout 1e-6 {} -o a.svg", ".".repeat(625)));
    assert_eq!((status, folder.files()), (3, vec!["a.svg".into()]));
}

#[test]
fn ctrl_c_closes_an_xml_collection() {
    let xml = Folder::new().interrupt("generate -n 100000000 --to opensudoku", 1000);
    assert_eq!(crate::common::pipe(str::from_utf8(&xml).unwrap(), &["check"]).status, 0);
}
