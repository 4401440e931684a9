//! Names for chains.

use itertools::Itertools;

use crate::board::House::{Column, Row};
use crate::board::{Candidate, Cell, DigitSet, Grid, House, Rule};
use crate::trace::{Link, Reason, Step, Strength};

/// "WXYZ": four cells, and four digits.
const WXYZ: usize = 4;

/// The kinds of strong link.
#[derive(Clone, Copy)]
enum Strong {
    /// A cell's two candidates.
    Bivalue,
    /// A digit's two places in a house.
    TwoPlaces(House),
    /// A digit's places in a house, in two groups.
    TwoGroups(House),
    /// Two digits of an almost locked set.
    Set,
}

use Strong::*;

/// Several strong links, each of a known kind.
pub(super) struct Chain<'a> {
    grid: &'a Grid,
    links: &'a [Link],
    kinds: Vec<Strong>,
    is_loop: bool,
}

impl<'a> Chain<'a> {
    pub fn of(step: &'a Step, grid: &'a Grid) -> Option<Self> {
        let Reason::Chain(chain) = &step.reason else { return None };
        let kinds: Vec<_> =
            chain.links.iter().map(|it| kind_of(it, grid)).collect::<Option<_>>()?;
        (kinds.len() > 1).then_some(Self {
            grid,
            links: &chain.links,
            kinds,
            is_loop: chain.is_loop,
        })
    }

    /// Every link is between two single candidates.
    pub fn has_no_groups(&self) -> bool {
        self.kinds.iter().all(|kind| matches!(kind, Bivalue | TwoPlaces(_)))
    }

    /// Houses with two places for one digit.
    pub fn is_x_chain(&self) -> bool {
        self.kinds.iter().all(|kind| matches!(kind, TwoPlaces(_))) && self.joins_like_digits()
    }

    /// Cells with two candidates, each taking a digit from the next.
    pub fn is_xy_chain(&self) -> bool {
        self.kinds.iter().all(|kind| matches!(kind, Bivalue)) && self.joins_like_digits()
    }

    /// Almost locked sets, each taking a digit from the next. A cell with two candidates is one.
    pub fn is_als_chain(&self) -> bool {
        self.kinds.iter().all(|kind| matches!(kind, Bivalue | Set)) && self.joins_like_digits()
    }

    pub fn is_als_xz(&self) -> bool {
        matches!(self.links, [_first, _second]) && self.is_als_chain()
    }

    pub fn is_als_xy_wing(&self) -> bool {
        matches!(self.links, [_wing, _pivot, _other_wing]) && self.is_als_chain()
    }

    /// Two houses with two places for a digit, joined at one end.
    pub fn is_turbot_fish(&self) -> bool {
        matches!(self.kinds[..], [TwoPlaces(_), TwoPlaces(_)]) && self.is_wing()
    }

    /// A turbot fish of parallel lines, whose joined ends are level.
    pub fn is_skyscraper(&self) -> bool {
        let joint = self.links[0].to.iter().chain(&self.links[1].from);
        let are_parallel = matches!(
            self.kinds[..],
            [TwoPlaces(Row(_)), TwoPlaces(Row(_))] | [TwoPlaces(Column(_)), TwoPlaces(Column(_))]
        );
        self.is_turbot_fish() && are_parallel && are_in_line(joint)
    }

    /// A turbot fish of a row and a column.
    pub fn is_kite(&self) -> bool {
        let are_crossing = matches!(
            self.kinds[..],
            [TwoPlaces(Row(_)), TwoPlaces(Column(_))] | [TwoPlaces(Column(_)), TwoPlaces(Row(_))]
        );
        self.is_turbot_fish() && are_crossing
    }

    /// A line with two places for a digit, and another kind of house whose places turn a corner.
    pub fn is_empty_rectangle(&self) -> bool {
        let is_line = |kind| matches!(kind, TwoPlaces(house) if house.is_line());
        let is_corner = |kind, link: &Link| {
            matches!(kind, TwoPlaces(house) | TwoGroups(house) if !house.is_line())
                && !are_in_line(link.from.iter().chain(&link.to))
        };
        let (&[a, b], [a_link, b_link]) = (&self.kinds[..], self.links) else { return false };
        self.is_wing() && (is_line(a) && is_corner(b, b_link) || is_corner(a, a_link) && is_line(b))
    }

    /// A pivot XY between the wings XZ and YZ.
    pub fn is_xy_wing(&self) -> bool {
        matches!(self.kinds[..], [Bivalue, Bivalue, Bivalue]) && self.is_wing()
    }

    /// Two cells XY, and between them a house with two places for X.
    pub fn is_w_wing(&self) -> bool {
        matches!(self.kinds[..], [Bivalue, TwoPlaces(_), Bivalue]) && self.is_wing()
    }

    /// A pivot XYZ that sees the wings XZ and YZ.
    pub fn is_xyz_wing(&self) -> bool {
        let digits = |cell| self.grid.candidates(cell);
        let by_size = self.cells().sorted_by_key(|&cell| digits(cell).len());
        let Some([xz, yz, pivot]) = by_size.collect_array() else { return false };
        let is_wing_of_pivot = |wing| {
            digits(wing).len() + 1 == digits(pivot).len() && self.grid.geometry().sees(wing, pivot)
        };
        self.is_als_xz()
            && self.is_wing()
            && [xz, yz].into_iter().all(is_wing_of_pivot)
            && digits(xz) | digits(yz) == digits(pivot)
    }

    /// Two almost locked sets that have four cells and four digits between them.
    pub fn is_wxyz_wing(&self) -> bool {
        let digits: DigitSet = self.cells().map(|cell| self.grid.candidates(cell)).collect();
        self.is_als_xz() && self.is_wing() && self.cells().count() == WXYZ && digits.len() == WXYZ
    }

    /// What the short named chains share: they are open, and one end or the other is a certain digit.
    fn is_wing(&self) -> bool {
        !self.is_loop && self.joins_like_digits()
    }

    /// Whether each link starts on the digit that the one before ends on, the first included.
    fn joins_like_digits(&self) -> bool {
        let mut joints = self.links.iter().circular_tuple_windows();
        joints.all(|(link, next)| have_one_digit(link.to.iter().chain(&next.from)))
    }

    /// The cells of the links that are cells or sets.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.links.iter().flat_map(|link| match &link.by {
            Strength::Rule(Rule::Cell(cell)) => std::slice::from_ref(cell),
            Strength::Rule(Rule::Place(..)) => &[],
            Strength::Set(cells) => cells,
        });
        cells.copied().unique()
    }
}

/// `None` if a side mixes digits, or strays outside its rule or its set.
fn kind_of(link: &Link, grid: &Grid) -> Option<Strong> {
    let is_inside = |candidate: &Candidate| match &link.by {
        Strength::Rule(rule) => grid.options(*rule).contains(candidate),
        Strength::Set(cells) => cells.contains(&candidate.cell),
    };
    let is_proper = |side: &[Candidate]| have_one_digit(side.iter()) && side.iter().all(is_inside);
    let kind = match (&link.by, &link.from[..], &link.to[..]) {
        (Strength::Rule(Rule::Cell(_)), ..) => Bivalue,
        (&Strength::Rule(Rule::Place(house, _)), [_], [_]) => TwoPlaces(house),
        (&Strength::Rule(Rule::Place(house, _)), ..) => TwoGroups(house),
        (Strength::Set(_), ..) => Set,
    };
    (is_proper(&link.from) && is_proper(&link.to)).then_some(kind)
}

fn have_one_digit<'a>(candidates: impl Iterator<Item = &'a Candidate>) -> bool {
    candidates.map(|candidate| candidate.digit).all_equal()
}

fn are_in_line<'a>(candidates: impl Iterator<Item = &'a Candidate> + Clone) -> bool {
    let cells = candidates.map(|candidate| candidate.cell);
    cells.clone().map(Cell::row).all_equal() || cells.map(Cell::col).all_equal()
}
