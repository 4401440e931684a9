//! Chains and loops.

use super::clues;
use super::flaw::{Refusal, ensure, justify};
use super::scene::Scene;
use crate::board::{Candidate, Digit, DigitSet, Rule};
use crate::trace::{Chain, Link, Strength};

pub(super) fn check(scene: Scene, chain: &Chain, targets: &[Candidate]) -> Result<(), Refusal> {
    let (Some(first), Some(last)) = (chain.links.first(), chain.links.last()) else {
        return Err(Refusal::Untrue("flaw-no-links"));
    };
    for joint in &chain.joints {
        scene.candidates([&joint.from, &joint.to])?;
        clues::rules_out(Scene(&scene.0.assuming(joint.from)), &joint.by, &[joint.to])?;
    }
    let conflicts_with_all = |a: Candidate, group: &[Candidate]| {
        let are_joined = |b| {
            chain.joints.iter().any(|it| [[a, b], [b, a]].contains(&[it.from, it.to]) && a != b)
        };
        group.iter().all(|&b| scene.conflicts(a, b) || are_joined(b))
    };
    // Groups of candidates of which at least one is true.
    let mut certainties = vec![[&last.to[..], &first.from[..]].concat()];
    for link in &chain.links {
        let locked = check_strong(scene, link)?;
        certainties.extend(locked.into_iter().filter(|_| chain.is_loop));
    }
    let joints = chain.links.iter().zip(chain.links.iter().cycle().skip(1));
    for (link, next) in joints.take(chain.links.len() - usize::from(!chain.is_loop)) {
        let is_weak = link.to.iter().all(|&candidate| conflicts_with_all(candidate, &next.from));
        ensure(is_weak, "flaw-no-conflict")?;
        certainties.extend(chain.is_loop.then(|| [&link.to[..], &next.from[..]].concat()));
    }
    justify(targets, |target| certainties.iter().any(|group| conflicts_with_all(target, group)))
}

/// Gives the places of each other digit of a set, which a loop locks in.
fn check_strong(scene: Scene, link: &Link) -> Result<Vec<Vec<Candidate>>, Refusal> {
    scene.candidates(link.from.iter().chain(&link.to))?;
    let (Some(from), Some(to)) = (link.from.first(), link.to.first()) else {
        return Err(Refusal::Untrue("flaw-empty-side"));
    };
    match &link.by {
        Strength::Rule(rule) => {
            let is_listed =
                |option: &Candidate| link.from.contains(option) || link.to.contains(option);
            ensure(scene.options(*rule)?.iter().all(is_listed), "flaw-link-not-strong")?;
            Ok(Vec::new())
        }
        Strength::Set(cells) => {
            scene.set(cells)?;
            let options = cells.iter().flat_map(|&cell| scene.0.options(Rule::Cell(cell)));
            let digits: DigitSet = options.clone().map(|option| option.digit).collect();
            let places = |digit: Digit| {
                options.clone().filter(|option| option.digit == digit).collect::<Vec<_>>()
            };
            ensure(digits.len() == cells.len() + 1, "flaw-set-not-almost-locked")?;
            let is_whole = |side: &[Candidate], digit: Digit| {
                digits.contains(digit) && places(digit).iter().all(|place| side.contains(place))
            };
            let is_strong = from.digit != to.digit
                && is_whole(&link.from, from.digit)
                && is_whole(&link.to, to.digit);
            ensure(is_strong, "flaw-link-not-whole")?;
            Ok((digits - from.digit - to.digit).iter().map(places).collect())
        }
    }
}
