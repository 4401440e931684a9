//! Works out which marks are symbols, in what order, and which are blanks.

use std::cmp::Reverse;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::error::quoted;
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
    let text: String = text.nfc().collect();
    let words: Vec<_> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    if words.len() >= 4 {
        Symbols::new(words)
    } else {
        Symbols::new(text.graphemes(true).filter(|&symbol| symbol != " "))
    }
}

/// The numbers from `first`, as an alphabet.
fn numbers(first: usize, size: usize) -> Vec<String> {
    (first..first + size).map(|number| number.to_string()).collect()
}

/// Whether two marks are one symbol. Emoji come with and without a variation selector.
pub(super) fn same(a: &str, b: &str) -> bool {
    fn folded(text: &str) -> impl Iterator<Item = char> {
        text.chars()
            .filter(|&c| c != '\u{fe0f}')
            .map(tidy::undisguised)
            .flat_map(char::to_lowercase)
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
            size if self.symbols.are_numbers() => format!("1 to {size}"),
            _ => symbols.join(gap),
        }
    }

    /// The likeliest alphabet for a puzzle with these marks. Marks that it leaves unexplained are
    /// the caller's to report. The error is a message.
    pub fn infer(marks: &[&str], size: usize, declared: Option<&Symbols>) -> Result<Self, String> {
        let mut tally = Tally::new(marks, size);
        let zeros = tally.remove("0");
        let has_lists = marks.len() > size * size;
        let has_usual_blanks = marks.iter().any(|mark| tidy::is_blank(mark));
        let needs_blank = !has_usual_blanks && !has_lists && zeros <= size;
        let blank = tally.unusual_blank(size).filter(|_| needs_blank);
        blank.inspect(|blank| _ = tally.remove(blank));

        // A symbol fills at most one cell a row, and is not the only mark that could be the blank.
        let zero_is_symbol = zeros > 0
            && (zeros <= size || has_lists)
            && match has_usual_blanks || blank.is_some() {
                true => size > 9 || tally.0.len() + 2 >= size,
                false => size > 9 && zeros >= size,
            };
        let mut alphabet = match declared {
            Some(symbols) => Self::new(symbols.clone()),
            None => Self::fit(&tally, size, zero_is_symbol)?.announced(),
        };
        if let Some(mark) = blank.filter(|mark| !same(mark, "x") && alphabet.digit(mark).is_none())
        {
            alphabet.notes.push(format!("read {} as a blank", quoted(mark)));
        }
        if zeros > 0 && marks.contains(&".") && alphabet.digit("0").is_none() {
            alphabet
                .notes
                .push("read both . and 0 as blanks; --symbols can make 0 a symbol".into());
        }
        Ok(Self { blank: blank.map(String::from), ..alphabet })
    }

    /// The usual alphabet that explains the most marks, or else the marks themselves.
    fn fit(tally: &Tally, size: usize, zero_is_symbol: bool) -> Result<Self, String> {
        let strays = |alphabet: &Self| tally.sum(|mark| alphabet.digit(mark).is_none());
        let standard = Self::new(Symbols::standard(size));
        if size <= 9 && !zero_is_symbol && strays(&standard) == 0 {
            return Ok(standard);
        }
        let in_case = |is: fn(char) -> bool| tally.sum(|mark| mark.contains(is));
        let is_lower = in_case(char::is_lowercase) > in_case(char::is_uppercase);
        let cased = |text: &str| {
            if is_lower { text.to_ascii_lowercase() } else { text.to_ascii_uppercase() }
        };
        let run = |first: usize| cased(&BASE_36[first..first + size]).chars().map_into().collect();
        let from_zero = [run(0), numbers(0, size)].into_iter().filter(|_| zero_is_symbol);
        let usual = (from_zero.chain([run(1), numbers(1, size), run(10)]))
            .filter_map(|symbols: Vec<String>| Symbols::new(symbols).ok().map(Self::new))
            .min_by_key(strays)
            .unwrap_or(standard);
        if strays(&usual) == 0 || 2 * tally.sum(is_number) > tally.sum(|_| true) {
            return Ok(usual);
        }
        let own =
            tally.0.iter().map(|&(mark, _)| mark).filter(|mark| mark.starts_with(tidy::is_symbol));
        Self::of_marks(own.take(size).map(cased).sorted().collect(), size)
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

    /// Adds a note, unless the alphabet is the standard one or plain numbers.
    fn announced(mut self) -> Self {
        if !self.symbols.is_standard() && !self.symbols.are_numbers() {
            let zero =
                if self.digit("0").is_some() { ", with 0 as a symbol and not a blank" } else { "" };
            let listed = self.describe();
            self.notes
                .push(format!("took the alphabet to be {listed}{zero}; --symbols sets another"));
        }
        self
    }
}

fn is_number(mark: &str) -> bool {
    mark.parse::<u8>().is_ok()
}

/// The marks that are not plainly blanks, each with its count, commonest first.
struct Tally<'a>(Vec<(&'a str, usize)>);

impl<'a> Tally<'a> {
    fn new(marks: &[&'a str], size: usize) -> Self {
        let mut counts: Vec<(&str, usize)> = Vec::new();
        for &mark in marks.iter().filter(|mark| !tidy::is_blank(mark)) {
            match counts.iter().position(|(seen, _)| same(seen, mark)) {
                Some(at) => counts[at].1 += 1,
                None if counts.len() < 4 * size => counts.push((mark, 1)),
                None => {}
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self(counts)
    }

    /// Forgets a mark, and returns its count.
    fn remove(&mut self, mark: &str) -> usize {
        self.0.extract_if(.., |(seen, _)| *seen == mark).map(|(_, count)| count).sum()
    }

    fn sum(&self, is_counted: impl Fn(&str) -> bool) -> usize {
        self.0.iter().filter(|(mark, _)| is_counted(mark)).map(|(_, count)| count).sum()
    }

    /// A mark far too common to be a symbol, or an `x` among digits.
    fn unusual_blank(&self, size: usize) -> Option<&'a str> {
        let mut others = self.0.iter().filter(|(mark, _)| !is_number(mark));
        let &(mark, count) = others.next()?;
        let is_lone_x = size <= 9 && same(mark, "x") && others.next().is_none();
        (is_lone_x || count > size + size / 2).then_some(mark)
    }
}
