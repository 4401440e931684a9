//! The tool as a whole: its manual, its help, how it fails, and the rules that its source keeps.
#![cfg(all(unix, feature = "cli", feature = "pdf", feature = "play"))]

#[path = "../common/mod.rs"]
mod common;
mod escapes;
mod examples;
mod faults;
mod help;
mod keeping;
mod languages;
mod manifest;
mod narrow;
#[cfg(feature = "web")]
mod requests;
#[cfg(feature = "serve")]
mod serving;
mod slips;
mod source;
mod time;

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

const COMMANDS: [&str; 17] = [
    "solve",
    "explain",
    "hint",
    "check",
    "count",
    "rate",
    "generate",
    "learn",
    "practice",
    "progress",
    "print",
    "play",
    "serve",
    "convert",
    "verify",
    "completions",
    "man",
];

/// A user's folder, with the sample puzzles in it and `whydoku` on the path.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        std::os::unix::fs::symlink(common::in_project("puzzles"), folder.path().join("puzzles"))
            .unwrap();
        Self(folder)
    }

    fn shell(&self, script: &str) -> Command {
        let installed = Path::new(env!("CARGO_BIN_EXE_whydoku")).parent().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(&self.0).stdin(Stdio::null());
        shell.env("PATH", format!("{}:{}", installed.display(), env::var("PATH").unwrap()));
        shell.env("WHYDOKU_HOME", self.0.path().join("home"));
        shell.env_remove("WHYDOKU_LANG").env_remove("RUST_LOG").env_remove("COLUMNS");
        shell
    }

    /// The exit status, and both streams as a terminal would show them.
    fn run(&self, script: &str) -> (i32, String) {
        let output = self.shell(&format!("exec 2>&1\n{script}")).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    #[track_caller]
    fn ok(&self, script: &str) -> String {
        let (status, output) = self.run(script);
        assert_eq!(status, 0, "{script}: {output}");
        output
    }

    #[track_caller]
    fn refuses(&self, script: &str, complaint: &str) {
        let (status, output) = self.run(script);
        assert!(status == 2 && output.contains(complaint), "{script}: {status}: {output}");
    }

    /// Presses Ctrl-C once the command has said this much, and gives all that it said.
    #[track_caller]
    fn interrupt(&self, command: &str, bytes: usize) -> Vec<u8> {
        let mut shell = self.shell(&format!("exec whydoku {command}"));
        let mut child = shell.stdout(Stdio::piped()).spawn().unwrap();
        let (mut pipe, mut said) = (child.stdout.take().unwrap(), vec![0; bytes]);
        pipe.read_exact(&mut said).unwrap();
        self.ok(&format!("kill -INT {}", child.id()));
        pipe.read_to_end(&mut said).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        said
    }

    /// The names of the files that have been made.
    fn files(&self) -> Vec<String> {
        let names = fs::read_dir(&self.0).unwrap().map(|file| file.unwrap().file_name());
        names.map(|name| name.into_string().unwrap()).filter(|name| name != "puzzles").collect()
    }
}
