//! Works out which marks are symbols, in what order, and which are blanks.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::tidy;
use crate::board::{BoardError, Digit, Symbols};

const BASE_36: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The meaning of each mark in one puzzle.
pub(super) struct Alphabet {
    pub symbols: Symbols,
    /// A mark that is a blank here though it might be a symbol elsewhere.
    blank: Option<String>,
    pub notes: Vec<String>,
}

/// The alphabet that `--symbols` spells out.
pub(super) fn declared(text: &str) -> Result<Symbols, BoardError> {
    let text = tidy::line(text);
    let words: Vec<_> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    if words.len() >= 4 {
        Symbols::new(words)
    } else {
        Symbols::new(words.concat().graphemes(true))
    }
}

/// The numbers from `first`, as an alphabet.
fn numbers(first: usize, size: usize) -> Vec<String> {
    (first..first + size).map(|number| number.to_string()).collect()
}

/// Whether two marks are one symbol. Emoji come with and without a variation selector.
fn same(a: &str, b: &str) -> bool {
    fn folded(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&c| c != '\u{fe0f}').flat_map(char::to_lowercase)
    }
    if a.is_ascii() && b.is_ascii() { a.eq_ignore_ascii_case(b) } else { folded(a).eq(folded(b)) }
}

impl Alphabet {
    pub fn new(symbols: Symbols) -> Self {
        Self { symbols, blank: None, notes: Vec::new() }
    }

    /// The digit that a mark stands for.
    pub fn digit(&self, mark: &str) -> Option<Digit> {
        let alike = || self.symbols.as_slice().iter().position(|symbol| same(symbol, mark));
        self.symbols.digit(mark).or_else(|| alike().map(Digit::from_index))
    }

    /// Whether a mark that is no symbol is a blank.
    pub fn is_blank(&self, mark: &str) -> bool {
        tidy::is_blank(mark) || mark == "0" || self.blank.as_ref().is_some_and(|b| same(b, mark))
    }

    /// The symbols in a few characters, for a message.
    pub fn describe(&self) -> String {
        let symbols = self.symbols.as_slice();
        let gap = if symbols.iter().any(|symbol| symbol.len() > 1) { " " } else { "" };
        match symbols.len() {
            size if *symbols == numbers(1, size) => format!("1 to {size}"),
            _ => symbols.join(gap),
        }
    }

    /// The likeliest alphabet for a puzzle with these marks. Marks that it leaves unexplained are
    /// the caller's to report. The error is a message.
    pub fn infer(marks: &[&str], size: usize, declared: Option<&Symbols>) -> Result<Self, String> {
        let mut tally: Vec<(&str, usize)> = Vec::new();
        let mut has_blanks = false;
        for &mark in marks {
            if tidy::is_blank(mark) {
                has_blanks = true;
            } else if let Some((_, count)) = tally.iter_mut().find(|(seen, _)| same(seen, mark)) {
                *count += 1;
            } else if tally.len() < 4 * size {
                tally.push((mark, 1));
            }
        }
        tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let count = |mark: &str| tally.iter().find(|(m, _)| same(m, mark)).map_or(0, |&(_, n)| n);

        // A symbol fills at most one cell a row, so a mark that is far commoner is the blank.
        let has_lists = marks.len() > size * size;
        let is_digits = tally.iter().filter(|(mark, _)| mark.parse::<u8>().is_err()).count() == 1;
        let blank = (tally.iter().filter(|_| !has_blanks && !has_lists && count("0") <= size))
            .filter(|(mark, _)| mark.parse::<u8>().is_err())
            .find(|&&(mark, n)| n > size + size / 2 || (is_digits && size <= 9 && same(mark, "x")))
            .map(|&(mark, _)| mark);
        let zero_may_be_symbol = (1..=size).contains(&count("0")) || has_lists && count("0") > 0;
        let shown: Vec<_> =
            tally.iter().copied().filter(|&(mark, _)| Some(mark) != blank && mark != "0").collect();

        let zero = zero_may_be_symbol
            && if has_blanks || blank.is_some() {
                size > 9 || shown.len() == size - 1
            } else {
                size > 9 && count("0") >= size
            };
        let mut alphabet = match declared {
            Some(symbols) => Self::new(symbols.clone()),
            None => Self::fit(&shown, size, zero)?,
        };
        alphabet.blank = blank.map(String::from);
        if let Some(mark) = blank.filter(|mark| !same(mark, "x") && alphabet.digit(mark).is_none())
        {
            alphabet.notes.push(format!("read {} as a blank", super::error::quoted(mark)));
        }
        Ok(alphabet)
    }

    /// The usual alphabet that explains the most marks, or else the marks themselves.
    fn fit(shown: &[(&str, usize)], size: usize, zero: bool) -> Result<Self, String> {
        let standard = Self::new(Symbols::standard(size));
        let strays = |alphabet: &Self| -> usize {
            shown.iter().filter(|(mark, _)| alphabet.digit(mark).is_none()).map(|(_, n)| n).sum()
        };
        if size <= 9 && !zero && strays(&standard) == 0 {
            return Ok(standard);
        }
        let in_case = |is: fn(char) -> bool| shown.iter().filter(|m| m.0.contains(is)).count();
        let is_lower = in_case(char::is_lowercase) > in_case(char::is_uppercase);
        let cased = |text: &str| if is_lower { text.to_lowercase() } else { text.to_uppercase() };
        let run = |first: usize| cased(&BASE_36[first..first + size]).chars().map_into().collect();
        let from_zero = [run(0), numbers(0, size)].into_iter().filter(|_| zero);
        let usual = (from_zero.chain([run(1), numbers(1, size), run(10)]))
            .filter_map(|symbols: Vec<String>| Symbols::new(symbols).ok().map(Self::new))
            .min_by_key(strays)
            .unwrap_or(standard);

        let total: usize = shown.iter().map(|(_, count)| count).sum();
        let numerals = shown
            .iter()
            .filter(|(mark, _)| mark.starts_with(|c: char| c.is_ascii_digit()) && mark.is_ascii());
        let is_numeric = 2 * numerals.map(|(_, count)| count).sum::<usize>() > total;
        let mut alphabet = if strays(&usual) == 0 || is_numeric {
            usual
        } else {
            let own = shown.iter().filter(|(mark, _)| mark.starts_with(tidy::is_symbol)).take(size);
            let in_one_case = |mark: &str| {
                Some(cased(mark))
                    .filter(|c| {
                        same(c, mark)
                            && mark.starts_with(char::is_alphabetic)
                            && c.len() == mark.len()
                            && !mark.contains('\u{fe0f}')
                    })
                    .unwrap_or_else(|| mark.to_owned())
            };
            Self::of_marks(own.map(|(mark, _)| in_one_case(mark)).sorted().collect(), size)?
        };
        let listed = alphabet.describe();
        if alphabet.digit("0").is_some() {
            let note = format!("read 0 as a symbol, not a blank, in the alphabet {listed}");
            alphabet.notes.push(note + "; --symbols sets another");
        } else if !listed.starts_with("1 to") {
            alphabet
                .notes
                .push(format!("took the alphabet to be {listed}; --symbols sets another"));
        }
        Ok(alphabet)
    }

    fn of_marks(mut marks: Vec<String>, size: usize) -> Result<Self, String> {
        let mut notes = Vec::new();
        let shortage = format!("the givens show only {} of the {size} symbols", marks.len());
        if marks.len() + 1 < size {
            return Err(format!("{shortage}; name them all, in order, with --symbols"));
        }
        // A proper puzzle may leave out one symbol, and is no harder to solve for it.
        if marks.len() < size {
            marks.push("?".into());
            notes.push(format!("{shortage}, so ? stands for the last; --symbols names it"));
        }
        let symbols = Symbols::new(marks).map_err(|error| error.to_string())?;
        Ok(Self { notes, ..Self::new(symbols) })
    }
}
