//! `whydoku play`
//!
//! The game and the tutor are the library's. [`app`] turns keys into moves and questions, [`work`]
//! answers those on other threads, and [`screen`] draws it all.

mod app;
mod args;
mod ascii;
mod board;
mod cell;
mod fit;
mod help;
mod keys;
mod message;
mod save;
mod screen;
mod start;
mod terminal;
#[cfg(test)]
mod tests;
mod work;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, io, iter, process, thread};

use anyhow::{Context, ensure};
use crossterm::event;
use whydoku::say;
use whydoku::tutor::Tutor;

use crate::output::{Output, interrupt};
use crate::recipe::WishArgs;
use crate::session::{Session, Status};
use crate::terminal::has_unicode;
use app::{App, Exit};
pub use args::PlayArgs;
use message::Message;
use terminal::FullScreen;
use work::Workers;

pub fn run(args: &PlayArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    ensure!(!session.json, say!("play-no-json"));
    ensure!(
        session.on_terminal && env::var_os("TERM").is_none_or(|term| term != "dumb"),
        say!("play-no-screen")
    );
    let wants_new = args.wish != WishArgs::default();
    let app =
        if wants_new { start::generate(args, session, out)? } else { Some(start::open(args)?) };
    let Some(mut app) = app else { return Ok(Status::Unknown) };
    app.record = args.record.record();
    let (sender, messages) = mpsc::channel();
    let signals = sender.clone();
    ctrlc::set_handler(move || drop(signals.send(Message::Signal)))?;
    #[cfg(unix)]
    watch_for_termination(sender.clone())?;
    let tutor = Tutor::new(args.techniques.explainer(session), session.solver, args.timeout);

    let ending = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut screen = FullScreen::enter().context(say!("play-no-keyboard"))?;
        read_keys(sender.clone()).with_context(|| say!("play-unreadable-keys"))?;
        let workers = Workers::new(tutor, sender);
        converse(&mut app, &mut screen, workers, &messages, session.style.color)
    }));
    if !matches!(ending, Ok(Ok(Exit::Chosen))) {
        app.save_file.rescue(app.tutorial.game().position());
    }
    app.record.iter().flat_map(|it| &it.warnings).try_for_each(|warning| out.warning(warning))?;
    if let Some(other) = app.save_file.passed_over() {
        out.note(say!("play-left-alone", other))?;
    }
    if let Some(path) = app.save_file.last_written() {
        out.note(say!("play-resume", path))?;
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
        app.tutorial.take_jobs().into_iter().for_each(|job| workers.start(job));
        screen.draw(|frame| {
            screen::draw(app, frame.buffer_mut(), has_color);
            if is_ascii {
                ascii::simplify(frame.buffer_mut());
            }
        })?;
        for message in iter::once(messages.recv()?).chain(messages.try_iter()) {
            match message {
                Message::Terminal(event) => {
                    app.handle(event.with_context(|| say!("play-unreadable-keys"))?)
                }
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
