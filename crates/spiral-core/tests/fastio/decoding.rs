//! Bytes that are not plain text.

use crate::readers::*;
use spiral_core::fastio::Scanner;
use std::io::{self, Read};

#[track_caller]
fn assert_not_utf8(message: &str, quoted: &str) {
    let start = format!("the input must be UTF-8, got {quoted}");
    assert!(message.starts_with(&start), "expected {start:?} at the start of {message:?}");
}

#[test]
fn bad_byte_invalidates_only_its_own_token() {
    for bad in [&b"\xE9"[..], b"\xF0\x9F", b"\x80\x80", b"\xFF", b"\xC0\xAF", b"\xED\xA0\x80"] {
        for_each_read_size(&[b"caf", bad, b" 5 6\nx", bad, b"\n7 ", bad].concat(), |input| {
            assert_not_utf8(&get_error_message(input.word()), "caf\u{FFFD}");
            assert_eq!([input.int().unwrap(), input.int().unwrap()], [5, 6]);
            assert_not_utf8(&get_error_message(input.line()), "x\u{FFFD}");
            assert_eq!(input.int().unwrap(), 7);
            assert_not_utf8(&get_error_message(input.bytes()), "\u{FFFD}");
            assert!(input.at_end().unwrap());
        });
    }
}

#[test]
fn every_call_reports_that_utf_16_is_not_utf_8() {
    let calls: [fn(&mut Scanner<ChunkedReader>) -> String; 8] = [
        |input| get_error_message(input.read::<u8>()),
        |input| get_error_message(input.read_vec::<(i64, i64)>(2)),
        |input| get_error_message(input.int()),
        |input| get_error_message(input.int_in("N", 1..=9)),
        |input| get_error_message(input.word()),
        |input| get_error_message(input.vec::<f64>(2)),
        |input| get_error_message(input.line()),
        |input| get_error_message(input.at_end().and_then(|_| input.finish())),
    ];
    for bytes in encode_utf16("5 3\r\n") {
        for call in calls {
            for_each_read_size(&bytes, |input| assert_not_utf8(&call(input), "\u{FFFD}"));
        }
    }
}

#[test]
fn ctrl_z_and_nul_may_end_the_input() {
    for end in ["\r\n\x1A", "\r\n\0", "\x1A", "\n\0\0\0\0", "\n\x1A\r\n", " \0 \x1A"] {
        for_each_encoding(&format!("5 3{end}"), |input| {
            assert_eq!([input.int().unwrap(), input.int().unwrap()], [5, 3]);
            input.finish().unwrap();
            assert!(input.at_end().unwrap() && input.line().is_err());
        });
    }
}

#[test]
fn eof_markers_before_a_token_are_text() {
    for_each_encoding("5\0 3\n\x1A\n1\x002", |input| {
        assert!(get_error_message(input.int()).ends_with("got 5\\0"));
        assert_eq!(input.int().unwrap(), 3);
        assert_eq!(input.line().unwrap(), "\x1A");
        assert!(get_error_message(input.int()).ends_with("got 1\\02"));
    });
    assert!(get_error_message(Scanner::new(io::repeat(0)).int()).ends_with("\\0..."));
}

#[test]
fn interrupted_read_is_retried_and_other_errors_are_propagated() {
    let failing = FailingReader(vec![io::ErrorKind::TimedOut, io::ErrorKind::Interrupted]);
    let mut input = Scanner::new(b"1 ".chain(failing).chain(&b"2"[..]));
    assert_eq!(input.int().unwrap(), 1);
    assert_eq!(input.int().unwrap_err().kind(), io::ErrorKind::TimedOut);
    assert_eq!(input.int().unwrap(), 2);
}
