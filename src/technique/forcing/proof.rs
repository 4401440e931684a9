//! Cutting a net's moves down to those that a conclusion needs.

use itertools::Itertools;

use super::moves::{Move, Proof};
use super::net::{Mark, Net};
use crate::board::{DigitSet, Rule};
use crate::technique::clues::Probe;
use crate::technique::index::Id;
use crate::trace::{Arm, Reason, Step, Technique};

impl Net<'_> {
    /// How the assumption at `mark` empties a rule, if it does.
    pub fn refutation(&self, mark: Mark) -> Option<Proof> {
        match (self.emptied, self.impasse) {
            (Some(rule), _) => Some(Proof {
                emptied: Some(rule),
                ..self.prove_removed(mark, self.index.options(rule))
            }),
            (None, impasse) => {
                let premises = self.premises_of(impasse?, None, self.moves.len(), &[]);
                Some(Proof { impasse, ..self.prove_removed(mark, &premises) })
            }
        }
    }

    /// How the assumption at `mark` removes `target`.
    pub fn removal(&self, mark: Mark, target: Id) -> Proof {
        self.prove_removed(mark, &[target])
    }

    fn prove_removed(&self, mark: Mark, targets: &[Id]) -> Proof {
        let Move::Assume(assumption) = self.moves[mark.moves] else {
            unreachable!("a mark is made by assuming")
        };
        let mut proof = Proof {
            assumption,
            moves: Vec::new(),
            emptied: None,
            impasse: None,
            premises: Vec::new(),
        };
        let mut is_needed = vec![false; self.moves.len()];
        is_needed[mark.moves] = true;
        // The removals that are needed of clues, which make many at once.
        let mut wanted = Vec::new();
        let mut require =
            |is_needed: &mut [bool], wanted: &mut Vec<Id>, ids: &[Id], before: usize| {
                for &id in ids {
                    // Of the moves that would remove it, one that is in the proof already comes free.
                    let mut placements =
                        self.rules_of(id).iter().filter_map(|&rule| self.satisfied_by[rule]);
                    match self.removed_by[id].filter(|&cause| cause < before) {
                        None => {}
                        Some(_) if placements.any(|cause| cause < before && is_needed[cause]) => {}
                        Some(cause) if cause < mark.moves => proof.premises.push(id),
                        Some(cause) => {
                            is_needed[cause] = true;
                            wanted
                                .extend(matches!(self.moves[cause], Move::Clue(..)).then_some(id));
                        }
                    }
                }
            };
        require(&mut is_needed, &mut wanted, targets, self.moves.len());
        for index in (mark.moves + 1..self.moves.len()).rev() {
            if is_needed[index] {
                let (mut taken, mut of_clue) = (self.moves[index].clone(), Vec::new());
                if let Move::Clue(number, targets) = &mut taken {
                    *targets = targets.iter().copied().filter(|id| wanted.contains(id)).collect();
                    of_clue = self.premises_of(*number, Some(targets), index, &is_needed);
                }
                let premises: &[Id] = match &taken {
                    Move::Clue(..) => &of_clue,
                    Move::Assume(_) => &[],
                    Move::Single(_, rule) => self.index.options(*rule),
                    Move::Cover(cover) => &cover.1,
                    Move::Refuted(inner) => &inner.premises,
                };
                require(&mut is_needed, &mut wanted, premises, index);
                proof.moves.push(taken);
            }
        }
        proof.moves.reverse();
        proof
    }

    fn probe(&self, number: usize) -> &Probe {
        self.passages.as_ref().expect("only a net with passages uses one").probes[number]
    }

    /// Few of the removals from before a move, with which a passage removes `targets`, or with
    /// `None` cannot be satisfied. Those whose cause is needed anyway come free.
    fn premises_of(
        &self,
        number: usize,
        targets: Option<&[Id]>,
        before: usize,
        is_needed: &[bool],
    ) -> Vec<Id> {
        let scope = &self.probe(number).scope;
        let place = |id: Id| {
            scope.cells.iter().position(|&cell| cell == self.candidate(id).cell).unwrap_or_default()
        };
        let ids = scope
            .cells
            .iter()
            .flat_map(|&cell| self.grid.options(Rule::Cell(cell)))
            .filter_map(|it| self.index.id_of(it));
        let mut removals = ids
            .filter_map(|id| Some((self.removed_by[id].filter(|&it| it < before)?, id, place(id))))
            .collect_vec();
        let causes = removals.iter().map(|it| it.0).sorted().rev().dedup().collect_vec();
        for cause in causes.into_iter().filter(|&cause| is_needed.get(cause) != Some(&true)) {
            // Most of what a clue removes is not needed even where some is.
            let own = removals.iter().filter(|it| it.0 == cause).map(|it| it.1).collect_vec();
            let singly = own
                .chunks(1)
                .filter(|_| own.len() > 1 && matches!(self.moves[cause], Move::Clue(..)));
            for spared in [&own[..]].into_iter().chain(singly) {
                let mut left = scope.domains(self.grid);
                removals
                    .iter()
                    .filter(|it| !spared.contains(&it.1))
                    .for_each(|&(_, id, at)| left[at] -= self.candidate(id).digit);
                let is_gone = |&id: &Id, left: &[DigitSet]| {
                    !left[place(id)].contains(self.candidate(id).digit)
                };
                if scope.sift(&mut left).is_none()
                    || targets.is_some_and(|all| all.iter().all(|id| is_gone(id, &left)))
                {
                    removals.retain(|it| !spared.contains(&it.1));
                    if spared.len() == own.len() {
                        break;
                    }
                }
            }
        }
        removals.into_iter().map(|it| it.1).collect()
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
            Move::Clue(number, targets) => {
                let (probe, targets) =
                    (self.probe(*number), targets.iter().map(|&id| self.candidate(id)));
                Step::removing(
                    probe.name_in(self.grid).unwrap_or(probe.technique),
                    targets.collect(),
                    probe.scope.reason.clone(),
                )
            }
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
            impasse: proof.impasse.map(|number| Box::new(self.probe(number).scope.reason.clone())),
        }
    }
}
