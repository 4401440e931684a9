//! The rules of variant sudoku, known by name so that they can be refused by it.

use crate::format::base::{Message, message, quoted};

/// Part of a key or a sentence, in lower-case letters alone, and the message that names its rule.
const UNSUPPORTED: &[(&str, &str)] = &[
    ("littlekiller", "variant-little-killer"),
    ("killer", "variant-killer"),
    ("cage", "variant-killer"),
    ("thermo", "variant-thermometers"),
    ("knight", "variant-anti-knight"),
    ("antiking", "variant-anti-king"),
    ("kingsmove", "variant-anti-king"),
    ("consecutive", "variant-consecutive"),
    ("arrow", "variant-arrows"),
    ("sandwich", "variant-sandwich"),
    ("kropki", "variant-kropki"),
    ("palindrome", "variant-palindromes"),
    ("renban", "variant-renban"),
    ("whisper", "variant-whispers"),
    ("skyscraper", "variant-skyscrapers"),
    ("inequalit", "variant-inequalities"),
];

/// The message that refuses a rule.
pub fn refusal(rule: Message) -> Message {
    message!("variant-refusal", rule)
}

/// The unsupported rule that some word of the text starts to name.
pub fn named_in(text: &str) -> Option<Message> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).collect();
    // A name may be written as two words.
    let phrases: Vec<_> =
        (0..words.len()).map(|at| words[at..words.len().min(at + 2)].concat()).collect();
    let is_named = |name: &str| {
        let starts = |phrase: &str| phrase.starts_with(name);
        phrases
            .iter()
            .any(|p| starts(p) || starts(p.trim_start_matches("anti").trim_start_matches("non")))
    };
    UNSUPPORTED.iter().find(|(name, _)| is_named(name)).map(|&(_, id)| message!(id))
}

/// The message that refuses the rule, known or not, that a key stands for.
pub fn refusal_of_key(key: &str) -> Message {
    match named_in(key) {
        Some(rule) => message!("variant-refusal-of-key", rule, key = quoted(key)),
        None => message!("variant-refusal", rule = quoted(key)),
    }
}

/// A warning, if a title speaks of a rule that a plain grid cannot show.
pub fn note_on_title(title: &str) -> Option<Message> {
    let lower = title.to_lowercase();
    let has = |names: &[&str]| names.iter().any(|name| lower.contains(name));
    if has(&["diagonal", "x-sudoku", "sudoku-x"]) || lower.ends_with("sudoku x") {
        Some(message!("variant-title-diagonals"))
    } else if has(&["windoku", "hyper"]) {
        Some(message!("variant-title-windoku"))
    } else {
        named_in(title).map(|rule| message!("variant-in-title", rule))
    }
}

/// Whether a note is one that [`note_on_title`] gives.
pub fn is_on_title(note: &Message) -> bool {
    matches!(note, Message::Own(id, _) if id.contains("-title"))
}
