//! Colour only where it is asked for, and no character in JSON that could steer a terminal.

use crate::{Folder, common};

#[test]
fn colour_is_chosen_alike_for_help_errors_and_results() {
    let folder = Folder::new();
    for (setting, flag, has_color) in [
        ("", "", false),
        ("CLICOLOR_FORCE=1", "", true),
        ("CLICOLOR_FORCE=1 NO_COLOR=1", "", false),
        ("CLICOLOR_FORCE=1", "--color never", false),
        ("CLICOLOR=0 NO_COLOR=1", "--color=always", true),
    ] {
        for words in ["--help", "--bad-flag", "gone.txt", "--step 1 puzzles/first.txt"] {
            let script = format!(
                "unset NO_COLOR CLICOLOR CLICOLOR_FORCE; {setting} whydoku explain {words} {flag}"
            );
            assert_eq!(folder.run(&script).1.contains('\x1b'), has_color, "{script}");
        }
    }
}

#[test]
fn json_escapes_controls_and_direction_overrides() {
    let title = "é\u{7f}\u{85}\u{9b}\u{61c}\u{200e}\u{200f}\u{202a}\u{202e}\u{2066}\u{2069}z";
    let puzzle = common::puzzle(".3.2..4..1..3.2.").with_title(title);
    let stored = serde_json::to_string(&whydoku::format::to_json(&puzzle.into())).unwrap();
    for (args, pointer) in [
        (&["convert", "--to", "json"][..], "/title"),
        (&["explain", "--json"], "/puzzle/title"),
        (&["check", "--minimize", "--json"], "/minimized/title"),
    ] {
        let run = common::pipe(&stored, args);
        assert!(run.stdout.trim_end().chars().all(|c| matches!(c, ' '..='~' | 'é')), "{run:?}");
        assert!(run.stdout.contains(r"é\u007f\u0085"), "{run:?}");
        assert_eq!(run.json()[0].pointer(pointer).unwrap(), title);
    }
}
