macro_rules! flatten {
    ($($name:ident),*) => { $(mod $name; pub use $name::*;)* };
}
