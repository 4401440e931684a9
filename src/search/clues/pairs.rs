//! Relations between two cells, as tables.

use itertools::Itertools;

use crate::board::{Digit, DigitSet, Geometry, MAX_SIZE, Pair, Relation};

/// A table is looked up by so many digits at a time.
const CHUNK: usize = 9;

/// For each digit of one cell, what the other may be.
type Partners = [DigitSet; MAX_SIZE];

/// What one cell's digits leave to another cell.
#[derive(Clone, Copy)]
pub(in crate::search) struct Link {
    pub from: u16,
    pub to: u16,
    table: u32,
}

#[derive(Default)]
pub(in crate::search) struct Pairs {
    /// In the order of the cells that they come from.
    pub links: Vec<Link>,
    /// Where each cell's links start.
    starts: Vec<u32>,
    /// For each chunk of a set of digits, the partners of them all.
    tables: Vec<DigitSet>,
    chunks: usize,
}

impl Pairs {
    pub fn new<'a>(pairs: impl Iterator<Item = &'a Pair>, geometry: &Geometry) -> Self {
        let size = geometry.size();
        let mut this = Self { chunks: size.div_ceil(CHUNK), ..Self::default() };
        let ends = |pair: &'a Pair| {
            let ([a, b], said) = (pair.cells, (pair.relation, pair.is_denied));
            let is_ordered = pair.relation == Relation::Less;
            [([a, b], (said, false)), ([b, a], (said, is_ordered))]
        };
        let ends = pairs.flat_map(ends).sorted_unstable().collect_vec();
        let mut known = Vec::new();
        for same in ends.chunk_by(|a, b| a.0 == b.0) {
            let ([from, to], said) = (same[0].0, same.iter().map(|end| end.1));
            let differ = geometry.sees(from, to);
            let is_like = |&(other, own): &(&[_], bool)| {
                own == differ && said.clone().eq(other.iter().map(|end: &(_, _)| end.1))
            };
            let table = known.iter().position(is_like).unwrap_or_else(|| {
                this.add_table(&partners(size, differ, said.clone()));
                known.push((same, differ));
                known.len() - 1
            });
            let [from, to] = [from, to].map(|cell| cell.index(size) as u16);
            this.links.push(Link { from, to, table: ((table * this.chunks) << CHUNK) as u32 });
        }
        let start = |cell| this.links.partition_point(|link| usize::from(link.from) < cell) as u32;
        this.starts = (0..=size * size).map(start).collect();
        this
    }

    fn add_table(&mut self, partners: &Partners) {
        for chunk in partners.chunks(CHUNK).take(self.chunks) {
            let start = self.tables.len();
            self.tables.push(DigitSet::EMPTY);
            for &own in chunk {
                let half = self.tables.len();
                self.tables.extend_from_within(start..);
                self.tables[half..].iter_mut().for_each(|digits| *digits |= own);
            }
        }
    }

    #[inline]
    pub fn from(&self, cell: usize) -> &[Link] {
        &self.links[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// What the far cell of a link may be, while the near one has these digits.
    #[inline]
    pub fn partners(&self, link: Link, digits: DigitSet) -> DigitSet {
        let (mut table, mut bits) = (link.table as usize, digits.bits() as usize);
        let mut partners = DigitSet::EMPTY;
        loop {
            partners |= self.tables[table + bits % (1 << CHUNK)];
            (table, bits) = (table + (1 << CHUNK), bits >> CHUNK);
            if bits == 0 {
                return partners;
            }
        }
    }
}

fn partners(
    size: usize,
    differ: bool,
    said: impl Iterator<Item = ((Relation, bool), bool)> + Clone,
) -> Partners {
    let allows = |own: usize, other: Digit| {
        said.clone().all(|((relation, is_denied), is_reversed)| {
            let (a, b) = if is_reversed { (other.get(), own) } else { (own, other.get()) };
            relation.holds(a, b) != is_denied && !(differ && a == b)
        })
    };
    std::array::from_fn(|index| {
        let others = DigitSet::all(if index < size { size } else { 0 });
        others.iter().filter(|&other| allows(index + 1, other)).collect()
    })
}
