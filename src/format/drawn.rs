//! What a drawing says by position: where the boxes are, and which spaces are blanks.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::Format;
use super::cells::{self, Token};
use super::draft::{Layout, Settings};
use super::error::ReadError;
use super::grid::Block;
use super::row::{Row, inside_frame};
use super::source::Line;
use super::tidy::{self, is_bar};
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
    let patterns = rows.iter().map(walls).sorted().dedup_with_count().collect_vec();
    let Some((count, walls)) = patterns.into_iter().max() else { return Ok(None) };
    if 2 * count <= size && settings.options.regions.is_none() {
        return Err(rows[0].cells[0].at.error(
            "the bars stand in other places in each row; if they draw a jigsaw, give its map with --regions",
        ));
    }
    let width = walls.first().copied().filter(|&width| width > 1 && size.is_multiple_of(width));
    let width = width.filter(|&width| walls.iter().copied().eq((width..size).step_by(width)));
    Ok(width.map(|width| BoxShape { height: size / width, width }))
}

/// A grid whose blanks are spaces, so that only a symbol's column tells which cell it is in.
pub(super) fn by_columns(lines: &[Line], settings: &Settings) -> Option<Block> {
    let bars = |line: &Line| line.text.matches(is_bar).count();
    let is_rule = |line: &Line| {
        let text = inside_frame(&line.text).unwrap_or(&line.text);
        !text.contains(tidy::is_symbol) && text.contains(|c| c != ' ' && !is_bar(c))
    };
    let first = lines.first().filter(|line| !is_rule(line))?;
    let is_row = |line: &Line| {
        bars(line) == bars(first)
            && line.text.len() >= MIN_SIZE.min(line.text.trim().len().max(1))
            && (bars(line) > 0
                || !tidy::has_word(&line.text) && !line.text.trim().is_empty()
                || line.text.len() >= MIN_SIZE && line.text.trim().is_empty())
    };
    let rows = (lines.iter().enumerate().filter(|(_, line)| !is_rule(line)))
        .take_while(|(_, line)| is_row(line))
        .take(MAX_SIZE + 1)
        .collect_vec();
    let size = Some(rows.len()).filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))?;
    let spans = rows.iter().map(|(_, line)| stretches(line)).collect_vec();
    let per_span = Some(size / spans[0].len()).filter(|each| each * spans[0].len() == size)?;

    // Stretches between two bars have one width. Those at the ends may have lost their spaces.
    let widths = spans.iter().flatten().map(|span| span.text.width());
    let closed = spans.iter().flatten().filter(|span| span.is_closed).map(|span| span.text.width());
    let width = closed.clone().next().or(widths.max())?;
    if !closed.into_iter().all(|other| other == width) || width < per_span {
        return None;
    }
    let mut tokens = Vec::new();
    let mut offsets = vec![Vec::new(); per_span];
    for ((_, line), spans) in rows.iter().zip(&spans) {
        for (index, span) in spans.iter().enumerate() {
            let start = tokens.len();
            tokens.resize(start + per_span, Token { text: "", at: line.at_part(span.text) });
            let is_left_end = index == 0 && !span.is_closed && spans.len() > 1;
            let lost = if is_left_end { width as isize - span.text.width() as isize } else { 0 };
            let at = line.at_part(span.text);
            let marks: Vec<_> = if size > 9 && width >= 3 * per_span - 1 {
                cells::words(span.text, at).collect()
            } else {
                cells::graphemes(span.text, at).filter(|mark| mark.text != " ").collect()
            };
            for mark in marks {
                let before =
                    &span.text[..mark.text.as_ptr() as usize - span.text.as_ptr() as usize];
                let offset = before.width().checked_add_signed(lost)?;
                let slot = (2 * offset + mark.text.width()) * per_span / (2 * width);
                let is_symbol =
                    mark.text.starts_with(tidy::is_symbol) && (mark.text != "0" || size > 9);
                let token = tokens
                    .get_mut(start + slot)
                    .filter(|token| is_symbol && token.text.is_empty())?;
                *token = mark;
                offsets[slot].push((offset, offset + mark.text.width()));
            }
        }
    }
    // Symbols that do not line up were never placed by column.
    let lines_up = |seen: &Vec<(usize, usize)>| {
        seen.iter().map(|s| s.0).all_equal() || seen.iter().map(|s| s.1).all_equal()
    };
    let blanks = tokens.iter().filter(|token| token.text.is_empty()).count();
    let has_bars = bars(first) > 0;
    let shows_every_column = offsets.iter().all(|seen| !seen.is_empty());
    if !offsets.iter().all(lines_up) || !has_bars && (blanks < 2 * size || !shows_every_column) {
        return None;
    }
    let mut draft = cells::read(&tokens, Format::Grid, settings).ok()?;
    if !has_bars {
        draft.notes.push("read spaces as blanks".into());
    } else if (2..size).contains(&per_span) {
        draft.layout = Some(Layout::Boxes(BoxShape { height: size / per_span, width: per_span }));
    }
    Some(Block { draft: Ok(draft), lines: rows[size - 1].0 + 1, even_rows: size, is_closed: true })
}

/// The text of one box in one row.
struct Stretch<'a> {
    text: &'a str,
    /// Whether it has a bar on both sides.
    is_closed: bool,
}

fn stretches(line: &Line) -> Vec<Stretch<'_>> {
    let parts = line.text.split(is_bar).collect_vec();
    let last = parts.len() - 1;
    // An open left end is as wide as a box; a margin or a label is narrower than that or empty.
    let is_framed = last >= 3
        && inside_frame(&line.text).is_some()
        && (parts[0].trim().is_empty()
            && parts[last].trim().is_empty()
            && line.text.trim_end().ends_with(is_bar)
            || parts[0].width() + 1 < parts[1].width()
            || parts[0].width() > parts[1].width() + 1);
    let stretch = |(index, text)| Stretch { text, is_closed: index != 0 && index != last };
    parts.into_iter().enumerate().map(stretch).filter(|span| span.is_closed || !is_framed).collect()
}
