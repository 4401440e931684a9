//! Whether a step is what it is called: the definition of each technique.
//!
//! The step's proof has been checked, so whatever it names is in the grid. A general name is true
//! of its special cases: a skyscraper is also an X-Chain.

mod chains;
mod clues;
mod colors;
mod covers;
mod deadly;
mod exclusions;
mod forcing;
mod singles;

use chains::Chain;
use clues::Clued;
use colors::Colors;
use covers::Cover;
use deadly::Deadly;
use exclusions::Exclusion;
use forcing::Forcing;
use singles::Single;

use crate::board::{ClueKind as Kind, Grid};
use crate::trace::{Reason, Step, Technique};

const PAIR: usize = 2;
const TRIPLE: usize = 3;
const QUAD: usize = 4;

pub(super) fn fits(step: &Step, grid: &Grid) -> bool {
    use Technique::*;
    let single = || Single::of(step, grid);
    let cover = || Cover::of(step, grid);
    let chain = || Chain::of(step, grid);
    let colors = || Colors::of(step);
    let deadly = || Deadly::of(step, grid);
    let exclusion = || Exclusion::of(step, grid);
    let forcing = || Forcing::of(step, grid);
    let clued = || Clued::of(step, grid);
    let is_direct = |kinds: &[Kind]| clued().is_some_and(|it| it.is_direct(kinds));
    let has_joints = matches!(&step.reason, Reason::Chain(chain) if !chain.joints.is_empty());
    match step.technique {
        ClueChain => has_joints,
        _ if has_joints => false,

        FullHouse => single().is_some_and(|it| it.is_full_house()),
        HiddenSingle => single().is_some_and(|it| it.is_hidden()),
        NakedSingle => single().is_some_and(|it| it.is_naked()),
        Pointing => cover().is_some_and(|it| it.is_pointing()),
        Claiming => cover().is_some_and(|it| it.is_claiming()),
        NakedPair => cover().is_some_and(|it| it.is_naked_subset(PAIR)),
        NakedTriple => cover().is_some_and(|it| it.is_naked_subset(TRIPLE)),
        NakedQuad => cover().is_some_and(|it| it.is_naked_subset(QUAD)),
        HiddenPair => cover().is_some_and(|it| it.is_hidden_subset(PAIR)),
        HiddenTriple => cover().is_some_and(|it| it.is_hidden_subset(TRIPLE)),
        HiddenQuad => cover().is_some_and(|it| it.is_hidden_subset(QUAD)),
        XWing => cover().is_some_and(|it| it.is_plain_fish(PAIR)),
        Swordfish => cover().is_some_and(|it| it.is_plain_fish(TRIPLE)),
        Jellyfish => cover().is_some_and(|it| it.is_plain_fish(QUAD)),
        FinnedXWing => cover().is_some_and(|it| it.is_finned_fish(PAIR)),
        FinnedSwordfish => cover().is_some_and(|it| it.is_finned_fish(TRIPLE)),
        FinnedJellyfish => cover().is_some_and(|it| it.is_finned_fish(QUAD)),
        FrankenFish => cover().is_some_and(|it| it.is_franken_fish()),
        MutantFish => cover().is_some_and(|it| it.is_mutant_fish()),
        LawOfLeftovers => cover().is_some_and(|it| it.is_law_of_leftovers()),
        SueDeCoq => cover().is_some_and(|it| it.is_sue_de_coq()),
        Skyscraper => chain().is_some_and(|it| it.is_skyscraper()),
        TwoStringKite => chain().is_some_and(|it| it.is_kite()),
        TurbotFish => chain().is_some_and(|it| it.is_turbot_fish()),
        EmptyRectangle => chain().is_some_and(|it| it.is_empty_rectangle()),
        XyWing => chain().is_some_and(|it| it.is_xy_wing()),
        XyzWing => chain().is_some_and(|it| it.is_xyz_wing()),
        WxyzWing => chain().is_some_and(|it| it.is_wxyz_wing()),
        WWing => chain().is_some_and(|it| it.is_w_wing()),
        XChain => chain().is_some_and(|it| it.is_x_chain()),
        XyChain => chain().is_some_and(|it| it.is_xy_chain()),
        Aic => chain().is_some_and(|it| it.has_no_groups()),
        GroupedAic => chain().is_some(),
        AlsXz => chain().is_some_and(|it| it.is_als_xz()),
        AlsXyWing => chain().is_some_and(|it| it.is_als_xy_wing()),
        AlsChain => chain().is_some_and(|it| it.is_als_chain()),
        RemotePair => colors().is_some_and(|it| it.is_remote_pair()),
        SimpleColoring => colors().is_some_and(|it| it.is_simple()),
        MultiColoring => colors().is_some_and(|it| it.is_multi()),
        Medusa => colors().is_some_and(|it| it.is_medusa()),
        UniqueRectangle => deadly().is_some_and(|it| it.is_unique_rectangle()),
        HiddenRectangle => deadly().is_some_and(|it| it.is_hidden_rectangle()),
        AvoidableRectangle => deadly().is_some_and(|it| it.is_avoidable_rectangle()),
        UniqueLoop => deadly().is_some_and(|it| it.is_unique_loop()),
        Bug => deadly().is_some_and(|it| it.is_grave()),
        DeathBlossom => exclusion().is_some_and(|it| it.is_death_blossom()),
        AlignedExclusion => exclusion().is_some_and(|it| it.is_aligned()),
        Nishio => forcing().is_some_and(|it| it.is_nishio()),
        ForcingChain => forcing().is_some_and(|it| it.is_chain()),
        ForcingNet => forcing().is_some_and(|it| it.is_net()),
        NestedForcingNet => forcing().is_some(),

        CageCombinations => is_direct(&[Kind::Cage]),
        SumBounds => is_direct(&[Kind::Cage, Kind::LittleKiller]),
        Thermometer => is_direct(&[Kind::Thermo]),
        ArrowSum => is_direct(&[Kind::Arrow]),
        Whisper => is_direct(&[Kind::Whisper]),
        Renban => is_direct(&[Kind::Renban]),
        EqualSums => is_direct(&[Kind::RegionSum]),
        EqualCells => is_direct(&[Kind::Palindrome, Kind::Clone]),
        KropkiDot => is_direct(&[Kind::WhiteDot, Kind::BlackDot]),
        XvPair => is_direct(&[Kind::X, Kind::V]),
        NegativeConstraint => is_direct(&[
            Kind::NonConsecutive,
            Kind::WhiteDotNegative,
            Kind::BlackDotNegative,
            Kind::XvNegative,
        ]),
        ClueCandidates => is_direct(Kind::ALL),
        RuleOf45 => clued().is_some_and(|it| it.is_leftover(1)),
        InniesOuties => clued().is_some_and(|it| it.is_leftover(TRIPLE)),
        LongInniesOuties => clued().is_some_and(|it| it.is_leftover(usize::MAX)),
        RequiredDigit => clued().is_some_and(|it| it.reaches_out()),
        CommonPeer | LockedInClue => clued().is_some_and(|it| it.rests_on_a_place()),
        PairRun | CombinationConflict => clued().is_some_and(|it| it.is_joint()),
        ClueOverlap => matches!(&step.reason, Reason::Clues(it) if it.clues.len() == PAIR),
    }
}
