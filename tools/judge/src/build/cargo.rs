//! Builds a bin with Cargo.

use super::cache::compute_hash;
use super::tool::{make_tool_command, read_version, run_tool};
use crate::error::{Error, Result};
use std::path::{Path, PathBuf};

/// Builds `bin` of the workspace at `root` for this machine, in release mode, under
/// `target_directory`. Returns the path of the executable.
pub fn build_bin(root: &Path, target_directory: &Path, bin: &str) -> Result<PathBuf> {
    let version = read_version("rustc", root)?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
    // Cargo checks freshness by modification time, so two workspaces that shared a directory could
    // get each other's bins.
    let directory = target_directory.join(format!("spiral-bins/{:016x}", compute_hash(root)));

    // These options and variables override the user's Cargo configuration.
    let mut command = make_tool_command("cargo", root);
    command
        .args(["build", "--quiet", "--color=never", "--release", "-p", bin, "--bin", bin])
        .args(["--target", host, "--target-dir"])
        .arg(&directory)
        // This is a template, in which a `{` in the path of `root` would be an error.
        .env("CARGO_BUILD_BUILD_DIR", directory.strip_prefix(root).unwrap_or(&directory))
        .env("CARGO_BUILD_WARNINGS", "allow");
    let output = run_tool(&mut command)?;
    if !output.status.success() {
        read_version("cargo", root)?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let errors = stderr.split_inclusive('\n').skip_while(|line| !line.starts_with("error"));
        return Err(Error::from_compiler(
            format!("{bin} does not build:"),
            String::from_iter(errors),
        ));
    }
    Ok(directory.join(host).join("release").join(bin))
}
