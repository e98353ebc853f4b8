//! A bin is compiled on its own edition first, and a loose file on 2021.

use crate::common::*;
use crate::test_workspace::TestWorkspace;

const LET_CHAIN: &str = "fn main() { if let Some(n) = Some(spiral_core::go()) && n > 0 {} }";

/// Bundles `source` as a bin on `edition`, with a `library` on edition 2021.
fn bundle_bin(edition: &str, library: &str, source: &str) -> CommandOutput {
    let workspace = TestWorkspace::new(library, "");
    workspace.write_manifest("mine", &format!("edition = '{edition}'"));
    workspace.write("crates/mine/src/main.rs", source);
    workspace.bundle("mine")
}

#[test]
fn bin_is_compiled_on_its_own_edition_with_one_note() {
    for edition in ["2015", "2018", "2024"] {
        let output = bundle_bin(edition, "pub fn go() {}", "fn main() { spiral_core::go() }");
        let note = format!(
            "note: choose edition {edition} on the judge; spiral-core is edition 2021, and may \
             behave differently on {edition}\n"
        );
        assert_eq!(output.assert_exit_code(0).stderr, note);
    }
    assert_eq!(bundle_bin("2021", "", "fn main() {}").assert_exit_code(0).stderr, "");
}

#[test]
fn bin_falls_back_to_another_edition() {
    let output = bundle_bin("2024", "pub fn gen() {}", "fn main() { spiral_core::r#gen() }");
    let note = "note: choose edition 2021 on the judge; mine is edition 2024, and may behave \
        differently on 2021\n";
    assert_eq!(output.assert_exit_code(0).stderr, note);
}

#[test]
fn errors_of_the_bins_own_edition_are_reported() {
    let library = "\nfn gen() -> u8 { 1 }\npub fn go() -> u8 { gen() + gen() }";
    let output = bundle_bin("2024", library, LET_CHAIN);
    output.assert_exit_code(1).assert_contains("error: crates/spiral-core/src/lib.rs:2 ");
    output.assert_contains("reserved keyword `gen`").assert_not_contains("let chains");
}

#[test]
fn error_in_a_std_macro_is_located_at_its_invocation() {
    let output =
        bundle_bin("2021", "\npub fn go() -> u8 { vec![1] }", "use spiral_core::go; fn main() {}");
    output.assert_exit_code(1).assert_contains("error: crates/spiral-core/src/lib.rs:2 ");
}
