mod deep;

pub use deep::two;
