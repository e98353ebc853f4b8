//! The verdict covers everything that a program wrote to stdout, in order.

use crate::CONTESTANT;
use crate::common::*;
use crate::sources::{check_sample, is_installed, read_fixture};
use crate::test_workspace::TestWorkspace;

/// Adds the sample of 1913, and so its generated full-size case, whose output has 6.9 MB.
fn add_full_size_case(workspace: TestWorkspace) -> TestWorkspace {
    let [input, expected_output] =
        ["in", "out"].map(|end| read_workspace_file(&format!("testdata/boj1913-sample.{end}")));
    workspace.write_bin("boj1913", "");
    workspace.add_test_case("boj1913-sample", input, expected_output);
    workspace
}

#[test]
fn reopening_dev_stdout_loses_no_output() {
    let workspace = TestWorkspace::new();
    let shell = |code: &str| workspace.check(&["1959", "--", "sh", "-c", code]);
    shell("echo 5 >/dev/stdout; echo 4 2 >/dev/stdout").assert_exit_code(0);
    shell(r"echo debug; printf '5\n4 2\n' >/dev/stdout")
        .assert_exit_code(1)
        .assert_contains("expected 5, got debug");
    if is_installed("node") {
        for (code, verdict) in [
            (r#"fs.writeFileSync(out, "5\n"); fs.writeFileSync(out, "4 2\n");"#, "AC"),
            (r#"console.log("debug"); fs.writeFileSync(out, "5\n4 2\n");"#, "WA"),
            (r#"fs.appendFileSync(out, "5\n"); console.log("4 2");"#, "AC"),
        ] {
            let source = format!(r#"const fs = require("fs"), out = "/dev/stdout"; {code}"#);
            check_sample("mine.js", source).assert_contains(&format!("\n{verdict}   mine.js "));
        }
    }
}

#[test]
fn node_loses_no_output_on_process_exit() {
    if is_installed("node") {
        // A space and a quote in a path must be escaped in NODE_OPTIONS.
        let workspace = add_full_size_case(TestWorkspace::with_prefix(r#"a "workspace""#));
        workspace.write("mine.js", read_fixture("exits_at_once.js"));
        for arguments in
            [&["mine.js"][..], &["--", "node", "mine.js"], &["--", "sh", "-c", "node mine.js"]]
        {
            let args = [&["1913", "--memory-limit=512", "--time-limit=60"], arguments].concat();
            workspace.check(&args).assert_exit_code(0);
        }
    }
}

#[test]
fn node_output_is_complete_after_any_env_option() {
    if is_installed("node") {
        let workspace = add_full_size_case(TestWorkspace::new());
        workspace.write("mine.js", read_fixture("exits_at_once.js"));
        let node = which::which("node").unwrap();
        for options in ["NODE_OPTIONS=--no-warnings", "-u NODE_OPTIONS", "-i", "-C .", "--"] {
            let mut judge = workspace.make_judge_command();
            judge.args(["1913", "--", "env"]).args(options.split(' ')).arg(&node).arg("mine.js");
            run_command(&mut judge).assert_exit_code(0).assert_contains("Limits for Node: ");
        }
    }
}

#[test]
fn node_garbage_does_not_exceed_the_memory_limit() {
    if is_installed("node") {
        let workspace = add_full_size_case(TestWorkspace::new());
        workspace.write("mine.js", read_fixture("concatenates.js"));
        workspace.check(&["1913", "mine.js"]).assert_exit_code(0);
        workspace
            .check(&["1913", "--", "env", "NODE_OPTIONS=", "node", "mine.js"])
            .assert_exit_code(0);
        workspace
            .check(&["1913", "--memory-limit=256", "--", "sh", "-c", "node mine.js"])
            .assert_exit_code(0);
    }
}

#[test]
fn js_file_with_import_runs_without_a_warning() {
    if is_installed("node") {
        let source = r#"import fs from "fs"; fs.writeSync(1, "5\n4 2");"#;
        check_sample("mine.js", source).assert_exit_code(0);
        check_sample("mine.js", source.replace('5', "6"))
            .assert_exit_code(1)
            .assert_not_contains("stderr:");
    }
}

#[test]
fn output_needs_no_disk_space() {
    let workspace = add_full_size_case(TestWorkspace::new());
    workspace
        .check_after_shell_command(
            "export TMPDIR=/no/such",
            &["1913", "--", &CONTESTANT, "boj1913", "none"],
        )
        .assert_exit_code(0);
    workspace.write("mine.rs", &read_rust_blocks("docs/boj1913.md")[0]);
    for _uncached_then_cached in 0..2 {
        workspace
            .check_after_shell_command("ulimit -f 4096", &["1913", "mine.rs"])
            .assert_exit_code(0);
    }
}

#[test]
fn program_can_write_large_files() {
    let (workspace, code) =
        (TestWorkspace::new(), r#"head -c 20000000 /dev/zero >large && "$0" boj1959 none"#);
    workspace.check(&["1959", "--", "sh", "-c", code, &CONTESTANT]).assert_exit_code(0);
    assert_eq!(workspace.path("large").metadata().unwrap().len(), 20_000_000);
}
