//! A bundle contains only what its file references.

use crate::bundle_source;
use crate::common::*;

fn bundle_main(body: &str) -> CommandOutput {
    let body = body.replace("ORIENTATION", "Dir::Right, Turn::Clockwise");
    let output = bundle_source(format!("use spiral_core::*;\nfn main() {{\n{body}\n}}\n"));
    output.assert_exit_code(0);
    output
}

/// Each released type with its methods, and the functions.
const PUBLIC: [(&str, &str); 19] = [
    ("Dir", "delta turned_left turned_right"),
    ("Inward", "new len is_empty index_of cell_at heading_at turns_at turns last ring cells"),
    ("InwardCells", ""),
    ("InwardWalk", "with_headings"),
    ("Outward", "new index_of cell_at heading_at turns_at cells runs sum"),
    ("OutwardCells", ""),
    ("OutwardWalk", "with_headings"),
    ("Pos", ""),
    ("Rect", "new of window rings step inward ring outward"),
    ("Run", ""),
    ("Turn", ""),
    ("inward_last", ""),
    ("inward_turns", ""),
    ("outward_index", ""),
    ("fastio::{bad_input, exit_code, run}", ""),
    ("fastio::{Readable, Writable}", ""),
    ("fastio::ShortInput", "read int_in finish"),
    ("fastio::Scanner", "new read read_vec int int_in word bytes parse vec line at_end finish"),
    ("fastio::Writer", "new write_line int padded word line words series"),
];

#[test]
fn each_public_item_bundles_alone() {
    for (path, methods) in PUBLIC {
        for method in methods.split(' ') {
            let output = bundle_source(format!(
                "use spiral_core::{path};\nfn main() {{ stringify!({method}); }}"
            ));
            assert_eq!(output.assert_exit_code(0).stderr, "");
            if !method.is_empty() {
                output.assert_contains(&format!("pub fn {method}"));
            }
        }
    }
}

#[test]
fn formula_alone_is_about_forty_lines() {
    for call in ["inward_turns(5, 3)", "inward_last(5, 3)", "outward_index(5, 3)"] {
        let output = bundle_main(&format!(r#"println!("{{:?}}", {call});"#));
        output.assert_not_contains("struct ").assert_size_at_most(70, 4000);
    }
}

#[test]
fn walk_includes_its_trait_impls_but_no_other_spiral_or_io() {
    let inward = bundle_main("for _ in Rect::new(1, 2).inward(ORIENTATION) {}");
    inward
        .assert_contains("fn nth_back")
        .assert_not_contains("fn index_of")
        .assert_not_contains("struct Outward")
        .assert_not_contains("mod fastio");
    let outward = bundle_main("for _ in Rect::new(1, 2).outward((0, 0), ORIENTATION) {}");
    outward
        .assert_contains("fn size_hint")
        .assert_not_contains("sqrt")
        .assert_not_contains("struct Inward");
}

#[test]
fn identifier_references_nothing_without_its_module_or_type() {
    let body =
        "for run in Outward::new(ORIENTATION).runs(0, 1..4) { let (line, len) = (run, run.len); }";
    bundle_main(body)
        .assert_not_contains("mod fastio")
        .assert_not_contains("pub fn len(")
        .assert_not_contains("pub fn line(");
}

#[test]
fn large_bundle_gets_a_note() {
    bundle_main(&"\n".repeat(50_000))
        .assert_contains("exceeds SPOJ's source limit of 50000 bytes\n");
    bundle_main(&"\n".repeat(49_000)).assert_not_contains("note:");
}
