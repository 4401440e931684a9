//! What wakes the screen.

use std::io;

use crossterm::event::Event;
use whydoku::tutor::Answer;

pub enum Message {
    Terminal(io::Result<Event>),
    Answer(Answer),
    Signal,
    Panic,
}
