//! BOJ 17837: 새로운 게임 2
//! <https://www.acmicpc.net/problem/17837>
//!
//! Pieces move in turn and carry those on top of them. In which turn does a stack reach four?
//!
//! Simulation, with a stack for each cell that lists its pieces from the bottom up. A piece and
//! all that it carries are then the tail of a stack. Only the stack that was just added to can end
//! the game, and it is looked at after every move, not every turn. O(turns × pieces).
//!
//! The exam version: `judge-data/p17837/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const WHITE: u8 = 0;
const BLUE: u8 = 2; // Red is 1.
const HEADINGS: [Dir; 4] = [Dir::RIGHT, Dir::LEFT, Dir::UP, Dir::DOWN];
const LAST_TURN: u32 = 1000;
const FINAL_HEIGHT: usize = 4;

struct Piece {
    pos: Pos,
    heading: Dir,
}

struct Game {
    colours: Grid<u8>,
    stacks: Grid<Vec<usize>>,
    pieces: Vec<Piece>,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut game = read_game(input)?;
    for turn in 1..=LAST_TURN {
        for piece in 0..game.pieces.len() {
            let Some(target) = game.aim(piece) else { continue };
            game.carry(piece, target);
            if game.stacks[target].len() >= FINAL_HEIGHT {
                return out.line(turn);
            }
        }
    }
    out.line(-1)
}

fn read_game(input: &mut Input) -> Result<Game> {
    let side = input.int_in(1..=1000)?;
    let count = input.int_in(1..=10_000)?;
    let colours = input.grid(side, side, WHITE..=BLUE)?;
    let mut game = Game { stacks: colours.map(|_| Vec::new()), colours, pieces: Vec::new() };
    for piece in 0..count {
        let pos = input.position_on(&game.colours)?;
        input.require(game.stacks[pos].is_empty(), "one piece in a cell", "a second")?;
        game.stacks[pos].push(piece);
        game.pieces.push(Piece { pos, heading: HEADINGS[input.int_in(1..=4_usize)? - 1] });
    }
    Ok(game)
}

impl Game {
    /// Turns a piece round if it faces blue or the edge. Gives the cell that it can then enter.
    fn aim(&mut self, piece: usize) -> Option<Pos> {
        let Piece { pos, heading } = &mut self.pieces[piece];
        let open = |dir| self.colours.step(*pos, dir).filter(|&to| self.colours[to] != BLUE);
        open(*heading).or_else(|| {
            *heading = heading.reversed();
            open(*heading)
        })
    }

    /// Moves a piece, and all above it, to the top of the stack at `target`.
    fn carry(&mut self, piece: usize, target: Pos) {
        let origin = self.pieces[piece].pos;
        let below = self.stacks[target].len();
        while let Some(top) = self.stacks[origin].pop() {
            self.pieces[top].pos = target;
            self.stacks[target].push(top);
            if top == piece {
                break;
            }
        }
        // Moved one by one, they have arrived upside down, which is right for a red cell.
        if self.colours[target] == WHITE {
            self.stacks[target][below..].reverse();
        }
    }
}
