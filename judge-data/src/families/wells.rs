//! Monominodomino: each block drops into a green and a blue well, where full lines vanish.

use crate::model::*;

pub const WELL: Size = Size(6, 4);
pub const FREE: usize = 0;
const NAMES: [Words; 2] = [Words("green", "초록 판"), Words("blue", "파란 판")];
pub const TILES: &[(Tile, &str, &str)] = &[
    (Paint::Red.number(3), "block 3, as chosen", "빨간 판에 놓은 3번 블록"),
    (Paint::Green.number(3), "on the green board", "초록 판의 3번 블록"),
    (Paint::Blue.number(3), "on the blue board", "파란 판의 3번 블록"),
    (Paint::Green.sign('·').faint(), "pale cell", "연한 칸"),
];
pub const VANISH: Words = Words("full lines vanish", "가득 찬 줄이 사라짐");

pub const BRIEF: Shape = ("brief", |_, size| draft! { "blocks" => 3..=12 + size as i32 / 4 });
pub const ANY_BLOCKS: Shape = ("noise", |_, size| draft! { "blocks" => length(size) });
pub const DOMINOES: Shape = ("dominoes", |_, size| only(2..=3, length(size)));

mistakes! { DROPPING:
    PALE_ROWS_FIRST "deals with the pale lines before the full ones"
        "가득 찬 줄보다 연한 칸을 먼저 처리한다",
    DISCARDS_ONE_ROW "discards one line when both pale lines hold tiles"
        "연한 두 줄에 모두 타일이 있어도 한 줄만 버린다",
    COUNTS_PALE_TILES "discards a line for each tile in the pale lines"
        "연한 칸의 타일 수만큼 줄을 버린다",
    SCORES_DISCARDED "scores the lines that are discarded" "연한 칸 때문에 버린 줄에도 점수를 준다",
    LANDS_IN_GAPS "looks for the landing place from the far end, and so fills covered gaps"
        "블록이 놓일 자리를 맨 끝 줄부터 찾아서 가로막힌 빈틈에 넣는다",
    LOOKS_UNDER_ONE_HALF "checks the way of only one half of a domino that moves broadside"
        "두 칸이 나란히 움직이는 블록에서 한쪽 칸의 앞만 확인한다",
    SAME_SHAPE_IN_BLUE "does not swap types 2 and 3 on the blue board"
        "파란 보드에서 2번과 3번 블록의 모양을 바꾸지 않는다",
}

/// Its top left cell on the red board, and its size.
pub type Block = (Pos, Size);
/// Takes the full rows out of one of a game's wells.
pub type Clear = fn(&mut Game, usize, &Run) -> Result<()>;

#[derive(Clone)]
pub struct Game {
    /// Green, and blue transposed. A tile is the number of its block, from 1.
    pub wells: [Board<usize>; 2],
    pub points: usize,
    number: usize,
    block: Block,
}

pub fn blocks(form: &mut Form) -> Result<Vec<Block>> {
    let count = form.line().count("blocks", 1..=10_000)?;
    let block = |form: &mut Form, _: &[Block]| {
        let size =
            [Size(1, 1), Size(1, 2), Size(2, 1)][form.line().number("t", 1..=3)? as usize - 1];
        Ok((form.cell("block", Size(5 - size.0, 5 - size.1), FROM_0)?, size))
    };
    form.list("blocks", count, block)
}

/// The score, and the tiles that are left.
pub fn play(blocks: &[Block], clear: Clear, run: &Run) -> Result<String> {
    let mut game = Game::new();
    game.show(None, Words("the boards are empty", "판이 모두 비어 있음"), run)?;
    blocks.iter().try_for_each(|&block| game.add(block, clear, run))?;
    let tiles = game.wells.iter().flat_map(Board::cells).filter(|&&tile| tile != FREE);
    Ok(lines([game.points, tiles.count()]))
}

impl Game {
    fn new() -> Self {
        let wells = [Board::new(WELL, FREE), Board::new(WELL, FREE)];
        Self { wells, points: 0, number: 0, block: Block::default() }
    }

    fn add(&mut self, block @ (Pos(x, y), size): Block, clear: Clear, run: &Run) -> Result<()> {
        (self.number, self.block) = (self.number + 1, block);
        let turned = run.or(Size(size.1, size.0), SAME_SHAPE_IN_BLUE, size);
        land(&mut self.wells[0], y, size, self.number, run);
        land(&mut self.wells[1], x.min(WELL.1 - turned.1), turned, self.number, run);
        self.show(None, Words("it lands", "두 판에 놓임"), run)?;
        for well in 0..2 {
            if run.makes(PALE_ROWS_FIRST) {
                self.empty_pale_rows(well, run)?;
            }
            clear(self, well, run)?;
            self.empty_pale_rows(well, run)?;
        }
        Ok(())
    }

    fn empty_pale_rows(&mut self, well: usize, run: &Run) -> Result<()> {
        let [upper, lower] = [0, 1].map(|row| tiles_in(&self.wells[well], row));
        let rows = run.or(upper.min(1) + lower.min(1), COUNTS_PALE_TILES, upper + lower);
        if rows == 0 {
            return Ok(());
        }
        for _ in 0..run.or(rows, DISCARDS_ONE_ROW, 1) {
            remove_row(&mut self.wells[well], WELL.0 - 1);
        }
        self.points += run.or(0, SCORES_DISCARDED, rows);
        self.show(
            Some(well),
            Words("pale cells push lines out", "연한 칸의 타일 때문에 줄이 밀려남"),
            run,
        )
    }

    /// The red board, with the green one below it and the blue one to its right. A `deed` may
    /// concern one `well` alone.
    pub fn show(&self, well: Option<usize>, deed: Words, run: &Run) -> Result<()> {
        let Self { wells, points, number, block: (corner, size) } = self;
        let tile = |paint: Paint, well: &Board<usize>, pos: Pos| match well[pos] {
            FREE if pos.0 < 2 => paint.sign('·').faint(),
            FREE => Paint::Blank.plain(),
            block => paint.number(block),
        };
        let look = |Pos(row, col)| match (row - 4, col - 4) {
            (0.., 0..) => Tile::NONE,
            (depth @ 0.., _) => tile(Paint::Green, &wells[0], Pos(depth, col)),
            (_, depth @ 0..) => tile(Paint::Blue, &wells[1], Pos(depth, row)),
            _ if size.contains(Pos(row - corner.0, col - corner.1)) => Paint::Red.number(*number),
            _ => Paint::Red.plain().faint(),
        };
        run.show(Size(10, 10), look, |step| {
            match well.map(|well| NAMES[well]) {
                _ if *number == 0 => say!(step, "{deed}", "{deed:#}"),
                None => say!(
                    step,
                    "block {number}: {deed}; score {points}",
                    "{number}번 블록: {deed:#}, {points}점"
                ),
                Some(on) => say!(
                    step,
                    "block {number}, on {on}: {deed}; score {points}",
                    "{number}번 블록: {on:#}에서 {deed:#}, {points}점"
                ),
            }
            // Each board counts from 0.
            let count = |line| Some(if line < 4 { line } else { line - 4 });
            step.number(count, count);
            let line = [2 * size.0 + size.1 - 2, corner.0, corner.1];
            step.list("block (t x y)", "블록 (t x y)", line.iter().filter(|_| *number > 0));
            step.value("score", "점수", points);
            step.board("green, with the blocks' numbers", "초록 판 (블록 번호)", &wells[0]);
            step.board(
                "blue, with the blocks' numbers",
                "파란 판 (블록 번호)",
                &wells[1].transposed(),
            );
        })
    }
}

fn land(well: &mut Board<usize>, col: i32, size: Size, number: usize, run: &Run) {
    let cells =
        |top: i32| size.positions().map(move |Pos(down, right)| Pos(top + down, col + right));
    let ignored = |pos: Pos| pos.1 > col && run.makes(LOOKS_UNDER_ONE_HALF);
    let fits = |&top: &i32| cells(top).all(|pos| well[pos] == FREE || ignored(pos));
    let tops = 0..=WELL.0 - size.0;
    let top = match run.makes(LANDS_IN_GAPS) {
        true => tops.rev().find(fits),
        false => tops.take_while(fits).last(),
    };
    cells(top.unwrap_or(0)).for_each(|pos| well[pos] = number);
}

pub fn tiles_in(well: &Board<usize>, row: i32) -> usize {
    (0..WELL.1).filter(|&col| well[Pos(row, col)] != FREE).count()
}

/// The rows above it move down.
pub fn remove_row(well: &mut Board<usize>, row: i32) {
    let source = |pos: Pos| if pos.0 > row { pos } else { pos + UP };
    *well = Board::build(WELL, |pos| well.get(source(pos)).unwrap_or(FREE));
}

pub fn length(size: usize) -> i32 {
    scaled(size, 8..=1500) + size as i32 / 3
}

pub fn only(types: std::ops::RangeInclusive<i32>, count: i32) -> Draft {
    draft! { "blocks" => vec![draft! { "t" => types }; count as usize] }
}

/// Each block is the best of three, so that double rows and chains, rare in noise, come often.
pub fn scoring(rng: &mut Rng, count: i32, clear: Clear) -> Draft {
    let (mut game, mut blocks) = (Game::new(), Vec::new());
    for _ in 0..count {
        let tries = [(); 3].map(|()| {
            let (kind, size) = rng.pick(&[(1, Size(1, 1)), (2, Size(1, 2)), (3, Size(2, 1))]);
            let (pos, mut next) = (rng.spot(Size(5 - size.0, 5 - size.1)), game.clone());
            next.add((pos, size), clear, &Run::default()).map(|()| ((kind, pos), next))
        });
        // A single point is passed over, which lets nearly full rows pile up.
        let worth = |(_, next): &(_, Game)| [1, 0, 2, 3][(next.points - game.points).min(3)];
        if let Some((block, next)) = tries.into_iter().flatten().max_by_key(worth) {
            blocks.push(block);
            game = next;
        }
    }
    draft! { "blocks" => blocks }
}
