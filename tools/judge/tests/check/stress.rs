//! The stress test, and the smallest input that it finds.

use crate::common::*;
use crate::test_workspace::TestWorkspace;
use crate::{CONTESTANT, check};
use std::fs;
use std::process::Command;

fn run_stress_test(bin: &str, mistake: &str, options: &str) -> CommandOutput {
    check(&format!("{bin} --stress 20 --seed 3 {options}"), &[&CONTESTANT, bin, mistake])
}

#[track_caller]
fn assert_shrinks(bin: &str, mistake: &str, verdict: &str, input: &str) -> CommandOutput {
    let output = run_stress_test(bin, mistake, "");
    output.assert_exit_code(1).assert_contains(&format!(
        "\n{verdict} on the smallest failing input found\ninput: {input}"
    ));
    output.assert_size_at_most(45, 5000);
    output
}

#[test]
fn verbose_report_has_a_row_for_each_stage_and_for_the_failure() {
    let output = run_stress_test("boj1959", "windows", "--verbose");
    output
        .assert_exit_code(0)
        .assert_contains("\nAC   49 small inputs ")
        .assert_contains("\nAC   20 random inputs, seed 3 ");
    run_stress_test("boj1959", "even-square", "--verbose")
        .assert_exit_code(1)
        .assert_contains("\nWA   input 2 2 ");
}

#[test]
fn failures_are_shrunk_in_each_problem() {
    assert_shrinks("boj1959", "wide-odd-side", "WA", "3·4\\n");
    // 2(M - 1) first reaches 2³¹ at M = 2³⁰ + 1.
    assert_shrinks("boj1959", "32-bit", "WA", "1073741825·1073741825\\n");
    assert_shrinks("boj1913", "last-cell", "WA", "3\\n9\\n");
    assert_shrinks("boj1022", "width-per-row", "PE", "-2·0·-1·0\\n")
        .assert_contains("a space, got 4");
}

#[test]
fn failed_golden_input_is_shrunk() {
    // No generated input has such a side.
    let code = r#"read m n; [ $m -ge 7777 ] && [ $m -le 9999 ] || echo $m $n | "$0" boj1959 none"#;
    let workspace = TestWorkspace::new();
    let args = ["1959", "--stress=0", "--", "sh", "-c", code, &CONTESTANT];
    workspace.check(&args).assert_exit_code(0);
    workspace.add_test_case("boj1959-odd", "7777 40\n", "79\n21 20\n");
    workspace
        .check(&args)
        .assert_exit_code(1)
        .assert_contains("the smallest failing input found\ninput: 7777·2\\n");
}

#[test]
fn shrinking_preserves_the_verdict() {
    assert_shrinks("boj1959", "crash-or-wrong", "RE", "1000·2\\n").assert_contains("too many rows");
}

#[test]
fn timeout_is_shrunk() {
    let output = run_stress_test("boj1959", "thin-table", "--time-limit 0.03");
    output.assert_exit_code(1).assert_contains("TLE on the smallest failing input found");
    let input = output.stdout.split("input: 2·").nth(1).unwrap().split('\\').next().unwrap();
    assert!((1_000_001..4_000_000).contains(&input.parse().unwrap()), "{input}");
    output.assert_contains("--seed 3 --time-limit 0.03 -- ");
}

#[test]
fn one_wrong_cell_in_the_largest_table_is_shown() {
    let output = run_stress_test("boj1913", "one-cell", "--time-limit 60");
    output
        .assert_exit_code(1)
        .assert_contains("input: 999\\n1\\n\nline 999, column 22: expected 997000, got 997001");
    output.assert_size_at_most(45, 4000);
    let saved = get_target_directory().join("counterexamples/boj1913-found_999_1.out");
    assert_eq!(fs::metadata(saved).unwrap().len(), 6_874_910);
}

#[test]
fn printed_commands_save_the_case_and_reproduce_the_run() {
    let output = run_stress_test("boj1022", "width-from-ring", "");
    let commands: Vec<&str> = output.stdout.split("test case:\n").nth(1).unwrap().lines().collect();
    let shell = |line: &str| run_command(Command::new("sh").args(["-c", line]));
    for (command, text) in commands.iter().zip(["-5 0 -5 0\n", "96\n"]) {
        let (printf, file) = command.split_once(" > ").unwrap();
        assert!(file.contains("testdata/boj1022-found_-5_0_-5_0."));
        assert_eq!(shell(printf).stdout, text);
    }
    shell(commands[3])
        .assert_exit_code(1)
        .assert_contains(commands[3])
        .assert_contains("input: -5·0·-5·0\\n");
}
