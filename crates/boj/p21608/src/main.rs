//! BOJ 21608: 상어 초등학교
//! <https://www.acmicpc.net/problem/21608>
//!
//! Pupils sit down in turn, as near to those they like as they can. How satisfied is the class?
//!
//! Simulation, with the four tests as one tuple to compare. A seat beside a liked pupil beats all
//! others, and there are at most 16 of them, so the whole room is searched only when none is free.
//! Each seat keeps its count of empty neighbours, which makes that search a plain scan.
//!
//! The exam version: `judge-data/p21608/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};
use std::cmp::Reverse;

const SATISFACTION: [usize; 5] = [0, 1, 10, 100, 1000];

struct Room {
    /// For a free seat, how many of its neighbours are free too.
    free_beside: Grid<Option<u8>>,
    /// By the pupil's number.
    seat_of: Vec<Option<Pos>>,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(3..=100)?;
    let mut room = Room::new(side);
    let mut seated = Vec::new();
    for _ in 0..side * side {
        let numbers: [usize; 5] = input.ints_in(1..=side * side)?;
        let [pupil, liked @ ..] = numbers;
        let all_differ = (1..5).all(|i| !numbers[..i].contains(&numbers[i]));
        input.require(all_differ, "five different pupils", "one twice")?;
        input.require(room.seat_of[pupil].is_none(), "a pupil not yet seated", pupil)?;

        let seat = room.choose_seat(&liked);
        room.sit(pupil, seat);
        seated.push((seat, liked));
    }
    let satisfaction = |(seat, liked): &(Pos, _)| SATISFACTION[room.liked_beside(*seat, liked)];
    out.line(seated.iter().map(satisfaction).sum::<usize>())
}

impl Room {
    fn new(side: usize) -> Self {
        let seats = Grid::filled(side, side, ());
        let free_beside = seats.mapped(|seat| Some(seats.neighbours(seat).count() as u8));
        Self { free_beside, seat_of: vec![None; side * side + 1] }
    }

    fn choose_seat(&self, liked: &[usize; 4]) -> Pos {
        let free = &self.free_beside;
        let rank = |&seat: &Pos| (self.liked_beside(seat, liked), free[seat], Reverse(seat));
        let near_liked = self.seats_of(liked).flat_map(|seat| free.neighbours(seat));
        let best = near_liked.filter(|&seat| free[seat].is_some()).max_by_key(rank);
        let roomiest = || free.find(*free.cells().iter().max()?);
        best.or_else(roomiest).expect("there is a seat for everyone")
    }

    fn sit(&mut self, pupil: usize, seat: Pos) {
        self.seat_of[pupil] = Some(seat);
        self.free_beside[seat] = None;
        for next in self.free_beside.neighbours(seat) {
            self.free_beside[next] = self.free_beside[next].map(|count| count - 1);
        }
    }

    fn liked_beside(&self, seat: Pos, liked: &[usize; 4]) -> usize {
        self.seats_of(liked).filter(|&other| seat.manhattan(other) == 1).count()
    }

    /// Those who are still standing are left out.
    fn seats_of(&self, pupils: &[usize; 4]) -> impl Iterator<Item = Pos> {
        pupils.map(|pupil| self.seat_of[pupil]).into_iter().flatten()
    }
}
