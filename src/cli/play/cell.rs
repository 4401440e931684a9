//! What one cell shows. Every mark has a character, so colour only repeats what the text says.

use std::collections::BTreeMap;

use itertools::Itertools;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use whydoku::board::{DigitSet, PerCell};
use whydoku::render::Legend;
use whydoku::tutor::Slide;
use whydoku::wording::Role;
use whydoku::{Candidate, Cell, Digit, Puzzle};

use super::app::App;
use super::fit::{Scale, marks_across};

/// The board as it is to be seen: the player's or the tutor's, with a slide's marks on it.
pub struct View<'a> {
    pub puzzle: &'a Puzzle,
    pub digits: PerCell<Option<Digit>>,
    marks: PerCell<DigitSet>,
    /// Whether the cells need room for pencil marks.
    pub has_marks: bool,
    faulty: Vec<Cell>,
    pub slide: &'a Slide,
    /// The slide's, or where it has none, the player's highlight and colours.
    roles: BTreeMap<Candidate, Role>,
    pub tints: BTreeMap<Cell, Role>,
    pub legend: Option<Legend>,
    has_color: bool,
}
/// The character that goes before a digit with this role, and its colour.
pub fn sign(role: Role) -> (&'static str, Color) {
    match role {
        Role::Placed => ("=", Color::Green),
        Role::Eliminated => ("-", Color::Red),
        Role::Pattern => ("*", Color::Cyan),
        Role::Contrast => ("~", Color::Yellow),
        Role::Third => ("^", Color::Magenta),
        _ => ("&", Color::Blue),
    }
}

impl<'a> View<'a> {
    pub fn new(app: &'a App, slide: &'a Slide, has_color: bool) -> Self {
        let (game, puzzle) = (app.game(), app.game().puzzle());
        let (mut digits, mut marks, mut faulty) = (game.digits(), game.marks(), game.clashes());
        let mut has_marks =
            !game.is_editing() && (app.is_pencil || game.position().marks().is_some());
        if let Some((grid, shown)) =
            slide.grid.as_ref().zip(slide.pencil_marks(game.has_automatic_marks()))
        {
            has_marks |= slide.needs_candidates;
            (digits, marks) = (grid.digits().clone(), shown);
            faulty.clear();
        }
        faulty.extend(&slide.faulty);
        let (roles, tints) = match slide.grid {
            Some(_) => (slide.picture.roles.clone(), BTreeMap::new()),
            None => (game.picture().roles, game.tints().cells.clone()),
        };
        Self {
            puzzle,
            digits,
            marks,
            has_marks,
            faulty,
            slide,
            roles,
            tints,
            legend: Legend::of(puzzle.geometry()),
            has_color,
        }
    }

    pub fn painted(&self, color: Color) -> Style {
        if self.has_color { Style::new().fg(color) } else { Style::new() }
    }

    fn signed(&self, (sign, color): (&str, Color), text: &str) -> Span<'a> {
        Span::styled(format!("{sign}{text}"), self.painted(color).bold())
    }

    fn role(&self, cell: Cell, digit: Digit) -> Option<Role> {
        self.roles.get(&cell.with(digit)).copied()
    }

    fn fault(&self, cell: Cell) -> Option<(&'static str, Color)> {
        let doubt = self.puzzle.doubtful().contains(&cell).then_some(("?", Color::Yellow));
        doubt.or(self.faulty.contains(&cell).then_some(("!", Color::Red)))
    }

    /// The pieces of text in a cell, each with its column and line there.
    pub fn contents(&self, cell: Cell, scale: Scale) -> Vec<(usize, usize, Line<'a>)> {
        let middle = (scale.height - 1) / 2;
        let centred = |line: Line<'a>| {
            let spare = scale.width.saturating_sub(line.width());
            // A sign hangs to the left, so that its digit stays in line with the others.
            let column = if scale.width % 2 == 1 { spare / 2 } else { spare.div_ceil(2) };
            vec![(column, middle, line)]
        };
        if let Some(digit) = self.digits[cell] {
            return centred(self.filled(cell, digit, scale).into());
        }
        if self.slide.ambiguous.contains(&cell) {
            return centred(self.signed(("?", Color::Yellow), "").into());
        }
        if self.marks[cell].is_empty() && self.fault(cell).is_none() {
            if let Some(stroke) = self.slide.picture.sightline_sign(cell) {
                let color = sign(Role::Pattern).1;
                return centred(Line::styled(stroke.to_string(), self.painted(color)));
            }
            return if scale.is_ruled { Vec::new() } else { centred("·".dim().into()) };
        }
        if scale.height == 1 {
            return centred(self.listed(cell, scale.width));
        }
        let (across, slot) = (marks_across(self.puzzle.size()), self.puzzle.symbols().width() + 1);
        let margin = (scale.width - across * slot) / 2;
        let in_its_place = |digit: Digit| {
            let symbol = &self.puzzle.symbols()[digit];
            let text = match self.role(cell, digit) {
                Some(role) => self.signed(sign(role), symbol),
                None => symbol.dim(),
            };
            let end = margin + (digit.index() % across + 1) * slot;
            (end - text.width(), digit.index() / across, text.into())
        };
        let fault = self.fault(cell).map(|fault| (0, middle, self.signed(fault, "").into()));
        self.marks[cell].iter().map(in_its_place).chain(fault).collect()
    }

    fn filled(&self, cell: Cell, digit: Digit, scale: Scale) -> Span<'a> {
        let (symbol, is_given) =
            (&self.puzzle.symbols()[digit], self.puzzle.givens()[cell].is_some());
        let sign = self.fault(cell).or(self.role(cell, digit).map(sign));
        // Brackets tell a digit from a lone pencil mark.
        let text = match (self.has_marks, is_given) {
            (false, _) => symbol.to_owned(),
            (true, true) => format!("[{symbol}]"),
            (true, false) => format!("({symbol})"),
        };
        match sign {
            Some(sign) if Span::raw(&text).width() >= scale.width => self.signed(sign, symbol),
            Some(sign) => self.signed(sign, &text),
            None if is_given => text.bold(),
            None if self.has_color => text.light_blue().bold(),
            None if self.has_marks => text.into(),
            None => text.underlined(),
        }
    }

    /// A cell's marks on one line. Where they do not fit, those with no role go first.
    pub fn listed(&self, cell: Cell, width: usize) -> Line<'a> {
        let symbols = self.puzzle.symbols();
        let marks = self.marks[cell].iter().map(|digit| (self.role(cell, digit), digit));
        let marks = marks.sorted().collect_vec();
        let line = |marks: &[(Option<Role>, Digit)], is_cut: bool| {
            let groups = marks.chunk_by(|a, b| a.0 == b.0).map(|group| {
                let mut texts = group.iter().map(|&(_, digit)| &symbols[digit]);
                let text = texts.join(symbols.separator());
                group[0].0.map_or(text.clone().dim(), |role| self.signed(sign(role), &text))
            });
            let fault = self.fault(cell).map(|fault| self.signed(fault, ""));
            Line::from_iter(fault.into_iter().chain(groups).chain(is_cut.then(|| "…".dim())))
        };
        let mut kept = marks.clone();
        while line(&kept, kept.len() < marks.len()).width() > width && !kept.is_empty() {
            kept.remove(kept.iter().rposition(|mark| mark.0.is_none()).unwrap_or(kept.len() - 1));
        }
        line(&kept, kept.len() < marks.len())
    }
}
