//! One input, with its expected output.

use crate::Result;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A named case, stored or generated. Nothing is read or computed until [`Case::load`].
#[derive(Clone)]
pub struct Case {
    name: String,
    path: Option<PathBuf>,
    load: Arc<dyn Fn() -> Result<CaseData> + Send + Sync>,
}

/// The contents of a [`Case`], already passed through [`tool::decode`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseData {
    /// What the program reads.
    pub input: Vec<u8>,
    /// What it must print; `None` for a NAME.in without a NAME.out.
    pub expected: Option<Vec<u8>>,
}

impl From<(String, String)> for CaseData {
    fn from((input, output): (String, String)) -> Self {
        Self { input: input.into_bytes(), expected: Some(output.into_bytes()) }
    }
}

impl Case {
    /// A case whose contents `make` computes on each load.
    pub fn lazy(
        name: impl Into<String>,
        make: impl Fn() -> CaseData + Send + Sync + 'static,
    ) -> Self {
        Self::new(name.into(), None, move || Ok(make()))
    }

    /// A case whose contents `load` reads or computes each time. `path` is its input's file.
    pub fn new(
        name: String,
        path: Option<PathBuf>,
        load: impl Fn() -> Result<CaseData> + Send + Sync + 'static,
    ) -> Self {
        Self { name, path, load: Arc::new(load) }
    }

    /// The same case, with `edit` applied to its contents on each load.
    #[must_use]
    pub fn map(self, edit: impl Fn(CaseData) -> CaseData + Send + Sync + 'static) -> Self {
        let Self { name, path, load } = self;
        Self::new(name, path, move || load().map(&edit))
    }

    /// The NAME of NAME.in.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input file, unless the case is built in or generated.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Named `beyond-...`: outside the official limits, so not for other people's programs.
    pub fn is_beyond(&self) -> bool {
        self.stem().starts_with("beyond-")
    }

    /// Named `hard-...`, `heavy-...` or `beyond-hard-...`: a worst case, worth timing.
    pub fn is_hard(&self) -> bool {
        ["hard-", "heavy-", "beyond-hard-"].iter().any(|mark| self.stem().starts_with(mark))
    }

    /// The name without its subfolder.
    fn stem(&self) -> &str {
        self.name.rsplit_once('/').map_or(&self.name, |(_, stem)| stem)
    }

    /// Reads or generates the contents.
    pub fn load(&self) -> Result<CaseData> {
        (self.load)()
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Case").field(&self.name).finish()
    }
}
