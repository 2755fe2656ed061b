use crate::union_find::root;
use crate::Grid;

/// A simulation in rounds, in which neighbours form clusters and each cluster then
/// takes one value.
///
/// Only the sides of cells that changed in the last round are looked at, so a round
/// costs about O(cells in clusters), not O(cells). That finds every cluster as long as
/// the rule is always the same, ignores the order of two cells, and never joins equal ones.
///
/// ```
/// // Neighbours that differ by 1 all take the largest value among them.
/// let mut ranks = gridkit::Clusters::new(gridkit::Grid::from_rows([[1_u8, 2, 9, 5, 4]]));
/// let mut largest = vec![0; ranks.form(|a, b| a.abs_diff(b) == 1)];
/// for (cluster, rank) in ranks.members() {
///     largest[cluster] = rank.max(largest[cluster]);
/// }
/// ranks.assign(|cluster| largest[cluster]);
/// assert_eq!(ranks.grid().cells(), [2, 2, 9, 5, 5]);
/// ```
pub struct Clusters<T> {
    grid: Grid<T>,
    /// For each cell, the offsets of its four neighbours, or its own where it has none.
    sides: Vec<[u32; 4]>,
    changed: Vec<u32>,
    /// For each cell, its last label. Labels only grow, so old ones need no clearing.
    labels: Vec<u32>,
    next_label: u32,
    /// Room for every pair of neighbours.
    pairs: Vec<[u32; 2]>,
    /// `members[..member_count]` is each cell that is in a cluster, with its label.
    members: Vec<[u32; 2]>,
    member_count: usize,
    /// For each label of this round, its cluster.
    cluster_of: Vec<u32>,
}

// Which cells join is unpredictable, so the passes below do not branch on it: they write
// each candidate to its list, and keep it only by counting it.
impl<T: Copy + PartialEq> Clusters<T> {
    /// Before the first round. Panics if `grid` has 2³¹ cells or more.
    pub fn new(grid: Grid<T>) -> Self {
        let count = grid.cells.len();
        assert!(count < 1 << 31, "too many cells");
        let (rows, cols) = (grid.rows as u32, grid.cols as u32);
        let mut sides = Vec::with_capacity(count);
        for row in 0..rows {
            let around = [row.saturating_sub(1), row, (row + 1).min(rows - 1)];
            let [above, here, below] = around.map(|row| row * cols);
            sides.extend((0..cols).map(|col| {
                let (left, right) = (col.saturating_sub(1), (col + 1).min(cols - 1));
                [above + col, here + left, here + right, below + col]
            }));
        }
        Self {
            grid,
            sides,
            changed: (0..count as u32).collect(),
            labels: vec![0; count],
            next_label: 0,
            pairs: vec![[0; 2]; 2 * count + 4],
            members: vec![[0; 2]; count + 1],
            member_count: 0,
            cluster_of: Vec::new(),
        }
    }

    /// The grid as it is now.
    pub fn grid(&self) -> &Grid<T> {
        &self.grid
    }

    /// Finds this round's clusters of two cells or more, where `joined` says whether two
    /// neighbours are in one. Returns how many there are; they are numbered from 0.
    pub fn form(&mut self, joined: impl Fn(T, T) -> bool) -> usize {
        if self.next_label >= 1 << 31 {
            self.labels.fill(0);
            self.next_label = 0;
        }
        let joined_pairs = self.find_pairs(joined);
        let clashes = self.label_pairs(joined_pairs);
        self.merge_labels(clashes)
    }

    /// The cluster and the value of each cell that is in a cluster.
    pub fn members(&self) -> impl Iterator<Item = (usize, T)> + '_ {
        self.members[..self.member_count].iter().map(|&[cell, label]| {
            (self.cluster_of[label as usize] as usize, self.grid.cells[cell as usize])
        })
    }

    /// Ends the round: each cell in a cluster becomes `value(cluster)`.
    pub fn assign(&mut self, value: impl Fn(usize) -> T) {
        self.changed.resize(self.member_count, 0);
        let (cells, changed, mut count) = (&mut self.grid.cells[..], &mut self.changed[..], 0);
        for &[cell, label] in &self.members[..self.member_count] {
            let new = value(self.cluster_of[label as usize] as usize);
            changed[count] = cell;
            count += usize::from(std::mem::replace(&mut cells[cell as usize], new) != new);
        }
        self.changed.truncate(count);
        self.member_count = 0;
    }

    /// Lists each joined pair of cells once, and counts them.
    fn find_pairs(&mut self, joined: impl Fn(T, T) -> bool) -> usize {
        let examined = self.next_label + 1;
        self.next_label += 2;
        let cells = &self.grid.cells[..];
        let (labels, pairs) = (&mut self.labels[..cells.len()], &mut self.pairs[..]);
        let mut count = 0;
        for &cell in &self.changed {
            labels[cell as usize] = examined;
            let (value, sides) = (cells[cell as usize], self.sides[cell as usize]);
            let mut joins = [false; 4];
            for (joins, side) in joins.iter_mut().zip(sides) {
                *joins = (labels[side as usize] != examined) & joined(value, cells[side as usize]);
            }
            let (free, mut added) = (&mut pairs[count..count + 4], 0);
            for (joins, side) in joins.into_iter().zip(sides) {
                free[added] = [cell, side];
                added += usize::from(joins);
            }
            count += added;
        }
        count
    }

    /// Gives both cells of each pair one label. Where they had two, the pair of labels
    /// takes the place of a pair of cells. Returns the number of such clashes.
    fn label_pairs(&mut self, count: usize) -> usize {
        let (labels, members) = (&mut self.labels[..], &mut self.members[..]);
        let pairs = &mut self.pairs[..count];
        let (first, mut fresh) = (self.next_label, self.next_label);
        let (mut member_count, mut clashes) = (0, 0);
        for index in 0..count {
            let [a, b] = pairs[index];
            let (of_a, of_b) = (labels[a as usize], labels[b as usize]);
            let (older, newer) = (of_a.min(of_b), of_a.max(of_b));
            let label = if newer < first { fresh } else { newer };
            fresh += u32::from(newer < first);
            for (cell, old_label) in [(a, of_a), (b, of_b)] {
                labels[cell as usize] = label;
                members[member_count] = [cell, label - first];
                member_count += usize::from(old_label < first);
            }
            pairs[clashes] = [older.wrapping_sub(first), label - first];
            clashes += usize::from((older >= first) & (older != newer));
        }
        (self.next_label, self.member_count) = (fresh, member_count);
        self.cluster_of.clear();
        self.cluster_of.extend(0..fresh - first);
        clashes
    }

    /// Union-find over the clashing labels. Numbers the clusters, and counts them.
    fn merge_labels(&mut self, clashes: usize) -> usize {
        let parents = &mut self.cluster_of[..];
        for &[a, b] in &self.pairs[..clashes] {
            let (a, b) = (root(parents, a), root(parents, b));
            parents[a.max(b) as usize] = a.min(b);
        }
        // A parent comes before its children, so it has its number by their turn.
        let mut count = 0;
        for label in 0..parents.len() {
            let parent = std::mem::replace(&mut parents[label], count) as usize;
            parents[label] = parents[parent];
            count += u32::from(parent == label);
        }
        count as usize
    }
}
