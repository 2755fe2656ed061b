//! Builds the problems' folders into the library, so that an installed judge works anywhere.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo keeps a separate build for each feature set, so `cargo install` never gets the
    // unwatched copy.
    let watched = if env::var_os("CARGO_FEATURE_NO_WATCH").is_some() { "build.rs" } else { "." };
    println!("cargo:rerun-if-changed={watched}");

    let (mut table, mut models) = (String::from("&[\n"), String::new());
    for (problem, folder) in entries(Path::new("."))? {
        if !folder.join("problem.toml").is_file() {
            continue;
        }
        table += &format!("({problem:?}, &[\n");
        for (name, file) in files(&folder)? {
            // Not `include_bytes!`, which would make Cargo watch the file after all.
            table += &format!("({name:?}, b\"{}\"),\n", fs::read(file)?.escape_ascii());
        }
        table += "]),\n";
        if folder.join("model.rs").is_file() {
            models += &format!("check_model!({problem});\n");
        }
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    // For the tests, which so find a model that the registry lacks.
    fs::write(out_dir.join("models.rs"), models)?;
    fs::write(out_dir.join("built_in.rs"), table + "]\n")
}

/// The files in `folder` and below, named by their paths from it. A model is compiled, not read.
fn files(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for (name, path) in entries(folder)? {
        if path.is_dir() && name != "__pycache__" {
            let inner = files(&path)?.into_iter();
            found.extend(inner.map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else if path.is_file() && !name.ends_with(".rs") {
            found.push((name, path));
        }
    }
    Ok(found)
}

/// The names and paths in `folder`, sorted, without hidden ones.
fn entries(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        entries.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
    }
    entries.retain(|(name, _)| !name.starts_with('.'));
    entries.sort();
    Ok(entries)
}
