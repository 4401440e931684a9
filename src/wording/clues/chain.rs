//! Chains that pass through clues.

use itertools::Itertools;

use super::sums::source;
use crate::board::{Candidate, Rule};
use crate::say;
use crate::text::{and, nor, or};
use crate::trace::{Chain, Link, Step, Strength};
use crate::wording::chains::{SHORT_CHAIN, draw};
use crate::wording::voice::{cells, digits_of};
use crate::wording::{Voice, Wording, cues};

pub(in crate::wording) fn tell(out: &mut Wording, voice: &Voice, step: &Step, chain: &Chain) {
    draw(out, voice, chain);
    out.picture.clues.extend(chain.joints.iter().flat_map(|joint| joint.by.clues()).cloned());
    let teller = Teller { voice, chain };
    let (first, last) = (&chain.links[0].from, &chain.links[chain.links.len() - 1].to);
    let ends = match &chain.links[..] {
        [Link { by: Strength::Rule(rule), .. }] => {
            out.say(say!("reason-one-link", claim = voice.options(*rule)));
            vec![[&first[..], last].concat()]
        }
        _ => {
            teller.tell_links(out, step);
            let claim =
                say!("claim-either", first = teller.is_any(first), second = teller.is_any(last));
            out.say(say!("step-so", claim));
            vec![first.clone(), last.clone()]
        }
    };
    for end in &ends {
        // Those that fall for the same reasons are told together.
        let reasons =
            |target: &Candidate| end.iter().map(|&it| teller.source(it, *target)).collect_vec();
        for (sources, targets) in gathered(&step.eliminations, reasons) {
            let reason = |it: &Candidate| {
                end.iter().position(|own| own == it).and_then(|at| sources[at].clone())
            };
            for (source, causes) in gathered(end, reason) {
                let claim = by(
                    and(gathered(&targets, |it| it.cell).iter().map(|it| teller.is_none(&it.1))),
                    source,
                );
                out.say(say!("reason-if-end", end = teller.is_any(&causes), claim));
            }
        }
    }
}

/// The candidates in groups with one key, in the order in which those come.
fn gathered<K: PartialEq>(
    candidates: &[Candidate],
    key: impl Fn(&Candidate) -> K,
) -> Vec<(K, Vec<Candidate>)> {
    let mut groups: Vec<(K, Vec<Candidate>)> = Vec::new();
    for (&candidate, key) in candidates.iter().map(|it| (it, key(it))) {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(candidate),
            None => groups.push((key, vec![candidate])),
        }
    }
    groups
}

fn by(claim: String, source: Option<String>) -> String {
    source.map_or(claim.clone(), |source| say!("reason-denied-by", claim, source))
}

struct Teller<'a> {
    voice: &'a Voice<'a>,
    chain: &'a Chain,
}

impl Teller<'_> {
    fn tell_links(&self, out: &mut Wording, step: &Step) {
        let links = &self.chain.links;
        out.say(match links[0].by {
            Strength::Rule(rule) => cues::start(self.voice, rule),
            Strength::Set(_) => cues::chain(self.voice, step.technique, &links[0]),
        });
        let premise = self.is_none(&links[0].from);
        out.argue(0, Some(1), say!("chain-first-link", premise, result = self.result(&links[0])));
        for ((before, link), number) in links.iter().tuple_windows().zip(2..) {
            let denials = gathered(&link.from, |&gone| {
                let sources = before.to.iter().filter_map(|&it| self.source(it, gone)).unique();
                Some(or(sources)).filter(|it| !it.is_empty())
            });
            let premise =
                and(denials.into_iter().map(|(source, gone)| by(self.is_none(&gone), source)));
            out.argue(
                0,
                Some(number),
                say!("chain-next-link", premise, result = self.result(link)),
            );
        }
        let (count, result) = (links.len(), self.is_any(&links[links.len() - 1].to));
        out.gist = (count > SHORT_CHAIN).then(|| say!("chain-gist", premise, count, result));
    }

    /// The clue by which two candidates conflict, if it takes one.
    fn source(&self, a: Candidate, b: Candidate) -> Option<String> {
        let joint =
            self.chain.joints.iter().find(|it| [[a, b], [b, a]].contains(&[it.from, it.to]))?;
        Some(source(self.voice, &joint.by))
    }

    fn result(&self, link: &Link) -> String {
        match link.by {
            Strength::Rule(Rule::Place(house, digit)) => {
                say!(
                    "claim-house-options",
                    digit = self.voice.digit(digit),
                    house,
                    cells = or(cells(&link.to))
                )
            }
            _ => self.is_any(&link.to),
        }
    }

    /// The candidates are of one digit, or of one cell.
    fn is_any(&self, group: &[Candidate]) -> String {
        match digits_of(group) {
            digits if digits.len() == 1 => self.voice.is(group),
            digits => say!(
                "claim-is-either",
                cell = group[0].cell,
                digits = or(self.voice.digits(digits))
            ),
        }
    }

    fn is_none(&self, group: &[Candidate]) -> String {
        match digits_of(group) {
            digits if digits.len() == 1 => self.voice.is_not(group),
            digits => say!(
                "reason-is-none-of",
                cell = group[0].cell,
                digits = nor(self.voice.digits(digits))
            ),
        }
    }
}
