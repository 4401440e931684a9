//! The help that a game has taken, and what is said of it at the end.

use std::time::Duration;

use itertools::Itertools;

use super::jobs::Task;
use super::slide::Slide;
use crate::say;
use crate::text::and;
use crate::trace::Technique;

/// What the tutor has done for a player.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The hardest technique of each hint.
    pub hints: Vec<Technique>,
    /// The times that the tutor found a mistake.
    pub mistakes: usize,
    /// The times that it took steps for the player, or showed the rest of the solve.
    pub shortcuts: usize,
}

impl Summary {
    /// Counts the slides that answer a question.
    pub(crate) fn count(&mut self, task: Task, slides: &[Slide]) {
        let has_mistakes = slides.iter().any(|slide| slide.mends);
        let goes_ahead = matches!(task, Task::Know(_))
            && slides.iter().any(|it| it.outcome.is_some() && !it.mends);
        self.hints.extend(slides.first().and_then(|first| first.teaches));
        self.mistakes += usize::from(has_mistakes);
        self.shortcuts += usize::from(goes_ahead || task == Task::Explain);
    }

    /// A few sentences on a game that took this long.
    pub fn sentences(&self, time: Duration) -> Vec<String> {
        let (count, techniques) =
            (self.hints.len(), and(self.hints.iter().sorted().dedup().map(|it| it.name())));
        let mut told = vec![say!("tutor-took", minutes = (time.as_secs() + 30) / 60)];
        told.extend((*self == Self::default()).then(|| say!("tutor-unaided")));
        told.extend((count > 0).then(|| say!("tutor-hints-taken", count, techniques)));
        told.extend(
            (self.mistakes > 0).then(|| say!("tutor-mistakes-found", count = self.mistakes)),
        );
        told.extend((self.shortcuts > 0).then(|| say!("tutor-shortcuts", count = self.shortcuts)));
        let weakest = self.hints.iter().max();
        told.extend(weakest.map(|it| say!("tutor-worth-practice", technique = it.name())));
        told
    }
}
