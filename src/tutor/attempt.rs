//! One learner's go at one drill.

use super::claim::Claim;
use super::drill::Drill;
use super::progress::Event;
use super::slide::Slide;
use super::tours;
use crate::deduce::Hint;
use crate::narration::Degree;
use crate::say;

/// A drill, with the answers and the help so far.
#[derive(Debug, Clone)]
pub struct Attempt {
    drill: Drill,
    is_named: bool,
    degree: Option<Degree>,
    has_missed: bool,
}

/// What the tutor makes of an answer, or of a call for help.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Response {
    /// It may be empty.
    pub remark: String,
    /// What to tell after that, and how much of it.
    pub shown: Option<(Hint, Degree)>,
    /// What goes in the learner's record.
    pub event: Event,
}

impl Response {
    /// Whether the whole step is out, which ends the drill.
    pub fn is_final(&self) -> bool {
        matches!(self.shown, Some((_, Degree::Full)))
    }

    /// What is shown, for a screen that has a board.
    pub fn slide(&self) -> Option<Slide> {
        let (hint, degree) = self.shown.as_ref()?;
        tours::hint(hint).into_iter().nth(*degree as usize)
    }
}

impl Attempt {
    /// Starts on a drill. Unless it `is_named`, the learner has to see which technique applies.
    pub fn new(drill: Drill, is_named: bool) -> Self {
        Self { drill, is_named, degree: None, has_missed: false }
    }

    /// The drill.
    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    /// Judges an answer. Any right instance counts, and so does a part of one.
    pub fn answer(&mut self, claims: &[Claim]) -> Response {
        match self.drill.judge(claims, self.is_named) {
            Ok(step) => Response {
                remark: say!("drill-right"),
                shown: Some((self.drill.hint_at(step), Degree::Full)),
                event: if self.has_missed || self.degree.is_some() {
                    Event::Right
                } else {
                    Event::RightAtOnce
                },
            },
            Err(remark) => {
                self.has_missed = true;
                Response { remark, shown: None, event: Event::Wrong }
            }
        }
    }

    /// Gives the next degree of help: where to look, what to look for, and then the step.
    pub fn help(&mut self) -> Response {
        self.tell(match self.degree {
            None => Degree::Nudge,
            Some(Degree::Nudge) => Degree::Pointer,
            Some(_) => Degree::Full,
        })
    }

    /// Shows the step.
    pub fn give_up(&mut self) -> Response {
        self.tell(Degree::Full)
    }

    fn tell(&mut self, degree: Degree) -> Response {
        self.degree = Some(degree);
        Response {
            remark: String::new(),
            shown: Some((self.drill.hint(), degree)),
            event: Event::Hint,
        }
    }
}
