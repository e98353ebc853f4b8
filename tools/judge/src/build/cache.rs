//! A cache of executables, keyed by a hash of all the inputs of their compilation.
//!
//! An entry's file has the serialized notes, the executable, and a checksum of both.

use nanoserde::{DeBin, SerBin};
use std::fs::{self, File, Permissions};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The location of one executable. Modification times decide only which entries are evicted.
pub struct CacheEntry {
    directory: PathBuf,
    file: PathBuf,
}

impl CacheEntry {
    pub fn new(target_directory: &Path, cache_key: impl Hash) -> Self {
        let directory = target_directory.join("spiral-programs");
        Self { file: directory.join(format!("{:016x}", compute_hash(cache_key))), directory }
    }

    /// Copies the executable to `destination`, so that it cannot modify the cache, and returns its
    /// notes. It fails if the entry is missing or its checksum is wrong.
    pub fn load(&self, destination: &Path) -> io::Result<Vec<String>> {
        let contents = fs::read(&self.file)?;
        let (payload, _checksum) = contents
            .split_last_chunk()
            .filter(|(payload, checksum)| compute_hash(payload).to_le_bytes() == **checksum)
            .ok_or(io::ErrorKind::InvalidData)?;
        let mut offset = 0;
        let notes = Vec::de_bin(&mut offset, payload).map_err(io::Error::other)?;
        fs::write(destination, &payload[offset..])?;
        fs::set_permissions(destination, Permissions::from_mode(0o755))?;
        File::open(&self.file)?.set_modified(SystemTime::now())?;
        Ok(notes)
    }

    /// Stores a copy of `executable` with its `notes`, and evicts the least recently used entries
    /// beyond `capacity`.
    pub fn store(&self, executable: &Path, notes: &[String], capacity: usize) -> io::Result<()> {
        let payload = [notes.to_vec().serialize_bin(), fs::read(executable)?].concat();
        let temporary_file = executable.with_extension("copy");
        fs::write(&temporary_file, [&payload[..], &compute_hash(&payload).to_le_bytes()].concat())?;
        fs::create_dir_all(&self.directory)?;
        fs::rename(temporary_file, &self.file)?; // This is atomic for a concurrent run.

        let mut entries: Vec<_> = fs::read_dir(&self.directory)?.flatten().collect();
        entries.sort_by_cached_key(|entry| entry.metadata().and_then(|file| file.modified()).ok());
        for entry in entries.iter().rev().skip(capacity) {
            let _ = fs::remove_file(entry.path()); // A concurrent run may have removed it.
        }
        Ok(())
    }
}

pub(super) fn compute_hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
