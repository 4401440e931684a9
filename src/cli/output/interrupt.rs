//! Ctrl-C, which ends the program between lines and never while a file is half replaced.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use super::progress;
use super::shield::Shield;

/// What a shell reports for a program that Ctrl-C has ended.
pub const EXIT_STATUS: i32 = 130;

struct State {
    holds: usize,
    is_pressed: bool,
    /// What standard output lacks to be whole, but for the last line break.
    ending: Option<&'static str>,
}

static STATE: Mutex<State> = Mutex::new(State { holds: 0, is_pressed: false, ending: None });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts to handle Ctrl-C. Until then nothing has been written, so its default does no harm.
pub fn watch() {
    static INSTALL: Once = Once::new();
    let on_press = || {
        let mut state = state();
        // A second press is for when a hold is stuck, on a reader that has stopped, say.
        if std::mem::replace(&mut state.is_pressed, true) {
            std::process::exit(EXIT_STATUS);
        }
        exit_if_due(&state);
    };
    INSTALL.call_once(|| {
        let _shield = Shield::new();
        if let Err(error) = ctrlc::set_handler(on_press) {
            log::debug!("Ctrl-C keeps its default action: {error}");
        }
        // Past a limit on file size, a write then fails and is cleared up, as on a full disk.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    });
}

/// The caller keeps the state locked, so that no new hold can begin.
fn exit_if_due(state: &State) {
    if state.is_pressed && state.holds == 0 {
        let _hidden = progress::hide();
        if let Some(rest) = state.ending {
            // There is no one left to tell of a failure.
            let _ = writeln!(io::stdout(), "{rest}");
        }
        std::process::exit(EXIT_STATUS);
    }
}

/// While this lives, Ctrl-C does not end the program: the last hold to go does.
///
/// Take one to replace a file, or to write something that must not be cut.
#[must_use = "the hold ends when this is dropped"]
pub struct Hold(());

impl Hold {
    pub fn new() -> Self {
        watch();
        state().holds += 1;
        Self(())
    }

    pub(super) fn set_ending(&self, rest: Option<&'static str>) {
        state().ending = rest;
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut state = state();
        state.holds -= 1;
        exit_if_due(&state);
    }
}
