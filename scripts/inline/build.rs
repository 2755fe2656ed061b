//! Builds gridkit's source into the tool, so that it works outside a checkout.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let library = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../crates/gridkit");
    // Cargo keeps a separate build for each feature set, so `cargo install` never gets the
    // unwatched copy.
    println!("cargo:rerun-if-changed=build.rs");
    let mut names = Vec::new();
    for top in ["Cargo.toml", "src"] {
        if env::var_os("CARGO_FEATURE_NO_WATCH").is_none() {
            println!("cargo:rerun-if-changed={}", library.join(top).display());
        }
        list_files(&library, top, &mut names)?;
    }
    names.sort();

    let mut table = String::from("&[\n");
    for name in names {
        // Not `include_bytes!`, which would make Cargo watch the file after all.
        let bytes = fs::read(library.join(&name))?;
        writeln!(table, "({:?}, b\"{}\"),", format!("gridkit/{name}"), bytes.escape_ascii())?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("built_in.rs"), table + "]")?)
}

fn list_files(root: &Path, name: &str, found: &mut Vec<String>) -> io::Result<()> {
    let path = root.join(name);
    if path.is_file() {
        found.push(name.to_owned());
    } else if path.is_dir() {
        for entry in fs::read_dir(path)? {
            list_files(root, &format!("{name}/{}", entry?.file_name().to_string_lossy()), found)?;
        }
    }
    Ok(())
}
