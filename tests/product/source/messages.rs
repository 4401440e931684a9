//! The Fluent files and the code agree.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use itertools::Itertools;
use proc_macro2::TokenTree;
use whydoku::Language;
use whydoku::trace::TechniqueSet;

use super::{Source, between_commas, files, is_mark};
use crate::common::{in_project, read};

/// Starts the id of a library message to which the command line adds a pointer.
const POINTER: &str = "cli-";

type Names = BTreeSet<String>;

#[derive(Default)]
struct Message {
    is_the_commands: bool,
    text: String,
    /// Whether it is text on one line, which a label must be.
    is_plain: bool,
    variables: Names,
    /// The other messages that it uses.
    references: Names,
}

impl Message {
    fn take_in(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.take_in_expression(expression),
            }
        }
    }

    fn take_in_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, attribute: None } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::StringLiteral { value } => self.text += value,
            other => panic!("this test cannot follow {other:?}"),
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.take_in(&variant.value));
        }
    }
}

/// The name of the file in which a message is looked for.
fn topic(id: &str) -> &str {
    id.trim_start_matches(POINTER).split('-').next().unwrap()
}

struct Messages(BTreeMap<String, Message>);

impl Messages {
    fn read() -> Self {
        Self::of("en")
    }

    /// Fails unless every file parses, and every id comes once and in the file that it names.
    fn of(language: &str) -> Self {
        let (folder, mut messages) =
            (in_project("src/text/languages").join(language), BTreeMap::new());
        for path in files(&folder, "ftl") {
            let text = read(&path);
            let resource = fluent_syntax::parser::parse_runtime(text.as_str())
                .unwrap_or_else(|(_, faults)| panic!("{path:?}: {faults:?}"));
            for entry in resource.body {
                let Entry::Message(entry) = entry else { panic!("{path:?}: {entry:?}") };
                let (id, is_the_commands) = (entry.id.name, path.starts_with(folder.join("cli")));
                assert!(path.file_stem().unwrap() == topic(id), "{id} is in {path:?}");
                let is_plain = matches!(
                    entry.value.as_ref().expect(id).elements[..],
                    [PatternElement::TextElement { .. }]
                );
                let mut message = Message { is_the_commands, is_plain, ..Message::default() };
                message.take_in(entry.value.as_ref().expect(id));
                assert!(messages.insert(id.to_owned(), message).is_none(), "{id} comes twice");
            }
        }
        Self(messages)
    }

    /// The message, any pointer that is added to it, and all that those use.
    fn shown_for(&self, id: &str) -> Names {
        let (mut shown, mut open) = (Names::new(), vec![id.to_owned(), format!("{POINTER}{id}")]);
        while let Some(id) = open.pop() {
            if let Some(message) = self.0.get(&id).filter(|_| shown.insert(id.clone())) {
                open.extend(message.references.iter().cloned());
            }
        }
        shown
    }

    fn variables(&self, id: &str) -> Names {
        self.shown_for(id).iter().flat_map(|id| self.0[id].variables.clone()).collect()
    }

    /// The ids that a string stands for: itself, or those that start like `topic-{}` or `topic-`.
    fn named_by(&self, string: &str) -> Vec<&String> {
        let start = string.split('{').next().unwrap();
        let is_named = |id: &&String| match start.ends_with('-') {
            true => id.starts_with(start) && !id.starts_with(POINTER),
            false => *id == string,
        };
        self.0.keys().filter(is_named).collect()
    }

    /// Whether a string is meant as an id, to go by its shape and its first word.
    fn could_name(&self, string: &str) -> bool {
        let fits = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_{}".contains(c);
        let is_in_a_topic =
            |(first, _)| self.0.keys().any(|id| topic(id) == first && !id.starts_with(POINTER));
        // Such as the family `single-digit`.
        let names_techniques = || string.parse::<TechniqueSet>().is_ok();
        string.chars().all(fits)
            && string.split_once('-').is_some_and(is_in_a_topic)
            && !names_techniques()
    }
}

/// A `say!`, a `message!` that is said later, or a `label` with its id written out.
struct Call {
    /// None if the id is chosen elsewhere.
    id: Option<String>,
    arguments: Names,
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn call(tokens: &[TokenTree]) -> Option<Call> {
    let (is_label, brackets) = match tokens {
        [TokenTree::Ident(name), mark, TokenTree::Group(brackets), ..]
            if (name == "say" || name == "message") && is_mark(mark, '!') =>
        {
            (false, brackets)
        }
        [TokenTree::Ident(name), TokenTree::Group(brackets), ..] if name == "label" => {
            (true, brackets)
        }
        _ => return None,
    };
    let parts = between_commas(brackets.stream());
    let (id, arguments) = parts.split_first()?;
    let id = id.iter().exactly_one().ok().and_then(string);
    let arguments = arguments.iter().map(|argument| argument[0].to_string()).collect();
    (!is_label || id.is_some()).then_some(Call { id, arguments })
}

fn calls(source: &Source) -> Vec<Call> {
    let (mut calls, mut is_method) = (Vec::new(), false);
    source.visit(|tokens| {
        calls.extend(call(tokens).filter(|_| !is_method));
        is_method = tokens.len() > 1 && is_mark(&tokens[0], '.');
    });
    calls
}

fn strings(source: &Source) -> Names {
    let mut strings = Names::new();
    source.visit(|tokens| strings.extend(string(&tokens[0])));
    strings
}

#[track_caller]
fn assert_no_faults(faults: &[String]) {
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_code_passes_each_message_just_its_variables() {
    let (messages, mut faults) = (Messages::read(), Vec::new());
    for source in Source::all() {
        let (path, calls) = (source.path.display(), calls(&source));
        for Call { id, arguments } in &calls {
            let Some(id) = id else { continue };
            let variables = messages.variables(id);
            match messages.0.get(id) {
                None => faults.push(format!("{path}: there is no {id}")),
                Some(message) if message.is_the_commands && !source.path.starts_with("cli") => {
                    faults.push(format!("{path}: {id} is not the library's"));
                }
                Some(_) if variables != *arguments => {
                    faults.push(format!("{path}: {id} takes {variables:?}, not {arguments:?}"));
                }
                Some(_) => {}
            }
        }

        // An id that is chosen apart from its `say!` must suit one in the same file.
        let (direct, indirect): (Vec<_>, Vec<_>) = calls.iter().partition(|it| it.id.is_some());
        for string in strings(&source) {
            if direct.iter().any(|call| call.id.as_ref() == Some(&string)) {
                continue;
            }
            let ids = messages.named_by(&string);
            if ids.is_empty() && messages.could_name(&string) {
                faults.push(format!("{path}: there is no {string}"));
            }
            for id in ids {
                let variables = messages.variables(id);
                let is_supplied = indirect.iter().any(|call| variables.is_subset(&call.arguments));
                if !variables.is_empty() && !is_supplied {
                    faults.push(format!("{path}: {id} takes {variables:?}"));
                }
            }
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn every_message_is_used() {
    let (messages, strings) = (Messages::read(), Source::all().iter().map(strings).concat());
    let named = strings.iter().flat_map(|string| messages.named_by(string));
    let used = named.map(|id| messages.shown_for(id)).concat();
    assert_no_faults(&messages.0.keys().filter(|id| !used.contains(*id)).cloned().collect_vec());
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let (english, mut faults) = (Messages::read(), Vec::new());
    assert_eq!(Language::all().len(), in_project("src/text/languages").read_dir().unwrap().count());
    for code in Language::all().into_iter().map(Language::code) {
        let other = Messages::of(code);
        assert_eq!(english.0.keys().collect_vec(), other.0.keys().collect_vec(), "{code}");
        for (id, message) in &other.0 {
            let original = &english.0[id];
            let is_label = original.is_plain
                && !id.starts_with("lesson-idea")
                && !id.starts_with("lesson-spot");
            if other.variables(id) != english.variables(id)
                || !message.references.iter().all(|it| topic(it) == topic(id))
            {
                faults.push(format!("{code}: {id} takes {:?}", other.variables(id)));
            } else if is_label && (!message.is_plain || message.text.contains('‿'))
                || message.is_the_commands != original.is_the_commands
            {
                faults
                    .push(format!("{code}: {id} must be plain text on one line, in the same file"));
            }
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn a_message_uses_only_those_that_are_loaded_with_it() {
    let Messages(messages) = Messages::read();
    for (id, message) in &messages {
        for other in &message.references {
            let is_at_hand = |used: &Message| message.is_the_commands || !used.is_the_commands;
            let is_loaded =
                topic(other) == topic(id) && messages.get(other).is_some_and(is_at_hand);
            assert!(is_loaded, "{id} uses {other}");
        }
    }
}

#[test]
fn the_library_names_no_flag_or_command() {
    let is_flag = |word: &str| {
        let name = word.trim_start_matches('-');
        name != word && name.starts_with(|c: char| c.is_ascii_lowercase())
    };
    let points = |message: &Message| {
        message.text.contains("`whydoku")
            || crate::COMMANDS.iter().any(|it| message.text.contains(&format!("whydoku {it}")))
            || message.text.split([' ', '\n', '(', '`']).any(is_flag)
    };
    let library = Messages::read().0.into_iter().filter(|(_, message)| !message.is_the_commands);
    assert_no_faults(&library.filter(|(_, it)| points(it)).map(|(id, _)| id).collect_vec());
}
