//! HoDoKu's regression library, by Bernhard Hobiger: positions, each with a technique and what it
//! must do there.

use std::collections::BTreeMap;

use whydoku::board::Grid;
use whydoku::symmetry::Shuffle;
use whydoku::trace::Technique;
use whydoku::verify::Verifier;
use whydoku::{Candidate, Cell, Digit, Explainer, Position, Solver};

use crate::check_step;
use crate::common::{read, shared};

/// Each technique with the starts of its codes.
const CODES: &str = "full-house 0000, hidden-single 0002, naked-single 0003, pointing 0100, \
    claiming 0101, naked-pair 0200 0110, hidden-pair 0210, naked-triple 0201 0111, \
    hidden-triple 0211, naked-quad 0202, hidden-quad 0212, x-wing 0300, swordfish 0301, \
    jellyfish 0302, finned-x-wing 0310 0320, finned-swordfish 0311 0321, \
    finned-jellyfish 0312 0322, franken-fish 033 034, mutant-fish 0360 0361 0362, skyscraper 0400, \
    two-string-kite 0401 0404, turbot-fish 0403, empty-rectangle 0402 0405, \
    simple-coloring 0500 0501, multi-coloring 0502 0503, \
    unique-rectangle 0600 0601 0602 0603 0604 0605, hidden-rectangle 0606, \
    avoidable-rectangle 0607 0608, bug 0610, x-chain 0701, xy-chain 0702, remote-pair 0703, \
    aic 0706 0707 0708, grouped-aic 0709 0710 0711, xy-wing 0800, xyz-wing 0801, w-wing 0803, \
    als-xz 0901, als-xy-wing 0902, als-chain 0903, death-blossom 0904, sue-de-coq 1101";

fn technique_of(code: &str) -> Option<Technique> {
    CODES.split(", ").find_map(|entry| {
        let (id, prefixes) = entry.split_once(' ')?;
        prefixes.split(' ').any(|prefix| code.starts_with(prefix)).then(|| id.parse().unwrap())
    })
}

fn candidates(list: &str) -> impl Iterator<Item = Candidate> {
    list.split_whitespace().map(|triple| {
        let [digit, row, col] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'0'));
        Cell::new(row - 1, col - 1).with(Digit::new(digit).unwrap())
    })
}

/// Whether the steps found make all the effects. Every step found must hold.
fn makes(
    technique: Technique,
    position: &Position,
    mut effects: impl Iterator<Item = Candidate>,
) -> bool {
    let steps = Explainer::new().try_find(technique, position).unwrap();
    let (verifier, grid) = (Verifier::new(position.puzzle(), Solver::new()), Grid::from(position));
    steps.iter().for_each(|step| check_step(&verifier, position.puzzle(), &grid, step));
    effects.all(|effect| {
        steps
            .iter()
            .any(|step| step.eliminations.contains(&effect) || step.placements.contains(&effect))
    })
}

#[test]
#[ignore = "needs ../shared"]
fn listed_effects_are_found_however_the_position_is_shuffled() {
    let mut tally: BTreeMap<Technique, (usize, Vec<String>)> = BTreeMap::new();
    let text = read(shared("puzzles/reglib-1.3.txt"));
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').collect();
        let Some(technique) = technique_of(fields[1]) else { continue };
        let position: Position = line.parse().unwrap();
        let effects = || fields[5..].iter().take(2).flat_map(|list| candidates(list));
        let shuffle = Shuffle::seeded(position.puzzle().geometry(), number);
        let is_found = makes(technique, &position, effects())
            && makes(
                technique,
                &shuffle.position(&position),
                effects().map(|effect| shuffle.candidate(effect)),
            );
        if !fields[1].ends_with("-x") {
            let (cases, misses) = tally.entry(technique).or_default();
            *cases += 1;
            misses.extend((!is_found).then(|| format!("{} on line {number}", fields[1])));
        }
    }
    let (cases, misses) =
        tally.values().fold((0, 0), |(c, m), (cases, misses)| (c + cases, m + misses.len()));
    tally.retain(|_, (_, misses)| !misses.is_empty());
    println!("{misses} of {cases} missed: {tally:?}");
    // That loop's 2 in r9c1 follows from no chain at all, only from a net.
    let misses: Vec<String> = tally.into_values().flat_map(|(_, misses)| misses).collect();
    assert_eq!((cases, misses), (1088, vec!["0709-2 on line 1253".into()]));
}
