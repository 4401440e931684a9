//! Works out which marks are symbols, in what order, and which are blanks.

use std::cmp::Reverse;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::board::{BoardError, Digit, MIN_SIZE, Symbols};
use crate::format::base::{Message, Part, Share, is_most, message, outgrows_digits, quoted};
use crate::format::input::Signs;

const BASE_36: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Where the usual alphabets start in [`BASE_36`].
const ZERO: usize = 0;
const ONE: usize = 1;
const LETTER_A: usize = 10;
/// A symbol fills at most one cell a row. A mark that is this much commoner is no slip, but a blank.
const COMMONEST_SYMBOL: Share = Share(3, 2);
/// More kinds of mark than this for each symbol are not worth counting.
const MOST_MARKS_A_SYMBOL: usize = 4;

/// The meaning of each mark in one puzzle.
pub struct Alphabet {
    pub symbols: Symbols,
    /// A mark that is a blank here though it might be a symbol elsewhere.
    blank: Option<String>,
    pub notes: Vec<Message>,
}

/// The alphabet that the caller spells out.
pub fn declared(text: &str) -> Result<Symbols, BoardError> {
    let text: String = text.nfc().collect();
    let words: Vec<_> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    if words.len() >= MIN_SIZE {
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
pub fn same(a: &str, b: &str) -> bool {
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
        Signs::USUAL.is_blank(mark)
            || mark == "0"
            || self.blank.as_ref().is_some_and(|b| same(b, mark))
    }

    /// The symbols in a few characters, for a message.
    pub fn describe(&self) -> Part {
        let symbols = self.symbols.as_slice();
        let gap = if symbols.iter().any(|symbol| symbol.len() > 1) { " " } else { "" };
        match symbols.len() {
            size if self.symbols.are_numbers() => message!("read-numbers-up-to", size).into(),
            _ => symbols.join(gap).into(),
        }
    }

    /// The likeliest alphabet for a puzzle with these marks. Marks that it leaves unexplained are
    /// the caller's to report.
    pub fn infer(
        marks: &[&str],
        size: usize,
        declared: Option<&Symbols>,
        signs: Signs,
    ) -> Result<Self, Message> {
        let mut tally = Tally::new(marks, size, signs);
        let zeros = tally.remove("0");
        let has_lists = marks.len() > size * size;
        let has_usual_blanks = marks.iter().any(|mark| signs.is_blank(mark));
        let needs_blank = !has_usual_blanks && !has_lists && zeros <= size;
        let blank = tally.unusual_blank(size).filter(|_| needs_blank);
        blank.inspect(|blank| _ = tally.remove(blank));

        // A symbol fills at most one cell a row, and is not the only mark that could be the blank.
        let is_rare_enough = zeros <= size || has_lists;
        let shows_all_but_one = tally.0.len() + 1 >= size - 1;
        let zero_is_symbol = zeros > 0
            && is_rare_enough
            && match has_usual_blanks || blank.is_some() {
                true => outgrows_digits(size) || shows_all_but_one,
                false => outgrows_digits(size) && zeros >= size,
            };
        let mut alphabet = match declared {
            Some(symbols) => Self::new(symbols.clone()),
            None => Self::fit(&tally, size, zero_is_symbol)?.announced(),
        };
        if let Some(mark) = blank.filter(|mark| !same(mark, "x") && alphabet.digit(mark).is_none())
        {
            alphabet.notes.push(message!("guess-blank", mark = quoted(mark)));
        }
        if zeros > 0 && marks.contains(&".") && signs.is_usual(".") && alphabet.digit("0").is_none()
        {
            alphabet.notes.push(message!("guess-two-blanks"));
        }
        Ok(Self { blank: blank.map(String::from), ..alphabet })
    }

    /// The usual alphabet that explains the most marks, or else the marks themselves.
    fn fit(tally: &Tally, size: usize, zero_is_symbol: bool) -> Result<Self, Message> {
        let strays = |alphabet: &Self| tally.sum(|mark| alphabet.digit(mark).is_none());
        let standard = Self::new(Symbols::standard(size));
        if !outgrows_digits(size) && !zero_is_symbol && strays(&standard) == 0 {
            return Ok(standard);
        }
        let in_case = |is: fn(char) -> bool| tally.sum(|mark| mark.contains(is));
        let is_lower = in_case(char::is_lowercase) > in_case(char::is_uppercase);
        let cased = |text: &str| {
            if is_lower { text.to_ascii_lowercase() } else { text.to_ascii_uppercase() }
        };
        let run = |first: usize| cased(&BASE_36[first..first + size]).chars().map_into().collect();
        let from_zero = [run(ZERO), numbers(ZERO, size)].into_iter().filter(|_| zero_is_symbol);
        let usual = (from_zero.chain([run(ONE), numbers(ONE, size), run(LETTER_A)]))
            .filter_map(|symbols: Vec<String>| Symbols::new(symbols).ok().map(Self::new))
            .min_by_key(strays)
            .unwrap_or(standard);
        if strays(&usual) == 0 || is_most(tally.sum(is_number), tally.sum(|_| true)) {
            return Ok(usual);
        }
        let own = tally
            .0
            .iter()
            .map(|&(mark, _)| mark)
            .filter(|mark| mark.starts_with(Signs::USUAL.symbol()));
        Self::of_marks(own.take(size).map(cased).sorted().collect(), size)
    }

    fn of_marks(mut marks: Vec<String>, size: usize) -> Result<Self, Message> {
        let mut notes = Vec::new();
        let shown = marks.len();
        if shown + 1 < size {
            return Err(message!("read-too-few-symbols", shown, size));
        }
        // A proper puzzle may leave out one symbol, and is no harder to solve for it.
        if marks.len() < size {
            marks.push("?".into());
            notes.push(message!("guess-last-symbol", shown, size));
        }
        let symbols = Symbols::new(marks)?;
        Ok(Self { notes, ..Self::new(symbols) })
    }

    /// Adds a note, unless the alphabet is the standard one or plain numbers.
    fn announced(mut self) -> Self {
        if !self.symbols.is_standard() && !self.symbols.are_numbers() {
            let symbols = self.describe();
            self.notes.push(match self.digit("0") {
                Some(_) => message!("guess-alphabet-with-zero", symbols),
                None => message!("guess-alphabet", symbols),
            });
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
    fn new(marks: &[&'a str], size: usize, signs: Signs) -> Self {
        let mut counts: Vec<(&str, usize)> = Vec::new();
        for &mark in marks.iter().filter(|mark| !signs.is_blank(mark)) {
            match counts.iter().position(|(seen, _)| same(seen, mark)) {
                Some(at) => counts[at].1 += 1,
                None if counts.len() < MOST_MARKS_A_SYMBOL * size => counts.push((mark, 1)),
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
        let is_lone_x = !outgrows_digits(size) && same(mark, "x") && others.next().is_none();
        (is_lone_x || COMMONEST_SYMBOL.is_exceeded(count, size)).then_some(mark)
    }
}
