//! BOJ 16235: 나무 재테크
//! <https://www.acmicpc.net/problem/16235>
//!
//! Trees eat, starve and seed their neighbours, year after year. How many are alive after K years?
//!
//! Count trees by age instead of listing them. Trees of one age in one cell behave alike, so one
//! division tells how many of them get fed, and a hundred seedlings cost no more than one. The
//! field holds over ten thousand trees, but a cell has only a few ages. Keep those oldest first:
//! seedlings join at the end, and nothing needs sorting again. O(years × cells × ages).
//!
//! The exam version: `judge-data/p16235/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Result};

const FIRST_FOOD: u32 = 5;
const SEEDING_AGE: u32 = 5;

/// The trees of one age in one cell.
#[derive(Clone)]
struct Cohort {
    age: u32,
    count: u32,
}

#[derive(Clone)]
struct Plot {
    food: u32,
    oldest_first: Vec<Cohort>,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=100)?;
    let tree_count = input.int_in(0..=side * side)?;
    let years = input.int_in(0..=10_000_000 / (side * side))?;
    let winter_food = input.grid(side, side, 0..=100)?;
    let mut field = Grid::filled(side, side, Plot { food: FIRST_FOOD, oldest_first: Vec::new() });
    for _ in 0..tree_count {
        let pos = input.position_on(&field)?;
        input.require(field[pos].oldest_first.is_empty(), "one tree in a cell", "a second")?;
        field[pos].oldest_first.push(Cohort { age: input.int_in(1..=1000)?, count: 1 });
    }

    for _ in 0..years {
        field.cells_mut().iter_mut().for_each(spring_and_summer);
        autumn(&mut field);
        winter(&mut field, &winter_food);
    }
    let cohorts = field.cells().iter().flat_map(|plot| &plot.oldest_first);
    out.line(cohorts.map(|cohort| u64::from(cohort.count)).sum::<u64>())
}

/// The trees eat and grow, youngest first. Only then do those that starved become food.
fn spring_and_summer(plot: &mut Plot) {
    let mut compost = 0;
    for Cohort { age, count } in plot.oldest_first.iter_mut().rev() {
        let fed = (plot.food / *age).min(*count);
        plot.food -= fed * *age;
        compost += (*count - fed) * (*age / 2);
        (*age, *count) = (*age + 1, fed);
    }
    plot.oldest_first.retain(|cohort| cohort.count > 0);
    plot.food += compost;
}

/// Each cell gets a seedling from every tree around it whose age is a multiple of 5.
fn autumn(field: &mut Grid<Plot>) {
    let parents: Grid<u32> = field.mapped(|pos| {
        let seeding = field[pos].oldest_first.iter().filter(|trees| trees.age % SEEDING_AGE == 0);
        seeding.map(|trees| trees.count).sum()
    });
    for pos in field.positions() {
        let count = Dir::EIGHT.iter().filter_map(|&dir| parents.get(pos + dir)).sum();
        if count > 0 {
            field[pos].oldest_first.push(Cohort { age: 1, count });
        }
    }
}

fn winter(field: &mut Grid<Plot>, winter_food: &Grid<u32>) {
    for (plot, food) in field.cells_mut().iter_mut().zip(winter_food.cells()) {
        plot.food += food;
    }
}
