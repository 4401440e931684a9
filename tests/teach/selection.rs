//! Lists of techniques.

use whydoku::trace::{Technique, TechniqueSet};

fn ids(list: &str) -> Vec<&'static str> {
    list.parse::<TechniqueSet>()
        .unwrap()
        .iter()
        .skip(3)
        .filter(|it| !it.needs_clues())
        .map(Technique::id)
        .collect()
}

#[test]
fn ids_families_and_levels_add_up() {
    assert_eq!(ids("singles"), [""; 0]);
    assert_eq!(ids("X-Wing, locked"), ["pointing", "claiming", "x-wing"]);
    assert_eq!(
        ids("medium,-subsets,simple-colouring"),
        ["pointing", "claiming", "simple-coloring"]
    );
    assert_eq!(ids("hard,-hard"), ids("medium"));
}

#[test]
fn taking_out_starts_from_the_default_and_spares_singles() {
    let without: TechniqueSet = "-bug,-naked-single".parse().unwrap();
    assert!(!without.contains(Technique::Bug) && !without.contains(Technique::NestedForcingNet));
    assert!(without.contains(Technique::ForcingNet) && without.contains(Technique::NakedSingle));
    assert_eq!(ids("all").last(), Some(&"nested-forcing-net"));
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let error = "medium,sordfish".parse::<TechniqueSet>().unwrap_err().to_string();
    assert!(error.ends_with("did you mean swordfish?"), "{error}");
}
