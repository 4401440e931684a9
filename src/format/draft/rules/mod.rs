//! Accounts for what stands beside a grid, so that no rule is dropped unnoticed.
//!
//! A rule in the data that cannot be modelled is refused by name. Prose, shading and keys must be
//! shown to be harmless, and what is not is left unread. Call these once the draft has its houses.

mod applied;
mod chat;
mod denial;
mod keys;
mod names;
mod ordinary;
mod prose;
mod regions;
mod sentence;
mod sentences;
mod shading;
mod variant;
mod words;

pub use keys::{
    Keys, account_for_key, hints_at_rule, holds_rules, is_in_reports, is_rule_key, refuse_key,
};
pub use names::{named_in, note_on_title, refusal, refusal_of_key};
pub use ordinary::dimensions;
pub use prose::{Prose, account_for_caption, account_for_prose, reconsider, speaks_of_boxes};
pub use regions::{house, set_regions};
pub use shading::{Shading, is_transparent};
pub use variant::{COLOURS, Statement, Topic};
