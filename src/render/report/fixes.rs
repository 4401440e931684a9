//! The best few fixes, as things for the setter to do.

use itertools::Itertools;

use super::{Report, level, sentences};
use crate::board::{Candidate, Clue, Puzzle};
use crate::diagnose::{Edit, Fix, Fixes};
use crate::say;
use crate::symmetry::Symmetry;
use crate::text::{and, or};
use crate::wording::clue_name;

/// The additions that are named after the best few.
const MOST_OTHER_ADDITIONS: usize = 40;

impl Report<'_> {
    pub(super) fn fixes(&mut self, fixes: &Fixes, completion: Option<&Fix>) {
        let (best_additions, best_others) = fixes.shortlist();
        let additions = fixes.list.iter().filter(|fix| fix.kind == Edit::Add).count();
        let typos = fixes.list.iter().filter(|fix| fix.kind != Edit::Several).count() - additions;

        if additions > 0 {
            self.paragraph(say!("report-additions", count = additions));
            best_additions.iter().for_each(|&index| self.fix(&fixes.list[index]));
            let others = fixes.list.iter().enumerate();
            let others =
                others.filter(|(i, fix)| fix.kind == Edit::Add && !best_additions.contains(i));
            self.other_additions(&others.map(|(_, fix)| fix.add[0]).sorted().collect_vec());
        }
        if typos > 0 {
            self.paragraph(if typos == best_others.len() {
                say!("report-corrections", count = typos)
            } else {
                [say!("report-many-corrections", count = typos), say!("report-likeliest")].join(" ")
            });
            best_others.iter().for_each(|&index| self.fix(&fixes.list[index]));
        }
        if let Some(larger) = completion.or(fixes.list.iter().find(|fix| fix.kind == Edit::Several))
        {
            self.larger_fix(larger, fixes.are_complete, typos > 0);
        }
        if !fixes.are_complete {
            self.incomplete("edits");
        } else if fixes.list.is_empty() {
            self.incomplete("larger-fix");
        }
    }

    fn other_additions(&mut self, clues: &[Candidate]) {
        let (named, rest) = clues.split_at(clues.len().min(MOST_OTHER_ADDITIONS));
        let rest = (!rest.is_empty()).then(|| say!("report-more-additions", count = rest.len()));
        if !named.is_empty() {
            let clues = or(self.clues(named).into_iter().chain(rest));
            self.page.hanging("  - ", &say!("report-other-additions", clues));
        }
    }

    fn larger_fix(&mut self, fix: &Fix, tried_every_edit: bool, has_typos: bool) {
        let failure = tried_every_edit.then(|| match has_typos {
            true => say!("report-no-single-addition"),
            false => say!("report-no-single-edit"),
        });
        let is_fewest = fix.proved_minimal == Some(true);
        let count = fix.add.iter().chain(&fix.remove).map(|clue| clue.cell).unique().count();
        let remedy = match fix.remove.len() {
            _ if !fix.remove_rules.is_empty() => say!("report-larger-edit-of-rules"),
            0 => say!("report-larger-addition", count, is_fewest),
            _ => say!("report-larger-edit", count, is_fewest),
        };
        self.paragraph(sentences([failure, Some(remedy)]));
        self.fix(fix);
    }

    fn fix(&mut self, fix: &Fix) {
        let grade = fix.grade.map(|grade| say!("report-fix-level", level = level(grade)));
        let text =
            sentences([Some(instruction(fix, self.puzzle)), grade, self.effect_on_symmetry(fix)]);
        self.page.hanging("  - ", &text);
    }

    fn effect_on_symmetry(&self, fix: &Fix) -> Option<String> {
        if !fix.partners.is_empty() {
            return Some(say!("report-fix-partners", clues = and(self.clues(&fix.partners))));
        }
        match (self.diagnosis.symmetry, fix.symmetry) {
            (_, Symmetry::None) => None,
            (Symmetry::None, _) => Some(say!("report-fix-now-symmetric")),
            _ if fix.add.is_empty() && fix.remove.is_empty() => None,
            (before, after) => (before == after).then(|| say!("report-fix-still-symmetric")),
        }
    }
}

/// What the setter is to do.
pub(crate) fn instruction(fix: &Fix, puzzle: &Puzzle) -> String {
    let Fix { kind, remove, add, remove_rules, add_rules, .. } = fix;
    if let ([old], [new]) = (&remove_rules[..], &add_rules[..]) {
        return correction(old, new);
    }
    let symbol = |clue: &Candidate| &puzzle.symbols()[clue.digit];
    let named = |clue: Candidate| puzzle.symbols().assignment(clue);
    match (kind, &remove[..], &add[..]) {
        (Edit::Move, [old], [new]) => {
            say!("report-fix-move", digit = symbol(old), from = old.cell, to = new.cell)
        }
        (Edit::Swap, &[first, second], _) => {
            say!("report-fix-swap", first = named(first), second = named(second))
        }
        _ => {
            let changes =
                remove.iter().cartesian_product(add).filter(|(old, new)| old.cell == new.cell);
            let changes = changes.map(|(old, new)| {
                let (cell, old, new) = (old.cell, symbol(old), symbol(new));
                say!("report-fix-from-to", cell, old, new)
            });
            let unpaired = |clues: &[Candidate], others: &[Candidate]| {
                let alone = clues.iter().filter(|clue| others.iter().all(|o| o.cell != clue.cell));
                alone.map(|&clue| named(clue)).collect_vec()
            };
            let listed = |items: Vec<String>| (!items.is_empty()).then(|| and(items));
            sentences([
                listed(changes.collect()).map(|changes| say!("report-fix-change", changes)),
                listed(
                    unpaired(remove, add)
                        .into_iter()
                        .chain(remove_rules.iter().map(clue_name))
                        .collect(),
                )
                .map(|clues| say!("report-fix-remove", clues)),
                listed(unpaired(add, remove)).map(|clues| say!("report-fix-add", clues)),
            ])
        }
    }
}

fn correction(old: &Clue, new: &Clue) -> String {
    let rule = clue_name(old);
    match new.value() {
        _ if new.kind() == old.kind() && new.cells() != old.cells() => {
            say!("report-fix-reverse", rule)
        }
        Some(value) if new.kind() == old.kind() => say!("report-fix-value", rule, value),
        _ => say!("report-fix-rule", rule, new = clue_name(new)),
    }
}
