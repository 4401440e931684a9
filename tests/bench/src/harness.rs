//! Building the product, preparing inputs, and timing processes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::release::Release;

/// A race has at least this many rounds, and goes on for at least this long.
const ROUNDS: usize = 7;
const LEAST_TIME: Duration = Duration::from_secs(1);

pub struct Bench {
    puzzles: PathBuf,
    binary: PathBuf,
    scratch: TempDir,
    /// If it is set, each command that is timed is also timed beside the release.
    pub release: Option<Release>,
}

/// A file with one puzzle a line.
pub struct Input {
    pub path: PathBuf,
    pub puzzles: usize,
}

/// The median time of a command, and what it printed.
pub struct Timing {
    pub seconds: f64,
    pub output: String,
}

impl Bench {
    /// Builds the product just as `cargo install` would.
    pub fn new(puzzles: PathBuf, with_release: bool) -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let target = root.join("target");
        let mut build = Command::new(env!("CARGO"));
        build
            .args(["build", "--release", "--quiet", "--target-dir"])
            .arg(&target)
            .current_dir(&root);
        ensure!(build.status()?.success(), "the product did not build");
        let binary = target.join("release/whydoku");
        let release = with_release.then(|| Release::new(&root)).transpose()?;
        Ok(Self { puzzles, binary, scratch: TempDir::new()?, release })
    }

    pub fn whydoku(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(args);
        command
    }

    pub fn yardstick(&self, args: &[&str]) -> Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(crate::yardstick::FLAG).args(args);
        Ok(command)
    }

    /// A puzzle set, repeated so that start-up does not count.
    pub fn input(&self, name: &str, copies: usize) -> Result<Input> {
        let source = self.puzzles.join(name);
        let text = fs::read_to_string(&source).with_context(|| format!("{}", source.display()))?;
        let path = self.scratch.path().join(name);
        fs::write(&path, text.repeat(copies))?;
        Ok(Input { path, puzzles: text.lines().count() * copies })
    }

    /// The photos are kept beside the puzzle sets.
    pub fn photo(&self, name: &str) -> PathBuf {
        self.puzzles.join("../photos").join(name)
    }

    /// Runs the commands in alternation, so that they share whatever else the machine is doing.
    pub fn race(&self, commands: &mut [Command]) -> Result<Vec<Timing>> {
        commands.iter().try_for_each(|command| self.beside_release(command))?;
        let sink = |index: usize| self.scratch.path().join(format!("output-{index}"));
        let mut times = vec![Vec::new(); commands.len()];
        let race_started = Instant::now();
        while times[0].len() < ROUNDS || race_started.elapsed() < LEAST_TIME {
            for (index, command) in commands.iter_mut().enumerate() {
                // Writing over the last round's file would wait for the disk.
                let _ = fs::remove_file(sink(index));
                command
                    .stdin(Stdio::null())
                    .stdout(File::create(sink(index))?)
                    .stderr(Stdio::null());
                let started = Instant::now();
                let status = command.status()?;
                times[index].push(started.elapsed().as_secs_f64());
                // Status 1 is an answer too: "not unique".
                ensure!(matches!(status.code(), Some(0 | 1)), "{command:?} ended with {status}");
            }
        }
        let timing = |(index, mut times): (usize, Vec<f64>)| {
            times.sort_by(f64::total_cmp);
            Ok(Timing { seconds: times[times.len() / 2], output: fs::read_to_string(sink(index))? })
        };
        times.into_iter().enumerate().map(timing).collect()
    }

    /// Times one run of a command that is too slow to repeat. It must end with this status.
    pub fn time_once(&self, command: &mut Command, status: i32) -> Result<Timing> {
        self.beside_release(command)?;
        let started = Instant::now();
        let run = command.stdin(Stdio::null()).stderr(Stdio::null()).output()?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(run.status.code() == Some(status), "{command:?} ended with {}", run.status);
        Ok(Timing { seconds, output: String::from_utf8(run.stdout)? })
    }

    fn beside_release(&self, command: &Command) -> Result<()> {
        let release = self.release.as_ref().filter(|_| command.get_program() == self.binary);
        release.map_or(Ok(()), |release| release.race(command, &self.scratch.path().join("output")))
    }
}

/// Only Linux says.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
