//! What a learner has practised, and what they should practise next.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

use crate::say;
use crate::text::and;
use crate::trace::{Level, Technique};

const FORMAT: u64 = 1;
const DAY: u64 = 24 * 60 * 60;
/// A technique is learnt once so many drills in a row are right at once.
const STREAK_TO_LEARN: u32 = 3;
/// The wait before a review doubles with each such drill, up to 64 days.
const MOST_DOUBLINGS: u32 = 6;

/// A learner's record. Times are seconds since 1970, and come from the caller.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    format: u64,
    /// By id, so that the techniques of a newer whydoku are kept.
    techniques: BTreeMap<String, Score>,
}

/// How one technique has gone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Answers given.
    pub tries: u32,
    /// Right answers.
    pub successes: u32,
    /// Hints taken, in drills and in games.
    pub hints: u32,
    /// The latest drills that were all right at once.
    pub streak: u32,
    /// When any of those last happened.
    pub last: u64,
}

/// Something that goes in the record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// A first answer, with no help, was right.
    RightAtOnce,
    /// A later answer was right.
    Right,
    /// An answer was wrong.
    Wrong,
    /// A hint was taken.
    Hint,
}

/// Where a technique stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    /// The last time, it was missed or took a hint.
    Missed,
    /// It has not been seen for long.
    Due,
    /// It is on its way.
    Learning,
    /// It needs nothing for now.
    Learnt,
}

/// Why a record cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRecord {
    /// A later whydoku wrote it, in this format.
    #[error("{}", say!("progress-newer", format = .0))]
    Newer(u64),
    /// It is no record, for this reason.
    #[error("{}", say!("progress-damaged", fault = .0))]
    Damaged(String),
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: FORMAT, techniques: BTreeMap::new() }
    }
}

impl Score {
    /// Where it stands at this time.
    pub fn standing(&self, now: u64) -> Standing {
        match self.streak {
            0 => Standing::Missed,
            streak if self.days_ago(now) >= 1 << streak.min(MOST_DOUBLINGS) => Standing::Due,
            1..STREAK_TO_LEARN => Standing::Learning,
            _ => Standing::Learnt,
        }
    }

    /// The whole days since it was last seen.
    pub fn days_ago(&self, now: u64) -> u64 {
        now.saturating_sub(self.last) / DAY
    }
}

impl Standing {
    /// In a word or two.
    pub fn title(self) -> String {
        match self {
            Self::Missed => say!("progress-missed"),
            Self::Due => say!("progress-due"),
            Self::Learning => say!("progress-learning"),
            Self::Learnt => say!("progress-learnt"),
        }
    }
}

impl Progress {
    /// Reads the JSON that serializing a record gives.
    pub fn read(bytes: &[u8]) -> Result<Self, BadRecord> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let damaged = |fault: serde_json::Error| BadRecord::Damaged(fault.to_string());
        match serde_json::from_slice(bytes).map_err(damaged)? {
            Version { format } if format > FORMAT => Err(BadRecord::Newer(format)),
            _ => serde_json::from_slice(bytes).map_err(damaged),
        }
    }

    /// Adds one event.
    pub fn note(&mut self, technique: Technique, event: Event, now: u64) {
        let score = self.techniques.entry(technique.id().to_owned()).or_default();
        let count = |so_far: u32, is_one: bool| so_far.saturating_add(is_one.into());
        *score = Score {
            tries: count(score.tries, event != Event::Hint),
            successes: count(score.successes, matches!(event, Event::RightAtOnce | Event::Right)),
            hints: count(score.hints, event == Event::Hint),
            streak: if event == Event::RightAtOnce { count(score.streak, true) } else { 0 },
            last: now,
        };
    }

    /// The techniques that have been met, easiest first.
    pub fn scores(&self) -> impl Iterator<Item = (Technique, Score)> {
        Technique::ALL.iter().filter_map(|&it| Some((it, *self.techniques.get(it.id())?)))
    }

    /// What to go back to: first what was missed, and then what has not been seen for long.
    pub fn to_review(&self, now: u64) -> Vec<Technique> {
        let due = self.scores().filter(|(_, score)| score.standing(now) <= Standing::Due);
        due.sorted_by_key(|(_, score)| (score.standing(now), score.last)).map(|it| it.0).collect()
    }

    /// The easiest technique of the classic game that is not yet learnt, from the highest level at
    /// which one is.
    pub fn next(&self) -> Option<Technique> {
        let learnt =
            self.scores().filter(|it| it.1.streak >= STREAK_TO_LEARN).map(|it| it.0).collect_vec();
        let level = learnt.iter().filter(|it| it.is_classic()).map(|it| it.level()).max();
        let mut classic = Technique::ALL.iter().copied().filter(|it| it.is_classic());
        classic.find(|it| Some(it.level()) >= level && !learnt.contains(it))
    }

    /// What to practise now: the first to review, or else the next to learn.
    pub fn suggestion(&self, now: u64) -> Option<Technique> {
        self.to_review(now).first().copied().or(self.next())
    }

    /// What to go back to and what to learn next, in sentences.
    pub fn advice(&self, now: u64) -> Vec<String> {
        let review = and(self.to_review(now).iter().map(|it| it.name()));
        let review = (!review.is_empty()).then(|| say!("progress-review", techniques = review));
        let next = match self.next() {
            Some(next) => say!("progress-next", technique = next.name()),
            None => say!("progress-all-learnt"),
        };
        review.into_iter().chain([next]).collect()
    }

    /// An endless mix for drills. Every other one is to be reviewed, until none is left; the rest
    /// go as far as the next to learn, and at least through the medium level.
    pub fn mix(&self, now: u64, seed: u64) -> impl Iterator<Item = Technique> + use<> {
        let next = self.next();
        let is_in_reach = |it: &Technique| {
            it.is_classic() && (it.level() <= Level::Medium || next.is_none_or(|next| *it <= next))
        };
        let pool = Technique::ALL.iter().copied().filter(is_in_reach).collect();
        self.to_review(now).into_iter().interleave(mixed(pool, seed))
    }
}

/// These techniques without end, each once before any comes again.
pub fn mixed(mut pool: Vec<Technique>, seed: u64) -> impl Iterator<Item = Technique> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let round = move || {
        pool.shuffle(&mut rng);
        (!pool.is_empty()).then(|| pool.clone())
    };
    std::iter::from_fn(round).flatten()
}
