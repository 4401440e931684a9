//! Where the game is kept, and whether it has been.

use std::fs;
use std::path::{Path, PathBuf};

use whydoku::format::{from_json, to_json};
use whydoku::text::printable;
use whydoku::{Position, say};

use crate::files;

/// No saved game is nearly this long, and a collection need not be read to learn that it is none.
const MOST_BYTES: usize = 1 << 20;

pub struct SaveFile {
    path: Option<PathBuf>,
    /// Stands in for a path that is missing or cannot be written. It never names an older file.
    spare: Option<PathBuf>,
    /// The position that is safe on disk, or in the input.
    kept: Position,
    last_written: Option<PathBuf>,
}

impl SaveFile {
    pub fn new(path: Option<PathBuf>, start: &Position) -> Self {
        Self { path, spare: None, kept: start.clone(), last_written: None }
    }

    pub fn holds(&self, position: &Position) -> bool {
        self.kept == *position
    }

    pub fn last_written(&self) -> Option<String> {
        self.last_written.as_deref().map(files::name)
    }

    /// Where a save would go now.
    pub fn destination(&self) -> PathBuf {
        self.path.clone().unwrap_or_else(|| self.spare())
    }

    fn spare(&self) -> PathBuf {
        let numbered = (2..).map(|number| format!("whydoku-game-{number}.json"));
        let mut names = ["whydoku-game.json".to_owned()].into_iter().chain(numbered);
        let unused = || names.find(|name| fs::symlink_metadata(name).is_err()).map(PathBuf::from);
        self.spare.clone().or_else(unused).expect("there are more numbers than files")
    }

    pub fn save(&mut self, position: &Position) -> anyhow::Result<()> {
        match self.path.clone() {
            Some(path) => self.write(path, position),
            None => self.save_spare(position),
        }
    }

    fn save_spare(&mut self, position: &Position) -> anyhow::Result<()> {
        self.write(self.spare(), position)?;
        self.spare.clone_from(&self.last_written);
        Ok(())
    }

    fn write(&mut self, path: PathBuf, position: &Position) -> anyhow::Result<()> {
        files::replace(&path, (as_text(position) + "\n").as_bytes())?;
        (self.kept, self.last_written) = (position.clone(), Some(path));
        Ok(())
    }

    /// Keeps unsaved work somewhere, when there is no chance to ask.
    pub fn rescue(&mut self, position: &Position) {
        if !self.holds(position)
            && let Err(error) = self.save(position).or_else(|_| self.save_spare(position))
        {
            self.last_written = None;
            let error = printable(&format!("{error:#}"));
            log::error!("{}\n{}", say!("play-last-resort", error), printable(&as_text(position)));
        }
    }
}

fn as_text(position: &Position) -> String {
    serde_json::to_string(&to_json(position)).expect("a position is plain data")
}

/// The game in a file that holds one of our saves and nothing else, so that saving loses nothing.
pub fn read_saved(path: &Path) -> Option<Position> {
    let bytes = path.is_file().then(|| files::read(path, MOST_BYTES))?.ok()?;
    let value: serde_json::Value = serde_json::from_slice(&bytes).ok()?;
    let position = from_json(&value).ok()?;
    let is_all_of_it = serde_json::to_value(to_json(&position)).ok()? == value;
    is_all_of_it.then_some(position)
}
