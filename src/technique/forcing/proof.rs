//! Cutting a net's moves down to those that a conclusion needs.

use super::moves::{Move, Proof};
use super::net::{Mark, Net};
use crate::board::Rule;
use crate::technique::index::Id;
use crate::trace::{Arm, Reason, Step, Technique};

impl Net<'_> {
    /// How the assumption at `mark` empties a rule, if it does.
    pub fn refutation(&self, mark: Mark) -> Option<Proof> {
        let rule = self.emptied?;
        Some(Proof { emptied: Some(rule), ..self.prove_removed(mark, self.index.options(rule)) })
    }

    /// How the assumption at `mark` removes `target`.
    pub fn removal(&self, mark: Mark, target: Id) -> Proof {
        self.prove_removed(mark, &[target])
    }

    fn prove_removed(&self, mark: Mark, targets: &[Id]) -> Proof {
        let Move::Assume(assumption) = self.moves[mark.moves] else {
            unreachable!("a mark is made by assuming")
        };
        let mut proof =
            Proof { assumption, moves: Vec::new(), emptied: None, premises: Vec::new() };
        let mut is_needed = vec![false; self.moves.len()];
        is_needed[mark.moves] = true;
        let mut require = |is_needed: &mut [bool], ids: &[Id], before: usize| {
            for &id in ids {
                // Of the moves that would remove it, one that is in the proof already comes free.
                let mut placements =
                    self.rules_of(id).iter().filter_map(|&rule| self.satisfied_by[rule]);
                match self.removed_by[id].filter(|&cause| cause < before) {
                    None => {}
                    Some(_) if placements.any(|cause| cause < before && is_needed[cause]) => {}
                    Some(cause) if cause < mark.moves => proof.premises.push(id),
                    Some(cause) => is_needed[cause] = true,
                }
            }
        };
        require(&mut is_needed, targets, self.moves.len());
        for index in (mark.moves + 1..self.moves.len()).rev() {
            if is_needed[index] {
                let premises: &[Id] = match &self.moves[index] {
                    Move::Assume(_) => &[],
                    Move::Single(_, rule) => self.index.options(*rule),
                    Move::Cover(cover) => &cover.1,
                    Move::Refuted(inner) => &inner.premises,
                };
                require(&mut is_needed, premises, index);
                proof.moves.push(self.moves[index].clone());
            }
        }
        proof.moves.reverse();
        proof
    }

    pub fn arm(&self, proof: &Proof) -> Arm {
        let step = |taken: &Move| match taken {
            Move::Assume(_) => unreachable!("inner assumptions are undone"),
            &Move::Single(id, rule) => {
                let rule = self.index.rules[rule];
                let is_naked = matches!(rule, Rule::Cell(_));
                let technique =
                    if is_naked { Technique::NakedSingle } else { Technique::HiddenSingle };
                Step::single(technique, rule, self.candidate(id))
            }
            Move::Cover(cover) => cover.0.clone(),
            Move::Refuted(inner) => {
                let nests = inner.moves.iter().any(|inside| matches!(inside, Move::Refuted(_)));
                let technique =
                    if nests { Technique::NestedForcingNet } else { Technique::ForcingNet };
                Step::removing(
                    technique,
                    vec![self.candidate(inner.assumption)],
                    Reason::Refutation(self.arm(inner)),
                )
            }
        };
        Arm {
            assume: self.candidate(proof.assumption),
            steps: proof.moves.iter().map(step).collect(),
            contradiction: proof.emptied.map(|rule| self.index.rules[rule]),
        }
    }
}
