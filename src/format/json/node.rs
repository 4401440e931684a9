//! The tree that JSON and array literals are parsed into. Each node knows its place.

use serde_json::Value;

use crate::format::base::At;
use crate::format::input::Token;

pub struct Node {
    pub at: At,
    /// Its name in the enclosing object, or nothing.
    pub key: String,
    pub kind: Kind,
}

pub enum Kind {
    /// A number or a bare word. It is empty between two commas.
    Word(String),
    Text(String),
    /// An array or an object.
    Group(Vec<Node>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(text) | Kind::Text(text) => Some(text),
            Kind::Group(_) => None,
        }
    }

    pub fn children(&self) -> &[Node] {
        if let Kind::Group(children) = &self.kind { children } else { &[] }
    }

    pub fn is_object(&self) -> bool {
        self.children().iter().any(|child| !child.key.is_empty())
    }

    /// The first member with one of these keys.
    pub fn get(&self, keys: &[&str]) -> Option<&Node> {
        self.children().iter().find(|child| keys.contains(&child.key.as_str()))
    }

    pub fn number(&self) -> Option<usize> {
        let text = self.text()?;
        text.parse().or_else(|_| Token::new(text, self.at).bare().text.parse()).ok()
    }

    pub fn is_set(&self) -> bool {
        match &self.kind {
            Kind::Group(children) => !children.is_empty(),
            Kind::Text(text) => !text.is_empty(),
            Kind::Word(_) => is_set(&self.to_value()),
        }
    }

    pub fn to_value(&self) -> Value {
        match &self.kind {
            Kind::Text(text) => text.as_str().into(),
            Kind::Word(word) => match word.as_str() {
                "t" | "true" | "True" => true.into(),
                "f" | "false" | "False" => false.into(),
                _ if self.number().is_some() => self.number().into(),
                "" | "None" => Value::Null,
                _ => word.parse().unwrap_or_else(|_| word.as_str().into()),
            },
            Kind::Group(members) if self.is_object() => {
                members.iter().map(|member| (member.key.clone(), member.to_value())).collect()
            }
            Kind::Group(items) => items.iter().map(Self::to_value).collect(),
        }
    }
}

/// Whether a JSON value switches something on or lists anything.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
    }
}
