//! What the test suites share: running the command, seeded puzzles, and a solver too simple to
//! be wrong.
#![allow(dead_code, reason = "each suite uses its own part")]

pub mod made_up;
pub mod naive;
pub mod random;

use std::path::{Path, PathBuf};

use whydoku::Puzzle;

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The path of reference data that is kept beside the project. Tests that use it are ignored.
pub fn shared(path: &str) -> String {
    in_project("../shared").join(path).display().to_string()
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// The puzzles that broke other programs, with their numbers of solutions.
pub fn verdict_cases() -> Vec<(String, u64)> {
    let text = read(in_project("tests/cases/verdicts.txt"));
    let cases =
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    cases.map(|(puzzle, count)| (puzzle.to_owned(), count.parse().unwrap())).collect()
}

/// A finished run of the command.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The object on each line of the output.
    pub fn json(&self) -> Vec<serde_json::Value> {
        let parse = |line| {
            let mut parser = serde_json::Deserializer::from_str(line);
            parser.disable_recursion_limit();
            serde::Deserialize::deserialize(&mut parser).unwrap()
        };
        self.stdout.lines().map(parse).collect()
    }

    /// The output as one line, so that a test need not know where it wraps.
    pub fn prose(&self) -> String {
        self.stdout.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[cfg(feature = "cli")]
pub fn command() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command
        .current_dir(in_project(""))
        .env_remove("RUST_LOG")
        .env_remove("COLUMNS")
        .env_remove("WHYDOKU_LANG");
    command.env("WHYDOKU_PROGRESS", "off");
    command
}

#[cfg(feature = "cli")]
pub fn run(args: &[&str]) -> Run {
    pipe("", args)
}

#[cfg(feature = "cli")]
pub fn pipe(stdin: &str, args: &[&str]) -> Run {
    let output =
        assert_cmd::Command::from_std(command()).args(args).write_stdin(stdin).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
