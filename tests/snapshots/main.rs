//! What the command says, word for word.
//!
//! Each file in `transcripts` is a list of lines that start with `$ `, each followed by what it
//! gave. To add a case, add such a line. `SNAPSHOTS=overwrite` then fills in every answer, from the
//! binary that `WHYDOKU_BINARY` names if it is set.
#![cfg(all(unix, feature = "cli", feature = "pdf", feature = "play"))]

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the suite `play` uses the rest")]
#[path = "../play/driver.rs"]
mod driver;
mod screens;
mod shell;
mod transcript;

macro_rules! transcripts {
    ($($runner:ident: $($name:ident),+;)+) => {$($(
        #[test]
        fn $name() {
            $runner::check(stringify!($name));
        }
    )+)+};
}

transcripts! {
    shell: explain, techniques, learn, hint, check, answers, generate, convert, read, verify, help, pages;
    screens: play_editor, play_game, play_tutor;
}
