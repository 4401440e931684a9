//! The connected patches of ink in a picture, and of paper between the ink.

use image::GrayImage;

use super::hull::Hull;
use crate::photo::plane::Point;
use crate::photo::sets::Sets;

/// In pixels. A blob that is less high or wide is no cell.
const SMALLEST: usize = 9;

pub struct Blob {
    pub hull: Hull,
    pub is_ink: bool,
}

/// Pixels side by side that are all ink, or all paper.
struct Run {
    y: usize,
    start: usize,
    end: usize,
    is_ink: bool,
}

/// `is_ink` is given a pixel's grey, and the mean grey around it.
pub fn find(greys: &GrayImage, means: &GrayImage, is_ink: impl Fn(i32, i32) -> bool) -> Vec<Blob> {
    let (width, mut runs, mut row_starts) = (greys.width() as usize, Vec::new(), vec![0]);
    for (y, (greys, means)) in greys.chunks(width).zip(means.chunks(width)).enumerate() {
        let inks = Vec::from_iter(
            greys.iter().zip(means).map(|(&grey, &mean)| is_ink(grey.into(), mean.into())),
        );
        let mut start = 0;
        for run in inks.chunk_by(|a, b| a == b) {
            runs.push(Run { y, start, end: start + run.len(), is_ink: run[0] });
            start += run.len();
        }
        row_starts.push(runs.len());
    }
    let mut sets = Sets::new(runs.len());
    for rows in row_starts.windows(3) {
        let mut above = rows[0];
        for (number, run) in runs.iter().enumerate().take(rows[2]).skip(rows[1]) {
            while runs[above].end < run.start {
                above += 1;
            }
            for other in (above..rows[1]).take_while(|&other| runs[other].start <= run.end) {
                // Ink holds together across a corner, so that a thin slanted line still parts the paper.
                let shares_a_side = runs[other].end > run.start && runs[other].start < run.end;
                if runs[other].is_ink == run.is_ink && (run.is_ink || shares_a_side) {
                    sets.join(other, number);
                }
            }
        }
    }
    sets.gather(runs).iter().filter_map(|runs| blob(runs)).collect()
}

fn blob(runs: &[Run]) -> Option<Blob> {
    let width = runs.iter().map(|run| run.end).max()? - runs.iter().map(|run| run.start).min()?;
    let height = runs.last()?.y + 1 - runs[0].y;
    let ends = |row: &[Run]| {
        [row[0].start, row[row.len() - 1].end].map(|x| Point::new(x as f32, row[0].y as f32 + 0.5))
    };
    (width.min(height) >= SMALLEST).then(|| Blob {
        hull: Hull::around(runs.chunk_by(|a, b| a.y == b.y).flat_map(ends).collect()),
        is_ink: runs[0].is_ink,
    })
}
