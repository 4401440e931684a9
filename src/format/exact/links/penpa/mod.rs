//! The links of Penpa+, which hold a drawing: a header, the setter's layer and the player's.

mod canvas;
mod edges;
mod layer;
mod numbers;

use itertools::Itertools;

use self::canvas::Canvas;
use crate::format::base::{At, Format, message, quoted};
use crate::format::draft::{Draft, Reading, Settings, rules};
use crate::format::exact::parts::{checked, deflate, link};
use crate::format::input::Line;
use crate::format::json::is_set;

/// The members of a layer that are read, or that hold only its history.
const KNOWN_MEMBERS: [&str; 5] =
    ["number", "lineE", "command_redo", "command_undo", "command_replay"];
/// How the header writes the characters that would end a field.
const ESCAPES: [(&str, &str); 6] =
    [("%2C", ","), ("%2D", "\n"), ("%2E", "&"), ("%2F", "="), ("zO", "null"), ("zZ", "z")];

/// The puzzle in a link on this line.
pub fn read(line: &Line, _: &Settings) -> Option<Reading> {
    let (link, at) = link::on(line)?;
    let payload = ["?p=", "#p=", "&p=", "&amp;p="].iter().find_map(|key| link.split_once(key))?.1;
    ["penpa-edit", "m=solve", "m=edit"].iter().any(|sign| link.contains(sign)).then(|| {
        read_drawing(&deflate::unpack_base_64(payload).map_err(|fault| at.error(fault))?, at)
    })
}

fn read_drawing(text: &str, at: At) -> Reading {
    let damaged = || at.error(deflate::damaged());
    let (header, _margins, _mode, setter, player, cells) =
        text.lines().next_tuple().ok_or_else(damaged)?;
    let header = header.split(',').collect_vec();
    let [kind, cols, rows, ..] = header[..] else { return Err(damaged()) };
    if !["sudoku", "square"].contains(&kind) {
        return Err(at.error(message!("app-no-sudoku", kind = quoted(kind))));
    }
    let canvas = Canvas::new(cols, rows, cells).map_err(|fault| at.error(fault))?;
    let (setter, player) = layer::parse(setter).zip(layer::parse(player)).ok_or_else(damaged)?;

    let mut draft = checked::draft(Format::Penpa, at, canvas.size)?;
    numbers::read_givens(&setter, &canvas, &mut draft);
    numbers::read_work(&player, &canvas, &mut draft);
    edges::read(&setter, &canvas, &mut draft);
    if !draft.has_regions() {
        match kind {
            "sudoku" => draft.notes.push(message!("app-penpa-latin-square")),
            _ => draft.leave_unread(&message!("unread-no-boxes").as_data()),
        }
    }
    for (name, value) in setter.as_object().into_iter().flatten() {
        if is_set(value) && !KNOWN_MEMBERS.contains(&name.as_str()) {
            draft.leave_unread(&message!("unread-drawing", name = quoted(name)).as_data());
        }
    }
    read_words(&header, &mut draft);
    Ok(draft)
}

/// The title comes before the author, the source and the rules.
fn read_words(header: &[&str], draft: &mut Draft) {
    let unescape = |field: &&str| {
        ESCAPES.iter().fold(field.to_string(), |text, (code, plain)| text.replace(code, plain))
    };
    let mut fields = header.iter().skip_while(|field| !field.starts_with("Title:")).map(unescape);
    draft.title = fields.next().map(|title| title.trim_start_matches("Title:").into());
    for prose in fields.skip(1).take(2).filter(|prose| !prose.is_empty()) {
        let is_address = prose.starts_with("http") && !prose.contains(char::is_whitespace);
        if !is_address {
            rules::account_for_prose(draft, &prose);
        }
    }
}
