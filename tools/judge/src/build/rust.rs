//! Bundles and compiles a Rust file, through the cache.

use super::cache::CacheEntry;
use super::environment::EnvironmentPolicy;
use super::tool::read_version;
use crate::error::{Error, Result};
use bundler::workspace::bins;
use bundler::{Bundle, Edition, Rustc, with_path_context};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{env, fs};

/// The debug info of std is 90% of an executable, and 4 MB to copy on each run.
const FLAGS: [&str; 3] = ["-O", "-Cstrip=debuginfo", "--emit=link"];

/// The cache holds one submission for each bin, and this many other programs.
const EXTRA_CACHE_ENTRIES: usize = 16;

/// Bundles `file` with the library of the workspace at `root`, and compiles it to `out_dir/Main`.
/// Returns the bundler's diagnostics.
pub fn compile_bundle(
    root: &Path,
    target_directory: &Path,
    file: &Path,
    out_dir: &Path,
) -> Result<Vec<String>> {
    let bundle = Bundle::from_file(root, file)?;
    let name = env::var_os("JUDGE_RUSTC").unwrap_or_else(|| "rustc".into());
    let program = which::which(&name).map_err(|error| with_path_context("start", &name, error))?;
    // The key includes the compiler's contents, since a wrapper script can change and still report
    // the same version.
    let compiler_key = (&program, read_version(&program, root)?, fs::read(&program).ok());
    let cache_key = (&bundle.text, &bundle.crates, FLAGS, Edition::ALL, compiler_key);
    let cache_entry = CacheEntry::new(target_directory, cache_key);

    let executable = out_dir.join("Main");
    if let Ok(notes) = cache_entry.load(&executable) {
        return Ok(notes);
    }
    let environment = EnvironmentPolicy::Sanitized.make_environment();
    let rustc = Rustc { program: &program, root, flags: &FLAGS, environment };
    let compilation = rustc.compile(&bundle, file, out_dir)?;
    let notes = Vec::from_iter(compilation.diagnostics.iter().map(ToString::to_string));
    let Some(linked_file) = compilation.linked_file.filter(|path| is_executable(path)) else {
        let summary = format!("{} does not compile to an executable", file.display());
        return Err(Error::from_compiler(summary, notes.join("\n")));
    };
    fs::rename(linked_file, &executable)?;
    if !compilation.reads_environment {
        cache_entry.store(
            &executable,
            &notes,
            bins::list_bins(root)?.len() + EXTRA_CACHE_ENTRIES,
        )?;
    }
    Ok(notes)
}

fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
}
