//! Locked candidates, subsets, fish, Sue de Coq and leftovers.

use itertools::Itertools;

use super::voice::{cells, digits_of, houses, spelled};
use super::{Role, Voice, Wording};
use crate::board::{Candidate, Cell, Digit, DigitSet, House, Rule};
use crate::say;
use crate::text::and;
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
    out.picture.mark_as(pattern.body, Role::Pattern, "mark-pattern");
}

/// The places that each of two houses or more has for `digit`.
pub(super) fn rooms(voice: &Voice, houses: &[House], digit: Digit) -> String {
    let places = |house| and(voice.grid.options(Rule::Place(house, digit)).map(|it| it.cell));
    let (first, first_cells, digit) = (houses[0], places(houses[0]), voice.digit(digit));
    if let [_, second] = *houses {
        let second_cells = places(second);
        return say!("cover-two-rooms", first, digit, first_cells, second, second_cells);
    }
    let room = |&house| say!("cover-other-room", house, cells = places(house));
    say!("cover-rooms", first, digit, first_cells, others = houses[1..].iter().map(room).join("; "))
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
        let (cells, count) = (and(cells(&self.body)), self.body.len());
        out.say(say!("cover-locked", base, digit, cells, count, cover));
        out.say(say!("cover-locked-so", cover, digit));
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
        let digits = and(self.voice.digits(digits));
        out.say(say!("cover-naked", houses = and(&cleared), cells = and(&cells), digits));
        out.say(say!("cover-naked-so", spelled = spelled(cells.len())));
        out.picture.houses = cleared;
    }

    fn hidden(&self, out: &mut Wording) {
        let (digits, cells) = (digits_of(&self.body), self.cells());
        out.about(self.voice, digits);
        let (count, digits) = (cells.len(), and(self.voice.digits(digits)));
        out.say(say!("cover-hidden", house = self.base[0], digits, cells = and(&cells)));
        out.say(say!("cover-hidden-so", count, spelled = spelled(count)));
        out.picture.shade(self.base[0]);
    }

    fn fish(&self, out: &mut Wording, digit: Digit) {
        out.about(self.voice, digit);
        out.say(rooms(self.voice, &self.base, digit));

        let is_covered = |c: &Candidate| self.cover.iter().any(|&house| self.is_in(house, c.cell));
        let is_fin = |c: &Candidate| {
            !is_covered(c) || self.body.iter().filter(|&other| other == c).count() > 1
        };
        let fins = self.body.iter().copied().filter(is_fin).sorted().dedup().collect_vec();
        let mut kinds = self.base.iter().map(|house| house.kind_and_number().0);
        let kind = kinds.all_equal_value().unwrap_or("mixed");
        let (digit, cover) = (self.voice.digit(digit), houses(&self.cover));
        let (spelled, count) = (spelled(self.base.len()), fins.len());
        if fins.is_empty() {
            out.say(say!("cover-fish", spelled, kind, digit, cover));
        } else {
            let fins = and(cells(&fins));
            out.say(say!("cover-finned-fish", count, fins, spelled, kind, digit, cover));
            out.say(say!("cover-finned-fish-so", count, digit));
        }
        out.picture.houses = self.base.clone();
        out.picture.mark_as(self.body.iter().copied(), Role::Pattern, "mark-fish");
        out.picture.mark_as(fins, Role::Contrast, "mark-fin");
    }

    fn sue_de_coq(&self, out: &mut Wording, cover: &[Rule]) {
        let cells = self.cells();
        let [first, second] = [self.cover[0], self.cover[1]].map(|house| {
            let digits: DigitSet = digits_of(&self.body)
                .iter()
                .filter(|&d| cover.contains(&Rule::Place(house, d)))
                .collect();
            let cells = cells
                .iter()
                .filter(|&&cell| self.is_in(house, cell))
                .map(|cell| cell.name())
                .join(", ");
            say!("cover-sue-de-coq-part", digits = and(self.voice.digits(digits)), house, cells)
        });
        let spelled = spelled(cells.len());
        out.say(say!("cover-sue-de-coq", spelled, cells = and(&cells), first, second));
        out.say(say!("cover-sue-de-coq-count", spelled));
        out.say(say!("cover-sue-de-coq-so"));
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
        let (base, cover) = (houses(&self.base), houses(&self.cover));
        out.say(say!("cover-leftovers", base, count = self.base.len(), cover));
        let count = ours.len();
        out.say(say!("cover-leftovers-match", ours = and(&ours), count, theirs = and(&theirs)));
        let places =
            ours.iter().map(|cell| cell.with(digit)).filter(|&place| grid.has(place)).collect_vec();
        match theirs.iter().find(|&&cell| grid.digits()[cell] == Some(digit)) {
            Some(cell) => {
                let (claim, count) = (self.voice.is(&places), places.len());
                out.say(say!("cover-leftovers-have", cell, digit = name, claim, count));
                out.picture.mark(places.into_iter().chain([cell.with(digit)]), Role::Pattern);
            }
            None => out.say(say!("cover-leftovers-lack", digit = name)),
        }
        out.picture.houses = self.base.clone();
    }
}
