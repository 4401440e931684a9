//! Whatever a writer accepts reads back the same, with the format told from the text.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use whydoku::board::{BoxShape, Cell, Digit, DigitSet, Geometry, Grid, Marks, PerCell, Symbols};

use crate::*;

/// Regions cut from a path that snakes through bands of random height, so each is in one piece.
fn jigsaw(size: usize, rng: &mut Pcg64) -> Geometry {
    let mut labels = PerCell::filled(size, 0);
    let (mut top, mut steps) = (0, 0);
    while top < size {
        let height = rng.random_range(2..=4).min(size - top);
        for col in 0..size {
            for down in 0..height {
                let row = top + if col % 2 == 0 { down } else { height - 1 - down };
                labels[Cell::new(row, col)] = steps / size;
                steps += 1;
            }
        }
        top += height;
    }
    Geometry::jigsaw(&labels).unwrap()
}

fn geometry(size: usize, rng: &mut Pcg64) -> Geometry {
    let heights: Vec<_> = (1..size).filter(|&height| size.is_multiple_of(height)).collect();
    let height = *heights.choose(rng).unwrap();
    let plain = match rng.random_range(0..4) {
        0 => jigsaw(size, rng),
        1 => Geometry::boxed(BoxShape { height, width: size / height }).unwrap(),
        _ => Geometry::standard(size).unwrap_or_else(|_| jigsaw(size, rng)),
    };
    match rng.random_range(0..8) {
        0 => plain.with_diagonals().unwrap(),
        1 => plain.with_windows().unwrap_or(plain),
        _ => plain,
    }
}

/// A position whose digits come from a shuffled Latin square. It need not have a solution.
fn position(geometry: &Geometry, rng: &mut Pcg64) -> Position {
    let size = geometry.size();
    let mut shuffled = || {
        let mut order: Vec<_> = (0..size).collect();
        order.shuffle(rng);
        order
    };
    let (rows, cols) = (shuffled(), shuffled());
    let digit = |cell: Cell| Digit::new((rows[cell.row()] + cols[cell.col()]) % size + 1);
    let share = *[0.0, 0.05, 0.3, 0.5, 0.9].choose(rng).unwrap();
    let mut givens = PerCell::from_fn(size, |cell| digit(cell).filter(|_| rng.random_bool(share)));
    let symbols = match rng.random_range(0..8) {
        0 => Symbols::new(('a'..='z').take(size)),
        1 => Symbols::new(('🐀'..).take(size)),
        2 => Symbols::new((1..=size).map(|number| number.to_string())),
        _ => Ok(Symbols::standard(size)),
    };
    let symbols = symbols.unwrap();
    if !symbols.is_standard() {
        // Only an alphabet that is on show can be inferred.
        (0..size).map(|col| Cell::new(1, col)).for_each(|cell| givens[cell] = digit(cell));
    }
    let mut puzzle = Puzzle::new(geometry.clone(), givens).unwrap().with_symbols(symbols).unwrap();
    if rng.random_bool(0.5) {
        puzzle = puzzle.with_title("No. 12 <\"é\" & 'co'>");
    }
    let lists = |rng: &mut Pcg64| {
        PerCell::from_fn(size, |cell| -> DigitSet {
            let others = geometry.digits().iter().filter(|_| rng.random_bool(0.5));
            others.chain(digit(cell)).chain([1, 2].map(Digit::new).into_iter().flatten()).collect()
        })
    };
    match rng.random_range(0..6) {
        0 => puzzle.with_allowed(lists(rng)).unwrap().into(),
        1 => {
            let placed =
                PerCell::from_fn(size, |cell| digit(cell).filter(|_| rng.random_bool(0.2)));
            let position = Position::from(puzzle).with_placed(placed).unwrap();
            position.with_marks(Marks::Candidates(lists(rng))).unwrap()
        }
        _ => puzzle.into(),
    }
}

fn assert_same(format: Format, written: &Position, read: &Position, text: &str) {
    let (before, after) = (written.puzzle(), read.puzzle());
    assert_eq!(before.geometry(), after.geometry(), "{format}:\n{text}");
    let has_work = written.marks().is_some();
    match format {
        Format::Json => assert_eq!(written, read),
        Format::Pencilmarks => {
            let mut lists = read.digits().map(|digit| digit.iter().copied().collect::<DigitSet>());
            for (cell, &list) in read.marks().iter().flat_map(|marks| marks.lists().iter()) {
                lists[cell] |= list;
            }
            assert_eq!(Grid::from(written).domains(), lists, "{text}");
        }
        Format::Sukaku if has_work => assert_eq!(Grid::from(written).domains(), after.domains()),
        _ => {
            assert_eq!(before.givens(), after.givens(), "{format}:\n{text}");
            assert_eq!(before.domains(), after.domains(), "{format}:\n{text}");
        }
    }
    if format.keeps_progress() {
        assert_eq!(written.placed(), read.placed(), "{format}:\n{text}");
        assert_eq!(Grid::from(written), Grid::from(read), "{format}:\n{text}");
    }
    if matches!(format, Format::Sdk | Format::Opensudoku | Format::Fpuzzles)
        && before.title().is_some()
    {
        assert_eq!(before.title(), after.title());
    }
    if matches!(format, Format::Grid | Format::Csv) {
        assert_eq!(before.symbols(), after.symbols(), "{text}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn every_writer_round_trips_at_every_size(seed: u64) {
        let rng = &mut Pcg64::seed_from_u64(seed);
        for size in (4..=25).chain([4, 6, 9, 9, 9, 9, 9, 9]) {
            let geometry = geometry(size, rng);
            let count = if size > 9 { 1 } else { rng.random_range(1..4) };
            let positions: Vec<_> = (0..count).map(|_| position(&geometry, rng)).collect();
            for &format in Format::ALL {
                // A cell with no candidates is written as a blank might be.
                let is_dead = |it| Grid::from(it).domains().values().contains(&DigitSet::EMPTY);
                if format == Format::Pencilmarks && positions.iter().any(is_dead) {
                    continue;
                }
                let Some(text) = write(format, &positions) else { continue };
                let read = read_all(&text);
                assert!(read.len() == count && read.iter().all(Result::is_ok), "{format}:\n{text}{:?}", outline(&text));
                for (written, entry) in positions.iter().zip_eq(read) {
                    assert_same(format, written, &entry.unwrap().position, &text);
                }
            }
        }
    }
}

#[test]
fn a_format_is_refused_only_if_it_would_lose_a_rule() {
    let accepting = |puzzle: Puzzle| {
        let formats =
            Format::ALL.iter().filter(|&&format| write(format, &[puzzle.clone().into()]).is_some());
        formats.map(|format| format.name()).collect::<Vec<_>>().join(" ")
    };
    let classic = Geometry::classic();
    assert_eq!(accepting(puzzle(LINE)).split(' ').count(), 15);
    assert_eq!(
        accepting(puzzle(&format!("{LINE} {JIGSAW}"))),
        "line grid csv json pencilmarks solo fpuzzles rules"
    );
    assert_eq!(
        accepting(Puzzle::empty(classic.with_diagonals().unwrap())),
        "json solo fpuzzles rules"
    );
    assert_eq!(accepting(Puzzle::empty(classic.with_windows().unwrap())), "json fpuzzles rules");
    let sukaku = Puzzle::empty(classic).with_allowed(PerCell::filled(9, DigitSet::all(8)));
    assert_eq!(accepting(sukaku.unwrap()), "json sukaku fpuzzles rules");
}
