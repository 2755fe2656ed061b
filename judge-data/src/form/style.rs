//! How the form draws what a draft leaves open. Every number, letter and weight comes from here.

use super::drawing::Drawing;
use super::limit::Limit;
use crate::patterns::Dice;
use tool::Rng;

/// A style that says nothing of a kind of value leaves it to noise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// The ends of a range are favoured, and every other input cuts a wide range short.
    #[default]
    Noise,
    /// Every size, count and number outside a list is the least.
    Smallest,
    /// The same, but the greatest.
    Largest,

    /// Most cells hold the plainest value.
    Open,
    /// A cell tends to be like its neighbour.
    Patches,
    /// Corridors of the plainest value, between walls of the second.
    Maze,

    /// Every number is as likely as any other.
    Even,
    /// Numbers near 0, so that results on the way hit 0 and -1.
    Tiny,
    /// Numbers near the least.
    Low,
    /// Numbers near the greatest.
    High,
    /// Numbers near each other.
    Ties,
    /// The limits, and what programs use for "not set".
    Marks,
    /// The numbers of a list rise.
    Rising,
    /// They fall.
    Falling,

    /// Most commands are the first, which adds. In a list of numbers, 0 is the one that takes away.
    Filling,
    /// First the commands add, and then they take away.
    Draining,

    /// Brackets match. A word that can have none reads the same from both ends.
    Nested,
    /// The same, but every other word has a flaw.
    NearlyNested,

    /// One long path, and no edge that cuts much of it short.
    Path,
    /// One vertex has most of the edges.
    Star,
    /// Rows and columns. As a tree, a comb.
    Grid,
    /// A binary tree, and all other edges among a few vertices.
    Dense,
    /// Several pieces, which meet at one vertex if they must.
    Islands,
}

impl Drawing<'_> {
    /// A number for `name`, in the draft's style.
    pub fn any(&mut self, name: &str, limit: &Limit) -> i64 {
        let (low, high) = limit.ends();
        let mut whim = Rng::new(self.whim(name));
        let reach = whim.pick(&[1, 2, 3, 5, 9]);
        let near = |at: i64| low.max(at.saturating_sub(reach))..=high.min(at.saturating_add(reach));
        let (index, count) = self.place;
        let part = |index: usize| {
            let span = u128::from(high.abs_diff(low)) + 1;
            let start = |index| (span * index as u128 / count as u128) as i64;
            let first = low.wrapping_add(start(index));
            first..=first.max(low.wrapping_add(start(index + 1).wrapping_sub(1)))
        };
        let range = match self.style {
            Style::Even => low..=high,
            // These leave too few numbers for a long list whose items must differ.
            Style::Tiny | Style::Low | Style::High | Style::Ties | Style::Marks
                if self.misses > 3 =>
            {
                low..=high
            }
            Style::Tiny => near(limit.fit(0)),
            Style::Low => near(low),
            Style::High => near(high),
            Style::Ties => near(whim.long(low..=high)),
            Style::Rising => part(index),
            Style::Falling => part(count - 1 - index),
            Style::Marks => {
                let mark = self.rng().pick(&[low, high, 0, -1, 1_000_000_000, i32::MAX.into()]);
                return limit.fit(mark.saturating_add(self.rng.pick(&[0, 0, 0, 0, -1, 1])));
            }
            _ => match self.adds() {
                Some(true) => low..=high,
                Some(false) => return limit.fit(0),
                None => {
                    let range = self.range(name, limit);
                    return limit.fit(self.rng().edgy_long(range));
                }
            },
        };
        limit.fit(self.rng().long(range))
    }

    /// The index of one of so many `options`.
    pub fn option(&mut self, options: usize) -> usize {
        match self.adds() {
            Some(false) if options > 1 => self.rng().within(1..=options - 1),
            Some(_) => 0,
            None => self.rng().below(options),
        }
    }

    /// Whether the command at hand adds, if the style has a say in that.
    fn adds(&mut self) -> Option<bool> {
        let percent = match (self.style, self.place) {
            (Style::Filling, _) => 70,
            (Style::Draining, (index, count)) if 3 * index < count => 90,
            (Style::Draining, _) => 10,
            _ => return None,
        };
        Some(self.rng().chance(percent))
    }
}
