//! A world that does not cooperate.

use crate::Folder;

const TALKERS: [&str; 12] = [
    "solve puzzles/easy.txt",
    "explain puzzles/first.txt",
    "hint puzzles/first.txt",
    "check puzzles/first.txt",
    "count puzzles/first.txt",
    "rate puzzles/first.txt",
    "generate -n 3",
    "learn",
    "convert --json puzzles/easy.txt",
    "verify puzzles/../tests/fixtures/format-1/traces.jsonl",
    "completions zsh",
    "man",
];

const FILE_WRITERS: [&str; 5] = [
    "print -n 2 -o FILE.pdf",
    "print puzzles/easy.txt -o FILE.html",
    "explain puzzles/first.txt --html FILE.html",
    "explain puzzles/first.txt --step 1 --svg FILE.svg",
    "learn x-wing --html FILE.html",
];

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let folder = Folder::new();
    for command in TALKERS.into_iter().chain(["--help", "generate -n 100000000"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = folder.shell(&format!("whydoku {command}")).stdout(writer).output().unwrap();
        assert!(run.status.success() && run.stderr.is_empty(), "{command}: {run:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let folder = Folder::new();
    for command in TALKERS.into_iter().chain(["--help"]) {
        folder.refuses(&format!("whydoku {command} > /dev/full"), "No space left");
    }
    assert_eq!(folder.run("whydoku solve missing.txt 2> /dev/full").0, 2);
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_file() {
    for command in FILE_WRITERS {
        let (folder, file) = (Folder::new(), command.rsplit(' ').next().unwrap());
        folder
            .refuses(&format!("echo old > {file}; ulimit -f 2; whydoku {command}"), "cannot write");
        assert_eq!((folder.files(), folder.ok("cat FILE.*")), (vec![file.into()], "old\n".into()));
    }
}

#[test]
fn a_path_that_cannot_be_written_is_named() {
    for command in FILE_WRITERS {
        let (folder, file) = (Folder::new(), command.rsplit(' ').next().unwrap());
        let complaint = format!("cannot write {file}");
        folder.refuses(
            &format!("whydoku {}", command.replace("FILE", "no/FILE")),
            "cannot write no/",
        );
        folder.refuses(&format!("mkdir {file}; whydoku {command}"), &complaint);
        folder.refuses(
            &format!("rmdir {file}; touch {file}; chmod a-w {file}; whydoku {command}"),
            &complaint,
        );
    }
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let folder = Folder::new();
    for command in [
        "solve",
        "explain",
        "hint",
        "check",
        "count",
        "rate",
        "convert --json",
        "verify",
        "print -o a.pdf",
        "hint puzzles/first.txt --givens",
        "solve puzzles/first.txt --regions",
        "print -n 1 -o a.pdf --font",
    ] {
        folder.refuses(&format!("whydoku {command} gone.txt"), "cannot read gone.txt");
        folder.refuses(&format!("whydoku {command} puzzles"), "puzzles is a folder");
    }
    assert!(folder.files().is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_may_have_a_name_in_another_encoding() {
    let script = r#"name=$(printf 'caf\351'); cp puzzles/first.txt $name; whydoku count $name"#;
    assert_eq!(Folder::new().ok(script), "1\n");
}

#[test]
fn ctrl_c_leaves_whole_puzzles_and_no_half_written_file() {
    let folder = Folder::new();
    // Each has begun its work once it has said this much.
    for (command, bytes) in
        [("generate -n 100000000", 1000), ("print -v -n 1000 --level extreme -o a.pdf", 60)]
    {
        let said = folder.interrupt(&format!("{command} 2>&1"), bytes);
        let is_whole = |line: &[u8]| line.len() == 82 || line.starts_with(b"info: ");
        assert!(said.split_inclusive(|&byte| byte == b'\n').all(is_whole), "{command}");
    }
    assert!(folder.files().is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn input_past_a_limit_is_refused_in_little_memory() {
    let endless =
        |start: &str, filler: &str| format!("(echo '{start}'; yes '{filler}' | tr -d '\\n') |");
    for (feed, command, limit) in [
        ("head -c 676 /dev/zero | tr '\\0' . |".to_owned(), "solve", "4 to 25"),
        ("echo '{\"size\":100000,\"givens\":[1]}' |".to_owned(), "check", "4 to 25"),
        ("echo 9999x9999:a |".to_owned(), "count", "4 to 25"),
        (String::new(), "generate --size 26", "4..=25"),
        (endless("", "1"), "solve", "1 MiB"),
        (endless("", "a"), "solve puzzles/first.txt --regions /dev/stdin", "1 MiB"),
        (endless("<opensudoku>", " "), "explain", "64 MiB"),
        ("(echo '<opensudoku>'; yes '<a/>' | head -n 5000000) |".to_owned(), "count", "tags and"),
        (endless("[[0,", ","), "rate", "64 MiB"),
        (endless("", "["), "hint", "64 deep"),
        (endless("", "{\"end\":"), "verify", "nested deeper"),
        (endless("", "1"), "verify", "not a trace"),
        (String::new(), "print -n 1000000 -o a.pdf", "1000 puzzles"),
    ] {
        let capped = format!("{feed} (ulimit -v 262144; whydoku --threads 2 {command})");
        Folder::new().refuses(&capped, limit);
    }
}
