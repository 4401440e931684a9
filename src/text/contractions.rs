//! Words that melt together, such as `de` and `el`, where one comes from a message and one from its argument.

/// Stands between two words that may melt together.
pub(super) const TIE: char = '‿';

/// Puts for each tie a space, or what one of the `rules` gives: `de el > del, el 1 > l'1`.
pub(super) fn contracted(text: &str, rules: &str) -> String {
    // From the right, since `de‿el‿1` is `de l'1` and not `del 1`.
    let mut pieces = text.rsplit(TIE);
    let last = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(last, |after, before| {
        let (head, left) = before.split_at(before.trim_end_matches(char::is_alphabetic).len());
        let (right, tail) =
            after.split_at(after.len() - after.trim_start_matches(char::is_alphanumeric).len());
        let pair = format!("{} {right}", left.to_lowercase());
        let mut rules = rules.split(',').filter_map(|rule| rule.split_once('>'));
        let Some((_, melted)) = rules.find(|(words, _)| words.trim() == pair) else {
            return format!("{before} {after}");
        };
        let mut letters = melted.trim().chars();
        let first = letters.next().unwrap_or_default();
        let first = if left.starts_with(char::is_uppercase) {
            first.to_uppercase().to_string()
        } else {
            first.into()
        };
        format!("{head}{first}{}{tail}", letters.as_str())
    })
}

#[test]
fn ties_melt_from_the_right_and_keep_a_capital() {
    let catalan = |text| contracted(text, "de el > del, el 1 > l'1, a el > al");
    assert_eq!(
        catalan("El‿1 va a‿el costat de‿el‿12, de‿el‿1 i de‿la gàbia"),
        "L'1 va al costat del 12, de l'1 i de la gàbia"
    );
}
