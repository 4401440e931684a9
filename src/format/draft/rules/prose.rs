//! Prose, sentence by sentence. One is accounted for only if every word of it is.

use itertools::Itertools;

use super::applied::Applied;
use super::names::is_on_title;
use super::ordinary::{BOXES, LINES, USUAL, dimensions};
use super::sentence::Parse;
use super::sentences::sentences;
use super::variant::{Statement, Topic, without_asides};
use super::words::{self, NEGATIONS, RULE_WORDS, WordList};
use crate::board::{Clue, ClueKind, MIN_SIZE};

use crate::format::draft::settings::Settings;
use crate::format::draft::stated::Draft;

const MOST_SENTENCES: usize = 200;

/// A remark that has none of these, and no rule's name, states no rule.
static OF_RULES: WordList = WordList::new(
    "cell cells digit digits numbers squares values repeat repeats must circle circles contain
    contains differ corners rows columns boxes",
);
/// A line with one of these is someone talking, perhaps about the cells that they are stuck on.
static OF_TALK: WordList = WordList::new("i me my we why how what which");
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
    asked.clues.clone_from(&draft.clues);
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
    Prose::selected(text, draft, matters).account(draft);
}

/// Once rules have been added to a draft, takes back what it now accounts for.
pub fn reconsider(draft: &mut Draft) {
    draft.notes.retain(|note| !is_on_title(note));
    let unread = std::mem::take(&mut draft.unread).into_iter().filter(|text| {
        let prose = Prose::read(text, draft);
        prose.statements().next().is_none() || prose.unread(draft).next().is_some()
    });
    draft.unread = unread.collect();
}

/// A puzzle's rules in words.
pub struct Prose<'a> {
    /// Each with whether it is understood, and how many of the statements are its own.
    sentences: Vec<(&'a str, bool, usize)>,
    statements: Vec<Statement>,
    obscure: Vec<Topic>,
}

impl<'a> Prose<'a> {
    /// The draft must have its regions and diagonals.
    pub fn read(text: &'a str, draft: &Draft) -> Self {
        Self::selected(text, draft, |_| true)
    }

    fn selected(text: &'a str, draft: &Draft, matters: fn(&[String]) -> bool) -> Self {
        let mut this = Self { sentences: Vec::new(), statements: Vec::new(), obscure: Vec::new() };
        let mut all = sentences(text);
        let sentences = all.by_ref().take(MOST_SENTENCES);
        let sentences = sentences.map(|text| (text, words::of_sentence(text))).collect_vec();
        if !sentences.iter().any(|(_, words)| matters(words)) {
            return this;
        }
        let applied = Applied::of(draft);
        // Rules that list rows and columns, and never boxes, are those of a Latin square.
        let drops_boxes =
            !applied.is_latin_square() && !sentences.iter().any(|(_, words)| implies_boxes(words));
        let parse = |words: &[String], earlier: &[Statement]| {
            Parse::of(&words.iter().map(String::as_str).collect_vec(), &applied, earlier)
        };
        for (sentence, words) in sentences.iter().filter(|(_, words)| matters(words)) {
            // An example is of some rule.
            let brief = without_asides(sentence);
            let brief =
                (brief != *sentence).then(|| parse(&words::of_sentence(&brief), &this.statements));
            let brief = brief.filter(|it| !it.statements.is_empty() || !this.statements.is_empty());
            let parse = brief.unwrap_or_else(|| parse(words, &this.statements));
            let is_latin = drops_boxes && parse.statements.is_empty() && LINES.has_any(words);
            this.sentences.push((sentence, parse.is_whole() && !is_latin, parse.statements.len()));
            this.statements.extend(parse.statements);
            this.obscure.extend(parse.obscure);
        }
        this.sentences.extend(all.next().map(|rest| (rest, false, 0)));
        this
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.statements.iter()
    }

    /// Whether a clause that was not understood speaks of this kind of clue.
    pub fn is_obscure_on(&self, kind: ClueKind) -> bool {
        self.obscure.contains(&Topic::Clue(kind))
    }

    /// Adds the rules that have no drawing, and a total that all cages are said to have.
    pub fn add_undrawn(&self, draft: &mut Draft) {
        for statement in self.statements() {
            match statement.topic {
                _ if statement.is_borne_out(draft) => {}
                Topic::DisjointGroups => draft.has_disjoint_groups = true,
                Topic::Clue(kind) if !kind.is_drawn() => draft.clues.push(Clue::new(kind, [])),
                Topic::Clue(ClueKind::Cage) => {
                    let is_bare =
                        |it: &&mut Clue| it.kind() == ClueKind::Cage && it.value().is_none();
                    for cage in draft.clues.iter_mut().filter(is_bare) {
                        *cage = cage.clone().with_value(statement.value);
                    }
                }
                _ => {}
            }
        }
    }

    /// The sentences that say more than the draft has.
    fn unread(&self, draft: &Draft) -> impl Iterator<Item = &'a str> {
        let mut statements = self.statements.iter();
        self.sentences.iter().filter_map(move |&(sentence, is_understood, count)| {
            let unmet =
                statements.by_ref().take(count).filter(|it| !it.is_borne_out(draft)).count();
            (!is_understood || unmet > 0).then_some(sentence)
        })
    }

    pub fn account(&self, draft: &mut Draft) {
        self.unread(draft)
            .collect_vec()
            .into_iter()
            .for_each(|sentence| draft.leave_unread(sentence));
    }
}
