//! The screen for a terminal that shows only ASCII.

use ratatui::buffer::Buffer;

/// Each sign that the screen is drawn with, by what stands in for it.
const STAND_INS: [(&str, char); 11] = [
    ("╸╺━", '='),
    ("╹╻┃", '|'),
    ("┛┗┻┓┫┏┳┣╋┼", '+'),
    ("─", '-'),
    ("│", '\''),
    ("╍", '~'),
    ("╏", '!'),
    ("░", '/'),
    ("·", '.'),
    ("…→", '>'),
    ("←", '<'),
];

pub fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(&(_, plain)) = STAND_INS.iter().find(|(signs, _)| signs.contains(cell.symbol()))
        {
            cell.set_char(plain);
        }
    }
}
