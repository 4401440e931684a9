//! What a drawing says by position: where the boxes are, and which spaces are blanks.

use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::Format;
use super::cells::{self, Token};
use super::draft::Layout;
use super::error::ReadError;
use super::grid::{Block, Fit};
use super::row::{Row, inside_frame};
use super::settings::Settings;
use super::source::{Line, MAX_ROW_TEXT};
use super::tidy::{self, is_bar, is_symbol};
use crate::board::{BoxShape, MAX_SIZE, MIN_SIZE};

/// The boxes that the bars between the cells mark out, if they do.
pub(super) fn boxes(
    lines: &[Line],
    rows: &[Row],
    settings: &Settings,
) -> Result<Option<BoxShape>, ReadError> {
    let size = rows.len();
    let walls = |row: &Row| -> Vec<usize> {
        let line = &lines[row.index];
        let bars = line.text.chars().positions(is_bar).map(|at| line.at.column + at);
        let cells_before = |bar| row.cells.partition_point(|cell| cell.at.column < bar);
        bars.map(cells_before).filter(|at| (1..size).contains(at)).dedup().collect()
    };
    let (count, walls) =
        rows.iter().map(walls).sorted().dedup_with_count().max().unwrap_or_default();
    if 2 * count <= size && settings.options.regions.is_none() {
        return Err(rows[0].cells[0].at.error(
            "the bars stand in other places in each row; \
             if they draw a jigsaw, give its map with --regions",
        ));
    }
    let width = walls.first().copied().filter(|&width| width > 1 && size.is_multiple_of(width));
    let width = width.filter(|&width| walls.iter().copied().eq((width..size).step_by(width)));
    Ok(width.map(|width| BoxShape { height: size / width, width }))
}

/// The text of one box in one row.
struct Stretch<'a> {
    line: &'a Line,
    text: &'a str,
    has_bar_before: bool,
    has_bar_after: bool,
}

/// A grid whose blanks are spaces, so that only a symbol's column tells which cell it is in.
pub(super) fn by_columns(lines: &[Line], settings: &Settings) -> Option<Block> {
    let rows = rows(lines);
    let size = Some(rows.len()).filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))?;
    let is_framed = is_framed(&rows);
    let stretches = rows.iter().flat_map(|&(_, line)| stretches(line, is_framed)).collect_vec();
    let each = (size * size)
        .checked_div(stretches.len())
        .filter(|each| each * stretches.len() == size * size)?;

    // Stretches between two bars have one width. Those at the ends may have lost their spaces.
    let closed =
        stretches.iter().filter(|s| s.has_bar_before && s.has_bar_after).map(|s| s.text.width());
    let widest = stretches.iter().map(|stretch| stretch.text.trim_end().width()).max();
    let width = closed
        .clone()
        .next()
        .or(widest)
        .filter(|&width| width >= each && closed.clone().all_equal())?;
    let mut tokens = Vec::new();
    let mut columns: Vec<Vec<Range<usize>>> = vec![Vec::new(); each];
    for stretch in &stretches {
        let start = tokens.len();
        tokens.resize(start + each, Token { text: "", at: stretch.line.at_part(stretch.text) });
        for (mark, span) in stretch.marks(width, size > 9 && width + 1 >= 3 * each)? {
            let slot = (span.start + span.end) * each / (2 * width);
            let is_given = mark.text.starts_with(is_symbol) && (mark.text != "0" || size > 9);
            *tokens.get_mut(start + slot).filter(|token| is_given && token.text.is_empty())? = mark;
            columns[slot].push(span);
        }
    }
    // Symbols that do not line up were never placed by column. Without bars, so may those that do.
    let lines_up = |spans: &Vec<Range<usize>>| {
        spans.iter().map(|s| s.start).all_equal() || spans.iter().map(|s| s.end).all_equal()
    };
    let blanks = tokens.iter().filter(|token| token.text.is_empty()).count();
    let has_bars = stretches[0].has_bar_after;
    let is_evident =
        has_bars || blanks >= 2 * size && columns.iter().all(|spans| !spans.is_empty());
    let mut draft = (is_evident && columns.iter().all(lines_up))
        .then(|| cells::read(&tokens, Format::Grid, settings).ok())??;
    if !has_bars {
        draft.notes.push("read spaces as blanks".into());
    } else if (2..size).contains(&each) && !draft.is_only_a_map {
        draft.layout = Some(Layout::Boxes(BoxShape { height: size / each, width: each }));
    }
    Some(Block { draft: Ok(draft), lines: rows[size - 1].0 + 1, fit: Fit::Exact })
}

/// The lines from the first on that have as many bars as it, with their indices.
fn rows(lines: &[Line]) -> Vec<(usize, &Line)> {
    let bars = |line: &Line| line.text.matches(is_bar).count();
    let is_rule = |line: &Line| {
        let text = inside_frame(&line.text).unwrap_or(&line.text);
        !text.contains(is_symbol) && text.contains(|c| c != ' ' && !is_bar(c))
    };
    let Some(first) = lines.first().filter(|line| !is_rule(line)) else { return Vec::new() };
    // Without bars, a row has no two letters together, or is a line of spaces.
    let is_bare_row = |text: &str| match text.trim() {
        "" => text.len() >= MIN_SIZE,
        _ => {
            text.chars().all(|c| c == ' ' || c.is_ascii_digit())
                || text.split(' ').all(|word| word.chars().count() < 2)
        }
    };
    let is_row = |line: &Line| {
        line.text.len() < MAX_ROW_TEXT
            && bars(line) == bars(first)
            && (bars(line) > 0 || is_bare_row(&line.text))
    };
    let is_double_spaced = lines.get(1).is_some_and(|line| line.text.is_empty());
    let content = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !(is_rule(line) || is_double_spaced && line.text.is_empty()));
    content.take_while(|(_, line)| is_row(line)).take(MAX_SIZE + 1).collect()
}

/// Whether the first and last bars are a frame, with no cells outside it.
fn is_framed(rows: &[(usize, &Line)]) -> bool {
    let before =
        rows.iter().map(|(_, line)| line.text.split(is_bar).next().unwrap_or_default().trim());
    let are_labels = before.clone().all(|label| !label.is_empty()) && before.clone().all_unique();
    rows.iter().all(|(_, line)| inside_frame(&line.text).is_some())
        && (are_labels || before.into_iter().all(str::is_empty))
}

fn stretches(line: &Line, is_framed: bool) -> impl Iterator<Item = Stretch<'_>> {
    let bars = line.text.matches(is_bar).count();
    let stretch = move |(index, text)| Stretch {
        line,
        text,
        has_bar_before: index > 0,
        has_bar_after: index < bars,
    };
    let all = line.text.split(is_bar).enumerate().map(stretch);
    all.filter(move |stretch| !is_framed || stretch.has_bar_before && stretch.has_bar_after)
}

impl<'a> Stretch<'a> {
    /// Each mark with the columns that it covers in a stretch of this width.
    fn marks(&self, width: usize, are_words: bool) -> Option<Vec<(Token<'a>, Range<usize>)>> {
        let at = self.line.at_part(self.text);
        let marks = match are_words {
            true => cells::words(self.text, at).collect_vec(),
            false => cells::graphemes(self.text, at).filter(|mark| mark.text != " ").collect(),
        };
        // The first stretch of an open row is measured back from its bar.
        let is_measured_back = self.has_bar_after && !self.has_bar_before;
        let full = if is_measured_back { self.text.width() } else { width };
        let place = |mark: Token<'a>| {
            let start = (self.text[..tidy::offset(self.text, mark.text)].width() + width)
                .checked_sub(full)?;
            Some((mark, start..start + mark.text.width()))
        };
        marks.into_iter().map(place).collect()
    }
}
