//! What neighbours with no mark between them cannot be.

use std::collections::BTreeSet;

use itertools::iproduct;

use super::edge;
use crate::board::clue::ClueKind::{BlackDot, V, WhiteDot, X};
use crate::board::clue::{Clue, ClueKind, Condition, Relation, Setting};

pub fn consecutive(_: &Clue, setting: &Setting) -> Vec<Condition> {
    unless_marked(setting, &[], &[Relation::Apart(1)])
}

pub fn white(_: &Clue, setting: &Setting) -> Vec<Condition> {
    unless_marked(setting, &[WhiteDot, BlackDot], &[Relation::Apart(edge::DIFFERENCE)])
}

pub fn black(_: &Clue, setting: &Setting) -> Vec<Condition> {
    let dots = setting.clues.iter().filter(|clue| clue.kind() == BlackDot);
    let mut ratios: BTreeSet<u32> = dots.map(|dot| dot.value().unwrap_or(edge::RATIO)).collect();
    ratios.extend(ratios.is_empty().then_some(edge::RATIO));
    let ratios: Vec<_> = ratios.into_iter().filter(|&it| it as usize <= setting.size).collect();
    unless_marked(
        setting,
        &[WhiteDot, BlackDot],
        &Vec::from_iter(ratios.into_iter().map(Relation::Ratio)),
    )
}

pub fn xv(_: &Clue, setting: &Setting) -> Vec<Condition> {
    unless_marked(setting, &[X, V], &[edge::X, edge::V])
}

fn unless_marked(setting: &Setting, marks: &[ClueKind], relations: &[Relation]) -> Vec<Condition> {
    let marks = setting.clues.iter().filter(|clue| marks.contains(&clue.kind()));
    let marked: BTreeSet<_> = marks.map(Clue::cells).collect();
    let bare = setting.neighbours().filter(|cells| !marked.contains(&cells[..]));
    iproduct!(bare, relations).map(|(cells, relation)| relation.denied_between(cells)).collect()
}
