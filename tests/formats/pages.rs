//! Pages of puzzles, as people copy them from books, forums and spreadsheets.

use itertools::Itertools;
use whydoku::board::BoxShape;

use crate::*;

const SMALL: [&str; 4] =
    ["....2.4..4.3....", "...21.4......3..", "...3.4...1....2.", "..14..3.4....2.."];

fn backwards(line: &str) -> String {
    line.chars().rev().collect()
}

fn abreast(grids: &[Vec<String>], gap: &str) -> String {
    (0..grids[0].len()).map(|row| grids.iter().map(|grid| &grid[row]).join(gap) + "\n").collect()
}

fn small(lines: &[&str], gap: &str) -> String {
    let rows =
        |line: &&str| line.chars().chunks(4).into_iter().map(|mut row| row.join(" ")).collect();
    abreast(&lines.iter().map(rows).collect_vec(), gap)
}

fn framed(line: &str, blank: &str) -> Vec<String> {
    let mut rows = rows_of(line, FRAMED, blank);
    for at in [9, 6, 3, 0] {
        rows.insert(at, "+-------+-------+-------+".into());
    }
    rows
}

#[test]
fn grids_side_by_side_are_read_from_left_to_right() {
    let lines = [LINE.to_owned(), backwards(LINE), LINE.replace('5', ".")];
    let layouts: [fn(&str) -> Vec<String>; 5] = [
        |line| rows_of(line, SPACED, "."),
        |line| rows_of(line, COMPACT, "0"),
        |line| rows_of(line, BOXED, "_"),
        |line| framed(line, "."),
        |line| framed(line, " "),
    ];
    for (layout, gap, count) in itertools::iproduct!(layouts, ["     ", "\t"], [2, 3]) {
        let page = abreast(&lines[..count].iter().map(|line| layout(line)).collect_vec(), gap);
        assert_eq!(outline(&page), lines[..count], "{page}");
    }
    let sheet = abreast(&[rows_of(&lines[0], CSV, ""), rows_of(&lines[1], CSV, "")], ",,");
    assert_eq!(outline(sheet), lines[..2]);
}

#[test]
fn each_grid_of_a_row_has_its_own_caption() {
    let grids =
        abreast(&[rows_of(LINE, SPACED, "."), rows_of(&backwards(LINE), SPACED, ".")], "    ");
    let titles = |heading: &str| {
        let entries = read_all(format!("{heading}\n{grids}")).into_iter().map(Result::unwrap);
        entries.map(|entry| entry.position.puzzle().title().unwrap_or("-").to_owned()).collect_vec()
    };
    assert_eq!(titles("Easy one             Hard one"), ["Easy one", "Hard one"]);
    assert_eq!(titles("1.                   2."), ["-", "-"]);
    assert_eq!(titles("7                    8"), ["-", "-"]);
}

#[test]
fn small_grids_are_not_the_boxes_of_a_larger_one() {
    assert_eq!(outline(small(&SMALL[..2], "    ") + "\n" + &small(&SMALL[2..], "    ")), SMALL);
    assert_eq!(outline(small(&SMALL, "    ")), SMALL);
}

#[test]
fn grids_that_could_be_one_are_refused_until_the_boxes_are_chosen() {
    let lines = ["1.....2.........", ".3.....4........", ".........1.....2", "........3.....4."];
    let page = small(&lines[..2], "    ") + &small(&lines[2..], "    ");
    assert!(fault(&page).contains("one 8x8 grid or 4x4 grids side by side"));
    let count = |width| {
        let found =
            read_with(&page, |options| options.box_shape = Some(BoxShape { height: 2, width }));
        found.into_iter().map(Result::unwrap).count()
    };
    assert_eq!((count(4), count(2)), (1, 4));
}

#[test]
fn numbers_before_puzzles_are_no_cells_and_no_comments() {
    let lines = [LINE.to_owned(), backwards(LINE)].into_iter().cycle().take(5).collect_vec();
    for label in ["#@ ", "#@: ", "#@.", "@.", "@. ", "@) ", "@-", "No.@ ", "Puzzle #@: "] {
        let numbered =
            (8..).zip(&lines).map(|(n, line)| label.replace("@", &n.to_string()) + line).join("\n");
        assert_eq!(outline(&numbered), lines, "{label}");
        assert_eq!(outline(numbered.replace('\n', " ")).len(), 5, "{label}");
    }
    assert!(fault(format!("5.{LINE}")).ends_with("found 83"));
}

#[test]
fn every_puzzle_of_a_line_is_read_even_in_a_long_run() {
    let other = backwards(LINE);
    for gap in [" ", ",", ";", "\t", " | ", " and "] {
        let text = format!("{LINE}\n").repeat(4) + &[LINE, &other].join(gap);
        assert_eq!(outline(text)[4..], [LINE, &other], "{gap}");
    }
    assert_eq!(
        outline(format!("{LINE},{SOLUTION} {other},{}", backwards(SOLUTION))),
        [LINE, &other]
    );
    assert_eq!(outline(SMALL.join(" ")), SMALL);
}

#[test]
fn answers_at_the_end_are_skipped_with_a_note() {
    let (other, answer) = (backwards(LINE), backwards(SOLUTION));
    let run = format!("{LINE}\n").repeat(4);
    for heading in ["Answers\n", "\nSolutions:\n\n", ""] {
        let text = format!("{run}{other}\n{LINE}\n{heading}{answer}\n{}", grid(COMPACT, "0"));
        assert_eq!(outline(&text)[4..], [&other, LINE, LINE], "{heading}");
        assert!(notes(&text).contains("the answer to an earlier puzzle"), "{heading}");
    }
    assert_eq!(outline(format!("{LINE}\n{answer}\n")), [LINE, &answer]);
}

#[test]
fn a_puzzle_that_is_commented_out_stays_out_with_a_note() {
    let other = backwards(LINE);
    let in_rows = |rows: Vec<String>| rows.iter().map(|row| format!("# {row}")).join("\n");
    let comments = [
        format!("#{other}"),
        format!("# too easy: {other}"),
        format!("// {other}"),
        format!("<!-- {other} -->"),
        in_rows(rows_of(&other, SPACED, ".")),
        in_rows(framed(&other, " ")),
    ];
    let run = format!("{LINE}\n").repeat(4);
    for (comment, after) in comments.iter().cartesian_product(["", LINE]) {
        let text = format!("{run}{comment}\n{after}");
        assert!(outline(&text).iter().all(|line| line == LINE), "{text}");
        assert!(notes(&text).contains("which is commented out"), "{text}");
    }
    assert_eq!(notes(&format!("# 50 puzzles, 2024.01.02\n# ----------------\n{run}")), "");
}

#[test]
fn deleted_candidates_are_kept_or_told_of() {
    let run = format!("{LINE}\n").repeat(4);
    let placed = LINE.replacen('.', "+4", 1);
    for work in [format!("{LINE}:214 216"), format!("{placed}:214"), format!("{placed}: 214, 216")]
    {
        let short = read_all(format!("{run}{work}")).remove(4).unwrap();
        assert_eq!(short.position, entry(format!(":0000:x:{work}::")).position, "{work}");
    }
    for work in [":214", " 214 216", "\n214 216"] {
        assert!(notes(&format!("{run}{LINE}{work}")).contains("deleted candidate"), "{work}");
    }
}

#[test]
fn marks_of_placed_digits_never_make_a_first_cell_a_number() {
    let givens =
        "..9.8.4...8.5.1.....7.26..5.1.......6.......4....4.8.1.9...4.....83..65...6......";
    for marks in 0..=givens.matches(char::is_numeric).count() {
        let mut left = marks;
        let mark = |c: char| {
            let is_marked = c != '.' && left > 0;
            left -= usize::from(is_marked);
            if is_marked { format!("+{c}") } else { c.to_string() }
        };
        let line = format!("2.{}", givens[2..].chars().map(mark).join(""));
        let position: Position = line.parse().unwrap();
        assert_eq!(position.placed().iter().flat_map(|it| it.entries()).count(), marks, "{line}");
        assert_eq!(position.puzzle().size(), 9);
    }
}
