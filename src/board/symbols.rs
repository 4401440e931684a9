//! The marks that stand for digits.

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{BoardError, Digit, MAX_SIZE};

/// A puzzle's alphabet, in order, indexed by [`Digit`]. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbols(Arc<[String]>);

impl Symbols {
    /// Whether each symbol is one character to the eye, so that cells need nothing between them.
    pub(crate) fn are_single(&self) -> bool {
        let symbols = self.as_slice();
        symbols.iter().all(|symbol| symbol.len() == 1)
            || symbols.concat().repeat(2).graphemes(true).count() == 2 * symbols.len()
    }

    /// The first `size` of `1` to `9` and then `A` to `P`.
    pub fn standard(size: usize) -> Self {
        Self::shared_standard(size).clone()
    }

    #[inline]
    pub(super) fn shared_standard(size: usize) -> &'static Self {
        static BY_SIZE: LazyLock<Vec<Symbols>> = LazyLock::new(|| {
            let alphabet = ('1'..='9').chain('A'..='P').map(String::from);
            (0..=MAX_SIZE).map(|size| Symbols(alphabet.clone().take(size).collect())).collect()
        });
        &BY_SIZE[size.min(MAX_SIZE)]
    }

    /// An alphabet of distinct, visible symbols, such as letters, emoji or the numbers 1 to 16.
    pub fn new(symbols: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, BoardError> {
        let symbols: Vec<String> = symbols.into_iter().map(Into::into).collect();
        if symbols.len() > MAX_SIZE {
            return Err(BoardError::Size(symbols.len()));
        }
        for (index, symbol) in symbols.iter().enumerate() {
            if symbol.width() == 0 || symbol.chars().any(|c| c.is_whitespace() || c.is_control()) {
                return Err(BoardError::InvisibleSymbol(symbol.clone()));
            }
            if symbols[..index].contains(symbol) {
                return Err(BoardError::RepeatedSymbol(symbol.clone()));
            }
        }
        Ok(Self(symbols.into()))
    }

    /// The symbols, from the one for the digit 1.
    #[inline]
    pub fn as_slice(&self) -> &[String] {
        &self.0
    }

    /// Whether this is the [standard](Self::standard) alphabet of its size.
    #[inline]
    pub fn is_standard(&self) -> bool {
        let standard = Self::shared_standard(self.0.len());
        Arc::ptr_eq(&self.0, &standard.0) || self == standard
    }

    /// Whether these are the numbers from 1.
    pub(crate) fn are_numbers(&self) -> bool {
        self.0.iter().zip(1u8..).all(|(symbol, number)| *symbol == number.to_string())
    }

    /// What to put between symbols in a list of candidates: a comma if numbers such as 1 and 12
    /// would run together, and otherwise nothing.
    #[doc(hidden)]
    pub fn separator(&self) -> &'static str {
        if self.0.iter().any(|symbol| symbol.len() > 1 && symbol.is_ascii()) { "," } else { "" }
    }

    /// The digit that `symbol` stands for.
    pub fn digit(&self, symbol: &str) -> Option<Digit> {
        // The first byte nearly always settles it, and saves a call.
        let is_it = |known: &str| known.bytes().next() == symbol.bytes().next() && known == symbol;
        self.0.iter().position(|known| is_it(known)).map(Digit::from_index)
    }

    /// The terminal columns that the widest symbol takes.
    pub fn width(&self) -> usize {
        self.0.iter().map(|symbol| symbol.width()).max().unwrap_or(1)
    }
}

impl Index<Digit> for Symbols {
    type Output = str;

    #[inline]
    fn index(&self, digit: Digit) -> &str {
        &self.0[digit.index()]
    }
}
