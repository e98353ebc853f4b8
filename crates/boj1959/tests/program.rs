//! The program on input that the golden files cannot hold: unusual, invalid or past the problem's
//! limits.

use assert_cmd::assert::Assert;
use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_boj1959");
const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(60);

fn run_program(input: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::new(PROGRAM).write_stdin(input).timeout(TIMEOUT).assert()
}

/// Returns the result of `task`, and panics after `TIMEOUT`.
fn run_with_timeout<T: Send + 'static>(task: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(task()));
    receiver.recv_timeout(TIMEOUT).expect("the program timed out")
}

#[test]
fn accepts_more_than_the_problem_asks() {
    run_program("1 1").success().stdout("0\n1 1\n");
    run_program("5 1").success().stdout("1\n5 1\n");
    run_program("3000000000 3000000000").success().stdout("5999999998\n1500000001 1500000000\n");
}

#[test]
fn accepts_any_separator_and_eof_marker() {
    let separators = [" ", "\t", "\r", "\r\n", " \n\n\t", "\u{A0}", "\u{3000}"];
    let spaced = separators.map(|separator| format!("{separator}5{separator}3{separator}"));
    let others = ["5 3", "+005 03\n", "5 3\r\n\x1A", "5 3\r\n\0", "5 3\n\n7\n"];
    for text in spaced.iter().map(String::as_str).chain(others) {
        for bom in ["", "\u{FEFF}"] {
            run_program(format!("{bom}{text}")).success().stdout("5\n4 2\n");
        }
    }
}

#[test]
fn input_that_is_not_utf_8_is_rejected() {
    for input in [&b"\xFF\xFE5\0 \x003\0"[..], b"\xFE\xFF\x005\0 \x003", b"5\xA03\n"] {
        run_program(input).code(2).stdout("").stderr("error: stream did not contain valid UTF-8\n");
    }
}

#[test]
fn bad_input_gets_one_line_and_exit_2() {
    for (input, name, actual) in [
        (&b""[..], "M", "end of input"),
        (b"x 3", "M", "x"),
        (b"3.0 3", "M", "3.0"),
        (b"5,3", "M", "5,3"),
        (b"2,100 3", "M", "2,100"),
        (b"0 3", "M", "0"),
        (b"3000000001 3", "M", "3000000001"),
        (b"18446744073709551621 3", "M", "18446744073709551621"),
        (b"5\0 3", "M", "5\\0"),
        (b"5\n", "N", "end of input"),
    ] {
        let message =
            format!("error: {name} must be an integer from 1 to 3000000000, got {actual}\n");
        run_program(input).code(2).stdout("").stderr(message);
    }
    let extra = "error: the rest of the input must be blank, got 7\n";
    run_program("5 3 7\n").code(2).stdout("").stderr(extra);
}

#[test]
fn answers_while_stdin_is_still_open() {
    let mut command = Command::new(PROGRAM);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"5 3\n").unwrap();
    let output = run_with_timeout(|| child.wait_with_output().unwrap());
    assert_eq!(output.stdout, b"5\n4 2\n");
}

#[test]
fn endless_digits_are_rejected_without_reading_them_all() {
    let mut command = Command::new(PROGRAM);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let sent = run_with_timeout(move || stdin.write_all(&vec![b'0'; 4 << 20]));
    assert!(sent.is_err(), "expected the program to stop reading, but it read all 4 MiB");
    assert_eq!(run_with_timeout(move || child.wait().unwrap()).code(), Some(2));
}
