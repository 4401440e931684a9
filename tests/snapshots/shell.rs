//! Transcripts whose prompts are lines of bash, run one after another in one folder.
//!
//! An answer is the standard output, then the standard error with `! ` before each line, then
//! `? STATUS` unless that is 0.

use std::env;
use std::process::{Command, Stdio};

use crate::transcript;

const PRELUDE: &str = include_str!("prelude.sh");

pub fn check(name: &str) {
    let folder = transcript::folder();
    transcript::replay(name, |script, _| {
        let output = Command::new("bash")
            .args(["-c", &format!("{PRELUDE}\n{script}")])
            .current_dir(&folder)
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap())
            .env("LC_ALL", "C.UTF-8")
            .env("WHYDOKU_PROGRESS", "off")
            .env("WHYDOKU_BINARY", transcript::binary())
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let mut answer = marked("", output.stdout) + &marked("! ", output.stderr);
        if !output.status.success() {
            answer += &format!("? {}\n", output.status.code().unwrap());
        }
        answer
    });
}

/// The lines of a stream, with its escape codes and any missing line end made visible.
fn marked(mark: &str, stream: Vec<u8>) -> String {
    let text = String::from_utf8(stream).unwrap().replace('\x1b', "␛").replace('\r', "␍");
    let end = |line: &str| if line.ends_with('\n') { "" } else { "∎\n" };
    text.split_inclusive('\n').map(|line| format!("{mark}{line}{}", end(line))).collect()
}
