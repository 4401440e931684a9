//! A line of the input, and the pieces of it that may be cells.

use unicode_segmentation::UnicodeSegmentation;

use super::signs::Signs;
use super::tidy;
use crate::board::MAX_SIZE;
use crate::format::base::At;

/// A [tidied](tidy::line) line.
pub struct Line {
    pub text: String,
    pub at: At,
    pub signs: Signs,
    /// Whether the line goes on past the limit for one puzzle.
    pub is_cut: bool,
    /// How much of the input it takes up, with its ending.
    pub(super) bytes: usize,
}

impl Line {
    /// A line that is not from the input itself, such as a string inside JSON.
    pub fn inner(text: &str, at: At) -> Self {
        let signs = Signs::USUAL;
        Self { text: tidy::line(text, signs), at, signs, is_cut: false, bytes: 0 }
    }

    /// A part of this line, as a line by itself.
    pub fn narrowed(&self, part: Token) -> Self {
        Self { text: part.text.into(), at: part.at, ..*self }
    }

    pub fn is_inner(&self) -> bool {
        self.bytes == 0
    }

    pub fn is_comment(&self) -> bool {
        self.signs.is_comment(&self.text)
    }

    /// The place of a slice of the text.
    pub fn at_part(&self, part: &str) -> At {
        self.at.right(self.text[..offset(&self.text, part)].chars().count())
    }

    /// A slice of the text as a token.
    pub fn part<'a>(&self, text: &'a str) -> Token<'a> {
        Token { text, at: self.at_part(text), signs: self.signs }
    }

    pub fn whole(&self) -> Token<'_> {
        self.part(&self.text)
    }
}

/// Where in `whole` its slice `part` starts, in bytes.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// A piece of text, such as one cell's, and where it stands.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub at: At,
    pub signs: Signs,
}

impl<'a> Token<'a> {
    /// Text that is not on a line of the input.
    pub fn new(text: &'a str, at: At) -> Self {
        Self { text, at, signs: Signs::USUAL }
    }

    pub fn graphemes(self) -> impl Iterator<Item = Self> {
        let (is_ascii, mut rest, mut at) = (self.text.is_ascii(), self.text, self.at);
        std::iter::from_fn(move || {
            let text = if is_ascii { rest.get(..1)? } else { rest.graphemes(true).next()? };
            let token = Self { text, at, ..self };
            (rest, at) = (&rest[text.len()..], at.right(text.chars().count()));
            Some(token)
        })
    }

    /// The runs of characters between separators.
    pub fn words(self) -> impl Iterator<Item = Self> {
        let mut at = self.at;
        let word = move |text| {
            let token = Self { text, at, ..self };
            at = at.right(text.chars().count() + 1);
            token
        };
        self.text.split(self.signs.separator()).map(word).filter(|word| !word.text.is_empty())
    }

    /// The fields between delimiters that are not in quotes, trimmed.
    pub fn fields(self, is_delimiter: impl Fn(char) -> bool) -> Vec<Self> {
        let (mut at, signs, mut is_quoted) = (self.at, self.signs, false);
        let ends_field = |c: char| {
            is_quoted ^= signs.any_of(['"'])(c);
            !is_quoted && is_delimiter(c)
        };
        let token = |field: &'a str| {
            let indent = field.len() - field.trim_start_matches(signs.any_of([' ', '"'])).len();
            let text = field.trim_matches(signs.any_of([' ', '\t', '"', '\'', '[', ']', '{', '}']));
            let token =
                Self { text, at: at.right(if text.is_empty() { 0 } else { indent }), signs };
            at = at.right(field.chars().count() + 1);
            token
        };
        self.text.split(ends_field).map(token).collect()
    }

    /// Whether the token is this sign, in its usual meaning.
    pub fn is(&self, sign: &str) -> bool {
        self.text == sign && self.signs.is_usual(sign)
    }

    pub fn is_blank(&self) -> bool {
        self.signs.is_blank(self.text)
    }

    pub fn has_symbol(&self) -> bool {
        self.text.contains(self.signs.symbol())
    }

    pub fn starts_with_symbol(&self) -> bool {
        self.text.starts_with(self.signs.symbol())
    }

    /// A cell without what spreadsheets and Markdown add: `**5**`, `5.0`, `5,00`, `5E+00` and `05`
    /// are all 5.
    pub fn bare(self) -> Self {
        if self.text.len() <= 1 {
            return self;
        }
        let inner = self.text.trim_matches(self.signs.any_of(['*', '_', '`', '\'', '"', '=', ' ']));
        let unquoted = || self.text.trim_matches(self.signs.any_of(['`', '\'', '"', ' ']));
        let text = if inner.is_empty() { unquoted() } else { inner };
        let number = plain_number(text).filter(|_| self.signs.is_usual(text));
        Self { text: number.unwrap_or(text), ..self }
    }
}

/// The digits of a whole number that is written with decimals, an exponent or a leading zero.
fn plain_number(text: &str) -> Option<&'static str> {
    const NUMBERS: [&str; MAX_SIZE + 1] = [
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
        "17", "18", "19", "20", "21", "22", "23", "24", "25",
    ];
    let is_padded = matches!(text.as_bytes(), [b'0', _]);
    let is_dressed = text.starts_with(|c: char| c.is_ascii_digit())
        && (is_padded || text.contains(['.', ',', '+']));
    let value: f64 = is_dressed.then(|| text.replace(',', ".").parse().ok())??;
    NUMBERS.get(value as usize).copied().filter(|_| value.fract() == 0.0)
}
