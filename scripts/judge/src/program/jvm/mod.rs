//! Java and Kotlin, which run on the same virtual machine.

mod outline;

use std::process::Command;

use super::build::{Build, Step, Stop};
use super::toolchain::{locate, Tool, INSTALL_IT};
use crate::error::Error;
use crate::site::Site;
use outline::Outline;

/// What the virtual machine needs beside its heap.
const OVERHEAD_MB: u64 = 64;
/// The virtual machine refuses a larger stack.
const MAX_STACK_MB: u64 = 1024;

const FLAGS: &[&str] = &[
    "-XX:+UseSerialGC", // Parallel collectors would run up the CPU time.
    "-XX:NewRatio=5",   // One array may fill five sixths of the heap.
    "-XX:-UsePerfData", // A killed machine would leave a file behind.
    "-XX:+IgnoreUnrecognizedVMOptions", // Java 8 lacks the next.
    "-XX:StackReservedPages=0", // They make a stack overflow take gigabytes.
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

/// The file must be named after its public class, whatever the user has called it.
pub fn java(build: &mut Build) -> Step<Command> {
    let javac = Tool::find(&["javac"], &["-version"], "install a JDK, or add it to PATH")?;
    build.origin.toolchain = Some(javac.label("Java"));
    // Comments in a legacy encoding are common, and harmless.
    let text = String::from_utf8_lossy(&build.source()?).into_owned();
    let outline = Outline::of(&text);
    let copy = format!("{}.java", outline.public.unwrap_or("Main"));
    build.write(&copy, &text)?;
    let arguments = ["-encoding", "UTF-8", "-cp", ".", "-d", ".", &copy];
    build.compile_copy(javac.command().args(arguments), &copy)?;
    let main = outline.main.ok_or_else(|| {
        Stop::Refused(format!("{}: expected a class with a `main` method", build.file.display()))
    })?;

    // The first `java` in PATH may be too old for these classes.
    let java = locate(javac.path.with_file_name("java")).unwrap_or("java".into());
    let mut command = machine(build, Command::new(java));
    command.arg("-cp").arg(build.folder.path()).arg(outline.package + main);
    Ok(command)
}

pub fn kotlin(build: &mut Build) -> Step<Command> {
    // Asking it for its version would take seconds.
    let kotlinc = locate("kotlinc")
        .ok_or_else(|| Error::Failed(format!("`kotlinc` was not found; {INSTALL_IT}")))?;
    let java = Tool::find(&["java"], &["-version"], INSTALL_IT)?;
    build.origin.toolchain = Some(java.label("kotlinc, Java"));
    build.write("Main.kt", build.source()?)?;
    let arguments = ["Main.kt", "-nowarn", "-include-runtime", "-d", "main.jar"];
    build.compile_copy(Command::new(kotlinc).args(arguments), "Main.kt")?;

    let mut command = machine(build, java.command());
    command.arg("-jar").arg(build.folder.path().join("main.jar"));
    Ok(command)
}

/// `java` with the options that come before the program.
fn machine(build: &Build, mut java: Command) -> Command {
    let heap_mb = build.limits.memory_mb.saturating_sub(OVERHEAD_MB).max(16);
    let properties: &[&str] = match build.site {
        Site::Boj => &["-DONLINE_JUDGE=1", "-DBOJ=1"],
        _ => &["-DONLINE_JUDGE=true"],
    };
    java.args(FLAGS).args(properties).args([
        format!("-Xms{}m", heap_mb.min(32)),
        format!("-Xmx{heap_mb}m"),
        format!("-Xss{}m", heap_mb.min(MAX_STACK_MB)),
    ]);
    java
}
