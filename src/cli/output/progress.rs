//! A line on the terminal that shows long work to be alive, and makes way for everything else.

use std::cell::LazyCell;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Work that is over by then needs no reassurance.
const DELAY: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(200);
const BAR_WIDTH: usize = 30;
const ERASE_REST_OF_LINE: &str = "\x1b[K";

pub struct Screen {
    is_drawn: bool,
    /// Whether results have left the cursor in the middle of a line, which drawing would spoil.
    pub is_mid_line: bool,
}

static SCREEN: Mutex<Screen> = Mutex::new(Screen { is_drawn: false, is_mid_line: false });

fn screen() -> MutexGuard<'static, Screen> {
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Erases the line, and keeps it away for as long as the guard lives.
pub fn hide() -> MutexGuard<'static, Screen> {
    let mut screen = screen();
    if std::mem::take(&mut screen.is_drawn) {
        let _ = io::stderr().write_all(ERASE_REST_OF_LINE.as_bytes());
    }
    screen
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
        let is_wanted = log::max_level() == log::Level::Warn
            && io::stderr().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let spawn = || {
            let ((stop, stopped), done, started) = (mpsc::channel(), done.clone(), Instant::now());
            let paint = move || {
                let (mut wait, total) = (DELAY, LazyCell::new(total));
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    draw(done.load(Ordering::Relaxed), *total, started.elapsed());
                    wait = REFRESH;
                }
            };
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
    let mut line = match (done, total) {
        (_, Some(total @ 2..)) => {
            let bar = "#".repeat(BAR_WIDTH * done.min(total) / total);
            format!("working: {seconds} s, {done} of {total} puzzles done [{bar:BAR_WIDTH$}]")
        }
        (0, _) => format!("working: {seconds} s"),
        (1, _) => format!("working: {seconds} s, 1 puzzle done"),
        _ => format!("working: {seconds} s, {done} puzzles done"),
    };
    // A line that wrapped could not be erased.
    if let Some(columns) = crate::terminal::columns(io::stderr()) {
        line.truncate(columns - 1);
    }
    let mut screen = screen();
    if !screen.is_mid_line {
        screen.is_drawn = true;
        let _ = io::stderr().write_all(format!("{line}{ERASE_REST_OF_LINE}\r").as_bytes());
    }
}
