//! `line` and `at_end`, alone and among values.

use crate::readers::*;
use spiral_core::fastio::Scanner;

fn read_remaining_lines(input: &mut Scanner<ChunkedReader>) -> Vec<String> {
    std::iter::from_fn(|| input.line().ok()).collect()
}

#[test]
fn lines_match_std() {
    let mut rng = fastrand::Rng::with_seed(8);
    let pieces = ["a", " ", "\t", "\n", "\n", "\r\n", "\r", "\u{2212}", "🐌", "0123456789"];
    for len in 0..200 {
        let text: String = (0..len).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        for_each_encoding(&text, |input| {
            assert_eq!(read_remaining_lines(input), Vec::from_iter(text.lines()))
        });
    }
}

#[test]
fn line_skips_trailing_whitespace_after_a_token() {
    let long = "and padding for the fast path";
    for (text, lines) in [
        ("1\nhello world\n", &["hello world"][..]),
        ("1\r\n  hello \r\n", &["  hello "]),
        ("1 \t \r\nhello\n", &["hello"]),
        ("1\n\nhello\n", &["", "hello"]),
        ("1 \n \nhello\n", &[" ", "hello"]),
        ("1 hello world\nagain\n", &["hello world", "again"]),
    ] {
        for_each_encoding(&format!("0 {text}{long}"), |input| {
            assert_eq!([input.int().unwrap(), input.int().unwrap()], [0, 1]);
            assert_eq!(read_remaining_lines(input), [lines, &[long]].concat(), "{text:?}");
        });
        for_each_encoding(&format!("0 {text}"), |input| {
            assert_eq!(input.vec::<u8>(2).unwrap(), [0, 1]);
            assert_eq!(read_remaining_lines(input), lines, "{text:?}");
        });
    }
}

#[test]
fn at_end_consumes_nothing() {
    for_each_encoding("2\n\n  a\n \n\tb\n \n", |input| {
        input.int().unwrap();
        let mut lines = Vec::new();
        while !input.at_end().unwrap() {
            lines.push(input.line().unwrap());
        }
        assert_eq!(lines, ["", "  a", " ", "\tb"]);
    });
}

#[test]
fn many_blank_lines_and_a_long_one() {
    let long = "x y".repeat(50_000);
    let text = "\n".repeat(300_000) + &long;
    let mut input = Scanner::new(text.as_bytes());
    for expected in text.lines() {
        assert!(!input.at_end().unwrap() && input.line().unwrap() == expected);
    }
    assert!(input.at_end().unwrap());
}
