//! Input, output, numbers, grids and searches for online-judge problems.
//!
//! A solution hands one function to [`run`]; `cargo inline` then copies what it uses of
//! this crate into a single file. Positions are row, then column, counted from 0.
//!
//! ```no_run
//! use gridkit::{Input, Output, Result};
//!
//! fn main() {
//!     gridkit::run(solve);
//! }
//!
//! fn solve(input: &mut Input, out: &mut Output) -> Result {
//!     let [a, b] = input.ints()?;
//!     out.line(a.max(b))
//! }
//! ```
//!
//! # Cookbook
//!
//! | I need | Recipe | Items |
//! |---|---|---|
//! | to read a grid | [Read and print](#read-and-print) | [`Input`], [`Output`] |
//! | four or eight neighbours | [Neighbours](#neighbours) | [`Grid::neighbours`], [`Grid::neighbours_by`] |
//! | all cells to change at once | [Simultaneous update](#simultaneous-update) | [`Grid::mapped`] |
//! | distances, from one cell or many | [Shortest paths](#shortest-paths) | [`Search::distances`] |
//! | the nearest cell, ties by row and column | [Nearest cell](#nearest-cell) | [`Search::nearest`] |
//! | components | [Regions](#regions) | [`Search::region`], [`Grid::count_regions`] |
//! | BFS in 3D, with keys, or by knight moves | [Any state](#any-state) | [`explore`] |
//! | to try every choice | [Choices](#choices) | [`combinations`], [`permutations`], [`sequences`] |
//! | headings, turns and wrap-around | [Headings](#headings) | [`Dir`], [`Grid::step`], [`Grid::step_wrapping`] |
//! | a line of sight | [Rays](#rays) | [`Grid::ray`] |
//! | gravity, rotation, transposition | [Gravity](#gravity) | [`Grid::fall`], [`Grid::rotated`], [`Grid::transposed`] |
//!
//! For special jobs:
//!
//! | I need | Item |
//! |---|---|
//! | Python's floats, booleans and division | [`python`] |
//! | a product with thousands of digits | [`Natural`] |
//! | to print millions of similar lines | [`Endings`] |
//! | the days that something takes to spread over a million cells | [`BitGrid`] |
//! | millions of walks that each carry a bit mask | [`Walks`] |
//! | thousands of rounds that each change a few cells | [`Clusters`] |
//! | to solve a Sudoku or a tiling | [`exact_cover`] |
//!
//! ## Read and print
//!
//! ```
//! let printed = gridkit::run_on("2 3\n1 0 1\n0 0 1\n", |input, out| {
//!     let (rows, cols) = input.size()?;
//!     let board = input.int_grid(rows, cols, 0..=1)?; // Or `letter_grid`, or `grid_with`.
//!     out.table(&board.transposed())
//! });
//! assert_eq!(printed.unwrap(), "1 0\n0 0\n1 1\n");
//! ```
//!
//! ## Neighbours
//!
//! ```
//! # use gridkit::{Dir, Grid, Pos};
//! let mines = Grid::from_rows([*b"*.*", *b"..*"]);
//! let (here, is_mine) = (Pos::new(1, 1), |pos: &Pos| mines[*pos] == b'*');
//! assert_eq!(mines.neighbours(here).filter(is_mine).count(), 1);
//! assert_eq!(mines.neighbours_by(here, &Dir::EIGHT).filter(is_mine).count(), 3);
//! ```
//!
//! ## Simultaneous update
//!
//! ```
//! # use gridkit::Grid;
//! // Ice loses 1 for each side on which there was water at the start of the year.
//! let ice = Grid::from_rows([[0, 1, 3, 0]]);
//! let wet_sides = |pos| ice.neighbours(pos).filter(|&next| ice[next] == 0).count();
//! let next_year = ice.mapped(|pos| usize::saturating_sub(ice[pos], wet_sides(pos)));
//! assert_eq!(next_year.cells(), [0, 0, 2, 0]);
//! ```
//!
//! ## Shortest paths
//!
//! ```
//! # use gridkit::{Grid, Pos, Search};
//! let maze = Grid::from_rows([*b"S#..", *b"...#", *b"##.S"]);
//! let starts = maze.positions_of(b'S'); // One or many: they spread together.
//! let steps = Search::new(&maze).distances(&maze, &starts, |cell| cell != b'#');
//! assert_eq!(steps[Pos::new(0, 3)], Some(4));
//! assert_eq!(steps.cells().iter().flatten().max(), Some(&4));
//! ```
//!
//! ## Nearest cell
//!
//! ```
//! # use gridkit::{Grid, Pos, Search};
//! let town = Grid::from_rows([*b"..P", *b"PT.", *b".P."]);
//! let taxi = town.positions_of(b'T')[0];
//! let fare = Search::new(&town).nearest(&town, taxi, |cell| cell != b'#', |cell| cell == b'P');
//! assert_eq!(fare, Some((Pos::new(1, 0), 1)));
//! ```
//!
//! ## Regions
//!
//! ```
//! # use gridkit::{Grid, Search};
//! let map = Grid::from_rows([[1, 1, 0, 1], [0, 1, 0, 1]]);
//! let mut search = Search::new(&map);
//! let size_at = |house| search.region(&map, house, |a, b| a == b).len(); // 0 once counted.
//! let sizes: Vec<_> = map.positions_of(1).into_iter().map(size_at).filter(|&n| n > 0).collect();
//! assert_eq!(sizes, [3, 2]);
//! ```
//!
//! ## Any state
//!
//! ```
//! # use gridkit::{explore, Grid, Pos};
//! // One wall may be broken, so a state is a cell and the number broken so far.
//! let walls = &Grid::from_rows([[0, 1, 0], [1, 1, 0]]);
//! let moves = |&(pos, broken): &(Pos, u8)| {
//!     walls.neighbours(pos).map(move |to| (to, broken + walls[to])).filter(|state| state.1 <= 1)
//! };
//! let exit = explore([(Pos::new(0, 0), 0)], moves).find(|&((pos, _), _)| pos == Pos::new(1, 2));
//! assert_eq!(exit.map(|(_, steps)| steps), Some(3));
//! ```
//!
//! ## Choices
//!
//! ```
//! # use gridkit::{combinations, Grid, Pos};
//! // Keep two shops (2), so that the homes (1) are as near to one as can be.
//! let city = Grid::from_rows([[2, 1, 2, 0, 0, 1, 2]]);
//! let (homes, shops) = (city.positions_of(1), city.positions_of(2));
//! let walk = |home: &Pos, kept: &[Pos]| kept.iter().map(|&shop| home.manhattan(shop)).min();
//! let total = |kept: Vec<Pos>| homes.iter().filter_map(|home| walk(home, &kept)).sum();
//! assert_eq!(combinations(&shops, 2).map(total).min(), Some(2_usize));
//! ```
//!
//! ## Headings
//!
//! ```
//! # use gridkit::{Dir, Grid, Pos};
//! let (room, mut robot, mut heading) = (Grid::filled(2, 2, 0), Pos::new(0, 0), Dir::RIGHT);
//! for _ in 0..3 {
//!     match room.step(robot, heading) {
//!         Some(ahead) => robot = ahead,
//!         None => heading = heading.turned_right(),
//!     }
//! }
//! assert_eq!((robot, heading), (Pos::new(1, 1), Dir::DOWN));
//! assert_eq!(room.step_wrapping(robot, heading.times(3)), Pos::new(0, 1));
//! ```
//!
//! ## Rays
//!
//! ```
//! # use gridkit::{Dir, Grid, Pos};
//! let office = Grid::from_rows([*b".C.#.", *b"....."]);
//! let seen = |dir| office.ray(Pos::new(0, 1), dir).skip(1).take_while(|&pos| office[pos] != b'#');
//! assert_eq!(Dir::FOUR.into_iter().flat_map(seen).count(), 3);
//! ```
//!
//! ## Gravity
//!
//! ```
//! # use gridkit::Grid;
//! // To tilt to the right, turn that side down, let things fall, and turn back.
//! let mut board = Grid::from_rows([*b"o.#o.", *b"oo..."]).rotated();
//! board.fall(b'.', b"#");
//! assert_eq!(board.rotated().rotated().rotated(), Grid::from_rows([*b".o#.o", *b"...oo"]));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod bit_grid;
mod choices;
mod clusters;
mod cover;
mod dense;
mod endings;
mod error;
mod grid;
mod input;
mod natural;
mod output;
mod pos;
pub mod python;
mod run;
mod search;
mod states;
mod union_find;
mod walks;

pub use bit_grid::BitGrid;
pub use choices::{combinations, permutations, sequences};
pub use clusters::Clusters;
pub use cover::exact_cover;
pub use dense::{dijkstra, explore_dense, zero_one_bfs, State};
pub use endings::Endings;
pub use error::{Error, Result};
pub use grid::{Grid, Neighbours, Positions, Ray};
pub use input::{Input, Integer, MAX_CELLS, MAX_COUNT};
pub use natural::Natural;
pub use output::Output;
pub use pos::{Dir, Pos};
pub use run::{run, run_on};
pub use search::Search;
pub use states::explore;
pub use union_find::UnionFind;
pub use walks::Walks;
