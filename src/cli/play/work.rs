//! The slow questions, answered on other threads so that the screen never waits.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

use whydoku::tutor::{Job, Task, Tutor};

use super::message::Message;

/// A thread for each kind of task, so that a quick one never queues behind a slow one.
pub struct Workers {
    tutor: Tutor,
    answers: Sender<Message>,
    queues: HashMap<Discriminant<Task>, Sender<Job>>,
}

impl Workers {
    pub fn new(tutor: Tutor, answers: Sender<Message>) -> Self {
        Self { tutor, answers, queues: HashMap::new() }
    }

    pub fn start(&mut self, job: Job) {
        let queue = self.queues.entry(discriminant(&job.task)).or_insert_with(|| {
            let (tutor, answers) = (self.tutor.clone(), self.answers.clone());
            let (queue, jobs) = mpsc::channel();
            thread::spawn(move || {
                for job in &jobs {
                    let latest = jobs.try_iter().last().unwrap_or(job);
                    let answer = panic::catch_unwind(AssertUnwindSafe(|| tutor.answer(latest)));
                    answers.send(answer.map_or(Message::Panic, Message::Answer)).ok();
                }
            });
            queue
        });
        queue.send(job).expect("a worker outlives its queue");
    }
}
