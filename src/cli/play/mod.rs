//! `whydoku play`

use crate::output::Output;
use crate::session::{Session, Status};

#[derive(clap::Args)]
pub struct PlayArgs {}

pub fn run(_: &PlayArgs, _: &Session, _: &mut Output) -> anyhow::Result<Status> {
    anyhow::bail!("`play` is not built yet")
}
