//! The candidate grid as text, with a step marked on it.
//!
//! Every mark is a character, so colour only repeats what the text says.

use itertools::Itertools;
use textwrap::core::display_width;

use super::page::{Ink, Page};
use super::walls::SHADE;
use crate::board::{
    Candidate, Cell, Digit, DigitSet, Grid, PerCell, Position, Puzzle, Rule, Symbols,
};
use crate::say;
use crate::text::label;
use crate::wording::{Picture, Role, houses};

/// The widest that a cell's text gets before it wraps: nine such cells fit 80 columns.
const CELL_WIDTH: usize = 6;
const GLUE: &str = "\u{a0}";

impl Page {
    /// Draws `grid` with the marks of `picture`, and a key to them.
    pub(crate) fn board(&mut self, grid: &Grid, symbols: &Symbols, picture: &Picture) {
        let drawing =
            Drawing { page: self, grid, symbols, picture, pencilled: picture.pencilled(grid) };
        let cells = PerCell::from_fn(grid.geometry().size(), |cell| drawing.cell_lines(cell));
        let key = drawing.key();
        let clued = if picture.houses.is_empty() { picture.clued_cells() } else { Vec::new() };
        let is_shaded = |cell| {
            clued.contains(&cell)
                || grid
                    .geometry()
                    .houses_of(cell)
                    .iter()
                    .any(|house| picture.houses.contains(house))
        };
        self.walled(grid.geometry(), &cells, &is_shaded);
        for line in textwrap::wrap(&key, self.style.width.saturating_sub(4)) {
            self.hanging("    ", &line.replace(GLUE, " "));
        }
    }

    /// Draws what was read from a picture: the player's digits in brackets, and `?` in each doubtful cell.
    pub fn as_read(&mut self, position: &Position) {
        let (puzzle, digits) = (position.puzzle(), position.digits());
        let cells = PerCell::from_fn(puzzle.size(), |cell| {
            let doubt = if puzzle.doubtful().contains(&cell) { "?" } else { "" };
            vec![match digits[cell].map(|digit| &puzzle.symbols()[digit]) {
                Some(symbol) if puzzle.givens()[cell].is_none() => format!("({symbol}){doubt}"),
                symbol => format!("{}{doubt}", symbol.unwrap_or(".")),
            }]
        });
        self.walled(puzzle.geometry(), &cells, &|_| false);
    }

    /// Draws just the digits, with a dot in each empty cell.
    pub(crate) fn digits(&mut self, puzzle: &Puzzle, digits: &PerCell<Option<Digit>>) {
        let cells = PerCell::from_fn(puzzle.size(), |cell| {
            let ink = if puzzle.givens()[cell].is_some() { Ink::Strong } else { Ink::Plain };
            let text = digits[cell].map_or(self.inked(".", Ink::Faint), |digit| {
                self.inked(&puzzle.symbols()[digit], ink)
            });
            vec![text]
        });
        // A solution needs no clues drawn on it.
        let is_solved =
            !digits.values().contains(&None) && puzzle.givens().values().contains(&None);
        let geometry =
            if is_solved { puzzle.geometry().without_clues() } else { puzzle.geometry().clone() };
        self.walled(&geometry, &cells, &|_| false);
    }
}

struct Drawing<'a> {
    page: &'a Page,
    grid: &'a Grid,
    symbols: &'a Symbols,
    picture: &'a Picture,
    pencilled: DigitSet,
}

impl Drawing<'_> {
    fn cell_lines(&self, cell: Cell) -> Vec<String> {
        if let Some(digit) = self.grid.digits()[cell] {
            return vec![self.filled(cell.with(digit))];
        }
        let is_shown =
            |c: &Candidate| self.pencilled.contains(c.digit) || self.picture.roles.contains_key(c);
        let width = CELL_WIDTH.max(self.grid.geometry().size() / 2 - 1);
        let mut lines: Vec<String> = Vec::new();
        // Marked candidates go last, where their marks cannot be taken for a neighbour's.
        let candidates = self.grid.options(Rule::Cell(cell)).filter(is_shown);
        let mut follows_plain = false;
        for candidate in candidates.sorted_by_key(|c| self.picture.roles.contains_key(c)) {
            let (token, is_marked) =
                (self.open(candidate), self.picture.roles.contains_key(&candidate));
            let gap = match (follows_plain, is_marked) {
                (true, true) => " ",
                (true, false) => self.symbols.separator(),
                _ => "",
            };
            match lines.last_mut() {
                Some(line) if display_width(line) + gap.len() + display_width(&token) <= width => {
                    *line += &(gap.to_owned() + &token);
                }
                _ => lines.push(token),
            }
            follows_plain = !is_marked;
        }
        if lines.is_empty() {
            lines.push(match self.picture.sightline_sign(cell) {
                Some('-') => self.page.inked("---", Ink::Role(Role::Pattern)),
                Some('+') => self.page.inked("-+-", Ink::Role(Role::Pattern)),
                Some(sign) => self.page.inked(&format!(" {sign}"), Ink::Role(Role::Pattern)),
                None => self.page.inked(" .", Ink::Faint),
            });
        }
        lines
    }

    fn filled(&self, entry: Candidate) -> String {
        let symbol = &self.symbols[entry.digit];
        match self.picture.roles.get(&entry) {
            Some(&role) => self.marked(&format!("[{symbol}]"), role),
            None => self.page.inked(&format!("[{symbol}]"), Ink::Strong),
        }
    }

    fn open(&self, candidate: Candidate) -> String {
        let symbol = &self.symbols[candidate.digit];
        match self.picture.roles.get(&candidate) {
            Some(&role) => match self.picture.numbers.get(&candidate) {
                Some(number) => self.marked(&format!("{symbol}#{number}"), role),
                None => self.marked(symbol, role),
            },
            None => self.page.inked(symbol, Ink::Plain),
        }
    }

    fn marked(&self, text: &str, role: Role) -> String {
        let (before, after) = match role {
            Role::Placed => ('*', '*'),
            Role::Eliminated => ('-', '-'),
            Role::Pattern => ('(', ')'),
            Role::Contrast => ('{', '}'),
            Role::Third => ('<', '>'),
            Role::Fourth => ('/', '/'),
        };
        self.page.inked(&format!("{before}{text}{after}"), Ink::Role(role))
    }

    fn key(&self) -> String {
        let mut entries =
            vec![format!("{} {}", self.page.inked("[n]", Ink::Strong), label("mark-filled"))];
        for &role in self.picture.roles.values().sorted().dedup() {
            entries.push(format!("{} {}", self.marked("n", role), self.picture.meaning(role)));
        }
        if !self.picture.sightlines.is_empty() {
            let sign = self.page.inked("--x", Ink::Role(Role::Pattern));
            entries.push(format!("{sign} {}", label("mark-blocked")));
        }
        if !self.picture.numbers.is_empty() {
            entries.push(say!("mark-line-numbers"));
        }
        if !self.picture.houses.is_empty() {
            let houses = houses(&self.picture.houses);
            entries.push(format!("{} {houses}", self.page.inked(SHADE, Ink::Shade)));
        } else if !self.picture.clued_cells().is_empty() {
            entries.push(format!(
                "{} {}",
                self.page.inked(SHADE, Ink::Shade),
                label("mark-cells-of-step")
            ));
        }
        entries.extend(
            self.pencilled
                .only()
                .map(|digit| say!("mark-one-digit-shown", digit = &self.symbols[digit])),
        );
        // Lines break between entries, not inside them.
        entries.iter().map(|entry| entry.replace(' ', GLUE)).join("   ")
    }
}
