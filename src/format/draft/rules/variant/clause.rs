//! Telling what one clause says.

use itertools::Itertools;

use super::lexicon::{Term, Topics};
use super::statement::{Statement, Topic};
use super::topics::{Negation, PHRASINGS, Phrasing};
use crate::board::ClueKind::*;
use crate::format::draft::rules::words::{NEGATIONS, PAUSE};

/// With more words than these that a topic does not know, a clause may be about anything.
const MOST_STRANGE_WORDS: usize = 3;

pub struct Clause<'a> {
    pub words: &'a [&'a str],
    /// One for each word.
    pub terms: &'a [Term],
    pub size: usize,
}

/// What a clause was taken to say.
pub struct Sense {
    pub statements: Vec<Statement>,
    /// How many of its words are not accounted for.
    pub strange: usize,
}

fn is_repeat(word: &str) -> bool {
    word.starts_with("repe") || word.starts_with("duplicate")
}

fn is_negation(word: &str) -> bool {
    word.starts_with(['n', 'w']) && NEGATIONS.has(word)
}

impl Clause<'_> {
    /// The topics whose key words it has.
    pub fn topics(&self) -> impl Iterator<Item = &'static Phrasing> {
        let topics = self.keyed();
        PHRASINGS
            .iter()
            .enumerate()
            .filter(move |(index, _)| topics >> index & 1 == 1)
            .map(|it| it.1)
    }

    fn keyed(&self) -> Topics {
        let any = |pick: &dyn Fn(&Term) -> Topics| {
            self.terms.iter().fold(0, |all, term| all | pick(term))
        };
        let needs = [0, 1, 2].map(|list| any(&|term| term.needs[list]));
        let has_all = |(index, phrasing): &(usize, &Phrasing)| {
            !phrasing.needs.is_empty()
                && needs[..phrasing.needs.len()].iter().all(|it| it >> index & 1 == 1)
        };
        PHRASINGS
            .iter()
            .enumerate()
            .filter(has_all)
            .fold(any(&|term| term.names), |all, (index, _)| all | 1 << index)
    }

    /// The rule that it states, with as few strange words as may be. `earlier` came before it.
    pub fn sense(&self, earlier: &[Statement]) -> Option<Sense> {
        self.words.last().is_none_or(|&last| last != "or").then_some(())?;
        let keyed = self.keyed();
        let indexes = (0..PHRASINGS.len()).filter(|index| keyed >> index & 1 == 1);
        indexes.filter_map(|index| self.sense_as(index, earlier)).min_by_key(|sense| sense.strange)
    }

    /// Whether it only goes on about an earlier rule: it explains the last, or allows what is allowed.
    pub fn is_gloss(&self, earlier: &[Statement]) -> bool {
        let is_permission = self.has(&["may", "can"])
            && !self.words.iter().any(|it| is_negation(it) || *it == "only");
        earlier.iter().rev().enumerate().any(|(age, statement)| {
            let Some(index) = PHRASINGS.iter().position(|it| it.topic == statement.topic) else {
                return false;
            };
            let phrasing = &PHRASINGS[index];
            let forbids_repeats = phrasing.negation == Negation::OfRepeats
                && self.words.iter().any(|it| is_repeat(it));
            (is_permission || age == 0 && (phrasing.has_glosses || forbids_repeats))
                && self.strange_words(index) == Some(0)
                && self.value(phrasing) == Some(None)
                && self.is_negated_rightly(phrasing, false)
        })
    }

    fn has(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(word))
    }

    fn sense_as(&self, index: usize, earlier: &[Statement]) -> Option<Sense> {
        let phrasing = &PHRASINGS[index];
        let strange = self.strange_words(index).filter(|&count| count <= MOST_STRANGE_WORDS)?;
        let is_named = self.terms.iter().any(|term| term.names >> index & 1 == 1);
        self.is_negated_rightly(phrasing, is_named).then_some(())?;
        let mut value = self.value(phrasing)?;
        let topics =
            match phrasing.topic {
                Topic::Clue(Whisper) => {
                    let german = crate::board::german_gap(self.size);
                    let named = self
                        .has(&["dutch"])
                        .then_some(german - 1)
                        .or(self.has(&["german"]).then_some(german));
                    let is_strict =
                        self.words.iter().tuple_windows().any(|(a, b)| {
                            ["more", "greater", "higher"].contains(a) && *b == "than"
                        }) && !self.has(&["equal"]);
                    value = value.map(|gap| gap + u32::from(is_strict)).or(named);
                    vec![phrasing.topic]
                }
                Topic::Clue(X | V) | Topic::Kropki if self.says_all_are_given() => return None,
                Topic::Clue(Cage) if self.compares_totals() => return None,
                Topic::Clue(X | V) => self.letters()?,
                Topic::Clue(Entropic | Modular) => {
                    self.has_usual_groups(phrasing.topic).then(|| vec![phrasing.topic])?
                }
                Topic::Clue(RegionSum)
                    if self.has(&["different", "vary"]) && !self.has(&["may", "can"]) =>
                {
                    return None;
                }
                Topic::AllGiven => self.negatives(earlier)?,
                topic => vec![topic],
            };
        let colours = self.terms.iter().filter_map(|term| term.colour).collect_vec();
        let has_shape = |shape| self.words.iter().any(|word| word.starts_with(shape));
        let is_of_squares =
            (has_shape("square") != has_shape("circle")).then(|| has_shape("square"));
        let statement = |topic| Statement { topic, value, colours: colours.clone(), is_of_squares };
        Some(Sense { statements: topics.into_iter().map(statement).collect(), strange })
    }

    /// Gives `None` if one of them may change the rule.
    fn strange_words(&self, index: usize) -> Option<usize> {
        let negation = &PHRASINGS[index].negation;
        let mut count = 0;
        for (&word, term) in self.words.iter().zip(self.terms) {
            let is_judged_apart = || {
                let is_sameness = ["same", "identical", "different", "differ"].contains(&word);
                word == PAUSE
                    || term.number.is_some()
                    || is_negation(word)
                    || is_repeat(word)
                    || is_sameness && *negation == Negation::OfSameness
            };
            if term.fits >> index & 1 == 0 && !is_judged_apart() {
                (!term.is_warning
                    && term.names == 0
                    && !word.contains(|c: char| c.is_ascii_digit()))
                .then_some(())?;
                count += 1;
            }
        }
        Some(count)
    }

    fn is_negated_rightly(&self, phrasing: &Phrasing, is_named: bool) -> bool {
        let negations = self.words.iter().positions(|word| is_negation(word)).collect_vec();
        let repeats = self.words.iter().positions(|word| is_repeat(word)).collect_vec();
        let is_same = !repeats.is_empty() || self.has(&["same", "identical", "equal", "itself"]);
        match phrasing.negation {
            Negation::Never => {
                negations.is_empty() && (repeats.is_empty() || self.has(&["may", "can"]))
            }
            Negation::OfRepeats => {
                /// As in "must not contain any repeats".
                const REACH: usize = 4;
                negations.len() == repeats.len()
                    && negations
                        .iter()
                        .zip(&repeats)
                        .all(|(&not, &repeat)| (not..=not + REACH).contains(&repeat))
            }
            Negation::OfSameness if negations.is_empty() => {
                let may = self.has(&["may", "can"]);
                let says_different = self.has(&["different", "differ"])
                    && (!is_same || phrasing.topic == Topic::DisjointGroups);
                !may && (says_different || is_named && !is_same)
            }
            Negation::OfSameness => negations.len() == 1 && is_same,
            Negation::Once => {
                repeats.is_empty()
                    && (negations.len() == 1
                        || is_named && negations.is_empty() && !self.has(&["consecutive"]))
            }
            Negation::Any => true,
        }
    }

    /// The one number that is not among the topic's own, if it may have one. Gives `None` if it may not.
    fn value(&self, phrasing: &Phrasing) -> Option<Option<u32>> {
        let counts_things = |at: usize| {
            let next = self.words.get(at + 1).copied().unwrap_or_default();
            [
                "digit",
                "cell",
                "number",
                "adjacent",
                "neighbo",
                "circle",
                "end",
                "consecutive",
                "filled",
            ]
            .iter()
            .any(|it| next.starts_with(it))
        };
        let is_own = |number: u32| {
            phrasing.numbers.contains(&number) && number != 0
                || phrasing.numbers.contains(&0) && number as usize == self.size
                || number == 0 && phrasing.topic == Topic::Clue(Modular)
        };
        let numbers =
            self.terms.iter().enumerate().filter_map(|(at, term)| Some((at, term.number?)));
        let others =
            numbers.filter(|&(at, number)| !(is_own(number) || number == 2 && counts_things(at)));
        let value = others.map(|(_, number)| number).dedup().at_most_one().ok()?;
        let is_two_apart = phrasing.topic == Topic::Clue(WhiteDot)
            && self
                .terms
                .iter()
                .enumerate()
                .any(|(at, term)| term.number == Some(2) && !counts_things(at));
        let value = value.or(is_two_apart.then_some(2));
        (value.is_none() || phrasing.has_value).then_some(value)
    }

    /// Whether it is "all Xs are given", and not "all Xs sum to 10 as given".
    fn says_all_are_given(&self) -> bool {
        self.topics().any(|it| it.topic == Topic::AllGiven)
            && self.terms.iter().all(|term| term.number.is_none())
    }

    /// Whether it is about the totals of different cages, as in "all totals are unique".
    fn compares_totals(&self) -> bool {
        let telling =
            self.words.iter().filter(|word| !["are", "is", "must", "be", "all"].contains(word));
        telling.tuple_windows().any(|(subject, quality)| {
            ["totals", "sums"].contains(subject)
                && ["unique", "distinct", "different", "equal"].contains(quality)
                || ["unique", "distinct", "different", "equal"].contains(subject)
                    && ["total", "totals", "sum", "sums"].contains(quality)
        })
    }

    /// X, V or both, if each has its own total.
    fn letters(&self) -> Option<Vec<Topic>> {
        let (x, v) = (self.has(&["x", "xs", "xes", "xv"]), self.has(&["v", "vs", "xv"]));
        let first = |test: &dyn Fn(usize) -> bool| (0..self.words.len()).rfind(|&at| test(at));
        let [ten, five] = [10, 5].map(|total| first(&|at| self.terms[at].number == Some(total)));
        let [at_x, at_v] = ["x", "v"].map(|letter| first(&|at| self.words[at] == letter));
        let is_in_order = [ten, five, at_x, at_v].contains(&None) || (ten < five) == (at_x < at_v);
        let has_total = ten.is_some() || five.is_some() || !self.has(&["sum", "total", "add"]);
        (is_in_order && has_total && (x || ten.is_none()) && (v || five.is_none())).then(|| {
            [(x, X), (v, V)].into_iter().filter(|it| it.0).map(|it| Topic::Clue(it.1)).collect()
        })
    }

    /// Whether any groups of digits that it lists are the usual three.
    fn has_usual_groups(&self, topic: Topic) -> bool {
        let listed = self.terms.iter().filter_map(|term| term.number).join("");
        let spellings: &[[&str; 3]] = match topic {
            Topic::Clue(Entropic) => &[["123", "456", "789"], ["13", "46", "79"]],
            _ => &[["147", "258", "369"]],
        };
        let has_high_digit = listed.contains(|c| c > '3');
        !has_high_digit
            || self.size == 9
                && spellings.iter().any(|groups| groups.iter().all(|it| listed.contains(it)))
    }

    /// The negative rules of "all the dots are given".
    fn negatives(&self, earlier: &[Statement]) -> Option<Vec<Topic>> {
        let stated = |kind| earlier.iter().any(|statement| statement.is_of(kind));
        let (white, black, dots) =
            (self.has(&["white"]), self.has(&["black"]), self.has(&["dot", "dots", "kropki"]));
        let (x, v) = (self.has(&["x", "xs", "xes", "xv"]), self.has(&["v", "vs", "xv"]));
        let is_of_any_dot = dots && !white && !black;
        let kinds = [
            (white || is_of_any_dot && stated(WhiteDot), WhiteDotNegative),
            (black || is_of_any_dot && stated(BlackDot), BlackDotNegative),
            (x && v, XvNegative),
        ];
        let topics = kinds.into_iter().filter(|it| it.0).map(|it| Topic::Clue(it.1)).collect_vec();
        (x == v && !topics.is_empty()).then_some(topics)
    }
}
