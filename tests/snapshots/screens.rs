//! Transcripts of `play` in a pseudo-terminal.
//!
//! A prompt is `play ARGUMENTS`, `resize COLUMNS ROWS`, or keys as a JSON string. Its answer is the
//! rows that changed, and a digest of every cell with its colours.

use std::time::Duration;

use itertools::Itertools;

use crate::driver::Driver;
use crate::transcript;

/// A screen that is to be recorded has settled once it has been still for this long.
const STILL: Duration = Duration::from_millis(1500);
/// How long a screen may be still before it becomes the recorded one. Only a failing test waits so.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn check(name: &str) {
    let (folder, binary) = (transcript::folder(), transcript::binary());
    let (mut game, mut before) = (None, Vec::new());
    let mut wait = if transcript::is_overwriting() { STILL } else { PATIENCE };
    transcript::replay(name, |prompt, recorded| {
        match prompt.split(' ').collect_vec().as_slice() {
            args @ ["play", ..] => {
                let argv = [&[binary.to_str().unwrap()], args].concat();
                (game, before) = (Some(Driver::spawn(folder.path(), &argv)), Vec::new());
            }
            ["resize", cols, rows] => {
                game.as_mut().unwrap().resize(cols.parse().unwrap(), rows.parse().unwrap());
            }
            _ => _ = game.as_mut().unwrap().keys(&serde_json::from_str::<String>(prompt).unwrap()),
        }
        let game = game.as_mut().unwrap();
        while transcript::is_overwriting() || changes(game.screen(), &before) != recorded {
            if !game.draws_within(wait) {
                wait = STILL;
                break;
            }
        }
        let answer = changes(game.screen(), &before);
        before = rows(game.screen());
        answer
    });
}

fn rows(screen: &vt100::Screen) -> Vec<String> {
    screen.rows(0, u16::MAX).map(|row| row.trim_end().chars().map(plain).collect()).collect()
}

/// ASCII in place of a line of the board, which takes a third of the bytes.
fn plain(symbol: char) -> char {
    match symbol {
        '─' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '┌'..='╋' => '+',
        _ => symbol,
    }
}

fn changes(screen: &vt100::Screen, before: &[String]) -> String {
    let changed = (rows(screen).into_iter().enumerate())
        .filter(|(index, row)| before.get(*index).map_or("", String::as_str) != row)
        .map(|(index, row)| format!("{:2} {row}", index + 1).trim_end().to_owned() + "\n");
    changed.chain([format!("digest {:016x}\n", digest(screen))]).collect()
}

/// FNV-1a, which unlike the standard hasher is the same in every version of Rust.
fn digest(screen: &vt100::Screen) -> u64 {
    let cells = (0..).map_while(|row| screen.cell(row, 0).map(|_| row));
    let cells = cells.flat_map(|row| (0..).map_while(move |col| screen.cell(row, col)));
    let looks = cells.map(|cell| {
        let effects = [cell.bold(), cell.dim(), cell.italic(), cell.underline(), cell.inverse()];
        format!("{:1}{:?}{:?}{effects:?}", cell.contents(), cell.fgcolor(), cell.bgcolor())
    });
    (looks.flat_map(String::into_bytes)).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
