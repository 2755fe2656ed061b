//! A replay as one HTML file. All text reaches the page as JSON, which the script shows as text.

use std::collections::HashMap;

use judge_data::grids::replay::{Mark, Paint, Replay, Tile};

use crate::json::Json;
use crate::problem::Problem;

/// How every page starts, and so how an earlier one is known.
pub const SIGNATURE: &str = "<!doctype html><!-- judge replay -->\n";

/// A number is written five bits a digit, lowest first. The upper 32 digits mean that more follow.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn render(problem: &Problem, replay: &Replay) -> String {
    let script = [include_str!("board.js"), include_str!("player.js")].join("\n");
    // The data goes in last, so that nothing in it is taken for a slot.
    let page = include_str!("page.html")
        .replace("/* style */", include_str!("style.css"))
        .replace("/* script */", &script)
        .replace("/* data */", &data(problem, replay).to_string());
    SIGNATURE.to_owned() + &page
}

/// The `Data` of player.js.
fn data(problem: &Problem, replay: &Replay) -> Json {
    let number = |number: usize| Json::from(number as f64);
    let mut palette = Palette::default();
    let start = palette.encode(replay.start.iter().copied().enumerate());
    let frames = replay.frames.iter().map(|frame| {
        Json::object([
            ("step", number(frame.step)),
            ("caption", frame.caption.as_str().into()),
            ("changes", palette.encode(frame.changes.iter().copied())),
        ])
    });
    let frames = Json::Array(frames.collect());
    let key = |&(tile, meaning): &(Tile, &str)| Json::Array(vec![look(tile), meaning.into()]);
    let facts = problem.facts.clone().unwrap_or_default();
    Json::object([
        ("name", problem.name.as_str().into()),
        ("title", Json::Array(vec![Json::String(facts.title_en), Json::String(facts.title_ko)])),
        ("rules", Json::Array(vec![Json::String(facts.rules_en), Json::String(facts.rules_ko)])),
        ("answer", replay.answer.trim_end().into()),
        ("rows", number(replay.start.len() / replay.cols)),
        ("cols", number(replay.cols)),
        ("boxes", replay.boxes.map(number).into()),
        ("stride", number(replay.stride)),
        ("legend", Json::Array(replay.legend.iter().map(key).collect())),
        ("tiles", Json::Array(palette.tiles)),
        ("digits", String::from_utf8_lossy(DIGITS).as_ref().into()),
        ("start", start),
        ("frames", frames),
    ])
}

/// The `Tile` of board.js.
fn look(tile: Tile) -> Json {
    let (paint, percent) = match tile.paint {
        Paint::Blank => ("blank", 100),
        Paint::Wall => ("wall", 100),
        Paint::Red => ("red", 100),
        Paint::Green => ("green", 100),
        Paint::Blue => ("blue", 100),
        Paint::Purple => ("purple", 100),
        Paint::Yellow => ("yellow", 100),
        Paint::Level(level) => ("level", level),
    };
    let strength = f64::from(if tile.faint { 30 } else { percent }) / 100.0;
    let mark = match tile.mark {
        Mark::Sign(sign) => sign.to_string(),
        Mark::Number(number) => number.to_string(),
    };
    Json::Array(vec![paint.into(), strength.into(), Json::String(mark)])
}

/// The different tiles, numbered as they are met.
#[derive(Default)]
struct Palette {
    tiles: Vec<Json>,
    numbers: HashMap<Tile, usize>,
}

impl Palette {
    /// For each tile: its number, how many cells take it, and the gaps between those cells. That
    /// comes to a byte or two a cell, where a million cells would take 10 MB as JSON.
    fn encode(&mut self, cells: impl Iterator<Item = (usize, Tile)>) -> Json {
        let mut cells: Vec<_> = cells.map(|(cell, tile)| (self.number(tile), cell)).collect();
        cells.sort_unstable();
        let mut text = String::new();
        for group in cells.chunk_by(|a, b| a.0 == b.0) {
            push_number(&mut text, group[0].0);
            push_number(&mut text, group.len());
            push_number(&mut text, group[0].1);
            group.windows(2).for_each(|pair| push_number(&mut text, pair[1].1 - pair[0].1));
        }
        Json::String(text)
    }

    fn number(&mut self, tile: Tile) -> usize {
        *self.numbers.entry(tile).or_insert_with(|| {
            self.tiles.push(look(tile));
            self.tiles.len() - 1
        })
    }
}

fn push_number(text: &mut String, mut number: usize) {
    while number >= 32 {
        text.push(char::from(DIGITS[32 + number % 32]));
        number /= 32;
    }
    text.push(char::from(DIGITS[number]));
}
