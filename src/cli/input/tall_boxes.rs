//! A note for puzzles whose boxes lie the other way than was assumed.

use std::time::Duration;

use whydoku::board::BoxShape;
use whydoku::format::Entry;
use whydoku::{Count, Geometry, Puzzle, Solver, say};

/// A note is not worth a long wait.
const BOX_CHECK_TIME: Duration = Duration::from_millis(500);
/// A larger grid may take long to show that it has no solution.
const LARGEST_QUICK_SIZE: usize = 12;

/// Where the boxes were only assumed to be wide, says so if the puzzle needs tall ones.
pub fn with_note(mut entry: Entry) -> Entry {
    if entry.boxes_are_assumed {
        entry.notes.extend(note(entry.position.puzzle()));
    }
    entry
}

fn note(wide: &Puzzle) -> Option<String> {
    let solver = Solver::new().with_timeout(BOX_CHECK_TIME);
    let is_quick = wide.size() <= LARGEST_QUICK_SIZE || wide.clash().is_some();
    (is_quick && solver.count(wide, 1) == Count::Exactly(0)).then_some(())?;
    let BoxShape { height, width } = wide.geometry().box_shape()?;
    let extra_houses = wide.geometry().extra_houses().map(|(_, cells)| cells.to_vec());
    let tall = Geometry::boxed(BoxShape { height: width, width: height }).ok()?;
    let tall = tall.with_houses(extra_houses).ok()?.with_clues(wide.geometry().clues().to_vec());
    let tall = wide.clone().with_geometry(tall.ok()?).ok()?;
    (solver.count(&tall, 1).found() > 0).then(|| say!("input-tall-boxes", height, width))
}
