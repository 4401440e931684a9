//! The keys that a program's format does not define.

use serde_json::Value;

use crate::format::base::{Fault, Message};
use crate::format::draft::{Draft, rules};
use crate::format::json::Node;

/// Refuses a key that names a rule. Any other is metadata, or is left unread.
pub fn take(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Message> {
    rules::refuse_key(key, value).map(|()| rules::account_for_key(draft, key, value))
}

/// The same for each member of the object that has none of its `own` keys.
pub fn take_all(draft: &mut Draft, object: &Node, own: &[&str]) -> Result<(), Fault> {
    let mut others = object.children().iter().filter(|member| !own.contains(&member.key.as_str()));
    others.try_for_each(|member| {
        take(draft, &member.key, &member.to_value()).map_err(|fault| member.at.error(fault))
    })
}
