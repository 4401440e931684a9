//! The choice of an engine for a question.

use super::general::Propagator;
use super::questions::{Domains, Questions};
use super::sat;
use super::tally::{Job, Quota, Stop, Tally};
use super::vector::Backend;
use crate::board::Geometry;

/// The three engines, on this thread.
#[derive(Debug, Clone, Copy)]
pub(super) struct Engines {
    pub backend: Backend,
    /// How much work SAT may do without finding a solution.
    pub work_limit: u64,
}

impl Engines {
    pub fn job(self, quota: &Quota) -> Job<'_> {
        Job { quota, work_limit: self.work_limit, is_enough: &|_| false }
    }

    pub fn search_one(self, geometry: &Geometry, domains: &Domains, job: &Job) -> Tally {
        self.search(geometry, Questions::Made(1, &|_| domains.clone()), job).swap_remove(0)
    }

    /// Tries the quickest engine that fits, and SAT where that stalls.
    pub fn search(self, geometry: &Geometry, questions: Questions, job: &Job) -> Vec<Tally> {
        // The vector engine has the classic rules built in, and would ignore any other.
        let mut tallies = if geometry.is_classic() {
            self.backend.search(questions, job)
        } else {
            let general = Propagator::new(geometry);
            let search = |index| {
                let second_opinion =
                    |work| by_sat_within(work, geometry, questions.domains(index), job);
                general.search(questions.domains(index), job, &second_opinion)
            };
            (0..questions.len()).map(search).collect()
        };
        for (index, tally) in tallies.iter_mut().enumerate() {
            if tally.stop == Stop::Stalled {
                *tally = sat::search(geometry, questions.domains(index), job);
            }
        }
        tallies
    }
}

/// SAT's answer, if it has one within its share of the work that the general engine has done.
fn by_sat_within(work: u64, geometry: &Geometry, root: Domains, job: &Job) -> Option<Tally> {
    // Learnt clauses seldom help with sums, but a large grid is mostly houses.
    let share = if geometry.size() > 9 { work * 2 } else { work / 16 };
    let job = Job { work_limit: share.min(job.work_limit), ..*job };
    Some(sat::search(geometry, root, &job)).filter(|tally| tally.stop != Stop::Timeout)
}
