//! The chapters of `print --course`.

use anyhow::ensure;
use whydoku::generate::Unmet;
use whydoku::lesson::Lesson;
use whydoku::say;
use whydoku::search::Relay;
use whydoku::tutor::{Chapter, syllabus};

use super::exercises::check_count;
use crate::args::seed_or_random;
use crate::output::progress::Progress;
use crate::recipe::RecipeArgs;
use crate::session::Session;

const USUAL_PUZZLES: u64 = 4;

/// `range` is `FROM..TO`, where either end may be left out, or one name for both.
pub fn gather(
    range: &str,
    recipe: &RecipeArgs,
    session: &Session,
) -> anyhow::Result<Result<Vec<Chapter>, Unmet>> {
    let (from, to) = range.split_once("..").unwrap_or((range, range));
    let end = |name: &'_ str, open: &str| {
        if name.trim().is_empty() { open } else { name.trim() }.to_owned()
    };
    let techniques = syllabus(&end(from, "easy"), &end(to, "extreme"))?;
    ensure!(!techniques.is_empty(), say!("print-empty-course"));
    let (size, count) = (recipe.size.unwrap_or(9), recipe.count.unwrap_or(USUAL_PUZZLES));
    let lessons: Vec<_> =
        techniques.into_iter().filter_map(|it| Lesson::of(it).on_size(size)).collect();
    ensure!(!lessons.is_empty(), say!("learn-none-of-size", size));
    let total = lessons.len();
    check_count(count.saturating_mul(total as u64))?;
    let (seed, progress) = (seed_or_random(recipe.wish.seed), Progress::start(move || Some(total)));
    let mut chapters = Vec::new();
    let make = |lesson| Chapter::new(lesson, count, session.solver, seed);
    let made =
        Relay::new(session.threads()).unbounded().map(lessons.into_iter(), make, |chapter| {
            progress.advance(1);
            chapter.map(|it| chapters.push(it))
        });
    Ok(made.map(|()| chapters))
}
