//! Where the game is kept, and whether it has been.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use whydoku::format::{from_json, to_json};
use whydoku::text::{self, printable};
use whydoku::{Position, say};

use crate::files;

/// No saved game is nearly this long, and a collection need not be read to learn that it is none.
const MOST_BYTES: usize = 1 << 20;
/// How long to wait for another game's save in the same folder.
const LOCK_TRIES: usize = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

pub struct SaveFile {
    /// Without one, a spare name is taken.
    path: Option<PathBuf>,
    /// What this game last read or wrote at `path`. Nothing else there is ever replaced.
    own_bytes: Vec<u8>,
    /// The position that is safe on disk, or in the input.
    kept: Position,
    last_written: Option<PathBuf>,
    /// The last file that was left alone because it held something else.
    passed_over: Option<PathBuf>,
}

impl SaveFile {
    pub fn new(path: Option<PathBuf>, start: &Position) -> Self {
        Self {
            path,
            own_bytes: Vec::new(),
            kept: start.clone(),
            last_written: None,
            passed_over: None,
        }
    }

    /// Takes the file to be this game's for as long as it holds these bytes.
    pub fn owning(self, own_bytes: Vec<u8>) -> Self {
        Self { own_bytes, ..self }
    }

    pub fn holds(&self, position: &Position) -> bool {
        self.kept == *position
    }

    pub fn last_written(&self) -> Option<String> {
        self.last_written.as_deref().map(files::name)
    }

    pub fn passed_over(&self) -> Option<String> {
        self.passed_over.as_deref().map(files::name)
    }

    /// The file that was meant for the game, if it holds something else.
    pub fn taken(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| !self.may_replace(path))
    }

    /// Where a save would go now.
    pub fn destination(&self) -> PathBuf {
        self.path.clone().filter(|path| self.may_replace(path)).unwrap_or_else(spare_name)
    }

    fn may_replace(&self, path: &Path) -> bool {
        let Ok(file) = fs::metadata(path) else { return true };
        let is_own = || {
            file.len() == self.own_bytes.len() as u64
                && fs::read(path).is_ok_and(|bytes| bytes == self.own_bytes)
        };
        !file.is_file() || file.len() == 0 || is_own()
    }

    pub fn save(&mut self, position: &Position) -> anyhow::Result<()> {
        let bytes = (as_text(position) + "\n").into_bytes();
        loop {
            let path = self.path.clone().unwrap_or_else(spare_name);
            let _lock = lock_folder_of(&path);
            if self.may_replace(&path) {
                files::replace_own(&path, &bytes)?;
                (self.path, self.own_bytes) = (Some(path.clone()), bytes);
                (self.kept, self.last_written) = (position.clone(), Some(path));
                return Ok(());
            }
            self.passed_over = self.give_up_path().or(self.passed_over.take());
        }
    }

    fn give_up_path(&mut self) -> Option<PathBuf> {
        self.own_bytes.clear();
        self.path.take()
    }

    /// Keeps unsaved work somewhere, when there is no chance to ask.
    pub fn rescue(&mut self, position: &Position) {
        if !self.holds(position)
            && let Err(error) = self.save(position).or_else(|_| {
                self.give_up_path();
                self.save(position)
            })
        {
            self.last_written = None;
            let error = printable(&format!("{error:#}"));
            log::error!("{}\n{}", say!("play-last-resort", error), printable(&as_text(position)));
        }
    }
}

/// A name in the current folder that no file has.
fn spare_name() -> PathBuf {
    let numbered = (2..).map(|number| format!("whydoku-game-{number}.json"));
    let mut names = ["whydoku-game.json".to_owned()].into_iter().chain(numbered);
    let unused = names.find(|name| fs::symlink_metadata(name).is_err());
    unused.expect("there are more numbers than files").into()
}

/// Keeps other games from saving between our look at a file and our write: a terminal that closes
/// has them all save at once. Where no lock is to be had, the save goes ahead without.
fn lock_folder_of(path: &Path) -> Option<File> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok()?;
    let folder = File::open(path.parent()?).ok()?;
    for _ in 0..LOCK_TRIES {
        let Err(TryLockError::WouldBlock) = folder.try_lock() else { break };
        thread::sleep(LOCK_PAUSE);
    }
    Some(folder)
}

fn as_text(position: &Position) -> String {
    text::json(&to_json(position)).expect("a position is plain data")
}

/// The game and the bytes of a file that holds one of our saves and nothing else.
pub fn read_saved(path: &Path) -> Option<(Position, Vec<u8>)> {
    let bytes = path.is_file().then(|| files::read(path, MOST_BYTES))?.ok()?;
    let value: serde_json::Value = serde_json::from_slice(&bytes).ok()?;
    let position = from_json(&value).ok()?;
    let is_all_of_it = serde_json::to_value(to_json(&position)).ok()? == value;
    is_all_of_it.then_some((position, bytes))
}
