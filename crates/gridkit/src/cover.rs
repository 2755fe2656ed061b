/// Exact cover by backtracking (Algorithm X): chooses options so that each of the constraints
/// `0..constraints` is met exactly once. An option is the `K` different constraints that it
/// meets. Returns the indices of the chosen options, or `None` if no choice works.
///
/// Sudoku, Latin squares and tilings are all of this form. The search always settles the
/// constraint with the fewest options left, so it guesses only when nothing is forced. It is
/// exponential at worst, and recurses once for each guess.
///
/// # Panics
///
/// If an option names a constraint that does not exist, or if there are more than 32,767
/// options or 65,536 constraints.
///
/// ```
/// // Tile a strip of four cells with dominoes.
/// let dominoes = [[0, 1], [1, 2], [2, 3]];
/// assert_eq!(gridkit::exact_cover(4, &dominoes), Some(vec![0, 2]));
/// assert_eq!(gridkit::exact_cover(3, &dominoes[..2]), None);
/// ```
pub fn exact_cover<const K: usize>(constraints: usize, options: &[[u16; K]]) -> Option<Vec<usize>> {
    assert!(options.len() < usize::from(MET), "too many options");
    let mut left = vec![0; constraints];
    options.iter().flatten().for_each(|&constraint| left[usize::from(constraint)] += 1);
    let mut meeting: Vec<_> = left.iter().map(|&count| Vec::with_capacity(count.into())).collect();
    for (option, constraints) in (0..).zip(options) {
        constraints.iter().for_each(|&constraint| meeting[usize::from(constraint)].push(option));
    }
    let ruled_out = vec![0; options.len() + 1];
    let mut search = Cover { options, meeting, chosen: Vec::new(), ruled_out };
    let mut start = State { left, open: vec![true; options.len()] };
    search.complete(&mut start, None).then(|| {
        search.chosen.sort_unstable();
        search.chosen
    })
}

/// Added to the count of a constraint that is met, so that it is never the smallest.
const MET: u16 = 1 << 15;

/// What a guess changes. A copy is cheaper than undoing it.
#[derive(Clone)]
struct State {
    /// For each constraint, the number of open options that meet it.
    left: Vec<u16>,
    /// For each option, whether it may still be chosen.
    open: Vec<bool>,
}

struct Cover<'a, const K: usize> {
    options: &'a [[u16; K]],
    /// For each constraint, all options that meet it.
    meeting: Vec<Vec<u16>>,
    chosen: Vec<usize>,
    /// Scratch space for `choose`.
    ruled_out: Vec<u16>,
}

impl<const K: usize> Cover<'_, K> {
    /// Meets the remaining constraints. `urgent` is one known to have one option at most.
    fn complete(&mut self, state: &mut State, mut urgent: Option<usize>) -> bool {
        loop {
            let Some(constraint) = urgent.or_else(|| scarcest(&state.left)) else { return true };
            let mut untried = state.left[constraint];
            if untried == 0 {
                return false;
            }
            for index in 0..self.meeting[constraint].len() {
                let option = usize::from(self.meeting[constraint][index]);
                if !state.open[option] {
                    continue;
                }
                untried -= 1;
                if untried == 0 {
                    // The last option requires no way back.
                    urgent = self.choose(state, option);
                    break;
                }
                let (mut guess, certain) = (state.clone(), self.chosen.len());
                let urgent = self.choose(&mut guess, option);
                if self.complete(&mut guess, urgent) {
                    return true;
                }
                self.chosen.truncate(certain);
            }
        }
    }

    /// Takes `option` and rules out its rivals. Returns a constraint that this leaves
    /// with one option at most, if there is any.
    fn choose(&mut self, state: &mut State, option: usize) -> Option<usize> {
        self.chosen.push(option);
        let (left, open) = (&mut state.left[..], &mut state.open[..]);
        let (ruled_out, mut count) = (&mut self.ruled_out[..], 0);
        for constraint in self.options[option].map(usize::from) {
            left[constraint] += MET;
            for &rival in &self.meeting[constraint] {
                ruled_out[count] = rival;
                count += usize::from(std::mem::take(&mut open[usize::from(rival)]));
            }
        }
        // The count in the high half and the constraint in the low: one `min` finds both.
        let mut scarcest = u32::MAX;
        for &rival in &ruled_out[..count] {
            for constraint in self.options[usize::from(rival)] {
                left[usize::from(constraint)] -= 1;
                scarcest = scarcest
                    .min(u32::from(left[usize::from(constraint)]) << 16 | u32::from(constraint));
            }
        }
        (scarcest >> 16 <= 1).then_some(scarcest as usize & 0xFFFF)
    }
}

/// The unmet constraint with the fewest options.
fn scarcest(left: &[u16]) -> Option<usize> {
    let fewest = left.iter().fold(MET, |fewest, &count| fewest.min(count));
    left.iter().position(|&count| count == fewest).filter(|_| fewest < MET)
}
