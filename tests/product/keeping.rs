//! Nothing of the user's is lost: no input is written over, and nothing is ignored without a word.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::Folder;

const PUZZLE: &str = ".3.2..4..1..3.2.";
const REGIONS: &str = "1122112233443344";

#[test]
fn no_input_is_written_over_under_any_name() {
    for (text, command) in [
        (PUZZLE, "print in.html -o OUT"),
        (PUZZLE, "print puzzles/first.txt in.html -o OUT"),
        (PUZZLE, "print -o OUT < in.html"),
        (PUZZLE, "print -n 1 -o OUT < in.html"),
        (REGIONS, "print -n 1 --regions in.html -o OUT"),
        (REGIONS, "print $puzzle --regions in.html -o OUT"),
        (PUZZLE, "explain in.html --html OUT"),
        (PUZZLE, "explain --html OUT < in.html"),
        (PUZZLE, "explain $puzzle --givens in.html --html OUT"),
        (REGIONS, "explain $puzzle --regions in.html --html OUT"),
    ] {
        let folder = Folder::new();
        folder.ok(&format!("echo {text} > in.html; ln -s in.html soft.html; ln in.html hard.html"));
        for name in ["in.html", "./in.html", "soft.html", "hard.html"] {
            let script = format!("puzzle={PUZZLE}; whydoku {}", command.replace("OUT", name));
            folder.refuses(&script, &format!("{name} is the input"));
            assert_eq!(folder.ok(&format!("cat {name}")).trim(), text);
        }
    }
}

#[test]
fn standard_output_is_not_added_to_an_input() {
    let folder = Folder::new();
    folder.ok(&format!("echo {PUZZLE} > in.txt; ln in.txt hard.txt"));
    for command in
        ["solve in.txt", "convert --to line < in.txt", "verify in.txt", "verify < in.txt"]
    {
        folder.refuses(&format!("whydoku {command} >> hard.txt"), "send it to another file");
    }
    assert_eq!(folder.ok("cat in.txt").trim(), PUZZLE);
    assert_eq!(folder.ok("whydoku count in.txt >> other.txt; cat other.txt"), "1\n");
}

/// Sends the signal as soon as a temporary file has something in it. Gives what ended the command.
fn signal_a_write(folder: &Folder, before: &str, signal: Signal) -> (Option<i32>, Option<i32>) {
    let script = format!("{before} exec whydoku print -n 300 --size 4 --answers -o sheet.html");
    let mut child = folder.shell(&script).spawn().unwrap();
    let has_text =
        |name: &String| fs::metadata(folder.0.path().join(name)).is_ok_and(|it| it.len() > 0);
    while !folder.files().iter().any(has_text) && child.try_wait().unwrap().is_none() {}
    if child.try_wait().unwrap().is_none() {
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
    }
    let status = child.wait().unwrap();
    assert_eq!(folder.files(), ["sheet.html"], "{signal}");
    assert!(folder.ok("cat sheet.html").trim_end().ends_with("</html>"));
    (status.code(), status.signal())
}

#[test]
fn a_signal_during_a_write_leaves_no_temporary_file() {
    for (signal, ending) in [
        (Signal::SIGINT, (Some(130), None)),
        (Signal::SIGTERM, (None, Some(Signal::SIGTERM as i32))),
        (Signal::SIGHUP, (None, Some(Signal::SIGHUP as i32))),
    ] {
        // The command may finish before the signal is sent.
        let ended = signal_a_write(&Folder::new(), "", signal);
        assert!(ended == ending || ended == (Some(0), None), "{signal}: {ended:?}");
    }
    assert_eq!(signal_a_write(&Folder::new(), "trap '' HUP;", Signal::SIGHUP), (Some(0), None));
}

#[test]
fn print_says_that_it_ignores_piped_puzzles_and_waits_for_none() {
    const PRINT: &str = "whydoku print -n 2 --size 4 -o sheet.html";
    const NOTE: &str = "standard input is not read";
    let folder = Folder::new();
    assert!(folder.ok(&format!("echo {PUZZLE} | {PRINT}")).contains(NOTE));
    assert!(folder.ok(&format!("{PRINT} < puzzles/easy.txt")).contains(NOTE));
    assert_eq!(folder.ok(PRINT), "");

    let (idle, _writer) = std::io::pipe().unwrap();
    let status = folder.shell(PRINT).stdin(idle).stderr(Stdio::null()).status();
    assert!(status.unwrap().success());
}

#[test]
fn a_list_that_leaves_out_singles_gets_a_note() {
    const NOTE: &str = "cannot leave out singles";
    let folder = Folder::new();
    for list in ["-naked-single", "-singles", "hard,-easy", "-all", "hidden-single"] {
        for command in
            [&format!("explain {PUZZLE}"), &format!("hint {PUZZLE}"), "generate --size 4"]
        {
            let said = folder.ok(&format!("whydoku {command} --techniques={list}"));
            assert_eq!(said.matches(NOTE).count(), 1, "{command} {list}: {said}");
        }
    }
    for list in ["singles", "x-wing", "-x-wing", "medium", "all,-hard"] {
        let said = folder.ok(&format!("whydoku hint {PUZZLE} --techniques={list}"));
        assert!(!said.contains(NOTE), "{list}: {said}");
    }
}
