//! The backups of LibreSudoku: JSON in which each saved game names its board.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Deserialize;

use crate::board::BoxShape;
use crate::format::base::{Format, message};
use crate::format::draft::{Draft, Partition, Reading, counts, rules};
use crate::format::exact::parts::{checked, other_keys};
use crate::format::json::Node;

const BOARD_KEYS: [&str; 5] = ["uid", "initialBoard", "solvedBoard", "difficulty", "folderId"];

/// A puzzle for each board, if this is a backup. One that is too large to hold comes in parts.
pub fn read(object: &Node) -> Option<Vec<Reading>> {
    let list = |key| object.get(&[key]).map(Node::children).unwrap_or_default();
    let (boards, games) = (list("boards"), list("savedGames"));
    if is_game(object) {
        return Some(vec![stray(object)]);
    } else if is_board(object) {
        return Some(vec![read_board(object, None)]);
    } else if !boards.iter().any(is_board) && !games.iter().any(is_game) {
        return None;
    }
    let (games_by_uid, folders) = (by_uid(games), by_uid(list("folders")));
    let puzzles = boards.iter().map(|board| {
        let draft = read_board(board, games_by_uid.get(&text(board, "uid")).copied())?;
        let folder = folders.get(&text(board, "folderId"));
        Ok(Draft { title: folder.and_then(|f| text(f, "name")).map(String::from), ..draft })
    });
    let boards_by_uid = by_uid(boards);
    let strays = games.iter().filter(|game| !boards_by_uid.contains_key(&text(game, "uid")));
    Some(puzzles.chain(strays.map(stray)).collect())
}

fn text<'a>(object: &'a Node, key: &str) -> Option<&'a str> {
    object.get(&[key])?.text()
}

fn by_uid(objects: &[Node]) -> HashMap<Option<&str>, &Node> {
    objects.iter().map(|object| (text(object, "uid"), object)).collect()
}

fn is_board(object: &Node) -> bool {
    ["uid", "initialBoard", "type"].iter().all(|key| text(object, key).is_some())
}

fn is_game(object: &Node) -> bool {
    ["uid", "currentBoard", "notes"].iter().all(|key| text(object, key).is_some())
        && text(object, "initialBoard").is_none()
}

/// Without its board, a game cannot tell its givens from the player's digits.
fn stray(game: &Node) -> Reading {
    Err(game.at.error(message!("app-libresudoku-stray-game")))
}

fn read_board(board: &Node, game: Option<&Node>) -> Reading {
    let length = text(board, "initialBoard").unwrap_or_default().chars().count();
    let size = counts::side(length).ok_or_else(|| board.at.error(counts::wrong_count(length)))?;
    let grid = |object: &Node, key| {
        let grid = text(object, key).and_then(|code| checked::grid(code, size));
        grid.ok_or_else(|| object.at.error(message!("app-grid", key, size, cells = size * size)))
    };
    let mut draft = Draft::new(Format::Libresudoku, board.at, size);
    draft.givens = grid(board, "initialBoard")?;
    draft.partition = BoxShape::usual(size).map(Partition::Boxes);
    let mut is_killer = false;
    for member in board.children().iter().filter(|m| !BOARD_KEYS.contains(&m.key.as_str())) {
        match (member.key.as_str(), member.text()) {
            ("type", Some(kind)) if kind.starts_with("Default") => {}
            ("type", Some(kind)) if kind.starts_with("Killer") => is_killer = true,
            ("killerCages", Some(cages)) if member.is_set() => read_cages(cages, &mut draft)
                .ok_or_else(|| member.at.error(rules::refusal(message!("variant-killer"))))?,
            (key, _) => other_keys::take(&mut draft, key, &member.to_value())
                .map_err(|fault| member.at.error(fault))?,
        }
    }
    if is_killer && draft.clues.is_empty() {
        return Err(board.at.error(rules::refusal(message!("variant-killer"))));
    }
    if let Some(game) = game {
        draft.placed = grid(game, "currentBoard")?;
        let notes = game.get(&["notes"]).filter(|notes| notes.is_set()).and_then(Node::text);
        read_notes(notes.unwrap_or_default(), &mut draft)
            .ok_or_else(|| game.at.error(message!("app-libresudoku-notes")))?;
    }
    Ok(draft)
}

/// The cages are JSON in a string.
fn read_cages(json: &str, draft: &mut Draft) -> Option<()> {
    #[derive(Deserialize)]
    struct Cage {
        sum: u32,
        cells: Vec<Place>,
    }
    #[derive(Deserialize)]
    struct Place {
        row: usize,
        col: usize,
    }
    for Cage { sum, cells } in serde_json::from_str::<Vec<Cage>>(json).ok()? {
        let cells = cells.iter().map(|it| checked::cell(it.row, it.col, draft.size()));
        draft.add_cage(sum, cells.collect::<Option<_>>()?);
    }
    Some(())
}

fn read_notes(notes: &str, draft: &mut Draft) -> Option<()> {
    for note in notes.split_terminator(';') {
        let number = |text: &str| checked::base_36(text.parse().ok()?);
        let (row, col, digit) = note.split(',').map(number).collect_tuple()?;
        let cell = checked::cell(row?, col?, draft.size())?;
        draft.add_mark(cell, checked::digit(digit?, draft.size())?);
    }
    Some(())
}
