//! Reading files, from disk or from the copy of gridkit that is built in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The root file of the built-in gridkit.
pub const BUILT_IN_ROOT: &str = "gridkit/src/lib.rs";

/// The most that one crate may hold. It is many times what any judge takes.
pub const MAX_BYTES: usize = 8 << 20;

/// Where files are read from.
#[derive(Debug, Clone, Copy)]
pub enum Files {
    Disk,
    BuiltIn,
}

impl Files {
    pub fn exists(self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_file(),
            Self::BuiltIn => built_in(path).is_some(),
        }
    }

    pub fn bytes(self, path: &Path) -> io::Result<Vec<u8>> {
        if let Self::BuiltIn = self {
            return built_in(path).map(<[u8]>::to_vec).ok_or(io::ErrorKind::NotFound.into());
        }
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_BYTES {
            return Err(io::Error::other(format!("it is over {} MB", MAX_BYTES >> 20)));
        }
        Ok(bytes)
    }

    /// The text of a source file as rustc sees it: without a BOM, and with LF for CRLF.
    pub fn text(self, path: &Path) -> io::Result<String> {
        utf8(&tool::decode(&self.bytes(path)?))
    }
}

fn built_in(path: &Path) -> Option<&'static [u8]> {
    let mut plain = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(component);
        }
    }
    BUILT_IN.iter().find(|(name, _)| Path::new(name) == plain).map(|&(_, bytes)| bytes)
}

pub fn utf8(bytes: &[u8]) -> io::Result<String> {
    std::str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8; save the file as UTF-8"))
    })
}
