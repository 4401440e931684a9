//! Prose, sentence by sentence. One is accounted for only if every word of it is.

use itertools::Itertools;

use super::applied::Applied;
use super::chat::is_chat;
use super::denial::is_denial;
use super::ordinary::{BOXES, LINES, USUAL, dimensions, is_ordinary};
use super::words::{self, LINK, NEGATIONS, PAUSE, RULE_WORDS, Vocabulary};
use crate::board::MIN_SIZE;
use crate::format::draft::settings::Settings;
use crate::format::draft::stated::Draft;

/// The ordinary rules never take more, so anything longer is unread without a look.
const MOST_WORDS: usize = 80;
const MOST_SENTENCES: usize = 200;

/// A remark that has none of these, and no rule's name, states no rule.
static OF_RULES: Vocabulary = Vocabulary::new(
    "cell cells digit digits numbers squares values repeat repeats must circle circles contain
    contains differ corners rows columns boxes",
);
/// A line with one of these is someone talking, perhaps about the cells that they are stuck on.
static OF_TALK: Vocabulary = Vocabulary::new("i me my we why how what which");
const FEWEST_WORDS_IN_CAPTION: usize = 4;

/// Leaves unread each sentence of a puzzle's rules that says more than the draft has.
pub fn account_for_prose(draft: &mut Draft, text: &str) {
    account(draft, text, |_| true);
}

/// The same for a description or a comment, of which most is about other things than rules.
pub fn account_for_remark(draft: &mut Draft, text: &str) {
    account(draft, text, may_state_rule);
}

/// The same for the line of text above a grid, which is a title unless it both names a rule and
/// speaks of digits.
pub fn account_for_caption(draft: &mut Draft, text: &str, settings: &Settings) {
    if text.split_whitespace().count() < FEWEST_WORDS_IN_CAPTION {
        return;
    }
    let mut asked = Draft::new(draft.format, draft.at, draft.size());
    asked.partition = settings.partition.clone().or(draft.partition.clone());
    asked.extra_houses.clone_from(&draft.extra_houses);
    if settings.options.diagonal {
        asked.add_diagonals();
    }
    if settings.options.windoku {
        asked.add_windows();
    }
    account(&mut asked, text, |words| {
        RULE_WORDS.has_any(words) && OF_RULES.has_any(words) && !OF_TALK.has_any(words)
    });
    asked.unread.iter().for_each(|text| draft.leave_unread(text));
}

fn may_state_rule(words: &[String]) -> bool {
    RULE_WORDS.has_any(words) || words.len() > 2 && OF_RULES.has_any(words)
}

/// Whether these rules take boxes for granted.
pub fn speaks_of_boxes(text: &str) -> bool {
    let sentences = sentences(text).take(MOST_SENTENCES).map(words::of_sentence).collect_vec();
    let denies = |words: &Vec<String>| {
        let pairs = words.iter().tuple_windows();
        words.iter().any(|word| word == "latin")
            || pairs.into_iter().any(|(no, boxes)| NEGATIONS.has(no) && BOXES.has(boxes))
    };
    sentences.iter().any(|words| implies_boxes(words)) && !sentences.iter().any(denies)
}

fn implies_boxes(words: &[String]) -> bool {
    let is_box = |word: &String| dimensions(word).is_some_and(|(height, _)| height <= MIN_SIZE);
    USUAL.has_any(words) || BOXES.has_any(words) || words.iter().any(is_box)
}

fn account(draft: &mut Draft, text: &str, matters: fn(&[String]) -> bool) {
    let mut all = sentences(text);
    let sentences = all.by_ref().take(MOST_SENTENCES);
    let sentences = sentences.map(|text| (text, words::of_sentence(text))).collect_vec();
    if !sentences.iter().any(|(_, words)| matters(words)) {
        return;
    }
    let applied = Applied::of(draft);
    // Rules that list rows and columns, and never boxes, are those of a Latin square.
    let drops_boxes =
        !applied.is_latin_square() && !sentences.iter().any(|(_, words)| implies_boxes(words));
    for (sentence, words) in sentences.iter().filter(|(_, words)| matters(words)) {
        let words = words.iter().map(String::as_str).collect_vec();
        if drops_boxes && LINES.has_any(&words) || !is_accounted_for(&words, &applied) {
            draft.leave_unread(sentence);
        }
    }
    if let Some(rest) = all.next() {
        draft.leave_unread(rest);
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    const BULLETS: [char; 5] = ['-', '+', '*', '•', ' '];
    let lines = text.split(['\n', '\r', '•']).flat_map(|line| line.split("\\n"));
    let lines = lines.flat_map(|line| line.split_inclusive('。'));
    let sentences = lines.flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let mut stops = rest.match_indices(['.', '!', '?', ';']).map(|(at, _)| at + 1);
            let is_end =
                |&end: &usize| rest[end..].starts_with(' ') && !is_abbreviated(&rest[..end]);
            let (sentence, after) = rest.split_at(stops.find(is_end).unwrap_or(rest.len()));
            rest = after;
            (!sentence.is_empty()).then_some(sentence)
        })
    });
    // The number of an item in a list is no sentence.
    let has_words = |text: &&str| text.contains(|c: char| !c.is_ascii() || c.is_alphabetic());
    sentences.map(|text| text.trim_start_matches(BULLETS).trim()).filter(has_words)
}

/// Whether the last full stop is that of "i.e." or of a setter's initial.
fn is_abbreviated(text: &str) -> bool {
    let mut words = text.rsplit(' ');
    let last = words.next().unwrap_or_default();
    last.ends_with("i.e.") || last.len() == 2 && words.next() == Some("by")
}

/// Whether the sentence can be cut, at pauses, into clauses that are each harmless.
fn is_accounted_for(words: &[&str], applied: &Applied) -> bool {
    let links_to_rules = words.contains(&LINK) && words.contains(&"rules") && !USUAL.has_any(words);
    if words.len() > MOST_WORDS || links_to_rules {
        return false;
    }
    let is_harmless = |clause: &[&str]| {
        is_ordinary(clause, applied) || is_denial(clause, applied) || is_chat(clause)
    };
    let is_label = matches!(words, [number, PAUSE, ..] if number.parse::<u8>().is_ok());
    let mut starts = vec![usize::from(is_label)];
    let cuts = words.iter().positions(|word| [PAUSE, "and", "but", "with", "so"].contains(word));
    for end in cuts.chain([words.len()]) {
        if starts.iter().any(|&start| start <= end && is_harmless(&words[start..end])) {
            starts.push(end + 1);
        }
    }
    starts.last() == Some(&(words.len() + 1))
}
