//! Follows the strings and brackets of JSON-like text, a character at a time.

/// Finds the end of a value of any size and depth, and keeps none of it.
#[derive(Debug, Default)]
pub struct JsonScanner {
    has_parentheses: bool,
    depth: usize,
    /// What will close the string that is open.
    quote: Option<char>,
    is_escaped: bool,
}

impl JsonScanner {
    /// A scanner just inside any bracket of a literal, in which parentheses nest too.
    pub fn in_literal() -> Self {
        Self { has_parentheses: true, depth: 1, ..Self::default() }
    }

    /// A scanner just inside a string.
    pub fn in_string(quote: char) -> Self {
        Self { quote: Some(quote), ..Self::default() }
    }

    /// How many brackets are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Takes the next character, and says whether a bracket or a string is still open.
    #[inline]
    pub fn goes_on_after(&mut self, c: char) -> bool {
        match (self.quote, c) {
            _ if self.is_escaped => self.is_escaped = false,
            (Some(_), '\\') => self.is_escaped = true,
            (Some(quote), _) if c == quote => self.quote = None,
            (Some(_), _) => {}
            (None, '"') => self.quote = Some(c),
            (None, '(' | ')') if !self.has_parentheses => {}
            (None, '[' | '{' | '(') => self.depth += 1,
            (None, ']' | '}' | ')') => self.depth = self.depth.saturating_sub(1),
            (None, _) => {}
        }
        self.depth > 0 || self.quote.is_some()
    }
}
