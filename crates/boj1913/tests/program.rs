//! The program on bad input, past the problem's limits, and with a failing stdout.

use assert_cmd::assert::Assert;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_boj1913");
const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(60);

fn run_program(input: &str) -> Assert {
    assert_cmd::Command::new(PROGRAM).write_stdin(input).timeout(TIMEOUT).assert()
}

/// Returns the result of `task`, and panics after `TIMEOUT`.
fn run_with_timeout<T: Send + 'static>(task: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(task()));
    receiver.recv_timeout(TIMEOUT).expect("the program timed out")
}

fn spawn_program(input: &str, stdout: impl Into<Stdio>) -> Child {
    let mut command = Command::new(PROGRAM);
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn accepts_a_single_cell() {
    run_program("1 1").success().stdout("1\n1 1\n");
}

#[test]
fn bad_input_gets_one_line_and_exit_2() {
    for (input, message) in [
        ("4 1", "N must be odd, got 4"),
        ("10001 1", "N must be an integer from 1 to 9999, got 10001"),
        ("7 50", "K must be an integer from 1 to 49, got 50"),
        ("7 5 x", "the rest of the input must be blank, got x"),
    ] {
        run_program(input).code(2).stdout("").stderr(format!("error: {message}\n"));
    }
}

#[test]
fn closed_pipe_exits_silently() {
    let mut child = spawn_program("9999 1", Stdio::piped());
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let line = run_with_timeout(|| stdout.lines().next().unwrap().unwrap());
    let start = format!("{} {} ", 9999 * 9999, 9997 * 9997 + 1);
    assert_eq!(line[..start.len()], start);
    Assert::new(run_with_timeout(|| child.wait_with_output().unwrap())).success().stderr("");
}

#[test]
#[cfg(target_os = "linux")]
fn full_disk_is_an_error() {
    for input in ["3 1", "999 1"] {
        let child = spawn_program(input, std::fs::File::create("/dev/full").unwrap());
        let message = "error: No space left on device (os error 28)\n";
        Assert::new(run_with_timeout(|| child.wait_with_output().unwrap())).code(1).stderr(message);
    }
}
