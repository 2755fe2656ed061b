//! A replay as one HTML file. All text reaches the page as JSON, which the script shows as text.

use std::collections::BTreeMap;

use judge_data::Mistake;
use judge_data::{Mark, Paint, Replay, Tile};

use crate::find::Entry;
use crate::json::Json;

/// How every page starts, and so how an earlier one is known.
pub const SIGNATURE: &str = "<!doctype html><!-- judge replay -->\n";

/// A number is written five bits a digit, lowest first. The upper 32 digits mean that more follow.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The mistake that a run makes, and the right answer.
type Mistaken<'a> = Option<(&'a Mistake, &'a str)>;

pub fn render(problem: &Entry, replay: &Replay<u32>, tiles: &[Tile], mistake: Mistaken) -> String {
    let script = [include_str!("board.js"), include_str!("player.js")].join("\n");
    // The data goes in last, so that nothing in it is taken for a slot.
    let page = include_str!("page.html")
        .replace("/* style */", include_str!("style.css"))
        .replace("/* script */", &script)
        .replace("/* data */", &data(problem, replay, tiles, mistake).to_string());
    SIGNATURE.to_owned() + &page
}

/// The `Data` of player.js.
fn data(problem: &Entry, replay: &Replay<u32>, tiles: &[Tile], mistake: Mistaken) -> Json {
    let number = |number: usize| Json::from(number as f64);
    let mistake = mistake.map_or(Json::Null, |(mistake, right)| {
        Json::Array([mistake.english(), mistake.korean(), right.trim_end()].map(Json::from).into())
    });
    let frames = replay.frames.iter().map(|frame| {
        Json::object([
            ("step", number(frame.step)),
            ("caption", frame.caption.as_str().into()),
            ("changes", encode(frame.changes.iter().copied())),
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
        ("mistake", mistake),
        ("rows", number(replay.start.len() / replay.cols)),
        ("cols", number(replay.cols)),
        ("boxes", replay.boxes.map(number).into()),
        ("ruler", number(replay.ruler)),
        ("legend", Json::Array(replay.legend.iter().map(key).collect())),
        ("tiles", Json::Array(tiles.iter().copied().map(look).collect())),
        ("digits", String::from_utf8_lossy(DIGITS).as_ref().into()),
        ("start", encode(replay.start.iter().copied().enumerate())),
        ("frames", frames),
    ])
}

/// The `Tile` of board.js.
fn look(tile: Tile) -> Json {
    let (paint, percent) = match tile.paint {
        // A gap between two boards.
        Paint::Blank if tile.faint && tile.mark == Mark::Sign(' ') => ("page", 100),
        Paint::Blank => ("blank", 100),
        Paint::Wall => ("wall", 100),
        Paint::Red => ("red", 100),
        Paint::Green => ("green", 100),
        Paint::Blue => ("blue", 100),
        Paint::Purple => ("purple", 100),
        Paint::Yellow => ("yellow", 100),
        Paint::Orange => ("orange", 100),
        Paint::White => ("white", 100),
        Paint::Level(level) => ("level", level),
    };
    let strength = f64::from(if tile.faint && paint != "page" { 30 } else { percent }) / 100.0;
    let mark = match tile.mark {
        Mark::Sign(sign) => sign.to_string(),
        Mark::Number(number) => number.to_string(),
    };
    let note = tile.note.map_or(String::new(), |note| note.to_string());
    Json::Array(vec![paint.into(), strength.into(), Json::String(mark), Json::String(note)])
}

/// For each tile: its number, how many cells take it, and the gaps between those cells. That comes
/// to a byte or two a cell, where a million cells would take 10 MB as JSON.
fn encode(cells: impl Iterator<Item = (usize, u32)>) -> Json {
    let mut groups: BTreeMap<u32, (usize, usize, String)> = BTreeMap::new();
    for (cell, tile) in cells {
        let (count, last, gaps) = groups.entry(tile).or_default();
        push_number(gaps, cell - *last);
        (*count, *last) = (*count + 1, cell);
    }
    let mut text = String::new();
    for (tile, (count, _, gaps)) in groups {
        push_number(&mut text, tile as usize);
        push_number(&mut text, count);
        text += &gaps;
    }
    Json::String(text)
}

fn push_number(text: &mut String, mut number: usize) {
    while number >= 32 {
        text.push(char::from(DIGITS[32 + number % 32]));
        number /= 32;
    }
    text.push(char::from(DIGITS[number]));
}
