//! `whydoku learn`

use crate::output::Output;
use crate::session::{Session, Status};

#[derive(clap::Args)]
pub struct LearnArgs {}

pub fn run(_: &LearnArgs, _: &Session, _: &mut Output) -> anyhow::Result<Status> {
    anyhow::bail!("`learn` is not built yet")
}
