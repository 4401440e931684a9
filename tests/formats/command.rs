//! Input and `convert` on the command line.

use crate::*;

/// The exit status, standard output and standard error.
fn run(args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("whydoku");
    let output = command.args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn an_argument_is_a_puzzle_a_link_or_a_file() {
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={LINE}");
    for argument in [LINE, &link, &rows_of(LINE, COMPACT, ".").join("/"), "2x2:a1_2_3_4k"] {
        assert_eq!(run(&["convert", "--to", "line", argument], "").0, 0, "{argument}");
    }
    let (status, _, error) = run(&["solve", "a-file-that-is-not-there.txt"], "");
    assert!(status == 2 && error.contains("cannot read a-file"), "{error}");
    assert!(run(&["solve", &LINE[1..]], "").2.contains("found 80"));
}

#[test]
fn an_error_shows_its_line() {
    let (status, output, error) = run(&["solve"], &grid(SPACED, ".").replacen("9 8", "9 B", 1));
    assert_eq!((status, &*output), (2, ""));
    assert!(error.contains("3 | . 9 B . . . . 6 .") && error.ends_with("  |     ^\n"), "{error}");
}

#[test]
fn only_the_command_points_to_its_flags() {
    let cases = [
        ("W . O .\n. . . .\n. . . .\n. . . .".into(), "with --symbols"),
        ("W.O..R..........".into(), "--symbols names it"),
        (format!("{:.<36}", "1"), "--box 3x2 makes them tall"),
        (format!("{:.<49}", "1"), "give --regions, or --box 1x7"),
        (grid(CSV, "").replacen('7', "17", 1), "say --marks notes"),
        (format!("Sudoku X\n{LINE}"), "only with --diagonal"),
    ];
    for (input, pointer) in cases {
        assert!(run(&["convert", "--to", "line"], &input).2.contains(pointer), "{pointer}");
        let said = match read_all(&input).remove(0) {
            Ok(entry) => entry.notes.concat(),
            Err(error) => error.to_string(),
        };
        assert!(!said.is_empty() && !said.contains("--"), "{said}");
    }
}

#[test]
fn tall_boxes_are_suggested_only_where_they_help() {
    let advice = "no solution with wide boxes";
    let (tall, wide) =
        ("1.......1...........................", "1........1..........................");
    assert!(run(&["count", "--limit", "1", tall], "").2.contains(advice));
    assert!(!run(&["count", "--limit", "1", wide], "").2.contains(advice));
    assert_eq!(run(&["count", "--limit", "1", "--box", "3x2", tall], "").1, "1+\n");
}

#[test]
fn convert_refuses_one_puzzle_and_writes_the_rest() {
    let input = format!("{LINE}\n{LINE} {JIGSAW}\n{LINE}\n");
    let (status, output, error) = run(&["convert", "--to", "opensudoku"], &input);
    assert_eq!((status, outline(output)), (2, vec![LINE.to_owned(); 2]));
    assert!(error.contains("line 2") && error.contains("jigsaw"), "{error}");
}

#[test]
fn convert_says_when_the_players_work_is_left_out() {
    let played = format!(":0000:x:53+4{}:::", &LINE[3..]);
    assert!(run(&["convert", "--to", "line", &played], "").2.contains("only the givens"));
    assert!(!run(&["convert", "--to", "sdk", &played], "").2.contains("only the givens"));
}
