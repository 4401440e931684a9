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
#[cfg(feature = "photo")]
mod picture;
mod playing;
mod setting;
mod sheet;
mod showing;
mod telling;
#[cfg(target_arch = "wasm32")]
mod wasm;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::render::paper::Gallery;
use crate::say;
use crate::search::Solver;
use crate::text::Language;
use showing::{Refusal, Reply, Studio};

/// A request of more bytes than this is refused.
pub const LARGEST_REQUEST: usize = 4 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Words {},
    Read(bringing::Read),
    #[cfg(feature = "photo")]
    Picture(picture::Picture),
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
/// shares the solver's timeout, and its words are in the current [`Language`].
pub fn call(request: &str, solver: Solver) -> String {
    reply(request, solver, answer)
}

/// The first language that there is of a browser's, which have commas between.
pub fn language(locales: &str) -> Language {
    locales.split(',').find_map(Language::of_locale).unwrap_or_else(Language::english)
}

/// The static site fetches the picture reader when it is needed, in a module that holds no more.
#[cfg(all(feature = "photo", target_arch = "wasm32"))]
fn call_for_picture(request: &str, solver: Solver) -> String {
    #[derive(Deserialize)]
    struct Only {
        picture: picture::Picture,
    }
    reply(request, solver, |only: Only, studio| only.picture.answer(studio))
}

fn reply<R: DeserializeOwned>(
    request: &str,
    solver: Solver,
    answer: fn(R, &mut Studio) -> Reply,
) -> String {
    let mut studio = Studio { solver: solver.started(), gallery: Gallery::default() };
    let reply = match parse(request).and_then(|request| answer(request, &mut studio)) {
        Ok(answer) => json!({ "answer": answer, "shapes": studio.gallery.into_shapes() }),
        Err(refusal) => json!({ "error": refusal.0 }),
    };
    reply.to_string()
}

fn parse<R: DeserializeOwned>(request: &str) -> Result<R, Refusal> {
    if request.len() > LARGEST_REQUEST {
        return Err(say!("web-too-large").into());
    }
    serde_json::from_str(request)
        .map_err(|fault| say!("web-bad-request", fault = fault.to_string()).into())
}

fn answer(request: Request, studio: &mut Studio) -> Reply {
    match request {
        Request::Words {} => Ok(bringing::words()),
        Request::Read(it) => it.answer(studio),
        #[cfg(feature = "photo")]
        Request::Picture(it) => it.answer(studio),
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
