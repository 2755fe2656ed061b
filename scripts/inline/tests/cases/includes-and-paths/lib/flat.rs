#[path = "parts/leaf.rs"]
pub mod beside;

pub mod inline {
    #[path = "far.rs"]
    pub mod near;
}
// The file ends in a comment.
