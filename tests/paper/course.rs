//! Lessons on paper, courses, beginners' sheets, and what leads up to a key step.

use crate::{Scratch, svg_pages, written};

fn pages(command: &str) -> Vec<Vec<String>> {
    svg_pages(&written("pages.svg", "", &command.split(' ').collect::<Vec<_>>()).text())
}

#[test]
fn a_course_has_true_contents_rising_minutes_and_its_key_last() {
    let pages = pages("print --course naked-single..claiming --seed 1 -o");
    let headings = [
        "1. Naked Single",
        "2. Pointing",
        "3. Claiming",
        "Key to the exercises",
        "Key to the puzzles",
    ];
    for heading in headings {
        let listed =
            pages[0].iter().skip_while(|text| *text != heading).find_map(|it| it.parse().ok());
        assert_eq!(
            listed,
            pages.iter().position(|page| page[0] == heading).map(|at| at + 1),
            "{heading}"
        );
    }
    assert_eq!(pages[pages.len() - 1][0], headings[4]);
    let minutes =
        |text: &String| text.strip_prefix("about ")?.strip_suffix(" min")?.parse::<u32>().ok();
    let of_pointing: Vec<_> = pages[6].iter().filter_map(minutes).collect();
    assert!(of_pointing.len() == 4 && of_pointing.is_sorted(), "{of_pointing:?}");
    let backwards = Scratch::new("a.svg").attempt("", &["print", "--course", "hard..easy", "-o"]);
    assert!(backwards.status == 2 && backwards.stderr.contains("easier to the harder"));
}

#[test]
fn lessons_go_on_small_grids_where_the_technique_exists() {
    let page = pages("learn pointing --size 6 -o").remove(0);
    assert!(page.contains(&"r6".to_owned()) && !page.contains(&"r7".to_owned()));
    let refusal = Scratch::new("a.svg").attempt("", &["learn", "jellyfish", "--size", "4", "-o"]);
    assert!(refusal.status == 2 && refusal.stderr.contains("4x4"));
}

#[test]
fn a_beginners_sheet_states_the_rules_and_names_no_cell() {
    let text =
        pages("print -n 4 --size 4 --beginner --steps --answers --seed 1 -o").concat().join(" ");
    assert!(text.contains("Every row, like the shaded one,") && text.contains("the dark circle"));
    assert!(
        !["r1", "r2", "c1", "candidate", "Single"].iter().any(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn a_key_step_says_what_leads_up_to_it() {
    let text = pages("print -n 30 --needs x-wing --steps --seed 1 -o").concat().join(" ");
    let ninth = text.split("Puzzle 9, with").nth(1).unwrap().split("Puzzle 10,").next().unwrap();
    assert!(ninth.contains("besides singles") && ninth.contains("removes"), "{ninth}");
}
