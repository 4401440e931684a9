//! The best few fixes, as things for the setter to do.

use itertools::Itertools;

use super::{Report, level};
use crate::board::Candidate;
use crate::diagnose::{Edit, Fix, Fixes};
use crate::symmetry::Symmetry;
use crate::text::{counted, list};

/// The additions that are named after the best few.
const MOST_OTHER_ADDITIONS: usize = 40;

impl Report<'_> {
    pub(super) fn fixes(&mut self, fixes: &Fixes, completion: Option<&Fix>) {
        let (best_additions, best_others) = fixes.shortlist();
        let additions = fixes.list.iter().filter(|fix| fix.kind == Edit::Add).count();
        let typos = fixes.list.iter().filter(|fix| fix.kind != Edit::Several).count() - additions;

        if additions > 0 {
            self.say(&match additions {
                1 => "Adding this clue makes it unique:".to_owned(),
                _ => format!("Adding any one of {additions} clues makes it unique:"),
            });
            best_additions.iter().for_each(|&index| self.fix(&fixes.list[index]));
            let others = fixes.list.iter().enumerate();
            let others =
                others.filter(|(i, fix)| fix.kind == Edit::Add && !best_additions.contains(i));
            self.other_additions(&others.map(|(_, fix)| fix.add[0]).sorted().collect_vec());
        }
        if typos > 0 {
            self.say(&match typos {
                1 => "If a clue was mistyped, one correction leaves exactly one solution:".to_owned(),
                _ if typos == best_others.len() => format!(
                    "If a clue was mistyped, {typos} corrections each leave exactly one solution:"
                ),
                _ => format!(
                    "If a clue was mistyped, {typos} corrections each leave exactly one solution. The likeliest (--json has them all):"
                ),
            });
            best_others.iter().for_each(|&index| self.fix(&fixes.list[index]));
        }
        if let Some(larger) = completion.or(fixes.list.iter().find(|fix| fix.kind == Edit::Several))
        {
            self.larger_fix(larger, fixes.are_complete, typos > 0);
        }
        if !fixes.are_complete {
            self.cut("some single edits went untried");
        } else if fixes.list.is_empty() {
            self.cut("no single edit mends it, and no larger fix was found");
        }
    }

    fn other_additions(&mut self, clues: &[Candidate]) {
        let (named, rest) = clues.split_at(clues.len().min(MOST_OTHER_ADDITIONS));
        let rest = (!rest.is_empty()).then(|| format!("{} more that --json lists", rest.len()));
        if !named.is_empty() {
            let named = list(self.clues(named).into_iter().chain(rest), "or");
            self.page.hanging("  - ", &format!("Or add {named}."));
        }
    }

    fn larger_fix(&mut self, fix: &Fix, tried_every_edit: bool, has_typos: bool) {
        let failure = match (tried_every_edit, has_typos) {
            (true, false) => "No single edit makes it unique. ",
            (true, true) => "No single added clue makes it unique. ",
            (false, _) => "",
        };
        let proof = match fix.proved_minimal {
            Some(true) => "and that is proved to be the fewest",
            _ => "though that is not proved to be the fewest",
        };
        let cells = fix.add.iter().chain(&fix.remove).map(|clue| clue.cell).unique().count();
        let remedy = match fix.remove.len() {
            0 => format!("Adding {}", counted(cells, "clue")),
            _ => format!("Editing {}", counted(cells, "cell")),
        };
        self.say(&format!("{failure}{remedy} leaves one solution, {proof}:"));
        self.fix(fix);
    }

    fn fix(&mut self, fix: &Fix) {
        let mut text = self.instruction(fix) + ".";
        if let Some(grade) = fix.grade {
            text += &format!(" It is then {}.", level(grade));
        }
        let before = self.diagnosis.symmetry;
        if !fix.partners.is_empty() {
            let partners = list(self.clues(&fix.partners), "and");
            text += &format!(" To keep the symmetry, add {partners} too.");
        } else if fix.symmetry != Symmetry::None && before == Symmetry::None {
            text += " Now symmetric.";
        } else if fix.symmetry != Symmetry::None && fix.symmetry == before {
            text += " Still symmetric.";
        }
        self.page.hanging("  - ", &text);
    }

    fn instruction(&self, Fix { kind, remove, add, .. }: &Fix) -> String {
        let symbol = |clue: &Candidate| &self.puzzle.symbols()[clue.digit];
        match (kind, &remove[..], &add[..]) {
            (Edit::Move, [old], [new]) => {
                format!("Move the {} of {} to {}", symbol(old), old.cell, new.cell)
            }
            (Edit::Swap, [a, b], _) => format!("Swap {} and {}", self.clue(*a), self.clue(*b)),
            _ => {
                let changes =
                    remove.iter().cartesian_product(add).filter(|(old, new)| old.cell == new.cell);
                let changes = changes.map(|(old, new)| {
                    format!("{} from {} to {}", old.cell, symbol(old), symbol(new))
                });
                let unpaired = |clues: &[Candidate], others: &[Candidate]| {
                    let alone =
                        clues.iter().filter(|clue| others.iter().all(|o| o.cell != clue.cell));
                    alone.map(|&clue| self.clue(clue)).collect_vec()
                };
                let parts = [
                    ("Change", changes.collect()),
                    ("Remove", unpaired(remove, add)),
                    ("Add", unpaired(add, remove)),
                ];
                let parts = parts.into_iter().filter(|(_, items)| !items.is_empty());
                parts.map(|(verb, items)| format!("{verb} {}", list(items, "and"))).join(". ")
            }
        }
    }
}
