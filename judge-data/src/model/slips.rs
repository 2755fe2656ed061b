//! The mistakes that many problems invite, and the methods of [`Run`] that make them. A model lists
//! as its `SLIPS` those that can change its answer.

use std::collections::HashSet;

use super::{mistakes, Mistake, Run};
use crate::board::{Pos, Size, CORNERS, LEFT, SIDES, UP};
use crate::graph::{Graph, Links};

mistakes! { RECTANGLE:
    DIAGONALS "counts diagonal cells as neighbours" "대각선 칸도 이웃으로 본다",
    NEVER_UP "never looks at the cell above" "위쪽 칸을 보지 않는다",
    NEVER_LEFT "never looks at the cell to the left" "왼쪽 칸을 보지 않는다",
    SKIPS_FIRST_ROW "takes the first row for off the board" "첫 행을 범위 밖으로 본다",
    SKIPS_FIRST_COLUMN "takes the first column for off the board" "첫 열을 범위 밖으로 본다",
    SKIPS_LAST_ROW "takes the last row for off the board" "마지막 행을 범위 밖으로 본다",
    SKIPS_LAST_COLUMN "takes the last column for off the board" "마지막 열을 범위 밖으로 본다",
    INDEX_WRAPS "lets index -1 wrap round to the far edge" "인덱스 -1이 반대쪽 끝을 가리킨다",
    ROWS_RUN_ON "lets the end of a row run on into the next" "행의 끝이 다음 행으로 이어진다",
    SWAPS_BOUNDS "swaps height and width in its bounds check"
        "범위를 검사할 때 가로와 세로를 바꿔 쓴다",
}

/// Those of a [`RECTANGLE`] that can show on a square.
pub const SQUARE: &[Mistake] = RECTANGLE.split_at(RECTANGLE.len() - 1).0;

mistakes! { ITEMS:
    SKIPS_FIRST_ITEM "leaves out the first item of the input" "입력의 첫 항목을 빠뜨린다",
    SKIPS_LAST_ITEM "leaves out the last item of the input" "입력의 마지막 항목을 빠뜨린다",
}

mistakes! { NUMBERS:
    IN_32_BITS "overflows a 32-bit integer" "32비트 정수의 범위를 넘긴다",
    GREATEST_FROM_0 "starts the maximum at 0" "최댓값을 0에서 시작한다",
    SORTS_AS_TEXT "sorts numbers as text" "수를 문자열로 정렬한다",
    FIRST_DIGIT_ONLY "reads only the first digit of a number" "수의 첫 자리만 읽는다",
}

mistakes! { TEXT:
    FIRST_WORD_ONLY "reads a line only up to its first space" "줄을 첫 공백까지만 읽는다",
    DROPS_LAST_LETTER "cuts off the last character" "마지막 글자를 잘라 낸다",
}

mistakes! { EDGES:
    BOTH_WAYS "lets one-way edges go both ways" "단방향 간선을 양방향으로 저장한다",
    ONE_WAY "stores each edge in one direction only" "간선을 한 방향으로만 저장한다",
    BACKWARDS "stores each edge backwards" "간선의 방향을 거꾸로 저장한다",
    FIRST_PARALLEL "keeps only the first edge between two vertices"
        "두 정점 사이의 간선 가운데 처음 것만 남긴다",
    LAST_PARALLEL "keeps only the last edge between two vertices"
        "두 정점 사이의 간선 가운데 마지막 것만 남긴다",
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
