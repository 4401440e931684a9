//! A layer of the drawing: JSON in which `z` and one character stand for a common word.

use serde_json::Value;

const WORDS: [(char, &str); 21] = [
    ('N', "number"),
    ('1', "numberS"),
    ('E', "lineE"),
    ('R', "command_redo"),
    ('U', "command_undo"),
    ('8', "command_replay"),
    ('S', "surface"),
    ('Y', "symbol"),
    ('L', "line"),
    ('F', "freeline"),
    ('2', "freelineE"),
    ('4', "deletelineE"),
    ('W', "wall"),
    ('C', "cage"),
    ('6', "killercages"),
    ('T', "thermo"),
    ('7', "nobulbthermo"),
    ('3', "arrows"),
    ('D', "direction"),
    ('0', "squareframe"),
    ('5', "polygon"),
];

/// The layer on this line, which is null if the line is empty.
pub fn parse(line: &str) -> Option<Value> {
    if line.trim().is_empty() {
        return Some(Value::Null);
    }
    let mut json = String::new();
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match chars.next_if(|&next| c == 'z' && (next.is_ascii_alphanumeric() || next == '_')) {
            None => json.push(c),
            Some('Z') => json.push('z'),
            Some('O') => json.push_str("null"),
            Some(code) => match WORDS.iter().find(|(known, _)| *known == code) {
                Some((_, word)) => json.extend(["\"", word, "\""]),
                None => json.extend(['"', 'z', code, '"']),
            },
        }
    }
    serde_json::from_str(&json).ok().filter(Value::is_object)
}

/// The entries of a member, each under the ids of its points.
pub fn entries<'a>(layer: &'a Value, name: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    layer[name].as_object().into_iter().flatten()
}
