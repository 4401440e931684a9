//! Spanish and Catalan, and a made-up language that shows up any English in the code.

use std::collections::BTreeSet;

use whydoku::board::ClueKind;
use whydoku::trace::Technique;

use crate::Folder;
use crate::common::made_up;

const SEVERAL: &str = "1.3...........2.";
const CLASHING: &str = "11..............";

fn with_made_up_language() -> Folder {
    let folder = Folder::new();
    made_up::write(folder.0.path());
    folder
}

/// Ids and the names of files are the same in every language.
fn is_id(word: &str) -> bool {
    [
        "unique", "multiple", "none", "unknown", "puzzles", "txt", "json", "home", "progress",
        "whydoku",
    ]
    .contains(&word)
        || Technique::ALL.iter().any(|it| it.id() == word)
}

#[track_caller]
fn assert_translated(folder: &Folder, script: &str) {
    let (_, said) = folder.run(&format!("export WHYDOKU_LANG=./xx\n{script}"));
    // A lesson ends with commands to type.
    let prose =
        said.lines().filter(|line| !line.starts_with("  whydoku ")).collect::<Vec<_>>().join("\n");
    made_up::assert_no_english(&prose.replace(&folder.0.path().display().to_string(), ""), is_id);
}

#[test]
fn every_lesson_is_translated() {
    let folder = with_made_up_language();
    for technique in Technique::ALL {
        assert_translated(&folder, &format!("whydoku learn {}", technique.id()));
    }
}

#[test]
fn every_kind_of_clue_is_translated() {
    let folder = with_made_up_language();
    for kind in ClueKind::ALL {
        folder.ok(&format!(
            "whydoku generate -q --size 6 --seed 1 --variant {} --json > v.json",
            kind.name()
        ));
        assert_translated(
            &folder,
            "whydoku check v.json; whydoku explain --all-steps --grids v.json; whydoku rate v.json",
        );
    }
}

#[test]
fn every_report_and_page_is_translated() {
    let folder = with_made_up_language();
    let text_of = |file: &str| {
        format!(
            "tr -d '\\n' < {file} | sed -e 's/<style>[^<]*//' -e 's/<script.*script>//' -e 's/<[^>]*>/ /g' -e 's/&[a-z]*;//g'"
        )
    };
    for script in [
        "whydoku learn".to_owned(),
        "whydoku explain --all-steps --pick 1 puzzles/extreme.txt".to_owned(),
        "whydoku explain --pick 1 puzzles/variants/windoku.jsonl".to_owned(),
        "for d in 1 2 3; do whydoku hint puzzles/first.txt --detail $d; done".to_owned(),
        "whydoku hint puzzles/first.txt --why-not r1c1=8; whydoku hint puzzles/first.txt --cell r1c1".to_owned(),
        "whydoku hint 39.7.......69..7....56....426.1....8.1.....7.4....7.251....85....2..63.......3.1. --givens puzzles/first.txt --detail 3".to_owned(),
        "whydoku rate puzzles/first.txt; whydoku check --show-solution puzzles/first.txt; whydoku check puzzles/easy.txt".to_owned(),
        format!("for p in {SEVERAL} {CLASHING}; do whydoku check $p; whydoku explain $p; whydoku rate $p; done"),
        format!("whydoku check {SEVERAL} --rule 'cage 3 r4c3 r4c4' --rule 'thermo r1c3 r1c1'"),
        "whydoku count 123; whydoku count 1234567890123456789012; whydoku count puzzles/photo.jpg".to_owned(),
        format!("printf '%s\\n' {} | whydoku practice x-wing -n 1 --seed 1; whydoku progress", made_up::disguised("r9c9=1 x h h s")),
        format!("whydoku explain puzzles/first.txt --html a.html; {}", text_of("a.html")),
        format!("whydoku print puzzles/first.txt --answers --steps -o a.svg; {}", text_of("a.svg")),
        format!("whydoku print -n 2 --beginner --size 4 --seed 1 --steps -o a.svg; {}", text_of("a.svg")),
        format!("whydoku print --course full-house..pointing --seed 1 -o a.svg; {}", text_of("a.svg")),
        format!("whydoku print puzzles/variants/killer.txt --steps -o a.svg; {}", text_of("a.svg")),
    ] {
        assert_translated(&folder, &script);
    }
}

#[cfg(feature = "web")]
#[test]
fn every_answer_to_the_app_is_translated() {
    use serde_json::{Value, json};
    fn prose(value: &Value) -> String {
        const DATA: [&str; 8] =
            ["sheet", "id", "level", "technique", "teaches", "summary", "language", "languages"];
        match value {
            Value::String(text) => text
                .split('<')
                .map(|part| part.rsplit('>').next().unwrap())
                .collect::<Vec<_>>()
                .join(" "),
            Value::Array(items) => items.iter().map(prose).collect::<Vec<_>>().join("\n"),
            Value::Object(fields) => prose(
                &fields
                    .iter()
                    .filter(|it| !DATA.contains(&&**it.0))
                    .map(|it| it.1.clone())
                    .collect(),
            ),
            _ => String::new(),
        }
    }
    let folder = with_made_up_language();
    let files = crate::source::files(&folder.0.path().join("xx"), "ftl");
    let files = files
        .iter()
        .map(|it| (it.file_stem().unwrap().to_str().unwrap().to_owned(), crate::common::read(it)));
    whydoku::Language::from_files("xx".to_owned(), files.collect()).speak(|| {
        let ask = |request: Value| {
            let reply: Value = serde_json::from_str(&whydoku::web::call(
                &request.to_string(),
                whydoku::Solver::new(),
            ))
            .unwrap();
            assert!(reply["error"].is_null(), "{reply}");
            reply
        };
        let sheet =
            |text: &str| ask(json!({ "read": { "text": text } }))["answer"]["sheet"].clone();
        let (killer, several) = (
            sheet(&crate::common::read(crate::common::in_project("puzzles/variants/killer.txt"))),
            sheet(SEVERAL),
        );
        for request in [
            json!({ "words": {} }),
            json!({ "read": { "text": SEVERAL } }),
            json!({ "move": { "sheet": killer, "cells": [{ "row": 1, "col": 1 }] } }),
            json!({ "ask": { "sheet": killer, "task": "hint", "is_terse": false } }),
            json!({ "watch": { "sheet": several } }),
            json!({ "check": { "sheet": several, "is_in_full": true } }),
            json!({ "lesson": { "technique": "xy-chain" } }),
        ] {
            made_up::assert_no_english(&prose(&ask(request)), |_| false);
        }
    });
}

#[test]
fn words_melt_together_and_numbers_take_a_comma() {
    let folder = Folder::new();
    for (command, said) in [
        ("hint puzzles/first.txt --detail 3 --lang ca", "A la caixa 1, l'1 només pot anar a f1c3"),
        ("hint puzzles/first.txt --detail 2 --lang ca", "Únic amagat de l'1"),
        ("hint puzzles/first.txt --detail 2 --lang es", "Fíjate en la caja 1: Único oculto del 1."),
        (
            "check ...43...2......1 --rule 'thermo r1c4 r1c3 r1c2 r1c1' --lang es",
            "la vuelta al termómetro de f1c4 a f1c1",
        ),
        ("rate puzzles/first.txt --lang es", "4,2/"),
        ("learn nada --lang es", "«nada» no es"),
        ("--lang ca --help", "Compta les solucions"),
    ] {
        let output = folder
            .run(&format!("whydoku {command}"))
            .1
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(output.contains(said), "{command}: {output}");
    }
}

#[test]
fn a_list_takes_ni_after_a_no_and_only_there() {
    let folder = Folder::new();
    let solves = "for kind in killer thermo arrow; do
        whydoku generate -q -n 4 --size 6 --seed 1 --level expert --variant $kind --json |
        COLUMNS=80 whydoku explain --all-steps --lang es
    done";
    let said = folder.ok(solves).split_whitespace().collect::<Vec<_>>().join(" ");
    let words: Vec<_> = said.split(' ').collect();
    // "no es 3 ni 4", but "es 3 o 4".
    let claims = words.windows(5).filter(|it| it[1] == "es" && it[2].parse::<u8>().is_ok());
    let pairs =
        claims.filter(|it| ["o", "ni"].contains(&it[3]) && it[4].starts_with(char::is_numeric));
    let kinds: BTreeSet<_> = pairs.map(|it| (it[0] == "no", it[3])).collect();
    assert_eq!(kinds, [(false, "o"), (true, "ni")].into());
}

#[test]
fn names_are_taken_in_any_language() {
    let folder = Folder::new();
    for (english, others) in [
        ("learn hidden-single", ["learn unico oculto", "learn 'Únic amagat'"]),
        (
            "generate --seed 1 --level hard",
            ["generate --seed 1 --level difícil", "generate --seed 1 --level dificil"],
        ),
        (
            "hint puzzles/first.txt --why-not r1c1=8",
            ["hint puzzles/first.txt --why-not f1c1=8", "hint puzzles/first.txt --why-not F1C1=8"],
        ),
        (
            "count ................ --rule 'sandwich 5 r1'",
            [
                "count ................ --rule 'sandwich 5 f1'",
                "count ................ --rule 'sandwich 5 F1'",
            ],
        ),
    ] {
        for (other, language) in others.iter().flat_map(|it| [(it, "en"), (it, "ca")]) {
            let [expected, found] =
                [&english, other].map(|it| folder.ok(&format!("whydoku {it} --lang {language}")));
            assert_eq!(expected, found);
        }
    }
}

#[test]
fn what_programs_read_never_changes() {
    let folder = Folder::new();
    let shaded =
        crate::common::in_project("tests/faults/fpuzzles-shaded-cells.txt").display().to_string();
    for command in [
        "solve --limit 3",
        "solve --json --limit 3",
        "count --estimate",
        "rate --se",
        "convert --to rules",
        "convert --json",
        "convert --to fpuzzles",
    ] {
        for input in ["puzzles/first.txt", "puzzles/variants/killer.txt", &shaded] {
            let run = |language| {
                folder.run(&format!("whydoku {command} {input} --lang {language} 2>/dev/null"))
            };
            assert!(run("en") == run("es") && run("en") == run("ca"), "{command} {input}");
        }
    }
    assert!(folder.ok(&format!("whydoku count {shaded} --lang es")).contains("«sombreado en "));
}

#[test]
fn the_flag_comes_before_the_variable_and_a_pipe_ignores_the_locale() {
    let folder = Folder::new();
    let hint = |before: &str, after: &str| {
        folder.ok(&format!("{before} whydoku hint puzzles/first.txt {after}"))
    };
    assert!(hint("LC_ALL=es_ES.UTF-8 LANGUAGE=es", "").starts_with("Look at"));
    assert!(hint("WHYDOKU_LANG=ca", "").starts_with("Fixa't"));
    assert!(hint("WHYDOKU_LANG=klingon", "--lang=es_MX").starts_with("Fíjate"));
    folder.refuses("whydoku learn --lang fr", "choose en (English), ca (Català) or es (Español)");
    folder.refuses("WHYDOKU_LANG=./puzzles whydoku learn", "no .ftl files");
}

#[test]
#[ignore = "needs poppler-utils"]
fn accents_survive_in_a_pdf() {
    let text = Folder::new().ok("whydoku learn xy-wing --lang ca -o a.pdf; whydoku learn kite --lang es -o b.pdf; pdftotext a.pdf -; pdftotext b.pdf -");
    assert!(
        ["número", "només", "Família", "línea", "Cómo"]
            .iter()
            .filter(|it| text.contains(*it))
            .count()
            >= 4,
        "{text}"
    );
}
