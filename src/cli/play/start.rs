//! From the command line, or from a paste, to a position.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, anyhow};
use whydoku::Position;
use whydoku::board::{MAX_SIZE, MIN_SIZE};
use whydoku::format::ReadError;

use super::PlayArgs;
use super::app::App;
use super::game::Game;
use super::save::{SaveFile, read_saved};
use crate::input::InputArgs;

/// The game that the arguments ask for, or `None` once an unreadable puzzle has been reported.
pub fn open(args: &PlayArgs) -> anyhow::Result<Option<App>> {
    let mut input = args.input.clone();
    if input.inputs.is_empty() && io::stdin().is_terminal() {
        match args.save.as_ref().filter(|path| path.exists()) {
            Some(path) => input.inputs.push(path.to_string_lossy().into_owned()),
            None => {
                let game = Game::new(empty_grid(args)?, true);
                let save_file = SaveFile::new(args.save.clone(), game.position());
                return Ok(Some(App::new(game, save_file, input)));
            }
        }
    }
    let mut items = input.open()?;
    let first = items.next().context("the input holds no puzzle")?;
    let Ok(entry) = first.inspect_err(|unreadable| unreadable.report()) else { return Ok(None) };
    let (mut position, mut notes) = (entry.position, entry.notes);
    if items.next().is_some() {
        notes.push("this is the first of several puzzles; --pick N takes another".to_owned());
    }
    if let Some(path) = args.save.as_ref().filter(|path| path.is_file()) {
        let is_untouched = position.placed().is_none() && position.marks().is_none();
        match read_saved(path) {
            Some(saved) if saved == position => {}
            // The same command again must not start afresh and then save over the game.
            Some(saved) if is_untouched && saved.puzzle() == position.puzzle() => {
                notes.push(format!("resumed from {}", path.display()));
                position = saved;
            }
            _ => notes.push(format!("saving will replace what is in {}", path.display())),
        }
    }
    let own_save = match &input.inputs[..] {
        [only] => Some(Path::new(only)).filter(|path| read_saved(path).is_some()),
        _ => None,
    };
    let is_empty = position.digits().entries().next().is_none();
    let is_editing = args.edit || is_empty && position.puzzle().allowed().is_none();
    let game = Game::new(position, is_editing);
    let path = args.save.as_deref().or(own_save).map(Path::to_owned);
    let save_file = SaveFile::new(path, game.position());
    let mut app = App::new(game, save_file, input);
    app.notice = notes.iter().map(|note| format!("Note: {note}.")).collect();
    Ok(Some(app))
}

/// A grid of the size asked for, or else of the first size that the other flags fit.
fn empty_grid(args: &PlayArgs) -> anyhow::Result<Position> {
    let of_size = |size: usize| {
        let blank = serde_json::json!({ "size": size, "givens": vec![0; size * size] });
        // A line and a column would point into text that the user never wrote.
        read_text(&blank.to_string(), &args.input).map_err(|error| {
            error
                .downcast::<ReadError>()
                .map_or_else(|other| other, |it| anyhow!("{}", it.message()))
        })
    };
    match args.size {
        Some(size) => of_size(size.into()),
        None => of_size(9).or_else(|error| {
            (MIN_SIZE..=MAX_SIZE).find_map(|size| of_size(size).ok()).ok_or(error)
        }),
    }
    .context("cannot make an empty grid")
}

/// The first puzzle in `text`, in any format, under the rules that the flags add.
pub fn read_text(text: &str, flags: &InputArgs) -> anyhow::Result<Position> {
    let mut input = flags.clone();
    // Terminals paste a line break as a return. The last one tells the text from a file's name.
    let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    (input.inputs, input.pick, input.from) = (vec![text], None, None);
    let first = input.open()?.next().context("there is no puzzle in it")?;
    first.map(|entry| entry.position).map_err(|unreadable| unreadable.error.into())
}
