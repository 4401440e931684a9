//! A terminal follows the locale, and the game has no English of its own.

use tempfile::tempdir;

use crate::PUZZLE;
use crate::common::made_up;
use crate::driver::Driver;

#[test]
fn a_terminal_follows_a_locale_that_it_knows() {
    let folder = tempdir().unwrap();
    for (locale, said) in [
        ("ca_ES.UTF-8@valencia", "Fixa't en"),
        ("es_AR.UTF-8", "Fíjate en"),
        ("fi_FI.UTF-8", "Look at"),
    ] {
        let argv =
            ["env", &format!("LC_ALL={locale}"), env!("CARGO_BIN_EXE_whydoku"), "hint", PUZZLE];
        Driver::spawn(folder.path(), &argv).sees(said);
    }
}

#[test]
fn every_screen_of_the_game_is_translated() {
    let folder = tempdir().unwrap();
    made_up::write(folder.path());
    let mut game = Driver::play(folder.path(), &[PUZZLE, "--lang", "./xx"]);
    for (keys, word) in [
        ("", "arrows"),
        ("h", "Hint"),
        ("hh", "only"),
        ("1w", "mistake"),
        ("?", "Undo"),
        (" k", "which"),
        ("q", "Save"),
    ] {
        game.keys(keys).sees(&made_up::disguised(word));
        made_up::assert_no_english(&game.screen().contents(), |word| {
            ["whydoku-game", "json"].contains(&word)
        });
    }
}
