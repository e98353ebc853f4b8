//! A command's program, which may follow `env`, determines its limits, its flags and its name.

use crate::common::*;
use crate::sources::is_installed;
use crate::test_workspace::TestWorkspace;

const DEEP_NODE: &str = r#"const depth = calls => calls === 0 ? 0 : 1 + depth(calls - 1);
    console.log(depth(100000) / 20000 + "\n4 2");"#;

#[test]
fn node_has_a_large_stack_unless_the_command_sets_one() {
    if is_installed("node") {
        let workspace = TestWorkspace::new();
        workspace.write("mine.js", DEEP_NODE);
        workspace.check(&["1959", "mine.js"]).assert_exit_code(0);
        workspace.check(&["1959", "--", "node", "mine.js"]).assert_exit_code(0);
        workspace.check(&["1959", "--", "/usr/bin/env", "node", "mine.js"]).assert_exit_code(0);
        let output = workspace.check(&["1959", "--", "node", "--stack-size=500", "mine.js"]);
        output.assert_exit_code(1).assert_contains("Maximum call stack size exceeded");
    }
}

#[test]
fn script_gets_no_interpreter_flags() {
    let workspace = TestWorkspace::new();
    for script in ["./mine.js", "./mine.java"] {
        write_script(&workspace.path(script), r#"echo 5 "$@"; echo 4 2"#);
        workspace.check(&["1959", "--", script]).assert_exit_code(0);
    }
}

/// Returns a workspace in which each of `programs` solves the sample, if it gets exactly these
/// `args`.
fn make_workspace_with_programs(programs: &[&str], args: &str) -> TestWorkspace {
    let workspace = TestWorkspace::new();
    let body = format!(r#"echo "got: $*" >&2; [ "$*" = "{args}" ] && printf '5\n4 2'"#);
    programs.iter().for_each(|program| write_script(&workspace.path(program), &body));
    workspace
}

fn check_command(workspace: &TestWorkspace, command: &str) -> CommandOutput {
    run_command(workspace.make_judge_command().args(["1959", "--"]).args(command.split(' ')))
}

#[test]
fn program_after_env_determines_the_limits_and_the_name() {
    let workspace = make_workspace_with_programs(&["python3"], "mine.py");
    for env in [
        "env",
        "/usr/bin/env",
        "env A=1 B= PATH=/no/java",
        "env -i",
        "env -",
        "env -- A=1",
        "env -u java -unode",
        "env -iu java",
        "env -C .",
        "env A=1 env -u A",
    ] {
        let output = check_command(&workspace, &format!("{env} ./python3 mine.py"));
        output
            .assert_exit_code(0)
            .assert_contains("Limits for Python: 8 s of CPU time, 288 MB\nAC   ./python3 ");
    }
}

#[test]
fn other_arguments_do_not_determine_the_limits_or_flags() {
    for (command, args) in [
        ("./run.sh java", "java"),
        ("./mine gen.py", "gen.py"),
        ("./myenv node", "node"),
        ("env PYTHONPATH=/usr/lib/python3 ./mine", ""),
        ("env ./mine java -XX:+UseZGC", "java -XX:+UseZGC"),
    ] {
        let workspace = make_workspace_with_programs(&["run.sh", "mine", "myenv"], args);
        check_command(&workspace, command)
            .assert_exit_code(0)
            .assert_contains("Limits: 2 s of CPU time, 128 MB\n");
    }
}

#[test]
fn env_without_a_program_is_itself_the_program() {
    for command in ["env", "env A=java"] {
        check_command(&TestWorkspace::new(), command)
            .assert_exit_code(1)
            .assert_contains("128 MB\nWA   env ");
    }
}
