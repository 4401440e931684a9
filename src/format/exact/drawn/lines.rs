//! Lines: first those that circles tell apart, then the rest by colour.

use itertools::Itertools;

use super::colour::Colour;
use super::paths::{self, Path};
use super::scene::Scene;
use crate::board::ClueKind::*;
use crate::board::{Cell, Clue, ClueKind};
use crate::format::base::message;
use crate::format::draft::rules::{Statement, Topic};

/// The lines that only colour tells apart, with the usual ones. A Dutch whisper's gap is 1 less.
const CUSTOMS: [(ClueKind, u32, &str); 8] = [
    (Whisper, 0, "green"),
    (Whisper, 1, "orange"),
    (Renban, 0, "magenta"),
    (RegionSum, 0, "blue"),
    (Palindrome, 0, "grey"),
    (Entropic, 0, "peach"),
    (Entropic, 0, "yellow"),
    (Modular, 0, "teal"),
];
/// In degrees of hue: what still passes for a colour that is named, and for the same colour.
const NEAR: f64 = 62.0;
const ALIKE: f64 = 14.0;
/// In pixels.
const THINNEST_THERMO: f64 = 12.0;

pub fn read(scene: &mut Scene) {
    let (size, mut paths) = (scene.size, Vec::new());
    scene
        .sketch
        .strokes
        .retain(|stroke| Path::of(stroke, size).map(|path| paths.push(path)).is_none());
    // A line that is drawn twice, either way round, is still one line.
    let key =
        |path: &Path| (path.colour.hex(), path.cells.clone().min(path.clone().reversed().cells));
    let mut paths = paths.into_iter().unique_by(key).collect_vec();
    if paths.is_empty() {
        return;
    }
    let meanings = meanings(scene);
    if scene.is_stated(Between) {
        read_betweens(scene, &mut paths, &meanings);
    }
    read_thermos(scene, &mut paths, &meanings);
    if !scene.is_stated(Between) && meanings.is_empty() {
        read_betweens(scene, &mut paths, &meanings);
    }
    let mut groups: Vec<Vec<Path>> = Vec::new();
    for path in paths {
        match groups.iter_mut().find(|group| group[0].colour.distance(path.colour) < ALIKE / 2.0) {
            Some(group) => group.push(path),
            None => groups.push(vec![path]),
        }
    }
    let colours = groups.iter().map(|group| group[0].colour).collect_vec();
    for (group, meant) in groups.into_iter().zip(assign(&colours, &meanings)) {
        let meant = if meanings.is_empty() {
            Vec::from_iter(by_custom(group[0].colour, size))
        } else {
            meant
        };
        let are_added =
            meant.iter().fold(!meant.is_empty(), |all, it| add(scene, it, group.clone()) && all);
        if !are_added {
            scene.draft.leave_unread(&message!("unread-lines").as_data());
        }
    }
}

/// What the words say of lines of some colour.
#[derive(Clone)]
struct Meaning {
    kind: ClueKind,
    value: Option<u32>,
    colours: Vec<Colour>,
    /// Whether the words name those, or they are only the usual ones.
    is_named: bool,
}

impl Meaning {
    fn distance(&self, colour: Colour) -> f64 {
        self.colours.iter().map(|own| own.distance(colour)).fold(f64::MAX, f64::min)
    }
}

fn customs(size: usize) -> impl Iterator<Item = Meaning> {
    CUSTOMS.into_iter().map(move |(kind, less, name)| Meaning {
        kind,
        value: (kind == Whisper).then(|| crate::board::german_gap(size) - less),
        colours: Vec::from_iter(Colour::parse(name)),
        is_named: false,
    })
}

fn by_custom(colour: Colour, size: usize) -> Option<Meaning> {
    let nearest = customs(size).min_by(|a, b| a.distance(colour).total_cmp(&b.distance(colour)));
    nearest.filter(|meaning| meaning.distance(colour) < NEAR / 2.0)
}

/// One for each rule of lines that the words state, and that the data does not have already.
fn meanings(scene: &Scene) -> Vec<Meaning> {
    let mut meanings: Vec<Meaning> = Vec::new();
    // A rule's name says less than the sentence that spells it out.
    for Statement { topic, value, colours, .. } in
        scene.prose.statements().sorted_by_key(|it| it.value.is_none())
    {
        let Topic::Clue(kind) = *topic else { continue };
        let colours = colours.iter().map(|&index| Colour::named(index));
        let is_same =
            |known: &&mut Meaning| known.kind == kind && (value.is_none() || known.value == *value);
        match meanings.iter_mut().find(is_same) {
            Some(known) => known.colours.extend(colours),
            None if CUSTOMS.iter().any(|custom| custom.0 == kind) && !scene.draft.has(kind) => {
                meanings.push(Meaning {
                    kind,
                    value: *value,
                    colours: colours.collect(),
                    is_named: true,
                });
            }
            None => {}
        }
    }
    for meaning in meanings.iter_mut().filter(|meaning| meaning.colours.is_empty()) {
        let usual = customs(scene.size).filter(|it| it.kind == meaning.kind);
        let usual = usual.filter(|it| {
            meaning.value.is_none() || it.value == meaning.value || it.value.is_none()
        });
        (meaning.colours, meaning.is_named) = (usual.flat_map(|it| it.colours).collect(), false);
    }
    meanings
}

/// The meanings of each colour that is drawn.
fn assign(colours: &[Colour], meanings: &[Meaning]) -> Vec<Vec<Meaning>> {
    let mut meant = vec![Vec::new(); colours.len()];
    let distance =
        |&(colour, meaning): &(usize, usize)| meanings[meaning].distance(colours[colour]);
    let pairs = (0..colours.len()).cartesian_product(0..meanings.len());
    let pairs = pairs.sorted_by(|a, b| distance(a).total_cmp(&distance(b))).collect_vec();
    // The nearest go first, each rule to one colour. Then rules and colours that are left over double up.
    let mut is_used = vec![false; meanings.len()];
    for may_double in [false, true] {
        for pair @ &(colour, meaning) in &pairs {
            let (is_bare, is_free, is_near) =
                (meant[colour].is_empty(), !is_used[meaning], distance(pair) < NEAR);
            let is_of_any_line = !meanings[meaning].is_named && meanings.len() == 1;
            let fits = match may_double {
                false => {
                    is_bare
                        && is_free
                        && (is_near
                            || !meanings[meaning].is_named
                            || colours.len() == meanings.len())
                }
                true => {
                    is_bare && (is_near || is_of_any_line)
                        || is_free && is_near && meanings[meaning].is_named
                }
            };
            if fits {
                meant[colour].push(meanings[meaning].clone());
                is_used[meaning] = true;
            }
        }
    }
    meant
}

/// Says whether all of them could be added.
fn add(scene: &mut Scene, meaning: &Meaning, paths: Vec<Path>) -> bool {
    let (lines, is_plain) = match meaning.kind {
        Whisper => (paths.into_iter().map(|path| path.cells).collect(), true),
        Renban => (paths::figures(paths), true),
        _ => {
            let lines = paths::joined(paths, |_| false);
            let has_fork =
                lines.iter().array_combinations().any(|[a, b]| a.ends_on(b) || b.ends_on(a));
            let turns_back =
                lines.iter().any(|line| line.cells.windows(3).any(|it| it[0] == it[2]));
            (lines.into_iter().map(|path| path.cells).collect_vec(), !has_fork && !turns_back)
        }
    };
    let clues =
        lines.into_iter().map(|cells| Clue::new(meaning.kind, cells).with_value(meaning.value));
    clues.fold(is_plain, |all, clue| scene.add(clue) && all)
}

/// Whether the words give lines of this colour to a rule that has no circles, and not to `kind`.
fn is_spoken_for(scene: &Scene, kind: ClueKind, colour: Colour, meanings: &[Meaning]) -> bool {
    let own = scene.prose.statements().filter(|it| it.is_of(kind)).flat_map(|it| &it.colours);
    let own = own.map(|&index| Colour::named(index).distance(colour)).fold(f64::MAX, f64::min);
    !colour.is_grey() && own > NEAR && meanings.iter().any(|it| it.distance(colour) < NEAR)
}

fn read_thermos(scene: &mut Scene, paths: &mut Vec<Path>, meanings: &[Meaning]) {
    let size = scene.size;
    let bulbs = scene
        .sketch
        .marks
        .iter()
        .filter_map(|it| Some((it.circles(size)?, it.paint()?)))
        .collect_vec();
    let is_stated = scene.is_stated(Thermo);
    if !scene.allows(Thermo) {
        return;
    }
    for colour in
        paths.iter().map(|path| path.colour).unique_by(|colour| colour.hex()).collect_vec()
    {
        let is_own = |path: &Path| {
            path.colour == colour
                && (is_stated || colour.is_grey() && path.thickness >= THINNEST_THERMO)
        };
        let has_exact_bulbs = bulbs.iter().any(|&(_, paint)| paint == colour);
        let is_bulb = |cell: Cell| {
            let suits = |paint: Colour| {
                paint == colour || !has_exact_bulbs && paint.distance(colour) < NEAR / 2.0
            };
            bulbs.iter().any(|&(own, paint)| own == cell && suits(paint))
        };
        let is_palindrome = !has_exact_bulbs
            && colour.is_grey()
            && meanings.iter().any(|it| it.distance(colour) < NEAR);
        if is_palindrome || is_spoken_for(scene, Thermo, colour, meanings) && !has_exact_bulbs {
            continue;
        }
        let (mut trunks, mut rest) = (Vec::new(), Vec::new());
        for path in paths.extract_if(.., |path| is_own(path)) {
            let middle = || path.cells.iter().position(|&cell| is_bulb(cell));
            match [path.first(), path.last()].map(is_bulb) {
                [true, _] => trunks.push(path.cells),
                [false, true] => trunks.push(path.reversed().cells),
                _ if let Some(at) = middle() => {
                    trunks.extend([
                        path.cells[..=at].iter().rev().copied().collect(),
                        path.cells[at..].to_vec(),
                    ]);
                }
                _ => rest.push(path),
            }
        }
        paths::graft(&mut trunks, &mut rest, true);
        paths.extend(rest);
        for cells in trunks {
            let own = cells
                .iter()
                .copied()
                .filter(|&cell| is_bulb(cell) && (cell == cells[0] || !scene.is_stated(Odd)))
                .collect_vec();
            scene.used_circles.extend(&own);
            scene.bulbs.extend(own);
            scene.add(Clue::new(Thermo, cells));
        }
    }
}

fn read_betweens(scene: &mut Scene, paths: &mut Vec<Path>, meanings: &[Meaning]) {
    let size = scene.size;
    let circles = scene
        .sketch
        .marks
        .iter()
        .filter_map(|it| Some((it.circles(size)?, it.paint())))
        .collect_vec();
    let is_circled = |cell: Cell| circles.iter().any(|it| it.0 == cell);
    let is_thermo = |path: &Path| {
        let is_bulb =
            |&(cell, paint): &(Cell, _)| cell == path.first() && paint == Some(path.colour);
        scene.is_stated(Thermo) && path.thickness >= THINNEST_THERMO && circles.iter().any(is_bulb)
    };
    let is_own =
        |path: &mut Path| !is_spoken_for(scene, Between, path.colour, meanings) && !is_thermo(path);
    let own = paths.extract_if(.., is_own).into_group_map_by(|path| path.colour.hex());
    for path in own
        .into_iter()
        .sorted_by(|a, b| a.0.cmp(&b.0))
        .flat_map(|(_, it)| paths::joined(it, is_circled))
    {
        if !is_circled(path.first()) || !is_circled(path.last()) || !scene.allows(Between) {
            paths.push(path);
            continue;
        }
        let stops = path.cells.iter().positions(|&cell| is_circled(cell)).collect_vec();
        for (&from, &to) in stops.iter().tuple_windows() {
            scene.add(Clue::new(Between, &path.cells[from..=to]));
        }
        let ends = stops.into_iter().map(|at| path.cells[at]);
        scene.used_circles.extend(ends.clone());
        scene.bulbs.extend(ends.filter(|_| !scene.prose.statements().any(|it| it.is_of(Odd))));
    }
}
