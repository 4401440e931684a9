//! `practice` and `progress`, and the record that they share with `play`.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{self, in_project};
use crate::driver::Driver;

const DRILL: [&str; 5] = [env!("CARGO_BIN_EXE_whydoku"), "practice", "x-wing", "--seed", "1"];

fn at_home(folder: &Path) -> std::process::Command {
    let mut command = common::command();
    command.env("WHYDOKU_HOME", folder.join("home")).env_remove("WHYDOKU_PROGRESS");
    command
}

/// The tries, successes and hints of each technique.
fn scores(folder: &Path) -> Value {
    let output = at_home(folder).args(["progress", "--json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let entries = report["techniques"].as_array().unwrap().iter();
    entries.map(|it| json!([it["id"], it["tries"], it["successes"], it["hints"]])).collect()
}

fn typing(folder: &Path, lines: &str, flags: &[&str]) -> std::process::Output {
    let mut command = assert_cmd::Command::from_std(at_home(folder));
    command.args(&DRILL[1..]).args(flags).write_stdin(lines).output().unwrap()
}

#[test]
fn a_drill_goes_wrong_takes_a_hint_comes_right_and_outlives_a_kill() {
    let drill = common::run(&[&DRILL[1..], &["--json"]].concat()).json().remove(0);
    let position: whydoku::Position = drill["puzzle"].to_string().parse().unwrap();
    let step: whydoku::trace::Step = serde_json::from_value(drill["steps"][0].clone()).unwrap();
    let solution = whydoku::Solver::new().unique_solution(position.puzzle()).unwrap();
    let gone = step.eliminations[0];

    let folder = tempdir().unwrap();
    let mut learner = Driver::spawn(folder.path(), &DRILL);
    learner.resize(100, 70).sees("X-Wing: find one");
    learner
        .keys(&format!("{}-{}\n", gone.cell, solution[gone.cell].get()))
        .sees("so nothing can remove it");
    learner.keys("h\n").sees("Look at");
    learner.keys(&format!("{}<>{}\n", gone.cell, gone.digit.get())).sees("Drill 2 of 5");
    learner.signal("KILL");
    assert_eq!(scores(folder.path()), json!([["x-wing", 2, 1, 1]]));
    let said =
        String::from_utf8(at_home(folder.path()).arg("progress").output().unwrap().stdout).unwrap();
    assert!(said.contains("Go back to: X-Wing.") && said.contains("today"), "{said}");
}

#[test]
fn a_hint_in_a_game_counts_once() {
    let folder = tempdir().unwrap();
    let mut game = Driver::play(folder.path(), &["--beginner", "--size", "4", "--seed", "1"]);
    game.sees("to go").keys("h").sees("Look at").keys("hh").sees("= placed").keys("q");
    assert_eq!(game.exit_status(), 0);
    let scores = scores(folder.path());
    assert_eq!((scores.as_array().unwrap().len(), &scores[0][3]), (1, &json!(1)));
}

#[test]
fn programs_that_run_at_once_lose_nothing() {
    let folder = tempdir().unwrap();
    let input = folder.path().join("hints");
    fs::write(&input, "h\n".repeat(15)).unwrap();
    let start = |_| {
        let mut command = at_home(folder.path());
        command.args(["practice", "full-house"]).stdin(fs::File::open(&input).unwrap());
        command.stdout(Stdio::null()).spawn().unwrap()
    };
    for mut child in (0..4).map(start).collect::<Vec<_>>() {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(scores(folder.path()), json!([["full-house", 0, 0, 60]]));
}

#[test]
fn a_stored_record_opens_and_a_bad_one_is_never_replaced() {
    let folder = tempdir().unwrap();
    let (home, file) = (folder.path().join("home"), folder.path().join("home/progress.json"));
    typing(folder.path(), "h\n", &["--no-progress"]);
    assert!(!home.exists());
    fs::create_dir(&home).unwrap();
    fs::copy(in_project("tests/fixtures/progress-1/progress.json"), &file).unwrap();
    assert_eq!(scores(folder.path()), json!([["hidden-single", 4, 4, 0], ["x-wing", 3, 1, 2]]));

    for (number, damaged) in (1..).zip(["{\"format\": 1, \"techn", ""]) {
        fs::write(&file, damaged).unwrap();
        let warning = String::from_utf8(typing(folder.path(), "h\n", &[]).stderr).unwrap();
        let aside = format!("progress.unreadable-{number}.json");
        assert!(warning.contains(&aside), "{warning}");
        assert_eq!(common::read(home.join(aside)), damaged);
        assert_eq!(scores(folder.path()), json!([["x-wing", 0, 0, 1]]));
    }

    fs::write(&file, "{\"format\": 9}").unwrap();
    let run = typing(folder.path(), "h\n", &[]);
    assert!(
        run.status.success() && String::from_utf8(run.stderr).unwrap().contains("newer whydoku")
    );
    assert_eq!(common::read(file), "{\"format\": 9}");
}
