//! What the user means: a number, an address, a path or a whole archive.

pub mod address;
mod catalog;
mod entry;
mod locate;
mod metadata;
mod pack;
mod programs;
mod samples;
mod site;
mod targets;

pub use catalog::{unknown, Catalog};
pub use entry::{study_order, Entry};
pub use locate::{numbers_in, Miss};
pub use pack::Packed;
pub use site::Site;
pub use targets::{Request, Target, Targets};
