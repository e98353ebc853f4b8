//! Source files, in each language. A test is skipped if its compiler is missing, except in CI.

use crate::common::*;
use crate::test_workspace::{SAMPLE_ONLY, TestWorkspace};
use crate::{check, check_source, make_judge_command};
use std::process::Command;

pub fn read_fixture(name: &str) -> String {
    read_workspace_file(&format!("tools/judge/tests/fixtures/{name}"))
}

/// Whether `program` works here.
pub fn is_installed(program: &str) -> bool {
    let works = which::which(program).is_ok()
        && run_command(Command::new(program).arg("--version")).code == Some(0);
    assert!(works || std::env::var_os("CI").is_none(), "CI must have {program}");
    works
}

/// Judges a source on the sample of 1959 alone, since some languages are slow to start.
pub fn check_sample(name: &str, source: impl AsRef<[u8]>) -> CommandOutput {
    let workspace = TestWorkspace::new();
    workspace.write(&format!("mine/{name}"), source);
    let mut judge = workspace.make_judge_command();
    judge.args(["1959", &format!("mine/{name}")]);
    let output = run_command(judge.envs([("PYTHONUNBUFFERED", "1"), ("FORCE_COLOR", "1")]));
    assert_eq!(workspace.path("mine").read_dir().unwrap().count(), 1);
    output
}

#[test]
fn correct_solution_with_a_cp949_comment_is_accepted_in_each_language() {
    for (compiler, name, comment, limits) in [
        ("gcc", "no_int.c", "//", "C: 2 s of CPU time, 128 MB"),
        ("g++", "modern.cpp", "//", "C++: 2 s of CPU time, 128 MB"),
        ("rustc", "plain.rs", "//", "Rust: 2 s of CPU time, 128 MB"),
        ("javac", "Deep.java", "//", "Java: 5 s of CPU time, 272 MB"),
        ("python3", "buffered.py", "# coding: cp949\n#", "Python: 8 s of CPU time, 288 MB"),
        ("node", "dev_stdin.js", "//", "Node: 8 s of CPU time, 256 MB"),
    ] {
        if is_installed(compiler) {
            let source = if compiler == "rustc" { SAMPLE_ONLY.into() } else { read_fixture(name) };
            let output =
                check_sample(name, [comment.as_bytes(), CP949, b"\n", source.as_bytes()].concat());
            output
                .assert_exit_code(0)
                .assert_contains(&format!("note: mine/{name} has bytes that are not UTF-8"));
            assert!(output.stdout.starts_with(&format!("Limits for {limits}\n")));
        }
    }
}

#[test]
fn source_can_be_utf_16() {
    check_sample("mine.rs", encode_utf16(SAMPLE_ONLY))
        .assert_exit_code(0)
        .assert_not_contains("note:");
    if is_installed("python3") {
        check_sample("mine.py", encode_utf16(&read_fixture("buffered.py")))
            .assert_exit_code(0)
            .assert_not_contains("note:");
    }
}

#[test]
fn name_reserved_by_a_later_standard_is_accepted() {
    let main = r#"int main() { puts("5\n4 2"); return 0; }"#;
    for (compiler, name, head) in [
        ("gcc", "c90.c", "int restrict;"),
        ("g++", "cpp14.cpp", "#include <iterator>\nusing namespace std; int size, *p = &size;"),
        ("g++", "cpp98.cpp", "int constexpr;"),
    ] {
        if is_installed(compiler) {
            check_sample(name, format!("#include <stdio.h>\n{head}\n{main}")).assert_exit_code(0);
        }
    }
}

#[test]
fn old_c_compiles_where_gcc_is_clang() {
    // Like Clang, this stub has errors that -fpermissive does not disable.
    let clang = r#"exec gcc -Werror=implicit-function-declaration -Werror=implicit-int \
        -Werror=int-conversion -Werror=incompatible-pointer-types -Werror=return-type "$@""#;
    // C90 would accept the rest, but not these loops.
    let main = r#"int main() {
        for (int i = 0; i < 1; i++) puts("5");
        for (int i = 0; i < 1; i++) puts("4 2");
    }"#;
    if !is_installed("gcc") {
        return;
    }
    for old_code in [
        "int size(int n) { return abs(n); }",
        "one() { return 1; }",
        "int *nowhere = 1;",
        "int less(int *a, int *b) { return *a - *b; } int (*order)(void *, void *) = less;",
        "int stop() { return; }",
    ] {
        let workspace = TestWorkspace::new();
        workspace.write("mine.c", format!("#include <stdio.h>\n{old_code}\n{main}"));
        let mut judge = workspace.make_judge_command();
        install_stub(&mut judge, &workspace.path(""), "gcc", clang);
        run_command(judge.args(["1959", "mine.c"])).assert_exit_code(0);
    }
}

#[test]
fn newest_standards_are_tried() {
    for (compiler, standard, name, source) in [
        ("gcc", "-std=gnu2x", "new.c", "#include <stdio.h>\nlong n = 2'100'000'000;"),
        (
            "g++",
            "-std=gnu++2b",
            "new.cpp",
            "#include <cstdio>\n#include <string>\nbool b = std::string().contains('a');",
        ),
    ] {
        let source = format!("{source}\nint main() {{ puts(\"5\\n4 2\"); }}");
        let (_directory, path) = create_temp_file(name, &source);
        if is_installed(compiler) {
            let is_supported =
                run_command(Command::new(compiler).args([standard, "-fsyntax-only", &path])).code
                    == Some(0);
            check_sample(name, source).assert_exit_code(if is_supported { 0 } else { 1 });
        }
    }
}

#[test]
fn toolchain_shim_with_no_toolchain_exits_with_2() {
    let workspace = TestWorkspace::new();
    for (shim, name) in [
        ("gcc", "mine.c"),
        ("g++", "mine.cpp"),
        ("rustc", "mine.rs"),
        ("javac", "mine.java"),
        ("python3", "mine.py"),
        ("node", "mine.js"),
        ("rustc", ""),
        ("cargo", ""),
    ] {
        let (directory, path) = create_temp_file(if name.is_empty() { "unused" } else { name }, "");
        let mut judge = workspace.make_judge_command();
        judge.arg("1959").args((!name.is_empty()).then_some(path)).env_remove("JUDGE_RUSTC");
        install_stub(&mut judge, directory.path(), shim, "echo 'error: not installed' >&2; exit 1");
        run_command(&mut judge)
            .assert_exit_code(2)
            .assert_contains(&format!("{shim}: error: not installed"))
            .assert_not_contains("FAIL");
    }
}

#[test]
fn rustc_with_no_linker_exits_with_2() {
    let workspace = TestWorkspace::new();
    workspace.write("mine.rs", SAMPLE_ONLY);
    write_script(&workspace.path("wrapper"), r#"exec rustc -Clinker=no-such-cc "$@""#);
    let output = run_command(
        workspace.make_judge_command().args(["1959", "mine.rs"]).env("JUDGE_RUSTC", "./wrapper"),
    );
    output.assert_exit_code(2).assert_contains("cannot start").assert_contains("no-such-cc");
}

#[test]
fn java_without_class_main_gets_a_one_line_error() {
    if is_installed("javac") {
        for source in
            ["package snail; public class Main {}", "public class Snail {}", "class Snail {}"]
        {
            let line = "\nFAIL mine/Snail.java: Baekjoon needs class Main, with no package and";
            check_sample("Snail.java", source)
                .assert_exit_code(1)
                .assert_contains(line)
                .assert_contains("\n0 passed, 1 failed\n");
        }
    }
}

#[test]
fn only_judge_rustc_compiles_the_source() {
    let workspace = TestWorkspace::new();
    workspace.write("mine.rs", format!("#![feature(never_type)]\n{SAMPLE_ONLY}"));
    write_script(&workspace.path("nightly"), r#"RUSTC_BOOTSTRAP=1 exec rustc "$@""#);
    run_command(
        workspace.make_judge_command().args(["1959", "mine.rs"]).env("JUDGE_RUSTC", "./nightly"),
    )
    .assert_exit_code(0);
}

#[test]
fn rust_file_can_need_an_old_edition_but_must_have_main() {
    check_sample("mine.rs", format!("fn async() {{}} {SAMPLE_ONLY}")).assert_exit_code(0);
    check_sample("mine.rs", "fn solve() {}")
        .assert_exit_code(1)
        .assert_contains("has no main function");
}

#[test]
fn rust_file_that_uses_the_library_is_bundled() {
    let source = read_workspace_file("crates/boj1959/src/main.rs");
    let wrong = source.replace("row + 1", "row");
    let output = check_source("1959 --stress 0 --seed 4", "mine.rs", &wrong);
    output
        .assert_exit_code(1)
        .assert_contains("input: 2·2\\n")
        .assert_contains("/mine.rs' --stress 0 --seed 4\n");
}

#[test]
fn compile_error_shows_the_diagnostics_and_exits_with_1() {
    for (compiler, name, location) in [
        ("gcc", "mine.c", "mine.c:2"),
        ("g++", "mine.cc", "mine.cc:2"),
        ("rustc", "mine.rs", "mine.rs:2"),
        ("javac", "mine.java", "mine.java:2"),
        ("python3", "mine.py", "mine.py\", line 2"),
        ("node", "mine.js", "mine.js:2"),
    ] {
        if is_installed(compiler) {
            let output = check_source("1959", name, "\n)\n");
            output
                .assert_exit_code(1)
                .assert_contains("does not compile")
                .assert_contains(location);
            output.assert_contains("\n0 passed, 1 failed\n").assert_not_contains("-- COMMAND");
        }
    }
}

#[test]
fn unsupported_extension_or_missing_compiler_suggests_a_command() {
    check_source("1959", "mine.go", "")
        .assert_exit_code(2)
        .assert_contains(".java, .py")
        .assert_contains("1959 -- COMMAND");
    let (_directory, path) = create_temp_file("mine.rs", "fn main() {}");
    let output =
        run_command(make_judge_command().args(["1959", &path]).env("JUDGE_RUSTC", "no-such-rustc"));
    output
        .assert_exit_code(2)
        .assert_contains("cannot start no-such-rustc")
        .assert_contains("1959 -- COMMAND");
    check("1959 missing.c", &[]).assert_exit_code(2).assert_contains("cannot read missing.c");
    check("1959 mine.c", &["true"]).assert_exit_code(2).assert_contains("cannot be used with");
}

#[test]
fn source_file_as_a_command_gets_the_correct_usage() {
    let (directory, path) = create_temp_file("mine.py", "print(1)");
    let judge = |argument| {
        run_command(
            crate::make_judge_command().args(["1959", "--", argument]).current_dir(&directory),
        )
    };
    judge("mine.py").assert_exit_code(2).assert_contains("check.sh 1959 mine.py\n");
    run_command(Command::new("chmod").args(["+x", &path])).assert_exit_code(0);
    judge("./mine.py").assert_exit_code(2).assert_contains("check.sh 1959 ./mine.py\n");
    std::fs::write(&path, "#!/bin/sh\necho 1").unwrap();
    judge("./mine.py")
        .assert_exit_code(1)
        .assert_contains("Limits for Python: ")
        .assert_contains("\nWA on ");
}

#[test]
fn quoted_command_gets_the_correct_usage() {
    let output = check("1959", &["sh 'my $file.sh'", "5"]);
    output
        .assert_exit_code(2)
        .assert_contains("; pass the command without quotes:\n")
        .assert_contains("check.sh 1959 -- sh 'my $file.sh' 5\n");
    let workspace = TestWorkspace::new();
    write_script(&workspace.path("ok"), "exit 1");
    write_script(&workspace.path("ok 2"), r"printf '5\n4 2'");
    workspace.check(&["1959", "--", "./ok 2"]).assert_exit_code(0);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn rust_file_can_be_a_cdylib_with_its_own_entry_point() {
    let source = r#"#![crate_type = "cdylib"] #![no_std]
        extern crate std as _;
        #[no_mangle]
        unsafe extern "C" fn _start() -> ! {
            let text = b"5\n4 2\n";
            core::arch::asm!("syscall", inout("rax") 1 => _, in("rdi") 1, in("rsi") text.as_ptr(),
                in("rdx") text.len(), out("rcx") _, out("r11") _);
            core::arch::asm!("syscall", in("rax") 60, in("rdi") 0, options(noreturn));
        }"#;
    assert_eq!(check_sample("mine.rs", source).assert_exit_code(0).stderr, "");
}

#[test]
fn rust_file_can_set_its_crate_name_but_must_be_an_executable() {
    check_sample("mine.rs", format!("#![crate_name = \"mine\"] {SAMPLE_ONLY}")).assert_exit_code(0);
    let output = check_sample("mine.rs", format!("#![crate_type = \"lib\"] {SAMPLE_ONLY}"));
    output.assert_exit_code(1).assert_contains("does not compile to an executable");
}
