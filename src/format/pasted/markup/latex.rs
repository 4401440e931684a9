//! LaTeX: the `sudoku` package, whose rows are `|2| |5|.`, and tables, whose rows are `2 & & 5 \\`.

use itertools::Itertools;

use super::rows;
use crate::format::base::{Format, message};
use crate::format::draft::{Reading, Settings};
use crate::format::input::{Line, Token};

const SUDOKUS: [&str; 2] = ["sudoku", "sudoku-block"];
const TABLES: [&str; 4] = ["tabular", "array", "matrix", "bmatrix"];
const HEADINGS: [&str; 5] = ["section", "subsection", "subsubsection", "caption", "title"];
/// Commands whose first argument is not printed.
const SETTINGS: [&str; 13] = [
    "Xhline",
    "arrayrulecolor",
    "cellcolor",
    "cline",
    "color",
    "hhline",
    "hphantom",
    "hspace",
    "noalign",
    "phantom",
    "rowcolor",
    "textcolor",
    "vspace",
];

/// The line without its comment.
fn code(line: &Line) -> &str {
    line.text.split('%').next().unwrap_or(&line.text)
}

/// The first environment in the text that may hold a grid, and what follows its name.
fn opening(text: &str) -> Option<(&str, &str)> {
    let environments = text.match_indices("\\begin{").map(|(at, sign)| &text[at + sign.len()..]);
    let mut named = environments.filter_map(|rest| rest.split_once('}'));
    named.find(|(name, _)| SUDOKUS.contains(name) || TABLES.contains(name))
}

/// Whether an environment that may hold a grid starts on this line.
pub fn opens(line: &Line) -> bool {
    !line.is_cut && line.signs.is_usual("\\{}%") && opening(code(line)).is_some()
}

/// Whether the line is a command with `%` before it.
pub fn is_commented_out(line: &Line) -> bool {
    line.text.trim_start().starts_with("%\\") && line.signs.is_usual("%\\")
}

/// The words of a heading, if the text is one.
pub fn heading(text: &str) -> Option<&str> {
    let (command, words) = text.strip_prefix('\\')?.strip_suffix('}')?.split_once('{')?;
    HEADINGS.contains(&command.trim_end_matches('*')).then_some(words)
}

/// The grids that start on the first line, or where another ends, and how many lines they take up.
/// There are none if the environment is some other table.
pub fn read(lines: &[Line], settings: &Settings) -> (Vec<Reading>, usize) {
    let (mut found, mut index, mut text) = (Vec::new(), 0, code(&lines[0]));
    while let Some((name, rest)) = opening(text) {
        let (at, closing) = (lines[index].at_part(rest), format!("\\end{{{name}}}"));
        let is_sudoku = SUDOKUS.contains(&name);
        let mut body = Vec::new();
        let after = (index..lines.len()).find_map(|next| {
            let text = if next == index { rest } else { code(&lines[next]) };
            let (inside, after) = text.split_once(&closing).unzip();
            body.push(lines[next].part(inside.unwrap_or(text)));
            after.map(|after| (next, after))
        });
        // A table may only lay out the grids that are inside it.
        let is_layout = !is_sudoku && body.iter().any(|part| opening(part.text).is_some());
        match after {
            _ if is_layout => text = rest,
            None if is_sudoku => {
                found.push(Err(at.error(message!("read-unclosed-environment", closing))));
                return (
                    found,
                    index
                        + body.iter().skip(1).take_while(|row| row.text.contains('|')).count()
                        + 1,
                );
            }
            None => break,
            Some(after) => {
                let texts = if is_sudoku { sudoku_rows(&body) } else { table_rows(&body, name) };
                let rows = texts
                    .iter()
                    .map(|row| row.iter().map(|(text, cell)| Token { text, ..*cell }).collect());
                let rows = rows::unlabelled(rows.collect());
                let grid = rows::read(&rows, at, Format::Latex, settings);
                // With its blanks written out, an odd table is better read as any pasted grid.
                let is_ours =
                    grid.is_ok() || rows.iter().flatten().any(|cell| cell.text.is_empty());
                if is_sudoku || is_ours && rows::are_meant_as_grid(&rows, &grid) {
                    found.push(grid);
                } else if found.is_empty() {
                    break;
                }
                (index, text) = after;
            }
        }
    }
    (found, index + 1)
}

/// What a cell prints, and where it starts.
type TableCell<'a> = (String, Token<'a>);

/// The pieces between delimiters that are outside braces. Each has the delimiter that ends it.
fn split<'a>(
    body: &[Token<'a>],
    delimiters: &[&'static str],
) -> Vec<(TableCell<'a>, &'static str)> {
    let (mut pieces, mut depth) = (Vec::new(), 0usize);
    let mut piece: Option<TableCell> = None;
    for part in body {
        let mut rest = *part;
        while let Some(c) = rest.text.chars().next() {
            let delimiter =
                delimiters.iter().find(|sign| depth == 0 && rest.text.starts_with(*sign));
            let taken = delimiter.map_or(c.len_utf8(), |sign| sign.len());
            match delimiter {
                Some(&sign) => pieces.push((piece.take().unwrap_or((String::new(), rest)), sign)),
                None => piece.get_or_insert((String::new(), rest)).0.push(c),
            }
            depth = (depth + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
            rest = Token {
                text: &rest.text[taken..],
                at: rest.at.right(delimiter.map_or(1, |_| taken)),
                ..rest
            };
        }
        piece.iter_mut().for_each(|(text, _)| text.push(' '));
    }
    pieces.extend(piece.map(|piece| (piece, "")));
    pieces
}

/// A row starts at a bar, and ends at a bar and a stop, or with its line.
fn sudoku_rows<'a>(body: &[Token<'a>]) -> Vec<Vec<TableCell<'a>>> {
    let lines_with_cells = body.iter().filter(|line| line.text.contains('|')).count();
    let mut rows = Vec::new();
    for line in body {
        let mut cells = split(&[*line], &["|"]);
        cells.pop_if(|(_, bar)| bar.is_empty());
        let cells =
            cells.into_iter().skip(1).map(|((text, at), _)| (printed(&text), at)).collect_vec();
        // A stop is a blank, unless the line is long enough to have several rows.
        let has_several_rows = cells.len() > 2 * lines_with_cells;
        rows.extend(cells.split(|(text, _)| has_several_rows && text == ".").map(<[_]>::to_vec));
    }
    rows.retain(|row| !row.is_empty());
    rows
}

fn table_rows<'a>(body: &[Token<'a>], name: &str) -> Vec<Vec<TableCell<'a>>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    for (index, ((text, token), delimiter)) in split(body, &["&", "\\\\"]).into_iter().enumerate() {
        // A table starts with its columns, and a row may start with the space above it.
        let text = if row.is_empty() { after_group(&text, '[', ']') } else { &text };
        let has_columns = index == 0 && !name.ends_with("matrix");
        row.push((printed(if has_columns { after_group(text, '{', '}') } else { text }), token));
        if delimiter != "&" {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows.push(row);
    rows.into_iter().filter(|row| row.len() > 1).collect_vec()
}

/// The text after the group that it starts with, if it starts with one.
fn after_group(text: &str, open: char, close: char) -> &str {
    let Some(inside) = text.trim_start().strip_prefix(open) else { return text };
    let mut depth = 1;
    let is_end = |c: char| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    };
    inside.split_once(is_end).map_or(text, |(_, after)| after)
}

/// The text without its commands, braces and spaces.
fn printed(mut text: &str) -> String {
    let mut marks = String::new();
    while let Some((before, rest)) = text.split_once('\\') {
        marks += before;
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        text = match &rest[..rest.len() - after.len()] {
            "" => after.strip_prefix([',', ';', ':', '!']).unwrap_or(after),
            "rule" | "multicolumn" => {
                after_group(after_group(after_group(after, '[', ']'), '{', '}'), '{', '}')
            }
            name if SETTINGS.contains(&name) => after_group(after_group(after, '[', ']'), '{', '}'),
            _ => after,
        };
    }
    (marks + text).replace(['{', '}', '$', '~', ' ', '\t'], "")
}
