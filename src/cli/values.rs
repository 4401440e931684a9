//! The values of flags: how each is read, and what a shell may offer for it.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{
    PathBufValueParser, PossibleValue, PossibleValuesParser, RangedI64ValueParser, TypedValueParser,
};
use clap::{Arg, Command};
use itertools::Itertools;
use whydoku::board::{BoxShape, MAX_SIZE, MIN_SIZE};
use whydoku::format::{Format, MarksKind};
use whydoku::rating::{Difficulty, Minutes};
use whydoku::symmetry::Symmetry;
use whydoku::trace::{Level, Technique, TechniqueSet};
use whydoku::{UnknownName, say};

/// Takes any name that the library knows, and offers only the usual ones.
#[derive(Clone)]
pub struct Named<T> {
    offered: Vec<&'static str>,
    kind: PhantomData<T>,
}

impl<T> Named<T> {
    fn new(offered: impl Iterator<Item = &'static str>) -> Self {
        Self { offered: offered.collect(), kind: PhantomData }
    }
}

impl<T: FromStr + Clone + Send + Sync + 'static> TypedValueParser for Named<T>
where
    T::Err: std::error::Error + Send + Sync,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        (|name: &str| name.parse::<T>()).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.offered.iter().map(PossibleValue::new)))
    }
}

pub fn format() -> Named<Format> {
    Named::new(Format::ALL.iter().map(|format| format.name()))
}

pub fn readable_format() -> Named<Format> {
    Named::new(Format::READABLE.iter().map(|format| format.name()))
}

pub fn marks() -> Named<MarksKind> {
    Named::new(MarksKind::ALL.iter().map(|kind| kind.name()))
}

pub fn level() -> Named<Level> {
    Named::new(Level::ALL.into_iter().map(Level::id))
}

pub fn symmetry() -> Named<Symmetry> {
    Named::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
}

pub fn technique() -> Named<Technique> {
    Named::new(Technique::ALL.iter().map(|technique| technique.id()))
}

/// The value of `--techniques`.
#[derive(Clone, Copy, PartialEq)]
pub struct TechniqueList {
    pub set: TechniqueSet,
    leaves_out_singles: bool,
}

impl FromStr for TechniqueList {
    type Err = UnknownName;

    fn from_str(list: &str) -> Result<Self, UnknownName> {
        let (set, leaves_out_singles) = TechniqueSet::read(list)?;
        Ok(Self { set, leaves_out_singles })
    }
}

impl TechniqueList {
    /// Says so if the list asks for what cannot be had.
    pub fn note_singles(self) {
        if self.leaves_out_singles {
            log::warn!("{}", say!("usage-singles-stay"));
        }
    }
}

pub fn techniques() -> Named<TechniqueList> {
    Named::new(topics().chain(["all"]))
}

/// One word of what `learn` is asked about.
pub fn topic() -> Named<String> {
    Named::new(topics())
}

fn topics() -> impl Iterator<Item = &'static str> {
    Technique::ALL.iter().flat_map(|it| [it.id(), it.family(), it.level().id()]).unique()
}

pub fn size() -> RangedI64ValueParser<usize> {
    RangedI64ValueParser::new().range(MIN_SIZE as i64..=MAX_SIZE as i64)
}

pub fn from_one(text: &str) -> Result<NonZeroUsize, String> {
    text.parse().map_err(|_| say!("usage-expected-from-one"))
}

/// A file to write. Another kind's ending is likely to be an input, named where the output should be.
pub fn file(endings: &'static [&str]) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        let fits = |ending: &OsStr| endings.iter().any(|it| ending.eq_ignore_ascii_case(it));
        let is_fit = path.extension().is_none_or(fits) && path.as_os_str() != "-";
        is_fit.then_some(path).ok_or_else(|| say!("usage-expected-ending", ending = endings[0]))
    })
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| say!("usage-expected-seconds"))
}

pub fn box_shape(text: &str) -> Result<BoxShape, String> {
    let parse = || {
        let (height, width) = text.split_once(['x', 'X', '×'])?;
        Some(BoxShape { height: height.parse().ok()?, width: width.parse().ok()? })
    };
    parse().ok_or_else(|| say!("usage-expected-box"))
}

pub fn se_range(text: &str) -> Result<RangeInclusive<Difficulty>, String> {
    range(text, Difficulty::MAX)
}

pub fn minutes_range(text: &str) -> Result<RangeInclusive<Minutes>, String> {
    range(text, Minutes::MAX)
}

/// `MIN..MAX`, where either end may be left out, or one value for both.
fn range<T: Default + FromStr>(text: &str, top: T) -> Result<RangeInclusive<T>, T::Err> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    Ok(end(least, T::default())?..=end(most.trim_start_matches('='), top)?)
}

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(|chosen| {
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&chosen));
        found.map(|&(_, value)| value).ok_or_else(|| say!("usage-expected-choice"))
    })
}
