//! BOJ 19237: 어른 상어
//! <https://www.acmicpc.net/problem/19237>
//!
//! Sharks avoid scents, and the lowest number wins when they meet. When is shark 1 alone?
//!
//! Simulation. A scent keeps the last second for which it counts, so nothing needs ageing, and
//! a second costs O(sharks). On a chessboard every shark changes colour every second, so two that
//! start on different colours never meet: most long runs are settled before they begin.
//!
//! The exam version: `judge-data/p19237/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const LAST_SECOND: u32 = 1000;
const DIRS: [Dir; 4] = [Dir::UP, Dir::DOWN, Dir::LEFT, Dir::RIGHT];

struct Shark {
    number: u32,
    pos: Pos,
    facing: usize,
    /// For each facing, the directions from best to worst.
    orders: [[usize; 4]; 4],
}

#[derive(Clone, Copy, Default)]
struct Scent {
    owner: u32,
    until: u32,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(2..=200)?;
    let count = input.int_in(2..=side * side)?;
    let lifetime = input.int_in(1..=1_000_000_000)?;
    let mut sharks = read_sharks(input, side, count)?;

    let colour = |shark: &Shark| (shark.pos.row + shark.pos.col) % 2;
    if sharks.iter().any(|shark| colour(shark) != colour(&sharks[0])) {
        return out.line(-1);
    }
    let mut scents = Grid::filled(side, side, Scent::default());
    lay_scents(&mut sharks, &mut scents, lifetime);
    for second in 1..=LAST_SECOND {
        sharks.iter_mut().for_each(|shark| swim(shark, &scents, second));
        lay_scents(&mut sharks, &mut scents, second + lifetime);
        if sharks.len() == 1 {
            return out.line(second);
        }
    }
    out.line(-1)
}

/// Moves to the best cell without a scent, or else to the best with the shark's own.
fn swim(shark: &mut Shark, scents: &Grid<Scent>, second: u32) {
    let mut best = shark.facing;
    let mut has_own = false;
    for way in shark.orders[shark.facing] {
        match scents.get(shark.pos + DIRS[way]) {
            Some(scent) if scent.until < second => {
                best = way;
                break;
            }
            Some(scent) if scent.owner == shark.number && !has_own => (best, has_own) = (way, true),
            _ => {}
        }
    }
    // There is always a way, if only back to where it came from.
    (shark.pos, shark.facing) = (shark.pos + DIRS[best], best);
}

/// The lowest numbers come first, so a shark that finds a brand new scent is driven out.
fn lay_scents(sharks: &mut Vec<Shark>, scents: &mut Grid<Scent>, until: u32) {
    sharks.retain(|shark| {
        let stays = scents[shark.pos].until != until;
        if stays {
            scents[shark.pos] = Scent { owner: shark.number, until };
        }
        stays
    });
}

/// The sharks in order of number.
fn read_sharks(input: &mut Input, side: usize, count: usize) -> Result<Vec<Shark>> {
    let sea = input.grid(side, side, 0..=count)?;
    let mut starts: Vec<_> = sea.positions().filter(|&pos| sea[pos] != 0).collect();
    starts.sort_unstable_by_key(|&pos| sea[pos]);
    let each_once = starts.iter().map(|&pos| sea[pos]).eq(1..=count);
    input.require(each_once, "each shark once", "one missing or repeated")?;
    let can_move = starts.iter().all(|&pos| sea.neighbours(pos).any(|next| sea[next] == 0));
    input.require(can_move, "an empty cell beside each shark", "one shut in")?;

    let mut sharks = Vec::with_capacity(count);
    for (pos, facing) in starts.into_iter().zip(input.list(count, 1..=4_usize)?) {
        let mut orders = [[0; 4]; 4];
        for order in &mut orders {
            *order = input.ints_in(1..=4)?.map(|way: usize| way - 1);
            let has_all = (0..4).all(|way| order.contains(&way));
            input.require(has_all, "each direction once", "one twice")?;
        }
        sharks.push(Shark { number: sea[pos] as u32, pos, facing: facing - 1, orders });
    }
    Ok(sharks)
}
