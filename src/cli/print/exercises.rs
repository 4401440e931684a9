//! From the input's puzzles, or new ones, to what is printed about each.

use std::io::{self, IsTerminal};

use anyhow::ensure;
use whydoku::deduce::Cut;
use whydoku::format::Entry;
use whydoku::rating::{Rater, Unrated};
use whydoku::render::paper::Exercise;
use whydoku::search::Relay;
use whydoku::{Puzzle, Verdict, say};

use super::PrintArgs;
use crate::batch::{Batch, Pace};
use crate::files;
use crate::output::Output;
use crate::session::{Session, Status};

/// The pages are all made in memory, and a longer job is likely to be a slip.
const MOST_PUZZLES: u64 = 1000;

/// The exercises to print. There are none if any puzzle of the input is unfit, since a sheet that
/// lacks one should not replace a whole one.
pub fn gather(
    args: &PrintArgs,
    session: &Session,
    out: &mut Output,
) -> anyhow::Result<(Vec<Exercise>, Status)> {
    let setter = Setter { args, session };
    if !args.recipe.is_given() || args.recipe.is_only_beginner() && !args.input.inputs.is_empty() {
        ensure!(
            !args.input.inputs.is_empty() || !io::stdin().is_terminal(),
            say!("exercise-no-input")
        );
        return read(&setter, out);
    }
    ensure!(
        args.input.inputs.is_empty() && args.input.pick.is_none(),
        say!("exercise-input-and-recipe")
    );
    check_count(args.recipe.count())?;
    let mut puzzles = Vec::new();
    let status = args.recipe.make(&args.input.rules, session, out, |_, puzzle| {
        puzzles.push(puzzle);
        Ok(())
    })?;
    if files::is_input_piped() {
        out.note(say!("exercise-input-ignored"))?;
    }
    let mut exercises = Vec::new();
    let keep = |(exercise, fault): (_, Option<Unrated>)| {
        exercises.push(exercise);
        fault.map_or(Ok(()), Err)
    };
    let relay = Relay::new(session.threads()).unbounded();
    if let Err(fault) = relay.map(puzzles.iter(), |puzzle| setter.set(puzzle), keep) {
        log::error!("{fault}");
        return Ok((Vec::new(), Status::Unknown));
    }
    Ok((exercises, status))
}

fn read(setter: &Setter, out: &mut Output) -> anyhow::Result<(Vec<Exercise>, Status)> {
    let (args, mut exercises) = (setter.args, Vec::new());
    let work =
        |entries: &[&Entry]| entries.iter().map(|e| setter.set(e.position.puzzle())).collect();
    let mut is_refused = false;
    let batch = Batch::open(&args.input, setter.session)?;
    files::check_writable(&args.output)?;
    let status = batch.answer(Pace::Slow, out, work, |out, turn, (exercise, unrated)| {
        check_count(turn.number as u64)?;
        let position = &turn.entry.position;
        if position.placed().is_some() || position.marks().is_some() {
            turn.note(out, say!("exercise-only-givens"))?;
        }
        exercises.push(exercise);
        let (fault, status) = match unrated {
            None => return Ok(Status::Done),
            Some(Unrated::Multiple) => ("multiple", Status::No),
            Some(Unrated::NoSolution) => ("none", Status::No),
            Some(_) => ("unknown", Status::Unknown),
        };
        if args.answers || args.steps {
            out.error(say!("exercise-no-key", number = turn.number, fault))?;
            is_refused = true;
            return Ok(status);
        }
        out.note(say!("exercise-no-level", number = turn.number, fault))?;
        Ok(if status == Status::Unknown { status } else { Status::Done })
    })?;
    Ok((if is_refused || status == Status::BadInput { Vec::new() } else { exercises }, status))
}

/// Works out what the flags ask to be printed about a puzzle.
struct Setter<'a> {
    args: &'a PrintArgs,
    session: &'a Session,
}

impl Setter<'_> {
    /// The exercise, and the reason if it falls short.
    fn set(&self, puzzle: &Puzzle) -> (Exercise, Option<Unrated>) {
        let (args, solver) = (self.args, self.session.solver.started());
        let mut exercise = Exercise::new(puzzle.clone());
        let solution = match solver.unique_solution(puzzle) {
            Ok(solution) => solution,
            Err(Verdict::Multiple) => return (exercise, Some(Unrated::Multiple)),
            Err(Verdict::None) => return (exercise, Some(Unrated::NoSolution)),
            Err(_) => return (exercise, Some(Unrated::Unknown)),
        };
        // A large puzzle may have its one solution and yet be too much work to grade.
        let grade = Rater::new(solver).grade(puzzle).ok();
        exercise.level = grade.map(|grade| grade.level);
        exercise.answer = args.answers.then_some(solution);
        if !args.steps {
            return (exercise, None);
        }
        let deduction = args.recipe.explainer(solver).explain(puzzle.clone());
        deduction.bug().inspect(|bug| log::error!("{bug}"));
        if matches!(deduction.cut, Some(Cut::Time | Cut::Bug(_))) {
            return (exercise, Some(Unrated::Unknown));
        }
        (exercise.with_key_step(&deduction, args.recipe.needs()), None)
    }
}

pub fn check_count(count: u64) -> anyhow::Result<()> {
    ensure!(count > 0, say!("exercise-none"));
    ensure!(count <= MOST_PUZZLES, say!("exercise-too-many", most = MOST_PUZZLES));
    Ok(())
}
