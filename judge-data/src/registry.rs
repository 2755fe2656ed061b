//! The problems that have a model: a line for each, with its folder and its model's type.

macro_rules! models {
    ($($folder:ident::$model:ident,)*) => {
        #[path = ".."]
        pub mod folders {
            $(pub mod $folder { pub mod model; })*
        }

        pub static MODELS: &[crate::problem::Problem] =
            &[$(crate::problem::Problem::of::<folders::$folder::model::$model>(stringify!($folder))),*];
    };
}

models! {
    p1012::Fields,
    p3190::Snake,
    p7569::Stack,
    p14503::Vacuum,
    p17144::Room,
}
