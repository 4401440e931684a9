//! Whether a reason has the shape that its technique's name promises.

use itertools::Itertools;

use crate::board::{Grid, Rule};
use crate::trace::{Reason, Technique};

pub(super) fn fits(technique: Technique, reason: &Reason, grid: &Grid) -> bool {
    use Technique::*;
    let is_cell = |rule: &Rule| matches!(rule, Rule::Cell(_));
    match reason {
        Reason::Single { rule: Rule::Cell(_) } => technique == NakedSingle,
        Reason::Single { rule: Rule::Place(house, _) } => {
            let open = grid
                .geometry()
                .cells_of(*house)
                .iter()
                .filter(|&&cell| grid.digits()[cell].is_none());
            technique == HiddenSingle || technique == FullHouse && open.count() == 1
        }
        Reason::Cover { base, cover } => {
            let kinds = |rules: &[Rule]| (rules.iter().all(is_cell), rules.iter().any(is_cell));
            let houses = base.iter().chain(cover).filter_map(|rule| {
                if let Rule::Place(house, _) = rule { Some(house) } else { None }
            });
            let is_one_house = houses.dedup().count() == 1;
            let named: &[&[Technique]] = match (kinds(base), kinds(cover)) {
                _ if base.len() != cover.len() => &[],
                ((true, _), (_, false)) if technique == SueDeCoq => return true,
                ((true, _), (_, false)) if is_one_house => {
                    &[&[], &[NakedPair], &[NakedTriple], &[NakedQuad]]
                }
                ((_, false), (true, _)) if is_one_house => {
                    &[&[], &[HiddenPair], &[HiddenTriple], &[HiddenQuad]]
                }
                ((_, false), (_, false))
                    if matches!(technique, LawOfLeftovers | FrankenFish | MutantFish) =>
                {
                    return true;
                }
                ((_, false), (_, false)) => &[
                    &[Pointing, Claiming],
                    &[XWing, FinnedXWing],
                    &[Swordfish, FinnedSwordfish],
                    &[Jellyfish, FinnedJellyfish],
                ],
                _ => &[],
            };
            named.get(base.len().wrapping_sub(1)).is_some_and(|names| names.contains(&technique))
        }
        Reason::Chain(chain) => match technique {
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | XyzWing | WxyzWing
            | AlsXz => chain.links.len() == 2,
            XyWing | WWing | AlsXyWing => chain.links.len() == 3,
            _ => matches!(technique, XChain | XyChain | Aic | GroupedAic | AlsChain),
        },
        Reason::Colors { .. } => technique.family() == "coloring",
        Reason::Exclusion { .. } => matches!(technique, DeathBlossom | AlignedExclusion),
        Reason::Refutation(_) | Reason::Cases { .. } => technique.family() == "forcing",
        Reason::Deadly(_) => technique.assumes_uniqueness(),
    }
}
