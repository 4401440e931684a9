//! What each key means, given the puzzle's symbols.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use itertools::Itertools;
use whydoku::Digit;
use whydoku::board::{DigitSet, Symbols};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Write(Digit),
    /// A space, or another of the characters that stand for an empty cell.
    Blank,
    Backspace,
    Delete,
    /// Rows down and columns right.
    Move(isize, isize),
    Seek {
        is_forward: bool,
    },
    Page(isize),
    Accept,
    Cancel,
    Pencil,
    AutomaticMarks,
    Undo,
    Redo,
    Hint,
    FindMistakes,
    Explain,
    Combinations,
    WhyNot,
    Know,
    Highlight,
    TintCell,
    TintMark,
    EditGivens,
    Save,
    Help,
    Quit,
    Interrupt,
}

/// Each command's letter, and its letter with Ctrl. Ctrl-H is what some terminals call Backspace.
const COMMANDS: [(Action, char, char); 16] = [
    (Action::Pencil, 'p', 'p'),
    (Action::AutomaticMarks, 'a', 'a'),
    (Action::Undo, 'u', 'u'),
    (Action::Redo, 'r', 'r'),
    (Action::Hint, 'h', 't'),
    (Action::FindMistakes, 'w', 'w'),
    (Action::Explain, 'e', 'e'),
    (Action::Combinations, 'c', 'k'),
    (Action::WhyNot, 'n', 'n'),
    (Action::Know, 'k', 'b'),
    (Action::Highlight, 'f', 'f'),
    (Action::TintCell, 'o', 'o'),
    (Action::TintMark, 'l', 'l'),
    (Action::EditGivens, 'g', 'g'),
    (Action::Save, 's', 's'),
    (Action::Quit, 'q', 'q'),
];

pub struct Keymap<'a> {
    symbols: &'a Symbols,
    /// Each digit's key: its symbol if a keyboard is sure to have that, or else a spare one.
    keys: Vec<(Digit, char)>,
}

impl<'a> Keymap<'a> {
    pub fn new(symbols: &'a Symbols) -> Self {
        let own_key = |symbol: &str| symbol.parse().ok().filter(char::is_ascii);
        let taken = symbols.as_slice().iter().filter_map(|symbol| own_key(symbol)).collect_vec();
        let mut spare = (('1'..='9').chain('A'..='Z'))
            .filter(|key| !taken.iter().any(|own| own.eq_ignore_ascii_case(key)));
        let keys = (DigitSet::all(symbols.as_slice().len()).iter())
            .filter_map(|digit| Some((digit, own_key(&symbols[digit]).or_else(|| spare.next())?)))
            .collect();
        Self { symbols, keys }
    }

    pub fn action(&self, event: KeyEvent) -> Option<Action> {
        Some(match event.code {
            // Ctrl with Alt is how Windows reports AltGr, which types a character.
            KeyCode::Char(key)
                if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL =>
            {
                match key.to_ascii_lowercase() {
                    'c' => Action::Interrupt,
                    'h' => Action::Backspace,
                    'z' => Action::Undo,
                    'y' => Action::Redo,
                    key => COMMANDS.iter().find(|command| command.2 == key)?.0,
                }
            }
            KeyCode::Char(key) => self.typed(key)?,
            KeyCode::Up => Action::Move(-1, 0),
            KeyCode::Down => Action::Move(1, 0),
            KeyCode::Left => Action::Move(0, -1),
            KeyCode::Right => Action::Move(0, 1),
            KeyCode::Tab => Action::Seek { is_forward: true },
            KeyCode::BackTab => Action::Seek { is_forward: false },
            KeyCode::PageUp => Action::Page(-1),
            KeyCode::PageDown => Action::Page(1),
            KeyCode::Backspace => Action::Backspace,
            KeyCode::Delete => Action::Delete,
            KeyCode::Enter => Action::Accept,
            KeyCode::Esc => Action::Cancel,
            KeyCode::F(1) => Action::Help,
            _ => return None,
        })
    }

    /// A symbol always wins over anything else that its character could mean.
    pub fn typed(&self, key: char) -> Option<Action> {
        let by_key = || self.keys.iter().find(|(_, own)| own.eq_ignore_ascii_case(&key));
        let digit = self.symbols.digit(&key.to_string()).or_else(|| by_key().map(|it| it.0));
        Some(match (digit, key.to_ascii_lowercase()) {
            (Some(digit), _) => Action::Write(digit),
            (_, ' ' | '.' | '0') => Action::Blank,
            (_, '?') => Action::Help,
            _ if self.needs_ctrl() => return None,
            (_, key) => COMMANDS.iter().find(|command| command.1 == key)?.0,
        })
    }

    /// Where any letter is a symbol, none is a command, so that a slip of the finger does nothing.
    pub fn needs_ctrl(&self) -> bool {
        self.keys.iter().any(|(_, key)| key.is_ascii_alphabetic())
    }

    /// What to press for a command.
    pub fn label(&self, action: Action) -> String {
        match COMMANDS.iter().find(|command| command.0 == action) {
            Some((.., letter)) if self.needs_ctrl() => format!("^{}", letter.to_ascii_uppercase()),
            Some((_, letter, _)) => letter.to_string(),
            None if action == Action::Accept => whydoku::text::label("key-name-enter").to_owned(),
            None if self.typed('?') == Some(action) => "?".to_owned(),
            None => "F1".to_owned(),
        }
    }

    /// "A=10 B=11", for the symbols that are not their own keys.
    pub fn legend(&self) -> Option<String> {
        let pairs = self.keys.iter().map(|&(digit, key)| (key.to_string(), &self.symbols[digit]));
        let mut pairs = pairs.filter(|(key, symbol)| key != symbol).peekable();
        pairs.peek()?;
        Some(pairs.map(|(key, symbol)| format!("{key}={symbol}")).join(" "))
    }
}
