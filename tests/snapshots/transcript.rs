//! A file of prompts and answers, and the place where they are tried.

use std::env;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use snapbox::assert::DEFAULT_ACTION_ENV;
use snapbox::{Assert, Data, data::DataFormat};
use tempfile::TempDir;

use crate::common;

const PROMPT: &str = "$ ";

pub fn binary() -> PathBuf {
    let other = env::var_os("WHYDOKU_BINARY").map(|path| std::path::absolute(path).unwrap());
    other.unwrap_or_else(|| env!("CARGO_BIN_EXE_whydoku").into())
}

pub fn is_overwriting() -> bool {
    env::var(DEFAULT_ACTION_ENV).is_ok_and(|action| action == "overwrite")
}

/// A folder to work in, from which `puzzles`, `cases` and `fixtures` can be read.
pub fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, target) in
        [("puzzles", "puzzles"), ("cases", "tests/cases"), ("fixtures", "tests/fixtures/format-1")]
    {
        symlink(common::in_project(target), folder.path().join(name)).unwrap();
    }
    folder
}

/// Calls `answer` with each prompt and its recorded answer, and compares all that it gives.
pub fn replay(name: &str, mut answer: impl FnMut(&str, &str) -> String) {
    let path = common::in_project(&format!("tests/snapshots/transcripts/{name}.txt"));
    let mut exchanges: Vec<(&str, String)> = Vec::new();
    let recorded = common::read(&path);
    for line in recorded.split_inclusive('\n') {
        match line.strip_prefix(PROMPT) {
            Some(prompt) => exchanges.push((prompt.trim_end(), String::new())),
            None => exchanges.last_mut().expect("a transcript starts with a prompt").1 += line,
        }
    }
    assert!(!exchanges.is_empty(), "{name} has no prompt");
    let actual: String = (exchanges.iter())
        .map(|(prompt, recorded)| format!("{PROMPT}{prompt}\n{}", answer(prompt, recorded)))
        .collect();
    // Raw, since a row of blanks would otherwise be a wildcard.
    let expected = Data::read_from(&path, Some(DataFormat::Text)).raw();
    Assert::new().action_env(DEFAULT_ACTION_ENV).eq(actual, expected);
}
