//! BOJ 16234: 인구 이동
//! <https://www.acmicpc.net/problem/16234>
//!
//! Each day, neighbours whose populations are suitably close form unions and share
//! their people evenly. On how many days does anyone move?
//!
//! Each union is a flood fill through open borders. A border between two countries that were in
//! no union yesterday was closed, and still is. So every union of today holds a country of one of
//! yesterday's, the fills start only from those, and a day costs its unions, not the whole map.
//!
//! The exam version: `judge-data/p16234/exam.py`.

use gridkit::{Input, Output, Result};

/// Later than any day, so that no fill enters the frame round the map.
const FRAME: u64 = u64::MAX;

/// The map in flat arrays, where a country's neighbours are 1 and `width` away.
struct World<'a> {
    people: &'a mut [u32],
    /// The last day on which a fill reached each country. So it never needs clearing.
    seen_on: &'a mut [u64],
    width: usize,
    /// The gaps in population at which a border is open.
    least: u32,
    most: u32,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    // With a least gap of 0, equal neighbours would keep their border open for ever.
    let (least, most) = (input.int_in(1..=u32::MAX)?, input.int_in(0..=u32::MAX)?);
    let map = input.grid(side, side, 0..=u32::MAX)?;

    let (mut people, mut seen_on) = (map.padded(1, 0), map.map(|_| 0).padded(1, FRAME));
    let (people, seen_on) = (people.cells_mut(), seen_on.cells_mut());
    out.line(World { people, seen_on, width: side + 2, least, most }.days_of_moving())
}

impl World<'_> {
    fn days_of_moving(&mut self) -> u64 {
        let (mut starts, mut movers) = (Vec::from_iter(0..self.people.len()), Vec::new());
        let (mut queue, mut days) = (vec![0; self.people.len()], 0);
        loop {
            for start in starts.drain(..) {
                let union = self.fill(start, days + 1, &mut queue);
                if union.len() > 1 {
                    self.share(union); // No later fill of this day enters these countries.
                    movers.extend(union);
                }
            }
            if movers.is_empty() {
                return days;
            }
            std::mem::swap(&mut starts, &mut movers);
            days += 1;
        }
    }

    /// The union of `start`, or nothing if this day has found it already.
    fn fill<'q>(&mut self, start: usize, day: u64, queue: &'q mut [usize]) -> &'q [usize] {
        if self.seen_on[start] >= day {
            return &[];
        }
        (self.seen_on[start], queue[0]) = (day, start);
        let (mut done, mut size) = (0, 1);
        while done < size {
            let at = queue[done];
            done += 1;
            for next in [at - 1, at + 1, at - self.width, at + self.width] {
                // The processor cannot guess which borders are open, and an `if` is much
                // slower. So every neighbour is written down, and kept only by counting it.
                let gap = self.people[at].abs_diff(self.people[next]);
                let joins = (self.seen_on[next] < day) & (self.least <= gap) & (gap <= self.most);
                self.seen_on[next] = self.seen_on[next].max(day * u64::from(joins));
                queue[size] = next;
                size += usize::from(joins);
            }
        }
        &queue[..size]
    }

    fn share(&mut self, union: &[usize]) {
        let total: u64 = union.iter().map(|&at| u64::from(self.people[at])).sum();
        let each = (total / union.len() as u64) as u32;
        union.iter().for_each(|&at| self.people[at] = each);
    }
}
