//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use log::LevelFilter;
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct FullScreen {
    /// Its own `drop` would panic if the terminal had hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
    log_level: LevelFilter,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let screen = Self { terminal, log_level: log::max_level() };
        // The message of a panic would be lost with the alternate screen, so that goes first.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        log::set_max_level(LevelFilter::Off);
        // `--color` has settled what is painted, so crossterm must not decide again.
        style::force_color_output(true);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Where pastes cannot be bracketed they arrive as keys, which the editor takes too.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(screen)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.terminal.draw(paint)?;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
        log::set_max_level(self.log_level);
    }
}

/// Each part is tried whatever became of the others: the terminal may be gone.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}
