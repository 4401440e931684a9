//! The ways to cut the lines of a page into strips, each of which may hold a grid.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use unicode_width::UnicodeWidthChar;

use super::gather::has_cells;
use super::sheet::USUAL_SIZES;
use crate::board::MIN_SIZE;
use crate::format::base::MAX_ROW_TEXT;
use crate::format::input::{Line, offset};

const TAB_STOP: usize = 8;
/// No page has more grids across.
const MOST_ACROSS: usize = 12;
/// How many empty fields may stand between grids, likeliest first.
const SPACERS: [usize; 4] = [1, 2, 3, 0];
/// The most ways to cut by column that are tried.
const MOST_GUTTER_WIDTHS: usize = 4;

/// Where the lines are cut.
pub enum Seams {
    /// At these columns of the screen.
    Columns(Vec<usize>),
    /// Into this many equal shares of the words.
    Words(usize),
    /// Around these runs of fields. The other fields are empty.
    Fields(char, Vec<Range<usize>>),
}

impl Seams {
    /// The seams worth trying on grids that start on the first line.
    pub fn all(lines: &[Line]) -> impl Iterator<Item = Self> {
        let words = lines[0].whole().words().count();
        let shares = (2..=MOST_ACROSS.min(words)).filter(move |&n| words.is_multiple_of(n));
        let by_fields = [',', ';', '\t', '|'].into_iter().flat_map(|sign| fields(&lines[0], sign));
        gutters(lines).chain(shares.map(Self::Words)).chain(by_fields)
    }

    /// The lines of each strip, as far down as the seams run.
    pub fn strips(&self, lines: &[Line]) -> Vec<Vec<Line>> {
        let count = match self {
            Self::Columns(columns) => columns.len() + 1,
            Self::Words(count) => *count,
            Self::Fields(_, runs) => runs.len(),
        };
        let mut strips = (0..count).map(|_| Vec::new()).collect_vec();
        for line in lines.iter().take_while(|line| line.text.len() < MAX_ROW_TEXT) {
            // A rule or a gap may run across the whole page.
            let across = || (!has_cells(line)).then(|| vec![line.text.as_str(); count]);
            let Some(parts) = self.cut(line).or_else(across) else { break };
            for (strip, part) in strips.iter_mut().zip(parts) {
                strip.push(line.narrowed(line.part(part.trim_end_matches(' '))));
            }
        }
        strips
    }

    /// Whether the eye would part this row at the seams, before any other place.
    pub fn show_in(&self, row: &Line) -> bool {
        if let Self::Fields(_, runs) = self {
            return runs[0].end < runs[1].start;
        }
        let parts = self.cut(row).into_iter().flatten().map(str::trim).collect_vec();
        let inner = parts.iter().flat_map(|part| spaces(part)).map(width).max().unwrap_or(0);
        let bar = row.signs.bar();
        parts.iter().tuple_windows().all(|(left, right)| {
            let gap = between(row, left, right);
            gap.trim().is_empty() && width(gap) > inner
                || left.ends_with(bar) && right.starts_with(bar)
        })
    }

    fn cut<'a>(&self, line: &'a Line) -> Option<Vec<&'a str>> {
        let text = line.text.as_str();
        let seams: Vec<usize> = match self {
            Self::Columns(seams) => {
                let place = |&seam: &usize| match columns(text).find(|(.., at)| at.end > seam) {
                    Some((byte, c, _)) => c.is_whitespace().then_some(byte),
                    None => Some(text.len()),
                };
                seams.iter().map(place).collect::<Option<_>>()?
            }
            Self::Words(count) => {
                let words = line.whole().words().collect_vec();
                let each =
                    Some(words.len() / count).filter(|&n| n > 0 && n * count == words.len())?;
                let place = |at: usize| {
                    let gap = between(line, words[at - 1].text, words[at].text);
                    offset(text, spaces(gap).max_by_key(|run| width(run)).unwrap_or(gap))
                };
                (each..words.len()).step_by(each).map(place).collect()
            }
            Self::Fields(delimiter, runs) => {
                let fields = text.split(*delimiter).collect_vec();
                let mut filled = fields.iter().positions(|field| !field.trim().is_empty());
                filled.all(|at| runs.iter().any(|run| run.contains(&at))).then_some(())?;
                let part = |run: &Range<usize>| {
                    let (first, last) = (fields.get(run.start)?, fields.get(run.end - 1)?);
                    Some(&text[offset(text, first)..offset(text, last) + last.len()])
                };
                return runs.iter().map(part).collect();
            }
        };
        let ends = [0].into_iter().chain(seams).chain([text.len()]);
        Some(ends.tuple_windows().map(|(start, end)| &text[start..end]).collect())
    }
}

/// Seams down the columns that the first rows leave empty: the widest alone, and then more.
fn gutters(lines: &[Line]) -> impl Iterator<Item = Seams> + use<> {
    let mut is_inked = Vec::new();
    let is_in_band =
        |line: &&Line| line.text.len() < MAX_ROW_TEXT && !line.signs.has_word(&line.text);
    let has_gap = |line: &&Line| line.text.trim().contains(char::is_whitespace);
    let mut rows = 0;
    for line in lines.iter().take_while(is_in_band) {
        rows += usize::from(has_cells(line));
        if rows >= MIN_SIZE && line.text.trim().is_empty() {
            break;
        }
        let marks = columns(&line.text).filter(|(_, c, _)| !c.is_whitespace() && has_gap(&line));
        for (.., span) in marks {
            is_inked.resize(is_inked.len().max(span.end), false);
            is_inked[span].fill(true);
        }
    }
    let inked = is_inked.iter().positions(|&is_inked| is_inked).tuple_windows();
    let gutters = inked.map(|(a, b)| a + 1..b).filter(|gutter| !gutter.is_empty()).collect_vec();
    let widths = gutters.iter().map(Range::len).sorted().rev().dedup().take(MOST_GUTTER_WIDTHS);
    let middles = widths.map(move |least| {
        let wide = gutters.iter().filter(|gutter| gutter.len() >= least);
        wide.map(|gutter| gutter.start.midpoint(gutter.end)).collect_vec()
    });
    middles.filter(|seams| seams.len() < MOST_ACROSS).map(Seams::Columns)
}

/// Each way in which grids of one size, evenly spaced, fill the fields of the row.
fn fields(row: &Line, delimiter: char) -> impl Iterator<Item = Seams> + use<> {
    let fields = row.text.split(row.signs.any_of([delimiter])).count();
    iproduct!([0, 1], USUAL_SIZES, SPACERS).filter_map(move |(margin, size, spacer)| {
        let (room, step) = (fields + spacer - margin, size + spacer);
        let runs = (0..room / step).map(|at| margin + at * step).map(|start| start..start + size);
        let fits = room % step <= margin && (2..=MOST_ACROSS).contains(&runs.len());
        fits.then(|| Seams::Fields(delimiter, runs.collect()))
    })
}

/// Each character, after its place in the text and before the columns that it covers.
fn columns(text: &str) -> impl Iterator<Item = (usize, char, Range<usize>)> {
    text.char_indices().scan(0, |column: &mut usize, (byte, c)| {
        let width = if c == '\t' { TAB_STOP - *column % TAB_STOP } else { c.width().unwrap_or(0) };
        *column += width;
        Some((byte, c, *column - width..*column))
    })
}

fn width(text: &str) -> usize {
    columns(text).last().map_or(0, |(.., span)| span.end)
}

/// The runs of white space.
fn spaces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_whitespace()).filter(|run| !run.is_empty())
}

fn between<'a>(line: &'a Line, left: &str, right: &str) -> &'a str {
    &line.text[offset(&line.text, left) + left.len()..offset(&line.text, right)]
}
