//! Finds the puzzles in a tree of JSON or of array literals, at any depth and under any key.

use itertools::Itertools;

use super::trials;
use crate::board::MIN_SIZE;
use crate::format::base::{Format, message};
use crate::format::draft::rules::{self, Keys};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::input::Line;
use crate::format::json::{Kind, Node};
use crate::format::pasted::{self, array, grid};

/// A shorter string holds no puzzle and no map.
const FEWEST_CELLS: usize = MIN_SIZE * MIN_SIZE;
/// A grid in a string starts on one of this many first lines.
const LINES_TO_START_ON: usize = 3;

/// The puzzles and faulty puzzles in the tree, in order.
pub fn find(node: &Node, settings: &Settings) -> Vec<Reading> {
    let mut found = match &node.kind {
        Kind::Word(text) | Kind::Text(text) => Vec::from_iter(in_string(text, node, settings)),
        Kind::Group(_) if node.is_object() => in_object(node, settings),
        Kind::Group(items) => match array::read(node, settings) {
            Some(found) => vec![found],
            None => items.iter().flat_map(|item| find(item, settings)).collect(),
        },
    };
    found.iter_mut().flatten().for_each(|draft| draft.format = Format::Json);
    found
}

fn in_string(text: &str, node: &Node, settings: &Settings) -> Option<Reading> {
    if text.len() < FEWEST_CELLS {
        return None;
    }
    let at = node.at.right(usize::from(matches!(node.kind, Kind::Text(_))));
    if text.trim().contains('\n') {
        let lines = text
            .trim_matches('\n')
            .lines()
            .take(grid::VIEW)
            .map(|text| Line::inner(text, at))
            .collect_vec();
        return (0..lines.len().min(LINES_TO_START_ON))
            .find_map(|skip| grid::find(&lines[skip..], settings))
            .map(|block| block.draft);
    }
    let line = Line::inner(text, at);
    trials::read_line(&line, settings).or_else(|| pasted::line::read_short(&line, settings, false))
}

fn in_object(object: &Node, settings: &Settings) -> Vec<Reading> {
    if let Some(found) = trials::read_object(object) {
        return found;
    }

    let (mut found, mut others) = (Vec::new(), Vec::new());
    let (solutions, members): (Vec<_>, Vec<_>) =
        object.children().iter().partition(|member| is_solution(&member.key.to_lowercase()));
    for member in members {
        match in_member(member, settings) {
            none if none.is_empty() => others.push(member),
            some => {
                others.extend(rules::is_rule_key(&member.key).then_some(member));
                found.extend(some);
            }
        }
    }
    if found.is_empty() {
        found = solutions.into_iter().flat_map(|member| find(member, settings)).collect();
    }
    if found.is_empty() {
        return found;
    }
    let is_empty = |found: &Reading| {
        found.as_ref().is_ok_and(|d| {
            !d.is_only_a_map && d.givens.entries().next().is_none() && d.lists.is_none()
        })
    };
    if !found.iter().all(is_empty) {
        found.retain(|found| !is_empty(found));
    }
    let title = object.get(&["title", "name"]).and_then(Node::text);
    let is_ours = object.get(&["format"]).is_some_and(|version| version.number().is_some());
    let mut keys = Keys::default();
    let is_read = |key: &str| key == "regions" || is_ours && rules::is_in_reports(key);
    for member in others.into_iter().filter(|member| !is_read(&member.key)) {
        let value = member.to_value();
        if let Err(refusal) = rules::refuse_key(&member.key, &value) {
            let refuse = |_| Err(member.at.error(refusal.clone()));
            return found.into_iter().map(|found| found.and_then(refuse)).collect();
        }
        keys.add_foreign(&member.key, &value);
    }
    let complete = |mut draft: Draft| {
        draft.title = draft.title.or(title.map(String::from));
        keys.add_houses(&mut draft);
        if let Some(regions) = object.get(&["regions"]).filter(|regions| {
            !regions.children().is_empty()
                || regions.text().is_some_and(|text| text.len() >= FEWEST_CELLS)
        }) {
            let map = find(regions, settings)
                .into_iter()
                .flatten()
                .find(|map| map.is_only_a_map && map.size() == draft.size());
            let fault = || regions.at.error(message!("read-regions-key"));
            draft.partition = map.ok_or_else(fault)?.partition;
        }
        keys.account(&mut draft);
        Ok(draft)
    };
    found.into_iter().map(|found| found.and_then(complete)).collect()
}

/// The puzzles under one key. Under the name of a rule, what is no sound grid of digits lists the
/// cells of that rule.
fn in_member(member: &Node, settings: &Settings) -> Vec<Reading> {
    let key = member.key.to_lowercase();
    let mut found = if is_aside(&key) { Vec::new() } else { find(member, settings) };
    let is_no_puzzle = |found: &Reading| {
        found.as_ref().map_or(true, |draft| {
            let digits = draft.givens.entries().map(|given| given.digit);
            !draft.is_only_a_map && draft.lists.is_none() && digits.dedup().count() <= 1
        })
    };
    if !found.is_empty() && found.iter().all(is_no_puzzle) && rules::hints_at_rule(&member.key) {
        found.clear();
    }
    found
}

fn is_solution(key: &str) -> bool {
    ["solution", "solved", "answer"]
        .iter()
        .any(|word| key.contains(word) && !key.contains("unsolved"))
}

/// Whether the value of this key is no puzzle, however much it may look like one.
fn is_aside(key: &str) -> bool {
    ["id", "uuid", "guid", "hash", "seed", "regions", "notes", "candidates", "history", "mask"]
        .contains(&key)
        || key.ends_with("_id")
        || rules::holds_rules(key)
        || rules::named_in(key).is_some() && key.ends_with('s') && !key.contains("puzzle")
}
