//! `whydoku print`

use crate::output::Output;
use crate::session::{Session, Status};

#[derive(clap::Args)]
pub struct PrintArgs {}

pub fn run(_: &PrintArgs, _: &Session, _: &mut Output) -> anyhow::Result<Status> {
    anyhow::bail!("`print` is not built yet")
}
