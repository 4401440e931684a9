//! The examples in the manual and in the help.

use std::fs;

use crate::common::{in_project, read};
use crate::{COMMANDS, Folder};

/// In a `console` block, `$` starts a command and the rest is its output, in which `...` stands for
/// any lines. `echo $?` must follow a command that fails.
fn replay(page: &str) -> usize {
    let folder = Folder::new();
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples = blocks.flat_map(|block| block.strip_suffix('\n').unwrap().split("\n$ ").skip(1));
    let (mut count, mut failure) = (0, None);
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        if command == "echo $?" {
            assert_eq!(failure.take().unwrap_or(0).to_string(), expected);
            continue;
        }
        assert_eq!(failure, None, "before {command}");
        let (status, output) = folder.run(command);
        snapbox::assert_data_eq!(output.trim_end(), expected.trim_end());
        (count, failure) = (count + 1, Some(status).filter(|&status| status != 0));
    }
    assert_eq!(failure, None);
    count
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let pages = fs::read_dir(in_project("docs")).unwrap().map(|page| page.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let replayed: usize = pages.chain([in_project("README.md")]).map(|it| replay(&read(it))).sum();
    assert!(replayed > 20, "{replayed}");
}

#[test]
fn every_command_has_examples_that_run() {
    for command in [""].into_iter().chain(COMMANDS) {
        let folder = Folder::new();
        folder.ok(
            "cp puzzles/first.txt puzzle.txt; cp puzzle.txt now.txt; cp puzzles/easy.txt book.txt
                   whydoku convert --json puzzle.txt > game.json",
        );
        let help = folder.ok(&format!("whydoku {command} --help"));
        let (_, examples) = help.split_once("Examples:").expect(command);
        let examples = examples.lines().filter(|line| line.starts_with("  whydoku "));
        assert!(examples.clone().any(|line| line.starts_with(&format!("  whydoku {command}"))));
        for example in examples {
            match command {
                "play" => folder.refuses(example, "needs a terminal"),
                // It never ends, so its flags are only parsed.
                "serve" => drop(folder.ok(&format!("{example} --help"))),
                _ => drop(folder.ok(example)),
            }
        }
    }
}

#[test]
fn the_reference_names_every_command_and_flag() {
    let (folder, reference) = (Folder::new(), read(in_project("docs/commands.md")));
    let overview = folder.ok("whydoku --help");
    for command in COMMANDS {
        assert!(
            reference.contains(&format!("## {command}")) && overview.contains(command),
            "{command}"
        );
        let help = folder.ok(&format!("whydoku {command} --help"));
        let flags =
            help.split(|c: char| !c.is_alphabetic() && c != '-').filter(|it| it.starts_with("--"));
        flags.for_each(|flag| assert!(reference.contains(flag), "{command} {flag}"));
    }
}
