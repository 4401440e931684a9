//! A save never replaces anything but its own game.

use std::fs;

use tempfile::tempdir;

use crate::driver::Driver;
use crate::{PUZZLE, common, placed_count, saved};

const SPARE: &str = "whydoku-game.json";

#[test]
fn two_games_on_one_save_are_both_kept() {
    let folder = tempdir().unwrap();
    let start = || Driver::play(folder.path(), &[PUZZLE, "--save", "game.json"]);
    let counts = || ["game.json", SPARE].map(|name| placed_count(folder.path().join(name)));
    start().sees("51 to go").keys("s").sees("Saved in game.json.");
    let (mut first, mut second) = (start(), start());
    second.sees("51 to go");
    first.sees("51 to go").keys("4s").sees("Saved in game.json.");
    second.keys("4\t6s").sees("Saved in whydoku-game.json.");
    assert_eq!(counts(), [1, 2]);

    assert_eq!(second.keys("\t8qy").exit_status(), 0);
    second.sees("game.json holds something other").sees("whydoku play whydoku-game.json");
    assert_eq!(counts(), [1, 3]);
}

#[test]
fn so_are_two_that_lose_their_terminals_together() {
    let folder = tempdir().unwrap();
    let mut games = [(); 2].map(|()| Driver::play(folder.path(), &[PUZZLE, "--save", "game.json"]));
    games[0].sees("51 to go").keys("4").sees("50 to go");
    games[1].sees("51 to go").keys("4\t6").sees("49 to go");
    games.iter_mut().for_each(|game| _ = game.signal("HUP"));
    assert_eq!(games.each_mut().map(Driver::exit_status), [130; 2]);
    let mut counts = ["game.json", SPARE].map(|name| placed_count(folder.path().join(name)));
    counts.sort();
    assert_eq!(counts, [1, 2]);
}

#[test]
fn a_file_that_is_not_this_game_is_left_alone() {
    let [collection, other_game] = ["puzzles/easy.txt", "tests/fixtures/format-1/game.json"]
        .map(|path| common::read(common::in_project(path)));
    for text in [&collection, &other_game, "a shopping list", PUZZLE] {
        for is_rescue in [false, true] {
            let folder = tempdir().unwrap();
            fs::write(folder.path().join("mine"), text).unwrap();
            let mut game = Driver::play(folder.path(), &[PUZZLE, "--save", "mine"]);
            game.sees("mine is not this game").keys("4").sees("50 to go");
            match is_rescue {
                true => assert_eq!(game.signal("TERM").exit_status(), 130),
                false => assert_eq!(game.keys("qy").exit_status(), 0),
            }
            game.sees("mine holds something other").sees("whydoku play whydoku-game.json");
            assert_eq!(common::read(folder.path().join("mine")), text);
            assert_eq!(placed_count(folder.path().join(SPARE)), 1);
        }
    }
}

#[test]
fn a_game_whose_givens_were_edited_keeps_its_save() {
    let folder = tempdir().unwrap();
    Driver::play(folder.path(), &[PUZZLE, "--save", "game.json"])
        .sees("51 to go")
        .keys("s")
        .sees("Saved in");
    let mut game = Driver::play(folder.path(), &["game.json"]);
    game.sees("51 to go").keys("g4").sees("clues: 31").keys("s").sees("Saved in game.json.");
    assert_eq!(saved(folder.path().join("game.json")).puzzle().givens().entries().count(), 31);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
