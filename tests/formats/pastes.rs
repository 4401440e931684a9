//! One puzzle, as many people would type, paste or save it.

use itertools::Itertools;

use crate::*;

#[track_caller]
fn assert_all_read(texts: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let misread = texts.into_iter().filter(|text| outline(text) != [LINE]);
    let show = |text: &[u8]| format!("{}\n=> {:#?}", String::from_utf8_lossy(text), outline(text));
    let misread = misread.map(|text| show(text.as_ref())).collect_vec();
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(12)].join("\n")
    );
}

/// The rows with a rule around each band.
fn ruled(pattern: &str, blank: &str, rule: &str) -> String {
    let bands = rows_of(LINE, pattern, blank).chunks(3).map(|band| band.join("\n")).collect_vec();
    format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
}

fn literal(row: &str, blank: &str, between: &str) -> String {
    rows_of(LINE, row, blank).join(between)
}

fn clean_forms() -> Vec<String> {
    vec![
        format!("{LINE}\n"),
        grid(COMPACT, "0"),
        grid(SPACED, "."),
        ruled(BOXED, "0", "------+-------+------"),
        ruled(FRAMED, " ", "+-------+-------+-------+"),
        grid(TABLE, " "),
        grid(CSV, ""),
        grid(CSV, "0"),
        grid(&CSV.replace(',', "\t"), ""),
        format!("[\n{}\n]\n", literal("[c,c,c,c,c,c,c,c,c]", "0", ",\n")),
    ]
}

#[test]
fn any_blank_mark() {
    let blanks = ["0", ".", "_", "-", "*", "+", "?", "x", "X", "o", "#", "·", "•", "□", "–", "⬜"];
    let patterns = [COMPACT, SPACED, BOXED, FRAMED, TABLE, CSV, "ccc ccc ccc", "ccc|ccc|ccc"];
    assert_all_read(
        patterns.iter().cartesian_product(blanks).map(|(pattern, blank)| grid(pattern, blank)),
    );
    assert_all_read(blanks.map(|blank| LINE.replace('.', blank)));
}

#[test]
fn any_line_ending_or_encoding() {
    for text in clean_forms() {
        let endings = ["\r\n", "\r", "\r\r\n", "\n\n", "  \n", "\u{2028}", "\u{85}"];
        assert_all_read(endings.map(|ending| text.replace('\n', ending)));
        let units =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{text}");
        assert_all_read([
            units(&marked, u16::to_le_bytes),
            units(&marked, u16::to_be_bytes),
            units(&text, u16::to_le_bytes),
            [units(&marked, u16::to_le_bytes), b"\n".into()].concat(),
            [b"R\xe4tsel f\xfcr heute\n", text.as_bytes()].concat(),
            text.trim_end_matches('\n').into(),
            format!("{text}\x1a").into(),
            marked.into(),
        ]);
    }
}

#[test]
fn titles_and_footers_with_digits() {
    let remarks = [
        "Puzzle 123",
        "SUDOKU 123",
        "difficult",
        "No. 4711 (hard)",
        "2024-01-15",
        "15.01.2024",
        "20240115",
        "9",
        "9 9",
        "Page 1 of 2",
        "Time: 12:34",
        "Rating 7.2/1.2/1.2",
        "can anyone help with this one?\ni am stuck at r3c4\nthanks a lot",
        "(c) 2024 The Daily Grid, tel. 555 123 4567",
        "https://example.org/puzzles/20240115?level=3",
        "# 530070000",
        "=========",
        "```",
        "[code]",
        "数独 第12回",
    ];
    for (text, remark) in clean_forms().iter().cartesian_product(remarks) {
        let around = [
            format!("{remark}\n{text}"),
            format!("{text}{remark}"),
            format!("{remark}\n\n{text}\n{remark}\n"),
        ];
        assert_all_read(around);
    }
    assert_eq!(
        entry(format!("Monday 12\n{}", grid(CSV, ""))).position.puzzle().title(),
        Some("Monday 12")
    );
}

#[test]
fn quoting_and_odd_characters() {
    for text in clean_forms() {
        let prefixed = |prefix| text.lines().map(|line| format!("{prefix}{line}\n")).join("");
        assert_all_read(["> ", ">> ", "> > ", "    ", "\t"].map(prefixed));
        let wide = |c: char| {
            if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }
        };
        assert_all_read([
            text.replace(' ', "\u{a0}"),
            text.replace(' ', "\u{3000}"),
            text.replace("...", "…"),
            text.replace('5', "\u{200b}5"),
            text.chars().map(wide).collect(),
        ]);
    }
    assert_all_read([grid(SPACED, ".").replace('5', "\x1b[1;31m5\x1b[0m")]);
}

#[test]
fn frames_and_labels() {
    let numbers = "    1 2 3   4 5 6   7 8 9\n";
    assert_all_read([
        ruled(
            "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║",
            " ",
            "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣",
        ),
        ruled(
            "|| c | c | c || c | c | c || c | c | c ||",
            " ",
            "++===+===+===++===+===+===++===+===+===++",
        ),
        ruled(
            "|| c | c | c || c | c | c || c | c | c ||",
            ".",
            "++===+===+===++===+===+===++===+===+===++",
        ),
        ruled(BOXED, ".", "- - - + - - - + - - -"),
        ruled(BOXED, "-", "------+-------+------"),
        ruled(BOXED, " ", "------+-------+------"),
        ruled("|ccc|ccc|ccc|", " ", "+---+---+---+"),
        ruled("ccc!ccc!ccc", ".", "---!---!---"),
        ruled("c c c  c c c  c c c", "0", ""),
        ruled(&format!("{FRAMED}   h - Move left"), " ", "+-------+-------+-------+"),
        ruled(&format!("{FRAMED}   q quits"), ".", "+-------+-------+-------+"),
        numbers.to_owned()
            + &ruled(&format!("# {FRAMED}"), ".", "  +-------+-------+-------+")
            + numbers,
        numbers.to_owned() + &ruled(&format!("# {FRAMED} #"), " ", "  +-------+-------+-------+"),
        "  A B C D E F G H I\n".to_owned() + &grid(&format!("# {SPACED}"), "."),
        "1 2 3 4 5 6 7 8 9\n".to_owned() + &grid(SPACED, "."),
        grid("Row #: ccccccccc", "0"),
        grid("r# c c c c c c c c c", "."),
        grid("#. ccccccccc", "."),
        grid("#) ccc ccc ccc", "."),
        grid("[c][c][c] [c][c][c] [c][c][c]", " "),
        grid("c & c & c & c & c & c & c & c & c \\\\", "0"),
        grid(COMPACT, " "),
        grid("- ccccccccc", "."),
        grid(" * c c c + c c c + c c c", "."),
        grid("c-c-c-c-c-c-c-c-c", "0"),
        grid(SPACED, " "),
        format!(
            "| |A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|-|\n{}",
            grid("|**#**|c|c|c|c|c|c|c|c|c|", " ")
        ),
        format!(
            "| | | | | | | | | |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n{}",
            grid(TABLE, " ").replace('5', "**5**")
        ),
    ]);
}

#[test]
fn spreadsheets() {
    let margin = ",,,,,,,,,,\n";
    let decimals = |text: String, zeros: &str| {
        (1..=9).fold(text, |text, d| text.replace(&d.to_string(), &format!("{d}{zeros}")))
    };
    assert_all_read([
        margin.repeat(2) + &grid(&format!(",,{CSV}"), ""),
        margin.to_owned() + &grid(&format!(",{CSV},"), "") + &margin.repeat(12),
        format!(",,,,,,,,,\n{}", grid(&format!(",{CSV}"), "0")),
        format!("Sudoku 12,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\nTotal: 30,,,,,,,,", grid(CSV, "")),
        format!("sep=;\n{}", grid(&CSV.replace(',', ";"), "")),
        format!("A,B,C,D,E,F,G,H,I\n{}", grid(CSV, "")),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", grid(CSV, "0")),
        format!("0,1,2,3,4,5,6,7,8\n{}", grid(CSV, "")),
        format!(
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n{}",
            grid(&format!("\"#\",{CSV}"), "NA")
        ),
        grid(&format!("{CSV},"), ""),
        grid(&CSV.replace('c', "\"c\""), ""),
        grid(&CSV.replace('c', "=\"c\""), ""),
        grid(&CSV.replace(',', ", "), ""),
        grid(&CSV.replace(',', "|"), ""),
        decimals(grid(CSV, ""), ".0"),
        decimals(grid(SPACED, "0"), ".000000000000000000e+00"),
        format!("{margin},,1,2,3,4,5,6,7,8,9\n{}", grid(&format!(",#,{CSV}"), "")),
        rows_of(LINE, &CSV.replace(',', "\t"), "").iter().map(|row| row.trim_end()).join("\n"),
        decimals(grid(CSV, "NaN"), ".00"),
        decimals(grid(&CSV.replace(',', ";"), ""), ",0"),
        ruled("c,c,c,,c,c,c,,c,c,c", "", ",,,,,,,,,,"),
        LINE.chars().join(",").replace('.', ""),
        format!("id,solution,puzzle\n1234567890123456,{SOLUTION},{LINE}"),
        format!("\"{LINE}\";\"{SOLUTION}\";\"2,5\""),
    ]);
}

#[test]
fn code() {
    let rows = |row: &str, blank| literal(row, blank, ",\n  ");
    let (list, braces) = (format!("[{CSV}]"), format!("{{{CSV}}}"));
    assert_all_read([
        format!("board = [{}]", rows(&list, "None")),
        format!("grid = np.array([{}], dtype=int)", rows(&list, "-1")),
        format!("[{}]", literal(&format!("[{SPACED}]"), "0", "\n ")),
        format!("int grid[9][9] = {{ // it's easy\n{},\n}};", rows(&braces, "0")),
        format!("int grid[81] = {{{}}};", rows(CSV, "0")),
        format!(
            "char[][] board = new char[][]{{{}}};",
            rows(&braces.replace('c', "'c'"), ".").replace('{', "new char[]{")
        ),
        format!("let grid: [[u8; 9]; 9] = [\n{}\n];", rows(&list, "0")),
        format!("let grid = vec![{}];", rows(&list, "0").replace('[', "vec![")),
        format!("grid := [9][9]int{{\n{},\n}}", rows(&braces, "0")),
        format!("val grid = listOf(\n{}\n)", rows(&format!("listOf({CSV})"), "0")),
        format!("(define grid '({}))", literal(&format!("({SPACED})"), "_", "\n")),
        format!("A = [{}];", literal(SPACED, "0", ";\n")),
        format!("rows = [{}]", rows("'ccccccccc'", ".")),
        format!("puzzle = \"\"\"\n{}\"\"\"", grid(COMPACT, "0")),
        format!("puzzle = \"{LINE}\";"),
        format!("solve('{LINE}')"),
        grid(&list, "0"),
        grid(&format!("  - {list}"), "0"),
        format!("[{}]", LINE.replace('.', "0").chars().join(", ")),
        format!("[{}]", rows(&list.replace('c', "“c”"), ".")),
        format!(
            "{{\"solution\": \"{SOLUTION}\", \"id\": \"550e8400-e29b-41d4-a700-446655440000\", \"puzzle\": \"{LINE}\"}}"
        ),
        format!(
            "{{\"a\": {{\"grids\": [{{\"value\": [{}], \"level\": 3}}]}}}}",
            rows(&list, "null")
        ),
        format!("{{\"cells\": [{}]}}", rows(&list.replace('c', "{\"value\":c}"), "0")),
        format!("{{\"text\": {:?}}}", grid(BOXED, ".")),
    ]);
}

#[test]
fn one_line_in_pieces() {
    assert_all_read([
        literal(COMPACT, ".", " "),
        literal(COMPACT, "0", "/"),
        literal(COMPACT, "0", ","),
        literal(COMPACT, ".", "|"),
        literal(SPACED, "0", " "),
        literal(COMPACT, " ", ""),
        format!("{}\n{}", &LINE[..72], &LINE[72..]),
        format!("{}\n{}", &LINE[..64], &LINE[64..]),
        format!("{}\n{}\n{}", &LINE[..27], &LINE[27..54], &LINE[54..]),
        LINE.chars().join("\n"),
        format!("Try this one: {LINE} (hard, 2024)"),
        format!("https://example.org/play?puzzle={LINE}&level=2"),
    ]);
}
