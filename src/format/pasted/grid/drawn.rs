//! What a drawing says by position: where the boxes are, and which spaces are blanks.

use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::block::{Block, Fit};
use super::row::{Row, inside_frame};
use crate::board::{BoxShape, MAX_SIZE, MIN_SIZE};
use crate::format::base::{Fault, Format, MAX_ROW_TEXT, is_most, message, outgrows_digits};
use crate::format::draft::{Partition, Settings, cells};
use crate::format::input::{Line, Token, offset};

/// Two digits and a space.
const COLUMNS_FOR_A_NUMBER: usize = 3;
/// Without bars, it takes this many missing cells a row to show that spaces are blanks.
const FEWEST_BLANKS_A_ROW: usize = 2;

/// The boxes that the bars between the cells mark out, if they do.
pub fn boxes(lines: &[Line], rows: &[Row], settings: &Settings) -> Result<Option<BoxShape>, Fault> {
    let size = rows.len();
    let walls = |row: &Row| -> Vec<usize> {
        let line = &lines[row.index];
        let bars = line.text.chars().positions(line.signs.bar()).map(|at| line.at.column + at);
        let cells_before = |bar| row.cells.partition_point(|cell| cell.at.column < bar);
        bars.map(cells_before).filter(|at| (1..size).contains(at)).dedup().collect()
    };
    let (count, walls) =
        rows.iter().map(walls).sorted().dedup_with_count().max().unwrap_or_default();
    if !is_most(count, size) && settings.options.regions.is_none() {
        return Err(rows[0].cells[0].at.error(message!("read-uneven-bars")));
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
pub fn by_columns(lines: &[Line], settings: &Settings) -> Option<Block> {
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
    let has_numbers = outgrows_digits(size) && width + 1 >= COLUMNS_FOR_A_NUMBER * each;
    let mut tokens = Vec::new();
    let mut columns: Vec<Vec<Range<usize>>> = vec![Vec::new(); each];
    for stretch in &stretches {
        let start = tokens.len();
        tokens.resize(start + each, Token { text: "", ..stretch.line.part(stretch.text) });
        for (mark, span) in stretch.marks(width, has_numbers)? {
            // The cell that the middle of the mark is in.
            let slot = (span.start + span.end) * each / (2 * width);
            let is_given = mark.starts_with_symbol() && (!mark.is("0") || outgrows_digits(size));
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
    let is_evident = has_bars
        || blanks >= FEWEST_BLANKS_A_ROW * size && columns.iter().all(|spans| !spans.is_empty());
    let mut draft = (is_evident && columns.iter().all(lines_up))
        .then(|| cells::read(&tokens, Format::Grid, settings).ok())??;
    if !has_bars {
        draft.notes.push(message!("guess-spaces"));
    } else if each > 1 && each < size && !draft.is_only_a_map {
        draft.partition = Some(Partition::Boxes(BoxShape { height: size / each, width: each }));
    }
    Some(Block { draft: Ok(draft), lines: rows[size - 1].0 + 1, fit: Fit::Exact })
}

/// The lines from the first on that have as many bars as it, with their indices.
fn rows(lines: &[Line]) -> Vec<(usize, &Line)> {
    let bars = |line: &Line| line.text.matches(line.signs.bar()).count();
    let is_rule = |line: &Line| {
        let text = inside_frame(line.whole()).unwrap_or(&line.text);
        !text.contains(line.signs.symbol()) && text.contains(|c| c != ' ' && !line.signs.bar()(c))
    };
    let Some(first) = lines.first().filter(|line| !is_rule(line)) else { return Vec::new() };
    // Without bars, a row has no two letters together, or is a line of spaces.
    let is_bare_row = |text: &str| match text.trim() {
        "" => text.len() >= MIN_SIZE,
        _ => {
            text.chars().all(|c| c == ' ' || c.is_ascii_digit())
                || text.split(' ').all(|word| word.chars().count() <= 1)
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
    let before = rows
        .iter()
        .map(|(_, line)| line.text.split(line.signs.bar()).next().unwrap_or_default().trim());
    let are_labels = before.clone().all(|label| !label.is_empty()) && before.clone().all_unique();
    rows.iter().all(|(_, line)| inside_frame(line.whole()).is_some())
        && (are_labels || before.into_iter().all(str::is_empty))
}

fn stretches(line: &Line, is_framed: bool) -> impl Iterator<Item = Stretch<'_>> {
    let bars = line.text.matches(line.signs.bar()).count();
    let stretch = move |(index, text)| Stretch {
        line,
        text,
        has_bar_before: index > 0,
        has_bar_after: index < bars,
    };
    let all = line.text.split(line.signs.bar()).enumerate().map(stretch);
    all.filter(move |stretch| !is_framed || stretch.has_bar_before && stretch.has_bar_after)
}

impl<'a> Stretch<'a> {
    /// Each mark with the columns that it covers in a stretch of this width.
    fn marks(&self, width: usize, are_words: bool) -> Option<Vec<(Token<'a>, Range<usize>)>> {
        let whole = self.line.part(self.text);
        let marks = match are_words {
            true => whole.words().collect_vec(),
            false => whole.graphemes().filter(|mark| mark.text != " ").collect(),
        };
        // The first stretch of an open row is measured back from its bar.
        let is_measured_back = self.has_bar_after && !self.has_bar_before;
        let full = if is_measured_back { self.text.width() } else { width };
        let place = |mark: Token<'a>| {
            let start =
                (self.text[..offset(self.text, mark.text)].width() + width).checked_sub(full)?;
            Some((mark, start..start + mark.text.width()))
        };
        marks.into_iter().map(place).collect()
    }
}
