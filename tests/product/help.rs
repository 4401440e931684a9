//! Completions, the manual page, and suggestions.

use crate::{COMMANDS, Folder};

#[test]
fn a_slip_gets_a_suggestion() {
    for (slip, meant) in [
        ("explian", "'explain'"),
        ("explain --setp 3", "'--step'"),
        ("explain --techniques medium,xwng", "mean x-wing"),
        ("hint --find swordfsh", "mean swordfish"),
        ("hint --find 'locked candidates'", "choose pointing or claiming"),
        ("generate --needs skyscrapper", "mean skyscraper"),
        ("generate --level hrd", "mean hard"),
        ("generate --level zzz", "choose easy, medium"),
        ("generate --symmetry half", "mean half-turn"),
        ("convert --to jsno", "mean json"),
        ("solve --marks note5", "mean notes"),
        ("learn xwig", "mean x-wing"),
        ("completions bsh", "'bash'"),
    ] {
        Folder::new().refuses(&format!("whydoku {slip}"), meant);
    }
}

#[test]
fn a_commands_help_opens_with_its_line_in_the_list() {
    let folder = Folder::new();
    for language in ["en", "ca"] {
        let list = folder.ok(&format!("whydoku --help --lang {language}"));
        for command in COMMANDS {
            let help = folder.ok(&format!("whydoku {command} --help --lang {language}"));
            let line = format!("  {command:13}{}\n", help.lines().next().unwrap());
            assert!(list.contains(&line), "{line}");
        }
    }
}

#[test]
fn every_flag_takes_the_names_that_lessons_do() {
    let folder = Folder::new();
    for command in [
        "explain puzzles/first.txt --techniques pointing,ID",
        "hint puzzles/first.txt --find ID",
        "generate --seed 1 --needs ID",
        "learn ID",
    ] {
        let [by_alias, by_id] = ["Y-Wing", "xy-wing"]
            .map(|id| folder.ok(&format!("whydoku {}", command.replace("ID", id))));
        assert_eq!(by_alias, by_id);
    }
}

#[test]
fn bash_completes_commands_flags_and_values() {
    let offers = |words: &str| {
        Folder::new().ok(&format!(
            r#"bash -c '. <(whydoku completions bash); COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
               _whydoku whydoku "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"; echo "${{COMPREPLY[@]}}"'"#
        ))
    };
    assert_eq!(offers("whydoku exp"), "explain\n");
    assert_eq!(offers("whydoku explain --all"), "--all-steps\n");
    assert_eq!(offers("whydoku generate --needs sword"), "swordfish\n");
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert!(Folder::new().ok(&format!("whydoku completions {shell}")).contains("all-steps"));
    }
}

#[test]
fn the_manual_page_has_every_command_and_the_shared_flags_once() {
    let page = Folder::new().ok("whydoku man");
    for command in COMMANDS {
        assert!(page.contains(&format!(".SH \"WHYDOKU {}\"", command.to_uppercase())), "{command}");
    }
    for flag in ["windoku", "pick", "jigsaw", "threads", "show\\-solution"] {
        assert_eq!(page.matches(&format!("\n\\fB\\-\\-{flag}\\fR")).count(), 1, "{flag}");
    }
}
