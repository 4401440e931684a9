//! A rule as a line of text: `cage 10 r1c1 r1c2`.

use itertools::Itertools;

use super::stated::{Draft, Partition};
use crate::board::{BoardError, Cell, ClueFault, ClueKind, PerCell};
use crate::text::{Vocabulary, names_a_column, names_a_row};

/// What a line may name: a clue, or some houses.
#[derive(Clone, Copy, PartialEq)]
enum Name {
    Clue(ClueKind),
    Diagonal,
    Windoku,
    DisjointGroups,
}

fn names() -> impl Iterator<Item = (&'static str, Name)> {
    let houses = [
        ("diagonal", Name::Diagonal),
        ("windoku", Name::Windoku),
        ("disjoint-groups", Name::DisjointGroups),
    ];
    ClueKind::ALL.iter().map(|&kind| (kind.name(), Name::Clue(kind))).chain(houses)
}

/// The name, which may be written as several words, and the words after it.
fn split(line: &str) -> (String, Vec<&str>) {
    let line = line.split('#').next().unwrap_or_default();
    let mut words =
        line.split([' ', '\t', ',', ':', ';']).filter(|it| !it.is_empty()).collect_vec();
    let is_of_name = |word: &&&str| {
        !word.contains(|c: char| c.is_ascii_digit())
            && !["up", "down"].contains(&&*word.to_lowercase())
    };
    let length = words.iter().take_while(is_of_name).count();
    let rest = words.split_off(length);
    (words.join("-"), rest)
}

/// The labels of a line such as `regions AABB AABB CCDD CCDD`.
fn region_labels(line: &str) -> Option<Vec<usize>> {
    let labels = line.trim().strip_prefix("regions ")?.chars().filter(|it| !it.is_whitespace());
    let labels = labels.map(|it| (!it.is_lowercase()).then_some(it)).collect::<Option<Vec<_>>>()?;
    let known = labels.iter().unique().collect_vec();
    labels.iter().map(|label| known.iter().position(|&it| it == label)).collect()
}

/// How a line of an input looks like a rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// It could as well be a title.
    Name,
    /// It names cells, a row or a column.
    Certain,
}

/// Whether a line is meant as a rule, though it may be mistyped.
pub fn likeness(line: &str) -> Option<Likeness> {
    /// No rule's name is longer, with room for a slip.
    const LONGEST_NAME: usize = 20;
    line.trim_start().starts_with(|c: char| c.is_ascii_alphabetic()).then_some(())?;
    (!line.contains("://") || line.contains('#')).then_some(())?;
    if region_labels(line).is_some() {
        return Some(Likeness::Certain);
    }
    let (name, words) = split(line);
    let name = Some(name.to_lowercase()).filter(|it| (1..=LONGEST_NAME).contains(&it.len()))?;
    let is_cell = |word: &&str| word.split('+').all(|part| part.parse::<Cell>().is_ok());
    let is_number = |word: &&str| word.parse::<i64>().is_ok();
    let is_lane = |word: &&str| {
        word.strip_prefix(char::is_alphabetic).is_some_and(|it| is_number(&it))
            && word.starts_with(|it| names_a_row(it) || names_a_column(it))
    };
    let letters = |name: &str| name.chars().filter(|&c| c != '-').count();
    let is_near = || {
        names().any(|(known, _)| {
            let allowed = (known.len() / 5).min(2);
            let slips = || strsim::osa_distance(&name.replace('-', ""), &known.replace('-', ""));
            known.len().abs_diff(name.len()) <= 4
                && letters(known).abs_diff(letters(&name)) <= allowed
                && slips() <= allowed
        })
    };
    if words.iter().any(is_cell) {
        let is_terse = words.iter().all(|word| is_cell(word) || is_number(word));
        (is_terse && name.matches('-').count() <= 1 || is_near()).then_some(Likeness::Certain)
    } else if words.iter().any(is_lane) {
        (words.first().is_some_and(is_number) || is_near())
            .then_some(Likeness::Certain)
            .filter(|_| words.len() <= 3)
    } else {
        let is_bare = words.is_empty() || name.len() > 1 && words.len() == 1;
        (is_bare && is_near()).then_some(Likeness::Name)
    }
}

/// Whether its likeness is certain. Prose is passed over without a look at the names of rules.
pub fn is_certain(line: &str) -> bool {
    let may_be = line.contains(|c: char| c.is_ascii_digit()) || region_labels(line).is_some();
    may_be && likeness(line) == Some(Likeness::Certain)
}

/// Adds the rule of a line.
pub fn apply(line: &str, draft: &mut Draft) -> Result<(), BoardError> {
    if let Some(labels) = region_labels(line) {
        draft.partition = Some(Partition::Regions(PerCell::new(labels)?));
        return Ok(());
    }
    let (name, words) = split(line);
    let found = Vocabulary::new("rule", names()).one(&name).map_err(ClueFault::Name)?;
    let direction = words.iter().map(|word| word.to_lowercase()).join(" ");
    match (found, direction.as_str()) {
        (Name::Clue(kind), _) => draft.clues.extend(kind.read(&words, draft.size())?),
        (Name::Diagonal, "") => draft.add_diagonals(),
        (Name::Diagonal, "up" | "down") => draft.add_diagonal(direction == "down"),
        (Name::Windoku, "") if draft.add_windows() => {}
        (Name::Windoku, "") => return Err(BoardError::NoWindows(draft.size())),
        (Name::DisjointGroups, "") => draft.has_disjoint_groups = true,
        _ => {
            let name = names().find(|&(_, it)| it == found).map_or("", |(name, _)| name);
            return Err(ClueFault::Layout(name).into());
        }
    }
    Ok(())
}
