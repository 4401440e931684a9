//! The saved games of KSudoku: XML in which cells run down the columns.

use itertools::Itertools;
use roxmltree::Node;

use crate::board::{Cell, Digit, DigitSet, PerCell};
use crate::format::base::{At, Format, Message, message, quoted};
use crate::format::draft::{Draft, Reading, Settings, rules};
use crate::format::exact::parts::checked;
use crate::format::exact::parts::xml::Document;

const OWN_ELEMENTS: [&str; 11] = [
    "cage",
    "game",
    "puzzle",
    "graph",
    "sudokugroups",
    "clique",
    "values",
    "solution",
    "history",
    "simple-event",
    "complex-event",
];

/// The games of the document, if it has any.
pub fn read(document: &Document, _: &Settings) -> Option<Vec<Reading>> {
    let games = document.elements("game").map(|(game, at)| read_game(game, at));
    let games = document.root().has_tag_name("ksudoku").then(|| games.collect_vec())?;
    Some(games).filter(|games| !games.is_empty())
}

fn inside<'a, 'b>(node: Node<'a, 'b>, name: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.descendants().filter(move |node| node.has_tag_name(name))
}

fn number(node: Node, attribute: &str) -> Option<usize> {
    node.attribute(attribute)?.trim().parse().ok()
}

fn cell_at(index: usize, size: usize) -> Option<Cell> {
    checked::cell(index % size, index / size, size)
}

fn read_game(game: Node, at: At) -> Reading {
    let faulty = |element: &str| at.error(message!("app-ksudoku-element", element));
    let graph = inside(game, "graph").next().ok_or_else(|| faulty("graph"))?;
    let size = number(graph, "order").ok_or_else(|| faulty("graph"))?;
    if let Some(rule) = unsupported_rule(game, graph, size) {
        return Err(at.error(rules::refusal(rule)));
    }
    let mut draft = checked::draft(Format::Ksudoku, at, size)?;
    let values = inside(game, "values").next().and_then(|values| values.text());
    draft.givens = values.and_then(|text| givens(text, size)).ok_or_else(|| faulty("values"))?;
    let cliques: Option<Vec<_>> = inside(graph, "clique").map(|it| cells(it, size)).collect();
    read_houses(graph, cliques.ok_or_else(|| faulty("clique"))?, &mut draft)
        .map_err(|fault| at.error(fault))?;
    for cage in inside(game, "cage") {
        let total = number(cage, "value").and_then(|total| total.try_into().ok());
        let (total, cells) = total.zip(cells(cage, size)).ok_or_else(|| faulty("cage"))?;
        draft.add_cage(total, cells);
    }
    let names = game.descendants().filter(Node::is_element).map(|node| node.tag_name().name());
    for name in names.filter(|name| !OWN_ELEMENTS.contains(name)) {
        draft.leave_unread(&format!("<{name}>"));
    }
    let mut marks = PerCell::filled(size, DigitSet::EMPTY);
    for event in inside(game, "simple-event") {
        replay(event, &mut draft, &mut marks).ok_or_else(|| faulty("simple-event"))?;
    }
    marks.iter().for_each(|(cell, &digits)| draft.mark(cell, digits));
    Ok(draft)
}

fn unsupported_rule(game: Node, graph: Node, size: usize) -> Option<Message> {
    let has = |name| inside(game, name).next().is_some();
    let differs = |side, usual| number(graph, side).is_some_and(|length| length != usual);
    match (graph.attribute("type").unwrap_or("sudoku"), graph.attribute("specific-type")) {
        (_, Some("Mathdoku")) => Some(message!("app-rule-arithmetic-cages")),
        (_, kind) if has("cage") != (kind == Some("KillerSudoku")) => {
            Some(message!("variant-killer"))
        }
        (kind, _) if kind == "roxdoku" || has("roxdokugroups") || differs("sizeZ", 1) => {
            Some(message!("app-rule-roxdoku"))
        }
        _ if differs("sizeX", size) || differs("sizeY", size) => Some(message!("app-rule-shape")),
        ("sudoku" | "custom", _) => None,
        (kind, _) => Some(message!("app-rule-kind", kind = quoted(kind))),
    }
}

/// `_` is a blank, and `b` is 1.
fn givens(values: &str, size: usize) -> Option<PerCell<Option<Digit>>> {
    let values = values.split_whitespace().flat_map(str::bytes).collect_vec();
    let mut givens = (values.len() == size * size).then(|| PerCell::filled(size, None))?;
    for (index, value) in values.into_iter().enumerate().filter(|&(_, value)| value != b'_') {
        givens[cell_at(index, size)?] = checked::content(value.checked_sub(b'a')?.into(), size)?;
    }
    Some(givens)
}

fn cells(clique: Node, size: usize) -> Option<Vec<Cell>> {
    let cells = clique.text()?.split_whitespace().map(|index| cell_at(index.parse().ok()?, size));
    Some(cells.collect::<Option<Vec<_>>>()?.into_iter().sorted().collect())
}

/// Where there are no boxes, the cliques that tile the grid are its regions.
fn read_houses(graph: Node, cliques: Vec<Vec<Cell>>, draft: &mut Draft) -> Result<(), Message> {
    let size = draft.size();
    let houses: Vec<_> =
        cliques.into_iter().map(|cells| rules::house(cells, size)).try_collect()?;
    let (lines, houses): (Vec<_>, Vec<_>) = houses.into_iter().unique().partition(|house| {
        house.iter().map(|cell| cell.row()).all_equal()
            || house.iter().map(|cell| cell.col()).all_equal()
    });
    let groups = inside(graph, "sudokugroups").next();
    let is_custom = graph.attribute("type") == Some("custom");
    if is_custom && groups.is_none() && lines.len() < 2 * size {
        return Err(rules::refusal(message!("app-rule-no-lines")));
    }
    // The kind is only a name for the houses, unless there are none.
    let kind =
        graph.attribute("specific-type").filter(|kind| !["Plain", "KillerSudoku"].contains(kind));
    if let Some(kind) = kind.filter(|_| houses.is_empty()) {
        draft.leave_unread(&message!("unread-other-kind", kind = quoted(kind)).as_data());
    }
    match groups.map_or(!is_custom, |groups| groups.attribute("withblocks") != Some("0")) {
        true => draft.extra_houses = houses,
        false => _ = rules::set_regions(draft, houses),
    }
    Ok(())
}

/// An event says all that its cell holds from then on.
fn replay(event: Node, draft: &mut Draft, marks: &mut PerCell<DigitSet>) -> Option<()> {
    let size = draft.size();
    let cell = cell_at(number(event, "index")?, size)?;
    let flags = event.attribute("markers").unwrap_or_default().chars().zip(1..);
    let flags = flags.filter(|&(flag, _)| flag != '0');
    marks[cell] = flags
        .map(|(flag, number)| checked::digit(number, size).filter(|_| flag == '1'))
        .collect::<Option<_>>()?;
    let value = if event.has_attribute("value") { number(event, "value")? } else { 0 };
    draft.placed[cell] = checked::content(value, size)?;
    if event.attribute("given") == Some("true") {
        draft.givens[cell] = draft.placed[cell].take();
    }
    Some(())
}
