//! The SWAR fast paths, compared with std.

use crate::readers::*;
use spiral_core::fastio::Scanner;
use std::io::{Cursor, Read};

/// A scanner that has already read `text`, with padding after it, so that the fast paths apply.
fn make_buffered_scanner(text: &[u8]) -> Scanner<Cursor<Vec<u8>>> {
    let mut input = Scanner::new(Cursor::new([b"0\n", text, b"\n", &[b'7'; 70]].concat()));
    input.int().unwrap();
    input
}

fn list_integer_tokens() -> impl Iterator<Item = String> {
    let patterns = ["1234567890", "9", "0", "1000000000000000000", "9223372036854775807", "8"];
    let digits = patterns.into_iter().flat_map(|pattern| {
        (0..=26).map(move |len| pattern.chars().cycle().take(len).collect::<String>())
    });
    let limits = ["9223372036854775808", "9223372036854775809", "18446744073709551616"];
    let signed = |digits: String| ["", "-", "+"].map(|sign| format!("{sign}{digits}"));
    digits.chain(limits.map(String::from)).flat_map(signed).filter(|token| !token.is_empty())
}

#[test]
fn integers_of_every_length_and_sign() {
    for token in list_integer_tokens() {
        for separator in [" ", "\n", "\r\n", "\t", "\u{B}", "\u{A0}"] {
            let mut input = make_buffered_scanner(format!("{token}{separator}5").as_bytes());
            assert_eq!(input.int().ok(), token.parse().ok(), "{token}");
            assert_eq!(input.int().unwrap(), 5);
        }
    }
}

#[test]
fn every_byte_at_every_index_in_an_integer() {
    for byte in (0..=255_u8).filter(|byte| !matches!(byte, b'\t'..=b'\r' | b' ')) {
        for index in 0..20 {
            let mut token = b"-123456789012345678"[index % 2..].to_vec();
            token.insert(index.min(token.len()), byte);
            let expected = String::from_utf8_lossy(&token).parse().ok();
            assert_eq!(make_buffered_scanner(&token).int().ok(), expected, "{token:?}");
        }
    }
}

#[test]
fn range_holds_at_both_ends() {
    let mut input = make_buffered_scanner(b"-4 -3 8 9");
    let results = [(); 4].map(|()| input.int_in("N", -3..=8).ok());
    assert_eq!(results, [None, Some(-3), Some(8), None]);
}

#[test]
fn integers_split_at_every_byte() {
    for token in list_integer_tokens().step_by(2) {
        let text = format!("0{:30}{token} 5{:30}", "", "");
        for cut in 31..=33 + token.len() {
            let (head, tail) = text.as_bytes().split_at(cut);
            let mut input = Scanner::new(head.chain(tail));
            let values = [(); 3].map(|()| input.int().ok());
            assert_eq!(values, [Some(0), token.parse().ok(), Some(5)], "{token} cut at {cut}");
        }
    }
}

#[test]
fn values_at_every_offset_from_the_buffers_end() {
    for separators in 65_536 - 60..65_536 {
        let text = format!(
            "1{:separators$}-1234567890123456789 달팽이\nend\n",
            "",
            separators = separators - 1
        );
        let mut input = Scanner::new(text.as_bytes());
        assert_eq!([input.int().unwrap(), input.int().unwrap()], [1, -1_234_567_890_123_456_789]);
        assert_eq!([input.word().unwrap(), input.line().unwrap()], ["달팽이", "end"]);
    }
}

#[test]
fn every_character_at_every_index_in_a_token_and_a_line() {
    for character in ('\0'..='\u{A1}').chain(['달', '🐌']) {
        for index in (1..18).chain(62..66) {
            let text = format!("{}{character}z", "a".repeat(index));
            let (token, line) = (text.split_whitespace().next(), text.lines().next());
            assert_eq!(make_buffered_scanner(text.as_bytes()).word().ok().as_deref(), token);
            assert_eq!(make_buffered_scanner(text.as_bytes()).line().ok().as_deref(), line);
        }
    }
    assert!(
        get_error_message(make_buffered_scanner(b"abcdefgh\xE9").word())
            .ends_with("got abcdefgh\u{FFFD}")
    );
}
