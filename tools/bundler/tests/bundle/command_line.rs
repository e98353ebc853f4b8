//! Arguments, exit codes and the ways of calling the script.

use crate::common::*;
use crate::test_workspace::TestWorkspace;
use crate::{get_bundle, make_bundler_command};
use std::fs;
use std::process::Command;

#[test]
fn unknown_name_lists_the_known_names() {
    for args in [
        &["boj1"][..],
        &["no_such_name"],
        &["no.rs"],
        &["."],
        &[""],
        &[],
        &["spiral", "1959"],
        &["1959", "spiral"],
        &["spiral::dir"],
    ] {
        let output = run_command(make_bundler_command().args(args));
        assert_eq!(output.assert_exit_code(2).stdout, "");
        for name in ["spiral", "fastio"].iter().chain(&BINS) {
            output.assert_contains(&format!(" {name}"));
        }
    }
    run_command(make_bundler_command().args(["spiral", "no.rs", "fastio"]))
        .assert_contains("unknown module 'no.rs'");
    assert!(get_bundle("--help").starts_with("usage: bundle.sh FILE.rs\n"));
}

#[test]
fn problem_number_selects_its_bin() {
    assert_eq!(get_bundle("1959"), get_bundle("boj1959"));
}

#[test]
fn bin_on_edition_2024_gets_a_note() {
    let (workspace, _) = create_temp_file("Cargo.toml", "[workspace]\nmembers = [\"crates/mine\"]");
    run_command(Command::new("cargo").args(["new", "crates/mine"]).current_dir(&workspace))
        .assert_exit_code(0);
    let library = "crates/spiral-core";
    std::os::unix::fs::symlink(get_workspace_root().join(library), workspace.path().join(library))
        .unwrap();
    let output =
        run_command(make_bundler_command().arg("--root").arg(workspace.path()).arg("mine"));
    output.assert_exit_code(0).assert_contains("note: choose edition 2024 on the judge\n");
    assert_eq!(run_command(make_bundler_command().arg("boj1959")).assert_exit_code(0).stderr, "");
}

#[test]
fn script_works_through_symlinks_and_removes_its_temporary_files() {
    let (directory, _) = create_temp_file("mine.rs", "fn main() { spiral_core::Dir::Up.delta(); }");
    let temporary = tempfile::tempdir().unwrap();
    let mut script =
        make_linked_script("bundle.sh", directory.path(), env!("CARGO_BIN_EXE_bundler"));
    run_command(script.arg("mine.rs").env("TMPDIR", temporary.path()))
        .assert_exit_code(0)
        .assert_contains("pub fn delta");
    assert!(directory.path().join("built").is_dir());
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    run_command(script.env("BROKEN", "1")).assert_exit_code(1);
}

#[test]
#[cfg(target_os = "linux")]
fn full_disk_is_an_error() {
    let output = run_with_stdout(
        make_bundler_command().arg("spiral"),
        fs::File::create("/dev/full").unwrap(),
    );
    output
        .assert_exit_code(1)
        .assert_contains("error: No space left on device")
        .assert_not_contains("panicked");
}

#[test]
fn script_ignores_cargo_warnings_and_their_setting() {
    let workspace = TestWorkspace::new("", "");
    let manifest = "[workspace]\nmembers = ['crates/*']\nresolver = '2'\n[workspace.lints.rust]
        [profile.tools]\ninherits = 'dev'";
    workspace.write("Cargo.toml", manifest);
    // A stub of the tool. Like the library here, it has no `[lints]`.
    workspace.write_manifest("spiral-bundler", "[[bin]]\nname = 'bundler'\npath = 'main.rs'");
    workspace
        .write("crates/spiral-bundler/main.rs", r#"fn main() { let unused = 1; print!("ok") }"#);
    for script in ["scripts/bundle.sh", "tools/build.sh"] {
        workspace.write(script, "");
        run_command(
            Command::new("cp")
                .arg("-p")
                .args([get_workspace_root().join(script), workspace.path(script)]),
        )
        .assert_exit_code(0);
    }
    let mut script = Command::new(workspace.path("scripts/bundle.sh"));
    script.env_remove("CARGO_TARGET_DIR").env_remove("CARGO_BUILD_WARNINGS");
    assert_eq!(run_command(&mut script).assert_exit_code(0).stderr, "Building the bundler...\n");
    workspace.write(".cargo/config.toml", "build.warnings = 'deny'");
    assert_eq!(run_command(&mut script).assert_exit_code(0).stderr, "");
    assert_eq!(
        run_command(script.env("CARGO_BUILD_WARNINGS", "deny"))
            .assert_exit_code(0)
            .assert_contains("ok")
            .stderr,
        ""
    );
}

#[test]
fn cargo_has_no_warning_for_the_built_in_manifests() {
    let mut cargo = Command::new("cargo");
    cargo
        .args(["check", "-q", "-p", "boj1959", "--target-dir"])
        .arg(get_scratch_directory().join("crate"));
    let output =
        run_command(cargo.current_dir(get_workspace_root()).env_remove("CARGO_BUILD_WARNINGS"));
    for name in BINS.into_iter().chain(["spiral-core"]) {
        output
            .assert_exit_code(0)
            .assert_not_contains(&format!("crates/{name}/Cargo.toml"))
            .assert_not_contains("--> tools/");
    }
}
