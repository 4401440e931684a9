//! The links that carry their puzzle with them. Nothing is fetched.

pub mod coach;
pub mod penpa;
pub mod puzzlink;
