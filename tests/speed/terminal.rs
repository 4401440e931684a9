//! Progress and Ctrl-C.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::common::command;

fn list_the_empty_grid(flags: &[&str], stdout: impl Into<Stdio>) -> Child {
    command().arg("solve").args(flags).arg(".".repeat(81)).stdout(stdout).spawn().unwrap()
}

fn press_ctrl_c(child: &Child) {
    let kill = Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status();
    assert!(kill.unwrap().success());
}

fn assert_whole_lines(text: &[u8]) {
    assert!(!text.is_empty() && text.split_inclusive(|&b| b == b'\n').all(|line| line.len() == 82));
}

#[test]
fn ctrl_c_leaves_whole_lines_in_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut child = list_the_empty_grid(&["--to", "line"], file.reopen().unwrap());
    while file.as_file().metadata().unwrap().len() < 200_000 {
        sleep(Duration::from_millis(5));
    }
    press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_whole_lines(&std::fs::read(&file).unwrap());
}

#[test]
fn ctrl_c_does_not_wait_for_a_pipe_that_is_full() {
    let mut child = list_the_empty_grid(&["--to", "line"], Stdio::piped());
    let (mut pipe, mut text) = (child.stdout.take().unwrap(), vec![0; 100_000]);
    pipe.read_exact(&mut text).unwrap();
    sleep(Duration::from_millis(200));
    press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    pipe.read_to_end(&mut text).unwrap();
    assert_whole_lines(&text);
}

#[test]
fn ctrl_c_closes_a_json_list() {
    let mut child = list_the_empty_grid(&["--json"], Stdio::piped());
    let (mut pipe, mut text) = (child.stdout.take().unwrap(), vec![0; 10_000]);
    pipe.read_exact(&mut text).unwrap();
    press_ctrl_c(&child);
    pipe.read_to_end(&mut text).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let object: serde_json::Value = serde_json::from_slice(&text).unwrap();
    assert!(object["complete"] == false && text.ends_with(b"\n"));
}

#[test]
fn long_work_shows_progress_and_leaves_no_trace_of_it() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_whydoku"));
    command.env("TERM", "xterm");
    command.env_remove("RUST_LOG");
    // Without progress no key is pressed, and only the timeout ends the test.
    command.args(["count", "--threads", "1", "--limit", "0", "--timeout", "60", &".".repeat(81)]);
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut keys, mut output) =
        (pty.master.take_writer().unwrap(), pty.master.try_clone_reader().unwrap());
    let (mut terminal, mut bytes) = (vt100::Parser::default(), [0; 256]);
    let mut has_shown = false;
    while let Ok(length @ 1..) = output.read(&mut bytes) {
        terminal.process(&bytes[..length]);
        if !has_shown && terminal.screen().contents().starts_with("working: ") {
            has_shown = true;
            keys.write_all(b"\x03").unwrap();
        }
    }
    assert!(has_shown);
    assert_eq!(child.wait().unwrap().exit_code(), 130);
    assert_eq!(terminal.screen().contents().trim(), "");
}

#[test]
fn progress_stays_out_of_a_file() {
    let args = ["count", "--threads", "1", "--limit", "0", "--timeout", "1.5", &".".repeat(81)];
    let run = crate::common::run(&args);
    assert_eq!(run.status, 3);
    assert!(!run.stderr.contains(['\r', '\x1b']), "{run:?}");
}
