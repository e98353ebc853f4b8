//! The bins of a workspace.

use crate::with_path_context;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Returns the sorted name of every `crates/NAME` under `root` that has a `src/main.rs`.
pub fn list_bins(root: &Path) -> io::Result<Vec<String>> {
    let crates = root.join("crates");
    let mut bins = Vec::new();
    for entry in fs::read_dir(&crates).map_err(|error| with_path_context("read", &crates, error))? {
        bins.push(entry?.file_name().to_string_lossy().into_owned());
    }
    bins.retain(|bin| get_source_path(root, bin).is_file());
    bins.sort();
    Ok(bins)
}

/// Returns the element of `bins` that `name` selects. `1959` also selects `boj1959`.
pub fn find_bin(bins: &[String], name: &str) -> Option<String> {
    [name.to_string(), format!("boj{name}")].into_iter().find(|bin| bins.contains(bin))
}

/// Returns the path of the only source file of `bin`.
pub fn get_source_path(root: &Path, bin: &str) -> PathBuf {
    root.join("crates").join(bin).join("src").join("main.rs")
}
