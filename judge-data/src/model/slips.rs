//! The mistakes that many problems invite, and the methods of [`Run`] that make them. A model lists
//! as its `SLIPS` those that can change its answer.

use std::collections::HashSet;

use super::{mistakes, Mistake, Run};
use crate::board::{Dir, Pos, Size, CORNERS, LEFT, SIDES, UP};
use crate::graph::{Graph, Links};

mistakes! { RECTANGLE:
    DIAGONALS "counts diagonal cells as neighbours" "대각선 칸도 이웃으로 본다",
    NEVER_UP "never looks at the neighbour in the row before (row - 1)"
        "이전 행(행 - 1)의 이웃 칸을 보지 않는다",
    NEVER_LEFT "never looks at the neighbour in the column before (column - 1)"
        "이전 열(열 - 1)의 이웃 칸을 보지 않는다",
    SKIPS_FIRST_ROW "treats the first row as outside the board" "첫 행을 범위 밖으로 본다",
    SKIPS_FIRST_COLUMN "treats the first column as outside the board" "첫 열을 범위 밖으로 본다",
    SKIPS_LAST_ROW "treats the last row as outside the board" "마지막 행을 범위 밖으로 본다",
    SKIPS_LAST_COLUMN "treats the last column as outside the board" "마지막 열을 범위 밖으로 본다",
    INDEX_WRAPS "lets index -1 wrap round to the far edge"
        "인덱스 -1을 걸러 내지 않아 반대쪽 끝 칸을 이웃으로 본다",
    ROWS_RUN_ON "takes the last cell of a row and the first of the next for neighbours"
        "한 행의 마지막 칸과 다음 행의 첫 칸을 이웃으로 본다",
    SWAPS_BOUNDS "swaps height and width in its bounds check"
        "범위를 검사할 때 가로와 세로를 바꿔 쓴다",
}

/// Those of a [`RECTANGLE`] that can show on a square.
pub const SQUARE: &[Mistake] = RECTANGLE.split_at(RECTANGLE.len() - 1).0;

/// A [`RECTANGLE`] whose cells are given as x and y, where a program may lay its rows either way.
pub const PLANE: &[Mistake] = &[
    DIAGONALS,
    NEVER_UP.worded("never looks at the neighbour at y - 1", "y - 1 쪽의 이웃 칸을 보지 않는다"),
    NEVER_LEFT.worded("never looks at the neighbour at x - 1", "x - 1 쪽의 이웃 칸을 보지 않는다"),
    SKIPS_FIRST_ROW.worded("treats y = 0 as outside the board", "y = 0인 칸을 범위 밖으로 본다"),
    SKIPS_FIRST_COLUMN.worded("treats x = 0 as outside the board", "x = 0인 칸을 범위 밖으로 본다"),
    SKIPS_LAST_ROW.worded(
        "treats the cells with the greatest y as outside the board",
        "y가 가장 큰 칸들을 범위 밖으로 본다",
    ),
    SKIPS_LAST_COLUMN.worded(
        "treats the cells with the greatest x as outside the board",
        "x가 가장 큰 칸들을 범위 밖으로 본다",
    ),
    INDEX_WRAPS,
    ROWS_RUN_ON.worded(
        "takes the last cell at y and the first at y + 1 for neighbours",
        "y번 줄의 마지막 칸과 y + 1번 줄의 첫 칸을 이웃으로 본다",
    ),
    SWAPS_BOUNDS,
];

mistakes! { POINTS:
    SWAPS_X_AND_Y "takes x for the column and y for the row, though x is the row"
        "x가 행인데 x를 열로, y를 행으로 본다",
    COUNTS_FROM_0 "uses the coordinates, which start at 1, as indices that start at 0"
        "1부터 세는 좌표를 0부터 세는 인덱스로 그대로 쓴다",
}

mistakes! { WALKS:
    COUNTS_STEPS "counts steps, not cells" "지나는 칸의 수가 아니라 이동 횟수를 센다",
    RIGHT_AND_DOWN_ONLY "moves only right and down" "오른쪽과 아래로만 이동한다",
    MISSES_START "tests for the goal only on stepping into a cell, and so fails on 1 × 1"
        "새 칸에 들어갈 때만 도착을 검사해 1 × 1에서 틀린다",
}

mistakes! { ITEMS:
    SKIPS_FIRST_ITEM "leaves out the first item of the input" "입력의 첫 항목을 빠뜨린다",
    SKIPS_LAST_ITEM "leaves out the last item of the input" "입력의 마지막 항목을 빠뜨린다",
}

mistakes! { NUMBERS:
    IN_32_BITS "overflows a 32-bit integer" "32비트 정수로 계산해 오버플로가 난다",
    GREATEST_FROM_0 "starts the maximum at 0" "최댓값을 0에서 시작한다",
    SORTS_AS_TEXT "sorts numbers as text" "수를 문자열로 정렬한다",
    FIRST_DIGIT_ONLY "reads only the first digit of a number" "수의 맨 앞자리만 읽는다",
}

mistakes! { TEXT:
    FIRST_WORD_ONLY "reads a line only up to its first space" "줄을 첫 공백까지만 읽는다",
    DROPS_LAST_LETTER "cuts off the last character" "마지막 글자를 잘라 낸다",
}

mistakes! { EDGES:
    BOTH_WAYS "lets one-way edges go both ways" "단방향 간선을 양방향으로 저장한다",
    ONE_WAY "stores each edge in one direction only" "간선을 한 방향으로만 저장한다",
    BACKWARDS "stores each edge backwards" "간선의 방향을 거꾸로 저장한다",
    FIRST_PARALLEL "keeps only the first of several edges between the same two vertices"
        "같은 두 정점을 잇는 간선이 여럿이면 처음 것만 남긴다",
    LAST_PARALLEL "keeps only the last of several edges between the same two vertices"
        "같은 두 정점을 잇는 간선이 여럿이면 마지막 것만 남긴다",
}

mistakes! { TESTS:
    KEEPS_STATE "keeps what the test before left behind" "이전 테스트의 상태를 초기화하지 않는다",
}

impl Run {
    /// The `items` of a list, with the slips of [`ITEMS`].
    pub fn items<'a, T>(&self, items: &'a [T]) -> &'a [T] {
        let end = items.len().saturating_sub(self.makes(SKIPS_LAST_ITEM).into());
        &items[end.min(self.makes(SKIPS_FIRST_ITEM).into())..end]
    }

    /// A cell that the input gives as row x and column y, from 1, with the slips of [`POINTS`].
    pub fn point(&self, pos: Pos) -> Pos {
        let pos = self.or(pos, SWAPS_X_AND_Y, Pos(pos.1, pos.0));
        self.or(pos, COUNTS_FROM_0, pos + Dir(1, 1))
    }

    /// A sum or a product, which [`IN_32_BITS`] wraps round.
    pub fn wide(&self, number: i64) -> i64 {
        self.or(number, IN_32_BITS, (number as i32).into())
    }

    /// What a search for the maximum starts with: the least number, but for [`GREATEST_FROM_0`].
    pub fn no_maximum(&self) -> i64 {
        self.or(i64::MIN, GREATEST_FROM_0, 0)
    }

    /// The `numbers` in rising order, but for [`SORTS_AS_TEXT`].
    pub fn sorted(&self, numbers: &[i64]) -> Vec<i64> {
        let mut numbers = numbers.to_vec();
        numbers.sort_unstable();
        if self.makes(SORTS_AS_TEXT) {
            numbers.sort_by_cached_key(i64::to_string);
        }
        numbers
    }

    /// The number of a command, but for [`FIRST_DIGIT_ONLY`].
    pub fn argument(&self, number: i64) -> i64 {
        self.or(number, FIRST_DIGIT_ONLY, number / 10_i64.pow(number.checked_ilog10().unwrap_or(0)))
    }

    /// A word or a line, with the slips of [`TEXT`].
    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        if self.makes(FIRST_WORD_ONLY) {
            return text.split_whitespace().next().unwrap_or_default();
        }
        &text[..text.len().saturating_sub(self.makes(DROPS_LAST_LETTER).into())]
    }

    /// Where the edges of each vertex lead, with the slips of [`EDGES`].
    pub fn links(&self, graph: &Graph) -> Links {
        let both_ways = self.makes(BOTH_WAYS) || !(graph.directed || self.makes(ONE_WAY));
        let reversed = self.makes(BACKWARDS).then(|| graph.reversed());
        let mut links = reversed.as_ref().unwrap_or(graph).links(both_ways);
        if self.makes(FIRST_PARALLEL) || self.makes(LAST_PARALLEL) {
            for own in &mut links {
                if self.makes(LAST_PARALLEL) {
                    own.reverse();
                }
                let mut seen = HashSet::new();
                own.retain(|&(to, _)| seen.insert(to));
            }
        }
        links
    }

    /// Clears `state` for the next test, but for [`KEEPS_STATE`].
    pub fn reset<T: Default>(&self, state: &mut T) {
        if !self.makes(KEEPS_STATE) {
            *state = T::default();
        }
    }

    /// The cells on a board of `size` that share a side with `pos`, with the slips of a [`RECTANGLE`].
    #[inline]
    pub fn neighbours(&self, size: Size, pos: Pos) -> impl Iterator<Item = Pos> {
        let mut cells = [Pos(-1, -1); 8];
        cells[..4].copy_from_slice(&SIDES.map(|dir| pos + dir));
        if self.slips_on_grids {
            self.slip(size, pos, &mut cells);
        }
        self.reorder(pos, &mut cells[..4]);
        let count = if self.slips_on_grids { 8 } else { 4 };
        cells.into_iter().take(count).filter(move |&cell| size.contains(cell))
    }

    fn slip(&self, size @ Size(rows, cols): Size, pos: Pos, cells: &mut [Pos; 8]) {
        let count = self.or(4, DIAGONALS, 8);
        for (cell, dir) in cells.iter_mut().zip(SIDES.into_iter().chain(CORNERS)).take(count) {
            let Pos(row, col) = pos + dir;
            let lost = [
                (NEVER_UP, dir == UP),
                (NEVER_LEFT, dir == LEFT),
                (SKIPS_FIRST_ROW, row == 0),
                (SKIPS_FIRST_COLUMN, col == 0),
                (SKIPS_LAST_ROW, row == rows - 1),
                (SKIPS_LAST_COLUMN, col == cols - 1),
                (SWAPS_BOUNDS, row >= cols || col >= rows),
            ];
            *cell = if lost.into_iter().any(|(slip, applies)| applies && self.makes(slip)) {
                Pos(-1, -1)
            } else if self.makes(INDEX_WRAPS) && row.min(col) < 0 {
                size.wrap(Pos(row, col))
            } else if self.makes(ROWS_RUN_ON) {
                Pos(row + col.div_euclid(cols), col.rem_euclid(cols))
            } else {
                Pos(row, col)
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::model::*;

    #[test]
    fn joined_lists_keep_their_order() {
        const ALL: &[Mistake] = joined![slips::ITEMS, [slips::IN_32_BITS]];
        assert_eq!(ALL, [slips::SKIPS_FIRST_ITEM, slips::SKIPS_LAST_ITEM, slips::IN_32_BITS]);
    }

    #[test]
    fn a_slip_in_other_words_is_still_made() {
        let around = |slip| {
            let run = Run::after(&Run::default(), Some(slip));
            Vec::from_iter(Size(3, 4).positions().flat_map(|pos| run.neighbours(Size(3, 4), pos)))
        };
        assert_eq!(slips::PLANE.len(), slips::RECTANGLE.len());
        for (worded, slip) in slips::PLANE.iter().zip(slips::RECTANGLE) {
            assert_eq!((worded.name(), around(worded)), (slip.name(), around(slip)));
        }
    }
}
