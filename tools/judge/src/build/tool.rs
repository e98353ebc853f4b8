//! Runs a build tool, with no limits.

use super::environment::EnvironmentPolicy;
use bundler::with_path_context;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::{Command, Output};

/// Returns a command for `program` in `directory`, with a sanitized environment.
pub fn make_tool_command(program: impl AsRef<OsStr>, directory: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .env_clear()
        .envs(EnvironmentPolicy::Sanitized.make_environment())
        .current_dir(directory);
    command
}

/// Runs `command` and captures its output. The error names its program.
pub fn run_tool(command: &mut Command) -> io::Result<Output> {
    command.output().map_err(|error| with_path_context("start", command.get_program(), error))
}

/// Returns the output of `-vV` for `program`, which is rustc or Cargo, in the workspace `root`. It
/// fails for a rustup shim with no toolchain installed.
pub fn read_version(program: impl AsRef<OsStr>, root: &Path) -> io::Result<String> {
    let output = run_tool(make_tool_command(&program, root).arg("-vV"))?;
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr);
        return Err(with_path_context("start", program.as_ref(), stderr));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
