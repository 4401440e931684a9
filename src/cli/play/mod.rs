//! `whydoku play`
//!
//! [`app`] turns keys into changes of the [`game`] and into [`work`] for other threads, whose
//! answers are [`slide`]s. [`screen`] draws it all. Only this file touches the [`terminal`].

mod app;
mod ascii;
mod board;
mod cell;
mod game;
mod help;
mod keys;
mod layout;
mod save;
mod screen;
mod slide;
mod start;
mod terminal;
#[cfg(test)]
mod tests;
mod verdict;
mod work;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, io, iter, process, thread};

use anyhow::{Context, ensure};
use clap::Args;
use crossterm::event::{self, Event};

use crate::args::TechniqueArgs;
use crate::input::{GivensArgs, InputArgs};
use crate::output::{Output, interrupt};
use crate::session::{Session, Status};
use crate::terminal::has_unicode;
use crate::values;
use app::{App, Exit};
use terminal::FullScreen;
use work::{Answer, Tutor, Workers};

const EXAMPLES: &str = "\
Examples:
  # Type in a puzzle, then solve it
  whydoku play
  # Solve this one, and keep the game
  whydoku play puzzle.txt --save game.json
  # Resume it
  whydoku play game.json
  # Type in a 6x6
  whydoku play --edit --size 6

Press ? in the game for the keys.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayArgs {
    /// Start in the editor, which says as you type whether the puzzle has one solution
    #[arg(long)]
    edit: bool,
    /// Where to save; with no input, resume this file if it exists [default: a new file]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The side of the empty grid to type into [default: 9, or what other flags imply]
    #[arg(long, value_name = "N", conflicts_with = "inputs", value_parser = values::size())]
    size: Option<usize>,
    #[arg(from_global)]
    timeout: Option<Duration>,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    givens: GivensArgs,
    #[command(flatten)]
    input: InputArgs,
}

/// Anything that wakes the screen.
enum Message {
    Terminal(io::Result<Event>),
    Answer(Answer),
    Signal,
    Panic,
}

pub fn run(args: &PlayArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    ensure!(!session.json, "`play` prints no JSON; --save FILE keeps the game as JSON");
    ensure!(
        session.on_terminal && env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "`play` needs a terminal to draw on; `hint` and `explain` work without one"
    );
    let mut app = start::open(args)?;
    let (sender, messages) = mpsc::channel();
    let signals = sender.clone();
    ctrlc::set_handler(move || drop(signals.send(Message::Signal)))?;
    #[cfg(unix)]
    watch_for_termination(sender.clone())?;
    let tutor = Tutor::new(args.techniques.explainer(session), session.solver, args.timeout);

    let ending = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut screen = FullScreen::enter().context("`play` needs a terminal to read keys")?;
        read_keys(sender.clone()).context("cannot read the keys")?;
        let workers = Workers::new(tutor, sender);
        converse(&mut app, &mut screen, workers, &messages, session.style.color)
    }));
    if !matches!(ending, Ok(Ok(Exit::Chosen))) {
        app.save_file.rescue(app.game.position());
    }
    if let Some(path) = app.save_file.last_written() {
        out.note(format!("the game is saved; resume it with: whydoku play {path}"))?;
    }
    match ending.unwrap_or_else(|panic| panic::resume_unwind(panic))? {
        Exit::Chosen => Ok(Status::Done),
        Exit::Interrupted => process::exit(interrupt::EXIT_STATUS),
    }
}

/// Reads on a thread of its own, because a read from a terminal that has hung up never returns.
fn read_keys(sender: Sender<Message>) -> io::Result<()> {
    // This starts the watch on the window's size, which must come before the first picture.
    event::poll(Duration::ZERO)?;
    thread::spawn(move || while sender.send(Message::Terminal(event::read())).is_ok() {});
    Ok(())
}

fn converse(
    app: &mut App,
    screen: &mut FullScreen,
    mut workers: Workers,
    messages: &Receiver<Message>,
    has_color: bool,
) -> anyhow::Result<Exit> {
    let is_ascii = !has_unicode();
    loop {
        app.take_jobs().into_iter().for_each(|job| workers.start(job));
        screen.draw(|frame| {
            screen::draw(app, frame.buffer_mut(), has_color);
            if is_ascii {
                ascii::simplify(frame.buffer_mut());
            }
        })?;
        for message in iter::once(messages.recv()?).chain(messages.try_iter()) {
            match message {
                Message::Terminal(event) => app.handle(event.context("cannot read the keys")?),
                Message::Answer(answer) => app.receive(answer),
                Message::Signal => return Ok(Exit::Interrupted),
                Message::Panic => panic::resume_unwind(Box::new("a worker panicked")),
            }
            if let Some(exit) = app.exit {
                return Ok(exit);
            }
        }
    }
}

/// Only the tutor catches these. Other commands have nothing to save, and must obey `nohup`.
#[cfg(unix)]
fn watch_for_termination(sender: mpsc::Sender<Message>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP])?;
    std::thread::spawn(move || signals.forever().all(|_| sender.send(Message::Signal).is_ok()));
    Ok(())
}
