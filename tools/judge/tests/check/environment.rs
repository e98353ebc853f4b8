//! The user's environment variables and Cargo configuration change no verdict.

use crate::common::*;
use crate::sources::is_installed;
use crate::test_workspace::{SAMPLE_ONLY, TestWorkspace};

const JAVA: &str = r#"public class Main { static class 달팽이 {}
    public static void main(String[] args) { new 달팽이(); assert false; System.out.println("5\n4 2"); } }"#;
const PYTHON: &str = r#""\d"; print("5\n4 2")"#;
const NODE: &str = "console.log(5); console.log(4, 2);";
/// It allocates memory that it never touches.
const C: &str = r#"#include <stdio.h>
    #include <stdlib.h>
    int main() { char *volatile spare = malloc(200 << 20); puts("5\n4 2"); }"#;
const THREAD: &str = r#"fn main() {
    let deep = || { let mut array = [1_u8; 200_000]; std::hint::black_box(&mut array)[9] };
    println!("5\n4 {}", 1 + std::thread::spawn(deep).join().unwrap());
}"#;

fn check_with_variables(name: &str, source: &str, variables: &[(&str, &str)]) -> CommandOutput {
    let workspace = TestWorkspace::new();
    workspace.write(name, source);
    run_command(workspace.make_judge_command().args(["1959", name]).envs(variables.iter().copied()))
}

#[test]
fn variables_do_not_fail_a_correct_solution() {
    let java = [
        ("CLASSPATH", "/usr/share/java"),
        ("LC_ALL", "C"),
        ("LANG", "C"),
        ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("_JAVA_OPTIONS", "-ea"),
        ("JDK_JAVA_OPTIONS", "-verbose"),
        ("JDK_JAVAC_OPTIONS", "--no-such-flag"),
        ("_JAVA_LAUNCHER_DEBUG", "1"),
    ];
    let python =
        [("PYTHONWARNINGS", "error"), ("PYTHONIOENCODING", "utf-16"), ("PYTHONHOME", "/no")];
    for (compiler, name, source, variables) in [
        ("javac", "mine.java", JAVA, &java[..]),
        ("python3", "mine.py", PYTHON, &python),
        ("node", "mine.js", NODE, &[("NODE_OPTIONS", "--require=./no"), ("FORCE_COLOR", "1")]),
        ("gcc", "mine.c", C, &[("MALLOC_PERTURB_", "1"), ("DEPENDENCIES_OUTPUT", "/no/such")]),
        ("rustc", "mine.rs", THREAD, &[("RUST_MIN_STACK", "65536")]),
    ] {
        if is_installed(compiler) {
            check_with_variables(name, source, variables).assert_exit_code(0);
        }
    }
}

#[test]
fn header_and_package_paths_are_preserved() {
    let (directory, _) =
        create_temp_file("extra.h", "#include <stdio.h>\nint main() { puts(\"5\\n4 2\"); }");
    std::fs::write(directory.path().join("extra.py"), PYTHON).unwrap();
    let path = directory.path().to_str().unwrap();
    let user_base = format!("import site; assert site.getuserbase() == {path:?}; {PYTHON}");
    for (compiler, name, source, variable) in [
        ("gcc", "mine.c", "#include <extra.h>", "CPATH"),
        ("gcc", "mine.c", "#include <extra.h>", "C_INCLUDE_PATH"),
        ("g++", "mine.cc", "#include <extra.h>", "CPLUS_INCLUDE_PATH"),
        ("python3", "mine.py", "import extra", "PYTHONPATH"),
        ("python3", "mine.py", &user_base, "PYTHONUSERBASE"),
    ] {
        if is_installed(compiler) {
            check_with_variables(name, source, &[(variable, path)]).assert_exit_code(0);
        }
    }
}

#[test]
fn variables_do_not_hide_an_error() {
    let (directory, _) = create_temp_file("extra.js", NODE);
    let (path, feature) =
        (directory.path().to_str().unwrap(), format!("#![feature(never_type)] {SAMPLE_ONLY}"));
    for (compiler, name, source, setting, message) in [
        ("python3", "mine.py", "assert False", ("PYTHONOPTIMIZE", "1"), "\nRE on "),
        ("node", "mine.js", "require('extra')", ("NODE_PATH", path), "\nRE on "),
        ("rustc", "mine.rs", &feature, ("RUSTC_BOOTSTRAP", "1"), "does not compile"),
    ] {
        if is_installed(compiler) {
            check_with_variables(name, source, &[setting])
                .assert_exit_code(1)
                .assert_contains(message);
        }
    }
}

#[test]
fn cargo_ignores_flag_variables_and_its_errors_are_shown() {
    let workspace = TestWorkspace::new();
    workspace
        .write_bin("boj1959", &SAMPLE_ONLY.replace('{', "{ let unused = 1; debug_assert!(false);"));
    let mut judge = workspace.make_judge_command();
    judge.env("RUSTFLAGS", "-Dwarnings").env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true");
    run_command(&mut judge).assert_exit_code(0);

    workspace.write_bin("boj1959", "fn main() { oops }");
    workspace.write(".cargo/config.toml", "term.color = \"always\"");
    run_command(judge.env("CARGO_TERM_COLOR", "always"))
        .assert_exit_code(1)
        .assert_contains("cannot find value `oops`");
}

#[test]
fn denied_cargo_warnings_do_not_fail_a_bin() {
    let workspace = TestWorkspace::new();
    workspace.write_bin("boj1959", &SAMPLE_ONLY.replace('{', "{ let unused = 1;"));
    workspace.write(".cargo/config.toml", "build.warnings = 'deny'");
    assert_eq!(
        run_command(workspace.make_judge_command().env("CARGO_BUILD_WARNINGS", "deny"))
            .assert_exit_code(0)
            .stderr,
        ""
    );
}

#[test]
fn command_inherits_the_users_variables() {
    let code = r#"[ "$CLASSPATH $LC_ALL ${NODE_OPTIONS%% *} $PYTHONUNBUFFERED" = "a C b " ] && printf '5\n4 2'"#;
    let variables =
        [("CLASSPATH", "a"), ("LC_ALL", "C"), ("NODE_OPTIONS", "b"), ("PYTHONUNBUFFERED", "1")];
    run_command(
        TestWorkspace::new()
            .make_judge_command()
            .args(["1959", "--", "sh", "-c", code])
            .envs(variables),
    )
    .assert_exit_code(0);
}

#[test]
fn workspaces_that_share_a_cargo_directory_get_their_own_bins() {
    for variable in ["CARGO_BUILD_BUILD_DIR", "CARGO_TARGET_DIR"] {
        // Both sources exist before the first build, so Cargo would consider the second one fresh.
        let [correct, wrong] = [(); 2].map(|()| TestWorkspace::new());
        wrong.write_bin("boj1959", "fn main() {}");
        let shared = correct.path("shared");
        let check = |workspace: &TestWorkspace| {
            let is_target = variable == "CARGO_TARGET_DIR";
            let target = if is_target { shared.clone() } else { workspace.path("target") };
            let mut judge = workspace.make_judge_command_with_target(&target);
            run_command(judge.env(variable, &shared))
        };
        check(&correct).assert_exit_code(0);
        check(&wrong).assert_exit_code(1).assert_contains("\nWA   boj1959, Cargo bin ");
    }
}

#[test]
fn workspace_path_can_have_braces() {
    TestWorkspace::with_prefix("a {workspace}").check(&[]).assert_exit_code(0);
}
