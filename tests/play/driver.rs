//! A program in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(120);

pub struct Driver {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
}

impl Driver {
    /// Runs `whydoku play` in `folder`.
    pub fn play(folder: &Path, args: &[&str]) -> Self {
        Self::spawn(folder, &[&[env!("CARGO_BIN_EXE_whydoku"), "play"], args].concat())
    }

    pub fn spawn(folder: &Path, argv: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
        command.cwd(folder);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env("WHYDOKU_HOME", folder.join("home"));
        [
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "RUST_LOG",
            "RUST_BACKTRACE",
            "LANGUAGE",
            "WHYDOKU_LANG",
            "WHYDOKU_PROGRESS",
        ]
        .into_iter()
        .for_each(|it| command.env_remove(it));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self { child, master: pair.master, keyboard, output, parser, modes_at_start }
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Takes in more output. Returns false once the program has closed the terminal.
    #[track_caller]
    fn read(&mut self, started: Instant, awaited: &str) -> bool {
        match self.output.recv_timeout(DEADLINE.saturating_sub(started.elapsed())) {
            Ok(bytes) => self.parser.process(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(_) => panic!("still waiting for {awaited:?} at\n{}", self.screen().contents()),
        }
        true
    }

    /// Takes in more output, if any comes in time.
    #[allow(dead_code, reason = "only the suite `snapshots` uses it")]
    pub fn draws_within(&mut self, wait: Duration) -> bool {
        self.output.recv_timeout(wait).map(|bytes| self.parser.process(&bytes)).is_ok()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        while !self.screen().contents().contains(text) {
            assert!(self.read(started, text), "no {text:?} in\n{}", self.screen().contents());
        }
        self
    }

    /// Waits for the program to end, checks that the terminal is as it was, and gives the status.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        let started = Instant::now();
        while self.read(started, "the end") {}
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes_at_start);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
