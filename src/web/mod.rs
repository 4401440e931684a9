//! The browser app's one call: a request in JSON, and its answer. It keeps nothing between calls.
//!
//! The page is in `page`, and what turns it into a static site in `site`. The requests are the page's
//! own, and may change with it.
//!
//! ```
//! let reply = whydoku::web::call(r#"{"read": {"text": ".3.2..4..1..3.2."}}"#, whydoku::Solver::new());
//! assert!(reply.contains(r#""givens":[0,3,0,2"#));
//! ```

mod assignment;
mod bringing;
mod learning;
mod playing;
mod setting;
mod sheet;
mod showing;
mod telling;
#[cfg(target_arch = "wasm32")]
mod wasm;

use serde::Deserialize;
use serde_json::json;

use crate::render::paper::Gallery;
use crate::say;
use crate::search::Solver;
use showing::Studio;

/// A request of more bytes than this is refused.
pub const LARGEST_REQUEST: usize = 4 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Words {},
    Read(bringing::Read),
    Make(bringing::Make),
    Save(bringing::Save),
    Move(playing::Move),
    Ask(telling::Ask),
    Watch(telling::Watch),
    Edit(setting::Edit),
    Check(setting::Check),
    Lesson(learning::Teach),
    Drill(learning::Deal),
    Answer(learning::Answer),
    Progress(learning::Review),
    Assign(assignment::Assign),
    Assignment(assignment::Open),
    Report(assignment::Report),
    Worksheet(assignment::Print),
}

/// Answers a request: with `answer` and the `shapes` of its drawings, or with `error`. All its work
/// shares the solver's timeout.
pub fn call(request: &str, solver: Solver) -> String {
    let mut studio = Studio { solver: solver.started(), gallery: Gallery::default() };
    let reply = match answer(request, &mut studio) {
        Ok(answer) => json!({ "answer": answer, "shapes": studio.gallery.into_shapes() }),
        Err(refusal) => json!({ "error": refusal.0 }),
    };
    reply.to_string()
}

fn answer(request: &str, studio: &mut Studio) -> showing::Reply {
    if request.len() > LARGEST_REQUEST {
        return Err(say!("web-too-large").into());
    }
    let request = serde_json::from_str(request);
    match request.map_err(|fault| say!("web-bad-request", fault = fault.to_string()))? {
        Request::Words {} => Ok(bringing::words()),
        Request::Read(it) => it.answer(studio),
        Request::Make(it) => it.answer(studio),
        Request::Save(it) => it.answer(),
        Request::Move(it) => it.answer(studio),
        Request::Ask(it) => it.answer(studio),
        Request::Watch(it) => it.answer(studio),
        Request::Edit(it) => it.answer(studio),
        Request::Check(it) => it.answer(studio),
        Request::Lesson(it) => it.answer(studio),
        Request::Drill(it) => it.answer(),
        Request::Answer(it) => it.answer(studio),
        Request::Progress(it) => it.answer(),
        Request::Assign(it) => it.answer(studio),
        Request::Assignment(it) => it.answer(),
        Request::Report(it) => it.answer(studio),
        Request::Worksheet(it) => it.answer(studio),
    }
}
