//! A line on the terminal that shows long work to be alive, and makes way for everything else.

use std::cell::LazyCell;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use whydoku::diagnose::Part;
use whydoku::say;
use whydoku::text::label;

use super::shield::Shield;

/// Work that is over by then needs no reassurance.
const DELAY: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(200);
/// The prefix says how far the work is, and the bar's message has the rest of the line. The cursor
/// goes back to the start, or the terminal's echo of Ctrl-C would wrap and strand the line.
const WITH_BAR: &str = "{prefix} [{bar:30}] {wide_msg}\x1b[G";
const WITHOUT_BAR: &str = "{prefix} {wide_msg}\x1b[G";

pub struct Screen {
    /// The line, while it is drawn.
    bar: Option<ProgressBar>,
    /// Whether results have left the cursor in the middle of a line, which drawing would spoil.
    pub is_mid_line: bool,
    part: Option<Part>,
}

static SCREEN: Mutex<Screen> = Mutex::new(Screen { bar: None, is_mid_line: false, part: None });

fn screen() -> MutexGuard<'static, Screen> {
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Erases the line, and keeps it away for as long as the guard lives.
pub fn hide() -> MutexGuard<'static, Screen> {
    let mut screen = screen();
    if let Some(bar) = screen.bar.take() {
        bar.finish_and_clear();
    }
    screen
}

/// Has the line say which part of a report is being worked on.
pub fn announce(part: Part) {
    screen().part = Some(part);
}

fn describe(part: Part) -> &'static str {
    label(match part {
        Part::Count => "check-part-count",
        Part::SpareClues => "check-part-spare-clues",
        Part::Ambiguity => "check-part-ambiguity",
        Part::Clash => "check-part-clash",
        Part::Fixes => "check-part-fixes",
        Part::Level => "check-part-level",
    })
}

/// Shows the puzzles done and the time taken, until it is dropped.
pub struct Progress {
    done: Arc<AtomicUsize>,
    /// Dropping the sender stops the thread.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// `total` is asked for only once the work has proved long, and on another thread.
    pub fn start(total: impl FnOnce() -> Option<usize> + Send + 'static) -> Self {
        let done = Arc::new(AtomicUsize::new(0));
        // `-q` asks for silence, and `-v` writes lines of its own at any moment.
        let is_wanted = log::max_level() == log::Level::Warn && io::stderr().is_terminal();
        let spawn = || {
            let ((stop, stopped), done, started) = (mpsc::channel(), done.clone(), Instant::now());
            let paint = move || {
                let (mut wait, total) = (DELAY, LazyCell::new(total));
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    draw(done.load(Ordering::Relaxed), *total, started.elapsed());
                    wait = REFRESH;
                }
            };
            let _shield = Shield::new();
            Some((stop, thread::Builder::new().spawn(paint).ok()?))
        };
        let painter = is_wanted.then(spawn).flatten();
        Self { done, painter }
    }

    pub fn advance(&self, puzzles: usize) {
        self.done.fetch_add(puzzles, Ordering::Relaxed);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            let _ = painter.join();
            drop(hide());
        }
    }
}

fn draw(done: usize, total: Option<usize>, elapsed: Duration) {
    let seconds = elapsed.as_secs();
    let (template, prefix) = match (done, total) {
        (_, Some(total @ 2..)) => (WITH_BAR, say!("batch-working-done-of", seconds, done, total)),
        (0, _) => (WITHOUT_BAR, say!("batch-working", seconds)),
        _ => (WITHOUT_BAR, say!("batch-working-done", seconds, done)),
    };
    let mut screen = screen();
    if screen.is_mid_line {
        return;
    }
    let part = screen.part.map_or("", describe);
    let bar = screen.bar.get_or_insert_with(|| {
        let style = ProgressStyle::with_template(template).expect("the template is sound");
        let bar = total.map_or_else(ProgressBar::no_length, |total| ProgressBar::new(total as u64));
        bar.with_style(style.progress_chars("# ")).with_position(done as u64)
    });
    bar.set_message(part);
    bar.set_prefix(prefix);
    bar.set_position(done as u64);
}
