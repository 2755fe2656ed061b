//! What the files of a pack's problem are for, as their names tell.

use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use judge_data::{read_file, Case, CaseData};

use super::super::{Helper, PackFile, Workshop};
use crate::error::Result;
use crate::find::Packed;

pub const VALIDATOR: &str = "validator.cpp";
pub const CHECKER: &str = "checker.cpp";
/// The arguments of a checker, as testlib takes them.
pub const CHECKER_FILES: [&str; 3] = ["input", "output", "answer"];

/// A program, with the name of its file.
pub type Named = (String, Box<dyn Helper>);

pub struct Files {
    packed: Packed,
    workshop: Box<dyn Workshop>,
    troubles: Mutex<Vec<String>>,
}

impl Files {
    pub fn new(packed: Packed, workshop: Box<dyn Workshop>) -> Self {
        let files = Self { packed, workshop, troubles: Mutex::default() };
        if let Some(fault) = &files.packed.metadata.fault {
            files.leave_out("a part of metadata.yaml", fault);
        }
        files
    }

    /// The programs whose names start with `role`, in order.
    pub fn named(&self, role: &str) -> Vec<&str> {
        let names = self.packed.files.iter().map(String::as_str);
        names.filter(|name| name.starts_with(role) && !is_data(name)).collect()
    }

    pub fn has_checker(&self) -> bool {
        self.packed.metadata.needs_checker || !self.named(CHECKER).is_empty()
    }

    /// The samples, the other fixed inputs, and then a stand-in for each single generator. Where
    /// there is no fixed input, the other generators have one too.
    pub fn cases(&self) -> Vec<Case> {
        let mut inputs = Vec::from_iter(self.packed.files.iter().filter(|name| is_input(name)));
        inputs.sort_by_key(|name| !name.starts_with("sample"));
        let seeded = if inputs.is_empty() { self.named("generator") } else { Vec::new() };
        let seeded = seeded.into_iter().map(|file| self.case(file, None, None));
        let fixed = inputs.into_iter().map(|file| {
            let name = file.replacen(".in", "", 1);
            let answer = file.replacen(".in", ".out", 1);
            self.case(
                name.trim_end_matches(".txt"),
                Some(file),
                Some(&answer).filter(|it| *it != file),
            )
        });
        let single = self.named("singlegen").into_iter();
        let single = single.map(|file| self.case(file, None, Some(&format!("{file}.out"))));
        let empty = self.packed.metadata.has_no_input.then(|| self.case("no-input", None, None));
        fixed.chain(seeded).chain(single).chain(empty).collect()
    }

    fn case(&self, name: &str, input: Option<&String>, answer: Option<&String>) -> Case {
        let path = |file: Option<&String>| {
            file.filter(|file| self.packed.files.contains(file))
                .map(|it| self.packed.folder.join(it))
        };
        let (input, answer) = (path(input), path(answer));
        Case::new(name.to_owned(), input.clone(), move || {
            let input = input.as_deref().map(read_file).transpose()?.unwrap_or_default();
            Ok(CaseData { input, expected: answer.as_deref().map(read_file).transpose()? })
        })
    }

    /// Whether `case` is the pack's, and not the user's.
    pub fn holds(&self, case: &Case) -> bool {
        case.path().is_none_or(|path| path.starts_with(&self.packed.folder))
    }

    pub fn is_sample(&self, case: &Case) -> bool {
        self.holds(case) && case.name().starts_with("sample")
    }

    /// The samples that have an answer, with their names.
    pub fn samples(&self) -> impl Iterator<Item = (String, CaseData)> + '_ {
        let samples = self.cases().into_iter().filter(|case| self.is_sample(case));
        let loaded = samples.filter_map(|case| Some((case.name().to_owned(), case.load().ok()?)));
        loaded.filter(|(_, data)| data.expected.is_some())
    }

    /// Whether `case` stands for what the program of its name, which has `role`, prints.
    pub fn is_printed_by(&self, role: &str, case: &Case) -> bool {
        self.holds(case) && self.named(role).contains(&case.name())
    }

    /// The program of each of `names`. One that cannot be built is left out.
    pub fn build(&self, names: &[&str]) -> Result<Vec<Option<Named>>> {
        let file = |name: &&str| PackFile {
            path: self.packed.folder.join(name),
            tag: self.packed.metadata.codes.get(*name).cloned(),
            arguments: if *name == CHECKER { &CHECKER_FILES } else { &[] },
            testlib: self.packed.testlib(),
        };
        let built = self.workshop.build(&Vec::from_iter(names.iter().map(file)))?;
        let named = names.iter().zip(built).map(|(name, program)| {
            let program = program.inspect_err(|reason| self.leave_out(name, reason)).ok()?;
            Some((name.to_string(), program))
        });
        Ok(named.collect())
    }

    /// Notes that `piece` is not used.
    pub fn leave_out(&self, piece: &str, reason: &str) {
        self.note(&format!("{piece} is left out: {reason:.300}"));
    }

    pub fn note(&self, trouble: &str) {
        let trouble = format!("{} in the pack: {trouble}", self.packed.id);
        let mut troubles = self.lock();
        if !troubles.contains(&trouble) {
            troubles.push(trouble);
        }
    }

    pub fn troubles(&self) -> Vec<String> {
        mem::take(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, Vec<String>> {
        self.troubles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_data(name: &str) -> bool {
    name.contains(".in") || name.contains(".out")
}

fn is_input(name: &str) -> bool {
    name.contains(".in") || name.starts_with("testcase") && !name.contains(".out")
}
