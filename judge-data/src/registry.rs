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
    p1097::Flips,
    p1515::Life,
    p1987::Letters,
    p2580::Sudoku,
    p2638::Cheese,
    p3190::Snake,
    p5373::Scrambles,
    p6095::Stones,
    p6096::Flips,
    p6097::Bars,
    p6098::AntBox,
    p7569::Stack,
    p7576::Tomatoes,
    p10026::Picture,
    p11559::Field,
    p12100::Game,
    p13458::Rooms,
    p13460::Marbles,
    p14499::Rolls,
    p14500::Paper,
    p14501::Diary,
    p14502::Lab,
    p14503::Vacuum,
    p14888::Expression,
    p14889::Table,
    p14890::Roads,
    p14891::Gears,
    p15683::Office,
    p15684::Ladder,
    p15685::Dragons,
    p15686::City,
    p16234::Countries,
    p16235::Farm,
    p16236::Sea,
    p17140::Array,
    p17142::Lab,
    p17143::Sea,
    p17144::Room,
    p17779::City,
    p17822::Discs,
    p17825::Game,
    p17837::Game,
    p19235::Falling,
    p19236::Hunt,
    p19237::Sea,
    p19238::Taxi,
    p20055::Belt,
    p20056::Fireballs,
    p20057::Tornado,
    p20058::Firestorm,
    p20061::Blocks,
    p21608::Class,
    p21609::Blocks,
    p21610::Rain,
    p21611::Blizzard,
    p23288::Die,
    p23289::Heaters,
    p23290::Tank,
    p23291::Tanks,
}
