//! One invocation of rustc.

use super::catch_all::FORCED_LINTS;
use super::json::{CompilerOutput, SOURCE_NAME};
use crate::{Edition, with_path_context};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// All the environment variables of a process.
pub type Environment = BTreeMap<OsString, OsString>;

/// A compiler and its options.
pub struct Rustc<'a> {
    /// The name or the absolute path of the executable.
    pub program: &'a Path,
    /// The working directory. In the workspace root, rustup selects the same toolchain as for
    /// Cargo.
    pub root: &'a Path,
    /// The flags, including an `--emit`.
    pub flags: &'a [&'a str],
    pub environment: Environment,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CrateType {
    /// An executable, unless the source has a `#![crate_type]` attribute.
    FromSource,
    Library,
}

impl<'a> Rustc<'a> {
    /// Returns the user's rustc, with flags that check the code and generate no executable.
    pub fn for_type_check(root: &'a Path) -> Self {
        let environment = env::vars_os().collect();
        Self { program: "rustc".as_ref(), root, flags: &["--emit=metadata"], environment }
    }

    /// Writes `source` to `out_dir`, and compiles it there.
    pub(super) fn invoke(
        &self,
        source: &str,
        out_dir: &Path,
        edition: Edition,
        crate_type: CrateType,
    ) -> io::Result<CompilerOutput> {
        let source_path = out_dir.join(SOURCE_NAME);
        fs::write(&source_path, source)
            .map_err(|error| with_path_context("write", &source_path, error))?;
        let prefix = source_path.with_file_name("").to_string_lossy().into_owned();
        // With several outputs, rustc ignores `-o`. So it reports the path of each as an artifact.
        let output = self
            .make_command()
            .args(["--edition", &edition.to_string(), "--emit=dep-info", "-Awarnings"])
            .args((crate_type == CrateType::Library).then_some("--crate-type=lib"))
            .args(["--error-format=json", "--json=artifacts"])
            .args(FORCED_LINTS.map(|lint| format!("--force-warn={lint}")))
            .args(["--out-dir", &prefix, "--remap-path-prefix", &format!("{prefix}=")])
            .args(self.flags)
            .arg(source_path)
            .output()
            .map_err(|error| with_path_context("start", self.program, error))?;
        let parsed = CompilerOutput::from_process(&output, &prefix);
        if !matches!(output.status.code(), Some(0 | 1)) {
            let cause = format!("{}\n{}", output.status, parsed.render_errors());
            return Err(with_path_context("run", self.program, cause));
        }
        Ok(parsed)
    }

    /// Returns the program and its version, such as `/usr/bin/rustc 1.63.0`.
    pub(super) fn describe_version(&self) -> io::Result<String> {
        let stdout = self.make_command().arg("--version").output()?.stdout;
        let version_line = String::from_utf8_lossy(&stdout);
        let version = version_line.split_whitespace().nth(1).unwrap_or("of an unknown version");
        Ok(format!("{} {version}", self.program.display()))
    }

    fn make_command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.env_clear().envs(&self.environment).current_dir(self.root);
        command
    }
}
