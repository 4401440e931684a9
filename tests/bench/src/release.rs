//! This code beside the last release, a command at a time.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// A quick command is run for this long, and a slow one for the fewest rounds.
const LEAST_TIME: Duration = Duration::from_secs(2);
const FEWEST_ROUNDS: usize = 5;

/// The most that this code may take, as a multiple of the release's time.
const ALLOWED: f64 = 1.05;
/// `explain` also verifies its steps.
const ALLOWED_TO_EXPLAIN: f64 = 1.2;

/// The characters of a puzzle that name it in a row.
const LONGEST_WORD: usize = 27;

pub struct Release {
    binary: PathBuf,
    rows: RefCell<Vec<String>>,
}

impl Release {
    pub fn new(root: &Path) -> Result<Self> {
        let built = Command::new(root.join(".ci/release"))
            .arg("binary")
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(built.status.success(), "the release did not build");
        Ok(Self { binary: str::from_utf8(&built.stdout)?.trim().into(), rows: RefCell::default() })
    }

    /// Adds a row for a command that reads no standard input. Its output goes to `sink`.
    pub fn race(&self, command: &Command, sink: &Path) -> Result<()> {
        let mut first_status = None;
        self.race_by(&describe(command), command, |command| {
            // Writing over the last round's file would wait for the disk.
            let _ = fs::remove_file(sink);
            command.stdin(Stdio::null()).stdout(File::create(sink)?).stderr(Stdio::null());
            let started = Instant::now();
            let status = command.status()?;
            let seconds = started.elapsed().as_secs_f64();
            ensure!(
                status == *first_status.get_or_insert(status),
                "{command:?} ended with {status}"
            );
            Ok(seconds)
        })
    }

    /// Adds a row for a command, of which `time` gives the seconds for one run.
    pub fn race_by(
        &self,
        work: &str,
        command: &Command,
        mut time: impl FnMut(&mut Command) -> Result<f64>,
    ) -> Result<()> {
        let programs = [self.binary.as_os_str(), command.get_program()];
        let (mut rounds, started) = (Vec::new(), Instant::now());
        while rounds.len() < FEWEST_ROUNDS || started.elapsed() < LEAST_TIME {
            // They take turns to go first.
            let (mut seconds, first) = ([0.0; 2], rounds.len() % 2);
            for side in [first, 1 - first] {
                seconds[side] = time(&mut with_program(command, programs[side]))?;
            }
            rounds.push(seconds);
        }
        let [old, new] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])) * 1e3);
        // The two runs of a round meet the same load, which a ratio of medians would not use.
        let ratio = median(rounds.iter().map(|[old, new]| new / old));
        let explains = command.get_args().next().is_some_and(|job| job == "explain");
        let allowed = if explains { ALLOWED_TO_EXPLAIN } else { ALLOWED };
        let mark = if ratio > allowed { ", **slower**" } else { "" };
        let row = format!("| {work} | {old:.1} ms | {new:.1} ms | {ratio:.3}{mark} |");
        self.rows.borrow_mut().push(row);
        Ok(())
    }

    /// Prints the rows that have been added since the last table.
    pub fn print_table(&self) {
        println!("\n| Work | The release | This code | Ratio |\n| --- | --- | --- | --- |");
        self.rows.take().iter().for_each(|row| println!("{row}"));
    }
}

fn settings(command: &Command) -> impl Iterator<Item = (&OsStr, &OsStr)> {
    command.get_envs().filter_map(|(name, value)| Some((name, value?)))
}

fn with_program(command: &Command, program: &OsStr) -> Command {
    let mut copy = Command::new(program);
    copy.args(command.get_args()).envs(settings(command));
    copy
}

/// The command line, with its paths and puzzles cut short.
fn describe(command: &Command) -> String {
    let short = |word: &OsStr| {
        let name = Path::new(word).file_name().unwrap_or(word).to_string_lossy();
        name.chars().take(LONGEST_WORD).collect()
    };
    let settings =
        settings(command).map(|(name, value)| format!("{}={}", name.display(), value.display()));
    format!("`{}`", settings.chain(command.get_args().map(short)).collect::<Vec<_>>().join(" "))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
