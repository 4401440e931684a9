//! Cutting prose into sentences.

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    const BULLETS: [char; 6] = ['-', '+', '*', '•', ' ', '\\'];
    let lines = text.split(['\n', '\r', '•']).flat_map(|line| line.split("\\n"));
    let lines =
        lines.flat_map(|line| line.split("\\ ")).flat_map(|line| line.split_inclusive('。'));
    let sentences = lines.flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let mut stops = rest.match_indices(['.', '!', '?', ';']).map(|(at, _)| at + 1);
            let past_bracket = |end: usize| end + usize::from(rest[end..].starts_with(')'));
            let is_end = |&end: &usize| {
                rest[past_bracket(end)..].starts_with(' ') && !is_abbreviated(&rest[..end])
            };
            let (sentence, after) =
                rest.split_at(stops.find(is_end).map_or(rest.len(), past_bracket));
            rest = after;
            (!sentence.is_empty()).then_some(sentence)
        })
    });
    // The number of an item in a list is no sentence.
    let has_words = |text: &&str| text.contains(|c: char| !c.is_ascii() || c.is_alphabetic());
    sentences.map(|text| text.trim_start_matches(BULLETS).trim()).filter(has_words)
}

/// Whether the last full stop is that of "i.e.", of "e.g." or of a setter's initial.
fn is_abbreviated(text: &str) -> bool {
    let mut words = text.rsplit([' ', '(']);
    let last = words.next().unwrap_or_default();
    ["i.e.", "e.g.", "eg."].iter().any(|it| last.eq_ignore_ascii_case(it))
        || last.len() == 2 && words.next() == Some("by")
}
