//! The whole screen: a status line, the board, the tutor's words and a line of keys.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use whydoku::Verdict;
use whydoku::board::Grid;
use whydoku::text::printable;

use super::app::{App, Dialog};
use super::board::{self, SHADE};
use super::cell::{View, sign};
use super::help;
use super::keys::Action;
use super::layout::Layout;
use super::slide::Slide;

/// A paragraph, with what goes before its first line.
struct Paragraph {
    lead: String,
    text: String,
    style: Style,
}

fn styled(text: impl Into<String>, style: Style) -> Paragraph {
    let text: String = text.into();
    let lead = " ".repeat(text.len() - text.trim_start_matches(' ').len());
    Paragraph { text: text[lead.len()..].to_owned(), lead, style }
}

fn plain(text: impl Into<String>) -> Paragraph {
    styled(text, Style::new())
}

pub fn draw(app: &mut App, buffer: &mut Buffer, has_color: bool) {
    let (window, blank) = (buffer.area, Slide::default());
    let line = |y| Rect { y, height: 1, ..window }.intersection(window);
    let body = Rect { y: 1, height: window.height.saturating_sub(2), ..window };
    let view = View::new(app, app.slide().unwrap_or(&blank), has_color);
    let layout = Layout::new(body, view.puzzle, view.has_marks, app.game.cursor);
    let (paragraphs, area) = if app.dialog == Some(Dialog::Help) {
        let entry =
            |(key, text)| Paragraph { lead: format!("{key:10}"), text, style: Style::new() };
        (help::page(app).into_iter().map(entry).collect(), body.union(line(0)))
    } else if layout.rows.is_empty() || layout.cols.is_empty() {
        let why = question(app).or(app.notice.first().cloned());
        (vec![plain(why.unwrap_or("The window is too small.".into()))], body.union(line(0)))
    } else {
        status(app, &view, &layout).render(line(0), buffer);
        board::draw(&view, &layout, app.game.cursor, buffer);
        (words(app, &view), layout.text)
    };
    app.page = paginate(&paragraphs, app.page, area.intersection(window), buffer);
    if window.height > 1 {
        keys(app, window.width.into()).render(line(window.height - 1), buffer);
    }
}

fn status<'a>(app: &App, view: &View<'a>, layout: &Layout) -> Line<'a> {
    let (cell, size, filled) = (app.game.cursor, view.puzzle.size(), view.digits.entries().count());
    let to_go = format!("{} to go", size * size - filled);
    let (mode, progress) = match app.game.is_editing() {
        true => ("Editor", format!("clues: {filled}")),
        false if app.is_stepping() => ("Tutor", to_go),
        false => (if app.is_pencil { "Pencil" } else { "Pen" }, to_go),
    };
    let mut line = Line::from_iter([format!(" {mode} ").reversed(), format!(" {cell}").bold()]);
    let marks = view.listed(cell, usize::MAX);
    if view.digits[cell].is_none() && marks.width() > 0 {
        line.extend([Span::raw(": ")].into_iter().chain(marks));
    }
    let in_view = [("rows", &layout.rows), ("columns", &layout.cols)]
        .into_iter()
        .filter(|(_, range)| range.len() < size)
        .map(|(name, range)| format!("{name} {}-{} of {size}", range.start + 1, range.end));
    let unsaved = app.has_unsaved_work().then(|| "unsaved".to_owned());
    let houses = view.puzzle.geometry().extra_houses().filter(|(_, cells)| cells.contains(&cell));
    let facts = (in_view.chain([progress]).chain(unsaved))
        .chain(houses.map(|(house, _)| format!("in {house}")))
        .chain(view.puzzle.title().map(printable));
    line.extend(facts.map(|fact| Span::raw(format!(" · {fact}"))));
    line
}

fn question(app: &App) -> Option<String> {
    match app.dialog? {
        Dialog::SaveBeforeQuitting => {
            Some(format!("Save your work in {} first?", app.save_file.destination().display()))
        }
        Dialog::PlayAnyway => Some("Press Enter again to play it as it is.".to_owned()),
        Dialog::Help => None,
    }
}

fn words(app: &App, view: &View) -> Vec<Paragraph> {
    let (keymap, bold, dim) = (app.keymap(), Style::new().bold(), Style::new().dim());
    let alerts = question(app).into_iter().chain(app.notice.iter().cloned());
    let mut words =
        alerts.map(|text| styled(text, view.painted(Color::Yellow).bold())).collect_vec();
    if app.dialog == Some(Dialog::SaveBeforeQuitting) {
        return words;
    }
    match app.slide() {
        Some(slide) => {
            words.push(styled(&slide.heading, bold));
            words.extend(slide.paragraphs.iter().map(plain));
            words.push(styled(key_to_marks(view), dim));
        }
        None if app.asked.is_some() => words.push(plain("Thinking. Esc gives up.")),
        None if app.game.is_editing() => words.push(styled("Checking...", dim)),
        None => words.extend(state_of_play(app, view)),
    }
    if let Some(again) = help::again(app).filter(|_| !app.is_stepping()) {
        words.push(styled(format!("Press {} again for more.", keymap.label(again)), dim));
    }
    if app.game.is_editing() && view.digits.entries().next().is_none() {
        words.truncate(app.notice.len() + usize::from(app.dialog.is_some()));
        words.push(styled("A new puzzle", bold));
        words.push(plain("Type the clues row by row, with a space or a dot for each empty cell. Or paste a whole puzzle, in any format."));
    }
    let legend = keymap.legend().filter(|_| !app.is_stepping());
    words.extend(legend.map(|legend| styled(format!("Keys: {legend}"), dim)));
    words.retain(|paragraph| !paragraph.text.is_empty());
    words
}

/// What there is to say when the player has asked nothing.
fn state_of_play(app: &App, view: &View) -> Option<Paragraph> {
    let key = |action| app.keymap().label(action);
    if Grid::from(app.game.position()).solution().is_some() {
        return Some(styled("Solved. Well done!", view.painted(Color::Green).bold()));
    }
    let (editor, wrong) = (key(Action::EditGivens), key(Action::FindMistakes));
    Some(plain(match app.verdict.as_ref().map(|(count, _)| count.verdict()) {
        Some(Verdict::None) => format!("This puzzle has no solution. Press {editor} to see why."),
        _ if !view.digits.values().contains(&None) => {
            format!("The grid is full, but not right. Press {wrong} to see where.")
        }
        _ if !app.game.clashes().is_empty() => "The digits marked ! clash.".to_owned(),
        Some(Verdict::Multiple) => {
            format!("This puzzle has several solutions. Press {editor} to see where they differ.")
        }
        _ if app.is_pencil => "A symbol now adds its pencil mark, or rubs it out.".to_owned(),
        _ if app.game.position().placed().is_some() => return None,
        _ => format!(
            "Move with the arrows and type to fill a cell. If you are stuck, press {} for a hint.",
            key(Action::Hint)
        ),
    }))
}

fn key_to_marks(view: &View) -> String {
    let picture = &view.slide.picture;
    let roles = picture.roles.values().sorted().dedup();
    let focus = picture.focus.filter(|_| view.slide.needs_candidates);
    (roles.map(|&role| format!("{} {}", sign(role).0, picture.meaning(role))))
        .chain((!picture.houses.is_empty()).then(|| format!("{SHADE} look here")))
        .chain(focus.map(|digit| format!("only {} is pencilled", &view.puzzle.symbols()[digit])))
        .map(|entry| entry.replace(' ', "\u{a0}"))
        .join("   ")
}

/// Draws a page of the wrapped text, or the last if there is no such page. Returns which it drew.
fn paginate(paragraphs: &[Paragraph], page: usize, area: Rect, buffer: &mut Buffer) -> usize {
    let wrapped = |Paragraph { lead, text, style }: &Paragraph| {
        let margin = " ".repeat(Span::raw(lead).width());
        let options = textwrap::Options::new(area.width.max(1).into())
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(lead)
            .subsequent_indent(&margin);
        let text = printable(text);
        let lines = textwrap::wrap(&text, options).into_iter();
        lines.map(|line| Line::styled(line.replace('\u{a0}', " "), *style)).collect_vec()
    };
    let (mut lines, height) =
        (paragraphs.iter().flat_map(wrapped).collect_vec(), area.height.into());
    let mut last = 0;
    if lines.len() > height && height > 1 {
        last = (lines.len() - 1) / (height - 1);
        let (shown, key) = if page < last { (page, "PgDn") } else { (last, "PgUp") };
        lines = lines.into_iter().skip(shown * (height - 1)).take(height - 1).collect();
        lines.push(format!(" {}/{}: {key} for more ", shown + 1, last + 1).reversed().into());
    }
    Text::from(lines).render(area, buffer);
    page.min(last)
}

/// As many of the keys as fit.
fn keys(app: &App, width: usize) -> Line<'static> {
    let mut line = Line::default();
    for (key, what) in help::line(app) {
        let entry = [key.bold(), Span::raw(format!(" {what}  "))];
        if line.width() + entry.iter().map(Span::width).sum::<usize>() <= width + 2 {
            line.extend(entry);
        }
    }
    line
}
