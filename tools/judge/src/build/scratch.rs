//! The directory for the temporary files of one run of the judge.

use bundler::with_path_context;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use tempfile::TempDir;

/// A directory that is removed on drop. If the process is killed, the next run removes it.
pub struct ScratchDirectory {
    directory: TempDir,
    /// Marks the directory as in use. The OS releases the lock however the process ends.
    _lock: File,
}

impl ScratchDirectory {
    /// Creates a directory under `target_directory`, and removes any that no process has locked.
    pub fn new(target_directory: &Path) -> io::Result<Self> {
        let parent = target_directory.join("spiral-runs");
        fs::create_dir_all(&parent).map_err(|error| with_path_context("create", &parent, error))?;
        // This excludes other runs, so that none sees the new directory before it is locked.
        let _parent_lock = lock_directory(&parent)?;
        for entry in fs::read_dir(&parent)? {
            let path = entry?.path();
            if File::open(&path).is_ok_and(|directory| directory.try_lock().is_ok()) {
                let _ = fs::remove_dir_all(path); // If this fails, a later run retries.
            }
        }
        let directory = TempDir::new_in(&parent)?;
        Ok(Self { _lock: lock_directory(directory.path())?, directory })
    }

    pub fn path(&self) -> &Path {
        self.directory.path()
    }
}

fn lock_directory(path: &Path) -> io::Result<File> {
    let directory = File::open(path)?;
    directory.lock().map_err(|error| with_path_context("lock", path, error))?;
    Ok(directory)
}
