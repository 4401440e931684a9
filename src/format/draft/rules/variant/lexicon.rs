//! Each word with the topics that it belongs to, so that a clause is looked up only once.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::topics::{COMMON, PHRASINGS, WARNINGS};
use crate::format::draft::rules::words;

/// A bit for each of [`PHRASINGS`].
pub type Topics = u64;

/// Each colour's names, and what it looks like.
pub const COLOURS: [(&str, u32); 17] = [
    ("grey gray silver", 0xaaaaaa),
    ("black", 0x000000),
    ("red crimson", 0xe6261f),
    ("orange", 0xff8c10),
    ("peach beige salmon", 0xffccaa),
    ("brown", 0x8b5a2b),
    ("gold golden", 0xe2c040),
    ("yellow", 0xf7e038),
    ("lime", 0xa3e048),
    ("green sage", 0x55d055),
    ("teal turquoise aqua", 0x33bbaa),
    ("cyan", 0x30d8e0),
    ("blue navy", 0x34a0f0),
    ("lavender lilac", 0xbba0f0),
    ("purple violet", 0xb545e5),
    ("magenta fuchsia", 0xf040f0),
    ("pink", 0xfb80d0),
];
const ENDINGS: [&str; 6] = ["s", "es", "d", "ed", "ing", "ly"];

/// A word of a sentence, looked up.
#[derive(Clone, Copy, Default)]
pub struct Term {
    /// The topics whose clauses may have it.
    pub fits: Topics,
    pub names: Topics,
    /// Those for which it is a word of the first, second or third list that they need.
    pub needs: [Topics; 3],
    pub is_warning: bool,
    pub colour: Option<usize>,
    pub number: Option<u32>,
}

static LEXICON: LazyLock<HashMap<&str, Term>> = LazyLock::new(|| {
    let mut lexicon = HashMap::<&str, Term>::with_capacity(1024);
    let mut each = |words: &'static str, change: &dyn Fn(&mut Term)| {
        words.split_whitespace().for_each(|word| change(lexicon.entry(word).or_default()));
    };
    each(COMMON, &|term| term.fits = Topics::MAX);
    each(WARNINGS, &|term| term.is_warning = true);
    for (colour, (names, _)) in COLOURS.iter().enumerate() {
        // A black dot is not a white one.
        let fits = if *names == "black" { 0 } else { Topics::MAX };
        each(names, &|term| (term.colour, term.fits) = (Some(colour), fits));
    }
    for (phrasing, topic) in PHRASINGS.iter().zip((0..).map(|index| 1 << index)) {
        each(phrasing.others, &|term| term.fits |= topic);
        each(phrasing.names, &|term| {
            (term.fits, term.names) = (term.fits | topic, term.names | topic)
        });
        for (list, words) in phrasing.needs.iter().enumerate() {
            each(words, &|term| {
                (term.fits, term.needs[list]) = (term.fits | topic, term.needs[list] | topic)
            });
        }
    }
    lexicon
});

impl Term {
    pub fn of(word: &str) -> Self {
        let number = words::number(word).and_then(|number| u32::try_from(number).ok());
        let figures = number.map(|number| number.to_string());
        let word = figures.as_deref().unwrap_or(word);
        let stems =
            ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending)).filter(|it| it.len() > 2);
        let with_e = word.strip_suffix("ing").map(|stem| format!("{stem}e"));
        let entries = [word]
            .into_iter()
            .chain(stems)
            .chain(with_e.as_deref())
            .filter_map(|it| LEXICON.get(it));
        let term = entries.fold(Self::default(), |all, term| Self {
            fits: all.fits | term.fits,
            names: all.names | term.names,
            needs: std::array::from_fn(|list| all.needs[list] | term.needs[list]),
            is_warning: all.is_warning || term.is_warning,
            colour: all.colour.or(term.colour),
            number: None,
        });
        Self { number, ..term }
    }
}
