//! `whydoku practice`

use std::io::{self, BufRead, IsTerminal};

use anyhow::{Context, ensure};
use whydoku::lesson::Lesson;
use whydoku::render::drill_json;
use whydoku::say;
use whydoku::search::Relay;
use whydoku::text::label;
use whydoku::trace::Technique;
use whydoku::tutor::{Attempt, Claim, Drill, Event, Progress, mixed};

use crate::args::seed_or_random;
use crate::output::Output;
use crate::record::{self, Record, RecordArgs};
use crate::session::{Session, Status};
use crate::values;

const EXAMPLES: &str = "\
Examples:
  # Five drills on one technique
  whydoku practice x-wing
  # A mix, in which you must see which applies
  whydoku practice
  # Drills with their answers, for a program
  whydoku practice fish -n 10 --json

Answer r1c2=5 to place a digit, or r1c2-5 to remove one; h is a hint, s shows it, q stops.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PracticeArgs {
    /// A technique; or a family or a level, to mix [default: a mix that follows your progress]
    #[arg(value_name = "ID", value_parser = values::topic(), hide_possible_values = true)]
    words: Vec<String>,
    /// How many drills
    #[arg(short = 'n', long, value_name = "COUNT", default_value_t = 5)]
    count: usize,
    /// The side of the grid: 4, 6 or 9
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = values::size())]
    size: usize,
    /// Get the same drills again, whatever your progress [default: random; -v shows it]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    record: RecordArgs,
}

pub fn run(args: &PracticeArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let (seed, mut record) = (seed_or_random(args.seed), args.record.record());
    let exists = |technique: &Technique| Drill::exists(*technique, args.size);
    let pool = match &args.words[..] {
        [] => Technique::ALL.to_vec(),
        words => named(&words.join(" "))?,
    };
    let is_named = pool.len() == 1;
    let pool: Vec<_> = pool.into_iter().filter(exists).collect();
    ensure!(!pool.is_empty(), say!("learn-none-of-size", size = args.size));
    let techniques: Box<dyn Iterator<Item = Technique> + Send> = if args.words.is_empty() {
        let own = record.as_mut().filter(|_| args.seed.is_none()).and_then(|it| it.read().ok());
        Box::new(
            own.unwrap_or_else(Progress::default)
                .mix(record::now(), seed)
                .filter(move |it| pool.contains(it)),
        )
    } else {
        Box::new(mixed(pool, seed))
    };
    // The odd multiplier keeps the drills of neighbouring seeds apart.
    let seeds =
        (0..).map(|number: u64| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number));
    let wanted = techniques.zip(seeds).take(args.count);
    let make = |(technique, seed)| {
        Drill::new(technique, args.size, seed).context(say!("practice-no-drill"))
    };
    if session.json {
        Relay::new(session.threads()).map(wanted, make, |drill| {
            out.line(whydoku::text::json(&drill_json(&drill?))?);
            out.spill()
        })?;
        return Ok(Status::Done);
    }
    let mut talk = Talk { session, out, record, warned: 0, events: Vec::new() };
    for (number, wanted) in (1_usize..).zip(wanted) {
        let drill = make(wanted)?;
        let mut page = session.page();
        page.heading(&say!("practice-heading", number, count = args.count));
        page.drill(&drill, is_named);
        if number == 1 {
            page.paragraph(&say!("practice-how"));
        }
        talk.out.text += &page.finish();
        if !talk.converse(Attempt::new(drill, is_named))? {
            break;
        }
    }
    talk.close()
}

/// A level stands for its classic techniques, which is what most who ask for it want.
fn named(name: &str) -> anyhow::Result<Vec<Technique>> {
    let mut named: Vec<_> = Lesson::named(name)?.iter().map(|it| it.technique).collect();
    if named.iter().any(|it| it.is_classic()) {
        named.retain(|it| it.is_classic());
    }
    Ok(named)
}

struct Talk<'a> {
    session: &'a Session,
    out: &'a mut Output,
    record: Option<Record>,
    /// How many of the record's warnings have been given.
    warned: usize,
    events: Vec<Event>,
}

impl Talk<'_> {
    /// Returns whether the learner saw the drill to its end.
    fn converse(&mut self, mut attempt: Attempt) -> anyhow::Result<bool> {
        let Drill { technique, position, .. } = attempt.drill().clone();
        while let Some(line) = self.ask()? {
            let mut page = self.session.page();
            let is = |id: &str| label(id).split(' ').any(|word| word == line);
            let response = match () {
                () if is("practice-quit-words") => break,
                () if is("practice-hint-words") => Ok(attempt.help()),
                () if is("practice-show-words") => Ok(attempt.give_up()),
                () => Claim::read(&line, position.puzzle(), technique.is_single())
                    .map(|it| attempt.answer(&it)),
            };
            let is_final = response.as_ref().is_ok_and(|it| it.is_final());
            match response {
                Err(fault) => page.paragraph(&[fault, say!("practice-keys")].join(" ")),
                Ok(response) => {
                    self.record.iter_mut().for_each(|it| it.note(technique, response.event));
                    self.events.push(response.event);
                    if !response.remark.is_empty() {
                        page.paragraph(&response.remark);
                    }
                    response.shown.iter().for_each(|(hint, degree)| _ = page.hint(hint, *degree));
                }
            }
            if is_final {
                page.gap();
            }
            self.out.text += &page.finish();
            if is_final {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn warn(&mut self) -> anyhow::Result<()> {
        for warning in self.record.iter().flat_map(|it| &it.warnings).skip(self.warned) {
            self.out.warning(warning)?;
            self.warned += 1;
        }
        Ok(())
    }

    /// The next line, or `None` at the end of the input.
    fn ask(&mut self) -> anyhow::Result<Option<String>> {
        const LONGEST_LINE: u64 = 1 << 16;
        self.warn()?;
        self.out.text += "> ";
        self.out.flush()?;
        let mut bytes = Vec::new();
        io::Read::take(io::stdin().lock(), LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        let line = String::from_utf8_lossy(&bytes).trim().to_lowercase();
        if bytes.is_empty() || !io::stdin().is_terminal() {
            self.out.line(whydoku::text::printable(&line));
        }
        Ok((!bytes.is_empty()).then_some(line))
    }

    fn close(mut self) -> anyhow::Result<Status> {
        self.warn()?;
        let count = |event| self.events.iter().filter(|&&it| it == event).count();
        let (at_once, hints) = (count(Event::RightAtOnce), count(Event::Hint));
        let mut page = self.session.page();
        page.paragraph(&say!(
            "practice-score",
            right = at_once + count(Event::Right),
            at_once,
            hints
        ));
        self.out.text += &page.finish();
        Ok(Status::Done)
    }
}
