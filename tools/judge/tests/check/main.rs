//! The local judge, tested through its command line.
#![cfg(unix)]

mod bins;
mod cache;
mod checker;
mod commands;
#[path = "../../../bundler/tests/bundle/common.rs"]
mod common;
mod containment;
mod doc_examples;
mod environment;
mod golden;
mod java;
mod limits;
mod mistakes;
mod output;
mod platform;
mod problems;
mod sources;
mod stderr;
mod stress;
mod test_workspace;
mod verdicts;

use common::{
    CommandOutput, get_scratch_directory, get_target_directory, get_workspace_root, run_command,
    write_script,
};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

/// The compiled `fixtures/contestant.rs`.
static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let (program, directory) = (
        get_scratch_directory().join("contestant"),
        tempfile::tempdir_in(get_scratch_directory()).unwrap(),
    );
    let source = get_workspace_root().join("tools/judge/tests/fixtures/contestant.rs");
    let mut rustc = Command::new("rustc");
    run_command(
        rustc.args(["-O", "--edition=2021", "--out-dir"]).arg(directory.path()).arg(source),
    )
    .assert_exit_code(0);
    std::fs::rename(directory.path().join("contestant"), &program).unwrap();
    program.to_str().unwrap().into()
});

/// A stub of check.sh, which executes the judge that Cargo built for the tests.
static SCRIPT: LazyLock<PathBuf> = LazyLock::new(|| {
    let (script, options) = (
        get_scratch_directory().join("check.sh"),
        format!("--root {:?} --target {:?}", get_workspace_root(), get_target_directory()),
    );
    write_script(&script, &format!(r#"exec {JUDGE:?} {options} --script "$0" "$@""#));
    script
});

/// Returns the judge, with a working directory other than the root.
fn make_judge_command() -> Command {
    let mut command = Command::new(&*SCRIPT);
    command.current_dir(get_scratch_directory()).env_remove("CLICOLOR_FORCE");
    command
}

/// Runs the judge with the space-separated `options`, on `command` if there is one.
fn check(options: &str, command: &[&str]) -> CommandOutput {
    run_command(make_judge_command().args(options.split_whitespace()).arg("--").args(command))
}

/// Runs the judge with `options` on a source file named `name`.
fn check_source(options: &str, name: &str, source: impl AsRef<[u8]>) -> CommandOutput {
    let (_directory, path) = common::create_temp_file(name, source);
    run_command(make_judge_command().args(options.split_whitespace()).arg(path))
}
