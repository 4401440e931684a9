//! The file that holds a learner's progress.

use std::env;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, bail};
use clap::Args;
use etcetera::BaseStrategy;
use whydoku::say;
use whydoku::trace::Technique;
use whydoku::tutor::{BadRecord, Event, Progress};

use crate::files;

#[derive(Args)]
pub struct RecordArgs {
    /// Keep no record of progress; WHYDOKU_PROGRESS=off does the same
    #[arg(long)]
    no_progress: bool,
}

pub struct Record {
    pub path: PathBuf,
    /// What the learner has to be told about the file.
    pub warnings: Vec<String>,
}

impl RecordArgs {
    /// The record, unless it is turned off.
    pub fn record(&self) -> Option<Record> {
        Record::locate().ok().filter(|_| !self.no_progress && !is_off())
    }
}

pub fn is_off() -> bool {
    env::var("WHYDOKU_PROGRESS")
        .is_ok_and(|it| ["off", "0", "no", "false"].contains(&&*it.to_lowercase()))
}

pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

impl Record {
    pub fn locate() -> anyhow::Result<Self> {
        let folder = match env::var_os("WHYDOKU_HOME").filter(|it| !it.is_empty()) {
            Some(home) => PathBuf::from(home),
            None => {
                let strategy = etcetera::base_strategy::choose_native_strategy();
                strategy.context(say!("progress-no-home"))?.data_dir().join("whydoku")
            }
        };
        Ok(Self { path: folder.join("progress.json"), warnings: Vec::new() })
    }

    /// The file is only ever replaced whole, so a sound one is read without the lock.
    pub fn read(&mut self) -> anyhow::Result<Progress> {
        match self.parse()? {
            Ok(progress) => Ok(progress),
            Err(_) => self.lock().and_then(|_lock| self.read_or_set_aside()),
        }
    }

    /// Adds an event to the file as it is now. A failure is a warning, since the lesson can go on.
    pub fn note(&mut self, technique: Technique, event: Event) {
        let noted = self.lock().and_then(|_lock| {
            let mut progress = self.read_or_set_aside()?;
            progress.note(technique, event, now());
            files::replace_own(
                &self.path,
                (serde_json::to_string_pretty(&progress)? + "\n").as_bytes(),
            )
        });
        let warning =
            noted.err().map(|error| say!("progress-not-kept", error = format!("{error:#}")));
        self.warnings.extend(warning.filter(|it| !self.warnings.contains(it)));
    }

    /// Other programs wait until the file that this gives is dropped.
    fn lock(&self) -> anyhow::Result<File> {
        let lock = || {
            fs::create_dir_all(self.path.parent().unwrap_or(Path::new(".")))?;
            let file = File::create(self.path.with_extension("lock"))?;
            file.lock().map(|()| file)
        };
        lock().with_context(|| say!("file-cannot-write", file = files::name(&self.path)))
    }

    fn parse(&self) -> anyhow::Result<Result<Progress, BadRecord>> {
        match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Ok(Progress::default())),
            bytes => {
                let bytes = bytes
                    .with_context(|| say!("file-cannot-read", file = files::name(&self.path)))?;
                // Some editors put a byte order mark first.
                Ok(Progress::read(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes)))
            }
        }
    }

    fn read_or_set_aside(&mut self) -> anyhow::Result<Progress> {
        let file = files::name(&self.path);
        let fault = match self.parse()? {
            Ok(progress) => return Ok(progress),
            // The program that wrote it still needs it where it is.
            Err(fault @ BadRecord::Newer(_)) => bail!("{file}: {fault}"),
            Err(fault) => fault.to_string(),
        };
        let mut names =
            (1..).map(|number| self.path.with_extension(format!("unreadable-{number}.json")));
        let aside = names.find(|path| !path.exists()).unwrap_or_default();
        fs::rename(&self.path, &aside)
            .with_context(|| say!("file-cannot-write", file = files::name(&aside)))?;
        self.warnings.push(say!("progress-set-aside", file, fault, aside = files::name(&aside)));
        Ok(Progress::default())
    }
}
