//! New inputs: drawn from a shape, or made simpler from an old one.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::{DynModel, Input};
use crate::error::{promise, Error, Result};
use crate::form::{seed, shrink, Draft, Drafter, Filled, Form, Sheet};
use crate::model::Run;
use crate::patterns::MAX_SIZE;
use crate::Case;
use tool::Rng;

/// How often a shape may miss in a row. A large one gets fewer tries, as each takes long.
const TRIES: usize = 2_000;
const MAX_WASTED_BYTES: usize = 50 << 20;

impl DynModel {
    /// A valid input, the same on every platform. `seed` picks the shape and the contents, and
    /// `size` runs from 0 (tiny) to [`MAX_SIZE`]; low sizes grow slowly. The error names a shape
    /// that is never valid.
    pub fn generate(&self, seed: u64, size: usize) -> Result<String> {
        let mut rng = Rng::new(seed);
        let (name, shape) = rng.pick(self.shapes);
        Ok(self.draw(name, &shape, &mut rng, size.min(MAX_SIZE))?.1)
    }

    /// The fixed cases that follow the stored ones, from small to large.
    pub fn cases(&self) -> Vec<Case> {
        let shaped = self.sizes.iter().flat_map(|&size| {
            let case = move |&(name, shape)| self.case(format!("{name}-size-{size}"), shape, size);
            self.shapes.iter().map(case)
        });
        let extremes = (self.extremes.iter())
            .map(|&(name, extreme)| self.case(name.into(), move |rng, _| extreme(rng), MAX_SIZE));
        shaped.chain(extremes).collect()
    }

    /// Valid inputs that are strictly simpler than `input`, the boldest cuts first, made one by
    /// one. To shrink a failure, take the first that still fails and start over: that always ends.
    pub fn smaller(&self, input: &str) -> impl Iterator<Item = String> {
        let mut form = Form::reading(input, true);
        let read = (self.input)(&mut form).and_then(|values| Ok((values, form.finish()?.sheet)));
        let (own, Sheet { record, weight, .. }) =
            read.map(|(values, sheet)| (values.simpler(), sheet)).unwrap_or_default();
        // Hashes, since an input can take megabytes.
        let (problem, hasher, mut offered) = (*self, RandomState::new(), HashSet::new());
        own.into_iter().chain(shrink::simpler(record)).filter_map(move |draft| {
            let (values, Filled { sheet, breach, .. }) =
                problem.fill(&|_, _| draft.clone(), &mut Rng::new(0), 0, true).ok()?;
            let is_new = sheet.weight < weight && offered.insert(hasher.hash_one(&sheet.text));
            (is_new && breach.is_none() && values.guarantees().is_ok()).then_some(sheet.text)
        })
    }

    /// The seed comes from the name, so that adding a case changes no other.
    fn case(
        &self,
        name: String,
        shape: impl Fn(&mut Rng, usize) -> Draft + Send + Sync + 'static,
        size: usize,
    ) -> Case {
        let (problem, shape_name) = (*self, name.clone());
        let make = move || {
            let mut rng = Rng::new(seed(0, &shape_name));
            let (values, text) = problem.draw(&shape_name, &shape, &mut rng, size)?;
            Ok((text, values.solve(&Run::default())?).into())
        };
        Case::new(name, None, make)
    }

    /// Asks the shape called `name` until it gives a valid input.
    fn draw(
        &self,
        name: &str,
        shape: Drafter,
        rng: &mut Rng,
        size: usize,
    ) -> Result<(Box<dyn Input>, String)> {
        let (mut tries, mut wasted) = (0, 0);
        loop {
            let drawn = self.fill(shape, rng, size, false).and_then(|(values, filled)| {
                wasted += filled.sheet.text.len();
                if !name.starts_with("beyond-") {
                    filled.breach.map_or_else(|| values.guarantees(), Err)?;
                }
                Ok((values, filled.sheet.text))
            });
            tries += 1;
            match drawn {
                Err(error) if tries == TRIES || wasted > MAX_WASTED_BYTES => {
                    let shape = format!("the shape `{name}` of {}", self.name);
                    return Err(Error(format!("{shape} is never valid at size {size}: {error}")));
                }
                Err(_) => {}
                valid => return valid,
            }
        }
    }

    fn fill(
        &self,
        shape: Drafter,
        rng: &mut Rng,
        size: usize,
        shrinking: bool,
    ) -> Result<(Box<dyn Input>, Filled)> {
        let mut once = |shape: Drafter| {
            let mut form = Form::drafting(shape, rng, size, shrinking);
            Ok(((self.input)(&mut form)?, form.finish()?))
        };
        let (values, filled): (_, Filled) = once(shape)?;
        if !filled.cut_short {
            return Ok((values, filled));
        }
        let again =
            once(&|_, _| Draft { fields: filled.sheet.record.clone(), ..Draft::default() })?;
        promise(!again.1.cut_short, "an item of a list is never valid").map(|()| again)
    }
}

#[cfg(test)]
mod tests {
    use crate::model::*;

    struct Odd;

    impl Model for Odd {
        const MISTAKES: &'static [Mistake] = &[];
        const SIZES: &'static [usize] = &[10];
        const SHAPES: &'static [Shape] =
            &[("even", |_, _| draft! { "N" => 2 }), ("misspelt", |_, _| draft! { "n" => 1 })];

        fn input(form: &mut Form) -> Result<Self> {
            form.number("N", every(2, 1..=9)).map(|_| Self)
        }

        fn solve(&self, _: &Run) -> Result<String> {
            Ok(String::new())
        }
    }

    #[test]
    fn a_shape_that_is_never_valid_is_an_error_that_names_it() {
        let cases = super::DynModel::of::<Odd>("p1").cases();
        let error = |index: usize| cases[index].load().unwrap_err().to_string();
        assert_eq!(
            error(0),
            "the shape `even-size-10` of p1 is never valid at size 10: \
             N is 2, not from 1 to 9 in steps of 2"
        );
        assert!(error(1).ends_with("the form does not ask for \"n\" of this kind"), "{}", error(1));
        assert_eq!([2, 3].map(|index| cases[index].load().unwrap().input), [b"1\n", b"9\n"]);
    }
}
