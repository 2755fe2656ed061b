//! Scratch folders.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs, io, path, process};

/// The folders that have not been dropped.
fn alive() -> MutexGuard<'static, Vec<PathBuf>> {
    static ALIVE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    ALIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A new, empty folder that is removed when this value is dropped.
#[derive(Debug)]
pub struct TempDir(PathBuf);

impl TempDir {
    /// Creates a folder in the system's place for temporary files, with `label` in its name.
    ///
    /// # Errors
    /// The folder cannot be created.
    pub fn new(label: &str) -> io::Result<Self> {
        Self::within(&env::temp_dir(), label)
    }

    /// Like [`Self::new`], in the folder `parent`.
    ///
    /// # Errors
    /// The folder cannot be created.
    pub fn within(parent: &Path, label: &str) -> io::Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let (parent, mut alive) = (path::absolute(parent)?, alive());
        loop {
            let count = COUNT.fetch_add(1, Ordering::Relaxed);
            let path = parent.join(format!("gridkit-{label}-{}-{count}", process::id()));
            match fs::create_dir(&path) {
                Ok(()) => {
                    alive.push(path.clone());
                    return Ok(Self(path));
                }
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => {
                    let message = format!("cannot create {}: {error}", path.display());
                    return Err(io::Error::new(error.kind(), message));
                }
            }
        }
    }

    /// The folder's absolute path.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Removes every folder, whichever thread owns it, and ends the process with `status`.
    pub fn remove_all_and_exit(status: i32) -> ! {
        // The lock is never released, so no other thread makes a new one.
        let alive = alive();
        for folder in alive.iter() {
            // Another thread may still be adding a file.
            let _ = (0..10).find(|_| fs::remove_dir_all(folder).is_ok() || !folder.exists());
        }
        process::exit(status)
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        // A leftover in the temporary folder is not worth failing for.
        let _ = fs::remove_dir_all(&self.0);
        alive().retain(|folder| *folder != self.0);
    }
}
