//! The frames of a replay.

use judge_data::grids::replay::{Mark, Paint, Replay, Tile};

use super::{case, numbers, problem};

fn example(name: &str) -> Replay {
    problem(name).replay(case(name, "example").input()).unwrap()
}

fn last_board(replay: &Replay) -> Vec<Tile> {
    let mut board = replay.start.clone();
    for &(cell, tile) in replay.frames.iter().flat_map(|frame| &frame.changes) {
        board[cell] = tile;
    }
    board
}

#[test]
fn captions_tell_the_story() {
    let stories: [(&str, &str, &[&str]); 4] = [
        (
            "p7576",
            "3 2\n1 0 -1\n0 -1 0",
            &["day 0: 1 ripe, 3 unripe", "day 1: 2 tomatoes ripen", "1 tomato is out of reach"],
        ),
        (
            "p16236",
            "2\n9 1\n1 3",
            &[
                "second 0: the shark has size 2",
                "second 1: the shark swims 1 cell, eats a 1 and stays at size 2",
                "second 3: the shark swims 2 cells, eats a 1 and grows to size 3",
                "no food is in reach after 3 seconds",
            ],
        ),
        (
            "p16234",
            "2 10 10\n0 10\n80 90",
            &[
                "day 0: a border opens at a difference of 10 to 10",
                "day 1: 4 countries even out in 2 unions",
                "no border opens after 1 day",
            ],
        ),
        (
            "p2638",
            case("p2638", "sealed-hole").input(),
            &[
                "hour 0: 8 cells of cheese",
                "hour 1: 4 cells melt",
                "hour 2: 4 cells melt",
                "no cheese is left after 2 hours",
            ],
        ),
    ];
    for (name, input, story) in stories {
        let replay = problem(name).replay(input).unwrap();
        assert_eq!(Vec::from_iter(replay.frames.iter().map(|frame| &frame.caption)), story);
    }
}

#[test]
fn the_last_frame_shows_the_answer_where_that_is_a_board() {
    for name in ["p1097", "p1515", "p2580", "p6095", "p6096", "p6097", "p6098"] {
        let value = |tile: &Tile| match (name, tile.paint, tile.mark) {
            (_, Paint::Blank, _) => 0,
            ("p2580", _, Mark::Number(digit)) => digit as i32,
            ("p6098", Paint::Red, _) => 9,
            ("p6098", Paint::Yellow, _) => 2,
            _ => 1,
        };
        let shown = Vec::from_iter(last_board(&example(name)).iter().map(value));
        assert_eq!(shown, numbers(case(name, "example").expected()), "{name}");
    }
}

#[test]
fn a_long_run_skips_steps_evenly_and_loses_no_change() {
    let input = format!("10001 1\n1{}", " 0".repeat(10_000));
    let replay = problem("p7576").replay(&input).unwrap();
    assert_eq!(replay.stride, 8);
    let (last, even) = replay.frames.split_last().unwrap();
    for (index, frame) in even.iter().enumerate().skip(1) {
        assert_eq!(
            (frame.step, &frame.caption),
            (8 * index, &format!("day {}: 1 tomato ripens", 8 * index))
        );
        assert!(frame.changes.iter().map(|change| change.0).eq(frame.step - 7..=frame.step));
    }
    assert_eq!((last.step, &*last.caption), (10_001, "nothing is unripe after 10000 days"));
    assert!(last_board(&replay).iter().all(|tile| tile.paint == Paint::Red));
}
