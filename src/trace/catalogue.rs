//! The techniques, easiest first.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How hard a technique is. A puzzle's level is that of the hardest technique that it needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates, pairs and triples.
    Medium,
    /// Small patterns that are spotted by eye.
    Hard,
    /// Chains, almost locked sets and complex fish.
    Expert,
    /// Following an assumption through the grid.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name used in flags and in JSON.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

macro_rules! catalogue {
    ($($variant:ident $level:ident $family:literal $id:literal $name:literal,)*) => {
        /// A named way to make progress. Techniques sort from the easiest to the hardest.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] #[serde(rename = $id)] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name used in flags and in JSON.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),* }
            }

            /// The name as a heading.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// The id of the group of related techniques.
            pub fn family(self) -> &'static str {
                match self { $(Self::$variant => $family),* }
            }

            /// How hard it is.
            pub fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level),* }
            }
        }
    };
}

catalogue! {
    FullHouse          Easy    "singles"      "full-house"          "Full House",
    HiddenSingle       Easy    "singles"      "hidden-single"       "Hidden Single",
    NakedSingle        Easy    "singles"      "naked-single"        "Naked Single",
    Pointing           Medium  "locked"       "pointing"            "Pointing",
    Claiming           Medium  "locked"       "claiming"            "Claiming",
    NakedPair          Medium  "subsets"      "naked-pair"          "Naked Pair",
    HiddenPair         Medium  "subsets"      "hidden-pair"         "Hidden Pair",
    NakedTriple        Medium  "subsets"      "naked-triple"        "Naked Triple",
    HiddenTriple       Medium  "subsets"      "hidden-triple"       "Hidden Triple",
    XWing              Hard    "fish"         "x-wing"              "X-Wing",
    Swordfish          Hard    "fish"         "swordfish"           "Swordfish",
    Skyscraper         Hard    "single-digit" "skyscraper"          "Skyscraper",
    TwoStringKite      Hard    "single-digit" "two-string-kite"     "Two-String Kite",
    TurbotFish         Hard    "single-digit" "turbot-fish"         "Turbot Fish",
    EmptyRectangle     Hard    "single-digit" "empty-rectangle"     "Empty Rectangle",
    XyWing             Hard    "wings"        "xy-wing"             "XY-Wing",
    XyzWing            Hard    "wings"        "xyz-wing"            "XYZ-Wing",
    WWing              Hard    "wings"        "w-wing"              "W-Wing",
    UniqueRectangle    Hard    "uniqueness"   "unique-rectangle"    "Unique Rectangle",
    HiddenRectangle    Hard    "uniqueness"   "hidden-rectangle"    "Hidden Rectangle",
    AvoidableRectangle Hard    "uniqueness"   "avoidable-rectangle" "Avoidable Rectangle",
    UniqueLoop         Hard    "uniqueness"   "unique-loop"         "Unique Loop",
    Bug                Hard    "uniqueness"   "bug"                 "BUG",
    NakedQuad          Hard    "subsets"      "naked-quad"          "Naked Quad",
    HiddenQuad         Hard    "subsets"      "hidden-quad"         "Hidden Quad",
    Jellyfish          Hard    "fish"         "jellyfish"           "Jellyfish",
    FinnedXWing        Hard    "fish"         "finned-x-wing"       "Finned X-Wing",
    LawOfLeftovers     Hard    "jigsaw"       "law-of-leftovers"    "Law of Leftovers",
    RemotePair         Hard    "coloring"     "remote-pair"         "Remote Pair",
    SimpleColoring     Hard    "coloring"     "simple-coloring"     "Simple Coloring",
    FinnedSwordfish    Expert  "fish"         "finned-swordfish"    "Finned Swordfish",
    FinnedJellyfish    Expert  "fish"         "finned-jellyfish"    "Finned Jellyfish",
    MultiColoring      Expert  "coloring"     "multi-coloring"      "Multi-Coloring",
    Medusa             Expert  "coloring"     "3d-medusa"           "3D Medusa",
    XChain             Expert  "chains"       "x-chain"             "X-Chain",
    XyChain            Expert  "chains"       "xy-chain"            "XY-Chain",
    Aic                Expert  "chains"       "aic"                 "Alternating Chain",
    GroupedAic         Expert  "chains"       "grouped-aic"         "Grouped Alternating Chain",
    WxyzWing           Expert  "als"          "wxyz-wing"           "WXYZ-Wing",
    SueDeCoq           Expert  "als"          "sue-de-coq"          "Sue de Coq",
    AlsXz              Expert  "als"          "als-xz"              "ALS-XZ",
    AlsXyWing          Expert  "als"          "als-xy-wing"         "ALS-XY-Wing",
    AlsChain           Expert  "als"          "als-chain"           "ALS Chain",
    DeathBlossom       Expert  "als"          "death-blossom"       "Death Blossom",
    AlignedExclusion   Expert  "als"          "aligned-exclusion"   "Aligned Exclusion",
    FrankenFish        Expert  "fish"         "franken-fish"        "Franken Fish",
    MutantFish         Expert  "fish"         "mutant-fish"         "Mutant Fish",
    Nishio             Extreme "forcing"      "nishio"              "Nishio",
    ForcingChain       Extreme "forcing"      "forcing-chain"       "Forcing Chain",
    ForcingNet         Extreme "forcing"      "forcing-net"         "Forcing Net",
    NestedForcingNet   Extreme "forcing"      "nested-forcing-net"  "Nested Forcing Net",
}

impl Technique {
    /// Whether it places a digit. Every other technique only removes candidates.
    pub fn is_single(self) -> bool {
        self.level() == Level::Easy
    }

    /// Whether it holds only in a puzzle that is proved to have no second solution.
    pub fn assumes_uniqueness(self) -> bool {
        self.family() == "uniqueness"
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}
