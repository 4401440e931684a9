//! A diagnosis, laid out for a setter.
