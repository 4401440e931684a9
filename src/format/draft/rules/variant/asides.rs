//! The parts of a rule's sentence that add nothing to it: examples, and reassurances.

use std::borrow::Cow;

/// What follows one of these is an example, up to a closing bracket or the end of the sentence.
const EXAMPLES: [&str; 8] =
    ["e.g.", "e.g ", "eg ", "eg. ", "eg, ", "for example", "for instance", "such as "];

/// The sentence without its examples.
pub fn without_asides(sentence: &str) -> Cow<'_, str> {
    let lower = sentence.to_ascii_lowercase();
    let starts_word = |&at: &usize| !lower[..at].ends_with(|c: char| c.is_alphabetic());
    let starts = EXAMPLES
        .iter()
        .filter_map(|mark| lower.match_indices(mark).map(|(at, _)| at).find(starts_word));
    let Some(start) = starts.min() else { return sentence.into() };
    let is_in_brackets = lower[..start].rfind('(') > lower[..start].rfind(')');
    let rest =
        sentence[start..].split_once(')').filter(|_| is_in_brackets).map_or("", |(_, rest)| rest);
    format!("{} {}", &sentence[..start], without_asides(rest)).into()
}
