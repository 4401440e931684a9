//! `learn`, and the pages of the docs that come from it.

use itertools::Itertools;
use whydoku::Solver;
use whydoku::board::Grid;
use whydoku::lesson::Lesson;
use whydoku::trace::Technique;
use whydoku::verify::Verifier;
use whydoku::wording::Wording;

use crate::common::{in_project, read, run};
use crate::{svg_pages, written};

#[test]
fn every_technique_has_a_text_and_a_sound_example() {
    for lesson in Lesson::all() {
        let (technique, (position, step)) = (lesson.technique, lesson.example());
        for text in [lesson.summary, &lesson.idea, &lesson.how_to_spot] {
            assert!(text.ends_with('.'), "{technique}: {text}");
        }
        assert_eq!(step.technique, technique);
        let solver = Solver::new();
        let solution = solver.unique_solution(position.puzzle()).unwrap();
        let mut grid = Grid::from(&position);
        assert_eq!(Verifier::new(position.puzzle(), solver).step(&grid, &step), Ok(()));
        step.apply(&mut grid);
        assert!(grid.admits(&solution) && grid != Grid::from(&position), "{technique}");
    }
}

#[test]
fn the_nested_example_is_nested() {
    let (position, step) = Lesson::of(Technique::NestedForcingNet).example();
    let wording = Wording::of(&step, &Grid::from(&position), position.puzzle().symbols());
    assert!(wording.argument.iter().any(|line| line.depth > 0));
}

#[test]
fn names_aliases_families_and_levels_find_lessons() {
    let ids = |name| Lesson::named(name).unwrap().iter().map(|l| l.technique.id()).join(" ");
    for technique in Technique::ALL {
        assert_eq!([ids(technique.id()), ids(technique.name())], [technique.id(); 2]);
    }
    assert_eq!(ids("Y Wing"), "xy-wing");
    assert_eq!(ids("Nice Loops"), "aic");
    assert_eq!(ids("simple colouring"), "simple-coloring");
    assert_eq!(ids("locked candidates"), "pointing claiming");
    assert_eq!(ids("wings"), "xy-wing xyz-wing w-wing");
    assert!(ids("EASY").starts_with("full-house hidden-single naked-single cage-combinations"));
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let miss = run(&["learn", "sordfish"]);
    assert_eq!((miss.status, miss.stdout.as_str()), (2, ""));
    assert!(miss.stderr.contains("did you mean swordfish"), "{miss:?}");
    assert!(!run(&["learn", "qqqq"]).stderr.contains("did you mean"));
}

#[test]
fn the_catalogue_lists_every_technique() {
    let listing = run(&["learn"]).stdout;
    for technique in Technique::ALL {
        assert!(listing.contains(&format!("\n  {} ", technique.id())), "{technique}");
    }
}

#[test]
fn a_lesson_says_the_same_in_every_form() {
    let object = &run(&["learn", "naked", "pair", "--json"]).json()[0];
    let text = run(&["learn", "naked", "pair"]).prose();
    let page = written("lesson.html", "", &["learn", "naked-pair", "--html"]).text();
    let (idea, step) = (&object["idea"], object["step"]["text"].as_str().unwrap());
    for part in [idea, &object["how_to_spot"], &object["practice"][0]] {
        let part = part.as_str().unwrap();
        assert!(text.contains(part) && page.contains(part), "{part}");
    }
    let slide = written("lesson.svg", "", &["learn", "naked-pair", "--svg"]).text();
    assert!(text.contains(step) && svg_pages(&slide)[0].join(" ").contains(step));
}

#[test]
fn a_practice_command_makes_a_puzzle_that_needs_the_technique() {
    let [command, _] = Lesson::of(Technique::XyChain).practice();
    let args = command.split(' ').skip(1).chain(["--seed", "1"]).collect_vec();
    let puzzle = run(&args).stdout;
    let end = |known| {
        run(&["explain", "--json", "--techniques", known, puzzle.trim()]).json()[0]["end"].clone()
    };
    assert_eq!([&end("hard")["kind"], &end("hard,xy-chain")["kind"]], ["branch", "solved"]);
}

#[test]
fn the_reference_is_up_to_date() {
    let mut page =
        "# Techniques\n\nEasiest first. A puzzle's level is that of the hardest technique \
        that it needs. `whydoku learn ID`\ngives the same text with a drawn example, and \
        the commands that make practice puzzles.\n"
            .to_owned();
    for (level, lessons) in &Lesson::all().iter().chunk_by(|lesson| lesson.technique.level()) {
        page += &format!("\n## Level: {level}\n");
        for lesson in lessons {
            let (technique, spotting) = (lesson.technique, &lesson.how_to_spot);
            page += &format!("\n### {technique}\n");
            let head = format!("`{}`. {}", technique.id(), lesson.particulars());
            for paragraph in [&head, &lesson.idea, &format!("**How to spot it.** {spotting}")] {
                let options = textwrap::Options::new(100)
                    .word_splitter(textwrap::WordSplitter::NoHyphenation);
                page += &format!("\n{}\n", textwrap::fill(paragraph, options));
            }
        }
    }
    assert_current("docs/techniques.md", &page);
}

#[test]
fn the_picture_of_an_explanation_is_up_to_date() {
    let slide = written("slide.svg", "", &["learn", "x-chain", "--svg"]);
    assert_current("docs/explanation.svg", &slide.text());
}

fn assert_current(path: &str, content: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(in_project(path), content).unwrap();
    }
    let is_current = read(in_project(path)).lines().eq(content.lines());
    assert!(is_current, "{path} is stale: run UPDATE_DOCS=1 cargo test --test paper");
}
