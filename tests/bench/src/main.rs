//! Times whole processes, and prints Markdown tables. See docs/performance.md.
//!
//! Usage: whydoku-bench PUZZLE_FOLDER [release] [SECTION...]

mod check;
mod explain;
mod grade;
mod harness;
mod photo;
mod release;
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
    ("photo", photo::run),
];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (first, rest) =
        args.split_first().context("usage: PUZZLE_FOLDER [release] [SECTION...]")?;
    if first == yardstick::FLAG {
        return yardstick::run(rest);
    }
    let with_release = rest.first().is_some_and(|mode| mode == "release");
    let rest = &rest[usize::from(with_release)..];
    let names: Vec<&str> = SECTIONS.iter().map(|(name, _)| *name).collect();
    ensure!(rest.iter().all(|name| names.contains(&name.as_str())), "the sections are {names:?}");
    let bench = Bench::new(first.into(), with_release)?;
    for (name, section) in SECTIONS {
        if rest.is_empty() || rest.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            section(&bench)?;
            bench.release.iter().for_each(release::Release::print_table);
        }
    }
    Ok(())
}
