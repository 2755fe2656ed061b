//! BOJ 11559, Puyo Puyo.

mod reference;

use super::board::{self, build, Board};
use super::puzzle::{promise, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder};
use super::shapes;
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;
use reference::{COLS, EMPTY, ROWS};

pub struct Field(Board<u8>);

fn settled(mut field: Board<u8>) -> Field {
    reference::fall(&mut field);
    Field(field)
}

fn colours(rng: &mut Rng, count: usize) -> Vec<u8> {
    let mut colours = b"RGBPY".to_vec();
    rng.shuffle(&mut colours);
    colours[..count].to_vec()
}

/// The bottom rows of `puyos`, less `gaps` percent of them.
fn heap(rng: &mut Rng, size: usize, puyos: &[Vec<u8>], gaps: usize) -> Field {
    let top = ROWS - shapes::scaled(size, 2..=ROWS);
    settled(build(
        (ROWS, COLS),
        |r, c| if r < top || rng.chance(gaps) { EMPTY } else { puyos[r][c] },
    ))
}

fn noise(rng: &mut Rng, size: usize, colour_count: usize, gaps: usize) -> Field {
    let colours = colours(rng, colour_count);
    let puyos = build((ROWS, COLS), |_, _| rng.pick(&colours));
    heap(rng, size, &puyos, gaps)
}

/// Recolours puyos as long as the chain gets no shorter. A random field stops after a round or two,
/// which most wrong programs survive; one slip in a long chain changes the answer.
fn lengthened(rng: &mut Rng, Field(mut field): Field) -> Field {
    let puyos: Vec<_> =
        board::positions((ROWS, COLS)).filter(|&(r, c)| field[r][c] != EMPTY).collect();
    let mut best = 0;
    for _ in 0..2 * puyos.len() {
        let ((r, c), (like_r, like_c)) = (rng.pick(&puyos), rng.pick(&puyos));
        let mut changed = field.clone();
        changed[r][c] = field[like_r][like_c];
        let chains = reference::chains(changed.clone(), |_, _| ());
        if chains >= best {
            (field, best) = (changed, chains);
        }
    }
    Field(field)
}

fn long_chain(rng: &mut Rng, size: usize, colour_count: usize, gaps: usize) -> Field {
    let field = noise(rng, size, colour_count, gaps);
    lengthened(rng, field)
}

impl Puzzle for Field {
    const SHAPES: &'static [Shape<Self>] = &[
        ("three-colours", |rng, size| noise(rng, size, 3, 10)),
        ("patches", |rng, size| {
            let puyos = shapes::patches(rng, (ROWS, COLS), b"RGBPY");
            heap(rng, size, &puyos, 10)
        }),
        ("chain-in-three-colours", |rng, size| long_chain(rng, size, 3, 0)),
        ("chain-in-four-colours", |rng, size| long_chain(rng, size, 4, 25)),
        ("chain-in-five-colours", |rng, size| long_chain(rng, size, 5, 0)),
    ];
    const SIZES: &'static [usize] = &[20, 40, 60, 80, 90, 100];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        reader.letters(ROWS, COLS, ".RGBPY").map(Self)
    }

    fn text(&self) -> String {
        board::packed(&self.0)
    }

    fn validate(&self) -> Result<(), Error> {
        promise(settled(self.0.clone()).0 == self.0, "no puyo may have an empty cell below it")
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(format!("{}\n", reference::chains(self.0.clone(), |_, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        // Skipping the first rounds keeps a late slip, which taking puyos out would lose.
        let mut later = Vec::new();
        reference::chains(self.0.clone(), |field, _| later.push(field.clone()));
        let fewer = shrink::plainer_blocks(&self.0, |_, _, _| EMPTY);
        Box::new(later.into_iter().skip(1).rev().chain(fewer).map(settled))
    }

    fn record(&self) -> Result<Recorder, Error> {
        let tile = |puyo: u8| match puyo {
            b'R' => Paint::Red.sign('R'),
            b'G' => Paint::Green.sign('G'),
            b'B' => Paint::Blue.sign('B'),
            b'P' => Paint::Purple.sign('P'),
            b'Y' => Paint::Yellow.sign('Y'),
            _ => Paint::Blank.plain(),
        };
        let popped = |puyo| tile(puyo).paint.sign('×').faint();
        let legend = [
            (tile(b'R'), "red"),
            (tile(b'G'), "green"),
            (tile(b'B'), "blue"),
            (tile(b'P'), "purple"),
            (tile(b'Y'), "yellow"),
            (popped(b'R'), "popping"),
        ];
        let puyos = counted(ROWS * COLS - board::count(&self.0, EMPTY), "puyo", "puyos");
        let mut film = Recorder::new(board::map(&self.0, tile), &legend, format!("start: {puyos}"));

        let mut chain = 0;
        reference::chains(self.0.clone(), |field, popping| {
            if chain > 0 {
                film.redraw(|r, c, _| tile(field[r][c]));
                film.step(format!("chain {chain}: the rest fall"));
            }
            popping.iter().for_each(|&(r, c)| film.set((r, c), popped(field[r][c])));
            film.step(match popping.len() {
                0 => {
                    format!("no group of four is left after {}", counted(chain, "chain", "chains"))
                }
                puyos => format!("chain {}: {puyos} puyos pop", chain + 1),
            });
            chain += 1;
        });
        Ok(film)
    }
}
