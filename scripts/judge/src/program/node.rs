//! JavaScript, on node.js.

use std::process::Command;

use super::build::{Build, Step};
use super::toolchain::{Tool, INSTALL_IT};

pub fn build(build: &mut Build) -> Step<Command> {
    let node = Tool::find(&["node", "nodejs"], &["--version"], INSTALL_IT)?;
    build.origin.toolchain = Some(node.label("node.js"));
    // A package.json further up could turn the file into a module that has no `require`.
    build.write("package.json", "{}")?;
    let copy = build.write("judged.js", build.source()?)?;
    build.compile_copy(node.command().arg("--check").arg(&copy), &copy.to_string_lossy())?;

    let mut command = node.command();
    let prelude = build.write("like_linux.cjs", include_str!("like_linux.cjs"))?;
    command.args(["--stack-size=65536", "--require"]).args([prelude, copy]);
    // It would make `console.log` paint numbers.
    command.env_remove("FORCE_COLOR");
    Ok(command)
}
