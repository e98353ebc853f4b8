//! A small temporary workspace that a test can modify.

use crate::common::*;
use crate::{CONTESTANT, JUDGE};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A bin that solves only the sample of 1959, and builds quickly.
pub const SAMPLE_ONLY: &str = r#"fn main() { println!("5\n4 2") }"#;

pub struct TestWorkspace(TempDir);

impl TestWorkspace {
    /// The library, a boj1959 that does not use it, and one case, in a directory whose name has a
    /// space.
    pub fn new() -> Self {
        Self::with_prefix("a workspace")
    }

    pub fn with_prefix(prefix: &str) -> Self {
        let workspace = Self(TempDir::with_prefix(prefix).unwrap());
        workspace.write("Cargo.toml", read_manifest_without_tools());
        workspace.write("Cargo.lock", read_workspace_file("Cargo.lock"));
        workspace.write_bin("boj1959", SAMPLE_ONLY);
        let library = get_workspace_root().join("crates/spiral-core");
        run_command(Command::new("cp").arg("-R").args([library, workspace.path("crates")]))
            .assert_exit_code(0);
        workspace.add_test_case("boj1959-sample", "5 3\n", "5\n4 2\n");
        workspace
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn write_bin(&self, name: &str, source: &str) {
        let mut manifest = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n");
        if source.contains("spiral_core") {
            manifest += "[dependencies]\nspiral-core.workspace = true\n";
        }
        self.write(&format!("crates/{name}/Cargo.toml"), manifest);
        self.write(&format!("crates/{name}/src/main.rs"), source);
    }

    pub fn add_test_case(
        &self,
        name: &str,
        input: impl AsRef<[u8]>,
        expected_output: impl AsRef<[u8]>,
    ) {
        self.write(&format!("testdata/{name}.in"), input);
        self.write(&format!("testdata/{name}.out"), expected_output);
    }

    pub fn make_judge_command(&self) -> Command {
        self.make_judge_command_with_target(&self.path("target"))
    }

    pub fn make_judge_command_with_target(&self, target_directory: &Path) -> Command {
        let mut judge = Command::new(JUDGE);
        judge.arg("--root").arg(self.0.path()).arg("--target").arg(target_directory);
        judge.arg("--script=check.sh").current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        judge
    }

    /// Runs the judge from a shell that has first run `setting`.
    pub fn check_after_shell_command(&self, setting: &str, args: &[&str]) -> CommandOutput {
        let (judge, mut shell) = (self.make_judge_command(), Command::new("bash"));
        shell.args(["-c", &format!(r#"{setting} && exec "$0" "$@""#), JUDGE]);
        run_command(
            shell
                .args(judge.get_args())
                .args(args)
                .current_dir(&self.0)
                .env_remove("CLICOLOR_FORCE"),
        )
    }

    pub fn check(&self, args: &[&str]) -> CommandOutput {
        run_command(self.make_judge_command().args(args))
    }

    pub fn check_correct_program(&self) -> CommandOutput {
        self.check(&["1959", "--verbose", "--", &CONTESTANT, "boj1959", "none"])
    }
}
