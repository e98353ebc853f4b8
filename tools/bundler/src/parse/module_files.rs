//! Finds the files that a `mod NAME;` may resolve to.

use super::source::PathAttribute;
use std::path::{Path, PathBuf};

/// The directories that rustc searches for the submodules of one module.
#[derive(Clone, Copy)]
pub struct ModuleDirectories<'a> {
    /// The directory of a plain `mod NAME;`.
    pub submodules: &'a Path,
    /// The directory that a `#[path]` attribute is relative to.
    pub path_attribute_base: &'a Path,
}

pub struct ModuleFileCandidate {
    pub file: PathBuf,
    pub submodule_directory: PathBuf,
    /// rustc selects the first candidate for which this holds.
    pub cfg_predicate: String,
}

/// Returns the candidates for the module `name` in the order that rustc tries them: each of
/// `attributes`, and then the default file. The paths are relative to `root`.
pub fn list_candidates(
    root: &Path,
    name: &str,
    attributes: &[PathAttribute],
    directories: ModuleDirectories,
) -> Vec<ModuleFileCandidate> {
    let mut candidates = Vec::new();
    for PathAttribute { path, cfg_predicates } in attributes {
        let file = directories.path_attribute_base.join(path);
        candidates.push(ModuleFileCandidate {
            submodule_directory: file.with_file_name(""),
            file,
            cfg_predicate: format!("all({})", cfg_predicates.join(", ")),
        });
        if cfg_predicates.is_empty() {
            return candidates;
        }
    }
    let submodule_directory = directories.submodules.join(name);
    let file = find_default_file(root, &submodule_directory);
    candidates.push(ModuleFileCandidate {
        file,
        submodule_directory,
        cfg_predicate: "all()".into(),
    });
    candidates
}

/// Returns the file of the module whose submodules are in `directory`. A `NAME.std.rs` replaces a
/// `NAME.rs` that needs a package, which judges do not offer.
fn find_default_file(root: &Path, directory: &Path) -> PathBuf {
    let preferred = [directory.with_extension("std.rs"), directory.join("mod.rs")];
    let existing = preferred.into_iter().find(|file| root.join(file).is_file());
    existing.unwrap_or_else(|| directory.with_extension("rs"))
}
