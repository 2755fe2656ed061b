//! An offline judge.
