//! From the command line, or from a paste, to a position.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, ensure};
use whydoku::Position;

use super::PlayArgs;
use super::app::App;
use super::game::Game;
use super::save::{SaveFile, read_saved};
use crate::files;
use crate::input::InputArgs;

/// The game that the arguments ask for.
pub fn open(args: &PlayArgs) -> anyhow::Result<App> {
    let mut input = args.input.clone();
    if input.inputs.is_empty() && io::stdin().is_terminal() {
        match args.save.as_ref().filter(|path| path.exists()) {
            Some(path) => input.inputs.push(path.into()),
            None => {
                let game = Game::new(
                    input
                        .rules
                        .blank_puzzle(args.size)
                        .context("cannot make an empty grid")?
                        .into(),
                    true,
                );
                let save_file = SaveFile::new(args.save.clone(), game.position());
                return Ok(App::new(game, save_file, input));
            }
        }
    }
    let mut items = input.open()?;
    let entry = items.next().context("the input holds no puzzle")??;
    let mut position = args.givens.read(&input)?.position(&entry.position)?;
    let (mut notes, has_others) = (entry.notes, items.next().is_some());
    if let Some(path) = args.save.as_ref().filter(|path| input.includes(path)) {
        let is_alone = !has_others && input.pick.is_none();
        ensure!(
            is_alone,
            "saving in {} would lose its other puzzles: name another file",
            files::name(path)
        );
    }
    if args.size.is_some_and(|size| size != position.puzzle().size()) {
        notes.push("--size is for an empty grid, and this puzzle has its own".to_owned());
    }
    if has_others {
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
    Ok(app)
}

/// The first puzzle in `text`, in any format, under the rules that the flags add.
pub fn read_text(text: &str, flags: &InputArgs) -> anyhow::Result<Position> {
    // Terminals paste a line break as a return. The last one tells the text from a file's name.
    let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let first = flags.instead(text).open()?.next().context("there is no puzzle in it")?;
    first.map(|entry| entry.position).map_err(|unreadable| unreadable.error.into())
}
