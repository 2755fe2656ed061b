use crate::{Dir, Grid, Pos};

/// BFS and flood fill over the cells of a grid.
///
/// A search remembers the cells that it has reached, and enters none of them again until
/// [`forget`](Self::forget). So a loop over all starts finds each region once. Each call costs
/// only the cells that it reaches, however large the grid.
///
/// A method panics if a start is off the grid, or if it is given a grid of another size.
pub struct Search {
    /// For each cell, 0 until it is reached, and then the steps to it plus 1.
    marks: Grid<u32>,
    /// The cells reached, in order. Its end is the queue.
    reached: Vec<Pos>,
}

impl Search {
    /// A search for grids of the size of `grid`.
    pub fn new<T>(grid: &Grid<T>) -> Self {
        Self { marks: Grid::filled(grid.rows, grid.cols, 0), reached: Vec::new() }
    }

    /// Breadth-first search from all `starts` at once, by those `moves` that stay on the grid
    /// and that `can_step(from, to)` allows. Gives the cells that it newly reaches, the starts
    /// first and the farthest last; [`steps`](Self::steps) tells how far each is.
    ///
    /// ```
    /// use gridkit::{Dir, Grid, Pos, Search};
    ///
    /// let map = Grid::from_rows([*b"F..#.", *b"##..#"]);
    /// let mut fire = Search::new(&map);
    /// let burnt = fire.bfs(&map.positions_of(b'F'), &Dir::FOUR, |_, to| map[to] != b'#');
    /// assert_eq!(burnt.len(), 5);
    /// assert_eq!(fire.steps(Pos::new(1, 3)), Some(4));
    /// assert_eq!(fire.steps(Pos::new(0, 4)), None);
    /// ```
    #[doc(alias = "breadth-first search", alias = "multi-source")]
    #[inline(always)] // So that `moves` are constants.
    pub fn bfs<const N: usize>(
        &mut self,
        starts: &[Pos],
        moves: &[Dir; N],
        mut can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> &[Pos] {
        self.bfs_with_steps(starts, moves, |from, to, _| can_step(from, to))
    }

    /// [`bfs`](Self::bfs) where `can_step(from, to, steps)` also gets the steps that would lead
    /// to `to`: 1 beside a start. See [the cookbook](crate#a-race).
    #[inline(always)]
    pub fn bfs_with_steps<const N: usize>(
        &mut self,
        starts: &[Pos],
        moves: &[Dir; N],
        mut can_step: impl FnMut(Pos, Pos, usize) -> bool,
    ) -> &[Pos] {
        let first = self.reached.len();
        for &start in starts {
            if self.marks[start] == 0 {
                self.marks[start] = 1;
                self.reached.push(start);
            }
        }
        let (cols, marks, mut done) = (self.marks.cols, &mut self.marks.cells[..], first);
        while let Some(&from) = self.reached.get(done) {
            done += 1;
            let here = from.row * cols + from.col;
            let steps = marks[here] as usize;
            for &dir in moves {
                let to = from + dir;
                let there = here.wrapping_add_signed(dir.down * cols as isize + dir.right);
                // A cell is marked as it enters the queue, not as it leaves, so it enters once.
                if marks.get(there) == Some(&0) && to.col < cols && can_step(from, to, steps) {
                    marks[there] = steps as u32 + 1;
                    self.reached.push(to);
                }
            }
        }
        &self.reached[first..]
    }

    /// The cells that are `inside` and connected to `start` by `moves`, itself first.
    /// There are none if `start` is not inside, or has been reached before.
    ///
    /// ```
    /// use gridkit::{Dir, Grid, Search};
    ///
    /// let map = Grid::from_rows([*b"#..#", *b".#.#"]);
    /// let mut search = Search::new(&map);
    /// let area = |start| search.flood_fill(start, &Dir::EIGHT, |pos| map[pos] == b'#').len();
    /// let islands: Vec<_> = map.positions().map(area).filter(|&area| area > 0).collect();
    /// assert_eq!(islands, [2, 2]);
    /// ```
    #[doc(alias = "flood fill", alias = "component")]
    pub fn flood_fill<const N: usize>(
        &mut self,
        start: Pos,
        moves: &[Dir; N],
        inside: impl Fn(Pos) -> bool,
    ) -> &[Pos] {
        if self.marks[start] != 0 || !inside(start) {
            return &[];
        }
        self.bfs(&[start], moves, |_, to| inside(to))
    }

    /// The fewest steps to `pos` from the starts of the call that reached it, if one has.
    #[must_use]
    pub fn steps(&self, pos: Pos) -> Option<usize> {
        (self.marks[pos] as usize).checked_sub(1)
    }

    /// Makes all cells unreached again. It costs less than reaching them did.
    #[doc(alias = "clear", alias = "reset")]
    pub fn forget(&mut self) {
        if self.reached.len() > self.marks.cells.len() / 16 {
            self.marks.cells.fill(0);
        } else {
            self.reached.iter().for_each(|&pos| self.marks[pos] = 0);
        }
        self.reached.clear();
    }

    /// The cells connected to `start`, itself first, where `joined(from, to)` says
    /// whether two neighbours are. A cell is given out once only, until
    /// [`forget`](Self::forget): the result is empty if `start` already has been.
    ///
    /// ```
    /// let map = gridkit::Grid::from_rows([*b"##.#", *b"#..#"]);
    /// let mut search = gridkit::Search::new(&map);
    /// let mut islands = Vec::new();
    /// for land in map.positions_of(b'#') {
    ///     islands.push(search.region(&map, land, |from, to| from == to).len());
    /// }
    /// assert_eq!(islands, [3, 0, 2, 0, 0]);
    /// ```
    pub fn region<T: Copy>(
        &mut self,
        grid: &Grid<T>,
        start: Pos,
        joined: impl Fn(T, T) -> bool,
    ) -> &[Pos] {
        self.check_size(grid);
        self.bfs(&[start], &Dir::FOUR, |from, to| joined(grid[from], grid[to]))
    }

    /// The nearest cell that `is_goal`, and the steps to it through cells that
    /// `can_enter`. Ties go to the topmost, then to the leftmost. `start` counts too.
    /// It moves through the four sides, and neither heeds nor changes what has been reached.
    ///
    /// ```
    /// use gridkit::{Grid, Pos, Search};
    ///
    /// let map = Grid::from_rows([*b"*#*", *b"..."]);
    /// let found = Search::new(&map).nearest(&map, Pos::new(1, 1), |c| c != b'#', |c| c == b'*');
    /// assert_eq!(found, Some((Pos::new(0, 0), 2)));
    /// ```
    #[must_use]
    pub fn nearest<T: Copy>(
        &mut self,
        grid: &Grid<T>,
        start: Pos,
        can_enter: impl Fn(T) -> bool,
        is_goal: impl Fn(T) -> bool,
    ) -> Option<(Pos, usize)> {
        /// Marks a cell for this call alone, beside the mark that it has.
        const SEEN: u32 = 1 << 31;

        self.check_size(grid);
        let Self { marks, reached: queue } = self;
        let first = queue.len();
        marks[start] |= SEEN;
        queue.push(start);
        let (mut wave, mut steps) = (first..queue.len(), 0);
        let goal = loop {
            let goal = queue[wave.clone()].iter().copied().filter(|&pos| is_goal(grid[pos])).min();
            if goal.is_some() || wave.is_empty() {
                break goal;
            }
            for index in wave.clone() {
                for next in grid.neighbours(queue[index]) {
                    if marks[next] < SEEN && can_enter(grid[next]) {
                        marks[next] |= SEEN;
                        queue.push(next);
                    }
                }
            }
            (wave, steps) = (wave.end..queue.len(), steps + 1);
        };
        queue.drain(first..).for_each(|pos| marks[pos] &= !SEEN);
        goal.map(|goal| (goal, steps))
    }

    /// For each cell, the steps from the nearest of `starts` through cells that
    /// `can_enter`, or `None` if there is no way. O(cells).
    /// It moves through the four sides, and neither heeds nor changes what has been reached.
    ///
    /// ```
    /// use gridkit::{Grid, Search};
    ///
    /// let map = Grid::from_rows([*b"F..F#."]);
    /// let burns = Search::new(&map).distances(&map, &map.positions_of(b'F'), |c| c != b'#');
    /// assert_eq!(burns.cells(), [Some(0), Some(1), Some(1), Some(0), None, None]);
    /// ```
    #[must_use]
    pub fn distances<T: Copy>(
        &mut self,
        grid: &Grid<T>,
        starts: &[Pos],
        can_enter: impl Fn(T) -> bool,
    ) -> Grid<Option<usize>> {
        self.check_size(grid);
        let mut search = Self::new(grid);
        search.bfs(starts, &Dir::FOUR, |_, to| can_enter(grid[to]));
        grid.mapped(|pos| search.steps(pos))
    }

    fn check_size<T>(&self, grid: &Grid<T>) {
        assert!(grid.rows == self.marks.rows && grid.cols == self.marks.cols, "the sizes differ");
    }
}
