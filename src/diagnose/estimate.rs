//! How many solutions there are, by sampling the search tree.
//!
//! This is Knuth's estimator with a population (Rubinstein's *stochastic enumeration*): go down a
//! level at a time, keep a uniform sample of the children, and weigh it by the share that was kept.
//! Every solution's expected weight is exactly 1, so the total is unbiased.

use std::fmt;

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;
use serde::{Serialize, Serializer};

use super::domains;
use crate::board::{Cell, Geometry, Solution};
use crate::say;
use crate::search::{Deadline, Domains, Propagator};

/// Independent descents. Their spread gives the interval.
const RUNS: usize = 32;
/// The 97.5th percentile of Student's t for that many.
const STUDENT_T: f64 = 2.04;
/// With fewer runs than this that reach a solution, the spread says nothing.
const FEWEST_HITS: usize = 4;

/// A number of solutions, with a 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub estimate: Magnitude,
    /// The bottom of the interval.
    pub low: Magnitude,
    /// The top of the interval.
    pub high: Magnitude,
}

/// A number that may be too large for `f64`. It prints as `288` or as `6.67e21`.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Magnitude(f64);

impl Magnitude {
    /// The number's logarithm to base 10.
    pub fn log10(self) -> f64 {
        self.0
    }
}

impl fmt::Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 < 6.0 {
            return write!(f, "{:.0}", 10f64.powf(self.0));
        }
        // 9.996 must round to 1.00 of the next power.
        let exponent = (self.0 - 0.9995f64.log10()).floor();
        write!(f, "{:.2}e{exponent}", 10f64.powf(self.0 - exponent))
    }
}

impl Serialize for Magnitude {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Estimate {
    pub(super) fn exact(count: u64) -> Self {
        let count = Magnitude((count as f64).log10());
        Self { estimate: count, low: count, high: count }
    }

    /// Whether the solutions were few enough to count.
    pub fn is_exact(&self) -> bool {
        self.low == self.high
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [estimate, low, high] = [self.estimate, self.low, self.high].map(|it| it.to_string());
        if self.is_exact() {
            return f.write_str(&say!("estimate-exact", estimate));
        }
        f.write_str(&say!("estimate-interval", estimate, low, high))
    }
}

pub(super) struct Sampler {
    singles: Propagator,
    deadline: Deadline,
    population: usize,
    rng: Pcg64,
}

impl Sampler {
    /// `effort` is the population on a 9x9. Larger grids get a smaller one.
    pub fn new(geometry: &Geometry, deadline: Deadline, effort: usize) -> Self {
        let population = (effort * 9usize.pow(3) / geometry.size().max(9).pow(3)).max(32);
        Self {
            singles: Propagator::new(geometry),
            deadline,
            population,
            rng: Pcg64::seed_from_u64(0),
        }
    }

    /// `None` if the time ran out, or if the solutions are too rare for sampling to meet them.
    pub fn estimate(&mut self, domains: &Domains) -> Option<Estimate> {
        let hits = (0..RUNS).filter_map(|_| self.descend(domains)).map(|hit| hit.0).collect_vec();
        if hits.len() < FEWEST_HITS || self.deadline.has_passed() {
            return None;
        }
        let runs = RUNS as f64;
        let mean = hits.iter().copied().reduce(log_sum)? - runs.log10();
        let squares: f64 = hits.iter().map(|hit| 10f64.powf(2.0 * (hit - mean))).sum();
        let relative_error = ((squares / runs - 1.0).max(0.0) / (runs - 1.0)).sqrt();
        // The runs are skewed, so the interval is a factor either way. It is never so narrow that
        // printing three figures would hide it.
        let margin = (STUDENT_T * relative_error).max(0.01) / std::f64::consts::LN_10;
        let [estimate, low, high] = [mean, mean - margin, mean + margin].map(Magnitude);
        Some(Estimate { estimate, low, high })
    }

    /// Some solution, the same on every machine.
    pub fn solution(&mut self, domains: &Domains) -> Option<Solution> {
        (0..RUNS).find_map(|_| self.descend(domains)).map(|hit| hit.1)
    }

    /// The logarithm of one estimate and a solution that was met, unless the estimate is 0.
    fn descend(&mut self, domains: &Domains) -> Option<(f64, Solution)> {
        let mut level = vec![self.singles.settled(domains.clone())?];
        let (mut weight, mut hit) = (0.0, None);
        while !level.is_empty() && !self.deadline.has_passed() {
            let mut children = Vec::new();
            for node in &level {
                let Some(cell) = tightest(node) else {
                    match &mut hit {
                        Some((total, _)) => *total = log_sum(*total, weight),
                        None => hit = Some((weight, domains::solution(node)?)),
                    }
                    continue;
                };
                let first = children.len();
                children.extend(node[cell].iter().map(|digit| (node, cell.with(digit))));
                children[first..].shuffle(&mut self.rng);
            }
            // Evenly spaced picks give every child the same chance and every parent its fair share.
            let (total, wanted) = (children.len().max(self.population), self.population);
            let offset = self.rng.random_range(0..total);
            let kept = (0..).zip(children).filter(|(i, _)| (offset + i * wanted) % total < wanted);
            let grown = kept.filter_map(|(_, (node, guess))| self.singles.after(node, guess));
            level = grown.collect();
            weight += (total as f64 / wanted as f64).log10();
        }
        hit
    }
}

/// The first open cell with the fewest digits.
fn tightest(node: &Domains) -> Option<Cell> {
    let open = node.values().iter().enumerate().filter(|(_, digits)| digits.only().is_none());
    let (index, _) = open.min_by_key(|(_, digits)| digits.len())?;
    Some(Cell::new(index / node.size(), index % node.size()))
}

/// The logarithm of a sum, from those of its terms.
fn log_sum(a: f64, b: f64) -> f64 {
    a.max(b) + (1.0 + 10f64.powf(-(a - b).abs())).log10()
}
