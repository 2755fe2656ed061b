//! Builds gridkit's source into the tool, so that it works outside a checkout.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let library = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../crates/gridkit");
    let mut names = Vec::new();
    for top in ["Cargo.toml", "src"] {
        println!("cargo:rerun-if-changed={}", library.join(top).display());
        list_files(&library, top, &mut names)?;
    }
    names.sort();

    let mut table = String::from("&[\n");
    for name in names {
        writeln!(
            table,
            "({:?}, include_bytes!({:?})),",
            format!("gridkit/{name}"),
            library.join(&name)
        )?;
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
