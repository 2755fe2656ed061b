//! BOJ 9328: 열쇠
//! <https://www.acmicpc.net/problem/9328>
//!
//! A thief walks in from outside, picks up keys and opens doors. How many documents can he get?
//!
//! BFS from a frame of floor round the map, which stands for the outside. Keys are never lost
//! and the distance does not matter, so they need not be part of the state. Nor need the search
//! start again for each key: a locked door waits in a list, and when its key is found, the same
//! search goes on from there. O(cells) a map.
//!
//! The exam version: `judge-data/p9328/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result, Search};

const FLOOR: u8 = b'.';
const WALL: u8 = b'*';
const DOCUMENT: u8 = b'$';
const CELLS: &str = ".*$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    for _ in 0..input.int_in(1..=1_000_000)? {
        let (rows, cols) = input.size()?;
        let map = input.letter_grid(rows, cols, CELLS)?.padded(1, FLOOR);
        let keys = input.word()?;
        let is_valid = keys == "0" || keys.bytes().all(|key| key.is_ascii_lowercase());
        input.ensure(is_valid, "keys from a to z, or 0")?;

        out.line(count_documents(&map, keys.trim_matches('0').as_bytes()))?;
    }
    Ok(())
}

fn count_documents(map: &Grid<u8>, first_keys: &[u8]) -> usize {
    let mut has_key = [false; 26];
    first_keys.iter().for_each(|&key| has_key[usize::from(key - b'a')] = true);
    let mut locked: [Vec<Pos>; 26] = Default::default();

    let mut search = Search::new(map);
    let (mut starts, mut documents) = (vec![Pos::new(0, 0)], 0);
    while !starts.is_empty() {
        search.bfs(&starts, &Dir::FOUR, |_, to| {
            match map[to] {
                WALL => return false,
                DOCUMENT => documents += 1,
                key @ b'a'..=b'z' => has_key[usize::from(key - b'a')] = true,
                door @ b'A'..=b'Z' if !has_key[usize::from(door - b'A')] => {
                    locked[usize::from(door - b'A')].push(to);
                    return false;
                }
                _ => {}
            }
            true
        });
        starts.clear();
        for letter in (0..26).filter(|&letter| has_key[letter]) {
            starts.append(&mut locked[letter]);
        }
    }
    documents
}
