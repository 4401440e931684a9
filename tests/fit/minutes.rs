//! Fits the weights of `src/rating/minutes.rs` to people's times, and cross-validates the fit.
//!
//! `cargo run --release --example fit-minutes [FILE]`, where each line of the file after the first
//! has a puzzle and its mean time in seconds.

#[path = "../common/ranks.rs"]
mod ranks;

use std::error::Error;
use std::{array, env, fs};

use whydoku::Solver;
use whydoku::rating::{Rater, Workload};

const USUAL_FILE: &str = "../shared/puzzles/human-times.tsv";
const TERMS: usize = Workload::NAMES.len();
const FOLDS: usize = 10;
/// A player who walks away with the clock running spoils a mean, so errors beyond this count less.
const OUTLIER: f64 = 0.2;
const REWEIGHTINGS: usize = 30;

type Terms = [f64; TERMS];

#[derive(Clone, Copy)]
struct Sample {
    features: Terms,
    blanks: f64,
    seconds: f64,
}

impl Sample {
    fn pace(&self) -> f64 {
        (self.seconds / self.blanks).ln()
    }

    fn predicted_pace(&self, weights: &Terms) -> f64 {
        self.features.iter().zip(weights).map(|(x, weight)| x * weight).sum()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(env::args().nth(1).unwrap_or(USUAL_FILE.into()))?;
    let samples: Vec<Sample> = text.lines().skip(1).map(sample).collect::<Result<_, _>>()?;
    for (name, weight) in Workload::NAMES.iter().zip(fit(&samples)) {
        println!("{weight:7.3}  {name}");
    }

    let without = |fold| {
        let kept = samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        fit(&kept.map(|(_, &sample)| sample).collect::<Vec<_>>())
    };
    let fits: [Terms; FOLDS] = array::from_fn(without);
    let held_out = samples.iter().zip(fits.iter().cycle());
    let (predicted, seconds): (Vec<f64>, Vec<f64>) = held_out
        .map(|(it, weights)| (it.blanks * it.predicted_pace(weights).exp(), it.seconds))
        .unzip();
    let mut errors: Vec<f64> =
        predicted.iter().zip(&seconds).map(|(guess, truth)| (guess / truth - 1.0).abs()).collect();
    errors.sort_by(f64::total_cmp);
    println!("Cross-validated in {FOLDS} folds, on {} puzzles:", samples.len());
    println!("{:7.3}  rank correlation", ranks::correlation(&predicted, &seconds));
    println!("{:6.0}%  median error", 100.0 * errors[errors.len() / 2]);
    Ok(())
}

fn sample(line: &str) -> Result<Sample, Box<dyn Error>> {
    let mut fields = line.split('\t');
    let (puzzle, seconds) = fields.next().zip(fields.next()).ok_or("expected two fields")?;
    let workload = Rater::new(Solver::new()).workload(&puzzle.parse()?)?;
    Ok(Sample {
        features: workload.features(),
        blanks: workload.blanks as f64,
        seconds: seconds.parse()?,
    })
}

/// Huber's regression, by reweighted least squares.
fn fit(samples: &[Sample]) -> Terms {
    (0..REWEIGHTINGS).fold([0.0; TERMS], |weights, _| {
        let mut equations = [[0.0; TERMS + 1]; TERMS];
        for sample in samples {
            let trust =
                (OUTLIER / (sample.pace() - sample.predicted_pace(&weights)).abs()).min(1.0);
            for (equation, x) in equations.iter_mut().zip(sample.features) {
                let terms = sample.features.into_iter().chain([sample.pace()]);
                equation.iter_mut().zip(terms).for_each(|(sum, y)| *sum += trust * x * y);
            }
        }
        solve(equations)
    })
}

/// Gauss-Jordan elimination. Normal equations need no pivoting.
fn solve(mut equations: [[f64; TERMS + 1]; TERMS]) -> Terms {
    for pivot in 0..TERMS {
        let row = equations[pivot].map(|term| term / equations[pivot][pivot]);
        equations = equations.map(|other| array::from_fn(|at| other[at] - other[pivot] * row[at]));
        equations[pivot] = row;
    }
    equations.map(|equation| equation[TERMS])
}
