//! Verdicts, reports and exit codes for a user's command.

use crate::common::*;
use crate::test_workspace::TestWorkspace;
use crate::{CONTESTANT, check};
use std::fs;

fn check_shell_script(options: &str, code: &str) -> CommandOutput {
    check(&format!("boj1959 {options}"), &["sh", "-c", code, &CONTESTANT])
}

#[test]
fn command_runs_in_the_callers_directory() {
    fs::write(get_scratch_directory().join("mine.sh"), format!("'{}' boj1959 none", *CONTESTANT))
        .unwrap();
    let output = check("1959 --verbose", &["sh", "mine.sh"]);
    let passed = output.stdout.matches("AC   boj1959-").count();
    assert!(output.assert_exit_code(0).stdout.ends_with(&format!("\n{passed} passed, 0 failed\n")));
    assert!(!output.stdout.contains(['\x1b', '\r']), "no colour or progress in a pipe");
}

#[test]
fn brief_report_has_a_row_for_the_program_and_one_for_its_failures() {
    let workspace = TestWorkspace::new();
    let output = workspace.check(&["1959", "--", "echo", "-n"]);
    output
        .assert_exit_code(1)
        .assert_contains(" MB  0 of 1 passed\n     WA boj1959-sample\n\nWA on ");
    for name in ["a", "b", "c", "d"] {
        workspace.add_test_case(&format!("boj1959-{name}"), "2 2\n", "2\n2 1\n");
    }
    let output = workspace.check(&["1959", "--", "printf", "5\\n4 2"]);
    let names = "WA boj1959-a, WA boj1959-b, WA boj1959-c and 1 more";
    output
        .assert_exit_code(1)
        .assert_contains("\nWA   printf ")
        .assert_contains(&format!(" MB  1 of 5 passed\n     {names}\n"));
    assert_eq!(
        check("1959", &[&CONTESTANT, "boj1959", "none"]).assert_exit_code(0).stdout.lines().count(),
        3
    );
}

#[test]
fn wa_shows_expected_and_actual_side_by_side() {
    let report = "
WA on boj1959-sample
input: 5·3\\n
line 2, column 3: expected 2, got 7
     expected                                actual
   1 5\\n                                   1 5\\n
   2 4·2\\n                                 2 4·7\\n
       ^                                       ^
";
    check_shell_script("", r#""$0" boj1959 none | sed 's/^4 2$/4 7/'"#)
        .assert_exit_code(1)
        .assert_contains(report);
}

#[test]
fn pe_describes_the_mismatch() {
    let output = check_shell_script("", r#""$0" boj1959 none | sed 's/^/ /'"#);
    output
        .assert_exit_code(1)
        .assert_contains("\nPE on ")
        .assert_contains("column 1: expected 2, got a space");
    for mistake in ["padded", "one-line"] {
        let output = check("1959", &[&CONTESTANT, "boj1959", mistake]);
        output
            .assert_exit_code(1)
            .assert_contains("\nPE on ")
            .assert_contains("expected a newline, got a space");
    }
}

#[test]
fn re_shows_the_exit_status_and_both_ends_of_stderr() {
    let output = check_shell_script("", r#""$0" boj1959 none; seq 100000 >&2; exit 7"#);
    output
        .assert_exit_code(1)
        .assert_contains("\nRE on ")
        .assert_contains("exit status: 7")
        .assert_contains("stderr: 1\nstderr: 2\n")
        .assert_contains("stderr: 99999\nstderr: 100000\n");
    output.assert_size_at_most(45, 5000);
    check_shell_script("", "kill -TERM $$")
        .assert_exit_code(1)
        .assert_contains("\nRE on ")
        .assert_contains("SIGTERM");
}

#[test]
fn wa_shows_stderr() {
    check_shell_script("", "echo trying >&2")
        .assert_exit_code(1)
        .assert_contains("\nWA on ")
        .assert_contains("\nstderr: trying\n");
}

#[test]
fn smallest_failure_is_shown() {
    let code = r#"read m n; [ $m = 5 ] || [ $m -gt 1000 ] || echo $m $n | "$0" boj1959 none"#;
    check_shell_script("--verbose", code)
        .assert_exit_code(1)
        .assert_contains("WA   boj1959-32-bit-overflow")
        .assert_contains("\nWA on boj1959-sample\n");
}

#[test]
fn small_cases_run_before_a_large_one_times_out() {
    let workspace = TestWorkspace::new();
    workspace.add_test_case("boj1959-a-thin", "2 2100000000\n", "2\n2 1\n");
    workspace.add_test_case(
        "boj1959-b-huge",
        "2100000000 2100000000\n",
        "4199999998\n1050000001 1050000000\n",
    );
    workspace.add_test_case("boj1959-z-tiny", "3 2\n", "3\n2 1\n");
    let code = r#"read m n; [ $n -lt 1000 ] || sleep 600; printf '5\n4 2'"#;
    let output = workspace.check(&["1959", "--time-limit=0.3", "--", "sh", "-c", code]);
    output
        .assert_exit_code(1)
        .assert_contains("WA boj1959-z-tiny, TLE boj1959-a-thin\n")
        .assert_contains("\nWA on boj1959-z-tiny\n");
    output.assert_contains("\n1 passed, 2 failed, 1 skipped\n");
}

#[test]
fn case_outside_the_official_limits_runs_last() {
    let workspace = TestWorkspace::new();
    workspace.add_test_case("boj1959-a-outside", "1 1\n", "0\n1 1\n");
    workspace.add_test_case("boj1959-thin", "2 2100000000\n", "2\n2 1\n");
    let output = workspace.check(&["1959", "--", "true"]);
    output
        .assert_exit_code(1)
        .assert_contains("WA boj1959-sample, WA boj1959-thin, WA boj1959-a-outside\n");
}

#[test]
fn flaky_failure_is_reported_as_such() {
    // It fails once on each input.
    let code = r#"read m n; mkdir "$1/$m $n" || echo $m $n | "$0" boj1959 none"#;
    for options in ["boj1959", "boj1959 --stress 0"] {
        let directory = tempfile::tempdir().unwrap();
        let output =
            check(options, &["sh", "-c", code, &CONTESTANT, directory.path().to_str().unwrap()]);
        output
            .assert_exit_code(1)
            .assert_contains("did not repeat: the same input also got AC")
            .assert_not_contains("Save it");
    }
    check_shell_script("--stress 0", "true")
        .assert_exit_code(1)
        .assert_not_contains("did not repeat")
        .assert_contains("Save it");
}

#[test]
#[cfg(target_os = "linux")]
fn report_write_error_is_one_line_on_stderr() {
    let full = fs::File::create("/dev/full").unwrap();
    let output = run_with_stdout(crate::make_judge_command().args(["1959", "--", "true"]), full);
    let line = "error: cannot write the report: No space left on device (os error 28)\n";
    assert!(output.assert_exit_code(2).assert_not_contains("panicked").stderr.ends_with(line));
}

#[test]
fn script_works_through_symlinks() {
    let directory = tempfile::tempdir().unwrap();
    let mut script = make_linked_script("check.sh", directory.path(), crate::JUDGE);
    run_command(script.args(["1959", "--", &CONTESTANT, "boj1959", "none"])).assert_exit_code(0);
    assert!(directory.path().join("built/spiral-runs").is_dir());
    run_command(script.env("BROKEN", "1")).assert_exit_code(2);
}

#[test]
fn usage_error_exits_with_2() {
    // In a workspace of its own, since a user's bin may come between these three.
    let workspace = TestWorkspace::new();
    BINS.iter().for_each(|bin| workspace.write_bin(bin, ""));
    workspace
        .check(&["boj1"])
        .assert_exit_code(2)
        .assert_contains("boj1022, boj1913, boj1959")
        .assert_contains("Add a bin of your own");
    check("", &["true"]).assert_exit_code(2).assert_contains("PROBLEM");
    check("boj1959", &["./no-such-program"])
        .assert_exit_code(2)
        .assert_contains("cannot start ./no-such-program");
    for options in ["--stress x", "--seed 1", "--time-limit 0", "--memory-limit 0", "--fast"] {
        assert_eq!(check(options, &[]).assert_exit_code(2).stdout, "");
    }
    check("--help", &[])
        .assert_exit_code(0)
        .assert_contains("--stress <N>")
        .assert_contains("MLE")
        .assert_contains("Exit status");
}

#[test]
fn file_as_the_problem_argument_gets_the_correct_usage() {
    let workspace = TestWorkspace::new();
    workspace.write("mine.go", "");
    for args in [&["mine.py"][..], &["mine.py", "1959"], &["mine.go"]] {
        let hint = format!("The problem comes before the file: check.sh PROBLEM {}\n", args[0]);
        workspace
            .check(args)
            .assert_exit_code(2)
            .assert_contains(&hint)
            .assert_not_contains("To add a problem");
    }
}
