//! The whole screen: a status line, the board, the tutor's words and a line of keys.

use std::ops::Range;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use whydoku::text::{label, printable};
use whydoku::trace::Level;
use whydoku::tutor::{Slide, Task};
use whydoku::wording::rules_in_full;
use whydoku::{Verdict, say};

use super::app::{App, Dialog};
use super::board::{self, SHADE};
use super::cell::{View, sign};
use super::fit::Fit;
use super::help;
use super::keys::Action;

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
    let view = View::new(app, app.tutorial.slide().unwrap_or(&blank), has_color);
    let fit = Fit::new(body, view.puzzle, view.has_marks, view.legend.is_some(), app.game().cursor);
    let (paragraphs, area) = if app.dialog == Some(Dialog::Help) {
        let entry =
            |(key, text)| Paragraph { lead: format!("{key:9} "), text, style: Style::new() };
        (help::page(app).into_iter().map(entry).collect(), body.union(line(0)))
    } else if fit.rows.is_empty() || fit.cols.is_empty() {
        let why = question(app).or(app.notice.first().cloned());
        (vec![plain(why.unwrap_or(say!("play-too-small")))], body.union(line(0)))
    } else {
        status(app, &view, &fit).render(line(0), buffer);
        board::draw(&view, &fit, app.game().cursor, buffer);
        (words(app, &view), fit.text)
    };
    app.page = paginate(&paragraphs, app.page, area.intersection(window), buffer);
    if window.height > 1 {
        keys(app, window.width.into()).render(line(window.height - 1), buffer);
    }
}

fn status<'a>(app: &App, view: &View<'a>, fit: &Fit) -> Line<'a> {
    let (cell, size, filled) =
        (app.game().cursor, view.puzzle.size(), view.digits.entries().count());
    let to_go = say!("play-to-go", count = size * size - filled);
    let (mode, progress) = match app.game().is_editing() {
        true => (label("play-mode-editor"), say!("play-clues", count = filled)),
        false if app.tutorial.is_stepping() => (label("play-mode-tutor"), to_go),
        false => {
            (if app.is_pencil { label("play-mode-pencil") } else { label("play-mode-pen") }, to_go)
        }
    };
    let mut line =
        Line::from_iter([format!(" {mode} ").reversed(), format!(" {}", cell.name()).bold()]);
    let marks = view.listed(cell, usize::MAX);
    if view.digits[cell].is_none() && marks.width() > 0 {
        line.extend([Span::raw(": ")].into_iter().chain(marks));
    }
    let part = |range: &Range<usize>| (range.len() < size).then_some((range.start + 1, range.end));
    let rows =
        part(&fit.rows).map(|(first, last)| say!("play-rows-in-view", first, last, count = size));
    let cols = part(&fit.cols)
        .map(|(first, last)| say!("play-columns-in-view", first, last, count = size));
    let in_view = rows.into_iter().chain(cols);
    let unsaved = app.has_unsaved_work().then(|| say!("play-unsaved"));
    let houses = view.puzzle.geometry().extra_houses().filter(|(_, cells)| cells.contains(&cell));
    let facts = (in_view.chain([progress]).chain(unsaved))
        .chain(houses.map(|(house, _)| say!("play-in-house", house)))
        .chain(view.puzzle.title().map(printable));
    line.extend(facts.map(|fact| Span::raw(format!(" · {fact}"))));
    line
}

fn question(app: &App) -> Option<String> {
    match app.dialog? {
        Dialog::SaveBeforeQuitting => {
            Some(say!("play-save-first", path = app.save_file.destination().display().to_string()))
        }
        Dialog::PlayAnyway => Some(say!("play-anyway")),
        Dialog::Digit(Action::WhyNot) => Some(say!("play-ask-why-not", cell = app.game().cursor)),
        Dialog::Digit(Action::Highlight) => Some(say!("play-ask-highlight")),
        Dialog::Digit(_) => Some(say!("play-ask-tint", cell = app.game().cursor)),
        Dialog::Level => {
            let levels = Level::ALL
                .iter()
                .zip(1..)
                .map(|(level, key)| format!("{key}\u{a0}{}", level.title()));
            Some(say!("play-ask-level", levels = levels.format(", ").to_string()))
        }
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
    // Steps that the player knows may finish the puzzle.
    let is_over = app.solved_in.is_some() && matches!(app.tutorial.asked(), Some(Task::Know(_)));
    match app.tutorial.slide().filter(|_| !is_over) {
        Some(slide) => {
            words.push(styled(&slide.heading, bold));
            words.extend(slide.paragraphs.iter().map(plain));
            words.push(styled(key_to_marks(view), dim));
        }
        None if app.tutorial.asked().is_some() && !is_over => {
            words.push(plain(say!("play-thinking")))
        }
        None if app.game().is_editing() => words.push(styled(say!("play-checking"), dim)),
        None => {
            words.extend(state_of_play(app, view));
            words.extend(
                app.solved_in.map(|time| plain(app.tutorial.summary().sentences(time).join(" "))),
            );
            let geometry = view.puzzle.geometry();
            let rules = geometry.has_clues().then(|| rules_in_full(geometry)).into_iter().flatten();
            let key = view.legend.iter().flat_map(|legend| legend.key.clone());
            words.extend(rules.chain(key).map(|line| styled(line, dim)));
        }
    }
    if let Some(again) = help::again(app).filter(|_| !app.tutorial.is_stepping()) {
        words.push(styled(say!("play-again", key = keymap.label(again)), dim));
    }
    if app.game().is_editing() && view.digits.entries().next().is_none() && view.legend.is_none() {
        words.truncate(app.notice.len() + usize::from(app.dialog.is_some()));
        words.push(styled(say!("play-new"), bold));
        words.push(plain(say!("play-new-how")));
    }
    let legend = keymap.legend().filter(|_| !app.tutorial.is_stepping());
    words.extend(legend.map(|legend| styled(say!("play-legend", legend), dim)));
    words.retain(|paragraph| !paragraph.text.is_empty());
    words
}

/// What there is to say when the player has asked nothing.
fn state_of_play(app: &App, view: &View) -> Option<Paragraph> {
    let key = |action| app.keymap().label(action);
    if app.game().is_solved() {
        return Some(styled(say!("play-solved"), view.painted(Color::Green).bold()));
    }
    let (editor, wrong) = (key(Action::EditGivens), key(Action::FindMistakes));
    Some(plain(match app.tutorial.count().map(|count| count.verdict()) {
        Some(Verdict::None) => say!("play-no-solution", key = editor),
        _ if let Some(breach) = app.game().breach() => breach,
        _ if !view.digits.values().contains(&None) => {
            say!("play-full-but-wrong", key = wrong)
        }
        _ if !app.game().clashes().is_empty() => say!("play-clash"),
        Some(Verdict::Multiple) => {
            say!("play-several", key = editor)
        }
        _ if app.is_pencil => say!("play-pencil"),
        _ if app.game().position().placed().is_some() => return None,
        _ => say!("play-welcome", key = key(Action::Hint)),
    }))
}

fn key_to_marks(view: &View) -> String {
    let picture = &view.slide.picture;
    let roles = picture.roles.values().sorted().dedup();
    let focus = picture.focus.filter(|_| view.slide.needs_candidates);
    (roles.map(|&role| format!("{} {}", sign(role).0, picture.meaning(role))))
        .chain((!picture.sightlines.is_empty()).then(|| format!("x {}", label("mark-blocked"))))
        .chain(
            (!picture.houses.is_empty() || !picture.clued_cells().is_empty())
                .then(|| format!("{SHADE} {}", label("play-look-here"))),
        )
        .chain(
            focus.map(|digit| say!("play-one-digit-shown", digit = &view.puzzle.symbols()[digit])),
        )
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
        let (shown, key) = if page < last {
            (page, label("key-name-page-down"))
        } else {
            (last, label("key-name-page-up"))
        };
        lines = lines.into_iter().skip(shown * (height - 1)).take(height - 1).collect();
        let footer = say!("play-page", page = shown + 1, count = last + 1, key);
        lines.push(format!(" {footer} ").reversed().into());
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
