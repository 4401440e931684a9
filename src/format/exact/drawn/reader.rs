//! The order in which drawings are read, and what becomes of the rest.

use super::scene::Scene;
use super::sketch::Sketch;
use super::{arrows, edges, lines, outside, shading, shapes};
use crate::format::base::message;
use crate::format::draft::Draft;
use crate::format::draft::rules::Prose;

/// Reading compares each part with each other. The busiest real puzzles have a tenth of this.
const MOST_PARTS: usize = 5000;

/// Adds the clues that are drawn, and leaves unread all else that can be seen.
pub fn read(sketch: Sketch, prose: &Prose, draft: &mut Draft) {
    let is_too_busy = sketch.len() > MOST_PARTS;
    let mut scene = Scene::new(sketch, prose, draft);
    if !is_too_busy {
        // Each takes what is its own. The more telling shapes go first.
        let readers = [
            outside::read,
            edges::read,
            shapes::read_quadruples,
            shading::read_chevrons,
            arrows::read,
            lines::read,
            shapes::read_parities,
        ];
        readers.into_iter().for_each(|read| read(&mut scene));
        shading::read(&mut scene);
    }
    let Scene { sketch, draft, used_circles, .. } = scene;
    let is_used = |cell| used_circles.contains(&cell);
    if !sketch.strokes.is_empty() || !sketch.arrows.is_empty() {
        draft.leave_unread(&message!("unread-lines").as_data());
    }
    let size = draft.size();
    if is_too_busy || !sketch.marks.iter().all(|mark| mark.circles(size).is_some_and(is_used)) {
        draft.leave_unread(&message!("unread-marks").as_data());
    }
}
