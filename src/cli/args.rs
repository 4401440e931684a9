//! Flags that several commands take.

use std::hash::{BuildHasher, RandomState};

use clap::Args;
use whydoku::Explainer;

use crate::session::Session;
use crate::values::{self, TechniqueList};

#[derive(Args)]
pub struct TechniqueArgs {
    /// Technique ids, families or levels, with commas between; -ID takes one out; `all` adds nested nets
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, value_parser = values::techniques(), hide_possible_values = true)]
    pub techniques: Option<TechniqueList>,
}

impl TechniqueArgs {
    pub fn explainer(&self, session: &Session) -> Explainer {
        let explainer = Explainer::new().with_solver(session.solver);
        let Some(list) = self.techniques else { return explainer };
        list.note_singles();
        explainer.with_techniques(list.set)
    }
}

/// A `--limit` flag's value, in which 0 means none.
pub fn limit(flag: Option<u64>, default: u64) -> u64 {
    match flag {
        None => default,
        Some(0) => u64::MAX,
        Some(limit) => limit,
    }
}

/// A `--seed` flag's value, or a new one that `-v` shows.
pub fn seed_or_random(flag: Option<u64>) -> u64 {
    let seed = flag.unwrap_or_else(|| RandomState::new().hash_one(()));
    log::info!("generating with --seed {seed}");
    seed
}
