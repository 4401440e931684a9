//! MiniZinc's arrays of two dimensions: `name = [| row | row |];`.

use super::rows;
use crate::format::base::{Format, message};
use crate::format::draft::{Reading, Settings, rules};
use crate::format::input::{Line, Token};

const OPENING: &str = "[|";
const CLOSING: &str = "|]";
/// The value of an optional variable that has none.
const ABSENT: &str = "<>";

/// The line without its comment.
fn code(line: &Line) -> &str {
    line.text.split(line.signs.any_of(['%'])).next().unwrap_or(&line.text)
}

/// The name of the first array in the text, which may be on the line before, and what follows `[|`.
fn opening(text: &str) -> Option<(&str, &str)> {
    let (before, rest) = text.split_once(OPENING)?;
    let declaration = before.rsplit_once('=').map(|(declaration, _)| declaration);
    let declaration = declaration.or(before.trim().is_empty().then_some(before))?;
    Some((declaration.trim_end().rsplit([' ', ':', ';']).next()?, rest))
}

/// Whether an array starts on this line.
pub fn opens(line: &Line) -> bool {
    let is_list = |(_, rest): (&str, &str)| rest.contains(',') || rest.trim().is_empty();
    !line.is_cut && line.signs.is_usual("[|,]") && opening(code(line)).is_some_and(is_list)
}

/// The arrays that start on the first line, and how many lines they take up.
pub fn read(lines: &[Line], settings: &Settings) -> (Vec<Reading>, usize) {
    let (mut found, mut index, mut text) = (Vec::new(), 0, code(&lines[0]));
    while let Some((name, rest)) = opening(text) {
        let at = lines[index].at_part(rest);
        let mut rows = vec![Vec::new()];
        text = rest;
        while !text.contains(CLOSING) {
            push_cells(&mut rows, text, &lines[index]);
            let Some(next) = lines.get(index + 1) else {
                found.push(Err(at.error(message!("read-unclosed-bracket"))));
                return (found, lines.len());
            };
            (index, text) = (index + 1, code(next));
        }
        let (last, rest) = text.split_once(CLOSING).unwrap_or_default();
        push_cells(&mut rows, last, &lines[index]);
        rows.retain(|row| !row.is_empty());
        found.push(match rules::named_in(name).filter(|_| name.ends_with('s')) {
            Some(rule) => Err(at.error(rules::refusal(rule))),
            None => rows::read(&rows, at, Format::Minizinc, settings),
        });
        text = rest;
    }
    (found, index + 1)
}

fn push_cells<'a>(rows: &mut Vec<Vec<Token<'a>>>, text: &'a str, line: &Line) {
    for (bars, part) in text.split('|').enumerate() {
        let mut row = rows.pop_if(|_| bars == 0).unwrap_or_default();
        let blank =
            |cell: Token<'a>| if cell.is(ABSENT) { Token { text: "_", ..cell } } else { cell };
        row.extend(line.part(part).words().map(blank));
        rows.push(row);
    }
}
