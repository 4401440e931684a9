//! A made-up language: English in Cyrillic letters, so that any Latin word comes from the code.

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use super::{in_project, read};

pub fn disguised(english: &str) -> String {
    let letter = |c: char| match c {
        'a'..='z' => char::from_u32(c as u32 - 'a' as u32 + 'а' as u32).unwrap(),
        'A'..='Z' => char::from_u32(c as u32 - 'A' as u32 + 'А' as u32).unwrap(),
        _ => c,
    };
    english.chars().map(letter).collect()
}

fn disguise(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = disguised(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| disguise(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// Makes the language's folder, `xx`, inside another.
pub fn write(inside: &Path) {
    for part in ["", "cli", "step"] {
        fs::create_dir_all(inside.join("xx").join(part)).unwrap();
        let files = in_project("src/text/languages/en").join(part).read_dir().unwrap();
        for file in files.map(Result::unwrap).filter(|file| file.path().is_file()) {
            let mut resource = fluent_syntax::parser::parse_runtime(read(file.path())).unwrap();
            for entry in &mut resource.body {
                if let Entry::Message(message) = entry {
                    message.value.iter_mut().for_each(disguise);
                }
            }
            fs::write(
                inside.join("xx").join(part).join(file.file_name()),
                fluent_syntax::serializer::serialize(&resource),
            )
            .unwrap();
        }
    }
}

/// Fails on any Latin word that is not allowed, and on the English name of a row or a column.
#[track_caller]
pub fn assert_no_english(text: &str, is_allowed: impl Fn(&str) -> bool) {
    assert!(text.contains(|c| ('а'..='я').contains(&c)), "nothing is said in {text}");
    let is_english = |word: &&str| {
        let is_place =
            word.starts_with(['r', 'c']) && word[1..].starts_with(|c: char| c.is_ascii_digit());
        (is_place
            || word
                .as_bytes()
                .windows(2)
                .any(|it| it[0].is_ascii_alphabetic() && it[1].is_ascii_lowercase()))
            && !is_allowed(word)
    };
    let words = text
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
        .map(|word| word.trim_matches('-'));
    let english: std::collections::BTreeSet<_> = words.filter(is_english).collect();
    assert!(english.is_empty(), "{english:?} in {text}");
}
