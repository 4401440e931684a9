//! Each rule as its definition reads, with nothing from the library but the clue's data.

use itertools::Itertools;
use whydoku::board::Clue;
use whydoku::board::ClueKind::{self, *};
use whydoku::{Cell, Geometry, Solution};

pub fn all_hold(clues: &[Clue], geometry: &Geometry, grid: &Solution) -> bool {
    clues.iter().all(|clue| holds(clue, clues, geometry, grid))
}

fn offsets(a: Cell, b: Cell) -> [usize; 2] {
    let [rows, columns] = [a.row().abs_diff(b.row()), a.col().abs_diff(b.col())];
    [rows.min(columns), rows.max(columns)]
}

pub fn holds(clue: &Clue, all: &[Clue], geometry: &Geometry, grid: &Solution) -> bool {
    let (size, cells, value) = (grid.size(), clue.cells(), clue.value().map(|it| it as usize));
    let digits = cells.iter().map(|&cell| grid[cell].get()).collect_vec();
    let sum = |digits: &[usize]| digits.iter().sum::<usize>();
    let is_marked = |kinds: &[ClueKind], cells: &[Cell]| {
        all.iter().any(|it| kinds.contains(&it.kind()) && it.cells().iter().sorted().eq(cells))
    };
    let never = |apart: [usize; 2], unless: &[ClueKind], is_bad: &dyn Fn(usize, usize) -> bool| {
        let pairs = Cell::all(size).array_combinations().filter(|&[a, b]| offsets(a, b) == apart);
        !pairs
            .filter(|pair| !is_marked(unless, pair))
            .any(|[a, b]| is_bad(grid[a].get(), grid[b].get()))
    };
    let is_loop = cells.len() > 2 && cells.first() == cells.last();
    let open = &digits[..digits.len() - usize::from(is_loop)];
    match clue.kind() {
        AntiKnight => never([1, 2], &[], &|a, b| a == b),
        AntiKing => never([1, 1], &[], &|a, b| a == b),
        NonConsecutive => never([0, 1], &[], &|a, b| a.abs_diff(b) == 1),
        WhiteDotNegative => never([0, 1], &[WhiteDot, BlackDot], &|a, b| a.abs_diff(b) == 1),
        BlackDotNegative => {
            let ratios = all
                .iter()
                .filter(|it| it.kind() == BlackDot)
                .map(|it| it.value().unwrap_or(2) as usize);
            let ratios = ratios.pad_using(1, |_| 2).collect_vec();
            never([0, 1], &[WhiteDot, BlackDot], &|a, b| {
                ratios.iter().any(|it| a.max(b) == it * a.min(b))
            })
        }
        XvNegative => never([0, 1], &[X, V], &|a, b| a + b == 5 || a + b == 10),
        Cage | ExtraRegion => {
            digits.iter().all_unique() && value.is_none_or(|total| total == sum(&digits))
        }
        Odd => digits[0] % 2 == 1,
        Even => digits[0] % 2 == 0,
        kind @ (Min | Max) => Cell::all(size)
            .filter(|&other| offsets(other, cells[0]) == [0, 1] && !is_marked(&[kind], &[other]))
            .all(|other| (grid[other].get() > digits[0]) == (kind == Min)),
        Thermo => digits.is_sorted_by(|a, b| a < b),
        Arrow => {
            let (pill, shaft) = digits.split_at(value.unwrap_or(1));
            pill.iter().fold(0, |number, digit| 10 * number + digit) == sum(shaft)
        }
        Whisper => {
            digits.windows(2).all(|it| it[0].abs_diff(it[1]) >= value.unwrap_or(size.div_ceil(2)))
        }
        Renban => open.iter().sorted().tuple_windows().all(|(a, b)| a + 1 == *b),
        Palindrome | Clone => digits.iter().eq(digits.iter().rev()),
        RegionSum => {
            let region = |at: usize| geometry.regions()[cells[at]];
            let runs = (0..open.len()).chunk_by(|&at| region(at));
            let mut sums = runs
                .into_iter()
                .map(|(_, run)| run.map(|at| digits[at]).sum::<usize>())
                .collect_vec();
            if is_loop && sums.len() > 1 && region(0) == region(open.len() - 1) {
                let last = sums.pop().unwrap();
                sums[0] += last;
            }
            sums.iter().all_equal()
        }
        Between => {
            let [first, inner @ .., last] = &digits[..] else { unreachable!() };
            inner.iter().all(|it| first < it && it < last || last < it && it < first)
        }
        kind @ (Entropic | Modular) => {
            let group =
                |digit: &usize| if kind == Entropic { (digit - 1) / (size / 3) } else { digit % 3 };
            let around = open
                .iter()
                .cycle()
                .take(open.len() + 2 * usize::from(is_loop))
                .map(group)
                .collect_vec();
            around.windows(around.len().min(3)).all(|window| window.iter().all_unique())
        }
        WhiteDot => digits[0].abs_diff(digits[1]) == value.unwrap_or(1),
        BlackDot => digits[0].max(digits[1]) == value.unwrap_or(2) * digits[0].min(digits[1]),
        X => sum(&digits) == 10,
        V => sum(&digits) == 5,
        GreaterThan => digits[0] > digits[1],
        Quadruple => {
            clue.digits().iter().counts().into_iter().all(|(digit, times)| {
                digits.iter().filter(|&&it| it == digit.get()).count() >= times
            })
        }
        LittleKiller => Some(sum(&digits)) == value,
        Sandwich => digits.split(|&it| it == 1 || it == size).nth(1).map(sum) == value,
        XSum => Some(sum(&digits[..digits[0]])) == value,
        Skyscraper => {
            Some((1..=size).map(|count| digits[..count].iter().max()).dedup().count()) == value
        }
        kind => panic!("{kind} has no definition here"),
    }
}
