//! The programs of packs, each built once and kept in the user's cache folder.
//!
//! An entry is a build's folder, named after all that went into it. It is built under another name
//! and then renamed, so that a second judge finds it whole or not at all.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use tool::TempDir;

use super::build::{Build, Folder, Role};
use super::language::{NODE, PYPY, PYTHON};
use super::{has_pypy, Built, Language, SourceFile};
use crate::error::{Context, Error, Result};
use crate::problem::{PackFile, Terms};

/// Raise this when the same source would be built differently.
const REVISION: u32 = 1;

pub fn program(file: &PackFile) -> Result<Built> {
    let unknown = || Error::Failed("its language is not one that the judge can run".to_owned());
    let language = Language::by_extension(&file.path).ok_or_else(unknown)?;
    let mut source = SourceFile { path: &file.path, language };
    let tag = file.tag.as_deref().unwrap_or_default();
    if tag == "pypy3" && has_pypy() {
        source = source.on_pypy().unwrap_or(source);
    }
    let read = |path: &PathBuf| fs::read(path).context(format!("cannot read {}", path.display()));
    let text = read(&file.path)?;
    let includes_testlib = String::from_utf8_lossy(&text).contains("testlib.h");
    let testlib = includes_testlib.then(|| read(&file.testlib)).transpose()?;

    let name = key((REVISION, file.path.extension(), tag, &text, &testlib));
    let role = Role::Packed { tag, testlib: testlib.as_deref() };
    let build =
        |folder| Build::within(folder, source, Terms::HELPER, role)?.finish(source.language.build);
    let is_script = [&PYTHON, &PYPY, &NODE].contains(&source.language);
    let mut built = if is_script { build(Folder::temporary()?) } else { cached(&name, build) }?;
    if let Ok(program) = &mut built {
        program.command.args(file.arguments);
    }
    Ok(built)
}

/// The program in the entry called `name`. A cache that cannot be written costs only time.
fn cached(name: &str, build: impl Fn(Folder) -> Result<Built>) -> Result<Built> {
    let Some(parent) = folder().map(|it| it.join("gridkit").join("programs")) else {
        return build(Folder::temporary()?);
    };
    let entry = parent.join(name);
    if entry.is_dir() {
        let built = build(Folder::Built(entry.clone()))?;
        // What cleans caches may take single files.
        if built.as_ref().is_ok_and(|it| Path::new(it.command.get_program()).exists()) {
            return Ok(built);
        }
        _ = fs::remove_dir_all(&entry);
    }
    let draft = fs::create_dir_all(&parent).and_then(|()| TempDir::within(&parent, "draft"));
    let built = build(draft.map_or_else(|_| Folder::temporary(), |it| Ok(Folder::New(it)))?)?;
    let Ok(program) = &built else { return Ok(built) };
    // Renaming also fails if another judge was first.
    if fs::rename(program.folders[0].path(), &entry).is_err() {
        return Ok(built);
    }
    build(Folder::Built(entry))
}

/// Where this system keeps its user's caches.
fn folder() -> Option<PathBuf> {
    let named = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    named("XDG_CACHE_HOME").or_else(|| match env::consts::OS {
        "windows" => named("LOCALAPPDATA"),
        "macos" => Some(named("HOME")?.join("Library/Caches")),
        _ => Some(named("HOME")?.join(".cache")),
    })
}

/// 128 bits of `contents`, and of the system that they are built for.
fn key(contents: impl Hash) -> String {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (salt, env::consts::OS, env::consts::ARCH, &contents).hash(&mut hasher);
        hasher.finish()
    };
    format!("{:016x}{:016x}", half(0), half(1))
}
