//! Sorts characters into kinds: frames, blanks and symbols.

use crate::format::base::CLASSIC_SIZE;

/// What punctuation means in one input. A mark that the caller has declared to be a symbol has lost
/// its usual meaning, as a frame, a blank, a quote or anything else.
#[derive(Debug, Clone, Copy)]
pub struct Signs {
    /// A bit for each ASCII code.
    declared: u128,
}

const BLANK_WORDS: [&str; 10] =
    ["null", "none", "nil", "nan", "na", "n/a", "#n/a", "nothing", "undefined", "-1"];
/// A blank may be written twice, to fill a wide cell.
const WIDEST_BLANK: usize = 2;

impl Signs {
    pub const USUAL: Self = Self { declared: 0 };

    pub fn with_symbols(symbols: &[String]) -> Self {
        let marks = symbols.iter().filter_map(|symbol| symbol.parse::<char>().ok());
        Self { declared: marks.filter(char::is_ascii_punctuation).map(|c| 1 << c as u32).sum() }
    }

    #[inline]
    pub fn is_declared(self, c: char) -> bool {
        self.declared != 0 && c.is_ascii() && self.declared >> c as u32 & 1 == 1
    }

    /// Whether all the marks of `sign` have their usual meanings.
    #[inline]
    pub fn is_usual(self, sign: &str) -> bool {
        self.declared == 0 || !sign.contains(|c| self.is_declared(c))
    }

    /// A pattern for those of these marks that have their usual meanings.
    pub fn any_of<const N: usize>(self, marks: [char; N]) -> impl Fn(char) -> bool + Copy {
        move |c| marks.contains(&c) && !self.is_declared(c)
    }

    /// Whether the text has this sign, in its usual meaning.
    pub fn shows(self, text: &str, sign: &str) -> bool {
        self.is_usual(sign) && text.contains(sign)
    }

    /// A pattern for an upright line of a frame.
    pub fn bar(self) -> impl Fn(char) -> bool + Copy {
        move |c| is_bar(c) && !self.is_declared(c)
    }

    /// A pattern for what stands between cells and is never a cell itself.
    pub fn separator(self) -> impl Fn(char) -> bool + Copy {
        move |c| is_separator(c) && !self.is_declared(c)
    }

    /// A pattern for what could be a symbol.
    pub fn symbol(self) -> impl Fn(char) -> bool + Copy {
        let is_picture =
            |c: char| !(c.is_ascii() || c.is_control() || is_separator(c) || is_blank_mark(c));
        move |c| c.is_alphanumeric() || is_picture(c) || self.is_declared(c)
    }

    /// Whether this is a whole cell that is empty. `0` and `x` depend on the alphabet.
    #[inline]
    pub fn is_blank(self, text: &str) -> bool {
        is_blank(text) && self.is_usual(text)
    }

    /// Whether the line is a comment, and not a row that has `#` for a blank.
    pub fn is_comment(self, text: &str) -> bool {
        let text = text.trim_start();
        let opens_with = |sign| text.starts_with(sign) && self.is_usual(sign);
        let marks = || text.chars().filter(|&c| !self.separator()(c));
        let is_row = || {
            text.matches('#').count() > 1
                && marks().count() >= CLASSIC_SIZE
                && marks().any(|c| c.is_ascii_digit())
                && marks().all(|c| c == '#' || c.is_ascii_digit())
        };
        opens_with("#") && !is_row() || opens_with("//") || opens_with("% ")
    }

    /// Whether the text has a capitalised word, which no row of cells has.
    pub fn has_word(self, text: &str) -> bool {
        text.split(|c: char| !c.is_alphabetic()).any(|word| {
            let mut letters = word.chars();
            letters.next().is_some_and(char::is_uppercase)
                && letters.clone().nth(1).is_some()
                && letters.all(char::is_lowercase)
                && !self.is_blank(word)
        })
    }
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ',' | ';' | ':' | '!' | '"' | '\'' | '`' | '/' | '\\' | '&')
        || matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '─'..='╿')
        || is_bar(c)
}

fn is_blank_mark(c: char) -> bool {
    ".-_*+?·•∙⋅・。□☐▢◻◦␣".contains(c)
}

fn is_blank(text: &str) -> bool {
    if let [byte] = *text.as_bytes() {
        return b".-_*+?".contains(&byte);
    }
    let mut chars = text.chars();
    let is_one_mark =
        chars.next().is_none_or(|first| is_blank_mark(first) && chars.all(|c| c == first));
    is_one_mark && text.chars().count() <= WIDEST_BLANK
        || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}
