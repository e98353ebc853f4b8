//! The workspace's bins, and a user's own.

use crate::check;
use crate::common::*;
use crate::test_workspace::{SAMPLE_ONLY, TestWorkspace};
use std::process::Command;

#[test]
fn builtin_bins_pass_the_golden_files_and_the_stress_test() {
    // The judge holds outputs of 7 MB, which must not count towards a program's memory.
    let output = check("--stress 20 --seed 1 --memory-limit 5", &[]);
    output
        .assert_exit_code(0)
        .assert_contains("\nSeed: 1\n")
        .assert_contains(" passed, 0 failed\n")
        .assert_not_contains("note: boj19");
    for bin in BINS {
        output
            .assert_contains(&format!("\nAC   {bin}, Cargo bin "))
            .assert_contains(&format!("\nAC   {bin}, submission "));
    }
    assert!(output.stdout.lines().filter(|line| line.contains("boj1")).count() <= 12);
}

#[test]
fn builtin_bin_must_print_the_normalized_or_the_raw_expected_output() {
    let workspace = TestWorkspace::new();
    let echo =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    workspace.write_bin("boj1022", echo);
    workspace.add_test_case("boj1022-as-saved", "1  \r\n2", "1  \r\n2");
    workspace.add_test_case("boj1022-clean", "1\n2\n", "1  \r\n2");
    workspace.add_test_case("boj1022-not-text", CP949, CP949);
    workspace.add_test_case(
        "boj1022-not-text-clean",
        [CP949, b"\n"].concat(),
        [CP949, b"\r\n"].concat(),
    );
    let output = workspace.check(&["boj1022"]);
    output.assert_exit_code(0).assert_contains("\n8 passed, 0 failed\n");
    assert_eq!(
        output.stderr.matches("boj1022-not-text.out has bytes that are not UTF-8").count(),
        1
    );

    workspace.add_test_case("boj1022-space", "1 \n", "1\n");
    workspace.add_test_case("boj1022-newline", "1", "1\r\n");
    let output = workspace.check(&["boj1022", "--verbose"]);
    output
        .assert_exit_code(1)
        .assert_contains("\nboj1022, submission\nPE   boj1022-newline ")
        .assert_contains("\nAC   boj1022-as-saved ")
        .assert_contains("\n8 passed, 4 failed\n");
    output.assert_contains("line 1, column 2: expected a newline, got a space");
    output.assert_contains("line 1, column 2: expected a newline, got the end of the output");
}

#[test]
fn user_bin_is_compared_leniently() {
    let workspace = TestWorkspace::new();
    workspace.add_test_case("mine-sample", "", "1 2 3\n");
    for (text, verdict) in [("1 2 3 ", "AC"), ("1 2 3  ", "PE")] {
        workspace.write_bin("mine", &format!("fn main() {{ print!({text:?}) }}"));
        let as_bin = workspace.check(&["mine"]);
        as_bin.assert_contains(&format!("\n{verdict}   mine, Cargo bin "));
        as_bin.assert_contains(&format!("\n{verdict}   mine, submission "));
        workspace
            .check(&["mine", "crates/mine/src/main.rs"])
            .assert_contains(&format!("\n{verdict}   main.rs "));
    }
}

#[test]
fn passing_report_of_three_bins_has_eight_lines() {
    let workspace = TestWorkspace::new();
    for (bin, sample) in BINS.into_iter().zip(["sample", "sample", "sample-1"]) {
        let [input, expected_output] =
            ["in", "out"].map(|end| read_workspace_file(&format!("testdata/{bin}-{sample}.{end}")));
        workspace.write_bin(bin, &read_workspace_file(&format!("crates/{bin}/src/main.rs")));
        workspace.add_test_case(&format!("{bin}-sample"), input, expected_output);
    }
    let output = workspace.check(&[]);
    assert_eq!(
        (output.assert_exit_code(0).stdout.lines().count(), &*output.stderr),
        (8, ""),
        "\n{}",
        output.stdout
    );
    // Each program gets its sample, and both of 1913 get the full size.
    output.assert_contains("\n8 passed, 0 failed\n");
}

#[test]
fn expected_output_with_invalid_utf_8_is_normalized() {
    let workspace = TestWorkspace::new();
    workspace.write_bin("echo", "fn main() {}");
    let clean = [CP949, b"\n"].concat();
    workspace.add_test_case("echo-ctrl-z", &clean, [CP949, b"\r\n\x1A"].concat());
    workspace.add_test_case("echo-cr", clean.repeat(2), [CP949, b"\r"].concat().repeat(2));
    workspace.add_test_case("echo-mark", &clean, ["\u{FEFF}".as_bytes(), &clean].concat());
    workspace
        .check(&["echo", "--", "cat"])
        .assert_exit_code(0)
        .assert_contains("\n3 passed, 0 failed\n");
}

#[test]
fn crash_and_timeout_are_failures() {
    let workspace = TestWorkspace::new();
    for (main, limit, message) in [
        ("panic!(\"oops\")", "60", "exit status: 101"),
        ("loop { std::thread::park() }", "0.03", "TLE boj1959-sample"),
    ] {
        workspace.write_bin("boj1959", &format!("fn main() {{ {main} }}"));
        let output = workspace.check(&["--time-limit", limit]);
        output
            .assert_exit_code(1)
            .assert_contains(message)
            .assert_contains("\n0 passed, 2 failed\n");
    }
}

#[test]
fn compile_error_is_printed_once_and_truncated() {
    let workspace = TestWorkspace::new();
    workspace.write_bin("boj1959", &format!("fn main() {{\noops;\n{}}}", "typo;\n".repeat(20)));
    let output = workspace.check(&[]);
    output
        .assert_exit_code(1)
        .assert_contains("FAIL boj1959 does not build")
        .assert_contains("--verbose")
        .assert_contains("\n0 passed, 2 failed\n");
    assert_eq!(output.stdout.matches("cannot find value `oops`").count(), 1);
    output.assert_size_at_most(45, 5000);
    workspace.check(&["--verbose"]).assert_exit_code(1).assert_contains("main.rs:22:");

    for bin in ["boj1959", "other"] {
        workspace.write_bin(bin, "fn main() { spiral_core::inward_turns(5, 3); }");
    }
    workspace.add_test_case("other", "", "");
    workspace.write("crates/spiral-core/src/spiral/formulas.rs", "fn broken( {}");
    let output = workspace.check(&[]);
    output
        .assert_exit_code(1)
        .assert_contains("with the same errors as above")
        .assert_contains("\n0 passed, 4 failed\n");
    assert_eq!(output.stdout.matches("formulas.rs:1:").count(), 1);
}

#[test]
fn bin_is_built_for_the_host_despite_cargo_configuration() {
    let workspace = TestWorkspace::new();
    run_command(workspace.make_judge_command().env("CARGO_BUILD_TARGET", "wasm32-unknown-unknown"))
        .assert_exit_code(0);
    workspace.write(".cargo/config.toml", "build.target = \"wasm32-unknown-unknown\"");
    workspace.write_bin("boj1959", "fn main() {}");
    workspace.check(&[]).assert_exit_code(1).assert_contains("\nWA   boj1959, Cargo bin ");
}

#[test]
fn bin_created_as_documented_is_checked() {
    let workspace = TestWorkspace::new();
    let page = read_workspace_file("docs/submitting.md");
    let steps = page.split("```sh\n").find(|block| block.starts_with("cargo new")).unwrap();
    // The name starts with another bin's, so the longer prefix must win.
    let steps = steps.split("```").next().unwrap().replace("boj1952", "boj1959-turns");
    run_command(Command::new("sh").args(["-ec", &steps]).current_dir(workspace.path("")))
        .assert_exit_code(0);
    let main = read_rust_blocks("docs/submitting.md").pop().unwrap();
    workspace.write("crates/boj1959-turns/src/main.rs", main);
    let output = workspace.check(&["boj1959-turns", "--stress", "5"]);
    output
        .assert_exit_code(0)
        .assert_contains("no reference solution for boj1959-turns")
        .assert_contains("\n2 passed, 0 failed\n");
    output.assert_not_contains("note:").assert_not_contains("Seed");
    assert_eq!(output.stdout.matches("No stress test").count(), 1, "{}", output.stdout);
}

#[test]
fn new_library_module_works_in_a_bin_and_its_submission() {
    let workspace = TestWorkspace::new();
    let module = "use crate::*;
        pub trait Added { fn added_turns(self) -> i64; }
        impl Added for Pos { fn added_turns(self) -> i64 { inward_turns(self.0, self.1) } }";
    workspace.write("crates/spiral-core/src/added_by_a_test.rs", module);
    let library = read_workspace_file("crates/spiral-core/src/lib.rs")
        + "mod added_by_a_test;\npub use self::added_by_a_test::*;\n";
    workspace.write("crates/spiral-core/src/lib.rs", library);
    let main = r#"use spiral_core::*; fn main() { println!("{}\n4 2", (5, 3).added_turns()) }"#;
    workspace.write_bin("boj1959", main);
    workspace.check(&[]).assert_exit_code(0).assert_contains("\n2 passed, 0 failed\n");
}

#[test]
fn bin_can_be_unsafe_have_a_tools_name_and_use_cargos_default_edition() {
    let workspace = TestWorkspace::new();
    run_command(
        Command::new("cargo").args(["new", "crates/bench"]).current_dir(workspace.path("")),
    )
    .assert_exit_code(0);
    workspace.write("crates/bench/src/main.rs", SAMPLE_ONLY.replace("{", "{ unsafe {} "));
    workspace.check(&["bench"]).assert_exit_code(1).assert_contains("FAIL bench has no test cases");
    workspace.add_test_case("bench", "", "5\n4 2\n");
    let output = workspace.check(&["bench"]);
    output
        .assert_exit_code(0)
        .assert_contains("note: choose edition 2024 on the judge")
        .assert_contains("\n2 passed, 0 failed\n");
}

#[test]
fn submission_has_the_edition_of_its_bin() {
    // Before edition 2024, the borrow lasts through the `else` branch.
    let source = r#"fn main() {
        let cache = std::cell::RefCell::new(std::collections::HashMap::new());
        if let Some(_) = cache.borrow().get(&1) {} else { cache.borrow_mut().insert(1, 5); }
        println!("{}\n4 2", cache.borrow()[&1]);
    }"#;
    let workspace = TestWorkspace::new();
    workspace.write_bin("boj1959", source);
    workspace.check(&[]).assert_exit_code(1).assert_contains("\nRE   boj1959, submission ");
    workspace.write("crates/boj1959/Cargo.toml", "[package]\nname = 'boj1959'\nedition = '2024'");
    let output = run_command(workspace.make_judge_command().env_remove("JUDGE_RUSTC"));
    assert_eq!(output.assert_exit_code(0).stderr, "note: choose edition 2024 on the judge\n");
}

#[test]
fn compile_error_names_the_compiler_and_its_version() {
    let workspace = TestWorkspace::new();
    workspace.write_bin("boj1959", "fn main() { #[cfg(old)] Some(1).missing_method(); }");
    workspace.write("crates/boj1959/Cargo.toml", "[package]\nname = 'boj1959'\nedition = '2024'");
    let old_rustc = r#"[ "$1" != --version ] || exec echo rustc 1.63.0
        [ "$2" != 2024 ] || { echo 'error: the crate requires edition 2024' >&2; exit 1; }
        exec rustc --cfg old "$@""#;
    write_script(&workspace.path("old-rustc"), old_rustc);
    let output = run_command(workspace.make_judge_command().env("JUDGE_RUSTC", "./old-rustc"));
    output.assert_exit_code(1).assert_contains("/old-rustc 1.63.0:\n");
    output.assert_contains("no method named `missing_method`");
}
