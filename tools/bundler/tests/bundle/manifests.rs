//! What Cargo sets and a judge does not: editions and features.

use crate::common::*;
use crate::test_workspace::{TestWorkspace, assert_go_output_matches};

const USER_SOURCE: &str = "fn main() { spiral_core::go(); }";

/// Bundles the bin `mine`. Its manifest ends in the library's entry, with `options`, followed by
/// `more`.
fn bundle_bin(workspace: &TestWorkspace, options: &str, more: &str) -> CommandOutput {
    let entry = format!("spiral-core = {{ path = '../spiral-core'{options} }}");
    workspace.write_manifest("mine", &format!("edition = '2021'\n[dependencies]\n{entry}\n{more}"));
    workspace.write("crates/mine/src/main.rs", USER_SOURCE);
    workspace.bundle("mine")
}

#[test]
fn library_has_the_edition_of_the_bins_and_forbids_no_lint() {
    let workspace = TestWorkspace::new("", "");
    let library = "pub struct Bare; pub fn gen(v: &[u8]) -> u8 { unsafe { *v.get_unchecked(0) } }";
    workspace.write("crates/spiral-core/src/lib.rs", library);
    workspace.write(
        "crates/spiral-core/Cargo.toml",
        &read_workspace_file("crates/spiral-core/Cargo.toml"),
    );
    workspace.write("Cargo.toml", &read_manifest_without_tools());
    workspace.write("Cargo.lock", &read_workspace_file("Cargo.lock"));
    let mut cargo = std::process::Command::new("cargo");
    cargo.args(["check", "--quiet", "--target-dir=target"]).current_dir(workspace.path(""));
    run_command(cargo.env_remove("CARGO_BUILD_WARNINGS"))
        .assert_exit_code(0)
        .assert_not_contains("src/lib.rs");
}

#[test]
fn keyword_of_edition_2024_is_a_valid_name() {
    assert_go_output_matches("pub fn gen() -> u8 { 5 } pub use gen as go;");
}

#[test]
fn edition_note_names_a_library_on_another_edition() {
    let newer = "fn _wait(_: impl Future) {}";
    let choose = |used: &str| format!("note: choose edition {used} on the judge");
    let differs = |own: &str, used: &str| {
        let risk = format!("spiral-core is edition {own}, and may behave differently on {used}");
        format!("{}; {risk}\n", choose(used))
    };
    for (edition, user_source, notes) in [
        ("2021", USER_SOURCE.into(), String::new()),
        ("2024", USER_SOURCE.into(), differs("2024", "2021")),
        ("2021", format!("{USER_SOURCE} {newer}"), differs("2021", "2024")),
        ("2024", format!("{USER_SOURCE} {newer}"), choose("2024") + "\n"),
        ("2024", "fn main() {}".into(), String::new()),
    ] {
        let workspace = TestWorkspace::new("pub fn go() {}", &user_source);
        workspace.write_manifest("spiral-core", &format!("edition = '{edition}'"));
        assert_eq!(
            workspace.bundle("mine.rs").assert_exit_code(0).stderr,
            notes,
            "{edition}: {user_source}"
        );
    }
}

#[test]
fn feature_is_rejected_only_if_cargo_enables_it() {
    let defaults = "default = [ # Why.\n 'all']";
    let dev_dependency =
        "[dev-dependencies]\nspiral-core = { path = '../spiral-core', features = ['big'] }";
    let through_dependency = "h = { path = '../h', optional = true }
        [features]\ndefault = ['h/x']\nh = ['dep:h', 'spiral-core/big']";
    for (features, options, more, is_enabled) in [
        ("", "", "", false),
        ("default = ['other']", "", "", false),
        (defaults, "", "", true),
        (defaults, ", default-features = false", "", false),
        ("", ", features = ['big']", "", true),
        ("", ", features = ['all']", "", true),
        ("", "", "[features]\ndefault = ['spiral-core/big']", true),
        ("", "", "[features]\nlocal = ['spiral-core/big']", false),
        ("", "", dev_dependency, false),
        ("", "", &dev_dependency.replace("dev-", "target.'cfg(windows)'."), false),
        ("", "", &dev_dependency.replace("dev-", "target.'cfg(unix)'."), true),
        ("", "", through_dependency, true),
        ("", ", features = ['big']", "[package.metadata]\nbig = 1e18", true),
    ] {
        let workspace =
            TestWorkspace::new("\npub fn go() -> bool { cfg!(feature = \"big\") }", USER_SOURCE);
        let table = format!("[features]\nbig = []\nother = []\nall = ['big']\n{features}");
        workspace.write_manifest("spiral-core", &format!("edition = '2021'\n{table}"));
        workspace.write_manifest("h", "edition = '2021'\n[features]\nx = []");
        workspace.write("crates/h/src/lib.rs", "");
        let output = bundle_bin(&workspace, options, more);
        assert_eq!(
            output.code,
            Some(is_enabled.into()),
            "{features} {options} {more}\n{}",
            output.stderr
        );
        if is_enabled {
            output.assert_contains(
                "error: crates/spiral-core/src/lib.rs:2: Cargo enables this feature",
            );
            output.assert_contains("cargo run --features spiral-core/big");
        }
        // By its path the bin is the same. A loose file gets the default features.
        workspace.bundle("crates/mine/src/main.rs").assert_exit_code(is_enabled.into());
        workspace.bundle("mine.rs").assert_exit_code((features == defaults).into());
    }
}

#[test]
fn feature_is_detected_in_any_position() {
    for (library, code) in [
        (r#"#![cfg_attr(feature = "big", allow(unused))] pub fn go() {}"#, 1),
        (r#"#[cfg(all(unix, feature = r"big"))] pub use std::process::id as go;"#, 1),
        (r#"macro_rules! on { ($f:tt) => { cfg!(feature = $f) } } pub fn go() { on!("big"); }"#, 1),
        (r#"pub fn go() { let feature = "big"; } #[cfg(feature = "big")] pub fn other() {}"#, 0),
    ] {
        let workspace = TestWorkspace::new(library, USER_SOURCE);
        workspace.write_manifest(
            "spiral-core",
            "edition = '2021'\n[features]\ndefault = ['big']\nbig = []",
        );
        let output = workspace.bundle("mine.rs");
        assert_eq!(
            output.assert_exit_code(code).stderr.contains("lib.rs:1: Cargo enables"),
            code == 1,
            "{library}"
        );
    }
}

#[test]
fn feature_of_the_bin_gets_a_note() {
    let workspace = TestWorkspace::new("pub fn go() {}", "");
    let output =
        bundle_bin(&workspace, "", "[features]\ndefault = ['local']\nlocal = []\noff = []");
    assert_eq!(
        output.assert_exit_code(0).stderr,
        "note: mine enables the feature local, and a judge will not\n"
    );
}

#[test]
fn feature_is_detected_through_a_renamed_dependency() {
    let workspace = TestWorkspace::new("pub fn go() -> bool { cfg!(feature = \"fast\") }", "");
    workspace.write_manifest("spiral-core", "edition = '2021'\n[features]\nfast = []");
    let manifest = "edition = '2021'\n[features]\ndefault = ['spiral_core/fast']
        [dependencies]\nspiral_core = { package = 'spiral-core', path = '../spiral-core' }";
    workspace.write_manifest("mine", manifest);
    workspace.write("crates/mine/src/main.rs", USER_SOURCE);
    workspace
        .bundle("mine")
        .assert_exit_code(1)
        .assert_contains("lib.rs:1: Cargo enables this feature");
}

#[test]
fn cargo_failure_is_an_error_only_if_the_file_uses_the_library() {
    for (cargo, error) in [
        ("echo no such table >&2; exit 101", "cargo metadata failed:\nno such table"),
        ("echo '{'", "cannot parse the output of cargo metadata: EOF"),
        ("echo '{}'", "cannot parse the output of cargo metadata: expected an array"),
        (r#"[ $1 != tree ] && cargo "$@""#, "cargo tree failed"),
        (r#"[ $1 = tree ] || cargo "$@""#, "cannot parse the output of cargo tree"),
    ] {
        let workspace = TestWorkspace::new("pub fn go() {} pub mod a {}", USER_SOURCE);
        workspace.write_manifest("spiral-core", "edition = '2021'\n[features]\nlocal = []");
        workspace.write("plain.rs", "fn main() {}");
        let bundle = |name: &str| {
            let mut bundler = workspace.make_bundler_command(name);
            install_stub(&mut bundler, &workspace.path(""), "cargo", cargo);
            run_command(&mut bundler)
        };
        bundle("mine.rs").assert_exit_code(1).assert_contains(error);
        bundle("a").assert_exit_code(1).assert_contains(error);
        assert_eq!(bundle("plain.rs").assert_exit_code(0).stdout, "fn main() {}");
    }
}

#[test]
fn cargo_tree_is_not_run_without_features() {
    let workspace = TestWorkspace::new("pub fn go() {}", USER_SOURCE);
    let mut bundler = workspace.make_bundler_command("mine.rs");
    install_stub(&mut bundler, &workspace.path(""), "cargo", r#"[ $1 != tree ] && cargo "$@""#);
    run_command(&mut bundler).assert_exit_code(0);
}
