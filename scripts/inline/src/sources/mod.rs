//! A crate's files into one list of tokens, with its modules and includes in place.

mod cfg;
mod files;
mod includes;
mod macro_modules;
mod manifest;
mod modules;
mod positions;

use std::mem;
use std::path::Path;
use std::rc::Rc;

pub use files::Files;
pub use positions::moved_positions;

use crate::error::{Error, Result};
use crate::tokens::{lex, scopes, Kind, Token, Tokens, Writer};
use cfg::Config;
use files::{BUILT_IN_ROOT, MAX_BYTES};
use includes::include_at;
use manifest::Manifest;
use modules::Folder;

/// The name by which a program knows the library.
pub const LIBRARY: &str = "gridkit";

/// Files that contain each other in a circle reach this.
const MAX_FILE_DEPTH: usize = 32;

/// A program and its library. Each list ends with [`Kind::End`].
pub struct Sources {
    pub program: Vec<Token>,
    /// `None` if the program never names it.
    pub library: Option<Vec<Token>>,
    /// The judges' edition, unless the program's manifest asks for a later one.
    pub edition: &'static str,
}

impl Sources {
    pub fn load(program_root: &Path, library_root: Option<&Path>) -> Result<Self> {
        let manifest = Manifest::of(Files::Disk, program_root)?;
        let stem = program_root.file_stem().unwrap_or_default().to_string_lossy();
        let name = manifest.package("name").unwrap_or(&stem);
        let edition = if manifest.package("edition") == Some("2024") { "2024" } else { "2021" };
        let features = manifest.features(&Manifest::default());
        let mut loader =
            Loader::new(Files::Disk, &manifest, Config { features, drop_advice: false });
        let program = loader.load(program_root)?;
        let program = loader.include_in_macros(&program, &[])?;
        if !program.iter().any(|token| token.name() == Some(LIBRARY)) {
            let program = positions::pin(&program, &[], name, &manifest)?;
            return Ok(Self { program, library: None, edition });
        }

        let (files, root) = match library_root {
            Some(root) => (Files::Disk, root),
            None => (Files::BuiltIn, Path::new(BUILT_IN_ROOT)),
        };
        let own = Manifest::of(files, root)?;
        let features = own.features(&manifest);
        let mut loader = Loader::new(files, &own, Config { features, drop_advice: true });
        let library = loader.load(root)?;
        let library = loader.include_in_macros(&library, &program)?;
        Ok(Self {
            program: positions::pin(&program, &library, name, &manifest)?,
            library: Some(positions::pin(&library, &[], LIBRARY, &own)?),
            edition,
        })
    }
}

/// Reads one crate.
struct Loader<'a> {
    files: Files,
    manifest: &'a Manifest,
    config: Config,
    bytes_read: usize,
    depth: usize,
    /// The macros so far that declare a module whose name they are given.
    module_macros: Vec<String>,
    out: Writer,
}

impl<'a> Loader<'a> {
    fn new(files: Files, manifest: &'a Manifest, config: Config) -> Self {
        let (bytes_read, depth, module_macros, out) = Default::default();
        Self { files, manifest, config, bytes_read, depth, module_macros, out }
    }

    fn load(&mut self, root: &Path) -> Result<Vec<Token>> {
        let text = self.files.text(root).map_err(|error| Error::new(unreadable(root, &error)))?;
        let end = self.expand(root, &text, Folder::beside(root))?;
        self.out.push(end);
        mem::take(&mut self.out).finish()
    }

    /// Writes the file that the code at `cause` asks for, and returns its last token.
    fn splice(&mut self, path: &Path, folder: Folder, cause: &Token) -> Result<Token> {
        let text = self.files.text(path).map_err(|e| cause.place.error(unreadable(path, &e)))?;
        self.count(text.len(), cause)?;
        if self.depth == MAX_FILE_DEPTH {
            let problem = format!("files are nested over {MAX_FILE_DEPTH} deep");
            return Err(cause.place.error(format!("{problem}; does one contain itself?")));
        }
        self.depth += 1;
        let end = self.expand(path, &text, folder);
        self.depth -= 1;
        end
    }

    fn count(&mut self, bytes: usize, cause: &Token) -> Result<()> {
        // Even an empty file costs time, so none is free.
        self.bytes_read += bytes.max(1024);
        if self.bytes_read > MAX_BYTES {
            return Err(cause.place.error(format!("the crate is over {} MB", MAX_BYTES >> 20)));
        }
        Ok(())
    }

    fn expand(&mut self, path: &Path, text: &str, folder: Folder) -> Result<Token> {
        let tokens = self.config.apply(&lex(without_shebang(text), &Rc::from(path))?)?;
        let mut tokens = self.pass_module_bodies(&tokens)?;
        self.walk(&tokens, folder)?;
        Ok(tokens.swap_remove(tokens.len() - 1))
    }

    fn walk(&mut self, tokens: &[Token], folder: Folder) -> Result<()> {
        let scopes = scopes(tokens);
        // The folder of each module that is open, and where the module ends.
        let mut folders = vec![(tokens.len(), folder)];
        let (mut at, mut module_names) = (0, 0..0);
        while tokens[at].kind != Kind::End {
            folders.pop_if(|(end, _)| *end <= at);
            let folder = &folders[folders.len() - 1].1;
            let is_call = tokens.is_macro_call(at) && !scopes[at].in_definition;
            if is_call && self.module_macros.contains(&tokens[at].text) {
                module_names = tokens.inside(at + 2);
            }
            at = if scopes[at].quoted {
                self.out.extend(&tokens[at..=at]);
                at + 1
            } else if let Some(module) = modules::module_at(tokens, at) {
                match module.body {
                    Some(open) => {
                        folders.push((module.range.end, folder.of_inline(tokens, &module)));
                        self.write_header(tokens, &module);
                        open
                    }
                    None => self.module_file(tokens, &module, folder, scopes[at].in_macro())?,
                }
            } else if include_at(tokens, at).is_some() && !scopes[at].in_definition {
                self.include(tokens, at, Some(&tokens[at].place.file))?
            } else if module_names.contains(&at) {
                self.module_argument(&tokens[at], folder)?;
                at + 1
            } else {
                self.out.extend(&tokens[at..=at]);
                at + 1
            };
        }
        Ok(())
    }

    /// Leaves an error for the compiler, which raises it only if the code is used on the judge.
    fn defer_error(&mut self, message: &str, cause: &Token) -> Result<()> {
        self.out.write(&format!("compile_error!{{{message:?}}}"), &cause.place)
    }
}

fn unreadable(path: &Path, error: &std::io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

fn without_shebang(text: &str) -> &str {
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            rest.find('\n').map_or("", |at| &rest[at..])
        }
        _ => text,
    }
}
