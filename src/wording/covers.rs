//! Locked candidates, subsets, fish, Sue de Coq and leftovers.

use itertools::Itertools;

use super::voice::{cells, digits_of, houses, spelled};
use super::{Role, Voice, Wording};
use crate::board::{Candidate, Cell, Digit, DigitSet, House, Rule};
use crate::text::{agreeing, list, plural};
use crate::trace::{Step, Technique};

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step, base: &[Rule], cover: &[Rule]) {
    let body = base.iter().flat_map(|&rule| voice.grid.options(rule)).collect_vec();
    let pattern = Pattern { voice, base: houses_of(base), cover: houses_of(cover), body };
    match (step.technique, base[0]) {
        (Technique::SueDeCoq, _) => pattern.sue_de_coq(out, cover),
        (Technique::LawOfLeftovers, Rule::Place(_, digit)) => return pattern.leftovers(out, digit),
        (_, Rule::Cell(_)) => pattern.naked(out, step),
        _ if pattern.cover.is_empty() => pattern.hidden(out),
        (_, Rule::Place(_, digit)) if base.len() == 1 => pattern.locked(out, digit),
        (_, Rule::Place(_, digit)) => return pattern.fish(out, digit),
    }
    out.picture.mark_as(pattern.body, Role::Pattern, "the pattern");
}

fn houses_of(rules: &[Rule]) -> Vec<House> {
    rules
        .iter()
        .filter_map(|rule| if let Rule::Place(house, _) = rule { Some(*house) } else { None })
        .unique()
        .collect()
}

struct Pattern<'a> {
    voice: &'a Voice<'a>,
    base: Vec<House>,
    cover: Vec<House>,
    /// The candidates of the base rules, once for each rule that has them.
    body: Vec<Candidate>,
}

impl Pattern<'_> {
    fn cells(&self) -> Vec<Cell> {
        self.body.iter().map(|candidate| candidate.cell).sorted().dedup().collect()
    }

    fn is_in(&self, house: House, cell: Cell) -> bool {
        self.voice.grid.geometry().houses_of(cell).contains(&house)
    }

    fn locked(&self, out: &mut Wording, digit: Digit) {
        out.about(self.voice, digit);
        let (base, cover, digit) = (self.base[0], self.cover[0], self.voice.digit(digit));
        let (places, all) =
            (cells(&self.body, "and"), if self.body.len() == 2 { "both" } else { "all" });
        out.say(format!(
            "{base} has room for {digit} only in {places}, which are {all} in {cover}."
        ));
        out.say(format!("Whichever takes it, {cover} gets its {digit} there, so the rest of {cover} cannot be {digit}."));
        out.picture.houses = vec![base, cover];
    }

    fn naked(&self, out: &mut Wording, step: &Step) {
        let (digits, cells) = (digits_of(&self.body), self.cells());
        out.about(self.voice, digits);
        let mut cleared = Vec::new();
        for gone in &step.eliminations {
            if !cleared.iter().any(|&house| self.is_in(house, gone.cell)) {
                cleared.extend(
                    self.voice
                        .grid
                        .geometry()
                        .common_house(cells.iter().copied().chain([gone.cell])),
                );
            }
        }
        let (count, digits) = (spelled(cells.len()), self.voice.digits(digits, "and"));
        out.say(format!(
            "In {}, the cells {} can hold only {digits}.",
            list(&cleared, "and"),
            list(&cells, "and")
        ));
        out.say(format!(
            "These {count} cells use up those {count} digits, so no other cell there can have them."
        ));
        out.picture.houses = cleared;
    }

    fn hidden(&self, out: &mut Wording) {
        let (digits, cells) = (digits_of(&self.body), self.cells());
        out.about(self.voice, digits);
        let (count, digits) = (spelled(cells.len()), self.voice.digits(digits, "and"));
        out.say(format!("{} has room for {digits} only in {}.", self.base[0], list(&cells, "and")));
        out.say(format!("These {count} digits need all of those {count} cells, so nothing else can go there.").replace("all of those two", "both of those"));
        out.picture.shade(self.base[0]);
    }

    fn fish(&self, out: &mut Wording, digit: Digit) {
        out.about(self.voice, digit);
        let name = self.voice.digit(digit);
        let mut rooms = self.base.iter().enumerate().map(|(index, &house)| {
            let places =
                cells(&self.voice.grid.options(Rule::Place(house, digit)).collect_vec(), "and");
            if index == 0 {
                format!("{house} has room for {name} only in {places}")
            } else {
                format!("{house} only in {places}")
            }
        });
        out.say(rooms.join(if self.base.len() == 2 { ", and " } else { "; " }) + ".");

        let is_covered = |c: &Candidate| self.cover.iter().any(|&house| self.is_in(house, c.cell));
        let is_fin = |c: &Candidate| {
            !is_covered(c) || self.body.iter().filter(|&other| other == c).count() > 1
        };
        let fins = self.body.iter().copied().filter(is_fin).sorted().dedup().collect_vec();
        let mut kinds = self.base.iter().map(|house| house.kind_and_number().0);
        let these = format!(
            "these {} {}",
            spelled(self.base.len()),
            plural(
                &kinds
                    .all_equal_value()
                    .map_or("house".into(), |kind| crate::say!("house-kind", kind))
            )
        );
        let filled = format!("{these} put their {name}s in {}, one in each", houses(&self.cover));
        if fins.is_empty() {
            out.say(format!("However they fall, {filled}, so no other cell there can be {name}."));
        } else {
            let fin = agreeing(fins.len(), "the fin", "one of the fins");
            out.say(format!("Either {fin} {} is {name}, or {filled}.", cells(&fins, "and")));
            let every = agreeing(fins.len(), "the fin", "every fin");
            out.say(format!(
                "Another cell there that also sees {every} cannot be {name} either way."
            ));
        }
        out.picture.houses = self.base.clone();
        out.picture.mark_as(self.body.iter().copied(), Role::Pattern, "the fish");
        out.picture.mark_as(fins, Role::Contrast, "fin");
    }

    fn sue_de_coq(&self, out: &mut Wording, cover: &[Rule]) {
        let cells = self.cells();
        let [first, second] = [self.cover[0], self.cover[1]].map(|house| {
            let digits: DigitSet = digits_of(&self.body)
                .iter()
                .filter(|&d| cover.contains(&Rule::Place(house, d)))
                .collect();
            let inside = cells.iter().filter(|&&cell| self.is_in(house, cell));
            format!("{} in {house} ({})", self.voice.digits(digits, "and"), inside.format(", "))
        });
        let count = spelled(cells.len());
        out.say(format!(
            "The {count} cells {} can take only {first}, and {second}.",
            list(&cells, "and")
        ));
        out.say(format!("None of these can repeat within its house, so that is just {count} digits for {count} cells, and every one is used."));
        out.say("No cell that sees all the places of one of them can have it.");
        out.picture.houses = self.cover.clone();
    }

    fn leftovers(&self, out: &mut Wording, digit: Digit) {
        out.about(self.voice, digit);
        let (grid, name) = (self.voice.grid, self.voice.digit(digit));
        let only_in = |ours: &[House], theirs: &[House]| {
            let is_in_any =
                |houses: &[House], cell| houses.iter().any(|&house| self.is_in(house, cell));
            grid.geometry()
                .cells()
                .filter(|&cell| is_in_any(ours, cell) && !is_in_any(theirs, cell))
                .collect_vec()
        };
        let (ours, theirs) = (only_in(&self.base, &self.cover), only_in(&self.cover, &self.base));
        let (base, cover, hold) =
            (houses(&self.base), houses(&self.cover), agreeing(self.base.len(), "holds", "hold"));
        out.say(format!(
            "{base} {hold} the same digits as {cover}, and they share most of their cells."
        ));
        out.say(format!(
            "So the leftovers match: {} {} the same digits as {}.",
            list(&ours, "and"),
            agreeing(ours.len(), "holds", "hold"),
            list(&theirs, "and")
        ));
        let places =
            ours.iter().map(|cell| cell.with(digit)).filter(|&place| grid.has(place)).collect_vec();
        match theirs.iter().find(|&&cell| grid.digits()[cell] == Some(digit)) {
            Some(cell) => {
                out.say(format!("{cell} is {name}, so {}, and no cell that sees {} can be {name}.", self.voice.is(&places), agreeing(places.len(), "it", "all of those")));
                out.picture.mark(places.into_iter().chain([cell.with(digit)]), Role::Pattern);
            }
            None => out.say(format!("There is no room for {name} in the first group, so there is no {name} in the second.")),
        }
        out.picture.houses = self.base.clone();
    }
}
