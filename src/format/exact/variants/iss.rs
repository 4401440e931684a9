//! The text of Interactive Sudoku Solver: `.Thermo~R1C1~R1C2.AntiKnight`.

use itertools::Itertools;

use crate::board::ClueKind::*;
use crate::board::{
    BoardError, BoxShape, Cell, Clue, ClueKind, Digit, DigitSet, PerCell, Side, disjoint_groups,
    square_at,
};
use crate::format::base::{
    At, CLASSIC_SIZE, Format, MAX_PUZZLE_TEXT, Message, message, over_puzzle_limit, quoted,
};
use crate::format::draft::{Draft, Partition, Reading, rules};
use crate::format::exact::parts::checked;
use crate::format::input::{Input, Line, offset};

/// The constraints that are only a list of cells, or only a name.
const LISTS: [(&str, ClueKind); 12] = [
    ("AntiKnight", AntiKnight),
    ("AntiKing", AntiKing),
    ("AntiConsecutive", NonConsecutive),
    ("StrictXV", XvNegative),
    ("Thermo", Thermo),
    ("Arrow", Arrow),
    ("Renban", Renban),
    ("Palindrome", Palindrome),
    ("RegionSumLine", RegionSum),
    ("Between", Between),
    ("Entropic", Entropic),
    ("AllDifferent", ExtraRegion),
];
/// Those that bind every two neighbours among their cells.
const EDGES: [(&str, ClueKind); 5] = [
    ("WhiteDot", WhiteDot),
    ("BlackDot", BlackDot),
    ("X", X),
    ("V", V),
    ("GreaterThan", GreaterThan),
];
/// The other names that take nothing.
const SWITCHES: [&str; 4] = ["Windoku", "DisjointSets", "StrictKropki", "NoBoxes"];
/// A whisper's gap, whatever the size.
const USUAL_GAP: u32 = 5;
/// What comes before the text in a link to the solver.
const QUERY: &str = "Sudoku-Solver/?q=";

/// Takes the puzzle from the input, if its first line is constraints.
pub fn read(input: &mut Input) -> Option<Reading> {
    let first = &input.lines(1)[0];
    let (at, mut text) = (first.at, constraints(first).filter(|it| is_iss(it))?.to_owned());
    // Where each line starts in the text.
    let mut starts = vec![(0, first.at_part(constraints(first)?))];
    input.skip_lines(1);
    while let Some(line) = input.lines(1).first() {
        let more = line.text.trim();
        let goes_on =
            is_iss(more) || !more.starts_with('.') && more.contains('~') && is_coded(more);
        if goes_on {
            starts.push((text.len(), line.at_part(more)));
            text.push_str(more);
        } else if !more.is_empty() && !line.is_comment() {
            break;
        }
        input.skip_lines(1);
        if text.len() > MAX_PUZZLE_TEXT {
            input.abandon();
            return Some(Err(at.error(over_puzzle_limit())));
        }
    }
    let place = |offset: usize| {
        let (start, at) = starts[starts.partition_point(|&(start, _)| start <= offset) - 1];
        at.right(offset - start)
    };
    Some(read_text(&text, at, place))
}

fn constraints(line: &Line) -> Option<&str> {
    let text = line.text.trim();
    Some(text.split_once(QUERY).map_or(text, |(_, query)| query)).filter(|it| it.starts_with('.'))
}

fn is_coded(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".~_- \t".contains(&byte))
}

fn is_iss(text: &str) -> bool {
    let token = text.trim_start_matches('.').split('.').next().unwrap_or_default().trim();
    let has_arguments = token.split_once('~').is_some_and(|(name, rest)| {
        name.bytes().all(|byte| byte.is_ascii_alphabetic())
            && (name.len() > 1 || cell(rest.get(..4).unwrap_or(rest)).is_some())
    });
    let is_switch = || SWITCHES.contains(&token) || LISTS.iter().any(|&(name, _)| name == token);
    text.starts_with('.') && (has_arguments || is_switch())
}

fn read_text(text: &str, at: At, place: impl Fn(usize) -> At) -> Reading {
    let tokens = text
        .split('.')
        .map(|token| (place(offset(text, token)), token.split_whitespace().join("")));
    let tokens = tokens.filter(|(_, token)| !token.is_empty()).collect_vec();
    let shape = tokens.iter().find_map(|(at, token)| Some((*at, token.strip_prefix("Shape~")?)));
    let mut draft = match shape.map(|(at, shape)| (at, rules::dimensions(shape))) {
        None => Draft::new(Format::Iss, at, CLASSIC_SIZE),
        Some((place, Some((rows, columns)))) if rows == columns => {
            Draft { at, ..checked::draft(Format::Iss, place, rows)? }
        }
        Some((at, _)) => return Err(at.error(rules::refusal(message!("variant-oblong")))),
    };
    draft.partition = BoxShape::usual(draft.size()).map(Partition::Boxes);
    if draft.partition.is_none() || tokens.iter().any(|(_, token)| token == "NoBoxes") {
        draft.remove_boxes();
    }
    for (at, token) in &tokens {
        let parts = token.split('~').collect_vec();
        add(&mut draft, parts[0], &parts[1..]).map_err(|fault| at.error(fault))?;
    }
    Ok(draft)
}

/// `R1C1`, with a letter for each number from 10.
fn cell(name: &str) -> Option<Cell> {
    let [b'R' | b'r', row, b'C' | b'c', col] = *name.as_bytes() else { return None };
    let [row, col] = [row, col].map(|it| checked::base_36(it.into())?.checked_sub(1));
    checked::cell(row?, col?, crate::board::MAX_SIZE)
}

fn add(draft: &mut Draft, name: &str, arguments: &[&str]) -> Result<(), Message> {
    let size = draft.size();
    let named = |list: &[(&str, ClueKind)]| list.iter().find(|it| it.0 == name).map(|it| it.1);
    let faulty = || message!("format-iss-arguments", found = quoted(&format!(".{name}")));
    let cells = |names: &[&str]| {
        names.iter().map(|it| cell(it)).collect::<Option<Vec<_>>>().ok_or_else(faulty)
    };
    let number = |text: &str| text.parse::<u32>().map_err(|_| faulty());
    let clue = |kind, value: &str, cells: Vec<Cell>| {
        number(value).map(|it| Clue::new(kind, cells).with_value(it))
    };
    let clues = match (name, arguments) {
        ("Shape" | "NoBoxes", _) => Vec::new(),
        ("" | "Diagonal" | "Windoku" | "DisjointSets" | "Jigsaw", _) => {
            add_to_grid(draft, name, arguments).ok_or_else(faulty)??;
            Vec::new()
        }
        ("StrictKropki", []) => {
            vec![Clue::new(WhiteDotNegative, []), Clue::new(BlackDotNegative, [])]
        }
        ("Cage", ["", rest @ ..]) => vec![Clue::new(Cage, cells(rest)?)],
        ("Cage", [total, rest @ ..]) => vec![clue(Cage, total, cells(rest)?)?],
        ("Whisper", [gap, rest @ ..]) if number(gap).is_ok() => {
            vec![clue(Whisper, gap, cells(rest)?)?]
        }
        ("Whisper", ["", rest @ ..] | rest) => {
            vec![Clue::new(Whisper, cells(rest)?).with_value(USUAL_GAP)]
        }
        ("Modular", ["3", rest @ ..]) => vec![Clue::new(Modular, cells(rest)?)],
        ("PillArrow", [length, rest @ ..]) => {
            let mut cells = cells(rest)?;
            cells.get_mut(..number(length)? as usize).ok_or_else(faulty)?.sort();
            vec![clue(Arrow, length, cells)?]
        }
        ("SameValues", [sets, rest @ ..]) if number(sets)? as usize == rest.len() => cells(rest)?
            .into_iter()
            .tuple_windows()
            .map(|(a, b)| Clue::new(Clone, [a, b]))
            .collect(),
        ("Quad", [corner, digits @ ..]) => {
            let square =
                cell(corner).and_then(|corner| square_at(corner, size)).ok_or_else(faulty)?;
            let digits: Option<Vec<_>> =
                digits.iter().map(|it| Digit::new(it.parse().ok()?)).collect();
            vec![Clue::new(Quadruple, square).with_digits(digits.ok_or_else(faulty)?)]
        }
        ("Sandwich", [total, name]) => {
            vec![clue(Sandwich, total, lane(name, size).ok_or_else(faulty)?)?]
        }
        ("XSum" | "Skyscraper", [lane_name, values @ ..]) if values.len() <= 2 => {
            let (kind, cells) = (
                if name == "XSum" { XSum } else { Skyscraper },
                lane(lane_name, size).ok_or_else(faulty)?,
            );
            let sides = values.iter().zip([cells.clone(), cells.into_iter().rev().collect()]);
            sides
                .filter(|(value, _)| !value.is_empty())
                .map(|(value, cells)| clue(kind, value, cells))
                .try_collect()?
        }
        ("LittleKiller", [total, first]) => {
            vec![clue(
                LittleKiller,
                total,
                cell(first).and_then(|it| diagonal(it, size)).ok_or_else(faulty)?,
            )?]
        }
        (
            "Cage" | "PillArrow" | "Quad" | "Sandwich" | "XSum" | "Skyscraper" | "LittleKiller",
            _,
        ) => return Err(faulty()),
        _ if let Some(kind) = named(&LISTS) => vec![Clue::new(kind, cells(arguments)?)],
        _ if let Some(kind) = named(&EDGES) => edges(kind, cells(arguments)?).ok_or_else(faulty)?,
        _ => return Err(rules::refusal(message!("variant-constraint", name = quoted(name)))),
    };
    clues.into_iter().try_for_each(|clue| draft.add_clue(clue))
}

/// Gives `None` if the arguments are faulty.
fn add_to_grid(draft: &mut Draft, name: &str, arguments: &[&str]) -> Option<Result<(), Message>> {
    let size = draft.size();
    match (name, arguments) {
        ("", lists) => return lists.iter().try_for_each(|list| add_list(draft, list)).map(Ok),
        ("Diagonal", [slope @ ("1" | "-1")]) => draft.add_diagonal(*slope == "-1"),
        ("Windoku", []) if !draft.add_windows() => {
            return Some(Err(BoardError::NoWindows(size).into()));
        }
        ("Windoku", []) => {}
        ("DisjointSets", []) => {
            draft.extra_houses.extend(disjoint_groups(&BoxShape::usual(size)?.labels()))
        }
        ("Jigsaw", [.., layout]) => {
            let labels = PerCell::new(layout.bytes().map(usize::from).collect())
                .ok()
                .filter(|it| it.size() == size)?;
            if matches!(draft.partition, Some(Partition::Boxes(shape)) if shape.is_flat()) {
                draft.partition = Some(Partition::Regions(labels));
            } else {
                let regions = labels.iter().map(|(cell, &label)| (label, cell)).into_group_map();
                draft.extra_houses.extend(regions.into_values().sorted());
            }
        }
        _ => return None,
    }
    Some(Ok(()))
}

/// A given, such as `R1C1_5`, or the digits that a cell may be.
fn add_list(draft: &mut Draft, list: &str) -> Option<()> {
    let size = draft.size();
    let mut parts = list.split('_');
    let cell = cell(parts.next()?).filter(|cell| cell.is_inside(size))?;
    let digits: DigitSet =
        parts.map(|it| checked::digit(it.parse().ok()?, size)).collect::<Option<_>>()?;
    let parity =
        |rest| DigitSet::all(size).iter().filter(|it| it.get() % 2 == rest).collect::<DigitSet>();
    match digits.only() {
        Some(digit) if draft.givens[cell].is_none() => draft.givens[cell] = Some(digit),
        None if digits == parity(1) => draft.clues.push(Clue::new(Odd, [cell])),
        None if digits == parity(0) => draft.clues.push(Clue::new(Even, [cell])),
        _ => {
            draft.allowed.get_or_insert_with(|| PerCell::filled(size, DigitSet::all(size)))[cell] &=
                digits
        }
    }
    (!digits.is_empty()).then_some(())
}

/// Gives `None` if no two of the cells touch.
fn edges(kind: ClueKind, cells: Vec<Cell>) -> Option<Vec<Clue>> {
    let pairs =
        cells.into_iter().unique().array_combinations().filter(|[a, b]| a.distance(*b) == 1);
    Some(pairs.map(|pair| Clue::new(kind, pair)).collect_vec()).filter(|clues| !clues.is_empty())
}

/// `R3` from the left, or `C3` from the top.
fn lane(name: &str, size: usize) -> Option<Vec<Cell>> {
    let (side, number) = match *name.to_ascii_uppercase().as_bytes() {
        [b'R', number] => (Side::Left, number),
        [b'C', number] => (Side::Top, number),
        _ => return None,
    };
    let index = checked::base_36(number.into())?.checked_sub(1).filter(|&index| index < size)?;
    Some(side.cells(index, size))
}

/// The way that it runs follows from the edge that its first cell is on.
fn diagonal(first: Cell, size: usize) -> Option<Vec<Cell>> {
    let step = match (first.row(), first.col()) {
        (_, 0) => [1, 1],
        (0, _) => [1, -1],
        (_, col) if col + 1 == size => [-1, -1],
        (row, _) if row + 1 == size => [-1, 1],
        _ => return None,
    };
    first.is_inside(size).then(|| first.ray(step, size).collect())
}
