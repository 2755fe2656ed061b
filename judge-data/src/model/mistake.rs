//! The mistakes that a model can make on request.

/// A mistake that people make in a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A hash of the constant, which is quick to compare in a model's inner loop. Never 0.
    pub(super) id: u64,
    constant: &'static str,
    english: &'static str,
    korean: &'static str,
}

impl Mistake {
    pub(crate) const fn new(
        constant: &'static str,
        english: &'static str,
        korean: &'static str,
    ) -> Self {
        let (mut id, mut at) = (0_u64, 0);
        while at < constant.len() {
            id = id.wrapping_mul(131).wrapping_add(constant.as_bytes()[at] as u64);
            at += 1;
        }
        Self { id: id | 1 << 63, constant, english, korean }
    }

    /// What `replay --mistake` calls it, such as `turns-right`.
    pub fn name(&self) -> String {
        self.constant.to_lowercase().replace('_', "-")
    }

    /// What ends the sentence "Your answers match those of a program that ...".
    pub fn english(&self) -> &'static str {
        self.english
    }

    /// The same as a Korean sentence, without its full stop.
    pub fn korean(&self) -> &'static str {
        self.korean
    }
}

/// Declares a constant for each mistake, and `MISTAKES` with all of them. `+ NAME,` adds one that
/// another model declares.
macro_rules! mistakes {
    ($($name:ident $english:literal $korean:literal,)* $(+ $borrowed:ident,)*) => {
        $(pub const $name: Mistake = Mistake::new(stringify!($name), $english, $korean);)*
        pub const MISTAKES: &[Mistake] = &[$($name,)* $($borrowed,)*];
    };
}
pub(crate) use mistakes;

/// The mistakes that every grid invites. [`super::Run::neighbours`] makes them.
pub mod slips {
    use super::Mistake;

    mistakes! {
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

    /// All of them, for a board of any shape.
    pub const RECTANGLE: &[Mistake] = MISTAKES;
    /// Those that can show on a square.
    pub const SQUARE: &[Mistake] = MISTAKES.split_at(MISTAKES.len() - 1).0;
}
