//! The program on bad input, and past the problem's limits.

use assert_cmd::assert::Assert;

const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(60);

fn run_program(input: &str) -> Assert {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_boj1022"))
        .write_stdin(input)
        .timeout(TIMEOUT)
        .assert()
}

#[test]
fn accepts_more_than_the_problem_asks() {
    // The number at (k, k) is (2k + 1)².
    let distant = run_program("1000000000 999999999 1000000000 1000000000");
    distant.success().stdout("4000000004000000000 4000000004000000001\n");
    let tall = run_program("0 0 10000 0").success();
    assert_eq!(tall.get_output().stdout.iter().filter(|&&byte| byte == b'\n').count(), 10_001);
}

#[test]
fn typographic_minus_is_a_minus() {
    run_program("\u{2212}1 \u{2212}2 \u{2212}1 1").success().stdout("18  5  4  3\n");
}

#[test]
fn bad_input_gets_one_line_and_exit_2() {
    for (input, message) in [
        ("3 0 2 0", "r2 must be an integer from 3 to 10003, got 2"),
        ("0 0 0 10001", "c2 must be an integer from 0 to 10000, got 10001"),
        ("0 -1000000001", "c1 must be an integer from -1000000000 to 1000000000, got -1000000001"),
        ("0 0 0 0 0", "the rest of the input must be blank, got 0"),
    ] {
        run_program(input).code(2).stdout("").stderr(format!("error: {message}\n"));
    }
}
