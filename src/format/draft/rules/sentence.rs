//! One sentence, cut into the clauses that account for the most of it.

use itertools::Itertools;

use super::applied::Applied;
use super::chat::is_chat;
use super::denial::is_denial;
use super::ordinary::{USUAL, is_ordinary};
use super::variant::{Clause, Statement, Term, Topic};
use super::words::{LINK, PAUSE};

/// No rule that we know takes more, so anything longer is unread without a look.
const MOST_WORDS: usize = 80;
/// Where a clause may end.
const JOINTS: [&str; 6] = [PAUSE, "and", "but", "with", "so", "while"];
/// What a clause that makes no sense costs, beside one for each of its words.
const SENSELESS: usize = 100;

/// A way to read the words up to some joint.
#[derive(Clone, Default)]
pub struct Parse {
    pub statements: Vec<Statement>,
    /// What the clauses that made no sense may be about.
    pub obscure: Vec<Topic>,
    /// 0 if every word is accounted for.
    cost: usize,
}

impl Parse {
    /// `earlier` is what the sentences before it state.
    pub fn of(words: &[&str], applied: &Applied, earlier: &[Statement]) -> Self {
        let links_to_rules =
            words.contains(&LINK) && words.contains(&"rules") && !USUAL.has_any(words);
        if words.len() > MOST_WORDS || links_to_rules {
            return Self { cost: SENSELESS, ..Self::default() };
        }
        let is_label = matches!(words, [number, PAUSE, ..] if number.parse::<u8>().is_ok());
        let words = &words[usize::from(is_label)..];
        let terms = words.iter().map(|word| Term::of(word)).collect_vec();
        let extended = |parse: &Self, start: usize, end: usize| {
            let clause =
                Clause { words: &words[start..end], terms: &terms[start..end], size: applied.size };
            let mut parse = parse.clone().with(&clause, applied, earlier);
            // In "the totals are even and nonconsecutive", the last word names no rule of its own.
            let is_quality = start + 1 == end
                && end == words.len()
                && start > 0
                && words[start - 1] != PAUSE
                && terms[start].names != 0
                && words.iter().any(|word| ["is", "are", "be"].contains(word));
            parse.cost += if is_quality { SENSELESS } else { 0 };
            parse
        };
        let whole = extended(&Self::default(), 0, words.len());
        if whole.is_whole() {
            return whole;
        }
        // The best reading up to each place where a clause may start.
        let mut best = vec![(0, Self::default())];
        for end in words.iter().positions(|word| JOINTS.contains(word)).chain([words.len()]) {
            let options = best.iter().map(|(start, parse)| extended(parse, *start, end));
            best.extend(options.min_by_key(|parse| parse.cost).map(|parse| (end + 1, parse)));
        }
        let mut parse = best.pop().map_or(whole, |(_, parse)| parse);
        // A clause that makes no sense may qualify the others.
        if parse.cost >= SENSELESS {
            let is_drawn =
                |it: &Statement| matches!(it.topic, Topic::Clue(kind) if kind.is_drawn());
            parse.statements.retain(|statement| {
                is_drawn(statement) && !parse.obscure.contains(&statement.topic)
            });
        }
        parse
    }

    pub fn is_whole(&self) -> bool {
        self.cost == 0
    }

    fn with(mut self, clause: &Clause, applied: &Applied, earlier: &[Statement]) -> Self {
        let (words, context) = (clause.words, [earlier, &self.statements].concat());
        let is_harmless = || {
            is_ordinary(words, applied)
                || is_denial(words, applied)
                || is_chat(words)
                || clause.is_gloss(&context)
        };
        match clause.sense(&context) {
            Some(sense) if sense.strange == 0 && !is_denial(words, applied) => {
                self.statements.extend(sense.statements)
            }
            _ if is_harmless() => {}
            Some(sense) => {
                self.cost += sense.strange;
                self.statements.extend(sense.statements);
            }
            None => {
                self.cost += SENSELESS + words.len();
                self.obscure.extend(clause.topics().map(|phrasing| phrasing.topic));
            }
        }
        self
    }
}
