//! Grids in MiniZinc, LaTeX and HTML.

use itertools::Itertools;

use crate::*;

#[track_caller]
fn assert_all_read<const N: usize>(texts: [String; N]) {
    for text in texts {
        assert_eq!(outline(&text), [LINE], "{text}");
    }
}

fn array(line: &str, blank: &str, between: &str) -> String {
    format!("[|{}|]", rows_of(line, CSV, blank).join(between))
}

fn sudoku(blank: &str, between: &str) -> String {
    let rows = rows_of(LINE, "|c|c|c|c|c|c|c|c|c|.", blank).join(between);
    format!("\\begin{{sudoku}}{between}{rows}{between}\\end{{sudoku}}")
}

fn tabular(blank: &str, end: &str) -> String {
    let rows = rows_of(LINE, &CSV.replace(',', " & "), blank).join(end);
    format!("\\begin{{tabular}}{{|*{{9}}{{c|}}}}\n\\hline\n{rows}{end}\\end{{tabular}}\n")
}

/// A table with this many columns. In the pattern of a cell, `@` is its digit.
fn table(line: &str, width: usize, cell: &str) -> String {
    let cells =
        line.chars().map(|c| cell.replace('@', c.to_string().trim_matches('.'))).collect_vec();
    format!("<table>\n<tr>{}\n</table>\n", cells.chunks(width).map(<[_]>::concat).join("\n<tr>"))
}

fn page(body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html><head><style>\ntd {{\n width: 2em;\n}}\n</style>\n\
         <script>\nif (a<b) {{ x = [1, 2, 3, 4]; }}\n</script></head>\n\
         <table><tr><td><a href=/>Home</a><td>About</table>\n<h1>Day <b>one</b></h1>\n{body}</html>\n"
    )
}

#[test]
fn minizinc_arrays_are_read_among_other_assignments() {
    assert_all_read([
        format!("% clues\nn = 9;\nx = {};\n", array(LINE, "_", "\n |")),
        format!("n=9;x={};", array(LINE, "0", "|")),
        format!("start =\n{};", array(LINE, "<>", ", | % a row\n")),
        format!("x = array2d(1..9, 1..9, {});", array(LINE, "_", "|\n")),
        format!("x = {};\ny = {};", array(LINE, "0", "|\n"), array(SOLUTION, "", "|\n")),
    ]);
    let good = format!("x = {};", array(LINE, "0", "\n|"));
    assert_eq!(
        fault(good.replace("|6,0,", "|6,")),
        "line 2, column 2: expected 9 cells in row 2, found 8"
    );
    assert!(fault(good.replace("|]", "")).contains("bracket"));
    assert!(outline(format!("{good}\ncages = [|1,2|3,4|];"))[1].contains("killer cages"));
}

#[test]
fn latex_grids_are_read_from_the_package_and_from_tables() {
    assert_all_read([
        sudoku(" ", "\n"),
        sudoku("", ""),
        sudoku(".", " % a row\n"),
        sudoku(" ", "\n").replace("|.", "|"),
        tabular("", " \\\\ \\hline\n"),
        tabular("\\phantom{0}", "\\\\[2pt] \\cline{1-9}\n").replace('5', "\\textbf{5}"),
        tabular("~", "\\\\\n").replace('7', "\\multicolumn{1}{|c}{$7$}"),
    ]);
    let two = format!("\\section*{{Monday}}\n{0}\\hfill{0}\n", sudoku(" ", "\n"));
    assert_eq!(outline(&two), [LINE; 2]);
    assert_eq!(read_all(two)[0].as_ref().unwrap().position.puzzle().title(), Some("Monday"));
    assert!(fault(sudoku(" ", "\n").replace("|6| | |1", "|6| |1")).contains("row 2, found 8"));
    assert!(fault(sudoku(" ", "\n").replace("\\end{sudoku}", "")).contains("\\end{sudoku}"));
}

#[test]
fn html_tables_are_read_alone_or_in_a_page() {
    let plain = table(LINE, 9, "<td>@");
    let rows = rows_of(LINE, COMPACT, ".");
    let in_box = |(band, stack): (usize, usize)| {
        let cells = rows[3 * band..][..3].iter().map(|row| &row[3 * stack..][..3]).join("");
        format!("{}<td>{}", if stack == 0 { "<tr>" } else { "" }, table(&cells, 3, "<td>@"))
    };
    let days =
        (1..=30).map(|day| format!("{}<td>{day}", if day % 7 == 1 { "<tr>" } else { "" })).join("");
    assert_all_read([
        plain.to_uppercase(),
        table(LINE, 9, "\n <td class=\"a>b\"><span>@</span>&#160;</td>"),
        table(LINE, 9, "<td><input value='@'></td>"),
        plain.replace("<tr>", "<tr><th>A"),
        format!("<table>{}</table>", (0..3).cartesian_product(0..3).map(in_box).join("")),
        format!("<table><tr><td>Today<td>{LINE}</table>"),
        page(&plain).replace('\n', ""),
        format!("<?xml version=\"1.0\"?>\n{}", page(&plain)),
        page(&format!("<table>{days}</table>{plain}{}", table(SOLUTION, 9, "<td>@"))),
        format!("<html><table><tr><td><pre>\n{}</pre></table></html>", grid(SPACED, ".")),
    ]);
    assert_eq!(entry(page(&plain)).position.puzzle().title(), Some("Day one"));
    assert_eq!(outline(format!("{LINE}\n{plain}{LINE}")), [LINE; 3]);
    assert_eq!(
        fault(plain.replacen("<td>6", "", 1)),
        "line 3, column 5: expected 9 cells in row 2, found 8"
    );
}

#[test]
fn a_form_keeps_the_players_digits_apart_and_small_print_is_unread() {
    let plain = table(LINE, 9, "<td>@</td>");
    let played = entry(plain.replacen("<td></td>", "<td><input value=4></td>", 1));
    assert_eq!(played.position, entry(LINE.replacen('.', "+4", 1)).position);
    let caged = plain.replacen("<td>5", "<td><sup>12</sup>5", 1);
    assert_eq!(outline(&caged), [LINE]);
    assert_eq!(entry(caged).position.puzzle().unread().len(), 1);
}

#[test]
fn a_grid_in_a_comment_is_told_of() {
    let commented =
        |text: String, sign| text.lines().map(|line| format!("{sign}{line}\n")).join("");
    let plain = table(LINE, 9, "<td>@");
    for text in [
        commented(sudoku(" ", "\n"), "%") + LINE,
        commented(format!("x = {};", array(LINE, "0", "\n|")), "% ") + LINE,
        format!("<!--\n{plain}-->\n{plain}"),
        page(&format!("<!-- {plain} -->{plain}")),
    ] {
        assert_eq!(outline(&text), [LINE], "{text}");
        assert!(notes(&text).contains("commented out"), "{text}");
    }
}
