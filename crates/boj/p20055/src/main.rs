//! BOJ 20055: 컨베이어 벨트 위의 로봇
//! <https://www.acmicpc.net/problem/20055>
//!
//! Robots ride and walk along a belt, and wear its cells out. In which step are K cells worn out?
//!
//! Simulation, with the top of the belt as two bitmasks, so that a step costs O(1) and its wear.
//! Bit 0 is the exit, and a turn is a shift. A robot is stuck behind a worn-out cell or behind a
//! stuck robot: adding 1 at the head of such a queue carries through it, and clears it.
//!
//! ```text
//! sound cells    1 1 1 1 1 1 1 0 1   -> the exit
//! robots         0 1 1 0 1 1 1 0 0
//! + heads        0 0 0 0 0 0 1 0 0
//! = sum          0 1 1 1 0 0 0 0 0   the robots that are still 1 can walk
//! ```
//!
//! The exam version: `judge-data/p20055/exam.py`.

use gridkit::{Input, Output, Result};

const EXIT: u128 = 1;

struct Belt {
    /// The cells stay put and the exit moves: bit `b` is the cell `b` after it, in a ring.
    durability: Vec<u32>,
    exit: usize,
    /// The bit of position 1.
    entrance: usize,
    sound: u128,
    robots: u128,
    worn_out: usize,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let length = input.int_in(2..=128)?;
    let limit = input.int_in(1..=2 * length)?;
    let mut belt = Belt::new(input.list(2 * length, 1..=100_000)?);

    let mut steps = 0;
    while belt.worn_out < limit {
        belt.turn();
        belt.walk_robots();
        belt.load_robot();
        steps += 1;
    }
    out.line(steps)
}

impl Belt {
    fn new(mut durability: Vec<u32>) -> Self {
        let length = durability.len() / 2;
        durability.reverse(); // Bits count against the way that the belt runs.
        let sound = u128::MAX >> (128 - length);
        Self { durability, exit: length, entrance: length - 1, sound, robots: 0, worn_out: 0 }
    }

    fn turn(&mut self) {
        self.exit = self.cell_at(1);
        let arrives_sound = self.durability[self.cell_at(self.entrance)] > 0;
        self.sound = self.sound >> 1 | u128::from(arrives_sound) << self.entrance;
        self.robots = self.robots >> 1 & !EXIT;
    }

    fn walk_robots(&mut self) {
        let heads = self.robots & !(self.sound << 1);
        let walkers = (self.robots + heads) & self.robots & !heads;
        let mut trodden = walkers >> 1;
        self.robots = (self.robots & !walkers | trodden) & !EXIT;
        while trodden != 0 {
            self.wear(trodden.trailing_zeros() as usize);
            trodden &= trodden - 1;
        }
    }

    fn load_robot(&mut self) {
        if self.sound >> self.entrance == 1 {
            self.robots |= 1 << self.entrance;
            self.wear(self.entrance);
        }
    }

    fn wear(&mut self, bit: usize) {
        let cell = self.cell_at(bit);
        self.durability[cell] -= 1;
        if self.durability[cell] == 0 {
            self.sound &= !(1 << bit);
            self.worn_out += 1;
        }
    }

    fn cell_at(&self, bit: usize) -> usize {
        let cell = self.exit + bit;
        cell.checked_sub(self.durability.len()).unwrap_or(cell)
    }
}
