//! Times whole processes, and prints Markdown tables. See docs/performance.md.
//!
//! Usage: whydoku-bench PUZZLE_FOLDER [SECTION...]

mod check;
mod explain;
mod grade;
mod harness;
mod search;
mod yardstick;

use anyhow::{Context, Result, ensure};

use harness::Bench;

type Section = fn(&Bench) -> Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("search", search::run),
    ("check", check::run),
    ("explain", explain::run),
    ("rate", grade::rate),
    ("generate", grade::generate),
];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (first, rest) = args.split_first().context("usage: PUZZLE_FOLDER [SECTION...]")?;
    if first == yardstick::FLAG {
        return yardstick::run(rest);
    }
    let names: Vec<&str> = SECTIONS.iter().map(|(name, _)| *name).collect();
    ensure!(rest.iter().all(|name| names.contains(&name.as_str())), "the sections are {names:?}");
    let bench = Bench::new(first.into())?;
    for (name, section) in SECTIONS {
        if rest.is_empty() || rest.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            section(&bench)?;
        }
    }
    Ok(())
}
