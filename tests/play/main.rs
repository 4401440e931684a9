//! `whydoku play`, driven through a real pseudo-terminal.
#![cfg(all(feature = "play", unix))]

#[path = "../common/mod.rs"]
mod common;
mod driver;
mod languages;
mod practice;
mod saving;
#[path = "../../src/cli/play/terminal.rs"]
mod terminal;

use std::fs;
use std::path::Path;

use driver::Driver;
use tempfile::tempdir;
use whydoku::Position;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const CTRL_C: &str = "\x03";

fn saved(path: impl AsRef<Path>) -> Position {
    common::read(path).parse().unwrap()
}

fn placed_count(path: impl AsRef<Path>) -> usize {
    saved(path).placed().map_or(0, |placed| placed.entries().count())
}

#[test]
fn a_learner_enters_a_puzzle_goes_wrong_takes_a_hint_saves_resumes_and_finishes() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("game.json");
    let mut game = Driver::play(folder.path(), &["--edit", "--save", "game.json"]);
    game.sees("A new puzzle").keys(&PUZZLE[..45]).sees("Several solutions");
    game.keys(&PUZZLE[45..]).sees("One solution").keys("\r").sees("51 to go");

    // The 1 in r1c3 clashes with nothing, so only the tutor can tell that it is wrong.
    game.keys("\t1").sees("50 to go").keys("w").sees("mistake in your work, in").sees("!1");
    game.keys("w").sees("The 1 in r1c3 is wrong.").keys("u").sees("51 to go");

    game.keys("h").sees("Look at").sees("░").keys("h").sees("Single");
    game.keys("h").sees("= placed").keys("\r").sees("50 to go");
    game.keys("s").sees("Saved in game.json.").keys("q");
    assert_eq!(game.exit_status(), 0);
    assert_eq!((saved(&file).puzzle(), placed_count(&file)), (&common::puzzle(PUZZLE), 1));

    let mut game = Driver::play(folder.path(), &["--save", "game.json"]);
    game.sees("50 to go");
    for (cell, _) in saved(&file).digits().iter().filter(|(_, digit)| digit.is_none()) {
        game.keys(&SOLUTION[cell.index(9)..][..1]).keys("\t");
    }
    game.sees("Solved. Well done!").keys("q").sees("Save your work in game.json").keys("y");
    assert_eq!(game.exit_status(), 0);
    assert_eq!(&saved(&file).digits(), common::puzzle(SOLUTION).givens());
}

#[test]
fn a_collection_is_not_saved_over() {
    let folder = tempdir().unwrap();
    fs::copy(common::in_project("puzzles/easy.txt"), folder.path().join("book.txt")).unwrap();
    let mut game = Driver::play(folder.path(), &["book.txt", "--pick", "3", "--save", "book.txt"]);
    assert_eq!(game.sees("would lose its other puzzles").exit_status(), 2);
}

#[test]
fn a_game_saved_in_format_1_resumes_whole() {
    let folder = tempdir().unwrap();
    let (stored, file) =
        (common::in_project("tests/fixtures/format-1/game.json"), folder.path().join("game.json"));
    fs::copy(&stored, &file).unwrap();
    let mut game = Driver::play(folder.path(), &["game.json"]);
    game.sees("53 to go").sees("(8)").sees("48").keys("s").sees("Saved in game.json.").keys("q");
    assert_eq!((game.exit_status(), saved(file)), (0, saved(stored)));
}

#[test]
fn without_a_utf8_locale_the_screen_is_ascii() {
    let folder = tempdir().unwrap();
    let mut game = Driver::spawn(
        folder.path(),
        &["env", "LC_ALL=C", env!("CARGO_BIN_EXE_whydoku"), "play", PUZZLE],
    );
    game.sees("51 to go").resize(40, 24);
    for (keys, shown) in [("a", "[5]"), ("h", "Look at"), ("e", "Step 1"), ("?", "Arrows")] {
        let screen = game.keys(keys).sees(shown).screen().contents();
        assert!(screen.is_ascii(), "{screen}");
    }
}

#[test]
fn a_save_replaces_the_input_only_if_that_is_a_save() {
    let folder = tempdir().unwrap();
    let in_folder = |name: &str| folder.path().join(name);
    fs::write(in_folder("puzzle.txt"), PUZZLE).unwrap();
    fs::write(in_folder("whydoku-game.json"), "an older game").unwrap();
    for (input, placed) in [("puzzle.txt", 1), ("whydoku-game-2.json", 2)] {
        let mut game = Driver::play(folder.path(), &[input]);
        game.sees("to go").keys("4s").sees("Saved in whydoku-game-2.json").keys("q");
        assert_eq!(game.exit_status(), 0);
        game.sees("resume it with: whydoku play whydoku-game-2.json");
        assert_eq!(placed_count(in_folder("whydoku-game-2.json")), placed);
    }
    assert_eq!(common::read(in_folder("puzzle.txt")), PUZZLE);
    assert_eq!(common::read(in_folder("whydoku-game.json")), "an older game");

    let args = ["puzzle.txt", "--save", "whydoku-game-2.json"];
    Driver::play(folder.path(), &args).sees("resumed from").sees("49 to go");
    let args = ["--size", "6", "--save", "whydoku-game-2.json"];
    Driver::play(folder.path(), &args).sees("--size is for an empty grid").sees("49 to go");
}

#[test]
fn a_failed_save_says_so_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    let mut game = Driver::play(folder.path(), &[PUZZLE, "--save", "missing/game.json"]);
    game.sees("51 to go").keys("4qy").sees("Not saved").keys("\t6").sees("49 to go");
    game.keys(CTRL_C).sees("Save your work").keys(CTRL_C);
    assert_eq!(game.exit_status(), 130);
    assert_eq!(placed_count(folder.path().join("whydoku-game.json")), 2);
}

#[test]
fn work_is_discarded_only_when_the_player_says_so() {
    let folder = tempdir().unwrap();
    let mut game = Driver::play(folder.path(), &[PUZZLE]);
    game.sees("51 to go").keys("4q").sees("n discard").keys("\x1b").sees("h hint").keys("qn");
    assert_eq!(game.exit_status(), 0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

fn survives(signal: &str) {
    let folder = tempdir().unwrap();
    let mut game = Driver::play(folder.path(), &[PUZZLE, "--save", "game.json"]);
    game.sees("51 to go").keys("4").sees("50 to go").signal(signal);
    assert_eq!(game.exit_status(), 130);
    assert_eq!(placed_count(folder.path().join("game.json")), 1);
}

#[test]
fn an_interrupt_restores_the_terminal_and_keeps_the_work() {
    survives("INT");
}

#[test]
fn so_do_a_termination_and_a_hangup() {
    ["TERM", "HUP"].into_iter().for_each(survives);
}

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const IS_CHILD: &str = "WHYDOKU_TEST_PANICS";
    if std::env::var_os(IS_CHILD).is_some() {
        let mut screen = terminal::FullScreen::enter().unwrap();
        screen.draw(|_| ()).unwrap();
        screen.draw(|_| panic!("on purpose")).unwrap();
    }
    let (this_binary, setting) = (std::env::current_exe().unwrap(), format!("{IS_CHILD}=1"));
    let argv = ["env", &setting, this_binary.to_str().unwrap(), "a_panic_restores", "--nocapture"];
    let mut child = Driver::spawn(&common::in_project(""), &argv);
    assert_eq!(child.exit_status(), 101);
    child.sees("on purpose");
}

#[test]
fn a_piped_puzzle_is_played_with_the_terminals_keys_and_without_colour() {
    let folder = tempdir().unwrap();
    for (setting, has_color) in [("", true), ("NO_COLOR=1", false), ("CLICOLOR=0", false)] {
        let script = format!("echo {PUZZLE} | {setting} \"$0\" play");
        let mut game =
            Driver::spawn(folder.path(), &["sh", "-c", &script, env!("CARGO_BIN_EXE_whydoku")]);
        game.sees("51 to go").keys("5").sees("!5 │ 3 │!5");
        let is_colored =
            |col| game.screen().cell(3, col).unwrap().fgcolor() != vt100::Color::Default;
        assert_eq!((0..80).any(is_colored), has_color);
        assert_eq!(game.keys("qn").exit_status(), 0);
    }
}

#[test]
fn a_paste_fills_the_editor_and_the_board_follows_the_window() {
    let folder = tempdir().unwrap();
    let mut game = Driver::play(folder.path(), &["--box", "2x3"]);
    game.sees("r6┃").keys(&format!("\x1b[200~{PUZZLE}\r\x1b[201~")).sees("could not be read");

    let mut game = Driver::play(folder.path(), &[]);
    game.sees("A new puzzle").keys(&format!("\x1b[200~{PUZZLE}\r\x1b[201~")).sees("One solution");
    game.resize(70, 12).sees("rows 1-6 of 9").resize(30, 5).sees("too small");
    game.resize(130, 45).sees("┃   5   │   3   │");
}

#[test]
fn no_key_is_left_unread_after_a_resize_or_a_burst() {
    let folder = tempdir().unwrap();
    let mut game = Driver::play(folder.path(), &[PUZZLE]);
    game.sees("51 to go");
    for _ in 0..200 {
        game.resize(70, 24).keys("4").sees("50 to go").resize(80, 24).keys("u").sees("51 to go");
    }
    let there_and_back = "\x1b[C\x1b[D".repeat(300);
    game.keys(&format!("{there_and_back}4")).sees("50 to go");
}

#[test]
fn without_a_terminal_or_a_puzzle_it_refuses() {
    let run = common::run(&["play", PUZZLE]);
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("needs a terminal"), "{run:?}");

    let mut game = Driver::play(&common::in_project(""), &["missing.txt"]);
    assert_eq!(game.sees("cannot read missing.txt").exit_status(), 2);
}
