//! The rules of variant sudoku, known by name so that none is dropped unnoticed.

use serde_json::Value;

use super::draft::Draft;

/// Part of a key or a sentence, in lower-case letters alone, and the rule that it names.
const UNSUPPORTED: &[(&str, &str)] = &[
    ("littlekiller", "little killer sums"),
    ("killer", "killer cages"),
    ("cage", "killer cages"),
    ("thermo", "thermometers"),
    ("knight", "anti-knight"),
    ("antiking", "anti-king"),
    ("kingsmove", "anti-king"),
    ("consecutive", "consecutive or non-consecutive neighbours"),
    ("arrow", "arrows"),
    ("sandwich", "sandwich sums"),
    ("kropki", "Kropki dots"),
    ("palindrome", "palindromes"),
    ("renban", "Renban lines"),
    ("whisper", "whisper lines"),
    ("skyscraper", "skyscrapers"),
    ("inequalit", "inequalities"),
];

/// The message that refuses a rule.
pub(super) fn refusal(rule: &str) -> String {
    format!("this puzzle has a rule that whydoku does not support: {rule}")
}

/// The unsupported rule that some word of the text starts to name.
pub(super) fn named_in(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).collect();
    let phrases: Vec<_> =
        (0..words.len()).map(|at| words[at..words.len().min(at + 2)].concat()).collect();
    let is_named = |name: &str| {
        let starts = |phrase: &str| phrase.starts_with(name);
        phrases
            .iter()
            .any(|p| starts(p) || starts(p.trim_start_matches("anti").trim_start_matches("non")))
    };
    UNSUPPORTED.iter().find(|(name, _)| is_named(name)).map(|&(_, rule)| rule)
}

/// Whether a JSON value switches something on or lists anything.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
    }
}

/// Takes in a JSON key that stands beside a grid: diagonals are added and other rules refused.
pub(super) fn apply_key(draft: &mut Draft, key: &str, value: &Value) -> Result<(), String> {
    if !is_set(value) {
        return Ok(());
    }
    let named = match (key, value) {
        ("variant" | "type" | "rules" | "ruleset", Value::String(text)) => text,
        _ => key,
    };
    match named.to_lowercase().as_str() {
        "diagonal-" => draft.add_diagonal(true),
        "diagonal+" => draft.add_diagonal(false),
        "diagonal" | "diagonals" => [true, false].into_iter().for_each(|d| draft.add_diagonal(d)),
        _ => return named_in(named).map_or(Ok(()), |rule| Err(refusal(rule))),
    }
    Ok(())
}
