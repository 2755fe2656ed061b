use crate::{Grid, Pos};

/// Breadth-first search through the four sides of cells.
///
/// It keeps its memory between searches, so each costs only the cells that it
/// reaches, however large the grid. Every method panics if the grid is not of
/// the size that the search was made for, or if a start is off it.
pub struct Search {
    /// A cell has been seen if it carries the current round.
    seen: Grid<u32>,
    round: u32,
    /// Every cell reached, the nearest first.
    queue: Vec<Pos>,
}

impl Search {
    /// A search for grids of the size of `grid`.
    pub fn new<T>(grid: &Grid<T>) -> Self {
        Self { seen: Grid::filled(grid.rows, grid.cols, 0), round: 1, queue: Vec::new() }
    }

    /// Forgets the regions found so far, in constant time.
    #[inline]
    pub fn forget(&mut self) {
        if self.round == u32::MAX {
            self.seen.cells.fill(0);
            self.round = 0;
        }
        self.round += 1;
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
        self.begin(grid, &[start]);
        let mut done = 0;
        while done < self.queue.len() {
            self.expand(grid, self.queue[done], &joined);
            done += 1;
        }
        &self.queue
    }

    /// The nearest cell that `is_goal`, and the steps to it through cells that
    /// `can_enter`. Ties go to the topmost, then to the leftmost. `start` counts too.
    ///
    /// ```
    /// use gridkit::{Grid, Pos, Search};
    ///
    /// let map = Grid::from_rows([*b"*#*", *b"..."]);
    /// let found = Search::new(&map).nearest(&map, Pos::new(1, 1), |c| c != b'#', |c| c == b'*');
    /// assert_eq!(found, Some((Pos::new(0, 0), 2)));
    /// ```
    pub fn nearest<T: Copy>(
        &mut self,
        grid: &Grid<T>,
        start: Pos,
        can_enter: impl Fn(T) -> bool,
        is_goal: impl Fn(T) -> bool,
    ) -> Option<(Pos, usize)> {
        self.waves(grid, &[start], can_enter, |wave, steps| {
            let goal = wave.iter().filter(|&&pos| is_goal(grid[pos])).min()?;
            Some((*goal, steps))
        })
    }

    /// For each cell, the steps from the nearest of `starts` through cells that
    /// `can_enter`, or `None` if there is no way. O(cells).
    ///
    /// ```
    /// use gridkit::{Grid, Search};
    ///
    /// let map = Grid::from_rows([*b"F..F#."]);
    /// let burns = Search::new(&map).distances(&map, &map.positions_of(b'F'), |c| c != b'#');
    /// assert_eq!(burns.cells(), [Some(0), Some(1), Some(1), Some(0), None, None]);
    /// ```
    pub fn distances<T: Copy>(
        &mut self,
        grid: &Grid<T>,
        starts: &[Pos],
        can_enter: impl Fn(T) -> bool,
    ) -> Grid<Option<usize>> {
        let mut distances = Grid::filled(grid.rows, grid.cols, None);
        self.waves(grid, starts, can_enter, |wave, steps| {
            wave.iter().for_each(|&pos| distances[pos] = Some(steps));
            None::<()>
        });
        distances
    }

    /// Shows `visit` the cells at each distance in turn, until it has a result.
    fn waves<T: Copy, R>(
        &mut self,
        grid: &Grid<T>,
        starts: &[Pos],
        can_enter: impl Fn(T) -> bool,
        mut visit: impl FnMut(&[Pos], usize) -> Option<R>,
    ) -> Option<R> {
        self.forget();
        self.begin(grid, starts);
        let (mut wave, mut steps) = (0..self.queue.len(), 0);
        let mut result = visit(&self.queue[wave.clone()], steps);
        while result.is_none() && !wave.is_empty() {
            for index in wave.clone() {
                self.expand(grid, self.queue[index], |_, to| can_enter(to));
            }
            (wave, steps) = (wave.end..self.queue.len(), steps + 1);
            result = visit(&self.queue[wave.clone()], steps);
        }
        self.forget();
        result
    }

    fn begin<T>(&mut self, grid: &Grid<T>, starts: &[Pos]) {
        assert!(grid.rows == self.seen.rows && grid.cols == self.seen.cols, "the sizes differ");
        self.queue.clear();
        starts.iter().for_each(|&start| self.enqueue(start));
    }

    /// Queues the neighbours of `pos` that are `joined` to it.
    fn expand<T: Copy>(&mut self, grid: &Grid<T>, pos: Pos, joined: impl Fn(T, T) -> bool) {
        for next in grid.neighbours(pos) {
            if joined(grid[pos], grid[next]) {
                self.enqueue(next);
            }
        }
    }

    /// A cell is marked as it enters the queue, not as it leaves, so it enters once.
    #[inline]
    fn enqueue(&mut self, pos: Pos) {
        if self.seen[pos] != self.round {
            self.seen[pos] = self.round;
            self.queue.push(pos);
        }
    }
}
