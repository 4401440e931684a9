//! The links of puzz.link, sudoku.coach and Penpa+.

use data_encoding::{BASE32_DNSSEC, BASE64};
use itertools::Itertools;
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use whydoku::board::{BoxShape, Geometry};

use crate::saved_games::{game, work};
use crate::*;

const SMALL: &str = "3..............1";
const SMALL_JIGSAW: &str = "AABBAABBCCCDCDDD";

fn packed_for_coach(text: &str) -> String {
    let payload = BASE32_DNSSEC.encode(&compress_to_vec_zlib(text.as_bytes(), 6));
    format!("https://sudoku.coach/en/construct/SCv7_32_{payload}")
}

fn coach(extra: Value) -> String {
    let mut state = json!({ "gridSize": 4, "givenDigits": SMALL.replace('.', "0") });
    state.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    packed_for_coach(&state.to_string())
}

fn packed_for_penpa(text: &str) -> String {
    let payload = BASE64.encode(&compress_to_vec(text.as_bytes(), 6));
    format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={payload}&a=RYzB")
}

/// [`SMALL`] with a margin above it and to its left.
#[derive(Default)]
struct Penpa {
    regions: &'static str,
    rules: &'static str,
    numbers: &'static str,
    lines: String,
    members: &'static str,
    player: &'static str,
}

impl Penpa {
    /// The key of a line between two corners, counted from the grid's top left.
    fn line(from: (usize, usize), to: (usize, usize)) -> String {
        let id = |(row, col)| 81 + (row + 2) * 9 + col + 2;
        format!("\"{},{}\"", id(from), id(to))
    }

    fn link(&self) -> String {
        let Self { regions, rules, numbers, lines, members, player } = self;
        let label = |row: usize, col: usize| regions.as_bytes().get(row * 4 + col);
        let walls = (0..4).cartesian_product(1..4).flat_map(|(a, b)| {
            let upright = (label(a, b - 1) != label(a, b)).then(|| Self::line((a, b), (a + 1, b)));
            let level = (label(b - 1, a) != label(b, a)).then(|| Self::line((b, a), (b, a + 1)));
            upright.into_iter().chain(level)
        });
        let walls = walls.map(|key| format!(",{key}:2")).join("");
        let frame = Self::line((0, 0), (0, 1));
        packed_for_penpa(&format!(
            "sudoku,5,5,38,0,1,1,228,228,40,40,0,0,0,0,Title: PuzZzZle%2C one,Author: Me,,{rules},OFF\n\
             [1,0,1,0]\n[]\n\
             {{zR:{{z_:[]}},zU:{{z_:[[zN,30,zO]]}},zY:{{}},{members}\
             zN:{{{numbers}\"30\":[\"3\",1,\"1\"],\"60\":[\"1\",1,\"1\"]}},zE:{{{frame}:2{walls}{lines}}}}}\n\
             {player}\n[30,1,1,1,6,1,1,1,6,1,1,1,6,1,1,1]\n[]"
        ))
    }
}

fn boxed() -> Penpa {
    Penpa { regions: "AABBAABBCCDDCCDD", ..Penpa::default() }
}

fn geometry(link: &str) -> Geometry {
    game(link).position.puzzle().geometry().clone()
}

fn unread(link: &str) -> String {
    game(link).position.puzzle().unread().join("; ")
}

#[test]
fn a_link_is_found_in_text_and_when_escaped() {
    let plain = ["https://puzz.link/p?sudoku/4/4/3t1", "http://pzv.jp/p.html?sudoku_edit/4/4/3t1"];
    for link in plain.map(String::from).into_iter().chain([coach(json!({})), boxed().link()]) {
        for text in [
            format!("{link}\n"),
            format!("Have you tried {link}. It took me 10 minutes"),
            format!("See [this one]({link}), please"),
            format!("<a href=\"{}\">here</a>", link.replace('&', "&amp;")),
            format!("{{\"url\": \"{link}\"}}"),
            utf8_percent_encode(&link, NON_ALPHANUMERIC).to_string(),
        ] {
            assert_eq!(outline(&text), [SMALL], "{text}");
            assert_eq!(unread(&text), "", "{text}");
        }
    }
    assert_eq!(outline(boxed().link().replace('+', " ")), [SMALL]);
    assert_eq!(outline(coach(json!({})).rsplit('/').next().unwrap()), [SMALL]);
}

#[test]
fn puzzlink_has_large_hidden_and_missing_clues() {
    let link = |path| format!("https://puzz.link/p?{path}");
    assert_eq!(outline(link("sudoku/16/16/a-10g1")), [format!("{:.<256}", "AG.1")]);
    assert!(game(&link("sudoku/4/4/1.2")).notes[0].contains("unknown value"));
    assert!(game(&link("sudoku/6/6/1")).notes.is_empty());
    assert!(unread(&link("sudoku/v:/4/4/1")).contains("variant"));
    for (path, error) in [
        ("sudoku/4/4/5", "from 1 to 4"),
        ("sudoku/4/4/1-1", "from 1 to 4"),
        ("sudoku/4/4/z1", "found 21"),
        ("sudoku/4/6/1", "not one square"),
        ("sudoku/99/99/1", "99"),
        ("nurikabe/4/4/1", "`nurikabe`"),
    ] {
        assert!(fault(link(path)).contains(error), "{}", fault(link(path)));
    }
}

#[test]
fn coach_keeps_the_players_work_and_the_regions() {
    let masks = |second| format!("0-{second}{}", "-0".repeat(14));
    let played = coach(json!({
        "userDigits": format!("{:0<16}", "002"),
        "userCellCandidates": masks(2),
        "userBoxCandidates": masks(16),
        "userColours": masks(3),
        "givenColours": masks(0),
        "givenConstraints": [],
    }));
    assert_eq!((work(&game(&played)), unread(&played)), ("r1c3=2 r1c2:14".into(), "".into()));
    assert_eq!(
        geometry(&coach(json!({ "regions": SMALL_JIGSAW.bytes().collect_vec() }))),
        geometry(&format!("{SMALL} {SMALL_JIGSAW}"))
    );
    let latin = geometry(&coach(json!({ "regions": [] })));
    assert_eq!(latin.box_shape(), Some(BoxShape { height: 1, width: 4 }));
    let large = coach(json!({ "gridSize": 16, "givenDigits": format!("{:0<256}", "ag") }));
    assert_eq!(outline(large), [format!("{:.<256}", "AG")]);
}

#[test]
fn coach_owns_up_to_what_it_cannot_read() {
    assert!(unread(&coach(json!({ "givenColours": "0-4-0" }))).contains("colours"));
    assert!(unread(&coach(json!({ "givenWheels": [[1, 2]] }))).contains("givenWheels"));
    assert!(unread(&coach(json!({ "givenCandidates": "0-6" }))).contains("givenCandidates"));
    for (text, error) in [
        (coach(json!({ "givenConstraints": [{ "type": "thermo" }] })), "thermometers"),
        (coach(json!({ "givenConstraints": [{ "type": 0 }] })), "constraints"),
        (coach(json!({ "userDigits": "5".repeat(16) })), "userDigits"),
        (coach(json!({ "userCellCandidates": "32-".repeat(15) })), "masks"),
        (coach(json!({})).replace("v7", "v6"), "version"),
        ("https://sudoku.coach/en/s/4fGh".into(), "server"),
    ] {
        assert!(fault(&text).contains(error), "{}", fault(&text));
    }
}

#[test]
fn penpa_draws_its_regions_and_diagonals() {
    assert_eq!(game(&boxed().link()).position.puzzle().title(), Some("Puzzle, one"));
    assert_eq!(geometry(&boxed().link()), Geometry::standard(4).unwrap());
    let jigsaw = Penpa { regions: SMALL_JIGSAW, ..boxed() };
    assert_eq!(geometry(&jigsaw.link()), geometry(&format!("{SMALL} {SMALL_JIGSAW}")));
    assert!(game(&Penpa::default().link()).notes[0].contains("Latin square"));
    let rising = (0..4).map(|n| format!(",{}:12", Penpa::line((n, 4 - n), (n + 1, 3 - n))));
    let link = Penpa { lines: rising.collect(), ..boxed() }.link();
    let houses = geometry(&link).extra_houses().map(|(_, cells)| cells[0].to_string()).join(" ");
    assert_eq!((houses, unread(&link)), ("r1c4".into(), "".into()));
}

#[test]
fn penpa_keeps_the_players_work() {
    let player = r#"{zS:{"31":1},zN:{"31":["2",9,"1"],"32":["14",9,"5"],"33":[[0,0,0,1],9,"7"]},z1:{"480":["2",9]}}"#;
    let link = Penpa { player, ..boxed() }.link();
    assert_eq!(work(&game(&link)), "r1c2=2 r1c3:14 r1c4:4 r2c1:2");
    assert_eq!(unread(&link), "");
}

#[test]
fn all_else_in_a_penpa_drawing_is_unread() {
    let line = |to, style| format!(",{}:{style}", Penpa::line((0, 1), to));
    for (drawing, found) in [
        (Penpa { members: "zT:[[30,31]],", ..boxed() }, "thermo"),
        (Penpa { members: "zS:{\"31\":1},", ..boxed() }, "surface"),
        (Penpa { members: "zK:[1],", ..boxed() }, "zK"),
        (Penpa { numbers: "\"21\":[\"4\",1,\"1\"],", ..boxed() }, "`4`"),
        (Penpa { numbers: "\"31\":[\"2\",3,\"1\"],", ..boxed() }, "`2`"),
        (Penpa { lines: line((1, 1), 2), ..boxed() }, "lines"),
        (Penpa { lines: line((1, 2), 12), ..boxed() }, "lines"),
        (Penpa { rules: "Even digits%2C if any%2C are shy.", ..boxed() }, "are shy"),
    ] {
        let link = drawing.link();
        assert_eq!(outline(&link), [SMALL]);
        assert!(unread(&link).contains(found), "{found}: {}", unread(&link));
    }
    assert_eq!(unread(&Penpa { rules: "Normal sudoku rules apply.", ..boxed() }.link()), "");
    assert!(fault(packed_for_penpa("hex,5,5\n\n\n{}\n\n[1]")).contains("`hex`"));
    assert!(fault(packed_for_penpa("square,5,5\n\n\n{}\n\n[30,1,1,1]")).contains("not one square"));
}

#[test]
fn a_payload_is_whole_and_within_the_limit() {
    let spaces = " ".repeat(1_100_000);
    for link in [packed_for_coach(&spaces), packed_for_penpa(&spaces)] {
        assert!(fault(link).contains("1 MiB"));
    }
    for link in [coach(json!({})), boxed().link()] {
        for length in 60..link.len() - 30 {
            assert!(fault(&link[..length]).contains("cut short"), "{}", &link[..length]);
        }
    }
}

#[test]
fn a_format_that_is_only_read_can_be_named_but_not_written() {
    let link = boxed().link();
    let reads = |format| read_with(&link, |options| options.from = Some(format))[0].is_ok();
    assert_eq!([Format::Penpa, Format::Coach].map(reads), [true, false]);
    for &format in Format::READABLE.iter().filter(|format| !Format::ALL.contains(format)) {
        assert_eq!(format.name().parse(), Ok(format));
        let error = Writer::new(format).push(&mut String::new(), &puzzle(LINE).into()).unwrap_err();
        assert!(error.to_string().contains("only read"));
    }
}
