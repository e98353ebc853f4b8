//! The files in testdata, as people save and name them.

use crate::common::*;
use crate::test_workspace::TestWorkspace;
use std::os::unix::fs::symlink;

#[test]
fn test_case_is_independent_of_encoding_and_line_terminators() {
    let workspace = TestWorkspace::new();
    let expected_outputs =
        ["5\r\n4 2\r\n", "5\r4 2\r", "5  \t\n4 2 ", "5\n4 2\n\n \n", "5\r\n4 2\r\n\x1A"];
    for (number, expected_output) in expected_outputs.into_iter().enumerate() {
        workspace.add_test_case(&format!("boj1959-{number}"), "5 3\r\n", expected_output);
    }
    workspace.add_test_case("boj1959-bom", "\u{FEFF}5 3\n", "\u{FEFF}5\n4 2\n");
    workspace.add_test_case("boj1959-utf16", encode_utf16("5 3\r\n"), encode_utf16("5\r\n4 2\r\n"));
    workspace.add_test_case(
        "boj1959-big-endian",
        b"\xFE\xFF\x005\0 \x003",
        b"\xFE\xFF\x005\0\n\x004\0 \x002",
    );
    workspace
        .check_correct_program()
        .assert_exit_code(0)
        .assert_contains("\n9 passed, 0 failed\n")
        .assert_not_contains("note:");

    workspace.add_test_case("boj1959-wrong", "5 3\n", encode_utf16("5\r\n4 3\r\n"));
    workspace
        .check_correct_program()
        .assert_exit_code(1)
        .assert_contains("line 2, column 3: expected 3, got 2");
}

#[test]
fn input_with_a_byte_order_mark_is_converted_to_utf_8() {
    let workspace = TestWorkspace::new();
    workspace.write_bin("boj1959", &read_workspace_file("crates/boj1959/src/main.rs"));
    workspace.add_test_case("boj1959-utf16", encode_utf16("5 3\r\n"), encode_utf16("5\r\n4 2\r\n"));
    let with_ctrl_z = [encode_utf16("5 3\r\n"), b"\x1A".into()].concat();
    workspace.add_test_case("boj1959-utf16-ctrl-z", with_ctrl_z, "5\n4 2\n");

    let dump = r#"use std::io::*;
        fn main() { for byte in stdin().bytes() { print!("{:02X}", byte.unwrap()) } }"#;
    workspace.write_bin("dump", dump);
    workspace.add_test_case("dump-utf16", encode_utf16("é\r\n"), "C3A90D0A");
    workspace.add_test_case("dump-big-endian", b"\xFE\xFF\0\xE9", "C3A9");
    workspace.add_test_case("dump-bom", "\u{FEFF}é", "C3A9");
    workspace.add_test_case("dump-no-bom", b"\xE9\0\r\n\x1A", "E9000D0A1A");
    workspace.check(&[]).assert_exit_code(0).assert_contains("\n14 passed, 0 failed\n");
}

#[test]
fn subdirectories_are_searched_but_not_hidden_files_or_dangling_symlinks() {
    let workspace = TestWorkspace::new();
    workspace.add_test_case("mine/deep/boj1959-1.5", "5 3\n", "5\n4 2\n");
    symlink("..", workspace.path("testdata/mine/up")).unwrap();
    symlink("nowhere", workspace.path("testdata/.#boj1959-sample.in")).unwrap();
    for file in [".DS_Store", ".old/boj1959-a.in", "boj1959-sample.in~"] {
        workspace.write(&format!("testdata/{file}"), "");
    }
    let output = workspace.check_correct_program();
    output
        .assert_exit_code(0)
        .assert_contains("AC   mine/deep/boj1959-1.5 ")
        .assert_contains("\n2 passed, ")
        .assert_not_contains("note:");
}

#[test]
fn file_of_a_bin_needs_its_counterpart() {
    let workspace = TestWorkspace::new();
    let errors = [
        ("boj1959-a.in", "has no matching testdata/boj1959-a.out"),
        ("mine/boj1959-sample.out", "has no matching testdata/mine/boj1959-sample.in"),
        ("boj1959-c.in.txt", "has an unsupported file extension; expected boj1959-NAME.in"),
    ];
    for (file, _) in errors {
        workspace.write(&format!("testdata/{file}"), "");
    }
    let output = workspace.check_correct_program();
    output.assert_exit_code(1).assert_contains("\n1 passed, 3 failed\n");
    for (file, error) in errors {
        output.assert_contains(&format!("FAIL testdata/{file} {error}"));
    }
}

#[test]
fn unmatched_file_gets_a_note_and_fails_only_a_check_of_all_bins() {
    let workspace = TestWorkspace::new();
    workspace.add_test_case("boj1000-1", "1 2\n", "3\n");
    workspace.write("testdata/input1.txt", "");
    let names = "testdata/boj1000-1.in, testdata/boj1000-1.out, testdata/input1.txt\n";
    workspace
        .check_correct_program()
        .assert_exit_code(0)
        .assert_contains(&format!("match no bin name: {names}"));

    let output = workspace.check(&[]);
    output
        .assert_exit_code(1)
        .assert_contains("match no bin name: testdata/input1.txt\n")
        .assert_contains("\n2 passed, 2 failed\n");
    output.assert_contains("FAIL testdata/boj1000-1.in matches no bin name; expected BIN-NAME.in");
}
