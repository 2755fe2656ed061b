//! The folder in which a program is built, and the steps that every language takes in it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tool::{decode, TempDir};

use super::{Built, CompileError, Language, Launcher, Origin, Program, Remark, SourceFile};
use crate::error::{check_interrupt, Context, Error, Result};
use crate::find::Site;
use crate::platform::Exit;
use crate::problem::Terms;
use crate::supervisor::{run_tool, scratch, Limit, Limits};

/// A template or a macro can keep a compiler busy for ever.
pub const TIME_LIMIT: Duration = Duration::from_secs(60);
/// More than any compiler writes for one file.
const ROOM_TO_BUILD: u64 = 16 << 20;

/// What a program is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role<'a> {
    /// It is judged, and so stands alone, as on the site.
    Submission,
    /// A second build of a submission, which stops at undefined behaviour.
    Checked,
    /// The user's generator or reference.
    Helper,
    /// A pack's, with the pack's word for its language and the header that it includes.
    Packed { tag: &'a str, testlib: Option<&'a [u8]> },
}

/// Where a build takes place.
pub enum Folder {
    New(TempDir),
    /// One in which the same build is done already. Nothing is written or compiled there.
    Built(PathBuf),
}

impl Folder {
    pub fn temporary() -> Result<Self> {
        scratch::folder("build").map(Self::New)
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::New(folder) => folder.path(),
            Self::Built(path) => path,
        }
    }
}

/// Why a build went no further.
pub enum Stop {
    /// The program is at fault.
    Refused(String),
    /// Something else is, such as a missing compiler.
    Failed(Error),
}

pub type Step<T> = std::result::Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// One file on its way to being a program.
pub struct Build<'a> {
    /// As the user has named it.
    pub file: &'a Path,
    pub site: Site,
    pub role: Role<'a>,
    pub limits: Limits,
    pub folder: Folder,
    /// How long one run of a compiler may take.
    pub patience: Duration,
    pub origin: Origin,
    pub launcher: Option<Launcher>,
}

impl<'a> Build<'a> {
    pub fn new(source: SourceFile<'a>, terms: Terms, role: Role<'a>) -> Result<Self> {
        Self::within(Folder::temporary()?, source, terms, role)
    }

    pub fn within(
        folder: Folder,
        source: SourceFile<'a>,
        terms: Terms,
        role: Role<'a>,
    ) -> Result<Self> {
        check_interrupt()?;
        let (file, site, limits) = (source.path, terms.site, source.language.limits(terms));
        let (origin, patience) = (Origin::default(), TIME_LIMIT);
        Ok(Self { file, site, role, limits, folder, patience, origin, launcher: None })
    }

    /// Takes the `steps` of a language, which return the command that runs the program.
    pub fn finish(mut self, steps: impl FnOnce(&mut Self) -> Step<Command>) -> Result<Built> {
        let result = steps(&mut self);
        if Language::by_extension(self.file).is_some() {
            self.origin.source = self.source()?;
        }
        let command = match result {
            Ok(command) => command,
            Err(Stop::Refused(messages)) => {
                rule_out_the_machine(self.folder.path())?;
                return Ok(Err(CompileError { messages, source: self.origin.source }));
            }
            Err(Stop::Failed(error)) => return Err(error),
        };
        let Self { limits, origin, launcher, folder, .. } = self;
        let folders = if let Folder::New(folder) = folder { vec![folder] } else { Vec::new() };
        Ok(Ok(Program { command, launcher, limits, origin, folders }))
    }

    /// Notes what the site would object to, where its rules are known.
    pub fn remark(&mut self, remark: Remark) {
        self.origin.remarks.extend((self.site != Site::Other).then_some(remark));
    }

    /// The source, without a byte order mark, and as UTF-8 if it was UTF-16.
    pub fn source(&self) -> Result<Vec<u8>> {
        Ok(decode(&self.bytes()?))
    }

    /// The absolute path of the file, or of a copy if it is UTF-16, which no compiler reads.
    pub fn readable_file(&self) -> Result<PathBuf> {
        match self.bytes()?[..] {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
                self.write(self.file.file_name().unwrap_or_default(), self.source()?)
            }
            _ => self.absolute_file(),
        }
    }

    pub fn absolute_file(&self) -> Result<PathBuf> {
        path::absolute(self.file).context(self.file.display())
    }

    /// The absolute path of the folder that holds the file.
    pub fn home(&self) -> Result<PathBuf> {
        Ok(self.absolute_file()?.parent().map(Path::to_owned).unwrap_or_default())
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        fs::read(self.file).context(format!("cannot read {}", self.file.display()))
    }

    /// Writes a file in the build's folder, and returns its absolute path.
    pub fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) -> Result<PathBuf> {
        let file = self.folder.path().join(name);
        if let Folder::New(_) = self.folder {
            let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
            folder.and_then(|()| fs::write(&file, text)).map_err(scratch::error)?;
        }
        Ok(file)
    }

    /// Runs a compiler in the build's folder. If it fails, it has refused the program.
    pub fn compile(&mut self, compiler: &mut Command) -> Step<()> {
        if let Folder::Built(_) = self.folder {
            return Ok(());
        }
        // MinGW cannot open a path with Hangul, and the usual temporary folder has the user's name
        // in it. This way a killed compiler also leaves no files behind.
        compiler
            .current_dir(self.folder.path())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|it| (it, ".")));
        let outcome = run_tool(compiler, self.patience, |_| {})?;
        let reason = match (outcome.stopped_for, outcome.exit) {
            (None, Exit::Status(0)) => {
                self.origin.warnings = outcome.stderr;
                return Ok(());
            }
            (None, Exit::Status(_)) => return Err(Stop::Refused(outcome.stderr)),
            (None, Exit::Fault(name) | Exit::Crash(name)) => {
                let compiler = compiler.get_program().display();
                return Err(Error::Failed(format!("{compiler} was ended by {name}")).into());
            }
            (Some(Limit::CpuTime | Limit::WallTime), _) => {
                format!("took more than {} s", self.patience.as_secs())
            }
            (Some(Limit::Memory | Limit::Output | Limit::Files), _) => {
                "took too much memory".to_owned()
            }
        };
        Err(Stop::Refused(format!("{}: compiling it {reason}", self.file.display())))
    }

    /// Like [`Self::compile`], for a compiler that was given the source as `copy`. Its messages
    /// name the user's file instead.
    pub fn compile_copy(&mut self, compiler: &mut Command, copy: &str) -> Step<()> {
        self.compile(compiler).map_err(|stop| match stop {
            Stop::Refused(messages) => {
                let file = self.file.display();
                Stop::Refused(messages.replace(&format!("{copy}:"), &format!("{file}:")))
            }
            failure => failure,
        })
    }

    /// The arguments that tell a compiler where to put the executable.
    pub fn output_option() -> [String; 2] {
        ["-o".to_owned(), format!("main{EXE_SUFFIX}")]
    }

    /// The command that starts that executable.
    pub fn executable(&self) -> Command {
        let [_, name] = Self::output_option();
        Command::new(self.folder.path().join(name))
    }
}

/// Fails if a compiler that worked in `folder` may have been stopped by Ctrl-C or by a full disk.
pub fn rule_out_the_machine(folder: &Path) -> Result<()> {
    check_interrupt()?;
    scratch::check_room(&folder.join("room"), ROOM_TO_BUILD)
}
