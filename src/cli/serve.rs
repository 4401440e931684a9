//! `whydoku serve`

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use include_dir::{Dir, include_dir};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tokio::sync::Semaphore;
use whydoku::text::Screen;
use whydoku::{Language, Solver, say, web};

use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

const EXAMPLES: &str = "\
Examples:
  # Open the address that this prints
  whydoku serve
  # Start on a puzzle
  whydoku serve puzzle.txt
  # For the phones on your network
  whydoku serve --host 0.0.0.0 --port 8080";

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

/// For each call, unless `--timeout` says otherwise.
const PATIENCE: Duration = Duration::from_secs(20);
const MOST_CALLS_AT_ONCE: usize = 64;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ServeArgs {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8981)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets the whole network in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    #[arg(from_global)]
    timeout: Option<Duration>,
    #[command(flatten)]
    input: InputArgs,
}

struct Server {
    solver: Solver,
    /// What `--host` said.
    name: String,
    is_private: bool,
    calls: Arc<Semaphore>,
    /// The address within the app of the input's puzzle.
    opening: Option<String>,
    /// The page starts in this, in place of the browser's.
    language: Option<Language>,
}

pub fn run(args: &ServeArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let opening = (!args.input.inputs.is_empty()).then(|| opening(&args.input)).transpose()?;
    let listener = TcpListener::bind((args.host.trim_matches(['[', ']']), args.port));
    let listener = listener.with_context(|| {
        say!("serve-cannot-listen", host = args.host, port = args.port.to_string())
    })?;
    let address = listener.local_addr()?;
    let own = if address.ip().is_unspecified() {
        SocketAddr::from((Ipv4Addr::LOCALHOST, address.port()))
    } else {
        address
    };
    out.line(format_args!("http://{own}/"));
    out.flush()?;
    let is_private = address.ip().is_loopback();
    if !is_private {
        out.warning(say!("serve-is-public", address = address.to_string()))?;
    }
    out.note(say!("serve-how"))?;
    Screen::Browser.add_pointers();

    let solver = session.solver.with_threads(1).with_timeout(args.timeout.unwrap_or(PATIENCE));
    let calls = Arc::new(Semaphore::new(MOST_CALLS_AT_ONCE));
    let server = Arc::new(Server {
        solver,
        name: args.host.to_lowercase(),
        is_private,
        calls,
        opening,
        language: session.language,
    });
    let routes = Router::new()
        .route("/call", post(call))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(web::LARGEST_REQUEST))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_stack_size(8 << 20)
        .build()?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
    })?;
    Ok(Status::Done)
}

fn opening(input: &InputArgs) -> anyhow::Result<String> {
    let entry = input.open()?.next().context(say!("serve-no-puzzle"))??;
    let json = whydoku::text::json(&whydoku::format::to_json(&entry.position))?;
    Ok(format!("#/open/{}", utf8_percent_encode(&json, NON_ALPHANUMERIC)))
}

impl Server {
    /// A page elsewhere can send requests here, under its own origin or under a name of its own
    /// that it points at this machine. It cannot forge a bare address.
    fn trusts(&self, headers: &HeaderMap) -> bool {
        let text =
            |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
        let Some(host) = text(header::HOST) else { return false };
        let authority =
            host.parse::<axum::http::uri::Authority>().ok().filter(|_| !host.contains('@'));
        let name = authority
            .map(|it| it.host().trim_matches(['[', ']']).to_lowercase())
            .unwrap_or_default();
        let is_own_address =
            name.parse::<IpAddr>().is_ok_and(|it| it.is_loopback() || !self.is_private);
        (is_own_address || name == "localhost" || name == self.name)
            && text(header::ORIGIN)
                .is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
    }
}

async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    if !server.trusts(request.headers()) {
        return (StatusCode::FORBIDDEN, say!("serve-foreign")).into_response();
    }
    // The page states the rest of its policy itself, so that a static copy has it too.
    let headers = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

/// The query is the languages to answer in.
async fn call(State(server): State<Arc<Server>>, uri: Uri, body: Bytes) -> Response {
    let Ok(permit) = server.calls.clone().try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, say!("serve-busy")).into_response();
    };
    // The permit goes with the work, which runs on even if the caller leaves.
    let answer = move || web::call(&String::from_utf8_lossy(&body), server.solver);
    let work = move || (web::language(uri.query().unwrap_or_default()).speak(answer), permit).0;
    match tokio::task::spawn_blocking(work).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn file(State(server): State<Arc<Server>>, uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/'))
        .filter(|it| !it.is_empty())
        .unwrap_or("index.html");
    let Some(text) = PAGE.get_file(name).and_then(|file| file.contents_utf8()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/manifest+json",
    };
    let settings = [
        ("data-opening", server.opening.as_deref()),
        ("data-language", server.language.map(Language::code)),
    ];
    let text = settings.iter().fold(text.to_owned(), |text, (attribute, value)| match value {
        Some(value) if name == "index.html" => {
            text.replace(attribute, &format!("{attribute}=\"{value}\""))
        }
        _ => text,
    });
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}
