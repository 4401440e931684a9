//! The rules of variant sudoku, known by name so that none is dropped unnoticed.

use serde_json::Value;

use super::draft::Draft;
use super::error::quoted;

/// Keys whose value names the rules in words.
const PROSE_KEYS: [&str; 4] = ["variant", "type", "rules", "ruleset"];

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
        (_, Value::String(text)) if PROSE_KEYS.contains(&key) => text,
        _ => key,
    };
    match named.to_lowercase().as_str() {
        "diagonal-" => draft.add_diagonal(true),
        "diagonal+" => draft.add_diagonal(false),
        "diagonal" | "diagonals" => draft.add_diagonals(),
        _ => return named_in(named).map_or(Ok(()), |rule| Err(refusal(rule))),
    }
    Ok(())
}

/// Whether [`apply_key`] could have anything to say about this key.
pub(super) fn is_rule_key(key: &str) -> bool {
    PROSE_KEYS.contains(&key)
        || key.to_lowercase().starts_with("diagonal")
        || named_in(key).is_some()
}

/// The message that refuses the rule, known or not, that a key stands for.
pub(super) fn refusal_of_key(key: &str) -> String {
    let key_name = quoted(key);
    refusal(&named_in(key).map_or_else(|| key_name.clone(), |rule| format!("{rule} ({key_name})")))
}

/// A warning, if a title speaks of a rule that a plain grid cannot show.
pub(super) fn note_on_title(title: &str) -> Option<String> {
    let lower = title.to_lowercase();
    let has = |names: &[&str]| names.iter().any(|name| lower.contains(name));
    if has(&["diagonal", "x-sudoku", "sudoku-x"]) || lower.ends_with("sudoku x") {
        Some("the title speaks of diagonals, which count only with --diagonal".into())
    } else if has(&["windoku", "hyper"]) {
        Some("the title speaks of a Windoku, whose windows count only with --windoku".into())
    } else {
        named_in(title).map(|rule| format!("the title speaks of {rule}, which is not applied"))
    }
}
