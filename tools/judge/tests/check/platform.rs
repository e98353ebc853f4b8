//! The platform that Node reports. A stub of `node` reports macOS.

use crate::common::*;
use crate::sources::is_installed;
use crate::test_workspace::TestWorkspace;

/// Judges the sample of 1959 with these `args`.
fn check_on_macos(workspace: &TestWorkspace, args: &[&str]) -> CommandOutput {
    workspace
        .write("darwin.cjs", r#"Object.defineProperty(process, "platform", { value: "darwin" });"#);
    // It loads before any script of the judge's, as the real value would.
    let node = r#"NODE_OPTIONS="--require \"${0%/*}/darwin.cjs\" $NODE_OPTIONS" exec node "$@""#;
    let mut judge = workspace.make_judge_command();
    install_stub(&mut judge, &workspace.path(""), "node", node);
    run_command(judge.arg("1959").args(args))
}

#[test]
fn source_file_detects_linux_with_every_api() {
    if !is_installed("node") {
        return;
    }
    let (require, import) = (r#"const fs = require("fs");"#, r#"import fs from "fs";"#);
    for (name, fs, head, verdict) in [
        ("mine.js", require, "const system = process.platform;", "AC"),
        ("mine.cjs", require, r#"const system = require("os").platform();"#, "AC"),
        ("mine.mjs", import, r#"import { platform as system } from "process";"#, "AC"),
        ("mine.mjs", import, r#"import { platform } from "os"; const system = platform();"#, "AC"),
        ("mine.js", require, r#"const system = "never asked";"#, "RE"),
    ] {
        let body = r#"const path = system === "linux" ? "/dev/stdin" : "./input.txt";
            if (fs.readFileSync(path, "utf8") === "5 3\n") console.log("5\n4 2");"#;
        let workspace = TestWorkspace::new();
        workspace.write("input.txt", "5 3\n");
        workspace.write(name, format!("{fs} {head} {body}"));
        check_on_macos(&workspace, &[name]).assert_contains(&format!("\n{verdict}   {name} "));
    }
}

#[test]
fn workers_and_forks_detect_linux_after_chdir() {
    if !is_installed("node") {
        return;
    }
    for start in
        [r#"new threads.Worker(__filename)"#, r#"require("child_process").fork(__filename)"#]
    {
        let source = format!(
            r#"const threads = require("worker_threads");
            if (threads.isMainThread && !process.send) {{ process.chdir(".."); {start}; }}
            else if (process.platform === "linux") console.log("5\n4 2");"#
        );
        let workspace = TestWorkspace::new();
        workspace.write("mine.js", source);
        check_on_macos(&workspace, &["mine.js"]).assert_exit_code(0);
    }
}

#[test]
fn command_detects_the_real_platform() {
    if is_installed("node") {
        let workspace = TestWorkspace::new();
        workspace.write("mine.js", "console.log(process.platform);");
        check_on_macos(&workspace, &["--", "node", "mine.js"])
            .assert_exit_code(1)
            .assert_contains("expected 5, got darwin");
    }
}
