//! Text as plain words, and lists to look them up in.

use std::collections::HashSet;
use std::sync::OnceLock;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Stands for any mark that parts one clause from the next.
pub const PAUSE: &str = ",";
/// Stands for an address on the web.
pub const LINK: &str = "<link>";

/// Runs of words that mean what one word does, so that the lists need only that word.
const PHRASES: &[(&str, &str)] = &[
    ("can t", "not"),
    ("cannot", "not"),
    ("don t", "not"),
    ("doesn t", "not"),
    ("isn t", "not"),
    ("aren t", "not"),
    ("mustn t", "not"),
    ("won t", "not"),
    ("more than once", "twice"),
    ("more than one time", "twice"),
    ("at most once", "once"),
    ("once and only once", "once"),
    ("repeats are not allowed", "no repeats"),
    ("repetition is not allowed", "no repeats"),
    ("duplicates are not allowed", "no repeats"),
    ("corner to corner", "diagonal"),
    ("between 1 and", "1 to"),
    ("one to", "1 to"),
    ("one through", "1 to"),
    ("1 through to", "1 to"),
    ("in addition", "also"),
    ("as well", "also"),
    ("of course", "also"),
    ("i e", "also"),
    ("nothing else", "also"),
    ("nothing more", "also"),
    ("add up", "sum"),
    ("adds up", "sum"),
    ("x wing", "technique"),
    ("x wings", "technique"),
    ("y wing", "technique"),
    ("may need", "need"),
    ("harder side", "hard"),
    ("easier side", "easy"),
    ("easy side", "easy"),
    ("given digits are in black", "also"),
    ("some digits are already given", "also"),
    ("some digits are given", "also"),
    ("anti knight", "antiknight"),
    ("anti king", "antiking"),
    ("little killer cage", "littlekiller"),
    ("little killer", "littlekiller"),
    ("little killers", "littlekiller"),
    ("region sum", "regionsum"),
    ("equal sum line", "regionsum line"),
    ("equal sum lines", "regionsum lines"),
    ("between line", "betweenline"),
    ("between lines", "betweenline"),
    ("x sum clue", "xsum"),
    ("x sum clues", "xsum"),
    ("x sums clues", "xsum"),
    ("x sums ,", "xsum ,"),
    ("x sum ,", "xsum ,"),
    ("non repeating", "not repeat"),
    ("nonrepeating", "not repeat"),
    ("non repeated", "not repeat"),
    ("non consecutive", "nonconsecutive"),
    ("without bulbs", "also"),
    ("without a bulb", "also"),
    ("with no bulbs", "also"),
    ("with no bulb", "also"),
    ("all clues are standard", "standard rules apply"),
    ("not including", "excluding"),
    ("are no taller", "are shorter"),
    ("indicated region", "region"),
    ("any order", "anyorder"),
    ("some order", "anyorder"),
    ("indeterminate order", "anyorder"),
    ("not necessarily in order", "in anyorder"),
    ("not necessarily consecutively", "also"),
    ("may or may not", "may"),
    ("not inclusive", "also"),
    ("not all", "notall"),
    ("no negative constraint", "nonegative"),
    ("no negative constraints", "nonegative"),
    ("without negative constraint", "nonegative"),
    ("if allowed by", "by"),
    ("if permitted by", "by"),
    ("where allowed by", "by"),
    ("as long as permitted by", "by"),
    ("if otherwise allowed", "also"),
    ("by other rules", "also"),
    ("by the other rules", "also"),
    ("by other sudoku rules", "also"),
    ("sub grid", "box"),
    ("sub grids", "box"),
    ("sudoku x", "xsudoku"),
    ("x sudoku", "xsudoku"),
    ("sin repetir", "once"),
    ("sense repetir", "once"),
    ("sans repetition", "once"),
    ("ohne wiederholung", "once"),
];

const STARTS: usize = 1021;

/// Words with spaces between them.
pub struct WordList(&'static str, OnceLock<HashSet<&'static str>>);

impl WordList {
    pub const fn new(words: &'static str) -> Self {
        Self(words, OnceLock::new())
    }

    pub fn has(&self, word: &str) -> bool {
        self.1.get_or_init(|| self.0.split_whitespace().collect()).contains(word)
    }

    pub fn has_any(&self, words: &[impl AsRef<str>]) -> bool {
        words.iter().any(|word| self.has(word.as_ref()))
    }
}

pub static NEGATIONS: WordList = WordList::new("no not never without nor neither none");

/// Words that name a variant's rule or its marks.
pub static RULE_WORDS: WordList = WordList::new(
    "adjacent anti antiking antiknight argyle arrow arrows asterisk between cage cages centerdot
    clone clones consecutive constraint constraints diagonal diagonally diagonals disjoint dot dots
    entropic even evens fortress girandola gray greater grey hyper increase increasing inequalities
    inequality irregular jigsaw killer king knight knights kropki larger magic modular neighboring
    neighbors neighbouring neighbours nonconsecutive norowcol odd odds orthogonally palindrome
    palindromes parity product quadruple quadruples ratio renban sandwich shaded shading skyscraper
    skyscrapers smaller sum sums thermo thermometer thermometers thermos toroidal touch touching
    whisper whispers windoku windows xsudoku xv zones",
);

/// The words of a sentence in lower case and without accents, with its pauses and links.
pub fn of_sentence(sentence: &str) -> Vec<String> {
    let is_link = |chunk: &str| {
        let is_site = |end: &&str| chunk.trim_end_matches(['.', '!', ')']).ends_with(end);
        ["://", "www.", ".com/", ".be/"].iter().any(|part| chunk.contains(part))
            || [".com", ".net", ".org", ".app"].iter().any(is_site)
    };
    let mut spaced = String::from(" ");
    for chunk in without_tags(sentence).split_whitespace() {
        match chunk {
            _ if is_link(chunk) => spaced.extend([PAUSE, " ", LINK, " ", PAUSE]),
            "-" | "--" | "–" => spaced += "-",
            _ if chunk.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
                spaced.extend(chunk.chars().map(|c| c.to_ascii_lowercase()));
            }
            _ => spaced.extend(chunk.nfkd().filter(|&c| !is_combining_mark(c)).map(spelled)),
        }
        spaced.push(' ');
    }
    // A dash after 1 makes a range, and any other that stands alone is a pause.
    let spaced = format!(" {} ", spaced.split_whitespace().join(" "))
        .replace(" 1 - ", " 1 to ")
        .replace(" 1 ~ ", " 1 to ")
        .replace(" - ", " , ")
        .replace(" ~ ", " ");
    // Beside a clue outside the grid, "between 1 and 9" is a place and not a range.
    let spaced = match spaced.contains(" outside ") {
        true => spaced.replace(" between 1 and ", " between the 1 and "),
        false => spaced,
    };
    let shorten = |text: String, (phrase, word): &(&str, &str)| match text.contains(phrase) {
        true => text.replace(&format!(" {phrase} "), &format!(" {word} ")),
        false => text,
    };
    // Few phrases start as any word of the sentence does.
    let start = |word: &str| {
        word.bytes()
            .take(3)
            .take_while(|&it| it != b' ')
            .fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % STARTS)
    };
    let mut is_there = [false; STARTS];
    spaced.split(' ').for_each(|word| is_there[start(word)] = true);
    PHRASES
        .iter()
        .filter(|(phrase, _)| is_there[start(phrase)])
        .fold(spaced, shorten)
        .split_whitespace()
        .map(String::from)
        .collect()
}

/// The text with a pause for each tag that breaks a line, and without those that only style it.
fn without_tags(text: &str) -> String {
    let strip = |text: String, (tags, left): (&str, &str)| {
        let spellings = |tag| [format!("<{tag}>"), format!("</{tag}>"), format!("<{tag}/>")];
        tags.split(' ').flat_map(spellings).fold(text, |text, tag| text.replace(&tag, left))
    };
    match text.contains('<') {
        true => {
            [("br p li ul", ", "), ("b i u em strong", "")].into_iter().fold(text.into(), strip)
        }
        false => text.into(),
    }
}

/// What a character adds to the words. `~` is a hyphen.
fn spelled(c: char) -> String {
    match c {
        ',' | ':' | '(' | ')' | '—' | '、' => format!(" {PAUSE} "),
        '-' | '–' | '~' | '‑' | '‐' => " ~ ".into(),
        '×' => "x".into(),
        '©' => " copyright ".into(),
        '<' | '>' | '=' | '≠' | '≤' | '≥' => " compared ".into(),
        _ if c.is_alphanumeric() => c.to_lowercase().collect(),
        _ => " ".into(),
    }
}

/// The number that a word is, in figures or spelt out.
pub fn number(word: &str) -> Option<usize> {
    const NAMES: [&str; 11] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    word.parse().ok().or_else(|| NAMES.iter().position(|&name| name == word))
}

/// The words of a key in `camelCase` or `snake_case`, in lower case.
pub fn of_key(key: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, c) in std::iter::once(' ').chain(key.chars()).tuple_windows() {
        if c.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}
