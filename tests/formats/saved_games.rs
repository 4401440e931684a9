//! The files that apps save: each is one puzzle, with the player's digits and marks.

use itertools::Itertools;
use serde_json::json;
use whydoku::board::{BoxShape, Digit, Geometry};

use crate::*;

/// The only entry, which must survive the stored format and a change of line endings.
#[track_caller]
pub fn game(text: &str) -> Entry {
    let found = entry(text);
    let stored = write(Format::Json, std::slice::from_ref(&found.position)).unwrap();
    assert_eq!(entry(stored).position, found.position);
    assert_eq!(entry(text.replace('\n', "\r\n")).position, found.position);
    found
}

/// The player's digits, such as `r1c3=4`, and then their marks, such as `r1c4:26`.
pub fn work(entry: &Entry) -> String {
    let placed = entry.position.placed().into_iter().flat_map(|placed| placed.entries());
    let lists = entry.position.marks().into_iter().flat_map(|marks| marks.lists().iter());
    let marks = (lists.filter(|(_, list)| !list.is_empty()))
        .map(|(cell, list)| format!("{cell}:{}", list.iter().map(Digit::get).join("")));
    placed.map(|placed| format!("{}={}", placed.cell, placed.digit.get())).chain(marks).join(" ")
}

fn solo(position: usize, history: &[&str]) -> String {
    let position = format!("STATEPOS {position}");
    let header =
        ["SAVEFILE Simon", "GAME Solo", "PARAMS 3x3", "CPARAMS 2x2", "DESC a3m1", &position];
    let record = |text: &&str| {
        let (key, value) = text.split_once(' ').unwrap_or(("MOVE", text));
        format!("{key:8}:{}:{value}\n", value.len())
    };
    header.iter().chain(history).map(record).collect()
}

#[test]
fn solo_replays_the_moves_that_stand() {
    let history = [
        "R2,0,4",
        "P0,1,1",
        "P0,1,2",
        "P0,1,1",
        "R0,1,4",
        "P2,0,0",
        "RESTART a3m1",
        "SOLVE S2,3,1,4,4,1,3,2,1,2,4,3,3,4,2,1",
    ];
    let after = |moves: usize| work(&game(&solo(moves + 1, &history)));
    assert_eq!(
        [0, 3, 4, 5, 6, 7].map(after),
        ["", "r1c3=4 r2c1:12", "r1c3=4 r2c1:2", "r1c3=4 r2c1=4", "r2c1=4", ""]
    );
    assert_eq!(after(8).matches('=').count(), 14);
    assert!(work(&game(&solo(3, &["M", "P0,0,3"]))).starts_with("r1c1:124 r1c2:3 r1c3:1234"));
}

#[test]
fn a_solo_history_may_be_long_and_followed_by_another_game() {
    let long = solo(2002, &[["P0,0,2"; 2000].as_slice(), &["R3,2,3"], &["R0,0,4"; 500]].concat());
    let games = read_all(long + &solo(2, &["R0,0,2"]));
    let games = games.iter().map(|game| work(game.as_ref().unwrap())).collect_vec();
    assert_eq!(games, ["r3c4=3", "r1c1=2"]);
}

#[test]
fn solo_owns_up_to_moves_that_it_cannot_replay() {
    assert!(game(&solo(2, &["Q1,2"])).notes[0].contains("`Q1,2`"));
    assert!(game(&solo(4, &["R0,0,2"])).notes[0].contains("1 of its 3 moves"));
    for faulty in ["R4,0,1", "R0,0,5", "P0,0", "SOLVE S1,2"] {
        assert!(fault(solo(3, &[faulty, "R0,0,2"])).contains("line 7"), "{faulty}");
    }
}

#[test]
fn a_z_in_solo_walls_is_written_as_26_edges_and_read_as_either() {
    let rows = Puzzle::empty(Geometry::boxed(BoxShape { height: 1, width: 9 }).unwrap());
    let id = |run| format!("9j:zzzc,{run}{}\n", "_".repeat(72));
    assert_eq!(write(Format::Solo, &[rows.clone().into()]), Some(id("zzt")));
    assert_eq!([puzzle(&id("zzt")), puzzle(&id("zzv"))], [rows.clone(), rows]);
    // Its 156 open edges leave no remainder.
    let rows = Puzzle::empty(Geometry::boxed(BoxShape { height: 1, width: 13 }).unwrap());
    let id = write(Format::Solo, &[rows.into()]).unwrap();
    assert!(id.ends_with(&format!(",zzzzzz{}\n", "_".repeat(157))), "{id}");
}

#[test]
fn a_libresudoku_backup_joins_each_game_to_its_board() {
    let board = |uid, kind, cells: &str| json!({ "uid": uid, "type": kind, "initialBoard": cells, "killerCages": null, "folderId": uid });
    let backup = json!({
        "boards": [
            board(1, "Default6x6", &format!("{:0<36}", "1")),
            board(2, "Default12x12", &format!("{:0<144}", "c")),
            board(3, "Killer9x9", &"0".repeat(81)),
        ],
        "folders": [{ "uid": 2, "name": "Large" }],
        "savedGames": [
            { "uid": 9, "currentBoard": LINE, "notes": "" },
            { "uid": 2, "currentBoard": format!("{:0<144}", "ca"), "notes": "b,a,1;b,a,c;" },
        ],
    });
    let results = read_all(format!("{backup:#}"));
    let [Ok(small), Ok(large), Err(killer), Err(stray)] = &results[..] else {
        panic!("{results:?}")
    };
    assert_eq!([work(small), work(large)], ["", "r1c2=10 r12c11:112"]);
    assert!(small.notes.is_empty() && small.position.puzzle().unread().is_empty());
    assert_eq!(large.position.puzzle().title(), Some("Large"));
    assert!(killer.message().contains("killer cages") && stray.message().contains("its board"));
    game(&write(Format::Json, std::slice::from_ref(&large.position)).unwrap());
}

#[test]
fn opensudoku_has_two_kinds_of_marks_and_two_spellings() {
    for (version, colour) in [(4, ""), (5, "3|")] {
        let blanks = format!("0|0|0|{colour}1|").repeat(78);
        let data = format!(
            "version: {version}&#10;7|0|0|{colour}0|0|1|12|{colour}1|2|0|0|{colour}1|{blanks}"
        );
        let document = |root, name, key| {
            format!("<{root}>\n<folder {name}='A'><game {key}='{data}'/></folder></{root}>\n")
        };
        let first = game(&document("opensudoku", "name", "data"));
        let second = document("opensudoku2", "folder_name", "cells_data");
        assert_eq!(work(&first), "r1c3=2 r1c2:134");
        assert_eq!(game(&second).position, first.position);
        assert_eq!(outline(format!("{second}{LINE}"))[1], LINE);
    }
}

fn ksudoku(graph: &str, history: &str) -> String {
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle>{graph}<values>_b__e___________</values>\n\
         </puzzle><history>{history}</history></game></ksudoku>\n"
    )
}

fn custom(groups: &str, cliques: &[&str]) -> String {
    let cliques =
        cliques.iter().map(|clique| format!("<clique size='4'>{clique} </clique>")).join("");
    ksudoku(&format!("<graph order='4' type='custom' sizeX='4'>{groups}{cliques}</graph>"), "")
}

#[test]
fn ksudoku_runs_down_the_columns_and_replays_its_history() {
    let history = "<simple-event index='2' value='3'/><simple-event index='8' value='2'/>\
        <complex-event><simple-event index='2' markers='0101'/></complex-event>\
        <simple-event index='15' value='1'/><simple-event index='15' value='0'/>";
    let text = ksudoku("<graph order='4' type='sudoku'/>", history);
    assert_eq!(outline(text.repeat(2)), [".4..1..........."; 2]);
    assert_eq!(work(&game(&text)), "r1c3=2 r3c1:24");
    assert!(fault(text.replace("'15'", "'16'")).contains("<simple-event>"));
}

#[test]
fn ksudoku_cliques_are_regions_or_extra_houses() {
    let geometry = |text: String| game(&text).position.puzzle().geometry().clone();
    let diagonals = ["0 5 10 15", "3 6 9 12"];
    let regions = ["0 1 2 4", "3 5 6 7", "8 9 12 13", "10 11 14 15"];
    let jigsaw = puzzle(".4..1........... AACCABCCABDDBBDD").geometry().clone();
    assert_eq!(
        geometry(custom("<sudokugroups at='0' withblocks='1'/>", &diagonals)),
        Geometry::standard(4).unwrap().with_diagonals().unwrap()
    );
    assert_eq!(
        geometry(custom("<sudokugroups withblocks='0'/>", &[&diagonals[..], &regions].concat())),
        jigsaw.with_diagonals().unwrap()
    );
    assert_eq!(game(&custom("<sudokugroups/><wheel/>", &[])).position.puzzle().unread().len(), 1);
    for (text, rule) in [
        (custom("<sudokugroups/><cage value='3'>0 1</cage>", &[]), "killer cages"),
        (custom("<sudokugroups/>", &[]).replace("sizeX='4'", "sizeX='10'"), "Samurai"),
        (custom("", &regions), "may repeat"),
        (ksudoku("<graph order='9' type='roxdoku'/>", ""), "Roxdoku"),
    ] {
        assert!(fault(&text).contains(rule), "{}", fault(&text));
    }
}

#[test]
fn xml_entities_are_not_expanded() {
    let text = ksudoku("&a;", "").replacen('>', " [<!ENTITY a 'b'>]>", 1);
    assert!(fault(text).contains("DTD"));
}

#[test]
fn gnome_lists_the_cells_that_are_not_empty() {
    let save = json!({ "difficulty_category": "Easy", "time_elapsed": 1.5, "cells": [
        { "position": [0, 1], "value": 5, "fixed": true, "earmarks": [] },
        { "position": [2, 0], "value": 6, "fixed": false, "earmarks": [] },
        { "position": [8, 7], "value": 0, "fixed": false, "earmarks": [1, 9] },
    ]});
    let found = game(&format!("{save:#}"));
    assert_eq!(*found.position.puzzle(), puzzle(&format!("{:.<81}", ".5")));
    assert_eq!(work(&found), "r3c1=6 r9c8:19");
    assert!(fault(save.to_string().replace("[8,7]", "[9,7]")).contains("GNOME"));
}

#[test]
fn a_1gsudoku_collection_may_have_any_root() {
    let puzzles = format!("<sudoku data=\"{}\"/>\n", LINE.replace('.', "0")).repeat(2);
    for (declaration, root) in [("<?xml version='1.0'?>", "sudoku"), ("", "pack")] {
        assert_eq!(outline(format!("{declaration}<{root}>\n{puzzles}</{root}>")), [LINE; 2]);
    }
}

#[test]
fn a_pzprv3_file_is_one_game() {
    let blanks = ". . . . \n".repeat(3);
    let file = format!("pzprv3\nsudoku\n4\n1 - . . \n{blanks}. 2 .[3,,4,] . \n{blanks}");
    let found = game(&file);
    assert_eq!(work(&found), "r1c2=2 r1c3:34");
    assert!(found.notes[0].contains("unknown value"));
    assert_eq!(outline(file.repeat(2)), ["1..............."; 2]);
    let history =
        "history:{\n \"type\": \"pzpr\",\n \"datas\": [\n  [\n   \"CA,3,1,-1,2\"\n  ]\n ]\n}\n";
    assert_eq!(game(&format!("{file}{history}")).position, found.position);
    assert!(fault(file.replace("sudoku", "nurikabe")).contains("`nurikabe`"));
    assert!(fault(file.replace(" 2 ", " 5 ")).contains("line 8, column 3"));
}

#[test]
fn what_may_be_a_rule_in_a_save_is_unread_or_refused() {
    let unread = |text: &str| game(text).position.puzzle().unread().join("; ");
    let gnome = |key: &str, value| {
        let cell = json!({ "position": [0, 1], "value": 5, "fixed": true });
        json!({ "cells": [cell], key: value }).to_string()
    };
    let libre = |key: &str, value| {
        let board = json!({ "uid": 1, "type": "Default9x9", "initialBoard": LINE, key: value });
        json!({ "boards": [board] }).to_string()
    };
    for save in [gnome, libre] {
        assert_eq!(unread(&save("version", json!(3))), "");
        assert!(unread(&save("wheels", json!([[1, 2]]))).contains("wheels"));
        assert!(fault(save("killerCages", json!("[{\"sum\":3}]"))).contains("killer cages"));
    }
    let opensudoku = |words: &str| {
        format!("<opensudoku><description>{words}</description><game data='{LINE}'/></opensudoku>")
    };
    let pzprv3 = |words: &str| {
        let (rows, info) = (". 1 . . \n".repeat(4), json!({ "metadata": { "comment": words } }));
        format!("pzprv3.1\nsudoku\n4\n{rows}{}info:{info:#}\n", rows.replace('1', "."))
    };
    for file in [opensudoku, pzprv3] {
        assert_eq!(unread(&file("Made on a train.")), "");
        assert!(unread(&file("Digits cannot repeat on a diagonal.")).contains("diagonal"));
    }
    let graph = |kind| format!("<graph order='4' type='sudoku' specific-type='{kind}'/>");
    assert_eq!(unread(&ksudoku(&graph("Plain"), "")), "");
    assert!(unread(&ksudoku(&graph("XSudoku"), "")).contains("XSudoku"));
    assert!(fault(custom("<sudokugroups/>", &["0 5 10"])).contains("3 cells"));
}
