//! Turns a Rust submission into a C file that carries its machine code.
//!
//! ```text
//! submission -> compile (against std/) -> elf -> link -> fives, pack -> write
//! ```
//!
//! On the judge, `loader.c` unpacks the code and jumps in.

mod compile;
mod elf;
mod fives;
mod link;
mod pack;
mod refusal;
mod write;

use crate::Error;
use compile::Build;

/// The longest source, in bytes, that HUSTOJ stores.
const SIZE_LIMIT: usize = 65_535;

/// Translates `bundle`, a single-file Rust submission. The opening comment quotes
/// `author_source` if there is room.
///
/// # Errors
/// The program needs more of `std` than a C submission has, the result is too large for a judge,
/// or rustc cannot compile for x86-64 Linux.
pub fn translate(bundle: &str, author_source: &str) -> Result<String, Error> {
    let mut size = 0;
    for build in [Build::Quick, Build::Fast, Build::Small] {
        let archive = compile::static_library(bundle, author_source, build)?;
        let image = link::link(&elf::read_archive(&archive)?, compile::ENTRY)?;
        let program = write::program(image);

        let quoted = write::comment(Some(author_source)) + &program;
        if submitted_size(&quoted) <= SIZE_LIMIT {
            return Ok(quoted);
        }
        let bare = write::comment(None) + &program;
        size = submitted_size(&bare);
        // The build after `Quick` is no slower, and may leave room for the source.
        if size <= SIZE_LIMIT && build != Build::Quick {
            return Ok(bare);
        }
    }
    Err(Error::new(format!(
        "as C this takes {size} bytes even when optimised for size, and judges take at most \
         {SIZE_LIMIT}; large constant tables and parsing or printing floats take the most room"
    )))
}

/// A browser sends each line end as two bytes.
fn submitted_size(text: &str) -> usize {
    text.len() + text.lines().count()
}
