//! Putting off the signals that end the program, so that none leaves a temporary file behind.

#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow, Signal};

/// While this lives, its thread takes no such signal, and a thread that it starts never does. If no
/// other thread takes it either, a signal waits, and then does what it would have done: under
/// `nohup`, nothing. So start under one any thread that may be running while a file is written.
#[must_use = "the shield ends when this is dropped"]
pub struct Shield {
    #[cfg(unix)]
    before: Option<SigSet>,
}

impl Shield {
    pub fn new() -> Self {
        Self {
            #[cfg(unix)]
            before: SigSet::from_iter([
                Signal::SIGINT,
                Signal::SIGTERM,
                Signal::SIGHUP,
                Signal::SIGQUIT,
            ])
            .thread_swap_mask(SigmaskHow::SIG_BLOCK)
            .ok(),
        }
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = self.before.map(|before| before.thread_set_mask());
    }
}
