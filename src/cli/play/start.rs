//! From the command line, or from a paste, to a position.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, ensure};
use whydoku::say;
use whydoku::tutor::Game;

use super::app::App;
use super::args::PlayArgs;
use super::save::{SaveFile, read_saved};
use crate::files;
use crate::output::Output;
use crate::recipe::RecipeArgs;
use crate::session::Session;

/// A game of a new puzzle, unless none could be made.
pub fn generate(
    args: &PlayArgs,
    session: &Session,
    out: &mut Output,
) -> anyhow::Result<Option<App>> {
    ensure!(args.input.inputs.is_empty(), say!("exercise-input-and-recipe"));
    let mut made = None;
    RecipeArgs::one(args.wish.clone(), args.size).make(
        &args.input.rules,
        session,
        out,
        |_, puzzle| {
            made = Some(Game::new(puzzle.into(), args.edit));
            Ok(())
        },
    )?;
    Ok(made.map(|game| {
        let save_file = SaveFile::new(args.save.clone(), game.position());
        App::new(game, save_file, args.input.clone())
    }))
}

/// The game that the arguments ask for.
pub fn open(args: &PlayArgs) -> anyhow::Result<App> {
    let mut input = args.input.clone();
    if input.inputs.is_empty() && io::stdin().is_terminal() {
        match args.save.as_ref().filter(|path| path.exists()) {
            Some(path) => input.inputs.push(path.into()),
            None => {
                let game = Game::new(
                    input.rules.blank_puzzle(args.size).context(say!("play-no-empty-grid"))?.into(),
                    true,
                );
                let save_file = SaveFile::new(args.save.clone(), game.position());
                return Ok(App::new(game, save_file, input));
            }
        }
    }
    let mut items = input.open()?;
    let entry = items.next().context(say!("play-no-puzzle"))??;
    let mut position = args.givens.read(&input)?.position(&entry.position)?;
    let (mut notes, has_others) = (entry.notes, items.next().is_some());
    let is_input = |path: &Path| input.inputs.iter().any(|it| files::are_same(it.as_ref(), path));
    if let Some(path) = args.save.as_ref().filter(|path| is_input(path)) {
        let is_alone = !has_others && input.pick.is_none();
        ensure!(is_alone, say!("play-would-lose-others", path = files::name(path)));
    }
    if args.size.is_some_and(|size| size != position.puzzle().size()) {
        notes.push(say!("play-size-ignored"));
    }
    notes.extend(crate::unread::warning(position.puzzle()));
    if has_others {
        notes.push(say!("play-first-of-several"));
    }
    let own_save = match &input.inputs[..] {
        [only] => Some(Path::new(only)).filter(|path| read_saved(path).is_some()),
        _ => None,
    };
    let (path, mut own_bytes) = (args.save.as_deref().or(own_save), Vec::new());
    if let Some(path) = path
        && let Some((saved, bytes)) = read_saved(path)
    {
        let is_untouched = position.placed().is_none() && position.marks().is_none();
        if saved == position || is_input(path) {
            own_bytes = bytes;
        } else if is_untouched && saved.puzzle() == position.puzzle() {
            // The same command again goes on with the game, and does not start afresh.
            notes.push(say!("play-resumed", path = path.display().to_string()));
            (position, own_bytes) = (saved, bytes);
        }
    }
    let is_empty = position.digits().entries().next().is_none();
    let is_editing = args.edit
        || is_empty
            && position.puzzle().allowed().is_none()
            && !position.puzzle().geometry().has_clues();
    let game = Game::new(position, is_editing);
    let save_file = SaveFile::new(path.map(Path::to_owned), game.position()).owning(own_bytes);
    if let Some(other) = save_file.taken() {
        let (other, path) = (files::name(other), files::name(&save_file.destination()));
        notes.push(say!("play-will-save-aside", other, path));
    }
    let mut app = App::new(game, save_file, input);
    app.notice = notes.iter().map(|note| say!("play-note", note)).collect();
    app.tell_of_doubt();
    Ok(app)
}
