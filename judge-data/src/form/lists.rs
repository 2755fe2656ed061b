//! The lists of a form.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;

use super::draft::{Fields, Value};
use super::limit::Limit;
use super::{Form, Source};
use crate::error::{promise, Result};

/// How often an item is drawn, at least, before its list is cut short.
const TRIES: usize = 100;

impl Form<'_> {
    /// The length of the list called `name`.
    pub fn count(&mut self, name: &'static str, limit: impl Into<Limit>) -> Result<i32> {
        let limit = limit.into();
        let drawn = self.drawing().map(|drawing| drawing.count(name, &limit));
        self.integer(&format_args!("the number of {name}"), &limit, drawn)
    }

    /// `count` items, each described by `item`, which also sees the earlier ones.
    pub fn list<T>(
        &mut self,
        name: &'static str,
        count: i32,
        mut item: impl FnMut(&mut Self, &[T]) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.items(name, count, true, &mut |form, index| {
            items.truncate(index);
            items.push(item(form, &items)?);
            Ok(())
        })?;
        Ok(items)
    }

    /// A line with the number of tests, and then each. A shape drafts one test at a time, and may
    /// give their number as `"tests"`.
    pub fn tests<T>(
        &mut self,
        limit: impl Into<Limit>,
        test: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let limit = limit.into();
        if let Some(drawing) = self.drawing() {
            drawing.draft_tests("tests", &limit);
        }
        let count = self.line().count("tests", limit)?;
        let mut tests = Vec::new();
        self.items("tests", count, false, &mut |form, _| test(form).map(|one| tests.push(one)))?;
        Ok(tests)
    }

    /// Inside a list: insists that no earlier item had this `key`. `expected` says so in words.
    pub fn unique(&mut self, key: impl Hash, expected: &'static str) -> Result<()> {
        let mut hasher = DefaultHasher::new();
        (key, expected).hash(&mut hasher);
        self.claimed.push(hasher.finish());
        self.require(!self.taken.contains(&hasher.finish()), expected)
    }

    fn items(
        &mut self,
        name: &'static str,
        count: i32,
        in_list: bool,
        item: &mut dyn FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        let outer_keys = (mem::take(&mut self.taken), mem::take(&mut self.claimed));
        let outer_record = self.sheet.as_mut().map(|sheet| mem::take(&mut sheet.record));
        let mut outer_draft = None;
        let mut given = Fields::new().into_iter();
        if let Some(drawing) = self.drawing() {
            if let Some(Value::List(items)) = drawing.take(name, |v| matches!(v, Value::List(_))) {
                given = items.into_iter();
            }
            let was_in_list = mem::replace(&mut drawing.in_list, in_list);
            outer_draft = Some((mem::take(&mut drawing.given), was_in_list));
        }

        let (mut records, mut length) = (Fields::new(), 0);
        let result = (0..count).try_for_each(|_| {
            let fields = match given.next() {
                Some((_, Value::Record(fields))) => fields,
                other => Vec::from_iter(other),
            };
            if self.item(&fields, length, item)? {
                length += 1;
                self.taken.extend(self.claimed.drain(..));
                records.extend(self.sheet.as_mut().map(|sheet| ("", sheet.take_item())));
            }
            Ok(())
        });

        (self.taken, self.claimed) = outer_keys;
        if let (Some(sheet), Some(outer)) = (&mut self.sheet, outer_record) {
            sheet.record = outer;
            sheet.record.push((name, Value::List(records)));
        }
        if let (Some(drawing), Some(outer)) = (self.drawing(), outer_draft) {
            (drawing.given, drawing.in_list) = outer;
            let fits = given.len() == 0 || drawing.shrinking;
            result.clone().and(promise(fits, format_args!("{name:?} has over {count} items")))?;
        }
        result
    }

    /// Fills in one item, and tells whether that could be done. If not, the list is cut short.
    fn item(
        &mut self,
        fields: &Fields,
        index: usize,
        item: &mut dyn FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<bool> {
        if let Source::Text(_) = self.source {
            return item(self, index).map(|()| true);
        }
        // The last free cell of a board takes about as many tries as there are cells.
        let tries = if self.cut_short { TRIES } else { TRIES + 8 * index };
        let printed = self.sheet.as_ref().map_or(0, |sheet| sheet.text.len());
        for left in (0..tries).rev() {
            if let Some(drawing) = self.drawing() {
                (drawing.given, drawing.gambled) = (fields.clone(), false);
            }
            let result = item(self, index);
            let Some(drawing) = self.drawing() else { break };
            let (shrinking, gambled) = (drawing.shrinking, drawing.gambled);
            match result {
                Ok(()) => return drawing.used_up().map(|()| true),
                Err(error) if !shrinking && (!gambled || index + left == 0) => return Err(error),
                Err(_) => {}
            }
            self.claimed.clear();
            if let Some(sheet) = &mut self.sheet {
                sheet.text.truncate(printed);
                sheet.record.clear();
            }
            if shrinking {
                break;
            }
        }
        self.cut_short = true;
        Ok(false)
    }
}
